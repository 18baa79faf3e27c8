"""Moving a legal setup's markers, one at a time, until the table is fair.

Each move lists every spot that one marker could take with the others left alone, and draws one,
favouring those that even the two sides out (Gibbs sampling, cooled as in simulated annealing).
"""

from dataclasses import replace

import numpy as np

from geometry import Floats, Spots
from scenarios.board import Family
from scenarios.model import Layout, Pick, Place
from scenarios.rules import anchored
from scenarios.search.spot_finder import CLEARANCES, clear_of, finder_for
from scenarios.search.tape_marks import HALF_INCH, WHOLE_INCH, plainest, spots_on_marks
from scenarios.setup.fairness import FAIR, fairness
from scenarios.setup.picks import legal_picks
from scenarios.setup.progress import Setup
from scenarios.setup.regions import placement_rules, written_rules
from scenarios.setup.verdict import judge

_MOST_SPOTS = 1200  # weighed for one move
_SWEEPS = 9
_AIM = FAIR - 0.01
_COLD = 0.06  # below this heat, in the last sweeps, a marker may leave the half inches


def imbalance_of(layout: Layout) -> float:
    found = fairness(layout)
    return found.imbalance if found else 0.0


def with_even_pick(layout: Layout) -> Layout:
    """If the setup starts by picking a feature for its markers, the one that favours no side."""
    setup, deployment = Setup(layout), layout.deployment
    turns = [setup.turns[index] for index in setup.to_come]
    if not (deployment and deployment.is_two_sided and len(turns) > 1):
        return layout
    step, index = turns[0].step, setup.to_come[0]
    if not (isinstance(step, Pick) and step.what == "terrain" and isinstance(turns[1].step, Place)):
        return layout
    scene = setup.scene_at(index)
    names = [name for (name,) in legal_picks(step, written_rules(step, layout), scene)]
    if not names:
        return layout
    x, y, _ = np.array([scene.find(name).at for name in names]).T
    red, blue = layout.walks(x, y)
    return setup.picked(index, names[abs(red - blue).argmin()])


def balanced(layout: Layout, kept: int, rng: np.random.Generator) -> Layout:
    """The fairest legal layout found. The first ``kept`` markers stay where they are."""
    free = {marker.id for marker in layout.markers[kept:]}
    turns = [
        index
        for index, turn in enumerate(Setup(layout).turns)
        if isinstance(turn.step, Place) and turn.piece and turn.piece.id in free
    ]
    if imbalance_of(layout) > FAIR and _huddle(Setup(layout), turns):
        layout = _slid(Setup(layout), turns, rng)
    best, least = layout, imbalance_of(layout)
    sweeps = _SWEEPS if len(turns) > 1 else 1
    for heat in np.geomspace(0.02, 1.0, sweeps)[::-1].tolist():
        for index in rng.permutation(turns).tolist()[:12]:
            if least <= FAIR:
                return best
            layout = _moved(Setup(layout), index, heat, rng)
            if (now := imbalance_of(layout)) < least:
                if judge(layout).is_legal:
                    best, least = layout, now
                layout = best
    return best


def _huddle(setup: Setup, turns: list[int]) -> bool:
    """Whether some markers must stay near each other, so that none can go far by itself."""
    return any(
        rule.keeps_near and rule.target.includes(setup.subject(index))
        for index in turns
        if isinstance(step := setup.turns[index].step, Place)
        for rule in anchored(written_rules(step, setup.layout))
    )


