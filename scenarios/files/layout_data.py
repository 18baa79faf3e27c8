"""A layout as plain data that is complete in itself, and as YAML or JSON text."""

import json
import re

import yaml

from geometry.shapes import Disc
from geometry.table import Table
from scenarios.files.battle_form import army_as_data, rounds_as_data
from scenarios.files.deployment_form import deployment_as_data
from scenarios.files.forms import FORMAT, point_as_data, trimmed
from scenarios.files.terrain_form import feature_as_data
from scenarios.house_rules import HouseRules
from scenarios.layout import Layout
from scenarios.pieces import Fighter, Marker


def layout_as_data(layout: Layout) -> dict[str, object]:
    scenario = layout.scenario
    written = scenario.id or (scenario.source and json.loads(scenario.source))
    head = trimmed(
        format=FORMAT,
        name=layout.name,
        notes=layout.notes,
        scenario=written,
        game=None if written else scenario.game.id,
        seed=layout.seed,
        table=_table(layout.table),
        deployment=layout.deployment and deployment_as_data(layout.deployment),
        colours=dict(layout.colours),
        roles=dict(layout.roles),
        players=list(layout.players),
        armies={side: army_as_data(army) for side, army in layout.armies.items()},
        house_rules=_house_rules(layout.house_rules),
    )
    tail = trimmed(
        fighters=[_fighter(fighter) for fighter in layout.fighters],
        choices={name: _choice(words) for name, words in layout.choices.items()},
        rounds=rounds_as_data(layout.rounds),
    )
    terrain = [feature_as_data(feature) for feature in layout.terrain]
    return {**head, "terrain": terrain, "markers": [_marker(m) for m in layout.markers], **tail}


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


def _table(table: Table) -> dict[str, object]:
    if isinstance(table.shape, Disc):
        return trimmed(diameter=table.width)
    if table == Table.rectangle(table.width, table.depth):
        return trimmed(width=table.width, depth=table.depth)
    return {"outline": [point_as_data(point) for point in table.shape.points]}


def _marker(marker: Marker) -> dict[str, object]:
    at = point_as_data(marker.at)
    return trimmed(id=marker.id, kind=marker.kind, at=at, side=marker.side, tags=list(marker.tags))


def _fighter(fighter: Fighter) -> dict[str, object]:
    return trimmed(
        **{
            **vars(fighter),
            "base": str(fighter.base),
            "at": fighter.at and point_as_data(fighter.at),
            "facing": fighter.facing or None,
            "tags": list(fighter.tags),
            "fleet": fighter.fleet or None,
            "models": None if fighter.models == 1 else fighter.models,
            "deployed_at": fighter.deployed_at and point_as_data(fighter.deployed_at),
        }
    )


def _house_rules(rules: HouseRules) -> dict[str, object]:
    values = {name: value for name, value in vars(rules).items() if name != "switches"}
    return trimmed(**dict.fromkeys(sorted(rules.switches), True), **values)


def _choice(words: tuple[str, ...]) -> object:
    values = [int(word) if word in set("123456789") else word for word in words]
    return values[0] if len(values) == 1 and not re.search("[,;|]", words[0]) else values
