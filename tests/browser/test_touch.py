"""A finger is not a mouse: it slides as it taps, taps twice, and pans."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import TOWER, WITH_A_SERVER, markers

pytestmark = WITH_A_SERVER

HUNT = {"scenario": "warcry/treasure-hunters", "terrain": [TOWER]}
FOUR_DOWN = HUNT | {"markers": markers("treasure", (15, 11), (11, 11), (15, 7), (19, 10))}


def test_a_tap_that_slides_chooses_the_fighter_and_does_not_move_it(player):
    fighters = [{"id": "a1", "side": "attacker", "at": [5, 5]}]
    before = player.visit({"fighters": fighters}, "Settle").game
    x, y = player.on_screen((5, 5))
    player.down((x, y))
    player.slide((x + 9, y + 7))
    player.lift()
    expect(player.status).to_contain_text("From a1")
    assert player.game == before


def test_a_double_tap_places_one_token_and_one_fighter(player):
    player.visit(HUNT, "Place")
    player.double_tap(player.on_screen((15, 11)))
    assert len(player.layout["markers"]) == 1
    player.tab("Settle")
    player.press("Add fighters")
    player.double_tap(player.on_screen((5, 5)))
    assert len(player.layout["proxies"]) == 1


def test_panning_places_nothing(player):
    player.visit(HUNT, "Place").press("Zoom in")
    for tab in ("Place", "Settle"):
        player.tab(tab)
        if tab == "Settle":
            player.press("Add fighters")
        before = player.on_screen((15, 11))
        player.drag((14, 9), (17, 9) if tab == "Place" else (11, 9))
        assert abs(player.on_screen((15, 11))[0] - before[0]) > 20
        assert player.game["past"] == []


def test_after_an_illegal_spot_the_next_tap_mends_it(player):
    player.visit(HUNT | {"markers": markers("treasure", (15, 11))}, "Place")
    player.tap((13, 11))
    expect(player.status).to_contain_text("Not legal")
    player.reload()
    player.tap((11, 11))
    assert [marker["at"] for marker in player.layout["markers"]] == [[15, 11], [11, 11]]
    expect(player.status).to_contain_text("The defender places")

    player.tap((3, 3))
    player.press("Leave it there, and go on")
    player.tap((15, 7))
    assert (player.at("t3"), player.at("t4")) == ([3, 3], [15, 7])


def test_a_token_that_is_removed_and_put_back_keeps_its_turn(player):
    """Only the first must be within 1" of the centre."""
    player.visit(FOUR_DOWN, "Place")
    player.tap((15, 11))
    player.press("Remove t1")
    expect(player.page.locator(".marker")).to_have_count(3)
    expect(player.panel).to_contain_text("The defender places 1 treasure token, again")
    player.tap((15, 11.5))
    assert [marker["id"] for marker in player.layout["markers"]] == ["t1", "t2", "t3", "t4"]
    assert player.at("t1") == [15, 11.5]
    expect(player.status).to_contain_text("Legal so far")


def test_removing_terrain_lowers_what_stood_on_it(player):
    fighters = [{"id": "a1", "side": "attacker", "at": [19, 15, 3]}]
    table = HUNT | {"markers": markers("treasure", (17, 13, 3)), "fighters": fighters}
    player.visit(table, "Terrain").tap((19.5, 12.5))
    player.press("Remove tower")
    assert (player.at("t1"), player.at("a1")) == ([17, 13], [19, 15])


def test_back_stays_in_the_page(player):
    player.visit(HUNT, "Place").tab("Settle")
    player.press("Share and print")
    for screen in ("Settle", "Place", "Battle", "Your games"):
        player.page.go_back()
        expect(player.page.get_by_role("region", name=f"{screen} controls")).to_be_visible()


@pytest.mark.parametrize("adds_a_warband", [False, True])
def test_an_answer_that_comes_late_moves_nothing_under_the_finger(player, adds_a_warband):
    """The fairness of the map is told above the warbands. Adding one replaces its button."""
    held = []
    player.page.route("**/api/where", lambda route: held.append(route))
    player.visit().start("Reaper")
    player.unfold("Attacker’s warband")
    if adds_a_warband:
        player.fill({"Attacker’s roster": "Reeve"})
        player.press("Add this warband")
    box = player.field("Attacker’s roster")
    before = box.bounding_box()["y"]
    expect(player.panel).not_to_contain_text("neither side is nearer")
    player.wait_until(lambda: held)
    player.page.unroute("**/api/where")  # which lets it through
    expect(player.panel).to_contain_text("neither side is nearer")
    assert box.bounding_box()["y"] == pytest.approx(before, abs=1)


def test_no_button_or_message_covers_the_table(player):
    player.visit(FOUR_DOWN, "Place").press("Zoom in")
    player.unfold("Type tape readings")
    player.fill({"West–east reading": "far", "North–south reading": "3"})
    player.press("Place", player.panel)
    player.expect_refusal("reading from the west edge")
    expect(player.alert).not_to_contain_text("from_west")
    covering = """() => {
        const board = document.querySelector(".board").getBoundingClientRect();
        const found = new Set();
        for (let x = board.left + 2; x < board.right; x += 8)
            for (let y = board.top + 2; y < board.bottom; y += 8)
                if (!document.elementFromPoint(x, y).closest("#table")) found.add([x, y].join());
        return [...found];
    }"""
    assert player.page.evaluate(covering) == []
