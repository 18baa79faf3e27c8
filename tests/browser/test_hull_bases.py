from playwright.sync_api import expect

WEDGE = {"outline": [[-2, -2], [4, 0], [-2, 2]]}


def test_a_hull_is_picked_by_its_outline_turned_and_saved_whole(player):
    tank = {"id": "tank", "side": "red", "base": WEDGE, "at": [15, 11]}
    player.visit({"fighters": [tank]}, "Settle")
    player.press("Add fighters")
    player.tap((18, 11))
    player.press("Turn 15° anticlockwise")
    player.unfold("Base, facing and profile")
    expect(player.field("Base").last).to_have_value("-2 -2; 4 0; -2 2")
    player.press("Save fighter")
    assert player.layout["fighters"] == [tank | {"facing": 345}]

    # This is inside the circle round it, and off the hull.
    player.press("25mm square")
    player.tap((15, 14.5))
    assert player.layout["fighters"][1]["base"] == "25mm square"
    expect(player.page.locator(".piece polygon.base")).to_have_count(2)
