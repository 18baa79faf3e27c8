"""No message for the page shows a file's key."""

import re

import pytest

import inchwise
from inchwise.web.refusals import plain_faults, plain_words
from scenarios.board import DEFAULT_GAME
from scenarios.formats.collection import find_collection
from scenarios.model import VERBS
from scenarios.schema.document import Document, parse_for_reader
from scenarios.text import InputError

TABLE = {
    "scenario": {"name": "Pair", "rounds": 3, "setup": [{"place": "objective", "count": 2}]},
    "markers": [{"id": "o1", "kind": "objective", "at": [5, 5]}],
    "fighters": [{"id": "a1", "side": "attacker", "at": [2, 2]}],
}
NO_LENGTH = "'x' is not a length, such as 3, 2.5\", 1 1/2 or 32mm."


def refusal(call, *arguments, **options):
    with pytest.raises(InputError) as caught:
        call(*arguments, **options)
    return caught.value


def changed(**keys):
    return plain_faults(refusal(inchwise.load, TABLE | keys))


def test_a_reading_is_named_by_its_edge_and_the_fault_keeps_its_key():
    error = refusal(inchwise.place, TABLE, {"from_west": "x", "from_north": 2})
    assert plain_faults(error) == [f"The reading from the west edge: {NO_LENGTH}"]
    assert str(error).startswith("from_west: ")


def test_a_round_is_counted_from_1_and_its_event_is_not_counted():
    (said,) = changed(rounds=[{}, {"events": [{"activate": "a1"}, {"take_down": "zz"}]}])
    assert said.startswith("Round 2: there is no fighter 'zz'")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"table": {"width": "x", "depth": 22}}, f"The table's width: {NO_LENGTH}"),
        ({"house_rules": {"token_size": "x"}}, f"The token size: {NO_LENGTH}"),
        ({"game": {"name": "G", "unit": "x"}}, f"The game's length of 1U: {NO_LENGTH}"),
        ({"armies": {"attacker": {"points": "x"}}}, "The army's points: 'x' is not a number."),
        ({"fighters": [{"id": "a1"}]}, "The fighter's side cannot be left blank."),
        ({"sidequests": ["zz"]}, "The sidequests: there is no sidequest 'zz'."),
        ({"house_rules": {"zz_top": 1}}, "Something was given that cannot be set here."),
        (
            {"markers": [{"kind": "objective", "at": {"from_north": 1}}]},
            "The marker's position: give one reading from the west or east edge.",
        ),
    ],
)
def test_a_value_is_named_as_a_player_would(keys, said):
    assert said in changed(**keys)


@pytest.mark.parametrize("verb", VERBS)
@pytest.mark.parametrize("more", [{}, {"to": [1, 1], "points": 1}, {"pick_up": "o1", "heal": "a1"}])
def test_no_event_is_refused_by_its_keys(verb, more):
    for said in changed(
        rounds=[{"events": [{verb: "", **more}]}, {"events": [{verb: "zz", **more}]}]
    ):
        assert not re.search(r"[_#`\[]|'(to|at|by|as|is|points|result)'", said)


def test_two_readings_say_which_is_wrong():
    error = refusal(inchwise.ask_tape, "3", across=1, up="x")
    assert plain_faults(error) == [f"The difference in height: {NO_LENGTH}"]


def test_a_piece_of_a_collection():
    def faults(**sizes):
        pieces = {"pieces": [{"name": "Hut", **sizes}]}
        return plain_faults(refusal(find_collection, pieces, DEFAULT_GAME, None, Document({})))

    assert faults(width="x") == [f"The terrain's width: {NO_LENGTH}"]
    assert faults(width=2, depth=2, height=1, doorways=1) == [
        "Hut: only a ruin has doorways and a thickness."
    ]


def test_a_fault_in_a_text_keeps_its_line_and_its_keys():
    document = parse_for_reader("collection:\n  per_table: x\n", "mine.yaml")
    error = refusal(find_collection, document.data["collection"], DEFAULT_GAME, None, document)
    assert "mine.yaml, line 2: per_table: 'x' is not a number" in plain_faults(error)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("Another may do: name one with `deployment`.", "Another may do: choose one."),
        (
            "there is no scenario 'zz'. `inchwise list` shows them all.",
            "There is no scenario 'zz'.",
        ),
        ("unless you give `fresh_terrain`", "Unless you give fresh terrain."),
    ],
)
def test_a_sentence_names_no_option(message, said):
    assert plain_words(message) == said
