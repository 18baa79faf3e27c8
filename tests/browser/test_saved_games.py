"""No tap, link, second tab or lost connection costs a player a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import ON_A_PHONE, TOWER, WITH_A_SERVER, link_to, markers

# Only o1 is awake, and it is worth 1 point a round: 2 to 0 as round 3 begins.
ROUND_3 = {
    "scenario": "warcry/ley-lines",
    "terrain": [TOWER],
    "markers": markers("objective", (15, 11), (7.5, 5.5), (22.5, 5.5), (7.5, 16.5), (22.5, 16.5)),
    "rounds": [{"events": [{"control": "o1", "by": "attacker"}]}, {"events": []}],
}


def follow_a_link(player, _):
    player.visit({"scenario": "warcry/raze"})


def open_a_file(player, tmp_path):
    (tmp_path / "other.yaml").write_text("scenario: raze")
    player.press("Games")
    player.page.get_by_label("Open a file").set_input_files(tmp_path / "other.yaml")
    expect(player.alert).to_contain_text("Opened other.yaml as a new game")


def choose_a_scenario(player, _):
    player.start("Raze")


def tap(tab, name):
    def act(player, _):
        player.tab(tab)
        player.press(name)
        expect(player.alert).to_contain_text("This is a new game")

    return pytest.param(act, id=name)


@pytest.mark.parametrize(
    "act",
    [
        follow_a_link,
        open_a_file,
        choose_a_scenario,
        tap("Terrain", "New terrain"),
        tap("Place", "Place them again for us"),
        tap("Place", "Place them yourselves"),
    ],
)
@WITH_A_SERVER
def test_whatever_would_replace_a_battle_starts_a_new_game(act, player, tmp_path):
    battle = player.visit(ROUND_3).game
    act(player, tmp_path)
    assert "rounds" not in player.layout
    assert player.games[battle["id"]] == battle

    player.press("Games")
    player.use(player.page.locator(".entry", has_text="Round 3, 2–0"))
    assert player.totals == {"attacker": "2", "defender": "0"}


@WITH_A_SERVER
def test_new_terrain_that_was_tapped_by_mistake_leaves_no_trace(player):
    before = player.visit(ROUND_3, "Terrain").games
    player.press("New terrain")
    player.press("No, go back to it")
    expect(player.button("Undo")).to_be_disabled()
    player.press("Games")
    expect(player.page.locator(".saved-game")).to_have_count(1)
    assert player.games == before


@ON_A_PHONE
def test_new_terrain_leaves_a_table_of_ones_own_in_its_game(player):
    mine = player.visit({"scenario": "warcry/raze", "terrain": [TOWER]}, "Terrain").game
    player.press("New terrain")
    player.press("New terrain")  # a generated table is simply replaced
    assert len(player.games) == 2
    assert player.games[mine["id"]] == mine


@ON_A_PHONE
def test_games_are_named_reopened_and_deleted_each_with_its_own_history(player):
    player.visit({"scenario": "warcry/treasure-hunters"}, "Place").tap((15, 11))
    player.visit(ROUND_3).end_round()
    player.press("Games")
    player.press("Name Treasure Hunters")
    player.fill({"Name of this game": "<b>Club</b> night"})
    player.press("Save")
    player.reload()
    player.use(player.page.locator(".entry", has_text="<b>Club</b> night"))
    player.press("Undo")
    assert player.layout["markers"] == []
    expect(player.button("Undo")).to_be_disabled()

    player.press("Games")
    player.double_tap(player.centre_of(player.button("Delete <b>Club</b> night")))
    assert len(player.games) == 2
    player.press("Delete it")
    expect(player.page.locator(".saved-game")).to_have_count(1)
    player.use(player.page.locator(".entry"))
    assert player.totals["attacker"] == "3"
    player.press("Undo")
    assert player.totals["attacker"] == "2"


@ON_A_PHONE
def test_a_second_tab_follows_the_first(player):
    other = player.visit(ROUND_3).second_tab()
    player.page.bring_to_front()
    player.end_round()
    other.page.bring_to_front()
    expect(other.status).to_contain_text("Round 4.")
    other.say("o1", "Defender")
    assert len(other.layout["rounds"]) == 4
    other.press("Undo")
    other.press("Undo")  # the first tab's change is in the same history
    assert len(other.layout["rounds"]) == 2


@ON_A_PHONE
def test_a_tab_that_missed_a_change_does_not_write_over_it(player):
    """A phone does not wake a tab that it has put aside."""
    player.context.add_init_script("BroadcastChannel.prototype.postMessage = () => {}")
    other = player.visit(ROUND_3).second_tab()
    player.end_round()
    ended = player.layout
    other.say("o2", "Defender")
    expect(other.alert).to_contain_text("Another tab had changed this game")
    assert other.layout == ended
    expect(other.status).to_contain_text("Round 4.")


@WITH_A_SERVER
def test_with_no_connection_nothing_changes_and_the_page_says_so(player):
    saved = player.visit(ROUND_3).game
    player.page.route("**/api/*", lambda route: route.abort())
    player.end_round()
    expect(player.alert).to_contain_text("No connection")
    player.say("o2", "Defender")  # meant for round 4
    expect(player.alert).to_contain_text("That change was not made")
    expect(player.status).to_contain_text("Round 3.")
    player.reload()
    expect(player.panel).to_contain_text("Your game is saved")

    player.page.unroute("**/api/*")
    expect(player.status).to_contain_text("Round 3.")
    expect(player.alert).not_to_contain_text("No connection")
    assert player.game == saved
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]


@WITH_A_SERVER
def test_a_report_made_while_a_round_is_still_ending_lands_in_no_round(player):
    player.visit(ROUND_3)
    held = []
    player.page.route("**/api/end_round", lambda route: held.append(route))
    with player.page.expect_request("**/api/end_round"):
        player.button("End round 3").tap()
    player.button("Defender", player.group("o1")).tap()
    player.wait_until(lambda: held)[0].continue_()
    expect(player.alert).to_contain_text("not taken")
    assert player.totals == {"attacker": "3", "defender": "0"}
    assert "defender" not in str(player.layout["rounds"])


@ON_A_PHONE
def test_a_change_that_the_browser_will_not_save_is_not_shown(player):
    saved = player.visit(ROUND_3).game
    full = "throw new DOMException('full', 'QuotaExceededError')"
    player.page.evaluate(f"() => {{ IDBObjectStore.prototype.put = () => {{ {full} }} }}")
    player.end_round()
    expect(player.alert).to_contain_text("would not save it")
    expect(player.status).to_contain_text("Round 3.")
    assert player.game == saved


@ON_A_PHONE
def test_a_browser_that_is_too_old_is_told_so(player):
    player.page.add_init_script("delete window.CompressionStream")
    player.page.goto(player.address + link_to(ROUND_3))
    expect(player.page.locator("body")).to_contain_text("too old for Inchwise")
    expect(player.page.locator(".app")).to_have_count(0)
