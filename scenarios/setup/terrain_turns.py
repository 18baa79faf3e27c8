"""A turn that places a terrain feature: the rules that bind it, and its findings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from geometry import Feature, turned
from scenarios.board import Family, Finding, Scene
from scenarios.model import FIXED, PlaceTerrain
from scenarios.rules import STANDING, Rules, findings_for
from scenarios.setup.footprint_room import keeps, legal_positions
from scenarios.setup.progress import Setup
from scenarios.setup.regions import written_rules
from scenarios.text import counted


def from_above(rules: Rules) -> Rules:
    """The rules as they bind a feature, whose own height is no part of any distance."""
    return tuple(rule.without_height() for rule in rules)


def placed_feature(setup: Setup, index: int) -> Feature:
    piece = setup.turns[index].piece
    return next(feature for feature in setup.layout.terrain if piece and feature.id == piece.id)


def terrain_rules(step: PlaceTerrain, feature: Feature, scene: Scene, setup: Setup) -> Rules:
    """The step's rules or, if no position is found that keeps them, its fallback."""
    rules = from_above(written_rules(step, setup.layout))
    if step.otherwise is None or keeps(rules, feature, scene):
        return rules
    for degrees in (0, 90, 180, 270):
        spun = feature.mapped(partial(turned, degrees=degrees, about=feature.footprint.centre))
        if next(legal_positions(spun, rules, scene, scene.ground.terrain), None):
            return rules
    return from_above(step.otherwise)


def feature_findings(setup: Setup, index: int) -> list[Finding]:
    """The feature of that turn, against the table as it stood before it."""
    turn, scene, feature = setup.turns[index], setup.scene_at(index), placed_feature(setup, index)
    step = turn.step
    assert turn.piece and isinstance(step, PlaceTerrain)
    rules = terrain_rules(step, feature, scene, setup)
    found = findings_for(rules, turn.piece, scene)
    for finding in found:
        if not finding.ok and not finding.ruling:
            finding.ruling = "placed-terrain"
    if rules != from_above(written_rules(step, setup.layout)):
        message = f"no room was found for {feature.id} under the step's first rules"
        found.append(Finding("otherwise", (feature.id,), True, message, ruling="no-room-for-it"))
    return [*found, *_buried_markers(feature, scene)]


def _buried_markers(feature: Feature, scene: Scene) -> Iterator[Finding]:
    after = replace(scene, ground=replace(scene.ground, terrain=(*scene.ground.terrain, feature)))
    for piece in scene.pieces:
        if piece.family is Family.MARKER and STANDING.holds(piece, scene):
            yield from (finding for finding in STANDING.findings(piece, after) if not finding.ok)


def surplus_terrain(setup: Setup) -> Iterator[Finding]:
    """A finding for each feature that no turn is left for, unless a die may yet bring one."""
    for feature in setup.turn_list.unclaimed_terrain:
        if not any(step.places(feature) for step in setup.terrain_to_come):
            steps = [t.step for t in setup.turns if isinstance(t.step, PlaceTerrain)]
            steps = [step for step in steps if step.places(feature)]
            if steps:
                has = counted(len(steps), steps[0].noun)
                message = (
                    f"{feature.id} is one too many: the setup has {has}. "
                    f"Tag as '{FIXED}' each feature that stood there before it"
                )
                subjects = (feature.id,)
                yield Finding(f"place {has}", subjects, False, message, ruling="too-much-terrain")
