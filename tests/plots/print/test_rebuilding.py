"""A stranger with the pieces, a tape and the printed list builds the table that was meant."""

import math
import re
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest
import shapely
from shapely import affinity

import inchwise
from geometry.shapes import Outline
from plots.canvas.look import Look
from plots.print.text_blocks import list_parts
from scenarios.setup.tape_list import reading_rows, tape_list

LENGTH = r'(?<![\w/.-])(?:[\d.]+ cm|(?:\d+ )?\d+/\d+"|\d+")'
READING = rf"(?:{LENGTH} (?:from (?:far )?\w+|\w+ of centre)|on \w+ edge)"
POINTS = "east south-east south south-west west north-west north north-east"
BEARINGS = {name: 45 * n for n, name in enumerate(POINTS.split())}


def inches(text):
    if text.endswith("cm"):
        return float(text[:-3]) / 2.54
    return float(sum(map(Fraction, text[:-1].split())))


class Stranger:
    def __init__(self, bounds):
        self.edges = dict(zip(("west", "north", "east", "south"), bounds, strict=True))
        self.centre = None

    def measure(self, reading):
        """The axis that a reading fixes, and where on it."""
        word = re.search("west|east|north|south", reading)[0]
        far = inches(found[0]) if (found := re.match(LENGTH, reading)) else 0
        axis, way = int(word in ("north", "south")), 1 if word in ("east", "south") else -1
        if "centre" in reading:
            return axis, self.centre[axis] + way * far
        return axis, self.edges[word] - way * far

    def point(self, row):
        found = dict(self.measure(reading) for reading in re.findall(READING, row)[:2])
        return found[0], found[1]

    def ways_to_place(self, piece, row):
        """Every position of the piece that agrees with all that the row says."""
        at, corners = self.point(row), piece["footprint"].exterior.coords[:-1]
        if third := re.search(rf"its (\S+) \w+ runs ({LENGTH}) (\S+), to ({READING})", row):
            ways = self.turned(piece, corners, at, row, third)
        elif "across" in row:
            ways = [moved(piece, piece["footprint"].centroid.coords[0], at, 0)]
        else:
            ways = self.square(piece, corners, at, row)
        if "another corner" in row:
            corner = self.point(row.partition("another corner")[2])
            ways = [way for way in ways if has_corner(way, corner)]
        for part, word in re.findall(r"; ([a-z ]+) to the ([a-z-]+)", row):
            ways = [way for way in ways if lies(way, landmark(way, part), word)]
        return list(ways)

    def square(self, piece, corners, at, row):
        name = re.search(r"(\S+) corner;", row)[1]
        size = [inches(n) for n in re.search(rf"({LENGTH}) east-west by ({LENGTH})", row).groups()]
        for corner, after in zip(corners, corners[1:] + corners[:1], strict=True):
            for quarter in range(4):
                way = moved(piece, corner, at, 90 * quarter - bearing(corner, after))
                west, north, east, south = way["footprint"].bounds
                named = west if "west" in name else east, north if "north" in name else south
                if math.dist(named, at) + math.dist(size, (east - west, south - north)) < 0.05:
                    yield way

    def turned(self, piece, corners, at, row, third):
        axis, place = self.measure(third[4])
        for first, second in permutations(corners, 2):
            span = math.dist(first, second)
            if abs(span - inches(third[2])) > 1 / 32 + 1e-6:
                continue
            for sign in (1, -1):
                other = at[1 - axis] + sign * math.sqrt(span**2 - (place - at[axis]) ** 2)
                end = (other, place) if axis else (place, other)
                way = moved(piece, first, at, bearing(at, end) - bearing(first, second))
                if points(at, end, third[3]) and faces(way, at, end, third[1]):
                    yield way


def bearing(start, end):
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def points(start, end, word):
    return abs((bearing(start, end) - BEARINGS[word] + 180) % 360 - 180) < 26


def lies(piece, point, word):
    return points(piece["footprint"].centroid.coords[0], point, word)


def has_corner(piece, at):
    return any(math.dist(corner, at) < 0.12 for corner in piece["footprint"].exterior.coords)


