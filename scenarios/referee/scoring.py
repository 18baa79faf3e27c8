"""The ``scoring`` section of a scenario file, kept unread until a battle needs it.

Loading the scoring vocabulary takes longer than checking a setup does.
"""

import json
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from scenarios.errors import InputError
from scenarios.files.causes import causes
from scenarios.files.document import KeyPath, plain_data
from scenarios.files.reader import Reader

if TYPE_CHECKING:
    from scenarios.referee.scheme import Scheme


def _form() -> "type[Scheme]":
    from scenarios.referee.scheme import Scheme

    return Scheme


@dataclass(frozen=True)
class Scoring:
    source: str  # as JSON

    def _faults(self, error: ValidationError) -> list[tuple[KeyPath, str]]:
        return list(causes(error.errors(include_url=False)))

    @cached_property
    def scheme(self) -> "Scheme":
        try:
            return _form().model_validate(json.loads(self.source))
        except ValidationError as error:
            raise InputError(*(f"scoring: {cause}" for _, cause in self._faults(error))) from None

    def check(self, reader: Reader, path: KeyPath) -> None:
        """Give the reader every fault of a section that stands at that path."""
        try:
            _form().model_validate(json.loads(self.source))
        except ValidationError as error:
            for inner, cause in self._faults(error):
                reader.note((*path, *inner), cause)

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: cls(json.dumps(plain_data(data)))
        )

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        _form().model_rebuild()
        return handler(_form().__pydantic_core_schema__)
