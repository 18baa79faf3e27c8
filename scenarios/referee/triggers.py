"""The mechanisms that bring something new onto the table."""

from collections.abc import Iterator

from scenarios.board import THREATS, Fighter
from scenarios.model import Event
from scenarios.model.scoring.mechanisms import (
    CometSpec,
    FeatureSearchSpec,
    GlimmersSpec,
    PlunderSpec,
    TrophiesSpec,
)
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import hand_over
from scenarios.referee.control import require_control
from scenarios.referee.ledger import (
    ForbiddenError,
    Prompt,
    choice,
    die,
    face_rolled,
    raise_if_broken,
)
from scenarios.referee.placing import create, queue_placement
from scenarios.referee.state import (
    PendingPlacement,
    PieceState,
    Status,
    Unknown,
    id_stem,
    new_marker,
)
from scenarios.rules import findings_for, joined
from scenarios.text import counted, display_name


class Glimmers(Mechanism[GlimmersSpec]):
    def start_round(self, battle: Battle) -> None:
        battle.tallies["glimmer", "roll"] = battle.tallies["glimmer", "owed"] = 0

    def take(self, event: Event, battle: Battle) -> bool:
        rolled, owed = battle.tallies["glimmer", "roll"], battle.tallies["glimmer", "owed"]
        if event.verb == "place" and event.subject == self.spec.place:
            if not battle.pending and self._awaited(battle) and owed < 3:
                self._queue_tokens(1, battle)  # the placement itself shows how the dice fell
            return False
        if event.verb != "roll" or event.subject not in self.spec.rolls:
            return False
        if event.subject != self._awaited(battle):
            raise ForbiddenError("that roll is not due now")
        result = face_rolled(event, 3 if rolled else 6)
        battle.tallies["glimmer", "roll"] += result
        found = result if rolled else 1 if result <= min(battle.round, 5) else 0
        said = "D3 tokens" if result == 6 else counted(found, "token")
        ruling = "glimmer-six" if result == 6 else None
        battle.log("event", f"the {event.subject} roll is {result}: {said}", ruling=ruling)
        self._queue_tokens(found - owed, battle)
        return True

    def _awaited(self, battle: Battle) -> str | None:
        return {0: "glimmer", 6: "tokens"}.get(battle.tallies["glimmer", "roll"])

    def _queue_tokens(self, number: int, battle: Battle) -> None:
        others = [side for side in battle.sides if battle.initiative not in (None, side)]
        by = others[0] if others else "the player without the initiative"
        for _ in range(number):
            battle.tallies["glimmer", "owed"] += 1
            queue_placement(
                PendingPlacement(
                    new_marker(self.spec.place),
                    battle.round,
                    joined(self.spec.rules),
                    by,
                    needed=False,
                ),
                battle,
            )

    def after_scoring(self, battle: Battle) -> None:
        battle.unreported += self.prompts(battle)

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        if name := self._awaited(battle):
            label = "the D6 for new tokens" if name == "glimmer" else "the D3 for how many tokens"
            prompt_field = die(6 if name == "glimmer" else 3)
            yield Prompt(
                label, battle.round, "roll", {"roll": name}, (prompt_field,), required=True
            )


class Comet(Mechanism[CometSpec]):
    def begin(self, battle: Battle) -> None:
        """A marker that the layout lists itself has not landed yet, so nobody can gain it."""
        for marker in battle.called(self.spec.place) if battle.layout.rounds else ():
            marker.status = Status.REMOVED

    def start_round(self, battle: Battle) -> None:
        if battle.round != self.spec.round:
            return
        for marker in battle.called(self.spec.place):
            marker.status = Status.IN_PLAY
        if not battle.called(self.spec.place):
            label, prompt_field = (
                f"the D{len(self.spec.results)} for where the comet lands",
                die(len(self.spec.results)),
            )
            prompt = Prompt(
                label, self.spec.round, "roll", {"roll": "comet"}, (prompt_field,), required=True
            )
            battle.unknowns.append(Unknown("comet", prompt, kind=self.spec.place))

    def _unrolled(self, battle: Battle) -> list[Unknown]:
        return [unknown for unknown in battle.unknowns if unknown.word == "comet"]

    def take(self, event: Event, battle: Battle) -> bool:
        is_roll = event.verb == "roll" and event.subject == "comet"
        if not is_roll and (event.verb, event.subject) != ("place", self.spec.place):
            return False
        if is_roll and battle.round == self.spec.round and battle.called(self.spec.place):
            return True  # the layout lists the marker itself
        if battle.round != self.spec.round or not self._unrolled(battle):
            if is_roll:
                raise ForbiddenError(f"that roll is made once, in round {self.spec.round}")
            return False
        result = (
            face_rolled(event, len(self.spec.results))
            if is_roll
            else self._likeliest(event, battle)
        )
        battle.unknowns.remove(self._unrolled(battle)[0])
        if is_roll:
            battle.log("event", f"the comet roll is {result}")
        by = battle.initiative or "the player with the initiative"
        queue_placement(
            PendingPlacement(
                new_marker(self.spec.place), self.spec.round, joined(self.spec.results[result]), by
            ),
            battle,
        )
        return is_roll

    def _likeliest(self, event: Event, battle: Battle) -> int:
        """The result that a placement with no roll comes nearest to keeping."""
        piece = new_marker(self.spec.place).standing_at(event.at or (0.0, 0.0, 0.0), battle.game)

        def spare(result: int) -> float:
            rules, scene = joined(self.spec.results[result]), battle.scene()
            found = findings_for(rules, piece, scene)
            return min((finding.margin or 0.0 for finding in found), default=0.0)

        return max(self.spec.results, key=spare)

    def after_scoring(self, battle: Battle) -> None:
        later = [e for r in battle.layout.rounds[battle.round :] for e in r.events]
        declared = any(e.verb in ("control", "count") for e in (*battle.events, *later))
        if battle.round == self.spec.round and not declared:
            battle.require_if_unknown("comet")

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        return (unknown.prompt for unknown in self._unrolled(battle))


