"""A game of the user's own: naming it, measuring by it, saving it, and its faults."""

import json
import math
import random
from fractions import Fraction
from itertools import combinations
from pathlib import Path

import pytest
import yaml

import inchwise
from inchwise.web.routes import respond
from scenarios.board import DATA
from scenarios.board.games import EDITIONS

MM = 1 / 25.4
BIG = {
    "name": "Siege Lines",
    "table": {"width": 60, "depth": 44},
    "measure": "horizontal",
    "markers": {"objective": {"size": "40mm", "measured_from": "rim"}},
}
PIECES = {
    "markers": [
        {"id": "o1", "kind": "objective", "at": [30, 22]},
        {"id": "t1", "kind": "treasure", "at": [40, 22]},
    ],
    "fighters": [{"id": "a1", "side": "red", "base": "32mm", "at": [34, 22]}],
}
TO_THE_RIM = 4 - 16 * MM - 20 * MM
APART = {
    "name": "Apart",
    "setup": [{"place": "objective", "count": 3, "rules": "more than 9 apart"}],
}


@pytest.fixture(autouse=True)
def folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    write("big.yaml", BIG)


def write(name, data):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")


def gap(layout, a="a1", b="o1"):
    return inchwise.measure(layout, a, b).distance


def route(name, **request):
    status, _, content = respond(name, json.dumps(request).encode())
    return status, json.loads(content)


