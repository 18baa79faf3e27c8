"""A condition with no distance in it, as rules: in, on, at, outside or touching something."""

from dataclasses import replace

from scenarios.rules.bounds import Relation
from scenarios.rules.combined import Never, NotOn
from scenarios.rules.contact import Touching
from scenarios.rules.rule import Anchored, Rules
from scenarios.rules.sentences.aims import Aim, aim_of
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kinds_in, leaves
from scenarios.rules.sentences.references import ITS_EDGE, Targets, targets_of
from scenarios.rules.sentences.spans import Span
from scenarios.rules.short_phrases import anchored_clause, read_clause, target_in

ANYWHERE = "on the floor or a platform"
ON_A_PLATFORM = "on a platform"
WHOLLY, PARTLY, BY_ITS_CENTRE = "wholly within", "within", "in"


def position_rules(condition: Node, negated: bool, context: Context) -> Rules:
    if offsets := branches(condition, "offset"):
        return _at(aim_of(offsets[0]), False, negated)
    targets = targets_of(condition, context)
    if condition.data == "surface" and _is_floor_or_platform(targets) and not negated:
        return (read_clause(ANYWHERE),)
    word = next(kind for kind in reversed(kinds_in(condition)) if kind != "targets")
    word = "IN" if condition.data == "excluded" else word
    way = WHOLLY if leaves(condition, "WHOLLY") or context.is_whole else ""
    if word == "WITHIN":  # within your half or 6 of the edge
        relation = Relation.WHOLLY_WITHIN if way else Relation.WITHIN
        context.span = Span(condition, relation, "", word=word)
    way = PARTLY if leaves(condition, "PARTLY") or (word == "OVERLAP" and not way) else way
    if word in ("OUTSIDE", "CLEAR_OF"):
        return _outside(targets, way, negated, context)
    rules = [_position(word, way, aim, negated, context) for aim in targets.aims]
    return targets.joined(rules, away=negated)


def halfway_rules(condition: Node, negated: bool) -> Rules:
    aims = sorted(map(aim_of, branches(condition, "phrase")), key=lambda aim: aim.noun != "centre")
    if negated or aims[0].noun != "centre":
        raise UnreadError("is read only as halfway between the centre and something", condition)
    return (read_clause(f"halfway between the centre and {aims[1].words(False, is_inside=True)}"),)


def _is_floor_or_platform(targets: Targets) -> bool:
    kinds = sorted(aim.head if aim.noun in ("", "platform") else "" for aim in targets.aims)
    is_plain = targets.joined_by_or and not any(aim.part for aim in targets.aims)
    return is_plain and kinds in (["FLOOR", "PLATFORM"], ["PLATFORM", "TABLE"])


def _outside(targets: Targets, way: str, negated: bool, context: Context) -> Rules:
    """To be outside something is to have no part in it."""
    if way == PARTLY or (negated and way):
        raise UnreadError("has two readings; say 'within' or 'wholly within'", targets.said)
    aims = targets.aims
    if not negated:  # "outside both zones" has only one reading, unlike "not in both zones"
        aims = [replace(aim, how="any") if aim.how in ("all", "each") else aim for aim in aims]
    way = WHOLLY if context.no_part else ""
    rules = [_position("IN", way, aim, not negated, context) for aim in aims]
    return targets.joined(rules, away=not negated, either_word=True)