def _slid(setup: Setup, turns: list[int], rng: np.random.Generator) -> Layout:
    """The markers of those turns moved as one, on the floor, to where they are fairest."""
    layout, pieces = setup.layout, [p for index in turns if (p := setup.turns[index].piece)]
    step, scene = setup.turns[turns[0]].step, setup.scene_at(turns[0])
    assert isinstance(step, Place)
    rules = placement_rules(step, pieces[0], scene, layout)
    spots = finder_for(layout.ground, CLEARANCES[0]).fixed_spots(rules, pieces[0], scene)
    # As complex numbers, positions can be shifted and looked up in one step each.
    floor = (spots.x + 1j * spots.y)[spots.z == 0]
    shape = np.array([complex(*piece.at[:2]) - complex(*pieces[0].at[:2]) for piece in pieces])
    starts = rng.permutation(floor)[:_MOST_SPOTS]
    trials = np.concatenate([starts[:, None] + shape * 1j**quarter for quarter in range(4)])
    trials = trials[np.isin(trials, floor).all(axis=1)]
    red, blue = np.sort(layout.walks(trials.real, trials.imag))
    imbalance = np.maximum(abs(red - blue).max(axis=1), _AIM).round(6)
    finer = _fineness(Spots(trials.real, trials.imag, np.zeros(trials.shape))).sum(axis=1)
    for trial in trials[np.lexsort((finer, imbalance))[:5]]:
        at = {p.id: (z.real, z.imag, 0.0) for p, z in zip(pieces, trial.tolist(), strict=True)}
        markers = tuple(
            replace(marker, at=at.get(marker.id, marker.at)) for marker in layout.markers
        )
        moved = replace(layout, markers=markers)
        if imbalance_of(moved) < imbalance_of(layout) and judge(moved).is_legal:
            return moved
    return layout


def _moved(setup: Setup, index: int, heat: float, rng: np.random.Generator) -> Layout:
    spots = _open_spots(setup, index)
    if not len(spots.x):
        return setup.layout
    if heat > _COLD:
        spots = spots.only(plainest(spots, HALF_INCH))
    # The plainer a spot, the likelier it is to be among those that are weighed.
    order = (rng.random(len(spots.x)) * 4 ** _fineness(spots)).argsort()
    spots = Spots(*np.array(spots)[:, order[:_MOST_SPOTS]])
    differences = _differences(setup, index, spots)
    fair = differences.max(axis=1) <= _AIM
    cost = (differences**2).mean(axis=1) + differences.max(axis=1) ** 2 / 4
    if fair.any():
        choice = rng.choice(np.flatnonzero(fair)[plainest(spots.only(fair))])
    else:
        choice = (rng.gumbel(size=len(cost)) - cost / heat - 3 * _fineness(spots)).argmax()
    x, y, z = (float(column[choice]) for column in spots)
    return setup.placed(index, (x, y, z))


def _fineness(spots: Spots) -> Floats:
    """0 on whole inches, 1 on halves, and 2 anywhere else."""
    return 2.0 - spots_on_marks(spots, WHOLE_INCH) - spots_on_marks(spots, HALF_INCH)


def _differences(setup: Setup, index: int, spots: Spots) -> Floats:
    """Between the two sorted lists, in a row for each spot."""
    layout, name = setup.layout, setup.subject(index).id
    x, y, _ = np.array([m.at for m in layout.markers if m.id != name]).reshape(-1, 3).T
    others = np.repeat(layout.walks(x, y)[:, None], len(spots.x), axis=1)
    own = layout.walks(spots.x, spots.y)[:, :, None]
    red, blue = np.sort(np.concatenate([others, own], axis=2))
    return np.asarray(abs(red - blue))


def _open_spots(setup: Setup, index: int) -> Spots:
    """Where that turn's marker could be, for its own rules and for the spacings of later ones."""
    turn, layout = setup.turns[index], setup.layout
    step, subject = turn.step, turn.piece
    assert isinstance(step, Place) and subject
    same_step = (t.piece for t in setup.turns if t.piece and turn.goes_with(t) and t is not turn)
    scene = replace(setup.scene_at(index), same_step=tuple(same_step))
    suggested = step.suggest[turn.number] if turn.number < len(step.suggest) else ()
    rules = suggested + placement_rules(step, subject, scene, layout)
    with_subject = replace(scene, pieces=(*scene.pieces, subject), same_step=())
    for clearance in CLEARANCES[:3]:
        spots = finder_for(layout.ground, clearance).spots(rules, subject, scene)
        for later in setup.turns[index + 1 :]:
            if (
                isinstance(later.step, Place)
                and later.piece
                and later.piece.family is Family.MARKER
            ):
                keep = clear_of((later.piece,), subject, spots)
                for rule in anchored(written_rules(later.step, layout)):
                    to_it = subject in rule.anchors(later.piece, with_subject)
                    binds = to_it and rule.binds_every_anchor(scene)
                    if binds and (limit := rule.limit_to(later.piece, subject, scene)):
                        keep &= limit.mask(subject, spots, clearance.spare)
                spots = spots.only(keep)
        if len(spots.x):
            break
    return spots
