"""The terrain that somebody owns, and one piece of it set down on a table."""

from dataclasses import dataclass, replace

from geometry import Feature, Point, turned


@dataclass(frozen=True, eq=False)
class TerrainPiece:
    """One kind of piece. ``model`` has its first corner, or a cylinder's centre, at (0, 0)."""

    name: str
    count: int
    model: Feature

    @property
    def area(self) -> float:
        return self.model.footprint.drawing.area

    @property
    def middle(self) -> Point:
        """Halfway across its width and its depth."""
        west, north, east, south = self.model.footprint.bounds
        return (west + east) / 2, (north + south) / 2

    def mirrored(self) -> "TerrainPiece":
        """With its west and east swapped, about its first corner."""
        return replace(self, model=self.model.mapped(lambda point: (-point[0], point[1])))

    def placed(self, name: str, corner: Point, turn: float = 0.0) -> Feature:
        """The feature with that id: turned clockwise about its corner, which is then put there."""
        feature = moved(self.model, corner, turn)
        platforms = tuple(replace(top, id=f"{name}-{top.id}") for top in feature.platforms)
        return replace(feature, id=name, platforms=platforms)


def moved(feature: Feature, shift: Point, turn: float = 0.0) -> Feature:
    """The feature turned clockwise about (0, 0), and then shifted."""

    def move(point: Point) -> Point:
        x, y = turned(point, turn)
        # Ten places lose the noise of a turn, and are still finer than a verdict's tolerance.
        return round(shift[0] + x, 10) + 0.0, round(shift[1] + y, 10) + 0.0

    return feature.mapped(move)


@dataclass(frozen=True)
class Collection:
    name: str
    pieces: tuple[TerrainPiece, ...]
    per_table: int | None = None  # about how many go on the game's usual table; None: all that fit

    def left_over(self, terrain: tuple[Feature, ...]) -> dict[str, int]:
        """How many of each piece are not among that terrain."""
        used = [feature.name for feature in terrain]
        spare = {piece.name: piece.count - used.count(piece.name) for piece in self.pieces}
        return {name: count for name, count in spare.items() if count > 0}
