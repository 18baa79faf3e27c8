"""Every route, as a function from a request's bytes to a reply's. These run in a worker."""

import json
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple, NotRequired, TypedDict

from inchwise.api import checking, disputes, editing
from inchwise.api.files import layout_text
from inchwise.api.pictures import picture_bytes
from inchwise.web import generating, requests
from inchwise.web.refusals import plain_faults, plain_words
from inchwise.web.requests import OnTable, form_for, within_limits
from plots.canvas.look import Look
from plots.canvas.qr_code import qr_rows
from plots.screen.build_steps import BuildView, build_view
from plots.screen.catalogue import CatalogueView, catalogue_view
from plots.screen.disputes import AnswerView, MeasurementView, answer_view, measurement_view
from plots.screen.results import OutlookView, ScoreView, outlook_view, score_view
from plots.screen.score_sheet.sheet import ScoreSheet, score_sheet
from plots.screen.table_view import TableView, table_view
from scenarios.editing import players, refitting, score_keeping
from scenarios.editing.pieces import clear_terrain
from scenarios.formats.game import game_named
from scenarios.model import Layout
from scenarios.schema.forms import Form
from scenarios.schema.unread import unread_notes
from scenarios.text import InputError, NoSetupError, in_centimetres

JSON = "application/json"
SEARCH_BUDGET = 1.5  # seconds, for each of can_finish and the dead ends
_TRIAL = {"name": "Trial", "setup": [{"place": "objective", "rules": 'within 3" of the centre'}]}


class Download(NamedTuple):
    media_type: str
    content: bytes


class RefusalView(TypedDict):
    faults: list[str]
    plain: NotRequired[list[str]]  # the same, for someone who has never seen a file
    proved: NotRequired[bool]


class QrCodeView(TypedDict):
    rows: list[str]  # from the top, with 1 for a dark square and 0 for a light one


class Endpoint(NamedTuple):
    form: Any  # of its request, if it takes one
    answer: Callable[[Any], object]  # its return type is the type of the reply
    slow: bool = False  # it searches or draws


def _table(layout: Layout, request: OnTable, focus: str | None = None) -> TableView:
    focus = focus or request.focus
    return table_view(within_limits(layout), request.tolerance, focus, request.in_cm)


def _edit(edit: Callable[..., Layout], **own: Any) -> Endpoint:
    def answer(request: OnTable) -> TableView:
        before, options = request.table(), request.options()
        after, focus = edit(before, **options), None
        if edit in (editing.place, editing.add):
            new = {*after.things, *after.proxies} - {*before.things, *before.proxies}
            focus = new.pop().id
        elif edit in (editing.move, editing.reshape):
            focus = options["id"]
        return _table(after, request, focus)

    return Endpoint(form_for(edit, **own), answer)


def _catalogue(_: None) -> CatalogueView:
    return catalogue_view()


def _generate(request: requests.GenerateRequest) -> TableView:
    return _table(generating.generated(request), request)


def _check(request: requests.CheckRequest) -> TableView:
    return _table(request.table(), request)


def _pick(request: requests.PickRequest) -> TableView:
    return _table(editing.pick(request.table(), *request.words), request)


def _refit(request: requests.RefitRequest) -> TableView:
    return _table(refitting.refit(request.table(), **request.options()), request)


def _where(request: OnTable) -> OutlookView:
    return outlook_view(request.table(), request.tolerance, SEARCH_BUDGET)


def _steps(request: OnTable) -> BuildView:
    return build_view(request.table(), request.in_cm)


def _measure(request: OnTable) -> MeasurementView:
    return measurement_view(disputes.measure(request.table(), **request.options()))


def _ask(request: OnTable) -> AnswerView:
    options = request.options()
    return answer_view(disputes.ask(request.table(), **options, tolerance=request.tolerance))


def _tape(request: Any) -> AnswerView:
    game = game_named(request.game, folder=None)  # or it would be taken for a path
    return answer_view(disputes.ask_tape(**{**dict(request), "game": game}))


