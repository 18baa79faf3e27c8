"""What may help a player once the verdict is in. No hint changes it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import shapely

from geometry import QUARTER_INCH, TAPE, Point3, grid_over, merged
from scenarios.board import Family, Marker, Piece, Scene
from scenarios.model import Layout, Place, Placement, PlaceTerrain, Roll
from scenarios.rules import Rule, Rules, how_it_was_read, pieces_meant, subject_of_rule
from scenarios.search.deadline import processor_time
from scenarios.search.finishing import BUDGET, outlook_after
from scenarios.search.spot_finder import exact_places, on_every_surface
from scenarios.setup.advice import table_advice
from scenarios.setup.fairness import fairness
from scenarios.setup.footprint_room import legal_positions
from scenarios.setup.progress import Setup, scene_of
from scenarios.setup.regions import patches, placement_rules
from scenarios.setup.report import Report
from scenarios.setup.terrain_turns import placed_feature, terrain_rules
from scenarios.setup.unpublished import unpublished_notes
from scenarios.setup.verdict import judge, turn_findings

_MOST_ORDERS = 1000  # partial orders tried before giving up
_MOST_SPOTS_HINTED = 20


def with_hints(report: Report, rules: Sequence[Rule] = (), budget: float = BUDGET) -> Report:
    layout = report.layout
    report = replace(
        report, hinted=True, notes=[*_house_rule_notes(report, rules), *_unused(layout)]
    )
    report.notes += how_it_was_read((*layout.scenario.setup_rules, *rules))
    report.notes += _held_to_markers(rules, layout)
    report.notes += layout.warning_notes + unpublished_notes(layout) + table_advice(layout)
    report.fairness = fairness(layout)
    if report.broken:
        report.can_finish = False
        report.nearest = _nearest_spots(report, tuple(rules), processor_time() + budget)
        report.other_order = None if rules else _legal_order(layout)
    else:
        ahead = outlook_after(report, budget)
        report.can_finish = ahead.can_finish
        report.completion = ahead.completion if report.to_come else None
        report.notes += filter(None, [ahead.reason])
    return report


def _house_rule_notes(report: Report, rules: Sequence[Rule]) -> Iterator[str]:
    house = report.layout.house_rules
    for switch in report.layout.scenario.setup_house_rules:
        other = judge(replace(report.layout, house_rules=house.flipped(switch)), rules).verdict
        if other is not report.verdict:
            yield f"{house.if_flipped(switch)}, it would be {other}."


def _unused(layout: Layout) -> Iterator[str]:
    asked = layout.scenario.choice_names
    missing = [name for name in asked if name not in layout.choices]
    for name in layout.choices:
        if name not in asked and missing:
            yield f"The setup has no choice '{name}'; it still needs '{missing[0]}'."


def _held_to_markers(rules: Sequence[Rule], layout: Layout) -> list[str]:
    subjects = ((rule, subject_of_rule(rule)) for rule in rules)
    lacking = [s.words for rule, s in subjects if s and not pieces_meant(rule, scene_of(layout))]
    return [
        f"The table has no {words}, so every marker was held to the rule about one."
        for words in dict.fromkeys(lacking)
    ]


def _nearest_spots(report: Report, extra: Rules, deadline: float) -> dict[str, Point3]:
    setup = Setup(report.layout)
    misplaced = {finding.subjects[0] for finding in report.broken if finding.subjects}
    found: dict[str, Point3] = {}
    for index, turn in enumerate(setup.turns):
        if isinstance(turn.step, Placement) and turn.piece and turn.piece.id in misplaced:
            if isinstance(turn.step, PlaceTerrain):
                at = _spot_for_feature(turn.step, setup, index)
            else:
                at = _spot_for_piece(turn.step, setup, index, extra, misplaced)
            found |= {turn.piece.id: at} if at else {}
            if len(found) == _MOST_SPOTS_HINTED or processor_time() > deadline:
                break
    return found


def _spot_for_piece(
    step: Place, setup: Setup, index: int, extra: Rules, misplaced: set[str]
) -> Point3 | None:
    piece, scene = setup.turns[index].piece, setup.scene_at(index)
    assert piece
    whole = setup.whole_scene()
    extra = tuple(r for r in extra if piece.id in {p.id for p in pieces_meant(r, whole) or [piece]})
    rules = placement_rules(step, piece, scene, setup.layout) + extra
    # Best is a spot that also suits the pieces which were placed after it.
    later = [t.piece for t in setup.turns[index + 1 :] if t.piece and t.piece.id not in misplaced]
    kin = tuple(each for each in later if each.kind == piece.kind)
    crowded = replace(scene, pieces=scene.pieces + kin, same_step=scene.same_step + kin)
    at = nearest_spot(rules, piece, scene, crowded) or nearest_spot(rules, piece, scene)
    return at if at and all(rule.holds(setup.subject(index, at), scene) for rule in rules) else None


def _spot_for_feature(step: PlaceTerrain, setup: Setup, index: int) -> Point3 | None:
    """Where a misplaced feature's centroid could go, if it is not turned."""
    feature, scene = placed_feature(setup, index), setup.scene_at(index)
    rules = terrain_rules(step, feature, scene, setup)
    others = [each for each in setup.layout.terrain if each is not feature]
    there = next(legal_positions(feature, rules, scene, others), None)
    if there is None or there.footprint == feature.footprint:
        return None
    x, y = there.footprint.centre
    return round(x, 9), round(y, 9), 0.0


