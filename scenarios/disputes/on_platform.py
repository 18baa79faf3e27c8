"""Whether a piece is on a platform or a hill, and by how much."""

from dataclasses import replace

from geometry import TAPE, Disc, Gap, at_most, inside_by
from scenarios.board import Family, Piece, Scene
from scenarios.disputes.answers import Reason
from scenarios.rules import Bounds, Inside, Named, OnSurface, singulars
from scenarios.text import inches


def platform_reason(rule: OnSurface, subject: Piece, scene: Scene) -> Reason:
    """The rule's finding, with how far the piece is from the rim of the platform in question."""
    if hills := _hills(rule, scene):
        return _on_a_hill(rule, subject, hills, scene)
    (finding,) = rule.findings(subject, scene)
    x, y, z = subject.at
    level = {s.id for s in rule.surfaces(scene) if s.feature and at_most(abs(s.height - z), TAPE)}
    tops = [top for top in scene.ground.tops if top.id in level]
    if not tops or rule.floor or subject.family not in (Family.FIGHTER, Family.MARKER):
        return Reason(finding, subject, None, rule)
    counts = subject.extent if subject.is_a("monster") else Disc((x, y))
    top = max(tops, key=lambda top: inside_by(counts, top.body.shape)[0])
    room, (start, end) = inside_by(counts, top.body.shape)
    margin = Bounds(low=0.0).margin(room)
    finding.message += _about_the_rim(subject, top, margin, finding.ok)
    finding.close = finding.close or at_most(abs(margin), scene.tolerance)
    finding.gap = Gap((*start, z), (*end, z))
    if finding.measured is None or not finding.ok:  # otherwise the figures are its height's
        finding = replace(finding, measured=margin, limit=0.0, margin=margin)
    return Reason(finding, subject, top, rule)


def _about_the_rim(subject: Piece, top: Piece, margin: float, ok: bool) -> str:
    where = f"{inches(abs(margin), 0.0)} {'inside' if margin >= 0 else 'outside'} the rim"
    if subject.is_a("monster"):
        return f" (its whole base is {where})" if ok else ""
    if not ok:
        return f" (its centre is {where} of {top.id})"
    overhang = -inside_by(subject.extent, top.body.shape)[0]
    if subject.family is Family.FIGHTER and not at_most(overhang, 0.0):
        return (
            f" (its centre is {where}); its base overhangs by {inches(overhang, 0.0)}, "
            "which matters only for a Monster"
        )
    return f" (its centre is {where})"


def _on_a_hill(rule: OnSurface, subject: Piece, hills: list[Piece], scene: Scene) -> Reason:
    partly = Inside(rule.text, Named(name=rule.wanted), partly=True)
    reasons = [Reason(partly.finding_to(h, subject, scene), subject, h, partly) for h in hills]
    best = max(reasons, key=lambda reason: reason.finding.margin or 0.0)
    best.finding.ruling = "any-part-on-a-hill"
    return best


def _hills(rule: OnSurface, scene: Scene) -> list[Piece]:
    """The hills or bridges that the rule names, in a game that is played on the flat."""
    if not (rule.name and scene.game.flat):
        return []
    return [
        feature
        for feature in scene.ground.features
        if (feature.is_a("hill") or feature.is_a("bridge"))
        and (feature in scene.named(rule.name) or any(map(feature.is_a, singulars(rule.name))))
    ]
