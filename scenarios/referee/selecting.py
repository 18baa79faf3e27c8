"""Which things a scenario means. Each answer is yes, no or unknown."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping

from geometry import at_most, same
from scenarios.board import Family, Piece
from scenarios.model.scoring.selections import SIDE_WORDS, Selection
from scenarios.referee.battle import Battle
from scenarios.referee.doers import doer_fits
from scenarios.referee.initial_state import BY_THE_CENTRE
from scenarios.referee.ledger import Lack
from scenarios.referee.measuring import View, doubt_about
from scenarios.referee.positions import UNTRACKED
from scenarios.referee.state import IT, Match, PieceState, Status
from scenarios.referee.unknowns import (
    NO,
    ONE,
    YES,
    Amount,
    Question,
    Truth,
    all_of,
    any_of,
    between,
    exactly,
    fact,
    known,
    maybe,
    merged,
)
from scenarios.rules import KNOWN_WORDS, singulars
from scenarios.text import display_name

_CHOICES_IN_A_MEASUREMENT = 10  # how many things can be chosen among in the time of one
Test = Callable[[PieceState, str | None, Battle], Truth]


def _held(thing: PieceState, side: str | None, _: Battle) -> Truth:
    return thing.held.get(side or "", NO)


def _taken(thing: PieceState, side: str | None, battle: Battle) -> Truth:
    enemy_had = any_of(had for other, had in thing.held_before.items() if other != side)
    return _held(thing, side, battle) & enemy_had


def _felled(thing: PieceState, side: str | None, battle: Battle) -> Truth:
    if thing.felled is None:
        return NO
    return doer_fits(thing.felled, lambda fighter: known(fighter.side == side), battle)


def _most_in_its_warband(figure: str) -> Test:
    def test(thing: PieceState, _: str | None, battle: Battle) -> Truth:
        own, others = battle.figure_of(thing, figure), battle.band(thing.side)
        return all_of(own.at_least(battle.figure_of(f, figure)) for f in others if f is not thing)

    return test


def _carrier(thing: PieceState, _: str | None, battle: Battle) -> Truth:
    return any_of(carries(thing, kind, battle) for kind in battle.scoring.carrying.of)


def _central(thing: PieceState, _: str | None, battle: Battle) -> Truth:
    """A marker stays the central one when it is removed. A fighter that falls does not."""
    alike = battle.live(thing.kind) if thing.is_fighter else battle.called(thing.kind)
    centre = battle.layout.table.centre
    unplaced = [other for other in alike if other.doubt]
    if unplaced and battle.initial.starts_at_the_centre(thing.kind):
        placed = {o: math.dist(o.piece.at[:2], centre) for o in alike if o.piece and not o.doubt}
        alike = [other for other, away in placed.items() if at_most(away, BY_THE_CENTRE)]
        if not alike:
            return known(thing is unplaced[0])
    return _best(lambda piece: -math.dist(piece.at[:2], centre), thing, alike, battle)


def _height(piece: Piece) -> float:
    return piece.body.top if piece.family is Family.TERRAIN else piece.body.bottom


def _best(
    figure: Callable[[Piece], float], thing: PieceState, alike: list[PieceState], battle: Battle
) -> Truth:
    """Whether none of the others has a greater figure."""
    doubts = {other: doubt for other in alike if (doubt := doubt_about(other, battle))}
    unknown = maybe(*dict.fromkeys(doubt.question for doubt in doubts.values()))
    if thing in doubts:
        return unknown if len(alike) > 1 or thing.is_fighter else YES
    if not (thing.piece and thing in alike):
        return NO
    most = max(figure(other.piece) for other in alike if other.piece and other not in doubts)
    if not same(figure(thing.piece), most):
        return NO
    return unknown if doubts else YES


# Each word for a state, as seen by one side.
STATES: dict[str, Test] = {
    "own": lambda thing, side, _: known(thing.side == side),
    "enemy": lambda thing, side, _: known(thing.side not in (side, None)),
    "attacker": lambda thing, _, battle: known(thing.side == battle.side_for("attacker")),
    "defender": lambda thing, _, battle: known(thing.side == battle.side_for("defender")),
    "listed": lambda *_: YES,
    "down": lambda thing, *_: known(thing.status is Status.DOWN),
    "escaped": lambda thing, *_: known(thing.status is Status.ESCAPED),
    "removed": lambda thing, *_: known(thing.status is Status.REMOVED),
    "hurt": lambda thing, *_: known(thing.status is Status.DOWN or thing.damage > 0),
    "deployed": lambda thing, *_: known(thing.piece or thing.doubt),
    "held": _held,
    "taken": _taken,
    "kept": lambda thing, side, b: _held(thing, side, b) & thing.held_before.get(side or "", NO),
    "contested": lambda thing, *_: thing.contested,
    "carried": lambda thing, side, _: known(thing.carrier and thing.carrier.side == side),
    "carrier": _carrier,
    "climbable": lambda thing, _, battle: known(battle.platforms_of(thing)),
    "central": _central,
    "highest": lambda thing, _, battle: _best(_height, thing, battle.live(thing.kind), battle),
    "largest": lambda thing, _, battle: _best(
        lambda piece: piece.extent.drawing.area, thing, battle.live(thing.kind), battle
    ),
    "felled": _felled,
    "closest": lambda thing, side, _: known(thing.closest == side),
    "toughest": _most_in_its_warband("wounds"),
    "costliest": _most_in_its_warband("points"),
}
# These look at other things too, so they are asked last.
_SLOW = frozenset(("felled", "toughest", "costliest", "central", "highest", "largest", "carrier"))


def has_word(thing: PieceState, word: str, side: str | None, battle: Battle) -> Truth:
    if thing in battle.marks.get(word, ()):
        deeds = battle.upkeep.get((word, thing))
        if deeds is None:
            return YES
        return any_of(doer_fits(deed, lambda f: known(f.in_play), battle) for deed in deeds)
    if word in battle.named:
        return known(thing is battle.named[word])
    is_group = word in battle.game.group_words and word not in battle.marks
    if word in battle.state_words:
        truth = STATES[word](thing, side, battle)
    elif is_group and thing.fighter and not thing.is_a(word):
        group = battle.group_of(thing)
        truth = (
            known(group == battle.game.group_id(word)) if isinstance(group, str) else maybe(group)
        )
    else:
        truth = known(thing.is_a(word))
    if truth.sure or not (unknowns := battle.unknowns.get(word)):
        return truth
    return truth | maybe(
        *(u.question for u in unknowns if u.prompt.required and thing in u.could_be)
    )


def carries(fighter: PieceState, kind: str, battle: Battle) -> Truth:
    if any(token.is_a(kind) for token in battle.load_of(fighter)):
        return YES
    turns = (u for u in battle.open_turns() if u.kind == kind and u.prompt.required)
    return maybe(*(unknown.question for unknown in turns if fighter in unknown.could_be))


def candidates_of(selection: Selection, battle: Battle) -> dict[PieceState, Truth]:
    """Everything that ``of`` names or could name, whatever has become of it."""
    found: dict[PieceState, Truth] = {}
    for word in selection.of:
        for noun in singulars(word):
            for unknown in battle.unknowns.get(noun, ()):
                for thing in unknown.could_be if unknown.prompt.required else ():
                    found[thing] = found.get(thing, NO) | maybe(unknown.question)
        found.update(dict.fromkeys(battle.called(word), YES))
    return found


def _words(selection: Selection) -> list[tuple[str, bool]]:
    asked = [(word, True) for word in selection.is_] + [(word, False) for word in selection.not_]
    return sorted(asked, key=lambda pair: pair[0] in _SLOW)


def _word_truths(
    selection: Selection,
    thing: PieceState,
    side: str | None,
    battle: Battle,
    words: list[tuple[str, bool]],
) -> Iterator[Truth]:
    for word, wanted in words:
        truth = has_word(thing, word, side, battle)
        yield truth if wanted else ~truth
    if selection.carrying and not (thing.is_stand_in and thing not in battle.stand_ins):
        yield carries(thing, selection.carrying, battle)


def fits(
    selection: Selection,
    thing: PieceState,
    view: View,
    ignoring: Iterable[str] = (),
    to_the_end: bool = True,
) -> Match:
    """Whether the thing fits all but ``of``, whatever has become of it."""
    words = [pair for pair in _words(selection) if pair[0] not in ignoring]
    return _fits(selection, thing, view, words, to_the_end)


def _fits(
    selection: Selection,
    thing: PieceState,
    view: View,
    words: list[tuple[str, bool]],
    to_the_end: bool,
) -> Match:
    truth = all_of(_word_truths(selection, thing, view.side, view.battle, words))
    if not (truth.possible and (selection.rules or selection.either or selection.has)):
        return Match(truth, [])
    measured, findings = view.measure(selection.own_rules, thing, to_the_end)
    if selection.either and measured.possible:
        able = [each for each in selection.either if thing.in_play or each.reaches_out_of_play]
        matches = [fits(each, thing, view) for each in able]
        measured &= any_of(match.truth for match in matches)
        findings = findings + [f for match in matches if match.truth.sure for f in match.findings]
    if selection.has and measured.possible:
        found = _some(selection.has, View(view.battle, view.side, {IT: thing}))
        measured, findings = measured & found.truth, findings + found.findings
    return Match(truth & measured, findings)


def _some(selection: Selection, view: View) -> Match:
    """Whether anything fits, with the measurements of the first that surely does."""
    if "fighter" in selection.nouns and selection.measures and not view.battle.tracked:
        return Match(maybe(UNTRACKED), [])
    truths = []
    for thing, named in candidates_of(selection, view.battle).items():
        if thing.in_play or selection.reaches_out_of_play:
            match = fits(selection, thing, view, to_the_end=False)
            if (named & match.truth).sure:
                return match
            truths.append(named & match.truth)
    return Match(any_of(truths), [])


def _who_is_tagged(word: str, battle: Battle) -> Question:
    label = f"which fighters are '{display_name(word)}', as a tag under fighters"
    lack = Lack(f"Which fighters are {display_name(word)}?", tag=word)
    return fact(label, battle.round, lack)


def select(
    selection: Selection,
    battle: Battle,
    side: str | None,
    among: Mapping[PieceState, Truth] | None = None,
) -> dict[PieceState, Match]:
    """The things that it means for that side, or could."""
    chosen, view, words = {}, View(battle, side), _words(selection)
    untagged = _nobody_is_tagged(selection, battle)
    words = [pair for pair in words if pair[0] not in untagged]
    unsaid = [_who_is_tagged(word, battle) for word in untagged]
    gone_only = selection.is_of_the_gone and battle.marks.keys().isdisjoint(selection.is_)
    among = candidates_of(selection, battle) if among is None else among
    battle.work += len(among) // _CHOICES_IN_A_MEASUREMENT
    for thing, named in among.items():
        if gone_only if thing.in_play else not selection.reaches_out_of_play:
            continue
        truth, findings = _fits(selection, thing, view, words, to_the_end=False)
        if truth.possible:
            chosen[thing] = Match(truth & named & (maybe(*unsaid) if unsaid else YES), findings)
    return chosen


def _nobody_is_tagged(selection: Selection, battle: Battle) -> list[str]:
    """The author's own words for fighters whose fall counts, where the layout uses none."""
    if "down" not in selection.is_ and not any(selection is s for s in battle.scoring.taken_down):
        return []
    placed = {getattr(step, "kind", None) for step in battle.layout.scenario.steps}
    given = battle.fighter_words, battle.marks, battle.unknowns, placed, battle.scoring.vocabulary
    words = [w for w in selection.own_words if all(w not in each for each in given)]
    usual = (*KNOWN_WORDS, *battle.game.group_words)
    return [w for w in words if w not in usual and not battle.called(w)]


