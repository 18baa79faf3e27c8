"""The keys of the layout file."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, model_validator

from scenarios.board import SWITCHES, USUAL_BASE, BaseForm, HouseRules
from scenarios.board.game_form import SmallSize
from scenarios.board.table_form import TableForm
from scenarios.formats.layout.battle_form import ArmyForm, RoundForm
from scenarios.formats.layout.terrain_form import FeatureForm
from scenarios.formats.scenario.form import SidequestEntries
from scenarios.schema.forms import (
    FORMAT,
    Angle,
    Count,
    Form,
    Format,
    Size,
    Tags,
    Text,
    Texts,
    Whole,
    Word,
    as_words,
)
from scenarios.schema.limits import (
    MOST_FEATURES,
    MOST_FIGHTERS,
    MOST_MARKERS,
    MOST_PLAYERS,
)
from scenarios.schema.positions import Position


class MarkerForm(Form):
    """A treasure token, objective or other marker."""

    id: Text | None = None
    kind: Word
    at: Position
    side: Text | None = None
    tags: Tags = ()


class FighterForm(Form):
    """A model or unit. With no position it is not on the table."""

    id: Text
    side: Text
    name: Text | None = None
    base: BaseForm = USUAL_BASE
    at: Position | None = None
    facing: Angle = 0.0
    tags: Tags = ()
    group: Word | None = None
    points: Count | None = None
    wounds: Count | None = None
    height: Size | None = None
    move: Size | None = None
    die: Count | None = None
    fleet: Count = 0
    models: Count = 1
    deployed_at: Position | None = None
    deployed_in: Count | None = None


class HouseRulesForm(Form):
    """Rulings that the players have switched, and values that they have changed."""

    cylinder: bool = False
    chain: bool = False
    every_feature: bool = False
    late_wavering: bool = False
    token_size: SmallSize | None = None
    unit: SmallSize | None = None
    rounds: Annotated[Count, Field(ge=1, le=100)] | None = None
    circle_size: Annotated[Count, Field(ge=1, le=100)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, data: object) -> object:
        names = as_words(data) if isinstance(data, str) else data
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            return dict.fromkeys(names, True)
        return data

    def house_rules(self) -> HouseRules:
        switches = frozenset(name for name in SWITCHES if getattr(self, name))
        return HouseRules(switches, self.token_size, self.unit, self.rounds, self.circle_size)


class ColoursForm(Form):
    """Which side has which colour of the deployment map. A game may have its own names for them."""

    model_config = ConfigDict(extra="allow")
    red: Text | None = None
    blue: Text | None = None


class RolesForm(Form):
    """Which side has which role."""

    attacker: Text | None = None
    defender: Text | None = None


class LayoutForm(Form):
    """A table and, optionally, the battle fought on it."""

    format: Format = FORMAT
    name: Text | None = None
    notes: Text | None = None
    scenario: Any = None  # a name, a path, or a ScenarioForm
    sidequests: SidequestEntries = ()
    game: Any | None = None  # a name, a path, or a GameForm
    seed: Whole | None = None
    table: TableForm | None = None
    deployment: Any | None = None  # a name, a path, or a DeploymentForm
    colours: ColoursForm | None = None
    roles: RolesForm | None = None
    players: Annotated[Texts, Field(max_length=MOST_PLAYERS)] = ()
    armies: dict[Text, ArmyForm] = Field(default_factory=dict, max_length=MOST_PLAYERS)
    house_rules: HouseRulesForm | None = None
    collection: Any | None = None  # "built-in", a path, or a CollectionForm
    terrain: list[FeatureForm] = Field(default_factory=list, max_length=MOST_FEATURES)
    markers: list[MarkerForm] = Field(default_factory=list, max_length=MOST_MARKERS)
    fighters: list[FighterForm] = Field(default_factory=list, max_length=MOST_FIGHTERS)
    proxies: list[FighterForm] = Field(default_factory=list, max_length=MOST_FIGHTERS)
    choices: dict[Word, Texts] = Field(default_factory=dict)
    rounds: list[RoundForm] = Field(default_factory=list)
