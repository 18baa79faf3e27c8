"""The two maps of a setup, and the list that goes with them."""

from typing import NamedTuple

from plots.canvas.look import Look
from plots.diagrams.diagram import Diagram
from plots.diagrams.mission_map import mission_map
from plots.diagrams.rules_only import before_setup
from plots.diagrams.terrain_map import terrain_diagram, with_names
from scenarios.model import Layout
from scenarios.setup.printed_names import printed_names
from scenarios.setup.tape_list import tape_list
from scenarios.setup.tape_readings import TapeListEntry


class Maps(NamedTuple):
    """A map that would be empty is None, unless both would be."""

    layout: Layout  # as it is shown
    mission: Diagram | None
    terrain: Diagram | None
    listed: list[TapeListEntry]

    @property
    def drawn(self) -> list[Diagram]:
        return [each for each in (self.mission, self.terrain) if each]


def mission_diagram(layout: Layout, look: Look) -> Diagram:
    return mission_map(_shown(layout, look), look)


def maps_of(layout: Layout, look: Look) -> Maps:
    layout = _shown(layout, look)
    listed = tape_list(layout, look.cm, renamed=printed_names(layout))
    mission = mission_map(layout, look) if _has_a_mission(layout, look) else None
    terrain = terrain_diagram(layout, look, listed) if layout.terrain else None
    return Maps(layout, mission, terrain, listed)


def setup_diagram(layout: Layout, look: Look) -> Diagram:
    """One map that stands alone: the one asked for, or else the mission's, if there is one."""
    layout = _shown(layout, look)
    if look.map == "mission" or (not look.map and _has_a_mission(layout, look)):
        return mission_map(layout, look)
    listed = tape_list(layout, look.cm)
    return with_names(terrain_diagram(layout, look, listed), listed)


def _shown(layout: Layout, look: Look) -> Layout:
    return before_setup(layout) if look.rules_only else layout


def _has_a_mission(layout: Layout, look: Look) -> bool:
    pieces = layout.deployment, layout.markers, layout.fighters
    return not layout.terrain or any(
        (*pieces, layout.choices, layout.scenario.guides, look.rules_only)
    )
