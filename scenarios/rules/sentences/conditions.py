"""One condition of a sentence, as rules. Each rule's text is a short phrase that means the same."""

from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

from lark import Token, Tree

from scenarios.rules.bounds import Relation
from scenarios.rules.combined import ByItsCentre, Either, Never, NotOn, Together
from scenarios.rules.contact import FromItsEdge, Touching
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rule, Rules
from scenarios.rules.sentences.aims import Aim, aim_of
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kind_of,
    kinds_in,
    leaves,
    tokens_of,
)
from scenarios.rules.sentences.spans import Span, spans_of
from scenarios.rules.short_phrases import read_clause, target_in
from scenarios.text import InputError

ANYWHERE = "on the floor or a platform"
ON_A_PLATFORM = "on a platform"
_MOST_OPTIONS = 16
_ADJECTIVES = ("COMPASS", "LONG", "YOUR", "ENEMY")


@dataclass
class Context:
    """What the sentence has said so far."""

    has_subject: bool
    placer: Node | None = None
    role: str = ""  # the placer's, where that is sure
    no_part: bool = False  # the subject is "no part of it"
    by_its_centre: bool = False  # the subject is "its centre"
    aim: Aim | None = None  # the last thing that was named
    span: Span | None = None  # the last limit, which a bare distance after it shares
    on_a_platform: bool = False
    names_another_side: bool = False  # so that "their" might be that one


class Targets(NamedTuple):
    aims: list[Aim]
    joined_by_or: bool
    said: Node


def either(options: list[Rules], said: Node) -> Rules:
    """The rules of which one set must hold."""
    flat: list[Rules] = []
    for option in options:
        choices = [rule.options if isinstance(rule, Either) else [(rule,)] for rule in option]
        flat += [tuple(rule for part in parts for rule in part) for parts in product(*choices)]
        if len(flat) > _MOST_OPTIONS:
            raise UnreadError(f"has more than {_MOST_OPTIONS} alternatives", said)
    if len(flat) == 1 or not all(flat):
        return flat[0] if len(flat) == 1 else ()
    texts = [" and ".join(rule.text for rule in option) for option in flat]
    return (Either(f"either {', or '.join(texts)}", tuple(flat)),)


def is_anywhere(condition: Node) -> bool:
    """Whether it says only that the thing is on the table."""
    if condition.data not in ("surface", "area"):
        return condition.data == "anywhere"
    words = [word.type for word in tokens_of(condition) if word.type not in ("THE", "OF")]
    return words[1:] == ["TABLE"] and words[0] in ("ON", "AROUND", "WIDE", "IN")


def rules_of(condition: Node, negated: bool, context: Context) -> Rules:
    rules = _rules_of(condition, negated, context)
    return tuple(_by_its_centre(rule) for rule in rules) if context.by_its_centre else rules


def _by_its_centre(rule: Rule) -> Rule:
    if isinstance(rule, Either):
        options = [tuple(map(_by_its_centre, option)) for option in rule.options]
        return replace(rule, text=f"with its centre {rule.text}", options=tuple(options))
    if isinstance(rule, FromItsEdge):
        raise InputError("a distance from a platform's edge is measured from the base")
    if not isinstance(rule, Anchored) or rule.fixes_the_spot:
        return rule
    return ByItsCentre(f"with its centre {rule.text}", rule.target, rule)


