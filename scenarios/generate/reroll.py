"""A new table in place of an old one, keeping what the players ask to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from scenarios.formats.collection import built_in_collection
from scenarios.generate.one_layout import GenerateOptions, generate_one, with_a_map
from scenarios.model import NO_MAP, Layout, Scenario, empty_layout

Keepable = Literal["terrain", "deployment", "markers", "players"]


def reroll(
    old: Layout | None,
    keep: Sequence[Keepable],
    options: GenerateOptions,
    seed: int,
    place: bool = True,
    on: Layout | None = None,
) -> Layout:
    """The table, sides and house rules of the same scenario stay. Markers keep their terrain.

    It is played ``on`` that layout's table and terrain, if one is given. Without ``place`` it gets
    a map alone, and the rest is left to the players.
    """
    scenario = options.scenario
    on = on or (old if "terrain" in keep or "markers" in keep else None)
    if old and "deployment" in keep:
        options = replace(options, deployment=options.deployment or old.deployment or NO_MAP)
    keeps_colours = {"deployment", "players"} <= set(keep) and not options.players
    if old is None or old.scenario.battleplan != scenario.battleplan:
        start = _on_the_table_of(on, scenario) if on else empty_layout(scenario)
    elif "markers" in keep:
        by_its_map = old.is_deployed or scenario.places_by_deployment
        start = old if by_its_map else replace(old, deployment=None)
        options = replace(options, players=())
    else:
        start = Layout(scenario, old.table, old.terrain if on else ())
        start = start if on in (None, old) else _on_the_table_of(on or old, scenario)
        names = ["roles", "players", "armies", "house_rules"]
        if keeps_colours:
            names.append("colours")
        start = replace(start, **{name: getattr(old, name) for name in names})
    if not place:
        return with_a_map(replace(options, table=start), seed)
    collection = None if on else options.collection or built_in_collection(start.game)
    layout = generate_one(replace(options, table=start, collection=collection), seed)
    return replace(layout, seed=None) if on or keeps_colours else layout


def _on_the_table_of(old: Layout, scenario: Scenario) -> Layout:
    """Baggage belongs to a battle, and so does who placed what. The rest is the table."""
    terrain = tuple(replace(f, side=None) for f in old.terrain if "baggage" not in f.tags)
    return Layout(scenario, old.table, terrain, deployment=scenario.map_on(old.table))
