"""What a layout tells of where things stand: exactly, roughly, or not at all."""

import math
from collections.abc import Iterable

import shapely

from scenarios.board import THREATS, Fighter, Scene
from scenarios.model import VERBS, Event, Layout
from scenarios.referee.ledger import Lack, Prompt, PromptField
from scenarios.referee.state import Doubt, PieceState
from scenarios.referee.unknowns import Question, fact
from scenarios.rules import Rule
from scenarios.setup.regions import patches

# Stands for every fighter's position in a battle that is scored by the players' word.
UNTRACKED = fact(
    "where the fighters stand, as 'at' under fighters and as moves",
    0,
    Lack("Where do the fighters stand?"),
)
_ROUGHEST = 4.0  # inches; a wider guess settles too little to be worth measuring from
_DRAWING_ERROR = 0.01  # a drawn region lies a little inside the true one
_PLACING = ("move", "arrive", "place")


def unplaced(thing: PieceState, round_: int) -> Question:
    under = "fighters" if thing.is_fighter else "markers"
    label = f"where {thing.id} stands, as its 'at' under {under}"
    prompt = Prompt(label, round_, "place", lack=Lack(f"Where does {thing.id} stand?"))
    return Question(("where", thing.id), prompt)


def undropped(token: PieceState, round_: int) -> Question:
    label, where = f"where {token.id} was dropped", PromptField("at", "Where", "position")
    prompt = Prompt(label, round_, "place", {"drop": token.id}, (where,))
    return Question(("where", token.id, round_), prompt)


def roughly(thing: PieceState, rules: Iterable[Rule], scene: Scene, question: Question) -> Doubt:
    """Where it must be if it keeps the rules, as a spot and how far from that it may lie."""
    subject = thing.standing_at((0.0, 0.0, 0.0), scene.game)
    fixed = [rule for rule in rules if rule.is_fixed(subject, scene)]
    found = patches(fixed, subject, scene) if fixed and not scene.undecided else []
    if not found or (any(rule.fixes_the_spot for rule in fixed) and scene.ground.terrain):
        return Doubt(question)  # terrain may have moved a fixed marker
    region = shapely.GeometryCollection([patch.region for patch in found])
    heights = [patch.surface.height for patch in found]
    middle = shapely.minimum_bounding_circle(region).centroid
    radius = float(shapely.minimum_bounding_radius(region))
    slack = math.hypot(radius, max(heights) - min(heights)) + _DRAWING_ERROR
    if slack > _ROUGHEST or middle.is_empty:
        return Doubt(question)
    return Doubt(question, thing.standing_at((middle.x, middle.y, min(heights)), scene.game), slack)


def first_tracked_round(layout: Layout) -> float:
    """The round from which fighters' positions are measured. Before it, the players' word holds.

    Where they were first deployed says nothing of a battle that is scored by word.
    """
    if _standing(layout):
        generated = layout.seed is not None and bool(layout.rounds)
        by_word = generated or any(map(is_declaration, layout.events))
        if not (by_word and _stand_as_deployed(layout)):
            return 0
    return _round_of_the_first_move(layout)


def has_positions(layout: Layout, round_: float = math.inf) -> bool:
    """Whether, by that round, the players have said where a fighter stands since it deployed."""
    moved = _round_of_the_first_move(layout)
    return not _stand_as_deployed(layout) or (math.isfinite(moved) and moved <= round_)


def _standing(layout: Layout) -> list[Fighter]:
    return [fighter for fighter in layout.fighters if fighter.at and fighter.side != THREATS]


def _stand_as_deployed(layout: Layout) -> bool:
    placed = layout.scenario.model_kinds
    return all(f.at == f.deployed_at or placed.intersection(f.tags) for f in _standing(layout))


def _round_of_the_first_move(layout: Layout) -> float:
    rounds = enumerate(layout.rounds, 1)
    moved = (n for n, each in rounds if any(e.is_move for e in each.events))
    return next(moved, math.inf)


def is_declaration(event: Event) -> bool:
    closest = event.verb == "take_down" and event.other is not None
    return closest or is_statement(event)


def is_statement(event: Event) -> bool:
    """Whether it says how things stand, and not what happened."""
    return event.verb in ("control", "carry", "count")


def first_mentions(layout: Layout) -> dict[str, tuple[int, bool]]:
    """For each name in an event that needs it on the table: its round, and whether it is placed."""
    found: dict[str, tuple[int, bool]] = {}
    for number, round_ in enumerate(layout.rounds, 1):
        for event in round_.events:
            if VERBS[event.verb].about in ("fighter", "target", "kind"):
                found.setdefault(event.subject, (number, event.verb in _PLACING and bool(event.at)))
            if event.by and event.verb != "pick":
                found.setdefault(event.by, (number, False))
    return found


def doubt_positions(fighters: list[PieceState], layout: Layout, reserves_by: int) -> None:
    """A fighter with no position is in reserve, unless something shows that it is on the table."""
    mentions = first_mentions(layout)
    seen = {f.side for f in fighters if f.piece or mentions.get(f.id, (0, False))[1]}
    finished = sum(round_.finished for round_ in layout.rounds)
    for thing in (fighter for fighter in fighters if not fighter.piece):
        if thing.id in mentions:
            number, is_placed = mentions[thing.id]
            on_table = not is_placed or number > max(reserves_by, 1)
        else:
            on_table = thing.side not in seen or finished >= reserves_by
        if on_table or (
            thing.fighter and thing.fighter.deployed_at and not thing.fighter.deployed_in
        ):
            thing.doubt = Doubt(unplaced(thing, 0))
