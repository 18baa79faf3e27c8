"""Whatever was written for the release, or saved by it, opens whole and means the same."""

import json
from pathlib import Path

import jsonschema
import pytest

import inchwise
from tests.release.kit import RELEASE, differences, lost_from, read, recorded

SCORES = recorded("scores.yaml")
NAMES = recorded("names.yaml")
SCHEMAS = recorded("schemas.yaml")
SAVED = sorted(path.name for path in (RELEASE / "saved").iterdir() if path.name != "mission.json")


def assert_scored_as_worked_out(layout, name):
    expected, score = dict(SCORES[name]), inchwise.score(layout)
    if name == "beacon":  # Bo's leader counts as three, and the release guessed that he had none
        assert score.winner is None and "of Bo is its leader" in score.missing[0].label
        score = inchwise.score(inchwise.amend(layout, {"tags": ["leader"]}, id="d5"))
    assert (score.finished, list(score.missing)) == (True, [])
    assert not score.setup.broken
    assert len(score.forbidden) == expected.pop("refused")
    assert list(score.by_round) == expected.pop("by_round")
    assert score.points == score.by_round[-1]
    assert differences(expected, json.loads(json.dumps(score.as_json()))) == []


@pytest.mark.parametrize("name", SCORES)
def test_a_written_battle_has_the_result_that_its_rules_give(name):
    assert_scored_as_worked_out(RELEASE / "written" / f"{name}-battle.yaml", name)


@pytest.mark.parametrize("name", SCORES)
def test_a_saved_battle_has_the_same_result(name):
    """Its scenario is inline, as the release wrote it out."""
    assert_scored_as_worked_out(RELEASE / "saved" / f"{name}-saved.yaml", name)


@pytest.mark.parametrize("name", SCORES)
def test_a_written_battle_says_all_that_it_said_to_the_release(name, tmp_path):
    inchwise.save(inchwise.load(RELEASE / "written" / f"{name}-battle.yaml"), tmp_path / "now.json")
    assert lost_from(recorded(f"saved/{name}-saved.yaml"), read(tmp_path / "now.json")) == []


@pytest.mark.parametrize("name", SCORES)
def test_a_written_scenario_is_still_set_up(name):
    assert inchwise.check(inchwise.generate(RELEASE / "written" / f"{name}.yaml", seed=1))


def test_the_keys_that_only_generating_reads_are_followed(folder):
    """They are `suggest`, a `fighter`'s base and dice, and `solo`."""
    tunnels = [m for m in inchwise.generate("smugglers.yaml", seed=1).markers if m.kind == "tunnel"]
    assert tunnels[0].at[0] <= 1 and tunnels[1].at[0] >= 29
    solo = inchwise.generate("salvage.yaml", seed=1, players=1, bare=True)
    (godbreaker,) = [each for each in solo.fighters if "godbreaker" in each.tags]
    assert (str(godbreaker.base), godbreaker.die) == ("40mm", 8)
    brought = len(solo.markers) + len(solo.fighters) - 2  # besides the shard and the godbreaker
    assert (len(solo.choices["weather"]), brought) == (2, 1)  # two rolls, of which one is kept


def test_the_setup_s_rules_still_bind(folder):
    battle = recorded("written/beacon-battle.yaml")
    without_chain = inchwise.check(battle | {"house_rules": []}, hints=False)
    assert [set(finding.subjects) for finding in without_chain.broken] == [{"o1", "o2"}]
    for wrong in (
        {"markers": [*battle["markers"][:2], {"id": "o3", "kind": "objective", "at": [15, 5]}]},
        {"choices": {"beacon": "shed", "barn": "tower", "lookout": "tower"}},  # no such tag
        {"choices": {"beacon": "tower", "barn": "tower", "lookout": "tower"}},  # picked twice
    ):
        assert inchwise.check(battle | wrong, hints=False).verdict == "illegal"


@pytest.mark.parametrize("name", SAVED)
def test_every_value_of_a_saved_file_survives_loading_and_saving(name, folder):
    stored = read(folder / name)
    again = (folder / "again").with_suffix(Path(name).suffix)
    if again.suffix == ".jsonl":
        inchwise.save([inchwise.load(line) for line in stored], again)
        for line, now in zip(stored, read(again), strict=True):
            assert lost_from(line, now) == []
    else:
        inchwise.save(inchwise.load(name), again)
        assert lost_from(stored, read(again)) == []


