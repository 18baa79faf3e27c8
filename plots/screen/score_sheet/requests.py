"""What the sheet asks for besides its rows: picks, rolls and actions, and facts that it lacks."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypedDict

from scenarios.model import event_as_data
from scenarios.referee.battle import Battle
from scenarios.referee.doers import unknown_doers
from scenarios.referee.ledger import Prompt, PromptJson
from scenarios.referee.notes import once_each
from scenarios.referee.result import Score

# The rows say the same with fewer taps.
_IN_THE_ROWS = ("control", "carry")
_SELDOM_NEEDED = ("take_down", "pick_up", "drop", "heal", "correct")


class LackView(TypedDict):
    question: str
    round: int
    key: str
    options: list[str]
    fighter: str | None
    event: dict[str, object] | None
    tag: str | None


class Requests(TypedDict):
    needed: list[PromptJson]
    offered: list[PromptJson]
    seldom_needed: list[PromptJson]
    questions: list[LackView]
    waiting_rounds: list[int]  # other rounds in which a count is missing


def requests_view(
    score: Score, then: Score, during: Battle, due: Prompt | None, at_its_end: list[Prompt]
) -> Requests:
    """``score`` is of the whole battle. ``then`` and ``during`` are the open round before it ends.

    ``at_its_end`` is what would be missing if the round being played ended now.
    """
    overdue = [replace(due, required=True)] if due and due.round < during.round else []
    rewards = score.prompts if score.finished else []
    everything = [*score.missing, *overdue, *rewards, *then.prompts]
    events = _once_each(p for p in everything if _makes_an_event(p) and p.can_be_answered)
    # What has a spot of its own needs no report, unless it went somewhere else.
    automatic = [each.prompt for each in during.pending if each.goes_by_itself]
    automatic = [prompt for prompt in automatic if prompt not in (*score.missing, *at_its_end)]
    needed = [p for p in events if (p.required and p not in automatic) or p in rewards]
    optional = [replace(prompt, required=False) for prompt in events if prompt not in needed]
    seldom = [p for p in optional if p.fields and p.fields[0].key in _SELDOM_NEEDED]
    counts = [prompt.round for prompt in score.missing if "count" in prompt.event]
    lacking = [*([] if score.finished else unknown_doers(during)), *score.missing, *at_its_end]
    return {
        "needed": [_prompt(each, during) for each in needed],
        "offered": [_prompt(each, during) for each in optional if each not in seldom],
        "seldom_needed": [_prompt(each, during) for each in seldom],
        "questions": _questions(once_each(lacking)),
        "waiting_rounds": sorted({max(each, 1) for each in counts} - {during.round}),
    }


def _makes_an_event(prompt: Prompt) -> bool:
    in_the_rows = "count" in prompt.event or any(f.key in _IN_THE_ROWS for f in prompt.fields)
    return bool(prompt.fields or prompt.event) and not in_the_rows


def _once_each(prompts: Iterable[Prompt]) -> list[Prompt]:
    found: dict[object, Prompt] = {}
    for prompt in prompts:
        blanks = tuple(field.key for field in prompt.fields)
        found.setdefault((max(prompt.round, 1), tuple(prompt.event.items()), blanks), prompt)
    return list(found.values())


def _prompt(prompt: Prompt, battle: Battle) -> PromptJson:
    view = prompt.as_json()
    view["label"] = prompt.label.removeprefix("action: ").removesuffix(f", in round {prompt.round}")
    # Where one side has a roster, the other can still act, and is named as a whole.
    unlisted = [side for side in battle.playing if not battle.band(side)]
    for blank in view["fields"]:
        if blank["key"] == "by" and any(name in battle.things for name in blank["options"]):
            blank["options"] = list(dict.fromkeys([*unlisted, *blank["options"]]))
    return view


def _questions(missing: list[Prompt]) -> list[LackView]:
    return [
        {
            "question": lack.question,
            "round": max(prompt.round, 1),
            "key": lack.key,
            "options": list(lack.options),
            "fighter": lack.fighter,
            "event": event_as_data(lack.event) if lack.event else None,
            "tag": lack.tag,
        }
        for prompt in missing
        if (lack := prompt.lack)
    ]
