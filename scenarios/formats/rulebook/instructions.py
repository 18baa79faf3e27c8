"""One statement of a setup: who places or picks what, how many, and where."""

import re
from dataclasses import dataclass, replace

from lark import Token, Tree

from scenarios.rules.sentences.aims import role_of
from scenarios.rules.sentences.clauses import clauses_of
from scenarios.rules.sentences.parsing import (
    Node,
    UnreadError,
    branches,
    kind_of,
    kinds_of,
    tokens_of,
)
from scenarios.rules.sentences.prepositions import ANYWHERE
from scenarios.rules.sentences.reading import the_meaning, without_its_time
from scenarios.rules.sentences.statements import statement_rules
from scenarios.rules.sentences.subjects import PEOPLE, Subject, is_a_pick, subject_in, subject_of
from scenarios.rules.sentences.words import Word, words_of
from scenarios.text import InputError

# Who places, where that is not one player by name.
EACH_PLAYER, PLAYERS, SAME_PLAYER, OTHER_PLAYER = "each player", "players", "same", "other player"


@dataclass(frozen=True)
class Instruction:
    subject: Subject
    rules: tuple[str, ...]
    is_a_pick: bool = False
    who: str = ""
    starter: str = ""
    apiece: bool = False  # the subject's count is for each player
    total: int | None = None  # "until five have been placed"
    one_in_each: bool = False  # "in each quarter"
    called: str = ""  # "to be the escape route"
    is_passive: bool = False
    is_negated: bool = False  # so that it restricts, and places nothing
    has_a_must: bool = False
    is_their_own: bool = False  # "to be their territory"
    is_optional: bool = False  # "may place"

    def __str__(self) -> str:
        said = [
            self.who,
            self.subject.count,
            self.subject.words,
            self.apiece and "each",
            *self.rules,
        ]
        return ", ".join(str(part) for part in said if part)


def instructions_in(words: list[Word], sentence: str) -> tuple[Instruction, ...]:
    """Raises InputError unless every word has one sure meaning."""
    words = without_its_time(words)
    try:
        return _read(words, sentence)
    except InputError:
        kinds = [word.kind for word in words]
        verb = next((n for n, kind in enumerate(kinds) if kind in ("PLACE", "SET_UP")), len(kinds))
        counts = ("ONE", "NUMBER", "FIGURE", "ANOTHER")
        joins = [
            n for n in range(verb, len(kinds) - 1) if kinds[n] == "AND" and kinds[n + 1] in counts
        ]
        if len(joins) != 1 or "BE" in kinds[:verb] or {"NOT", "NO", "NEITHER"} & {*kinds[:verb]}:
            raise
    # "Places one here and two there" has its verb only once.
    first = _read(words[: joins[0]], sentence)
    then = _read(words[: verb + 1] + words[joins[0] + 1 :], sentence)
    if not (first[-1].rules and then[0].rules):
        raise InputError("it does not say whether its rules are for both things or for one")
    more = replace(then[0].subject, kinds=then[0].subject.kinds | {"MORE"})
    return (*first, replace(then[0], subject=more), *then[1:])


def _read(words: list[Word], sentence: str) -> tuple[Instruction, ...]:
    return the_meaning(words, sentence, _instructions, lambda each: "; ".join(map(str, each)))


def _instructions(parse: Node) -> tuple[Instruction, ...]:
    statements = branches(parse, "statement")
    if not statements:
        raise UnreadError("does not say what is placed", parse)
    return tuple(map(_instruction, statements))


