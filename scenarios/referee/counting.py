"""Which things a scenario means, and how many of them a side has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from geometry.tolerance import at_most
from scenarios.files.forms import Count, Form, Phrases, Tags, Word, joined
from scenarios.findings import Finding
from scenarios.pieces import Family
from scenarios.referee.ledger import Blank, Prompt, Source, spoken
from scenarios.referee.mechanism import Role
from scenarios.referee.things import Status, Thing
from scenarios.rules.targets import singulars
from scenarios.wording import listing

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle

# Each word for a state, as seen by one side. Any other word is a tag, a group or a pick's name.
STATES: dict[str, Callable[[Thing, str | None, "Battle"], bool]] = {
    "own": lambda thing, side, _: thing.side == side,
    "enemy": lambda thing, side, _: thing.side not in (side, None),
    "attacker": lambda thing, _, battle: thing.side == battle.side_for("attacker"),
    "defender": lambda thing, _, battle: thing.side == battle.side_for("defender"),
    "listed": lambda thing, side, _: True,
    "down": lambda thing, side, _: thing.status is Status.DOWN,
    "escaped": lambda thing, side, _: thing.status is Status.ESCAPED,
    "removed": lambda thing, side, _: thing.status is Status.REMOVED,
    "hurt": lambda thing, side, _: thing.status is Status.DOWN or thing.damage > 0,
    "deployed": lambda thing, _, battle: bool(thing.piece) or not battle.has_positions(thing.side),
    "held": lambda thing, side, _: side is not None and thing.holder == side,
    "carried": lambda thing, side, _: thing.carrier is not None and thing.carrier.side == side,
    "central": lambda thing, _, battle: battle.is_central(thing),
    "climbable": lambda thing, _, battle: bool(battle.platforms_of(thing)),
    "felled": lambda thing, side, _: thing.felled_by == side,
    "closest": lambda thing, side, _: thing.closest == side,
    "toughest": lambda thing, _, battle: battle.is_toughest(thing),
}
# With none of these, only what is still in play is meant.
_OUT_OF_PLAY = frozenset(("listed", "down", "escaped", "removed", "hurt"))
# These may need a report, so they are asked last, and only of things that pass the rest.
_COSTLY = frozenset(("felled", "closest", "toughest"))


class Selection(Form):
    of: Tags = ()
    is_: Tags = Field((), alias="is")
    not_: Tags = Field((), alias="not")
    carrying: Word | None = None
    rules: Phrases = ()

    def pool(self, battle: "Battle") -> list[Thing]:
        """Everything that ``of`` names, whatever has become of it."""
        found: list[Thing] = []
        for noun in self.of:
            # Tokens that nobody has handed out matter only if some could be among those meant.
            token = next(filter(battle.is_token, singulars(noun)), None)
            none_left = all(thing.status is not Status.ESCAPED for thing in battle.things.values())
            if token and not (none_left and "escaped" in self.is_):
                battle.consult(token)
            elif not token and battle.has_positions():
                battle.consult(noun)
            found += battle.called(noun)
        return list(dict.fromkeys(found))

    def select(
        self, battle: "Battle", side: str | None, among: list[Thing] | None = None
    ) -> dict[Thing, list[Finding]]:
        """The things that it means for that side, each with the measurements that it took."""
        chosen, scene, rules = {}, battle.scene(side), joined(self.rules)
        for thing in self.pool(battle) if among is None else among:
            if self._fails_at_sight(thing, side, battle):
                continue
            findings = battle.measure(rules, thing, scene) if rules else []
            if findings is None:
                continue
            _doubt_drops(findings, battle)
            if all(f.ok for f in findings) and not self.unmet(thing, side, battle):
                chosen[thing] = findings
        return chosen

    def untold(self, battle: "Battle") -> list[str]:
        """The tags or groups that it asks for, if the layout gives no fighter any such."""
        words = [word for word in self.is_ if word not in STATES]
        fighters = battle.called("fighter")
        told = any(
            f.is_a(word) or (f.group and word != "leader") for f in fighters for word in words
        )
        return [] if told or battle.marks.keys() & words else words

    def _fails_at_sight(self, thing: Thing, side: str | None, battle: "Battle") -> bool:
        if not thing.in_play and not _OUT_OF_PLAY.intersection(self.is_):
            return True
        plain = [word for word in self.is_ if word in STATES and word not in _COSTLY]
        return not all(STATES[word](thing, side, battle) for word in plain)

    def unmet(
        self, thing: Thing, side: str | None, battle: "Battle", ignoring: tuple[str, ...] = ()
    ) -> str | None:
        """Why its words do not fit the thing, or None if they do."""
        asked = [(word, True) for word in self.is_] + [(word, False) for word in self.not_]
        asked.sort(key=lambda pair: (pair[0] in _COSTLY, pair[0] in battle.unknown_words))
        for word, wanted in asked:
            if word not in ignoring and _is(thing, word, side, battle) != wanted:
                said = {"own": "their own", "enemy": "an enemy", "deployed": "on the table"}
                return f"{thing.id} is {'not ' * wanted}{said.get(word, spoken(word))}"
        if self.carrying and not any(token.is_a(self.carrying) for token in battle.load_of(thing)):
            battle.consult(self.carrying)
            return f"{thing.id} carries no {self.carrying}"
        return None


def _is(thing: Thing, word: str, side: str | None, battle: "Battle") -> bool:
    if (thing.is_a(word) and word not in STATES) or thing in battle.marks.get(word, ()):
        return True
    battle.consult(word, thing)
    return word in STATES and STATES[word](thing, side, battle)


def _doubt_drops(findings: list[Finding], battle: "Battle") -> None:
    """A token that was dropped somewhere near is no use for a range that could go either way."""
    for finding in findings:
        for token in (battle.things.get(name) for name in finding.subjects):
            if token and token.slack and at_most(abs(finding.margin or 0.0), token.slack):
                label, where = f"where {token.id} was dropped", Blank("at", "Where", "position")
                battle.need(Prompt(label, token.left_in, "place", {"drop": token.id}, (where,)))


@dataclass(frozen=True)
class Tally:
    value: int
    source: Source = Source.REPORTED
    things: tuple[Thing, ...] = ()
    findings: tuple[Finding, ...] = ()

    def __str__(self) -> str:
        names = listing(thing.id for thing in self.things)
        return f"{self.value} ({names})" if names else str(self.value)


class Counted(Selection):
    """A number that each side has. With no ``of``, only the players can say what it is."""

    side: Role | None = None  # only this side has it
    this_round: bool = False
    weights: dict[Word, Count] = {}
    sum: Literal["points", "cost", "damage"] | None = None
    to: Word | None = None  # what the damage was dealt to, if not to enemy fighters
    less: Word | None = None  # another count to take away

    @property
    def lasts(self) -> bool:
        """Whether a declared figure still holds in the next round."""
        return not (self.rules or self.this_round or "held" in self.is_)

    def tally(self, battle: "Battle", side: str) -> Tally:
        pool = self.pool(battle)
        if self.sum == "damage":
            dealers = [*pool, *battle.stand_ins]
            pool = [thing for thing in dealers if self._worth(thing, battle)]
        elif self.this_round:
            pool = [thing for thing in pool if thing.left_in == battle.round]
        elif self.carrying:
            battle.consult(self.carrying)
            pool += battle.stand_ins
        chosen = self.select(battle, side, pool)
        value = sum(self._worth(thing, battle) for thing in chosen)
        if self.less:
            part = battle.tally(self.less, side)
            return Tally(max(0, value - part.value), part.source)
        grounds = [part for thing in chosen for part in self._grounds(thing, battle)]
        findings = [f for own in chosen.values() for f in own]
        findings += [f for thing in grounds for f in thing.findings if f.ok]
        source = Source.MEASURED if findings or self.rules else Source.REPORTED
        if any(thing.source is Source.DECLARED for thing in grounds):
            source = Source.DECLARED
        return Tally(value, source, tuple(chosen), tuple(findings))

    def _grounds(self, thing: Thing, battle: "Battle") -> list[Thing]:
        """Whatever had to be measured or declared earlier for the thing to count."""
        if self.carrying:
            return battle.load_of(thing)
        return [thing] if {"held", "carried", *_OUT_OF_PLAY}.intersection(self.is_) else []

    def _worth(self, thing: Thing, battle: "Battle") -> int:
        if self.sum == "damage":
            return sum(
                blow.points
                for blow in battle.blows
                if blow.by is thing
                and (not self.this_round or blow.round == battle.round)
                and (blow.target == self.to if self.to else battle.are_enemies(blow.target, thing))
            )
        if self.sum == "cost" and battle.scoring.warband:
            return battle.scoring.warband.cost(thing, battle)
        if self.sum and thing.family is Family.FIGHTER:
            return battle.figure_of(thing, "points")
        return weight_of(thing, self.weights)

    def knows_of_any(self, battle: "Battle", side: str) -> bool:
        """Whether the layout lists any, so that "none left" is more than "none listed"."""
        words = tuple(word for word in self.is_ if word not in _OUT_OF_PLAY)
        return bool(self.model_copy(update={"is_": (*words, "listed")}).select(battle, side))


def weight_of(thing: Thing, weights: dict[str, int]) -> int:
    return max((n for word, n in weights.items() if thing.is_a(word)), default=1)
