"""Holding fighters to a deployment map. Only a fighter's ``deployed_at`` is held to it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, permutations

from geometry import TAPE, Band, Disc, at_most, gap, inside_by, overlap
from scenarios.board import THREATS, Axis, Fighter, Finding, Game, Piece, Scene, upright
from scenarios.model import (
    COLOURS,
    Deployment,
    DeploymentPlace,
    DeploymentPoint,
    DeploymentZone,
    Layout,
)
from scenarios.model.deployment import the_owner
from scenarios.model.deployment_areas import area_piece, grouped, joined_areas
from scenarios.rules import Inside, Named, Range, Relation
from scenarios.setup.crowding import closest_places, collide
from scenarios.text import InputError, did_you_mean, exact_inches, inches, listing

_DEPLOYMENT = Named(name="deployment")
_IN_ITS_ZONE = Inside("wholly within its deployment zone", _DEPLOYMENT, wholly=True)


def deployment_findings(layout: Layout, tolerance: float) -> list[Finding]:
    """With no colours given, the sides get whichever suit their fighters better."""
    deployment = layout.deployment
    held = [f for f in layout.fighters if (f.deployed_at or f.deployed_in) and f.side != THREATS]
    if not deployment or not held:
        return []
    scene = Scene(layout.ground, tolerance=tolerance)
    known = list(dict.fromkeys([*COLOURS, *(place.colour for place in deployment.places)]))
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
        attempts.append([*_assumptions(assumed, layout.game), *check.findings(held)])
    return min(attempts, key=_faults)


def _faults(findings: list[Finding]) -> tuple[int, float]:
    broken = [finding for finding in findings if not finding.ok]
    return len(broken), -sum(finding.margin or 0.0 for finding in broken)


def _assumptions(colours: dict[str, str], game: Game) -> Iterator[Finding]:
    for side, colour in colours.items():
        name = game.colour_name(colour)
        message = f"no colour is given for {side}; {name} suits its fighters best"
        yield Finding("each side has a colour", (), True, message, ruling="unstated-deployment")


@dataclass(frozen=True)
class _Destination:
    """Somewhere that a fighter may set up, and the rule that holds it there."""

    entry: DeploymentPlace  # the first of the map's entries that make it up
    place: Piece
    rule: Range | Inside


@dataclass(frozen=True)
class _Arrival:
    """A fighter as it was set up, and where it should be."""

    fighter: Fighter
    base: Piece
    destination: _Destination
    round: int


@dataclass(frozen=True)
class _DeploymentCheck:
    layout: Layout
    deployment: Deployment
    colours: dict[str, str]  # by side
    scene: Scene

    def findings(self, fighters: list[Fighter]) -> Iterator[Finding]:
        arrivals, game = [], self.scene.game
        for fighter in fighters:
            places = self._places(fighter)
            if not places:
                group = game.group_name(fighter.group) if fighter.group else "group"
                group = f"{game.colour_name(self.colours[fighter.side])} {group}"
                message = f"{fighter.id} is deployed, but {self.deployment.name} has no {group}"
                yield Finding("deploys with its group", (fighter.id,), False, message)
                continue
            if fighter.deployed_at:
                base = fighter.piece(fighter.deployed_at)
                best = self._nearest(base, places, fighter.deployed_in)
                arrivals.append(
                    _Arrival(fighter, base, best, fighter.deployed_in or best.entry.round)
                )
            if fighter.deployed_in is not None:
                yield _round_finding(fighter, places, game)
        for arrival in arrivals:
            yield self._place_finding(arrival, arrivals)
            yield from self._obstructions(arrival.base)
        yield from self._overlaps(arrivals)

    def _places(self, fighter: Fighter) -> list[DeploymentPlace]:
        """Its group's or else those that name no group. With neither, and no group, any."""
        game = self.scene.game
        own = [p for p in self.deployment.places if p.colour == self.colours[fighter.side]]
        common = [place for place in own if not place.group]
        if not fighter.group:
            return common or own
        group = game.group_id(fighter.group)
        if game.groups or not common:
            self._require_group(fighter, fighter.group)
        return [p for p in own if p.group and game.group_id(p.group) == group] or common

    def _require_group(self, fighter: Fighter, group: str) -> None:
        game = self.scene.game
        mapped = [game.group_id(place.group) for place in self.deployment.places if place.group]
        known = dict.fromkeys([*mapped, *game.groups])
        if known and game.group_id(group) not in known:
            path = ("fighters", self.layout.fighters.index(fighter), "group")
            hint = did_you_mean(group, known) or f" It has {listing(known)}."
            cause = f"{self.deployment.name} has no group '{group}'.{hint}"
            raise InputError(self.layout.fault_at(path, cause))

    def _nearest(
        self, base: Piece, places: list[DeploymentPlace], arrived: int | None
    ) -> _Destination:
        """The one that suits the base best."""

        def suits(each: _Destination) -> float:
            return each.rule.finding_to(each.place, base, self.scene).margin or 0.0

        game = self.scene.game
        due = grouped([place for place in places if place.round == arrived] or places, game)
        options = [each for together in due for each in _destinations(together, base, game)]
        return max(options, key=suits) if len(options) > 1 else options[0]

    def _place_finding(self, arrival: _Arrival, arrivals: list[_Arrival]) -> Finding:
        destination, rule = arrival.destination, arrival.destination.rule
        finding = rule.finding_to(destination.place, arrival.base, self.scene)
        if isinstance(rule, Range):
            finding.ruling = None if self.scene.game.states_deployment_range else "deployment-range"
        if destination.entry.group and not arrival.fighter.group:
            finding.ruling = "unstated-deployment"
        if self.deployment.stretched or self.deployment.ours:
            finding.ruling = "stretched-map" if self.deployment.stretched else "own-maps"
        if finding.ok or not isinstance(rule, Range):
            return finding
        return self._if_crowded(finding, rule, arrival, arrivals)

    def _if_crowded(
        self, finding: Finding, rule: Range, arrival: _Arrival, arrivals: list[_Arrival]
    ) -> Finding:
        """A fighter that cannot fit in range goes as close as possible."""
        fighter, place = arrival.fighter, arrival.destination.place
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
        if event.is_move and event.at and name in fighters:
            bases[name] = fighters[name].piece(event.at, event.facing)
        elif event.verb in ("take_down", "escape"):
            bases.pop(name, None)
    return list(bases.values())