def _instruction(statement: Node) -> Instruction:
    subject, rules = subject_of(statement), statement_rules(statement)
    if subject.is_a_list:
        raise UnreadError("places several kinds of thing; give each a sentence", statement)
    if subject.is_narrowed or (
        subject.kinds & {"ENEMY", "YOUR"} and branches(statement, "subject")
    ):
        raise UnreadError("is about only some, which a step cannot say", statement)
    if any(kinds_of(node) == ["ONE", "EACH"] for node in branches(statement, "object")):
        raise UnreadError("is so many for each player", statement)  # another parse has that
    if any("ALL" in kinds_of(node) for node in branches(statement, "is_placed")):
        subject = replace(subject, kinds=subject.kinds | {"ALL"})  # they must all be
    verbs = {word.type for node in branches(statement, "places") for word in tokens_of(node)}
    people = [_person(node) for node in branches(statement, "placer", "by")]
    starters = [_person(node) for node in statement.find_data("starter")]
    if len(people) > 1 or len(starters) > 1 or {*starters} & {EACH_PLAYER, PLAYERS, SAME_PLAYER}:
        raise UnreadError("does not say plainly who places", statement)
    who = people[0] if people else ""
    takes_turns = "ALTERNATE" in verbs or starters
    says_they = any(tokens_of(node) == ["they"] for node in branches(statement, "placer"))
    if says_they and verbs & {"EACH", "BOTH"}:
        who = EACH_PLAYER
    elif takes_turns and (says_they or not who):
        who = PLAYERS
    apiece = who == EACH_PLAYER or (who == PLAYERS and _is_apiece(statement, subject))
    total = None
    for until in branches(statement, "until"):
        if kinds_of(until)[1:3] == ["ALL", "HAVE"]:
            continue
        total = subject_in(tokens_of(branches(until, "phrase")[0])).count
        after = statement.children[statement.children.index(until) + 1 :]
        apiece = tokens_of(until)[-1].type == "EACH" or [*map(kind_of, after[:1])] == ["EACH"]
        if total is None:
            raise UnreadError("does not say how many", until)
    names = [word for node in branches(statement, "naming") for word in tokens_of(node)[1:]]
    names = names if is_a_pick(statement) else []
    first = clauses_of(statement)[0]
    texts = tuple(rule.text for rule in rules if rule.text != ANYWHERE)
    says_different = {"DIFFERENT", "SAME"}.intersection(kinds_of(statement))
    return Instruction(
        subject,
        texts,
        is_a_pick(statement),
        who,
        starters[0] if starters else "",
        apiece,
        total,
        not says_different and any("a different" in text for text in texts),
        " ".join(word for word in names if word.type not in ("THE", "A", "YOUR")),
        bool(branches(statement, "subject")),
        bool(first.negations),
        bool({"MUST", "MAY"}.intersection(first.kinds)),
        any(word.type == "YOUR" for word in names),
        "MAY" in verbs,
    )


def starter_in(sentence: str) -> str | None:
    """Who a sentence such as "The defender goes first." names."""
    found = re.fullmatch(
        r"(?i)(.+) (?:(?:goes|places|begins|starts) first|starts|begins)\.?", sentence
    )
    words = [Token(word.kind, word.value) for word in words_of(found[1])] if found else []
    if not words or words[-1].type not in ("ROLE", "WINNER", "LOSER", "PRIORITY") or len(words) > 2:
        return None
    return _person(Tree("starter", list(words)))


def players_in(words: list[Word]) -> list[str]:
    """Each that is named, with PLAYERS for one that cannot be told."""
    people = [Token(word.kind, word.value) for word in words if word.kind in PEOPLE]
    return [PLAYERS if w.type == "PLAYER" else _person(Tree("placer", [w])) for w in people]


def _is_apiece(statement: Node, subject: Subject) -> bool:
    """Whether "each" goes with the players, and not with what they place."""
    kinds = [kind_of(part) for part in statement.children]
    if "EACH" in (word.type for node in branches(statement, "places") for word in tokens_of(node)):
        return True
    after = kinds[kinds.index("object") + 1 :] if "object" in kinds else []
    if after[:1] != ["EACH"]:
        return False
    if subject.count != 1 and after[1:2] not in ([], ["COMMA"], ["starter"], ["anywhere"]):
        raise UnreadError("could be so many for each player or in all; put in a comma", statement)
    return True


def _person(node: Node) -> str:
    words: list[Token] = [word for word in tokens_of(node) if word.type not in ("BY", "STARTING")]
    kinds, last = [word.type for word in words], words[-1]
    if last.type == "ROLE":
        return role_of(last)
    if last.type in ("WINNER", "LOSER"):
        return f"roll-off {last.type.lower()}"
    if last.type == "PRIORITY":
        return "priority winner" if "priority" in last else "player with the initiative"
    if last.type == "ENEMY" or (last.type == "PLAYER" and {"OTHER", "ENEMY"} & {*kinds}):
        return OTHER_PLAYER
    if last.type == "PLAYER" and {"EACH", "BOTH"} & {*kinds}:
        return EACH_PLAYER
    if last in ("players", "you and your opponent") or "NEITHER" in kinds or "NO" in kinds:
        return PLAYERS
    if last.type == "IT" or words in (["the", "player"], ["that", "player"]):
        return SAME_PLAYER
    if {*kinds} <= {"THE", "NAME", "PLAYER", "FIRST"}:
        return " ".join(word for word in words if word.type != "THE")
    raise UnreadError("is not a player that Inchwise can name", node)