class FeatureSearch(Mechanism[FeatureSearchSpec]):
    def _sites(self, battle: Battle) -> list[PieceState]:
        picked = self.spec.of not in battle.unknown_words
        return battle.called(self.spec.of if picked else "terrain")

    def _is_found(self, battle: Battle) -> bool:
        return bool(
            battle.pending or battle.called(self.spec.place) or battle.tallies["search", "found"]
        )

    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb != "search":
            return False
        site, sites = battle.in_play(event.subject), self._sites(battle)
        if site not in sites:
            raise ForbiddenError(f"{site.id} is not one of the {display_name(self.spec.of)}")
        if self._is_found(battle):
            raise ForbiddenError("the search is over")
        if battle.tallies["searched", site.id] >= self.spec.times:
            raise ForbiddenError(f"{site.id} has been searched {self.spec.times} times")
        fighter = battle.actor(event.by)
        scene = battle.scene(fighter.side, filter(None, [site.piece]))
        findings = battle.measure(joined(self.spec.fighters), fighter, scene)
        source, said = raise_if_broken(findings), f"{fighter.id} searches {site.id}"
        if event.figure is None:
            battle.need(Prompt(f"the D6 when {said}, as its 'result'", battle.round, "roll"))
        else:
            bonus = sum(battle.tallies["searched", other.id] >= self.spec.times for other in sites)
            found = face_rolled(event) + bonus >= self.spec.needs_roll
            said += f", rolls {event.figure}{f' + {bonus}' if bonus else ''} and finds "
            said += f"the {self.spec.place}" if found else "nothing"
            if found:
                battle.tallies["search", "found"] = 1
                due = PendingPlacement(
                    new_marker(self.spec.place), battle.round, joined(self.spec.rules), fighter.side
                )
                due.anchor, due.measurable = fighter.piece, bool(fighter.piece)
                queue_placement(due, battle)
        battle.tallies["searched", site.id] += 1
        battle.log("event", said, fighter.side, source=source, findings=findings)
        return True

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        if not self._is_found(battle):
            sites = [
                s.id
                for s in self._sites(battle)
                if battle.tallies["searched", s.id] < self.spec.times
            ]
            who = choice("by", "Fighter", battle.ids("fighter") or battle.playing)
            prompt_fields = choice("search", "Where", sites), who, die()
            yield Prompt("a fighter searches", battle.round, "action", fields=prompt_fields)
        if not battle.called(self.spec.place) and not battle.pending:
            holder = choice("by", "Held by", battle.playing)
            label = f"say that the {self.spec.place} was found, and who holds it"
            yield Prompt(
                label,
                battle.round,
                "declare",
                {"control": f"{id_stem(self.spec.place)}1"},
                (holder,),
            )


class Plunder(Mechanism[PlunderSpec]):
    def take(self, event: Event, battle: Battle) -> bool:
        if event.verb != "plunder":
            return False
        hoard, fighter = battle.in_play(event.subject), battle.actor(event.by)
        if not hoard.is_a(self.spec.of):
            raise ForbiddenError(f"{hoard.id} is no {self.spec.of}")
        if fighter.side not in battle.sides or any(map(fighter.is_a, self.spec.never)):
            raise ForbiddenError(f"{fighter.id} is not a model that can plunder")
        claim = require_control(hoard, fighter.side, battle)
        token = create(new_marker(self.spec.gives), battle, event.name)
        hand_over(token, fighter, battle)
        token.source, token.findings = claim.source, claim.findings
        said = f"{fighter.id} plunders {hoard.id} and carries {token.id}"
        battle.log("event", said, fighter.side, source=token.source, findings=token.findings)
        if event.text is None:
            label = f"the test when {fighter.id} plunders {hoard.id}, as its 'test'"
            battle.unreported.append(Prompt(label, battle.round, "roll"))
        elif event.text == "failed":
            threat = PieceState.of_fighter(
                Fighter("", THREATS, self.spec.base, tags=(self.spec.rouses,))
            )
            due = PendingPlacement(
                threat, battle.round, joined(self.spec.rules), fighter.side, fighter.piece
            )
            due.measurable = bool(fighter.piece)
            queue_placement(due, battle)
        return True

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        band = [f for f in battle.live("fighter") if f.side in battle.sides]
        able = [f.id for f in band if not any(map(f.is_a, self.spec.never))] or battle.playing
        what, who = (
            choice("plunder", self.spec.of.title(), battle.ids(self.spec.of)),
            choice("by", "By", able),
        )
        test = choice("test", "The test", ("passed", "failed"))
        yield Prompt(f"plunder a {self.spec.of}", battle.round, "action", fields=(what, who, test))


class Trophies(Mechanism[TrophiesSpec]):
    def follow(self, event: Event, battle: Battle) -> None:
        fallen = battle.things[event.subject] if event.verb == "take_down" else None
        if fallen and fallen.status is Status.DOWN and fallen.is_a(self.spec.of):
            due = PendingPlacement(
                new_marker(self.spec.place),
                battle.round,
                joined(self.spec.rules),
                anchor=fallen.piece,
            )
            due.measurable, due.goes_by_itself = bool(fallen.piece), True
            queue_placement(due, battle)
