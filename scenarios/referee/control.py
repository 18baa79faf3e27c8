"""Who holds an objective, quarter, platform, feature or zone."""

from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from geometry.nearest import distance
from scenarios.files.forms import Count, Phrases, Size, Tags, Word, joined
from scenarios.findings import Finding
from scenarios.pieces import THREATS
from scenarios.referee.counting import Selection, weight_of
from scenarios.referee.ledger import ForbiddenError, Source, spoken
from scenarios.referee.things import IT, Thing
from scenarios.rules.names import names_in
from scenarios.rules.phrases import read_phrase
from scenarios.rules.positions import Inside
from scenarios.setup.steps import Rules
from scenarios.wording import listing

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle

NEAR_MISS = 1.0  # inches; a fighter that fails by less is worth showing


class Claim(NamedTuple):
    side: str | None
    reason: str
    findings: tuple[Finding, ...] = ()
    source: Source = Source.MEASURED


class Control(Selection):
    """How the selected things are held. With no test, only a declaration or mechanism says."""

    fighters: Phrases = ()  # those that keep these rules are present
    otherwise: Phrases = ()  # a second test, for when the first gives it to nobody
    most: Word | None = None  # a count, in place of a test
    weights: dict[Word, Count] = {}
    against: Tags = ()  # fighters that count against their own side
    persists: bool = False
    alone: bool = False  # any enemy present denies it
    odds: Count | None = None  # so many to one, in place of a plain majority
    models: Count = 0  # the fewest that hold it
    charge: Size | None = None  # an enemy within so many of its moves denies it
    once: bool = False  # a fighter is present at no more than one of them

    def places(self, battle: "Battle") -> list[Thing]:
        with battle.quietly():
            return [thing for thing in self.select(battle, None) if not thing.carrier]

    def claim(self, place: Thing, battle: "Battle") -> Claim | None:
        """Who holds it by the table as it stands. None if there is nothing to go by."""
        if self.most:
            return self._by_count(self.most, battle)
        if not (self.fighters and place.piece and battle.has_positions()):
            return None
        claim = self._by_test(joined(self.fighters), place, battle)
        if claim.side is None and self.otherwise:
            second = self._by_test(joined(self.otherwise), place, battle)
            return second._replace(reason=f"{claim.reason}; then {second.reason}")
        return claim

    def _by_count(self, name: str, battle: "Battle") -> Claim:
        tallies = {side: battle.tally(name, side) for side in battle.playing}
        best = max(tally.value for tally in tallies.values())
        leaders = [side for side, tally in tallies.items() if tally.value == best]
        declared = any(tally.source is Source.DECLARED for tally in tallies.values())
        return Claim(
            leaders[0] if best and len(leaders) == 1 else None,
            f"{spoken(name)}: " + ", ".join(f"{side} {n}" for side, n in tallies.items()),
            tuple(finding for tally in tallies.values() for finding in tally.findings),
            Source.DECLARED if declared else Source.MEASURED,
        )

    def _by_test(self, rules: Rules, place: Thing, battle: "Battle") -> Claim:
        present, findings = _present(rules, place, battle)
        if self.once:
            places = self.places(battle)
            for later in places[places.index(place) + 1 :]:
                elsewhere = _present(rules, later, battle)[0]
                present = [fighter for fighter in present if fighter not in elsewhere]
        bands: dict[str, list[Thing]] = {}
        for fighter in present:
            hinders = any(map(fighter.is_a, self.against))
            bands.setdefault(THREATS if hinders else fighter.side or THREATS, []).append(fighter)
        strength = Counter(
            {side: sum(weight_of(f, self.weights) for f in band) for side, band in bands.items()}
        )
        said = [
            f"{'others' if side == THREATS else side} {n} ({listing(f.id for f in bands[side])})"
            for side, n in sorted(strength.items())
        ]
        reason = f"{' and '.join(rule.text for rule in rules)}: {', '.join(said) or 'nobody'}"
        side = next((s for s in battle.playing if self._prevails(s, strength)), None)
        if side and sum(fighter.models for fighter in bands[side]) < self.models:
            return Claim(None, f"{reason}, but it takes {self.models} models", findings)
        if side and (threats := self._in_charge_range(place, side, battle)):
            chargers = listing(finding.subjects[0] for finding in threats)
            return Claim(None, f"{reason}, but {chargers} can charge it", (*findings, *threats))
        return Claim(side, reason, findings)

    def _prevails(self, side: str, strength: Counter[str]) -> bool:
        mine, others = strength[side], strength.total() - strength[side]
        if self.alone or self.odds:
            return mine > 0 and (not others if self.alone else mine >= (self.odds or 1) * others)
        return mine > others

    def _in_charge_range(self, place: Thing, side: str, battle: "Battle") -> list[Finding]:
        if not (self.charge and place.piece):
            return []
        (rule,), found = read_phrase("within its move of it"), []
        rule, scene = replace(rule, text="within charge range"), battle.scene(it=[place.piece])
        for enemy in battle.live("fighter"):
            if enemy.side != side and enemy.piece:
                move = enemy.piece.move or battle.figure_of(enemy, "move")
                found += rule.findings(replace(enemy.piece, move=move * self.charge), scene)
        return [replace(finding, ruling="charge-range") for finding in found if finding.ok]


