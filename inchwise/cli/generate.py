"""``generate``."""

import sys
from contextlib import ExitStack
from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from inchwise.api.files import ending_of, layout_text, save_all
from inchwise.api.generating import options_for, seeds_for
from inchwise.cli.options import (
    AsJson,
    GameName,
    MapName,
    Outputs,
    SidequestNames,
    check_outputs,
    complete_scenario,
    layout_in,
)
from inchwise.cli.terminal import progress, say, warn
from inchwise.cli.wrapping import tape_list_lines, wrapped
from plots.canvas.look import Look
from scenarios.generate.many_layouts import json_lines, layouts
from scenarios.generate.one_layout import GenerateOptions
from scenarios.model import Collection, Layout
from scenarios.model.deployment_notes import shared_point_notes
from scenarios.rules import how_it_was_read
from scenarios.schema.output_files import together, whole_file
from scenarios.setup.advice import area_advice
from scenarios.setup.fairness import fairness
from scenarios.setup.tape_list import HEADINGS, reading_rows
from scenarios.setup.unpublished import unpublished_notes
from scenarios.text import InputError, listing

_MOST_NUMBERED_FILES = 1000


def generate(
    scenario: Annotated[
        str | None,
        typer.Argument(help="An id, a title or a file.", autocompletion=complete_scenario),
    ] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same table.")] = None,
    count: Annotated[int, typer.Option(help="How many, from consecutive seeds.")] = 1,
    bare: Annotated[bool, typer.Option("--bare", help="Markers alone.")] = False,
    table: Annotated[
        str | None, typer.Option(metavar="FILE", help="Keep this layout's table and finish it.")
    ] = None,
    collection: Annotated[
        str | None, typer.Option(metavar="FILE", help="Lay out your own terrain.")
    ] = None,
    fair: Annotated[bool, typer.Option("--fair", help="Balance it between the sides.")] = False,
    deployment: Annotated[
        str | None, typer.Option(metavar="NAME", help="A map's name, a file, or none.")
    ] = None,
    sidequests: SidequestNames = None,
    players: Annotated[
        str | None,
        typer.Option(help="Godbreaker Saga: a number, or names from oldest to youngest."),
    ] = None,
    place: Annotated[int | None, typer.Option(help="With no scenario: how many markers.")] = None,
    rule: Annotated[list[str] | None, typer.Option(help="A rule for those markers.")] = None,
    kind: Annotated[str | None, typer.Option(help="Their kind, such as treasure.")] = None,
    game: GameName = None,
    cm: Annotated[bool, typer.Option("--cm", help="List the readings in centimetres.")] = False,
    map: MapName = None,
    as_json: AsJson = False,
    outputs: Outputs = None,
) -> None:
    """Make legal setups, with the tape readings to lay them out."""
    seeds, look = seeds_for(seed, count), Look(cm=cm, map=map)
    kept = None if table is None else layout_in(table, game)
    seated = None if players is None else _players(players)
    wanted = scenario, bare, kept, collection, fair, deployment, seated, place, rule or (), kind
    options = options_for(*wanted, game, sidequests or ())
    streams = [path for path in outputs or () if count > 1 and ending_of(path) == ".jsonl"]
    singles = [path for path in outputs or () if path not in streams]
    if singles and count > _MOST_NUMBERED_FILES:
        raise InputError(f"more than {_MOST_NUMBERED_FILES} layouts go in a .jsonl file")
    names = [_numbered(singles, n, count) for n in range(count if singles else 0)]
    inputs = [scenario, table, collection, *(sidequests or ())]
    check_outputs([*streams, *(p for paths in names for p in paths)], inputs)
    warn(*wrapped(*how_it_was_read(options.scenario.setup_rules)))
    with together(), ExitStack() as stack:
        files = [stack.enter_context(whole_file(path)) for path in streams]
        advance = stack.enter_context(progress("Generating", count))
        if (as_json or streams) and not singles and not fair:
            lines = json_lines(options, seeds)
            while chunk := list(islice(lines, 1000 if options.bare else 1)):
                text = "\n".join(chunk) + "\n"
                sys.stdout.write(text if as_json else "")
                for file in files:
                    file.write(text.encode())
                advance(len(chunk))
        else:
            for number, layout in enumerate(layouts(options, seeds)):
                save_all(layout, names[number] if names else [], look)
                line = layout_text(layout, ".jsonl")
                for file in files:
                    file.write(line.encode())
                if as_json:
                    sys.stdout.write(line)
                    if fair:
                        _warn_if_unfair(layout)
                else:
                    _say_layout(layout, options, cm)
                advance(1)
    if streams and not as_json:
        _say(f"Made {count:,} layouts, from seed {seeds[0]} to seed {seeds[-1]}.")


def _players(written: str) -> int | list[str]:
    if written.strip().isdecimal() and len(written) < 9:
        return int(written)
    return [name.strip() for name in written.split(",")]


def _numbered(paths: list[Path], number: int, count: int) -> list[Path]:
    """``table-01.png`` and so on, when one name has to serve several layouts."""
    suffix = f"-{number + 1:0{len(str(count))}}" if count > 1 else ""
    return [path.with_stem(path.stem + suffix) for path in paths]


def _say(*sentences: str) -> None:
    say(*wrapped(*sentences))


def _say_layout(layout: Layout, options: GenerateOptions, cm: bool) -> None:
    _say(f"{layout.scenario.title} ({layout.game.name}), seed {layout.seed}")
    if layout.deployment:
        name = layout.game.colour_name
        colours = ", ".join(f"{name(colour)} is {side}" for colour, side in layout.colours.items())
        _say(f"Deployment: {layout.deployment.title}" + (f" ({colours})" if colours else ""))
    rows = reading_rows(layout, cm)
    if rows:
        say(*tape_list_lines([list(HEADINGS), *rows]))
    else:
        say("There is nothing to place.")
    shared = [note for _, note in shared_point_notes(layout)]
    too_little = list(area_advice(layout)) if options.collection else []
    for note in layout.warning_notes + unpublished_notes(layout) + shared + too_little:
        _say(note)
    owned = options.collection
    if isinstance(owned, Collection) and (spare := owned.left_over(layout.terrain)):
        _say(f"Left in the box: {listing(f'{count} x {name}' for name, count in spare.items())}.")
    balance = fairness(layout)
    _say(*(balance.sentences(aimed=options.fair) if balance else ()), "")


def _warn_if_unfair(layout: Layout) -> None:
    balance = fairness(layout)
    if balance and not balance.is_fair:
        said = " ".join(balance.sentences(aimed=True))
        warn(*wrapped(f"inchwise: seed {layout.seed}: {said}"))
