"""A layout as plain data that is complete in itself: the keys of its file."""

import json
import re

from geometry import Disc, Feature, Table
from scenarios.board import Fighter, HouseRules, Marker
from scenarios.model.deployment import NO_MAP
from scenarios.model.deployment_data import deployment_as_data
from scenarios.model.events import FIELDS, VERBS, Army, Event, Round
from scenarios.model.layout import Layout
from scenarios.model.scenario import Scenario
from scenarios.schema.dumping import point_as_data, trimmed
from scenarios.schema.forms import FORMAT
from scenarios.text import bare_key


def layout_as_data(layout: Layout) -> dict[str, object]:
    scenario = layout.scenario
    written = _scenario(scenario)
    no_map = NO_MAP if scenario.deployment else None  # or the scenario's own would come back
    head = trimmed(
        format=FORMAT,
        name=layout.name,
        notes=layout.notes,
        scenario=written,
        sidequests=[_scenario(each) for each in scenario.sidequests],
        game=None if written and scenario.game.is_built_in else scenario.game.as_data(),
        seed=layout.seed,
        table=_table(layout.table),
        deployment=deployment_as_data(layout.deployment) if layout.deployment else no_map,
        colours=dict(layout.colours),
        roles=dict(layout.roles),
        players=list(layout.players),
        armies={side: _army(army) for side, army in layout.armies.items()},
        house_rules=_house_rules(layout.house_rules),
    )
    tail = trimmed(
        fighters=[_fighter(fighter) for fighter in layout.fighters],
        proxies=[_fighter(proxy) for proxy in layout.proxies],
        choices={name: _choice(words) for name, words in layout.choices.items()},
        rounds=_rounds(layout.rounds),
    )
    terrain = [_feature(feature) for feature in layout.terrain]
    return {**head, "terrain": terrain, "markers": [_marker(m) for m in layout.markers], **tail}


def thing_as_data(thing: Marker | Fighter | Feature) -> dict[str, object]:
    if isinstance(thing, Feature):
        return _feature(thing)
    return _marker(thing) if isinstance(thing, Marker) else _fighter(thing)


def _scenario(scenario: Scenario) -> object:
    if scenario.id or not scenario.source:
        return scenario.id
    keys = json.loads(scenario.source)
    # A user's game stands once in the layout, and its scenario and sidequests take it from there.
    return {n: keys[n] for n in keys if scenario.game.is_built_in or bare_key(n) != "game"}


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
            "base": fighter.base.as_data(),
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


def _feature(feature: Feature) -> dict[str, object]:
    platforms = [
        trimmed(
            id=top.id,
            height=top.height,
            tags=list(top.tags),
            outline=[point_as_data(point) for point in top.outline.points],
        )
        for top in feature.platforms
    ]
    walls = [
        trimmed(outline=[point_as_data(point) for point in wall.outline.points], height=wall.height)
        for wall in feature.walls
    ]
    return trimmed(
        id=feature.id,
        name=feature.name,
        tags=list(feature.tags),
        side=feature.side,
        footprint=[point_as_data(point) for point in feature.footprint.points],
        height=feature.stated_height or None,
        platforms=platforms,
        walls=walls,
        readings=list(feature.readings),
    )


def _army(army: Army) -> dict[str, object]:
    return trimmed(
        points=army.points,
        retinue=army.retinue,
        champion_rewards=army.champion_rewards or None,
        follower_rewards=army.follower_rewards or None,
        spawn=[trimmed(**vars(spawn)) for spawn in army.spawn],
    )


def _rounds(rounds: tuple[Round, ...]) -> list[object]:
    return [
        {**({} if r.finished else {"finished": False}), "events": [*map(event_as_data, r.events)]}
        for r in rounds
    ]


def event_as_data(event: Event) -> dict[str, object]:
    verb = VERBS[event.verb]
    values = {**vars(event), "at": event.at and point_as_data(event.at)}
    keys = [name for name in FIELDS if name in (*verb.needs.split(), *verb.takes.split())]
    return trimmed(**{event.verb: event.subject}, **{name: values[FIELDS[name]] for name in keys})
