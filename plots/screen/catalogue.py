"""What the page's lists offer: scenarios, deployments, terrain, bases and house rules."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import TypedDict

from plots.screen.table_view import TableSizeView, size_view
from scenarios.board import DEFAULT_GAME, GAMES, SWITCHES, Game
from scenarios.editing.reshaping import size_of
from scenarios.formats.collection import built_in_collection
from scenarios.formats.deployment import deployments
from scenarios.formats.pasted_scenario import simple_scorings
from scenarios.formats.scenario.finding import catalogue
from scenarios.model import Scenario, TerrainPiece
from scenarios.text import inches

_ROUND_BASES = (25, 28.5, 32, 40, 50, 60, 20, 70, 80, 90, 100, 120, 130, 160)
_OVAL_BASES = ("50x25", "60x35", "75x42", "90x52", "105x70", "120x92", "170x105")
_STRAIGHT_BASES = (
    *(f"{side}mm square" for side in (20, 25, 30, 40, 50)),
    *(f"{sides}mm rectangle" for sides in ("25x50", "30x60", "50x100")),
)


class ScenarioEntry(TypedDict):
    id: str | None
    name: str
    game: str
    game_name: str
    matched: bool
    pack: str | None
    summary: str
    any_number_of_players: bool
    usual_table: TableSizeView


class MenuEntry(TypedDict):
    id: str | None
    label: str


class StockPiece(TypedDict):
    name: str
    label: str


class GameEntry(TypedDict):
    id: str
    name: str
    deployments: list[MenuEntry]
    pieces: list[StockPiece]
    any_number_of_players: bool
    usual_table: TableSizeView


class CatalogueView(TypedDict):
    scenarios: list[ScenarioEntry]
    sidequests: list[ScenarioEntry]
    games: list[GameEntry]
    generic_pieces: list[StockPiece]
    bases: list[str]
    house_rules: Mapping[str, str]
    simple_scorings: list[MenuEntry]


class PastedScenarioView(TypedDict):
    entry: ScenarioEntry
    scenario: dict[str, object]  # its file's keys
    notes: list[str]


class GameView(TypedDict):
    name: str
    game: object  # as a layout names it: an id, or a game file's keys
    any_number_of_players: bool
    usual_table: TableSizeView


def catalogue_view() -> CatalogueView:
    curved = (*_ROUND_BASES[:6], *_OVAL_BASES, *_ROUND_BASES[6:])
    return {
        "scenarios": [_entry(each) for each in catalogue()],
        "sidequests": [_entry(each) for each in catalogue(sidequests=True)],
        "games": [_game(game) for game in GAMES.values()],
        "generic_pieces": _pieces(replace(DEFAULT_GAME, collection=None)),
        "bases": [*(f"{size}mm" for size in curved), *_STRAIGHT_BASES],
        "house_rules": SWITCHES,
        "simple_scorings": [{"id": n, "label": e["label"]} for n, e in simple_scorings().items()],
    }


def pasted_scenario_view(scenario: Scenario, notes: list[str]) -> PastedScenarioView:
    keys = json.loads(scenario.source or "{}")
    return {"entry": _entry(scenario), "scenario": keys, "notes": notes}


def game_view(game: Game) -> GameView:
    return {
        "name": game.name,
        "game": game.as_data(),
        "any_number_of_players": game.any_number_of_players,
        "usual_table": size_view(game.table),
    }


def _entry(scenario: Scenario) -> ScenarioEntry:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "game": scenario.game.id,
        "game_name": scenario.game.name,
        "matched": scenario.matched,
        "pack": scenario.pack,
        "summary": scenario.summary,
        "any_number_of_players": scenario.game.any_number_of_players,
        "usual_table": size_view(scenario.table),
    }


def _game(game: Game) -> GameEntry:
    maps: list[MenuEntry] = [
        {"id": each.id, "label": f"{each.title}, matched play" if each.matched else each.title}
        for each in deployments(game)
    ]
    return {
        "id": game.id,
        "name": game.name,
        "deployments": maps,
        "pieces": _pieces(game),
        "any_number_of_players": game.any_number_of_players,
        "usual_table": size_view(game.table),
    }


def _pieces(game: Game) -> list[StockPiece]:
    offered = (piece for piece in built_in_collection(game).pieces if piece.count)
    return [{"name": piece.name, "label": _label(piece)} for piece in offered]


def _label(piece: TerrainPiece) -> str:
    width, depth, height = map(inches, size_of(piece.model))
    return f"{piece.name}, {width} × {depth}, {height} high"
