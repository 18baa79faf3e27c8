"""The keys of the scenario file."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from scenarios.board import USUAL_BASE, BaseForm
from scenarios.board.table_form import TableForm
from scenarios.model.scoring.section import ScoringSection
from scenarios.rules import Phrases
from scenarios.schema.forms import (
    FORMAT,
    Count,
    Form,
    Format,
    Size,
    Tags,
    Text,
    Texts,
    Word,
    as_list,
    as_words,
)
from scenarios.schema.limits import MOST_PLACEMENTS, MOST_SIDEQUESTS, MOST_STEPS

# Each is a name, a path, or a ScenarioForm.
SidequestEntries = Annotated[
    tuple[Any, ...], Field(max_length=MOST_SIDEQUESTS), BeforeValidator(as_words)
]


class PlacedFighterForm(Form):
    base: BaseForm = USUAL_BASE
    dice: Annotated[tuple[Count, ...], BeforeValidator(as_list)] = ()
    threat: bool = False


class BaggageForm(Form):
    depth: Size
    length: Size
    per_thousand: Size
    zone_depth: Size
    zone_inset: Size


class SoloForm(Form):
    rolls: Annotated[Count, Field(ge=1, le=10)] = 1
    keep: Annotated[Count, Field(ge=1, le=10)] = 1


class StepForm(Form):
    """One of place, pick, needs, roll, for_each_player and baggage, with the keys that it takes."""

    place: Word | None = None
    pick: Word | None = None
    needs: Word | None = None
    roll: Word | None = None
    for_each_player: tuple["StepForm", ...] | None = None
    baggage: BaggageForm | None = None
    name: Word | None = None
    count: Annotated[Count, Field(ge=1, le=MOST_PLACEMENTS)] = 1
    at_least: Annotated[Count, Field(le=MOST_PLACEMENTS)] | None = None
    at_most: Annotated[Count, Field(ge=1, le=MOST_PLACEMENTS)] | None = None
    by: Texts = ()
    rules: Phrases = ()
    otherwise: Phrases | None = None
    house_rules: dict[Word, Phrases] = {}
    suggest: Phrases = ()
    fighter: PlacedFighterForm | None = None
    each_player: Literal["seniority", "reverse"] | None = None
    tag: Word | None = None
    best: Literal["highest", "largest"] | None = None
    prefer: Word | None = None
    options: Tags = ()
    different: bool = True
    results: dict[Count, tuple["StepForm", ...]] = {}
    solo: SoloForm | None = None


# Each kind of step, and the other keys that it takes.
STEP_KEYS = {
    "place": "count at_least at_most by rules otherwise prefer house_rules suggest fighter "
    "each_player tag",
    "pick": "name count by rules house_rules tag best prefer options different",
    "needs": "count rules",
    "roll": "results solo",
    "for_each_player": "",
    "baggage": "",
}


class GuideForm(Form):
    label: Text
    lines: Literal["quarters", "zones"] | None = None
    area: Phrases = ()
    spot: Phrases = ()


class ScenarioForm(Form):
    """How a table is set up and, optionally, how the battle is won."""

    format: Format = FORMAT
    name: Text
    game: Any | None = None  # a name, a path, or a GameForm
    edition: Count | None = None
    pack: Text | None = None
    matched: bool = False
    summary: Text = ""
    rounds: Annotated[Count, Field(ge=1, le=100)] | None = None
    table: TableForm | None = None
    deployment: Any | None = None  # a name, a path, a DeploymentForm, "none" or "unknown"
    setup: Annotated[tuple[StepForm, ...], Field(max_length=MOST_STEPS)] = ()
    guides: tuple[GuideForm, ...] = ()
    rulings: Annotated[tuple[Text, ...], BeforeValidator(as_list)] = ()  # names, or sentences
    scoring: ScoringSection | None = None
