from playwright.sync_api import expect

from tests.browser.player import ON_A_PHONE, TOWER, markers


def test_two_taps_give_the_distance_the_ruling_and_the_side_view(player):
    player.visit({"terrain": [TOWER], "markers": markers("objective", (15, 14))}, "Settle")
    player.press("Add fighters")
    player.press("50mm")
    player.tap((17, 14))
    assert player.layout["proxies"] == [
        {"id": "a1", "side": "attacker", "base": "50mm", "at": [17, 14, 3]}
    ]

    # The rim is 2" - 25 mm = 1.016" across and 3" up, so 3.167" away.
    player.press("Measure")
    player.tap((15, 14))
    player.tap((17, 14))
    expect(player.status).to_contain_text('No. a1 is 3.17"')
    expect(player.page.get_by_role("img", name='Side view: 1.02" across and 3" up')).to_be_visible()

    player.drag((17, 14), (12, 14))
    expect(player.status).to_contain_text('Yes. a1 is 2.02"')
    player.fill({"Range, inches": "1"})
    expect(player.status).to_contain_text("No.")

    player.tap((12, 14))
    player.tap((5, 18))
    expect(player.status).to_contain_text("Yes.")
    expect(player.status).to_contain_text("south-west quarter")

    player.unfold("Ask in your own words")
    player.fill({"Your question": "is a1 more than 30 cm from the east edge?"})
    player.press("Ask")
    expect(player.status).to_contain_text("Yes. a1 is 43.22 cm")  # 18" less 25 mm

    player.press("Two readings")
    player.fill({"Across, inches": "2½", "Up, inches": "2"})
    expect(player.status).to_contain_text("No.")
    expect(player.status).to_contain_text('3.2"')
    expect(player.panel).to_contain_text('up to 2.236" across')
    player.fill({"Across, inches": "2"})
    expect(player.status).to_contain_text("Yes.")


@ON_A_PHONE
def test_cover_visibility_and_platforms_are_in_view_and_a_tape_shows_its_own_length(player):
    """The bases are 32 mm, with their centres 3.52" apart: 2.26" across, and 3.76" direct."""
    fighters = [
        {"id": "a1", "side": "attacker", "at": [16.5, 14, 3]},
        {"id": "d1", "side": "defender", "at": [12.98, 14]},
    ]
    player.visit({"terrain": [TOWER], "fighters": fighters}, "Settle")
    player.tap((16.5, 14))
    player.press("On a platform")
    expect(player.status).to_contain_text("Yes.")
    player.tap((12.98, 14))
    for question in ("Visible", "In cover", "On a platform"):
        expect(player.button(question)).to_be_in_viewport(ratio=1)
    player.press("In cover")  # of the target, which is tapped second
    expect(player.status).to_contain_text("No. d1 is not in cover from a1")
    player.press("Swap them")
    expect(player.status).to_contain_text("Yes. a1 is in cover from d1")
    expect(player.page.locator("#table .plate")).to_have_text('✓ 3.76" direct')
    expect(player.page.locator(".side-view .plate")).to_have_text('3.76"')


@ON_A_PHONE
def test_an_answer_is_in_the_units_typed_and_says_if_it_is_rounded_down(player):
    player.visit({"game": "warcry"}, "Settle").press("Two readings")
    player.fill({"Across, inches": "6 cm", "Up, inches": "8 cm", "Range, inches": "4"})
    expect(player.status).to_contain_text("Yes. ")
    expect(player.status).to_contain_text("10 cm")

    player.choose("Game", "godbreaker")
    player.fill({"Across, inches": "3.9", "Up, inches": "", "Range, inches": "3"})
    expect(player.status).to_contain_text("Yes")
    expect(player.status).to_contain_text("rounded down to 3U")
