"""JSON Schemas for editors, made from the forms and widened to all that the readers accept."""

import json
import re
from typing import Any

from pydantic.json_schema import (
    GenerateJsonSchema,
    JsonSchemaMode,
    JsonSchemaValue,
    models_json_schema,
)
from pydantic_core import core_schema

from scenarios.board import GAMES, read_base
from scenarios.board.game_form import GameForm, read_share
from scenarios.catalogue import scenario_ids, sidequest_ids
from scenarios.formats.collection import CollectionForm
from scenarios.formats.deployment import DeploymentForm
from scenarios.formats.layout.form import LayoutForm
from scenarios.formats.scenario.form import ScenarioForm
from scenarios.formats.tournament import TournamentForm
from scenarios.rules import as_phrases, read_phrase_field
from scenarios.schema import forms
from scenarios.schema.positions import read_at, read_outline, read_point
from scenarios.text.errors import InputError, did_you_mean
from scenarios.text.lengths import read_length, read_number, read_whole
from scenarios.text.names import key
from scenarios.text.wording import listing

FILE_KINDS: dict[str, type[forms.Form]] = {
    "layout": LayoutForm,
    "scenario": ScenarioForm,
    "collection": CollectionForm,
    "deployment": DeploymentForm,
    "event": TournamentForm,
    "game": GameForm,
}

_TEXT = {"type": "string"}
_NAME = {"type": ["string", "number", "boolean"]}
_FIGURES = {"type": "string", "pattern": "[0-9¼-¾⅐-⅞０-９]"}
_LENGTH = {"anyOf": [{"type": "number"}, _FIGURES]}
_POINT = {"anyOf": [{"type": "array", "items": _LENGTH, "minItems": 2, "maxItems": 2}, _FIGURES]}
_POSITION = {"type": "array", "items": _LENGTH, "minItems": 2, "maxItems": 3}
_OUTLINE = {"type": "array", "items": _POINT, "minItems": 3}
_HULL = {
    "type": "object",
    "propertyNames": {"pattern": "^[oO][uU][tT][lL][iI][nN][eE]$"},
    "additionalProperties": {"anyOf": [_OUTLINE, _FIGURES]},
    "minProperties": 1,
}
_TRUTHS = ("true", "false", "yes", "no", "on", "off", "y", "n", "t", "f", "1", "0")
_OTHER_SPELLING = r"[A-Z -]|color|center|^\$schema$"

# What each function that stands in for a type reads.
_READS: dict[object, JsonSchemaValue] = {
    forms.read_name: _NAME,
    forms.read_word: _NAME,
    read_phrase_field: {**_TEXT, "examples": ['within 5" of the centre', 'more than 3" apart']},
    read_point: _POINT,
    read_outline: _OUTLINE,
    read_base: {
        "anyOf": [*_LENGTH["anyOf"], _HULL],
        "examples": ["25mm", "32mm", "40mm", "60x35mm", "25mm square", "25x50mm rectangle"],
    },
}
_OF_FIGURES = (read_length, read_number, read_whole, forms.read_count, read_share)


def schema_for(kind: str | None = None) -> JsonSchemaValue:
    """The schema of one kind of file or, with none, one that any of them fits."""
    if kind is not None and key(kind) not in FILE_KINDS:
        hint = did_you_mean(kind, FILE_KINDS) or f" The kinds are {listing(FILE_KINDS)}."
        raise InputError(f"there is no kind of file '{kind}'.{hint}")
    references, parts = _parts()
    body = parts[_name(references[key(kind)])] if kind else {"anyOf": [*references.values()]}
    return {
        "$schema": GenerateJsonSchema.schema_dialect,
        **body,
        "title": f"Inchwise {key(kind or '')} file".replace("  ", " "),
        "$defs": {name: parts[name] for name in sorted(_used(body, parts, set()))},
    }


