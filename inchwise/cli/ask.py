"""``ask``."""

from typing import Annotated

import typer

from inchwise.api import disputes
from inchwise.api.files import save_all
from inchwise.api.pictures import PICTURE_ENDINGS
from inchwise.cli.options import (
    AsJson,
    GameName,
    Outputs,
    Tolerance,
    check_outputs,
    layout_asked_about,
)
from inchwise.cli.reports import finding_lines
from inchwise.cli.terminal import NO, say, say_json
from scenarios.board import DEFAULT_GAME
from scenarios.disputes.answers import Answer
from scenarios.text import InputError, listing


def ask(
    words: Annotated[
        list[str],
        typer.Argument(
            metavar="[FILE] QUESTION",
            help="""A layout and 'a1 within 3" of t1'; with --across, just 'within 3"'.""",
        ),
    ],
    across: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="With no file: the level tape reading.")
    ] = None,
    up: Annotated[
        str | None, typer.Option(metavar="LENGTH", help="With no file: the difference in height.")
    ] = None,
    game: GameName = None,
    edition: Annotated[int | None, typer.Option(help="With no file: the game's edition.")] = None,
    tolerance: Tolerance = "1/16",
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Answer yes or no, with the measurement and the rule."""
    if across is None:
        if up is not None or edition is not None:
            raise InputError("--up and --edition go with --across, in place of a file")
        answer = _from_file(words, game, tolerance, outputs)
    else:
        _check_no_file(words, outputs)
        answer = disputes.ask_tape(
            words[0],
            across=across,
            up="0" if up is None else up,
            game=game or DEFAULT_GAME,
            edition=edition,
            tolerance=tolerance,
        )
    if as_json:
        say_json(answer.as_json())
    else:
        say("Yes." if answer else "No.")
        say(*finding_lines(answer.findings, yes="yes", no="no"))
        say(*(f"  {note}" for note in answer.notes))
    save_all(answer, outputs)
    raise typer.Exit(0 if answer else NO)


def _from_file(words: list[str], game: str | None, tolerance: str, outputs: Outputs) -> Answer:
    file, *question = words
    if not question:
        raise InputError("give a file and a question, or --across and a question")
    with layout_asked_about(file, outputs, game) as layout:
        return disputes.ask(layout, " ".join(question), tolerance=tolerance)


def _check_no_file(words: list[str], outputs: Outputs) -> None:
    if len(words) > 1:
        raise InputError("--across takes the place of a file; give only the question, in quotes")
    check_outputs(outputs, [])
    if any(path.suffix.casefold() not in PICTURE_ENDINGS for path in outputs or ()):
        raise InputError(f"with no file, -o takes a picture: {listing(PICTURE_ENDINGS, 'or')}")
