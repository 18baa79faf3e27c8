"""Adding, moving and removing markers, fighters and terrain."""

from dataclasses import replace

from geometry import Feature, Point3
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
from scenarios.text import InputError, key, slug, unused_id


def add(
    layout: Layout,
    *,
    marker: Marker | FileKeys | None = None,
    fighter: Fighter | FileKeys | None = None,
    terrain: Feature | FileKeys | None = None,
    at: object = None,
    drop: bool = False,
    in_play: bool = False,
) -> Layout:
    """With one more marker, fighter or feature. ``in_play``, a fighter arrives by an event."""
    given = [thing for thing in (marker, fighter, terrain) if thing]
    if len(given) != 1:
        raise InputError("give one of 'marker', 'fighter' and 'terrain'")
    entry = read_keys(thing_as_data(given[0]) if isinstance(given[0], Thing) else given[0])
    entry |= trimmed(id=entry.get("id") or _new_id(entry, layout), at=plain_data(at))
    reader, table = LayoutReader.after(layout, entry), layout.table
    if terrain:
        forms = [reader.form(FeatureForm)]
        features = read_terrain(forms, None, reader, layout.game, table, len(layout.terrain))
        reader.finish()
        return validated(by_hand(layout, terrain=layout.terrain + features))
    new: Marker | Fighter
    if marker:
        form = reader.form(MarkerForm)
        (new,) = read_markers([form], table, layout.scenario, reader, len(layout.markers))
        added = by_hand(layout, markers=(*layout.markers, new))
    else:
        new = read_fighter(reader.form(FighterForm), len(layout.fighters), table, reader)
        # Listed at its spot, a fighter that arrives in play would stand there in every round.
        added = by_hand(layout, fighters=(*layout.fighters, replace(new, at=None)))
    reader.finish()
    added = validated(added)
    return move(added, new.id, new.at, drop=drop, in_play=in_play) if new.at else added


def _new_id(entry: FileKeys, layout: Layout) -> str:
    if "piece" not in entry:
        return layout.fresh_id(slug(str(entry.get("kind") or entry.get("side") or "")) or "x")
    return unused_id(slug(str(entry["piece"])) + "-", {key(thing.id) for thing in layout.things})


def move(
    layout: Layout,
    id: str,
    at: object = None,
    *,
    by: object = None,
    drop: bool = False,
    in_play: bool = False,
) -> Layout:
    """To ``at``, or ``by`` so far east and south. ``in_play``, a fighter's move is an event."""
    thing = thing_named(id, layout)
    is_event = in_play and bool(layout.rounds) and isinstance(thing, Fighter)
    if at is not None:
        to = read_position(at, layout)
    elif by is not None and (old := _position(thing, layout, is_event)):
        east, south = read_point(plain_data(by))
        to = read_position((round(old[0] + east, 10), round(old[1] + south, 10), old[2]), layout)
        # A nudge keeps its level if it can, and several in a row are one move.
        drop = drop and to not in levels_at(to[:2], layout.ground)
        layout = without_last_move(layout, thing.id) if is_event else layout
    else:
        raise InputError("give 'at' or, for something that is on the table, 'by'")
    if isinstance(thing, Feature):
        x, y = thing.footprint.centre
        return by_hand(Transform(thing, shift=(to[0] - x, to[1] - y)).applied_to(layout))

    def put(at: Point3) -> Layout:
        if is_event:
            return with_event(layout, Event("move", thing.id, at=at))
        markers = tuple(m.moved_by_hand(at) if m is thing else m for m in layout.markers)
        fighters = tuple(replace(f, at=at) if f is thing else f for f in layout.fighters)
        return replace(layout, markers=markers, fighters=fighters)

    return by_hand(set_down(put, to, layout.ground, drop))


def _position(thing: Thing, layout: Layout, in_play: bool) -> Point3 | None:
    if isinstance(thing, Feature):
        return *thing.footprint.centre, 0.0
    if in_play:
        return next((piece.at for piece in scene_now(layout).pieces if piece.id == thing.id), None)
    return thing.at


def remove(layout: Layout, id: str) -> Layout:
    """Without that piece, its moves or a choice of it. Any other event of it is an error."""
    gone = thing_named(id, layout)
    names = {gone.id, *(top.id for top in (gone.platforms if isinstance(gone, Feature) else ()))}

    def kept(event: Event) -> bool:
        return (event.verb, event.subject) != ("move", gone.id)

    rest = by_hand(
        layout,
        markers=tuple(marker for marker in layout.markers if marker is not gone),
        fighters=tuple(fighter for fighter in layout.fighters if fighter is not gone),
        terrain=tuple(feature for feature in layout.terrain if feature is not gone),
        choices={name: words for name, words in layout.choices.items() if names.isdisjoint(words)},
        rounds=tuple(replace(r, events=tuple(filter(kept, r.events))) for r in layout.rounds),
    )
    return validated(rest)