def of_a_side(selection: Selection, thing: PieceState, side: str | None, battle: Battle) -> bool:
    """Whether the thing fits the selection's words for whose it is."""
    words = [(word, wanted) for word, wanted in _words(selection) if word in SIDE_WORDS]
    return all(STATES[word](thing, side, battle).sure == wanted for word, wanted in words)


def why_unfit(
    selection: Selection,
    thing: PieceState,
    side: str | None,
    battle: Battle,
    ignoring: Iterable[str] = (),
) -> str | None:
    """Why its words cannot fit the thing, or None if they may."""
    said = {"own": "their own", "enemy": "an enemy", "deployed": "on the table"}
    for word, wanted in _words(selection):
        truth = has_word(thing, word, side, battle)
        unsaid = thing.is_stand_in and word not in battle.state_words
        if word not in ignoring and not unsaid and not (truth if wanted else ~truth).possible:
            return f"{thing.id} is {'not ' if wanted else ''}{said.get(word, display_name(word))}"
    kind = None if thing.is_stand_in else selection.carrying
    if kind and not carries(thing, kind, battle).possible:
        return f"{thing.id} carries no {kind}"
    return None


def weight_of(
    thing: PieceState, weights: Mapping[str, int], side: str | None, battle: Battle
) -> Amount:
    """The greatest weight among its words; 1 with none of them."""
    if not weights:
        return ONE
    truths = [(weight, has_word(thing, word, side, battle)) for word, weight in weights.items()]
    sure = [weight for weight, truth in truths if truth.sure]
    value = max(sure, default=1)
    others = [weight for weight, truth in truths if truth.waits_on and (weight > value or not sure)]
    if not others:
        return exactly(value)
    waits = merged(truth.waits_on for _, truth in truths)
    return between(min(value, *others), max(value, *others), waits, value)
