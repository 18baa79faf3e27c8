"""The words that a scenario's scoring uses, so that a misspelt one is an error and never a zero."""

from scenarios.model.scoring.selections import STATE_WORDS, TAG_FIRST_WORDS
from scenarios.referee.battle import Battle
from scenarios.referee.state import ACTOR, IT
from scenarios.rules import KNOWN_WORDS, singulars
from scenarios.text import InputError, did_you_mean, key


def _known(battle: Battle) -> set[str]:
    layout = battle.layout
    known = {IT, ACTOR, *KNOWN_WORDS, *battle.game.group_words, *battle.scoring.vocabulary}
    known.update(battle.marks, layout.choices)
    known.update(getattr(s, n, "") for s in layout.scenario.steps for n in ("name", "kind"))
    for thing in battle.things.values():
        known.update((key(thing.id), thing.kind, thing.group or "", *thing.tags))
    return known


def require_words(battle: Battle) -> None:
    """Raise InputError for a word that means nothing here.

    Any word could be a tag that no fighter happens to have, so among ``is`` and ``not`` only a
    near miss of a known one is refused.
    """
    scoring, known = battle.scoring, _known(battle)
    nouns = [noun for selection in scoring.selections for noun in selection.of]
    nouns += scoring.names_in_rules
    causes = {
        noun: f"in the scoring, nothing is called '{noun}'.{did_you_mean(noun, known)}"
        for noun in nouns
        if known.isdisjoint(singulars(noun))
    }
    for word in sorted(scoring.words - known - STATE_WORDS):
        if hint := did_you_mean(word, [*sorted(STATE_WORDS - TAG_FIRST_WORDS), *battle.marks]):
            causes[word] = f"in the scoring, '{word}' is no state, pick or tag.{hint}"
    if causes:
        layout, scenario = battle.layout, battle.layout.scenario
        lines = {w[0]: f for each in (scenario, *scenario.sidequests) for w, f in each.loose_words}
        raise InputError(
            *(lines.get(w) or layout.fault_at(("scenario",), cause) for w, cause in causes.items())
        )
