"""A program that calls the release's routes keeps working."""

import http.client
import json
import re
import subprocess
import sys

import pytest
import yaml

from tests.release.kit import broken_promises, lost_from, recorded

ROUTES = recorded("routes.yaml")


@pytest.fixture(scope="module")
def port():
    """A real server, started as a user would, so that nothing here knows how it is built."""
    serve = ["serve", "--host", "127.0.0.1", "--port", "0", "--no-browser"]
    command = [sys.executable, "-m", "inchwise", *serve]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)", server.stdout.readline())[1])
        finally:
            server.terminate()


def send(port, method, path, body=None, headers=None):
    """The status, media type and content. Like `curl -d`, it does not say that it sends JSON."""
    connection = http.client.HTTPConnection("127.0.0.1", port)
    try:
        connection.request(method, path, body, headers or {})
        reply = connection.getresponse()
        return reply.status, reply.getheader("Content-Type").partition(";")[0], reply.read()
    finally:
        connection.close()


def post(port, route, body):
    return send(port, "POST", f"/api/{route}", json.dumps(body))


def body_of(case):
    """`with` names one of the recorded layouts, to be sent with the rest."""
    layout = {"layout": ROUTES["layouts"][case["with"]]} if "with" in case else {}
    return layout | case.get("send", {})


@pytest.mark.parametrize("case", ROUTES["requests"], ids=lambda case: case["route"])
def test_a_request_is_answered_as_it_was(case, port):
    status, media_type, content = post(port, case["route"], body_of(case))
    assert (status, media_type) == (case.get("status", 200), "application/json"), content
    assert broken_promises(case, json.loads(content)) == []


def test_the_page_and_the_catalogue_are_got(port):
    assert send(port, "GET", "/")[:2] == (200, "text/html")
    status, _, content = send(port, "GET", "/api/catalogue")
    catalogue, names = json.loads(content), recorded("names.yaml")
    assert status == 200
    assert set(names["scenarios"]) <= {each["id"] for each in catalogue["scenarios"]}
    assert set(names["bases"]) <= set(catalogue["bases"])


def test_remove_and_clear_take_away_what_they_did(port):
    layout = ROUTES["layouts"]["battle"]
    removed = json.loads(post(port, "remove", {"layout": layout, "id": "tower"})[2])["layout"]
    assert not removed.get("terrain") and len(removed["markers"]) == 2
    cleared = json.loads(post(port, "clear", {"layout": layout})[2])["layout"]
    assert not cleared.get("markers") and not cleared.get("rounds") and cleared["terrain"]


def test_finishing_the_last_round_ends_the_battle(port):
    """The defender's d1 is the only fighter near an objective."""
    request = {"layout": ROUTES["layouts"]["battle"], "finished": True}
    layout = json.loads(post(port, "record", request)[2])["layout"]
    score = json.loads(post(port, "score", {"layout": layout})[2])
    assert (score["winner"], score["points"]) == ("defender", {"attacker": 0, "defender": 1})


def test_the_file_and_the_sheet_are_downloaded(port):
    layout = ROUTES["layouts"]["battle"]
    status, media_type, content = post(port, "file", {"layout": layout})
    assert (status, media_type) == (200, "application/yaml")
    assert lost_from(layout, yaml.safe_load(content)) == []

    look = {"paper": "letter", "cm": True, "black_and_white": True, "rules_only": True}
    status, media_type, content = post(port, "sheet", {"layout": layout, **look})
    assert (status, media_type, content[:4]) == (200, "application/pdf", b"%PDF")


def test_a_request_may_be_as_large_as_it_could_be(port):
    body = json.dumps({"layout": {"name": "Padded"}}).ljust(1_000_000)
    assert send(port, "POST", "/api/check", body)[0] == 200


@pytest.mark.parametrize(
    ("status", "path", "body", "headers"),
    [
        (400, "/api/check", "{}", {"Host": "elsewhere.invalid"}),
        (403, "/api/check", "{}", {"Origin": "http://elsewhere.invalid"}),
        (404, "/api/no-such-route", "{}", {}),
        (413, "/api/check", " " * 10_000_000, {}),
        (422, "/api/check", "not JSON", {}),
    ],
    ids=["host", "origin", "route", "size", "body"],
)
def test_a_refusal_has_its_status_and_its_faults(status, path, body, headers, port):
    answer = send(port, "POST", path, body, headers)
    assert answer[:2] == (status, "application/json")
    faults = json.loads(answer[2])["faults"]
    assert isinstance(faults, list) and isinstance(faults[0], str)
