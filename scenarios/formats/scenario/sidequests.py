"""Reading sidequests, and adding them to a battleplan."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from scenarios.catalogue import scenario_paths
from scenarios.formats.scenario.file import names_given_by, read_scenario, require_few_enough_turns
from scenarios.formats.scenario.finding import find_either, played_in
from scenarios.model import Scenario
from scenarios.rules import singulars
from scenarios.schema.document import Document
from scenarios.schema.limits import MOST_SIDEQUESTS, over
from scenarios.schema.reader import Reader
from scenarios.text import InputError, display_name, listing, quoted


def find_sidequest(entry: object, folder: Path | None) -> Scenario:
    """A sidequest by its id or title, from its keys or, given a ``folder``, from its file."""
    if isinstance(entry, Scenario):
        found = entry
    elif isinstance(entry, str):
        found = find_either(entry, folder, noun="sidequest")
    elif isinstance(entry, Document):
        found = read_scenario(entry, folder=folder)
    else:
        raise InputError(f"a sidequest is a name, a file or its own keys, not {quoted(entry)}")
    if found.id in scenario_paths() or found.sidequests:
        raise InputError(f"{found.name} is a battleplan, not a sidequest; `inchwise list` has both")
    if found.own_table or not found.draws_map or found.map_unknown:
        raise InputError(f"{found.name} is a sidequest, so it can have no table or deployment")
    return found


def read_sidequests(entries: Sequence[object], reader: Reader) -> tuple[Scenario, ...]:
    """Those that the reader's document lists under ``sidequests``."""
    found = []
    for index, entry in enumerate(entries):
        path = ("sidequests", index)
        entry = reader.document.part(path, entry) if isinstance(entry, dict) else entry
        found.append(reader.attempt(path, find_sidequest, entry, reader.folder))
    return tuple(filter(None, found))


def with_sidequests(scenario: Scenario, sidequests: Iterable[Scenario]) -> Scenario:
    """One scenario: the battleplan's setup, guides and rulings, and then those of each sidequest.

    Its id, name and scoring stay the battleplan's. A sidequest that it has already is not added.
    """
    for sidequest in sidequests:
        sidequest = played_in(scenario.game, sidequest)
        if sidequest not in scenario.sidequests:
            _require_it_to_fit(sidequest, scenario)
            scenario = _joined(scenario, sidequest)
            if sidequest.scoring:
                from scenarios.referee.initial_state import scoring_of  # it is slow to load

                scoring_of(scenario)  # raises InputError if the two cannot be scored together
    return scenario


def _require_it_to_fit(sidequest: Scenario, scenario: Scenario) -> None:
    if not (scenario.id or scenario.source):
        raise InputError("a sidequest is added to a scenario, and none is named")
    if not sidequest.game.is_same_game(scenario.game):
        other = scenario.game.named_apart_from(sidequest.game)
        games = f"{sidequest.game.name}, and {scenario.name} is for {other}"
        raise InputError(f"the sidequest {sidequest.name} is for {games}")
    if any(each.name == sidequest.name for each in scenario.sidequests):
        raise InputError(f"two sidequests are called {sidequest.name}; give each its own name")
    if shared := sorted({*scenario.choice_names} & {*sidequest.choice_names}):
        names = listing(f"'{display_name(name)}'" for name in shared)
        raise InputError(f"{scenario.title} and {sidequest.name} both have a choice called {names}")
    if len(scenario.sidequests) == MOST_SIDEQUESTS:
        raise over(MOST_SIDEQUESTS, "sidequests")
    require_few_enough_turns(scenario.setup + sidequest.setup)


def _joined(scenario: Scenario, sidequest: Scenario) -> Scenario:
    given = names_given_by(scenario.setup)  # a sidequest's rules may name the battleplan's picks
    loose = tuple(each for each in sidequest.loose_names if given.isdisjoint(singulars(each[0])))
    return replace(
        scenario,
        setup=scenario.setup + sidequest.setup,
        guides=tuple(dict.fromkeys(scenario.guides + sidequest.guides)),
        own_rulings=tuple(dict.fromkeys(scenario.own_rulings + sidequest.own_rulings)),
        loose_names=scenario.loose_names + loose,
        sidequests=(*scenario.sidequests, sidequest),
        without_sidequests=scenario.battleplan,
    )
