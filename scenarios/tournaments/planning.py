"""A legal layout for every round on every table, on terrain that stays where it is."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from scenarios.formats.collection import built_in_collection
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.generate.terrain.deployment_room import has_room
from scenarios.generate.terrain.laying import terrain_for
from scenarios.model import Layout, Tournament, TournamentRound
from scenarios.model.tournament import TournamentTable
from scenarios.setup.fairness import FAIR, Fairness, fairness
from scenarios.setup.turn_list import terrain_steps
from scenarios.setup.unpublished import has_stand_in_map, suggested_ids
from scenarios.setup.verdict import judge
from scenarios.text import Fault, InputError, NoSetupError, inches, numbered
from scenarios.tournaments.rounds import draw_rounds

_TERRAINS_TRIED = 4


@dataclass(frozen=True)
class Match:
    """One round on one table. Both count from 1."""

    round: int
    table: int
    layout: Layout

    @property
    def place(self) -> str:
        return f"Round {self.round} · Table {self.table}"


@dataclass(frozen=True)
class Schedule:
    tournament: Tournament
    seed: int | None  # None when saved layouts left nothing to chance
    matches: tuple[Match, ...]  # by round, then by table
    notes: tuple[str, ...]  # what the organiser should know before the day

    @property
    def title(self) -> str:
        return self.tournament.name or "Event pack"

    def on_table(self, table: int) -> tuple[Match, ...]:
        return self.matches[table - 1 :: len(self.tournament.tables)]

    def file_name(self, match: Match) -> str:
        """With noughts where they keep the files in order."""
        rounds, tables = (
            len(str(len(each))) for each in (self.tournament.rounds, self.tournament.tables)
        )
        return f"round-{match.round:0{rounds}}-table-{match.table:0{tables}}.yaml"


def plan(tournament: Tournament, table_done: Callable[[], None] = lambda: None) -> Schedule:
    """The same tournament and seed always give the same plan. Raises NoSetupError."""
    if faults := list(_gaps(tournament)):
        raise InputError(*faults)
    seed = secrets.randbelow(10**6) if tournament.seed is None else tournament.seed
    rounds = draw_rounds(tournament, seed)
    days = []
    for number in range(1, len(tournament.tables) + 1):
        days.append(_day(tournament, rounds, number, seed))
        table_done()
    matches = tuple(day[index] for index in range(len(rounds)) for day in days)
    by_chance = any(b.layout is not _saved(rounds[b.round - 1], b.table) for b in matches)
    noted = tuple(_with_notes(match, rounds[match.round - 1].notes) for match in matches)
    return Schedule(tournament, seed if by_chance else None, noted, tuple(_notes(tournament, days)))


def _gaps(tournament: Tournament) -> Iterator[Fault]:
    if not tournament.scenarios and not tournament.main_game.is_built_in:
        cause = (
            f"{tournament.main_game.name} has no built-in scenarios to draw; name your own files"
        )
        yield tournament.fault_at(("rounds",), cause)
    elif not (tournament.scenarios or tournament.draws_from_the_catalogue):
        cause = "name a scenario, or have them drawn: for matched play, or from a game or a pack"
        yield tournament.fault_at(("rounds",), f"{cause} (`matched`, `game` or `pack`)")
    for index, each in enumerate(tournament.rounds):
        if 1 < len(each.saved) < len(tournament.tables):
            tables = len(tournament.tables)
            cause = f"round {index + 1} has {len(each.saved)} layouts for {tables} tables"
            yield tournament.fault_at(("rounds", index), f"{cause}; give one, or one for each")


def _saved(this: TournamentRound, table: int) -> Layout | None:
    return this.saved[(table - 1) % len(this.saved)] if this.saved else None


def _with_notes(match: Match, notes: str | None) -> Match:
    both = "\n".join(filter(None, [match.layout.notes, notes]))
    return replace(match, layout=replace(match.layout, notes=both or None))


def _day(
    tournament: Tournament, rounds: list[TournamentRound], number: int, seed: int
) -> list[Match]:
    """One table's battles. It has its own generator, so that adding a table changes no other."""
    table, rng = tournament.tables[number - 1], np.random.default_rng([seed, 1, number])
    tournament = replace(
        tournament, collection=table.collection or tournament.collection, seed=seed
    )
    saved = [_saved(each, number) for each in rounds]
    standing = [each for each in saved if each and each.terrain and not tournament.fresh_terrain]
    is_furnished = table.built or table.size or tournament.collection
    done: list[Match] = []
    sharing: dict[object, list[Match]] = {}
    for index, (each, own) in enumerate(zip(rounds, saved, strict=True)):
        as_saved = own if own and (own.terrain or not is_furnished) else None
        try:
            start = as_saved or _start(each, own, table, standing)
        except InputError as error:
            cause = f"round {index + 1}, table {number}: {error}"
            raise InputError(tournament.fault_at(("rounds", index), cause)) from None
        match = Match(index + 1, number, start)
        if as_saved and judge(start).is_legal:
            done.append(match)
        elif as_saved or start.terrain or table.built or terrain_steps(start):
            done.append(_finished(match, tournament, rng))
        else:
            group = index if tournament.fresh_terrain else (start.scenario.game.latest, start.table)
            sharing.setdefault(group, []).append(match)
    for matches in sharing.values():
        done += _on_one_terrain(matches, tournament, rng)
    return sorted(done, key=lambda match: match.round)


