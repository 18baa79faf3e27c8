"""The mechanisms that bring something new onto the table."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from pydantic import model_validator

from scenarios.errors import InputError
from scenarios.files.forms import BaseForm, Count, Phrases, Tags, Word, joined
from scenarios.pieces import THREATS, USUAL_BASE, Family, Fighter
from scenarios.referee.control import insist_on_control
from scenarios.referee.events import Event
from scenarios.referee.ledger import ForbiddenError, Prompt, choice, die, insist, spoken
from scenarios.referee.mechanism import Few, Mechanism, RoundNumber, face
from scenarios.referee.placing import create, owe
from scenarios.referee.things import Due, Status, Thing, Unknown, id_stem
from scenarios.wording import counted

if TYPE_CHECKING:
    from scenarios.referee.battle import Battle


class Find(Mechanism):
    place: Word  # the kind of marker

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.place,)

    def marker(self) -> Thing:
        return Thing("", Family.MARKER, self.place)


class Glimmers(Find):
    """Each round a D6 no higher than the round's number brings one marker, and a 6 brings D3."""

    rules: Phrases = ()

    @property
    def rolls(self) -> tuple[str, ...]:
        return ("glimmer", "tokens")

    def start_round(self, battle: "Battle") -> None:
        battle.tallies["glimmer", "roll"] = battle.tallies["glimmer", "owed"] = 0

    def take(self, event: Event, battle: "Battle") -> bool:
        rolled, owed = battle.tallies["glimmer", "roll"], battle.tallies["glimmer", "owed"]
        if event.verb == "place" and event.subject == self.place:
            if not battle.dues and self._awaited(battle) and owed < 3:
                self._owe(1, battle)  # the placement itself shows how the dice fell
            return False
        if event.verb != "roll" or event.subject not in self.rolls:
            return False
        if event.subject != self._awaited(battle):
            raise ForbiddenError("that roll is not due now")
        result = face(event, 3 if rolled else 6)
        battle.tallies["glimmer", "roll"] += result
        found = result if rolled else int(result <= battle.round and result != 6)
        said = "D3 tokens" if result == 6 else counted(found, "token")
        ruling = "glimmer-six" if result == 6 else None
        battle.log("event", f"the {event.subject} roll is {result}: {said}", ruling=ruling)
        self._owe(found - owed, battle)
        return True

    def _awaited(self, battle: "Battle") -> str | None:
        return {0: "glimmer", 6: "tokens"}.get(battle.tallies["glimmer", "roll"])

    def _owe(self, number: int, battle: "Battle") -> None:
        others = [side for side in battle.sides if battle.initiative not in (None, side)]
        by = others[0] if others else "the player without the initiative"
        for _ in range(number):
            battle.tallies["glimmer", "owed"] += 1
            owe(Due(self.marker(), battle.round, joined(self.rules), by, needed=False), battle)

    def after_scoring(self, battle: "Battle") -> None:
        battle.unreported += self.prompts(battle)

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        if name := self._awaited(battle):
            label = "the D6 for new tokens" if name == "glimmer" else "the D3 for how many tokens"
            blank = die(6 if name == "glimmer" else 3)
            yield Prompt(label, battle.round, "roll", {"roll": name}, (blank,), required=True)


