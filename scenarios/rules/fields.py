"""Rule phrases as the fields of a form."""

import re
from typing import Annotated

from pydantic import BeforeValidator, PlainValidator

from scenarios.rules.phrases import read_phrase
from scenarios.rules.rule import Rule
from scenarios.schema.forms import as_list
from scenarios.schema.limits import MOST_RULES, over
from scenarios.text import DECIMAL_COMMA, InputError, quoted


def read_phrase_field(value: object) -> tuple[Rule, ...]:
    if not isinstance(value, str):
        raise InputError(f'a rule is a phrase such as within 5" of the centre, not {quoted(value)}')
    return read_phrase(value)


def as_phrases(value: object) -> object:
    """A list of rules. Inside ``[ ]`` YAML splits a rule at each comma, as in ``[at 8, 11]``."""
    if not isinstance(value, list | tuple):
        return as_list(value)
    if len(value) > MOST_RULES:
        raise over(MOST_RULES, "rules")
    phrases: list[object] = []
    for item in value:
        before = phrases[-1] if phrases and isinstance(phrases[-1], str) else ""
        if not before or not isinstance(item, str | int | float) or not quoted(item)[1].isdigit():
            phrases.append(item)
        elif re.search(r"\bat (?!least)[^,]{1,20}$", before[:1000], re.IGNORECASE):
            phrases[-1] = f"{before}, {item}"
        elif before[-1].isdigit():
            raise InputError(
                f"inside [ ] a comma splits the rule {quoted(before)}. {DECIMAL_COMMA}"
            )
        else:
            phrases.append(item)
    return phrases


Phrase = Annotated[tuple[Rule, ...], PlainValidator(read_phrase_field)]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(as_phrases)]


def joined(phrases: tuple[tuple[Rule, ...], ...]) -> tuple[Rule, ...]:
    return tuple(rule for phrase in phrases for rule in phrase)
