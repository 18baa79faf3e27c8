"""A rule is never kept just because its target was missed, nor dropped while a spot keeps it."""

import json

import pytest

TOWER = {
    "id": "tower",
    "footprint": [[8, 5], [14, 5], [14, 9], [8, 9]],
    "platforms": [{"id": "top", "height": 3}],
    "walls": [{"outline": [[8, 5], [14, 5], [14, 5.5], [8, 5.5]], "height": 3}],
}


@pytest.fixture
def verdict(cli):
    def judge(steps, spots, **more):
        layout = {
            "scenario": {"name": "Mine", "game": "warcry", "setup": steps},
            "terrain": [TOWER],
            "markers": [{"kind": "objective", "at": at} for at in spots],
        }
        return cli("check", "-", "--json", stdin=json.dumps(layout | more)).json["verdict"]

    return judge


@pytest.mark.parametrize(
    ("rule", "legal", "illegal"),
    [
        ('more than 4" from the north and south edges', [2, 17.9], [2, 18]),
        ('within 2" of the centres', [17, 11], [17.1, 11]),
        ('more than 2" from any tower', [16.1, 7], [16, 7]),
        ('more than 2" from the towers', [16.1, 7], [16, 7]),
        ('more than 2" from any home', [2.1, 7], [2, 7]),
        ('more than 2" from all homes', [2.1, 7], [2, 7]),
        ('more than 2" from any wall', [11, 7.6], [11, 7.5]),
        ("on the tops", [11, 7, 3], [11, 7]),
    ],
)
def test_plurals_and_quantifiers_still_find_the_target(verdict, rule, legal, illegal):
    steps = [{"place": "objective", "rules": [rule]}]
    assert verdict(steps, [legal], choices={"home": "west"}) == "legal"
    assert verdict(steps, [illegal], choices={"home": "west"}) == "illegal"


@pytest.mark.parametrize("target", ["home", "any home", "the centre of home"])
def test_a_pick_still_to_come_breaks_nothing_that_some_pick_would_keep(verdict, target):
    steps = [
        {"pick": "edge", "name": "home"},
        {"place": "objective", "rules": [f'more than 6" from {target}']},
    ]
    assert verdict(steps, [[2, 11]]) == "unfinished"


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ('at least 11" from the edge', "illegal"),  # the middle line of a table 22" deep
        ('more than 11" from the edge', "legal"),
        ('on a platform and within 1" horizontally of 15, 7', "illegal"),  # (14, 7) alone
        ('on a platform and within 0.99" horizontally of 15, 7', "legal"),
        # (18, 15) is 5" from the centre, so nothing within 3" of that is over 8" from it.
        ('on the floor and within 3" of the centre and more than 8" from 18, 15', "legal"),
        ('on the floor and within 3" of the centre and more than 7.995" from 18, 15', "illegal"),
    ],
)
def test_otherwise_applies_only_when_no_spot_at_all_keeps_the_rules(verdict, rule, expected):
    steps = [{"place": "objective", "rules": [rule], "otherwise": ["on the floor"]}]
    assert verdict(steps, [[3, 3]]) == expected


def test_a_platform_that_is_only_just_in_range_is_not_missing_terrain(verdict):
    steps = [{"place": "objective", "rules": ['on a platform and within 1" horizontally of 15, 7']}]
    assert verdict(steps, [[14, 7, 3]]) == "legal"
    assert verdict(steps, []) == "unfinished"


@pytest.mark.parametrize(
    "rule", ['more than 3" apart', 'within 3" of the centre of a different quarter']
)
def test_a_step_of_one_is_held_apart_from_the_earlier_ones_of_its_kind(verdict, rule):
    steps = [{"place": "objective", "by": by, "rules": [rule]} for by in ("attacker", "defender")]
    assert verdict(steps, [[7, 16], [22, 16]]) == "legal"
    assert verdict(steps, [[7, 16], [8, 16]]) == "illegal"


def test_a_phrase_finds_a_name_with_the_in_it(verdict):
    steps = [{"place": "objective", "rules": ['more than 2" from the Eye of the Storm']}]
    feature = TOWER | {"id": "Eye of the Storm"}
    for named in ({"terrain": [feature]}, {"choices": {"eye of the storm": "tower"}}):
        assert verdict(steps, [[16.1, 7]], **named) == "legal"
        assert verdict(steps, [[16, 7]], **named) == "illegal"
