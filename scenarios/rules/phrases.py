"""Reading a phrase such as ``within 5" of the centre and more than 3" apart``."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput

from scenarios.board import Axis
from scenarios.rules.bounds import Relation
from scenarios.rules.positions import At, Inside
from scenarios.rules.ranges import Range
from scenarios.rules.rule import Rule
from scenarios.rules.surfaces import HeightLimit, OnSurface, SizeRule
from scenarios.rules.targets import How, SameStep, read_target
from scenarios.text import InputError, did_you_mean, key, read_length

LONGEST_PHRASE = 1000

_OPENERS = ("wholly within", "within", "more than", "at least", "exactly", "outside")
OPENER = rf"(?:{'|'.join(_OPENERS)}|at|on|in|inside|half ?way|as close)\b"
_STRAIGHT = str.maketrans({"“": '"', "”": '"', "″": '"', "’": "'", "‘": "'", "′": "'", "⁄": "/"})
_EXPECTED = {
    "LENGTH": 'a distance such as 3"',
    "_OF": "'of' or 'from'",
    "APART": "'apart'",
    "TARGET": "something to measure to, such as 'the centre'",
    "FLOOR": "'the floor' or 'a platform'",
}


@lru_cache(maxsize=1024)
def read_phrase(phrase: str) -> tuple[Rule, ...]:
    """One rule for each clause. Each keeps its own words, to be quoted back."""
    if len(phrase) > LONGEST_PHRASE:
        raise InputError(f"a rule is over the limit of {LONGEST_PHRASE} characters")
    rules: list[Rule] = []
    for clause in _clauses(" ".join(phrase.split()).removesuffix(".")):
        # "more than 6 inches from all objectives and the edge" is two rules.
        lead = re.match(r".+? (?:of|from) ", rules[-1].text, re.I) if rules else None
        if lead and not re.match(OPENER, clause, re.I) and not re.search(r"\d ?[\"”]", clause):
            clause = lead[0] + clause
        try:
            rules.append(_read_clause(clause))
        except InputError as error:
            raise InputError(f"cannot read the rule '{clause}': {error}") from None
    return tuple(rules)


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


def _read_clause(clause: str) -> Rule:
    plain = _plain(clause)
    try:
        tree = _parser().parse(plain)
    except UnexpectedInput as error:
        raise InputError(_complaint(plain, error)) from None
    return _rule(clause, tree)


def _complaint(plain: str, error: UnexpectedInput) -> str:
    token = getattr(error, "token", None)
    ended = token is not None and token.type == "$END"
    stop = len(plain) if ended else error.pos_in_stream or 0
    if stop == 0:
        forms = "within, wholly within, more than, at least, exactly, outside, at, on or in"
        return f"a rule starts with {forms}.{did_you_mean(plain.split(' ')[0], _OPENERS)}"
    allowed = getattr(error, "expected", None) or getattr(error, "allowed", None) or ()
    wanted = " or ".join(words for name, words in _EXPECTED.items() if name in allowed)
    word = plain[stop:].split(" ")[0]
    found = "but the rule ends" if ended else f"not '{word}'"
    hint = did_you_mean(word, ("horizontally", "vertically", "apart", "inches", "from", "high"))
    return f"after '{plain[:stop].strip()}' comes {wanted or 'nothing more'}, {found}.{hint}"


def _rule(text: str, tree: Tree[Token]) -> Rule:
    words = {token.type: str(token) for token in tree.children if isinstance(token, Token)}
    if len(words) < len(tree.children):
        raise InputError("it has two of 'horizontally' and 'vertically'")
    relation = Relation(words.get("RELATION", "within").removesuffix(" of"))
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
                raise InputError(f"after '{relation}' comes {_EXPECTED['LENGTH']}, in figures")
            wholly = relation is Relation.WHOLLY_WITHIN
            return Inside(text, read_target(name), wholly, partly=not wholly)
        case "wide" | "high":
            return SizeRule(text, relation, amount, wide=tree.data == "wide")
        case "platform":
            height = HeightLimit(relation, amount) if "LENGTH" in words else None
            return OnSurface(text, floor=False, height=height)
        case "on_named":
            return OnSurface(text, floor=False, name=key(re.sub(r"^(an?|any) ", "", words["NAME"])))
        case _:
            return OnSurface(text, platform=tree.data == "either")
