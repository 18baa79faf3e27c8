from playwright.sync_api import expect

from tests.browser.player import markers

LEY_LINES = {
    "scenario": "warcry/ley-lines",
    "markers": markers("objective", (15, 11), (7.5, 5.5), (22.5, 5.5), (7.5, 16.5), (22.5, 16.5)),
}


def expect_points(player, side, points):
    expect(player.page.get_by_role("group", name=f"{side}: {points} ")).to_be_visible()


def test_a_battle_is_scored_from_the_players_word(player):
    """Each awake objective held at a round's end earns 1 point. Only o1 starts awake."""
    player.visit(LEY_LINES, "Score")
    player.press("Attacker", player.page.get_by_role("group", name="o1", exact=True))
    player.press("Defender", player.page.get_by_role("group", name="o2", exact=True))
    player.press("End round 1")
    expect_points(player, "attacker", 1)
    expect_points(player, "defender", 0)

    player.use(player.panel.get_by_role("button", name="may pick one objective"))
    player.tap((7.5, 5.5))
    expect(player.page.get_by_role("group", name="o2", exact=True)).to_contain_text("awakened")
    player.tap((15, 11))  # passes o1 from the attacker to the defender
    for number in (2, 3, 4):
        player.press(f"End round {number}")
    expect_points(player, "defender", 6)
    expect(player.status).to_contain_text("The battle is over")
    expect(player.panel).to_contain_text("Defender wins")
    expect(player.page.locator(".ledger").first).to_contain_text("declared")


def test_a_battle_is_scored_from_positions_with_a_prompt_for_its_roll(player):
    """The comet lands in round 2: on a 4, in the middle of the south-east quarter."""
    fighters = [{"id": "a1", "side": "attacker", "at": [4, 4]}]
    player.visit({"scenario": "warcry/the-comet", "fighters": fighters}, "Score")
    player.press("End round 1")
    expect(player.status).to_contain_text("Needed")
    player.press("4")
    player.page.locator("path.legal").wait_for()
    player.tap((22.5, 16.5))
    player.press("Record", player.page.locator(".card.turn"))
    expect(player.page.locator(".marker ellipse")).to_have_count(1)
    player.drag((4, 4), (20.5, 16.5))
    assert player.layout["rounds"][1]["events"][-1] == {"move": "a1", "to": [20.5, 16.5]}
    for number in (2, 3, 4):
        player.press(f"End round {number}")
    expect(player.panel).to_contain_text("Attacker wins")
    expect(player.page.locator(".ledger").first).to_contain_text("measured")


def test_a_tick_that_will_not_be_scored_does_not_stay_on_screen(player):
    """Quarters are held afresh in each round."""
    player.visit({"scenario": "warcry/no-quarter"}, "Score")
    row = player.page.get_by_role("group", name="north-west", exact=True)
    player.press("Attacker", row)
    expect(player.panel).to_contain_text("For this round only.")
    expect(row.get_by_role("button", pressed=True)).to_have_text("Attacker")
    player.press("End round 1")
    expect(row.get_by_role("button", pressed=True)).to_have_text("Nobody")


def test_the_page_says_what_ending_the_round_will_score(player):
    player.visit({"scenario": "warcry/power-struggle", "rounds": [{"events": []}]}, "Score")
    player.press("Defender", player.page.get_by_role("group", name="o3", exact=True))
    expect(player.panel).to_contain_text("Ending this round makes it attacker 0, defender 2.")
    player.press("End round 2")
    expect_points(player, "defender", 2)
