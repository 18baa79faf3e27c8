"""What a round's sheet always shows: who holds and carries what, the counts, and the casualties."""

from typing import TypedDict

from plots.screen.sides import fighter_label
from scenarios.model import NOBODY, Layout, event_as_data
from scenarios.referee.battle import Battle
from scenarios.referee.by_word import counts_to_ask, scored_places
from scenarios.referee.carrying import cannot_carry
from scenarios.referee.counting import period_of
from scenarios.referee.result import Score
from scenarios.referee.state import PieceState, Status
from scenarios.referee.tallies import tally_of
from scenarios.text import display_name


class Holding(TypedDict):
    id: str
    owner: str | None  # whose it is, whoever holds it
    holder: str
    last_round: str | None  # who held it then, if that does not carry over


class Carrying(TypedDict):
    id: str
    holder: str
    options: list[str]  # the same all battle long, so that no button moves
    able: list[str]


class CountCell(TypedDict):
    side: str
    figure: int | None  # None while nobody knows
    needed: bool


class CountRow(TypedDict):
    name: str
    meaning: str
    asked: bool  # otherwise it is only there to overrule the rest of the sheet
    yes_or_no: bool
    cells: list[CountCell]


class Fall(TypedDict):
    round: int
    event: dict[str, object]


class Casualty(TypedDict):
    id: str
    label: str
    side: str | None
    status: str
    fall: Fall | None  # the report that took it down
    models: int  # at the start of the battle
    left: int
    lost: int  # in this round


class Rows(TypedDict):
    holdings: list[Holding]
    holdings_last: bool  # from one round to the next
    carryings: list[Carrying]
    counts: list[CountRow]
    casualties: list[Casualty]


def rows_view(score: Score, then: Score, during: Battle, layout: Layout) -> Rows:
    """``then`` and ``during`` are the battle in the open round, before it ends."""
    return {
        "holdings": _holdings(then, during),
        "holdings_last": all(control.persists for control in scored_places(during).values()),
        "carryings": _carryings(during),
        "counts": _counts(score, then, during),
        "casualties": [_casualty(f, during, layout) for f in during.fighters if f.fighter],
    }


def _holdings(then: Score, during: Battle) -> list[Holding]:
    """As ending the round would score them."""
    ended = then.if_ended_now.control if then.if_ended_now else {}
    return [
        {
            "id": place.id,
            "owner": place.side,
            "holder": ended.get(place.id, place.holder) or NOBODY,
            "last_round": None if control.persists else _held_before(place),
        }
        for place, control in scored_places(during).items()
        if place.id in ended or place.id in then.control
    ]


def _held_before(place: PieceState) -> str | None:
    return next((side for side, truth in place.held_before.items() if truth.sure), None)


def _carryings(during: Battle) -> list[Carrying]:
    spec, found = during.scoring.carrying, list[Carrying]()
    barred = spec.barred and during.side_for(spec.barred)
    bands = {side: during.band(side) for side in during.sides if side != barred}
    # A side with no roster is named as a whole.
    options = [name for side, band in bands.items() for name in [f.id for f in band] or [side]]
    for token in (token for kind in spec.of for token in during.live(kind)):
        carrier = token.carrier
        holder = (carrier and (carrier.side if carrier.is_stand_in else carrier.id)) or NOBODY
        fighters = (f for band in bands.values() for f in band)
        unable = {f.id for f in fighters if not f.in_play or cannot_carry(f, during)} - {holder}
        offered = list(dict.fromkeys([*options, holder, NOBODY]))
        able = [name for name in offered if name not in unable]
        found.append({"id": token.id, "holder": holder, "options": offered, "able": able})
    return found


def _counts(score: Score, then: Score, during: Battle) -> list[CountRow]:
    number, scoring = during.round, during.scoring
    prompts = [*then.missing, *then.prompts, *(p for p in score.missing if p.round == number)]
    needed = {(p.event.get("count"), p.event.get("by")) for p in prompts if p.required}
    asked = {*counts_to_ask(during), *(name for name, _ in during.declared)}
    rows: list[CountRow] = []
    for name in scoring.declarable:
        sides = [side for side in during.sides if during.has_count(name, side)]
        cells = [_cell(name, s, (display_name(name), s) in needed, during) for s in sides]
        rows.append(
            {
                "name": display_name(name),
                "meaning": _meaning(name, during),
                "asked": name in asked or any(cell["needed"] for cell in cells),
                "yes_or_no": scoring.any_is_enough(name),
                "cells": cells,
            }
        )
    return rows


def _cell(name: str, side: str, needed: bool, during: Battle) -> CountCell:
    amount = tally_of(during, name, side).amount
    figure = None if amount.waits_on or needed else amount.value
    return {"side": side, "figure": figure, "needed": needed}


def _meaning(name: str, battle: Battle) -> str:
    count = battle.scoring.counts.get(name)
    rules = " and ".join(rule.text for rule in count.own_rules) if count else ""
    period = "this round only" if period_of(name, battle) == "this round" else "total so far"
    return f"{rules}; {period}" if rules else period


def _casualty(fighter: PieceState, during: Battle, layout: Layout) -> Casualty:
    assert fighter.fighter
    falls = [
        (number, event)
        for number, each in enumerate(layout.rounds[: during.round], 1)
        for event in each.events
        if (event.verb, event.subject) == ("take_down", fighter.id)
    ]
    fall: Fall | None = None
    if falls and fighter.status is Status.DOWN:
        fall = {"round": falls[0][0], "event": event_as_data(falls[0][1])}
    return {
        "id": fighter.id,
        "label": fighter_label(fighter.fighter),
        "side": fighter.side,
        "status": fighter.status,
        "fall": fall,
        "models": fighter.fighter.models,
        "left": fighter.models if fighter.in_play else 0,
        "lost": sum(event.figure or 0 for number, event in falls if number == during.round),
    }
