"""Holding fighters to a deployment map. Only a fighter's ``deployed_at`` is held to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from geometry import TAPE, Line, Several, at_most, gap, inside_by, overlap
from scenarios.board import THREATS, Axis, Fighter, Finding, Game, Piece, Scene, upright
from scenarios.model import COLOURS, GROUPS, REACH, Deployment, DeploymentPoint, Layout
from scenarios.rules import Named, Range, Relation
from scenarios.setup.crowding import closest_places, collide
from scenarios.text import InputError, did_you_mean, exact_inches, inches, listing

_MONSTER_REACH = {1: (Relation.WHOLLY_WITHIN, 5.0), 2: (Relation.WITHIN, REACH)}  # by edition


def deployment_findings(layout: Layout, tolerance: float) -> list[Finding]:
    """With no colours given, the sides get whichever suit their fighters better."""
    deployment = layout.deployment
    held = [f for f in layout.fighters if (f.deployed_at or f.deployed_in) and f.side != THREATS]
    if not deployment or not held:
        return []
    scene = Scene(layout.ground, tolerance=tolerance)
    known = list(dict.fromkeys([*COLOURS, *(point.colour for point in deployment.points)]))
    colours = {side: colour for colour in known if (side := layout.side_with(colour))}
    open_sides = list(dict.fromkeys(f.side for f in held if f.side not in colours))
    free = [colour for colour in known if colour not in colours.values()]
    if len(open_sides) > len(free):
        cause = f"the deployment has no colour left for {listing(open_sides)}; check 'colours'"
        raise InputError(layout.fault_at(("colours",), cause))
    attempts = []
    for choice in permutations(free, len(open_sides)):
        assumed = dict(zip(open_sides, choice, strict=True))
        check = _DeploymentCheck(layout, deployment, colours | assumed, scene)
        attempts.append([*map(_assumption, assumed.items()), *check.findings(held)])
    return min(attempts, key=_faults)


def _faults(findings: list[Finding]) -> tuple[int, float]:
    broken = [finding for finding in findings if not finding.ok]
    return len(broken), -sum(finding.margin or 0.0 for finding in broken)


def _assumption(side_and_colour: tuple[str, str]) -> Finding:
    side, colour = side_and_colour
    message = f"no colour is given for {side}; {colour} suits its fighters best"
    return Finding("each side has a colour", (), True, message, ruling="unstated-deployment")


@dataclass(frozen=True)
class _Arrival:
    """A fighter as it was set up, and the place of its group."""

    fighter: Fighter
    base: Piece
    place: Piece
    round: int


@dataclass(frozen=True)
class _DeploymentCheck:
    layout: Layout
    deployment: Deployment
    colours: dict[str, str]  # by side
    scene: Scene

    def findings(self, fighters: list[Fighter]) -> Iterator[Finding]:
        arrivals = []
        for fighter in fighters:
            points = self._points(fighter)
            if not points:
                group = f"{self.colours[fighter.side]} {fighter.group or 'group'}"
                message = f"{fighter.id} is deployed, but {self.deployment.name} has no {group}"
                yield Finding("deploys with its group", (fighter.id,), False, message)
                continue
            if fighter.deployed_at:
                base = fighter.piece(fighter.deployed_at)
                place, points = self._nearest(base, points, fighter.deployed_in)
                arrivals.append(
                    _Arrival(fighter, base, place, fighter.deployed_in or points[0].round)
                )
            if fighter.deployed_in is not None:
                yield _round_finding(fighter, points)
        for arrival in arrivals:
            yield self._range_finding(arrival, arrivals)
            yield from self._obstructions(arrival.base)
        yield from self._overlaps(arrivals)

    def _points(self, fighter: Fighter) -> list[DeploymentPoint]:
        groups = dict.fromkeys([*(point.group for point in self.deployment.points), *GROUPS])
        if fighter.group and fighter.group not in groups:
            path = ("fighters", self.layout.fighters.index(fighter), "group")
            hint = did_you_mean(fighter.group, groups) or f" It has {listing(groups)}."
            cause = f"{self.deployment.name} has no group '{fighter.group}'.{hint}"
            raise InputError(self.layout.fault_at(path, cause))
        own = (p for p in self.deployment.points if p.colour == self.colours[fighter.side])
        return [point for point in own if fighter.group in (None, point.group)]

    def _nearest(
        self, base: Piece, points: list[DeploymentPoint], arrived: int | None
    ) -> tuple[Piece, list[DeploymentPoint]]:
        """The place that suits the base best, with its points. Lines that meet are one place."""
        places: dict[object, list[DeploymentPoint]] = {}
        for point in [p for p in points if p.round == arrived] or points:
            places.setdefault((point.group, point.round, point.end is None and point), []).append(
                point
            )
        options = [(_place(each), each) for each in places.values()]
        rule = _rule_for(base, self.scene.game)
        return max(options, key=lambda o: rule.finding_to(o[0], base, self.scene).margin or 0.0)

    def _range_finding(self, arrival: _Arrival, arrivals: list[_Arrival]) -> Finding:
        rule = _rule_for(arrival.base, self.scene.game)
        finding = rule.finding_to(arrival.place, arrival.base, self.scene)
        finding.ruling = None
        if not arrival.fighter.group:
            finding.ruling = "unstated-deployment"
        if self.deployment.stretched or self.deployment.ours:
            finding.ruling = "stretched-map" if self.deployment.stretched else "own-maps"
        return finding if finding.ok else self._if_crowded(finding, rule, arrival, arrivals)

    def _if_crowded(
        self, finding: Finding, rule: Range, arrival: _Arrival, arrivals: list[_Arrival]
    ) -> Finding:
        """A fighter that cannot fit in range goes as close as possible."""
        fighter, place = arrival.fighter, arrival.place
        others = [a.base for a in arrivals if a.round == arrival.round and a is not arrival]
        if arrival.round > 1:  # the fighters who were already on the table may be in the way
            later = {a.fighter.id for a in arrivals if a.round >= arrival.round}
            others += [p for p in _standing(self.layout, arrival.round) if p.id not in later]
        places = closest_places(fighter, place.extent, others, self.scene.ground)
        tried = [rule.finding_to(place, each, self.scene) for each in places]
        if not tried or any(each.ok for each in tried) or finding.measured is None:
            return finding
        best = min(each.measured or 0.0 for each in tried)
        margin = best + TAPE - finding.measured
        ok = at_most(0.0, margin)
        message = (
            f"{fighter.id} cannot fit {rule.relation} {exact_inches(rule.amount or 0)} of "
            f"{place.label}, so it goes as close as possible: it is at "
            f"{inches(finding.measured, best + TAPE)}, and "
        ) + ("no place is closer" if ok else f"there is a place at {inches(best)}")
        crowded = replace(finding, ok=ok, message=message, ruling="as-close-as-possible")
        return crowded.set_figures(finding.measured, best + TAPE, margin, self.scene.tolerance)

    def _obstructions(self, base: Piece) -> Iterator[Finding]:
        rule, ground = "the whole base is on the table and clear of walls", self.scene.ground
        if not ground.surfaces_under((*base.at[:2], 0.0)) or ground.wall_around(base.at):
            return  # that is illegal for any fighter, and has its own finding
        room, _ = inside_by(base.extent, ground.table.shape)
        if not at_most(0.0, room):
            message = f"{base.id} is deployed with its base {inches(-room, 0.0)} over the edge"
            finding = Finding(rule, (base.id, "edge"), False, message, ruling="base-must-fit")
            yield finding.set_figures(room, 0.0, room, self.scene.tolerance)
        walls = ground.walls_at(base.at[2])
        for name in dict.fromkeys(f.id for f, wall in walls if overlap(base.extent, wall.outline)):
            message = f"{base.id} is deployed with part of its base inside a wall of {name}"
            yield Finding(rule, (base.id, name), False, message, ruling="base-must-fit")

    def _overlaps(self, arrivals: list[_Arrival]) -> Iterator[Finding]:
        rule = "bases do not overlap"
        pairs = [(a.base, b.base) for a, b in combinations(arrivals, 2) if a.round == b.round]
        clashes = [(a, b) for a, b in pairs if collide(a, b, self.scene.game)]
        for a, b in clashes:
            message = f"{b.id} is deployed with its base overlapping that of {a.id}"
            yield Finding(rule, (b.id, a.id), False, message, gap=gap(b.body, a.body))
        if pairs and not clashes:
            names = tuple(arrival.base.id for arrival in arrivals)
            yield Finding(rule, names, True, "no fighter is deployed on another's base")


def _standing(layout: Layout, round_: int) -> list[Piece]:
    """The fighters on the table as that round begins."""
    fighters = {fighter.id: fighter for fighter in layout.fighters}
    bases = {f.id: f.piece(at) for f in layout.fighters if (at := f.at or f.deployed_at)}
    for event in (event for each in layout.rounds[: round_ - 1] for event in each.events):
        name = event.subject
        if event.verb in ("move", "arrive") and event.at and name in fighters:
            bases[name] = fighters[name].piece(event.at, event.facing)
        elif event.verb in ("take_down", "escape"):
            bases.pop(name, None)
    return list(bases.values())


def _rule_for(base: Piece, game: Game) -> Range:
    relation, reach = Relation.WHOLLY_WITHIN, REACH
    if base.is_a("monster") and game.edition:
        relation, reach = _MONSTER_REACH[game.edition]
    text = f"{relation} {exact_inches(reach)} horizontally of its group's deployment"
    return Range(text, Named(name="deployment"), relation, reach, axis=Axis.HORIZONTAL)


def _place(points: list[DeploymentPoint]) -> Piece:
    first = points[0]
    lines = tuple(point.shape for point in points if isinstance(point.shape, Line))
    title = f"the {first.colour} {first.group.title()}'s {'line' if lines else 'point'}"
    shape = Several(lines) if len(lines) > 1 else first.shape
    return upright(f"{first.colour}-{first.group}", "deployment", shape, title)


def _round_finding(fighter: Fighter, points: list[DeploymentPoint]) -> Finding:
    rounds = sorted({point.round for point in points})
    ok = fighter.deployed_in in rounds
    group = f"the {points[0].colour} {points[0].group.title()}" if fighter.group else "its colour"
    message = f"{fighter.id} is deployed in round {fighter.deployed_in}"
    if not ok:
        message += f"; {group} arrives in round {listing(map(str, rounds), 'or')}"
    return Finding("deploys in its group's round", (fighter.id,), ok, message)
