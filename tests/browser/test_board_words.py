"""What the panel names is named on the board, where it can be read."""

from itertools import combinations

import shapely
from playwright.sync_api import expect

import inchwise
from scenarios.model import layout_as_data
from tests.browser.player import WITH_A_SERVER

pytestmark = WITH_A_SERVER

WORDS = """[...document.querySelectorAll("#table .label text, #table .inside")].map((text) => {
    const box = text.getBoundingClientRect();
    return [text.textContent, [box.left, box.top, box.right, box.bottom]];
})"""
LOOKS = """(side) => {
    const piece = document.querySelector(`.fighter:has([data-id="${side}"])`);
    const fill = getComputedStyle(piece.querySelector(".base")).fill;
    return [fill === "rgb(255, 255, 255)", piece.querySelector("[fill]")?.getAttribute("fill")];
}"""


def generated(scenario, **options):
    return layout_as_data(inchwise.generate(scenario, seed=3, **options))


def words_on_the_board(player):
    player.settle()
    return [(text, shapely.box(*box)) for text, box in player.page.evaluate(WORDS)]


def overlapping(words):
    """A box is taller than its letters, so boxes may touch."""
    pairs = combinations(words, 2)
    return [(a, b) for (a, one), (b, other) in pairs if (one & other).area > one.area / 4]


def test_a_pick_is_made_on_the_board_and_its_list_is_named_there(player):
    occupy = generated("wyrdcry/occupy")
    player.visit(occupy | {"choices": {}}, "Place")
    names = [feature["id"] for feature in occupy["terrain"]]
    expect(player.button(names[0]).filter(visible=True)).to_have_count(0)
    player.unfold("Or pick from a list")
    words = words_on_the_board(player)
    assert set(names) <= {text for text, _ in words}
    assert overlapping(words) == []

    first = inchwise.load(occupy).terrain[0]
    player.tap(first.footprint.centre)
    assert player.layout["choices"] == {"buildings": first.id}


def test_whatever_the_score_sheet_names_is_named_on_the_board(player):
    for scenario in ("wyrdcry/occupy", "warcry/lofty-sanctuary", "warcry/no-quarter"):
        player.visit(generated(scenario), "Score")
        rows = {row.get_attribute("aria-label") for row in player.page.locator(".holding").all()}
        assert rows and rows <= {text for text, _ in words_on_the_board(player)}


def test_four_sides_differ_by_more_than_colour_and_every_model_can_be_read(player):
    clash = generated("the-clash", players=["Ana", "Ben", "Cy", "Dee"])
    player.visit(clash, "Score").unfold("Casualties")
    key = player.page.get_by_role("list", name="Which side is which")
    expect(key.get_by_role("listitem")).to_contain_text(["Ana", "Ben", "Cy", "Dee"])
    one_each = {f["side"]: f["id"] for f in clash["fighters"] if f["side"] != "threats"}
    assert len({tuple(player.page.evaluate(LOOKS, name)) for name in one_each.values()}) == 4

    words = words_on_the_board(player)
    assert {fighter["id"] for fighter in clash["fighters"]} <= {text for text, _ in words}
    assert overlapping(words) == []
