import openpyxl
import pypdf
from playwright.sync_api import expect

import inchwise
from tests.browser.player import TOWER, markers

BEGUN = {
    "scenario": "warcry/treasure-hunters",
    "terrain": [TOWER],
    "markers": markers("treasure", (15, 11)),
}
FROM_NOTEPAD = (
    "Scenario: Ley Lines\r\nmarkers:\r\n  - {id: trésor, kind: objective, at: [20½, 9]}\r\n"
)


def download(player, name):
    with player.page.expect_download() as started:
        player.press(name)
    return started.value.path()


def test_a_table_is_downloaded_opened_and_shared(player, tmp_path):
    player.visit(BEGUN, "Keep")
    player.press("Letter")
    sheet = pypdf.PdfReader(download(player, "Download the sheet")).pages[0]
    assert "Treasure Hunters" in sheet.extract_text()
    assert sorted(sheet.mediabox[2:]) == [612, 792]
    assert inchwise.load(download(player, "Download the layout")) == inchwise.load(BEGUN)

    shared = player.layout
    player.press("Share a link")
    link = player.field("Link to this table").input_value()

    (tmp_path / "mine.yaml").write_bytes(FROM_NOTEPAD.encode("utf-16"))
    player.page.get_by_label("Open a layout").set_input_files(tmp_path / "mine.yaml")
    expect(player.alert).to_contain_text("Opened mine.yaml")
    assert player.at("trésor") == [20.5, 9]

    player.page.goto(link)
    expect(player.page.locator("h1")).to_contain_text("Treasure Hunters")
    assert player.layout == shared
    player.press("Undo")  # following a link does not lose the table that was open
    assert player.at("trésor") == [20.5, 9]


def test_a_workbook_opens_and_its_unread_column_is_named(player, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "X", "Y", "<b>Storey</b>"], ["skull", 12, 9, 1]):
        book.active.append(row)
    book.save(tmp_path / "tokens.xlsx")
    player.visit(BEGUN, "Keep")
    player.page.get_by_label("Open a layout").set_input_files(tmp_path / "tokens.xlsx")
    expect(player.alert).to_contain_text("the column '<b>Storey</b>' was not read")
    assert player.at("skull") == [12, 9]


def test_a_reload_or_a_lost_connection_loses_nothing(player):
    player.visit(BEGUN, "Place")
    player.tap((11, 11))
    player.page.route("**/api/*", lambda route: route.abort())
    player.down(player.on_screen((15, 7)))
    player.lift(wait=False)
    expect(player.alert).to_contain_text("No connection")
    expect(player.status).to_contain_text("No verdict yet")

    player.page.reload()
    expect(player.alert).to_contain_text("No connection")
    player.page.unroute("**/api/*")
    assert [marker["at"] for marker in player.layout["markers"]] == [[15, 11], [11, 11], [15, 7]]
    expect(player.alert).to_be_empty()
    player.press("Undo")
    player.press("Undo")
    assert len(player.layout["markers"]) == 1
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]