def test_the_tables_that_the_release_generated_are_still_legal(cli, folder):
    names = [name for name in SAVED if name.startswith(("generated", "round-"))]
    run = cli("check", *names, "--json")
    assert [line["verdict"] for line in run.lines] == ["legal"] * 9, run.err


def test_an_exported_mission_comes_back_whole():
    mission = recorded("saved/mission.json")
    # The release wrote three keys that Card Creator's files do not have.
    del mission["name"]
    del mission["imageProperties"]["opacity"], mission["customBackgroundProperties"]["opacity"]
    layout, _ = inchwise.import_mission(RELEASE / "saved" / "mission.json")
    assert [marker.at for marker in layout.markers] == [(12, 11, 0), (18, 11, 0)]
    assert differences(mission, inchwise.export_mission(layout).mission) == []


def test_every_scenario_is_found_by_its_id_and_by_its_title():
    for name, title in NAMES["scenarios"].items():
        game = name.partition("/")[0]
        assert inchwise.scenario(name).id == name
        assert inchwise.load({"scenario": title, "game": game}).scenario.id == name


def test_every_map_is_found_by_its_id_and_by_its_title():
    for game, maps in NAMES["maps"].items():
        for name, title in maps.items():
            for written in (name, title):
                assert inchwise.load({"game": game, "deployment": written}).deployment.id == name


def test_every_built_in_piece_has_the_size_that_it_had():
    """A layout may hold only a piece's name and where it stands."""
    for game, pieces in NAMES["pieces"].items():
        for name, size in pieces.items():
            layout = inchwise.load({"game": game, "terrain": [{"piece": name, "at": [15, 11]}]})
            west, north, east, south = layout.terrain[0].footprint.bounds
            now = east - west, south - north, layout.terrain[0].height
            assert now == pytest.approx(size, abs=0.001), name


def test_every_ruling_can_still_be_named():
    """A name that is not known might be taken for a sentence of the author's own."""
    for name in NAMES["rulings"].split():
        said = inchwise.scenario({"name": "Mine", "rulings": [name]}).rulings
        assert name not in said


def alternatives(part, schema):
    """This part of a schema and all that it stands for. The names of definitions do not matter."""
    yield part
    if "$ref" in part:
        yield from alternatives(schema["$defs"][part["$ref"].rpartition("/")[2]], schema)
    for other in [*part.get("anyOf", []), *part.get("oneOf", []), *part.get("allOf", [])]:
        yield from alternatives(other, schema)


def parts_at(path, schema):
    """In a path, `*` is any item of a list, or any value of a mapping with free keys."""
    parts = list(alternatives(schema, schema))
    for step in path:
        if step == "*":
            inner = [part.get(key) for part in parts for key in ("items", "additionalProperties")]
        else:
            inner = [part.get("properties", {}).get(step) for part in parts]
        parts = [p for each in inner if isinstance(each, dict) for p in alternatives(each, schema)]
    return parts


def words_of(parts):
    """The keys that these parts allow, and the values that they list."""
    return {word for part in parts for key in ("properties", "enum") for word in part.get(key, ())}


@pytest.mark.parametrize("kind", ["layout", "scenario", "collection", "deployment", "event", "any"])
def test_a_schema_has_every_key_and_word_that_it_had(kind):
    schema = inchwise.schema(None if kind == "any" else kind)
    for path, words in SCHEMAS[kind].items():
        now = words_of(parts_at(path.split("/")[1:], schema))
        assert set(words.split(", ")) - now == set(), path


def test_the_schemas_accept_the_release_s_files():
    files = {
        "layout": [f"written/{name}-battle.yaml" for name in SCORES]
        + [f"saved/{name}" for name in SAVED if not name.endswith(".jsonl")],
        "scenario": [f"written/{name}.yaml" for name in SCORES],
        "collection": ["written/shelf.yaml"],
        "deployment": ["written/map.yaml"],
        "event": ["written/league.yaml"],
    }
    for kind, names in files.items():
        validator = jsonschema.Draft202012Validator(inchwise.schema(kind))
        for name in names:
            as_json = json.loads(json.dumps(recorded(name)))  # a die's faces become text
            assert [error.message for error in validator.iter_errors(as_json)] == [], name
