"""The score of a battle, as it ended or as it stands."""

from dataclasses import dataclass, field
from typing import TypedDict

from scenarios.board import Scene
from scenarios.model import Layout
from scenarios.referee.ledger import Entry, EntryJson, Prompt, PromptJson
from scenarios.schema.dumping import point_as_data
from scenarios.setup.report import Report


class ForecastJson(TypedDict):
    points: dict[str, int]
    control: dict[str, str | None]


class RoundPointsJson(TypedDict):
    round: int
    points: dict[str, int]


class CarrierJson(TypedDict):
    by: str
    side: str | None


class PieceInPlayJson(TypedDict):
    id: str
    family: str
    kind: str
    side: str | None
    at: object


class ScoreJson(TypedDict):
    finished: bool
    winner: str | None
    points: dict[str, int]
    control: dict[str, str | None]
    result: str
    unit: str
    round: int
    leader: str | None
    marks: dict[str, list[str]]
    rewards: dict[str, dict[str, int]]
    tallies: dict[str, dict[str, int]]
    notes: list[str]
    points_known: bool
    if_ended_now: ForecastJson | None
    ledger: list[EntryJson]
    by_round: list[RoundPointsJson]
    carried: dict[str, CarrierJson]
    pieces: list[PieceInPlayJson]
    missing: list[PromptJson]
    prompts: list[PromptJson]
    setup: dict[str, object]


@dataclass(frozen=True)
class Forecast:
    """The points and control as ending the current round would leave them."""

    points: dict[str, int]
    control: dict[str, str | None]


@dataclass(frozen=True)
class Score:
    """``finished`` with no ``winner`` is a draw. It is false while the result needs a report."""

    layout: Layout = field(repr=False)
    finished: bool
    winner: str | None
    points: dict[str, int]
    control: dict[str, str | None]
    result: str  # in a sentence
    unit: str  # what `points` counts
    round: int  # the one being played, or the last
    leader: str | None  # who would win if it ended now
    ledger: list[Entry] = field(repr=False)
    by_round: list[dict[str, int]] = field(repr=False)  # the points as each round ended
    carried: dict[str, tuple[str, str | None]] = field(repr=False)  # each token's carrier and side
    marks: dict[str, list[str]] = field(repr=False)  # what each pick names now
    rewards: dict[str, dict[str, int]] = field(repr=False)  # by side, then by name
    tallies: dict[str, dict[str, int]] = field(repr=False)  # that score nothing; by name, then side
    missing: list[Prompt] = field(repr=False)
    prompts: list[Prompt] = field(repr=False)
    setup: Report = field(repr=False)
    notes: list[str] = field(repr=False)
    scene: Scene = field(repr=False)
    if_ended_now: Forecast | None = field(default=None, repr=False)
    points_known: bool = True  # otherwise `points` leaves out what the missing reports would add

    @property
    def forbidden(self) -> list[Entry]:
        return [entry for entry in self.ledger if entry.kind == "forbidden"]

    def as_json(self) -> ScoreJson:
        then = self.if_ended_now
        return {
            "finished": self.finished,
            "winner": self.winner,
            "points": self.points,
            "control": self.control,
            "result": self.result,
            "unit": self.unit,
            "round": self.round,
            "leader": self.leader,
            "marks": self.marks,
            "rewards": self.rewards,
            "tallies": self.tallies,
            "notes": self.notes,
            "points_known": self.points_known,
            "if_ended_now": {"points": then.points, "control": then.control} if then else None,
            "ledger": [entry.as_json() for entry in self.ledger],
            "by_round": [{"round": n, "points": p} for n, p in enumerate(self.by_round, 1)],
            "carried": {
                name: {"by": by, "side": side} for name, (by, side) in self.carried.items()
            },
            "pieces": [
                {
                    "id": p.id,
                    "family": p.family.value,
                    "kind": p.kind,
                    "side": p.side,
                    "at": point_as_data(p.at),
                }
                for p in self.scene.pieces
            ],
            "missing": [prompt.as_json() for prompt in self.missing],
            "prompts": [prompt.as_json() for prompt in self.prompts],
            "setup": self.setup.as_json(),
        }
