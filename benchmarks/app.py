"""The static app in Chromium, beside Pyodide alone and beside CPython.

``python -m benchmarks.app`` needs the test packages, Chromium, Linux, and a distribution's folder
in INCHWISE_PYODIDE.
"""

import gzip
import json
import shutil
import tempfile
import time
import urllib.parse
from pathlib import Path
from statistics import median
from typing import Any

from benchmarks.server import with_30_fighters
from benchmarks.timing import INCHWISE, run
from inchwise.web.routes import respond
from tests.browser.player import Player, find_chromium, running_chromium
from tests.browser.static_app import (
    ASK,
    DISTRIBUTION_VARIABLE,
    SUB_FOLDER,
    FileHost,
    find_distribution,
)

VISITS, DRAGS = 7, 300
PYODIDE_ALONE = """
import { loadPyodide } from "./pyodide.mjs";
const pyodide = await loadPyodide({ packages: ["numpy", "shapely", "pydantic"] });
pyodide.runPython("import numpy, shapely, pydantic");
postMessage("started");
"""
TIME_PYODIDE_ALONE = """() => new Promise((done) => {
    new Worker("alone.js", {type: "module"}).onmessage = () => done(performance.now());
})"""
# The engine's first verdict is the first message of a worker that has a status.
NOTE_THE_TIMES = """{
    const Plain = Worker;
    window.Worker = class extends Plain {
        constructor(...given) {
            super(...given);
            this.addEventListener("message", ({data}) => {
                if (data.reply?.status) window.verdictAt ??= performance.now();
            });
        }
    };
    new MutationObserver(() => {
        if (document.getElementById("table")) window.tableAt ??= performance.now();
    }).observe(document, {childList: true, subtree: true});
}"""


def first_visit(player: Player, host: FileHost, root: Path) -> None:
    player.visit({"scenario": "warcry/treasure-hunters"})
    paths = [root / urllib.parse.unquote(path).lstrip("/") for path in host.asked]
    files = [(path / "index.html" if path.is_dir() else path).read_bytes() for path in paths]
    packed, plain = sum(len(gzip.compress(each)) for each in files), sum(map(len, files))
    print(f"download before the first verdict: {packed / 1e6:.1f} MB compressed (target 16)")
    print(f"  from a host that compresses nothing: {plain / 1e6:.1f} MB")
    player.press("Games")
    player.panel.get_by_text("ready for use with no signal").wait_for()
    player.tab("Place")


def returning_visits(player: Player, alone: str) -> None:
    tables, verdicts, baselines = [], [], []
    for _ in range(VISITS):
        _rest(player)
        player.page.goto(player.address)
        verdicts.append(player.page.wait_for_function("() => window.verdictAt").json_value())
        tables.append(player.page.evaluate("window.tableAt"))
        _rest(player)
        player.page.goto(alone)
        baselines.append(player.page.evaluate(TIME_PYODIDE_ALONE))
    table, verdict, baseline = (median(ms) / 1000 for ms in (tables, verdicts, baselines))
    print(f"a returning visit: the table at {table:.2f} s, the first verdict at {verdict:.2f} s")
    print(f"  Pyodide alone {baseline:.2f} s, so {verdict / baseline:.2f} times (target 1.5)")


def _rest(player: Player) -> None:
    player.page.goto("about:blank")
    time.sleep(1)


def drags(player: Player) -> None:
    player.visit()
    time.sleep(5)  # the second worker is starting
    request = json.dumps({"scenario": "warcry/treasure-hunters", "seed": 1}).encode()
    layout = json.loads(respond("generate", request)[2])["layout"]
    for what, table in (("a drag", layout), ("with 30 fighters", with_30_fighters(layout))):
        here, there = [], []
        for n in range(DRAGS):
            at = [5 + n % 80 / 4, 5 + n % 47 / 4]
            body = {"layout": table, "id": layout["markers"][-1]["id"], "at": at, "drop": True}
            there.append(player.page.evaluate(ASK, ["move", json.dumps(body)])["ms"])
        for n in range(DRAGS):
            body["at"] = [5 + n % 80 / 4, 5 + n % 47 / 4]
            request, start = json.dumps(body).encode(), time.perf_counter()
            respond("move", request)
            here.append((time.perf_counter() - start) * 1000)
        app, cpython = median(there), median(here)
        print(
            f"{what}: {app:.1f} ms, CPython {cpython:.1f} ms, {app / cpython:.1f} times (target 4)"
        )


def whole_game(browser: Any, player: Player) -> None:
    player.visit().start("Power Struggle")
    player.tab("Place")
    print(f"memory while setting up, with two workers: {_megabytes(browser):.0f} MB")
    player.tab("Score")
    for _ in range(4):
        player.say("o1", "Attacker")
        player.end_round()
    print(f"memory after a whole game: {_megabytes(browser):.0f} MB (target 400)")
    player.press("Share and print")
    with player.page.expect_download():
        player.press("Download the sheet")
    print(f"  as its sheet is printed: {_megabytes(browser):.0f} MB")
    player.page.wait_for_timeout(5000)
    print(f"  five seconds later: {_megabytes(browser):.0f} MB")


def _megabytes(browser: Any) -> float:
    """Of the tab's process. Pages that it shares are counted in part."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    texts = (
        Path(f"/proc/{p['id']}/smaps_rollup").read_text() for p in found if p["type"] == "renderer"
    )
    return max(int(text.partition("Pss:")[2].split()[0]) for text in texts) * 1024 / 1e6


def main() -> None:
    if not (distribution := find_distribution()) or not find_chromium():
        print(f"not run: it needs Chromium, and a distribution's folder in {DISTRIBUTION_VARIABLE}")
        return
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        run(*INCHWISE, "site", root / SUB_FOLDER, "--runtime", distribution)
        shutil.copytree(distribution, root / "alone")
        (root / "alone" / "alone.js").write_text(PYODIDE_ALONE)
        (root / "alone" / "index.html").write_text("")
        with FileHost(root) as host, FileHost(root, plain=True) as plain:
            with running_chromium() as browser:
                player = Player(browser, host.address, "phone", has_server=False)
                player.context.add_init_script(NOTE_THE_TIMES)
                first_visit(player, host, root)
                returning_visits(player, f"http://127.0.0.1:{plain.server_port}/alone/")
                drags(player)
            with running_chromium() as browser:
                whole_game(browser, Player(browser, host.address, "phone", has_server=False))


if __name__ == "__main__":
    main()
