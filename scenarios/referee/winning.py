"""How a battle ends, and who has won it."""

import math
from typing import TYPE_CHECKING, Annotated

from pydantic import PlainValidator, model_validator

from scenarios.errors import InputError
from scenarios.files.forms import Count, Form, Text, Word
from scenarios.referee.awards import When
from scenarios.referee.ledger import Blank, Prompt, spoken
from scenarios.referee.mechanism import Few, Role, RoundNumber
from scenarios.referee.things import Outcome, Status
from scenarios.wording import key, listing

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle

SHARES = ("all", "half", "over-half")


def _amount(value: object) -> int | str:
    word = key(str(value))
    if word not in SHARES and not (word.isascii() and word.isdigit() and len(word) < 9):
        raise InputError(f"'{value}' is not a whole number, all, half or over half")
    return word if word in SHARES else int(word)


Amount = Annotated[int | str, PlainValidator(_amount, json_schema_input_type=int | str)]


class Win(Form):
    """The ``most`` of a count, a ``count`` that reaches a figure, or simply a ``side``."""

    when: When = "battle end"
    most: Word | None = None
    lead: Count = 0  # in per cent
    count: Word | None = None
    at_least: Amount | None = None
    at_most: Count | None = None
    of: Word | None = None  # the count that "all" or "half" is a share of
    side: Role | None = None
    from_round: RoundNumber = 1
    loses: bool = False  # whoever meets it is out
    solo: bool | None = None
    called: Text | None = None

    @model_validator(mode="after")
    def _complete(self) -> "Win":
        limits = (self.at_least is not None) + (self.at_most is not None)
        if (self.most and self.count) or not (self.most or self.count or self.side):
            raise InputError("a win has 'most', or 'count', or a 'side' alone")
        if limits != bool(self.count):
            raise InputError("'count' goes with one of at_least and at_most")
        if isinstance(self.at_least, str) != bool(self.of):
            raise InputError("'of' goes with an at_least of all, half or over half")
        return self

    @property
    def by_default(self) -> bool:
        """Whether it is simply a side, which wins when no earlier condition is met."""
        return not (self.most or self.count)

    def met_by(self, battle: "Battle") -> dict[str, str]:
        """The sides that meet it now, each with the reason."""
        if self.solo not in (None, len(battle.sides) == 1) or battle.round < self.from_round:
            return {}
        sides = [battle.side_for(self.side)] if self.side else battle.playing
        if self.most:
            return self._leader(self.most, battle)
        if not self.count:
            if not battle.knows_roles:
                battle.need(Prompt(battle.roles_wanted, 0, "declare"))
            return {sides[0]: _why_by_default(battle)}
        sides = [side for side in sides if self.side or battle.has_count(self.count, side)]
        reasons = {side: self._reached(self.count, side, battle) for side in sides}
        return {side: reason for side, reason in reasons.items() if reason}

    def _leader(self, name: str, battle: "Battle") -> dict[str, str]:
        figures = {side: battle.tally(name, side).value for side in battle.playing}
        first, *rest = sorted(figures, key=lambda side: -figures[side])
        best, second = figures[first], figures[rest[0]] if rest else 0
        if best <= second or 100 * best < (100 + self.lead) * second:
            return {}
        lead = f", a lead of {self.lead}% or more" if self.lead else ""
        return {first: f"most {spoken(name)}, {best} to {second}{lead}"}

    def _reached(self, name: str, side: str, battle: "Battle") -> str | None:
        tally = battle.tally(name, side)
        said = f"{spoken(name)}: {tally}"
        if self.at_most is not None:
            return said if tally.value <= self.at_most and _is_known(name, side, battle) else None
        if not tally.value:
            _doubt_listing(name, side, battle)
        if isinstance(self.at_least, int):
            enough = tally.value >= self.at_least
            return f"{said}, and it takes {self.at_least}" if enough else None
        whole = _whole(self.of or "", tally.value, side, battle) if tally.value else 0
        if whole and tally.value >= (least := self._share(whole, battle)):
            return f"{said}, and it takes {least} of {whole}"
        return None

    def _share(self, whole: int, battle: "Battle") -> int:
        if self.at_least == "over-half":
            late = battle.reads("late_wavering")
            return (math.ceil(whole / 2) if late else whole // 2) + 1
        return whole if self.at_least == "all" else math.ceil(whole / 2)


def _why_by_default(battle: "Battle") -> str:
    """How the conditions that come before it fell short."""
    reasons = []
    with battle.quietly():
        for win in battle.scoring.wins:
            if win.most:
                figures = (str(battle.tally(win.most, side).value) for side in battle.playing)
                tie = f"{'too small a lead' if win.lead else 'a tie'} on {spoken(win.most)}"
                reasons.append(f"{tie} ({' to '.join(figures)}) goes to them")
            elif win.count and win.at_least is not None:
                side = battle.side_for(win.side) if win.side else battle.playing[0]
                least = spoken(str(win.at_least))
                if win.of:
                    least += f" of {battle.tally(win.of, side).value or 'them'}"
                figure = battle.tally(win.count, side).value
                reasons.append(f"{spoken(win.count)} came to {figure}, and it takes {least}")
    return "; ".join(reasons) or "the other side has not won"


def _whole(name: str, part: int, side: str, battle: "Battle") -> int:
    """How many there are in all, or 0 if the layout cannot be telling."""
    whole = battle.tally(name, side).value
    if part <= whole:
        return whole
    role = battle.scoring.counts[name].side if name in battle.scoring.counts else None
    event = {"count": spoken(name), "by": battle.side_for(role) if role else side}
    label = f"the count of {spoken(name)} for {event['by']}"
    battle.need(Prompt(label, battle.round, "declare", event, (Blank("is", "How many", "number"),)))
    return 0


def _doubt_listing(name: str, side: str, battle: "Battle") -> None:
    """An enemy has fallen, and no tag or group says who is the leader or in the Shield."""
    count = battle.scoring.counts.get(name)
    words = count.untold(battle) if count and "down" in count.is_ else []
    if not words:
        return
    fallen = any(f.status is Status.DOWN and f.side != side for f in battle.called("fighter"))
    if fallen and not _is_known(name, side, battle):
        label = f"which enemy of {side} is '{listing(words)}', as a tag or group under fighters"
        battle.need(Prompt(label, battle.round, "declare"))


def _is_known(name: str, side: str, battle: "Battle") -> bool:
    """Whether a low count means that few are left, and not that none was ever listed."""
    if name not in battle.scoring.counts or (name, side) in (*battle.declared, *battle.offsets):
        return True
    return battle.scoring.counts[name].knows_of_any(battle, side)


class ExtraRound(Form):
    """After the last round, one more is played on a D6 of ``needs_roll`` or more."""

    needs_roll: Few


class TieBreak(Form):
    """With no winner, ``rounds`` more are played, and then on until a side has none left."""

    rounds: Count = 1
    until_no: Word


def judge(wins: list[Win], battle: "Battle") -> Outcome | None:
    """The first of the conditions that decides the battle."""
    for win in wins:
        met = win.met_by(battle)
        said = "; ".join(f"{side}, {why}" if len(met) > 1 else why for side, why in met.items())
        if met and win.loses:
            battle.out.update(met)
            battle.log("result", f"{listing(met)} {'lose' if len(met) > 1 else 'loses'} ({said})")
            if not battle.playing:
                return Outcome(None, said, called="loss")
            if len(battle.playing) == 1:
                ruling = "last-circle" if battle.game.any_number_of_players else None
                return Outcome(battle.playing[0], "the last side left", ruling)
        elif len(met) > 1:
            core = win.at_least == "over-half"
            return Outcome(None, f"both at one moment ({said})", None if core else "both-at-once")
        elif met:
            ruling = {"half": "half-or-more", "over-half": "wavering"}.get(str(win.at_least))
            return Outcome(
                next(iter(met)), said, "ten-per-cent" if win.lead else ruling, win.called
            )
    return None
