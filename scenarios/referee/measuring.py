"""Holding a thing to rules, when it or what it is measured to may stand nobody knows where."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from geometry import at_most, distance
from scenarios.board import Finding, Piece, Scene
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import ForbiddenError, Source
from scenarios.referee.positions import UNTRACKED
from scenarios.referee.state import ACTOR, IT, Doubt, Match, PieceState, Snapshot, Status, stand_in
from scenarios.referee.unknowns import NO, YES, Question, Truth, all_of, any_of, known, maybe
from scenarios.rules import Anchored, Either, Rule, Rules, cylinder_applies, singulars

ORIGIN = (0.0, 0.0, 0.0)
NEAR_MISS = 1.0  # inches; a fighter that fails by less is worth showing


def doubt_about(thing: PieceState, battle: Battle) -> Doubt | None:
    if thing.is_stand_in or (thing.is_fighter and not battle.tracked):
        return Doubt(UNTRACKED)
    return thing.doubt


class View:
    """The table as it is now, as one side sees it. ``named`` gives "it" and "actor" a meaning."""

    def __init__(
        self, battle: Battle, side: str | None = None, named: Mapping[str, PieceState] | None = None
    ) -> None:
        self.battle, self.side, self.named = battle, side, named or battle.named
        self._snapshots: dict[bool, Snapshot] = {}

    def snapshot(self, with_fighters: bool = True) -> Snapshot:
        """Most rules name no fighter, and are quicker to judge on a table without them."""
        if with_fighters not in self._snapshots:
            self._snapshots[with_fighters] = self._taken(with_fighters)
        return self._snapshots[with_fighters]

    def as_it_leaves(self, thing: PieceState) -> Snapshot:
        """All that a rule could later ask about where it stood."""
        subject = thing.piece or thing.standing_at(ORIGIN, self.battle.game)
        table = self.snapshot(
            any(
                self._names_a_fighter(rule, subject) or not {IT, ACTOR}.isdisjoint(rule.names)
                for rule in self.battle.scoring.rules_looking_back
            )
        )
        doubt = doubt_about(thing, self.battle)
        return Snapshot(table.scene, {**table.doubts, thing.id: doubt}) if doubt else table

    def _taken(self, with_fighters: bool) -> Snapshot:
        battle, doubts = self.battle, {}

        def pieces(things: Iterable[PieceState], even_gone: bool = False) -> tuple[Piece, ...]:
            found = []
            for thing in (thing for thing in things if thing.in_play or even_gone):
                if doubt := doubt_about(thing, battle):
                    doubts[thing.id] = doubt
                    found.append(doubt.near or thing.standing_at(ORIGIN, battle.game))
                elif thing.piece:
                    found.append(thing.piece)
            return tuple(found)

        standing = list(battle.called("marker"))
        if with_fighters:
            standing += battle.fighters + [stand_in(s) for s in battle.sides if not battle.tracked]
        chosen = {name: pieces(things) for name, things in battle.marks.items()}
        chosen.update({name: pieces([thing], True) for name, thing in self.named.items()})
        table = battle.initial.table
        chosen = {**table.chosen, **chosen}
        scene = replace(table, pieces=pieces(standing), chosen=chosen, player=self.side)
        return Snapshot(scene, doubts)

    def measure(self, rules: Rules, thing: PieceState, to_the_end: bool = True) -> Match:
        """For the thing where it stands, or where it fell. One that is off the table keeps none."""
        if not rules:
            return Match(YES, [])
        if not thing.left_table:
            return self._measure(rules, thing, None, to_the_end)
        memo, which = thing.left_table.measured, (id(rules), self.side)
        if which not in memo or self.named:
            memo[which] = self._measure(rules, thing, thing.left_table, True)
        return Match(*memo[which])

    def _measure(
        self, rules: Rules, thing: PieceState, then: Snapshot | None, to_the_end: bool
    ) -> Match:
        doubt = then.doubts.get(thing.id) if then else doubt_about(thing, self.battle)
        subject = doubt.near if doubt else thing.piece
        if subject is None:
            return Match(maybe(doubt.question) if doubt else NO, [])
        truths: list[Truth] = []
        findings: list[Finding] = []
        for rule in rules:
            table = then or self.snapshot(self._names_a_fighter(rule, subject))
            scene = table.scene
            if then:
                named = {name: (t.piece,) for name, t in self.named.items() if t.piece}
                scene = replace(scene, player=self.side, chosen={**scene.chosen, **named})
            if not (to_the_end or doubt) and self._is_far_from_it(rule, subject):
                return Match(NO, findings)
            truth, found = self._judge(rule, subject, doubt, scene, table.doubts, to_the_end)
            truths.append(truth)
            findings += found
            if not (truth.possible or to_the_end):
                break
        return Match(all_of(truths), findings)

    def _is_far_from_it(self, rule: Rule, subject: Piece) -> bool:
        """How far a base sticks out is slow to find, and of no interest if it is nowhere near."""
        it = self.named.get(IT)
        if not (it and it.piece and not it.doubt and rule.names == (IT,)):
            return False
        touches = isinstance(rule, Anchored) and rule.needs_contact
        return touches and distance(subject.extent, it.piece.extent) > NEAR_MISS

    def _names_a_fighter(self, rule: Rule, subject: Piece) -> bool:
        words = self.battle.fighter_words
        if isinstance(rule, Either):
            return any(self._names_a_fighter(part, subject) for part in rule.parts)
        if (
            isinstance(rule, Anchored)
            and subject.kind == "fighter"
            and rule.target.includes(subject)
        ):
            return True
        nouns = (noun for name in rule.names for noun in singulars(name))
        return any(noun in words or noun.endswith(("fighter", "enemy")) for noun in nouns)

    def _judge(
        self,
        rule: Rule,
        subject: Piece,
        doubt: Doubt | None,
        scene: Scene,
        doubts: Mapping[str, Doubt],
        to_the_end: bool,
    ) -> Match:
        if waiting := self._open_words(rule):
            return Match(maybe(*waiting), [])
        if isinstance(rule, Either):
            options = [
                [self._judge(part, subject, doubt, scene, doubts, True) for part in option]
                for option in rule.options
            ]
            truth = any_of(all_of(match.truth for match in option) for option in options)
            readings = [[f for match in option for f in match.findings] for option in options]
            best = [rule.best_of(list(filter(None, readings)))] if any(readings) else []
            return Match(truth, [f for f in best if f.ok == truth.sure and not truth.waits_on])
        if not isinstance(rule, Anchored):
            found = [] if doubt else rule.findings(subject, scene)
            return Match(maybe(doubt.question) if doubt else known(all(f.ok for f in found)), found)
        anchors = rule.anchors(subject, scene)
        if doubts:
            ids = {anchor.id for anchor in anchors}
            sources = (piece.id for piece in rule.target.sources(subject, scene))
            if hidden := [doubts[n].question for n in sources if n in doubts and n not in ids]:
                return Match(maybe(*hidden), [])
        every = rule.binds_every_anchor(scene)
        if not anchors:
            said = f"{subject.label} has nothing to measure to for '{rule.text}'"
            return Match(known(every), [Finding(rule.text, (subject.id,), every, said)])
        each = []
        for anchor in anchors:
            each.append(self._to(anchor, rule, subject, (doubt, doubts.get(anchor.id)), scene))
            if every and not (to_the_end or each[-1].truth.possible):
                break
        truth = (all_of if every else any_of)(match.truth for match in each)
        found = [finding for match in each for finding in match.findings]
        if found and not every:
            found = [max(found, key=lambda finding: (finding.ok, finding.margin or 0.0))]
        return Match(truth, [f for f in found if f.ok or not truth.waits_on])

    def _open_words(self, rule: Rule) -> list[Question]:
        unknowns = self.battle.unknowns
        nouns = {noun for name in rule.names for noun in singulars(name)}
        waiting = [u for noun in sorted(nouns) for u in unknowns.get(noun, ())]
        return [unknown.question for unknown in waiting if unknown.prompt.required]

    def _to(
        self,
        anchor: Piece,
        rule: Anchored,
        subject: Piece,
        ends: tuple[Doubt | None, Doubt | None],
        scene: Scene,
    ) -> Match:
        doubts = [doubt for doubt in ends if doubt]
        unknown = Match(maybe(*(doubt.question for doubt in doubts)), [])
        if any(doubt.near is None for doubt in doubts):
            return unknown
        self.battle.work += 1
        level = anchor.body.bottom == subject.body.bottom
        if (
            not level
            and cylinder_applies(subject, anchor)
            and self.battle.uses_house_rule("cylinder")
        ):
            rule = rule.without_height()
        finding = rule.finding_to(anchor, subject, scene)
        if not doubts:
            return Match(known(finding.ok), [finding])
        # A reading to a guessed spot is no measurement, so it is not shown as one.
        slack = sum(doubt.slack for doubt in doubts)
        slack += self.battle.game.unit if self.battle.game.rounds_down else 0.0
        if finding.margin is None or at_most(abs(finding.margin), slack):
            return unknown
        return Match(known(finding.ok), [])


def require(match: Match) -> Source:
    """Forbid the event if it breaks a rule. Where nothing can tell, the players' word holds."""
    if not match.truth.possible:
        broken = [finding for finding in match.findings if not finding.ok]
        why = "; ".join(finding.message for finding in broken)
        raise ForbiddenError(why or "it is not where the rules ask", broken)
    if match.truth.waits_on:
        return Source.DECLARED
    return Source.MEASURED if match.findings else Source.REPORTED


def leave(thing: PieceState, status: Status, battle: Battle) -> None:
    """Take it out of play. Its last position stays, for rules about where it fell."""
    if battle.scoring.rules_looking_back:
        thing.left_table = View(battle).as_it_leaves(thing)
    thing.status, thing.carrier = status, None
    thing.left_in = battle.round
    battle.recounts.changed.append(thing)