def _present(
    rules: Rules, place: Thing, battle: "Battle"
) -> tuple[list[Thing], tuple[Finding, ...]]:
    """The fighters that keep the rules, and the findings for them and for the near misses."""
    scene = battle.scene(it=filter(None, [place.piece]))
    present, shown = [], []
    # How far a base sticks out is slow to find, and of no interest for one that is nowhere near.
    inside_it = any(isinstance(rule, Inside) and names_in(rule) == (IT,) for rule in rules)
    for fighter in battle.live("fighter"):
        if inside_it and _is_far(fighter, place):
            continue
        if (findings := battle.measure(rules, fighter, scene)) is None:
            continue
        if all(finding.ok for finding in findings):
            present.append(fighter)
            shown += findings
        else:
            shown += [
                f for f in findings if not f.ok and f.margin is not None and -f.margin < NEAR_MISS
            ]
    return present, tuple(shown)


def _is_far(fighter: Thing, place: Thing) -> bool:
    a, b = fighter.piece, place.piece
    return a is None or b is None or distance(a.extent, b.extent) > NEAR_MISS


def contested(battle: "Battle") -> dict[Thing, Control]:
    """Everything that can be held, with the first rule that covers it."""
    found: dict[Thing, Control] = {}
    for control in battle.scoring.control:
        for place in control.places(battle):
            found.setdefault(place, control)
    return found


def insist_on_control(place: Thing, side: str | None, battle: "Battle") -> Claim:
    """Forbid the event unless the side holds the thing now, or nothing says that it does not."""
    control = contested(battle).get(place)
    claim = Claim(place.holder, "as declared", source=Source.DECLARED)
    if place.id not in battle.declared_control:
        claim = (control and control.claim(place, battle)) or claim._replace(side=side)
    if claim.side != side:
        why = f"{side} does not control {place.id} ({claim.reason})"
        raise ForbiddenError(why, claim.findings)
    return claim


def holders(battle: "Battle") -> dict[str, str | None]:
    return {place.id: place.holder for place in contested(battle)}


def settle_control(battle: "Battle", lasting_too: bool = True) -> None:
    """Give each thing to whoever holds it now, unless the players have said who does."""
    for place, control in contested(battle).items():
        if place.id in battle.declared_control or (control.persists and not lasting_too):
            continue
        claim = control.claim(place, battle)
        if control.persists and place.holder and not (claim and claim.side):
            why = f": nobody gains it ({claim.reason})" if claim else ""
            claim = Claim(place.holder, why, claim.findings if claim else (), place.source)
            reason = f"{place.holder} keeps {place.id}{why}"
        else:
            claim = claim or Claim(None, "")
            place.holder, place.source, place.findings = claim.side, claim.source, claim.findings
            reason = f"{claim.side or 'nobody'} holds {place.id} ({claim.reason})"
        if claim.side or claim.findings:
            battle.log("control", reason, claim.side, source=claim.source, findings=claim.findings)
