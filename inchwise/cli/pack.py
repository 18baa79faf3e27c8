"""``pack``."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from inchwise.api import packing
from inchwise.cli.options import (
    AsJson,
    BlackAndWhite,
    Centimetres,
    Edition,
    PackName,
    Paper,
    RulesOnly,
    SidequestNames,
    Site,
    complete_scenario,
    text_of,
)
from inchwise.cli.terminal import progress, say, say_json, say_table, warn
from scenarios.text import counted, listing
from scenarios.tournaments.sources import sources_in


def pack(
    output: Annotated[
        Path,
        typer.Option(
            "-o",
            "--output",
            metavar="OUT.pdf",
            help="OUT-handout.pdf and OUT-layouts/ go beside it.",
        ),
    ],
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SCENARIO]...",
            help="A scenario or a saved layout for each round, or one event file.",
            autocompletion=complete_scenario,
        ),
    ] = None,
    rounds: Annotated[
        int | None, typer.Option(help="The default is one for each scenario named, or 3.")
    ] = None,
    tables: Annotated[int | None, typer.Option(help="The default is 1.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same pack.")] = None,
    matched: Annotated[
        bool, typer.Option("--matched", help="Matched-play scenarios and maps, none twice.")
    ] = False,
    fair: Annotated[bool, typer.Option("--fair", help="Balance every table.")] = False,
    game: Annotated[
        str | None, typer.Option(help="Draw open rounds from this game, or play in its file.")
    ] = None,
    pack: PackName = None,
    edition: Edition = None,
    sidequests: SidequestNames = None,
    collection: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Your terrain. Give it once, or once for each table."),
    ] = None,
    deployment: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME", help="A map, a file, any or none. Give it once, or once for each round."
        ),
    ] = None,
    fresh_terrain: Annotated[
        bool, typer.Option("--fresh-terrain", help="Lay the terrain out anew for each round.")
    ] = False,
    name: Annotated[str | None, typer.Option(help="The event's name.")] = None,
    cards: Annotated[bool, typer.Option("--cards", help="Add cards for every battle.")] = False,
    rules_only: RulesOnly = False,
    site: Site = None,
    paper: Paper = "a4",
    cm: Centimetres = False,
    black_and_white: BlackAndWhite = False,
    as_json: AsJson = False,
) -> None:
    """Make an event's pack: a sheet for every round and table, slips, and a players' handout."""
    named: list[Any] = []  # names, and what standard input holds
    for source in sources or ():
        named += sources_in(text_of(source), source) if source == "-" else [source]
    with progress("Packing", 100) as advance:
        made = packing.pack(
            named,
            output,
            rounds=rounds,
            tables=tables,
            seed=seed,
            matched=matched or None,
            fair=fair or None,
            fresh_terrain=fresh_terrain or None,
            game=game,
            pack=pack,
            edition=edition,
            sidequests=sidequests or (),
            collection=collection or (),
            deployment=deployment or (),
            name=name,
            cards=cards,
            paper=paper,
            cm=cm,
            black_and_white=black_and_white,
            rules_only=rules_only,
            site=site,
            progress=_in_percent(advance),
        )
    if as_json:
        for entry in made.entries:
            say_json({**_entry_as_json(entry), "seed": made.seed, "handout": str(made.handout)})
    else:
        _say_pack(made, output)
    for note in made.notes:
        warn(note)


def _in_percent(advance: Callable[[int], None]) -> Callable[[float], None]:
    shown = 0

    def reach(share: float) -> None:
        nonlocal shown
        advance(round(100 * share) - shown)
        shown = round(100 * share)

    return reach


def _entry_as_json(entry: packing.PackEntry) -> dict[str, object]:
    scenario, deployment = entry.layout.scenario, entry.layout.deployment
    return {
        "round": entry.round,
        "table": entry.table,
        "scenario": scenario.id or scenario.name,
        "sidequests": [each.id or each.name for each in scenario.sidequests],
        "deployment": deployment and (deployment.id or deployment.name),
        "file": str(entry.file),
        "page": entry.page,
        "slip_page": entry.slip_page,
    }


def _say_pack(made: packing.Pack, output: Path) -> None:
    rows = [["round", "scenario", "deployment", "from page"]]
    for number, group in groupby(made.entries, key=lambda entry: entry.round):
        entries = list(group)
        layouts = [entry.layout for entry in entries]
        titles = dict.fromkeys(layout.name or layout.scenario.title for layout in layouts)
        maps = dict.fromkeys(layout.deployment.name for layout in layouts if layout.deployment)
        rows.append([str(number), listing(titles), listing(maps) or "none", str(entries[0].page)])
    say_table(rows)
    last = made.entries[-1]
    size = f"{counted(last.round, 'round')} on {counted(last.table, 'table')}"
    seed = "" if made.seed is None else f", seed {made.seed}"
    say("", f"Wrote {output}: {size}, {made.pages} pages{seed}.")
    say(f"Wrote {made.handout}, to send to the players.")
    say(f"Saved {counted(len(made.entries), 'layout')} in {last.file.parent}.")
