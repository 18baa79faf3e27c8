"""What the ``generate`` and ``read`` routes ask of the engine. No request may name a file."""

from inchwise.api.generating import players_for, seeds_for
from inchwise.web.requests import (
    GameRequest,
    GenerateRequest,
    ReadRequest,
    document_from,
    layout_from,
    within_limits,
)
from plots.screen.catalogue import GameView, PastedScenarioView, game_view, pasted_scenario_view
from scenarios.board import Game
from scenarios.editing.players import with_players_of
from scenarios.formats.collection import find_collection
from scenarios.formats.deployment import find_deployment
from scenarios.formats.game import game_named, read_game
from scenarios.formats.pasted_scenario import read_pasted
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.scenario.finding import find_scenario, require_game
from scenarios.formats.scenario.sidequests import read_sidequests, with_sidequests
from scenarios.generate.one_layout import GenerateOptions
from scenarios.generate.reroll import reroll
from scenarios.model import NO_MAP, Layout, Scenario
from scenarios.schema.document import Document
from scenarios.schema.reader import Reader
from scenarios.text import InputError


def generated(request: GenerateRequest) -> Layout:
    old = None if request.layout is None else request.table()
    scenario, names = _scenario(request, old), request.players
    is_a_number = len(names) == 1 and names[0].isdecimal()
    players = players_for(int(names[0]) if is_a_number else names or None, scenario)
    within_limits(Layout(scenario, scenario.table, players=players))
    # Never a name of the request's own, which the generator would take for a path.
    chosen = request.deployment and (find_deployment(request.deployment, scenario.game) or NO_MAP)
    pieces = request.collection and find_collection(
        request.collection, scenario.game, None, Document({})
    )
    options = GenerateOptions(
        scenario, fair=request.fair, deployment=chosen, players=players, collection=pieces or None
    )
    on = None if request.on is None else layout_from(request.on)
    seed, before = seeds_for(request.seed, 1).start, None if request.afresh else old
    layout = reroll(before, request.keep, options, seed, request.place, on)
    if old and "players" in request.keep and "markers" not in request.keep:
        layout = with_players_of(old, layout, renaming=is_a_number or not players)
    return layout


def _scenario(request: GenerateRequest, old: Layout | None) -> Scenario:
    game = _game(request.game)
    if isinstance(request.scenario, str):
        scenario = find_scenario(request.scenario, folder=None, game=game)
    elif source := request.scenario or request.scenario_text:
        given = game or (old.scenario.game if old else None)
        scenario = read_scenario(document_from(source, "scenario"), given_game=given)
    elif old:
        scenario = old.scenario
    else:
        raise InputError("give a 'scenario', a 'scenario_text' or a 'layout'")
    if game:
        require_game(scenario, game)
    if request.sidequests is None:
        return scenario
    sidequests = read_sidequests(request.sidequests, reader := Reader(Document(None)))
    reader.finish()
    return with_sidequests(scenario.battleplan, sidequests)


def _game(entry: object) -> Game | None:
    """A name, a game file's keys, or that file's text."""
    if isinstance(entry, str) and ":" in entry:
        return read_game(document_from(entry, "game"))
    return None if entry is None else game_named(entry, folder=None)


def read_scenario_text(request: ReadRequest) -> PastedScenarioView:
    game = _game(request.game)
    read = read_pasted(request.text, game, request.name, request.scoring, request.rounds)
    return pasted_scenario_view(*read)


def read_game_entry(request: GameRequest) -> GameView:
    game = _game(request.game)
    if game is None:
        raise InputError("give a 'game'")
    return game_view(game)
