"""Picks of platforms, and of the highest, the largest or the nearest."""

import pytest

import inchwise

ENGINE = "realmshaper-engine"


def block(name, x, y, wide, deep, *heights, tags=()):
    footprint = [[x, y], [x + wide, y], [x + wide, y + deep], [x, y + deep]]
    platforms = [{"id": f"{name}{height:g}", "height": height} for height in heights]
    return {"id": name, "footprint": footprint, "platforms": platforms, "tags": list(tags)}


TOWN = [
    block("hall", 2, 2, 6, 4, 3),  # 24 square inches
    block("barn", 20, 2, 8, 3, 2, 6),  # 24 too
    block("mast", 14, 10, 2, 2, 6),  # on the centre
    block("wall", 10, 14, 10, 1),  # the widest, and 3" from the centre
    block("pole", 25, 18, 1, 1, 9),  # too small to be a platform
]
ENGINES = [block("e", 2, 12, 3, 3, 2, 4, tags=[ENGINE]), block("f", 2, 17, 2, 2, 3, tags=[ENGINE])]


@pytest.mark.parametrize(
    ("scenario", "terrain", "legal"),
    [
        ("on-top-of-the-realm", TOWN, {"barn6", "mast6"}),
        ("on-top-of-the-realm", TOWN + ENGINES, {"e4", "f3"}),
        ("control-of-creation", TOWN + ENGINES[:1], {"e4"}),
        (
            "control-of-creation",
            [*TOWN, block("e", 2, 12, 3, 3, tags=[ENGINE])],
            {"barn6", "mast6"},
        ),
        ("cosmic-portents", TOWN, {"hall", "barn"}),
        ("cosmic-portents", TOWN + ENGINES, {"e", "f"}),
        ("savage-ritual", TOWN, {"wall"}),
        ("under-lock-and-key", TOWN, {"hall", "barn", "mast", "wall", "pole"}),
    ],
)
def test_what_is_offered_and_what_is_legal_are_what_the_card_allows(scenario, terrain, legal):
    table = {"scenario": scenario, "terrain": terrain}
    turn = inchwise.where(table)
    assert {name for (name,) in turn.options} == legal
    tops = [top for feature in terrain for top in feature["platforms"]]
    names = [each["id"] for each in (tops if turn.kind == "platform" else terrain)]
    assert {n for n in names if inchwise.check(table | {"choices": {turn.choice: n}})} == legal


def test_a_later_rule_can_name_the_picked_platform():
    setup = [{"pick": "platform", "name": "seat"}, {"place": "objective", "rules": "on the seat"}]
    table = {"scenario": {"name": "Seat", "setup": setup}, "terrain": TOWN}

    def legal(at):
        markers = [{"kind": "objective", "at": at}]
        return bool(inchwise.check(table | {"choices": {"seat": "barn2"}, "markers": markers}))

    assert legal([21, 3, 2]) and not legal([21, 3, 6]) and not legal([3, 3, 3])


def test_a_second_pick_takes_the_best_of_what_is_left():
    step = {"pick": "platform", "name": "posts", "best": "highest", "count": 3}
    table = {"scenario": {"name": "Posts", "setup": [step]}, "terrain": TOWN}
    assert inchwise.where(table | {"choices": {"posts": ["mast6", "barn6"]}}).options == (
        ("hall3",),
    )


def test_generated_terrain_has_the_platform_to_pick():
    step = {"pick": "platform", "tag": "dais", "name": "stage"}
    for layout in inchwise.generate({"name": "Stage", "setup": [step]}, seed=0, count=5):
        daises = [f for f in layout.terrain if "dais" in f.tags]
        assert layout.choices["stage"][0] in [top.id for f in daises for top in f.platforms]


def test_a_table_with_no_platform_is_illegal_and_removing_the_seat_undoes_the_pick():
    table = {"scenario": "on-top-of-the-realm", "terrain": TOWN[2:], "choices": {"seat": "mast6"}}
    (finding,) = inchwise.check(inchwise.remove(table, "mast")).broken
    assert "lacks terrain" in finding.message and "1 platform" in finding.message


def test_a_feature_is_no_platform():
    with pytest.raises(inchwise.InputError, match=r"no platform 'mast'\. Did you mean 'mast6'"):
        inchwise.load(
            {"scenario": "on-top-of-the-realm", "terrain": TOWN, "choices": {"seat": "mast"}}
        )


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("{pick: edge, best: highest}", "'best' goes with a pick of terrain or a platform"),
        ("{pick: terrain, best: tallest}", "highest"),
        ("{place: treasure, at_least: 3, at_most: 2}", "cannot be above 'at_most'"),
    ],
)
def test_a_step_that_cannot_work_is_refused_at_its_line(step, cause, cli, tmp_path):
    (tmp_path / "s.yaml").write_text(f"name: Mine\nsetup:\n  - {step}\n")
    run = cli("show", "s.yaml")
    assert run.status == 2 and "s.yaml, line 3" in run.err and cause in run.err


def offered(step, game="warcry", **rest):
    table = {"scenario": {"name": "Pick", "game": game, "setup": [step]}, **rest}
    return {name for (name,) in inchwise.where(table).options}, table


@pytest.mark.parametrize(("word", "legal"), [("ruins", "keep"), ("quarter", "south-west")])
def test_a_ruin_or_a_quarter_is_picked_and_held_to_its_rule(word, legal):
    terrain = [*TOWN, block("keep", 2, 14, 3, 3, tags=["ruin"])]
    step = {"pick": word, "name": "goal", "rules": "as close as possible to 1, 20"}
    options, table = offered(step, terrain=terrain)
    assert options == {legal} and inchwise.check(table).verdict == "unfinished"
    assert inchwise.generate(table=table, seed=1).choices["goal"] == (legal,)
    wrong = "hall" if word == "ruins" else "north-east"
    assert inchwise.check(table | {"choices": {"goal": wrong}}).broken


def test_a_pick_of_something_that_no_step_places_is_warned_of():
    layout = inchwise.load({"scenario": {"name": "Pick", "setup": [{"pick": "statue"}]}})
    assert "no step places 'statue'" in " ".join(inchwise.check(layout).notes)


@pytest.mark.parametrize(("game", "nearest"), [("wyrdcry", {"a"}), ("godbreaker", {"a", "b"})])
def test_the_nearest_is_by_the_games_own_rounding(game, nearest):
    terrain = [block("a", 13.25, 9, 2, 2), block("b", 4.25, 9, 2, 2), block("c", 9, 14, 2, 2)]
    step = {"pick": "terrain", "rules": "as close as possible to 10, 10"}  # 3.25", 3.75" and 4"
    assert offered(step, game, terrain=terrain)[0] == nearest
