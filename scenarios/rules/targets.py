"""What a rule measures to: "the centre", "all other objectives", "a different quarter"."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from geometry import EDGES, QUARTERS, Point, turned
from scenarios.board import MARKER_KINDS, PLACE_NAMES, Family, Piece, Scene, spot
from scenarios.text import InputError, key, position, read_length


class How(Enum):
    """To how many of the target's pieces the rule must hold."""

    EVERY = "every"
    ANY = "any"  # some one after "within", every one after "more than"
    DIFFERENT = "different"  # some one that the step's other placements can do without


@dataclass(frozen=True, kw_only=True)
class Target(ABC):
    how: How = How.ANY
    but: "Target | None" = None

    def anchors(self, subject: Piece, scene: Scene) -> list[Piece]:
        """The pieces and places that it stands for, never the subject itself."""
        left_out = [subject]
        if self.but:
            left_out += self.but.anchors(subject, scene)
        names = {(piece.family, piece.id) for piece in left_out}
        return [p for p in self._all(subject, scene) if (p.family, p.id) not in names]

    @abstractmethod
    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]: ...

    def sources(self, subject: Piece, scene: Scene) -> list[Piece]:
        """The pieces that its anchors are worked out from."""
        return self.anchors(subject, scene)

    def stays_put(self, subject: Piece, scene: Scene) -> bool:
        """Whether it is only places and terrain, which no placement adds to."""
        placed = (Family.MARKER, Family.FIGHTER)
        return not self.includes(subject) and all(
            anchor.family not in placed for anchor in self.anchors(subject, scene)
        )

    def includes(self, subject: Piece) -> bool:
        """Whether the subject is itself one of the things meant, like the first of a chain."""
        return False

    @property
    def names(self) -> tuple[str, ...]:
        """The words that only a scenario or a layout can give a meaning to."""
        return self.but.names if self.but else ()


@dataclass(frozen=True, kw_only=True)
class SameStep(Target):
    """The others of the same step: "apart" and "each other"."""

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        return scene.same_step

    def includes(self, subject: Piece) -> bool:
        return True


@dataclass(frozen=True, kw_only=True)
class Kind(Target):
    """Everything of a kind or with a tag. With no noun, of the subject's own kind."""

    noun: str | None = None
    whose: str | None = None  # "your" or "enemy"

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        nouns = singulars(self.noun) if self.noun else (subject.kind,)
        if kind := next((noun for noun in nouns if noun in MARKER_KINDS), None):
            found = [piece for piece in scene.pieces if piece.is_a(kind)]
        elif places := _places_called(nouns, scene):
            return places
        else:
            found = _things_called(nouns, scene)
        if not self.whose:
            return tuple(found)
        mine = scene.player or subject.side
        if self.whose == "your":
            return tuple(piece for piece in found if piece.side == mine)
        return tuple(piece for piece in found if piece.side not in (mine, None))

    def includes(self, subject: Piece) -> bool:
        if self.whose == "enemy":
            return False
        return not self.noun or any(subject.is_a(noun) for noun in singulars(self.noun))

    @property
    def names(self) -> tuple[str, ...]:
        return (*filter(None, [self.noun]), *super().names)


@dataclass(frozen=True, kw_only=True)
class Named(Target):
    """A place, a choice or a piece by name; failing those, a kind."""

    name: str

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        # A rule's "the centre" is the table's, even if a marker there is called centre.
        if self.name in ("centre", "edge") and (place := scene.ground.place(self.name)):
            return (place,)
        edge = self.name.removesuffix("-edge")
        if edge in EDGES and not scene.named(self.name):
            raise InputError(f"no edge of this table faces {edge}, and a rule measures to it")
        return scene.named(self.name) or Kind(noun=self.name)._all(subject, scene)

    def includes(self, subject: Piece) -> bool:
        if self.name in ("centre", "edge"):
            return False
        return key(subject.id) == self.name or Kind(noun=self.name).includes(subject)

    @property
    def names(self) -> tuple[str, ...]:
        return (*([] if self.name in PLACE_NAMES else [self.name]), *super().names)


@dataclass(frozen=True, kw_only=True)
class Coordinates(Target):
    point: Point

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        return (spot(position(self.point), self.point, position(self.point)),)


@dataclass(frozen=True, kw_only=True)
class OneOf(Target):
    """Several targets as one: "a different one of (3, 3) or the centre"."""

    options: tuple[Target, ...]

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        return tuple(piece for each in self.options for piece in each.anchors(subject, scene))

    def sources(self, subject: Piece, scene: Scene) -> list[Piece]:
        return [piece for each in self.options for piece in each.sources(subject, scene)]

    def stays_put(self, subject: Piece, scene: Scene) -> bool:
        return all(each.stays_put(subject, scene) for each in self.options)

    @property
    def names(self) -> tuple[str, ...]:
        return (*(name for each in self.options for name in each.names), *super().names)


