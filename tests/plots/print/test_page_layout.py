"""Where words and shapes go, tested before anything is drawn."""

import re
from dataclasses import replace
from functools import cache

import matplotlib
import pytest
import shapely
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_rgb

import inchwise
from plots.canvas.look import Look
from plots.canvas.page import POINTS_PER_MM
from plots.canvas.render import figure_of
from plots.pictures import picture_of
from plots.print.cards import cards_for, on_pages
from plots.print.sheet import sheet_pages

SCENARIOS = [scenario.id for scenario in inchwise.catalogue()]
LOOKS = (Look(), Look(paper="letter", cm=True, black_and_white=True), Look(rules_only=True))


@cache
def generated(name, seed=0, **options):
    return inchwise.generate(name, seed=seed, **options)


def assert_tidy(page):
    assert page.words
    boxes = [shapely.box(*words.box.inset(0.01)) for words in page.words]
    first, second = shapely.STRtree(boxes).query(boxes, predicate="intersects")
    pairs = [
        (page.words[a].text, page.words[b].text)
        for a, b in zip(first, second, strict=True)
        if a < b
    ]
    assert not pairs
    paper = shapely.box(0, 0, page.width, page.height)
    assert not [
        words.text for words, box in zip(page.words, boxes, strict=True) if not paper.covers(box)
    ]


def text_of(*pages):
    return " ".join(words.text for page in pages for words in page.words)


@pytest.mark.parametrize("name", SCENARIOS)
def test_no_word_of_a_sheet_overlaps_strays_or_is_under_7_points(name):
    look = LOOKS[SCENARIOS.index(name) % len(LOOKS)]
    pages = sheet_pages(generated(name), look)
    assert len(pages) <= 2
    for page in pages:
        assert_tidy(page)
        assert min(words.font.size for words in page.words) >= 7


@pytest.mark.parametrize("name", [*SCENARIOS[::6], "godbreaker/the-clash", "warcry/ritual-of-bone"])
def test_cards_are_tidy_and_legible(name):
    for card in cards_for(generated(name), Look(), "Round 1 · Table 12"):
        assert_tidy(card)
        assert min(words.font.size for words in card.words) >= 5.5


def test_a_warcry_table_takes_three_faces(monkeypatch):
    monkeypatch.setattr("plots.print.cards.draw_plan", lambda *_, **__: [])  # which takes the time
    quest = max(inchwise.catalogue(sidequests=True), key=lambda each: len(each.summary))
    tables = [generated(name) for name in SCENARIOS if name.startswith("warcry/")]
    tables.append(generated("power-struggle", sidequests=(quest.id,)))
    for name in ("tides-of-battle", "deadly-encounter"):  # with two kinds of marker
        tables.append(generated(name, 654321, sidequests=("stolen-wares",)))
    for layout in tables:
        for look in (Look(), Look(cm=True)):
            mission, rules, terrain = map(text_of, cards_for(layout, look))
            assert "Dagger" in mission and "VICTORY" in rules and "Measure to the" in terrain
            assert all(feature.name in terrain for feature in layout.terrain if feature.name)


def test_what_no_map_shows_is_listed_on_the_cards():
    layout = generated("the-clash")
    said = text_of(*cards_for(layout, Look()))
    assert all(
        re.search(rf"{each.id} [^a-z]+ from (west|east), ", said) for each in layout.fighters
    )
    assert "hunt roll" in said


@pytest.mark.parametrize("seed", range(2))
def test_the_most_crowded_table_gives_each_map_a_page(seed):
    layout = generated("the-clash", seed, players=4)
    pages = sheet_pages(layout, Look(paper="letter"))
    assert "MISSION" in text_of(pages[0]) and "TERRAIN" in text_of(pages[1])
    for page in (*pages, picture_of(layout, Look())):
        assert_tidy(page)
    assert pages[0].frame.scale * layout.table.width > 100 * POINTS_PER_MM


