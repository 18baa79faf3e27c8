"""Every way in which the grammar can parse a sentence."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import islice, product
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from scenarios.rules.sentences.words import Word, vocabulary
from scenarios.text import InputError, misspelling

Node = Tree[Token]

_MOST_WORDS = 120
_MOST_PARSES = 400
# What may follow a kind of word, for an error to say.
_FOLLOWS = {
    "LENGTH": "'of' or 'from' and a target, or 'apart'",
    **dict.fromkeys(("OF", "FROM", "TO"), "something to measure to, such as 'the centre'"),
    **dict.fromkeys(
        ("WITHIN", "LESS_THAN", "MORE_THAN", "AT_LEAST", "AT_MOST", "NO_NEARER", "NO_FARTHER"),
        'a distance such as 3"',
    ),
}


class UnreadError(Exception):
    """A part of one parse has no sure meaning."""

    def __init__(self, why: str, *parts: Node | Token) -> None:
        super().__init__(why)
        tokens = [token for part in parts for token in tokens_of(part)]
        self.start = min(token.start_pos or 0 for token in tokens)
        self.end = max(token.end_pos or 0 for token in tokens)

    def in_words_of(self, sentence: str) -> str:
        return f"'{sentence[self.start : self.end]}' {self}"


class _Words(Lexer):
    """Hands the parser words that are already classed."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, words: list[Word]) -> Iterator[Token]:  # type: ignore[override]
        return (Token(w.kind, w.value, w.start, end_pos=w.end) for w in words)


@cache
def _parser() -> Lark:
    grammar = Path(__file__).with_name("grammar.lark").read_text("utf-8")
    terminals = set(re.findall(r"\b[A-Z][A-Z_]*\b", re.sub(r"//.*", "", grammar)))
    return Lark(f"{grammar}\n%declare {' '.join(terminals)}", lexer=_Words, ambiguity="explicit")


def parses_of(words: list[Word], sentence: str) -> list[Node]:
    """Raises InputError, quoting from the sentence the part at which the grammar stops."""
    if len(words) > _MOST_WORDS:
        raise InputError(f"it has more than {_MOST_WORDS} words; split it into sentences")
    try:
        forest = _parser().parse(words)
    except UnexpectedInput as error:
        raise InputError(_complaint(words, error, sentence)) from None
    parses = list(islice(_alternatives(forest), _MOST_PARSES + 1))
    if len(parses) > _MOST_PARSES:
        raise InputError("it is too long to be sure of; split it into sentences")
    return parses


def _alternatives(node: Any) -> Iterator[Any]:
    if not isinstance(node, Tree):
        yield node
    elif node.data == "_ambig":
        for child in node.children:
            yield from _alternatives(child)
    else:
        options = [islice(_alternatives(child), _MOST_PARSES + 1) for child in node.children]
        yield from (Tree(node.data, list(children)) for children in product(*options))


def _complaint(words: list[Word], error: UnexpectedInput, sentence: str) -> str:
    start = getattr(getattr(error, "token", None), "start_pos", None)
    stop = next((n for n, word in enumerate(words) if word.start == start), len(words))
    if stop and words[stop - 1].kind == "NAME" and (slip := _slip(words[stop - 1])):
        return f"'{sentence[words[stop - 1].start : words[-1].end]}' was not understood.{slip}"
    if not words:
        return 'it is empty, and a rule starts with words such as "within"'
    last = words[stop - 1] if stop else None
    wanted = _FOLLOWS.get(last.kind) if last else None
    hint = f" After '{sentence[last.start : last.end]}' comes {wanted}." if last and wanted else ""
    if stop == len(words):
        unknown = [word for word in words if word.kind == "NAME"]
        if hint or not unknown:
            return f"the rule ends too soon.{hint}"
        return f"'{sentence[unknown[-1].start : words[-1].end]}' was not understood."
    rest = sentence[words[stop].start : words[-1].end]
    return f"'{rest}' was not understood.{_slip(words[stop]) or hint}"


def _slip(word: Word) -> str:
    known = (entry[0] for entry in vocabulary() if len(entry) == 1)
    close = word.kind in ("NAME", "UNREAD") and misspelling(word.value, {*known, "inches"})
    return f" Did you mean '{close}'?" if close else ""


def tokens_of(node: Node | Token) -> list[Token]:
    if isinstance(node, Token):
        return [node]
    return [token for child in node.children for token in tokens_of(child)]


def kind_of(part: Node | Token) -> str:
    """A terminal's name, or a rule's."""
    return part.type if isinstance(part, Token) else str(part.data)


def kinds_of(part: Node | Token) -> list[str]:
    """Those of all its words."""
    return [word.type for word in tokens_of(part)]


def kinds_in(node: Node) -> list[str]:
    """Those of its own children."""
    return [kind_of(child) for child in node.children]


def branches(node: Node, *kinds: str) -> list[Node]:
    return [child for child in node.children if isinstance(child, Tree) and child.data in kinds]


def leaves(node: Node, *kinds: str) -> list[Token]:
    return [child for child in node.children if isinstance(child, Token) and child.type in kinds]
