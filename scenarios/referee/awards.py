"""How counts become points."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from pydantic import PlainValidator, model_validator

from scenarios.errors import InputError
from scenarios.files.forms import Form, Text, Word
from scenarios.referee.counting import Tally
from scenarios.referee.ledger import Prompt, Source, die, spoken
from scenarios.referee.mechanism import Few, Role

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle

When = Literal["at once", "round end", "battle end"]
REWARD = "reward"


class Worth(NamedTuple):
    """So many points or, with ``faces``, that many times a roll of the die."""

    times: int
    faces: int | None = None


def _worth(value: object) -> Worth:
    found = re.fullmatch(
        r"([-+]?)(d?)([0-9]{1,6})", str(value).strip().casefold().replace("−", "-")
    )
    if not found or (found[2] and not 2 <= int(found[3]) <= 100):
        raise InputError(f"'{value}' is not a number of points or a die, such as 2, -1 or D6")
    sign = -1 if found[1] == "-" else 1
    return Worth(sign, int(found[3])) if found[2] else Worth(sign * int(found[3]))


WorthForm = Annotated[Worth, PlainValidator(_worth, json_schema_input_type=int | str)]


class Award(Form):
    """Points for ``each`` of a count, for ``any`` of it, or for the ``most`` or ``fewest``."""

    each: Word | None = None
    any: Word | None = None
    most: Word | None = None
    fewest: Word | None = None
    points: WorthForm = Worth(1)
    to: Role | None = None
    when: When = "round end"
    needs_roll: Few | None = None  # each is earned on a D6 of this or more
    floor: bool = False  # the total never falls below 0
    solo: bool | None = None  # only with one player, or only with more
    name: Text | None = None  # of a reward

    @model_validator(mode="after")
    def _one_way_of_counting(self) -> "Award":
        if sum(name is not None for name in (self.each, self.any, self.most, self.fewest)) != 1:
            raise InputError("an award has exactly one of each, any, most and fewest")
        if self.when == "at once" and (not self.each or self.faces):
            raise InputError("an award made at once is a fixed number of points for 'each'")
        return self

    @property
    def count(self) -> str:
        return self.each or self.any or self.most or self.fewest or ""

    @property
    def faces(self) -> int | None:
        return 6 if self.needs_roll else self.points.faces

    def roll_name(self, battle: "Battle") -> str:
        return REWARD if self.name else battle.scoring.unit

    def sides(self, battle: "Battle") -> list[str]:
        if self.solo not in (None, len(battle.sides) == 1):
            return []
        if self.to:
            return [battle.side_for(self.to)]
        return [side for side in battle.playing if battle.has_count(self.count, side)]

    def earn(self, side: str, battle: "Battle") -> tuple[int, str, Tally]:
        """What the side earns now, and why."""
        tally, name = battle.tally(self.count, side), spoken(self.count)
        if self.most or self.fewest:
            rivals = {s: battle.tally(self.count, s) for s in battle.playing if s != side}
            sign = 1 if self.most else -1
            times = int(all(sign * tally.value > sign * rival.value for rival in rivals.values()))
            against = ", ".join(f"{rival} for {s}" for s, rival in rivals.items())
            reason = f"{'most' if self.most else 'fewest'} {name}: {tally}, against {against}"
            if Source.DECLARED in {rival.source for rival in rivals.values()}:
                tally = Tally(tally.value, Source.DECLARED, tally.things, tally.findings)
        else:
            times = min(tally.value, 1) if self.any else tally.value
            each = f", at {abs(self.points.times)} each" * (
                bool(self.each) and abs(self.points.times) != 1
            )
            reason = f"{name}: {tally}{each}"
        if not self.faces or not times:
            return times * self.points.times, reason, tally
        rolls = list(self._rolls(tally, times, battle))
        reason += f", rolling {', '.join(map(str, rolls))} on a D{self.faces}"
        if self.needs_roll:
            return self.points.times * sum(n >= self.needs_roll for n in rolls), reason, tally
        return self.points.times * sum(rolls), reason, tally

    def _rolls(self, tally: Tally, times: int, battle: "Battle") -> Iterator[int]:
        """A die for each thing: the roll that names it, or else the next that names nothing."""
        name, faces = self.roll_name(battle), self.faces or 6
        for prompt in self.dice(tally, times, battle):
            own = [roll for roll in battle.rolls if roll.subject == name]
            wanted = prompt.event.get("for")
            fitting = [r for r in own if r.other == wanted] or [r for r in own if r.other is None]
            roll = next(iter(fitting or ([] if wanted else own)), None)
            if roll:
                battle.rolls.remove(roll)
            if roll and 1 <= (roll.figure or 0) <= faces:
                yield roll.figure or 0
                continue
            if roll:
                battle.log("forbidden", f"a D{faces} cannot roll {roll.figure}")
            battle.need(prompt)

    def dice(self, tally: Tally, times: int, battle: "Battle") -> Iterator[Prompt]:
        name, faces = self.roll_name(battle), self.faces or 6
        ids = [thing.id for thing in tally.things] if len(tally.things) == times else []
        for number in range(min(times, 100)):
            event = {"roll": spoken(name), **({"for": ids[number]} if ids else {})}
            what = ids[number] if ids else f"{spoken(self.count)} {number + 1}"
            label = f"the D{faces} of {self.name or spoken(name)} for {what}"
            yield Prompt(label, battle.round, "roll", event, (die(faces),), required=True)


def give_awards(when: When, battle: "Battle") -> None:
    for index, award in enumerate(battle.scoring.awards):
        for side in award.sides(battle) if award.when == when else ():
            in_doubt = any(owner == side for _, owner in battle.missing)
            nothing_to_lose = award.floor and not battle.totals[side] and not in_doubt
            declared = (battle.scoring.unit, side) in battle.declared
            if nothing_to_lose or (declared and when != "at once"):
                continue
            battle.scoring_for = side
            points, reason, tally = award.earn(side, battle)
            battle.scoring_for = None
            if when == "at once":
                paid = battle.tallies[f"award {index}", side]
                battle.tallies[f"award {index}", side], points = points, points - paid
            if award.floor:
                points = max(points, -battle.totals[side])
            if points:
                battle.totals[side] += points
                source, findings = tally.source, tally.findings
                battle.log("points", reason, side, points=points, source=source, findings=findings)


def foretell_awards(battle: "Battle") -> None:
    """Say what the table would earn if a round ended now. Nothing is added to the totals."""
    with battle.quietly():
        for award in battle.scoring.awards:
            for side in (
                award.sides(battle) if award.when == "round end" and not award.faces else ()
            ):
                points, reason, tally = award.earn(side, battle)
                if points:
                    said = f"a round that ended now would give {side} {points:+} for {reason}"
                    battle.log("count", said, side, source=tally.source, findings=tally.findings)


def give_rewards(battle: "Battle") -> dict[str, dict[str, int]]:
    """What each side takes home. A report that only a reward needs holds up no result."""
    rewards: dict[str, dict[str, int]] = {}
    before = len(battle.missing)
    for award in battle.scoring.rewards:
        name = award.name or REWARD
        for side in award.sides(battle):
            gained, reason, tally = award.earn(side, battle)
            own = rewards.setdefault(side, {})
            own[name] = own.get(name, 0) + gained
            if gained:
                said = f"+{gained} to the {name} of {side} for {reason}"
                battle.log("reward", said, side, source=tally.source, findings=tally.findings)
    battle.for_rewards += [prompt for prompt, _ in battle.missing[before:]]
    del battle.missing[before:]
    return rewards