def _position(word: str, way: str, aim: Aim, negated: bool, context: Context) -> Rules:
    """``word`` is the kind of the preposition, and ``way`` any "wholly" or "partly" with it."""
    is_a_spot = aim.head in ("CENTRE", "CENTRE_LINE", "POINT") or aim.part == "centre"
    is_a_rim = aim.part == "edge" or (aim.head == "EDGE" and not aim.part)
    if aim.head == "FLOOR" and word in ("ON", "AT") and not way:
        return standing("on the floor", negated)
    if aim.head in (ITS_EDGE, "EACH_OTHER", "OF_THEM") and word in ("TOUCHING", "TOUCH"):
        if aim.head == ITS_EDGE:
            raise UnreadError("needs a distance", aim.said)
        return _or_not(Touching(f"touching {aim.noun}", target_in(aim.noun)), negated)
    if word in ("TOUCHING", "TOUCH") or (is_a_rim and word in ("ON", "ALONG") and not way):
        target = aim.words_after_not() if negated else aim.words(False, is_inside=True)
        return _or_not(Touching(f"touching {target}", target_in(target)), negated)
    if word in ("AT", "AS_CLOSE") or (is_a_spot and word in ("ON", "ALONG", "IN")):
        if way or (word == "AT" and (is_a_rim or aim.is_a_place) and not is_a_spot):
            raise UnreadError("is not one spot; give a distance", aim.said)
        return _at(aim, word == "AS_CLOSE", negated)
    is_an_area = not (is_a_spot or is_a_rim or aim.head in ("CORNER", ITS_EDGE))
    if not is_an_area or word in ("AROUND", "WIDE", "ALONG"):
        raise UnreadError("does not say how near; give a distance", aim.said)
    is_bare = aim.head == "NAME" and not (aim.how or aim.whose or aim.other or aim.plural)
    is_an_id = any(letter.isdigit() for letter in aim.noun)  # unlike "in secret" or "in order"
    if is_bare and not is_an_id and context.has_subject and word in ("IN", "ON"):
        raise UnreadError("is not a place; put 'the' or 'any' before it if it is", aim.said)
    # Not to be "on a hill" is to be off its footprint, since a hill may have no platform.
    is_on_top = word == "ON_TOP" or (word == "ON" and (aim.head == "PLATFORM" or not negated))
    if is_on_top and not aim.is_a_place:
        context.on_a_platform = not negated
        return _on_top(aim, way, negated)
    return area_rules(aim, way or (PARTLY if word == "WITHIN" else BY_ITS_CENTRE), negated)


def _at(aim: Aim, or_closest: bool, negated: bool) -> Rules:
    target = aim.words_after_not() if negated else aim.words(False, is_inside=True)
    rule = anchored_clause(f"{'as close as possible to' if or_closest else 'at'} {target}")
    if aim.head == "CENTRE_LINE" and not or_closest:
        rule = replace(rule, text=f"on {target}")
    return _or_not(rule, negated)


def _on_top(aim: Aim, way: str, negated: bool) -> Rules:
    is_any = aim.noun in ("platform", "terrain feature")
    surface = ON_A_PLATFORM if is_any else f"on {'the' if aim.is_just_one else 'any'} {aim.noun}"
    if not (way or aim.whose or aim.other or aim.how in ("each", "different", "nearest", "all")):
        return standing(surface, negated)
    if negated or aim.whose.endswith("'s"):
        raise UnreadError("is not a surface that Inchwise can check; give its name", aim.said)
    return standing(surface, False) + area_rules(aim, way or BY_ITS_CENTRE, False)


def standing(text: str, negated: bool) -> Rules:
    rule = read_clause(text)
    if not negated:
        return (rule,)
    is_plain = text.startswith((ON_A_PLATFORM, "on the floor"))
    return (NotOn(f"not {text if is_plain else text.replace('on', 'on top of', 1)}", rule),)


def _or_not(rule: Anchored, negated: bool) -> Rules:
    return (Never.of(rule) if negated else rule,)


def area_rules(aim: Aim, way: str, negated: bool) -> Rules:
    if aim.head == "NO_MANS_LAND":
        return area_rules(Aim(aim.said, "ZONE", "deployment zone", "any"), PARTLY, not negated)
    if aim.head == "TABLE" and way == WHOLLY and not negated:
        return (read_clause('more than 0" from the table edge'),)
    if aim.how == "same" and negated:
        return (read_clause(f"{way} a different {aim.noun}"),)
    if not negated:
        return (read_clause(f"{way} {aim.words(False, is_inside=True)}"),)
    forbidden = f"{WHOLLY if way == WHOLLY else PARTLY} {aim.words_after_not()}"
    return _or_not(anchored_clause(forbidden), True)
