"""A condition with a distance in it, as rules."""

from scenarios.rules.bounds import Relation
from scenarios.rules.combined import Never, Together
from scenarios.rules.contact import FromItsEdge
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rules
from scenarios.rules.sentences.aims import Aim, aim_of
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kinds_of, leaves
from scenarios.rules.sentences.references import ITS_EDGE, Targets, either, targets_of
from scenarios.rules.sentences.spans import Span, spans_of
from scenarios.rules.short_phrases import anchored_clause, read_clause

_PLACED_THINGS = ("MARKER", "MODEL", "TERRAIN", "NAME", "EACH", "ONE")


def distance_rules(condition: Node, negated: bool, context: Context) -> Rules:
    spans = spans_of(condition, context.span)
    before, context.span = context.span, spans[-1]
    trails = leaves(condition, "COMMA") and (
        leaves(condition, "AXIS") or branches(condition, "axes")
    )
    if trails and before and before.length and not before.axis:
        raise UnreadError("has a direction that may cover the distance before it too", condition)
    if context.is_whole:
        spans = [span.for_the_whole() for span in spans]
    is_near = any(not span.relation.keeps_away for span in spans) != negated
    if leaves(condition, "OUTSIDE", "BEYOND") and (negated or (is_near and not context.after_or)):
        raise UnreadError("does not say whether inside will do too", condition)
    # In "6 inches between them", or "between each marker and the edge".
    if any(kinds_of(end)[-1] not in _PLACED_THINGS for end in branches(condition, "phrase")):
        raise UnreadError("is not a distance from the thing that is placed", condition)
    if branches(condition, "targets"):
        targets = targets_of(condition, context)
    else:
        targets = Targets([Aim(condition, "EACH_OTHER", "each other", "fixed")], False, condition)
    if leaves(condition, "OR"):
        return _across_or_up(spans, targets, negated, context)
    return spanned(spans, targets, negated, context)


def _across_or_up(spans: list[Span], targets: Targets, negated: bool, context: Context) -> Rules:
    """After a negation both limits hold, and otherwise one must."""
    both_hold = negated or spans[0].is_negative
    is_near = spans[0].relation.keeps_away == negated
    is_to_one = len(targets.aims) == 1 and targets.aims[0].is_just_one
    if len(spans) != 2 or spans[0].is_between or (both_hold == is_near and not is_to_one):
        raise UnreadError("has two readings; give each limit its own target", spans[0].said)
    if not (both_hold or is_near):
        raise UnreadError("could be as well or instead; say 'and'", spans[1].said)
    each = [spanned([span], targets, negated, context) for span in spans]
    return each[0] + each[1] if both_hold else either(each, targets.said)


def crowd_rules(condition: Node, context: Context) -> Rules:
    """In "with no enemy within 6 inches of it", the thing that is placed comes last."""
    (phrase,), spans = branches(condition, "phrase"), spans_of(condition, None)
    if context.aim and context.aim.is_just_one and condition.children[-1] == "it":
        raise UnreadError("could be about what is placed, or what is named before it", condition)
    return spanned(spans, Targets([aim_of(phrase, "any")], False, phrase), True, context)


def spanned(spans: list[Span], targets: Targets, negated: bool, context: Context) -> Rules:
    if negated and (len(spans) > 1 or spans[0].relation is Relation.WHOLLY_WITHIN):
        if any(span.relation.keeps_away for span in spans) and not spans[0].is_between:
            raise UnreadError("after a 'not' has two readings", targets.said)
        return targets.joined([_never(spans, aim) for aim in targets.aims], away=True)
    if negated:
        spans = [spans[0].opposite(context.no_part)]
    away = all(span.relation.keeps_away for span in spans)
    is_not_within = negated and spans[0].relation is Relation.MORE_THAN
    rules = [_rules_to(aim, spans, negated) for aim in targets.aims]
    return targets.joined(rules, away, either_word=not is_not_within)


def _rules_to(aim: Aim, spans: list[Span], negated: bool) -> Rules:
    if aim.head in ("FLOOR", "TABLE") and all(span.axis != "horizontally" for span in spans):
        return tuple(read_clause(span.size("high")) for span in spans)
    for span in spans:
        span.require_sure(aim)
    if aim.head == ITS_EDGE:
        if any(span.axis == "vertically" for span in spans):
            raise UnreadError("is always level with what stands on the platform", aim.said)
        if {"ALL", "EACH"} & {*kinds_of(aim.said)} and not all(
            s.relation.keeps_away for s in spans
        ):
            raise UnreadError("is more than Inchwise can check; say 'its edge'", aim.said)
        ranges = [read_clause(span.phrase(aim.noun)) for span in spans]
        return tuple(FromItsEdge(rule.text, rule) for rule in ranges if isinstance(rule, Range))
    near = [span for span in spans if not span.relation.keeps_away]
    to_the_same_one = len(near) > 1 or (near and near != spans and aim.how in ("a", "one"))
    if to_the_same_one and not aim.is_just_one:
        return (_together(spans, aim.words(False)),)
    return tuple(read_clause(span.phrase(_target(aim, span, negated))) for span in spans)


def _target(aim: Aim, span: Span, negated: bool) -> str:
    if not span.relation.keeps_away:
        return aim.words(False, negated or span.is_negative)
    # "No closer than 6 to both" is plain, but "not within 6 of both" is not.
    return aim.words(True, negated and span.relation is Relation.MORE_THAN)


def _together(spans: list[Span], target: str) -> Anchored:
    if len(spans) > 2:
        raise UnreadError("has more limits than Inchwise can hold to one thing", spans[0].said)
    ranges = [anchored_clause(span.phrase(target)) for span in spans]
    if spans[0].is_between:
        some = target.replace("any ", "some ", 1)
        text = f"between {spans[0].length} and {spans[1].phrase(some, bare=True)}"
    else:
        text = f"{spans[0].limit} and {spans[1].phrase(target)}"
    return Together(text, ranges[0].target, tuple(ranges))


def _never(spans: list[Span], aim: Aim) -> Rules:
    if aim.head == ITS_EDGE:
        raise UnreadError("after a 'not' is no limit that Inchwise can check", aim.said)
    target = aim.words_after_not()
    rule = _together(spans, target) if len(spans) > 1 else anchored_clause(spans[0].phrase(target))
    return (Never.of(rule),)


def size_rules(condition: Node, negated: bool) -> Rules:
    """A height above the floor, or a width."""
    spans = spans_of(condition, None)
    above = [aim_of(phrase) for phrase in branches(condition, "phrase")]
    is_level = any(span.axis == "horizontally" for span in spans)
    if is_level or any(aim.head not in ("FLOOR", "TABLE") for aim in above):
        raise UnreadError("is not a height above the floor", condition)
    if not spans:  # above ground level
        return (read_clause(f'{"at most" if negated else "more than"} 0" high'),)
    if negated and len(spans) > 1:
        raise UnreadError("after a 'not' has two readings", condition)
    word = "wide" if condition.data == "width" else "high"
    return tuple(read_clause((span.opposite() if negated else span).size(word)) for span in spans)
