"""The rules of one statement, and what it must not say if they are to be sure."""

from itertools import pairwise

from lark import Tree

from scenarios.rules.rule import Rules
from scenarios.rules.sentences.aims import role_of
from scenarios.rules.sentences.clauses import Clause, clauses_of
from scenarios.rules.sentences.conditions import CONDITIONS, rules_of
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.logic import all_of, none_of
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kind_of,
    kinds_of,
    leaves,
    tokens_of,
)
from scenarios.rules.sentences.references import either
from scenarios.rules.sentences.subjects import PEOPLE, is_a_pick, is_a_place, is_a_spot, subject_of


def statement_rules(statement: Node) -> Rules:
    _require_plain_asides(statement)
    context, clauses = _context(statement), clauses_of(statement)
    exempt = _exemption(statement, context)
    if [(clause.link, bool(clause.items)) for clause in clauses] == [("", False), ("UNLESS", True)]:
        clauses = [Clause(clauses[1].words[1:], items=clauses[1].items)]  # not unless it is
    _require_no_mere_permission(clauses, context)
    said: list[Rules] = []
    for clause in clauses:
        own = _clause_rules(clause, context)
        said.append(either([said.pop(), own], statement) if clause.link == "UNLESS" else own)
    rules = tuple(rule for each in said for rule in each)
    _require_one_in_each(statement, rules)
    rules = tuple(dict.fromkeys(rules))
    if exempt and any(rule.text.endswith("each other") for rule in rules):
        raise UnreadError("is about distances among only some of them", statement)
    return either([exempt, rules], statement) if exempt else rules


def _clause_rules(clause: Clause, context: Context) -> Rules:
    kinds = clause.kinds
    after_not = kinds[kinds.index("NOT") :] if "NOT" in kinds else []
    is_partial = after_not[1:2] in (["ALL"], ["BOTH"], ["EACH"], ["ONLY"]) or "MUST" in after_not
    context.is_whole = _is_about_all_of_it(clause)
    if clause.negations > 1 or is_partial or (clause.negations and context.is_whole):
        raise UnreadError("is a negation that Inchwise cannot be sure of", *clause.words)
    if "PART" in kinds and not clause.negations:
        raise UnreadError("is about some part of the thing, not all of it", *clause.words)
    if not clause.items:
        if clause.negations or (clause.link and not clause.says_anywhere):
            raise UnreadError("does not say where", *clause.words)
        return ()
    context.no_part = "PART" in kinds
    nouns = ("NAME", "MARKER")  # "the centre objective" is all of it
    context.by_its_centre = any(a == "CENTRE" and b not in nouns for a, b in pairwise([*kinds, ""]))
    return (none_of if clause.negations else all_of)(clause.items, context)


def _is_about_all_of_it(clause: Clause) -> bool:
    """ "The whole base" and "all of the marker" are; "their whole army" is each model."""
    kinds = clause.kinds
    nouns = [w for w in clause.words if w.type in ("NAME", "MARKER", "MODEL", "BASE", "TERRAIN")]
    all_of_one = ("ALL", "OF") in pairwise(kinds) and nouns and not nouns[-1].endswith("s")
    all_of_it = ("ALL", "OF") in pairwise(kinds) and ("of", "it") in pairwise(
        map(str, clause.words)
    )
    return "GROUP" not in kinds and ("WHOLE" in kinds or bool(all_of_one) or all_of_it)


def _require_no_mere_permission(clauses: list[Clause], context: Context) -> None:
    """ "It may be placed within 6 of the edge" is a rule. "They may be" or "on a hill" may not."""
    first = clauses[0]
    if "MAY" not in first.kinds or first.negations or not first.items:
        return
    kinds = {kind for item in first.items for kind in (*kinds_of(item.condition), *item.before)}
    is_a_choice = first.says_anywhere or kinds & {"ANY", "ANYWHERE", "OR", "NOT", "NEITHER", "ONLY"}
    is_vague = all(
        item.condition.data in ("surface", "area", "raised") and item.names_a_thing(True)
        for item in first.items
    )
    is_of_all = context.subject and context.subject.is_plural and context.subject.count is None
    is_near = not kinds & {"AT_LEAST", "MORE_THAN", "NO_NEARER", "NO_FARTHER", "AT_MOST", "WHOLLY"}
    is_vague |= bool(is_of_all and is_near and not context.placer)
    if "ALSO" in first.kinds or (is_vague and not is_a_choice and "ONLY" not in first.kinds):
        raise UnreadError("allows something, and does not say whether it must be so", *first.words)


