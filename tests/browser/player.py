"""A real server, real Chromium, and a player who uses the page by finger or by mouse."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from contextlib import contextmanager

BROWSER_VARIABLE = "INCHWISE_CHROMIUM"
QUIET = [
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
def running_chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET)
        yield browser
        browser.close()


TOWER = {
    "id": "tower",
    "footprint": [[16, 12], [20, 12], [20, 16], [16, 16]],
    "platforms": [{"id": "tower-top", "height": 3}],
}


def markers(kind, *points):
    return [{"kind": kind, "at": list(point)} for point in points]


class Player:
    def __init__(self, browser, address, device, **settings):
        self.address, self.touch = address, device == "phone"
        self.context = browser.new_context(**DEVICES[device] | settings, reduced_motion="reduce")
        self.page = self.context.new_page()
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))
        self._devtools = self.context.new_cdp_session(self.page)
        self.status = self.page.get_by_role("status")
        self.panel = self.page.locator(".panel")
        self.alert = self.page.get_by_role("alert")

    def visit(self, layout=None, tab=None):
        """Open the page: by a link that holds the layout, if there is one."""
        self.page.goto(self.address + (link_to(layout) if layout else ""))
        self.status.wait_for()
        self.settle()
        if tab:
            self.tab(tab)
        return self

    def settle(self):
        """Wait until every change has been answered and drawn."""
        frames = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        self.page.evaluate(frames)
        self.page.wait_for_selector(".app[aria-busy=false]")

    @property
    def layout(self):
        """The layout that the page has saved."""
        self.settle()
        return self.page.evaluate("JSON.parse(localStorage.getItem('inchwise-1')).table.layout")

    def at(self, name):
        layout = self.layout
        pieces = [*layout["markers"], *layout.get("fighters", [])]
        return next(piece["at"] for piece in pieces if piece["id"] == name)

    def use(self, locator):
        locator.tap() if self.touch else locator.click()
        self.settle()

    def press(self, name, within=None):
        self.use((within or self.page).get_by_role("button", name=name, exact=True))

    def tab(self, name):
        self.press(name, self.page.get_by_role("navigation"))

    def unfold(self, title):
        self.use(self.page.locator("summary", has_text=title))

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def fill(self, values):
        for label, text in values.items():
            self.field(label).fill(text)

    def choose(self, label, value):
        self.field(label).select_option(value)
        self.settle()

    def expect_refusal(self, words):
        """The browser logs each refusal as an error, so a test that wants one says so."""
        self.alert.get_by_text(words).wait_for()
        assert "422" in self.errors.pop()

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