def built_in(name):
    return yaml.safe_load((DATA / "games" / f"{name}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", [BIG, "big.yaml", Path("big.yaml"), json.dumps(BIG)])
def test_a_range_runs_from_the_rim_of_that_kind_alone(game):
    for layout in (inchwise.load({"game": game, **PIECES}), inchwise.load(PIECES, game=game)):
        assert gap(layout) == pytest.approx(TO_THE_RIM)
        assert gap(layout, "a1", "t1") == pytest.approx(6 - 16 * MM)
        assert inchwise.ask(layout, 'a1 within 3" of o1')


@pytest.mark.parametrize(
    ("word", "kind"),
    [
        ("objectives", "objective"),
        ("Relic Tokens", "relic"),
        ("caches", "cache"),
        ("relic", "relics"),
        ("any", "relic"),
        ("markers", "objective"),
    ],
)
def test_a_kind_of_marker_may_be_written_in_the_plural(word, kind):
    game = {"name": "G", "markers": {word: {"size": 2, "measured_from": "rim"}}}
    markers = [{"id": f"m{x}", "kind": kind, "at": [x, 9]} for x in (5, 15)]
    assert gap({"game": game, "markers": markers}, "m5", "m15") == pytest.approx(8)


def test_the_house_rule_for_a_tokens_size_overrides_every_kind():
    layout = {"game": BIG, "house_rules": {"token_size": 2}, **PIECES}
    assert gap(layout) == pytest.approx(4 - 16 * MM - 1)


def test_a_game_with_only_a_name_has_no_other_games_rules():
    fighters = [{"id": f"f{n}", "side": "red", "group": "alpha"} for n in range(20)]
    step = {"id": "step", "footprint": [[1, 1], [1.8, 1], [1.8, 1.8], [1, 1.8]]}
    terrain = [{**step, "platforms": [{"height": 0.4}]}]
    markers = [{"id": "o1", "kind": "objective", "at": [1.4, 1.4, 0.4]}]
    layout = inchwise.load(
        {"game": {"name": "Plain"}, "fighters": fighters, "terrain": terrain, "markers": markers}
    )
    assert inchwise.ask(layout, "o1 on a platform")  # too low and too small in Warcry
    assert (inchwise.check(layout).notes, layout.scenario.rulings) == ([], [])
    made = inchwise.generate(place=2, rule="more than 9 apart", game={"name": "Plain"}, seed=1)
    assert made.terrain and made.deployment is None and inchwise.check(made)


def test_its_name_is_on_its_pictures():
    made = inchwise.generate(APART, game="big.yaml", seed=1)
    inchwise.save(made, "table.svg")
    picture = Path("table.svg").read_text(encoding="utf-8")
    assert "Siege Lines" in picture and "Warcry" not in picture


@pytest.mark.parametrize("scenario", [None, "own/named.yaml", "own/plain.yaml", APART])
def test_a_saved_layout_opens_with_the_game_file_gone(scenario):
    write("own/named.yaml", {**APART, "game": "../big.yaml"})
    write("own/plain.yaml", APART)
    sidequests = [{"name": "Extra", "setup": [{"place": "treasure"}]}] if scenario else []
    keys = {"game": "big.yaml", "scenario": scenario, "sidequests": sidequests, **PIECES}
    inchwise.save(layout := inchwise.load(keys), "saved.yaml")
    for name in ("big.yaml", "own/named.yaml", "own/plain.yaml"):
        Path(name).unlink()
    assert yaml.safe_load(Path("saved.yaml").read_text(encoding="utf-8"))["game"] == BIG
    assert inchwise.load("saved.yaml") == layout
    assert gap("saved.yaml") == pytest.approx(TO_THE_RIM)


def test_a_changed_game_file_is_read_anew():
    write("named.yaml", {**APART, "game": "big.yaml"})
    write("big.yaml", built_in("wyrdcry"))
    assert inchwise.scenario("named.yaml").table.width == 36
    write("big.yaml", BIG)
    assert inchwise.scenario("named.yaml").table.width == 60
    write("big.yaml", {**BIG, "table": {"width": 50, "depth": 44}})
    assert inchwise.scenario("named.yaml").table.width == 50


def test_a_scenario_that_replaces_the_layouts_is_played_in_its_game():
    write("plain.yaml", APART)
    layout = inchwise.load({"game": BIG, **PIECES}, scenario="plain.yaml")
    assert gap(layout) == pytest.approx(TO_THE_RIM)
    assert inchwise.load(layout, scenario=APART).game.name == "Siege Lines"


def test_a_game_called_warcry_is_not_warcry():
    made = inchwise.generate(APART, game={"name": "Warcry"}, seed=1)
    assert (made.deployment, made.scenario.rulings, made.game.groups) == (None, [], ())
    assert inchwise.catalogue({"name": "Warcry"}) == []
    with pytest.raises(inchwise.InputError, match="not another game called Warcry"):
        inchwise.load({"game": {"name": "Warcry"}, "scenario": "reaper"})
    with pytest.raises(inchwise.InputError, match="no deployment map 'bloodbath'"):
        inchwise.load({"game": {"name": "Warcry"}, "deployment": "bloodbath"})


def test_two_games_with_one_name_keep_their_own_scoring():
    def holder(reach):
        control = [{"of": "objectives", "fighters": f"within {reach} of it"}]
        game = {**BIG, "scoring": {"control": control}}
        score = inchwise.score({"game": game, "rounds": [{"events": []}], **PIECES})
        return score.control.get("o1")

    assert 2 < TO_THE_RIM < 3
    assert [holder(3), holder(2), holder(3)] == ["red", None, "red"]
    with pytest.raises(inchwise.InputError, match="another game called Siege Lines"):
        inchwise.load({"game": BIG, "scenario": {**APART, "game": {**BIG, "unit": 2}}})


def test_a_copy_of_each_built_in_file_is_that_game():
    files = sorted((DATA / "games").glob("*.yaml"))
    games = [inchwise.load({"game": built_in(path.stem)}).game for path in files]
    assert set(games) == set(EDITIONS) and len(files) == len(EDITIONS)
    for game in games:
        inchwise.save(inchwise.load({"format": 1}, game=game), "saved.yaml")
        assert inchwise.load("saved.yaml").game == game
        assert inchwise.generate(place=1, game=game, bare=True).game == game


def test_a_renamed_copy_measures_and_deploys_as_the_original():
    copy = {**built_in("warcry-first-edition"), "name": "Club Rules"}
    assert inchwise.ask_tape('at least 3" vertically', across=0, up=2.6, game=copy)
    own = inchwise.load({"game": copy, "deployment": "bloodbath"})
    assert own.deployment == inchwise.load({"deployment": "bloodbath"}).deployment
    assert own.game.warband.least_shares == (("shield", Fraction(1, 3)),)
    copy = {**built_in("godbreaker"), "name": "Club Rules"}
    assert inchwise.ask_tape("within 6U", across=6.9, game=copy)
    assert not inchwise.ask_tape("within 6U", across=7, game=copy)


@pytest.mark.parametrize("seed", range(6))
def test_generated_markers_of_two_sizes_keep_their_distances(seed):
    rng = random.Random(seed)
    radius = {"objective": rng.uniform(0.5, 2), "treasure": rng.choice([0, 1.5])}
    markers = {
        kind: {"size": 2 * size or 1, "measured_from": "rim" if size else "centre"}
        for kind, size in radius.items()
    }
    rules = ["more than 4 from all other markers", "more than 2 from the edge"]
    setup = [{"place": kind, "count": 2, "rules": rules} for kind in radius]
    game = {"name": "G", "table": {"width": 26, "depth": 22}, "markers": markers}
    scenario = {"name": "Mixed", "game": game, "setup": setup}
    for layout in inchwise.generate(scenario, seed=seed, count=30, bare=True):
        for a, b in combinations(layout.markers, 2):
            assert math.dist(a.at, b.at) - radius[a.kind] - radius[b.kind] > 4
        for each in layout.markers:
            x, y, _ = each.at
            assert min(x, y, 26 - x, 22 - y) - radius[each.kind] > 2


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("table: {width: 9, depth: 9}", 1, "'name' is missing"),
        ("name: G\nmesure: horizontal", 2, "Did you mean 'measure'"),
        ("name: G\nmeasure: flat", 2, "'straight' or 'horizontal'"),
        ("name: G\nmarkers:\n  objective:\n    size: 0", 4, "at least 0.01"),
        ("name: G\nmarkers:\n  objectve: 40mm", 3, "Did you mean 'objective'"),
        ("name: G\nmarkers: {objective: 1, objectives: 2}", 2, "given twice"),
        ("name: G\nterrain:\n  lengthens_distance: yes", 3, "needs 'measure: horizontal'"),
        ("name: G\nterrain:\n  collection: ../kinds", 3, "is not built in"),
        ("name: G\nterrain:\n  area_share: {least: 60%, most: 1/2}", 3, "cannot be above"),
        ("name: G\ndeployment:\n  maps: warcry", 3, '30" by 22"'),
        ("name: G\ngroups: [Van, van]", 2, "two groups are called 'van'"),
        ("name: G\nsides: {red: Blue, blue: Gold}", 2, "red cannot be called blue"),
        ("name: G\nwarband:\n  most: 9\n  least_shares: {van: 1/3}", 4, "no 'van'"),
        ("name: G\nwithin_includes_limit: no", 2, "write 'less than'"),
        ("name: G\nscoring:\n  contrl: []", 3, "Did you mean 'control'"),
        ("name: G\nsetup: []", 1, "this is a scenario, not a game"),
    ],
)
def test_a_fault_names_the_game_file_and_its_line(text, line, cause):
    Path("bad.yaml").write_text(f"{text}\n# end\n", encoding="utf-8")
    with pytest.raises(inchwise.InputError) as caught:
        inchwise.load({"game": "bad.yaml"})
    (fault,) = caught.value.faults
    assert (fault.file, fault.line) == ("bad.yaml", line) and cause in fault.cause


