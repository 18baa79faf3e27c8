"""Whether one fighter is in cover from another, by the game's own rule."""

import math

import shapely

from geometry import Gap, at_most, gap, same
from geometry.barriers import SKIN
from geometry.cover import along, depths_in, gap_between_flat_sides
from scenarios.board import Axis, Family, Finding, Piece, Scene, as_counted
from scenarios.board.cover_rules import CoverRules
from scenarios.rules import HeightLimit, OnSurface, Relation
from scenarios.text import MM, InputError, exact_inches, inches, listing, number

_ON_A_PLATFORM = OnSurface("on a platform", floor=False)


def cover(target: Piece, attacker: Piece, scene: Scene) -> Finding:
    for piece in (target, attacker):
        if piece.family is not Family.FIGHTER:
            raise InputError(f"cover is between two fighters, and {piece.label} is not one")
    middle = gap_between_flat_sides(target.body, attacker.body)
    line = middle or gap(target.body, attacker.body)
    finding = Finding(f"in cover from {attacker.id}", (target.id, attacker.id), True, "", gap=line)
    finding.ok, finding.close, why = _by_obstacles(line, attacker, scene)
    finding.ruling = "cover-between-flat-sides" if middle else None
    if not finding.ok or finding.close:
        why = _with_high_ground(finding, why, target, attacker, scene)
    finding.message = f"{target.id} is {'' if finding.ok else 'not '}{finding.rule}: {why}"
    if not scene.game.cover.is_stated:
        finding.message += f". Inchwise has no cover rule from {scene.game.name}, so this is ours"
        finding.ruling = "cover-elsewhere"
    return finding


def _by_obstacles(line: Gap, attacker: Piece, scene: Scene) -> tuple[bool, bool, str]:
    """Whether they give cover, whether that is a close call, and why."""
    rules = scene.game.cover
    overlaps = _overlaps(_past_the_attacker(line, rules), scene)
    nearest = max(overlaps, key=overlaps.__getitem__, default="")
    most = overlaps.get(nearest, -math.inf)
    close = at_most(abs(most), scene.tolerance)
    why = "the line between the nearest points of their bases"
    if close and rules.line_width:
        why += f", {number(rules.line_width / MM)} mm wide,"
    if most > SKIN:
        by = f", by only {inches(most, 0.0)}" if close else ""
        return True, close, f"{why} passes through {listing(_crossed(overlaps))}{by}"
    if close:
        how = f"misses {nearest} by {inches(-most, 0.0)}" if most < -SKIN else f"grazes {nearest}"
        return False, True, f"{why} {how}"
    if ignored := _crossed(_overlaps(line, scene)):
        near = f"within {exact_inches(rules.ignored_within)} of {attacker.id}"
        return False, False, f"{why} passes through {listing(ignored)} only {near}"
    return False, False, f"{why} passes through no obstacle"


def _past_the_attacker(line: Gap, rules: CoverRules) -> Gap:
    """The part of the line that counts. Along it, the attacker's nearest point stays the same."""
    if at_most(line.straight, rules.ignored_beyond or 0.0):
        return line
    return Gap(line.start, along(line, max(1 - rules.ignored_within / line.straight, 0.0)))


def _overlaps(line: Gap, scene: Scene) -> dict[str, float]:
    """By feature: how far the side of the line is into its obstacles; negative if it misses."""
    rules = scene.game.cover
    half = rules.line_width / 2
    reach = half + scene.tolerance + 1
    around = shapely.LineString([end[:2] for end in line]).buffer(2 * reach)
    obstacles = [
        (feature.id, wall)
        for feature, wall in scene.ground.obstacles
        if at_most(rules.obstacle_height, wall.height) and around.intersects(wall.outline.drawing)
    ]
    overlaps: dict[str, float] = {}
    for index, depth in sorted(depths_in([wall for _, wall in obstacles], line, reach).items()):
        name = obstacles[index][0]
        overlaps[name] = max(depth + half, overlaps.get(name, -math.inf))
    return overlaps


def _crossed(overlaps: dict[str, float]) -> list[str]:
    return [name for name, overlap in overlaps.items() if overlap > SKIN]


def _with_high_ground(
    finding: Finding, why: str, target: Piece, attacker: Piece, scene: Scene
) -> str:
    """The reason, once the target's platform is weighed too. The figures go in the finding."""
    least, above = scene.game.cover.high_ground, target.body.bottom - attacker.body.bottom
    if least is None or above <= 0 or not _ON_A_PLATFORM.holds(target, scene):
        return why
    bounds = HeightLimit(Relation.AT_LEAST, least).bounds(scene.game)
    # A platform's height is no range, so it is never rounded down.
    counted = above if scene.game.rounds_down else as_counted(above, Axis.VERTICAL, scene.game)
    figure = inches(above, least, bounds.low)
    rounding = "" if same(counted, above) else f" (counted as {exact_inches(counted)})"
    if finding.gap:  # its line is the line of the attack, whatever decides the cover
        finding.tape_words = f"{inches(finding.gap.straight)} direct"
    height = f"it is on a platform {figure}{rounding} above {attacker.id}"
    height += f", where {exact_inches(least)} or more gives cover"
    if bounds.allow(above):
        finding.set_figures(counted, least, bounds.margin(above), scene.tolerance)
        finding.ok, finding.ruling = True, None
        return height
    if not finding.close:
        finding.set_figures(counted, least, bounds.margin(above), scene.tolerance)
    return why if finding.ok else f"{why}, and {height}"
