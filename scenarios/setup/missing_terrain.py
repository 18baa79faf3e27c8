"""Whether the table has the terrain that its scenario asks for."""

from collections.abc import Iterator
from dataclasses import replace

from geometry import Body
from scenarios.board import Family, Finding, Piece, Scene
from scenarios.model import Needs, Pick, Place
from scenarios.rules import STANDING, Rules
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.ranking import without_rankings
from scenarios.setup.regions import has_a_spot, written_rules
from scenarios.text import counted, listing

_MOST_TRIES = 5000  # after this many sets of picks, nothing is claimed either way


def missing_terrain(setup: Setup) -> Iterator[Finding]:
    """A finding for each need, broken when the table cannot meet it."""
    if setup.terrain_to_come:
        return
    for index, turn in enumerate(setup.turns):
        if isinstance(turn.step, Needs):
            yield _need(turn.step, setup.scene_at(index))
        elif isinstance(turn.step, Place) and not turn.number and not turn.optional:
            yield from _platform_for(turn.step, setup, index)
    picks = [t.step for t in setup.turns if isinstance(t.step, Pick) and t.step.is_of_terrain]
    still_open = any(t.step in picks and not t.taken for t in setup.turns) if picks else False
    if still_open:
        yield from _terrain_to_pick(picks, setup)


def _lacks(rule: str, what: str) -> Finding:
    message = f"the table lacks terrain that the scenario needs: {what}"
    return Finding(rule, (), False, message, ruling="missing-terrain")


def _described(count: int, noun: str, rules: Rules) -> str:
    return f"{counted(count, noun)} {listing(rule.text for rule in rules)}".strip()


def _need(step: Needs, scene: Scene) -> Finding:
    if step.what == "platform":
        pool = [
            Piece(top.id, Family.PLATFORM, "platform", Body(top.outline, top.height, top.height))
            for top in scene.ground.platforms
        ]
    else:
        pool = [feature for feature in scene.ground.features if feature.is_a(step.what)]
    good = [piece.id for piece in pool if all(rule.holds(piece, scene) for rule in step.rules)]
    what = _described(step.count, step.noun, step.rules)
    if len(good) < step.count:
        return _lacks(f"needs {what}", what)
    return Finding(f"needs {what}", tuple(good), True, f"the table has {what}: {listing(good)}")


def _platform_for(step: Place, setup: Setup, index: int) -> Iterator[Finding]:
    choices = [step.rules] if step.otherwise is None else [step.rules, step.otherwise]
    if all(any(r.needs_platform for r in rules) for rules in choices):
        subject, scene = setup.turns[index].piece or setup.subject(index), setup.scene_at(index)
        fixed = [[r for r in rules if r.is_fixed(subject, scene)] for rules in choices]
        if not any(has_a_spot((*rules, STANDING), subject, scene) for rules in fixed):
            spots = ", or else ".join(listing(rule.text for rule in rules) for rules in fixed)
            yield _lacks(spots, f"a spot {spots}")


def _terrain_to_pick(picks: list[Pick], setup: Setup) -> Iterator[Finding]:
    """Say so if no set of features could meet the picks, whatever has been picked so far."""
    first = next(n for n, turn in enumerate(setup.turns) if turn.step is picks[0])
    if any(not turn.taken for turn in setup.turns[:first]):
        return
    tries = iter(range(_MOST_TRIES))
    tried: set[object] = set()

    def can_pick(number: int, scene: Scene) -> bool:
        if number == len(picks) or next(tries, None) is None:
            return True
        step = picks[number]
        so_far = scene.chosen.get(step.name, ())
        scene = replace(scene, same_step=so_far)
        for (name,) in legal_picks(step, written_rules(step, setup.layout), scene):
            chosen = {**scene.chosen, step.name: (*so_far, scene.find(name))}
            state = frozenset((n, piece.id) for n, pieces in chosen.items() for piece in pieces)
            if state not in tried:
                tried.add(state)
                if can_pick(number + 1, replace(scene, chosen=chosen)):
                    return True
        return False

    if not can_pick(0, setup.scene_at(first)):
        what = ", and then ".join(
            _described(step.count, step.noun, without_rankings(written_rules(step, setup.layout)))
            for step in dict.fromkeys(picks)
        )
        yield _lacks(f"needs {what}", what)
