"""The routes that make a table, read one, and look ahead from one."""

import io
import random
from dataclasses import replace
from typing import Any, Literal

from pydantic import Base64Bytes

from inchwise.api.generating import order_for, seeds_for
from inchwise.web.drawing import Json, shape_of
from inchwise.web.requests import OnTable, by_hand, document_from, layout_from, within_limits
from inchwise.web.table_view import table_view
from scenarios.catalogue import find_scenario
from scenarios.checking import check_layout, where_next
from scenarios.errors import InputError
from scenarios.files.collection_file import built_in_collection
from scenarios.files.decoding import whole_text
from scenarios.files.deployment_form import NONE, deployments, find_deployment
from scenarios.files.forms import Form, Text, Texts, Whole, point_as_data
from scenarios.files.scenario_file import read_scenario
from scenarios.generating.generate import Order, generate_one
from scenarios.layout import Layout
from scenarios.lookahead.dead_ends import DeadEnds
from scenarios.lookahead.hints import with_hints
from scenarios.scenario import Scenario
from scenarios.tables.advice import table_advice
from scenarios.tables.deployments import Deployment
from scenarios.tables.fairness import fairness

SEARCH_BUDGET = 1.5  # seconds, for each of can_finish and the dead ends


class Upload(Form):
    name: Text = "layout"
    bytes: Base64Bytes


class Check(OnTable):
    file: Upload | None = None  # in place of `layout`


class Generate(OnTable):
    scenario: Any = None  # an id or title, or a scenario file's keys
    scenario_text: str | None = None
    seed: Whole | None = None
    fair: bool = False
    deployment: Text | None = None
    players: Texts = ()
    keep: list[Literal["terrain", "deployment", "markers"]] = []


def check(request: Check) -> Json:
    file = request.file
    source = whole_text(io.BytesIO(file.bytes), file.name) if file else request.layout
    layout = layout_from(source, file.name if file else "layout")
    return table_view(layout, request.tolerance, request.focus)


def generate(request: Generate) -> Json:
    seed = seeds_for(request.seed, 1).start
    start = within_limits(_start(request))
    order = Order(start.scenario, fair=request.fair, players=start.players)
    deployment = _deployment(request, start)
    own_terrain = "terrain" in request.keep or "markers" in request.keep
    if own_terrain or start != Layout(start.scenario, start.game.table, players=start.players):
        collection = None if own_terrain else built_in_collection(start.game)
        order = replace(order, table=start, collection=collection)
        maps = deployments(start.game, start.scenario.matched or request.fair)
        deployment = deployment or (random.Random(seed).choice(maps) if maps else NONE)
    layout = generate_one(replace(order, deployment=deployment), seed)
    return table_view(by_hand(layout) if own_terrain else layout, request.tolerance, request.focus)


def _start(request: Generate) -> Layout:
    """What the new table takes over from the old one."""
    old = None if request.layout is None else request.table()
    scenario = _scenario(request) or (old.scenario if old else None)
    if scenario is None:
        raise InputError("give a 'scenario', a 'scenario_text' or a 'layout'")
    players = order_for(scenario, players=request.players).players if request.players else ()
    if old is None or old.scenario != scenario:
        return Layout(scenario, scenario.game.table, players=players)
    if "markers" in request.keep:
        return old
    return Layout(
        scenario,
        old.table,
        old.terrain if "terrain" in request.keep else (),
        roles=old.roles,
        players=players or old.players,
        armies=old.armies,
        house_rules=old.house_rules,
    )


def _scenario(request: Generate) -> Scenario | None:
    if isinstance(request.scenario, str):
        return find_scenario(request.scenario, folder=None)
    source = request.scenario or request.scenario_text
    return read_scenario(document_from(source, "scenario")) if source else None


def _deployment(request: Generate, start: Layout) -> Deployment | str | None:
    """Never a name of the request's own, which the generator would take for a path."""
    if request.deployment:
        return find_deployment(request.deployment, start.game, folder=None) or NONE
    return (request.table().deployment or NONE) if "deployment" in request.keep else None


def look_ahead(request: OnTable) -> Json:
    layout = request.table()
    report = check_layout(layout, tolerance=request.tolerance)
    if report.broken:
        report = with_hints(report, budget=SEARCH_BUDGET)
    found, advice, balance = (
        where_next(layout, SEARCH_BUDGET),
        table_advice(layout),
        fairness(layout),
    )
    fatal, doubtful = DeadEnds() if report.broken else found.dead_ends
    hints = [note for note in report.notes if note not in advice]
    if report.order_hint:
        hints.append(report.order_hint)
    return {
        "can_finish": found.can_finish,
        "reason": found.outlook.reason,
        "suggestion": found.suggestion and point_as_data(found.suggestion),
        "fatal": shape_of(fatal),
        "doubtful": shape_of(doubtful),
        "nearest": {name: point_as_data(at) for name, at in report.nearest.items()},
        "hints": hints,
        "advice": advice,
        "fairness": balance and {**balance.as_json(), "sentences": list(balance.sentences())},
    }
