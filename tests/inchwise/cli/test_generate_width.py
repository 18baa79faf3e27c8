"""What ``generate`` prints fits a terminal of 80 columns."""

import re
from pathlib import Path

import pytest

import inchwise
from inchwise.cli.wrapping import tape_list_lines, wrapped

HEADINGS = ["#", "Place", "East-west", "North-south", "Notes"]


def widest(run):
    assert run.status == 0, run.err
    return max(map(len, (run.out + run.err).splitlines()))


@pytest.mark.parametrize(("seed", "name"), list(enumerate(s.id for s in inchwise.catalogue())))
def test_every_scenario_fits(cli, seed, name):
    assert widest(cli("generate", name, "--seed", seed)) <= 80
    assert widest(cli("generate", name, "--seed", seed, "--cm", "--fair")) <= 80


def test_long_names_are_wrapped_and_not_lost(cli):
    name = "The Great Unfinished Cathedral of Saint Ermintrude beyond the Marshes"
    pieces = f"[{{name: {name}, count: 99, width: 2, depth: 2, height: 2}}]"
    Path("box.yaml").write_text(f"per_table: 8\npieces: {pieces}")
    Path("round.yaml").write_text("{scenario: reaper, table: {diameter: 48}}")
    run = cli("generate", "--table", "round.yaml", "--collection", "box.yaml", "--cm", "--seed", 1)
    assert widest(run) <= 80
    without_readings = re.sub(r"[\d.]+ cm \w+ of centre", "", run.out)
    listed, left_over = " ".join(without_readings.split()).split("Left in the box")
    assert listed.count(name) >= 8 and name in left_over


def test_notes_go_under_the_name_and_a_pick_takes_the_whole_line():
    rows = [
        HEADINGS,
        ["1", "Hut", '4" from east', '4 1/2" from south', "south-east corner"],
        ["2", "altar: the hut by the gate", "", "", ""],
    ]
    assert tape_list_lines(rows) == [
        "#  Place  East-west     North-south",
        '1  Hut    4" from east  4 1/2" from south',
        "     south-east corner",
        "2  altar: the hut by the gate",
    ]


@pytest.mark.parametrize("length", ['4 1/2"', "11.4 cm"])
def test_a_length_is_not_split(length):
    assert wrapped(f"{'x' * 75} {length}") == ["x" * 75, f"  {length}"]


def test_a_wide_character_takes_two_columns():
    assert wrapped("塔" * 50) == ["塔" * 40, "  " + "塔" * 10]
