"""The ``rounds`` and ``armies`` of a layout file."""

from typing import TYPE_CHECKING

from scenarios.files.forms import Count, Form
from scenarios.files.reader import Reader
from scenarios.referee.events import Army, Round

if TYPE_CHECKING:
    from scenarios.layout import Layout


class RoundForm(Form):
    finished: bool = True


class ArmyForm(Form):
    points: Count | None = None


def read_army(form: ArmyForm) -> Army:
    return Army(form.points)


def read_rounds(forms: list[RoundForm], layout: "Layout", reader: Reader) -> tuple[Round, ...]:
    return tuple(Round(form.finished) for form in forms)


def army_as_data(army: Army) -> dict[str, object]:
    return {"points": army.points}


def rounds_as_data(rounds: tuple[Round, ...]) -> list[object]:
    return [{"finished": round_.finished} for round_ in rounds]