def _score(request: OnTable) -> ScoreView:
    return score_view(checking.score(request.table(), tolerance=request.tolerance))


def _score_sheet(request: requests.RoundRequest) -> ScoreSheet:
    return score_sheet(request.table(), request.tolerance, request.round)


def _file(request: OnTable) -> Download:
    return Download("application/yaml", layout_text(request.table(), ".yaml").encode())


def _sheet(request: OnTable) -> Download:
    look = Look(**request.options())
    return Download("application/pdf", picture_bytes(request.table(), "pdf", look))


def _qr_code(request: requests.QrCodeRequest) -> QrCodeView:
    return {"rows": qr_rows(request.text)}


ROUTES = {
    "catalogue": Endpoint(None, _catalogue),
    "read": Endpoint(requests.ReadRequest, generating.read_scenario_text, slow=True),
    "game": Endpoint(requests.GameRequest, generating.read_game_entry),
    "generate": Endpoint(requests.GenerateRequest, _generate, slow=True),
    "check": Endpoint(requests.CheckRequest, _check),
    "where": Endpoint(OnTable, _where, slow=True),
    "steps": Endpoint(OnTable, _steps),
    "place": _edit(editing.place),
    "pick": Endpoint(requests.PickRequest, _pick),
    "add": _edit(editing.add),
    "move": _edit(editing.move),
    "reshape": _edit(editing.reshape),
    "amend": _edit(editing.amend),
    "remove": _edit(editing.remove),
    "clear": _edit(editing.clear),
    "clear_terrain": _edit(clear_terrain),
    "refit": Endpoint(requests.RefitRequest, _refit),
    "name_players": _edit(players.name_players),
    "set_attacker": _edit(players.set_attacker),
    "set_roster": _edit(players.set_roster, text=(str, ...)),
    "measure": Endpoint(form_for(disputes.measure), _measure),
    "ask": Endpoint(form_for(disputes.ask), _ask),
    "tape": Endpoint(form_for(disputes.ask_tape, Form), _tape),
    "score": Endpoint(OnTable, _score),
    "score_sheet": Endpoint(requests.RoundRequest, _score_sheet),
    "record": _edit(editing.record, drop=(Any, None)),  # here, the key of the event's position
    "report": _edit(score_keeping.report),
    "report_all": _edit(score_keeping.report_all),
    "strike": _edit(score_keeping.strike),
    "end_round": _edit(score_keeping.end_round),
    "track": _edit(score_keeping.track),
    "file": Endpoint(OnTable, _file),
    "sheet": Endpoint(form_for(Look), _sheet, slow=True),
    "qr_code": Endpoint(requests.QrCodeRequest, _qr_code),
}


def respond(name: str, body: bytes) -> tuple[int, str, bytes]:
    """The status, media type and content of the reply."""
    route = ROUTES[name]
    try:
        with unread_notes() as unread:
            request = route.form and requests.read_request(route.form, body)
            with in_centimetres(getattr(request, "in_cm", False)):
                answer = route.answer(request)
    except InputError as error:
        faults = [*map(str, error.faults), *unread]
        return _refused(422, {"faults": faults, "plain": [*plain_faults(error), *unread]})
    except NoSetupError as error:
        said = str(error)
        return _refused(
            409, {"faults": [said], "plain": [plain_words(said)], "proved": error.proved}
        )
    except Exception:
        # A traceback does not cross from a worker to the server's log, but its text does.
        raise RuntimeError(traceback.format_exc()) from None
    if unread and isinstance(answer, dict):
        answer = {**answer, "unread": unread}
    return (200, *answer) if isinstance(answer, Download) else (200, JSON, _encoded(answer))


def _refused(status: int, refusal: RefusalView) -> tuple[int, str, bytes]:
    return status, JSON, _encoded(refusal)


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


def warm_up() -> None:
    """Build the parsers and forms now, and not under the first finger."""
    respond("place", _encoded({"layout": {"scenario": _TRIAL}, "at": [1, 1]}))