def _rules_of(condition: Node, negated: bool, context: Context) -> Rules:
    kind = str(condition.data)
    if kind in ("range", "than", "spacing", "gap"):
        return _ranges(condition, negated, context)
    if kind in ("height", "width"):
        return _sizes(condition, spans_of(condition, context.span), negated)
    context.span = None
    if kind == "raised":
        (height,) = branches(condition, "height")
        limits = _sizes(height, spans_of(height, None), False)
        if len(limits) > 1:
            raise UnreadError("has two heights; give them as 'and' conditions", condition)
        context.on_a_platform = not negated
        return _standing(f"{ON_A_PLATFORM} {limits[0].text}", negated)
    if kind == "halfway":
        return _halfway(condition, negated)
    targets = _targets(condition, context)
    if kind == "in_or_near":
        inside = _each(targets, negated, [_area(a, "in", negated) for a in targets.aims])
        spans = spans_of(condition, None)
        near = _spanned(spans, targets, negated, context) if spans else inside
        return tuple(dict.fromkeys(inside + near)) if negated else either([inside, near], condition)
    if kind == "surface" and _is_floor_or_platform(targets) and not negated:
        return (read_clause(ANYWHERE),)
    word = next(k for k in reversed(kinds_in(condition)) if k != "targets")
    way = "wholly within" if leaves(condition, "WHOLLY") else ""
    way = "within" if leaves(condition, "PARTLY") else way
    way = "within" if word == "OVERLAP" and not way else way
    if word in ("OUTSIDE", "CLEAR_OF"):
        return _outside(targets, way, negated, context)
    return _each(
        targets, negated, [_position(word, way, a, negated, context) for a in targets.aims]
    )


def _outside(targets: Targets, way: str, negated: bool, context: Context) -> Rules:
    """To be outside something is to have no part in it."""
    if way == "within" or (negated and way):
        raise UnreadError("has two readings; say 'within' or 'wholly within'", targets.said)
    way = "wholly within" if context.no_part else ""
    aims = targets.aims
    if not negated:  # "outside both zones" has only one reading, unlike "not in both zones"
        aims = [replace(aim, how="any") if aim.how in ("all", "each") else aim for aim in aims]
    rules = [_position("IN", way, aim, not negated, context) for aim in aims]
    return _each(targets, not negated, rules, is_written_away=True)


def _targets(condition: Node, context: Context) -> Targets:
    (node,) = branches(condition, "targets")
    joiners = {token.type for token in leaves(node, "AND", "OR", "NOR")}
    if len(joiners) > 1:
        raise UnreadError("mixes 'and' with 'or', which has two readings", node)
    kinds = ("phrase", "offset", "excepting", "POINT", "IT", "ITSELF", "EACH_OTHER")
    parts = _with_their_nouns([part for part in node.children if kind_of(part) in kinds])
    aims = _sharing_words([_resolved(part, context) for part in parts])
    context.aim = aims[-1]
    return Targets(aims, bool(joiners) and "AND" not in joiners, node)


def _with_their_nouns(parts: list[Node | Token]) -> list[Node | Token]:
    """In "the north or south edge", the first has the noun of the second."""
    whole = parts[-1:]
    for part in reversed(parts[:-1]):
        last, then = tokens_of(part)[-1], whole[0]
        if isinstance(part, Tree) and isinstance(then, Tree) and last.type in _ADJECTIVES:
            kinds = kinds_in(then)
            start = max((n + 1 for n, kind in enumerate(kinds) if kind in _ADJECTIVES), default=0)
            is_an_enemy = last.type == "ENEMY" and not start
            part = part if is_an_enemy else Tree("phrase", [*part.children, *then.children[start:]])
        whole.insert(0, part)
    return whole


def _resolved(part: Node | Token, context: Context) -> Aim:
    if _is_its_edge(part, context):
        return Aim(part, "ITS_EDGE", "its platform's edge", "fixed")
    words = [str(word) for word in tokens_of(part)]
    if words == ["its", "centre"] or words == ["its", "center"]:
        return _its_centre(part, context.aim)
    if words == ["one"] and context.aim and context.aim.how == "a":
        return context.aim
    if kind_of(part) == "ITSELF":
        phrases = branches(context.placer, "phrase") if context.placer else []
        if len(phrases) != 1 or not aim_of(phrases[0]).is_just_one:
            raise UnreadError("does not say who is meant; give the name", part)
        part = phrases[0]
    aim = aim_of(part)
    is_a_pronoun = {"their", "his", "her"}.intersection(words) and "own" not in words
    if is_a_pronoun and aim.whose == "your" and context.names_another_side:
        raise UnreadError("could be either side's; say 'their own' or 'the enemy'", part)
    context.names_another_side |= aim.whose not in ("", "your", "neutral") and aim.is_a_place
    by_the_enemy = context.placer and tokens_of(context.placer)[-1].type == "ENEMY"
    if by_the_enemy and aim.whose in ("your", "enemy") and {"your", "enemy"}.intersection(words):
        raise UnreadError("could be the placing player's or the other's; name the side", part)
    if aim.head == "IT" and context.has_subject:
        if not (context.aim and context.aim.is_just_one):
            raise UnreadError("does not say what is meant; give its name", part)
        return context.aim
    if context.role and aim.is_a_place and aim.whose in ("your", "enemy"):
        is_the_attackers = (context.role == "attacker") == (aim.whose == "your")
        return replace(aim, whose="attacker's" if is_the_attackers else "defender's")
    return aim