def _destinations(places: list[DeploymentPlace], base: Piece, game: Game) -> Iterator[_Destination]:
    """For the places of one colour, group and round."""
    zones = [place for place in places if isinstance(place, DeploymentZone)]
    for area in joined_areas(zones, 0.0):
        yield _Destination(zones[0], area_piece(zones[0], area, game), _IN_ITS_ZONE)
    reach = game.deployment_reach(base.tags)
    relation = Relation.WHOLLY_WITHIN if reach.wholly else Relation.WITHIN
    text = f"{relation} {exact_inches(reach.range)} horizontally of its group's deployment"
    rule = Range(text, _DEPLOYMENT, relation, reach.range, axis=Axis.HORIZONTAL)
    points = [place for place in places if isinstance(place, DeploymentPoint)]
    for area in joined_areas(points, 0.0):
        first, shape = points[0], area.core if isinstance(area, Band) else area
        title = f"{the_owner(first, game)}'s {'point' if isinstance(shape, Disc) else 'line'}"
        name = "-".join(filter(None, (first.colour, first.group)))
        yield _Destination(first, upright(name, "deployment", shape, title), rule)


def _round_finding(fighter: Fighter, places: list[DeploymentPlace], game: Game) -> Finding:
    rounds = sorted({place.round for place in places})
    ok = fighter.deployed_in in rounds
    in_a_group = fighter.group and places[0].group
    group = the_owner(places[0], game) if in_a_group else "its colour"
    message = f"{fighter.id} is deployed in round {fighter.deployed_in}"
    if not ok:
        message += f"; {group} arrives in round {listing(map(str, rounds), 'or')}"
    return Finding("deploys in its group's round", (fighter.id,), ok, message)
