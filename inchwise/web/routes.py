"""Every route, as a function from a request's bytes to a reply's. These run in a worker."""

import json
import traceback
from collections.abc import Callable
from typing import Any, NamedTuple

from inchwise.web import disputes, editing, keeping, menus, placing, requests, scoring, setups
from inchwise.web.keeping import Download
from scenarios.errors import InputError, NoSetupError
from scenarios.files.document import Document
from scenarios.files.forms import Form
from scenarios.files.reader import Reader

JSON = "application/json"


class Route(NamedTuple):
    form: type[Form] | None
    answer: Callable[[Any], object]
    slow: bool = False  # it searches or draws


ROUTES = {
    "catalogue": Route(None, lambda _: menus.everything_on_offer()),
    "generate": Route(setups.Generate, setups.generate, slow=True),
    "check": Route(setups.Check, setups.check),
    "where": Route(requests.OnTable, setups.look_ahead, slow=True),
    "place": Route(placing.Position, placing.place),
    "pick": Route(editing.PickMade, editing.pick),
    "add": Route(placing.Addition, placing.add),
    "move": Route(placing.Move, placing.move),
    "reshape": Route(editing.Reshaping, editing.reshape),
    "amend": Route(editing.Amendment, editing.amend),
    "remove": Route(editing.Removal, editing.remove),
    "clear": Route(requests.OnTable, editing.clear),
    "measure": Route(disputes.Pair, disputes.measure),
    "ask": Route(disputes.Question, disputes.ask),
    "tape": Route(disputes.TwoReadings, disputes.ask_tape),
    "score": Route(requests.OnTable, scoring.score),
    "record": Route(scoring.Record, scoring.record),
    "file": Route(requests.OnTable, keeping.layout_file),
    "sheet": Route(keeping.Sheet, keeping.sheet, slow=True),
}


def respond(name: str, body: bytes) -> tuple[int, str, bytes]:
    """The status, media type and content of the reply."""
    route = ROUTES[name]
    try:
        form = route.form and Reader(Document(requests.read_body(body))).form(route.form)
        answer = route.answer(form)
    except InputError as error:
        return 422, JSON, _encoded({"faults": [str(fault) for fault in error.faults]})
    except NoSetupError as error:
        return 409, JSON, _encoded({"faults": [str(error)], "proved": error.proved})
    except Exception:
        # A traceback does not cross from a worker to the server's log, but its text does.
        raise RuntimeError(traceback.format_exc()) from None
    return (200, *answer) if isinstance(answer, Download) else (200, JSON, _encoded(answer))


def _encoded(data: object) -> bytes:
    return json.dumps(data, separators=(",", ":"), allow_nan=False).encode()


def warm_up() -> None:
    """Build the parsers and forms now, and not under the first finger."""
    respond("place", b'{"layout": {"scenario": "warcry/treasure-hunters"}, "at": [15, 11]}')
