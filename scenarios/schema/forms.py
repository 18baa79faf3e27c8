"""Forms, and the kinds of value that every file shares, as pydantic types."""

import re
import unicodedata
from typing import Annotated, ClassVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from scenarios.schema.keys import keys_of
from scenarios.schema.limits import LARGEST_NUMBER, LONGEST_TEXT, over
from scenarios.schema.text_files import plain_text
from scenarios.text import InputError, key, quoted, read_length, read_number, read_whole

FORMAT = 1


class Form(BaseModel):
    """Part of a file. Keys and fixed words may be in any case; a key with no value is left out."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)
    short_for: ClassVar[str] = ""  # the key that a lone value, in place of the form, is taken for

    @model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: object) -> object:
        data = {cls.short_for: data} if cls.short_for and not isinstance(data, dict) else data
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
