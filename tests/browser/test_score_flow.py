import pytest
from playwright.sync_api import expect

import inchwise
from scenarios.model import layout_as_data
from tests.browser.player import ON_A_PHONE, WITH_A_SERVER, markers

LEY_LINES = {
    "scenario": "warcry/ley-lines",
    "markers": markers("objective", (15, 11), (7.5, 5.5), (22.5, 5.5), (7.5, 16.5), (22.5, 16.5)),
}


def ticked(player, thing):
    return player.group(thing).get_by_role("button", pressed=True)


def ringed(player):
    player.settle()
    rings = player.page.locator("[data-picked]:has(.highlight)").all()
    return sorted(ring.get_attribute("data-picked") for ring in rings)


def test_a_battle_is_scored_by_word_and_corrected_after_it_ends(player):
    """Each awake objective held at a round's end earns 1 point. Only o1 starts awake."""
    player.visit(LEY_LINES, "Battle").name_players({"Attacker": "Ann", "Defender": "Bo"})
    player.tab("Score")
    assert ringed(player) == ["o1 awakened"]
    player.say("o1", "Ann")
    player.say("o2", "Bo")
    player.end_round()
    assert player.totals == {"Ann": "1", "Bo": "0"}

    player.use(player.panel.get_by_role("button", name="may pick one objective"))
    player.tap((7.5, 5.5))
    assert ringed(player) == ["o1 awakened", "o2 awakened"]
    player.tap((15, 11))  # passes o1 from Ann to Bo
    expect(player.page.get_by_role("row", name="Bo")).to_contain_text("(+2)")
    player.end_round()
    player.end_round()
    player.end_round("End round 4, and the battle")
    assert player.totals == {"Ann": "1", "Bo": "6"}
    expect(player.status).to_contain_text("Bo wins")

    # Ann had o1 and o2 from round 2 on, so she has 1 + 2 + 2 + 2.
    player.press("Round 2")
    player.say("o1", "Ann")
    player.say("o2", "Ann")
    player.press("Done correcting")
    assert player.totals == {"Ann": "7", "Bo": "0"}
    expect(player.status).to_contain_text("Ann wins")


def test_a_battle_is_scored_from_positions_with_a_prompt_for_its_roll(player):
    """The comet lands in round 2: on a 4, in the middle of the south-east quarter."""
    fighters = [{"id": "a1", "side": "attacker", "at": [4, 4]}]
    player.visit({"scenario": "warcry/the-comet", "fighters": fighters}, "Score")
    player.end_round()
    expect(player.status).to_contain_text("Needed")
    player.press("4", player.page.locator(".card.turn"))
    player.page.locator("path.legal").wait_for()
    player.tap((22.5, 16.5))
    player.press("Record")
    expect(player.page.locator(".marker .base")).to_have_count(1)
    player.drag((4, 4), (20.5, 16.5))
    assert player.layout["rounds"][1]["events"][-1] == {"move": "a1", "to": [20.5, 16.5]}
    for _ in range(3):
        player.end_round()
    expect(player.status).to_contain_text("Attacker wins")
    expect(player.page.locator(".ledger").last).to_contain_text("measured")


@ON_A_PHONE
def test_a_fighter_in_a_dispute_is_not_scored_unless_the_players_choose(player):
    player.visit(LEY_LINES, "Settle").press("Add fighters")
    player.tap((16.5, 11))
    player.tab("Score")
    player.end_round()
    assert player.totals == {"attacker": "0", "defender": "0"}
    player.use(player.field("Track where fighters stand, and score from that"))
    expect(ticked(player, "o1")).to_have_text("Attacker")
    player.end_round()
    assert player.totals == {"attacker": "1", "defender": "0"}


@WITH_A_SERVER
@pytest.mark.parametrize(
    "scenario", ["warcry/no-quarter", "wyrdcry/occupy", "godbreaker/the-clash"]
)
def test_a_tick_that_will_not_be_scored_does_not_stay_on_screen(scenario, player, tmp_path):
    inchwise.save(inchwise.generate(scenario, seed=1), tmp_path / "table.json")
    player.visit().page.get_by_label("Open a file").set_input_files(tmp_path / "table.json")
    player.status.wait_for()
    player.tab("Score")
    expect(player.page.locator(".holding [aria-pressed=true]:not(:text('Nobody'))")).to_have_count(
        0
    )
    row = player.page.locator(".holding").first
    player.use(row.get_by_role("button").first)
    side = row.get_by_role("button", pressed=True).inner_text()
    player.end_round()
    expect(row.get_by_role("button", pressed=True)).to_have_text("Nobody")

    player.press("Same as round 1")
    expect(row.get_by_role("button", pressed=True)).to_have_text(side)
    recorded = inchwise.score(player.layout)
    assert recorded.if_ended_now.control[row.get_attribute("aria-label")] == side.lower()


@WITH_A_SERVER
def test_a_double_tap_ends_one_round(player):
    player.visit(LEY_LINES, "Score")
    player.double_tap(player.centre_of(player.button("End round 1")))
    assert len(player.layout["rounds"]) == 1
    expect(player.status).to_contain_text("Round 2.")


@ON_A_PHONE
def test_figures_that_are_typed_are_recorded_with_no_button(player):
    """In Reaper, the side with the greater blood tally in a round earns 1 point."""
    player.visit({"scenario": "warcry/reaper"}, "Score")
    player.fill({"Blood tally for defender": "12"})
    player.page.locator(".footer button").dispatch_event("click")  # as on an iPhone: no blur
    expect(player.status).to_contain_text("Round 2.")
    assert player.totals == {"attacker": "0", "defender": "1"}

    player.page.wait_for_timeout(600)  # or the next tap on End round is taken for a slip
    player.unfold("Something else happened")
    player.press("Correct a score")
    player.fill({"Points to add": "2", "Why": "a twist"})
    player.end_round()
    expect(player.alert).to_contain_text("Finish the report")
    player.press("Attacker", player.group("Side"))
    player.end_round()
    expect(player.status).to_contain_text("Round 3.")
    assert player.totals == {"attacker": "2", "defender": "1"}


