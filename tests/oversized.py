"""A file past each limit. The tests check the refusals, and a benchmark times them."""

import json
import math
from collections.abc import Callable

from scenarios.schema import limits


def _aliases(first: str, each: str) -> str:
    lines = [f"a{n}: &a{n} " + each.replace("*", f"*a{n - 1}") for n in range(1, 40)]
    return "\n".join([f"a0: &a0 {first}", *lines])


def _circle(corners: int) -> list[list[float]]:
    turns = (math.tau * n / corners for n in range(corners))
    return [[round(9 + 8 * math.cos(a), 6), round(9 + 8 * math.sin(a), 6)] for a in turns]


def _inline(*setup: object) -> str:
    return json.dumps({"scenario": {"name": "Large", "setup": setup}})


def _nested_steps(depth: int) -> object:
    return {"for_each_player": [_nested_steps(depth - 1)]} if depth else {"place": "hoard"}


_HOARD = {"kind": "hoard", "at": [1, 2]}
# A file's name, and what makes its text.
PAST_A_LIMIT: dict[str, Callable[[], str]] = {
    "size.yaml": lambda: "name: Large\n" + "# padding\n" * 2_000_000,
    "size-of-a-line.jsonl": lambda: json.dumps({"name": "é" * 3_000_000}, ensure_ascii=False),
    "nesting.yaml": lambda: "name: " + "[" * 2_000_000,
    "nesting.json": lambda: '{"name":' * 100_000 + "1" + "}" * 100_000,
    "nested-steps.json": lambda: _inline(_nested_steps(40)),
    "aliases.yaml": lambda: _aliases("[1, 1]", "[*, *, *, *, *, *, *, *, *]"),
    "aliases-that-nest.yaml": lambda: _aliases("[1]", "[*]"),
    "aliases-of-long-text.yaml": lambda: _aliases("x" * 1_000_000, "[*, *]"),
    "values.yaml": lambda: "markers:\n" + "- {kind: hoard, at: [1, 2]}\n" * 150_000,
    "values.json": lambda: json.dumps({"markers": [[]] * 1_000_000}),
    "rows.csv": lambda: "x,y\n" + "1,2\n" * 1_000_000,
    "text.json": lambda: json.dumps({"notes": "long " * 900_000}),
    "id.json": lambda: json.dumps({"markers": [{**_HOARD, "id": "x" * 1000}]}),
    "markers.json": lambda: json.dumps({"markers": [_HOARD] * 20_000}),
    "terrain.json": lambda: json.dumps({"terrain": [{"footprint": _circle(3)}] * 5000}),
    "fighters.json": lambda: json.dumps({"fighters": [{"id": "a", "side": "b"}] * 20_000}),
    "sides.json": lambda: json.dumps({"fighters": [{"id": n, "side": n} for n in range(2000)]}),
    "corners.json": lambda: json.dumps({"table": {"outline": _circle(20_000)}}),
    "table.json": lambda: json.dumps({"table": {"diameter": limits.WIDEST_TABLE + 1}}),
    "number.json": lambda: json.dumps({"fighters": [{"id": "a", "side": "b", "models": 10**9}]}),
    "rules.json": lambda: _inline({"place": "hoard", "rules": ["on the floor"] * 100_000}),
    "rule.json": lambda: _inline({"place": "hoard", "rules": "on the floor and " * 100_000}),
    "steps.json": lambda: _inline(*[{"place": "hoard"}] * 20_000),
    "steps-that-multiply.json": lambda: _inline(_nested_steps(10)),
}
