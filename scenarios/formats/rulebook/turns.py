"""Who places: the players that "they", "the other player" and "in turns" stand for."""

from dataclasses import dataclass

from scenarios.formats.rulebook.instructions import (
    EACH_PLAYER,
    OTHER_PLAYER,
    PLAYERS,
    SAME_PLAYER,
    Instruction,
)
from scenarios.model import ROLES
from scenarios.rules import read_phrase

_OPPONENTS = {
    **dict(zip(ROLES, reversed(ROLES), strict=True)),
    "roll-off winner": "roll-off loser",
    "roll-off loser": "roll-off winner",
}


@dataclass
class Turns:
    assumed: list[str]
    last_player: str = ""
    last_was_several: bool = False  # so "they" is no one player
    starter: str = ""  # who goes first when the players next take turns

    def mention(self, players: list[str]) -> None:
        """Those that a sentence which is not read names, for a "they" that follows it."""
        if players:
            self.last_was_several = len({*players}) > 1 or players[0] == PLAYERS
            self.last_player = self.last_player if self.last_was_several else players[0]

    def forget(self) -> None:
        self.last_player, self.last_was_several = "", False

    def placers(self, told: Instruction) -> tuple[str, ...]:
        who = told.who
        if who not in (SAME_PLAYER, ""):
            self.last_was_several = who in (PLAYERS, EACH_PLAYER)
        if who in (PLAYERS, EACH_PLAYER):
            return self.starting_with(told.starter or self.starter or ROLES[0], told.rules)
        if who == OTHER_PLAYER:
            who = _OPPONENTS.get(self.last_player, who)
        self.last_player = self.last_player if who in (SAME_PLAYER, "") else who
        who = self.last_player if who == SAME_PLAYER else who
        return (who,) if who else ()

    def starting_with(self, first: str, rules: tuple[str, ...]) -> tuple[str, str]:
        if first == OTHER_PLAYER:
            first = _OPPONENTS.get(self.last_player, first)
        needs_a_side = any(r.depends_on_the_placer for text in rules for r in read_phrase(text))
        if first not in ROLES and needs_a_side:
            self.assumed.append(f"The attacker stands for the {first}.")
            first = ROLES[0]
        return first, _OPPONENTS.get(first, OTHER_PLAYER)

    def lacks_a_starter(self, told: Instruction, by: tuple[str, ...]) -> bool:
        return len(by) > 1 and not (told.starter or self.starter)
