"""Instructions, in the order of the text, as the steps of a setup."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from scenarios.board import MARKER_KINDS, Game
from scenarios.formats.rulebook.instructions import (
    EACH_PLAYER,
    PLAYERS,
    SAME_PLAYER,
    Instruction,
)
from scenarios.formats.rulebook.step import Step, as_one_step, go_in_any_order
from scenarios.formats.rulebook.turns import Turns
from scenarios.rules.sentences.subjects import Subject
from scenarios.text import InputError, counted, unused_id

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_AMONG_OR_MORE = "it could be about some of those before it, or about more; say which"
_HOW_MANY = {"quarter": 4, "corner": 4, "half": 2, "long edge": 2, "short edge": 2, "edge": 4}


@dataclass
class Steps:
    """The steps so far. Each method returns the steps that it made or changed."""

    game: Game
    steps: list[Step] = field(default_factory=list)
    counts_mentioned: dict[str, int] = field(default_factory=dict)  # in sentences not read
    assumed: list[str] = field(default_factory=list)
    waiting: list[Instruction] = field(default_factory=list)  # rules for what is not yet placed

    def __post_init__(self) -> None:
        self.turns = Turns(self.assumed)

    @property
    def kinds(self) -> set[str]:
        return {word for step in self.steps for word in (*step.kind.split(), step.tag) if word}

    def follow(self, told: Instruction) -> list[Step]:
        kind, tag = self._kind(told)
        told = replace(told, rules=tuple(self._with_known_names(r, kind) for r in told.rules))
        if told.is_a_pick:
            return self._pick(told, kind, tag)
        subject = told.subject
        same = [step for step in self.steps if step.kind == kind and tag in ("", step.tag)]
        # "An objective must be" is about any, once there are some.
        is_about_any = told.is_negated or (
            told.is_passive and told.has_a_must and subject.is_general and same
        )
        is_counted = subject.count or subject.at_least or told.total
        is_a_rule = is_about_any or not (is_counted or subject.is_some)
        is_a_few = (subject.count or 1) > 1 and "NO" not in subject.kinds  # unlike "no two"
        if is_about_any and (subject.is_some or is_a_few):
            raise InputError("it is about only some of them, which a step cannot say")
        # "Five are set up. The players take turns to place one each" is about those five.
        one_at_a_time = subject.count == 1 and told.who == PLAYERS and not told.total
        if same and (is_a_rule or (one_at_a_time and same[-1].is_only_a_total)):
            return self._add_rules(told, same)
        is_of_all = told.is_passive and not told.who and told.rules and _is_several(subject)
        if told.is_negated or (is_a_rule and is_of_all):
            self.waiting.append(told)
            return []
        if "THE" in subject.kinds and any(kind.endswith(f" {step.kind}") for step in self.steps):
            raise InputError(_AMONG_OR_MORE)  # the central treasure
        if subject.head == "NAME" and kind not in (*MARKER_KINDS, "terrain"):
            self.assumed.append(f"Each {kind} is taken to be a marker, and not terrain or a model.")
        if not (told.who or told.is_passive):  # "place", said to nobody
            self.turns.forget()
        if told.who == SAME_PLAYER and self.turns.last_was_several:
            raise InputError("it could be about one player or each; say who places")
        if told.is_optional and subject.at_least is None:
            self.assumed.append(f"Each {kind} that a player may place is taken to be placed.")
        step = Step(
            "place", kind, None, self.turns.placers(told), told.rules, subject.at_least, tag
        )
        step.ordinal = subject.ordinal if "THE" in subject.kinds else ""
        step.starter_is_assumed = self.turns.lacks_a_starter(told, step.by)
        self._join_its_whole(step, told)
        step.count = self._count(told, step)
        is_anywhere = all(rule.startswith("on ") for rule in step.rules)
        step.is_only_a_total = is_anywhere and len(step.by) != 1 and not (step.whole or told.apiece)
        self.steps.append(step)
        return [step]

    def _with_known_names(self, rule: str, own_kind: str) -> str:
        """The rule with "terminal" as the "control terminal" that is placed, and the like."""
        for kind in dict.fromkeys([own_kind, *(step.kind for step in self.steps)]):
            last_word = kind.rpartition(" ")[2]
            is_short = rule.endswith(tuple(f" {w} {last_word}" for w in ("other", "any", "every")))
            if is_short and last_word not in (step.kind for step in self.steps):
                rule = rule.removesuffix(last_word) + kind
        for step in self.steps:
            central = rf"the cent(?:ral|re) {re.escape(step.kind)}(?: token| marker)?$"
            is_there = "at the centre" in step.rules and not self.game.is_measured_from_rim(
                step.kind
            )
            if is_there and re.search(central, rule):
                self.assumed.append(f"The central {step.kind} is measured to as the centre.")
                rule = re.sub(central, "the centre", rule)
        return rule

    def start_with(self, who: str) -> None:
        """For the turns that were just read, if their sentence did not say, or else the next."""
        last = self.steps[-1] if self.steps else None
        if last and last.starter_is_assumed:
            last.by, last.starter_is_assumed = self.turns.starting_with(who, last.rules), False
        else:
            self.turns.starter = who

    def fall_back(self, told: Instruction) -> list[Step]:
        last = self.steps[-1] if self.steps else None
        if not last or last.verb != "place" or last.otherwise is not None:
            raise InputError("it follows no placing that it could be the fallback of")
        by = self.turns.placers(told) or last.by
        if (
            self._kind(told)[0] != last.kind
            or by != last.by
            or told.subject.count not in (None, last.count)
        ):
            raise InputError("a fallback can change only where the same things go")
        last.otherwise = told.rules
        return [last]

    def finished(self) -> list[Step]:
        """Raises InputError if the text leaves something open."""
        for told in self.waiting:
            kind, _ = self._kind(told)
            if not (same := [step for step in self.steps if step.kind == kind]):
                raise InputError(
                    f"the text says where each {kind} goes, and not how many there are"
                )
            self._add_rules(told, same)
        if any(step.starter_is_assumed for step in self.steps):
            self.assumed.append("The text does not say who goes first, so the attacker does.")
        steps: list[Step] = []
        for step in self.steps:
            parts = [part for part in self.steps if step.whole and part.whole is step.whole]
            if not go_in_any_order(parts):
                steps.append(step)
            elif step is parts[0]:
                steps.append(as_one_step(parts))
            if step.whole and step is parts[-1]:
                steps += self._the_rest(step.whole, parts)
        for before, step in pairwise(steps):
            step.take_turns_after(before)
        return steps

    def _the_rest(self, whole: Step, parts: list[Step]) -> list[Step]:
        left = self._left_of(whole)
        if left > 0 and all(part.ordinal for part in parts):
            return [replace(whole, count=left, whole=whole, goes_on_in_turn=True)]
        if left:
            raise InputError(
                f"the text has {counted(whole.count or 0, whole.kind)} placed, and what it says of "
                f"some of them adds up to {(whole.count or 0) - left}; say where each one goes"
            )
        return []

    def _kind(self, told: Instruction) -> tuple[str, str]:
        """And the tag, if it is terrain."""
        subject = told.subject
        if subject.is_terrain:
            return "terrain", subject.noun
        if subject.head in ("EDGE", "PLATFORM") and told.is_a_pick and not subject.noun:
            return subject.head.lower(), ""
        if subject.head not in ("", "NAME", "MARKER"):
            raise InputError("it places something that is neither a marker nor terrain")
        if subject.noun:  # "each terminal", after "three control terminals"
            longer = [step.kind for step in self.steps if step.kind.endswith(f" {subject.noun}")]
            is_new = subject.count or subject.noun in (step.kind for step in self.steps)
            return (longer[-1] if len({*longer}) == 1 and not is_new else subject.noun), ""
        earlier = [step for step in self.steps if step.verb != "needs"]
        earlier = [s for s in earlier if not subject.head or s.kind not in ("terrain", "edge")]
        is_of_all = subject.count is None and (subject.head or "ALL" in subject.kinds)
        is_the_last = "THIS" in subject.kinds and "ALL" not in subject.kinds
        if len({step.kind for step in earlier}) > 1 and is_of_all and not is_the_last:
            raise InputError("it could be about the last kind that was placed, or all; name them")
        if earlier:
            return earlier[-1].kind, earlier[-1].tag
        if not subject.head:
            raise InputError("it does not say what is placed")
        self.assumed.append("The markers are taken to be objectives.")
        return "objective", ""

    def _add_rules(self, told: Instruction, same: list[Step]) -> list[Step]:
        """To the last step or, after "no objective", to each that is not on a fixed spot."""
        subject, last = told.subject, same[-1]
        is_general = subject.head and not subject.kinds & {"THIS", "THAT_ONE"}
        is_general = is_general or "ALL" in subject.kinds
        changed = same if is_general else [last]
        if last.verb == "pick" and any("other terrain" in rule for rule in told.rules):
            raise InputError("'other' could be those that are picked, or every feature; say which")
        if told.one_in_each and last.count != _places_in(told):
            raise InputError("it does not say how many go in each")
        if told.is_negated and told.who not in ("", PLAYERS, EACH_PLAYER):
            changed = [step for step in same if step.by == self.turns.placers(told)]
            if not changed or any(len(step.by) != 1 for step in same):
                raise InputError("it is for only one of the players who take turns")
        elif told.who and not told.is_negated:
            self._say_who(told, last)
            changed = [last]
        rules, noun = told.rules, last.tag or last.kind
        if len(changed) > 1:  # "apart" would be only among each step's own
            rules = tuple(re.sub("(each|one) (an)?other$", f"every other {noun}", r) for r in rules)
        for step in changed:
            # One that has a fixed spot is there whatever the rest must keep to.
            own = [r for r in rules if not (step.is_fixed and len(changed) > 1) or "other" in r]
            step.rules, step.is_only_a_total = tuple(dict.fromkeys((*step.rules, *own))), False
        return changed

    def _say_who(self, told: Instruction, step: Step) -> None:
        by = self.turns.placers(told)
        if (
            step.by
            and not step.starter_is_assumed
            and (told.starter or len(by) == 1)
            and by != step.by
        ):
            raise InputError("it could be about those that another player places, or about more")
        if not step.by or step.starter_is_assumed:
            step.by = by
            step.starter_is_assumed = self.turns.lacks_a_starter(told, by)

    def _join_its_whole(self, step: Step, told: Instruction) -> None:
        """ "Five are placed. The first goes..." has one total, and then its parts."""
        last = self.steps[-1] if self.steps else None
        if not last or (last.verb, last.kind) != ("place", step.kind):
            return
        subject = told.subject
        # "The first", "two of them", "the other two"; and not "two more" or "a third".
        is_a_part = bool(subject.kinds & {"THE", "OF"}) or not (subject.head or subject.is_some)
        is_among = last.is_only_a_total and not subject.is_some
        if last.whole and self._left_of(last.whole):
            step.whole = last.whole
        elif not last.whole and (last.count or 0) > 1 and (is_a_part or is_among):
            if last.at_least is not None:
                raise InputError("it is about some of a number that is not yet known")
            if not is_a_part and (subject.count or 0) >= (last.count or 0):
                raise InputError(_AMONG_OR_MORE)
            step.whole = self.steps.pop()
        elif told.is_passive and not (subject.is_some or last.is_fixed or (last.count or 0) == 1):
            raise InputError(_AMONG_OR_MORE)
        if step.whole and step.ordinal:
            left = self._left_of(step.whole)
            due = _ORDINALS[(step.whole.count or 0) - left :][:1]
            if step.ordinal not in (
                *due,
                *(("last", "final") if left <= (subject.count or 1) else ()),
            ):
                raise InputError(
                    "it does not follow the one before it; say where each goes, in order"
                )
        if step.whole:
            step.rules = tuple(dict.fromkeys(step.whole.rules + step.rules))
            step.by, step.goes_on_in_turn = step.by or step.whole.by, not step.by

    def _left_of(self, whole: Step) -> int:
        return (whole.count or 0) - sum(s.count or 0 for s in self.steps if s.whole is whole)

    def _count(self, told: Instruction, step: Step) -> int | None:
        subject, players = told.subject, 2 if told.apiece else 1
        if told.total and not told.apiece and any(each.kind == step.kind for each in self.steps):
            raise InputError("its total may count those before it; say how many more are placed")
        if told.total:
            return told.total * players
        count = subject.count
        if count is None and step.at_least is None and not _is_several(subject):
            count = 1
        one_at_a_time = count == 1 and told.who == PLAYERS and not told.apiece
        if count is None or one_at_a_time:
            return None if step.at_least else self._count_from_earlier(step)
        if step.at_least is not None and (told.apiece or told.one_in_each):
            raise InputError("the number for each may vary, which a step cannot say")
        if told.one_in_each and count * players != (places := _places_in(told)):
            if count * players != 1:
                raise InputError("it does not say how many go in each")
            return places
        return count * players

    def _count_from_earlier(self, step: Step) -> int:
        if step.whole:
            return self._left_of(step.whole)
        placed = sum(each.count or 0 for each in self.steps if each.kind == step.kind)
        total = self.counts_mentioned.get(step.kind, 0)
        if total <= placed:
            raise InputError("it does not say how many are placed")
        self.assumed.append(f"There are taken to be {counted(total, step.kind)}, as said earlier.")
        return total - placed

    def _pick(self, told: Instruction, kind: str, tag: str) -> list[Step]:
        subject, by = told.subject, self.turns.placers(told)
        count = told.total or subject.count or (None if _is_several(subject) else 1)
        if count is None or subject.at_least is not None or subject.owner or told.one_in_each:
            raise InputError("it does not say how many are picked")
        if kind not in ("terrain", "edge", "platform", *self.kinds):
            raise InputError(f"it picks a {kind}, and none has been placed")
        if subject.kinds & {"LONG", "COMPASS", "NEUTRAL"}:
            raise InputError("it picks among only some, which a step cannot say")
        if told.apiece and told.is_their_own:
            names = {who: f"{who} {told.called}" for who in by}
            made = [Step("pick", kind, count, (w,), told.rules, None, tag, names[w]) for w in by]
        else:
            name = told.called or self._name_for(kind, tag)
            made = [Step("pick", kind, count * (1 + told.apiece), by, told.rules, None, tag, name)]
            made[0].starter_is_assumed = self.turns.lacks_a_starter(told, by)
        self.steps += made
        return made

    def _name_for(self, kind: str, tag: str) -> str:
        """What a later sentence would call it: "that ruin", "the first terrain feature"."""
        taken = {step.name for step in self.steps}
        noun = tag or ("terrain feature" if kind == "terrain" else f"chosen {kind}")
        ordinals = (f"{ordinal} {noun}" for ordinal in _ORDINALS)
        names = [*([] if noun == "terrain feature" else [noun]), *ordinals]
        return next((name for name in names if name not in taken), unused_id(f"{noun} ", taken))


def _is_several(subject: Subject) -> bool:
    return subject.is_plural or bool(subject.kinds & {"OTHERS", "EACH", "ALL", "NO", "NONE"})


def _places_in(told: Instruction) -> int:
    named = (re.search(r"a different (.+)$", rule) for rule in told.rules)
    counts = [_HOW_MANY.get(found[1]) for found in named if found]
    if len(counts) != 1 or counts[0] is None:
        raise InputError("it does not say how many are placed")
    return counts[0]
