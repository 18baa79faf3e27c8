"""The diagram of a setup, with the measurements to build it from."""

from geometry import Feature
from plots.canvas import styles
from plots.canvas.look import Look
from plots.diagrams.diagram import Diagram
from plots.diagrams.overlays import add_readings
from plots.diagrams.rules_only import add_zones, before_setup
from plots.diagrams.tabletop import name_feature, table_diagram
from scenarios.model import Layout
from scenarios.setup.tape_list import TapeListEntry, tape_list


def setup_diagram(layout: Layout, look: Look) -> Diagram:
    """A diagram that stands alone, with terrain known by its id."""
    layout = before_setup(layout) if look.rules_only else layout
    diagram = table_diagram(layout, look)
    add_readings(diagram, tape_list(layout))
    if look.rules_only:
        add_zones(diagram)
    return diagram


def listed_diagram(
    layout: Layout, look: Look, *, measure_terrain: bool = True
) -> tuple[Diagram, list[TapeListEntry]]:
    """A diagram and its list, with terrain known by its number in the list."""
    layout = before_setup(layout) if look.rules_only else layout
    diagram, listed = table_diagram(layout, look, name_terrain=False), tape_list(layout, look.cm)
    for placement in listed:
        if isinstance(placement.thing, Feature):
            name_feature(diagram, placement.thing, str(placement.number), styles.BADGE)
    add_readings(diagram, listed, measure_terrain)
    if look.rules_only:
        add_zones(diagram)
    return diagram, listed


def mission_diagram(layout: Layout, look: Look) -> Diagram:
    """Deployments, zones and markers with their arrows, over faint terrain."""
    return setup_diagram(layout, look)
