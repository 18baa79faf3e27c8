"""Every game goes to a file and comes back, and restoring never costs a game."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import ON_A_PHONE, WITH_A_SERVER, Player
from tests.browser.test_released_links import open_with_saved_game
from tests.browser.test_saved_games import ROUND_3
from tests.browser.test_sharing import download
from tests.release.kit import recorded


def save_all(player):
    player.press("Games")
    return download(player, "Save all games")


def restore(player, file, words, button="Restore games"):
    player.page.get_by_label(button).set_input_files(file)
    expect(player.alert).to_contain_text(words)


@WITH_A_SERVER
def test_games_come_to_a_new_phone_with_their_history_photo_and_tables(player, chromium):
    open_with_saved_game(player, recorded("browser/game-with-history.json"))
    player.press("Games")
    player.visit(ROUND_3).end_round()
    player.tab("Terrain")
    player.unfold("Saved tables")
    player.fill({"Name for this table": "Garage"})
    player.press("Save it")
    file = save_all(player)

    new = Player(chromium, player.address, "phone").visit()
    restore(new, file, "Restored 2 games.", "Open a file")
    assert new.games == player.games
    new.use(new.page.locator(".entry").last)
    expect(new.page.locator("#table image")).to_be_visible()
    new.start("Raze", "Garage")
    assert [piece["id"] for piece in new.layout["terrain"]] == ["tower"]
    new.context.close()
    assert new.errors == []


@ON_A_PHONE
def test_restoring_only_adds(player):
    player.visit(ROUND_3).end_round()
    file = save_all(player)
    player.tab("Score")
    player.end_round()
    played_on = player.games
    player.press("Games")
    restore(player, file, "Restored 0 games. Already here: 1 game")
    assert player.games == played_on

    player.press("Score")
    for _ in range(2):
        player.press("Undo")
    player.say("o2", "Defender")  # the game now differs from the file's
    other_way = player.game
    player.press("Games")
    restore(player, file, "Restored 1 game.")
    restore(player, file, "Restored 0 games.")
    assert player.game == other_way and len(player.games) == 2
    player.use(player.page.locator(".entry", has_text="Ley Lines (restored)"))
    assert player.totals == {"attacker": "3", "defender": "0"}


def with_a_second_game(backup, **changes):
    (first,) = backup["games"]
    second = {"entry": first["entry"], "game": first["game"] | {"id": "other"} | changes}
    return json.dumps(backup | {"games": [first, second]})


@WITH_A_SERVER
def test_a_file_that_cannot_be_restored_is_named_and_changes_nothing(player, tmp_path):
    text = save_all(player.visit(ROUND_3)).read_text("utf-8")
    player.press("Delete Ley Lines")
    player.press("Delete it")
    backup = json.loads(text)
    for content, words in {
        text[:-40]: "is cut short or damaged",
        "scenario: raze": "was not made by",
        json.dumps(backup | {"format": 2}): "is from a later version",
        with_a_second_game(backup, now=None): "is damaged, at games.1.game.now",
        json.dumps(backup | {"shelf": [{"kind": "tables", "item": {"name": "a"}}]}): "is damaged",
        json.dumps(backup | {"photos": [{"id": "a", "type": "", "base64": "!"}]}): "is damaged",
    }.items():
        (tmp_path / "mine.json").write_text(content, encoding="utf-8")
        restore(player, tmp_path / "mine.json", f"mine.json {words}")
        player.press("Dismiss")
        assert player.games == {}


@WITH_A_SERVER
@pytest.mark.parametrize(("agrees", "words"), [("true", "has agreed"), ("false", "may clear")])
def test_the_browser_is_asked_to_keep_the_games(player, agrees, words):
    player.page.add_init_script(f"navigator.storage.persist = async () => {agrees}")
    player.visit(ROUND_3).press("Games")
    expect(player.panel).to_contain_text(words)
