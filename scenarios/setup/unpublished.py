"""What a table shows that is Inchwise's suggestion, so that nobody takes it for the publisher's."""

from scenarios.board import SUGGESTED
from scenarios.model import Layout
from scenarios.text import exact_inches, listing


def suggested_ids(layout: Layout) -> list[str]:
    """The markers that stand where ``generate`` suggested."""
    return [marker.id for marker in layout.markers if SUGGESTED in marker.tags]


def has_stand_in_map(layout: Layout) -> bool:
    return layout.scenario.map_unknown and bool(layout.deployment and layout.deployment.id)


def _has_a_map_for_another_table(layout: Layout) -> bool:
    """A scenario's own points and outlines keep their figures. Only its strips follow an edge."""
    own, used = layout.scenario.deployment, layout.deployment
    if not (own and used) or own.id or own.name != used.name:
        return False
    has_figures = bool(own.points) or not all(zone.strip for zone in own.zones)
    return has_figures and layout.table.bounds != layout.scenario.table.bounds


def _in_short(names: list[str]) -> str:
    """As in "Objective 1, 2 and 3", since a card has little room."""
    kind = names[0].rstrip("0123456789")
    if not kind.endswith(" ") or not all(name.startswith(kind) for name in names):
        return listing(names)
    return kind + listing(name.removeprefix(kind) for name in names)


def unpublished_notes(layout: Layout, renamed: dict[str, str] | None = None) -> list[str]:
    notes = []
    if ids := suggested_ids(layout):
        names = _in_short([(renamed or {}).get(each, each) for each in ids])
        notes.append(f"The positions of {names} are Inchwise's own, not the published ones.")
    if has_stand_in_map(layout):
        notes.append(f"The deployment is a stand-in, not the map of {layout.scenario.name}.")
    scenario = layout.scenario
    if _has_a_map_for_another_table(layout):
        size = " by ".join(map(exact_inches, (scenario.table.width, scenario.table.depth)))
        notes.append(f"The map was drawn for a table of {size}, and has not been stretched.")
    return notes


def deployment_words(layout: Layout) -> str:
    """Its map's name, for a line of small print. A stand-in is never passed off as the real one."""
    what = "Stand-in deployment" if has_stand_in_map(layout) else "Deployment"
    return f"{what}: {layout.deployment.title}" if layout.deployment else ""