def _its_centre(part: Node | Token, last: Aim | None) -> Aim:
    if last and last.head == "EDGE" and "TABLE" in (word.type for word in tokens_of(last.said)):
        return Aim(part, "CENTRE", "centre", "the")
    raise UnreadError("does not say whose centre is meant", part)


def _is_its_edge(part: Node | Token, context: Context) -> bool:
    words = [str(word) for word in tokens_of(part) if word not in ("the", "of", "'s")]
    words = [word.removesuffix("s") if word != "its" else word for word in words]
    words = words[1:] if words[:1] in (["all"], ["any"], ["every"], ["nearest"]) else words
    if words == ["its", "edge"] and not context.on_a_platform:
        raise UnreadError("does not say whose edge is meant", part)
    if words in (["its", "edge"], ["its", "platform", "edge"], ["edge", "its", "platform"]):
        return True
    said = [word for word in words if word not in ("that", "thi")]
    is_definite = said != words or "the" in tokens_of(part)
    return context.on_a_platform and is_definite and sorted(said) == ["edge", "platform"]


def _sharing_words(aims: list[Aim]) -> list[Aim]:
    """In "any enemy model or marker", a bare noun takes the words before the first."""
    shared = aims[:1]
    for aim in aims[1:]:
        last = shared[-1]
        is_bare = not (aim.how or aim.whose or aim.other)
        if is_bare and last.how not in ("", "the", "fixed"):
            if last.whose and aim.head not in ("MARKER", "TERRAIN") and aim.noun != "objective":
                raise UnreadError("could be anybody's, or only that side's; say which", aim.said)
            aim = replace(aim, how=last.how)
        shared.append(aim)
    return shared


def _each(
    targets: Targets, negated: bool, rules: list[Rules], is_written_away: bool = False
) -> Rules:
    """The rules to several targets. To keep away from A or B is to keep away from both."""
    if len(rules) > 1 and negated and not (is_written_away or targets.joined_by_or):
        raise UnreadError(
            "after a 'not' could mean both together or either; say 'or'", targets.said
        )
    if targets.joined_by_or and not negated:
        return either(rules, targets.said)
    return tuple(rule for each in rules for rule in each)


def _ranges(condition: Node, negated: bool, context: Context) -> Rules:
    spans = spans_of(condition, context.span)
    context.span = spans[-1]
    if branches(condition, "targets"):
        if condition.data == "gap" and not leaves(condition, "IT"):
            raise UnreadError("is not a distance from the thing that is placed", condition)
        targets = _targets(condition, context)
    else:
        ends = [tokens_of(phrase) for phrase in branches(condition, "phrase")]
        if ends and ends[0][-1].type not in ("MARKER", "MODEL", "TERRAIN", "NAME", "EACH", "ONE"):
            raise UnreadError("is not a distance between the things that are placed", condition)
        targets = Targets([Aim(condition, "EACH_OTHER", "each other", "fixed")], False, condition)
    return _spanned(spans, targets, negated, context)


def _spanned(spans: list[Span], targets: Targets, negated: bool, context: Context) -> Rules:
    is_near = [not span.relation.keeps_away for span in spans]
    if negated and (len(spans) > 1 or spans[0].relation is Relation.WHOLLY_WITHIN):
        if not all(is_near) and not spans[0].is_between:
            raise UnreadError("after a 'not' has two readings", targets.said)
        never = [_never(spans, aim) for aim in targets.aims]
        return _each(targets, True, never)
    if negated:
        spans = [spans[0].opposite(context.no_part)]
    rules = [_to(spans, aim, negated) for aim in targets.aims]
    keeps_away = all(span.relation.keeps_away for span in spans)
    is_written_away = not negated or spans[0].relation is not Relation.MORE_THAN
    return _each(targets, keeps_away, rules, is_written_away)


