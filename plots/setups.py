"""The diagram of a setup, with the measurements to build it from."""

from geometry.terrain import Feature
from plots import styles
from plots.diagram import Diagram
from plots.guides import add_readings
from plots.look import Look
from plots.rules_only import add_zones, before_setup
from plots.tabletop import name_feature, table_diagram
from scenarios.layout import Layout
from scenarios.readings import Placement, placements


def setup_diagram(layout: Layout, look: Look) -> Diagram:
    """A diagram that stands alone, with terrain known by its id."""
    layout = before_setup(layout) if look.rules_only else layout
    diagram = table_diagram(layout, look)
    add_readings(diagram, placements(layout))
    if look.rules_only:
        add_zones(diagram)
    return diagram


def listed_diagram(
    layout: Layout, look: Look, *, measure_terrain: bool = True
) -> tuple[Diagram, list[Placement]]:
    """A diagram and its list, with terrain known by its number in the list."""
    layout = before_setup(layout) if look.rules_only else layout
    diagram, listed = table_diagram(layout, look, name_terrain=False), placements(layout, look.cm)
    for placement in listed:
        if isinstance(placement.thing, Feature):
            name_feature(diagram, placement.thing, str(placement.number), styles.BADGE)
    add_readings(diagram, listed, measure_terrain)
    if look.rules_only:
        add_zones(diagram)
    return diagram, listed
