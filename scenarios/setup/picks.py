"""Picks of edges, terrain, platforms, markers and splits: what may be picked, and why not."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from geometry import Disc, Line, Point, at_most, distance, towards, turned
from scenarios.board import Family, Finding, Piece, Scene, compass, upright
from scenarios.model import Pick
from scenarios.rules import Rules, findings_for
from scenarios.setup.ranking import rankings, without_rankings
from scenarios.text import display_name, inches, listing

SPLIT_RULE = "a line through the centre and two objectives"


def pickable(step: Pick, scene: Scene) -> list[Piece]:
    """Everything of the kind that the step picks from, whether or not it keeps the rules."""
    ground = scene.ground
    if step.what == "edge":
        return list(ground.edges)
    if step.what == "quarter":
        return list(ground.quarters)
    if step.what == "platform":
        owners = {top.id: top.feature.tags for top in ground.platforms if top.feature}
        tops = [top for top in ground.tops if top.id in owners]
        return [top for top in tops if not step.tag or step.tag in top.tags + owners[top.id]]
    pool = ground.features if step.what == "terrain" else scene.pieces
    return [p for p in pool if p.is_a(step.what) and (not step.tag or p.is_a(step.tag))]


def pick_findings(step: Pick, rules: Rules, piece: Piece, scene: Scene) -> list[Finding]:
    """The findings for picking that piece."""
    found = _own_findings(step, rules, piece, scene)
    if not all(finding.ok for finding in found):
        return found
    ranked_by = rankings(step, rules, scene)
    rivals = _candidates(step, rules, scene) if ranked_by or step.prefer else []
    if preferred := _preferred(step, rivals, scene):
        return [*found, _preference_finding(step, piece, preferred)]
    for ranking in ranked_by:
        rivals = ranking.leaders(rivals)
        found.append(ranking.finding(piece, rivals[0]))
    return found


def _own_findings(step: Pick, rules: Rules, piece: Piece, scene: Scene) -> list[Finding]:
    """Those that do not compare it with what else might be picked."""
    subjects, rule = (piece.id,), f"pick {'a different' if step.different else 'any'} {step.noun}"
    if piece.id not in {option.id for option in pickable(step, scene)}:
        message = f"{piece.label} is picked as the {step.title}, but it is no {step.noun}"
        found = [Finding(rule, subjects, False, message)]
    elif step.different and (use := _already_picked(piece, scene)):
        message = f"{piece.label} is picked as the {step.title}, but it is already the {use}"
        found = [Finding(rule, subjects, False, message)]
    else:
        found = [Finding(rule, subjects, True, f"{piece.label} is picked as the {step.title}")]
    return found + findings_for(without_rankings(rules), piece, scene)


def _candidates(step: Pick, rules: Rules, scene: Scene) -> list[Piece]:
    return [
        piece
        for piece in pickable(step, scene)
        if all(finding.ok for finding in _own_findings(step, rules, piece, scene))
    ]


def _preferred(step: Pick, candidates: list[Piece], scene: Scene) -> list[Piece]:
    if not step.prefer:
        return []
    if step.what == "platform":
        tops = {top.id for top in scene.ground.top_platforms(step.prefer)}
        return [piece for piece in candidates if piece.id in tops]
    return [piece for piece in candidates if piece.is_a(step.prefer)]


def _preference_finding(step: Pick, piece: Piece, preferred: list[Piece]) -> Finding:
    names, tag = [each.id for each in preferred], display_name(step.prefer or "")
    rule = f"the top platform of any {tag}" if step.what == "platform" else f"any {tag}"
    message = f"the {step.title} is {piece.label}; it must be {rule}: {listing(names, 'or')}"
    return Finding(rule, (piece.id,), piece.id in names, message)


def _already_picked(piece: Piece, scene: Scene) -> str | None:
    for name, pieces in scene.chosen.items():
        if name not in scene.undecided and piece in pieces:
            return name.replace("-", " ")
    return None


def legal_picks(step: Pick, rules: Rules, scene: Scene) -> Iterator[tuple[str, ...]]:
    """Each legal pick, as the words that a layout's ``choices`` would hold."""
    if step.options:
        yield from ((option,) for option in step.options)
    elif step.what == "split":
        objectives = [piece.id for piece in scene.pieces if piece.family is Family.MARKER]
        yield from (pair for pair in combinations(objectives, 2) if split_finding(pair, scene).ok)
    else:
        best = candidates = _candidates(step, rules, scene)
        for ranking in rankings(step, rules, scene):
            best = ranking.leaders(best)
        yield from ((piece.id,) for piece in _preferred(step, candidates, scene) or best)


def split_finding(words: tuple[str, ...], scene: Scene) -> Finding:
    """Whether one line through the centre crosses both tokens, one on each side of the centre."""
    finding = Finding(SPLIT_RULE, words, False, "", ruling="ritual-split")
    line = split_line(words, scene)
    if line is None:
        said = (
            f"the split names {listing(words)}; it needs two objectives, opposite about the centre"
        )
        return replace(finding, message=said)
    miss = max(distance(Disc(scene.find(word).at[:2]), line) for word in words)
    radius = min(scene.game.marker_size(scene.find(word).kind) for word in words) / 2
    ok = not at_most(radius, miss)
    said = f"the split runs through the centre, {listing(words)}"
    if not ok:
        said = (
            f"a line through the centre passes {inches(miss, radius)} from the middle of "
            f"{listing(words)}; it must cross both tokens (under {inches(radius, miss)})"
        )
    finding = replace(finding, ok=ok, message=said)
    return finding.set_figures(miss, radius, radius - miss, scene.tolerance)


def split_line(words: tuple[str, ...], scene: Scene) -> Line | None:
    """The line through the centre that passes equally near both markers, past the table's edges."""
    direction = _direction(words, scene)
    if direction is None:
        return None
    table = scene.ground.table
    ahead = table.centre[0] + direction[0], table.centre[1] + direction[1]
    reach = table.width + table.depth
    return Line((towards(table.centre, ahead, -reach), towards(table.centre, ahead, reach)))


def _direction(words: tuple[str, ...], scene: Scene) -> Point | None:
    ends = [piece.at for word in words for piece in scene.named(word)]
    if len(ends) != 2:
        return None
    x, y = scene.ground.table.centre
    (ax, ay), (bx, by) = ((end[0] - x, end[1] - y) for end in ends)
    return (ax - bx, ay - by) if ax * bx + ay * by < 0 else None


def halves_of(words: tuple[str, ...], scene: Scene) -> tuple[Piece, ...]:
    """The two halves that a split makes."""
    direction = _direction(words, scene)
    if direction is None:
        return ()
    halves = scene.ground.table.halves_along(direction)
    names = [compass((0.0, 0.0), turned(direction, turn)) for turn in (-90, 90)]
    return tuple(
        upright(f"{name}-half", "half", half, f"the {name} half")
        for name, half in zip(names, halves, strict=True)
    )
