"""Whatever is tapped, in whatever order, no game is lost and the score shown is the one saved.

A failure prints its steps. To hunt further: INCHWISE_WALKS=100-140 pytest <this file>.
"""

import os
import re

import pytest

import inchwise
from scenarios.model.layout_data import layout_as_data
from tests.browser.player import WITH_A_SERVER, link_to
from tests.browser.walker import Walker

FIRST, LAST = map(int, os.environ.get("INCHWISE_WALKS", "2-3").split("-"))
SEEDS = range(FIRST, LAST + 1)
WALKS = [("phone", seed) for seed in SEEDS] + [("app", seed) for seed in SEEDS[::2]]
STEPS = {
    Walker.report: 3,
    Walker.tap_in_the_panel: 3,
    Walker.tap_anything: 1,
    Walker.tap_another_screen: 1,
    Walker.tap_the_board: 1,
    Walker.double_tap: 1,
    Walker.type_a_figure: 2,
    Walker.choose_from_a_menu: 1,
    Walker.end_the_round: 2,
    Walker.undo_or_redo: 2,
    Walker.go_back: 1,
    Walker.reload: 1,
    Walker.reload_during_a_change: 1,
    Walker.open_a_link: 1,
    Walker.start_a_game: 1,
    Walker.open_a_game: 1,
    Walker.delete_a_game: 1,
    Walker.change_tabs: 1,
    Walker.race_the_other_tab: 1,
}
CONNECTION_STEPS = {Walker.lose_the_connection: 1, Walker.lose_the_connection_during_a_change: 1}
# The browser logs each refusal, and each request that is cut off.
EXPECTED = re.compile(r"Failed to load resource: .*(409|422|ERR_FAILED)")


def battle(scenario, *rounds, **more):
    table = layout_as_data(inchwise.generate(scenario, seed=7))
    return table | more | {"rounds": [{"events": events} for events in rounds]}


@pytest.fixture(scope="module")
def battles():
    fighters = [
        {"id": f"{side[0]}{n}", "side": side, "points": 50 * n}
        for side in ("attacker", "defender")
        for n in (1, 2, 3)
    ]
    held = [{"control": "o1", "by": "attacker"}, {"control": "o2", "by": "defender"}]
    armies = {"attacker": {"retinue": 8}, "defender": {"retinue": 12}}
    return [
        battle("power-struggle", held),
        battle("power-struggle", held, [], [], []),
        battle("reaper", [{"take_down": "d1"}], [], fighters=fighters),
        battle("tides-of-battle", [{"pick": "o1", "as": "primary"}, *held]),
        battle("occupy", [], [], []),
        battle("victory-and-points", [], armies=armies),
        battle("the-clash", [{"control": "o1", "by": "player-1"}]),
    ]


@pytest.mark.parametrize(("player", "seed"), WALKS, indirect=["player"])
def test_no_game_is_lost_and_the_score_shown_is_the_score_saved(player, battles, seed):
    walker = Walker(player, seed, battles)
    try:
        walker.walk(STEPS | CONNECTION_STEPS if player.has_server else STEPS)
    finally:
        player.errors[:] = [error for error in player.errors if not EXPECTED.match(error)]
    tally = walker.tally
    print(tally)
    # A walk that missed these would pass without showing much.
    assert tally["on a sheet with rounds"] > tally["checks"] / 3
    assert tally["changes"] >= 5
    assert tally["races"] and (tally["changes cut in two"] or not player.has_server)


@WITH_A_SERVER
def test_a_link_that_had_to_wait_for_a_connection_starts_one_game(player):
    player.visit({"scenario": "warcry/power-struggle"})
    player.page.route("**/api/*", lambda route: route.abort())
    player.page.goto(player.address + link_to({"scenario": "warcry/reaper"}))
    player.alert.get_by_text("No connection").wait_for()
    player.page.unroute("**/api/*")
    player.tab("Settle")
    player.reload()
    player.page.go_back()
    player.page.wait_for_function("() => !location.hash")
    player.errors[:] = [error for error in player.errors if not EXPECTED.match(error)]
    saved = sorted(game["scenario"] for game in player.games.values())
    assert saved == ["Power Struggle", "Reaper"]