@dataclass(frozen=True, kw_only=True)
class SpotBy(Target):
    """A spot on the floor that is worked out from something else."""

    other: Target
    halfway: bool = False  # between the centre and it; otherwise its own centre
    offset: Point = (0.0, 0.0)
    words: str = "the centre of"

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        return tuple(self._spot(piece, scene) for piece in self.other.anchors(subject, scene))

    def sources(self, subject: Piece, scene: Scene) -> list[Piece]:
        return self.other.anchors(subject, scene)

    def stays_put(self, subject: Piece, scene: Scene) -> bool:
        return self.other.stays_put(subject, scene)

    def _spot(self, piece: Piece, scene: Scene) -> Piece:
        table = scene.ground.table
        if self.halfway:
            far = piece.body.shape.nearest_to(table.centre)
            x, y = (table.centre[0] + far[0]) / 2, (table.centre[1] + far[1]) / 2
        else:
            x, y = table.quarter_centre(piece.id) if piece.id in QUARTERS else piece.at[:2]
        name = f"{key(self.words.removeprefix('the '))}-{piece.id}"
        return spot(name, (x + self.offset[0], y + self.offset[1]), f"{self.words} {piece.label}")

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.other.names, *super().names)


_SYNONYMS = {
    "token": "marker",
    "model": "fighter",
    "unit": "fighter",
    "feature": "terrain",
    "terrain-feature": "terrain",
    "table-edge": "edge",
    "halve": "half",
}
_FAMILIES = frozenset(family.value for family in Family)
PLACE_KINDS = ("edge", "short-edge", "long-edge", "quarter", "half", "zone")


@lru_cache(maxsize=1024)
def singulars(noun: str) -> tuple[str, ...]:
    """What a noun may stand for: "treasure tokens" is "treasure", "ruins" is "ruin"."""
    bare = re.sub(r"(?<=.)-(tokens?|markers?)$", "", noun)
    forms = (noun, bare, bare.removesuffix("s"), bare.removesuffix("es"))
    return tuple(dict.fromkeys(_SYNONYMS.get(form, form) for form in forms))


def _things_called(nouns: tuple[str, ...], scene: Scene) -> list[Piece]:
    """Everything of that kind or tag; failing that, the one thing with that name."""
    found = [p for p in scene.everything() if any(p.is_a(noun) for noun in nouns)]
    if "wall" in nouns:
        found += scene.ground.walls_of_features
    if found or not _FAMILIES.isdisjoint(nouns):
        return found
    return list(next(filter(None, map(scene.named, nouns)), ()))


def _places_called(nouns: tuple[str, ...], scene: Scene) -> tuple[Piece, ...]:
    ground = scene.ground
    kind = next((noun for noun in nouns if noun in PLACE_KINDS), None)
    if kind in ("short-edge", "long-edge"):
        wide = ground.table.width >= ground.table.depth
        sides = ("east", "west") if wide == (kind == "short-edge") else ("north", "south")
        return tuple(edge for edge in ground.edges if edge.id in sides)
    if kind == "half":
        return tuple(p for pieces in scene.chosen.values() for p in pieces if p.kind == "half")
    if kind == "edge":
        return ground.edges
    return ground.quarters if kind == "quarter" else ground.zones if kind == "zone" else ()


def read_target(words: str) -> Target:
    """The target for words that are already in lower case and free of "the"."""
    if found := re.fullmatch(r"(.+?) (?:but|except|other than) (.+)", words):
        return replace(read_target(found[1]), but=read_target(found[2]))
    if found := re.fullmatch(r"(a different )?one of (.+ or .+)", words):
        options = tuple(read_target(each) for each in found[2].split(" or "))
        return OneOf(options=options, how=How.DIFFERENT if found[1] else How.ANY)
    if words in ("each other", "one another"):
        return SameStep(how=How.EVERY)
    if re.fullmatch(r"(?:all )?others", words):
        return Kind(how=How.EVERY)
    if found := re.fullmatch(r"\(?([-+.\d][^,;]*?) ?[,;] ?([-+.\d][^,;]*?)\)?", words):
        return Coordinates(point=(read_length(found[1]), read_length(found[2])))
    if found := re.fullmatch(r"([.\d].*?) (north|south|east|west) of (.+)", words):
        x, y = turned((read_length(found[1]), 0.0), EDGES[found[2]])
        other, said = read_target(found[3]), f"the spot {found[1]} {found[2]} of"
        return SpotBy(other=other, how=other.how, offset=(round(x, 9), round(y, 9)), words=said)
    if found := re.fullmatch(r"halfway between centre and (.+)", words):
        other = read_target(found[1])
        return SpotBy(other=other, how=other.how, halfway=True, words="the spot halfway to")
    if found := re.fullmatch(r"centres? of (.+)", words):
        other = read_target(found[1])
        return SpotBy(other=other, how=other.how)
    return _read_noun(words)


def _read_noun(words: str) -> Target:
    found = re.fullmatch(
        r"(?:(?P<how>all|every|each|any|(?:an? )?different|an?|another|some|one)(?: of)? )?"
        r"(?P<other>other )?(?:(?P<whose>your|their|its|friendly|enemy) (?:own )?)?"
        r"(?P<noun>[^,;\"]+)",
        words,
    )
    if not found or found["noun"] in ("all", "any", "every", "each", "a different"):
        raise InputError(f"'{words}' is not something to measure to")
    noun, said = key(found["noun"]), found["how"] or ""
    if not (said or found["other"] or found["whose"]):
        return Named(name={"edges": "edge", "table-edge": "edge"}.get(noun, noun))
    how = How.EVERY if said in ("all", "every", "each") else How.ANY
    return Kind(
        how=How.DIFFERENT if "different" in said else how,
        noun=None if noun in ("other", "others") else noun,
        whose=found["whose"] and ("enemy" if found["whose"] == "enemy" else "your"),
    )
