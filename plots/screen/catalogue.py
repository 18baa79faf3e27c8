"""What the page's lists offer: scenarios, deployments, terrain, bases and house rules."""

from dataclasses import replace

from plots.screen.shapes import Json
from scenarios.board import DEFAULT_GAME, GAMES, SWITCHES, Game
from scenarios.editing.reshaping import size_of
from scenarios.formats.collection import built_in_collection
from scenarios.formats.deployment import deployments
from scenarios.formats.scenario.finding import catalogue
from scenarios.model import Scenario, TerrainPiece
from scenarios.text import inches

_ROUND_BASES = (25, 28.5, 32, 40, 50, 60, 20, 70, 80, 90, 100, 120, 130, 160)
_OVAL_BASES = ("50x25", "60x35", "75x42", "90x52", "105x70", "120x92", "170x105")
_STRAIGHT_BASES = (
    *(f"{side}mm square" for side in (20, 25, 30, 40, 50)),
    *(f"{sides}mm rectangle" for sides in ("25x50", "30x60", "50x100")),
)


def catalogue_view() -> Json:
    curved = (*_ROUND_BASES[:6], *_OVAL_BASES, *_ROUND_BASES[6:])
    return {
        "scenarios": [_entry(each) for each in catalogue()],
        "sidequests": [_entry(each) for each in catalogue(sidequests=True)],
        "games": [_game(game) for game in GAMES.values()],
        "generic_pieces": _pieces(replace(DEFAULT_GAME, collection=None)),
        "bases": [*(f"{size}mm" for size in curved), *_STRAIGHT_BASES],
        "house_rules": SWITCHES,
    }


def _entry(scenario: Scenario) -> Json:
    return {
        "id": scenario.id,
        "name": scenario.name,
        "game": scenario.game.id,
        "game_name": scenario.game.name,
        "matched": scenario.matched,
        "pack": scenario.pack,
        "summary": scenario.summary,
    }


def _game(game: Game) -> Json:
    maps = [
        {"id": each.id, "label": f"{each.title}, matched play" if each.matched else each.title}
        for each in deployments(game)
    ]
    return {"id": game.id, "name": game.name, "deployments": maps, "pieces": _pieces(game)}


def _pieces(game: Game) -> list[Json]:
    return [{"name": p.name, "label": _label(p)} for p in built_in_collection(game).pieces]


def _label(piece: TerrainPiece) -> str:
    width, depth, height = map(inches, size_of(piece.model))
    return f"{piece.name}, {width} × {depth}, {height} high"
