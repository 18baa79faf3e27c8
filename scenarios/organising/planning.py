"""A legal layout for every round on every table, on terrain that stays where it is."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from scenarios.errors import Fault, InputError, NoSetupError
from scenarios.files.collection_file import built_in_collection
from scenarios.generating.generate import Order, generate_one
from scenarios.layout import Layout
from scenarios.organising.event import Event, EventRound
from scenarios.organising.rota import draw_rounds
from scenarios.setup.verdict import judge
from scenarios.tables.deployments import COLOURS
from scenarios.tables.fairness import FAIR, Fairness, fairness
from scenarios.tables.laying import terrain_for
from scenarios.tables.room import has_room
from scenarios.wording import inches, listing

_TERRAINS_TRIED = 4


@dataclass(frozen=True)
class Battle:
    """One round on one table. Both count from 1."""

    round: int
    table: int
    layout: Layout

    @property
    def place(self) -> str:
        return f"Round {self.round} · Table {self.table}"

    @property
    def title(self) -> str:
        return self.layout.name or self.layout.scenario.name


@dataclass(frozen=True)
class Plan:
    event: Event
    seed: int | None  # None when saved layouts left nothing to chance
    battles: tuple[Battle, ...]  # by round, then by table
    notes: tuple[str, ...]  # what the organiser should know before the day

    @property
    def title(self) -> str:
        return self.event.name or "Event pack"

    def on_table(self, table: int) -> tuple[Battle, ...]:
        return self.battles[table - 1 :: len(self.event.tables)]

    def file_name(self, battle: Battle) -> str:
        """With noughts where they keep the files in order."""
        rounds, tables = (len(str(len(each))) for each in (self.event.rounds, self.event.tables))
        return f"round-{battle.round:0{rounds}}-table-{battle.table:0{tables}}.yaml"


def plan(event: Event, table_done: Callable[[], None] = lambda: None) -> Plan:
    """The same event and seed always give the same plan. Raises NoSetupError."""
    if faults := list(_gaps(event)):
        raise InputError(*faults)
    seed = secrets.randbelow(10**6) if event.seed is None else event.seed
    rounds = draw_rounds(event, seed)
    days = []
    for number in range(1, len(event.tables) + 1):
        days.append(_day(event, rounds, number, seed))
        table_done()
    battles = tuple(day[index] for index in range(len(rounds)) for day in days)
    by_chance = any(b.layout is not _saved(rounds[b.round - 1], b.table) for b in battles)
    noted = tuple(_with_notes(battle, rounds[battle.round - 1].notes) for battle in battles)
    return Plan(event, seed if by_chance else None, noted, tuple(_notes(event, days)))


def _gaps(event: Event) -> Iterator[Fault]:
    if not (event.scenarios or event.matched or event.game):
        cause = "name a scenario, or have them drawn: for matched play, or from a whole game"
        yield event.fault_at(("rounds",), f"{cause} (--matched or --game)")
    for index, each in enumerate(event.rounds):
        if 1 < len(each.saved) < len(event.tables):
            cause = (
                f"round {index + 1} has {len(each.saved)} layouts for {len(event.tables)} tables"
            )
            yield event.fault_at(("rounds", index), f"{cause}; give one, or one for each")


def _saved(this: EventRound, table: int) -> Layout | None:
    return this.saved[(table - 1) % len(this.saved)] if this.saved else None


def _with_notes(battle: Battle, notes: str | None) -> Battle:
    both = "\n".join(filter(None, [battle.layout.notes, notes]))
    return replace(battle, layout=replace(battle.layout, notes=both or None))


def _day(event: Event, rounds: list[EventRound], number: int, seed: int) -> list[Battle]:
    """One table's battles. It has its own generator, so that adding a table changes no other."""
    table, rng = event.tables[number - 1], np.random.default_rng([seed, 1, number])
    event = replace(event, collection=table.collection or event.collection, seed=seed)
    saved = [_saved(each, number) for each in rounds]
    standing = [each for each in saved if each and each.terrain and not event.fresh_terrain]
    done: list[Battle] = []
    sharing: dict[object, list[Battle]] = {}
    for index, (each, own) in enumerate(zip(rounds, saved, strict=True)):
        as_saved = own if own and (own.terrain or not (table.built or event.collection)) else None
        start = as_saved or _start(each, own, table.built, standing)
        battle = Battle(index + 1, number, start)
        if as_saved and judge(start).is_legal:
            done.append(battle)
        elif as_saved or start.terrain or table.built:
            done.append(_finished(battle, event, rng))
        else:
            group = index if event.fresh_terrain else (start.game.id, start.table)
            sharing.setdefault(group, []).append(battle)
    for battles in sharing.values():
        done += _on_one_terrain(battles, event, rng)
    return sorted(done, key=lambda battle: battle.round)


