"""A layout's markers, fighters and choices, from their forms."""

from collections import Counter
from collections.abc import Mapping

from geometry import EDGES, Table
from scenarios.board import Fighter, Marker
from scenarios.formats.layout.form import FighterForm, MarkerForm
from scenarios.formats.layout.reader import LayoutReader
from scenarios.formats.scenario.file import marker_kind
from scenarios.model import ANY_MARKER, Baggage, Pick, Place, Scenario, fresh_id
from scenarios.text import key

Choices = Mapping[str, tuple[str, ...]]


def read_markers(
    forms: list[MarkerForm], table: Table, scenario: Scenario, reader: LayoutReader, first: int = 0
) -> tuple[Marker, ...]:
    names = [
        form.id and reader.claim(form.id, ("markers", n)) for n, form in enumerate(forms, first)
    ]
    taken, seen, markers = set(reader.ids), Counter[str](), []
    for index, (form, name) in enumerate(zip(forms, names, strict=True), first):
        kind = marker_kind(form.kind)
        kind = _only_kind(scenario) if kind == ANY_MARKER else kind
        seen[kind] += 1
        if not name:
            name = reader.claim(fresh_id(kind, taken, seen[kind]), ("markers", index))
            taken.add(name)
        side = form.side and reader.side(form.side)
        markers.append(Marker(name, kind, form.at.on(table), side, form.tags))
    return tuple(markers)


def _only_kind(scenario: Scenario) -> str:
    """What a plain "marker" is, in a scenario that places one kind."""
    kinds = {step.kind for step in scenario.steps if isinstance(step, Place) and not step.model}
    return kinds.pop() if len(kinds) == 1 else ANY_MARKER


def read_fighter(
    form: FighterForm, index: int, table: Table, reader: LayoutReader, under: str = "fighters"
) -> Fighter:
    return Fighter(
        **{
            **vars(form),
            "id": reader.claim(form.id, (under, index)),
            "side": reader.side(form.side),
            "at": form.at and form.at.on(table),
            "deployed_at": form.deployed_at and form.deployed_at.on(table),
        }
    )


def read_proxies(
    forms: list[FighterForm], fighters: tuple[Fighter, ...], table: Table, reader: LayoutReader
) -> tuple[Fighter, ...]:
    """Each needs a position. One may have a listed fighter's id, and then stands in its place."""
    listed = {key(fighter.id): fighter.id for fighter in fighters}
    proxies = []
    for index, form in enumerate(forms):
        if name := listed.pop(key(form.id), None):
            form = form.model_copy(update={"id": name})
            del reader.ids[key(name)]
        if not form.at:
            reader.fault(("proxies", index), "a proxy is there to be measured, so it needs 'at'")
        proxies.append(read_fighter(form, index, table, reader, "proxies"))
    return tuple(proxies)


def read_choices(written: Choices, scenario: Scenario, reader: LayoutReader) -> Choices:
    """The choices, with each id as its piece spells it and each other word in lower case."""

    def named(name: str) -> str:
        """``edge`` stands for the scenario's own name for its one pick of an edge."""
        picks = [step for step in scenario.steps if isinstance(step, Pick)]
        meant = [pick.name for pick in picks if name in (pick.name, pick.what)]
        return meant[0] if len(meant) == 1 and meant[0] not in written else name

    def spelt(word: str, name: str) -> str:
        edge = key(word).removeprefix("the-").removesuffix("-edge")
        if edge in EDGES and (key(word) not in reader.ids or _is_of_edges(name, scenario)):
            return edge
        return reader.ids.get(key(word), key(word))

    choices = {named(name): words for name, words in written.items() if words}
    return {name: tuple(spelt(word, name) for word in words) for name, words in choices.items()}


def _is_of_edges(choice: str, scenario: Scenario) -> bool:
    steps = [s for s in scenario.steps if isinstance(s, Pick | Baggage) and s.name == choice]
    return any(isinstance(step, Baggage) or step.what == "edge" for step in steps)