def _context(statement: Node) -> Context:
    if statement.data == "fragment":
        return Context(has_subject=False)
    placers, subject = branches(statement, "placer", "by"), subject_of(statement)
    named = branches(statement, "placer", "subject", "object", "by", "starter")
    roles = [role_of(word) for node in named for word in tokens_of(node) if word.type == "ROLE"]
    # With a second role in the sentence, "their" could be either's.
    is_sure = len(roles) == 1 and any(kinds_of(node)[-1] == "ROLE" for node in placers)
    is_a_lone_marker = subject.head in ("MARKER", "NAME", "TERRAIN") and not subject.is_plural
    return Context(
        has_subject=True,
        placer=next(iter(branches(statement, "placer")), None),
        role=roles[0] if is_sure else "",
        subject=subject,
        may_be_theirs=bool(placers or subject.owner or not is_a_lone_marker),
    )


def _exemption(statement: Node, context: Context) -> Rules:
    """A rule for "tokens on a platform" is kept by any that is not on one."""
    for those in statement.find_data("only_those"):
        condition = those.children[-1]
        assert isinstance(condition, Tree)
        if leaves(statement, "IF") and branches(statement, "subject")[0].children[1:]:
            raise UnreadError("has two conditions", statement)
        if kinds_of(those)[0] == "IN" and not is_a_place(condition.children[-1]):
            raise UnreadError("is part of a name", those)  # another parse has that
        rules = rules_of(condition, True, context)
        context.on_a_platform = condition.data == "surface"
        return rules
    return ()


def _require_plain_asides(statement: Node) -> None:
    """ "By the fountain" and "as a pair" would be rules, so only people and picks may have them."""
    for node in (*branches(statement, "by", "roll_off"), *statement.find_data("starter")):
        if kinds_of(branches(node, "phrase")[0])[-1] not in (*PEOPLE, "ENEMY"):
            raise UnreadError("does not name a player", node)
    for node in branches(statement, "naming"):
        is_another = "SAME" in kinds_of(statement) and {"ANOTHER", "OTHER"} & {*kinds_of(node)}
        if not (is_a_pick(statement) or is_another):
            raise UnreadError("was not understood", node)
    for node in branches(statement, "put_there"):
        if not any(map(is_a_spot, branches(statement, "object"))):
            raise UnreadError("follows no spot", node)
    for before, one, after in zip(*(statement.children[n:] for n in range(3)), strict=False):
        is_placed_by = kind_of(one) in ("PLACED", "SET_UP") and kind_of(after) == "by"
        if is_placed_by and kind_of(before) in CONDITIONS:
            raise UnreadError("could be about what is named before it; say whose", one, after)
        is_apiece = kind_of(before) != "AND" and {"EACH", "DIFFERENT"} & {*kinds_of(after)}
        if kind_of(one) == "ONE" and not is_apiece:
            raise UnreadError("is about another piece; make it a rule of its own", one, after)
    for a, b in pairwise(leaves(statement, "NOT", "ONLY")):
        if (a.type, b.type) == ("NOT", "ONLY") and a.end_pos == (b.start_pos or 0) - 1:
            raise UnreadError("is a negation that Inchwise cannot be sure of", a, b)


def _require_one_in_each(statement: Node, rules: Rules) -> None:
    """ "In each quarter" is read as "in a different quarter", which is true only of one in each."""
    says_so = {"DIFFERENT", "SAME"}.intersection(kinds_of(statement))
    if says_so or statement.data == "fragment" or not any("a different" in r.text for r in rules):
        return
    subject = subject_of(statement)
    placers = {kind for node in branches(statement, "placer") for kind in kinds_of(node)}
    is_many = subject.at_least is not None or (subject.count or 1) > 1
    if (is_many and not leaves(statement, "ONE")) or placers & {"EACH", "BOTH"}:
        raise UnreadError("puts more than one in each, which a rule cannot say", statement)
