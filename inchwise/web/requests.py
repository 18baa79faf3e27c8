"""What each route takes. Every document is read with no folder, so that it can name no file."""

import inspect
import io
from collections.abc import Callable
from typing import Annotated, Any, Literal

from pydantic import Base64Bytes, Field, create_model

from geometry import TAPE
from scenarios.formats.layout.file import read_layout
from scenarios.formats.layout.piece_rows import lists_pieces, pieces_document
from scenarios.formats.scenario.form import SidequestEntries
from scenarios.generate.reroll import Keepable
from scenarios.model import Layout
from scenarios.schema.document import Document, parse, parse_for_reader
from scenarios.schema.forms import Form, Height, Text, Texts, Whole
from scenarios.schema.reader import Reader
from scenarios.schema.text_files import text_or_workbook
from scenarios.text import InputError

MOST_PIECES = 400  # markers, fighters and terrain features together
MOST_SETUP_TURNS = 400
MOST_EVENTS = 2000
MOST_SIDES = 12
MOST_INCHES_ACROSS = 200  # inches
_FIELD_TYPES: dict[object, object] = {
    **dict.fromkeys((str, str | None), Text),
    **dict.fromkeys((bool, bool | None), bool),
    **dict.fromkeys((int, int | None), Whole),
}
Pixel = Annotated[float, Field(ge=-1e6, le=1e6)]
Corners = Annotated[list[tuple[Pixel, Pixel]], Field(min_length=4, max_length=4)]


class OnTable(Form):
    layout: Any = None  # the layout file's keys, or its text
    tolerance: Height = TAPE
    focus: Text | None = None  # the id of the piece to say more about
    units: Literal["in", "cm"] | None = None  # of the figures in its sentences

    @property
    def in_cm(self) -> bool:
        return self.units == "cm"

    def table(self) -> Layout:
        return layout_from(self.layout)

    def options(self) -> dict[str, Any]:
        """The keys that are the route's own."""
        return {name: value for name, value in self if name not in OnTable.model_fields}


class Upload(Form):
    name: Text = "layout"
    bytes: Base64Bytes


class CheckRequest(OnTable):
    file: Upload | None = None

    def table(self) -> Layout:
        if self.file is None:
            return super().table()
        content = text_or_workbook(io.BytesIO(self.file.bytes), self.file.name)
        return layout_from(content, self.file.name)


class GenerateRequest(OnTable):
    scenario: Any = None  # an id or title, or a scenario file's keys
    scenario_text: str | None = None
    game: Any = None  # a name, or a game file's keys
    sidequests: SidequestEntries | None = None  # in place of the layout's own
    seed: Whole | None = None
    fair: bool = False
    deployment: Text | None = None
    players: Texts = ()  # their names, or how many
    collection: Any = None  # a collection file's keys, to lay out in place of the game's terrain
    keep: list[Keepable] = []
    on: Any = None  # a layout whose table and terrain it is played on
    place: bool = True
    afresh: bool = False  # the layout gives the players and nothing else


class ReadRequest(Form):
    text: str
    game: Any = None
    name: Text | None = None
    scoring: Text | None = None
    rounds: Annotated[Whole, Field(ge=1, le=100)] | None = None


class GameRequest(Form):
    game: Any


class QrCodeRequest(Form):
    text: str


class RoundRequest(OnTable):
    round: Whole | None = None


class RefitRequest(OnTable):
    before: Corners
    after: Corners
    size: Any = None  # the table's, as in a layout
    staying: Texts = ()


class PickRequest(OnTable):
    words: Texts


def form_for(function: Callable[..., object], base: type[Form] = OnTable, **own: Any) -> Any:
    """A request with a key for each parameter. The function reads what is no word or switch."""
    for name, parameter in inspect.signature(function).parameters.items():
        default = ... if parameter.default is parameter.empty else parameter.default
        if name not in base.model_fields:
            own.setdefault(name, (_FIELD_TYPES.get(parameter.annotation, Any), default))
    return create_model("Request", __base__=base, **own)


def read_request(form: type[Form], body: bytes) -> Form:
    try:
        text = body.decode("utf-8-sig").strip() or "{}"
    except UnicodeDecodeError:
        text = ""
    if not text.startswith("{"):
        raise InputError("a request is one JSON object, in UTF-8")
    return Reader(Document(parse(text).data)).form(form)


def document_from(source: object, name: str) -> Document:
    """``source`` is a file's keys, or its text."""
    if isinstance(source, str):
        return parse_for_reader(source, name)
    if not isinstance(source, dict):
        raise InputError(f"'{name}' is needed: the keys of a {name} file, or its text")
    return Document(source)


def layout_from(source: object, name: str = "layout") -> Layout:
    if isinstance(source, bytes) or (isinstance(source, str) and lists_pieces(source, name)):
        document = pieces_document(source, name)
    else:
        document = document_from(source, name)
    return within_limits(read_layout(document, folder=None))


def within_limits(layout: Layout) -> Layout:
    turns = sum(getattr(step, "count", 1) for step in layout.scenario.steps)
    counts = {
        "markers, fighters and terrain features": (
            len((*layout.things, *layout.proxies)),
            MOST_PIECES,
        ),
        "sides": (len(layout.sides), MOST_SIDES),
        "events": (len(layout.events), MOST_EVENTS),
        "inches across the table": (
            max(layout.table.width, layout.table.depth),
            MOST_INCHES_ACROSS,
        ),
        "placements and picks in the setup": (turns, MOST_SETUP_TURNS),
    }
    for what, (count, limit) in counts.items():
        if count > limit:
            raise InputError(f"there are {count:g} {what}; the server's limit is {limit}")
    return layout
