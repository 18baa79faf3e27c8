"""With no browser these tests are left out, and the summary says which. In CI that is a failure."""

import os
import re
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
ADVICE = f"Install Chromium, or name a Chrome or Edge in {BROWSER_VARIABLE}."


def leaving_out():
    return not find_chromium() and os.environ.get("CI", "").casefold() != "true"


def pytest_collection_modifyitems(config, items):
    if leaving_out():
        config.hook.pytest_deselected(items=[item for item in items if HERE in item.path.parents])
        items[:] = [item for item in items if HERE not in item.path.parents]


def pytest_terminal_summary(terminalreporter):
    # The names come from the files, since under xdist this process collects nothing.
    if leaving_out():
        terminalreporter.section("left out, for want of a browser")
        for path in sorted(HERE.glob("test_*.py")):
            for name in re.findall(r"(?m)^def (test_\w+)", path.read_text(encoding="utf-8")):
                terminalreporter.line(f"tests/browser/{path.name}::{name}")
        terminalreporter.line(ADVICE)


@pytest.fixture(scope="package")
def chromium():
    if not find_chromium():
        pytest.fail(f"CI needs a browser. {ADVICE}", pytrace=False)
    with running_chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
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
