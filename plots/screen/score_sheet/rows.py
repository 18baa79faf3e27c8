"""What a round's sheet always shows: who holds and carries what, the counts, and the casualties."""

from typing import TypedDict

from plots.screen.sides import fighter_label
from scenarios.model import NOBODY, Layout, event_as_data
from scenarios.referee.battle import Battle
from scenarios.referee.by_word import counts_to_ask, scored_places
from scenarios.referee.counting import period_of
from scenarios.referee.prompts import every_prompt
from scenarios.referee.result import Score
from scenarios.referee.state import PieceState, Status
from scenarios.referee.tallies import tally_of
from scenarios.text import display_name


class Holding(TypedDict):
    id: str
    kind: str
    holder: str
    last_round: str | None  # who held it then, if that does not carry over


class Carrying(TypedDict):
    id: str
    holder: str
    options: list[str]


class CountCell(TypedDict):
    side: str
    figure: int | None  # None while nobody knows
    said: bool
    needed: bool


class CountRow(TypedDict):
    name: str
    meaning: str
    asked: bool  # otherwise it is only there to overrule the rest of the sheet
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
            "kind": place.kind,
            "holder": ended.get(place.id, place.holder) or NOBODY,
            "last_round": None if control.persists else _held_before(place),
        }
        for place, control in scored_places(during).items()
        if place.id in ended or place.id in then.control
    ]


def _held_before(place: PieceState) -> str | None:
    return next((side for side, truth in place.held_before.items() if truth.sure), None)


def _carryings(during: Battle) -> list[Carrying]:
    prompts = (p for p in every_prompt(during) if p.fields and p.fields[0].key == "carry")
    found: list[Carrying] = []
    for tokens, by in (prompt.fields for prompt in prompts):
        for name in map(str, tokens.options):
            carrier, options = during.things[name].carrier, [*map(str, by.options)]
            holder = carrier and (carrier.side if carrier.is_stand_in else carrier.id)
            # With one warband listed, the other side is still named as a whole.
            unlisted = [s for s in during.playing if not during.band(s) and s not in options]
            options = [*dict.fromkeys([*unlisted, *options[:-1], holder or NOBODY, NOBODY])]
            found.append({"id": name, "holder": holder or NOBODY, "options": options})
    return found


def _counts(score: Score, then: Score, during: Battle) -> list[CountRow]:
    number, scoring = during.round, during.scoring
    prompts = [*then.missing, *then.prompts, *(p for p in score.missing if p.round == number)]
    needed = {(p.event.get("count"), p.event.get("by")) for p in prompts if p.required}
    said = {(e.subject, during.side_of(e.by)) for e in during.events if e.verb == "count"}
    asked, ever_said = counts_to_ask(during), {name for name, _ in during.declared}
    rows: list[CountRow] = []
    for name in scoring.declarable:
        cells: list[CountCell] = []
        for side in (side for side in during.sides if during.has_count(name, side)):
            amount, is_needed = (
                tally_of(during, name, side).amount,
                (display_name(name), side) in needed,
            )
            figure = None if amount.waits_on or is_needed else amount.value
            cells.append(
                {"side": side, "figure": figure, "said": (name, side) in said, "needed": is_needed}
            )
        is_asked = name in asked or name in ever_said or any(cell["needed"] for cell in cells)
        meaning = _meaning(name, during)
        rows.append(
            {"name": display_name(name), "meaning": meaning, "asked": is_asked, "cells": cells}
        )
    return rows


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
