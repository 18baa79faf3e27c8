"""The targets of a condition, with "it", "their" and any words left out filled in."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from lark import Token, Tree

from scenarios.rules.combined import Either
from scenarios.rules.rule import Rules
from scenarios.rules.sentences.aims import Aim, aim_of
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kind_of,
    kinds_in,
    kinds_of,
    leaves,
    tokens_of,
)

ITS_EDGE = "ITS_EDGE"
_MOST_OPTIONS = 16
_ADJECTIVES = ("COMPASS", "LONG", "YOUR")
_JOINERS = ("AND", "OR", "NOR", "COMMA", "OF", "FROM", "TO", "CLEAR_OF")


class Targets(NamedTuple):
    aims: list[Aim]
    joined_by_or: bool
    said: Node

    def joined(self, rules: list[Rules], away: bool, either_word: bool = False) -> Rules:
        """The rules to each, as one. To keep away from A or B is to keep away from both.

        ``either_word``: "and" would have done as well as "or", as it does after "at least".
        """
        if len(rules) > 1 and away and not (either_word or self.joined_by_or):
            raise UnreadError("after a 'not' could mean both at once; say 'or'", self.said)
        if self.joined_by_or and not away:
            return either(rules, self.said)
        return tuple(rule for each in rules for rule in each)


def either(options: list[Rules], said: Node) -> Rules:
    """The rules of which one set must hold."""
    flat: list[Rules] = []
    for option in options:
        choices = [rule.options if isinstance(rule, Either) else [(rule,)] for rule in option]
        for parts in product(*choices):
            flat.append(tuple(rule for part in parts for rule in part))
            if len(flat) > _MOST_OPTIONS:
                raise UnreadError(f"has more than {_MOST_OPTIONS} alternatives", said)
    if len(options) == 1 or not all(flat):
        return options[0] if len(options) == 1 else ()
    texts = [" and ".join(rule.text for rule in option) for option in flat]
    return (Either(f"either {', or '.join(texts)}", tuple(flat)),)


def targets_of(condition: Node, context: Context) -> Targets:
    (node,) = branches(condition, "targets")
    joiners = {token.type for token in leaves(node, "AND", "OR", "NOR")}
    if len(joiners) > 1:
        raise UnreadError("mixes 'and' with 'or', which has two readings", node)
    if "NEITHER" in kinds_of(node)[1:]:
        raise UnreadError("has a 'neither' that may cover only some of it", node)
    for part, then in zip(node.children, node.children[1:], strict=False):
        if kind_of(part) == "excepting" and not leaves(node, "OF", "FROM", "TO"):
            raise UnreadError("could be a longer exception, or another thing", part, then)
    parts = [part for part in node.children if getattr(part, "type", "") not in _JOINERS]
    aims = _sharing_words([_resolved(part, context) for part in _with_their_nouns(parts)])
    context.aim = aims[-1]
    return Targets(aims, bool(joiners) and "AND" not in joiners, node)


def _with_their_nouns(parts: list[Node | Token]) -> list[Node | Token]:
    """In "the north or south edge", the first has the noun of the second."""
    whole = parts[-1:]
    for part in reversed(parts[:-1]):
        then = whole[0]
        if isinstance(part, Tree) and isinstance(then, Tree) and kinds_of(part)[-1] in _ADJECTIVES:
            marks = [n for n, kind in enumerate(kinds_in(then)) if kind in (*_ADJECTIVES, "ENEMY")]
            if marks:
                part = Tree("phrase", [*part.children, *then.children[marks[-1] + 1 :]])
        whole.insert(0, part)
    return whole


def _sharing_words(aims: list[Aim]) -> list[Aim]:
    """In "any friendly leader or champion", a bare noun takes the words before the first."""
    shared = aims[:1]
    for aim in aims[1:]:
        last = shared[-1]
        if last.part and not (aim.part or aim.is_a_place or aim.other):
            raise UnreadError(f"could mean its {last.part} too; say which", aim.said)
        if not (aim.how or aim.whose or aim.other):
            how = "" if last.how in ("the", "fixed") else last.how
            aim = replace(aim, how=how, whose=_shared_side(aim, last))
        shared.append(aim)
    return shared


def _shared_side(aim: Aim, last: Aim) -> str:
    is_nobodys = aim.head == "TERRAIN" or aim.noun.startswith("objective")
    if not last.whose or is_nobodys or aim.is_a_place != last.is_a_place:
        return ""
    if (aim.is_a_place and not aim.plural) or (last.whose, last.head) == ("your", "NAME"):
        return last.whose
    raise UnreadError("could be anybody's, or only that side's; say which", aim.said)


def _resolved(part: Node | Token, context: Context) -> Aim:
    words, last = [str(word) for word in tokens_of(part)], context.aim
    if _is_its_edge(part, context):
        return Aim(part, ITS_EDGE, "its platform's edge", "fixed")
    if kinds_of(part) == ["YOUR", "CENTRE"]:
        if last and last.head == "EDGE" and "TABLE" in kinds_of(last.said):
            return Aim(part, "CENTRE", "centre", "the")
        if last and last.is_just_one and last.head == "NAME" and not last.part:
            return replace(last, part="centre")
        raise UnreadError("does not say whose centre is meant", part)
    if words == ["one"] and last and last.how == "a":
        return last
    if kinds_of(part) == ["ITSELF"]:
        phrases = branches(context.placer, "phrase") if context.placer else []
        if len(phrases) != 1 or not aim_of(phrases[0]).is_just_one:
            raise UnreadError("does not say who is meant; give the name", part)
        return aim_of(phrases[0])
    if kinds_of(part) == ["IT"] and context.has_subject:
        # With several, "in a ruin or near it" is any ruin; "and near it" would be that same one.
        if not (last and (last.is_just_one or context.after_or)):
            raise UnreadError("does not say what is meant; give its name", part)
        return last
    aim = aim_of(part)
    _require_no_other_owner(aim, words, last)
    return _with_its_side(_for_this_subject(aim, context), words, context)


def _require_no_other_owner(aim: Aim, words: list[str], last: Aim | None) -> None:
    """In "in a ruin, 2 inches from its corners", they are not a player's corners."""
    if last is None or aim.whose != "your" or "own" in words:
        return
    is_a_players = aim.head in ("ZONE", "HALF", "TERRITORY", "EDGE") and not aim.plural
    could_be_theirs = last.plural and not (is_a_players and last.whose in ("", "your"))
    if "its" in words or ("their" in words and could_be_theirs and not last.is_a_place):
        raise UnreadError("could belong to what is named before it; say whose", aim.said)


