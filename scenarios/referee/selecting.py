"""Which things a scenario means."""

from collections.abc import Callable

from geometry import at_most
from scenarios.board import Finding
from scenarios.model.scoring.core import Selection
from scenarios.referee.battle import Battle
from scenarios.referee.ledger import Prompt, PromptField
from scenarios.referee.state import PieceState, Status
from scenarios.rules import joined, singulars
from scenarios.text import display_name

# Each word for a state, as seen by one side. Any other word is a tag, a group or a pick's name.
STATES: dict[str, Callable[[PieceState, str | None, Battle], bool]] = {
    "own": lambda thing, side, _: thing.side == side,
    "enemy": lambda thing, side, _: thing.side not in (side, None),
    "attacker": lambda thing, _, battle: thing.side == battle.side_for("attacker"),
    "defender": lambda thing, _, battle: thing.side == battle.side_for("defender"),
    "listed": lambda thing, side, _: True,
    "down": lambda thing, side, _: thing.status is Status.DOWN,
    "escaped": lambda thing, side, _: thing.status is Status.ESCAPED,
    "removed": lambda thing, side, _: thing.status is Status.REMOVED,
    "hurt": lambda thing, side, _: thing.status is Status.DOWN or thing.damage > 0,
    "deployed": lambda thing, _, battle: bool(thing.piece) or not battle.has_positions(thing.side),
    "held": lambda thing, side, _: side is not None and thing.holder == side,
    "carried": lambda thing, side, _: thing.carrier is not None and thing.carrier.side == side,
    "central": lambda thing, _, battle: battle.is_central(thing),
    "climbable": lambda thing, _, battle: bool(battle.platforms_of(thing)),
    "felled": lambda thing, side, _: thing.felled_by == side,
    "closest": lambda thing, side, _: thing.closest == side,
    "toughest": lambda thing, _, battle: battle.is_toughest(thing),
}
# With none of these, only what is still in play is meant.
OUT_OF_PLAY = frozenset(("listed", "down", "escaped", "removed", "hurt"))
# These may need a report, so they are asked last, and only of things that pass the rest.
_COSTLY = frozenset(("felled", "closest", "toughest"))


def candidates_of(selection: Selection, battle: Battle) -> list[PieceState]:
    """Everything that ``of`` names, whatever has become of it."""
    found: list[PieceState] = []
    for noun in selection.of:
        # Tokens that nobody has handed out matter only if some could be among those meant.
        token = next(filter(battle.is_token, singulars(noun)), None)
        none_left = all(thing.status is not Status.ESCAPED for thing in battle.things.values())
        if token and not (none_left and "escaped" in selection.is_):
            battle.require_if_unknown(token)
        elif not token and battle.has_positions():
            battle.require_if_unknown(noun)
        found += battle.called(noun)
    return list(dict.fromkeys(found))


def select(
    selection: Selection, battle: Battle, side: str | None, among: list[PieceState] | None = None
) -> dict[PieceState, list[Finding]]:
    """The things that it means for that side, each with the measurements that it took."""
    chosen, scene, rules = {}, battle.scene(side), joined(selection.rules)
    for thing in candidates_of(selection, battle) if among is None else among:
        if _fails_at_sight(selection, thing, side, battle):
            continue
        findings = battle.measure(rules, thing, scene) if rules else []
        if findings is None:
            continue
        _doubt_drops(findings, battle)
        if all(f.ok for f in findings) and not why_unmet(selection, thing, side, battle):
            chosen[thing] = findings
    return chosen


def untold_words(selection: Selection, battle: Battle) -> list[str]:
    """The tags or groups that it asks for, if the layout gives no fighter any such."""
    words = [word for word in selection.is_ if word not in STATES]
    fighters = battle.called("fighter")
    told = any(f.is_a(word) or (f.group and word != "leader") for f in fighters for word in words)
    return [] if told or battle.marks.keys() & words else words


def _fails_at_sight(
    selection: Selection, thing: PieceState, side: str | None, battle: Battle
) -> bool:
    if not thing.in_play and not OUT_OF_PLAY.intersection(selection.is_):
        return True
    plain = [word for word in selection.is_ if word in STATES and word not in _COSTLY]
    return not all(STATES[word](thing, side, battle) for word in plain)


def why_unmet(
    selection: Selection,
    thing: PieceState,
    side: str | None,
    battle: Battle,
    ignoring: tuple[str, ...] = (),
) -> str | None:
    """Why its words do not fit the thing, or None if they do."""
    asked = [(word, True) for word in selection.is_] + [(word, False) for word in selection.not_]
    asked.sort(key=lambda pair: (pair[0] in _COSTLY, pair[0] in battle.unknown_words))
    for word, wanted in asked:
        if word not in ignoring and _is(thing, word, side, battle) != wanted:
            said = {"own": "their own", "enemy": "an enemy", "deployed": "on the table"}
            return f"{thing.id} is {'not ' if wanted else ''}{said.get(word, display_name(word))}"
    if selection.carrying and not any(
        token.is_a(selection.carrying) for token in battle.load_of(thing)
    ):
        battle.require_if_unknown(selection.carrying)
        return f"{thing.id} carries no {selection.carrying}"
    return None


def _is(thing: PieceState, word: str, side: str | None, battle: Battle) -> bool:
    if (thing.is_a(word) and word not in STATES) or thing in battle.marks.get(word, ()):
        return True
    battle.require_if_unknown(word, thing)
    return word in STATES and STATES[word](thing, side, battle)


def _doubt_drops(findings: list[Finding], battle: Battle) -> None:
    """A token that was dropped somewhere near is no use for a range that could go either way."""
    for finding in findings:
        for token in (battle.things.get(name) for name in finding.subjects):
            if token and token.slack and at_most(abs(finding.margin or 0.0), token.slack):
                label, where = (
                    f"where {token.id} was dropped",
                    PromptField("at", "Where", "position"),
                )
                battle.need(Prompt(label, token.left_in, "place", {"drop": token.id}, (where,)))
