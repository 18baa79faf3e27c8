import pytest

import inchwise

SQUARE = [[16, 12], [20, 12], [20, 16], [16, 16]]
TOWER = {
    "id": "tower",
    "footprint": SQUARE,
    "platforms": [{"height": 3}, {"height": 6}],
    "height": 7,
}
HILL = {
    "id": "hill",
    "footprint": [[14, 10], [18, 10], [18, 14], [14, 14]],
    "platforms": [{"height": 2}],
}


def fighter(name, *at):
    return {"id": name, "side": "attacker", "at": list(at)}


def heights(layout):
    return [each.at[2] for each in (*layout.fighters, *layout.proxies)]


def test_what_stood_on_a_removed_feature_comes_down_to_the_next_level():
    fighters = [
        fighter("over-the-hill", 17, 13, 6),
        fighter("climber", 20.7, 15, 4),
        fighter("b", 15, 11, 2),
    ]
    moves = [{"events": [{"move": "b", "to": [19, 15, 3]}]}]
    layout = {"terrain": [TOWER, HILL], "fighters": fighters, "rounds": moves}
    lowered = inchwise.remove(layout | {"proxies": [fighter("p", 19, 15, 6)]}, "tower")
    assert heights(lowered) == [2, 0, 2, 0]
    assert lowered.events[0].at == (19, 15, 0)
    assert heights(inchwise.remove(layout, "hill")) == [6, 4, 0]


def test_floors_are_set_apart_from_the_total_height():
    layout = {
        "terrain": [TOWER],
        "fighters": [fighter("low", 17, 13, 3), fighter("high", 19, 15, 6)],
    }
    taller = inchwise.reshape(layout, "tower", height=9, floors=["2½", 6, 8])
    (tower,) = taller.terrain
    assert (tower.height, [top.height for top in tower.platforms]) == (9, [2.5, 6, 8])
    assert heights(taller) == [2.5, 6]
    assert heights(inchwise.reshape(layout, "tower", floors=[3])) == [3, 3]
    with pytest.raises(inchwise.InputError, match="no higher than the piece's 5"):
        inchwise.reshape(layout, "tower", height=5, floors=[3, 6])


def test_a_solid_stays_solid_up_to_its_floor():
    block = {"id": "b", "footprint": SQUARE, "platforms": [{"height": 3}], "walls": [{"height": 3}]}
    (changed,) = inchwise.reshape({"terrain": [block]}, "b", height=5, floors=[4]).terrain
    assert (changed.height, changed.walls[0].height) == (5, 4)


def test_a_feature_is_put_down_by_the_gaps_to_two_edges():
    at = {"from_east": 2, "from_north": 1}
    (moved,) = inchwise.move({"terrain": [TOWER]}, "tower", at, by_its_sides=True).terrain
    assert moved.footprint.bounds == (24, 1, 28, 5)


def test_a_proxy_is_measured_and_neither_checked_nor_scored(tmp_path):
    """Standing on the objective, a real fighter would hold it."""
    layout = inchwise.record(inchwise.generate("ley-lines", seed=1), finished=True)
    with_one = inchwise.add(
        layout, fighter={"side": "attacker"}, at=layout.markers[0].at, proxy=True
    )
    assert inchwise.ask(with_one, 'a1 within 1" of o1')
    assert inchwise.score(with_one).if_ended_now.points == {"attacker": 0, "defender": 0}
    assert inchwise.check(with_one).as_json() == inchwise.check(layout).as_json()
    inchwise.save(with_one, tmp_path / "table.yaml")
    assert inchwise.load(tmp_path / "table.yaml") == with_one
    assert inchwise.remove(with_one, "a1") == layout


def test_a_listed_fighters_proxy_stands_in_its_place():
    """Its base is 32 mm, so its rim is 0.63" from its middle."""
    moved = inchwise.move({"fighters": [fighter("a1", 2, 5)]}, "a1", [8, 5], proxy=True)
    assert moved.fighters[0].at == (2, 5, 0)
    assert inchwise.measure(moved, "a1", "west").distance == pytest.approx(8 - 16 / 25.4)
    really = inchwise.move(moved, "a1", by=[1, 0])
    assert (really.fighters[0].at, really.proxies) == ((3, 5, 0), ())
    with pytest.raises(inchwise.InputError, match="needs 'at'"):
        inchwise.load({"proxies": [{"id": "p", "side": "attacker"}]})
