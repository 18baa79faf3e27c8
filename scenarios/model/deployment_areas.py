"""The ground on which each colour sets up, as pieces that a rule can measure to."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

import shapely

from geometry import Band, Body, Disc, Line, Outline, Several, merged
from geometry.shapes import outlines_of
from scenarios.board import DEPLOYMENT_ZONE, Family, Game, Piece
from scenarios.model.deployment import Deployment, DeploymentPlace, the_owner
from scenarios.text import slug, unused_id

AnyPlace = TypeVar("AnyPlace", bound=DeploymentPlace)


@lru_cache(maxsize=256)
def deployment_areas(
    deployment: Deployment, game: Game, owners: tuple[tuple[str, str, str | None], ...]
) -> tuple[Piece, ...]:
    """``owners`` has each colour whose side is known, with that side and its role."""
    known = {colour: (side, role) for colour, side, role in owners}
    pieces: dict[str, Piece] = {}
    for places in grouped(deployment.places, game):
        side, role = known.get(places[0].colour, (None, None))
        for area in joined_areas(places, game.deployment_range):
            piece = area_piece(places[0], area, game)
            name = unused_id(f"{piece.id}-", pieces, 2) if piece.id in pieces else piece.id
            tags = (*piece.tags, role) if role else piece.tags
            pieces[name] = replace(piece, id=name, side=side, tags=tags)
    return tuple(pieces.values())


def grouped(places: Iterable[AnyPlace], game: Game) -> list[list[AnyPlace]]:
    """Those of one colour, group and round together."""
    together: dict[object, list[AnyPlace]] = {}
    for place in places:
        group = place.group and game.group_id(place.group)
        together.setdefault((place.colour, group, place.round), []).append(place)
    return list(together.values())


def area_piece(place: DeploymentPlace, area: Disc | Outline | Band, game: Game) -> Piece:
    colour = game.colour_name(place.colour)
    group = [game.group_id(place.group)] if place.group else []
    return Piece(
        slug("-".join([colour, *group, DEPLOYMENT_ZONE])),
        Family.PLACE,
        DEPLOYMENT_ZONE,
        Body(area, 0.0, math.inf),
        tags=(*dict.fromkeys([place.colour, colour]), *group),
        title=f"{the_owner(place, game)}'s deployment zone",
    )


def joined_areas(places: Sequence[DeploymentPlace], reach: float) -> list[Disc | Outline | Band]:
    """Their ground. Lines are one area, and so are zones that meet: a base may lie across two."""
    areas = [place.area(reach) for place in places]
    discs = [area for area in areas if isinstance(area, Disc)]
    outlines = [area for area in areas if isinstance(area, Outline)]
    bands = [area for area in areas if isinstance(area, Band)]
    return [*discs, *_joined_bands(bands), *_joined_outlines(outlines)]


def _joined_bands(bands: list[Band]) -> Iterator[Band]:
    for radius in dict.fromkeys(band.radius for band in bands):
        lines = tuple(b.core for b in bands if b.radius == radius and isinstance(b.core, Line))
        yield Band(Several(lines) if len(lines) > 1 else lines[0], radius)


def _joined_outlines(outlines: list[Outline]) -> Iterator[Outline | Band]:
    if len(outlines) < 2:
        yield from outlines
        return
    for whole in shapely.get_parts(merged([outline.drawing for outline in outlines])):
        if whole.interiors:  # a ring, which one outline cannot describe
            parts = tuple(each for each in outlines if each.drawing.intersection(whole).area)
            yield Band(Several(parts), 0.0)
        else:
            yield from outlines_of(whole.simplify(0))
