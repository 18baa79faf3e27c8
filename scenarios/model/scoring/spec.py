"""A scenario's scoring once it has been read: its counts, awards, wins and mechanisms."""

from collections.abc import Iterator
from functools import cached_property
from typing import Self, TypeVar

from pydantic import ValidationError, model_validator
from pydantic_core import InitErrorDetails

from scenarios.model.scoring.conditions import (
    REWARD,
    Award,
    Comparison,
    End,
    ExtraRound,
    TieBreak,
    Win,
)
from scenarios.model.scoring.fields import read_who
from scenarios.model.scoring.mechanisms import (
    CarryingSpec,
    ConsecrationSpec,
    EscapeSpec,
    MechanismSpec,
    PickingSpec,
    RotationSpec,
    TakeDownSpec,
    WarbandSpec,
)
from scenarios.model.scoring.old_keys import OldSections
from scenarios.model.scoring.selections import Control, CountSpec, Selection
from scenarios.model.scoring.triggers import Effect, TriggerSpec
from scenarios.rules import Rule, singulars
from scenarios.schema.forms import Count, Form, Tags, Word
from scenarios.text import InputError, KeyPath, did_you_mean, display_name

EXTRA_ROUND = "extra-round"
Part = TypeVar("Part")


class ScoringSpec(OldSections):
    unit: Word = "victory-points"  # what the awards add up to
    points: Tags = ()  # the counts that stand in their place
    counts: dict[Word, CountSpec] = {}
    control: tuple[Control, ...] = ()
    awards: tuple[Award, ...] = ()
    wins: tuple[Win, ...] = ()
    ends: tuple[End, ...] = ()
    rewards: tuple[Award, ...] = ()
    open_ended: bool = False  # the battle ends with the last round that is listed
    extra_round: ExtraRound | None = None
    tie_break: TieBreak | None = None
    reserves_by: Count = 0  # the round by which every fighter has arrived
    tags: Tags = ()  # words that are known, though no fighter may happen to have them

    carrying: CarryingSpec = CarryingSpec.model_construct()
    rotation: RotationSpec | None = None
    picks: tuple[PickingSpec, ...] = ()
    taken_down: tuple[TakeDownSpec, ...] = ()
    escapes: tuple[EscapeSpec, ...] = ()
    triggers: tuple[TriggerSpec, ...] = ()
    consecration: ConsecrationSpec | None = None
    warband: WarbandSpec | None = None

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        errors = [
            InitErrorDetails(type="value_error", loc=path, input=None, ctx={"error": cause})
            for path, cause in self._unknown_counts()
        ]
        if errors:
            raise ValidationError.from_exception_data(type(self).__name__, errors)
        for cause in self._misfits():
            raise InputError(cause)
        return self

    def _unknown_counts(self) -> Iterator[tuple[KeyPath, str]]:
        known = [*self.counts, self.unit]
        for path, part in forms_in(self, ()):
            for name in [*_counts_named(part), *(part.add if isinstance(part, Effect) else ())]:
                if name and name not in known:
                    hint = did_you_mean(name, known)
                    yield path, f"no count is called '{display_name(name)}'.{hint}"

    def _misfits(self) -> Iterator[str]:
        added = [name for effect in self.every(Effect) for name in effect.add]
        for name, count in self.counts.items():
            said = f"'{display_name(name)}'"
            others = [self.counts[n] for n in (count.less, *count.plus) if n in self.counts]
            if name == self.unit:
                yield f"{said} is the total of the awards, and so no count"
            if any(other.is_derived for other in others):
                yield f"{said} adds or takes away a count that has its own 'less' or 'plus'"
            if name in added and count.of:
                yield f"a trigger adds to {said}, so it can have no 'of'"
        if self.points and self.has_total:
            yield "'points' stands in place of 'awards'; give one or the other"
        wanted = [selection.has for selection in self.selections if selection.has]
        if any(not selection.of for selection in (*self.picks, *self.control, *wanted)):
            yield "each pick, control and 'has' needs 'of', to say what it is about"
        for title in dict.fromkeys(titles := [t.title for t in self.triggers if t.title]):
            if titles.count(title) > 1:
                yield f"two triggers are called '{title}'; give each its own name"

    @cached_property
    def _contents(self) -> list[object]:
        """Every form and rule in it, however deep."""
        return [each for name in ScoringSpec.model_fields for each in _inside(getattr(self, name))]

    def every(self, kind: type[Part]) -> list[Part]:
        return [part for part in self._contents if isinstance(part, kind)]

    @cached_property
    def mechanisms(self) -> list[MechanismSpec]:
        return self.every(MechanismSpec)

    @cached_property
    def selections(self) -> list[Selection]:
        return self.every(Selection)

    @cached_property
    def counts_used(self) -> list[str]:
        """The counts that something depends on."""
        names = [name for part in (self, *self.every(Form)) for name in _counts_named(part)]
        meant = [who.of for pick in self.picks if (who := read_who(pick.by))]
        names += [name for name in meant if name in self.counts]  # any other is only a warning
        return [name for name in dict.fromkeys(names) if name]

    def any_is_enough(self, count: str) -> bool:
        """Whether nothing turns on that count but whether it is 0."""
        users = [part for part in (self, *self.every(Form)) if count in _counts_named(part)]
        return bool(users) and all(isinstance(part, Award) and part.any for part in users)

    @cached_property
    def words(self) -> frozenset[str]:
        """Every word that its selections test."""
        return frozenset(word for selection in self.selections for word in selection.words)

    @cached_property
    def names_in_rules(self) -> list[str]:
        return [name for part in self._contents if isinstance(part, Rule) for name in part.names]

    @cached_property
    def weighed_words(self) -> frozenset[str]:
        weights = [c.weights for c in self.counts.values()] + [c.weights for c in self.control]
        return frozenset(word for each in weights for word in each)

    @cached_property
    def nouns(self) -> frozenset[str]:
        """All that its selections are of, and that its rules measure to."""
        named = (noun for name in self.names_in_rules for noun in singulars(name))
        return frozenset(named).union(*(selection.nouns for selection in self.selections))

    def uses(self, word: str) -> bool:
        return word in self.words or word in self.nouns or word in self.weighed_words

    @cached_property
    def has_total(self) -> bool:
        return bool(self.awards) or any(self.unit in effect.add for effect in self.every(Effect))

    @cached_property
    def marks(self) -> list[str]:
        """The words that its picks and triggers give to things."""
        names = [name for e in self.every(Effect) for name in (e.mark, e.mark_fighter) if name]
        return list(dict.fromkeys([*(pick.name for pick in self.picks), *names]))

    @cached_property
    def creates(self) -> list[str]:
        return list(dict.fromkeys(kind for part in self.mechanisms for kind in part.creates))

    @cached_property
    def models_placed(self) -> dict[str, Effect]:
        return {e.place: e for e in self.every(Effect) if e.place and e.base}

    @cached_property
    def actions(self) -> dict[str, TriggerSpec]:
        return {trigger.action: trigger for trigger in self.triggers if trigger.action}

    @cached_property
    def needs_roles(self) -> bool:
        """Whether it tells the attacker from the defender, other than to break a tie."""
        parts = [p for p in self.every(Form) if not (isinstance(p, Win) and p.by_default)]
        said = {getattr(p, name, None) for p in parts for name in ("side", "to", "barred", "whose")}
        said.update(trigger.by for trigger in self.triggers)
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
        counts = [
            name
            for name, count in self.counts.items()
            # A figure for the whole could not outlast a part that starts again each round.
            if all(self.counts[n].lasts for n in (count.less, *count.plus) if n in self.counts)
        ]
        return [*counts, self.unit] if self.has_total else counts

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """The words that it gives a meaning to, whether or not anything has them yet."""
        return frozenset((*self.tags, *self.marks, *self.creates, *self.carrying.of))

    @cached_property
    def rules_looking_back(self) -> list[Rule]:
        """Those that may be measured from where something left the table."""
        falls = [trigger for trigger in self.triggers if trigger.when == "take down"]
        gone = [each for each in self.selections if each.reaches_out_of_play]
        parts = [*gone, *(t.at for t in falls), *(t.fighter for t in falls)]
        return [part for part in _inside(parts) if isinstance(part, Rule)]

    @cached_property
    def measures_at_once(self) -> bool:
        """Whether a mere move could bring an award or a win that is looked for at once."""
        timed: list[Award | Win | End] = [*self.awards, *self.wins, *self.ends]
        parts = [part for part in timed if part.when == "at once"]
        names = [part.count for part in parts]
        names += [n for p in _inside(parts) if isinstance(p, Comparison) for n in p.counts_named()]
        counts = [self.counts[name] for name in names if name in self.counts]
        return any(c.is_derived or (c.measures and not c.is_of_the_gone) for c in counts)

    def places_once(self, kind: str) -> bool:
        """Whether a single trigger brings that kind, and only one, in one round."""
        makers = [part for part in self.mechanisms if kind in part.creates]
        trigger = makers[0] if len(makers) == 1 else None
        if not isinstance(trigger, TriggerSpec) or trigger.action or trigger.has_it:
            return False
        return len(trigger.rounds) == 1 and all(e.most_placed == 1 for e in trigger.effects())

    def matters(self, effect: Effect) -> bool:
        """Whether the score could turn on the effect, were nobody to report it."""
        placed = effect.place and not effect.base and self.reads_markers(effect.place)
        marked = any(self.uses(word) for word in effect.words)
        added = any(name == self.unit or name in self.counts_used for name in effect.add)
        changed = effect.give or effect.remove or effect.take_down or effect.claim or effect.damage
        return bool(placed or marked or added or changed)

    def reads_markers(self, kind: str) -> bool:
        """Whether one that lies on the table counts for anything. A carried one is reported."""
        for count in self.counts.values():
            inner = list(_inside(count))
            names = [name for part in inner if isinstance(part, Rule) for name in part.names]
            nouns = {noun for name in names for noun in singulars(name)}
            nouns.update(n for part in inner[1:] if isinstance(part, Selection) for n in part.nouns)
            nouns.update(() if "carried" in count.is_ else count.nouns)
            if nouns & {kind, "marker"}:
                return True
        return False


