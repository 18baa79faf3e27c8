"""A setup as a list of turns, each matched to what the layout says was placed or picked."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import count

from geometry.shapes import Point3
from geometry.tolerance import TAPE
from scenarios.errors import InputError
from scenarios.layout import Layout
from scenarios.pieces import THREATS, Fighter, Marker, Piece
from scenarios.rules.names import means_something
from scenarios.scene import Scene
from scenarios.setup.picks import halves_of, pickable
from scenarios.setup.steps import ANY_MARKER, Baggage, EachPlayer, Needs, Pick, Place, Roll, Step
from scenarios.wording import counted

_ORIGIN = (0.0, 0.0, 0.0)


@dataclass(slots=True)
class Turn:
    """One placement, pick or roll. ``piece`` or ``words`` say what it was, once it is taken."""

    step: Place | Pick | Needs | Roll | Baggage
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

    def __str__(self) -> str:
        step = self.step
        if isinstance(step, Place):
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
        return f"{self.by if self.by == self.player else f'the {self.by}'} {verb}s {what}"


def _one(noun: str, number: int, of: int) -> str:
    return f"{noun} {number + 1} of {of}" if 1 < of > number else counted(1, noun)


class Setup:
    """A layout's progress through its scenario's setup."""

    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        self.layout = layout
        self.tolerance = tolerance
        self._groups = count()
        self._choices_read: dict[str, int] = {}
        places = [s for s in layout.scenario.steps if isinstance(s, Place) and s.model]
        self._model_kinds = {step.kind for step in places}
        # What no turn has claimed. Once the turns are listed, these are the pieces too many.
        self.unclaimed: list[Marker | Fighter] = [
            *layout.markers,
            *(f for f in layout.fighters if self._model_kinds.intersection(f.tags)),
        ]
        self._waiting: dict[int, Fighter] = {}  # listed fighters with no position, by turn
        self.turns: list[Turn] = []
        self._add(layout.scenario.setup, None)

    @property
    def to_come(self) -> list[int]:
        """The turns, by index, without which the setup is unfinished."""
        return [n for n, turn in enumerate(self.turns) if not turn.taken and not turn.optional]

    @cached_property
    def bystanders(self) -> tuple[Piece, ...]:
        """The fighters that the setup does not place. They deploy before any marker is placed."""
        return tuple(
            fighter.piece(at)
            for fighter in self.layout.fighters
            if not self._model_kinds.intersection(fighter.tags)
            and (at := fighter.deployed_at or fighter.at)
        )

    def scene_at(self, index: int) -> Scene:
        """The table as it stood before that turn."""
        earlier = self.turns[:index]
        now = self.turns[index] if index < len(self.turns) else None
        placed = [t.piece for t in earlier if t.piece and isinstance(t.step, Place)]
        fellows = [t.piece for t in earlier if t.piece and now and t.group == now.group]
        scene = Scene(
            self.layout.ground,
            (*self.bystanders, *placed),
            self._own_choices,
            fellows=tuple(fellows),
            player=now.player if now else None,
            placing=now is not None and isinstance(now.step, Place),
            tolerance=self.tolerance,
        )
        for turn in earlier:
            if isinstance(turn.step, Pick):
                scene = _with_pick(scene, turn, turn.step)
        return scene

    @cached_property
    def _own_choices(self) -> dict[str, tuple[Piece, ...]]:
        """Choices that no step asks for. Rules and questions may still name them."""
        asked = {getattr(step, "name", None) for step in self.layout.scenario.steps}
        own = {name: words for name, words in self.layout.choices.items() if name not in asked}
        return {name: self._pieces(words) for name, words in own.items()}

    @cached_property
    def _everything(self) -> Scene:
        layout = self.layout
        markers = [marker.piece(layout.game) for marker in layout.markers]
        fighters = [fighter.piece(fighter.at) for fighter in layout.fighters if fighter.at]
        return Scene(layout.ground, (*markers, *fighters), tolerance=self.tolerance)

    def _pieces(self, words: tuple[str, ...]) -> tuple[Piece, ...]:
        return tuple(piece for word in words for piece in self._everything.named(word))

    def whole_scene(self) -> Scene:
        """The table with every marker, fighter and choice that the layout lists."""
        last = self.scene_at(len(self.turns))
        owned = {t.piece.id: t.piece for t in self.turns if t.piece and isinstance(t.step, Place)}
        pieces = tuple(owned.get(piece.id, piece) for piece in self._everything.pieces)
        chosen = {name: p for name, p in last.chosen.items() if name not in last.undecided}
        return replace(self._everything, pieces=pieces, chosen=chosen)

    def require_names(self) -> None:
        """Raise InputError if a rule names something that neither scenario nor layout has."""
        loose = self.layout.scenario.loose_names
        if loose:
            scene, coming = self.whole_scene(), self._ids_to_come()
            faults = [f for n, f in loose if n not in coming and not means_something(n, scene)]
            if faults:
                raise InputError(*faults)

    def _ids_to_come(self) -> set[str]:
        full = self.with_stand_ins(index for index in self.to_come if self.is_placement(index))
        return {thing.id for thing in full.layout.things}

    def with_stand_ins(self, indexes: Iterable[int]) -> "Setup":
        """The setup with those placements made at the origin, whatever the rules say."""
        setup = self
        for index in indexes:
            setup = Setup(setup.placed(index, _ORIGIN))
        return setup

    def is_placement(self, index: int) -> bool:
        return isinstance(self.turns[index].step, Place)

    def subject(self, index: int, at: Point3 = _ORIGIN) -> Piece:
        """What that placement places, if it stood at ``at``."""
        return self._piece(self._newcomer(index, at), self.turns[index])

    def placed(self, index: int, at: Point3) -> Layout:
        """The layout once that placement is made at ``at``, or moved there if it was made."""
        layout, new = self.layout, self._newcomer(index, at)
        if layout.game.any_number_of_players:  # so that a new piece cannot change the count
            layout = replace(layout, players=layout.sides)
        if isinstance(new, Marker):
            markers = {marker.id: marker for marker in (*layout.markers, new)}
            return replace(layout, markers=tuple(markers.values()))
        fighters = {fighter.id: fighter for fighter in (*layout.fighters, new)}
        return replace(layout, fighters=tuple(fighters.values()))

    def picked(self, index: int, *words: str) -> Layout:
        """The layout once that pick or roll is made."""
        step = self.turns[index].step
        assert isinstance(step, Pick | Roll)
        choices = self.layout.choices
        return replace(
            self.layout, choices={**choices, step.name: choices.get(step.name, ()) + words}
        )

    def _newcomer(self, index: int, at: Point3) -> Marker | Fighter:
        turn, layout = self.turns[index], self.layout
        step = turn.step
        assert isinstance(step, Place)
        if turn.piece:
            listed: list[Marker | Fighter] = [*layout.markers, *layout.fighters]
            return replace(next(thing for thing in listed if thing.id == turn.piece.id), at=at)
        if index in self._waiting:
            return replace(self._waiting[index], at=at)
        name = layout.fresh_id(step.kind)
        if not step.model:
            return Marker(name, step.kind, at, turn.player if step.kind == "shard" else None)
        side = THREATS if step.model.threat else turn.player or turn.by or THREATS
        return Fighter(name, side, step.model.base, at, tags=(step.kind,), die=_die(step, turn))

    def _piece(self, thing: Marker | Fighter, turn: Turn) -> Piece:
        if isinstance(thing, Marker):
            piece = thing.piece(self.layout.game)
            owned = thing.kind == "shard" and not thing.side
            return replace(piece, side=turn.player) if owned else piece
        if thing.move_range is None and isinstance(turn.step, Place):
            thing = replace(thing, die=_die(turn.step, turn))
        return thing.piece(thing.deployed_at or thing.at or _ORIGIN)

    def _add(self, steps: tuple[Step, ...], player: str | None) -> None:
        for step in steps:
            if isinstance(step, EachPlayer):
                for side in self.layout.sides:
                    self._add(step.steps, side)
            elif isinstance(step, Place):
                self._add_placements(step, player)
            elif isinstance(step, Pick):
                self.turns += self._picks(step, player)
            elif isinstance(step, Roll):
                self._add_roll(step, player)
            elif isinstance(step, Baggage):
                self.turns += self._baggage(step)
            else:
                self.turns.append(Turn(step, next(self._groups)))

    def _by(self, step: Place | Pick, number: int, player: str | None) -> str | None:
        return self.layout.side_for(step.by[number % len(step.by)]) if step.by else player

    def _add_placements(self, step: Place, player: str | None) -> None:
        players: list[str | None] = list(self.layout.sides) if step.each_player else [player]
        if step.each_player == "reverse":
            players.reverse()
        least = step.count if step.at_least is None else step.at_least
        if step.each_player:
            least = self.layout.house_rules.circle_size or least
        groups = {who: next(self._groups) for who in players}
        for number in count():
            before = len(self.turns)
            for who in players:
                may_have_more = number < step.count or step.at_least is not None
                thing = self._claim(step, who) if may_have_more else None
                if thing is None and number >= (least if step.each_player else step.count):
                    continue
                by = self._by(step, number, who)
                turn = Turn(step, groups[who], number, by, who, optional=number >= least)
                if isinstance(thing, Fighter) and not (thing.at or thing.deployed_at):
                    self._waiting[len(self.turns)], turn.optional = thing, False
                elif thing:
                    turn.piece = self._piece(thing, turn)
                self.turns.append(turn)
            if len(self.turns) == before:
                return

    def _claim(self, step: Place, player: str | None) -> Marker | Fighter | None:
        """The first unclaimed piece that the step places; one of that player's before any other."""
        found = None
        for index, thing in enumerate(self.unclaimed):
            if isinstance(thing, Marker):
                fits = not step.model and step.kind in (thing.kind, ANY_MARKER)
            else:
                fits = step.model is not None and step.kind in thing.tags
            if fits and (player is None or thing.side == player):
                return self.unclaimed.pop(index)
            if fits and found is None and thing.side not in self.layout.sides:
                found = index
        return None if found is None else self.unclaimed.pop(found)

    def _picks(self, step: Pick, player: str | None) -> Iterator[Turn]:
        group, size = next(self._groups), 2 if step.what == "split" else 1
        for number in range(step.count):
            words = self._read_choice(step.name, size)
            turn = Turn(step, group, number, self._by(step, number, player), player, words=words)
            turn.optional = not step.shapes_the_table
            if words and step.what == "edge":
                turn.piece = self.layout.ground.place(words[0])
            elif words and size == 1 and not step.options:
                turn.piece = next(iter(self._pieces(words)), None)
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


def _die(step: Place, turn: Turn) -> int | None:
    dice = step.model.dice if step.model else ()
    return dice[min(turn.number, len(dice) - 1)] if dice else None


def _with_pick(scene: Scene, turn: Turn, step: Pick) -> Scene:
    so_far = () if step.name in scene.undecided else scene.chosen.get(step.name, ())
    if turn.words:
        made = (turn.piece,) if turn.piece else ()
        pieces = halves_of(turn.words, scene) if step.what == "split" else so_far + made
        return replace(scene, chosen={**scene.chosen, step.name: pieces})
    if so_far:
        return scene
    could_be = tuple(pickable(step, scene))
    return replace(
        scene, chosen={**scene.chosen, step.name: could_be}, undecided=scene.undecided | {step.name}
    )


def scene_of(layout: Layout, tolerance: float = TAPE) -> Scene:
    """The table as the layout lists it, before any event."""
    return Setup(layout, tolerance).whole_scene()
