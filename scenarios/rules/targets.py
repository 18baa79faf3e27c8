"""What a rule measures to: "the centre", "all other objectives", "a different quarter"."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache

from geometry import EDGES, QUARTERS, Band, Disc, Outline, Point, Shape
from scenarios.board import DEPLOYMENT_ZONE, MARKER_KINDS, PLACE_NAMES, Family, Piece, Scene, spot
from scenarios.rules.places import (
    ANY_PLAYER,
    CENTRE_LINE,
    ENEMY,
    NEUTRAL,
    OWNED_PLACES,
    PLACE_KINDS,
    YIELDING_KINDS,
    YOUR,
    dividing_line,
    owned_places,
    places_of_kind,
)
from scenarios.text import InputError, display_name, key, position

DIVIDING_LINE = (CENTRE_LINE, "centreline", "centerline", "midline")
# For the centre and for enemy fighters, where no piece is called so.
OTHER_NAMES = ("middle", "enemy", "enemies")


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

    @property
    def ruling(self) -> str | None:
        """The ruling of ours that says what it stands for, if it needs one."""
        return None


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
    whose: str | None = None  # a side's name, or a word such as YOUR

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        nouns = singulars(self.noun) if self.noun else (subject.kind,)
        if self._is_a_named_sides and (named := scene.named(f"{self.whose}'s {self.noun}")):
            return named  # such as Dragon's Lair
        if kind := next((noun for noun in nouns if noun in MARKER_KINDS), None):
            found = [piece for piece in scene.pieces if piece.is_a(kind)]
        elif kind := _place_kind(nouns, scene):
            if self.whose and kind in OWNED_PLACES:
                return owned_places(kind, self.whose, scene.side_of(subject), scene)
            if self.whose and kind != "zone":
                raise InputError(f"Inchwise cannot tell whose a {display_name(kind)} is")
            return places_of_kind(kind, scene)
        else:
            found = _things_called(nouns, scene)
        return tuple(self._owned(found, scene.side_of(subject), scene))

    def _owned(self, found: list[Piece], mine: str | None, scene: Scene) -> list[Piece]:
        if self.whose in (None, ANY_PLAYER):
            return found
        if self.whose == YOUR:
            if len(found) == 1 and not found[0].side and found[0].family is Family.TERRAIN:
                return found  # "his throne", where there is only one and it is nobody's
            return [piece for piece in found if piece.side == mine]
        if self.whose == ENEMY:
            return [piece for piece in found if piece.side not in (mine, None)]
        sides = {key(piece.side) for piece in scene.everything() if piece.side}
        if found and self.whose not in sides:
            raise InputError(f"a rule speaks of what is {self.whose}'s, and no side is called that")
        return [piece for piece in found if key(piece.side or "") == self.whose]

    def stays_put(self, subject: Piece, scene: Scene) -> bool:
        return not self.whose and super().stays_put(subject, scene)  # "your" changes each turn

    @property
    def _is_a_named_sides(self) -> bool:
        return self.whose not in (None, YOUR, ENEMY, ANY_PLAYER, NEUTRAL)

    @property
    def _is_a_sides_place(self) -> bool:
        return bool(self.whose and set(self._nouns).intersection(OWNED_PLACES))

    @property
    def ruling(self) -> str | None:
        return "own-edge" if self._is_a_sides_place and DEPLOYMENT_ZONE not in self._nouns else None

    @property
    def _nouns(self) -> tuple[str, ...]:
        return singulars(self.noun or "")

    def includes(self, subject: Piece) -> bool:
        if self.whose == ENEMY:
            return False
        return not self.noun or any(subject.is_a(noun) for noun in singulars(self.noun))

    @property
    def names(self) -> tuple[str, ...]:
        by_map = self._is_a_sides_place or "territory" in self._nouns
        is_a_name = self._is_a_named_sides and not by_map
        noun = f"{self.whose}'s-{self.noun}" if is_a_name else self.noun
        return (*filter(None, [noun, DEPLOYMENT_ZONE if by_map else None]), *super().names)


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
        if found := scene.named(self.name) or self._by_any_other_name(subject, scene):
            return found
        return Kind(noun=self.name)._all(subject, scene)

    def _by_any_other_name(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        if self.name in DIVIDING_LINE:
            return (dividing_line(scene.ground),)
        if self.name not in OTHER_NAMES or _things_called(singulars(self.name), scene):
            return ()
        meant = Named(name="centre") if self.name == "middle" else Kind(noun="fighter", whose=ENEMY)
        return meant._all(subject, scene)

    @property
    def ruling(self) -> str | None:
        return "which-centre-line" if self.name in DIVIDING_LINE else None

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


@dataclass(frozen=True, kw_only=True)
class EdgeOf(Target):
    """The rim of a platform, a feature or an area, at that thing's heights."""

    other: Target
    name: str  # a piece may be called that: the Edge of Doom

    def _all(self, subject: Piece, scene: Scene) -> tuple[Piece, ...]:
        return scene.named(self.name) or tuple(map(edge_of, self.other.anchors(subject, scene)))

    def sources(self, subject: Piece, scene: Scene) -> list[Piece]:
        return list(scene.named(self.name)) or self.other.sources(subject, scene)

    def stays_put(self, subject: Piece, scene: Scene) -> bool:
        return not scene.named(self.name) and self.other.stays_put(subject, scene)

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.other.names, *super().names)


def edge_of(piece: Piece) -> Piece:
    shape = piece.extent
    if isinstance(shape, Band):
        rim: Shape = shape.drawn_rim
    elif isinstance(shape, Outline) or (isinstance(shape, Disc) and shape.radius):
        rim = shape.boundary
    else:
        raise InputError(f"Inchwise cannot measure to the edge of {piece.label}")
    body = replace(piece.body, shape=rim)
    return replace(piece, body=body, token=None, title=f"the edge of {piece.label}")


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


@lru_cache(maxsize=1024)
def singulars(noun: str) -> tuple[str, ...]:
    """What a noun may stand for: "treasure tokens" is "treasure", "ruins" is "ruin"."""
    bare = re.sub(r"(?<=.)-(tokens?|markers?|terrain(-features?)?)$", "", noun)
    bare = re.sub(r"(?<=.)-(model|unit)s?$", "-fighter", bare)
    forms = (
        noun,
        bare,
        re.sub(r"ies$", "y", bare),
        bare.removesuffix("s"),
        bare.removesuffix("es"),
    )
    return tuple(dict.fromkeys(_SYNONYMS.get(form, form) for form in forms))


def is_called(piece: Piece, noun: str) -> bool:
    """Whether it is of that kind or has that tag. An "orc fighter" has the tag, or the side."""
    word = noun.removesuffix("-fighter")
    if (
        word != noun
        and piece.family is Family.FIGHTER
        and word in (*piece.tags, key(piece.side or ""))
    ):
        return True
    return piece.is_a(noun)


def _things_called(nouns: tuple[str, ...], scene: Scene) -> list[Piece]:
    """Everything of that kind or tag; failing that, the one thing with that name."""
    found = [p for p in scene.everything() if any(is_called(p, noun) for noun in nouns)]
    if "wall" in nouns:
        found += scene.ground.walls_of_features
    if found or not _FAMILIES.isdisjoint(nouns):
        return found
    return list(next(filter(None, map(scene.named, nouns)), ()))


def _place_kind(nouns: tuple[str, ...], scene: Scene) -> str | None:
    kind = next((noun for noun in nouns if noun in PLACE_KINDS), None)
    lacking = kind == "zone" and not scene.ground.zones
    return None if (lacking or kind in YIELDING_KINDS) and _things_called(nouns, scene) else kind