def test_a_fault_in_an_inline_game_has_the_layouts_line(cli):
    Path("table.yaml").write_text("format: 1\ngame:\n  name: G\n  unit: far\n", encoding="utf-8")
    assert "table.yaml, line 4: unit:" in cli("check", "table.yaml").err


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("check", {"layout": {"game": "big.yaml"}}),
        ("check", {"layout": {"scenario": {**APART, "game": "big.yaml"}}}),
        ("generate", {"scenario": APART, "game": "big.yaml"}),
        ("tape", {"question": "within 3", "across": 1, "game": "big.yaml"}),
        ("amend", {"layout": {"format": 1}, "values": {"game": "big.yaml"}}),
    ],
)
def test_the_server_takes_a_games_keys_and_reads_no_file(name, keys):
    status, reply = route(name, **keys)
    assert status == 422 and "no file may be named here" in reply["faults"][0]
    inline = json.loads(json.dumps(keys).replace('"big.yaml"', json.dumps(BIG)))
    assert route(name, **inline)[0] == 200


def test_a_games_own_names_for_its_colours():
    layout = inchwise.load({"game": "wyrdcry", "colours": {"White": "ann", "black": "bo"}})
    assert layout.colours == {"red": "bo", "blue": "ann"}
    with pytest.raises(inchwise.InputError, match="no key 'white' here"):
        inchwise.load({"game": "warcry", "colours": {"white": "ann"}})


