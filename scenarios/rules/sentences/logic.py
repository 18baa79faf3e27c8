"""How the conditions of a statement combine: its "and", "or" and "not", and what each covers."""

from dataclasses import dataclass, field
from itertools import pairwise

from lark import Token, Tree

from scenarios.rules.rule import Rules
from scenarios.rules.sentences.aims import role_of
from scenarios.rules.sentences.conditions import Context, either, is_anywhere, rules_of
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, kind_of, leaves, tokens_of
from scenarios.rules.sentences.subjects import is_a_place, subject_of

_CONDITIONS = {
    *("range", "than", "spacing", "gap", "height", "width", "area", "surface", "in_or_near"),
    *("raised", "touching", "at", "halfway", "anywhere"),
}
_BETWEEN = {"COMMA", "SEMICOLON", "AND", "OR", "NOR", "BUT", "NOT", "NEITHER", "EITHER", "EXCEPT"}
_NEGATIONS = ("NOT", "MAY_NOT", "NO", "NONE", "NEITHER", "NOR", "NEVER")


@dataclass
class _Item:
    condition: Node
    before: list[str]  # the kinds of the words between it and the condition before

    def follows(self, *kinds: str) -> bool:
        return any(kind in self.before for kind in kinds)

    @property
    def is_negated(self) -> bool:
        return self.follows("NOT", "NEITHER", "EXCEPT", "NOR")

    @property
    def is_bare(self) -> bool:
        """Whether it is a distance that has only the relation of the one before."""
        return (
            self.condition.data == "range"
            and tokens_of(self.condition)[0].type == "LENGTH"
            and (not any(word.type in ("OR_MORE", "OR_LESS") for word in tokens_of(self.condition)))
        )


@dataclass
class _Clause:
    """One verb, and the conditions that follow it."""

    words: list[Token]  # its subject and verb, and the word that joins it on
    link: str = ""
    items: list[_Item] = field(default_factory=list)
    says_anywhere: bool = False
    inherits_not: bool = False

    @property
    def is_negated(self) -> bool:
        return self.inherits_not or any(word.type in _NEGATIONS for word in self.words)


def statement_rules(statement: Node) -> Rules:
    placer = next(iter(branches(statement, "placer")), None)
    context = Context(statement.data != "fragment", placer, _role_that_places(statement))
    rules: Rules = ()
    clauses = _clauses(statement)
    narrowing = [each.children[-1] for each in statement.find_data("only_those")]
    exempt = [rules_of(each, True, context) for each in narrowing if isinstance(each, Tree)]
    if exempt and not _is_plainly_placed(statement):
        raise UnreadError("is part of a name", *narrowing)
    context.on_a_platform = any(kind_of(each) == "surface" for each in narrowing)
    for clause in clauses:
        if sum(word.type in _NEGATIONS for word in clause.words) + clause.inherits_not > 1:
            raise UnreadError("has two negations", *clause.words)
        context.no_part = any(word.type == "PART" for word in clause.words)
        context.by_its_centre = _is_about_its_centre(clause.words)
        if context.no_part and not clause.is_negated:
            raise UnreadError(
                "is about a part of the thing, which Inchwise cannot check", statement
            )
        if not clause.items:
            if clause.is_negated and [each.link for each in clauses[1:]] == ["UNLESS"]:
                continue
            if clause.is_negated or (clause.link and not clause.says_anywhere):
                raise UnreadError("does not say where", *clause.words)
            continue
        own = _none_of(clause.items, context) if clause.is_negated else _all(clause.items, context)
        is_an_exception = clause.link == "UNLESS" and rules
        rules = either([rules, own], statement) if is_an_exception else rules + own
    _require_one_in_each(statement, rules)
    rules = tuple(dict.fromkeys(rules))
    return either([*exempt, rules], statement) if exempt else rules


def _is_plainly_placed(statement: Node) -> bool:
    """Whether "in" or "on" after its subject says where, and is no part of a name."""
    (those,) = statement.find_data("only_those")
    return tokens_of(those)[0].type != "IN" or is_a_place(next(those.find_data("phrase")))


def _require_one_in_each(statement: Node, rules: Rules) -> None:
    """ "In each quarter" is read as "in a different quarter", which is true only of one in each."""
    kinds = [word.type for word in tokens_of(statement)]
    if "DIFFERENT" in kinds or not any("a different" in rule.text for rule in rules):
        return
    subject = subject_of(statement) if statement.data == "statement" else None
    placers = [word.type for node in branches(statement, "placer") for word in tokens_of(node)]
    says_one = bool(leaves(statement, "ONE"))
    is_many = subject and (subject.at_least is not None or (subject.count or 1) > 1)
    if (is_many and not says_one) or "EACH" in placers or "BOTH" in placers:
        raise UnreadError("puts more than one in each, which a rule cannot say", statement)


def _is_about_its_centre(words: list[Token]) -> bool:
    kinds = [word.type for word in words]
    return "CENTRE" in kinds and kinds[kinds.index("CENTRE") + 1 :][:1] not in (
        ["NAME"],
        ["MARKER"],
    )


