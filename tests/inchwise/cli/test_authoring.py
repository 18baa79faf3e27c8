"""``new``, ``schema`` and shell completion."""

import json
import re
from functools import cache
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import inchwise
from inchwise.cli.options import complete_scenario
from scenarios.catalogue import scenario_ids
from scenarios.formats.json_schemas import FILE_KINDS
from scenarios.model.layout_data import layout_as_data
from scenarios.schema.document import parse, read_text
from tests.samples import FORMAT_1

ROOT = Path(__file__).parents[3]


@pytest.mark.parametrize("scenario", scenario_ids())
def test_a_new_layout_is_empty_and_its_examples_are_a_legal_setup(scenario):
    text = inchwise.new(scenario)
    empty = inchwise.load(parse(text).data)
    assert (empty.scenario.id, empty.things) == (scenario, ())
    head, body = text.split("format: 1\n")
    filled = inchwise.load(parse(re.sub(r"(?m)^#(?=\S|  )", "", body)).data)
    assert filled.terrain and filled.fighters and filled.rounds
    assert inchwise.check(filled, hints=False).verdict == "legal"
    assert empty.scenario.name in head


def test_new_names_a_scenario_file_from_where_the_layout_is(cli):
    Path("games").mkdir()
    Path("mine é.yaml").write_text('name: "Two\\nlines: \\e"\nsetup: [{place: hoard}]')
    assert cli("new", "mine é.yaml", "-o", "games/friday.yaml").status == 0
    assert "../mine" in Path("games/friday.yaml").read_text("utf-8")
    assert cli("check", "games/friday.yaml", "--json").json["verdict"] == "unfinished"


def test_new_prints_or_writes_and_never_replaces(cli):
    assert cli("new", "Raze", "-o", "mine.yaml").status == 0
    assert cli("new", "raze").out == Path("mine.yaml").read_text("utf-8")
    again = cli("new", "reaper", "-o", "mine.yaml")
    assert again.status == 2 and "exists already" in again.err
    assert cli("new", "raze", "-o", "mine.json").status == 2


def test_new_serves_a_scenario_that_cannot_be_set_up():
    impossible = {
        "name": "Far",
        "setup": [{"place": "hoard", "rules": 'more than 50" from the centre'}],
    }
    assert inchwise.load(parse(inchwise.new(impossible)).data).scenario.name == "Far"


@cache
def validator(kind):
    return Draft202012Validator(inchwise.schema(kind))


@pytest.mark.parametrize("kind", [*FILE_KINDS, None])
def test_schema_prints_a_valid_schema(cli, kind):
    schema = json.loads(cli("schema", *filter(None, [kind])).out)
    Draft202012Validator.check_schema(schema)
    assert cli("schema", *filter(None, [kind]), "--json").json == schema


def test_schema_of_an_unknown_kind(cli):
    run = cli("schema", "senario")
    assert run.status == 2 and "Did you mean 'scenario'?" in run.err


@pytest.mark.parametrize(
    ("kind", "folder", "pattern"),
    [
        ("scenario", ROOT / "scenarios" / "catalogue", "*/*.yaml"),
        ("collection", ROOT / "scenarios" / "data" / "terrain", "*.yaml"),
        ("deployment", ROOT / "scenarios" / "data" / "maps", "*/*.yaml"),
        ("game", ROOT / "scenarios" / "data" / "games", "*.yaml"),
        (None, ROOT / "examples", "**/*.yaml"),
        ("layout", FORMAT_1, "battle.yaml"),
        *((kind, FORMAT_1, f"{kind}*.yaml") for kind in FILE_KINDS if kind != "game"),
    ],
)
def test_the_schemas_accept_the_projects_own_files(kind, folder, pattern):
    paths = list(folder.glob(pattern))
    assert paths
    for path in paths:
        validator(kind).validate(parse(read_text(path)).data)


def test_the_schema_accepts_what_generate_writes():
    validator("layout").validate(layout_as_data(inchwise.generate("the clash", seed=1)))


@pytest.mark.parametrize(
    "text",
    [
        "markers: [{Kind: Treasure, At: [1, 2]}]\nHouse Rules: chain",
        'markers: [{id: 1, kind: hoard, at: [20 1/2, 52cm, 0"]}, {kind: hoard, at: "1, 2"}]',
        "markers: [{kind: hoard, at: {from_east: ½, from_south: '2,5'}, tags: big}]",
        "terrain:\nfighters: [{id: no, side: A, base: 60x35mm, points: '1,000'}]",
        "house_rules: {chain: Yes}\nchoices: {a: 1, b: [c, d]}\ncolors: {red: attacker}",
        "game: {name: G, markers: {objective: 40mm}, groups: 'Van, Rear', deployment: 6}",
        "game: {name: G, terrain: {area_share: 25%}, sides: {red: Good, blue: Evil}}",
        "house_rules: [chain]\nscenario: Ley Lines\ndeployment: First Blood",
        "scenario: {name: M, setup: [{place: hoard, rules: [at 8, 11], each_player: REVERSE}]}",
    ],
)
def test_the_schema_accepts_what_the_reader_does(text):
    assert inchwise.load(parse(text).data)
    validator("layout").validate(parse(text).data)


@pytest.mark.parametrize(
    "text",
    [
        "markres: []",
        "markers: [{kind: hoard}]",
        "markers: [{kind: hoard, at: [1, 2, 3, 4]}]",
        "markers: [{kind: hoard, at: [one, 2]}]",
        "terrain: [{footprint: [[0, 0], [1, 1]]}]",
        "house_rules: {chain: maybe}",
        "scenario: {name: M, setup: [{plase: hoard}]}",
        "deployment: {points: [{colour: red, group: dagger, edge: up}]}",
        "game: {name: G, measure: flat}",
        "game: {name: G, scoring: {contrl: []}}",
    ],
)
def test_the_schema_marks_what_the_reader_refuses(text):
    with pytest.raises(inchwise.InputError):
        inchwise.load(parse(text).data)
    assert not validator("layout").is_valid(parse(text).data)


def test_the_shell_is_offered_ids(cli, monkeypatch):
    monkeypatch.setenv("_INCHWISE_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "inchwise new wyrdcry/e")
    monkeypatch.setenv("COMP_CWORD", "2")
    assert cli().out.split() == ["wyrdcry/escape"]


def test_titles_complete_unless_two_games_share_them():
    assert complete_scenario("Trea") == ["Treasure-hunters"]
    assert inchwise.scenario("Treasure-hunters").id == "warcry/treasure-hunters"
    assert complete_scenario("defend") == []
    assert complete_scenario("") == scenario_ids()
