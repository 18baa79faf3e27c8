"""Generating legal setups."""

import secrets

from inchwise.api.files import LayoutLike, ScenarioLike, load
from inchwise.api.files import scenario as find
from scenarios.generating.generate import Order, generate_one
from scenarios.layout import Layout

__all__ = ["generate"]


def generate(
    scenario: ScenarioLike,
    *,
    seed: int | None = None,
    bare: bool = False,
    table: LayoutLike | None = None,
) -> Layout:
    order = Order(find(scenario), bare, None if table is None else load(table))
    return generate_one(order, secrets.randbelow(10**6) if seed is None else seed)
