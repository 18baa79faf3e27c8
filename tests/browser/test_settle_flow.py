from playwright.sync_api import expect

from tests.browser.player import TOWER, markers


def test_two_taps_give_the_distance_the_ruling_and_the_side_view(player):
    player.visit({"terrain": [TOWER], "markers": markers("objective", (15, 14))}, "Settle")
    player.press("Add fighters")
    player.press("50mm")
    player.tap((17, 14))
    assert player.layout["fighters"] == [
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
    player.press('Within 1"')
    expect(player.status).to_contain_text("No.")

    player.tap((12, 14))
    player.tap((5, 18))
    expect(player.status).to_contain_text("Yes.")
    expect(player.status).to_contain_text("south-west quarter")

    player.unfold("Ask in your own words")
    player.fill({"Your question": "is a1 more than 30 cm from the east edge?"})
    player.press("Ask")
    expect(player.status).to_contain_text('Yes. a1 is 17.02"')

    player.press("Two readings")
    player.fill({"Across": "2½", "Up": "5.08 cm"})
    expect(player.status).to_contain_text("No.")
    expect(player.status).to_contain_text('3.2"')
    expect(player.panel).to_contain_text('up to 2.236" across')
    player.fill({"Across": "2"})
    expect(player.status).to_contain_text("Yes.")
