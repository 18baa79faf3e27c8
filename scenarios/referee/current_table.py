"""The table after every listed event."""

from dataclasses import replace

from geometry import TAPE
from scenarios.board import Scene
from scenarios.model import Layout
from scenarios.setup.progress import scene_of


def scene_now(layout: Layout, tolerance: float = TAPE) -> Scene:
    """Fighters are where they last moved to; whatever is carried or out of play is gone."""
    if not layout.rounds:
        return scene_of(layout, tolerance)
    # A layout with no battle need not wait for the referee to load.
    from scenarios.referee.fold import play
    from scenarios.referee.placing import settle_defaults

    battle = play(layout, tolerance)
    settle_defaults(battle)
    scene = battle.scene()
    return replace(scene, chosen={name: picked for name, picked in scene.chosen.items() if picked})