def nearest_spot(rules: Rules, subject: Piece, *scenes: Scene) -> Point3 | None:
    """The nearest spot that a tape can find, to 1/16", that keeps the rules in every scene."""
    region = scenes[0].ground.table.shape.drawing
    for scene in scenes:
        region = region.intersection(merged([p.region for p in patches(rules, subject, scene)]))
    if region.is_empty:
        return None
    here = subject.at
    cx, cy = shapely.shortest_line(region, shapely.Point(here[:2])).coords[0]
    fine = grid_over((cx - 1, cy - 1, cx + 1, cy + 1), TAPE)
    exact = exact_places(rules, subject, scenes[0])
    x, y = (
        np.append(*pair) for pair in zip(fine, grid_over(region.bounds, QUARTER_INCH), strict=True)
    )
    if exact and scenes[0].ground.wall_around((*exact[0], 0.0)) is None:
        x, y = np.transpose(exact)
    spots = on_every_surface(x, y, subject, scenes[0], 0.0)
    for scene in scenes:
        for rule in rules:
            spots = spots.only(rule.mask(subject, spots, scene))
    if not len(spots.x):
        return None
    best = np.linalg.norm(np.transpose(spots) - here, axis=1).argmin()
    return float(spots.x[best]), float(spots.y[best]), float(spots.z[best])


def _legal_order(layout: Layout) -> list[str] | None:
    """An order of the same markers in which nothing is broken."""
    if len(layout.markers) > 12 or any(isinstance(step, Roll) for step in layout.scenario.steps):
        return None
    tries = iter(range(_MOST_ORDERS))

    def extend(order: tuple[Marker, ...], rest: tuple[Marker, ...]) -> list[str] | None:
        if not rest:
            return _as_played(replace(layout, markers=order))
        for marker in rest:
            if next(tries, None) is None:
                return None
            longer = (*order, marker)
            if _last_is_legal(replace(layout, markers=longer)) and (
                found := extend(longer, tuple(m for m in rest if m is not marker))
            ):
                return found
        return None

    return extend((), layout.markers)


def _as_played(layout: Layout) -> list[str] | None:
    """The markers by turn, which for several kinds need not be as listed; None if illegal."""
    placed = [t.piece for t in Setup(layout).turns if t.piece and isinstance(t.step, Place)]
    return None if judge(layout).broken else [p.id for p in placed if p.family is Family.MARKER]


def _last_is_legal(layout: Layout) -> bool:
    setup, last = Setup(layout), layout.markers[-1].id
    for index, turn in enumerate(setup.turns):
        piece = turn.piece
        if (
            isinstance(turn.step, Place)
            and piece
            and (piece.family, piece.id) == (Family.MARKER, last)
        ):
            return all(finding.ok for finding in turn_findings(setup, index))
    return False
