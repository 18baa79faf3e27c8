"""Who holds an objective, quarter, platform, feature or zone."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from scenarios.board import THREATS, Finding
from scenarios.model.scoring.selections import Control
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import ForbiddenError, Lack, Source, weightiest
from scenarios.referee.measuring import NEAR_MISS, View
from scenarios.referee.positions import UNTRACKED
from scenarios.referee.selecting import select, weight_of
from scenarios.referee.state import IT, Match, PieceState
from scenarios.referee.tallies import tally_of
from scenarios.referee.unknowns import (
    NO,
    ONE,
    ZERO,
    Amount,
    Truth,
    all_of,
    any_of,
    exactly,
    fact,
    greatest,
    known,
    maybe,
    total,
)
from scenarios.rules import Rules, joined, read_phrase
from scenarios.text import display_name, listing


class Claim(NamedTuple):
    held: Mapping[str, Truth]  # by side
    reason: str
    findings: tuple[Finding, ...] = ()
    source: Source = Source.MEASURED
    contested: Truth = NO

    @property
    def side(self) -> str | None:
        return next((side for side, truth in self.held.items() if truth.sure), None)


def _places(control: Control, battle: Battle) -> dict[PieceState, Truth]:
    return {t: match.truth for t, match in select(control, battle, None).items() if not t.carrier}


def _claim(control: Control, place: PieceState, battle: Battle) -> Claim | None:
    """Who holds it by the table as it stands. None if there is nothing to go by."""
    if control.most:
        return _by_count(control.most, battle)
    if not (control.fighters and battle.tracked):
        return None
    first = _by_test(control, joined(control.fighters), place, battle)
    if first.side or not control.otherwise:
        return first
    second = _by_test(control, joined(control.otherwise), place, battle)
    undecided = ~any_of(first.held.values())
    held = {side: truth | (undecided & second.held[side]) for side, truth in first.held.items()}
    return second._replace(held=held, reason=f"{first.reason}; then {second.reason}")


def _by_count(name: str, battle: Battle) -> Claim:
    tallies = {side: tally_of(battle, name, side) for side in battle.playing}
    amounts = {side: tally.amount for side, tally in tallies.items()}
    held = {
        side: own.more_than(greatest(n for other, n in amounts.items() if other != side))
        for side, own in amounts.items()
    }
    return Claim(
        held,
        f"{display_name(name)}: " + ", ".join(f"{side} {n}" for side, n in tallies.items()),
        tuple(finding for tally in tallies.values() for finding in tally.findings),
        weightiest(*(tally.source for tally in tallies.values())),
        _two_sides(amounts),
    )


def _two_sides(strength: Mapping[str, Amount]) -> Truth:
    present = total(ONE.only_if(amount.at_least(ONE)) for amount in strength.values())
    return present.at_least(exactly(2))


def _by_test(control: Control, rules: Rules, place: PieceState, battle: Battle) -> Claim:
    present, findings = _present(rules, place, battle)
    if control.once:
        places = list(_places(control, battle))
        for later in places[places.index(place) + 1 :]:
            elsewhere = _present(rules, later, battle, list(present))[0]
            present = {f: here & ~elsewhere.get(f, NO) for f, here in present.items()}
    bands: dict[str, dict[PieceState, Truth]] = {}
    for fighter, here in present.items():
        hinders = any(map(fighter.is_a, control.against))
        if here.possible:
            bands.setdefault(THREATS if hinders else fighter.side or THREATS, {})[fighter] = here
    strength = {side: _strength(control, side, bands, battle) for side in bands}
    said = [
        f"{'others' if side == THREATS else side} {amount}"
        + (
            f" ({listing(f.id for f, here in bands[side].items() if here.sure)})"
            if amount.value
            else ""
        )
        for side, amount in sorted(strength.items())
    ]
    reason = f"{' and '.join(rule.text for rule in rules)}: {', '.join(said) or 'nobody'}"
    held = {side: _prevails(control, side, strength) for side in battle.playing}
    for side in (side for side in battle.playing if held[side].possible):
        models = total(exactly(f.models).only_if(here) for f, here in bands[side].items())
        enough = models.at_least(exactly(control.models))
        charged, threats = _in_charge_range(control, place, side, battle)
        if not enough.possible:
            reason += f", but it takes {control.models} models"
        elif threats:
            reason += f", but {listing(finding.subjects[0] for finding in threats)} can charge it"
            findings += tuple(threats)
        held[side] = held[side] & enough & ~charged
    source = Source.MEASURED if place.piece and not place.doubt else Source.REPORTED
    return Claim(held, reason, findings, source, _two_sides(strength))


def _strength(
    control: Control, side: str, bands: Mapping[str, Mapping[PieceState, Truth]], battle: Battle
) -> Amount:
    weights = (
        weight_of(f, control.weights, side, battle).only_if(t) for f, t in bands[side].items()
    )
    strength = total(weights)
    if not control.extra_for or len(bands) < 2:
        return strength
    name = control.extra_for
    best = {
        each: greatest(battle.figure_of(f, name).only_if(here) for f, here in band.items())
        for each, band in bands.items()
    }
    return strength + ONE.only_if(all_of(best[side].more_than(best[s]) for s in best if s != side))


def _prevails(control: Control, side: str, strength: Mapping[str, Amount]) -> Truth:
    mine = strength.get(side, ZERO)
    others = total(amount for other, amount in strength.items() if other != side)
    if control.alone:
        return mine.at_least(ONE) & ZERO.at_least(others)
    if control.odds:
        return mine.at_least(ONE) & mine.at_least(others.times(control.odds))
    return mine.more_than(others)


def _in_charge_range(control: Control, place: PieceState, side: str, battle: Battle) -> Match:
    if not control.charge:
        return Match(NO, [])
    (rule,), truths, found = read_phrase("within its move of it"), [], []
    rules, view = (replace(rule, text="within charge range"),), View(battle, named={IT: place})
    for enemy in (f for f in battle.live("fighter") if f.side != side and (f.piece or f.doubt)):
        if enemy.piece and not enemy.piece.move:
            label = f"the 'move' of {enemy.id}, under fighters"
            lack = Lack(f"How far does {enemy.id} move?", "move", fighter=enemy.id)
            truths.append(maybe(fact(label, battle.round, lack)))
            continue
        piece = enemy.piece and replace(enemy.piece, move=(enemy.piece.move or 0) * control.charge)
        truth, findings = view.measure(rules, replace(enemy, piece=piece))
        truths.append(truth)
        found += [replace(finding, ruling="charge-range") for finding in findings if finding.ok]
    return Match(any_of(truths), found)


def _present(
    rules: Rules, place: PieceState, battle: Battle, among: list[PieceState] | None = None
) -> tuple[dict[PieceState, Truth], tuple[Finding, ...]]:
    """The fighters that may keep the rules, and the findings for them and for the near misses."""
    view, present, shown = View(battle, named={IT: place}), {}, []
    for fighter in battle.live("fighter") if among is None else among:
        truth, findings = view.measure(rules, fighter, to_the_end=False)
        if truth.possible:
            present[fighter] = truth
            shown += findings
        else:
            shown += [
                f for f in findings if not f.ok and f.margin is not None and -f.margin < NEAR_MISS
            ]
    return present, tuple(shown)


def holdable(battle: Battle) -> dict[PieceState, Control]:
    """Everything that can be held, with the first rule that covers it."""
    found: dict[PieceState, Control] = {}
    for control in battle.scoring.control:
        for place in _places(control, battle):
            found.setdefault(place, control)
    return found


def require_control(place: PieceState, side: str | None, battle: Battle) -> Claim:
    """Forbid the event unless the side holds the thing now, or nothing says that it does not."""
    control = holdable(battle).get(place)
    claim = Claim(place.held, "as declared", source=Source.DECLARED)
    if place.id not in battle.declared_control:
        by_word = claim._replace(held={side or "": known(side)})
        claim = (control and _claim(control, place, battle)) or by_word
    held = claim.held.get(side or "", NO)
    if not held.possible:
        raise ForbiddenError(f"{side} does not control {place.id} ({claim.reason})", claim.findings)
    return claim if held.sure else claim._replace(source=Source.DECLARED, findings=())


def holders(battle: Battle) -> dict[str, str | None]:
    """Each thing that is surely in play and can be held, and its side if that is known."""
    listed = {marker.kind for marker in battle.layout.markers}
    sure = {
        t for c in battle.scoring.control for t, truth in _places(c, battle).items() if truth.sure
    }
    return {
        place.id: place.holder
        for place in holdable(battle)
        if place.holder or place in sure
        # A marker that a half-placed setup lacks is not on the table yet.
        if place.holder or place.piece or place.made_in_play or place.kind not in listed
    }


def settle_control(battle: Battle) -> None:
    """Give each thing to whoever holds it now, unless the players have said who does."""
    for place, control in holdable(battle).items():
        declared = place.id in battle.declared_control
        claim = (
            None
            if declared and not battle.scoring.uses("contested")
            else _claim(control, place, battle)
        )
        place.contested = claim.contested if claim else maybe(UNTRACKED)
        if not declared:
            _settle(place, control, claim or Claim({}, ""), battle)


def _settle(place: PieceState, control: Control, claim: Claim, battle: Battle) -> None:
    before, held = place.holder, dict(claim.held)
    if control.persists:
        for side, had in place.held.items():
            lost = any_of(gains for other, gains in claim.held.items() if other != side)
            held[side] = held.get(side, NO) | (had & ~lost)
    place.held = held
    if control.persists and before and place.holder == before and not claim.side:
        why = f": nobody gains it ({claim.reason})" if claim.reason else ""
        reason = f"{before} keeps {place.id}{why}"
    elif not place.holder and any(truth.waits_on for truth in held.values()):
        reason = f"who holds {place.id} is not known ({claim.reason})"
        battle.log("control", reason, findings=claim.findings)
        return
    else:
        place.source, place.findings = claim.source, claim.findings
        reason = f"{place.holder or 'nobody'} holds {place.id} ({claim.reason})"
    if place.holder or claim.findings:
        battle.log("control", reason, place.holder, source=place.source, findings=claim.findings)
