"""The kinds of value that every file shares, as pydantic types."""

import re
import unicodedata
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainValidator,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from geometry.shapes import Outline, Point
from scenarios.errors import InputError
from scenarios.files.decoding import plain_text
from scenarios.files.keys import keys_of
from scenarios.files.limits import LARGEST_NUMBER, LONGEST_TEXT, MOST_RULES, over
from scenarios.files.outlines import DECIMAL_COMMA, figures_in, read_base, read_outline, read_point
from scenarios.lengths import quoted, read_length, read_number, read_whole
from scenarios.pieces import Base
from scenarios.rules.phrases import read_phrase
from scenarios.rules.rule import Rule
from scenarios.wording import key

FORMAT = 1


class Form(BaseModel):
    """Part of a file. Keys and fixed words may be in any case; a key with no value is left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: object) -> object:
        return keys_of(cls).folded(data) if isinstance(data, dict) else data


def read_name(value: object) -> str:
    if not isinstance(value, str):
        if not isinstance(value, int | float) or not abs(value) < 10**40:
            raise InputError(f"this takes a word or name, not {quoted(value)}")
        return str(value).lower()
    if len(value) > LONGEST_TEXT:
        raise over(LONGEST_TEXT, "characters")
    if text := (value if value.isascii() else plain_text(value)).strip():
        return text
    raise InputError("this takes a word or name, and is blank")


def read_word(value: object) -> str:
    return key(unicodedata.normalize("NFKC", read_name(value)))


def as_list(value: object) -> object:
    """One value where a list is expected stands for a list of one."""
    if value is None:
        return []
    return value if isinstance(value, (list, tuple)) else [value]


def as_words(value: object) -> object:
    """``leader, hero`` without its brackets is still two words."""
    if isinstance(value, str):
        return [word for word in re.split(r"[,;|]", value) if word.strip()]
    return as_list(value)


def _format(value: int) -> int:
    if value > FORMAT:
        raise InputError(f"format {value} is newer than this Inchwise reads ({FORMAT}); update it")
    if value < 1:
        raise InputError(f"there is no format {value}; write 'format: {FORMAT}'")
    return value


def read_count(value: object) -> int:
    count = read_whole(value)
    if count > LARGEST_NUMBER:
        raise over(LARGEST_NUMBER, "for a number")
    return count


def read_rules(value: object) -> tuple[Rule, ...]:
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


Text = Annotated[str, BeforeValidator(read_name)]
Word = Annotated[str, BeforeValidator(read_word)]  # any letter case
Tags = Annotated[tuple[Word, ...], BeforeValidator(as_words)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(as_words)]
Whole = Annotated[int, BeforeValidator(read_whole)]
Count = Annotated[int, Field(ge=0), BeforeValidator(read_count)]
Format = Annotated[int, BeforeValidator(read_whole), AfterValidator(_format)]
Angle = Annotated[float, Field(ge=-3600, le=3600), BeforeValidator(read_number)]
Length = Annotated[float, BeforeValidator(read_length)]
Height = Annotated[float, Field(ge=0), BeforeValidator(read_length)]
Size = Annotated[float, Field(gt=0), BeforeValidator(read_length)]
PointForm = Annotated[Point, PlainValidator(read_point)]
OutlineForm = Annotated[Outline, PlainValidator(read_outline)]
BaseForm = Annotated[Base, PlainValidator(read_base)]
Phrase = Annotated[tuple[Rule, ...], PlainValidator(read_rules)]
Phrases = Annotated[tuple[Phrase, ...], BeforeValidator(as_phrases)]


def joined(phrases: tuple[tuple[Rule, ...], ...]) -> tuple[Rule, ...]:
    return tuple(rule for phrase in phrases for rule in phrase)


class ReadingsForm(Form):
    """Tape readings from two edges, and the height."""

    x: Length | None = None
    y: Length | None = None
    z: Length | None = None
    from_west: Length | None = None
    from_east: Length | None = None
    from_north: Length | None = None
    from_south: Length | None = None
    height: Length | None = None

    @model_validator(mode="after")
    def _one_reading_each_way(self) -> "ReadingsForm":
        if (self.x, self.from_west, self.from_east).count(None) != 2:
            raise InputError("give one of x, from_west and from_east")
        if (self.y, self.from_north, self.from_south).count(None) != 2:
            raise InputError("give one of y, from_north and from_south")
        if self.z is not None and self.height is not None:
            raise InputError("z and height are the same thing; give one")
        return self


class At(NamedTuple):
    """A position as a file gives it. ``point_on`` makes table coordinates of it."""

    x: float | None = None
    y: float | None = None
    z: float | None = None
    from_west: float | None = None
    from_east: float | None = None
    from_north: float | None = None
    from_south: float | None = None
    height: float | None = None

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        readings = handler.generate_schema(ReadingsForm)
        return core_schema.no_info_wrap_validator_function(read_at, readings)


def read_at(value: object, as_readings: Callable[[object], ReadingsForm]) -> At:
    if isinstance(value, dict):
        return At(**vars(as_readings(value)))
    figures = figures_in(value)
    if not isinstance(figures, (list, tuple)) or len(figures) < 2:
        raise InputError("a position is [x, y], [x, y, height] or readings from two edges")
    if len(figures) > 3:
        raise InputError(f"a position cannot have {len(figures)} numbers. {DECIMAL_COMMA}")
    return At(*map(read_length, figures))


def plain_number(value: float) -> float | int:
    return int(value) if value == int(value) else float(value)


def point_as_data(point: tuple[float, ...]) -> list[float | int]:
    """``[x, y]``, with the height only when it is off the floor."""
    return [plain_number(value) for value in (point if any(point[2:]) else point[:2])]


def trimmed(**entries: Any) -> dict[str, object]:
    """The entries that have something to say."""
    return {
        name: plain_number(value) if isinstance(value, float) else value
        for name, value in entries.items()
        if value is not None and value != [] and value != {}
    }
