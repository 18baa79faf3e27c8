"""The routes that give a file to download. Nothing is written on the server."""

from typing import NamedTuple

from inchwise.api.pictures import picture_bytes
from inchwise.web.requests import OnTable
from plots.look import Look
from scenarios.files.forms import Text
from scenarios.files.layout_data import as_yaml, layout_as_data


class Download(NamedTuple):
    media_type: str
    content: bytes


class Sheet(OnTable):
    paper: Text = "a4"
    cm: bool = False
    black_and_white: bool = False
    rules_only: bool = False


def layout_file(request: OnTable) -> Download:
    return Download("application/yaml", as_yaml(layout_as_data(request.table())).encode())


def sheet(request: Sheet) -> Download:
    look = Look(**{name: value for name, value in request if name not in OnTable.model_fields})
    return Download("application/pdf", picture_bytes(request.table(), "pdf", look))
