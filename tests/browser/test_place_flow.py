from playwright.sync_api import expect

from tests.browser.player import TOWER, markers

HUNT = {"scenario": "warcry/treasure-hunters", "terrain": [TOWER]}


def test_players_take_turns_with_the_verdict_under_the_finger(player):
    player.visit(HUNT, "Place")
    expect(player.status).to_contain_text("The defender places")
    player.tap((15.1, 10.95))
    assert player.at("t1") == [15, 11]
    expect(player.status).to_contain_text("The attacker places")
    expect(player.page.locator("path.legal")).to_have_count(2)  # the floor and the tower

    player.tap((10.5, 11))
    player.hold((10.5, 11), (12.25, 11))
    expect(player.status).to_contain_text('t2 is 2.75" from t1')
    expect(player.page.locator(".plate.bad")).to_have_text('✕ 2.75"')
    player.slide(player.on_screen((11, 11)))
    expect(player.status).to_contain_text("Legal here")
    player.lift()
    assert player.at("t2") == [11, 11]

    player.tap((17.5, 13.5))
    assert player.at("t3") == [17.5, 13.5, 3]
    player.press("On the ground")
    assert player.at("t3") == [17.5, 13.5]
    player.press("Undo")
    assert player.at("t3") == [17.5, 13.5, 3]
    player.press("Redo")
    assert player.at("t3") == [17.5, 13.5]

    player.unfold("Type tape readings")
    player.fill({"West–east reading": "15½", "North–south reading": "38.1 cm"})
    player.choose("North or south", "from_south")
    player.press("Place", player.panel)
    assert player.at("t4") == [15.5, 7]

    player.tap((25, 5))
    expect(player.status).to_contain_text("Not legal")
    player.press("Move t5 to the nearest legal spot")
    expect(player.status).to_contain_text("Legal.")


def test_a_fatal_spot_is_marked_and_a_dead_end_is_named(player):
    talaxis = {"scenario": "warcry/entrance-to-talaxis"}
    player.visit(talaxis | {"markers": markers("objective", (8.9, 11), (21.1, 11))}, "Place")
    expect(player.status).to_contain_text("Dead end")
    expect(player.page.locator("path.fatal")).to_be_visible()

    player.drag((21.1, 11), (15, 11))
    expect(player.panel).to_contain_text("can still be finished")
    player.press("Suggest a spot")
    player.press("Finish for us")
    expect(player.status).to_contain_text("Legal.")
    assert [player.at("o1"), player.at("o2")] == [[8.9, 11], [15, 11]]


def test_edges_are_picked_by_tapping_them(player):
    player.visit({"scenario": "warcry/raze"}, "Place")
    player.tap((8, 0.3))
    expect(player.panel.get_by_role("button", name="north", exact=True)).to_have_count(0)
    player.tap((29.7, 6))
    assert player.layout["choices"] == {"defender-territory": "north", "attacker-territory": "east"}
    expect(player.status).to_contain_text("Legal.")


def test_zooming_in_places_nothing_and_keeps_taps_true(player):
    player.visit(HUNT, "Place")
    x, y = player.on_screen((15, 11))
    inch = player.on_screen((16, 11))[0] - x
    if player.touch:
        player.fingers("touchStart", (x - 30, y))
        player.fingers("touchStart", (x - 30, y), (x + 30, y))
        player.fingers("touchMove", (x - 90, y), (x + 90, y))
        player.lift()
    else:
        player.page.mouse.move(x, y)
        player.page.mouse.wheel(0, -400)
    player.page.get_by_role("button", name="Show the whole table").wait_for()
    assert player.layout["markers"] == []
    assert player.on_screen((16, 11))[0] - player.on_screen((15, 11))[0] > 2 * inch
    player.tap((15.25, 11.5))
    assert player.at("t1") == [15.25, 11.5]
