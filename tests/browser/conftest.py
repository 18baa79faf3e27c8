"""With no browser these tests are left out, and the summary says which. In CI that is a failure."""

import os
import warnings
from pathlib import Path

import pytest

from tests.browser.player import (
    BROWSER_VARIABLE,
    DEVICES,
    Player,
    find_chromium,
    running_chromium,
    running_server,
)

HERE = Path(__file__).parent
LEFT_OUT = pytest.StashKey[str]()
HEADING = "left out, for want of a browser"
ADVICE = f"Install Chromium, or name a Chrome or Edge in {BROWSER_VARIABLE}."


def pytest_collection_modifyitems(config, items):
    browser_tests = [item for item in items if HERE in item.path.parents]
    if not browser_tests or find_chromium() or os.environ.get("CI", "").casefold() == "true":
        return
    config.hook.pytest_deselected(items=browser_tests)
    items[:] = [item for item in items if item not in browser_tests]
    names = dict.fromkeys(item.nodeid.partition("[")[0] for item in browser_tests)
    config.stash[LEFT_OUT] = "\n".join([*names, ADVICE])
    if hasattr(config, "workerinput"):  # an xdist worker has no summary, but its warnings show
        warnings.warn(f"{HEADING}:\n{config.stash[LEFT_OUT]}", stacklevel=1)


def pytest_terminal_summary(terminalreporter, config):
    if LEFT_OUT in config.stash:
        terminalreporter.section(HEADING)
        terminalreporter.line(config.stash[LEFT_OUT])


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        pytest.fail(f"CI needs a browser. {ADVICE}", pytrace=False)
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def address():
    with running_server() as found:
        yield found


@pytest.fixture(params=DEVICES)
def player(request, chromium, address):
    """Each test runs at both sizes, and fails on any error in the console."""
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    player = Player(chromium, address, request.param)
    yield player
    player.context.close()
    assert player.errors == []
