import math

import pytest
from playwright.sync_api import expect

from tests.browser.player import TOWER, markers

OWN_SCENARIO = """\
name: <img src=x onerror=alert(1)> Night
game: warcry
setup:
  - place: objective
    count: 2
    rules: [more than 9" apart]
"""


def test_the_first_view_is_legal_and_a_scenario_can_be_found_rerolled_and_made_fair(player):
    player.visit()
    expect(player.status).to_contain_text("Legal.")

    player.press("Scenarios")
    expect(player.page.locator(".entry")).to_have_count(89)
    player.fill({"Search scenarios": "LEY lines"})
    expect(player.page.locator(".entry").first).to_contain_text("Ley Lines")
    player.use(player.page.locator(".entry").first)
    first = player.layout
    assert first["scenario"] == "warcry/ley-lines"

    player.press("Reroll")
    assert player.layout["terrain"] != first["terrain"]
    player.choose("Deployment", "first-blood")
    player.press("Make it fair")
    assert player.layout["deployment"] == "first-blood"
    expect(player.status).to_contain_text("Legal.")
    expect(player.panel).to_contain_text("imbalance")
    expect(player.panel).not_to_contain_text("over the 0.5")


def test_a_pasted_scenario_is_played_and_its_words_stay_text(player):
    player.visit({"game": "warcry"})
    player.press("Scenarios")
    player.unfold("Paste your own scenario")
    player.fill({"Scenario file, YAML or JSON": OWN_SCENARIO.replace("count", "cuont")})
    player.press("Use this scenario")
    player.expect_refusal("line 5")

    player.fill({"Scenario file, YAML or JSON": OWN_SCENARIO})
    player.press("Use this scenario")
    first, second = ([*marker["at"], 0][:3] for marker in player.layout["markers"])
    assert math.dist(first, second) > 9
    expect(player.page.locator("h1")).to_contain_text("<img src=x onerror=alert(1)> Night")
    expect(player.page.locator("img")).to_have_count(1)  # the logo


def test_terrain_is_moved_turned_resized_added_and_removed(player):
    player.visit({"terrain": [TOWER], "markers": markers("objective", (19.5, 15.5, 3))})
    player.drag((16.5, 12.5), (6.5, 4.5))
    assert player.layout["terrain"][0]["footprint"] == [[6, 4], [10, 4], [10, 8], [6, 8]]
    assert player.at("o1") == [9.5, 7.5, 3]

    player.unfold("Exact size and turn")
    player.fill({"Width": "15,24 cm", "Height": "4½", "Turn by, degrees": "90"})
    player.press("Apply")
    (tower,) = player.layout["terrain"]
    assert tower["footprint"] == [[10, 3], [10, 9], [6, 9], [6, 3]]
    assert tower["platforms"][0]["height"] == 4.5

    player.press("Turn 15° clockwise")
    (ax, ay), (bx, by) = player.layout["terrain"][0]["footprint"][:2]
    assert math.degrees(math.atan2(by - ay, bx - ax)) == pytest.approx(105)

    player.press("Add")
    added = player.layout["terrain"][1]["id"]
    player.press(f"Remove {added}")
    assert [feature["id"] for feature in player.layout["terrain"]] == ["tower"]


def test_the_page_names_a_sidequest_and_says_which_positions_are_ours(player):
    ours = [{"kind": "objective", "at": [11, 6], "tags": ["suggested"]}]
    player.visit({"scenario": "power-struggle", "sidequests": ["an-early-grave"], "markers": ours})
    player.press("Set up")
    expect(player.page.locator(".panel")).to_contain_text("not the published ones")
    expect(player.page.locator(".panel")).to_contain_text("Sidequest: An Early Grave")
