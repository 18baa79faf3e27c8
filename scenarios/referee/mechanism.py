"""What every part of a scenario's scoring can do as the battle goes by."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from scenarios.errors import InputError
from scenarios.files.forms import Count, Form, Word, as_list
from scenarios.referee.events import Event
from scenarios.referee.ledger import ForbiddenError, Prompt

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


def _role(word: str) -> str:
    if word not in ("attacker", "defender"):
        raise InputError(f"'{word}' is no role; write attacker or defender")
    return word


Role = Annotated[Word, AfterValidator(_role)]
RoundNumber = Annotated[Count, Field(ge=1)]
RoundNumbers = Annotated[tuple[RoundNumber, ...], BeforeValidator(as_list)]
Few = Annotated[Count, Field(ge=1, le=100)]


def face(event: Event, faces: int = 6) -> int:
    """The result that the event reports, if such a die has it."""
    if event.figure is None or not 1 <= event.figure <= faces:
        raise ForbiddenError(f"a D{faces} cannot roll {event.figure}")
    return event.figure


class Mechanism(Form):
    """The hooks, in the order that they are called. All state lives in the battle."""

    @property
    def rolls(self) -> tuple[str, ...]:
        """The names that its ``roll`` events have."""
        return ()

    @property
    def creates(self) -> tuple[str, ...]:
        """The kinds of marker or fighter that it brings into play."""
        return ()

    def begin(self, battle: "Battle") -> None:
        """Before the first round."""

    def start_round(self, battle: "Battle") -> None:
        """Before a round's events."""

    def timing(self, event: Event, battle: "Battle") -> str | None:
        """When the event happens wherever it is listed: setup, round start or round end."""
        return None

    def take(self, event: Event, battle: "Battle") -> bool:
        """Carry out the event if it is this mechanism's own. Raises ForbiddenError."""
        return False

    def follow(self, event: Event, battle: "Battle") -> None:
        """After any event that was allowed."""

    def before_scoring(self, battle: "Battle") -> None:
        """At a round's end, before control is settled."""

    def after_scoring(self, battle: "Battle") -> None:
        """Last of all in a round."""

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        """What the players can report to it now."""
        return iter(())
