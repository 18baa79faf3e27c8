"""The names that rules use, so that a misspelt one is an error and never a rule kept."""

from collections.abc import Iterable

from geometry import EDGES, QUARTERS
from scenarios.board import MARKER_KINDS, PLACE_NAMES, Family, Scene
from scenarios.rules.places import PLACE_KINDS
from scenarios.rules.rule import Rule
from scenarios.rules.targets import DIVIDING_LINE, OTHER_NAMES, is_called, singulars
from scenarios.text import InputError, did_you_mean, key

TERRAIN_TAGS = ("ruin", "building", "tower", "wall", "hill", "wood", "bridge", "barricade")
# Words that mean something even when the table has none of the thing.
KNOWN_WORDS = frozenset(
    (
        *MARKER_KINDS,
        *(family.value for family in Family if family is not Family.PLACE),
        *PLACE_KINDS,
        *PLACE_NAMES,
        *DIVIDING_LINE,
        *OTHER_NAMES,
        *(f"{edge}-{part}" for edge in EDGES for part in ("edge", "half")),
        *(f"{quarter}-quarter" for quarter in QUARTERS),
        *("ruin", "tower", "wall", "hill", "bridge", "baggage", "barricade"),
        *("area", "impassable", "obscuring", "obstacle"),
        *("leader", "hero", "monster", "beast"),
    )
)


def means_something(name: str, scene: Scene) -> bool:
    nouns = singulars(name)
    owner, has, thing = name.partition("'s-")
    if has and owner in ("attacker", "defender", *(key(p.side or "") for p in scene.everything())):
        nouns += singulars(thing)
    return bool(
        KNOWN_WORDS.intersection(nouns)
        or any(map(scene.named, (*nouns, f"edge-of-{name}")))
        or any(is_called(piece, noun) for piece in scene.everything() for noun in nouns)
    )


def require_names(rules: Iterable[Rule], scene: Scene) -> None:
    """Raise InputError for each name in the rules that means nothing on this table."""
    known = [*KNOWN_WORDS, *scene.chosen, *(piece.id for piece in scene.everything())]
    causes = [
        f"in the rule '{rule.text}', nothing is called '{name}'.{did_you_mean(name, known)}"
        for rule in rules
        for name in rule.names
        if not means_something(name, scene)
    ]
    if causes:
        raise InputError(*causes)
