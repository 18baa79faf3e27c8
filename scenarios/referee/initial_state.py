"""Everyone and everything that a battle starts with, whether or not the layout lists it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from geometry import TAPE
from scenarios.board import THREATS, Family, Fighter, Scene
from scenarios.model import (
    NOBODY,
    VERBS,
    Army,
    Baggage,
    Layout,
    Pick,
    Place,
    Scenario,
    Spawn,
    fresh_id,
)
from scenarios.model.scoring.combining import combined_scoring
from scenarios.model.scoring.spec import ScoringSpec
from scenarios.referee.ledger import Lack, Prompt, choice
from scenarios.referee.positions import roughly, unplaced
from scenarios.referee.state import Doubt, PieceState, Unknown, id_stem
from scenarios.referee.unknowns import Question, fact
from scenarios.rules import Anchored
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.regions import written_rules
from scenarios.setup.verdict import judge
from scenarios.text import display_name, key

BY_THE_CENTRE = 1.0  # inches
Answers = Mapping[tuple[object, ...], str]  # what is supposed, by the key of its question


class InitialState:
    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        self.scoring = scoring_of(layout.scenario)
        steps = layout.scenario.steps
        self._threats = {
            s.kind for s in steps if isinstance(s, Place) and s.model and s.model.threat
        }
        self._threats.update(kind for kind, e in self.scoring.models_placed.items() if e.threat)
        self.layout = _with_picks(self._with_players(layout))
        self.setup = Setup(self.layout, tolerance)

    @cached_property
    def table(self) -> Scene:
        return self.setup.whole_scene()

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
        pieces |= {fighter.id for fighter in self._roster(layout)} | {NOBODY, THREATS}
        return [n for n in dict.fromkeys(names) if n and n not in pieces and not self.may_appear(n)]

    def may_appear(self, name: str) -> str | None:
        """The kind of thing that could be given that id during play."""
        stem = re.sub(r"[1-9][0-9]*$", "", key(name))
        return next((k for k in self.scoring.creates if stem == id_stem(k) != key(name)), None)

    def things(self, locate: bool = False) -> Iterator[PieceState]:
        """With ``locate``, an unlisted marker is put as near as its setup's rules allow."""
        layout, ground = self.layout, self.layout.ground
        standing = {piece.id: piece for piece in self.table.pieces}
        yield from (PieceState.of(standing[marker.id]) for marker in layout.markers)
        yield from self._unlisted_markers(locate)
        named = {name for event in layout.events for name in (event.subject, event.other)}
        for marker in (thing for thing in self.optional_things if thing.id in named):
            yield replace(marker, doubt=Doubt(unplaced(marker, 0)))
        for fighter in (*layout.fighters, *self._roster(layout)):
            wild = self._threats.intersection(fighter.tags)
            yield PieceState.of_fighter(replace(fighter, side=THREATS) if wild else fighter)
        turns = self.setup.turns
        owners = {t.piece.id: t.player for t in turns if t.piece and isinstance(t.step, Baggage)}
        for feature in ground.features:
            yield PieceState.of(replace(feature, side=owners.get(feature.id, feature.side)))
        platforms = {surface.id for surface in ground.platforms}
        yield from (PieceState.of(top) for top in ground.tops if top.id in platforms)
        yield from self._places()

    @cached_property
    def optional_things(self) -> list[PieceState]:
        """What the setup allows and the layout does not list. Players may still speak of it."""
        taken = {key(thing.id) for thing in self.layout.things}
        taken.update(marker.id for marker in self._unlisted_markers(False))
        found = []
        for turn in (turn for turn in self.setup.turns if turn.optional and not turn.piece):
            step, side = turn.step, turn.player
            if isinstance(step, Baggage):
                tags = ("baggage",)
                found.append(PieceState(f"{side} baggage", Family.TERRAIN, "terrain", side, tags))
            elif (
                isinstance(step, Place) and not step.model and step.kind not in self.scoring.creates
            ):
                taken.add(name := fresh_id(step.kind, taken))
                found.append(PieceState(name, Family.MARKER, step.kind))
        return found

    def _places(self) -> Iterator[PieceState]:
        """The quarters, zones or edges that are scored. A piece may have such a name too."""
        ground = self.layout.ground
        nouns = {noun for selection in self.scoring.selections for noun in selection.nouns}
        taken = {thing.id for thing in self.layout.markers} | {f.id for f in self.layout.fighters}
        for place in (*ground.quarters, *ground.zones, *ground.edges):
            if place.kind in nouns:
                name = f"{place.id}-{place.kind}" if place.id in taken else place.id
                yield PieceState.of(replace(place, id=name))

    def _roster(self, layout: Layout) -> list[Fighter]:
        return list(_unlisted_fighters(layout)) if self.scoring.warband else []

    def _unlisted_markers(self, locate: bool) -> Iterator[PieceState]:
        """The setup's markers that the layout leaves out. An illegal setup is taken as it is."""
        listed = {marker.kind for marker in self.layout.markers}
        taken = {key(thing.id) for thing in self.layout.things}
        for index in self.setup.to_come:
            turn = self.setup.turns[index]
            step = turn.step
            if not isinstance(step, Place) or step.model:
                continue
            if step.kind in listed and self._is_illegal:
                continue
            taken.add(name := fresh_id(step.kind, taken))
            marker = PieceState(name, Family.MARKER, step.kind, self.setup.subject(index).side)
            marker.doubt = Doubt(unplaced(marker, 0))
            # With some listed, nothing says which of the setup's turns is the one left out.
            if locate and step.otherwise is None and step.count == 1 and step.kind not in listed:
                rules, scene = written_rules(step, self.layout), self.setup.scene_at(index)
                marker.doubt = roughly(marker, rules, scene, marker.doubt.question)
            yield marker

    def starts_at_the_centre(self, kind: str) -> bool:
        """Whether the setup puts the first of that kind, alone, at or by the centre."""
        steps = (s for s in self.layout.scenario.steps if isinstance(s, Place) and s.kind == kind)
        first = next(steps, None)
        if not first or first.count > 1 or first.model:
            return False
        rules = (rule for rule in first.rules if isinstance(rule, Anchored))
        near = (rule for rule in rules if rule.fixes_the_spot or rule.reach <= BY_THE_CENTRE)
        return any(getattr(rule.target, "name", None) == "centre" for rule in near)

    @cached_property
    def _is_illegal(self) -> bool:
        return bool(judge(self.layout).broken)

    def suppose_picks(self, answers: Answers) -> None:
        """Make each of the setup's open picks that is supposed, or that can go only one way."""
        for index in range(len(self.setup.turns)):
            turn = self.setup.turns[index]
            if isinstance(turn.step, Pick) and not turn.words and self._is_read(turn.step):
                options = self._options(index)
                only = options[0] if len(options) == 1 and turn.step.shapes_the_table else None
                if word := answers.get((turn.step.name, index), only):
                    self.layout = self.setup.picked(index, word)
                    self.setup = Setup(self.layout, self.setup.tolerance)
                    vars(self).pop("table", None)

    def _is_read(self, step: Pick) -> bool:
        routes = [getattr(escape, "route", None) for escape in self.scoring.escapes]
        rotation = self.scoring.rotation
        names = (*routes, *((rotation.of, rotation.directions) if rotation else ()))
        return step.what != "split" and (step.name in names or self.scoring.uses(step.name))

    def _options(self, index: int) -> tuple[str, ...]:
        """What that pick could be, once those of its name before it are made."""
        turn = self.setup.turns[index]
        step = turn.step
        assert isinstance(step, Pick)
        if turn.number and not self.setup.turns[index - 1].words:
            return ()
        unlisted = [marker.id for marker in self._unlisted_markers(False) if marker.is_a(step.what)]
        scene = self.setup.scene_at(index)
        rules = () if scene.undecided or unlisted else written_rules(step, self.layout)
        taken = self.layout.choices.get(step.name, ()) if step.different else ()
        legal = [words[0] for words in legal_picks(step, rules, scene)]
        return (*legal, *(name for name in unlisted if name not in taken))

    def marks(self, things: dict[str, PieceState]) -> dict[str, list[PieceState]]:
        """The markers, fighters and features that the setup's picks have named."""
        own = {pick.name for pick in self.scoring.picks}
        return {
            name: [things[word] for word in words]
            for name, words in self.layout.choices.items()
            if name not in own and words and all(word in things for word in words)
        }

    def open_picks(self, things: dict[str, PieceState]) -> Iterator[Unknown]:
        """The setup's picks that have not been made. Those of a marker or option can be events."""
        for index, turn in enumerate(self.setup.turns):
            step = turn.step
            if not isinstance(step, Pick) or turn.words:
                continue
            taken = self.layout.choices.get(step.name, ()) if step.different else ()
            could_be = [t for t in things.values() if t.is_a(step.what) and t.id not in taken]
            lack = Lack(f"The setup is not finished: {turn}.")
            prompt = Prompt(f"{turn}, under choices", 0, "pick", required=True, lack=lack)
            if not step.shapes_the_table:
                name = display_name(step.name)
                field = choice("pick", name, step.options or (t.id for t in could_be))
                prompt = Prompt(str(turn), 0, "pick", {"as": name}, (field,), required=True)
            options = self._options(index) if self._is_read(step) else ()
            question = Question((step.name, index), prompt, options)
            yield Unknown(step.name, question, dict.fromkeys(could_be))


def scoring_of(scenario: Scenario) -> ScoringSpec:
    own = scenario.scoring.source if scenario.scoring else "{}"
    added = tuple((each.name, each.scoring.source) for each in scenario.sidequests if each.scoring)
    return combined_scoring(scenario.game.core_scoring, own, added)


def leader_question(word: str, side: str, band: list[PieceState]) -> Question:
    label = f"which fighter of {side} is its {word}, as the tag '{word}' under fighters"
    asks, names = f"Which fighter of {side} is its {word}?", tuple(each.id for each in band)
    return fact(label, 0, Lack(asks, options=names, tag=word))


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