def _role_that_places(statement: Node) -> str:
    """Only if nobody else is named, since "their" could then be either's."""
    named = branches(statement, "placer", "subject", "object", "by", "starter")
    roles = [role_of(word) for node in named for word in tokens_of(node) if word.type == "ROLE"]
    placers = branches(statement, "placer", "by")
    places = any(tokens_of(node)[-1].type == "ROLE" for node in placers)
    return roles[0] if places and len(roles) == 1 else ""


def _clauses(statement: Node) -> list[_Clause]:
    verbs = branches(statement, "inverted", "subject", "placer", "is_placed", "places", "holds", "object")
    narrowing = [word for node in statement.find_data("only_those") for word in tokens_of(node)]
    said = [word for node in verbs for word in tokens_of(node)]
    clauses = [_Clause([w for w in said if not any(w is each for each in narrowing)])]
    for holder in branches(statement, "holder"):  # each quarter has one
        area = Tree("area", [tokens_of(holder)[0].update("IN"), Tree("targets", holder.children)])
        if not is_a_place(holder):
            raise UnreadError("is not a place", holder)
        clauses[0].items.append(_Item(area, []))
    between: list[Token] = []
    for part in statement.children:
        kind, last = kind_of(part), clauses[-1]
        if isinstance(part, Token):
            between += [part] if kind in _BETWEEN else []
        elif kind in _CONDITIONS and is_anywhere(part):
            last.says_anywhere = True
            goes_on = ("OR", "BUT") if last.items and part.data == "anywhere" else ()
            _require_plain(between, allowed=("COMMA", "AND", "EITHER", *goes_on))
            between = [word for word in between if word.type == "EITHER" or last.items]
        elif kind in _CONDITIONS:
            last.items.append(_Item(part, [word.type for word in between]))
            if len(last.items) == 1:
                if not last.says_anywhere:
                    _require_plain(between, allowed=_BETWEEN - {"OR", "NOR", "EXCEPT"})
                _require_plain(between, allowed=_BETWEEN - {"OR", "NOR"})
            between = []
        elif kind == "clause":
            _require_plain(between, allowed=("COMMA", "AND", "BUT"))
            between = []
            clauses.append(_joined_on(part, last))
            if clauses[-1].inherits_not:
                clauses.remove(last)
    _require_plain(between, allowed=("COMMA",))
    return clauses


def _require_plain(words: list[Token], allowed: tuple[str, ...] | set[str]) -> None:
    if odd := [word for word in words if word.type not in allowed]:
        raise UnreadError("joins nothing that Inchwise can check", *odd)


def _joined_on(node: Node, last: _Clause) -> _Clause:
    words = tokens_of(node)
    clause, kinds = _Clause(words, words[0].type), {word.type for word in words}
    is_relative = clause.link in ("THAT", "THAT_ONE")
    if "MAY" in kinds and "ONLY" not in kinds and not clause.is_negated:
        raise UnreadError("allows something, and does not say whether it must be so", node)
    if is_relative and last.items and not _may_go_on(last):
        raise UnreadError("could be about what is placed, or about what is named before it", node)
    if last.is_negated and (is_relative or clause.link in ("PROVIDED", "WITH")):
        if last.items:
            raise UnreadError("after a 'not' has two readings", node)
        clause.inherits_not, clause.words = (
            True,
            words + [w for w in last.words if w.type == "PART"],
        )
    if clause.link == "UNLESS" and not last.is_negated:
        raise UnreadError("could allow it elsewhere or forbid it there; say 'or', or 'not'", node)
    if last.is_negated and clause.link == "AND" and words[1] == "be":  # not be here and be there
        raise UnreadError("after a 'not' has two readings", node)
    return clause


def _may_go_on(last: _Clause) -> bool:
    """Whether "that is" can only be about the spot: anywhere in your half that is..."""
    if (tokens_of(last.items[-1].condition)[-1].end_pos or 0) <= (last.words[-1].start_pos or 0):
        return True  # "that" comes straight after what is placed
    return last.says_anywhere and not _names_a_thing(last.items[-1])


def _names_a_thing(item: _Item, or_just_one: bool = False) -> bool:
    """Whether it ends with some one of several things, which the next words might narrow down."""
    words = tokens_of(item.condition)
    last = branches(item.condition, "targets")
    kinds = [word.type for word in tokens_of(last[0].children[-1])] if last else []
    is_named = kinds[:1] in (["THE"], ["NAME"]) and not (words[-1].endswith("s") or or_just_one)
    return words[-1].type in ("NAME", "MARKER", "MODEL", "TERRAIN", "PLATFORM") and not is_named


def _none_of(items: list[_Item], context: Context) -> Rules:
    """After a "not", a list with "or" forbids each of its conditions."""
    ends_in_or = items[-1].follows("OR", "NOR")
    for n, item in enumerate(items):
        joined = n == 0 or item.follows("OR", "NOR") or (item.before == ["COMMA"] and ends_in_or)
        if not joined or item.follows("NOT", "NEITHER", "EXCEPT"):
            raise UnreadError(
                "after a 'not' has two readings; give it a verb of its own", item.condition
            )
    return tuple(rule for item in items for rule in rules_of(item.condition, True, context))


