"""Keys and words of a scenario's scoring that can have no effect where they stand."""

from collections.abc import Iterator

from scenarios.board import MARKER_KINDS
from scenarios.model.scoring.conditions import Award, Conditional, End, Win
from scenarios.model.scoring.fields import WHO_CAN_BE, read_who
from scenarios.model.scoring.mechanisms import EscapeSpec, PickingSpec
from scenarios.model.scoring.selections import (
    CONTROL_WORDS,
    FIGHTER_WORDS,
    TAG_FIRST_WORDS,
    Control,
    CountSpec,
    Selection,
)
from scenarios.model.scoring.spec import ScoringSpec, forms_in
from scenarios.model.scoring.triggers import Effect, TriggerSpec
from scenarios.rules import singulars
from scenarios.schema.forms import Form
from scenarios.text import KeyPath, display_name

Idle = Iterator[tuple[str, str]]  # a key, and why it does nothing
_NO_FIGHTERS = frozenset(
    (*MARKER_KINDS, "marker", "terrain", "platform", "quarter", "zone", "edge")
)
_OPPOSITES = (("own", "enemy"), ("attacker", "defender"), ("taken", "kept"), ("down", "escaped"))


def idle_keys(
    own: ScoringSpec, whole: ScoringSpec, rounds: int | None
) -> Iterator[tuple[KeyPath, str]]:
    """``own`` is as the file has it, and ``whole`` has the game's core rules too."""
    for path, part in forms_in(own, ()):
        for name, why in _idle_in(part, path, whole, rounds):
            yield (*path, name), why


def _idle_in(part: Form, path: KeyPath, spec: ScoringSpec, rounds: int | None) -> Idle:
    if isinstance(part, ScoringSpec):
        yield from _in_the_whole(part, rounds)
    if isinstance(part, Selection):
        yield from _in_a_selection(part, spec)
    if (
        isinstance(part, Conditional | PickingSpec)
        and rounds
        and not (spec.extra_round or spec.tie_break)
    ):
        if any(number > rounds for number in part.rounds):
            yield "rounds", f"the battle has only {rounds} rounds"
        if getattr(part, "from_round", 1) > rounds:
            yield "from_round", f"the battle has only {rounds} rounds"
    if isinstance(part, CountSpec):
        yield from _in_a_count(part, spec)
        if all(trigger.bonus != path[-1] for trigger in spec.triggers):
            yield from _outside_a_bonus(part)
    elif isinstance(part, Control):
        yield from _in_a_control(part)
    elif isinstance(part, Award):
        yield from _in_an_award(part, path[0] == "rewards")
    elif isinstance(part, Win | End) and part.lead and part.count:
        yield "lead", "'lead' has no effect without 'most' or 'fewest'"
    elif isinstance(part, PickingSpec):
        yield from _in_a_pick(part, spec)
    elif isinstance(part, EscapeSpec) and not part.through:
        yield from _unless_with(part, ("route", "arrivals"), "'through'")
    elif isinstance(part, TriggerSpec):
        yield from _in_a_trigger(part)
    elif isinstance(part, Effect) and part.unmark and part.unmark not in spec.marks:
        yield "unmark", f"no pick or trigger marks anything as '{display_name(part.unmark)}'"
    elif isinstance(part, Effect) and part.give and part.give not in spec.carrying.of:
        yield "give", _not_carried(part.give)


def _not_carried(kind: str) -> str:
    return f"no fighter can pick up or drop '{display_name(kind)}'; list it in 'of' under carrying"


def _unless_with(part: Form, names: tuple[str, ...], what: str) -> Idle:
    for name in (name for name in names if name in part.model_fields_set):
        yield name.rstrip("_"), f"'{name.rstrip('_')}' has no effect without {what}"


def _in_the_whole(spec: ScoringSpec, rounds: int | None) -> Idle:
    if rounds is None:
        yield from _unless_with(spec, ("extra_round", "tie_break"), "the scenario's 'rounds'")
        ends = spec.open_ended or spec.ends
        if not ends and any(part.when == "battle end" for part in spec.wins):
            yield (
                "wins",
                "a win at the battle's end needs 'rounds', 'ends' or 'open_ended' to end it",
            )
    elif spec.open_ended:
        yield "open_ended", "'open_ended' has no effect in a scenario that has 'rounds'"


def _in_a_selection(part: Selection, spec: ScoringSpec) -> Idle:
    fighters = "fighter" in part.nouns
    others = bool(part.of) and all(_NO_FIGHTERS.intersection(singulars(w)) for w in part.of)
    others = others and part.nouns.isdisjoint(spec.marks)
    # A word that could be the author's own tag or pick is given the benefit of the doubt.
    words = [word for word in part.is_ if word not in spec.marks and word not in TAG_FIRST_WORDS]
    for word in words:
        if word in FIGHTER_WORDS and others:
            yield "is", f"only a fighter can be '{word}'"
        elif word in (*CONTROL_WORDS, "carried", "climbable") and fighters and len(part.of) == 1:
            yield "is", f"a fighter cannot be '{word}'"
        elif word == "carried" and others and part.nouns.isdisjoint(("marker", *spec.carrying.of)):
            yield "is", _not_carried(part.of[0])
        elif word == "held" and others and not _can_be_held(part, spec):
            yield "is", f"nothing says how {display_name(part.of[0])} can be held; add 'control'"
        elif word == "escaped" and not spec.escapes:
            yield "is", "nothing can be 'escaped' in a scenario with no 'escapes'"
        elif word in ("felled", "closest") and not part.reaches_out_of_play:
            yield "is", f"'{word}' is said of a fighter that is 'down'; add that word"
    for first, second in _OPPOSITES:
        if first in words and second in words:
            yield "is", f"nothing is both '{first}' and '{second}'"
    for word in (word for word in part.is_ if word in part.not_):
        yield "not", f"nothing both is and is not '{display_name(word)}'"
    if part.carrying and others:
        yield "carrying", "only a fighter carries anything"
    elif part.carrying and part.carrying not in (*spec.carrying.of, *spec.creates, "marker"):
        yield "carrying", _not_carried(part.carrying)