def faces(piece, start, end, word):
    """Whether a side runs between the points and looks that way. Any span may be the widest."""
    if word == "widest":
        return True
    middle, footprint = shapely.LineString([start, end]).centroid, piece["footprint"]
    east, south = math.cos(angle := math.radians(BEARINGS[word])), math.sin(angle)
    behind = affinity.translate(middle, -east / 10, -south / 10)
    return footprint.exterior.distance(middle) < 0.05 and footprint.contains(behind)


def landmark(piece, part):
    footprint = piece["footprint"]
    if part == "cut corner":
        return (footprint.envelope - footprint).centroid.coords[0]
    if part == "hollow side":
        return (footprint.convex_hull - footprint).centroid.coords[0]
    parts = [(key[2], area) for key, area in piece.items() if key[0] in part and key != "footprint"]
    least = max(height for height, _ in parts) if part.startswith("t") else 0
    return shapely.union_all([area for height, area in parts if height >= least]).centroid.coords[0]


def moved(piece, point, to, turn):
    return {
        key: affinity.translate(
            affinity.rotate(area, turn, point), to[0] - point[0], to[1] - point[1]
        )
        for key, area in piece.items()
    }


def parts_of(feature):
    return {
        "footprint": feature.footprint.drawing,
        **{("wall", n, w.height): w.outline.drawing for n, w in enumerate(feature.walls)},
        **{("platform", n, p.height): p.outline.drawing for n, p in enumerate(feature.platforms)},
    }


def as_feature(piece, like):
    def outline(key):
        return Outline(tuple(piece[key].exterior.coords[:-1]))

    def each(kind, parts):
        return tuple(replace(p, outline=outline((kind, n, p.height))) for n, p in enumerate(parts))

    walls, platforms = each("wall", like.walls), each("platform", like.platforms)
    return replace(like, footprint=outline("footprint"), walls=walls, platforms=platforms)


def error(built, meant):
    """How far any part is from where a part like it belongs."""

    def like(piece, key):
        return shapely.union_all([a for k, a in piece.items() if (k[0], k[2]) == (key[0], key[2])])

    return max(like(built, key).hausdorff_distance(like(meant, key)) for key in meant)


def rebuilt(layout, cm=False):
    printed = list_parts(tape_list(layout, cm), layout.game, Look(cm=cm), 250, 7)
    rows = [" ".join(words.text for words in part.words) for part in printed]
    stranger = Stranger(layout.table.bounds)
    if "the centre" in rows[0]:
        stranger.centre = stranger.point(rows.pop(0))
    terrain = []
    for feature in layout.terrain:
        row, meant = rows.pop(0), parts_of(feature)
        in_the_box = moved(meant, meant["footprint"].centroid.coords[0], (0, 0), 217)
        ways = stranger.ways_to_place(in_the_box, row)
        assert ways, row
        assert max(error(way, meant) for way in ways) <= 1 / 8, row
        terrain.append(as_feature(ways[0], feature))

    def placed(piece):
        (row,) = [row for row in rows if re.match(rf"\d+ (\w+ )?{piece.id} ", row)]
        height = re.search(f"({LENGTH}) up", row)
        at = (*stranger.point(row), inches(height[1]) if height else 0.0)
        assert math.dist(at, piece.at) <= 1 / 8, row
        return replace(piece, at=at)

    markers, fighters = map(placed, layout.markers), map(placed, layout.fighters)
    return replace(layout, terrain=tuple(terrain), markers=(*markers,), fighters=(*fighters,))


def assert_rebuilt_legally(layout):
    """From inches, which are exact, and from centimetres, which are rounded."""
    in_inches = rebuilt(layout)
    for built, meant in zip(in_inches.terrain, layout.terrain, strict=True):
        # A round piece may be turned any way.
        if built.footprint.drawing.hausdorff_distance(meant.footprint.drawing) > 0.001:
            assert built.name in ("Round tower", "Boulder"), built.name
            assert math.dist(built.footprint.centre, meant.footprint.centre) < 0.001
    for built in (in_inches, rebuilt(layout, cm=True)):
        report = inchwise.check(built, hints=False)
        assert report.is_legal, (layout.seed, [finding.message for finding in report.broken])


