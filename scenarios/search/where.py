"""What is placed or picked next, by whom, and where it may go."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from geometry import NOWHERE, Point3, merged, only_areas
from scenarios.board import Family, Piece, Scene
from scenarios.model import Layout, Pick, Place, PlaceTerrain, Roll, layout_as_data
from scenarios.rules import Rules
from scenarios.schema.dumping import point_as_data
from scenarios.search.dead_ends import DeadEnds, dead_ends
from scenarios.search.deadline import SLOWDOWN
from scenarios.search.finishing import BUDGET, Outlook, outlook
from scenarios.search.spot_finder import CLEARANCES, finder_for
from scenarios.setup.footprint_room import FootprintRoom
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.regions import Patch, patches, placement_rules, written_rules
from scenarios.setup.terrain_turns import from_above
from scenarios.text import listing


@dataclass
class Where:
    """The next turn. ``next`` is None when nothing is left to place or pick.

    The region is worked out at once; looking ahead waits until it is asked for.
    """

    layout: Layout = field(repr=False)
    next: str | None = None  # in words
    kind: str | None = None  # what is placed, or picked from
    by: str | None = None
    rules: tuple[str, ...] = ()
    patches: tuple[Patch, ...] = ()  # for a placement: the region on each surface
    choice: str | None = None  # for a pick or roll: its key in the layout's choices
    options: tuple[tuple[str, ...], ...] = ()  # and each legal value
    notes: tuple[str, ...] = ()
    in_play: bool = False  # it is placed during the battle, not the setup
    budget: float = field(default=BUDGET, repr=False)
    index: int | None = field(default=None, repr=False)  # of the setup's turn

    @cached_property
    def region(self) -> BaseGeometry:
        """All surfaces together, seen from above."""
        return merged([patch.region for patch in self.patches]) if self.patches else NOWHERE

    @property
    def area(self) -> float:
        return self.region.area

    @cached_property
    def outlook(self) -> Outlook:
        # It stops once it knows. The search for dead ends often takes all the time that it has.
        return outlook(self.layout, self.budget * SLOWDOWN)

    @property
    def can_finish(self) -> bool | None:
        return self.outlook.can_finish

    @property
    def completion(self) -> Layout | None:
        return self.outlook.completion

    @cached_property
    def suggestion(self) -> Point3 | None:
        """A spot from which the setup can be finished."""
        if self.index is None or self.choice or self.completion is None:
            return None
        piece = Setup(self.completion).turns[self.index].piece
        return piece.at if piece else None

    @cached_property
    def dead_ends(self) -> DeadEnds:
        if self.index is None or not self.patches or self.kind == Family.TERRAIN:
            return DeadEnds()
        if self.can_finish is False:
            return DeadEnds(fatal=self.region)
        found = dead_ends(self.layout, self.budget)
        return DeadEnds(*(only_areas(area.intersection(self.region)) for area in found))

    def as_json(self) -> dict[str, object]:
        return {
            "next": self.next,
            "kind": self.kind,
            "by": self.by,
            "rules": list(self.rules),
            "region": geojson(self.region),
            "area": self.area,
            "surfaces": [
                {"id": s.id, "height": s.height, "region": geojson(region), "area": region.area}
                for s, region in self.patches
            ],
            "choice": self.choice,
            "options": [list(option) for option in self.options],
            "suggestion": self.suggestion and point_as_data(self.suggestion),
            "can_finish": self.can_finish,
            "completion": self.completion and layout_as_data(self.completion),
            "notes": list(self.notes),
        }


def geojson(region: BaseGeometry) -> dict[str, object]:
    return dict(shapely.geometry.mapping(shapely.orient_polygons(region)))


def next_turn(layout: Layout, budget: float = BUDGET) -> Where:
    """The setup's next turn."""
    setup = Setup(layout)
    setup.require_names()
    if not setup.to_come:
        return Where(layout, budget=budget)
    return turn_at(setup, setup.to_come[0], budget)


def turn_at(setup: Setup, index: int, budget: float = BUDGET) -> Where:
    """Any one turn, taken or not, on the table as it stood before it."""
    layout, turn, scene = setup.layout, setup.turns[index], setup.scene_at(index)
    found, step = Where(layout, str(turn), by=turn.by, budget=budget, index=index), turn.step
    if isinstance(step, Place):
        subject = setup.subject(index)
        _add_region(found, placement_rules(step, subject, scene, layout), subject, scene)
        found.kind = step.kind
    elif isinstance(step, PlaceTerrain):
        _add_room_for_terrain(found, step, scene)
    elif isinstance(step, Pick):
        rules = written_rules(step, layout)
        found.kind, found.choice = step.what, step.name
        found.rules = tuple(rule.text for rule in rules)
        found.options = tuple(legal_picks(step, rules, scene))
    elif isinstance(step, Roll):
        found.kind, found.choice = "roll", step.name
        found.options = tuple((str(face + 1),) for face in range(len(step.results)))
    return found


def placement_in_play(
    layout: Layout, words: str, by: str | None, rules: Rules, subject: Piece, scene: Scene
) -> Where:
    """A placement during the battle. Nothing later depends on it, so any legal spot will do."""
    found = Where(layout, words, subject.kind, by, in_play=True)
    _add_region(found, rules, subject, scene)
    finders = (finder_for(scene.ground, clearance) for clearance in CLEARANCES)
    for spots in (finder.spots(rules, subject, scene) for finder in finders):
        if len(spots.x):
            points = np.transpose(spots)
            x, y, z = points[np.linalg.norm(points - points.mean(0), axis=1).argmin()].tolist()
            found.suggestion = x, y, z
            break
    found.outlook = Outlook(True if found.suggestion else None)
    return found


def _add_room_for_terrain(found: Where, step: PlaceTerrain, scene: Scene) -> None:
    rules = from_above(written_rules(step, found.layout))
    room = FootprintRoom.under(rules, step.tags, scene)
    found.kind, found.rules = Family.TERRAIN.value, tuple(rule.text for rule in rules)
    found.patches = () if room.area.is_empty else (Patch(scene.ground.floor, room.area),)
    found.notes = ("The feature's whole footprint must lie in the legal area.",)
    if unshown := [f"'{text}'" for text in found.rules if text not in room.shown]:
        found.notes += (f"That area takes no account of {listing(unshown)}; check does.",)
    if step.otherwise is not None:
        found.notes += ("A feature that fits nowhere in it may use the step's fallback.",)


def _add_region(found: Where, rules: Rules, subject: Piece, scene: Scene) -> None:
    found.patches = tuple(patches(rules, subject, scene))
    found.rules = tuple(rule.text for rule in rules)
