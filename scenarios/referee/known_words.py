"""The words that a scenario's scoring uses, so that a misspelt one is an error and never a zero."""

from collections.abc import Iterator

from scenarios.model.scoring.core import Selection
from scenarios.referee.battle import Battle
from scenarios.referee.selecting import STATES
from scenarios.referee.state import IT
from scenarios.rules import KNOWN_WORDS, Rule, singulars
from scenarios.text import InputError, did_you_mean, key

_USUAL_WORDS = ("dagger", "shield", "hammer", "thrall", "champion", "spawn", "follower", "trophy")


def require_words(battle: Battle) -> None:
    """Raise InputError for a word that means nothing here.

    Any word could be a tag that no fighter happens to have, so among ``is`` and ``not`` only a
    near miss of a known one is refused.
    """
    layout, scoring = battle.layout, battle.scoring
    known = {IT, *KNOWN_WORDS, *_USUAL_WORDS, *battle.marks, *layout.choices}
    known.update(getattr(s, n, "") for s in layout.scenario.steps for n in ("name", "kind"))
    known.update(kind for mechanism in scoring.mechanisms for kind in mechanism.creates)
    for thing in battle.things.values():
        known.update((key(thing.id), thing.kind, thing.group or "", *thing.tags))
    nouns = [noun for part in scoring.parts if isinstance(part, Selection) for noun in part.of]
    nouns += [name for part in scoring.parts for rule in _rules(part) for name in rule.names]
    causes = [
        f"in the scoring, nothing is called '{noun}'.{did_you_mean(noun, known)}"
        for noun in dict.fromkeys(nouns)
        if known.isdisjoint(singulars(noun))
    ]
    for word in sorted(scoring.words - known - set(STATES)):
        if hint := did_you_mean(word, [*STATES, *battle.marks]):
            causes.append(f"in the scoring, '{word}' is no state, pick or tag.{hint}")
    if causes:
        raise InputError(*(layout.fault_at(("scenario",), cause) for cause in causes))


def _rules(value: object) -> Iterator[Rule]:
    """Every rule in a part of the scoring, however deep."""
    if isinstance(value, Rule):
        yield value
    elif isinstance(value, tuple | dict) or hasattr(value, "model_fields_set"):
        inner = (
            value if isinstance(value, tuple) else value if isinstance(value, dict) else vars(value)
        )
        for part in inner.values() if isinstance(inner, dict) else inner:
            yield from _rules(part)
