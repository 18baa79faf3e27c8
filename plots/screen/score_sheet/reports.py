"""What was reported in a round, in sentences, so that a mistake can be found and struck out."""

from typing import TypedDict

from scenarios.model import NOBODY, Event, Layout, event_as_data
from scenarios.referee.forbidden import forbidden_in
from scenarios.referee.result import Score
from scenarios.setup.tape_readings import tapes_to
from scenarios.text import display_name, listing

# {it} is what the event names, {by} who did it, and {name} what a pick is called.
_SENTENCES = {
    "move": "{it} moves",
    "arrive": "{it} arrives",
    "activate": "{it} ends its activation",
    "take_down": "{it} is taken down",
    "damage": "{it} takes {figure} damage",
    "heal": "{it} heals {figure}",
    "escape": "{it} escapes",
    "pick_up": "{it} is picked up",
    "drop": "{it} is dropped",
    "pick": "{it} is picked as {name}",
    "remove": "{it} is removed",
    "initiative": "{it} has the initiative",
    "roll_off": "{it} wins the roll-off",
    "roll": "the {words} roll is {figure}",
    "place": "{words} is placed",
    "control": "{by} holds {it}",
    "carry": "{by} carries {it}",
    "count": "{words}: {figure} for {by}",
    "correct": "{figure:+} for {it}",
}


class ReportView(TypedDict):
    text: str
    event: dict[str, object]


class ForbiddenView(TypedDict):
    round: int
    text: str
    event: dict[str, object] | None


def forbidden_view(score: Score) -> list[ForbiddenView]:
    return [
        {
            "round": number,
            "text": f"{_sentence(event, score.layout)}, but {why}" if event else why,
            "event": event_as_data(event) if event else None,
        }
        for number, event, why in forbidden_in(score.ledger, score.layout)
    ]


def reports_view(layout: Layout, number: int) -> list[ReportView]:
    events = layout.rounds[number - 1].events if number <= len(layout.rounds) else ()
    told = (e for e in events if not e.is_control_by_nobody)
    return [{"text": _sentence(event, layout), "event": event_as_data(event)} for event in told]


def _sentence(event: Event, layout: Layout) -> str:
    if event.verb not in _SENTENCES:
        roll = f", rolling {event.figure}" if event.figure else ""
        return f"{event}{roll}{f', test {event.text}' if event.text else ''}"
    form = _SENTENCES[event.verb]
    if event.verb == "take_down" and event.figure:
        form = "{it} loses {figure} of its models"
    said = form.format(
        it=event.subject,
        words=display_name(event.subject),
        by=event.by or NOBODY,
        name=display_name(event.name or ""),
        figure=event.figure or 0,
    )
    parts = [f"{said} by {event.by}" if event.by and "{by}" not in form else said]
    if event.other:
        parts.append(
            f"closest to {event.other}" if event.verb == "take_down" else f"for {event.other}"
        )
    if event.at:
        parts.append(listing(tape.words() for tape in tapes_to(event.at[:2], layout.table)))
    return ", ".join(filter(None, (*parts, event.text)))
