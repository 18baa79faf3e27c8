"""Taking the turns in which players place terrain, with pieces from a collection."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from geometry import QUARTER_INCH, TAPE, Feature, Point, distance
from scenarios.board import GAP
from scenarios.formats.collection import built_in_collection
from scenarios.generate.terrain.arrangement import Arrangement, FreeSpace, feature_id
from scenarios.generate.terrain.deployment_room import DeploymentRoom
from scenarios.generate.terrain.laying import terrain_for
from scenarios.generate.terrain.requirements import offered, requirements_of
from scenarios.model import Collection, Layout, PlaceTerrain, TerrainPiece
from scenarios.rules import Rule, Rules
from scenarios.rules.surfaces import SizeRule
from scenarios.search.filling import Filler, Stuck
from scenarios.search.spot_finder import CLEARANCES, exact_places
from scenarios.search.tape_error import holds_firmly
from scenarios.setup.footprint_room import FootprintRoom, keeps, piece_for
from scenarios.setup.progress import Setup
from scenarios.setup.regions import written_rules
from scenarios.setup.terrain_turns import feature_findings, from_above
from scenarios.setup.turn_list import terrain_steps
from scenarios.setup.verdict import judge
from scenarios.text import InputError, NoSetupError, counted, key, listing

_ATTEMPTS = 60
_TRIALS = 400  # positions tried at once for a piece
_KINDS_TRIED = 3  # of piece, for one turn


def with_terrain_placed(
    start: Layout, collection: Collection | None, rng: np.random.Generator, symmetric: bool = False
) -> Layout:
    """The layout with each turn taken, up to the last that places terrain. Raises NoSetupError.

    The pieces come from the collection or, with none, from the game's stock. A collection also
    furnishes an empty table with whatever the steps do not place.
    """
    if judge(start).broken:
        return start
    box = collection or built_in_collection(start.game)
    _require_pieces(setup := Setup(start), box)
    scenery = _scenery(start, box, rng, symmetric) if collection and not start.terrain else ()
    attempts = max(6, min(_ATTEMPTS, 10 * _ATTEMPTS // max(len(setup.turns), 1)))
    failure, depth = "", -1
    for attempt in range(attempts):
        strain = attempt / attempts
        # The steps may measure to the scenery, or may need its room, so some waits until last.
        share = (1.0, 0.0, 0.6, 0.3)[attempt % 4]
        first = tuple(feature for feature in scenery if rng.random() < share)
        last = tuple(feature for feature in scenery if feature not in first)
        layout = replace(start, terrain=start.terrain + first)
        made = _Placer(box, rng, strain, symmetric and strain < 0.5).attempt(layout)
        if isinstance(made, Stuck):
            if made.depth > depth:
                failure, depth = made.described(start), made.depth
            continue
        made = _with_what_fits(last, made)
        if not (broken := judge(made).broken):
            return made
        failure, depth = f"With all of it placed, {broken[0].message}.", len(Setup(made).turns)
    raise NoSetupError(
        f"no way was found to place the terrain from {box.name}, though one may exist. {failure}"
    )


def with_a_stock_piece(setup: Setup, index: int, spot: Point) -> Layout:
    """The layout once that turn has put the smallest piece of its kind there, legal or not."""
    layout, step = setup.layout, setup.turns[index].step
    assert isinstance(step, PlaceTerrain)
    pieces = _pieces_left(step, built_in_collection(layout.game), layout)
    if not pieces:
        raise InputError(f"the built-in terrain has no {step.noun}; add a feature with that tag")
    piece = min(pieces, key=lambda each: each.area)
    x, y = np.subtract(spot, piece.model.footprint.centre).round(3).tolist()
    name = feature_id(piece, {key(thing.id) for thing in layout.things})
    return setup.furnished(index, piece.placed(name, (x, y)))


def _require_pieces(setup: Setup, box: Collection) -> None:
    wanted = Counter(setup.turns[index].step for index in setup.to_come)
    for step in (step for step in wanted if isinstance(step, PlaceTerrain)):
        has = sum(_pieces_left(step, box, setup.layout).values())
        if has < wanted[step] and not (has and _is_stock(box, setup.layout)):
            tags = sorted({tag for piece in box.pieces for tag in piece.model.tags})
            hint = f". Its pieces are tagged {listing(tags)}" if step.tag and tags else ""
            raise NoSetupError(
                f"{box.name} cannot serve: {setup.layout.scenario.name} places "
                f"{counted(wanted[step], step.noun)}, and it has {has or 'none'}{hint}",
                proved=True,
            )


def _is_stock(box: Collection, layout: Layout) -> bool:
    """The game's stock is nobody's real box, so it never runs out."""
    return box is built_in_collection(layout.game)


def _pieces_left(step: PlaceTerrain, box: Collection, layout: Layout) -> dict[TerrainPiece, int]:
    left, endless = box.left_over(layout.terrain), _is_stock(box, layout)
    return {
        piece: left.get(piece.name, 1)
        for piece in box.pieces
        if step.places(piece.model) and piece.count and (endless or piece.name in left)
    }


def _scenery(
    start: Layout, box: Collection, rng: np.random.Generator, symmetric: bool
) -> tuple[Feature, ...]:
    """A usual table, less the kinds of feature that the steps place."""
    steps = terrain_steps(start)
    if not all(step.tag for step in steps):
        return ()
    try:
        usual = terrain_for([start], box, rng, symmetric)
    except NoSetupError:  # the steps' own features may be all that the scenario needs
        return ()
    return tuple(each for each in usual if not any(step.places(each) for step in steps))


def _with_what_fits(scenery: tuple[Feature, ...], layout: Layout) -> Layout:
    """With each of those features that leaves room and breaks nothing, as if it came first."""
    space = FreeSpace.around([layout], layout.game.terrain_rules.from_edge)
    crowded = not space.room.beside_terrain(layout.terrain)
    faults = len(judge(layout).broken) if scenery else 0
    for feature in reversed(scenery):
        more = replace(layout, terrain=(feature, *layout.terrain))
        if (
            all(feature.id != other.id for other in layout.terrain)
            and all(distance(feature.footprint, f.footprint) >= GAP for f in layout.terrain)
            and (crowded or space.room.beside_terrain(more.terrain))
            and (faults_with_it := len(judge(more).broken)) <= faults
        ):
            layout, faults = more, faults_with_it
    return layout


@dataclass
class _Placer:
    """One attempt. As ``strain`` goes from 0 to 1, it takes smaller pieces and leaves less room."""

    box: Collection
    rng: np.random.Generator
    strain: float
    pairs: bool

    @property
    def _spare(self) -> float:
        """In hand on each limit. At the last there is none, for a rule that asks for touching."""
        return 2 * TAPE if self.strain < 0.8 else 0.0

    def attempt(self, layout: Layout) -> Layout | Stuck:
        filler = Filler(CLEARANCES[0 if self.strain < 0.5 else -2], self.rng)
        index, setup = 0, Setup(layout)
        begun = setup.groups_begun
        while setup.terrain_to_come or any(
            isinstance(turn.step, PlaceTerrain) for turn in setup.turns[index:]
        ):
            turn = setup.turns[index]
            if not turn.taken and not (turn.optional and turn.group in begun):
                if isinstance(turn.step, PlaceTerrain):
                    after = self._take(setup, index, turn.step)
                else:
                    after = filler.take(setup, index)
                if after:
                    setup = Setup(after)
                elif not turn.optional:
                    return Stuck(turn, index, False)
            index += 1
        return setup.layout

    def _take(self, setup: Setup, index: int, step: PlaceTerrain) -> Layout | None:
        layout, number, scene = setup.layout, setup.turns[index].number, setup.scene_at(index)
        written = written_rules(step, layout)
        choices = [step.suggest[number] + written] if number < len(step.suggest) else []
        choices += [written] if step.otherwise is None else [written, step.otherwise]
        left = _pieces_left(step, self.box, layout)
        in_a_row = sum(1 for _ in takewhile(lambda turn: turn.step is step, setup.turns[index:]))
        for rules in map(from_above, choices):
            room = FootprintRoom.under(rules, step.tags, scene)
            room = room._replace(area=room.area.buffer(-self._spare))
            sizes = tuple(rule for rule in rules if isinstance(rule, SizeRule))
            suitable = [piece for piece in left if keeps(sizes, piece.model, scene)]
            for piece in self._in_order(suitable, layout)[:_KINDS_TRIED]:
                has_twin = left[piece] > 1 or _is_stock(self.box, layout)
                mate = piece if self.pairs and has_twin and in_a_row % 2 == 0 else None
                if after := self._set_down(piece, mate, rules, room, setup, index):
                    return after
        return None

    def _in_order(self, pieces: list[TerrainPiece], layout: Layout) -> list[TerrainPiece]:
        """At random: sooner those that later steps need, and later those already used."""
        needs = list(requirements_of(layout, self.box))
        used = Counter(feature.name for feature in layout.terrain)
        bare = replace(layout.ground, terrain=())

        def appeal(piece: TerrainPiece) -> float:
            needed = any(offered(need, piece, bare) for need in needs)
            size = (0.5 - 6 * self.strain) * math.log(piece.area)
            return size + 3 * needed - used[piece.name] * (1 + needed) + self.rng.gumbel()

        return sorted(pieces, key=appeal, reverse=True)

    def _set_down(
        self,
        piece: TerrainPiece,
        mate: TerrainPiece | None,
        rules: Rules,
        room: FootprintRoom,
        setup: Setup,
        index: int,
    ) -> Layout | None:
        """With a mate, the next turn is taken too, half a turn round the table."""
        layout, scene = setup.layout, setup.scene_at(index)
        arrangement = self._arrangement(layout)
        if room.area.is_empty or arrangement.space.area.is_empty:
            return None

        def taking(*features: Feature) -> Layout | None:
            after = setup
            for turn, feature in enumerate(features, index):
                after = Setup(after.furnished(turn, feature))
                # An earlier step whose number may vary takes the feature for one of its own.
                taken = after.turns[turn].piece
                if not taken or taken.id != feature.id:
                    return None
                if not all(finding.ok for finding in feature_findings(after, turn)):
                    return None
            return after.layout

        def suits(*features: Feature) -> bool:
            holds = holds_firmly if self._spare else Rule.holds
            subject = piece_for(features[0], scene)
            return all(holds(rule, subject, scene) for rule in rules) and bool(taking(*features))

        spots = exact_places(rules, piece_for(piece.model, scene), scene)
        spots += [layout.table.centre] if self.pairs and not mate else []
        trials = [arrangement.centred(piece, spot) for spot in spots]
        trials.append(arrangement.scatter(piece, None, _TRIALS, room.bounds_for(piece.model.width)))
        for poses in trials:
            if arrangement.set_down(poses.only(room.may_hold(poses.corners)), mate, suits):
                return taking(*arrangement.terrain[len(layout.terrain) :])
        return None

    def _arrangement(self, layout: Layout) -> Arrangement:
        """The game's margin and gaps are only taste here, so they give way to the step's rules."""
        if self.strain < 1 / 3:
            space = FreeSpace.around([layout], layout.game.terrain_rules.from_edge)
        else:
            space = replace(FreeSpace.around([layout], 0.0), gap=self._spare, spare=self._spare)
        if self.strain > 2 / 3:
            room = DeploymentRoom.to_deploy([], layout.table)
            space = replace(space, room=room, clearings=space.clearings[:0])
        snug = self.strain > 0.05 and self.rng.random() < 0.7
        arrangement = Arrangement.beside(layout.terrain, space, self.rng, snug)
        # Half inches have their try at each easing of the room before quarters do.
        if 0.75 <= self.strain < 0.8 or self.strain >= 0.9:
            arrangement.finest = QUARTER_INCH
        return arrangement
