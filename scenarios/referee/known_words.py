"""The words that a scenario's scoring uses, so that a misspelt one is an error and never a zero."""

from collections.abc import Iterator

from scenarios.model import GROUPS
from scenarios.model.scoring.selections import STATE_WORDS, TAG_FIRST_WORDS
from scenarios.referee.battle import Battle
from scenarios.referee.state import ACTOR, IT
from scenarios.rules import KNOWN_WORDS, singulars
from scenarios.text import InputError, did_you_mean, display_name, key


def _known(battle: Battle) -> set[str]:
    layout = battle.layout
    known = {IT, ACTOR, *KNOWN_WORDS, *GROUPS, *battle.scoring.vocabulary}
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
    causes = [
        f"in the scoring, nothing is called '{noun}'.{did_you_mean(noun, known)}"
        for noun in dict.fromkeys(nouns)
        if known.isdisjoint(singulars(noun))
    ]
    for word in sorted(scoring.words - known - STATE_WORDS):
        if hint := did_you_mean(word, [*sorted(STATE_WORDS - TAG_FIRST_WORDS), *battle.marks]):
            causes.append(f"in the scoring, '{word}' is no state, pick or tag.{hint}")
    if causes:
        raise InputError(*(battle.layout.fault_at(("scenario",), cause) for cause in causes))


def unused_words(battle: Battle) -> Iterator[str]:
    """A note for each word that the scoring asks for, and that nothing in this battle has."""
    scoring = battle.scoring
    wanted = {word for selection in scoring.selections for word in selection.wanted_words}
    wanted |= scoring.weighed_words
    for word in sorted(wanted - _known(battle) - STATE_WORDS):
        hint = did_you_mean(word, sorted(STATE_WORDS))
        yield f"The scoring asks for '{display_name(word)}', and nothing here has that tag.{hint}"
