import io
import random

import openpyxl
import pypdf
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import inchwise
from scenarios.model.layout_data import layout_as_data
from tests.browser.player import ON_A_PHONE, TOWER, WITH_A_SERVER, link_to, markers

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
    player.visit(BEGUN).press("Share and print")
    player.press("Letter")
    sheet = pypdf.PdfReader(download(player, "Download the sheet")).pages[0]
    assert "Treasure Hunters" in sheet.extract_text()
    assert sorted(sheet.mediabox[2:]) == [612, 792]
    assert inchwise.load(download(player, "Download the layout")) == inchwise.load(BEGUN)

    shared = player.layout
    player.press("Share a link")
    link = player.field("Link to this table").input_value()

    (tmp_path / "mine.yaml").write_bytes(FROM_NOTEPAD.encode("utf-16"))
    player.press("Games")
    player.page.get_by_label("Open a file").set_input_files(tmp_path / "mine.yaml")
    expect(player.alert).to_contain_text("Opened mine.yaml")
    assert player.at("trésor") == [20.5, 9]

    player.page.goto(link)
    expect(player.page.locator("h1")).to_contain_text("Treasure Hunters")
    assert player.layout == shared


def test_a_workbook_opens_and_its_unread_column_is_named(player, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "X", "Y", "<b>Storey</b>"], ["skull", 12, 9, 1]):
        book.active.append(row)
    book.save(tmp_path / "tokens.xlsx")
    player.visit().page.get_by_label("Open a file").set_input_files(tmp_path / "tokens.xlsx")
    expect(player.alert).to_contain_text("the column '<b>Storey</b>' was not read")
    assert player.at("skull") == [12, 9]


@ON_A_PHONE
def test_a_damaged_link_is_named_and_the_open_game_stays(player):
    saved = player.visit(BEGUN).game
    player.page.goto(player.address + link_to(BEGUN)[:-9])
    expect(player.alert).to_contain_text("This link is damaged")
    assert list(player.games.values()) == [saved]


@ON_A_PHONE
def test_a_camera_reads_the_qr_code_and_the_link_gives_the_same_game(player):
    """Of the generated tables, this scenario's make the longest links."""
    table = layout_as_data(inchwise.generate("wyrdstone-hunt", seed=1))
    shared = player.visit(table | {"rounds": [{"finished": False, "events": []}]}).layout
    player.page.emulate_media(color_scheme="dark")
    player.press("Share and print")
    player.press("Show a QR code")
    picture = player.page.get_by_role("img", name="QR code").screenshot()
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert code.text.startswith(f"{player.address}#table=")

    player.press("Games")
    player.unfold("Paste a layout or a link")
    player.fill({"Layout file, spreadsheet rows or link": code.text})
    player.press("Open this layout")
    player.status.wait_for()
    assert [game["now"]["layout"] for game in player.games.values()] == [shared, shared]


@WITH_A_SERVER
def test_a_game_that_no_qr_code_can_hold_is_told_so(player):
    name = random.Random(0).randbytes(3000).hex()
    player.visit({"scenario": {"name": "Long", "summary": name}}).press("Share and print")
    player.press("Show a QR code")
    player.expect_refusal("too big for a QR code")