def _counts_named(part: Form) -> list[str | None]:
    match part:
        case ScoringSpec():
            return [*part.points]
        case Award():
            return [part.count, _count_of_player(part.to)]
        case Comparison():
            return [*part.counts_named()]
        case Control():
            return [part.most]
        case CountSpec():
            return [part.less, *part.plus]
        case TriggerSpec():
            return [part.bonus, _count_of_player(part.by)]
        case TieBreak():
            return [part.until_no]
    return []


def _count_of_player(words: str | None) -> str | None:
    who = read_who(words) if words else None
    return who.of if who else None


def forms_in(value: object, path: KeyPath) -> Iterator[tuple[KeyPath, Form]]:
    if isinstance(value, Form):
        yield path, value
        for name in type(value).model_fields:
            yield from forms_in(getattr(value, name), (*path, name.rstrip("_")))
    elif isinstance(value, tuple):
        for index, part in enumerate(value):
            yield from forms_in(part, (*path, index))
    elif isinstance(value, dict):
        for written, part in value.items():
            yield from forms_in(part, (*path, str(written)))


def _inside(value: object) -> Iterator[object]:
    if isinstance(value, Form | Rule):
        yield value
    if isinstance(value, Form):
        value = [getattr(value, name) for name in type(value).model_fields]
    if isinstance(value, tuple | list | dict):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _inside(part)
