from playwright.sync_api import expect

from tests.browser.player import TOWER, WITH_A_SERVER, markers

RED_POINT = {"colour": "red", "group": "dagger", "at": [4, 19]}
BLUE_STRIP = {"colour": "blue", "edge": "east", "depth": 6}
TABLE = {
    "terrain": [TOWER],
    "deployment": {"name": "Ours", "points": [RED_POINT], "zones": [BLUE_STRIP]},
    "markers": markers("objective", (17, 13, 3)),
}


def expect_step(player, title, *figures):
    expect(player.status).to_contain_text(title)
    expect(player.page.locator(".highlight.lit")).to_have_count(1)
    expect(player.page.locator(".plate.reading")).to_have_text(list(figures))


def test_terrain_deployment_and_markers_are_each_lit_with_their_readings(player):
    """The table is 30 by 22, and the tower's south-east corner is at 20, 16."""
    player.visit(TABLE, "Build")
    expect_step(player, "Tower", '10"', '6"')
    expect(player.panel).to_contain_text('10" from east')
    expect(player.panel).to_contain_text("South-east corner")
    expect(player.panel).to_contain_text('3" high, with a floor at 3"')
    player.press("Next piece")
    expect_step(player, "Red Dagger", '4"', '3"')
    player.press("Next piece")
    expect_step(player, "Blue zone", '6"')

    player.reload()
    player.press("Next piece")
    expect_step(player, "Objective o1", '13"', '9"')
    player.press("Centimetres")
    expect_step(player, "Objective o1", "33 cm", "22.9 cm")
    expect(player.panel).to_contain_text("7.6 cm up, on tower")
    player.tap((19.5, 15.5))
    expect_step(player, "Tower", "25.4 cm", "15.2 cm")


@WITH_A_SERVER
def test_the_piece_that_another_stands_on_is_named_on_the_board(player):
    plate = {"id": "plate", "footprint": [[3, 2], [12, 2], [12, 8], [3, 8]]}
    wall = {"id": "screen", "footprint": [[4, 3], [7, 3], [7, 3.5], [4, 3.5]], "height": 2}
    player.visit({"terrain": [plate, wall]}, "Build").press("Next piece")
    expect(player.panel).to_contain_text("On plate")
    expect(player.page.locator("#table").get_by_text("plate", exact=True)).to_be_visible()
    expect(player.page.locator("#table")).not_to_contain_text("north-west")
