"""The two maps can be read at a glance, and a table can be built from their figures alone."""

import re
import unicodedata
from pathlib import Path

import pytest
import shapely

import inchwise
from plots.canvas.look import Look
from plots.canvas.page import Box, Page
from plots.diagrams.drawing import draw_plan, room_for_each_reading
from plots.diagrams.setups import maps_of, setup_diagram
from plots.pictures import picture_of
from plots.print.cards import ROOM_A_CORNER
from scenarios.setup.tape_list import reading_rows

SCENARIOS = [scenario.id for scenario in inchwise.catalogue()]
# As on a sheet, on a card and alone.
SIZES = [(Box(0, 0, 348, 290), 1.0), (Box(0, 0, 178, 138), 0.68), (Box(0, 0, 564, 520), 1.0)]
EDGES = {"←": "W", "→": "E", "↑": "N", "↓": "S"}


def drawn(diagram, box=SIZES[2][0], zoom=1.0):
    page = Page(box.width, box.height)
    return page, draw_plan(page, diagram, box, zoom)


def inches(text):
    if found := re.search(r"([\d.]+) cm", text):
        return float(found[1]) / 2.54
    whole, sign, top, bottom = re.search(r'(\d+)??([⅛-⅞¼-¾])? ?(?:(\d+)/(\d+))?"', text).groups()
    return int(whole or 0) + (
        unicodedata.numeric(sign) if sign else int(top or 0) / int(bottom or 1)
    )


def coordinates_read(page, figures, table):
    """What a reader takes from each figure: a point of the map, an axis and a place on it."""
    x0, y0, scale = page.frame
    edges = dict(zip("WNES", table.bounds, strict=True))
    for figure in figures:
        points = [((x - x0) / scale, (y - y0) / scale) for x, y in figure.mark.coords]
        if len(points) == 2:
            (tail, head), axis = points, int(abs(points[0][1] - points[1][1]) > 1e-6)
            lines = [*table.bounds[axis::2], table.centre[axis]]
            origin = min(lines, key=lambda line: abs(line - tail[axis]))
            way = 1 if head[axis] > tail[axis] else -1
            yield head, axis, origin + way * inches(figure.lines[0])
        for line in (
            figure.lines if len(points) == 1 and not figure.lines[0].startswith("as") else ()
        ):
            edge = EDGES.get(line[0], line[-1])
            yield (
                points[0],
                int(edge in "NS"),
                edges[edge] + inches(line) * (1 if edge in "WN" else -1),
            )


def assert_clear(page, figures, diagram):
    boxes = [shapely.box(*words.box) for words in page.words]
    markers = [page.frame.geometry(area.geometry) for area in diagram.areas if area.stops_arrows]
    for figure in figures:
        plate = shapely.box(*figure.box)
        if figure.mark.length:
            crossed = [
                w.text
                for w, box in zip(page.words, boxes, strict=True)
                if box.intersects(figure.mark) and not plate.contains(box.centroid)
            ]
            assert not crossed, figure.lines
            assert not shapely.intersects(markers, figure.mark).any(), figure.lines
        others = [each.mark for each in figures if each.mark != figure.mark]
        assert (shapely.distance(plate, others) > plate.distance(figure.mark)).all(), figure.lines


@pytest.mark.parametrize("name", SCENARIOS)
def test_nothing_is_crossed_and_each_figure_is_nearest_to_its_own_mark_and_true(name):
    for seed, (box, zoom) in enumerate(SIZES):
        layout = inchwise.generate(name, seed=seed)
        maps = maps_of(layout, Look(cm=(SCENARIOS.index(name) + seed) % 4 == 0))
        for diagram in maps.drawn:
            if room_for_each_reading(diagram, box, zoom) < ROOM_A_CORNER:
                assert zoom < 1 and not name.startswith("warcry/")  # such a card lists them
                continue
            page, figures = drawn(diagram, box, zoom)
            assert_clear(page, figures, diagram)
            read = list(coordinates_read(page, figures, layout.table))
            for measured in diagram.measured:
                axes = [int(abs(t.start[1] - t.end[1]) > 1e-9) for t in measured.tapes if t.inches]
                for axis in axes if measured.is_tag else dict(diagram.needs_arrows(measured.at)):
                    place = measured.at[axis]
                    assert any(
                        own == axis
                        and abs(figure - place) < 0.04
                        and abs(at[1 - axis] - measured.at[1 - axis]) < 0.01
                        for at, own, figure in read
                    ), (seed, measured.at)
            if diagram is maps.terrain:
                assert not any(figure.mark.length for figure in figures), "it has no line"
                assert len(figures) >= len(layout.terrain)


def table_of(*terrain, **keys):
    return inchwise.load({"table": {"width": 60, "depth": 44}, "terrain": list(terrain), **keys})


def block(name, west, north, east, south, **keys):
    corners = [[west, north], [east, north], [east, south], [west, south]]
    return {"name": name, "footprint": corners, **keys}


def tags(layout):
    return sorted(figure.lines for figure in drawn(setup_diagram(layout, Look()))[1])


def test_what_stands_on_a_plate_has_no_readings_of_its_own():
    layout = table_of(block("Wall", 3.4, 2.4, 6.4, 5.4), block("Plate", 3, 2, 12, 8))
    assert tags(layout) == [('← 3"', '↑ 2"')]
    assert reading_rows(layout)[0][2:] == ["", "", "on Plate (2), in its north-west"]


