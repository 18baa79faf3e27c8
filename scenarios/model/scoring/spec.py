"""A scenario's scoring once it has been read: its counts, awards, wins and mechanisms."""

import json
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache

from pydantic import model_validator

from scenarios.board import DATA, Game
from scenarios.model.scoring.core import (
    REWARD,
    Award,
    Control,
    CountSpec,
    ExtraRound,
    Selection,
    TieBreak,
    Win,
)
from scenarios.model.scoring.mechanisms import (
    BurrowerSpec,
    CarryingSpec,
    CometSpec,
    ConsecrationSpec,
    EscapeSpec,
    FeatureSearchSpec,
    GlimmersSpec,
    MechanismSpec,
    PickingSpec,
    PlacesOfPowerSpec,
    PlunderSpec,
    TakeDownSpec,
    TrophiesSpec,
    WarbandSpec,
)
from scenarios.schema.forms import Form, Tags, Word
from scenarios.schema.yaml_data import shipped_yaml
from scenarios.text import InputError, did_you_mean, display_name

EXTRA_ROUND = "extra-round"


class ScoringSpec(Form):
    unit: Word = "victory-points"  # what the awards add up to
    points: Tags = ()  # the counts that stand in their place
    counts: dict[Word, CountSpec] = {}
    control: tuple[Control, ...] = ()
    awards: tuple[Award, ...] = ()
    wins: tuple[Win, ...] = ()
    rewards: tuple[Award, ...] = ()
    open_ended: bool = False  # the battle ends with the last round that is listed
    extra_round: ExtraRound | None = None
    tie_break: TieBreak | None = None

    carrying: CarryingSpec = CarryingSpec.model_construct()
    picks: tuple[PickingSpec, ...] = ()
    taken_down: tuple[TakeDownSpec, ...] = ()
    escapes: tuple[EscapeSpec, ...] = ()
    glimmers: GlimmersSpec | None = None
    comet: CometSpec | None = None
    search: FeatureSearchSpec | None = None
    plunder: PlunderSpec | None = None
    trophies: TrophiesSpec | None = None
    consecration: ConsecrationSpec | None = None
    places_of_power: PlacesOfPowerSpec | None = None
    burrower: BurrowerSpec | None = None
    warband: WarbandSpec | None = None

    @model_validator(mode="after")
    def _counts_exist(self) -> "ScoringSpec":
        known = [*self.counts, self.unit]
        for name in (name for name in self._counts_used() if name and name not in known):
            raise InputError(
                f"no count is called '{display_name(name)}'.{did_you_mean(name, known)}"
            )
        for name, count in self.counts.items():
            if name == self.unit:
                raise InputError(
                    f"'{display_name(name)}' is the total of the awards, and so no count"
                )
            if count.less in self.counts and self.counts[count.less].less:
                raise InputError(
                    f"'{display_name(name)}' takes away a count that has its own 'less'"
                )
        if self.points and self.awards:
            raise InputError("'points' stands in place of 'awards'; give one or the other")
        if any(not selection.of for selection in (*self.picks, *self.control)):
            raise InputError("each pick and each control needs 'of', to say what it is about")
        return self

    def _counts_used(self) -> Iterator[str | None]:
        yield from self.points
        yield from (award.count for award in (*self.awards, *self.rewards))
        yield from (name for win in self.wins for name in (win.most, win.count, win.of))
        yield from (control.most for control in self.control)
        yield from (count.less for count in self.counts.values())
        yield self.tie_break.until_no if self.tie_break else None

    @property
    def parts(self) -> list[Form]:
        values = [getattr(self, name) for name in type(self).model_fields]
        groups = [v if isinstance(v, tuple) else (v,) for v in (*values, *self.counts.values())]
        return [part for group in groups for part in group if isinstance(part, Form)]

    @cached_property
    def mechanisms(self) -> list[MechanismSpec]:
        return [part for part in self.parts if isinstance(part, MechanismSpec)]

    @cached_property
    def words(self) -> set[str]:
        """Every word that its selections test."""
        selections = [part for part in self.parts if isinstance(part, Selection)]
        return {word for selection in selections for word in (*selection.is_, *selection.not_)}

    def uses(self, word: str) -> bool:
        return word in self.words

    @property
    def needs_roles(self) -> bool:
        """Whether it tells the attacker from the defender, other than to break a tie."""
        parts = [part for part in self.parts if not (isinstance(part, Win) and part.by_default)]
        said = {getattr(p, name, None) for p in parts for name in ("side", "to", "barred")}
        return not {"attacker", "defender"}.isdisjoint(said | self.words)

    @property
    def rolls(self) -> list[str]:
        """The names that ``roll`` events can have."""
        names = [name for mechanism in self.mechanisms for name in mechanism.rolls]
        names += [self.unit] if any(award.faces for award in self.awards) else []
        names += [REWARD] if any(award.faces for award in self.rewards) else []
        return [*names, EXTRA_ROUND] if self.extra_round else names

    @property
    def targets(self) -> list[str]:
        """What damage can be dealt to, besides fighters."""
        return [count.to for count in self.counts.values() if count.to]

    @property
    def declarable(self) -> list[str]:
        counts = [name for name, count in self.counts.items() if not count.less]
        return [*counts, self.unit] if self.awards else counts


@cache
def _core_rules(game: str, edition: int | None) -> ScoringSpec:
    games = shipped_yaml(DATA / "core_scoring.yaml")
    return ScoringSpec.model_validate({**games.get(game, {}), **games.get(f"{game} {edition}", {})})


@lru_cache(maxsize=128)
def read_spec(source: str) -> ScoringSpec:
    return ScoringSpec.model_validate(json.loads(source))


def spec_with_core_rules(source: str | None, game: Game) -> ScoringSpec:
    """A scenario's scoring, with its game's core rules wherever it does not say otherwise."""
    core = _core_rules(game.id, game.edition)
    if source is None:
        return core
    own = read_spec(source)
    merged = {**dict(core), **_stated(own)}
    merged["counts"] = {**own.counts, **core.counts, **own.counts}
    merged["control"] = own.control + core.control
    merged["carrying"] = core.carrying.model_copy(update=_stated(own.carrying))
    return ScoringSpec.model_construct(**{name: merged[name] for name in ScoringSpec.model_fields})


def _stated(form: Form) -> dict[str, object]:
    return {name: getattr(form, name) for name in form.model_fields_set}
