"""Adding, moving and removing markers, fighters and terrain."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from geometry import Feature, Point, Point3
from scenarios.board import Fighter, Marker
from scenarios.editing.changes import (
    FileKeys,
    Thing,
    by_hand,
    read_keys,
    read_position,
    thing_named,
    validated,
)
from scenarios.editing.levels import levels_at, set_down
from scenarios.editing.positions import lowered
from scenarios.editing.recording import with_event, without_last_move
from scenarios.editing.reshaping import Transform
from scenarios.formats.layout.entries import read_fighter, read_markers
from scenarios.formats.layout.form import FighterForm, MarkerForm
from scenarios.formats.layout.reader import LayoutReader
from scenarios.formats.layout.terrain_form import FeatureForm, read_terrain
from scenarios.model import Event, Layout, thing_as_data
from scenarios.referee.current_table import scene_now
from scenarios.schema.document import plain_data
from scenarios.schema.dumping import trimmed
from scenarios.schema.positions import read_point
from scenarios.text import InputError, bare_key, key, slug, unused_id


def add(
    layout: Layout,
    *,
    marker: Marker | FileKeys | None = None,
    fighter: Fighter | FileKeys | None = None,
    terrain: Feature | FileKeys | None = None,
    at: object = None,
    drop: bool = False,
    in_play: bool = False,
    proxy: bool = False,
    collection: FileKeys | None = None,
) -> Layout:
    """With one more marker, fighter or feature, which may be a piece of that ``collection``.

    ``in_play``, a fighter arrives by an event. As a ``proxy`` it is there only to be measured.
    """
    given = [thing for thing in (marker, fighter, terrain) if thing]
    if len(given) != 1:
        raise InputError("give one of 'marker', 'fighter' and 'terrain'")
    entry = read_keys(thing_as_data(given[0]) if isinstance(given[0], Thing) else given[0])
    entry |= trimmed(id=entry.get("id") or _new_id(entry, layout), at=plain_data(at))
    reader, table = LayoutReader.after(layout, entry), layout.table
    if terrain:
        forms, pieces = [reader.form(FeatureForm)], collection and read_keys(collection)
        features = read_terrain(forms, pieces, reader, layout.game, table, len(layout.terrain))
        reader.finish()
        return validated(by_hand(layout, terrain=layout.terrain + features))
    new: Marker | Fighter
    if marker:
        form = reader.form(MarkerForm)
        (new,) = read_markers([form], table, layout.scenario, reader, len(layout.markers))
        added = by_hand(layout, markers=(*layout.markers, new))
    else:
        new = read_fighter(reader.form(FighterForm), len(layout.fighters), table, reader)
        if proxy:
            reader.finish()
            if not new.at:
                raise InputError("a proxy is there to be measured, so it needs 'at'")
            return validated(
                set_down(partial(_with_proxy, layout, new), new.at, layout.ground, drop)
            )
        # Listed at its spot, a fighter that arrives in play would stand there in every round.
        added = by_hand(layout, fighters=(*layout.fighters, replace(new, at=None)))
    reader.finish()
    added = validated(added)
    return move(added, new.id, new.at, drop=drop, in_play=in_play) if new.at else added


def _new_id(entry: FileKeys, layout: Layout) -> str:
    if "piece" not in entry:
        return layout.fresh_id(slug(str(entry.get("kind") or entry.get("side") or "")) or "x")
    return unused_id(slug(str(entry["piece"])) + "-", {key(thing.id) for thing in layout.things})


def _with_proxy(layout: Layout, fighter: Fighter, at: Point3) -> Layout:
    proxy = replace(fighter, at=at, deployed_at=None, deployed_in=None)
    return replace(layout, proxies=(*{p.id: p for p in (*layout.proxies, proxy)}.values(),))


def move(
    layout: Layout,
    id: str,
    at: object = None,
    *,
    by: object = None,
    drop: bool = False,
    in_play: bool = False,
    proxy: bool = False,
    by_its_sides: bool = False,
) -> Layout:
    """To ``at``, or ``by`` so far east and south.

    ``in_play``, a fighter's move is an event. As a ``proxy`` it moves only to be measured.
    ``by_its_sides``, a feature's readings are the gaps between it and the table's edges.
    """
    thing = thing_named(id, layout)
    proxy = isinstance(thing, Fighter) and (proxy or thing in layout.proxies)
    if not proxy:  # or its proxy would go on being measured, where it no longer stands
        layout = replace(layout, proxies=tuple(p for p in layout.proxies if p.id != thing.id))
    is_event = in_play and not proxy and bool(layout.rounds) and isinstance(thing, Fighter)
    if at is not None:
        to = read_position(at, layout)
    elif by is not None and (old := _position(thing, layout, is_event or proxy)):
        east, south = read_point(plain_data(by))
        to = read_position((round(old[0] + east, 10), round(old[1] + south, 10), old[2]), layout)
        # A nudge keeps its level if it can, and several in a row are one move.
        drop = drop and to not in levels_at(to[:2], layout.ground)
        layout = without_last_move(layout, thing.id) if is_event else layout
    else:
        raise InputError("give 'at' or, for something that is on the table, 'by'")
    if isinstance(thing, Feature):
        x, y = _nearest_sides(thing, at) if by_its_sides and at else thing.footprint.centre
        return by_hand(Transform(thing, shift=(to[0] - x, to[1] - y)).applied_to(layout))
    if proxy and isinstance(thing, Fighter):
        return set_down(partial(_with_proxy, layout, thing), to, layout.ground, drop)

    def put(at: Point3) -> Layout:
        if is_event:
            return with_event(layout, Event("move", thing.id, at=at))
        markers = tuple(m.moved_by_hand(at) if m is thing else m for m in layout.markers)
        fighters = tuple(replace(f, at=at) if f is thing else f for f in layout.fighters)
        return replace(layout, markers=markers, fighters=fighters)

    return by_hand(set_down(put, to, layout.ground, drop))


def _nearest_sides(feature: Feature, at: object) -> Point:
    """How far west or east it reaches, and north or south: towards the edges that are named."""
    west, north, east, south = feature.footprint.bounds
    edges = {bare_key(name) for name in at} if isinstance(at, Mapping) else set()
    return east if "fromeast" in edges else west, south if "fromsouth" in edges else north


def _position(thing: Thing, layout: Layout, in_play: bool) -> Point3 | None:
    if isinstance(thing, Feature):
        return *thing.footprint.centre, 0.0
    if proxy := next((each for each in layout.proxies if each.id == thing.id), None):
        return proxy.at
    if in_play:
        return next((piece.at for piece in scene_now(layout).pieces if piece.id == thing.id), None)
    return thing.at


def remove(layout: Layout, id: str) -> Layout:
    """Without that piece, its moves or a choice of it. Any other event of it is an error.

    What stood on a feature comes down to the next level. A fighter's proxy goes before it does.
    """
    gone = thing_named(id, layout)
    proxies = tuple(proxy for proxy in layout.proxies if proxy.id != gone.id)
    if proxies != layout.proxies:
        return replace(layout, proxies=proxies)
    return validated(_without(layout, (gone,)))


def clear_terrain(layout: Layout) -> Layout:
    """With no terrain, and everything on the floor."""
    return validated(_without(layout, layout.terrain))


def _without(layout: Layout, gone: tuple[Thing, ...]) -> Layout:
    ids = {thing.id for thing in gone}
    tops = {top.id for thing in gone if isinstance(thing, Feature) for top in thing.platforms}

    def kept(event: Event) -> bool:
        # Nobody holds a feature that is not there.
        is_void = event.verb == "move" or event.is_control_by_nobody
        return not (is_void and event.subject in ids | tops)

    rest = by_hand(
        layout,
        markers=tuple(marker for marker in layout.markers if marker.id not in ids),
        fighters=tuple(fighter for fighter in layout.fighters if fighter.id not in ids),
        terrain=tuple(feature for feature in layout.terrain if feature.id not in ids),
        choices={n: words for n, words in layout.choices.items() if (ids | tops).isdisjoint(words)},
        rounds=tuple(replace(r, events=tuple(filter(kept, r.events))) for r in layout.rounds),
    )
    return lowered(rest, layout.ground) if rest.terrain != layout.terrain else rest
