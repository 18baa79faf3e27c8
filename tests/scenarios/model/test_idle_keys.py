"""A key of the scoring that can do nothing is reported at its line."""

import re
from pathlib import Path

import pytest

import inchwise
from scenarios.catalogue import scenario_ids, sidequest_ids

ROOT = Path(__file__).parents[3]
START = """name: Wells
rounds: 3
setup: [{place: objective, count: 2}]
scoring:
  wins: [{most: victory points}]
  counts:
    held: {of: objectives, is: held}
"""
IDLE = [
    ("    n: {of: objectives, is: held, this_round: true}", "is: taken"),
    ("    n: {of: objectives, is: hurt}", "only a fighter"),
    ("    n: {of: fighters, is: held}", "a fighter cannot"),
    ("    n: {of: fighters, is: [own, enemy]}", "nothing is both"),
    ("    n: {of: fighters, is: escaped}", "no 'escapes'"),
    ("    n: {of: fighters, is: felled}", "'down'"),
    ("    n: {of: fighters, halved: up}", "without 'sum'"),
    ("    n: {of: fighters, carrying: banner}", "list it"),
    ("    n: {of: platforms, is: held}", "add 'control'"),
    ("    n: {is: own}", "without 'of'"),
    ("  awards: [{each: held, rounds: [2, 4]}]", "only 3 rounds"),
    ("  awards: [{each: held, needs_roll: 7}]", "never rolls"),
    ("  picks: [{name: best, of: objectives, by: the tallest player}]", "names no player"),
    ("  picks: [{name: best, of: objectives, wounds_under: 9}]", "pick of fighters"),
    ("  control: [{of: quarters, odds: 2}]", "without 'fighters'"),
    ('    n: {of: fighters, rules: within 3" of it}', "unless it is a trigger's 'bonus'"),
    ("    n: {of: objectives, is: controlled}", "Did you mean 'held'"),
    ("    n: {of: fighters, weights: {leadr: 2}}", "Did you mean 'leader'"),
    ("    n: {of: fighters, rules: in enemy lands}", "nothing is called"),
    ("    n: {of: objectives, is: own}", "belong to no side"),
    ("  triggers: [{action: dig, roll: {7+: {say: Gold}}}]", "never rolls 7"),
    ("  open_ended: true", "has 'rounds'"),
]


@pytest.mark.parametrize(("line", "words"), IDLE)
def test_the_file_opens_with_a_warning_at_that_line(line, words, tmp_path):
    (tmp_path / "wells.yaml").write_text(START + line)
    (warning,) = inchwise.scenario(tmp_path / "wells.yaml").warnings_given()
    assert warning.line == 8
    assert words in str(warning)


def test_a_tag_that_the_layout_has_is_no_cause_for_a_warning(tmp_path):
    (tmp_path / "wells.yaml").write_text(START + "    n: {of: fighters, is: piper}")
    layout = {"scenario": str(tmp_path / "wells.yaml")}
    piper = {"id": "a1", "side": "attacker", "tags": ["piper"]}
    assert "piper" in inchwise.score(layout).notes[0]
    assert "piper" not in str(inchwise.score(layout | {"fighters": [piper]}).notes)


@pytest.mark.parametrize(("count", "warned"), [("of: fighters, is: pipers", 1), ("of: pipers", 0)])
def test_a_tag_answers_for_its_plural_only_where_the_plural_selects_it(count, warned, tmp_path):
    (tmp_path / "wells.yaml").write_text(START + f"    n: {{{count}}}")
    piper = {"id": "a1", "side": "attacker", "tags": ["piper"]}
    layout = inchwise.load({"scenario": str(tmp_path / "wells.yaml"), "fighters": [piper]})
    assert len(layout.warning_notes) == warned


@pytest.mark.parametrize("line", ["  awards: [{each: hold}]", "    n: {of: objectivs}"])
def test_an_error_names_the_line_of_the_scenario_that_has_it(line, cli):
    Path("wells.yaml").write_text(START + line)
    Path("battle.yaml").write_text("scenario: wells.yaml")
    run = cli("score", "battle.yaml")
    assert run.status == 2
    assert re.search(r"wells\.yaml\D+8\b.*Did you mean", run.err, re.DOTALL)


@pytest.mark.parametrize("command", ["show", "generate", "check", "score"])
def test_each_command_shows_it(cli, command):
    Path("wells.yaml").write_text(START + IDLE[0][0])
    Path("battle.yaml").write_text("scenario: wells.yaml")
    run = cli(command, "battle.yaml" if command in ("check", "score") else "wells.yaml")
    assert re.search(r"Warning: .*wells\.yaml.*8.*this_round", run.out + run.err, re.DOTALL)


@pytest.mark.parametrize("name", [*scenario_ids(), *sidequest_ids()])
def test_the_catalogue_has_none_and_uses_no_old_section(name):
    """Read as a user's file, since the catalogue's own are not checked on loading."""
    (path,) = (ROOT / "scenarios/catalogue").glob(f"{name.replace('/', '/**/')}.yaml")
    read = inchwise.sidequest if name in sidequest_ids() else inchwise.scenario
    assert read(path).warnings_given() == []
    old = "comet|glimmers|plunder|trophies|search|burrower|places_of_power"
    assert not re.search(rf"^  ({old}):", path.read_text(), re.MULTILINE)
