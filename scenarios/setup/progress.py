"""A layout's progress through its setup: the table at each turn, and taking the next."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

from geometry import TAPE, Feature, Point3
from scenarios.board import OWNED_KINDS, THREATS, Fighter, Ground, Marker, Piece, Scene
from scenarios.model import Layout, Needs, Pick, Place, Placement, PlaceTerrain, Roll, every_step
from scenarios.rules import means_something
from scenarios.setup.picks import halves_of, pickable
from scenarios.setup.turn_list import ORIGIN, Turn, TurnList, die_for
from scenarios.text import InputError


class Setup:
    def __init__(self, layout: Layout, tolerance: float = TAPE) -> None:
        self.layout = layout
        self.tolerance = tolerance
        self.turn_list = TurnList(layout)
        self.turns = self.turn_list.turns

    @property
    def to_come(self) -> list[int]:
        """The turns, by index, without which the setup is unfinished."""
        return [n for n, turn in enumerate(self.turns) if not turn.taken and not turn.optional]

    @property
    def first_open(self) -> int:
        """The first turn that is not taken. No later move changes the table before it."""
        return next((n for n, turn in enumerate(self.turns) if not turn.taken), len(self.turns))

    @property
    def next_open(self) -> int | None:
        """The next turn to come or, with none, the first pick or roll that can wait."""
        picks = (n for n, turn in enumerate(self.turns) if isinstance(turn.step, Pick | Roll))
        return next(iter(self.to_come or (n for n in picks if not self.turns[n].taken)), None)

    @property
    def terrain_to_come(self) -> list[PlaceTerrain]:
        """The steps that have features still to place, or may have once a die is rolled."""
        steps = self.turn_list.terrain_steps
        coming = every_step(tuple(self.turns[index].step for index in self.to_come if steps))
        return [step for step in coming if isinstance(step, PlaceTerrain) and step in steps]

    @property
    def groups_begun(self) -> set[int]:
        """A step that the players have begun is theirs to add to or not."""
        return {t.group for t in self.turns if t.piece and isinstance(t.step, Placement)}

    @cached_property
    def bystanders(self) -> tuple[Piece, ...]:
        """The fighters that the setup does not place. They deploy before any marker is placed."""
        return tuple(
            fighter.piece(at)
            for fighter in self.layout.fighters
            if not self.turn_list.model_kinds.intersection(fighter.tags)
            and (at := fighter.deployed_at or fighter.at)
        )

    def scene_at(self, index: int) -> Scene:
        """The table as it stood before that turn."""
        earlier = self.turns[:index]
        now = self.turns[index] if index < len(self.turns) else None
        placed = [t.piece for t in earlier if t.piece and isinstance(t.step, Place)]
        same_step = [t.piece for t in earlier if t.piece and now and now.goes_with(t)]
        scene = Scene(
            self._ground_at(index),
            (*self.bystanders, *placed),
            self._own_choices,
            same_step=tuple(same_step),
            player=now.player or now.by if now else None,
            placing=now is not None and isinstance(now.step, Placement),
            tolerance=self.tolerance,
        )
        for turn in earlier:
            if isinstance(turn.step, Pick):
                scene = _with_pick(scene, turn, turn.step)
        return scene

    def _ground_at(self, index: int) -> Ground:
        """Without the features that are placed from that turn on. A need is of the whole table."""
        ground, rest = self.layout.ground, self.turns[index:]
        if not (self.turn_list.terrain_steps and rest) or isinstance(rest[0].step, Needs):
            return ground
        later = {t.piece.id for t in rest if t.piece and isinstance(t.step, PlaceTerrain)}
        for step in {turn.step for turn in rest if isinstance(turn.step, PlaceTerrain)}:
            later.update(f.id for f in self.turn_list.unclaimed_terrain if step.places(f))
        standing = tuple(feature for feature in ground.terrain if feature.id not in later)
        return replace(ground, terrain=standing) if later else ground

    @cached_property
    def _own_choices(self) -> dict[str, tuple[Piece, ...]]:
        """Choices that no step asks for. Rules and questions may still name them."""
        asked = self.layout.scenario.choice_names
        own = {name: words for name, words in self.layout.choices.items() if name not in asked}
        return {name: self.turn_list.pieces(words) for name, words in own.items()}

    def whole_scene(self) -> Scene:
        """The table with every marker, fighter and choice that the layout lists."""
        last = self.scene_at(len(self.turns))
        owned = {t.piece.id: t.piece for t in self.turns if t.piece and isinstance(t.step, Place)}
        pieces = tuple(owned.get(piece.id, piece) for piece in self.turn_list.everything.pieces)
        chosen = {name: p for name, p in last.chosen.items() if name not in last.undecided}
        taken = (turn for turn in self.turns if isinstance(turn.step, Placement))
        by = {t.piece.id: t.by for t in taken if t.piece and t.by}
        return Scene(self.layout.ground, pieces, chosen, tolerance=self.tolerance, placed_by=by)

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
            setup = Setup(setup.placed(index, ORIGIN))
        return setup

    def is_placement(self, index: int) -> bool:
        return isinstance(self.turns[index].step, Place)

    def subject(self, index: int, at: Point3 = ORIGIN, turn: float = 0.0) -> Piece:
        """What that placement places, if it stood at ``at``."""
        return self.turn_list.piece(_turned(self._newcomer(index, at), turn), self.turns[index])

    def placed(self, index: int, at: Point3, turn: float = 0.0) -> Layout:
        """The layout once that placement is made at ``at``, or moved there if it was made."""
        layout, new = self.layout, _turned(self._newcomer(index, at), turn)
        if layout.game.any_number_of_players:  # so that a new piece cannot change the count
            layout = replace(layout, players=layout.sides)
        if isinstance(new, Marker):
            markers = {marker.id: marker for marker in (*layout.markers, new)}
            return replace(layout, markers=tuple(markers.values()))
        fighters = {fighter.id: fighter for fighter in (*layout.fighters, new)}
        return replace(layout, fighters=tuple(fighters.values()))

    def furnished(self, index: int, feature: Feature) -> Layout:
        """The layout once that turn has placed the feature."""
        feature = replace(feature, side=self.turns[index].player)
        return replace(self.layout, terrain=(*self.layout.terrain, feature))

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
        if index in self.turn_list.waiting:
            return replace(self.turn_list.waiting[index], at=at)
        name = layout.fresh_id(step.kind)
        if not step.model:
            return Marker(name, step.kind, at, turn.player if step.kind in OWNED_KINDS else None)
        side = THREATS if step.model.threat else turn.player or turn.by or THREATS
        return Fighter(name, side, step.model.base, at, tags=(step.kind,), die=die_for(step, turn))


def _turned(thing: Marker | Fighter, degrees: float) -> Marker | Fighter:
    return replace(thing, facing=thing.facing + degrees) if isinstance(thing, Fighter) else thing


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
