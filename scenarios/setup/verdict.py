"""The verdict on a layout: every rule, kept or broken."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from geometry import TAPE
from scenarios.board import Family, Fighter, Finding, Marker, Piece, Scene
from scenarios.model import Baggage, Layout, Pick, Place, Placement, PlaceTerrain, Roll, every_step
from scenarios.rules import STANDING, Rule, findings_for, pieces_meant, require_names
from scenarios.setup.baggage import baggage_findings
from scenarios.setup.deployment_checks import deployment_findings
from scenarios.setup.missing_terrain import missing_terrain
from scenarios.setup.overhang import terrain_off_the_table
from scenarios.setup.picks import pick_findings, split_finding
from scenarios.setup.progress import Setup
from scenarios.setup.regions import placement_rules, written_rules
from scenarios.setup.report import Report
from scenarios.setup.terrain_turns import feature_findings, surplus_terrain
from scenarios.text import counted, listing


def judge(
    layout: Layout, rules: Sequence[Rule] = (), tolerance: float = TAPE, since: int = 0
) -> Report:
    """Hold the layout to its scenario, and every marker to any further ``rules``.

    One from a sentence is held to the pieces that the sentence is about, if the table has any.
    A search that has judged the turns before ``since`` leaves them out.
    """
    setup = Setup(layout, tolerance)
    setup.require_names()
    findings = [*terrain_off_the_table(layout), *missing_terrain(setup)]
    for index, turn in enumerate(setup.turns[since:], since):
        if turn.piece or turn.words:
            findings += turn_findings(setup, index)
    findings += _too_many(setup)
    findings += surplus_terrain(setup)
    findings += _bystander_findings(setup)
    findings += deployment_findings(layout, tolerance)
    if rules:
        findings += _one_off_findings(rules, setup)
    for finding in findings if layout.doubts else ():
        if (
            finding.rule == STANDING.text
            and not finding.ok
            and finding.subjects[0] in layout.doubts
        ):
            finding.message += f"; {layout.doubts[finding.subjects[0]]}"
    return Report(layout, findings, [str(setup.turns[index]) for index in setup.to_come])


def turn_findings(setup: Setup, index: int) -> list[Finding]:
    """One turn, against the table as it stood at that moment."""
    turn, scene, layout = setup.turns[index], setup.scene_at(index), setup.layout
    step, piece = turn.step, turn.piece
    if isinstance(step, Place) and piece:
        rules = placement_rules(step, piece, scene, layout)
        return findings_for(rules, piece, scene)
    if isinstance(step, PlaceTerrain) and piece:
        return feature_findings(setup, index)
    if isinstance(step, Pick) and step.what == "split":
        return [split_finding(turn.words, scene)]
    if isinstance(step, Pick) and piece:
        rules = written_rules(step, layout)
        awaited = any(not scene.chosen[name] for name in scene.undecided)
        return pick_findings(step, () if awaited else rules, piece, scene)
    if isinstance(step, Baggage) and piece and turn.player:
        return baggage_findings(step, piece, turn.player, layout, scene)
    return []


def _too_many(setup: Setup) -> Iterator[Finding]:
    for name, words in setup.turn_list.unasked.items():
        message = f"'{name}' has more than the setup asks for: {listing(words)}"
        yield Finding("no pick too many", words, False, message)
    # Until a die is recorded, whatever it could have brought is neither right nor wrong.
    open_rolls = tuple(t.step for t in setup.turns if isinstance(t.step, Roll) and not t.words)
    awaited = {step.kind for step in every_step(open_rolls) if isinstance(step, Placement)}
    for thing in setup.turn_list.unclaimed:
        kinds = {thing.kind} if isinstance(thing, Marker) else set(thing.tags)
        if not kinds & awaited:
            yield _one_too_many(thing, kinds, setup)
        elif thing.at:
            game = setup.layout.game
            piece = thing.piece(game) if isinstance(thing, Marker) else thing.piece(thing.at)
            yield from STANDING.findings(piece, Scene(setup.layout.ground))


def _one_too_many(thing: Marker | Fighter, kinds: set[str], setup: Setup) -> Finding:
    steps = [t.step for t in setup.turns if isinstance(t.step, Place) and t.step.kind in kinds]
    has = counted(len(steps), steps[0].noun) if steps else f"no {listing(sorted(kinds), 'or')}"
    rule, message = f"place {has}", f"{thing.id} is one too many: the setup has {has}"
    return Finding(rule, (thing.id,), False, message, ruling="standing")


def _bystander_findings(setup: Setup) -> Iterator[Finding]:
    """Fighters may be climbing, so only being off the table or in a wall counts against them."""
    if setup.bystanders:
        scene = Scene(setup.layout.ground)
        for fighter in setup.bystanders:
            x, y, _ = fighter.at
            if scene.ground.wall_around(fighter.at) or not scene.ground.surfaces_under((x, y, 0.0)):
                yield from STANDING.findings(fighter, scene)


def _one_off_findings(rules: Sequence[Rule], setup: Setup) -> list[Finding]:
    scene = replace(setup.whole_scene(), placing=True)
    require_names(rules, scene)
    markers: list[Piece] = [piece for piece in scene.pieces if piece.family is Family.MARKER]
    found: dict[object, Finding] = {}
    for sentence in dict.fromkeys(rule.sentence for rule in rules):
        own = [rule for rule in rules if rule.sentence == sentence]
        pieces = pieces_meant(own[0], scene) or markers
        for index, piece in enumerate(pieces):
            moment = replace(scene, same_step=tuple(pieces[:index]))
            for rule in own:
                rule = rule.without_height() if piece.family is Family.TERRAIN else rule
                for finding in rule.findings(piece, moment):
                    # A pair is measured from both ends; it is reported once, from the later one.
                    found[rule.text, frozenset(finding.subjects), finding.ok] = finding
    return list(found.values())