def test_an_event_in_a_users_game_has_tables_of_their_own_size_and_collection():
    rocks = {"pieces": [{"name": "Rock", "count": 12, "width": 2, "depth": 2, "height": 1}]}
    write("plain.yaml", APART)
    write("round.yaml", {"table": {"diameter": 40}})
    tables = [
        {"table": {"width": 36, "depth": 30}, "collection": rocks},
        {"layout": "round.yaml", "collection": rocks},
        {},
    ]
    write("event.yaml", {"game": "big.yaml", "rounds": ["plain.yaml"], "tables": tables})
    layouts = [entry.layout for entry in inchwise.pack("event.yaml", "event.pdf").entries]
    assert [layout.table.width for layout in layouts] == [36, 40, 60]
    assert [{f.name for f in layout.terrain} == {"Rock"} for layout in layouts] == [1, 1, 0]
    assert all(layout.game.name == "Siege Lines" and inchwise.check(layout) for layout in layouts)
    with pytest.raises(inchwise.InputError, match="no built-in scenarios"):
        inchwise.pack([], "none.pdf", game="big.yaml")


@pytest.mark.parametrize(
    ("game", "first", "second", "picked"),
    [
        ({"name": "G", "groups": ["Van", "Main Force"]}, "main force", "van", "Main Force"),
        ({"name": "G"}, "alpha", "beta", "alpha"),
        ("wyrdcry", 1, 2, "Search Party 1"),
        ("wyrdcry", "dagger", 2, 1),
        ("wyrdcry", "search party 1", "shield", "dagger"),
    ],
)
def test_a_group_is_picked_by_any_of_its_names(game, first, second, picked):
    scoring = {
        "picks": [{"name": "quarry", "by": "attacker", "of": "fighters", "group": True}],
        "counts": {"caught": {"of": "fighters", "is": ["quarry", "down"]}},
        "awards": [{"each": "caught", "to": "attacker"}],
    }
    groups = {"d1": first, "d2": first, "d3": second}
    fighters = [{"id": name, "side": "defender", "group": group} for name, group in groups.items()]
    events = [{"pick": picked, "as": "quarry"}, *({"take_down": name} for name in groups)]
    layout = {
        "scenario": {"name": "Hunt", "game": game, "scoring": scoring},
        "fighters": [{"id": "a1", "side": "attacker", "group": second}, *fighters],
        "rounds": [{"events": events}],
    }
    assert inchwise.score(layout).points["attacker"] == 2


def test_a_rounds_map_must_fit_a_table_of_its_own_size():
    points = [{"colour": "red", "group": "van", "at": [55, 40]}]
    write("plain.yaml", APART)
    event = {
        "game": BIG,
        "rounds": [{"scenario": "plain.yaml", "deployment": {"points": points}}],
        "tables": [{"table": {"width": 44, "depth": 30}}],
    }
    with pytest.raises(inchwise.InputError, match="does not suit this table"):
        inchwise.pack(event, "event.pdf")
