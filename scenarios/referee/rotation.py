"""Picked markers that pass their name on round the centre, as each round begins."""

import math

from scenarios.model.scoring.mechanisms import RotationSpec
from scenarios.referee.battle import Battle, Mechanism
from scenarios.referee.state import PieceState, Unknown
from scenarios.text import display_name, listing


class Rotation(Mechanism[RotationSpec]):
    def open_moment(self, moment: str, battle: Battle) -> None:
        name, marked = self.spec.of, battle.marks.get(self.spec.of)
        if moment != "round start" or battle.round < 2 or not marked:
            return
        ring = _ring(marked[0].kind, battle)
        waiting = [
            u.question for word in (name, self.spec.directions) for u in battle.unknowns[word]
        ]
        if any(marker.piece for marker in ring):
            waiting += [marker.doubt.question for marker in ring if marker.doubt]
        if waiting:
            battle.marks[name] = []
            battle.unknowns[name] = [Unknown(name, q, dict.fromkeys(ring)) for q in waiting]
            return
        moved = []
        for place, way in zip(
            marked, battle.layout.choices.get(self.spec.directions, ()), strict=False
        ):
            order = ring if way == "clockwise" else ring[::-1]
            after = order.index(place) + 1 if place in order else 0
            moved.append(next((o for o in order[after:] + order[:after] if o.in_play), place))
        battle.marks[name] = moved
        said = f"the {display_name(name)} move to {listing(place.id for place in moved)}"
        battle.log("event", said, ruling="rotation" if not all(o.in_play for o in ring) else None)


def _ring(kind: str, battle: Battle) -> list[PieceState]:
    """Clockwise about the centre or, with no positions, as they are numbered."""
    x, y = battle.layout.table.centre
    return sorted(
        battle.called(kind),
        key=lambda o: math.atan2(o.piece.at[1] - y, o.piece.at[0] - x) if o.piece else 0.0,
    )