def _to(spans: list[Span], aim: Aim, negated: bool) -> Rules:
    if aim.head in ("FLOOR", "TABLE") and all(s.axis != "horizontally" for s in spans):
        return tuple(read_clause(span.size("high")) for span in spans)
    if aim.head == "ITS_EDGE":
        ranges = [read_clause(span.phrase(aim.noun)) for span in spans]
        return tuple(FromItsEdge(rule.text, rule) for rule in ranges if isinstance(rule, Range))
    for span in spans:
        span.require_sure(aim)
    near = [span for span in spans if not span.relation.keeps_away]
    to_the_same_one = len(near) > 1 or (near and near != spans and aim.how in ("a", "one"))
    if to_the_same_one and not aim.is_just_one:
        return (_together(spans, aim.words(False)),)
    rules = []
    for span in spans:
        away = span.relation.keeps_away
        # "No closer than 6 to both" is plain, but "not within 6 of both" is not.
        is_not = (
            negated and span.relation is Relation.MORE_THAN if away else negated or span.is_negative
        )
        rules.append(read_clause(span.phrase(aim.words(away, is_not))))
    return tuple(rules)


def _together(spans: list[Span], target: str) -> Anchored:
    ranges = [_anchored(span.phrase(target)) for span in spans]
    if spans[0].is_between:
        text = f"between {spans[0].length} and {spans[1].phrase(target, bare=True)}"
        text = text.replace(" any ", " some ")
    else:
        text = f"{spans[0].limit} and {spans[1].phrase(target)}"
    return Together(text, ranges[0].target, tuple(ranges))


def _never(spans: list[Span], aim: Aim) -> Rules:
    target = _to_none_of(aim)
    forbidden = _together(spans, target) if len(spans) > 1 else _anchored(spans[0].phrase(target))
    return (Never(f"not {forbidden.text}", forbidden.target, forbidden),)


def _to_none_of(aim: Aim) -> str:
    """As it reads after a "not": ``any ruin``."""
    words = aim.words(keeps_away=True, negated=True)
    return words.replace("every ", "any ", 1).replace("all others", "any other")


def _anchored(text: str) -> Anchored:
    rule = read_clause(text)
    assert isinstance(rule, Anchored)
    return rule


def _sizes(condition: Node, spans: list[Span], negated: bool) -> Rules:
    above = [aim_of(phrase) for phrase in branches(condition, "phrase")]
    if any(aim.head not in ("FLOOR", "TABLE") for aim in above) or (negated and len(spans) > 1):
        raise UnreadError("is not a height above the floor", condition)
    if any(span.axis == "horizontally" for span in spans):
        raise UnreadError("is not a height", condition)
    spans = [span.opposite() for span in spans] if negated else spans
    word = "wide" if condition.data == "width" else "high"
    return tuple(read_clause(span.size(word)) for span in spans)


def _halfway(condition: Node, negated: bool) -> Rules:
    aims = sorted(map(aim_of, branches(condition, "phrase")), key=lambda aim: aim.noun != "centre")
    if negated or aims[0].noun != "centre":
        raise UnreadError("is read only as halfway between the centre and something", condition)
    return (read_clause(f"halfway between the centre and {aims[1].words(False, is_inside=True)}"),)


def _is_floor_or_platform(targets: Targets) -> bool:
    heads = sorted(aim.head for aim in targets.aims if aim.noun in ("", "platform"))
    plain = len(heads) == len(targets.aims) and not any(aim.part for aim in targets.aims)
    return (
        plain and targets.joined_by_or and heads in (["FLOOR", "PLATFORM"], ["PLATFORM", "TABLE"])
    )


