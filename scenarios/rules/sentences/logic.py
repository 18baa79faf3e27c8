"""How the conditions of a clause combine: its "and", "or" and "not", and what each covers."""

from dataclasses import dataclass
from itertools import pairwise

from scenarios.rules.rule import Rules
from scenarios.rules.sentences.clauses import Item
from scenarios.rules.sentences.conditions import rules_of
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.parsing import UnreadError, kinds_of
from scenarios.rules.sentences.references import either

_SAY_EITHER = "has two readings; put 'either' before the first alternative"
_UNDER_THE_NOT = "may or may not come under the negation before it; give it a verb of its own"


@dataclass
class _Term:
    """A condition, or a "not" with all that it covers."""

    first: Item
    rules: Rules


def none_of(items: list[Item], context: Context) -> Rules:
    """After a "not", a list with "or" forbids each of its conditions."""
    ends_in_or = items[-1].follows("OR", "NOR")
    for n, item in enumerate(items):
        joined = n == 0 or item.follows("OR", "NOR") or (item.before == ["COMMA"] and ends_in_or)
        if not joined or item.follows("NOT", "NEITHER", "EXCEPT"):
            raise UnreadError(_UNDER_THE_NOT, item.condition)
    return tuple(rule for item in items for rule in _rules(item, True, context))


def all_of(items: list[Item], context: Context) -> Rules:
    for last, item in pairwise(items):
        if item.before in ([], ["NOT"]):
            _require_about_the_subject(item, last)
    return _grouped(_terms(items, context))


def _rules(item: Item, negated: bool, context: Context) -> Rules:
    context.after_or = item.follows("OR", "NOR")
    return rules_of(item.condition, negated, context)


def _require_about_the_subject(item: Item, last: Item) -> None:
    """With no word between two conditions, the second may describe the target of the first."""
    surface = [kind for kind in kinds_of(last.condition) if kind not in ("A", "ANY")]
    if item.condition.data == "height" and surface[1:] == ["PLATFORM"] and not item.before:
        raise UnreadError("is the platform's height", item.condition)  # another parse has that
    narrows = last.names_a_thing(or_just_one=item.condition.data in ("area", "surface"))
    is_a_pair = "AND" in kinds_of(last.condition) or item.condition.data == "width"
    if narrows and (last.condition.data in ("range", "touching") or last.negations or is_a_pair):
        raise UnreadError(
            "could be about what is placed, or about what is named before it; put 'and' before "
            "it if the first is meant",
            item.condition,
        )


def _is_bare(item: Item) -> bool:
    """Whether it is a distance that has only the relation of the one before."""
    kinds = kinds_of(item.condition)
    has_its_own = {"OR_MORE", "OR_LESS"}.intersection(kinds)
    return item.condition.data == "range" and kinds[0] == "LENGTH" and not has_its_own


def _terms(items: list[Item], context: Context) -> list[_Term]:
    terms: list[_Term] = []
    index = 0
    while index < len(items):
        item, end = items[index], index + 1
        is_offered = any(each.follows("EITHER") for each in items[:end])
        if item.negations > 1:
            raise UnreadError("has two negations", item.condition)
        if item.negations:
            end = end if is_offered else _end_of_list(items, index)
            covered = [Item(item.condition, []), *items[index + 1 : end]]
            terms.append(_Term(item, none_of(covered, context)))
        else:
            _add_term(terms, item, is_offered, context)
        index = end
    return terms


def _add_term(terms: list[_Term], item: Item, is_offered: bool, context: Context) -> None:
    before, is_bare = context.span, _is_bare(item)
    after_no = before.word if before and item.follows("OR") else ""
    no_nearer = after_no.startswith("NO_NEARER")
    compares = after_no == "NO_FARTHER" and kinds_of(item.condition)[0] in (
        "LESS_THAN",
        "MORE_THAN",
    )
    if compares and not is_offered:
        raise UnreadError(_UNDER_THE_NOT, item.condition)
    if (is_bare and terms and terms[-1].first.negations) or (
        no_nearer and not (is_bare or is_offered)
    ):
        raise UnreadError(_UNDER_THE_NOT, item.condition)
    rules = _rules(item, False, context)
    if not (is_bare and before and before.relation.keeps_away and item.follows("OR")):
        terms.append(_Term(item, rules))
    elif no_nearer:  # no closer than 6 to A or 3 to B
        terms[-1].rules += rules
    else:
        raise UnreadError("could be as well or instead; say 'and'", item.condition)


def _end_of_list(items: list[Item], start: int) -> int:
    """Where "A, B or C" ends."""
    end = start + 1
    for index in range(start + 1, len(items)):
        if items[index].follows("OR", "NOR"):
            end = index + 1
        elif items[index].before != ["COMMA"]:
            break
    return end


def _firmness(item: Item) -> int:
    """How firmly the words before a condition part it from the last one."""
    if item.follows("SEMICOLON"):
        return 4
    if item.follows("BUT", "EXCEPT", "NOR"):
        return 3
    if item.follows("COMMA"):
        return 2
    return 1 if item.follows("AND", "OR") else 0


def _grouped(terms: list[_Term]) -> Rules:
    """Split at the firmest joins first. Equal ones that mix "and" with "or" have two readings."""
    if len(terms) == 1:
        return terms[0].rules
    said = [term.first.condition for term in terms]
    offered = next((n for n, term in enumerate(terms) if term.first.follows("EITHER")), None)
    if offered:
        if terms[offered].first.follows("OR"):
            raise UnreadError(_SAY_EITHER, *said)
        return _grouped(terms[:offered]) + _grouped(terms[offered:])
    firmest = max(_firmness(term.first) for term in terms[1:])
    cuts = [n for n in range(1, len(terms)) if _firmness(terms[n].first) == firmest]
    groups = [terms[a:b] for a, b in pairwise([0, *cuts, len(terms)])]
    ors = [n for n in cuts if terms[n].first.follows("OR")]
    if not ors:
        if any(map(_may_end_a_list, groups[1:])):
            raise UnreadError(_SAY_EITHER, *said)
        return tuple(rule for group in groups for rule in _grouped(group))
    if offered is None and (ors != cuts or (firmest == 1 and len(groups[0]) > 1)):
        raise UnreadError(_SAY_EITHER, *said)
    if cuts[-1] not in ors and firmest > 1:  # either A, or B, and C
        end = cuts[cuts.index(ors[-1]) + 1]
        return _grouped(terms[:end]) + _grouped(terms[end:])
    if any(terms[n].first.follows("AND") for n in cuts):
        raise UnreadError("mixes 'and' with 'or'; put a comma before the main one", *said)
    return either([_grouped(group) for group in groups], said[0])


def _may_end_a_list(group: list[_Term]) -> bool:
    """In "A, B or C", A may be a third alternative or may hold in any case."""
    return group[0].first.before == ["COMMA"] and any(t.first.follows("OR") for t in group[1:])
