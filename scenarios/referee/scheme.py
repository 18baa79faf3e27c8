"""A scenario's scoring once it has been read: its counts, awards, wins and mechanisms."""

from collections.abc import Iterator
from functools import cache, cached_property
from pathlib import Path

import yaml
from pydantic import model_validator

from scenarios.errors import InputError, did_you_mean
from scenarios.files.forms import Form, Tags, Word
from scenarios.games import Game
from scenarios.referee.awards import REWARD, Award
from scenarios.referee.carrying import Carrying
from scenarios.referee.casualties import Escape, Peril
from scenarios.referee.control import Control
from scenarios.referee.counting import Counted, Selection
from scenarios.referee.finds import Comet, Glimmers, Plunder, Search, Trophies
from scenarios.referee.ledger import spoken
from scenarios.referee.mechanism import Mechanism
from scenarios.referee.picking import Picking
from scenarios.referee.rites import Burrower, Consecration, PlacesOfPower
from scenarios.referee.warband import Warband
from scenarios.referee.winning import ExtraRound, TieBreak, Win

EXTRA_ROUND = "extra-round"


class Scheme(Form):
    unit: Word = "victory-points"  # what the awards add up to
    points: Tags = ()  # the counts that stand in their place
    counts: dict[Word, Counted] = {}
    control: tuple[Control, ...] = ()
    awards: tuple[Award, ...] = ()
    wins: tuple[Win, ...] = ()
    rewards: tuple[Award, ...] = ()
    open_ended: bool = False  # the battle ends with the last round that is listed
    extra_round: ExtraRound | None = None
    tie_break: TieBreak | None = None

    carrying: Carrying = Carrying.model_construct()
    picks: tuple[Picking, ...] = ()
    taken_down: tuple[Peril, ...] = ()
    escapes: tuple[Escape, ...] = ()
    glimmers: Glimmers | None = None
    comet: Comet | None = None
    search: Search | None = None
    plunder: Plunder | None = None
    trophies: Trophies | None = None
    consecration: Consecration | None = None
    places_of_power: PlacesOfPower | None = None
    burrower: Burrower | None = None
    warband: Warband | None = None

    @model_validator(mode="after")
    def _counts_exist(self) -> "Scheme":
        known = [*self.counts, self.unit]
        for name in (name for name in self._counts_used() if name and name not in known):
            raise InputError(f"no count is called '{spoken(name)}'.{did_you_mean(name, known)}")
        for name, count in self.counts.items():
            if name == self.unit:
                raise InputError(f"'{spoken(name)}' is the total of the awards, and so no count")
            if count.less in self.counts and self.counts[count.less].less:
                raise InputError(f"'{spoken(name)}' takes away a count that has its own 'less'")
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
    def mechanisms(self) -> list[Mechanism]:
        return [part for part in self.parts if isinstance(part, Mechanism)]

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
        names += [self.unit] * any(award.faces for award in self.awards)
        names += [REWARD] * any(award.faces for award in self.rewards)
        return names + [EXTRA_ROUND] * bool(self.extra_round)

    @property
    def targets(self) -> list[str]:
        """What damage can be dealt to, besides fighters."""
        return [count.to for count in self.counts.values() if count.to]

    @property
    def declarable(self) -> list[str]:
        counts = [name for name, count in self.counts.items() if not count.less]
        return counts + [self.unit] * bool(self.awards)


@cache
def _core_rules(game: str, edition: int | None) -> Scheme:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    games = yaml.load(Path(__file__).with_name("core_rules.yaml").read_bytes(), loader)
    return Scheme.model_validate({**games.get(game, {}), **games.get(f"{game} {edition}", {})})


def scheme_for(own: Scheme | None, game: Game) -> Scheme:
    """A scenario's scoring, with its game's core rules wherever it does not say otherwise."""
    core = _core_rules(game.id, game.edition)
    if own is None:
        return core
    merged = {**dict(core), **_stated(own)}
    merged["counts"] = {**own.counts, **core.counts, **own.counts}
    merged["control"] = own.control + core.control
    merged["carrying"] = core.carrying.model_copy(update=_stated(own.carrying))
    return Scheme.model_construct(**{name: merged[name] for name in Scheme.model_fields})


def _stated(form: Form) -> dict[str, object]:
    return {name: getattr(form, name) for name in form.model_fields_set}
