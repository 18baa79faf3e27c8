"""The ``scoring`` section of a scenario file, kept unread until a battle needs it.

Loading the scoring vocabulary takes longer than checking a setup does.
"""

import json
from dataclasses import dataclass

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, core_schema

from scenarios.schema.document import plain_data

OWNED_MARKER = "a marker with a side"  # stands among a layout's words, if it has one


@dataclass(frozen=True)
class ScoringSection:
    source: str  # as JSON

    @classmethod
    def __get_pydantic_core_schema__(cls, _: object, handler: GetCoreSchemaHandler) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda data: cls(json.dumps(plain_data(data)))
        )

    @classmethod
    def __get_pydantic_json_schema__(
        cls, _: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        from scenarios.model.scoring.spec import ScoringSpec

        ScoringSpec.model_rebuild()
        return handler(ScoringSpec.__pydantic_core_schema__)
