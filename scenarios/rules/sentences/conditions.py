"""One condition of a sentence, as rules. Each rule's text is a short phrase that means the same."""

from dataclasses import replace

from scenarios.rules.combined import ByItsCentre, Either
from scenarios.rules.contact import FromItsEdge
from scenarios.rules.rule import Anchored, Rule, Rules
from scenarios.rules.sentences import prepositions
from scenarios.rules.sentences.context import Context
from scenarios.rules.sentences.distances import crowd_rules, distance_rules, size_rules, spanned
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kinds_of
from scenarios.rules.sentences.references import either, targets_of
from scenarios.rules.sentences.spans import spans_of

_DISTANCES = ("range", "than", "spacing", "gap")
CONDITIONS = (
    *(*_DISTANCES, "crowd", "height", "width", "area", "surface", "in_or_near", "raised"),
    *("touching", "at", "halfway", "excluded", "anywhere"),
)


def is_anywhere(condition: Node) -> bool:
    """Whether it says only that the thing is on the table."""
    if condition.data not in ("surface", "area"):
        return condition.data == "anywhere"
    kinds = [kind for kind in kinds_of(condition) if kind not in ("THE", "OF")]
    return kinds[1:] == ["TABLE"] and kinds[0] in ("ON", "AROUND", "WIDE", "IN")


def rules_of(condition: Node, negated: bool, context: Context) -> Rules:
    if condition.data == "excluded" or _is_to_none(condition):
        if negated:
            raise UnreadError("has two negations", condition)
        negated = True
    rules = _rules_of(condition, negated, context)
    if context.by_its_centre:
        return tuple(_by_its_centre(rule, condition) for rule in rules)
    return rules


def _is_to_none(condition: Node) -> bool:
    """As in "in neither zone"."""
    return any(kinds_of(targets)[0] == "NEITHER" for targets in branches(condition, "targets"))


def _rules_of(condition: Node, negated: bool, context: Context) -> Rules:
    if condition.data in _DISTANCES:
        return distance_rules(condition, negated, context)
    context.span = None
    match condition.data:
        case "height" | "width":
            return size_rules(condition, negated)
        case "raised":
            return _raised(condition, negated, context)
        case "halfway":
            return prepositions.halfway_rules(condition, negated)
        case "in_or_near":
            return _in_or_near(condition, negated, context)
        case "crowd" if negated:
            raise UnreadError("has two negations", condition)
        case "crowd":
            return crowd_rules(condition, context)
    return prepositions.position_rules(condition, negated, context)


def _raised(condition: Node, negated: bool, context: Context) -> Rules:
    """On a platform of some height."""
    first, *others = size_rules(branches(condition, "height")[0], False)
    if negated and others:
        raise UnreadError("after a 'not' has two readings", condition)
    context.on_a_platform = not negated
    return (*prepositions.standing(f"{prepositions.ON_A_PLATFORM} {first.text}", negated), *others)


def _in_or_near(condition: Node, negated: bool, context: Context) -> Rules:
    targets, spans = targets_of(condition, context), spans_of(condition, None)
    areas = [prepositions.area_rules(aim, "in", negated) for aim in targets.aims]
    inside = targets.joined(areas, away=negated)
    if not spans:
        return inside
    near = spanned(spans, targets, negated, context)
    return inside + near if negated else either([inside, near], condition)


def _by_its_centre(rule: Rule, said: Node) -> Rule:
    text = f"with its centre {rule.text}"
    if isinstance(rule, Either):
        options = (tuple(_by_its_centre(part, said) for part in each) for each in rule.options)
        return replace(rule, text=text, options=tuple(options))
    if isinstance(rule, FromItsEdge):
        raise UnreadError("can only be measured from the base", said)
    if isinstance(rule, Anchored) and not rule.fixes_the_spot:
        return ByItsCentre(text, rule.target, rule)
    return rule