def _start(
    this: TournamentRound, saved: Layout | None, table: TournamentTable, standing: list[Layout]
) -> Layout:
    """The round's layout so far, with whatever terrain is already on that table."""
    assert this.scenario
    scenario, game = this.scenario, this.scenario.game
    start = saved or Layout(scenario, scenario.table, deployment=this.deployment)
    usable = (
        each
        for each in standing
        if each.scenario.game.is_same_game(game)
        and (table.size or scenario.own_table) in (None, each.table)
    )
    if kept := table.built or next(usable, None):
        start = replace(start, table=kept.table, terrain=kept.terrain)
    elif table.size:
        start = replace(start, table=table.size)
    fitted = replace(scenario, deployment=start.deployment).map_on(start.table)
    return replace(start, deployment=fitted)


def _on_one_terrain(
    matches: list[Match], tournament: Tournament, rng: np.random.Generator
) -> list[Match]:
    """The battles on the first terrain that suits them all or, failing that, on the fairest."""
    starts = [match.layout for match in matches]
    collection = tournament.collection or built_in_collection(starts[0].game)
    days: list[list[Match]] = []
    for _ in range(_TERRAINS_TRIED):
        try:
            terrain = terrain_for(starts, collection, rng, tournament.fair)
        except NoSetupError as error:
            cure = "Give it a `collection` with other pieces, or play another scenario."
            if len(matches) > 1 and not error.proved:
                cure += " One terrain must serve every round, unless you give `fresh_terrain`."
            cause = f"table {matches[0].table}: {str(error).rstrip('.')}. {cure}"
            failure = NoSetupError(cause, error.proved)
            break
        laid = [replace(b, layout=replace(b.layout, terrain=terrain)) for b in matches]
        try:
            days.append([_finished(match, tournament, rng) for match in laid])
        except NoSetupError as error:  # another terrain may do, so nothing is proved
            failure = NoSetupError(str(error))
            continue
        if not tournament.fair or all(each.ruled_out for each in _unfair(days[-1]).values()):
            break
    if not days:
        raise failure
    return min(days, key=lambda day: sum(each.imbalance for each in _unfair(day).values()))


def _unfair(matches: list[Match]) -> dict[str, Fairness]:
    found = {match.place: fairness(match.layout) for match in matches}
    return {place: each for place, each in found.items() if each and not each.is_fair}


def _finished(match: Match, tournament: Tournament, rng: np.random.Generator) -> Match:
    # The same on every table, so that one announcement serves the room.
    start = match.layout.with_colours(swapped=not match.round % 2)
    options = GenerateOptions(
        start.scenario, table=start, fair=tournament.fair, deployment=start.deployment or "none"
    )
    if terrain_steps(start):  # such a round has terrain of its own
        options = replace(options, collection=tournament.collection or "built-in")
    try:
        layout = generate_one(options, int(rng.integers(2**32)))
    except NoSetupError as error:
        place = f"round {match.round}, table {match.table}, {start.scenario.name}"
        cure = "Try other terrain, another seed or another scenario."
        if error.proved:
            cure = "Change the scenario's rules, its table or its terrain."
        if start.markers:
            cure = "Move the layout's markers; `inchwise check` says where they may go."
        cause = f"{place}: {str(error).rstrip('.')}. {cure}"
        raise NoSetupError(str(start.fault_at((), cause)), error.proved) from None
    return replace(match, layout=replace(layout, seed=tournament.seed))


def _notes(tournament: Tournament, days: list[list[Match]]) -> Iterator[str]:
    matches = [match for day in days for match in day]
    changes: dict[tuple[int, ...], list[int]] = {}  # the tables that change for the same rounds
    for day in () if tournament.fresh_terrain else days:
        if rounds := [b.round for a, b in pairwise(day) if a.layout.terrain != b.layout.terrain]:
            changes.setdefault(tuple(rounds), []).append(day[0].table)
    for moved, tables in changes.items():
        where = numbered("Table", tables)
        yield f"{where}: the terrain changes for {numbered('round', moved)}."
    ours = [m for m in matches if suggested_ids(m.layout) or has_stand_in_map(m.layout)]
    if ours:
        where = numbered("Round", sorted({match.round for match in ours}))
        yield f"{where}: the positions are Inchwise's own, not those of the published map."
    cramped = [match for match in matches if not _has_room(match.layout)]
    yield from (f"{where}: terrain may crowd a deployment." for where, _ in _by_round(cramped))
    unfair = _unfair(matches) if tournament.fair else {}
    for where, some in _by_round([match for match in matches if match.place in unfair]):
        found = [unfair[match.place] for match in some]
        worst = inches(max(each.imbalance for each in found), FAIR)
        why = "is possible on this map" if all(each.ruled_out for each in found) else "was found"
        yield f"{where}: no fair setup {why}; the imbalance is up to {worst}."


def _has_room(layout: Layout) -> bool:
    deployment, reach = layout.deployment, layout.game.deployment_range
    return not deployment or has_room(deployment, layout.table, layout.terrain, reach)


def _by_round(matches: Sequence[Match]) -> Iterator[tuple[str, list[Match]]]:
    for round in sorted({match.round for match in matches}):
        some = [match for match in matches if match.round == round]
        yield f"Round {round}, {numbered('table', [match.table for match in some])}", some
