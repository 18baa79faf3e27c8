"""Reading the release's recordings, and comparing in a way that lets later versions add things."""

import json
from pathlib import Path

import pytest
import yaml

RELEASE = Path(__file__).parent.parent / "fixtures" / "release-f4dcc86"

# Objects whose own keys vary with the wording, the search or the prompt, and are not followed.
NOT_FOLLOWED = {"event", "ruling_texts", "stuck_at", "coordinates"}


def read(path):
    """The data in a YAML or JSON file, or the list of them in a .jsonl file."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line) for line in text.splitlines()]
    if path.suffix == ".json":
        return json.loads(text)
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def recorded(name):
    return read(RELEASE / name)


def kind_of(value):
    kinds = {"bool": bool, "number": int | float, "text": str, "list": list | tuple, "object": dict}
    return next((name for name, kind in kinds.items() if isinstance(value, kind)), "any")


def keys_of(data, path=""):
    """Every key of some JSON with its kind of value, as in `findings[].margin=number`.

    Each key is also there as `=any`, which is all that is known of one that was recorded as null.
    """
    found = {f"{path}=any", f"{path}={kind_of(data)}"} if path else set()
    if path.rpartition(".")[2] in NOT_FOLLOWED:
        return found
    if isinstance(data, dict):
        for key, value in data.items():
            found |= keys_of(value, f"{path}.{key}" if path else key)
    elif isinstance(data, list):
        for item in data:
            found |= keys_of(item, f"{path}[]")
    return found


def differences(expected, actual, path=""):
    """Where `actual` falls short of `expected`. An object may have gained keys.

    A list must match item for item, unless it is expected as `{some: ITEM}`.
    """
    if isinstance(expected, dict) and isinstance(actual, list) and "some" in expected:
        if all(differences(expected["some"], item) for item in actual):
            return [f"{path}: no item is like {expected['some']}"]
        return []
    if isinstance(expected, dict) and isinstance(actual, dict):
        found = [f"{path}.{key}: missing" for key in expected if key not in actual]
        for key in expected.keys() & actual.keys():
            found += differences(expected[key], actual[key], f"{path}.{key}")
        return found
    if isinstance(expected, list) and isinstance(actual, list) and len(expected) == len(actual):
        pairs = enumerate(zip(expected, actual, strict=True))
        return [each for n, pair in pairs for each in differences(*pair, f"{path}[{n}]")]
    if kind_of(expected) == kind_of(actual) == "number":
        expected = pytest.approx(expected, abs=1e-6)
    elif kind_of(expected) != kind_of(actual):  # in Python, True equals 1
        return [f"{path}: {actual!r}, not {expected!r}"]
    return [] if actual == expected else [f"{path}: {actual!r}, not {expected!r}"]


def lost_from(stored, now):
    """What a stored layout said that it says no longer. Only its format number may change."""
    return differences({key: value for key, value in stored.items() if key != "format"}, now)


def broken_promises(case, answer):
    """How a JSON answer falls short of the `keys` and `values` of a recorded case."""
    gone = set(case.get("keys", "").split()) - keys_of(answer)
    return [f"{key}: missing" for key in sorted(gone)] + differences(case.get("values", {}), answer)
