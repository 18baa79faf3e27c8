"""Each parser gives a result or our own error, never another exception.

Hypothesis looks for the other exceptions, and nearly all that it writes is refused. So each parser
also has a seeded run of milder input, of which a stated share must be accepted. Those runs use
`random`, since what Hypothesis draws can vary with the modules that are loaded.
"""

import copy
import json
import math
import random
import shutil
from contextlib import suppress
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.board.bases import read_base
from scenarios.rules.phrases import read_phrase
from scenarios.text.errors import InputError
from scenarios.text.lengths import read_length, read_number, read_whole
from tests.samples import FORMAT_1, READERS

# Hundreds of them would bury a failure in the log.
pytestmark = pytest.mark.filterwarnings("ignore::scenarios.schema.unread.UnreadWarning")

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
TREES = [name for name in READERS if name.endswith((".yaml", ".json"))]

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


def read_or_none(read, written):
    with suppress(InputError):
        return read(written)
    return None


def mistyped(text, keys, rng):
    at = rng.randint(0, len(text))
    return text[:at] + rng.choice(keys) + text[at + rng.randint(0, 1) :]


def test_well_written_figures_are_read_and_so_are_many_with_a_slip():
    rng, accepted = random.Random(0), 0
    parts = {"": 0, ".25": 0.25, ",5": 0.5, "½": 0.5, " 3/4": 0.75, "⅓": 1 / 3}
    units = {'"': 1, "”": 1, "U": 1, " in": 1, "ft": 12, "mm": 1 / 25.4, " cm": 1 / 2.54}
    for _ in range(300):
        whole, part, unit = rng.randint(2, 99), rng.choice([*parts]), rng.choice([*units])
        written, inches = f"{whole}{part}{unit}", (whole + parts[part]) * units[unit]
        assert read_whole(str(whole)) == whole
        assert read_number(f"{whole}{part}") == pytest.approx(whole + parts[part])
        assert read_length(written) == pytest.approx(inches)
        assert read_base(written).width == pytest.approx(inches)
        if (length := read_or_none(read_length, mistyped(written, FIGURES, rng))) is not None:
            accepted += 1
            assert abs(length) <= 10_000
    assert accepted >= 60


@given(phrases | any_text)
def test_phrases(phrase):
    with suppress(InputError):
        rules = read_phrase(phrase)
        assert rules and all(rule.text for rule in rules)


def test_well_written_phrases_are_read_and_so_are_many_with_a_stray_word():
    rng, accepted = random.Random(0), 0
    for _ in range(300):
        relation = rng.choice(["within", "wholly within", "more than", "at least", "exactly"])
        amount, axis = rng.randint(0, 24) / 2, rng.choice([None, "horizontally", "vertically"])
        target = rng.choice(["of the centre", "from all other objectives", "of o1", "apart"])
        words = f'{relation} {amount}" {axis or ""} {target}'.split()
        (rule,) = read_phrase(" ".join(words))
        assert (rule.relation, rule.amount, rule.axis) == (relation, amount, axis)
        words.insert(rng.randint(0, len(words)), rng.choice(WORDS))
        if rules := read_or_none(read_phrase, " ".join(words)):
            accepted += 1
            # A rule is quoted back by its words, so they must mean the same when alone.
            assert [read_phrase(rule.text) for rule in rules] == [(rule,) for rule in rules]
    assert accepted >= 60


@given(any_text | st.sampled_from([".yaml", "/", "a/b/c", "x" * 5000 + ".yaml", "\x00.json"]))
def test_scenario_names(name):
    with suppress(InputError):
        assert inchwise.scenario(name).id


def test_a_scenario_is_found_however_its_id_is_spaced_and_capitalised():
    rng, ids = random.Random(0), [scenario.id for scenario in inchwise.catalogue()]
    assert ids
    for name in ids:
        written = "".join(rng.choice([c, c.upper()] if c != "-" else "- _") for c in name)
        assert inchwise.scenario(f" {written} ").id == name


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Beside the samples, since they name one another."""
    return Path(shutil.copytree(FORMAT_1, tmp_path_factory.mktemp("fuzz") / "files"))


def numbers_in(value):
    if is_dataclass(value):
        value = [getattr(value, field.name) for field in fields(value)]
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [number for each in value for number in numbers_in(each)]
    return [value] if isinstance(value, float) else []


def read_or_refuse(name, folder, content):
    """What was read, as text since collections compare by identity; None if it was refused."""
    path = folder / f"changed-{name}"
    path.write_bytes(content)
    try:
        read = READERS[name](path)
    except InputError as error:
        assert error.faults and all(fault.file and fault.cause for fault in error.faults)
        return None
    assert all(map(math.isfinite, numbers_in(read)))
    for layout in read if isinstance(read, list) else [read]:
        if isinstance(layout, inchwise.Layout):
            inchwise.save(layout, folder / "saved.json")
            assert inchwise.load(folder / "saved.json") == layout
    return repr(read)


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


@pytest.mark.parametrize("name", READERS)
def test_many_files_with_one_slip_are_read(name, folder):
    rng, text = random.Random(name), (FORMAT_1 / name).read_text("utf-8")
    slips = [mistyped(text, SYNTAX + FIGURES, rng) for _ in range(50)]
    # A slip in a key is seldom forgiven, so as many again are aimed at figures.
    for at in rng.choices([at for at, letter in enumerate(text) if letter.isdigit()], k=50):
        slips.append(text[:at] + rng.choice("0123456789".replace(text[at], "")) + text[at + 1 :])
    read = [read_or_refuse(name, folder, slip.encode()) for slip in slips if slip != text]
    assert sum(each is not None for each in read) >= 25


@pytest.mark.parametrize("name", READERS)
def test_blank_lines_and_line_endings_change_nothing(name, folder):
    rng, lines = random.Random(name), (FORMAT_1 / name).read_bytes().splitlines()
    plain = read_or_refuse(name, folder, b"\n".join(lines))
    assert plain is not None
    for _ in range(5):
        ending = rng.choice([b"\n", b"\r\n"])
        content = b"".join(line + ending * rng.randint(1, 2) for line in lines)
        assert read_or_refuse(name, folder, content) == plain


def slots(value):
    """Every place in the data that holds a value."""
    for name in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, name
        if isinstance(value[name], dict | list):
            yield from slots(value[name])


@pytest.mark.parametrize("name", TREES)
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


@pytest.mark.parametrize("name", TREES)
def test_many_files_with_one_figure_changed_are_read_and_the_change_shows(name, folder):
    tree = yaml.load((FORMAT_1 / name).read_bytes(), yaml.CSafeLoader)
    plain = read_or_refuse(name, folder, json.dumps(tree).encode())
    figures = [(o, s) for o, s in slots(tree) if str(o[s]).replace(".", "", 1).isdigit()]
    changed = 0
    for owner, slot in figures:
        written, owner[slot] = owner[slot], float(owner[slot]) + 1
        changed += read_or_refuse(name, folder, json.dumps(tree).encode()) not in (None, plain)
        owner[slot] = written
    assert changed >= len(figures) / 3 > 0