def _start(
    this: EventRound, saved: Layout | None, built: Layout | None, standing: list[Layout]
) -> Layout:
    """The round's layout so far, with whatever terrain is already on that table."""
    assert this.scenario
    game = this.scenario.game
    start = saved or Layout(this.scenario, game.table, deployment=this.deployment)
    if kept := built or next((each for each in standing if each.game.id == game.id), None):
        deployment = start.deployment and start.deployment.fitted(game.table, kept.table)
        return replace(start, table=kept.table, terrain=kept.terrain, deployment=deployment)
    return start


def _on_one_terrain(battles: list[Battle], event: Event, rng: np.random.Generator) -> list[Battle]:
    """The battles on the first terrain that suits them all or, failing that, on the fairest."""
    starts = [battle.layout for battle in battles]
    collection = event.collection or built_in_collection(starts[0].game)
    days: list[list[Battle]] = []
    for _ in range(_TERRAINS_TRIED):
        try:
            terrain = terrain_for(starts, collection, rng, event.fair)
        except NoSetupError as error:
            hint = ". One terrain must serve every round, unless you give --fresh-terrain"
            hint *= len(battles) > 1 and not error.proved
            failure = NoSetupError(f"table {battles[0].table}: {error}{hint}", error.proved)
            break
        laid = [replace(b, layout=replace(b.layout, terrain=terrain)) for b in battles]
        try:
            days.append([_finished(battle, event, rng) for battle in laid])
        except NoSetupError as error:  # another terrain may do, so nothing is proved
            failure = NoSetupError(str(error))
            continue
        if not event.fair or all(each.ruled_out for each in _unfair(days[-1]).values()):
            break
    if not days:
        raise failure
    return min(days, key=lambda day: sum(each.imbalance for each in _unfair(day).values()))


def _unfair(battles: list[Battle]) -> dict[str, Fairness]:
    found = {battle.place: fairness(battle.layout) for battle in battles}
    return {place: each for place, each in found.items() if each and not each.is_fair}


def _finished(battle: Battle, event: Event, rng: np.random.Generator) -> Battle:
    start = battle.layout
    if start.deployment and not start.colours and len(start.sides) == len(COLOURS):
        # The same on every table, so that one announcement serves the room.
        sides = start.sides if battle.round % 2 else start.sides[::-1]
        start = replace(start, colours=dict(zip(COLOURS, sides, strict=True)))
    order = Order(
        start.scenario, table=start, fair=event.fair, deployment=start.deployment or "none"
    )
    try:
        layout = generate_one(order, int(rng.integers(2**32)))
    except NoSetupError as error:
        place = f"round {battle.round}, table {battle.table}, {start.scenario.name}"
        raise NoSetupError(str(start.fault_at((), f"{place}: {error}")), error.proved) from None
    return replace(battle, layout=replace(layout, seed=event.seed))


def _notes(event: Event, days: list[list[Battle]]) -> Iterator[str]:
    battles = [battle for day in days for battle in day]
    changes: dict[tuple[int, ...], list[int]] = {}  # the tables that change for the same rounds
    for day in () if event.fresh_terrain else days:
        if rounds := [b.round for a, b in pairwise(day) if a.layout.terrain != b.layout.terrain]:
            changes.setdefault(tuple(rounds), []).append(day[0].table)
    for moved, tables in changes.items():
        where = _numbered("Table", tables)
        yield f"{where}: the terrain changes for {_numbered('round', moved)}."
    cramped = [battle for battle in battles if not _has_room(battle.layout)]
    yield from (f"{where}: terrain may crowd a deployment." for where, _ in _by_round(cramped))
    unfair = _unfair(battles) if event.fair else {}
    for where, some in _by_round([battle for battle in battles if battle.place in unfair]):
        found = [unfair[battle.place] for battle in some]
        worst = inches(max(each.imbalance for each in found), FAIR)
        why = "is possible on this map" if all(each.ruled_out for each in found) else "was found"
        yield f"{where}: no fair setup {why}; the imbalance is up to {worst}."


def _has_room(layout: Layout) -> bool:
    return not layout.deployment or has_room(layout.deployment, layout.table, layout.terrain)


def _by_round(battles: Sequence[Battle]) -> Iterator[tuple[str, list[Battle]]]:
    for round in sorted({battle.round for battle in battles}):
        some = [battle for battle in battles if battle.round == round]
        yield f"Round {round}, {_numbered('table', [battle.table for battle in some])}", some


def _numbered(noun: str, numbers: Sequence[int]) -> str:
    return f"{noun}{'s' * (len(numbers) > 1)} {listing(map(str, numbers))}"
