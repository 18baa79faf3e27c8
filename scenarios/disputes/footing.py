"""Questions about where a base stands: on a platform, or partly in an area."""

from dataclasses import replace

from geometry.bodies import Gap, gap
from geometry.nearest import distance, inside_by
from geometry.shapes import Disc
from geometry.tolerance import TAPE, at_most
from scenarios.disputes.answers import Reason
from scenarios.findings import Finding
from scenarios.pieces import Family, Piece
from scenarios.rules.limits import Bounds
from scenarios.rules.positions import Inside
from scenarios.rules.rule import Rule
from scenarios.rules.surfaces import OnSurface
from scenarios.scene import Scene
from scenarios.wording import inches, key


def with_its_rim(rule: OnSurface, subject: Piece, scene: Scene) -> Reason:
    """The rule's finding, with how far the piece is from the rim of the platform in question."""
    if hills := _hills(rule, scene):
        reasons = [
            Reason(in_any_part(rule.text, subject, h, scene), subject, h, rule) for h in hills
        ]
        best = max(reasons, key=lambda reason: reason.finding.margin or 0.0)
        best.finding.ruling = "any-part-on-a-hill"
        return best
    (finding,) = rule.findings(subject, scene)
    x, y, z = subject.at
    level = {s.id for s in rule.surfaces(scene) if s.feature and at_most(abs(s.height - z), TAPE)}
    tops = [top for top in scene.ground.tops if top.id in level]
    if not tops or rule.floor or subject.family not in (Family.FIGHTER, Family.MARKER):
        return Reason(finding, subject, None, rule)
    whole = subject.is_a("monster")
    counts = subject.extent if whole else Disc((x, y))
    top = max(tops, key=lambda top: inside_by(counts, top.body.shape)[0])
    room, (start, end) = inside_by(counts, top.body.shape)
    margin, overhang = Bounds(low=0.0).margin(room), -inside_by(subject.extent, top.body.shape)[0]
    if finding.ok or not whole:
        part = "its whole base" if whole else "its centre"
        side = "inside" if margin >= 0 else "outside"
        finding.message += f" ({part} is {inches(abs(margin), 0.0)} {side} the rim of {top.id})"
    if finding.ok and subject.family is Family.FIGHTER and not at_most(overhang, 0.0):
        finding.message += (
            f"; its base overhangs by {inches(overhang, 0.0)}, as all but a Monster's may"
        )
    finding.close = finding.close or at_most(abs(margin), scene.tolerance)
    finding.gap = Gap((*start, z), (*end, z))
    if finding.measured is None or not finding.ok:
        finding = replace(finding, measured=margin, limit=0.0, margin=margin)
    return Reason(finding, subject, top, rule)


def _hills(rule: OnSurface, scene: Scene) -> list[Piece]:
    """The hills or bridges that the rule names, in a game that is played on the flat."""
    if not (rule.name and scene.game.flat):
        return []
    return [
        feature
        for feature in scene.ground.features
        if (feature.is_a("hill") or feature.is_a("bridge"))
        and (feature.is_a(rule.name) or key(feature.id) == rule.name)
    ]


def means_any_part(rule: Rule, subject: Piece) -> bool:
    """Whether it asks if a base is "within" an area, which any part of the base can be."""
    within = isinstance(rule, Inside) and rule.text.casefold().startswith("within")
    return within and subject.family is not Family.MARKER


def in_any_part(text: str, subject: Piece, area: Piece, scene: Scene) -> Finding:
    """Whether any of the subject is in an area, at any height."""
    apart = distance(subject.body.shape, area.body.shape)
    ok, z = at_most(apart, 0.0), subject.body.bottom
    line = gap(subject.body, replace(area.body, bottom=z, top=z))
    if ok:
        return Finding(
            text, (subject.id, area.id), ok, f"some of {subject.label} is in {area.label}", gap=line
        )
    return Finding(
        text,
        (subject.id, area.id),
        ok,
        f"no part of {subject.label} is in {area.label} ({inches(apart, 0.0)} outside)",
        measured=apart,
        limit=0.0,
        margin=-apart,
        close=at_most(apart, scene.tolerance),
        gap=line,
    )