class Comet(Find):
    """In one round a die says by which rules a marker is placed."""

    round: RoundNumber
    results: dict[Count, Phrases]

    @model_validator(mode="after")
    def _every_face(self) -> "Comet":
        if not self.results or set(self.results) != set(range(1, len(self.results) + 1)):
            raise InputError("'results' needs an entry for every face of the die, from 1 up")
        return self

    @property
    def rolls(self) -> tuple[str, ...]:
        return ("comet",)

    def begin(self, battle: "Battle") -> None:
        """A marker that the layout lists itself has not landed yet, so nobody can gain it."""
        for marker in battle.called(self.place) if battle.layout.rounds else ():
            marker.status = Status.REMOVED

    def start_round(self, battle: "Battle") -> None:
        if battle.round != self.round:
            return
        for marker in battle.called(self.place):
            marker.status = Status.IN_PLAY
        if not battle.called(self.place):
            label, blank = (
                f"the D{len(self.results)} for where the comet lands",
                die(len(self.results)),
            )
            prompt = Prompt(label, self.round, "roll", {"roll": "comet"}, (blank,), required=True)
            battle.unknowns.append(Unknown("comet", prompt, kind=self.place))

    def _unrolled(self, battle: "Battle") -> list[Unknown]:
        return [unknown for unknown in battle.unknowns if unknown.word == "comet"]

    def take(self, event: Event, battle: "Battle") -> bool:
        is_roll = event.verb == "roll" and event.subject == "comet"
        if not is_roll and (event.verb, event.subject) != ("place", self.place):
            return False
        if is_roll and battle.round == self.round and battle.called(self.place):
            return True  # the layout lists the marker itself
        if battle.round != self.round or not self._unrolled(battle):
            if is_roll:
                raise ForbiddenError(f"that roll is made once, in round {self.round}")
            return False
        result = face(event, len(self.results)) if is_roll else self._likeliest(event, battle)
        battle.unknowns.remove(self._unrolled(battle)[0])
        if is_roll:
            battle.log("event", f"the comet roll is {result}")
        by = battle.initiative or "the player with the initiative"
        owe(Due(self.marker(), self.round, joined(self.results[result]), by), battle)
        return is_roll

    def _likeliest(self, event: Event, battle: "Battle") -> int:
        """The result that a placement with no roll comes nearest to keeping."""
        piece = self.marker().standing_at(event.at or (0.0, 0.0, 0.0), battle.game)

        def spare(result: int) -> float:
            rules, scene = joined(self.results[result]), battle.scene()
            found = [finding for rule in rules for finding in rule.findings(piece, scene)]
            return min((finding.margin or 0.0 for finding in found), default=0.0)

        return max(self.results, key=spare)

    def after_scoring(self, battle: "Battle") -> None:
        later = [e for r in battle.layout.rounds[battle.round :] for e in r.events]
        declared = any(e.verb in ("control", "count") for e in (*battle.events, *later))
        if battle.round == self.round and not declared:
            battle.consult("comet")

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        return (unknown.prompt for unknown in self._unrolled(battle))


class Search(Find):
    """Fighters search features; a D6, plus 1 for each that is searched out, finds the marker."""

    of: Word
    fighters: Phrases = ()  # for the searcher; "it" is the feature
    times: Few = 3
    needs_roll: Few = 6
    rules: Phrases = ()  # for the marker; "it" is the searcher

    def _sites(self, battle: "Battle") -> list[Thing]:
        picked = self.of not in battle.unknown_words
        return battle.called(self.of if picked else "terrain")

    def _is_found(self, battle: "Battle") -> bool:
        return bool(battle.dues or battle.called(self.place) or battle.tallies["search", "found"])

    def take(self, event: Event, battle: "Battle") -> bool:
        if event.verb != "search":
            return False
        site, sites = battle.in_play(event.subject), self._sites(battle)
        if site not in sites:
            raise ForbiddenError(f"{site.id} is not one of the {spoken(self.of)}")
        if self._is_found(battle):
            raise ForbiddenError("the search is over")
        if battle.tallies["searched", site.id] >= self.times:
            raise ForbiddenError(f"{site.id} has been searched {self.times} times")
        fighter = battle.actor(event.by)
        scene = battle.scene(fighter.side, filter(None, [site.piece]))
        findings = battle.measure(joined(self.fighters), fighter, scene)
        source, said = insist(findings), f"{fighter.id} searches {site.id}"
        if event.figure is None:
            battle.need(Prompt(f"the D6 when {said}, as its 'result'", battle.round, "roll"))
        else:
            bonus = sum(battle.tallies["searched", other.id] >= self.times for other in sites)
            found = face(event) + bonus >= self.needs_roll
            said += f", rolls {event.figure}{f' + {bonus}' * bool(bonus)} and finds "
            said += f"the {self.place}" if found else "nothing"
            if found:
                battle.tallies["search", "found"] = 1
                due = Due(self.marker(), battle.round, joined(self.rules), fighter.side)
                due.anchor, due.measurable = fighter.piece, bool(fighter.piece)
                owe(due, battle)
        battle.tallies["searched", site.id] += 1
        battle.log("event", said, fighter.side, source=source, findings=findings)
        return True

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        if not self._is_found(battle):
            sites = [
                s.id for s in self._sites(battle) if battle.tallies["searched", s.id] < self.times
            ]
            who = choice("by", "Fighter", battle.ids("fighter") or battle.playing)
            blanks = choice("search", "Where", sites), who, die()
            yield Prompt("a fighter searches", battle.round, "action", fields=blanks)
        if not battle.called(self.place) and not battle.dues:
            holder = choice("by", "Held by", battle.playing)
            label = f"say that the {self.place} was found, and who holds it"
            yield Prompt(
                label, battle.round, "declare", {"control": f"{id_stem(self.place)}1"}, (holder,)
            )


