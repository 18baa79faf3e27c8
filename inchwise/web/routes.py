"""Every route, as a function from a request's bytes to a reply's. These run in a worker."""

import json
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from inchwise.api import checking, disputes, editing
from inchwise.api.files import layout_text
from inchwise.api.generating import players_for, seeds_for
from inchwise.api.pictures import picture_bytes
from inchwise.web import requests
from inchwise.web.requests import OnTable, form_for, within_limits
from plots.canvas.look import Look
from plots.screen.catalogue import catalogue_view
from plots.screen.results import answer_view, measurement_view, outlook_view, score_view
from plots.screen.shapes import Json
from plots.screen.table_view import table_view
from scenarios.formats.deployment import find_deployment
from scenarios.formats.game import game_named
from scenarios.formats.scenario.file import read_scenario
from scenarios.formats.scenario.finding import find_scenario, require_game
from scenarios.formats.scenario.sidequests import read_sidequests, with_sidequests
from scenarios.generate.one_layout import GenerateOptions
from scenarios.generate.reroll import reroll
from scenarios.model import NO_MAP, Layout
from scenarios.schema.document import Document
from scenarios.schema.forms import Form
from scenarios.schema.reader import Reader
from scenarios.schema.unread import unread_notes
from scenarios.text import InputError, NoSetupError

JSON = "application/json"
SEARCH_BUDGET = 1.5  # seconds, for each of can_finish and the dead ends
_TRIAL = {"name": "Trial", "setup": [{"place": "objective", "rules": 'within 3" of the centre'}]}


class Download(NamedTuple):
    media_type: str
    content: bytes


class Endpoint(NamedTuple):
    form: Any  # of its request, if it takes one
    answer: Callable[[Any], object]
    slow: bool = False  # it searches or draws


def _table(layout: Layout, request: OnTable) -> Json:
    return table_view(within_limits(layout), request.tolerance, request.focus)


def _edit(edit: Callable[..., Layout], **own: Any) -> Endpoint:
    def answer(request: OnTable) -> Json:
        before, options = request.table(), request.options()
        after, focus = within_limits(edit(before, **options)), request.focus
        if edit in (editing.place, editing.add):
            focus = set(after.things).difference(before.things).pop().id
        elif edit in (editing.move, editing.reshape):
            focus = options["id"]
        return table_view(after, request.tolerance, focus)

    return Endpoint(form_for(edit, **own), answer)


def _question(ask: Callable[..., Any], view: Callable[[Any], Json]) -> Endpoint:
    def answer(request: OnTable) -> Json:
        close = {} if ask is disputes.measure else {"tolerance": request.tolerance}
        return view(ask(request.table(), **request.options(), **close))

    return Endpoint(form_for(ask), answer)


def _where(request: OnTable) -> Json:
    return outlook_view(request.table(), request.tolerance, SEARCH_BUDGET)


def _tape(request: Any) -> Json:
    game = game_named(request.game, folder=None)  # or it would be taken for a path
    return answer_view(disputes.ask_tape(**{**dict(request), "game": game}))


def _generate(request: requests.GenerateRequest) -> Json:
    old = None if request.layout is None else request.table()
    game = None if request.game is None else game_named(request.game, folder=None)
    if isinstance(request.scenario, str):
        scenario = find_scenario(request.scenario, folder=None, game=game)
    elif source := request.scenario or request.scenario_text:
        given = game or (old.scenario.game if old else None)
        scenario = read_scenario(requests.document_from(source, "scenario"), given_game=given)
    elif old:
        scenario = old.scenario
    else:
        raise InputError("give a 'scenario', a 'scenario_text' or a 'layout'")
    if game:
        require_game(scenario, game)
    if request.sidequests is not None:
        sidequests = read_sidequests(request.sidequests, reader := Reader(Document(None)))
        reader.finish()
        scenario = with_sidequests(scenario.battleplan, sidequests)
    players = players_for(request.players or None, scenario)
    within_limits(Layout(scenario, scenario.table, players=players))
    # Never a name of the request's own, which the generator would take for a path.
    chosen = request.deployment and (find_deployment(request.deployment, scenario.game) or NO_MAP)
    options = GenerateOptions(scenario, fair=request.fair, deployment=chosen, players=players)
    layout = reroll(old, request.keep, options, seeds_for(request.seed, 1).start)
    return table_view(layout, request.tolerance, request.focus)


def _file(request: OnTable) -> Download:
    return Download("application/yaml", layout_text(request.table(), ".yaml").encode())


def _sheet(request: OnTable) -> Download:
    look = Look(**request.options())
    return Download("application/pdf", picture_bytes(request.table(), "pdf", look))


ROUTES = {
    "catalogue": Endpoint(None, lambda _: catalogue_view()),
    "generate": Endpoint(requests.GenerateRequest, _generate, slow=True),
    "check": Endpoint(requests.CheckRequest, lambda r: _table(r.table(), r)),
    "where": Endpoint(OnTable, _where, slow=True),
    "place": _edit(editing.place),
    "pick": Endpoint(requests.PickRequest, lambda r: _table(editing.pick(r.table(), *r.words), r)),
    "add": _edit(editing.add),
    "move": _edit(editing.move),
    "reshape": _edit(editing.reshape),
    "amend": _edit(editing.amend),
    "remove": _edit(editing.remove),
    "clear": _edit(editing.clear),
    "measure": _question(disputes.measure, measurement_view),
    "ask": _question(disputes.ask, answer_view),
    "tape": Endpoint(form_for(disputes.ask_tape, Form), _tape),
    "score": _question(checking.score, score_view),
    "record": _edit(editing.record, drop=(Any, None)),  # here, the key of the event's position
    "file": Endpoint(OnTable, _file),
    "sheet": Endpoint(form_for(Look), _sheet, slow=True),
}


def respond(name: str, body: bytes) -> tuple[int, str, bytes]:
    """The status, media type and content of the reply."""
    route = ROUTES[name]
    try:
        with unread_notes() as unread:
            answer = route.answer(route.form and requests.read_request(route.form, body))
    except InputError as error:
        return 422, JSON, _encoded({"faults": [*map(str, error.faults), *unread]})
    except NoSetupError as error:
        return 409, JSON, _encoded({"faults": [str(error)], "proved": error.proved})
    except Exception:
        # A traceback does not cross from a worker to the server's log, but its text does.
        raise RuntimeError(traceback.format_exc()) from None
    if unread and isinstance(answer, dict):
        answer = {**answer, "unread": unread}
    return (200, *answer) if isinstance(answer, Download) else (200, JSON, _encoded(answer))


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


def warm_up() -> None:
    """Build the parsers and forms now, and not under the first finger."""
    respond("place", _encoded({"layout": {"scenario": _TRIAL}, "at": [1, 1]}))
