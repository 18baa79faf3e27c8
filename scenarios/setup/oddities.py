"""What is odd about a table. It gets a note in ``check``, and in every answer about it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

import shapely

from geometry import Feature, Point, Point3, holds, overlap
from scenarios.board import Family, Ground, Piece, Scene
from scenarios.model import Layout
from scenarios.model.deployment_notes import shared_point_notes
from scenarios.rules.unwritten import misplaced

_MOST_NOTES = 6  # of one kind


def oddities(layout: Layout, pieces: Iterable[Piece]) -> list[str]:
    """Of the whole table, with the pieces as they stand."""
    ground = layout.ground
    shared = (note for _, note in shared_point_notes(layout))
    return _a_few_of_each(_overlaps(layout.terrain, ground), shared, _stranded(pieces, ground))


def oddities_about(
    ids: Iterable[str], tape: Sequence[Point | Point3], layout: Layout, scene: Scene
) -> list[str]:
    """Of the things that an answer names, and the terrain that its tape passes over."""
    named, ground = set(ids), layout.ground
    line = shapely.LineString([point[:2] for point in tape])
    crossed = {feature.id for feature, _ in ground.walls_over(line)}
    features = [
        feature
        for feature in layout.terrain
        if feature.id in crossed or named & {feature.id, *(top.id for top in feature.platforms)}
    ]
    pieces = [piece for piece in scene.pieces if piece.id in named]
    shared = (note for about, note in shared_point_notes(layout) if named.intersection(about))
    return _a_few_of_each(_overlaps(features, ground), shared, _stranded(pieces, ground))


def _a_few_of_each(*kinds: Iterator[str]) -> list[str]:
    found: list[str] = []
    for notes in kinds:
        found += islice(notes, _MOST_NOTES)
        if next(notes, None):
            found.append("There are more like that.")
    return found


def _overlaps(features: Iterable[Feature], ground: Ground) -> Iterator[str]:
    """One feature's walls may run into each other, as at a corner. Two features' may not."""
    wanted, noted = {feature.id for feature in features}, set[frozenset[str]]()
    for feature, wall in (pair for pair in ground.walls if pair[0].id in wanted):
        for other, theirs in ground.walls_over(wall.outline.drawing):
            pair = frozenset((feature.id, other.id))
            if other is not feature and pair not in noted and overlap(wall.outline, theirs.outline):
                noted.add(pair)
                yield (
                    f"{feature.id} and {other.id} overlap, though both are solid; "
                    "a position may be mistyped."
                )


def _stranded(pieces: Iterable[Piece], ground: Ground) -> Iterator[str]:
    for piece in pieces:
        if piece.family is Family.FIGHTER and (where := misplaced(piece, ground)):
            climbs = piece.at[2] > 0 and holds(ground.table.shape, piece.at[:2])
            unless = "Unless it is climbing, its" if climbs else "Its"
            yield f"{piece.id} is {where.words}. {unless} position may be mistyped."
