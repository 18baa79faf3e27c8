"""What a game says about cover."""

from typing import NamedTuple


class CoverRules(NamedTuple):
    """The defaults are ours, for a game with no rule: a bare line that any obstacle breaks."""

    is_stated: bool = False  # the game has a rule of its own
    line_width: float = 0.0
    obstacle_height: float = 1.0  # anything lower gives no cover
    ignored_within: float = 0.0  # of the attacker
    ignored_beyond: float | None = None  # only when the two are further apart; None is always
    high_ground: float | None = None  # a platform this far above the attacker gives cover
