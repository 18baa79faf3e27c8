"""Everyone and everything that a battle starts with, whether or not the layout lists it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from geometry import TAPE
from scenarios.board import THREATS, Family, Fighter, Scene
from scenarios.model import NOBODY, VERBS, Army, Baggage, Layout, Pick, Place, Spawn, fresh_id
from scenarios.model.scoring.core import Selection
from scenarios.model.scoring.spec import spec_with_core_rules
from scenarios.referee.ledger import Prompt, choice
from scenarios.referee.state import PieceState, Unknown, id_stem
from scenarios.rules import singulars
from scenarios.setup.progress import Setup
from scenarios.text import display_name, key


class InitialState:
    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        own = layout.scenario.scoring
        self.scoring = spec_with_core_rules(own.source if own else None, layout.game)
        steps = layout.scenario.steps
        self._threats = {
            s.kind for s in steps if isinstance(s, Place) and s.model and s.model.threat
        }
        self._threats.update([self.scoring.plunder.rouses] if self.scoring.plunder else [])
        self.layout = _with_picks(self._with_players(layout))
        self._setup = Setup(self.layout, tolerance)

    @cached_property
    def table(self) -> Scene:
        return self._setup.whole_scene()

    def _with_players(self, layout: Layout) -> Layout:
        """The layout with no threat for a player, and with the players that only events name."""
        if layout.players:
            return layout
        wild = {f.side for f in layout.fighters if self._threats.intersection(f.tags)}
        wild -= {f.side for f in layout.fighters if not self._threats.intersection(f.tags)}
        wild -= {marker.side for marker in layout.markers}
        heard = self._sides_in_events(layout)
        new = [side for side in heard if side not in layout.sides]
        spare = [side for side in unnamed_sides(layout) if side not in heard][: len(new)]
        players = [*(side for side in layout.sides if side not in wild and side not in spare), *new]
        return layout if set(players) == set(layout.sides) else replace(layout, players=(*players,))

    def _sides_in_events(self, layout: Layout) -> list[str]:
        events = layout.events
        pieces = {thing.id for thing in layout.things} | {event.name for event in events}
        names = [e.subject if VERBS[e.verb].about == "side" else e.by for e in events]
        pieces |= {thing.id for thing in self._roster(layout)} | {NOBODY, THREATS}
        return [n for n in dict.fromkeys(names) if n and n not in pieces and not self.may_appear(n)]

    def may_appear(self, name: str) -> str | None:
        """The kind of thing that could be given that id during play."""
        stem = re.sub(r"[1-9][0-9]*$", "", key(name))
        made = (kind for part in self.scoring.mechanisms for kind in part.creates)
        return next((kind for kind in made if stem == id_stem(kind) != key(name)), None)

    def things(self) -> Iterator[PieceState]:
        layout, ground = self.layout, self.layout.ground
        standing = {piece.id: piece for piece in self.table.pieces}
        yield from (PieceState.of(standing[marker.id]) for marker in layout.markers)
        yield from self._unlisted_markers()
        for fighter in layout.fighters:
            side = THREATS if self._threats.intersection(fighter.tags) else fighter.side
            yield PieceState.of_fighter(replace(fighter, side=side))
        yield from self._roster(layout)
        turns = self._setup.turns
        owners = {t.piece.id: t.player for t in turns if t.piece and isinstance(t.step, Baggage)}
        for feature in ground.features:
            yield PieceState.of(replace(feature, side=owners.get(feature.id, feature.side)))
        platforms = {surface.id for surface in ground.platforms}
        yield from (PieceState.of(top) for top in ground.tops if top.id in platforms)
        yield from self._places()

    def _places(self) -> Iterator[PieceState]:
        """The quarters or zones, if they are scored. A marker or fighter may have such a name."""
        selections = [part for part in self.scoring.parts if isinstance(part, Selection)]
        nouns = {noun for part in selections for word in part.of for noun in singulars(word)}
        taken = {thing.id for thing in self.layout.markers} | {f.id for f in self.layout.fighters}
        for place in (*self.layout.ground.quarters, *self.layout.ground.zones):
            if place.kind in nouns:
                name = f"{place.id}-{place.kind}" if place.id in taken else place.id
                yield PieceState.of(replace(place, id=name))

    def _roster(self, layout: Layout) -> list[PieceState]:
        unlisted = _unlisted_fighters(layout) if self.scoring.warband else ()
        return [PieceState.of_fighter(fighter) for fighter in unlisted]

    def _unlisted_markers(self) -> Iterator[PieceState]:
        """The setup's markers of each kind that the layout lists none of. They have no position."""
        listed = {marker.kind for marker in self.layout.markers}
        taken = {key(thing.id) for thing in self.layout.things}
        for turn in (self._setup.turns[index] for index in self._setup.to_come):
            step = turn.step
            if isinstance(step, Place) and not step.model and step.kind not in listed:
                taken.add(name := fresh_id(step.kind, taken))
                side = turn.player if step.kind == "shard" else None
                yield PieceState(name, Family.MARKER, step.kind, side)

    def marks(self, things: dict[str, PieceState]) -> dict[str, list[PieceState]]:
        """The markers, fighters and features that the setup's picks have named."""
        own = {pick.name for pick in self.scoring.picks}
        return {
            name: [things[word] for word in words]
            for name, words in self.layout.choices.items()
            if name not in own and words and all(word in things for word in words)
        }

    def open_picks(self) -> Iterator[Unknown]:
        """The setup's picks that have not been made. Those of a marker or option can be events."""
        for turn in self._setup.turns:
            step = turn.step
            if isinstance(step, Pick) and not turn.words:
                label = f"{turn}, under choices" if step.shapes_the_table else str(turn)
                prompt = Prompt(label, 0, "pick", required=True)
                if not step.shapes_the_table:
                    taken = self.layout.choices.get(step.name, ()) if step.different else ()
                    ids = [t.id for t in self.things() if t.is_a(step.what) and t.id not in taken]
                    prompt_field = choice("pick", display_name(step.name), step.options or ids)
                    prompt = replace(
                        prompt, event={"as": display_name(step.name)}, fields=(prompt_field,)
                    )
                yield Unknown(step.name, prompt)


