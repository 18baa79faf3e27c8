from dataclasses import replace

import pytest

import inchwise
from scenarios.rules.phrases import read_phrase

TOWER = {"id": "The Tower", "tags": ["ruin"], "footprint": [[20, 2], [24, 2], [24, 6], [20, 6]]}
TOWER["platforms"] = [{"id": "top", "height": 3}]


def keeps(phrase, at, others=(), game="warcry"):
    markers = [{"kind": "objective", "at": list(point)} for point in (*others, at)]
    steps = [{"place": "objective"}] * len(others) + [{"place": "objective", "rules": [phrase]}]
    fighter = {"id": "a1", "side": "red", "base": '2"', "at": [5, 18]}
    layout = {
        "scenario": {"name": "Test", "game": game, "setup": steps},
        "terrain": [TOWER],
        "markers": markers,
        "fighters": [fighter],
        "choices": {"way out": "south"},
    }
    return inchwise.check(layout, hints=False).is_legal


@pytest.mark.parametrize(
    ("phrase", "kept", "broken"),
    [
        ('within 3" of the centre', (18, 11), (18.01, 11)),
        ('wholly within 3" of the centre', (18, 11), (18.01, 11)),
        ("more than 3 inches from the centre", (18.01, 11), (18, 11)),
        ("outside 3 inches of the centre", (18.01, 11), (18, 11)),
        ("at least 1 inch from the centre", (16, 11), (15.99, 11)),
        ("exactly 2.5in from the centre", (17.5625, 11), (17.57, 11)),
        ("exactly 2.5in from the centre", (17.4375, 11), (17.43, 11)),
        ('within 1 1/2" of the edge', (28.5, 11), (28.49, 11)),
        ("within 76.2mm of the north edge", (9, 3), (1, 3.01)),
        ("within 6U of the centre", (21, 11), (21.01, 11)),
        ('within 10" of the centre', (21, 5), (22, 4, 3)),
        ('within 10" horizontally of the centre', (22, 4, 3), (23, 3, 3)),
        ('at least 3" vertically from the centre', (22, 4, 3), (22, 4)),
        ('within 2" of the edge', (22, 2, 3), (22, 2.01, 3)),
        ('more than 2" from all fighters', (8.01, 18), (8, 18)),
        ('within 2" of a1', (8, 18), (8.01, 18)),
        ('within 2" of the tower', (18, 4), (17.99, 4)),
        ('more than 1" from all ruins', (18.99, 4), (19, 4)),
        ('within 2" of the way out', (9, 20), (9, 19.99)),
        ("at the centre", (15.0625, 11), (15.07, 11)),
        ("at 8, 11", (8, 11), (8, 11.07)),
        ("at 8,11", (8, 11), (8.11, 11)),
        ('at 4" west of the centre', (11, 11), (19, 11)),
        ("on the floor", (22, 4), (22, 4, 3)),
        ("on a platform", (22, 4, 3), (22, 4)),
        ('on a platform at least 3" high', (22, 4, 3), (22, 4)),
        ("on any ruin", (22, 4, 3), (9, 4)),
        ("in the north-east quarter", (15, 11), (14.99, 11)),
        ("in a ruin", (22, 4, 3), (19.99, 4)),
        ('more than 4" from the edge, the centre and all fighters', (10, 6), (12, 11)),
    ],
)
def test_each_form(phrase, kept, broken):
    assert keeps(phrase, kept)
    assert not keeps(phrase, broken)


def test_any_means_some_one_after_within_and_every_one_after_more_than():
    two = [(5, 5), (25, 15)]
    assert keeps('within 2" of any other objective', (6, 5), two)
    assert not keeps('within 2" of all other objectives', (6, 5), two)
    for relation in ("more than", "at least", "outside"):
        assert not keeps(f'{relation} 2" from any other objective', (6, 5), two)


def test_godbreaker_rounds_down_and_places_the_whole_base():
    half = 12.5 / 25.4
    assert keeps("within 6U of the centre", (21.99 - half, 15), game="godbreaker")
    assert not keeps("within 6U of the centre", (22 - half, 15), game="godbreaker")
    assert keeps("outside 6U of the centre", (22 + half, 15), game="godbreaker")
    assert not keeps("outside 6U of the centre", (21.99 + half, 15), game="godbreaker")


def test_spelling_makes_no_difference_and_the_words_are_kept():
    spellings = [
        'within 5" horizontally of the centre',
        "WITHIN 5” Horizontally of the Battlefield Center",
        "within 5 inches of the center of the battlefield horizontally.",
    ]
    rules = [read_phrase(spelling)[0] for spelling in spellings]
    assert len({replace(rule, text="") for rule in rules}) == 1
    assert [rule.text for rule in rules] == [spelling.rstrip(".") for spelling in spellings]


@pytest.mark.parametrize(
    ("phrase", "cause"),
    [
        ('withn 3" of the centre', "Did you mean 'within'"),
        ('within 3" the centre', "'of' or 'from'"),
        ('within 3" of', "the rule ends"),
        ('within -3" of the centre', "a distance"),
        ('more than 3" horizontaly from the edge', "horizontally"),
        ("", "starts with"),
    ],
)
def test_a_malformed_phrase_says_what_is_wrong(phrase, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        read_phrase(phrase)
