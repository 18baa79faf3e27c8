"""One step of a setup, while the text may still add to it."""

import re
from dataclasses import dataclass, replace

from scenarios.schema.dumping import trimmed

_FIXED = re.compile(r"(at|as close as possible to) (?!least|most)|(?=halfway)")


@dataclass
class Step:
    verb: str  # place, pick or needs
    kind: str
    count: int | None  # None where it is only "at least"
    by: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    at_least: int | None = None
    tag: str = ""
    name: str = ""
    otherwise: tuple[str, ...] | None = None
    whole: "Step | None" = None  # the step that said how many there are in all
    ordinal: str = ""  # "first", for a part that says which it is
    is_only_a_total: bool = False  # "five are placed", with no word of who or where
    starter_is_assumed: bool = False
    goes_on_in_turn: bool = False  # a part that has its players from its whole

    def take_turns_after(self, before: "Step") -> None:
        """A part starts with the player who did not place last."""
        if self.goes_on_in_turn and before.whole is self.whole and before.by:
            last = before.by[((before.count or 1) - 1) % len(before.by)]
            self.by = self.by[::-1] if self.by[:1] == (last,) else self.by

    def as_data(self) -> dict[str, object]:
        varies = self.at_least is not None
        data = trimmed(
            **{self.verb: self.kind},
            tag=self.tag or None,
            name=self.name or None,
            count=None if varies or self.count == 1 else self.count,
            at_least=self.at_least or None,
            at_most=self.count if varies else None,
            by=self.by[0] if len(self.by) == 1 else list(self.by) or None,
            rules=list(self.rules) or None,
        )
        return data if self.otherwise is None else {**data, "otherwise": list(self.otherwise)}

    @property
    def is_fixed(self) -> bool:
        return any(_FIXED.match(rule) for rule in self.rules)


def go_in_any_order(parts: list[Step]) -> bool:
    """Fixed spots that one player fills, with no word of which is first."""
    alike = {(part.by, tuple(r for r in part.rules if not _FIXED.match(r))) for part in parts}
    plain = all(not part.ordinal and part.otherwise is None for part in parts)
    spots = all(sum(bool(_FIXED.match(rule)) for rule in part.rules) == 1 for part in parts)
    return len(parts) > 1 and len(alike) == 1 and plain and spots


def as_one_step(parts: list[Step]) -> Step:
    fixed = [rule for part in parts for rule in part.rules if _FIXED.match(rule)]
    spots = [_FIXED.sub("", rule, 1).replace("a different ", "any ") for rule in fixed]
    nearly = any(rule.startswith("as close") for rule in fixed)
    rule = (
        f"{'as close as possible to' if nearly else 'at'} a different one of {' or '.join(spots)}"
    )
    others = tuple(each for each in parts[0].rules if not _FIXED.match(each))
    return replace(parts[0], count=sum(part.count or 0 for part in parts), rules=(*others, rule))