class Plunder(Mechanism):
    """A fighter whose side controls the marker takes a new token, and may rouse a threat."""

    of: Word
    gives: Word
    never: Tags = ()  # fighters that cannot
    rouses: Word
    base: BaseForm = USUAL_BASE
    rules: Phrases = ()  # for the threat; "it" is the plunderer

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.gives, self.rouses)

    def take(self, event: Event, battle: "Battle") -> bool:
        if event.verb != "plunder":
            return False
        hoard, fighter = battle.in_play(event.subject), battle.actor(event.by)
        if not hoard.is_a(self.of):
            raise ForbiddenError(f"{hoard.id} is no {self.of}")
        if fighter.side not in battle.sides or any(map(fighter.is_a, self.never)):
            raise ForbiddenError(f"{fighter.id} is not a model that can plunder")
        claim = insist_on_control(hoard, fighter.side, battle)
        token = create(Thing("", Family.MARKER, self.gives), battle, event.name)
        battle.scoring.carrying.hand(token, fighter, battle)
        token.source, token.findings = claim.source, claim.findings
        said = f"{fighter.id} plunders {hoard.id} and carries {token.id}"
        battle.log("event", said, fighter.side, source=token.source, findings=token.findings)
        if event.text is None:
            label = f"the test when {fighter.id} plunders {hoard.id}, as its 'test'"
            battle.unreported.append(Prompt(label, battle.round, "roll"))
        elif event.text == "failed":
            threat = Thing.of_fighter(Fighter("", THREATS, self.base, tags=(self.rouses,)))
            due = Due(threat, battle.round, joined(self.rules), fighter.side, fighter.piece)
            due.measurable = bool(fighter.piece)
            owe(due, battle)
        return True

    def prompts(self, battle: "Battle") -> Iterator[Prompt]:
        band = [f for f in battle.live("fighter") if f.side in battle.sides]
        able = [f.id for f in band if not any(map(f.is_a, self.never))] or battle.playing
        what, who = (
            choice("plunder", self.of.title(), battle.ids(self.of)),
            choice("by", "By", able),
        )
        test = choice("test", "The test", ("passed", "failed"))
        yield Prompt(f"plunder a {self.of}", battle.round, "action", fields=(what, who, test))


class Trophies(Find):
    """A fighter of some kind leaves a token where it falls."""

    of: Word
    rules: Phrases = ()  # "it" is the fighter

    def follow(self, event: Event, battle: "Battle") -> None:
        fallen = battle.things[event.subject] if event.verb == "take_down" else None
        if fallen and fallen.status is Status.DOWN and fallen.is_a(self.of):
            due = Due(self.marker(), battle.round, joined(self.rules), anchor=fallen.piece)
            due.measurable, due.goes_by_itself = bool(fallen.piece), True
            owe(due, battle)
