"""A feature's floor heights, set apart from its total height."""

from collections.abc import Sequence
from dataclasses import replace

from geometry import Feature, Platform, Point3, Wall, at_most, same
from scenarios.editing.positions import lowered, with_positions
from scenarios.model import Layout
from scenarios.setup.tape_readings import length
from scenarios.text import InputError, exact_inches, key, listing, read_length, unused_id

MOST_FLOORS = 12


def floors_of(feature: Feature) -> list[float]:
    """The heights of its platforms, each once, from the lowest up."""
    return sorted({top.height for top in feature.platforms})


def with_heights(
    layout: Layout, feature: Feature, height: float | None, floors: Sequence[float | str | None]
) -> Layout:
    """``floors`` stand for its own, in order. One that is None or left out is taken away.

    A floor that is added covers the footprint. What stands on a floor stays on it.
    """
    if not isinstance(floors, list | tuple) or len(floors) > MOST_FLOORS:
        raise InputError(f"the floors are a list of heights, {MOST_FLOORS} at most")
    old, new = floors_of(feature), [None if f is None else read_length(f) for f in floors]
    total = feature.height if height is None else height
    for floor in (floor for floor in new if floor is not None):
        if floor <= 0 or not at_most(floor, total):
            fits = f"above the table and no higher than the piece's {exact_inches(total)}"
            raise InputError(f"a floor at {exact_inches(floor)} does not fit; it must be {fits}")
    lifted = {was: now for was, now in zip(old, new, strict=False) if now}
    tops = [replace(p, height=lifted[p.height]) for p in feature.platforms if p.height in lifted]
    taken = {key(thing.id) for thing in (*layout.things, *layout.ground.tops)}
    for floor in filter(None, new[len(old) :]):
        taken.add(name := unused_id(f"{key(feature.id)}-level-", taken))
        tops.append(Platform(name, feature.footprint, floor))
    walls = tuple(_wall(wall, feature, lifted, total) for wall in feature.walls)
    changed = replace(feature, platforms=tuple(tops), walls=walls, stated_height=0.0)
    changed = replace(changed, stated_height=total) if total > changed.height else changed

    def carried(_: str, at: Point3) -> Point3:
        under = layout.ground.surfaces_under(at)
        on_it = under and under[0].feature == feature
        return (at[0], at[1], lifted.get(under[0].height, at[2])) if on_it else at

    terrain = tuple(changed if each is feature else each for each in layout.terrain)
    return lowered(replace(with_positions(layout, carried), terrain=terrain), layout.ground)


def _wall(wall: Wall, feature: Feature, lifted: dict[float, float], total: float) -> Wall:
    """The solid under a floor follows that floor, and any other wall the piece's height."""
    for top in feature.platforms:
        if top.outline == wall.outline and same(top.height, wall.height) and top.height in lifted:
            return Wall(wall.outline, lifted[top.height])
    is_full_height = same(wall.height, feature.height)
    return Wall(wall.outline, total if is_full_height else min(wall.height, total))


def heights_of(feature: Feature, cm: bool) -> list[str]:
    """As a note for a list, if it has any."""
    floors = [length(floor, cm) for floor in floors_of(feature)]
    said = f", with {'floors' if floors[1:] else 'a floor'} at {listing(floors)}" if floors else ""
    return [f"{length(feature.height, cm)} high{said}"] if feature.height else []
