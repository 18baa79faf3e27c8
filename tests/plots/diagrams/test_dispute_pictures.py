"""What the picture of a dispute shows, read from the page before it is drawn."""

from itertools import combinations

import pytest
import shapely

import inchwise
from plots.canvas.look import Look
from plots.pictures import picture_of


def block(name, west, north, east, south, **more):
    corners = [[west, north], [east, north], [east, south], [west, south]]
    return {"id": name, "footprint": corners, **more}


TABLE = {
    "game": "warcry",
    "terrain": [
        block("wall", 12, 6, 12.5, 14, walls=[{"height": 2}]),
        block("tower", 16, 8, 20, 12, platforms=[{"id": "top", "height": 3}]),
    ],
    "markers": [
        {"id": "t1", "kind": "treasure", "at": [6, 6.48]},
        {"id": "o1", "kind": "objective", "at": [17, 13]},
    ],
    "fighters": [
        {"id": "a1", "side": "attacker", "base": 1, "at": [6, 10]},
        {"id": "d1", "side": "defender", "base": 1, "at": [14.75, 10]},
        {"id": "$d2$", "side": "defender", "base": 1, "at": [17, 11.5, 3]},
    ],
}
FENCED = {
    **TABLE,
    "game": "godbreaker",
    "terrain": [block("fence", 12, 0, 12.5, 30, tags=["barricade", "impassable"])],
}


def ask(question, layout=TABLE):
    return lambda: inchwise.ask(layout, question)


def measure(a, b, layout=TABLE):
    return lambda: inchwise.measure(layout, a, b)


def tape(question, across, up):
    return lambda: inchwise.ask_tape(question, across=across, up=up)


@pytest.mark.parametrize("mono", [False, True])
@pytest.mark.parametrize(
    ("result", "shows"),
    [
        (ask('$d2$ within 3" of o1'), ["NO", "FROM THE SIDE", '3.16"', '3" up', "The limit"]),
        (ask('a1 within 3" of t1'), ["NO", "MAGNIFIED", '3.02"', 'fails by 0.02"']),
        (ask('a1 within 5" of the edge'), ["NO", '5.5"', "The limit"]),
        (ask("d1 wholly within a quarter"), ["NO", '0.25"', "The part outside"]),
        (ask("$d2$ on a platform"), ["YES", '0.5"', "top"]),
        (ask("a1 on the floor"), ["YES", "THE WHOLE TABLE"]),
        (ask("a1 at the centre"), ["NO", "The centre"]),
        (ask('a1 within 3" of any hoard'), ["NO"]),
        (ask('tower at least 3" high'), ["YES"]),
        (ask("d1 in cover from a1"), ["YES", "FROM THE SIDE"]),
        (ask("d1 visible to a1"), ["NO", "FROM THE SIDE"]),
        (ask("a1 within 9U of d1", FENCED), ["NO"]),
        (measure("a1", "d1", FENCED), ["NO WAY"]),
        (measure("a1", "a1"), ['0"']),
        (measure("north", "south-west"), ['11"', "The north edge"]),
        (measure("top", "centre"), ['3.16"', "FROM THE SIDE"]),
        (tape('within 3"', 2.5, 2), ["NO", '3.2"', '2.5" across', '2" up', 'limit 2.24"']),
        (tape('within 0"', 0, 0), ["YES"]),
        (tape('at least 2" vertically', 500, 2), ["YES", '2" up']),
    ],
)
def test_what_is_written_and_that_none_of_it_overlaps(result, shows, mono):
    page = picture_of(result(), Look(black_and_white=mono))
    assert set(shows) <= {words.text for words in page.words}
    boxes = [shapely.box(*words.box) for words in page.words]
    assert all(a.intersection(b).area < 0.01 for a, b in combinations(boxes, 2))
    paper = shapely.box(0, 0, page.width, page.height)
    assert all(map(paper.covers, [*boxes, *(shape.geometry.envelope for shape in page.shapes)]))
