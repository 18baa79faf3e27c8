"""Tests that lack a browser or Pyodide are left out, and the summary says which.

In CI a missing browser is a failure. Pyodide may be out of reach there too.
"""

import os
import warnings
from pathlib import Path

import pytest

from inchwise.site.cache import Cache
from inchwise.site.distribution import Distribution
from inchwise.site.engine import build_engine
from tests.browser.player import (
    BROWSER_VARIABLE,
    PATIENCE,
    PHONE,
    Player,
    find_chromium,
    running_chromium,
    running_server,
)
from tests.browser.static_app import DISTRIBUTION_VARIABLE, FileHost, find_distribution, publish

HERE = Path(__file__).parent
LEFT_OUT = pytest.StashKey[dict]()
ADVICE = {
    "a browser": f"Install Chromium, or name a Chrome or Edge in {BROWSER_VARIABLE}.",
    "Pyodide": f"Name a distribution's folder or address in {DISTRIBUTION_VARIABLE}.",
}
# Or the engine would pick the seeds, and a test would meet other tables on each run.
REPEATABLE_SEEDS = """{
    const [send, post] = [fetch, Worker.prototype.postMessage];
    let seed = 0;
    const seeded = (text) => {
        const body = JSON.parse(text);
        return JSON.stringify({...body, seed: body.seed ?? ++seed});
    };
    window.fetch = (address, how) =>
        send(address, address === "api/generate" ? {...how, body: seeded(how.body)} : how);
    Worker.prototype.postMessage = function (message) {
        const isGenerating = message.route === "generate";
        post.call(this, isGenerating ? {...message, text: seeded(message.text)} : message);
    };
}"""


def lacked_by(item):
    if HERE not in item.path.parents:
        return None
    if not find_chromium() and os.environ.get("CI", "").casefold() != "true":
        return "a browser"
    player = item.callspec.params.get("player") if hasattr(item, "callspec") else None
    needs_the_app = player == "app" or "engine" in item.fixturenames
    return "Pyodide" if needs_the_app and not find_distribution() else None


def pytest_collection_modifyitems(config, items):
    config.stash[LEFT_OUT] = {}
    for lack, advice in ADVICE.items():
        if not (left_out := [item for item in items if lacked_by(item) == lack]):
            continue
        config.hook.pytest_deselected(items=left_out)
        items[:] = [item for item in items if item not in left_out]
        files = dict.fromkeys(item.nodeid.partition("::")[0] for item in left_out)
        heading = f"{len(left_out)} tests left out, for want of {lack}"
        config.stash[LEFT_OUT][heading] = text = "\n".join([*files, advice])
        if hasattr(config, "workerinput"):  # an xdist worker has no summary, but its warnings show
            warnings.warn(f"{heading}:\n{text}", stacklevel=1)


def pytest_terminal_summary(terminalreporter, config):
    for heading, text in config.stash.get(LEFT_OUT, {}).items():
        terminalreporter.section(heading)
        terminalreporter.line(text)


@pytest.fixture(scope="session")
def chromium():
    from playwright.sync_api import expect

    if not find_chromium():
        pytest.fail(f"CI needs a browser. {ADVICE['a browser']}", pytrace=False)
    expect.set_options(timeout=PATIENCE * 1000)
    # An engine that lives for seconds gains nothing by being optimised, and starts slower.
    with running_chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as browser:
        yield browser


@pytest.fixture(scope="session")
def address():
    with running_server() as found:
        yield found


@pytest.fixture(scope="session")
def engine(pytestconfig):
    return build_engine(Distribution(find_distribution(), Cache(pytestconfig.cache.mkdir("site"))))


@pytest.fixture(scope="session")
def app_root(tmp_path_factory, engine):
    publish(root := tmp_path_factory.mktemp("host"), engine)
    return root


@pytest.fixture(scope="session")
def app_address(app_root):
    with FileHost(app_root) as host:
        yield host.address


@pytest.fixture(params=["desktop", PHONE])
def player(request, chromium):
    """Each test runs at both sizes, and fails on any error in the console."""
    if request.param == "app":
        # Keeping a copy for use with no signal takes time, and has tests of its own.
        address = request.getfixturevalue("app_address")
        player = Player(chromium, address, "phone", has_server=False, service_workers="block")
    else:
        player = Player(chromium, request.getfixturevalue("address"), request.param)
    player.context.add_init_script(REPEATABLE_SEEDS)
    yield player
    player.context.close()
    assert player.errors == []