def _can_be_held(part: Selection, spec: ScoringSpec) -> bool:
    markers = not part.nouns.isdisjoint((*MARKER_KINDS, "marker"))
    for control in spec.control:
        unfamiliar = control.nouns.isdisjoint(_NO_FIGHTERS)  # a pick or tag, of who knows what
        general = markers and "marker" in control.nouns | part.nouns
        if unfamiliar or general or control.nouns & part.nouns:
            return True
    return False


def _in_a_count(count: CountSpec, spec: ScoringSpec) -> Idle:
    if not count.of:
        keys = (
            "is_",
            "not_",
            "carrying",
            "rules",
            "either",
            "has",
            "weights",
            "sum",
            "halved",
            "groups",
        )
        yield from _unless_with(count, keys, "'of'")
        return
    if count.this_round and count.sum != "damage" and not count.reaches_out_of_play:
        hint = "; for what was held by the enemy as the round began, write 'is: taken'"
        why = "'this_round' counts only what went down, escaped or was removed, and damage"
        yield "this_round", why + (hint if count.is_of_control else "")
    if count.sum != "damage":
        yield from _unless_with(count, ("to",), "'sum: damage'")
    if count.sum:
        yield from _unless_with(count, ("weights",), "a head count, and 'sum' replaces that")
    else:
        yield from _unless_with(count, ("halved",), "'sum'")
    if count.sum == "cost" and not spec.warband:
        yield "sum", "'cost' has no prices without 'warband', so it sums points"
    if (count.sum or count.groups) and count.nouns & _NO_FIGHTERS and "fighter" not in count.nouns:
        yield "sum" if count.sum else "groups", "only fighters have points, Wounds and groups"
    if count.groups and count.sum == "damage":
        yield "groups", "'groups' has no effect with 'sum: damage'"


def _outside_a_bonus(count: CountSpec) -> Idle:
    named = {name for rule in count.own_rules for name in rule.names}
    for word in ("it", "actor"):
        if word in named or word in count.words:
            why = f"a count has no '{word}', unless it is a trigger's 'bonus'"
            yield "rules" if word in named else "is", why


def _in_a_trigger(trigger: TriggerSpec) -> Idle:
    for faces in trigger.roll:
        if faces.low > trigger.die and not trigger.bonus:
            yield "roll", f"a D{trigger.die} with no 'bonus' never rolls {faces.low}"


def _in_a_control(control: Control) -> Idle:
    of_the_test = ("otherwise", "weights", "against", "extra_for", "alone", "odds", "models")
    if control.most:
        keys = ("fighters", *of_the_test, "charge", "once")
        yield from _unless_with(control, keys, "a test, and 'most' replaces that")
    elif not control.fighters:
        yield from _unless_with(control, (*of_the_test, "charge", "once"), "'fighters'")
    elif control.alone and control.odds:
        yield "odds", "'odds' has no effect with 'alone'"


def _in_an_award(award: Award, is_reward: bool) -> Idle:
    if is_reward:
        if award.when != "battle end":
            yield from _unless_with(award, ("when",), "being an award: a reward comes at the end")
        yield from _unless_with(award, ("floor", "battle_cap"), "being an award")
    else:
        yield from _unless_with(award, ("name",), "being a reward; an award is 'called' something")
    if award.needs_roll and award.points.faces:
        yield "points", "with 'needs_roll', 'points' is a number and its die is not rolled"
    if award.needs_roll and award.needs_roll > 6:
        yield "needs_roll", "a D6 never rolls that"


def _in_a_pick(pick: PickingSpec, spec: ScoringSpec) -> Idle:
    who = read_who(pick.by)
    if not who or who.of not in (None, spec.unit, *spec.counts):
        said = f"'{display_name(pick.by)}' names no player, so either may pick"
        yield "by", f"{said}; it can be {WHO_CAN_BE}"
    elif who.how not in ("most", "fewest"):
        yield from _unless_with(pick, ("if_level",), "a 'by' that can be level")
    if pick.when == "setup":
        yield from _unless_with(pick, ("rounds",), "a 'when' in the round")
        if pick.lapses:
            yield "lapses", "a pick of the setup that lapses is gone before round 1; give a 'when'"
    if not pick.removes:
        yield from _unless_with(pick, ("needed",), "a 'verb' that removes")
    if not pick.gives:
        yield from _unless_with(pick, ("up_to",), "'gives'")
    elif pick.gives not in spec.carrying.of:
        yield "gives", _not_carried(pick.gives)
    if not pick.group:
        yield from _unless_with(pick, ("rest_sit_out",), "'group'")
    if pick.nouns & _NO_FIGHTERS and "fighter" not in pick.nouns:
        keys = ("wounds_under", "group", "per_group", "gives")
        yield from _unless_with(pick, keys, "being a pick of fighters")
