"""The links that the release's page shared, and the game that it saved, open whole."""

import pytest
from playwright.sync_api import expect

from tests.release.kit import RELEASE, lost_from, recorded

LINKS = recorded("browser/links.json")

# What is stored does not depend on the screen, so one size is enough.
pytestmark = pytest.mark.parametrize("player", ["desktop", "app"], indirect=True)


# All that these tests know of today's page is in `Player` and the next four functions.


def layout_shown(player):
    return player.layout


def undo(player):
    player.page.keyboard.press("Control+z")


def redo(player):
    player.page.keyboard.press("Control+y")


def photo_shown(player):
    return player.page.locator("#table image")


STORE_AS_THE_RELEASE_DID = """async ([game, photo]) => {
    localStorage.setItem("inchwise-1", JSON.stringify(game));
    const file = new File([new Uint8Array(photo)], "photo.png", {type: "image/png"});
    const opening = indexedDB.open("inchwise");
    opening.onupgradeneeded = () => opening.result.createObjectStore("photos").put(file, "table");
    await new Promise((done) => { opening.onsuccess = done; });
    opening.result.close();
}"""


def open_with_saved_game(player, game):
    """A blank page at the server's address stores it, before today's page has ever run."""
    blank = player.address.rstrip("/") + "/blank"
    player.page.route(blank, lambda route: route.fulfill(content_type="text/html", body=""))
    player.page.goto(blank)
    photo = list((RELEASE / "browser" / "photo.png").read_bytes())
    player.page.evaluate(STORE_AS_THE_RELEASE_DID, [game, photo])
    player.visit()


def open_link(player, link):
    player.page.goto(player.address + link["link"])
    expect(player.page.locator("h1")).to_contain_text(link["title"])


@pytest.mark.parametrize("link", LINKS, ids=lambda link: link["title"])
def test_a_link_opens_whole(link, player):
    open_link(player, link)
    assert lost_from(recorded(link["holds"]), layout_shown(player)) == []


def test_a_saved_game_opens_with_its_photo_and_its_history(player):
    game = recorded("browser/game-with-history.json")
    open_with_saved_game(player, game)
    expect(photo_shown(player)).to_be_visible()
    assert lost_from(game["table"]["layout"], layout_shown(player)) == []
    redo(player)
    assert lost_from(game["future"][-1], layout_shown(player)) == []
    for layout in [game["table"]["layout"], *reversed(game["past"])]:
        undo(player)
        assert lost_from(layout, layout_shown(player)) == []


def test_a_change_that_was_waiting_for_the_connection_is_made(player):
    """A second token was put down at 11, 11 while the server could not be reached."""
    game = recorded("browser/game-with-a-change-waiting.json")
    open_with_saved_game(player, game)
    player.reload()  # it is made once, and becomes one game
    assert len(player.games) == 1
    before = game["table"]["layout"]
    after = before | {"markers": [*before["markers"], {"kind": "treasure", "at": [11, 11]}]}
    assert lost_from(after, layout_shown(player)) == []
