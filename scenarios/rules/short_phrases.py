"""Reading a short phrase, such as ``within 5" of the centre and more than 3" apart``."""

import re
import unicodedata
from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from scenarios.board import Axis
from scenarios.rules.bounds import Relation
from scenarios.rules.positions import At, Inside
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Anchored, Rule
from scenarios.rules.surfaces import HeightLimit, OnSurface, SizeRule
from scenarios.rules.target_words import read_target
from scenarios.rules.targets import How, SameStep, Target
from scenarios.text import InputError, key, read_length

_OPENERS = ("wholly within", "within", "more than", "less than", "at least", "exactly", "outside")
OPENER = rf"(?:{'|'.join(_OPENERS)}|at|on|in|inside|half ?way|as close)\b"
# What a rule with no subject may start with.
ANY_OPENER = (
    rf"(?:{OPENER}|(?:not|never|neither|either|no \w+ (?:away )?than|(?:clos|near|f[au]rth)er than"
    r"|over|under|beyond|between|touching|up to|a m(?:in|ax)imum|fully|completely|entirely|wholly"
    r")\b|[\d.]+ ?(?:\"|inch\w*) or )"
)
_STRAIGHT = str.maketrans({"“": '"', "”": '"', "″": '"', "’": "'", "‘": "'", "′": "'", "⁄": "/"})


def read_short_phrase(phrase: str) -> tuple[Rule, ...] | None:
    """One rule for each clause; None if it is not a short phrase."""
    rules: list[Rule] = []
    for clause in _clauses(" ".join(phrase.split()).removesuffix(".")):
        # "more than 6 inches from all objectives and the edge" is two rules.
        lead = re.match(r".+? (?:of|from) ", rules[-1].text, re.I) if rules else None
        if lead and not re.match(OPENER, clause, re.I) and not re.search(r"\d ?[\"”]", clause):
            clause = lead[0] + clause
        try:
            rules.append(read_clause(clause))
        except InputError:
            return None
    return tuple(rules)


def read_clause(clause: str) -> Rule:
    try:
        return _rule(clause, _parser().parse(_plain(clause)))
    except UnexpectedInput:
        raise InputError(f"'{clause}' is not a rule") from None


def anchored_clause(clause: str) -> Anchored:
    """One that is known to measure to a target."""
    rule = read_clause(clause)
    assert isinstance(rule, Anchored)
    return rule


def target_in(words: str) -> Target:
    return read_target(_plain(words))


def _clauses(phrase: str) -> list[str]:
    clauses: list[str] = []
    for part in re.split(
        rf"[,;]? and |[,;] (?=(?:the|all|any|every) |{OPENER})", phrase, flags=re.I
    ):
        if clauses and re.search(r"\bbetween (?!.* and )", clauses[-1], re.I):
            clauses[-1] += f" and {part}"
        else:
            clauses.append(part)
    return clauses


def _plain(clause: str) -> str:
    text = unicodedata.normalize("NFC", clause).translate(_STRAIGHT).casefold()
    text = re.sub(r"^on (the )?(battlefield|table)$", "on floor or platform", text)
    text = re.sub(r" of (the )?(battlefield|table|board)(?= |$)(?! (edge|cent))", "", text)
    words = [word for word in text.split() if word not in ("the", "battlefield", "battlefield's")]
    text = re.sub(r"\b(?:table|board)(?:'s)? (?=edge|cent)", "", " ".join(words))
    return re.sub(r"\bcenter(?=s?\b)", "centre", text).replace("half way", "halfway")


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark")
    # Building the parser is a tenth of a short command, so it is kept beside Python's bytecode.
    built = grammar.with_name("__pycache__") / "grammar.pickle"
    return Lark(grammar.read_text("utf-8"), parser="lalr", cache=str(built))


def _rule(text: str, tree: Tree[Token]) -> Rule:
    words = {token.type: str(token) for token in tree.children if isinstance(token, Token)}
    if len(words) < len(tree.children):
        raise InputError("it has two of 'horizontally' and 'vertically'")
    said = words.get("RELATION", "within").removesuffix(" of")
    relation = Relation.WITHIN if said == "at most" else Relation(said)
    stated = words.get("LENGTH", "0").strip().removesuffix(".")
    amount = read_length(stated)
    match tree.data:
        case "range" | "spacing":
            return Range(
                text,
                read_target(words["TARGET"]) if "TARGET" in words else SameStep(how=How.EVERY),
                relation,
                None if "MOVE" in words else amount,
                in_units="MOVE" in words or stated.endswith("u"),
                axis=Axis(words["AXIS"]) if "AXIS" in words else None,
            )
        case "at" | "as_close":
            target = read_target(words.get("TARGET") or words["HALFWAY"])
            return At(text, target, or_closest=tree.data == "as_close")
        case "inside":
            return Inside(text, read_target(words["TARGET"]))
        case "within_area":
            name = words["NAME"]
            unmeasured = re.search(r"^(of|from|apart)\b| (inch|inches|apart)\b", name)
            if unmeasured or relation not in (Relation.WITHIN, Relation.WHOLLY_WITHIN):
                raise InputError(f"after '{relation}' comes a distance")
            wholly = relation is Relation.WHOLLY_WITHIN
            return Inside(text, read_target(name), wholly, partly=not wholly)
        case "wide" | "high":
            return SizeRule(text, relation, amount, wide=tree.data == "wide")
        case "platform":
            height = HeightLimit(relation, amount) if "LENGTH" in words else None
            return OnSurface(text, floor=False, height=height)
        case "on_named":
            if re.search(
                r"\b(edges?|centre[ -]?lines?|half|quarter|deployment zones?)$", words["NAME"]
            ):
                raise InputError("that is no platform")
            return OnSurface(text, floor=False, name=key(re.sub(r"^(an?|any) ", "", words["NAME"])))
        case _:
            return OnSurface(text, platform=tree.data == "either")
