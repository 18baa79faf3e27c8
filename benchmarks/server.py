"""Drag to verdict, alone and with 20 clients at once, against a server of its own on loopback.

``python -m benchmarks.server`` times the request that the page sends for each step of a drag.
"""

import http.client
import json
import re
import statistics
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from benchmarks.timing import INCHWISE

DRAGS = 300
CLIENTS, DRAGS_EACH = 20, 30
LONGEST = 60.0  # seconds for any one client


class Client:
    def __init__(self, port: int) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=30)
        self.errors = 0

    def post(self, route: str, **body: object) -> Any:
        self.connection.request("POST", f"/api/{route}", json.dumps(body))
        response = self.connection.getresponse()
        self.errors += response.status != 200
        return json.loads(response.read())

    def drag(self, layout: dict[str, Any], steps: int) -> list[float]:
        """The milliseconds that each step took, as the last marker crosses the table."""
        name, deadline = layout["markers"][-1]["id"], time.perf_counter() + LONGEST
        times: list[float] = []
        while len(times) < steps and (start := time.perf_counter()) < deadline:
            at = [5 + len(times) % 80 / 4, 5 + len(times) % 47 / 4]
            self.post("move", layout=layout, id=name, at=at, drop=True)
            times.append((time.perf_counter() - start) * 1000)
        return times


def say(what: str, times: list[float], errors: int) -> None:
    median, p95 = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{what}: median {median:.1f} ms, p95 {p95:.1f} ms, {errors} errors in {len(times)}")


def play(port: int, seed: int) -> tuple[list[float], int]:
    client = Client(port)
    layout = client.post("generate", scenario="warcry/treasure-hunters", seed=seed)["layout"]
    times = client.drag(layout, DRAGS_EACH)
    client.post("where", layout=layout)
    client.post("score", layout=layout)
    return times, client.errors


def with_30_fighters(layout: dict[str, Any]) -> dict[str, Any]:
    fighters = [
        {
            "id": f"f{n}",
            "side": ("attacker", "defender")[n % 2],
            "at": [1 + n // 2 * 2, 1 + n % 2 * 20],
        }
        for n in range(30)
    ]
    return {**layout, "fighters": fighters}


def measure(port: int) -> None:
    client = Client(port)
    layout = client.post("generate", scenario="warcry/treasure-hunters", seed=1)["layout"]
    say("drag to verdict", client.drag(layout, DRAGS), client.errors)
    say("with 30 fighters", client.drag(with_30_fighters(layout), DRAGS), client.errors)
    with ThreadPoolExecutor(CLIENTS) as threads:
        results = list(threads.map(play, [port] * CLIENTS, range(CLIENTS)))
    times = [each for own, _ in results for each in own]
    say(f"{CLIENTS} clients dragging at once", times, sum(errors for _, errors in results))


def main() -> None:
    with subprocess.Popen([*INCHWISE, "serve", "--port", "0"], stdout=subprocess.PIPE) as server:
        try:
            found = server.stdout and re.search(rb":(\d+)/", server.stdout.readline())
            if not found:
                raise SystemExit("the server did not start")
            measure(int(found[1]))
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