@dataclass
class _Term:
    """A condition, or a "not" with all that it covers."""

    first: _Item
    rules: Rules


def _all(items: list[_Item], context: Context) -> Rules:
    for last, item in pairwise(items):
        if not item.before and _is_raised(last, item):
            raise UnreadError("is the platform's height", item.condition)
        is_joined = item.before and item.before != ["NOT"]
        narrows = _names_a_thing(last, or_just_one=item.condition.data in ("area", "surface"))
        if not is_joined and last.condition.data in ("range", "touching") and narrows:
            raise UnreadError(
                "could be about what is placed, or about what is named before it; put 'and' "
                "before it if the first is meant",
                item.condition,
            )
    return _grouped(_terms(items, context))


def _is_raised(last: _Item, item: _Item) -> bool:
    """Whether the two are "on a platform 3 inches high", which has a parse of its own."""
    kinds = [word.type for word in tokens_of(last.condition) if word.type not in ("A", "ANY")]
    return item.condition.data == "height" and kinds[1:] == ["PLATFORM"]


def _terms(items: list[_Item], context: Context) -> list[_Term]:
    terms: list[_Term] = []
    index = 0
    while index < len(items):
        item, end = items[index], index + 1
        if sum(kind in ("NOT", "NEITHER", "EXCEPT", "NOR") for kind in item.before) > 1:
            raise UnreadError("has two negations", item.condition)
        is_offered = any(term.first.follows("EITHER") for term in terms) or item.follows("EITHER")
        if item.is_negated and not is_offered:
            end = _end_of_list(items, index)
        if item.is_negated:
            covered = [_Item(item.condition, []), *items[index + 1 : end]]
            terms.append(_Term(item, _none_of(covered, context)))
        else:
            if item.is_bare and terms and terms[-1].first.is_negated:
                raise UnreadError("may or may not come under the 'not' before it", item.condition)
            shared = context.span if item.is_bare else None
            no_nearer = context.span and context.span.word.startswith("NO_NEARER")
            if no_nearer and item.follows("OR") and not (shared or is_offered):
                raise UnreadError("may or may not come under the 'no' before it", item.condition)
            rules = rules_of(item.condition, False, context)
            if shared and shared.relation.keeps_away and item.follows("OR"):
                if not shared.is_negative:
                    raise UnreadError("could be as well or instead; say 'and'", item.condition)
                terms[-1].rules += rules  # no closer than 6 to A or 3 to B
            else:
                terms.append(_Term(item, rules))
        index = end
    return terms


def _end_of_list(items: list[_Item], start: int) -> int:
    """Where "A, B or C" ends."""
    end = start + 1
    for index in range(start + 1, len(items)):
        if items[index].follows("OR", "NOR"):
            end = index + 1
        elif items[index].before != ["COMMA"]:
            break
    return end


def _strength(item: _Item) -> int:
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
    offered = next((n for n, term in enumerate(terms) if term.first.follows("EITHER")), 0)
    if offered:  # "either" opens a group
        return _grouped(terms[:offered]) + _grouped(terms[offered:])
    firmest = max(_strength(term.first) for term in terms[1:])
    cuts = [n for n in range(1, len(terms)) if _strength(terms[n].first) == firmest]
    groups = [terms[a:b] for a, b in zip([0, *cuts], [*cuts, len(terms)], strict=True)]
    ors = [n for n in cuts if terms[n].first.follows("OR")]
    said = [term.first.condition for term in terms]
    if not ors:
        if firmest == 2 and _is_an_unclear_list(groups):
            raise UnreadError("has two readings; put 'either' before the first alternative", *said)
        return tuple(rule for group in groups for rule in _grouped(group))
    if len(ors) < len(cuts) and not terms[0].first.follows("EITHER"):
        raise UnreadError("has two readings; put 'either' before the first alternative", *said)
    if any(terms[n].first.follows("AND") for n in cuts):
        if cuts[-1] in ors or firmest < 2:
            raise UnreadError("mixes 'and' with 'or'; put a comma before the main one", *said)
        end = cuts[cuts.index(ors[-1]) + 1]  # either A, or B, and C
        return _grouped(terms[:end]) + _grouped(terms[end:])
    if firmest == 1 and len(groups[0]) > 1 and not terms[0].first.follows("EITHER"):
        raise UnreadError("has two readings; put 'either' before the first alternative", *said)
    return either([_grouped(group) for group in groups], said[0])


def _is_an_unclear_list(groups: list[list[_Term]]) -> bool:
    """In "A, B or C", A may be a third alternative or may hold in any case."""
    return any(
        group[0].first.before == ["COMMA"] and any(term.first.follows("OR") for term in group[1:])
        for group in groups[1:]
    )
