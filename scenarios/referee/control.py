"""Who holds an objective, quarter, platform, feature or zone."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from geometry import distance
from scenarios.board import THREATS, Finding
from scenarios.model.scoring.core import Control
from scenarios.referee.battle import Battle
from scenarios.referee.counting import tally_of, weight_of
from scenarios.referee.ledger import ForbiddenError, Source
from scenarios.referee.selecting import select
from scenarios.referee.state import IT, PieceState
from scenarios.rules import Rules, anchored, joined, read_phrase
from scenarios.text import display_name, listing

NEAR_MISS = 1.0  # inches; a fighter that fails by less is worth showing


class Claim(NamedTuple):
    side: str | None
    reason: str
    findings: tuple[Finding, ...] = ()
    source: Source = Source.MEASURED


def _places(control: Control, battle: Battle) -> list[PieceState]:
    with battle.without_prompts():
        return [thing for thing in select(control, battle, None) if not thing.carrier]


def _claim(control: Control, place: PieceState, battle: Battle) -> Claim | None:
    """Who holds it by the table as it stands. None if there is nothing to go by."""
    if control.most:
        return _by_count(control, control.most, battle)
    if not (control.fighters and place.piece and battle.has_positions()):
        return None
    claim = _by_test(control, joined(control.fighters), place, battle)
    if claim.side is None and control.otherwise:
        second = _by_test(control, joined(control.otherwise), place, battle)
        return second._replace(reason=f"{claim.reason}; then {second.reason}")
    return claim


def _by_count(control: Control, name: str, battle: Battle) -> Claim:
    tallies = {side: tally_of(battle, name, side) for side in battle.playing}
    best = max(tally.value for tally in tallies.values())
    leaders = [side for side, tally in tallies.items() if tally.value == best]
    declared = any(tally.source is Source.DECLARED for tally in tallies.values())
    return Claim(
        leaders[0] if best and len(leaders) == 1 else None,
        f"{display_name(name)}: " + ", ".join(f"{side} {n}" for side, n in tallies.items()),
        tuple(finding for tally in tallies.values() for finding in tally.findings),
        Source.DECLARED if declared else Source.MEASURED,
    )


def _by_test(control: Control, rules: Rules, place: PieceState, battle: Battle) -> Claim:
    present, findings = _present(rules, place, battle)
    if control.once:
        places = _places(control, battle)
        for later in places[places.index(place) + 1 :]:
            elsewhere = _present(rules, later, battle)[0]
            present = [fighter for fighter in present if fighter not in elsewhere]
    bands: dict[str, list[PieceState]] = {}
    for fighter in present:
        hinders = any(map(fighter.is_a, control.against))
        bands.setdefault(THREATS if hinders else fighter.side or THREATS, []).append(fighter)
    strength = Counter(
        {side: sum(weight_of(f, control.weights) for f in band) for side, band in bands.items()}
    )
    said = [
        f"{'others' if side == THREATS else side} {n} ({listing(f.id for f in bands[side])})"
        for side, n in sorted(strength.items())
    ]
    reason = f"{' and '.join(rule.text for rule in rules)}: {', '.join(said) or 'nobody'}"
    side = next((s for s in battle.playing if _prevails(control, s, strength)), None)
    if side and sum(fighter.models for fighter in bands[side]) < control.models:
        return Claim(None, f"{reason}, but it takes {control.models} models", findings)
    if side and (threats := _in_charge_range(control, place, side, battle)):
        chargers = listing(finding.subjects[0] for finding in threats)
        return Claim(None, f"{reason}, but {chargers} can charge it", (*findings, *threats))
    return Claim(side, reason, findings)


def _prevails(control: Control, side: str, strength: Counter[str]) -> bool:
    mine, others = strength[side], strength.total() - strength[side]
    if control.alone or control.odds:
        return mine > 0 and (not others if control.alone else mine >= (control.odds or 1) * others)
    return mine > others


def _in_charge_range(
    control: Control, place: PieceState, side: str, battle: Battle
) -> list[Finding]:
    if not (control.charge and place.piece):
        return []
    (rule,), found = read_phrase("within its move of it"), []
    rule, scene = replace(rule, text="within charge range"), battle.scene(it=[place.piece])
    for enemy in battle.live("fighter"):
        if enemy.side != side and enemy.piece:
            move = enemy.piece.move or battle.figure_of(enemy, "move")
            found += rule.findings(replace(enemy.piece, move=move * control.charge), scene)
    return [replace(finding, ruling="charge-range") for finding in found if finding.ok]


def _present(
    rules: Rules, place: PieceState, battle: Battle
) -> tuple[list[PieceState], tuple[Finding, ...]]:
    """The fighters that keep the rules, and the findings for them and for the near misses."""
    scene = battle.scene(it=filter(None, [place.piece]))
    present, shown = [], []
    # How far a base sticks out is slow to find, and of no interest for one that is nowhere near.
    inside_it = any(rule.needs_contact and rule.names == (IT,) for rule in anchored(rules))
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


def _is_far(fighter: PieceState, place: PieceState) -> bool:
    a, b = fighter.piece, place.piece
    return a is None or b is None or distance(a.extent, b.extent) > NEAR_MISS


def contested(battle: Battle) -> dict[PieceState, Control]:
    """Everything that can be held, with the first rule that covers it."""
    found: dict[PieceState, Control] = {}
    for control in battle.scoring.control:
        for place in _places(control, battle):
            found.setdefault(place, control)
    return found


def require_control(place: PieceState, side: str | None, battle: Battle) -> Claim:
    """Forbid the event unless the side holds the thing now, or nothing says that it does not."""
    control = contested(battle).get(place)
    claim = Claim(place.holder, "as declared", source=Source.DECLARED)
    if place.id not in battle.declared_control:
        claim = (control and _claim(control, place, battle)) or claim._replace(side=side)
    if claim.side != side:
        why = f"{side} does not control {place.id} ({claim.reason})"
        raise ForbiddenError(why, claim.findings)
    return claim


def holders(battle: Battle) -> dict[str, str | None]:
    return {place.id: place.holder for place in contested(battle)}


def settle_control(battle: Battle, lasting_too: bool = True) -> None:
    """Give each thing to whoever holds it now, unless the players have said who does."""
    for place, control in contested(battle).items():
        if place.id in battle.declared_control or (control.persists and not lasting_too):
            continue
        claim = _claim(control, place, battle)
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