@pytest.mark.parametrize(("first", "name"), list(enumerate(s.id for s in inchwise.catalogue())))
def test_every_scenario_is_quick_to_build_and_is_rebuilt_legally(first, name):
    for seed, fair in ((first, False), (first + 100, False), (first + 200, True)):
        layout = inchwise.generate(name, seed=seed, fair=fair)
        for _, _, across, down, notes in reading_rows(layout)[: len(layout.terrain)]:
            assert not re.search("/4|/8|/16", across + down)
            assert " runs " not in notes or not re.search("/8|/16", notes)
        assert_rebuilt_legally(layout)


@pytest.mark.parametrize("seed", [98445, *range(8)])
def test_the_clash_with_its_crowded_bases_and_area_terrain_is_rebuilt_legally(seed):
    assert_rebuilt_legally(inchwise.generate("the-clash", seed=seed, players=2 + seed % 3))


@pytest.mark.parametrize(
    "table",
    [
        {"diameter": 32},
        {"outline": [[0, 0], [26, 0], [36, 10], [36, 28], [8, 28], [0, 20]]},
        {"outline": [[0, 0], [40, 0], [40, 24], [24, 24], [24, 36], [0, 36]]},
        {"outline": [[22, 0], [44, 22], [22, 44], [0, 22]]},
    ],
)
def test_round_and_polygonal_tables_are_rebuilt(table):
    empty = {"format": 1, "scenario": "treasure-hunters", "table": table}
    layout = inchwise.generate("treasure-hunters", seed=1, table=empty, collection="built-in")
    assert layout.terrain
    assert_rebuilt_legally(layout)


@pytest.mark.parametrize("turn", range(0, 360, 15))
def test_a_square_ruin_and_an_l_go_only_one_way_round(turn):
    ruin = {"footprint": shapely.box(0, 0, 4, 4), ("wall", 0, 2): shapely.box(0, 0, 4, 0.5)}
    ell = {"footprint": shapely.box(0, 0, 5, 5) - shapely.box(2, 2, 5, 5)}
    ruin, ell = moved(ruin, (2, 2), (8.3, 9.1), turn), moved(ell, (2, 2), (21.7, 12.2), turn)
    wall = {"outline": list(ruin["wall", 0, 2].exterior.coords), "height": 2}
    terrain = [
        {"id": "ruin", "footprint": list(ruin["footprint"].exterior.coords), "walls": [wall]},
        {"id": "ell", "footprint": list(ell["footprint"].exterior.coords)},
    ]
    layout = inchwise.load({"format": 1, "game": "warcry", "terrain": terrain})
    assert len(rebuilt(layout).terrain) == 2


def test_readings_come_from_the_two_nearest_edges():
    footprint = [[20, 13], [26, 13], [26, 17.5], [20, 17.5]]
    layout = inchwise.load(
        {
            "format": 1,
            "game": "warcry",
            "terrain": [{"id": "hut", "footprint": footprint, "platforms": [{"height": 3}]}],
            "markers": [
                {"id": "o1", "kind": "objective", "at": [7.25, 20.0625]},
                {"id": "o2", "kind": "objective", "at": [22, 15, 3]},
                {"id": "o3", "kind": "objective", "at": [22, 15]},
            ],
        }
    )
    assert reading_rows(layout) == [
        [
            "1",
            "hut",
            '4" from east',
            '4 1/2" from south',
            'south-east corner; 6" east-west by 4 1/2"',
        ],
        ["2", "objective o1", '7 1/4" from west', '1 15/16" from south', ""],
        ["3", "objective o2", '8" from east', '7" from south', '3" up, on hut (1)'],
        ["4", "objective o3", '8" from east', '7" from south', "on the floor, under the platform"],
    ]
    assert reading_rows(layout, cm=True)[1][2:4] == ["18.4 cm from west", "4.9 cm from south"]
