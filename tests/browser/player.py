"""A real server, real Chromium, and a player who uses the page by finger or by mouse."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import time
import zlib
from contextlib import contextmanager

import pytest

from tests.browser.static_app import find_distribution

BROWSER_VARIABLE = "INCHWISE_CHROMIUM"
# The address bar's pop-ups cost each test half a second. Playwright turns off the rest, but
# Chromium heeds only the last list that it is given.
UNWANTED = """
    WebUIOmniboxPopup WebUIOmniboxAimPopup PreloadTopChromeWebUI
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView ThirdPartyStoragePartitioning
"""
QUIET = [
    f"--disable-features={','.join(UNWANTED.split())}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
DEVICES = {
    "phone": {
        "viewport": {"width": 390, "height": 760},
        "has_touch": True,
        "is_mobile": True,
    },
    "desktop": {"viewport": {"width": 1280, "height": 760}},
}
# A phone has the static app, if that can be built. To play everything twice would take too long.
PHONE = "app" if find_distribution() else "phone"
# For a test of what does not depend on the screen, or of what only a finger can do.
ON_A_PHONE = pytest.mark.parametrize("player", [PHONE], indirect=True)
WITH_BOTH_ENGINES = pytest.mark.parametrize("player", ["phone", "app"], indirect=True)
# For a test of the connection, or of what is the same with any engine, such as gestures.
WITH_A_SERVER = pytest.mark.parametrize("player", ["phone"], indirect=True)
# For a test of what the static app alone does.
IN_THE_APP = pytest.mark.parametrize("player", ["app"], indirect=True)


def find_chromium():
    named = os.environ.get(BROWSER_VARIABLE)
    names = [named] if named else ["chromium", "chromium-browser", "google-chrome", "chrome"]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def running_server():
    """`inchwise serve` on a free loopback port. Gives its address."""
    command = [sys.executable, "-m", "inchwise", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://\S+", process.stdout.readline())[0]
        finally:
            process.terminate()


@contextmanager
def running_chromium(*flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, *flags])
        yield browser
        browser.close()


TOWER = {
    "id": "tower",
    "footprint": [[16, 12], [20, 12], [20, 16], [16, 16]],
    "platforms": [{"id": "tower-top", "height": 3}],
}


def markers(kind, *points):
    return [{"kind": kind, "at": list(point)} for point in points]


STORED_GAMES = """async () => {
    const done = (request) =>
        new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
    const database = await done(indexedDB.open("inchwise"));
    const reading = database.transaction(["games", "entries"]);
    const [games, entries] = await Promise.all(
        ["games", "entries"].map((name) => done(reading.objectStore(name).getAll())));
    database.close();
    return Object.fromEntries(games.map((game, n) => [game.id, {...entries[n], ...game}]));
}"""
# The page takes two quick taps near one spot for one. This parts them, with no wait.
SKIPPING_TIME = """{
    const {get} = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    window.skipped = 0;
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return get.call(this) + skipped; },
    });
}"""
PATIENCE = 60  # seconds, for what a busy machine may be slow to do


class Player:
    def __init__(self, browser, address, device, context=None, has_server=True, **settings):
        self.address, self.device, self.touch = address, device, device == "phone"
        settings = DEVICES[device] | settings | {"reduced_motion": "reduce"}
        self.context = context or browser.new_context(**settings)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.page = self.context.new_page()
        self.page.add_init_script(SKIPPING_TIME)
        self.errors, self.has_server = [], has_server
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self._devtools = self.context.new_cdp_session(self.page)
        self._last_round_end = 0.0
        self.status = self.page.get_by_role("status")
        self.panel = self.page.locator(".panel")
        self.alert = self.page.get_by_role("alert")

    def second_tab(self):
        """Another tab of the same browser. Its errors count as this one's."""
        other = Player(None, self.address, self.device, self.context, self.has_server)
        other.errors = self.errors
        return other.visit()

    def visit(self, layout=None, tab=None):
        """Open the page: by a link that holds the layout, if there is one."""
        self.page.goto(self.address + (link_to(layout) if layout is not None else ""))
        self.page.wait_for_function("() => !location.hash && history.state?.screen")
        self.settle()
        if tab:
            self.tab(tab)
        return self

    def reload(self):
        self.page.reload()
        self.page.locator(".panel:not([aria-label^=Waiting]), .notices .callout").first.wait_for()
        self.settle()

    def settle(self):
        """Wait until every change has been answered, saved and drawn."""
        self.page.evaluate(
            """async () => {
                const frame = () => new Promise(requestAnimationFrame);
                for (let calm = 0; calm < 2; ) {
                    await frame();
                    calm = document.querySelector(".app[aria-busy=false]") ? calm + 1 : -1;
                }
            }"""
        )

    def wait_until(self, happened):
        """For what no locator shows. Gives what ``happened`` gave."""
        deadline = time.monotonic() + PATIENCE
        while not (outcome := happened()):
            assert time.monotonic() < deadline, "it never happened"
            self.page.wait_for_timeout(20)
        return outcome

    @property
    def games(self):
        """Every game that the browser has saved, by its id."""
        self.settle()
        return self.page.evaluate(STORED_GAMES)

    @property
    def game(self):
        return self.games[self.page.evaluate("sessionStorage.getItem('inchwise-open-game')")]

    @property
    def layout(self):
        """The open game's layout, as it is saved."""
        return self.game["now"]["layout"]

    @property
    def totals(self):
        """The score sheet's last column, as it is shown."""
        self.settle()
        cells = self.page.locator("[data-total]").all()
        return {cell.get_attribute("data-total"): cell.inner_text() for cell in cells}

    def at(self, name):
        layout = self.layout
        pieces = [*layout["markers"], *layout.get("proxies", []), *layout.get("fighters", [])]
        return next(piece["at"] for piece in pieces if piece["id"] == name)

    def _not_a_double_tap(self):
        self.page.evaluate("skipped += 1000")

    def centre_of(self, locator):
        locator.scroll_into_view_if_needed()
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def use(self, locator):
        self._not_a_double_tap()
        locator.tap() if self.touch else locator.click()
        self.settle()

    def double_tap(self, point):
        """At that point of the window, 0.15 s apart however busy the machine is."""
        self._not_a_double_tap()
        start = time.time()
        for offset in (0, 0.15):
            self._press_at(point, start + offset)
        self.settle()

    def _press_at(self, point, stamp):
        spot = {"x": point[0], "y": point[1]}
        if self.touch:
            for kind, touches in (("touchStart", [spot]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": touches, "timestamp": stamp}
                self._devtools.send("Input.dispatchTouchEvent", event)
        for kind in () if self.touch else ("mousePressed", "mouseReleased"):
            event = {"type": kind, **spot, "button": "left", "clickCount": 1, "timestamp": stamp}
            self._devtools.send("Input.dispatchMouseEvent", event)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def press(self, name, within=None):
        self.use(self.button(name, within))

    def start(self, scenario, table=None):
        """A new game, from the list of battles. ``table`` is the start of that choice's words."""
        if not self.field("Search scenarios").count():
            self.press("Games")
            self.press("New game")
        self.page.locator(".entry").first.wait_for()
        self.fill({"Search scenarios": scenario})
        self.settle()
        self.use(
            self.page.locator(".entry")
            .filter(has=self.page.get_by_text(scenario, exact=True))
            .first
        )
        if table:
            self.use(self.group("Table").get_by_role("button", name=table))
        self.press("Start this battle")
        self.status.wait_for()
        self.settle()

    def name_players(self, names):
        for label, name in names.items():
            self.field(label).fill(name)
            self.field(label).press("Enter")
            self.settle()

    def say(self, thing, side):
        """On the score sheet: who holds or carries it."""
        self.press(side, self.group(thing))

    def end_round(self, label="End round"):
        time.sleep(max(0.65 - (time.monotonic() - self._last_round_end), 0))
        self.use(self.page.locator(".footer").get_by_role("button", name=label))
        self._last_round_end = time.monotonic()

    def tab(self, name):
        self.press(name, self.page.get_by_role("navigation"))

    def unfold(self, title):
        summary = self.page.locator("summary", has_text=title)
        if not summary.evaluate("(summary) => summary.parentElement.open"):
            self.use(summary)

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def fill(self, values):
        for label, text in values.items():
            self.field(label).fill(text)

    def choose(self, label, value):
        self.field(label).select_option(value)
        self.settle()

    def expect_refusal(self, words):
        """The browser logs a server's refusal as an error, so a test that wants one says so."""
        self.page.locator(".column").get_by_text(words).wait_for()
        assert not self.has_server or re.search("409|422", self.errors.pop())

    def on_screen(self, point, svg="table"):
        """Where the browser shows that point of the picture."""
        script = """([id, x, y]) => {
            const toScreen = document.getElementById(id).getScreenCTM();
            const at = new DOMPoint(x, y).matrixTransform(toScreen);
            return [at.x, at.y];
        }"""
        return self.page.evaluate(script, [svg, *point[:2]])

    def fingers(self, kind, *points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def down(self, point):
        self._not_a_double_tap()
        if self.touch:
            self.fingers("touchStart", point)
        else:
            self.page.mouse.move(*point)
            self.page.mouse.down()

    def slide(self, point):
        self.fingers("touchMove", point) if self.touch else self.page.mouse.move(*point)

    def lift(self, wait=True):
        self.fingers("touchEnd") if self.touch else self.page.mouse.up()
        if wait:
            self.settle()

    def tap(self, point):
        self.down(self.on_screen(point))
        self.lift()

    def hold(self, start, end, svg="table"):
        """Drag, and keep the finger down."""
        (ax, ay), (bx, by) = self.on_screen(start, svg), self.on_screen(end, svg)
        self.down((ax, ay))
        self.slide(((ax + bx) / 2 + 20, (ay + by) / 2))
        self.slide((bx, by))

    def drag(self, start, end, svg="table"):
        self.hold(start, end, svg)
        self.lift()


def link_to(layout):
    packed = base64.urlsafe_b64encode(zlib.compress(json.dumps(layout).encode()))
    return f"#table={packed.decode().rstrip('=')}"
