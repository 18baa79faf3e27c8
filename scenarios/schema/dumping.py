"""Plain data as YAML or JSON text."""

import json
import re
from typing import Any

import yaml


def as_json_line(data: object) -> str:
    return json.dumps(data, separators=(", ", ": "), allow_nan=False)


class _Dumper(yaml.SafeDumper):
    """Writes points, outlines and pieces each on one line, as people do."""

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = _fits_a_line(data)
        elif isinstance(node, yaml.ScalarNode) and re.search(
            "^[“‘]|[\x85\u2028\u2029]", node.value
        ):
            node.style = '"'  # in any other style, these would not be read back as they are
        return node

    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _fits_a_line(data: object) -> bool:
    if isinstance(data, dict):
        whole = data.keys() & {"format", "footprint", "events", "name"} and "at" not in data
        return not whole and all(_fits_a_line(value) for value in data.values())
    if isinstance(data, list):
        return all(not isinstance(item, dict) and _fits_a_line(item) for item in data)
    return not isinstance(data, str) or len(data) < 30


def as_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)


def plain_number(value: float) -> float | int:
    return int(value) if value == int(value) else float(value)


def trimmed(**entries: Any) -> dict[str, object]:
    """The entries that have something to say."""
    return {
        name: plain_number(value) if isinstance(value, float) else value
        for name, value in entries.items()
        if value is not None and value != [] and value != {}
    }


def point_as_data(point: tuple[float, ...]) -> list[float | int]:
    """``[x, y]``, with the height only when it is off the floor."""
    return [plain_number(value) for value in (point if any(point[2:]) else point[:2])]
