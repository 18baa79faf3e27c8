"""``measure``, in each game's own measure."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

import inchwise


def block(name, west, north, east, south, **more):
    corners = [[west, north], [east, north], [east, south], [west, south]]
    return {"id": name, "footprint": corners, **more}


TABLE = {
    "game": "warcry",
    "terrain": [block("tower", 8, 5, 14, 9, platforms=[{"id": "top", "height": 3}])],
    "markers": [
        {"id": "o1", "kind": "objective", "at": [19, 7]},
        {"id": "t1", "kind": "treasure", "at": [11, 7]},
    ],
    "fighters": [
        {"id": "a1", "side": "attacker", "base": 2, "at": [14, 7, 3]},
        {"id": "d1", "side": "defender", "base": "4x2", "facing": 90, "at": [19, 14]},
        {"id": "reserve", "side": "defender"},
    ],
}


@pytest.mark.parametrize(
    ("a", "b", "horizontal", "vertical"),
    [
        ("a1", "o1", 4, 3),
        ("d1", "o1", 5, 0),
        ("o1", "t1", 8, 0),
        ("t1", "top", 0, 3),
        ("o1", "top", 5, 3),
        ("o1", "tower", 5, 0),
        ("a1", "tower", 0, 0),
        ("a1", "north", 6, 0),
        ("d1", "edge", 6, 0),
        ("D1", "the East edge", 10, 0),
        ("d1", "south-west", 3, 0),
        ("d1", "southeast", 0, 0),
        ("o1", "center", math.hypot(4, 4), 0),
        ("top", "centre", math.hypot(1, 2), 3),
        ("tower", "south-east", math.hypot(1, 2), 0),
        ("north", "south", 22, 0),
        ("north-west", "east", 15, 0),
    ],
)
def test_between_every_kind_of_thing(a, b, horizontal, vertical):
    for found in inchwise.measure(TABLE, a, b), inchwise.measure(TABLE, b, a):
        assert (found.horizontal, found.vertical) == pytest.approx((horizontal, vertical))
        assert found.distance == pytest.approx(math.hypot(horizontal, vertical))
        assert math.dist(*found.points) == pytest.approx(found.distance)


def test_the_nearest_points_and_the_side_view():
    data = inchwise.measure(TABLE, "a1", "o1").as_json()
    assert data["points"] == [[15, 7, 3], [19, 7, 0]]
    view = data["side_view"]
    assert (view["across"], view["up"], view["heights"]) == (4, 3, [3, 0])
    cuts = {cut["id"]: (cut["start"], cut["end"], cut["top"]) for cut in view["cuts"]}
    assert cuts["top"] == (-7, -1, 3) and cuts["a1"] == (-2, 0, 3)


@pytest.mark.parametrize(
    ("name", "complaint"), [("o2", "Did you mean 'o1'|nothing"), ("reserve", "no position")]
)
def test_what_is_not_on_the_table(name, complaint):
    with pytest.raises(inchwise.InputError, match=complaint):
        inchwise.measure(TABLE, "a1", name)


def pair(game, second, terrain=(), first=(10, 15), **more):
    fighters = [
        {"id": "a", "side": "attacker", "base": 1, "at": list(first)},
        {"id": "b", "side": "defender", "base": 1, "at": list(second)},
    ]
    where = {"scenario": game} if "/" in game else {"game": game}
    return {**where, "fighters": fighters, "terrain": list(terrain), **more}


def test_first_edition_rounds_only_a_vertical_distance():
    found = inchwise.measure(pair("warcry/dominate", (13, 15, 2.1)), "a", "b")
    assert (found.vertical, found.vertical_counted) == (2.1, 2.5)
    assert found.distance == pytest.approx(2.9)
    assert 'counts as 2.5"' in " ".join(found.notes)
    assert inchwise.measure(pair("warcry", (13, 15, 2.1)), "a", "b").vertical_counted == 2.1


def test_a_length_just_past_a_likely_limit_never_shows_as_on_it():
    assert '3.001"' in str(inchwise.measure(pair("warcry", (14.001, 15)), "a", "b"))


WOOD = block("wood", 12, 10, 14.5, 20, tags=["area"])
FENCE = block("fence", 13, 11, 15, 19, tags=["barricade", "impassable"])


@pytest.mark.parametrize(
    ("second", "terrain", "tape", "distance"),
    [
        ((17.99, 15), [], 6.99, 6),
        ((18, 15), [], 7, 7),
        ((11.9, 15, 5), [], 0.9, 0),
        ((18, 15), [WOOD], 7, 9),
        ((13.4, 15), [WOOD], 2.4, 2),  # 0.9U of it is in the wood
        ((13.5, 15), [WOOD], 2.5, 3),
        ((18, 15), [WOOD, block("bog", 16, 10, 16.5, 20, tags=["area"])], 7, 10),
        ((18, 15), [block("hedge", 13, 11, 15, 19, tags=["barricade"])], 7, 7),
        ((18, 15), [FENCE], 5 + 2 + 5 - 1, 11),
        ((18, 15), [FENCE, block("scrub", 12.9, 5, 15.1, 25, tags=["area"])], 11, 13),
        ((14, 15), [FENCE], 3, 3),  # standing on it
        (
            (18, 15),
            [block("wall", 13, 0, 15, 30, tags=["barricade", "impassable"])],
            math.inf,
            math.inf,
        ),
    ],
)
def test_godbreaker(second, terrain, tape, distance):
    layout = pair("godbreaker", second, terrain)
    for found in inchwise.measure(layout, "a", "b"), inchwise.measure(layout, "b", "a"):
        assert (found.tape, found.distance) == pytest.approx((tape, distance))
        assert found.as_json()["distance"] == (None if tape == math.inf else distance)
    assert bool(inchwise.ask(layout, "a within 8U of b")) == (distance <= 8)
    assert bool(inchwise.ask(layout, "a outside 8U of b")) == (distance > 8)


def test_a_barricade_is_not_in_its_own_way():
    assert inchwise.measure(pair("godbreaker", (18, 15), [FENCE]), "a", "fence").tape == 2.5


def test_u_may_be_another_length():
    layout = pair("godbreaker", (18.5, 15), [WOOD], house_rules={"unit": 2})
    found = inchwise.measure(layout, "a", "b")
    assert (found.tape, found.distance) == (7.5, 8)
    assert "4U" in found.message


def test_only_godbreaker_measures_round_terrain():
    assert inchwise.measure(pair("warcry", (18, 15), [WOOD, FENCE]), "a", "b").distance == 7


def test_a_placement_is_held_to_the_way_round():
    markers = [{"id": "o1", "kind": "objective", "at": [10, 15]}]
    layout = {**pair("godbreaker", (18, 15), first=(2, 2)), "markers": markers}
    assert inchwise.check(layout, rule="within 9U of b", hints=False).is_legal
    assert inchwise.check({**layout, "terrain": [FENCE]}, rule="within 9U of b", hints=False).broken


spots = st.tuples(st.floats(2, 28), st.floats(2, 20)).map(lambda at: [round(v, 3) for v in at])
bases = st.sampled_from(["25mm", "50mm", "60x35mm", "120x92mm"])
fighters = st.fixed_dictionaries({"at": spots, "base": bases, "facing": st.integers(0, 359)})


@given(fighters, fighters, st.sampled_from(["warcry", "godbreaker"]))
def test_names_order_and_direction_change_nothing(one, other, game):
    def measured(first, second):
        listed = [{"id": "a", "side": "red", **first}, {"id": "z", "side": "blue", **second}]
        layout = {"game": game, "fighters": listed, "terrain": [WOOD, FENCE]}
        found = inchwise.measure(layout, "a", "z")
        return found.distance, found.tape

    assert measured(one, other) == pytest.approx(measured(other, one), abs=1e-8)
