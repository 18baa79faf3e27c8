"""The table that a dispute is about, and the names that players use for what is on it."""

import re
from dataclasses import replace

from geometry import TAPE
from scenarios.board import Family, Piece, Scene
from scenarios.model import Layout
from scenarios.referee.current_table import scene_now
from scenarios.text import InputError, key


def scene_in_dispute(layout: Layout, tolerance: float = TAPE) -> Scene:
    """The table after the listed events, and the proxies. A side's name stands for its fighters."""
    scene = scene_now(layout, tolerance)
    pieces = {piece.id: piece for piece in scene.pieces}
    pieces |= {proxy.id: proxy.piece(proxy.at) for proxy in layout.proxies if proxy.at}
    chosen = {name: tuple(pieces.get(p.id, p) for p in each) for name, each in scene.chosen.items()}
    return replace(scene, pieces=tuple(map(_with_its_side, pieces.values())), chosen=chosen)


def _with_its_side(piece: Piece) -> Piece:
    if piece.family is not Family.FIGHTER or not piece.side:
        return piece
    side = key(piece.side)
    return replace(piece, tags=(*piece.tags, side, f"{side}-fighter"))


def bare_name(name: str) -> str:
    """A name as it is compared, without "the"."""
    return key(re.sub(r"(?i)(?<!\S)(the|battlefield)\s+", "", name))


def require_on_table(name: str, layout: Layout, scene: Scene) -> None:
    """Raise InputError if the layout has a piece of that name that has no position now."""
    absent = next(
        (thing for thing in layout.things if bare_name(thing.id) == bare_name(name)), None
    )
    if absent and not scene.named(absent.id):
        raise InputError(
            f"{absent.id} has no position to measure from: it is carried, has left the table, "
            "or has not been placed"
        )


def find_piece(name: str, layout: Layout, scene: Scene) -> Piece:
    """The one piece or place with that name."""
    require_on_table(name, layout, scene)
    return scene.find(
        name if scene.named(name) or not scene.named(bare_name(name)) else bare_name(name)
    )
