"""The rulings that players may switch, and the values that a game leaves to them."""

from dataclasses import dataclass, replace

from scenarios.board.games import Game

# Each switch, and what it means when it is on.
SWITCHES = {
    "cylinder": "the range of an objective is a cylinder, so height does not count",
    "chain": "each token need only be near one other token, not near every one",
    "every_feature": "a selected feature must be clear of every feature, selected or not",
    "late_wavering": "half a warband rounds up before it is exceeded, so 5 of 7 waver, not 4",
}


@dataclass(frozen=True)
class HouseRules:
    switches: frozenset[str] = frozenset()
    token_size: float | None = None
    unit: float | None = None  # inches in 1U
    rounds: int | None = None
    circle_size: int | None = None  # the fewest fighters that a player deploys

    def is_on(self, switch: str) -> bool:
        return switch in self.switches

    def flipped(self, switch: str) -> "HouseRules":
        return replace(self, switches=self.switches ^ {switch})

    def if_flipped(self, switch: str) -> str:
        """The start of a sentence about how it would be then."""
        word = "Without" if self.is_on(switch) else "With"
        return f"{word} the house rule {switch} ({SWITCHES[switch]})"

    def applied_to(self, game: Game) -> Game:
        if self.token_size:
            game = replace(game, token_size=self.token_size, marker_sizes=())
        return replace(game, unit=self.unit) if self.unit else game
