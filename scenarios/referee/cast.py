"""Everyone and everything that a battle starts with, whether or not the layout lists it."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from geometry.tolerance import TAPE
from scenarios.layout import Layout, fresh_id
from scenarios.pieces import THREATS, Family
from scenarios.referee.counting import Selection
from scenarios.referee.events import NOBODY, VERBS
from scenarios.referee.ledger import Prompt, choice, spoken
from scenarios.referee.scheme import scheme_for
from scenarios.referee.things import Thing, Unknown, id_stem
from scenarios.rules.targets import singulars
from scenarios.scene import Scene
from scenarios.setup.steps import Baggage, Pick, Place
from scenarios.setup.turns import Setup
from scenarios.wording import key


class Cast:
    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        own = layout.scenario.scoring
        self.scoring = scheme_for(own.scheme if own else None, layout.game)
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
        events = [event for round_ in layout.rounds for event in round_.events]
        pieces = {thing.id for thing in layout.things} | {event.name for event in events}
        names = [e.subject if VERBS[e.verb].about == "side" else e.by for e in events]
        pieces |= {thing.id for thing in self._roster(layout)} | {NOBODY, THREATS}
        return [n for n in dict.fromkeys(names) if n and n not in pieces and not self.may_appear(n)]

    def may_appear(self, name: str) -> str | None:
        """The kind of thing that could be given that id during play."""
        stem = re.sub(r"[1-9][0-9]*$", "", key(name))
        made = (kind for part in self.scoring.mechanisms for kind in part.creates)
        return next((kind for kind in made if stem == id_stem(kind) != key(name)), None)

    def things(self) -> Iterator[Thing]:
        layout, ground = self.layout, self.layout.ground
        standing = {piece.id: piece for piece in self.table.pieces}
        yield from (Thing.of(standing[marker.id]) for marker in layout.markers)
        yield from self._unlisted_markers()
        for fighter in layout.fighters:
            side = THREATS if self._threats.intersection(fighter.tags) else fighter.side
            yield Thing.of_fighter(replace(fighter, side=side))
        yield from self._roster(layout)
        turns = self._setup.turns
        owners = {t.piece.id: t.player for t in turns if t.piece and isinstance(t.step, Baggage)}
        for feature in ground.features:
            yield Thing.of(replace(feature, side=owners.get(feature.id, feature.side)))
        platforms = {surface.id for surface in ground.platforms}
        yield from (Thing.of(top) for top in ground.tops if top.id in platforms)
        yield from self._places()

    def _places(self) -> Iterator[Thing]:
        """The quarters or zones, if they are scored. A marker or fighter may have such a name."""
        selections = [part for part in self.scoring.parts if isinstance(part, Selection)]
        nouns = {noun for part in selections for word in part.of for noun in singulars(word)}
        taken = {thing.id for thing in self.layout.markers} | {f.id for f in self.layout.fighters}
        for place in (*self.layout.ground.quarters, *self.layout.ground.zones):
            if place.kind in nouns:
                name = f"{place.id}-{place.kind}" if place.id in taken else place.id
                yield Thing.of(replace(place, id=name))

    def _roster(self, layout: Layout) -> list[Thing]:
        warband = self.scoring.warband
        return [Thing.of_fighter(f) for f in warband.unlisted(layout)] if warband else []

    def _unlisted_markers(self) -> Iterator[Thing]:
        """The setup's markers of each kind that the layout lists none of. They have no position."""
        listed = {marker.kind for marker in self.layout.markers}
        taken = {key(thing.id) for thing in self.layout.things}
        for turn in (self._setup.turns[index] for index in self._setup.to_come):
            step = turn.step
            if isinstance(step, Place) and not step.model and step.kind not in listed:
                taken.add(name := fresh_id(step.kind, taken))
                side = turn.player if step.kind == "shard" else None
                yield Thing(name, Family.MARKER, step.kind, side)

    def marks(self, things: dict[str, Thing]) -> dict[str, list[Thing]]:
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
                    blank = choice("pick", spoken(step.name), step.options or ids)
                    prompt = replace(prompt, event={"as": spoken(step.name)}, fields=(blank,))
                yield Unknown(step.name, prompt)


def setup_picks(layout: Layout) -> dict[str, Pick]:
    """The setup's picks that matter only to the score, by name."""
    steps = layout.scenario.steps
    return {s.name: s for s in steps if isinstance(s, Pick) and not s.shapes_the_table}


def _with_picks(layout: Layout) -> Layout:
    """The layout with those picks under its choices, where events have made them."""
    choices, names = dict(layout.choices), setup_picks(layout)
    for event in (event for round_ in layout.rounds for event in round_.events):
        if event.verb == "pick" and event.name in names:
            choices[event.name] = (*choices.get(event.name, ()), event.subject)
    return layout if choices == layout.choices else replace(layout, choices=choices)


def unnamed_sides(layout: Layout) -> list[str]:
    """The sides that the layout only takes for granted."""
    named = {*layout.players, *layout.roles.values(), *layout.colours.values(), *layout.armies}
    named.update(thing.side for thing in layout.things if thing.side)
    return [side for side in layout.sides if side not in named]
