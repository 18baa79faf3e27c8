from playwright.sync_api import expect

STEP = {
    "place": "terrain",
    "count": 3,
    "by": ["attacker", "defender"],
    "rules": 'more than 6" from the edge and more than 3" from other terrain',
}


def test_players_tap_terrain_down_and_have_the_rest_placed(player):
    player.visit({"scenario": {"name": "Land", "setup": [STEP]}}, "Place")
    expect(player.status).to_contain_text("The attacker places terrain feature 1 of 3")
    player.tap((10, 10))
    expect(player.status).to_contain_text("The defender places")
    player.press("Finish for us")
    assert len(player.layout["terrain"]) == 3 and not player.layout["markers"]
    player.press("Place them yourselves")
    assert not player.layout["terrain"]
