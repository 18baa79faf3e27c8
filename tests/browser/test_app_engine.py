"""The static app's engine: how it starts, and what happens when it is busy or breaks."""

import pypdf
from playwright.sync_api import expect

from tests.browser.player import IN_THE_APP
from tests.browser.test_saved_games import ROUND_3
from tests.browser.test_sharing import BEGUN, download

pytestmark = IN_THE_APP

HANG = "() => { self.onmessage = () => { for (;;); } }"
NO_MORE_MEMORY = "() => { WebAssembly.Memory.prototype.grow = () => { throw new RangeError() } }"
# Only the next request's clock, or the restarted engine would have no time to start.
HURRY = """() => {
    const repeat = setInterval;
    window.setInterval = (action, ms) => (window.setInterval = repeat)(action, ms / 50);
}"""
NEVER_START = "Worker.prototype.postMessage = () => {}"


def both_workers(player):
    """The quick one, and then the one that searches. Both have answered something."""
    player.visit(BEGUN, "Terrain")
    player.press("New terrain")
    player.tab("Place")
    return player.page.workers


def test_a_returning_player_sees_their_game_before_the_engine_is_up(player):
    player.visit(ROUND_3).end_round()
    player.page.add_init_script(NEVER_START)
    player.page.reload()
    expect(player.status).to_contain_text("Round 4.")
    expect(player.page.locator("[data-total=attacker]")).to_have_text("3")
    expect(player.page.locator("#table .marker")).to_have_count(5)
    expect(player.alert).to_contain_text("Starting up")


def test_what_was_last_seen_is_not_shown_for_a_game_that_has_changed(player):
    player.visit(ROUND_3)
    stale = player.page.evaluate("localStorage['inchwise-last-view']")
    player.end_round()
    player.page.evaluate("(view) => { localStorage['inchwise-last-view'] = view }", stale)
    player.page.add_init_script(NEVER_START)
    player.page.reload()
    expect(player.page.locator("h1")).to_contain_text("Ley Lines")
    expect(player.panel).to_contain_text("Opening")
    expect(player.status).to_have_count(0)


def test_a_search_that_never_ends_holds_up_no_drag(player):
    _, searching = both_workers(player)
    searching.evaluate(HANG)
    player.press("Place them yourselves")  # each new table is searched for dead ends
    player.tap((15, 11))
    player.hold((15, 11), (20, 11))
    expect(player.status).to_contain_text("Not legal")
    player.lift()
    assert player.at("t1")[:2] == [20, 11]


def test_an_engine_that_hangs_is_restarted_with_the_game_intact(player):
    saved = player.visit(ROUND_3).game
    player.page.workers[0].evaluate(HANG)
    player.page.evaluate(HURRY)
    player.page.evaluate("document.querySelector('.footer .primary').click()")
    expect(player.alert).to_contain_text("That took over 20 seconds")
    assert player.game == saved
    player.end_round()
    assert player.totals == {"attacker": "3", "defender": "0"}


def test_matplotlib_waits_for_a_sheet_and_running_out_of_memory_does_not_lose_it(player):
    fetched = []
    player.page.on("request", lambda request: fetched.append(request.url.rpartition("-")[2]))
    _, searching = both_workers(player)
    saved = player.game
    searching.evaluate(NO_MORE_MEMORY)
    player.press("Share and print")
    assert "python.bin" in fetched and "printing.bin" not in fetched
    sheet = pypdf.PdfReader(download(player, "Download the sheet"))
    assert "Treasure Hunters" in sheet.pages[0].extract_text()
    assert player.game == saved
    player.wait_until(lambda: searching not in player.page.workers)
    player.errors.clear()  # the failure is logged


def test_a_browser_that_cannot_run_the_engine_is_told_so(player):
    player.page.route(
        "**/*-pyodide.js",
        lambda route: route.fulfill(content_type="text/javascript", body="throw 'no WebAssembly'"),
    )
    player.page.goto(player.address)
    expect(player.alert).to_contain_text("Inchwise could not start")
    assert "no WebAssembly" in player.errors.pop()
