import json
import os
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from starlette.testclient import TestClient

from inchwise.cli.serve import qr_lines
from inchwise.web import addresses
from inchwise.web.app import LARGEST_BODY, create_app
from inchwise.web.routes import respond

SCENARIO = "name: Secret\ngame: warcry\nsetup: [{place: objective}]\n"
SMALL = {"layout": {"scenario": "warcry/treasure-hunters"}}


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "evil.example@localhost", "localhost:x", ""]
)
def test_an_unexpected_host_is_refused(client, host):
    assert client.get("/", headers={"Host": host}).status_code == 400
    assert client.post("/api/check", json=SMALL, headers={"Host": host}).status_code == 400


@pytest.mark.parametrize("host", ["LOCALHOST:8630", "127.0.0.1", "[::1]:80"])
def test_loopback_gets_the_page_with_its_policy(client, host):
    response = client.get("/", headers={"Host": host})
    policy = response.headers["content-security-policy"]
    assert "<title>Inchwise</title>" in response.text
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("origin", ["https://evil.example", "null"])
def test_another_sites_page_is_refused(client, origin):
    assert client.post("/api/check", json=SMALL, headers={"Origin": origin}).status_code == 403


@pytest.mark.parametrize("path", ["/%2e%2e/app.py", "/js/..%2f..%2fapp.py", "/js", "/api/nothing"])
def test_only_the_pages_own_files_are_served(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize("name", ["secret.yaml", "secret", "secret.csv", "{folder}/secret.yaml"])
def test_no_string_in_a_request_reaches_the_file_system(name, tmp_path, monkeypatch):
    for file in ("secret", "secret.yaml", "secret.csv"):
        (tmp_path / file).write_text(SCENARIO)
    monkeypatch.chdir(tmp_path)
    name, touched = name.format(folder=tmp_path), []
    sys.addaudithook(
        lambda event, args: event == "open" and "secret" in str(args[0]) and touched.append(args[0])
    )
    stat = os.stat
    monkeypatch.setattr(os, "stat", lambda p, **more: touched.append(p) or stat(p, **more))
    keys = ("scenario", "deployment", "collection", "terrain", "markers", "fighters")
    requests = [
        ("check", {"layout": name}),
        ("generate", {"scenario": name}),
        ("generate", {"scenario_text": name}),
        ("generate", {"scenario": "warcry/raze", "deployment": name}),
        *((route, {"layout": {key: name}}) for key in keys for route in ("check", "score", "file")),
        *(("check", {"layout": f"{key}: {json.dumps(name)}"}) for key in keys),
        *(("amend", {**SMALL, "values": {key: name}}) for key in keys),
    ]
    assert {respond(route, json.dumps(body).encode())[0] for route, body in requests} == {422}
    assert [path for path in touched if "secret" in str(path)] == []


@pytest.mark.parametrize(
    "body", [b"[]", b"\xff\xfe", b'{"layout": ', b'{"layout":' + b"[" * 9000, b'{"focus": NaN}']
)
def test_a_malformed_body_is_refused(client, body):
    assert client.post("/api/check", content=body).status_code == 422


def test_a_body_is_capped_even_with_no_stated_length(client):
    response = client.post("/api/check", content=iter([b" " * LARGEST_BODY, b"{}"]))
    assert response.status_code == 413
    assert "1,000,000 bytes" in response.text


@pytest.mark.parametrize(
    "layout",
    [
        {"markers": [{"kind": "objective", "at": [1, 1]}] * 401},
        {"table": {"width": 201, "depth": 20}},
        {"scenario": {"name": "x", "game": "warcry", "setup": [{"place": "a", "count": 90}] * 5}},
    ],
)
def test_counts_are_capped(post, layout):
    assert "the server's limit" in post("check", 422, layout=layout)["faults"][0]


def test_a_slow_request_is_stopped_and_stalls_no_other():
    # Within every cap, but with tens of millions of distances to measure.
    rules = [f'more than {n / 100}" apart' for n in range(1, 31)]
    setup = [{"place": "objective", "count": 100, "rules": rules}] * 4
    markers = [{"kind": "objective", "at": [1 + n % 20, 1 + n // 20]} for n in range(400)]
    rules += [f'more than {n / 100}" from all other objectives' for n in range(1, 21)]
    slow = {"layout": {"scenario": {"name": "x", "game": "warcry", "setup": setup}}}
    slow["layout"]["markers"] = markers
    with TestClient(create_app(time_limit=3), "http://localhost") as client:
        with ThreadPoolExecutor() as threads:
            waiting = threads.submit(client.post, "/api/check", json=slow)
            statuses = {client.post("/api/check", json=SMALL).status_code for _ in range(10)}
            assert (statuses, waiting.done()) == ({200}, False)
        assert "over the limit of 3 s" in waiting.result().text
        assert client.post("/api/check", json=SMALL).status_code == 200


def test_phone_addresses_come_from_the_interfaces_alone(monkeypatch):
    listed = ["127.0.0.1", "172.17.0.1", "169.254.3.3", "192.168.1.20", ("fe80::1", 0, 2)]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in listed])
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: [adapter])
    for name in ("socket", "getaddrinfo", "gethostbyname", "getfqdn"):
        monkeypatch.delattr(socket, name)
    assert addresses.phone_hosts("0.0.0.0") == ["192.168.1.20", "172.17.0.1"]
    assert addresses.phone_hosts("127.0.0.1") == []
    assert "192.168.1.20" in addresses.expected_hosts("0.0.0.0")
    assert "192.168.1.20" not in addresses.expected_hosts("127.0.0.1")


def test_the_qr_code_has_the_modules_of_the_address():
    import segno

    url = "http://192.168.1.20:8630/"
    lines = qr_lines(url)
    # On a dark terminal a block is a light module, and each character holds two rows.
    rows = [[char not in light for char in line] for line in lines for light in ("█▀", "█▄")]
    matrix = [list(map(bool, row)) for row in segno.make_qr(url).matrix_iter(border=2)]
    assert rows[: len(matrix)] == matrix


def test_a_port_in_use_is_refused_clearly(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = cli("serve", "--port", taken.getsockname()[1])
    assert run.status == 2
    assert "cannot listen on 127.0.0.1" in run.err