def setup_picks(layout: Layout) -> dict[str, Pick]:
    """The setup's picks that matter only to the score, by name."""
    steps = layout.scenario.steps
    return {s.name: s for s in steps if isinstance(s, Pick) and not s.shapes_the_table}


def _with_picks(layout: Layout) -> Layout:
    """The layout with those picks under its choices, where events have made them."""
    choices, names = dict(layout.choices), setup_picks(layout)
    for event in layout.events:
        if event.verb == "pick" and event.name in names:
            choices[event.name] = (*choices.get(event.name, ()), event.subject)
    return layout if choices == layout.choices else replace(layout, choices=choices)


def unnamed_sides(layout: Layout) -> list[str]:
    """The sides that the layout only takes for granted."""
    named = {*layout.players, *layout.roles.values(), *layout.colours.values(), *layout.armies}
    named.update(thing.side for thing in layout.things if thing.side)
    return [side for side in layout.sides if side not in named]


def _unlisted_fighters(layout: Layout) -> Iterator[Fighter]:
    """The fighters that an army describes and the layout does not list."""
    listed = {key(fighter.id) for fighter in layout.fighters}
    for side, army in layout.armies.items():
        if army.retinue is not None and all(f.side != side for f in layout.fighters):
            yield Fighter(f"{side}-champion", side, tags=("champion",))
            if army.retinue:
                yield Fighter(f"{side}-retinue", side, models=army.retinue)
        for name in spawn_of(side, army):
            if key(name) not in listed:
                yield Fighter(name, side, tags=("spawn",))


def spawn_of(side: str, army: Army) -> dict[str, Spawn]:
    return {spawn.id or f"{side}-spawn-{n}": spawn for n, spawn in enumerate(army.spawn, 1)}
