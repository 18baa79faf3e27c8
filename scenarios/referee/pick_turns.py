"""When a pick is due, whose it is, and what could be picked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from scenarios.model import ROLES, Event
from scenarios.model.old_verbs import REMOVING_VERBS
from scenarios.model.scoring.fields import EACH_PLAYER, IN_TURN, read_who
from scenarios.model.scoring.mechanisms import PickingSpec
from scenarios.model.scoring.selections import CONTROL_WORDS, Selection
from scenarios.referee.actions import attempt
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.carrying import cannot_carry
from scenarios.referee.conditions import player_in_words, players_meant
from scenarios.referee.ledger import Prompt, choice
from scenarios.referee.selecting import candidates_of, select, why_unfit
from scenarios.referee.state import PieceState, Unknown
from scenarios.referee.unknowns import Question, Questions
from scenarios.text import InputError, counted, did_you_mean, display_name

UNGROUPED = "all"  # the group of fighters that the layout puts in none
Due = tuple[str | None, str | None]  # who picks, and from which battle group


@dataclass
class PickTurns(Mechanism[PickingSpec]):
    last_picker: str | None = None
    has_begun: bool = False

    @property
    def how(self) -> str:
        who = read_who(self.spec.by)
        return who.how if who else "any"

    @property
    def _can_be_all(self) -> bool:
        """Whether fighters with no group can be the picked one, its fellows not being listed."""
        return self.spec.group and self.spec.rest_sit_out

    def begin(self, battle: Battle) -> None:
        first = Selection.model_construct(of=self.spec.of, is_=self.spec.already)
        chosen = select(first, battle, None) if self.spec.already else {}
        battle.marks.setdefault(self.spec.name, [])
        for thing, (truth, _) in chosen.items():
            if truth.sure:
                battle.mark(self.spec.name, thing)
            else:
                self._leave_open(thing, truth.waits_on, battle)

    def _leave_open(self, thing: PieceState, questions: Questions, battle: Battle) -> None:
        """Whether the thing has the pick's name waits on facts that are no picks."""
        for question in questions:
            needed = replace(question, prompt=replace(question.prompt, required=True))
            unknown = Unknown(self.spec.name, needed, {thing: None}, is_turn=False)
            battle.unknowns[self.spec.name].append(unknown)

    def open_moment(self, moment: str, battle: Battle) -> None:
        if moment == "round start" and self.spec.lapses:
            battle.marks[self.spec.name] = []
        if self.spec.when == "setup":
            due = moment == "setup"
        else:
            due = moment == "round start" and battle.round in (self.spec.rounds or [battle.round])
        if due:
            self._open(battle)

    def _open(self, battle: Battle) -> None:
        for number, (side, group) in enumerate(self._turns_due(battle)):
            things = self.pickable(side, battle, loosely=True)
            things = [thing for thing in things if is_in(group, thing, battle)]
            names = self.names(things, battle)
            # Where some groups are not given, the picks that could be made cannot be listed.
            ungrouped = UNGROUPED in (group, *names) and (len(names) > 1 or not self._can_be_all)
            key = "pick", id(self.spec), battle.round, number
            question = Question(
                key, self._prompt(side, names, battle), () if ungrouped else (*names,)
            )
            could_be = dict.fromkeys(things)
            turn = Unknown(self.spec.name, question, could_be, side, self.spec.gives, group)
            battle.unknowns[self.spec.name].append(turn)
        if self.spec.when == "setup" or len(self.spec.rounds) == 1:
            for word in self._foregone(battle) if self.turns(battle) else ():
                attempt(Event("pick", word, name=self.spec.name), battle)

    def _turns_due(self, battle: Battle) -> list[Due]:
        spec, pickers = self.spec, self._pickers(battle)
        if spec.per_group:
            return [turn for side in pickers for turn in self._half_of_each_group(side, battle)]
        times = spec.count
        if spec.gives and spec.up_to:
            times = max(0, spec.up_to - len(battle.called(spec.gives)))
        elif spec.gives and not self.has_begun and self._is_listed(spec.gives, battle):
            times = 0
        turns = [(side, None) for side in pickers for _ in range(times)]
        keeps_one = spec.removes and not spec.optional
        return [*turns[: max(0, len(battle.live(spec.of[0])) - 1) if keeps_one else None]]

    def _half_of_each_group(self, side: str | None, battle: Battle) -> list[Due]:
        groups = [group_name(thing, battle) for thing in self.pickable(side, battle, loosely=True)]
        sizes = {UNGROUPED: len(groups)} if UNGROUPED in groups else Counter(groups)
        return [(side, group) for group, size in sizes.items() for _ in range(size // 2)]

    def _is_listed(self, kind: str, battle: Battle) -> bool:
        """Whether the layout has the tokens already: some that its setup does not place."""
        return any(
            getattr(t, "kind", None) == kind for t in battle.initial.setup.turn_list.unclaimed
        )

    def _pickers(self, battle: Battle) -> list[str | None]:
        if self.how == EACH_PLAYER:
            return list(battle.playing)
        if self.how in ROLES:
            return [battle.side_for(self.how)]
        last = self.last_picker if self.how == IN_TURN else None
        return [next((side for side in battle.playing if side != last), None) if last else None]

    def may_pick(self, side: str | None, battle: Battle) -> list[str]:
        """The sides that could take a turn that is that side's, or nobody's in particular."""
        meant = players_meant(self.spec.by, battle, self.spec.if_level)
        return [side] if side else [each for each, truth in meant.items() if truth.possible]

    def _foregone(self, battle: Battle) -> list[str]:
        """The picks that the layout makes in its choices or tags, or leaves no doubt about."""
        words = list(battle.layout.choices.get(self.spec.name, ()))
        options = [str(name) for name in self.turns(battle)[0].prompt.fields[0].options]
        words = list(map(battle.game.group_id, words)) if self.spec.group else words
        known = options if self.spec.group else list(battle.things)
        for word in (word for word in words if word not in known):
            hint = did_you_mean(word, known)
            cause = f"{display_name(self.spec.name)}: there is no '{word}' to pick.{hint}"
            raise InputError(battle.layout.fault_at(("choices", self.spec.name), cause))
        if words or any(self.is_mine(event) for event in battle.layout.events):
            return words
        if self.spec.group:
            return options if len(options) == 1 and self.turns(battle)[0].question.options else []
        return [t.id for t in candidates_of(self.spec, battle) if self.spec.name in t.tags]

    def pickable(self, side: str | None, battle: Battle, loosely: bool = False) -> list[PieceState]:
        """Control is not settled until the round ends, so it is not asked."""
        ignoring = (*CONTROL_WORDS, "deployed", "carrier") if loosely else CONTROL_WORDS
        sides = [side] if side else battle.playing
        return [
            thing
            for thing in candidates_of(self.spec, battle)
            if thing.in_play and not all(self.refusal(thing, s, battle, ignoring) for s in sides)
        ]

    def names(self, things: list[PieceState], battle: Battle) -> list[str]:
        return list(
            dict.fromkeys(group_name(t, battle) if self.spec.group else t.id for t in things)
        )

    def refusal(
        self, thing: PieceState, side: str | None, battle: Battle, ignoring: tuple[str, ...] = ()
    ) -> str | None:
        wounds = thing.fighter.wounds if thing.fighter else None
        if self.spec.wounds_under and wounds and wounds >= self.spec.wounds_under:
            return f"{thing.id} has {wounds} Wounds; it must have under {self.spec.wounds_under}"
        unable = self.spec.gives and cannot_carry(thing, battle)
        return why_unfit(self.spec, thing, side, battle, ignoring) or unable or None

    def _prompt(self, side: str | None, options: list[str], battle: Battle) -> Prompt:
        spec, name = self.spec, display_name(self.spec.name)
        who = side or player_in_words(spec.by, battle)
        does = f"may {spec.verb or 'pick'}" if spec.optional else f"{spec.verb or 'pick'}s"
        noun = "group" if spec.group else display_name(spec.of[0]).removesuffix("s")
        what = counted(spec.count, noun) if spec.count > 1 and not spec.optional else f"one {noun}"
        what = "half of each battle group" if spec.per_group else what
        event = {**({} if spec.verb else {"as": name}), **({"by": side} if side else {})}
        fields = [choice(spec.verb or "pick", name, options)]
        fields += [] if side else [choice("by", "Player", battle.playing, optional=True)]
        label = f"{who} {does} {what}" + ("" if spec.verb else f" as {name}")
        return Prompt(label, battle.round, "pick", event, tuple(fields), not spec.optional)

    def is_mine(self, event: Event) -> bool:
        if event.verb == "pick":
            return event.name == self.spec.name
        return event.verb == self.spec.verb or (self.spec.removes and event.verb in REMOVING_VERBS)

    def turns(self, battle: Battle) -> list[Unknown]:
        now = 0 if self.spec.when == "setup" else battle.round
        return [u for u in battle.unknowns[self.spec.name] if u.is_turn and u.prompt.round == now]

    def prompts(self, battle: Battle) -> Iterator[Prompt]:
        turns = self.turns(battle)
        waiting = [e for e in battle.events if self.timing(e, battle) == "round end"]
        for event in waiting:
            own = [turn for turn in turns if turn.side == battle.side_of(event.by)]
            turns = [turn for turn in turns if turn is not (own or turns)[0]]
        for side in dict.fromkeys(turn.side for turn in turns):
            groups = {turn.group for turn in turns if turn.side == side}
            things = self.pickable(side, battle)
            things = [t for t in things if any(is_in(group, t, battle) for group in groups)]
            options = [
                n for n in self.names(things, battle) if all(e.subject != n for e in waiting)
            ]
            prompt = replace(self._prompt(side, options, battle), round=turns[0].prompt.round)
            # Who is behind as the round ends is not known yet, and it may be nobody.
            undecided = self.how in ("most", "fewest") and self.spec.when == "round end"
            yield replace(prompt, required=prompt.required and not undecided)


def group_name(thing: PieceState, battle: Battle) -> str:
    group = battle.group_of(thing)
    return group if isinstance(group, str) else UNGROUPED


def is_in(group: str | None, thing: PieceState, battle: Battle) -> bool:
    return group in (None, UNGROUPED) or group == group_name(thing, battle)
