"""Each parser gives a result or our own error, never another exception."""

import copy
import json
import math
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.errors import InputError
from scenarios.files.outlines import read_base
from scenarios.lengths import read_length, read_number, read_whole
from scenarios.rules.phrases import read_phrase
from tests.samples import FORMAT_1, READERS

FIGURES = [
    *"0123456789.,/- x",
    "½",
    "⅓",
    "⁄",
    '"',
    "”",
    "mm",
    "cm",
    "ft",
    "U",
    "e",
    "²",
    "٣",
    "\xa0",
]
WORDS = [
    "within",
    "wholly",
    "more",
    "than",
    "at",
    "least",
    "exactly",
    "outside",
    "on",
    "in",
    "of",
    "from",
    "the",
    "a",
    "all",
    "any",
    "other",
    "each",
    "centre",
    "edge",
    "north",
    "quarter",
    "different",
    "objectives",
    "treasure",
    "fighters",
    "platform",
    "floor",
    "high",
    "wide",
    "apart",
    "horizontally",
    "vertically",
    "and",
    ",",
    "between",
    "halfway",
    "your",
    "its",
    "move",
    "but",
    '3"',
    "0",
    "1/0",
    "1½",
    "6U",
    "75mm",
    "8,",
    "1e9",
    "o1",
]
SYNTAX = [*"[]{},:;\"'#&*!|>-?%\t\n\r \\\x00\x85”", "<<: ", "&a ", "*a", "---\n", "\\ud800", ",5"]

any_text = st.text(st.characters(), max_size=20)
figures = st.lists(st.sampled_from(FIGURES), max_size=8).map("".join)
phrases = st.lists(st.sampled_from(WORDS) | figures, max_size=9).map(" ".join)
scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-3, 40),
    st.sampled_from([10**30, 10**400, 1e308, 1e-300, math.nan, "", "-", "..", "a1", "o1", "north"]),
    st.floats(),
    figures,
    any_text,
)
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(any_text, inner, max_size=2),
    max_leaves=5,
)


@given(scalars)
def test_figures(written):
    for read in (read_length, read_number, read_whole):
        with suppress(InputError):
            assert math.isfinite(read(written))
    with suppress(InputError):
        assert read_base(written).width > 0


@given(phrases | any_text)
def test_phrases(phrase):
    with suppress(InputError):
        assert all(rule.text for rule in read_phrase(phrase))


@given(any_text | st.sampled_from([".yaml", "/", "a/b/c", "x" * 5000 + ".yaml", "\x00.json"]))
def test_scenario_names(name):
    with suppress(InputError):
        assert inchwise.scenario(name).id


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Beside the samples, since they name one another."""
    return Path(shutil.copytree(FORMAT_1, tmp_path_factory.mktemp("fuzz") / "files"))


def read_or_refuse(name, folder, content):
    path = folder / f"changed-{name}"
    path.write_bytes(content)
    try:
        READERS[name](path)
    except InputError as error:
        assert error.faults and all(fault.file and fault.cause for fault in error.faults)


@pytest.mark.parametrize("name", READERS)
@given(data=st.data())
def test_files_with_slips_of_the_finger(name, folder, data):
    content = (FORMAT_1 / name).read_bytes()
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = (
            data.draw(st.integers(0, len(content))),
            data.draw(st.sampled_from([0, 1, 9, 999])),
        )
        typed = data.draw(st.sampled_from(SYNTAX + FIGURES).map(str.encode) | st.binary(max_size=3))
        content = content[:at] + typed + content[at + cut :]
    read_or_refuse(name, folder, content)


def slots(value):
    """Every place in the data that holds a value."""
    for name in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, name
        if isinstance(value[name], dict | list):
            yield from slots(value[name])


@pytest.mark.parametrize("name", [name for name in READERS if name.endswith((".yaml", ".json"))])
@given(data=st.data())
def test_files_with_the_wrong_values(name, folder, data):
    tree = yaml.load((FORMAT_1 / name).read_bytes(), yaml.CSafeLoader)
    for _ in range(data.draw(st.integers(1, 3))):
        places = list(slots(tree))
        index = st.integers(0, len(places) - 1)
        (owner, slot), (other, other_slot) = places[data.draw(index)], places[data.draw(index)]
        owner[slot] = copy.deepcopy(data.draw(values | phrases | st.just(other[other_slot])))
        if isinstance(owner, dict) and data.draw(st.integers(0, 3)) == 3:
            owner[str(other_slot)] = owner.pop(slot)
    read_or_refuse(name, folder, json.dumps(tree, indent=1).encode())
