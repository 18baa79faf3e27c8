"""``measure``."""

from typing import Annotated

import typer

from inchwise.api import disputes
from inchwise.api.files import save_all
from inchwise.cli.options import AsJson, GameName, LayoutFile, Outputs, layout_asked_about
from inchwise.cli.terminal import say, say_json
from scenarios.board import ruling_sentence

Name = Annotated[str, typer.Argument(help="An id, or a place such as centre, north or south-west.")]


def measure(
    file: LayoutFile,
    a: Name,
    b: Name,
    game: GameName = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Measure the gap between two pieces or named places."""
    with layout_asked_about(file, outputs, game) as layout:
        found = disputes.measure(layout, a, b)
    if as_json:
        say_json(found.as_json())
    else:
        say(f"{found.message}.", *(f"  {note}" for note in found.notes))
        say(*(f"  {ruling_sentence(name)}" for name in found.rulings))
    save_all(found, outputs)