def _for_this_subject(aim: Aim, context: Context) -> Aim:
    subject, last = context.subject, context.aim
    if subject is None:
        return aim
    if aim.how == "each" and not aim.other and subject.count == 1 and "NO" not in subject.kinds:
        aim = replace(aim, one_to_each=True)
    is_after_one = last and last.head == "NAME" and last.is_just_one
    is_after_its_like = last and last.noun == aim.noun and last.how == "a" and not last.other
    is_terrain_after_one = aim.head == "TERRAIN" and is_after_one and not subject.is_terrain
    if aim.other and (is_terrain_after_one or is_after_its_like):
        raise UnreadError("may or may not leave out what is named before it", aim.said)
    return aim


def _with_its_side(aim: Aim, words: list[str], context: Context) -> Aim:
    is_a_pronoun = {"their", "his", "her"}.intersection(words) and "own" not in words
    subject = context.subject
    is_their_own = bool({"their", "its", "his", "her"}.intersection(words))
    if subject and "ENEMY" in subject.kinds and aim.whose in ("your", "enemy") and not is_their_own:
        raise UnreadError("is not plain when the enemy's piece is placed; name the side", aim.said)
    if subject and subject.owner and aim.whose == "your":
        says_the = "YOUR" not in kinds_of(aim.said)  # the AI's units, and the player's zone
        if says_the or (context.placer and "your" not in words):
            raise UnreadError("could be the placer's, or that of what is placed", aim.said)
        if is_their_own and aim.is_a_place and subject.owner in ("attacker", "defender"):
            return replace(aim, whose=f"{subject.owner}'s")
    if is_a_pronoun and aim.whose == "your" and context.owner:
        if context.may_be_theirs:
            raise UnreadError("could be either side's; say 'their own' or 'the enemy'", aim.said)
        return replace(aim, whose=context.owner)
    if aim.whose not in ("", "your", "neutral") and aim.is_a_place:
        context.owner = aim.whose
    by_the_enemy = context.placer and kinds_of(context.placer)[-1] == "ENEMY"
    if by_the_enemy and aim.whose in ("your", "enemy") and {"your", "enemy"}.intersection(words):
        raise UnreadError("could be the placing player's or the other's; name the side", aim.said)
    if context.role and aim.is_a_place and aim.whose in ("your", "enemy"):
        is_the_attackers = (context.role == "attacker") == (aim.whose == "your")
        return replace(aim, whose="attacker's" if is_the_attackers else "defender's")
    return aim


def _is_its_edge(part: Node | Token, context: Context) -> bool:
    """Whether it is the edge of the platform that the subject stands on."""
    words = tokens_of(part)
    kinds = {word.type for word in words} - {"OF", "POSSESSIVE", "ONE", "ANY", "ALL", "NEAREST"}
    if kinds - {"EACH", "THE"} == {"EDGE", "IT"}:
        if not context.on_a_platform:
            raise UnreadError("does not say whose edge is meant", part)
        return True
    if kinds - {"EACH"} == {"YOUR", "EDGE"} and {"its", "their"}.intersection(words):
        if "its" in words and "own" not in words and not context.on_a_platform:
            raise UnreadError("does not say whose edge is meant", part)
        return context.on_a_platform
    says_which = kinds - {"THE"} - {"PLATFORM", "EDGE"}
    if not kinds >= {"PLATFORM", "EDGE"} or not says_which <= {"THIS", "THAT_ONE", "YOUR"}:
        return False
    before = words[[word.type for word in words].index("PLATFORM") - 1]
    return "YOUR" in kinds or (context.on_a_platform and before in ("the", "that", "this"))
