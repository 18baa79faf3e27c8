"""The keys of the game file. No default is any one game's."""

from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from scenarios.board.cover_rules import CoverRules
from scenarios.board.table_form import TableForm, TableSize
from scenarios.board.terrain_rules import TerrainRules
from scenarios.board.warband_rules import WarbandRules
from scenarios.schema.forms import (
    FORMAT,
    Count,
    Form,
    Format,
    Length,
    Tags,
    Text,
    Word,
    as_words,
    read_word,
)
from scenarios.text import InputError, read_number

MOST_GROUPS = 26
MOST_KINDS = 100  # of marker, or of fighter with a deployment range of its own


def read_share(value: object) -> float:
    """A part of the whole, such as ``1/4``, ``0.25`` or ``25%``."""
    if isinstance(value, str) and value.rstrip().endswith("%"):
        return read_number(value.rstrip()[:-1]) / 100
    return read_number(value)


SmallSize = Annotated[Length, Field(ge=0.01, le=100)]
SmallLength = Annotated[Length, Field(ge=0, le=100)]
Share = Annotated[float, Field(ge=0, le=1), BeforeValidator(read_share)]
PerQuarter = Annotated[Count, Field(le=25)]


class MarkerRuleForm(Form):
    """How large a kind of marker is, and what a range to it is measured from."""

    short_for = "size"
    size: SmallSize | None = None
    measured_from: Literal["centre", "rim"] | None = None


class PlacingForm(Form):
    whole_base: bool = False
    bases_clear: bool = False
    blocked_marker_moves: SmallLength = 0.0


class AreaShareForm(Form):
    short_for = "least"
    least: Share = 0.0
    most: Share = 1.0

    @model_validator(mode="after")
    def _in_order(self) -> "AreaShareForm":
        if self.least > self.most:
            raise InputError("'least' cannot be above 'most'")
        return self


class GameTerrainForm(Form):
    floor_below: SmallLength = 0.0
    platform_larger_than: SmallLength = 0.0
    platform_fits: SmallLength = 0.0
    lengthens_distance: bool = False
    from_edge: SmallLength | None = None
    per_quarter: PerQuarter | None = None
    advised_per_quarter: PerQuarter | None = None
    area_share: AreaShareForm | None = None
    no_markers_on: Tags = ()
    staples: Tags = ()
    collection: Word | None = None  # a built-in one

    @model_validator(mode="after")
    def _rule_or_advice(self) -> "GameTerrainForm":
        if self.per_quarter is not None and self.advised_per_quarter is not None:
            raise InputError("give 'per_quarter' or 'advised_per_quarter', not both")
        return self

    def rules(self) -> TerrainRules:
        ours, share = TerrainRules(), self.area_share
        count = self.advised_per_quarter if self.per_quarter is None else self.per_quarter
        return TerrainRules(
            from_edge=ours.from_edge if self.from_edge is None else self.from_edge,
            per_quarter=ours.per_quarter if count is None else count,
            edge_is_core=self.from_edge is not None,
            count_is_core=self.per_quarter is not None,
            staples=self.staples,
            area_share=(share.least, share.most) if share else None,
            count_is_advised=self.advised_per_quarter is not None,
            no_markers_on=self.no_markers_on,
        )


class CoverForm(Form):
    line_width: Annotated[Length, Field(ge=0, le=1)] = 0.0
    obstacle_height: SmallSize = CoverRules().obstacle_height
    ignored_within: SmallLength = 0.0
    ignored_when_over: SmallLength | None = None
    high_ground: SmallSize | None = None

    def rules(self) -> CoverRules:
        return CoverRules(
            is_stated=True,
            line_width=self.line_width,
            obstacle_height=self.obstacle_height,
            ignored_within=self.ignored_within,
            ignored_beyond=self.ignored_when_over,
            high_ground=self.high_ground,
        )


class ReachForm(Form):
    short_for = "range"
    range: SmallSize
    wholly: bool = True


class GameDeploymentForm(Form):
    short_for = "range"
    range: SmallSize | None = None
    by_tag: dict[Word, ReachForm] = Field(default_factory=dict, max_length=MOST_KINDS)
    maps: Word | None = None  # a built-in game's


class GroupForm(Form):
    """One of the groups that a side deploys in."""

    short_for = "name"
    name: Text
    id: Word | None = None
    also: Tags = ()

    @property
    def word(self) -> str:
        return self.id or read_word(self.name)

    @property
    def other_words(self) -> list[str]:
        words = dict.fromkeys((read_word(self.name), *self.also))
        return [word for word in words if word != self.word]


class SideForm(Form):
    short_for = "name"
    name: Text
    role: Literal["attacker", "defender"] | None = None


class SidesForm(Form):
    """What the game calls the two colours of a deployment map."""

    red: SideForm
    blue: SideForm

    @model_validator(mode="after")
    def _distinct(self) -> "SidesForm":
        red, blue = read_word(self.red.name), read_word(self.blue.name)
        if red == blue or (self.red.role and self.red.role == self.blue.role):
            raise InputError("the two sides cannot have the same name or role")
        if red == "blue" or blue == "red":
            raise InputError("red cannot be called blue, or blue red")
        return self


class WarbandRulesForm(Form):
    fewest: Count = 1
    most: Annotated[Count, Field(ge=1)]
    alone: Tags = ()
    even_groups: bool = False
    largest_share: Annotated[Share, Field(gt=0)] | None = None
    least_shares: dict[Word, Share] = Field(default_factory=dict, max_length=MOST_GROUPS)

    @model_validator(mode="after")
    def _in_order(self) -> "WarbandRulesForm":
        if self.fewest > self.most:
            raise InputError("'fewest' cannot be above 'most'")
        return self

    def rules(self) -> WarbandRules:
        largest = _exactly(self.largest_share) if self.largest_share else None
        least = tuple((group, _exactly(share)) for group, share in self.least_shares.items())
        return WarbandRules(self.fewest, self.most, self.alone, self.even_groups, largest, least)


def _exactly(share: float) -> Fraction:
    return Fraction(share).limit_denominator(1000)


class GameForm(Form):
    """A game's core rules: its table, how it measures, and what its scenarios take for granted."""

    format: Format = FORMAT
    name: Text
    edition: Count | None = None
    edition_name: Text | None = None
    table: TableForm | None = None
    board_zones: Annotated[TableSize, Field(ge=6)] | None = None
    any_number_of_players: bool = False
    fixed_rounds: bool = False
    measure: Literal["straight", "horizontal"] = "straight"
    rounding: Literal["none", "down", "heights up"] = "none"
    unit: SmallSize = 1.0
    within_includes_limit: bool | None = None
    markers: dict[Word, MarkerRuleForm] = Field(default_factory=dict, max_length=MOST_KINDS)
    # Validating these defaults would build three more validators as every command starts.
    placing: PlacingForm = PlacingForm.model_construct()
    terrain: GameTerrainForm = GameTerrainForm.model_construct()
    deployment: GameDeploymentForm = GameDeploymentForm.model_construct()
    cover: CoverForm | None = None
    groups: Annotated[
        tuple[GroupForm, ...], Field(max_length=MOST_GROUPS), BeforeValidator(as_words)
    ] = ()
    sides: SidesForm | None = None
    warband: WarbandRulesForm | None = None
    scoring: Any | None = None  # as in a scenario; formats.game checks it