def _position(word: str, way: str, aim: Aim, negated: bool, context: Context) -> Rules:
    """``word`` is the kind of the preposition, and ``way`` any "wholly" or "partly" with it."""
    is_a_spot = aim.head in ("CENTRE", "CENTRE_LINE", "POINT") or aim.part == "centre"
    is_a_rim = aim.head in ("EDGE", "CORNER") or aim.part == "edge"
    if aim.head == "FLOOR" and word in ("ON", "AT") and not way:
        return _standing("on the floor", negated)
    if aim.head == "PLATFORM" and not aim.part and word in ("ON", "ON_TOP") and not way:
        if aim.how in ("each", "different") or aim.whose or aim.other:
            return _standing("on a platform", negated) + _area(aim, "in", negated)
        context.on_a_platform = not negated
        return _standing(ON_A_PLATFORM if aim.noun == "platform" else f"on {aim.words(False)}", negated)
    is_bare = aim.head == "NAME" and not (aim.how or aim.whose or aim.other or aim.plural)
    is_an_id = any(letter.isdigit() for letter in aim.noun)  # unlike "in secret" or "in order"
    if is_bare and context.has_subject and word in ("IN", "ON", "AT") and not is_an_id:
        raise UnreadError("is not a place; put 'the' or 'any' before it if it is", aim.said)
    if word == "AROUND" or word == "WIDE" or (word == "ALONG" and not (is_a_spot or is_a_rim)):
        raise UnreadError("does not say how near to it", aim.said)
    if word in ("TOUCHING", "TOUCH") or (is_a_rim and word in ("ON", "ALONG", "AT", "IN")):
        if word in ("IN", "AT") or way or (aim.head == "CORNER" and not word.startswith("TOUCH")):
            raise UnreadError("does not say how near to it; give a distance", aim.said)
        target = _to_none_of(aim) if negated else aim.words(False, is_inside=True)
        return _or_not(Touching(f"touching {target}", target_in(target)), negated)
    if word in ("AT", "AS_CLOSE") or (is_a_spot and word in ("ON", "ALONG", "IN")):
        if way or (word == "AT" and not is_a_spot and aim.is_a_place):
            raise UnreadError("is not one spot", aim.said)
        target = _to_none_of(aim) if negated else aim.words(False, is_inside=True)
        said = "as close as possible to" if word == "AS_CLOSE" else "at"
        rule = _anchored(f"{said} {target}")
        is_a_line = aim.head == "CENTRE_LINE" and said == "at"
        return _or_not(replace(rule, text=f"on {target}") if is_a_line else rule, negated)
    if is_a_spot or is_a_rim:
        raise UnreadError("needs a distance", aim.said)
    if word in ("ON", "ON_TOP") and not aim.is_a_place:
        if (
            aim.head == "TERRAIN"
            and aim.noun == "terrain feature"
            and not (negated and word == "ON")
        ):
            return _standing("on a platform", negated) + (_area(aim, way, False) if way else ())
        if not (negated and word == "ON"):
            context.on_a_platform = not negated
            if aim.whose or aim.other or way or aim.how in ("each", "different"):
                return _standing(f"on any {aim.noun}", negated) + _area(aim, way or "in", negated)
            return _standing(f"on {'the' if aim.is_just_one else 'any'} {aim.noun}", negated)
    return _area(aim, way or ("within" if word == "WITHIN" else "in"), negated)


def _standing(text: str, negated: bool) -> Rules:
    rule: Rule = read_clause(text)
    return (NotOn(f"not {text.replace('on any', 'on top of any')}", rule) if negated else rule,)


def _or_not(rule: Anchored, negated: bool) -> Rules:
    return (Never(f"not {rule.text}", rule.target, rule) if negated else rule,)


def _area(aim: Aim, way: str, negated: bool) -> Rules:
    if aim.head == "NO_MANS_LAND":
        zones = Aim(aim.said, "ZONE", "deployment zone", "any")
        return _area(zones, "within", not negated)
    if aim.head == "TABLE" and way == "wholly within" and not negated:
        return (read_clause('more than 0" from the table edge'),)
    if not negated:
        return (read_clause(f"{way} {aim.words(False, is_inside=True)}"),)
    target = _to_none_of(aim)
    if way == "wholly within":
        return _or_not(_anchored(f"{way} {target}"), True)
    forbidden = _anchored(f"within {target}")
    return (Never(f"not {forbidden.text}", forbidden.target, forbidden),)
