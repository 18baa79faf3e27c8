"""A scenario's steps as a list of turns, each matched to what the layout placed or picked."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from geometry import Feature
from scenarios.board import OWNED_KINDS, Fighter, Marker, Piece, Scene
from scenarios.model import (
    ANY_MARKER,
    Baggage,
    EachPlayer,
    Layout,
    Needs,
    Pick,
    Place,
    Placement,
    PlaceTerrain,
    Roll,
    Step,
)
from scenarios.text import counted

ORIGIN = (0.0, 0.0, 0.0)


@dataclass(slots=True)
class Turn:
    """One placement, pick or roll. ``piece`` or ``words`` say what it was, once it is taken."""

    step: Place | PlaceTerrain | Pick | Needs | Roll | Baggage
    group: int  # the turns of one step, taken by one player if the step is per player
    number: int = 0  # within the group, from 0
    by: str | None = None
    player: str | None = None  # whose piece it is
    optional: bool = False
    piece: Piece | None = None
    words: tuple[str, ...] = ()

    @property
    def taken(self) -> bool:
        return bool(self.piece or self.words) or isinstance(self.step, Needs)

    def goes_with(self, other: "Turn") -> bool:
        """Whether this turn's "apart", "each other" and "different" take that one in.

        A step that places only one has no others of its own, so it means those of its kind.
        """
        step, theirs = self.step, other.step
        if isinstance(step, Placement) and step.count == 1 and step.at_least is None:
            return isinstance(theirs, Placement) and theirs.noun == step.noun
        return self.group == other.group

    def __str__(self) -> str:
        step = self.step
        if isinstance(step, Placement):
            verb, what = "place", _one(step.noun, self.number, step.count)
        elif isinstance(step, Pick):
            verb, what = "pick", f"the {step.title}"
            if step.what != "split" and not step.options:
                what = f"{_one(step.noun, self.number, step.count)} as {what}"
        elif isinstance(step, Roll):
            verb, what = "roll", f"on the {step.name.title()} table"
        else:
            verb, what = "place", "baggage"
        if not self.by:
            return f"{verb} {what}"
        is_a_role = self.by != self.player and self.by in getattr(step, "by", ())
        return f"{'the ' if is_a_role else ''}{self.by} {verb}s {what}"


def _one(noun: str, number: int, of: int) -> str:
    return f"{noun} {number + 1} of {of}" if 1 < of > number else counted(1, noun)


def terrain_steps(layout: Layout) -> list[PlaceTerrain]:
    """The steps that place features, less those for which the layout has markers instead."""
    steps = [step for step in layout.scenario.steps if isinstance(step, PlaceTerrain)]
    return [step for step in steps if all(marker.kind != step.kind for marker in layout.markers)]


def terrain_before_setup(layout: Layout) -> tuple[Feature, ...]:
    """The features that no step places."""
    steps = terrain_steps(layout)
    return tuple(f for f in layout.terrain if not any(step.places(f) for step in steps))


class TurnList:
    """Lists the turns, and gives each the first piece or pick of its kind that is left."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self._groups = count()
        self._choices_read: dict[str, int] = {}
        self.model_kinds = layout.scenario.model_kinds
        # What no turn has claimed. Once the turns are listed, these are the pieces too many.
        self.unclaimed: list[Marker | Fighter] = [
            *layout.markers,
            *(f for f in layout.fighters if self.model_kinds.intersection(f.tags)),
        ]
        self.terrain_steps = terrain_steps(layout)
        self.unclaimed_terrain = [
            f for f in layout.terrain if any(step.places(f) for step in self.terrain_steps)
        ]
        self.waiting: dict[int, Fighter] = {}  # listed fighters with no position, by turn
        self.turns: list[Turn] = []
        self._add(layout.scenario.setup, None)

    @cached_property
    def everything(self) -> Scene:
        layout = self.layout
        markers = [marker.piece(layout.game) for marker in layout.markers]
        fighters = [fighter.piece(fighter.at) for fighter in layout.fighters if fighter.at]
        return Scene(layout.ground, (*markers, *fighters))

    def pieces(self, words: tuple[str, ...]) -> tuple[Piece, ...]:
        return tuple(piece for word in words for piece in self.everything.named(word))

    def piece(self, thing: Marker | Fighter | Feature, turn: Turn) -> Piece:
        if isinstance(thing, Feature):
            return self.layout.ground.features[self.layout.terrain.index(thing)]
        if isinstance(thing, Marker):
            piece = thing.piece(self.layout.game)
            owned = thing.kind in OWNED_KINDS and not thing.side
            return replace(piece, side=turn.player) if owned else piece
        if thing.move_range is None and isinstance(turn.step, Place):
            thing = replace(thing, die=die_for(turn.step, turn))
        return thing.piece(thing.deployed_at or thing.at or ORIGIN)

    def _add(self, steps: tuple[Step, ...], player: str | None) -> None:
        for step in steps:
            if isinstance(step, EachPlayer):
                for side in self.layout.sides:
                    self._add(step.steps, side)
            elif isinstance(step, PlaceTerrain) and step not in self.terrain_steps:
                self._add_placements(step.as_markers, player)
            elif isinstance(step, Place | PlaceTerrain):
                self._add_placements(step, player)
            elif isinstance(step, Pick):
                self.turns += self._picks(step, player)
            elif isinstance(step, Roll):
                self._add_roll(step, player)
            elif isinstance(step, Baggage):
                self.turns += self._baggage(step)
            else:
                self.turns.append(Turn(step, next(self._groups)))

    def _by(self, step: Placement | Pick, number: int, player: str | None) -> str | None:
        return self.layout.side_for(step.by[number % len(step.by)]) if step.by else player

    def _add_placements(self, step: Place | PlaceTerrain, player: str | None) -> None:
        players: list[str | None] = list(self.layout.sides) if step.each_player else [player]
        if step.each_player == "reverse":
            players.reverse()
        least = step.count if step.at_least is None else step.at_least
        if step.each_player and isinstance(step, Place):
            least = self.layout.house_rules.circle_size or least
        most = step.count if step.at_least is None else step.at_most or math.inf
        groups = {who: next(self._groups) for who in players}
        for number in count():
            before = len(self.turns)
            for who in players:
                may_have_more = number < most
                thing = self._claim(step, who) if may_have_more else None
                if thing is None and number >= (least if step.each_player else step.count):
                    continue
                by = self._by(step, number, who)
                turn = Turn(step, groups[who], number, by, who, optional=number >= least)
                if isinstance(thing, Fighter) and not (thing.at or thing.deployed_at):
                    self.waiting[len(self.turns)], turn.optional = thing, False
                elif thing:
                    turn.piece = self.piece(thing, turn)
                self.turns.append(turn)
            if len(self.turns) == before:
                return

    def _claim(
        self, step: Place | PlaceTerrain, player: str | None
    ) -> Marker | Fighter | Feature | None:
        """The first unclaimed piece that the step places; one of that player's before any other."""
        found = None
        unclaimed = self.unclaimed_terrain if isinstance(step, PlaceTerrain) else self.unclaimed
        for index, thing in enumerate(unclaimed):
            if isinstance(thing, Feature):
                fits = isinstance(step, PlaceTerrain) and step.places(thing)
            elif isinstance(thing, Marker):
                fits = not step.model and step.kind in (thing.kind, ANY_MARKER)
            else:
                fits = step.model is not None and step.kind in thing.tags
            if fits and (player is None or thing.side == player):
                return unclaimed.pop(index)
            if fits and found is None and thing.side not in self.layout.sides:
                found = index
        return None if found is None else unclaimed.pop(found)

    def _picks(self, step: Pick, player: str | None) -> Iterator[Turn]:
        group, size = next(self._groups), 2 if step.what == "split" else 1
        for number in range(step.count):
            words = self._read_choice(step.name, size)
            turn = Turn(step, group, number, self._by(step, number, player), player, words=words)
            turn.optional = not step.shapes_the_table
            if words and step.what in ("edge", "quarter"):
                turn.piece = self.layout.ground.place(words[0])
            elif words and size == 1 and not step.options:
                turn.piece = next(iter(self.pieces(words)), None)
            yield turn

    def _add_roll(self, step: Roll, player: str | None) -> None:
        solo = len(self.layout.sides) == 1
        group, faces = next(self._groups), []
        for number in range(step.solo_rolls if solo else 1):
            words = self._read_choice(step.name, 1)
            self.turns.append(Turn(step, group, number, player, player, words=words))
            faces += [int(word) for word in words]
        if self.turns[-1].words:
            for face in sorted(faces)[: step.solo_keeps if solo else 1]:
                self._add(step.results[face - 1], player)

    def _read_choice(self, name: str, size: int) -> tuple[str, ...]:
        start = self._choices_read.get(name, 0)
        self._choices_read[name] = start + size
        return self.layout.choices.get(name, ())[start : start + size]

    @property
    def unasked(self) -> dict[str, tuple[str, ...]]:
        """Picks and rolls beyond those that the setup asks for, by choice."""
        choices = self.layout.choices
        extra = {name: choices.get(name, ())[read:] for name, read in self._choices_read.items()}
        return {name: words for name, words in extra.items() if words}

    def _baggage(self, step: Baggage) -> Iterator[Turn]:
        group = next(self._groups)
        trains = [piece for piece in self.layout.ground.features if piece.is_a("baggage")]
        for number, side in enumerate(self.layout.sides):
            own = [t for t in trains if t.side == side] or [t for t in trains if not t.side]
            piece = own[0] if own else None
            trains = [train for train in trains if train is not piece]
            yield Turn(step, group, number, side, side, optional=True, piece=piece)


def die_for(step: Place, turn: Turn) -> int | None:
    dice = step.model.dice if step.model else ()
    return dice[min(turn.number, len(dice) - 1)] if dice else None
