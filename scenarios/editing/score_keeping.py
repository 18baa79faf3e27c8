"""Keeping score: any round's reports can be made, changed and struck out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from geometry import Point3
from scenarios.editing.changes import FileKeys, validated
from scenarios.editing.levels import set_down
from scenarios.editing.pieces import add, move
from scenarios.editing.players import roster_of
from scenarios.editing.recording import event_from_keys, with_event
from scenarios.model import NOBODY, Event, Layout, Round
from scenarios.referee.by_word import with_blanks_declared
from scenarios.referee.current_table import scene_now
from scenarios.referee.fold import play
from scenarios.referee.forbidden import forbidden_in
from scenarios.text import InputError


def report(
    layout: Layout,
    event: FileKeys,
    round: int,
    *,
    instead_of: FileKeys | None = None,
    drop: bool = False,
) -> Layout:
    """With that event in that round, in place of any that says the same thing, or ``instead_of``.

    Who holds or carries a thing, a count, and the models that a unit lost are said once a round.
    One that the rules forbid is refused, or it would take the place of one that they allow.
    """
    new = _read(event, layout, round)
    if instead_of is not None:
        old = _read(instead_of, layout, round)
        return _edited(layout, round, lambda events: _replaced(events, old, (new,)))

    def others(events: tuple[Event, ...]) -> tuple[Event, ...]:
        return tuple(each for each in events if not _is_said_again(each, new))

    if round <= len(layout.rounds):
        layout = _edited(layout, round, others)
    if new.verb == "take_down" and new.figure == 0:
        return layout

    def put(at: Point3 | None) -> Layout:
        return _edited(layout, round, partial(_added, replace(new, at=at)))

    return _allowed(
        set_down(put, new.at, layout.ground, drop) if new.at else put(None), layout, new
    )


def _allowed(after: Layout, before: Layout, event: Event) -> Layout:
    def causes(layout: Layout) -> list[str]:
        found = forbidden_in(play(layout).ledger, layout)
        return [each.why for each in found if str(each.event) == str(event)]

    if (now := causes(after)) and len(now) > len(causes(before)):
        raise InputError(f"that is not allowed: {now[-1]}")
    return after


def report_all(layout: Layout, events: Sequence[FileKeys], round: int) -> Layout:
    if not isinstance(events, list | tuple):
        raise InputError("'events' takes a list")
    for event in events:
        layout = report(layout, event, round)
    return layout


def strike(layout: Layout, event: FileKeys, round: int) -> Layout:
    """Without that event of that round. A count goes whatever its figure."""
    old = _read(event, layout, round)

    def without(events: tuple[Event, ...]) -> tuple[Event, ...]:
        if old.verb == "count":
            return tuple(each for each in events if not _is_said_again(each, old))
        return _replaced(events, old, ())

    return _edited(layout, round, without) if round <= len(layout.rounds) else layout


def end_round(layout: Layout, round: int, *, play_on: bool = False) -> Layout:
    """With that round ended as its score sheet shows it. Ending it again changes nothing.

    A battle of no fixed length ends with it, unless the players ``play_on``.
    """
    layout = with_event(layout, None, round)
    if not layout.rounds[round - 1].finished:
        layout = with_event(with_blanks_declared(layout), None, round, finished=True)
    is_last = round == len(layout.rounds)
    return with_event(layout, None, round + 1) if play_on and is_last else layout


def track(layout: Layout, on: bool) -> Layout:
    """With the proxies as fighters whose positions are scored, or the other way about.

    Going back to the players' word strikes out every move.
    """
    if on:
        proxies, layout = layout.proxies, replace(layout, proxies=())
        for proxy in proxies:
            if any(fighter.id == proxy.id for fighter in layout.fighters):
                layout = move(layout, proxy.id, proxy.at, in_play=True)
            else:
                layout = add(layout, fighter=proxy, in_play=True)
        return layout
    standing = {piece.id: piece.at for piece in scene_now(layout).pieces}
    brought = [fighter for side in layout.sides for fighter in roster_of(side, layout)]
    named = {n for e in layout.events if not e.is_move for n in (e.subject, e.by, e.other)}
    proxies = tuple(
        replace(fighter, at=standing[fighter.id], deployed_at=None, deployed_in=None)
        for fighter in layout.fighters
        if fighter.id in standing and (fighter in brought or standing[fighter.id] != fighter.at)
    )
    fighters = tuple(
        replace(each, at=each.deployed_at) if each in brought else each
        for each in layout.fighters
        if each not in brought or each.name or each.deployed_at or each.id in named
    )
    rounds = tuple(
        Round(each.finished, tuple(event for event in each.events if not event.is_move))
        for each in layout.rounds
    )
    proxies = (*{proxy.id: proxy for proxy in (*proxies, *layout.proxies)}.values(),)
    return validated(replace(layout, fighters=fighters, proxies=proxies, rounds=rounds))


def _read(event: FileKeys, layout: Layout, round_: int) -> Event:
    """With its names spelt as the layout's own events have them."""
    return with_event(layout, event_from_keys(event, layout), round_).rounds[round_ - 1].events[-1]


def _is_said_again(old: Event, new: Event) -> bool:
    if (old.verb, old.subject) != (new.verb, new.subject):
        return False
    if new.verb == "take_down":
        return old.figure is not None and new.figure is not None
    return old.by == new.by if new.verb == "count" else new.verb in ("control", "carry")


def _added(new: Event, events: tuple[Event, ...]) -> tuple[Event, ...]:
    """Before the blanks that ending the round wrote, or they would forbid what needs control."""
    blanks = takewhile(lambda e: (e.verb, e.by) == ("control", NOBODY), reversed(events))
    end = len(events) - len(list(blanks))
    return (*events[:end], new, *events[end:])


def _replaced(events: tuple[Event, ...], old: Event, new: tuple[Event, ...]) -> tuple[Event, ...]:
    if old not in events:
        raise InputError(f"that round has no report '{old}'")
    last = max(index for index, each in enumerate(events) if each == old)
    return (*events[:last], *new, *events[last + 1 :])


def _edited(
    layout: Layout, number: int, edit: Callable[[tuple[Event, ...]], tuple[Event, ...]]
) -> Layout:
    rounds = list(with_event(layout, None, number).rounds)
    rounds[number - 1] = replace(rounds[number - 1], events=edit(rounds[number - 1].events))
    return validated(replace(layout, rounds=tuple(rounds)))
