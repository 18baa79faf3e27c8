"""A battle's whole scoring: the game's core rules, the battleplan's own, then its sidequests'."""

import json
from functools import lru_cache
from typing import Any

from scenarios.model.scoring.old_keys import OldSections
from scenarios.model.scoring.spec import ScoringSpec
from scenarios.schema.forms import Form
from scenarios.text import InputError, display_name

_LISTS = ("awards", "ends", "rewards", "picks", "taken_down", "escapes", "triggers", "tags")
_FIRST_WINS = ("control", "wins")  # the first entry that fits decides, so the added ones go first


@lru_cache(maxsize=256)
def read_spec(source: str) -> ScoringSpec:
    """As it is written, old sections and all."""
    return ScoringSpec.model_validate(json.loads(source))


@lru_cache(maxsize=256)
def combined_scoring(
    core_source: str, source: str, sidequests: tuple[tuple[str, str], ...] = ()
) -> ScoringSpec:
    """From the game's scoring and the battleplan's. Each sidequest is its title and its own."""
    core, own = _translated(read_spec(core_source)), _translated(read_spec(source))
    merged = {**_fields(core), **_stated(own)}
    merged["counts"] = {**own.counts, **core.counts, **own.counts}
    merged["tags"] = own.tags + core.tags
    merged["control"] = own.control + core.control
    merged["carrying"] = core.carrying.model_copy(update=_stated(own.carrying))
    spec = ScoringSpec.model_construct(**merged)
    for name, added in sidequests:
        spec = _with_sidequest(spec, _translated(read_spec(added)), name)
    return spec


def _translated(spec: ScoringSpec) -> ScoringSpec:
    """With each old section replaced by what it stands for."""
    for keys in list(spec.translations()):
        spec = _added(spec, ScoringSpec.model_validate(keys))
    stated = _stated(spec).items()
    return ScoringSpec.model_construct(
        **{n: v for n, v in stated if n not in OldSections.model_fields}
    )


def _added(spec: ScoringSpec, more: ScoringSpec) -> ScoringSpec:
    merged = _stated(spec)
    for name, value in _stated(more).items():
        before = getattr(spec, name)
        if name in _LISTS:
            merged[name] = before + value
        elif name in _FIRST_WINS:
            merged[name] = value + before
        elif name == "counts":
            merged[name] = {**before, **value}
        elif name == "carrying":
            merged[name] = before.model_copy(update=_stated(value))
        else:
            merged[name] = value
    return ScoringSpec.model_construct(**merged)


def _with_sidequest(spec: ScoringSpec, added: ScoringSpec, title: str) -> ScoringSpec:
    said = f"the sidequest {title} cannot be added"
    if added.has_total and spec.wins and spec.unit not in spec.counts_used:
        raise InputError(f"{said}: it gives points, and this battleplan is not won on points")
    if added.has_total and (added.unit != spec.unit or spec.points):
        unit = display_name(spec.points[0] if spec.points else spec.unit)
        raise InputError(f"{said}: it gives {display_name(added.unit)}, not {unit}")
    clashes = [n for n, count in added.counts.items() if spec.counts.get(n, count) != count]
    clashes += [n for n in added.marks if n in spec.marks]
    clashes += [n for n in (*added.actions, *added.rolls) if n in (*spec.actions, *spec.rolls)]
    for name in (name for name in clashes if name != spec.unit):
        raise InputError(f"{said}: '{display_name(name)}' already means something else; rename one")
    # How the battleplan is won and shown stays as it is, but for a sidequest's sudden wins.
    keys = {name: value for name, value in _stated(added).items() if name not in ("points", "unit")}
    keys["wins"] = tuple(w for w in added.wins if w.when != "battle end" or not spec.wins)
    return _added(spec, ScoringSpec.model_construct(**keys))


def _fields(form: Form) -> dict[str, Any]:
    return {name: getattr(form, name) for name in type(form).model_fields}


def _stated(form: Form) -> dict[str, Any]:
    return {name: getattr(form, name) for name in form.model_fields_set}