def test_a_list_too_long_for_one_page_runs_on_and_loses_nothing():
    markers = [
        {"id": f"m{n}", "kind": "objective", "at": [1 + n % 20, 1 + n // 20]} for n in range(150)
    ]
    pages = sheet_pages(inchwise.load({"format": 1, "game": "warcry", "markers": markers}), Look())
    assert len(pages) == 2
    for page in pages:
        assert_tidy(page)
    assert all(f"objective m{n} " in text_of(*pages) for n in range(150))


@matplotlib.rc_context({"text.hinting": "no_hinting"})  # as in every file that is written
def test_the_measured_boxes_hold_the_words_as_matplotlib_draws_them():
    (page,) = sheet_pages(generated("treasure-hunters"), Look())
    figure = figure_of(page)
    renderer, points = FigureCanvasAgg(figure).get_renderer(), 72 / figure.dpi
    assert page.words
    for words, text in zip(page.words, figure.axes[0].texts, strict=True):
        drawn = text.get_window_extent(renderer)
        assert drawn.x0 * points > words.box.left - 1.5
        assert drawn.x1 * points < words.box.right + 1.5 + words.box.width / 50
        middle = page.height - (drawn.y0 + drawn.y1) / 2 * points
        assert middle == pytest.approx(words.box.middle[1], abs=words.font.size / 5)


def test_a_sheet_has_the_rules_the_seed_and_a_box_for_each_round():
    layout = generated("treasure-hunters", 41)
    said = text_of(*sheet_pages(layout, Look()))
    assert "Seed 41" in said
    assert layout.scenario.summary in said
    assert 'more than 3" horizontally from all other treasure' in said
    assert "Round 1 2 3 4 Final attacker defender" in said


def test_centimetres_stand_beside_the_inches_of_a_rule():
    said = text_of(*sheet_pages(generated("treasure-hunters"), Look(cm=True)))
    assert 'within 5" (12.7 cm) horizontally' in said
    assert "76.2 cm × 55.9 cm" in said


def test_the_rules_only_form_has_zones_and_spacing_but_no_markers():
    (page,) = sheet_pages(generated("treasure-hunters"), Look(rules_only=True))
    labels = {words.text for words in page.words}
    assert {'within 1"', 'within 5"', 'more than 3"'} <= labels
    assert not any("t1" in label for label in labels)


@pytest.mark.parametrize(
    ("name", "phrases"),
    [
        ("warcry/ritual-of-bone", ["objective #6", "split: through #", "positions of #1, #2"]),
        ("godbreaker/the-clash", ["Objective 1", "Shard 2"]),
    ],
)
def test_the_list_and_the_rules_call_markers_what_the_map_calls_them(name, phrases):
    layout = generated(name)
    text = text_of(*sheet_pages(layout, Look()))
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert not {marker.id for marker in layout.markers} & set(re.findall(r"\w+", text))


def test_a_name_that_the_user_gave_is_printed_on_the_map_and_in_the_list():
    layout = inchwise.load(
        {
            "markers": [{"id": "skull", "kind": "treasure", "at": [5, 5]}],
            "fighters": [{"id": "f1", "side": "attacker", "at": [20, 5]}],
        }
    )
    words = text_of(*sheet_pages(layout, Look())).split()
    assert (words.count("skull"), words.count("f1")) == (2, 2)


def test_the_small_print_of_a_card_is_whole():
    layout = generated("warcry/ritual-of-bone", 654321, sidequests=("stolen-wares",))
    for card in cards_for(layout, Look()):
        assert_tidy(card)
        assert "With Stolen Wares" in text_of(card) and "Seed 654321" in text_of(card)


def test_a_sheet_says_when_its_setup_is_illegal():
    layout = generated("treasure-hunters")
    astray = replace(layout.markers[0], at=(15.0, 1.0, 0.0))
    spoiled = replace(layout, markers=(astray, *layout.markers[1:]))
    assert 'not legal: t1 is 10" from the centre' in text_of(*sheet_pages(spoiled, Look()))
    assert "not legal" not in text_of(*sheet_pages(layout, Look()))


def test_a_sheet_warns_of_a_limit_that_a_rounded_reading_could_cross():
    spots = [15, 11], [18.02, 11]
    markers = [{"kind": "treasure", "at": at} for at in spots]
    layout = inchwise.load({"format": 1, "scenario": "treasure-hunters", "markers": markers})
    assert 'twice: t2 is 3.02" from t1' in text_of(*sheet_pages(layout, Look()))


def test_a_map_of_our_own_says_so():
    assert "Inchwise's own map" in text_of(*sheet_pages(generated("wyrdcry/occupy"), Look()))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_eight_cards_of_88_by_63_mm_go_on_a_page_between_cut_marks(paper):
    look = Look(paper=paper)
    card = next(cards_for(generated("treasure-hunters"), look))
    full, rest = on_pages([card] * 9, look)
    assert [text_of(page).count("Treasure Hunters") for page in (full, rest)] == [8, 1]
    marks = [line.coords for line in full.shapes[-1].geometry.geoms]
    across = sorted({a[0] for a, b in marks if a[0] == b[0]})
    down = sorted({a[1] for a, b in marks if a[1] == b[1]})
    assert [(x - across[0]) / POINTS_PER_MM for x in across] == pytest.approx(
        [0, 88, 176], abs=0.01
    )
    assert [(y - down[0]) / POINTS_PER_MM for y in down] == pytest.approx(
        [0, 63, 126, 189, 252], abs=0.01
    )
    assert_tidy(full)


@pytest.mark.parametrize("name", ["ritual-of-bone", "occupy", "victory-and-points", "the-clash"])
def test_black_and_white_has_no_colour_no_heavy_fill_and_every_word(name):
    layout, mono = generated(name), Look(black_and_white=True)
    pages = sheet_pages(layout, mono)
    assert text_of(*pages) == text_of(*sheet_pages(layout, Look()))
    for each in (*pages, *cards_for(layout, mono)):
        inks = [ink for _, style in each.shapes for ink in (style.line, style.fill) if ink]
        assert each.words
        assert all(len(set(to_rgb(ink))) == 1 for ink in inks + [w.colour for w in each.words])
        assert all(to_rgb(words.colour) == (0, 0, 0) for words in each.words)
        dark = [
            shape.area for shape, style in each.shapes if style.fill and to_rgb(style.fill)[0] < 0.7
        ]
        assert max(dark, default=0) < (6 * POINTS_PER_MM) ** 2
