"""Reading a sentence: the one meaning that all its parses have, or a refusal."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from scenarios.rules.rule import Rules
from scenarios.rules.sentences.parsing import Node, UnreadError, branches, parses_of
from scenarios.rules.sentences.prepositions import ANYWHERE
from scenarios.rules.sentences.statements import statement_rules
from scenarios.rules.sentences.subjects import Subject, subject_of
from scenarios.rules.sentences.words import Word, tidied, words_of
from scenarios.rules.short_phrases import read_clause
from scenarios.text import InputError

Meaning = TypeVar("Meaning", bound=Hashable)

# An opening that has one of these says more than when the thing is placed.
_NOT_A_TIME = ("LENGTH", "WITHIN", "OUTSIDE", "TOUCHING", "NOT", "NO", "NONE", "NEITHER", "UNLESS")


def read_sentence(sentence: str) -> Rules:
    """Its rules. Raises InputError with the cause, in the sentence's own words."""
    sentence = tidied(sentence)
    rules = the_meaning(without_its_time(words_of(sentence)), sentence, _rules, _wording)
    return tuple(replace(rule, sentence=sentence) for rule in rules or [read_clause(ANYWHERE)])


@lru_cache(maxsize=256)
def sentence_subject(sentence: str) -> Subject | None:
    """What a sentence that has been read is about, if it says."""
    sentence = tidied(sentence)
    for parse in parses_of(without_its_time(words_of(sentence)), sentence):
        try:
            _rules(parse)
        except UnreadError:
            continue
        return next(map(subject_of, branches(parse, "statement")), None)
    return None


def without_its_time(words: list[Word]) -> list[Word]:
    """Without an opening such as "Before the battle,"."""
    kinds = [word.kind for word in words]
    start = 1 + (kinds[1:2] == ["COMMA"]) if kinds[:1] == ["THEN"] else 0
    if kinds[start : start + 1] != ["WHEN"] or "COMMA" not in kinds[start:]:
        return words
    end = kinds.index("COMMA", start)
    if kinds[start + 1 : end] in (["THIS"], ["THAT_ONE"]) and words[start].value == "before":
        return words  # that changes the order
    places = [n for n in range(end) if kinds[n] in ("IN", "ON", "ON_TOP", "AT")]
    if set(kinds[:end]).intersection(_NOT_A_TIME) or any(
        not {"TABLE", "GROUP"}.intersection(kinds[n + 1 : n + 3]) for n in places
    ):
        return words
    return without_its_time(words[end + 1 :])


def the_meaning(
    words: list[Word],
    sentence: str,
    meaning_of: Callable[[Node], Meaning],
    wording: Callable[[Meaning], str],
) -> Meaning:
    meanings: dict[Meaning, None] = {}
    failures = []
    for parse in parses_of(words, sentence):
        try:
            meanings[meaning_of(parse)] = None
        except UnreadError as error:
            failures.append(error)
    if not meanings:
        raise InputError(max(failures, key=lambda error: error.start).in_words_of(sentence))
    first, *others = meanings
    if others:
        raise InputError(f"it has two readings: ({wording(first)}) and ({wording(others[0])})")
    return first


def _rules(parse: Node) -> Rules:
    statements = branches(parse, "statement", "fragment")
    subjects = [subject_of(statement) for statement in branches(parse, "statement")]
    for statement, subject in zip(statements[1:], subjects[1:], strict=False):
        if not subject.is_again(subjects[0]):
            raise UnreadError("is about something else; make it a rule of its own", statement)
    for statement, subject in zip(statements, subjects, strict=False):
        if subject.at_least and branches(statement, "subject") and "DICE" not in subject.kinds:
            raise UnreadError("is about only some of them, which a rule cannot say", statement)
    rules = dict.fromkeys(rule for statement in statements for rule in statement_rules(statement))
    if not rules and not any(
        node.data in ("anywhere", "surface") for node in parse.iter_subtrees()
    ):
        raise UnreadError("does not say where", parse)
    return tuple(rules)


def _wording(rules: Rules) -> str:
    return "; ".join(rule.text for rule in rules)
