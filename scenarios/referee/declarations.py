"""The counts that players declare, and keeping them to what can all be true at once."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from scenarios.model import Event
from scenarios.model.scoring.selections import SIDE_WORDS, CountSpec
from scenarios.referee.battle import Battle
from scenarios.referee.counting import counted, period_of
from scenarios.referee.ledger import ForbiddenError, Source
from scenarios.referee.selecting import has_word, of_a_side
from scenarios.referee.state import Declaration, PieceState
from scenarios.referee.tallies import is_declared, tally_of, undeclared
from scenarios.referee.unknowns import ZERO
from scenarios.text import display_name, listing

Key = tuple[str, str]  # a count and a side


def declare(event: Event, battle: Battle) -> None:
    name, side, figure = event.subject, battle.side_of(event.by), event.figure or 0
    if side not in battle.sides or not battle.has_count(name, side):
        owners = listing((s for s in battle.sides if battle.has_count(name, s)), "or")
        raise ForbiddenError(
            f"{event.by} has no count of {display_name(name)}; give it by {owners}"
        )
    said = f"the count of {display_name(name)} for {side} is {figure} ({period_of(name, battle)})"
    if name == battle.scoring.unit:
        change = figure - battle.accounts[side].total.value
        battle.accounts[side].declare(figure)
        battle.declared[name, side] = Declaration(figure, battle.round, battle.step, ZERO)
        battle.log("points", said, side, points=change, source=Source.DECLARED)
        return
    _require_room((name, side), figure, event, battle)
    _set((name, side), figure, battle)
    battle.log("count", said, side, source=Source.DECLARED)
    reconcile(battle, word_first=True)


def _set(key: Key, figure: int, battle: Battle, since: Declaration | None = None) -> None:
    when = (since.round, since.step) if since else (battle.round, battle.step)
    battle.declared[key] = Declaration(figure, *when, undeclared(key[0], battle, key[1]).amount)


def carry_over(battle: Battle) -> None:
    """As a round ends, its running totals go on from what the events have come to."""
    for (name, side), said in battle.declared.items():
        count = battle.scoring.counts.get(name)
        if count and count.lasts and said.round == battle.round:
            said.counted = undeclared(name, battle, side).amount


@contextmanager
def naming(thing: PieceState | None, battle: Battle) -> Iterator[None]:
    """Around saying who holds or carries a thing, which may be one that was counted unnamed."""
    keys = [key for key in _standing(battle) if _is_of_possession(battle.scoring.counts[key[0]])]
    is_new = not (thing and (thing.told or thing.carrier))
    before = {key: (_figure(key, battle), _named(key, battle)) for key in keys}
    yield
    for key, (figure, named) in before.items():
        change = _named(key, battle) - named
        unnamed = max(0, figure - named) if is_new else 0
        change = max(0, change - unnamed) if change > 0 else change
        _set(key, max(0, figure + change), battle, battle.declared[key])


def _standing(battle: Battle) -> list[Key]:
    keys = (key for key in battle.declared if key[0] in battle.scoring.counts)
    return [key for key in keys if is_declared(*key, battle)]


def _figure(key: Key, battle: Battle) -> int:
    """Without the corrections that a shown count takes in."""
    name, side = key
    corrected = battle.accounts[side].settled.value if name in battle.shown_counts(side)[:1] else 0
    return tally_of(battle, name, side).value - corrected


def _named(key: Key, battle: Battle) -> int:
    return counted(key[0], battle, key[1]).value


def _is_of_possession(count: CountSpec) -> bool:
    return bool(count.carrying) or not {"held", "taken", "kept", "carried"}.isdisjoint(count.is_)


def _supply(keys: list[Key], battle: Battle) -> float:
    """How many things there are for those counts to be of."""
    things: set[PieceState] = set()
    kinds: set[str] = set()
    for name, side in keys:
        count = battle.scoring.counts[name]
        nouns = [count.carrying] if count.carrying else count.of
        listed = [thing for noun in nouns for thing in battle.called(noun)]
        unlisted = (t for t in battle.initial.optional_things if t.id not in battle.things)
        listed += [t for t in unlisted if any(map(t.is_a, (count.carrying or "", *count.nouns)))]
        coming = {count.carrying or "", *count.nouns}.intersection(battle.scoring.creates)
        weighed = count.sum or count.weights or count.is_derived
        if weighed or not (listed or coming) or any(thing.is_fighter for thing in listed):
            return math.inf
        if any(battle.unknowns.get(noun) for noun in nouns):
            return math.inf
        kinds |= coming
        things.update(t for t in listed if _could_count(count, t, side, battle))
    return len(things) + sum(_still_to_come(kind, battle) for kind in kinds)


def _could_count(count: CountSpec, thing: PieceState, side: str, battle: Battle) -> bool:
    if not (thing.in_play or count.reaches_out_of_play):
        return False
    if count.carrying:
        return True
    barred = any(has_word(thing, word, side, battle).sure for word in count.not_)
    return of_a_side(count, thing, side, battle) and not barred


def _still_to_come(kind: str, battle: Battle) -> float:
    """The most of that kind that picks and triggers could yet bring."""
    rounds, most = battle.round_limit or math.inf, 0.0
    for pick in (pick for pick in battle.scoring.picks if pick.gives == kind):
        times = 1 if pick.when == "setup" else len(pick.rounds) or rounds
        pickers = len(battle.sides) if pick.by == "each" else 1
        most += (pick.up_to or pick.count) * times * pickers
    for trigger in (trigger for trigger in battle.scoring.triggers if kind in trigger.creates):
        effects = [effect for effect in trigger.effects() if kind in (effect.place, effect.give)]
        once = not (trigger.action or trigger.has_it or trigger.by == "each" or trigger.then[1:])
        times = len(trigger.rounds) if once and trigger.rounds and trigger.when != "any time" else 0
        times = 1 if all(effect.stop for effect in effects) else times
        most += max(effect.most_placed for effect in effects) * times if times else math.inf
    listed = sum(marker.kind == kind for marker in battle.layout.markers)
    made = [t for t in battle.called(kind) if t.made_in_play]
    return max(0, most - len(made) - (listed if battle.scoring.places_once(kind) else 0))


def _rivals(key: Key, battle: Battle) -> Iterator[list[Key]]:
    """Each set of other counts that no one thing can be in together with this one."""
    (name, side), counts = key, battle.scoring.counts
    count = counts[name]
    for other_name, other in counts.items():
        sides = [s for s in battle.sides if battle.has_count(other_name, s)]
        if other.is_derived or not _shares_things(count, other):
            continue
        if _is_of_possession(count) and _is_of_possession(other):
            yield [(other_name, s) for s in sides if s != side]
        elif _words_clash(count, other) or _words_clash(other, count):
            yield from ([(other_name, s)] for s in sides)


def _shares_things(a: CountSpec, b: CountSpec) -> bool:
    first, second = ({count.carrying} if count.carrying else count.nouns for count in (a, b))
    same_way = a.is_of_control == b.is_of_control or not (
        _is_of_possession(a) and _is_of_possession(b)
    )
    return same_way and not first.isdisjoint(second)


def _words_clash(a: CountSpec, b: CountSpec) -> bool:
    return any(word in b.not_ for word in a.is_ if word not in SIDE_WORDS)


def _require_room(key: Key, figure: int, event: Event, battle: Battle) -> None:
    if figure > (supply := _supply([key], battle)):
        raise ForbiddenError(f"the count can be {supply:.0f} at most")
    later = battle.events[next(n for n, e in enumerate(battle.events) if e is event) + 1 :]
    again = {(e.subject, battle.side_of(e.by)) for e in later if e.verb == "count"}
    for rivals in _rivals(key, battle):
        said = {k: battle.declared[k] for k in rivals if k in battle.declared and k not in again}
        now = {k: e.figure for k, e in said.items() if e.round == battle.round and e.step}
        if now and figure + sum(now.values()) > (supply := _supply([key, *now], battle)):
            others = listing(f"{n} {display_name(k[0])} for {k[1]}" for k, n in now.items())
            raise ForbiddenError(
                f"this round already has {others}, and together they can be {supply:.0f} at most"
            )


def reconcile(battle: Battle, word_first: bool = False) -> None:
    """Cut back whatever a later report leaves no room for.

    With ``word_first`` the latest declaration stands, even against things that events have named.
    """
    latest_first = sorted(_standing(battle), key=lambda key: -battle.declared[key].step)
    for key in latest_first:
        _cut(key, _supply([key], battle), battle)
        for rivals in filter(None, _rivals(key, battle)):
            supply = _supply([key, *rivals], battle)
            if math.isinf(supply):
                continue
            if not word_first:
                _cut(
                    key,
                    supply - sum(min(_named(k, battle), _figure(k, battle)) for k in rivals),
                    battle,
                )
            for rival in rivals:
                others = [key, *(k for k in rivals if k != rival)]
                _cut(rival, supply - sum(_figure(k, battle) for k in others), battle)


def _cut(key: Key, most: float, battle: Battle) -> None:
    figure, most = _figure(key, battle), max(most, 0)
    if figure > most:
        since = battle.declared[key] if is_declared(*key, battle) else None
        # One that is cut back is no word of this round's, so it refuses no later one.
        _set(key, int(most), battle, since or Declaration(0, battle.round, 0, ZERO))
        said = f"the count of {display_name(key[0])} for {key[1]} falls from {figure} to {most:.0f}"
        battle.log("count", said, key[1], source=Source.DECLARED, ruling="later-word")
