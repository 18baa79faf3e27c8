"""The kinds of value that the scoring's keys take."""

import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from scenarios.schema.forms import Count, Word, as_list
from scenarios.text import InputError, key


def _role(word: str) -> str:
    if word not in ("attacker", "defender"):
        raise InputError(f"'{word}' is no role; write attacker or defender")
    return word


Role = Annotated[Word, AfterValidator(_role)]
RoundNumber = Annotated[Count, Field(ge=1)]


def _round_numbers(value: object) -> object:
    span = re.fullmatch(r"([0-9]{1,2}) *[-–] *([0-9]{1,2})", str(value))
    if span and int(span[1]) <= int(span[2]):
        return list(range(int(span[1]), int(span[2]) + 1))
    return as_list(value)


RoundNumbers = Annotated[tuple[RoundNumber, ...], BeforeValidator(_round_numbers)]
Few = Annotated[Count, Field(ge=1, le=100)]


class Worth(NamedTuple):
    """So many points, and so many more for each round; with ``faces``, times a roll of that die."""

    times: int
    faces: int | None = None
    per_round: int = 0

    def in_round(self, number: int) -> int:
        return self.times + self.per_round * number


_NUMBER = r"[0-9]{1,6}"
_BY_ROUND = rf"([-+]?{_NUMBER}(?=[-+]))?([-+]?)(?:({_NUMBER})[x×*]?)?round([-+]{_NUMBER})?"


def _worth(value: object) -> Worth:
    text = "".join(str(value).casefold().replace("−", "-").split())
    if found := re.fullmatch(_BY_ROUND, text):
        fixed = int(found[1] or 0) + int(found[4] or 0)
        return Worth(fixed, per_round=int(found[2] + (found[3] or "1")))
    found = re.fullmatch(rf"([-+]?)(d?)({_NUMBER})", text)
    if not found or (found[2] and not 2 <= int(found[3]) <= 100):
        examples = "2, -1, D6, round, 2 x round or 6 - round"
        raise InputError(f"'{value}' is not a number of points or a die, such as {examples}")
    sign = -1 if found[1] == "-" else 1
    return Worth(sign, int(found[3])) if found[2] else Worth(sign * int(found[3]))


WorthForm = Annotated[Worth, PlainValidator(_worth, json_schema_input_type=int | str)]

SHARES = ("all", "half", "over-half")


def _limit(value: object) -> int | str:
    word = key(str(value))
    if re.fullmatch(r"-?[0-9]{1,8}", word):
        return int(word)
    if not isinstance(value, str) or not re.search(r"[^\W\d]", word):
        raise InputError(f"'{value}' is not a whole number, all, half, over half or a count")
    return word


# A number, one of SHARES, or the name of a count.
Limit = Annotated[int | str, PlainValidator(_limit, json_schema_input_type=int | str)]

EACH_PLAYER = "each"
IN_TURN = "in-turn"  # the winner of a roll-off, then the other player
ANY_PLAYER = "any"
WHO_CAN_BE = (
    "each, any, attacker, defender, in turn, behind, ahead, player with the initiative, "
    "player without the initiative, or player with most or fewest of a count"
)


class Who(NamedTuple):
    """Which player. ``how`` is each, any, in-turn, a role, initiative, most or fewest."""

    how: str
    of: str | None = None  # the count for most and fewest; with none, the total of the awards
    has_it: bool = True  # for the initiative


def read_who(words: str) -> Who | None:
    words = re.sub(r"^(the-)?((player|side)-(that-is-|who-is-)?)?", "", words)
    words = re.sub(r"^(each|any|either)-(player|side)$", r"\1", words).replace("either", "any")
    if words in (EACH_PLAYER, IN_TURN, ANY_PLAYER, "attacker", "defender"):
        return Who(words)
    if words in ("behind", "ahead"):
        return Who("fewest" if words == "behind" else "most")
    if found := re.fullmatch(r"with(out)?-(the-)?initiative", words):
        return Who("initiative", has_it=not found[1])
    if found := re.fullmatch(r"with-(?:the-)?(most|more|fewest|fewer)-(.+)", words):
        count = None if found[2] == "points" else found[2]
        return Who("most" if found[1] in ("most", "more") else "fewest", count)
    return None


def _player(words: str) -> str:
    if not read_who(words):
        raise InputError(f"'{words}' is no role or player; it can be {WHO_CAN_BE}")
    return words


Player = Annotated[Word, AfterValidator(_player)]