def test_a_piece_with_cut_corners_is_called_turned_only_if_it_is():
    square = [[4, 2], [12, 2], [13, 3], [13, 6], [11, 8], [5, 8], [3, 6], [3, 3]]
    slanted = shapely.affinity.rotate(shapely.Polygon(square), 20).exterior.coords[:-1]
    straight, turned = (
        reading_rows(table_of({"footprint": corners}))[0][4] for corners in (square, slanted)
    )
    assert straight.startswith('north-west corner; its north side runs 8" east, to 2" from north')
    assert "; turned: its " in turned


def test_a_tournament_table_has_a_clear_tag_for_each_plate_and_a_number_for_each_piece():
    pieces = []
    for n in range(16):
        x, y = 3 + 14 * (n % 4) + 0.75 * (n // 4), 2 + 10 * (n // 4) + 0.5 * (n % 4)
        pieces.append(block("Plate", x, y, x + 9, y + 6))
        pieces += [
            block("Wall", x + a, y + b, x + a + 3, y + b + 3) for a, b in ((0.4, 0.4), (5.6, 2.6))
        ]
    diagram = setup_diagram(table_of(*pieces), Look())
    page, figures = drawn(diagram)
    assert len(figures) == 16
    assert_clear(page, figures, diagram)
    assert {words.text for words in page.words if words.font.bold} >= set(map(str, range(1, 49)))


@pytest.mark.parametrize(
    "twins",
    [
        [(42, 32, 54, 38), (36, 30, 40, 34)],  # by a half turn
        [(42, 6, 54, 12), (36, 10, 40, 14)],  # east to west
        [(6, 32, 18, 38), (20, 30, 24, 34)],  # north to south
    ],
)
def test_a_symmetric_table_is_measured_once(twins):
    pieces = [block("Ruin", 6, 6, 18, 12), block("Hut", 20, 10, 24, 14)]
    pieces += [block("Ruin", *twins[0]), block("Hut", *twins[1])]
    assert tags(table_of(*pieces)) == [("as 1",), ("as 2",), ('← 20"', '↑ 10"'), ('← 6"', '↑ 6"')]
    pieces[3] = block("Hut", *(figure + 1 / 16 for figure in twins[1]))
    assert all(len(tag) == 2 for tag in tags(table_of(*pieces)))


def test_symmetric_markers_are_measured_once_and_the_map_says_so():
    spots = [(11, 6), (19, 6), (19, 16), (11, 16)]
    markers = [{"kind": "objective", "at": at} for at in spots]
    layout = inchwise.load({"markers": markers})
    assert tags(layout) == [('11"',), ('6"',)]
    assert "mirrors" in " ".join(words.text for words in picture_of(layout, Look()).words)
    markers[2] = {"kind": "objective", "at": (19, 16.25)}
    assert len(tags(inchwise.load({"markers": markers}))) == 8


def test_a_user_chooses_the_pieces_and_corners_and_the_choice_is_saved(tmp_path):
    layout = table_of(
        block("Plate", 3, 2, 12, 8, readings="none"),
        block("Wall", 4, 3, 7, 6, readings=["South East", "north-west"]),
        block("Pond", 50, 30, 54, 40, readings="center"),
    )
    assert tags(layout) == [('← 4"', '↑ 3"'), ('← 7"', '↑ 6"'), ('→ 8"', '↓ 9"')]
    assert (
        reading_rows(layout)[1][4]
        == 'south-east corner; its north-west corner is 4" from west and 3" from north'
    )
    inchwise.save(layout, tmp_path / "table.yaml")
    assert inchwise.load(tmp_path / "table.yaml") == layout
    with pytest.raises(inchwise.InputError, match="'top' is no corner; use north-west"):
        table_of(block("Plate", 3, 2, 12, 8, readings="top"))


def test_the_default_is_the_mission_and_an_option_picks_either(cli):
    cli("generate", "treasure-hunters", "--seed", 3, "-o", "t.yaml", "-o", "a.svg")
    cli("generate", "treasure-hunters", "--seed", 3, "--map", "terrain", "-o", "b.svg")
    cli("draw", "t.yaml", "--map", "terrain", "-o", "c.svg")
    mission, terrain, same = (Path(f"{name}.svg").read_text("utf-8") for name in "abc")
    assert "Dagger" in mission and "Measure to the dot" not in mission
    assert "Measure to the dot" in terrain and "Dagger" not in terrain and terrain == same
    for feature in inchwise.load("t.yaml").terrain:
        assert feature.name in terrain and feature.id not in terrain + mission
    assert "use mission or terrain" in cli("draw", "t.yaml", "--map", "both", "-o", "d.svg").err
    assert (
        "--map is only" in cli("draw", "t.yaml", "--map", "terrain", "--cards", "-o", "d.pdf").err
    )


def test_areas_with_one_label_have_one_colour():
    guides = [
        {"label": "Home", "area": 'within 10" of the west edge'},
        {"label": "Range", "area": 'within 4" of the centre'},
        {"label": "Home", "area": 'within 10" of the east edge'},
    ]
    diagram = setup_diagram(table_of(scenario={"name": "Homes", "guides": guides}), Look())
    home, other = (diagram.legend[label].layers[0][1] for label in ("Home", "Range"))
    assert home != other
    assert sum(a.geometry.area for a in diagram.areas if a.style == home) == pytest.approx(880)
