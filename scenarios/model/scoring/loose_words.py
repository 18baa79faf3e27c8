"""Words of a scenario's scoring that mean nothing unless a layout happens to have them."""

from collections.abc import Iterator

from scenarios.board import MARKER_KINDS
from scenarios.model.scoring.section import OWNED_MARKER
from scenarios.model.scoring.selections import SIDE_WORDS, STATE_WORDS, Selection
from scenarios.model.scoring.spec import ScoringSpec, forms_in
from scenarios.model.scoring.triggers import Effect
from scenarios.rules import joined, singulars
from scenarios.text import KeyPath, did_you_mean, display_name

_OTHER_WORDS = {"controlled": "held", "captured": "taken", "dead": "down", "friendly": "own"}
_IF_MEANT = "If it is a tag of yours, list it under 'tags' in the scoring."


def loose_words(
    own: ScoringSpec, whole: ScoringSpec, given: set[str], markers_have_sides: bool
) -> Iterator[tuple[tuple[str, ...], KeyPath, str]]:
    """For each, the words that would give it a meaning, where it stands, and why.

    ``given`` has the usual words and the setup's.
    """
    known = {"it", "actor", *given, *whole.vocabulary}
    owned = markers_have_sides or any(effect.claim for effect in whole.every(Effect))
    for path, part in forms_in(own, ()):
        nouns = [(noun, "of") for noun in part.of] if isinstance(part, Selection) else []
        for name in ("rules", "fighters", "otherwise"):
            nouns += [(n, name) for rule in joined(getattr(part, name, ())) for n in rule.names]
        for noun, name in nouns:
            if known.isdisjoint(singulars(noun)) and not noun[-1].isdigit():  # as o1 is an id
                why = f"nothing is called '{display_name(noun)}'.{did_you_mean(noun, known)}"
                yield (noun, *singulars(noun)), (*path, name), f"{why} {_IF_MEANT}"
        if not isinstance(part, Selection):
            continue
        for name in ("is_", "not_", "weights", "against"):
            for word in getattr(part, name, ()):
                if word not in known and word not in STATE_WORDS:
                    yield (word,), (*path, name.rstrip("_")), _no_such_word(word, known)
        if not owned and _asks_whose_marker(part, whole):
            why = "these markers belong to no side; write 'held' or 'carried', or 'claim' them"
            yield (OWNED_MARKER,), (*path, "is"), why


def _no_such_word(word: str, known: set[str]) -> str:
    hint = did_you_mean(_OTHER_WORDS.get(word, word), sorted({*STATE_WORDS, *known}))
    return f"'{display_name(word)}' is no state, pick or usual tag.{hint} {_IF_MEANT}"


def _asks_whose_marker(part: Selection, whole: ScoringSpec) -> bool:
    markers = not part.nouns.isdisjoint((*MARKER_KINDS, "marker"))
    markers = markers and part.nouns.isdisjoint(("fighter", *whole.marks))
    return markers and not part.wanted_words.isdisjoint(SIDE_WORDS)
