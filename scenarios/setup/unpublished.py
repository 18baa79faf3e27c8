"""What a table shows that is Inchwise's suggestion, so that nobody takes it for the publisher's."""

from scenarios.board import SUGGESTED
from scenarios.model import Layout
from scenarios.text import listing


def suggested_ids(layout: Layout) -> list[str]:
    """The markers that stand where ``generate`` suggested."""
    return [marker.id for marker in layout.markers if SUGGESTED in marker.tags]


def has_stand_in_map(layout: Layout) -> bool:
    return layout.scenario.map_unknown and bool(layout.deployment and layout.deployment.id)


def unpublished_notes(layout: Layout) -> list[str]:
    notes = []
    if ids := suggested_ids(layout):
        notes.append(f"The positions of {listing(ids)} are Inchwise's own, not the published ones.")
    if has_stand_in_map(layout):
        notes.append(f"The deployment is a stand-in, not the map of {layout.scenario.name}.")
    return notes
