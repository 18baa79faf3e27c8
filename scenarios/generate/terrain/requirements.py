"""What a scenario asks of its terrain, read from its steps: pieces to supply, spots to leave."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from geometry import Body, Disc, Feature, Floats, Mask, Point, Spots, box, radius_of
from scenarios.board import Family, Ground, Marker, Piece, Scene
from scenarios.generate.terrain.poses import Poses, reach_of
from scenarios.model import (
    ANY_MARKER,
    Baggage,
    Collection,
    Layout,
    Needs,
    Pick,
    Place,
    TerrainPiece,
)
from scenarios.rules import Rules, anchored, joined, singulars
from scenarios.search.tape_error import holds_firmly
from scenarios.setup.baggage import deployment_zones
from scenarios.setup.ranking import without_rankings
from scenarios.setup.regions import written_rules
from scenarios.setup.turn_list import terrain_steps
from scenarios.text import counted, listing

_POINT = Piece("", Family.PLACE, "point", Body(Disc((0.0, 0.0))))
_SPOT_RANGE = 1.5  # a marker that must be this near a spot counts as fixed
_SPARE = 0.25


@dataclass(frozen=True)
class Requirement:
    """Terrain that one step needs."""

    noun: str  # "terrain", "platform", a tag, or "spot" for a marker's place on a platform
    count: int = 1
    rules: Rules = ()
    choice: str | None = None  # the name by which later rules know what serves it
    otherwise: "Requirement | None" = None
    tag: str | None = None  # that a platform, or its feature, must have

    def __str__(self) -> str:
        noun = "terrain feature" if self.noun == "terrain" else self.noun
        noun = f"{self.tag} {noun}" if self.tag else noun
        said = f"{counted(self.count, noun)} {listing(rule.text for rule in self.rules)}".strip()
        return f"{said}, or else {self.otherwise}" if self.otherwise else said

    def served_by(self, feature: Feature, scene: Scene) -> list[Piece]:
        """The feature, or those of its platforms, that would do."""
        ground = replace(scene.ground, terrain=(feature,))
        if self.noun in ("platform", "spot"):
            parts = [_platform(self.noun, top.id, ground) for top in ground.platforms]
            parts = [p for p in parts if not self.tag or self.tag in p.tags + feature.tags]
        else:
            parts = [piece for piece in ground.features if piece.is_a(self.noun)]
        terrain = (*(f for f in scene.ground.terrain if f is not feature), feature)
        scene = replace(scene, ground=replace(ground, terrain=terrain))
        return [p for p in parts if all(holds_firmly(rule, p, scene) for rule in self.rules)]

    def offered_by(self, piece: TerrainPiece, ground: Ground) -> int:
        """How many one such piece could supply, if it stood in the right place."""
        anywhere = replace(self, rules=tuple(r for r in self.rules if not anchored([r])))
        return len(anywhere.served_by(piece.placed("piece", ground.table.centre), Scene(ground)))

    def berth(self, part: Piece, other: TerrainPiece, scene: Scene) -> float:
        """How far such a piece must stay from a part that serves, if it is set down later."""
        newcomer = other.placed("newcomer", scene.ground.table.centre)
        scene = replace(scene, ground=replace(scene.ground, terrain=(newcomer,)))
        limits = (
            rule.limit_to(anchor, part, scene)
            for rule in anchored(self.rules)
            if rule.keeps_away
            for anchor in rule.anchors(part, scene)
            if anchor.id.startswith(newcomer.id)
        )
        return max((limit.bounds.low + _SPARE for limit in limits if limit), default=0.0)

    def may_hold(self, poses: Poses, scene: Scene) -> Mask:
        """The positions worth testing, going by a few points of each."""
        points = poses.centroid[:, None]
        if self.noun != "spot":
            corners = poses.corners
            points = np.hstack([points, corners, (corners + np.roll(corners, 1, axis=1)) / 2])
        x, y = points.reshape(-1, 2).T
        keep = np.ones(len(points), bool)
        for rule in anchored(self.rules):
            if (rule.keeps_near or rule.keeps_away) and len(x):
                kept = rule.mask(_POINT, Spots(x, y, np.zeros(len(x))), scene, _SPARE)
                kept = kept.reshape(len(points), -1)
                keep &= kept.all(axis=1) if rule.keeps_away else kept.any(axis=1)
        return keep


offered = lru_cache(maxsize=1024)(Requirement.offered_by)


def _platform(noun: str, name: str, ground: Ground) -> Piece:
    top = next(piece for piece in ground.tops if piece.id == name)
    return Marker(name, "spot", top.at).piece(ground.game) if noun == "spot" else top


def requirements_of(layout: Layout, collection: Collection) -> Iterator[Requirement]:
    tags = {tag for piece in collection.pieces for tag in piece.model.tags}
    for step in layout.scenario.steps:
        if isinstance(step, Needs):
            yield Requirement(step.what, step.count, step.rules)
        elif isinstance(step, Pick) and step.is_of_terrain:
            rules = without_rankings(written_rules(step, layout))
            if step.what == "platform":
                yield Requirement("platform", step.count, rules, step.name, tag=step.tag)
            else:
                yield Requirement(step.tag or "terrain", step.count, rules, step.name)
        elif isinstance(step, Place):
            rules = written_rules(step, layout)
            fallback = None if step.otherwise is None else _on_a_platform(step.otherwise, layout)
            if (requirement := _on_a_platform(rules, layout)) and (
                fallback or step.otherwise is None
            ):
                yield replace(requirement, otherwise=fallback)
            named = (noun for rule in rules for name in rule.names for noun in singulars(name))
            yield from (Requirement(tag) for tag in dict.fromkeys(named) if tag in tags)


def _on_a_platform(rules: Rules, layout: Layout) -> Requirement | None:
    if not any(rule.needs_platform and not rule.names for rule in rules):
        return None
    scene = Scene(layout.ground)
    return Requirement("spot", 1, tuple(rule for rule in rules if rule.is_fixed(_POINT, scene)))


def clearings(layout: Layout) -> Iterator[Floats]:
    """The reach of each place that no footprint may touch."""
    kinds = {step.kind for step in layout.scenario.steps if isinstance(step, Place)}
    kinds |= {ANY_MARKER, *(marker.kind for marker in layout.markers)}
    room = max(map(layout.game.marker_size, kinds)) / 2 + _SPARE
    for point in (*fixed_spots(layout), *(marker.at[:2] for marker in layout.markers)):
        yield reach_of([point], room)
    for fighter in layout.fighters:
        for at in filter(None, (fighter.at, fighter.deployed_at)):
            yield reach_of([at[:2]], radius_of(fighter.base.shape(at)))
    for step in layout.scenario.steps:
        if isinstance(step, Baggage):
            strips = deployment_zones(replace(step, zone_depth=step.depth), layout)
            yield from (reach_of(strip.points, 2.0) for strip in strips.values())


def fixed_spots(layout: Layout) -> list[Point]:
    """Where the scenario puts a marker, or all but, during the setup or later."""
    scenario, scene = layout.scenario, Scene(layout.ground)
    phrases = [guide.spot for guide in scenario.guides]
    for step in scenario.steps:
        if isinstance(step, Place) and not _on_a_platform(step.rules, layout):
            phrases += [step.rules, *step.suggest]
    return _spots_named(phrases, scene)


def stand_ins_for_fixed_terrain(layout: Layout) -> tuple[Feature, ...]:
    """A small block wherever a step fixes a feature's spot, for choosing a map that has room."""
    spots = _spots_named([step.rules for step in terrain_steps(layout)], Scene(layout.ground))
    return tuple(Feature("", box(x - 1, y - 1, x + 1, y + 1)) for x, y in spots)


def _spots_named(phrases: list[Rules], scene: Scene) -> list[Point]:
    return [
        anchor.at[:2]
        for rule in anchored(joined(tuple(phrases)))
        if rule.fixes_the_spot or rule.reach <= _SPOT_RANGE
        for anchor in rule.target.anchors(_POINT, scene)
        if anchor.kind == "spot"
    ]
