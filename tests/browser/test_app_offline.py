"""The static app is kept on the phone, and is updated whole and between games."""

import gzip
import json

import pypdf
import pytest
from playwright.sync_api import expect

from inchwise.site import build
from tests.browser.player import Player, link_to
from tests.browser.static_app import FileHost, publish
from tests.browser.test_saved_games import ROUND_3
from tests.browser.test_sharing import FROM_NOTEPAD, download

READY = "ready for use with no signal"
WAITING = "A new version is ready"
# The page opens as it is if the service worker takes a second to answer, as on a busy machine.
WAIT_FOR_THE_SERVICE_WORKER = """{
    const wait = setTimeout;
    window.setTimeout = (action, ms) => wait(action, ms === 1000 ? 30_000 : ms);
}"""


@pytest.fixture
def host(engine, tmp_path):
    publish(tmp_path, engine)
    with FileHost(tmp_path) as running:
        yield running


@pytest.fixture
def phone(chromium, host):
    player, addresses = Player(chromium, host.address, "phone", has_server=False), []
    player.context.on("request", lambda request: addresses.append(request.url))
    player.context.add_init_script(WAIT_FOR_THE_SERVICE_WORKER)
    yield player
    player.context.close()
    assert player.errors == []
    assert [each for each in addresses if not each.startswith((host.address, "blob:"))] == []


def test_after_one_visit_a_game_is_played_and_printed_with_no_host(phone, host, tmp_path):
    with host.holding_back("-printing.bin"):
        expect(phone.visit().alert).to_contain_text("Saving the rest")
    expect(phone.alert).to_contain_text(READY)
    archives = [path for path in host.asked if path.endswith(".bin")]
    assert len(archives) == len(set(archives)) == 5, "each is fetched once"
    devtools = phone.context.new_cdp_session(phone.page)
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {each["errorId"] for each in obstacles} <= {"in-incognito"}
    host.stop()
    phone.page.goto("about:blank")

    phone.visit().start("Power Struggle")
    phone.tab("Score")
    for _ in range(4):
        phone.say("o1", "Attacker")
        phone.end_round()
    # An objective is worth 1 in round 1, 2 in round 2, and so on.
    assert phone.totals == {"attacker": "10", "defender": "0"}
    expect(phone.status).to_contain_text("Attacker wins")
    phone.press("Share and print")
    sheet = pypdf.PdfReader(download(phone, "Download the sheet"))
    assert "Power Struggle" in sheet.pages[0].extract_text()
    phone.press("Show a QR code")
    phone.page.get_by_role("img", name="QR code").wait_for()

    (tmp_path / "mine.yaml").write_bytes(FROM_NOTEPAD.encode("cp1252"))
    phone.press("Games")
    phone.page.get_by_label("Open a file").set_input_files(tmp_path / "mine.yaml")
    expect(phone.alert).to_contain_text("Opened mine.yaml")
    assert phone.at("trésor") == [20.5, 9]


def publish_the_next_version(root, engine, monkeypatch):
    """Its page has another title, and its engine calls Ley Lines by another name."""
    page = build.page_files()
    page["index.html"] = page["index.html"].replace(b"<title>Inchwise", b"<title>Next")
    monkeypatch.setattr(build, "page_files", page.copy)
    own = gzip.decompress(engine.archives["inchwise.bin"]).replace(b"Ley Lines", b"Ley LINES")
    archives = engine.archives | {"inchwise.bin": gzip.compress(own, 1)}
    return publish(root, engine._replace(archives=archives))


def reopen(phone):
    """As when a phone has closed the app, which is when a browser would update it."""
    phone.page.goto("about:blank")
    return phone.visit()


def expect_version(phone, title, scenario):
    expect(phone.page).to_have_title(title)
    phone.settle()
    assert phone.page.evaluate("localStorage['inchwise-last-view']").count(f'"{scenario}"')


def test_a_new_version_waits_for_the_end_of_a_game(phone, host, engine, tmp_path, monkeypatch):
    expect(phone.visit(ROUND_3).alert).to_contain_text(READY)
    saved = phone.game
    folder = publish_the_next_version(tmp_path, engine, monkeypatch)
    (changed,) = folder.rglob("*-inchwise.bin")
    whole = changed.read_bytes()

    changed.write_bytes(whole[:-1])  # its upload has not ended
    host.asked.clear()
    with phone.context.expect_event("response", lambda reply: changed.name in reply.url):
        reopen(phone).press("Games")
    phone.page.wait_for_timeout(500)
    expect(phone.panel).not_to_contain_text(WAITING)

    changed.write_bytes(whole)
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.panel).to_contain_text(WAITING)
    assert {path.rpartition("-")[2] for path in host.asked if ".bin" in path} == {"inchwise.bin"}
    host.stop()
    expect_version(reopen(phone), "Inchwise", "Ley Lines")
    assert phone.game == saved

    for _ in range(2):
        phone.end_round()
    over = phone.game
    assert over["isOver"]
    phone.page.reload()
    expect_version(phone, "Next", "Ley LINES")
    assert phone.game == over and phone.totals == {"attacker": "4", "defender": "0"}
    phone.press("Undo")
    phone.wait_until(lambda: len(phone.page.evaluate("caches.keys()")) == 2)


def test_a_player_may_take_a_new_version_sooner(phone, engine, tmp_path, monkeypatch):
    expect(phone.visit(ROUND_3).alert).to_contain_text(READY)
    saved = phone.game
    publish_the_next_version(tmp_path, engine, monkeypatch)
    phone.press("Games")
    phone.page.evaluate("dispatchEvent(new Event('online'))")
    phone.button("Update now").tap()
    expect_version(phone, "Next", "Ley LINES")
    assert phone.game == saved


def test_a_first_visit_shows_progress_and_survives_a_lost_signal(chromium, host, engine):
    phone = Player(chromium, host.address, "phone", has_server=False, service_workers="block")
    held = []
    phone.page.route("**/*-python.bin", lambda route: held.append(route))
    phone.page.goto(host.address + link_to(ROUND_3))
    come = len(engine.archives["libraries.bin"] + engine.archives["inchwise.bin"])
    bar = phone.page.get_by_role("progressbar")
    expect(bar).to_have_attribute("value", str(come))
    expect(bar).to_have_attribute("max", str(come + len(engine.archives["python.bin"])))

    phone.page.route("**/*-python.bin", lambda route: route.abort())
    phone.wait_until(lambda: held).pop().abort()
    expect(phone.alert).to_contain_text("No connection")
    phone.page.unroute("**/*-python.bin")
    expect(phone.status).to_contain_text("Round 3.")
    assert json.dumps(phone.layout).count("objective") == 5 and len(phone.games) == 1
    phone.context.close()


def test_opening_the_folder_itself_says_what_to_do(chromium, app_root):
    page = chromium.new_page()
    page.goto(next(app_root.rglob("index.html")).as_uri())
    expect(page.locator("body")).to_contain_text("Put this folder on a web host")
    page.close()