@WITH_A_SERVER
def test_the_sheet_asks_for_what_the_scenario_needs_and_hides_the_rest(player):
    player.visit({"scenario": "wyrdcry/wyrdstone-hunt"}, "Score")
    expect(player.panel.get_by_role("heading")).to_have_text(["Who carries what"])
    player.visit({"scenario": "warcry/higher-ground"}, "Score")
    expect(player.panel.get_by_role("heading")).to_have_text(["Fighters on high ground"])

    player.end_round()
    expect(player.page.locator(".footer")).to_contain_text("Round 2", ignore_case=True)


@ON_A_PHONE
def test_with_a_roster_a_casualty_is_one_tap(player):
    """In Assassinate the attacker wins as soon as the defender's leader is down."""
    player.visit({"scenario": "warcry/assassinate"}, "Battle")
    player.unfold("Defender’s warband")
    player.fill({"Defender’s roster": "Reeve (145pts, Leader)\nEel-catcher\nEel-catcher"})
    player.press("Add this warband")
    player.tab("Score")
    player.press("Eel-catcher 2")
    assert player.layout["rounds"][0]["events"] == [{"take_down": "eel-catcher-2"}]
    player.press("Reeve")
    expect(player.status).to_contain_text("Attacker wins")
    player.press("Reeve")
    expect(player.status).to_contain_text("Round 1.")


@ON_A_PHONE
def test_realm_of_chaos_takes_warbands_and_ends_only_when_the_players_say(player):
    """A Champion is worth 60 and a follower 10."""
    player.visit({"scenario": "realm-of-chaos/victory-and-points"}, "Score")
    expect(player.status).to_contain_text("warband")
    retinue = "Followers in the retinue of {}".format
    player.fill({retinue("attacker"): "12", retinue("defender"): "5"})
    player.end_round("On to round 2")
    expect(player.status).to_contain_text("Round 2.")
    assert player.totals == {"attacker": "180", "defender": "110"}
    player.end_round("End the battle")
    expect(player.status).to_contain_text("Attacker wins")
    player.end_round("Play another round")
    expect(player.status).to_contain_text("Round 3.")


@WITH_A_SERVER
def test_the_board_rings_this_rounds_places_of_power(player):
    """The ring runs clockwise from o1, in the north-west."""
    ring = markers(
        "objective", (7.5, 5.5), (15, 3), (22.5, 5.5), (22.5, 16.5), (15, 19), (7.5, 16.5)
    )
    choices = {
        "split": ["o2", "o5"],
        "places of power": ["o1", "o4"],
        "rotations": ["clockwise", "anticlockwise"],
    }
    player.visit({"scenario": "ritual-of-bone", "markers": ring, "choices": choices}, "Score")
    assert ringed(player) == ["o1 places of power", "o4 places of power"]
    player.end_round()
    assert ringed(player) == ["o2 places of power", "o3 places of power"]
    player.tab("Settle")
    assert ringed(player) == ["o2 places of power", "o3 places of power"]


@WITH_A_SERVER
def test_the_sheet_does_not_move_under_a_finger(player):
    player.visit(LEY_LINES | {"sidequests": ["conquering-the-land"]}, "Score")
    player.use(player.panel.get_by_role("button", name="may pick one objective"))
    more = player.button("Quarters occupied for attacker: one more")
    before = player.centre_of(more)
    for _ in range(2):
        player.use(more)
        box = more.bounding_box()
        assert box["y"] + box["height"] / 2 == pytest.approx(before[1], abs=1)
    expect(player.field("Quarters occupied for attacker")).to_have_value("2")


@ON_A_PHONE
def test_a_casualty_asks_who_struck_at_once_where_the_score_will_turn_on_it(player):
    """In Vendetta, whoever takes a fighter down is marked."""
    bands = {"attacker": "abc", "defender": "xyz"}
    fighters = [{"id": n * 2, "name": n.upper() * 2, "side": s} for s in bands for n in bands[s]]
    player.visit({"scenario": "warcry/vendetta", "fighters": fighters}, "Score").press("XX")
    question = player.page.get_by_role("region", name="Who took down xx?")
    expect(question).to_be_in_viewport()
    player.press("BB", question)
    expect(player.button("BB (marked)")).to_be_attached()


@ON_A_PHONE
def test_a_deciding_round_that_was_left_blank_is_queried(player):
    held = {"events": [{"control": "north-west", "by": "attacker"}]}
    player.visit({"scenario": "warcry/no-quarter", "rounds": [{}, {}, held]}, "Score").end_round()
    expect(player.page.locator(".footer")).to_contain_text("Nobody holds anything in round 4")
    player.press("Same as round 3")
    player.end_round()
    expect(player.status).to_contain_text("Attacker wins")


@ON_A_PHONE
def test_a_placement_is_made_on_the_board(player):
    """After round 2 of Hidden Treasures, one more objective is placed."""
    layout = layout_as_data(inchwise.generate("hidden-treasures", seed=1, bare=True))
    player.visit(layout | {"rounds": [{}]}, "Score").end_round()
    player.page.locator("path.legal").first.wait_for()
    spot = inchwise.where(player.layout).region.representative_point()
    player.tap((spot.x, spot.y))
    expect(player.button("Record")).to_be_in_viewport()
    player.press("Record")
    expect(player.page.locator(".holding")).to_have_count(3)
