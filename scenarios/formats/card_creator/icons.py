"""The kind of marker that each of a card's icons shows."""

from scenarios.board import Marker

DOT = "dot"
KIND_OF_ICON = {1: "objective", **dict.fromkeys(range(2, 10), "treasure"), 10: DOT, 11: DOT}
_USUAL_ICON = {"objective": 1, "treasure": 2, DOT: 10}


def kind_shown(icon: int) -> str:
    return KIND_OF_ICON.get(icon, "objective")


def icon_tags(icon: int, kind: str) -> tuple[str, ...]:
    """A tag keeps an icon that the marker's kind would not bring back."""
    return () if icon in (1, _USUAL_ICON.get(kind)) else (f"icon-{icon}",)


def icon_of(marker: Marker) -> int:
    tagged = (icon for icon in KIND_OF_ICON if f"icon-{icon}" in marker.tags)
    return next(tagged, _USUAL_ICON.get(marker.kind, 1))