def _parts() -> tuple[dict[str, JsonSchemaValue], dict[str, Any]]:
    """A reference to each kind of file, and the schema of every form by its name."""
    mode: JsonSchemaMode = "validation"
    every = [(form, mode) for form in FILE_KINDS.values()]
    found, whole = models_json_schema(every, schema_generator=_AsRead)
    references = {kind: found[form, mode] for kind, form in FILE_KINDS.items()}
    parts: dict[str, Any] = whole["$defs"]
    # Some keys take a name, a path or the thing itself, and their forms leave them open.
    for keys in (part.get("properties", {}) for part in parts.values()):
        for name in keys.keys() & references.keys():
            if {} in keys[name].get("anyOf", []):
                keys[name] = {"anyOf": [{"type": ["string", "null"]}, references[name]]}
        if "game" in keys:
            keys["game"] = _either({"enum": list(GAMES)}, keys["game"])
        if "sidequests" in keys:
            one = {"anyOf": [{"enum": sidequest_ids()}, _TEXT, references["scenario"]]}
            keys["sidequests"] = _either({"type": "array", "items": one}, one, {"type": "null"})
    game, scenario = (parts[_name(references[kind])]["properties"] for kind in ("game", "scenario"))
    game["scoring"] = scenario["scoring"]
    layout = parts[_name(references["layout"])]["properties"]
    layout["scenario"]["anyOf"].insert(0, {"enum": scenario_ids()})
    rows = {**_TEXT, "pattern": _any_case(r"\.(csv|tsv|xlsx|xlsm|txt)$")}
    layout["markers"]["anyOf"].append(rows)
    layout["fighters"]["anyOf"] += [rows, {"type": "object", "additionalProperties": rows}]
    return references, parts


def _name(reference: JsonSchemaValue) -> str:
    return str(reference["$ref"]).rpartition("/")[2]


def _used(schema: object, parts: dict[str, Any], found: set[str]) -> set[str]:
    for name in re.findall(r'"#/\$defs/([^"]+)"', json.dumps(schema)):
        if name not in found:
            found.add(name)
            _used(parts[name], parts, found)
    return found


def _any_case(pattern: str) -> str:
    return "".join(f"[{c}{c.upper()}]" if c.islower() else c for c in pattern)


def _any_spelling(words: list[str] | tuple[str, ...]) -> JsonSchemaValue:
    choices = (re.sub("[-_ ]", "[-_ ]?", word).replace("centre", "cent(re|er)") for word in words)
    return {**_TEXT, "pattern": _any_case(f"^({'|'.join(choices)})$")}


def _either(*schemas: JsonSchemaValue) -> JsonSchemaValue:
    flat = [each for s in schemas for each in (s["anyOf"] if set(s) == {"anyOf"} else [s])]
    return {"anyOf": [each for n, each in enumerate(flat) if each not in flat[:n]]}


class _AsRead(GenerateJsonSchema):
    """Describes what goes into each validator, where pydantic describes what comes out."""

    def field_title_should_be_set(self, schema: object) -> bool:
        return False

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """A key with no value is left out."""
        return _either(self.generate_inner(schema["schema"]), {"type": "null"})

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return _either({"enum": [True, False, 0, 1]}, _any_spelling(_TRUTHS))

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return _either({"enum": schema["expected"]}, _any_spelling([*map(str, schema["expected"])]))

    def function_plain_schema(
        self, schema: core_schema.PlainValidatorFunctionSchema
    ) -> JsonSchemaValue:
        return dict(_READS.get(schema["function"]["function"], {}))

    def function_wrap_schema(
        self, schema: core_schema.WrapValidatorFunctionSchema
    ) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        is_position = schema["function"]["function"] is read_at
        return _either(_POSITION, inner, _FIGURES) if is_position else inner

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        function = schema["function"]["function"]
        inner = self.generate_inner(schema["schema"])
        if function in _READS:
            return dict(_READS[function])
        if function in _OF_FIGURES:
            return _either(inner, _FIGURES)
        if hasattr(function, "__self__"):  # a form's own, which model_schema allows for
            return inner
        if function is as_phrases:  # the 11 of [at 8, 11]
            return _either({**inner, "items": _either(inner["items"], {"type": "number"})}, _TEXT)
        if function is forms.as_list:
            return _either(inner, inner["items"], {"type": "null"})
        # Any other takes a word or a figure as short for the whole, or one entry for a list.
        return _either(inner, inner.get("items", inner), _NAME, {"type": "null"})

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        found = super().model_schema(schema)
        validators = schema["cls"].__pydantic_decorators__.model_validators.values()
        if schema["cls"].short_for or sum(each.info.mode == "before" for each in validators) > 1:
            found["type"] = ["object", "array", *_NAME["type"]]  # it has a short form too
        found["title"] = found["title"].removesuffix("Form").removesuffix("Spec")
        # A schema cannot fold keys, so it leaves those in other spellings to `inchwise check`.
        found["patternProperties"] = {_OTHER_SPELLING: {}}
        if required := found.pop("required", None):
            found["if"] = {"propertyNames": {"not": {"pattern": "[A-Z -]|color|center"}}}
            found["then"] = {"required": required}
        return found
