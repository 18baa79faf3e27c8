"""Reading a rule, whether it is a short phrase or a sentence from a rulebook."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

from scenarios.rules.known_names import KNOWN_WORDS
from scenarios.rules.rule import Rule, Rules
from scenarios.rules.short_phrases import read_short_phrase
from scenarios.rules.targets import singulars
from scenarios.text import InputError

LONGEST_PHRASE = 1000

# A short phrase takes any words for a name. These kinds give no cause to doubt that they are one.
_IN_NAMES = {"NAME", "MARKER", "OF", "PLACE", "FIGURE", "NUMBER", "FIRST", "ROLE", "TERRITORY"}
# With one of these they are surely more than a name, so the sentence's error is the one to give.
_IN_NO_NAME = {"OR", "NOR", "NOT", "WITHIN", "LENGTH", "MUST", "MAY", "BE", "EACH_OTHER", "AXIS"}


@lru_cache(maxsize=1024)
def read_phrase(phrase: str) -> Rules:
    """One rule for each clause. That of a short phrase keeps its own words, to be quoted back."""
    if len(phrase) > LONGEST_PHRASE:
        raise InputError(f"a rule is over the limit of {LONGEST_PHRASE} characters")
    short = read_short_phrase(phrase)
    kinds = _kinds_in_names(short or ())
    if short and kinds <= _IN_NAMES:
        return short
    from scenarios.rules.sentences.reading import read_sentence  # its parser is slow to build

    try:
        rules = read_sentence(phrase)
    except InputError as error:
        if short and kinds.isdisjoint(_IN_NO_NAME):
            return short
        raise InputError(f"cannot read the rule '{' '.join(phrase.split())}': {error}") from None
    return short if short and _meanings(short) == _meanings(rules) else rules


def how_it_was_read(rules: Iterable[Rule]) -> list[str]:
    """A line for each sentence that these rules were read from."""
    read: dict[str, dict[str, None]] = {}
    for rule in rules:
        if rule.sentence and rule.sentence != rule.text:
            read.setdefault(rule.sentence, {})[rule.text] = None
    return [f"'{sentence}' was read as: {'; '.join(texts)}." for sentence, texts in read.items()]


def _kinds_in_names(rules: Rules) -> set[str]:
    names = (name for rule in rules for name in rule.names if "-" in name)
    unknown = [name for name in names if KNOWN_WORDS.isdisjoint(singulars(name))]
    if not unknown:
        return set()
    from scenarios.rules.sentences.words import words_of  # most commands never need it

    return {word.kind for name in unknown for word in words_of(name.replace("-", " "))}


def _meanings(rules: Rules) -> list[Rule]:
    return [replace(rule, text="") for rule in rules]
