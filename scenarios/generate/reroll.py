"""A new table in place of an old one, keeping what the players ask to."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from scenarios.formats.collection import built_in_collection
from scenarios.generate.one_layout import GenerateOptions, generate_one
from scenarios.model import NO_MAP, Layout, empty_layout

Keepable = Literal["terrain", "deployment", "markers"]


def reroll(
    old: Layout | None, keep: Sequence[Keepable], options: GenerateOptions, seed: int
) -> Layout:
    """The table, sides and house rules of the same scenario stay. Markers keep their terrain."""
    scenario, own_terrain = options.scenario, "terrain" in keep or "markers" in keep
    if old and "deployment" in keep:
        options = replace(options, deployment=options.deployment or old.deployment or NO_MAP)
    if old is None or old.scenario.battleplan != scenario.battleplan:
        start = empty_layout(scenario)
    elif "markers" in keep:
        by_its_map = old.is_deployed or scenario.places_by_deployment
        start = old if by_its_map else replace(old, deployment=None)
        options = replace(options, players=())
    else:
        kept = {name: getattr(old, name) for name in ("roles", "players", "armies", "house_rules")}
        start = Layout(scenario, old.table, old.terrain if own_terrain else (), **kept)
    collection = None if own_terrain else built_in_collection(start.game)
    layout = generate_one(replace(options, table=start, collection=collection), seed)
    return replace(layout, seed=None) if own_terrain else layout
