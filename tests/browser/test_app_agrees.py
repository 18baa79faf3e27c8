"""The browser's Python is another version, has 32-bit sizes and other libraries. It must agree."""

import json

import pytest

from inchwise.web.routes import respond
from tests.browser.player import Player
from tests.browser.static_app import ASK
from tests.release.kit import RELEASE
from tests.scenarios.referee.test_worked_battles import BATTLES
from tests.scenarios.referee.told_battles import NAMES, told_battle
from tests.scenarios.setup.test_catalogue_setups import CASES

# Shaded regions decide nothing, and each version of GEOS gives them other corners.
SHADING = {"surfaces", "spots", "region", "guides"}


@pytest.fixture(scope="module")
def app(chromium, app_address):
    player = Player(chromium, app_address, "phone", has_server=False, service_workers="block")
    yield player.visit()
    player.context.close()


def differences(ours, theirs, path=""):
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        for key in ours.keys() - SHADING:
            yield from differences(ours[key], theirs[key], f"{path}.{key}")
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for n, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from differences(*pair, f"{path}.{n}")
    elif ours != (pytest.approx(theirs, abs=1e-9) if type(theirs) in (int, float) else theirs):
        yield f"{path}: {ours!r:.80} in CPython, {theirs!r:.80} in the browser"


def assert_agreement(app, requests):
    found, answered = [], 0
    for name, route, body in requests:
        text = json.dumps(body)
        status, _, content = respond(route, text.encode())
        theirs = json.loads(app.page.evaluate(ASK, [route, text])["text"])
        if status == 200:
            answered += 1
            found += differences(json.loads(content), theirs, f"{name}, {route}")
        else:
            said = [fault[0].upper() + fault[1:] for fault in json.loads(content)["plain"]]
            found += differences({"refused": said}, theirs, f"{name}, {route}")
    assert not found, "\n".join([f"{len(found)} differences", *found[:40]])
    return answered


def test_every_setup_rule_is_judged_alike_on_its_limit_and_just_past_it(app):
    requests = [
        (case.scenario, "check", {"layout": {"scenario": case.scenario, **table}})
        for case in CASES
        for table in (case.kept, case.broken)
    ]
    assert assert_agreement(app, requests) == len(requests)


def test_a_table_and_a_battle_of_every_scenario_are_judged_and_scored_alike(app):
    requests = [
        (name, route, {"layout": told_battle(name)})
        for name in NAMES
        for route in ("check", "score")
    ]
    assert assert_agreement(app, requests) == len(requests)


def test_the_close_battles_that_were_worked_from_the_rules_score_alike(app):
    requests = [(battle.name, "score", {"layout": battle.layout}) for battle in BATTLES]
    assert assert_agreement(app, requests) == len(requests)


def test_files_that_the_release_saved_are_judged_and_scored_alike(app):
    requests = [
        (path.name, route, {"layout": path.read_text("utf-8")})
        for path in sorted((RELEASE / "saved").glob("*.yaml"))
        for route in ("check", "score_sheet")
    ]
    assert assert_agreement(app, requests) >= 24


def test_a_seed_gives_the_same_table(app):
    requests = [(name, "generate", {"scenario": name, "seed": 1}) for name in NAMES]
    assert assert_agreement(app, requests) == 89


def test_ranges_are_settled_alike_on_their_limits(app):
    """Each base reaches 1" east and west, so the gap is 3" when the centres are 5" apart."""
    requests = []
    for base in ("50.8mm", "50.8x25.4mm", "50.8mm square"):
        for x in (15.1 - 1e-6, 15.1, 15.1 + 1e-6):
            a, b = ({"side": "attacker", "base": base, "at": [at, 11]} for at in (10.1, x))
            layout = {"fighters": [a | {"id": "a"}, b | {"id": "b"}]}
            for question in ('a within 3" of b', 'a more than 3" from b', "a visible to b"):
                requests.append((f"{base} {x}", "ask", {"layout": layout, "question": question}))
    assert assert_agreement(app, requests) == len(requests)


def test_nesting_that_would_overflow_the_browsers_stack_is_refused_alike(app):
    texts = ['{"name":' * 20_000 + "1" + "}" * 20_000, "name: " + "[" * 20_000]
    assert assert_agreement(app, [("deep", "check", {"layout": text}) for text in texts]) == 0
