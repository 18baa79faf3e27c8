"""The names in a battle's events, each matched to the piece, side, pick or count that it means."""

from collections.abc import Iterable
from dataclasses import replace

from scenarios.board import THREATS, Family
from scenarios.formats.layout.reader import LayoutReader
from scenarios.model import NOBODY, ROLES, VERBS, Event, Layout
from scenarios.model.old_verbs import OLD_ACTION_VERBS
from scenarios.referee.initial_state import InitialState, setup_picks, unnamed_sides
from scenarios.rules import singulars
from scenarios.text import InputError, KeyPath, did_you_mean, key, listing

_FAMILIES = {
    "fighter": (Family.FIGHTER,),
    "target": (Family.FIGHTER,),
    "marker": (Family.MARKER,),
    "marker or feature": (Family.MARKER, Family.TERRAIN),
    "place": (Family.MARKER, Family.TERRAIN, Family.PLATFORM, Family.PLACE),
    "option": tuple(Family),
}
_BY_A_FIGHTER = ("pick_up", "action", *(n for n, keys in OLD_ACTION_VERBS.items() if keys[1]))
_NOBODY = (NOBODY, "none", "no-one", "neither")


class EventNames:
    def __init__(self, layout: Layout, reader: LayoutReader) -> None:
        # A faulty choice is reported elsewhere, and no setup can be worked out from it.
        plain = replace(layout, choices={}) if reader.faults else layout
        self.layout, self.reader, self.initial = layout, reader, InitialState(plain)
        self.scoring = self.initial.scoring
        self.families = {thing.id: thing.family for thing in self.initial.things()}
        optional = self.initial.optional_things
        self.families.update({t.id: t.family for t in optional if t.family is Family.MARKER})
        self.families.update({top.id: Family.PLATFORM for top in layout.ground.tops})
        self.sides = list(self.initial.layout.sides)
        self.spare_sides = [] if layout.players else unnamed_sides(layout)
        self.picks = {pick.name: pick for pick in self.scoring.picks}

    def resolve(self, event: Event, path: KeyPath) -> Event:
        """The event with each name as its owner spells it. Raises InputError for any other."""
        if event.verb == "pick":
            event = replace(event, name=self._pick_name(event))
        event = replace(event, subject=self._subject(event))
        if event.by:
            event = replace(event, by=self._doer(event.by, event.verb))
        if event.other and event.verb == "take_down":
            event = replace(event, other=self.side_of(self._doer(event.other, "")))
        elif event.other:
            about = "option" if event.verb == "action" else "place"
            event = replace(event, other=self._piece(event.other, about))
        if event.name and event.verb != "pick":
            self.reader.claim(event.name, path)
            self.families[event.name] = self._family_of(event.subject)
        return event

    def side_of(self, name: str) -> str:
        return next((fighter.side for fighter in self.layout.fighters if fighter.id == name), name)

    def _family_of(self, kind: str) -> Family:
        return Family.FIGHTER if kind in self.scoring.models_placed else Family.MARKER

    def _subject(self, event: Event) -> str:
        about, name, scoring = VERBS[event.verb].about, event.subject, self.scoring
        if about == "side":
            return self._side(name)
        if about in ("roll", "count", "action"):
            known = {"roll": scoring.rolls, "count": scoring.declarable, "action": scoring.actions}
            return _one_of(name, known[about], f"{about} in this scenario")
        if about == "kind":
            made = scoring.creates
            return next((k for k in singulars(key(name)) if k in made), None) or self._piece(
                name, "fighter", made
            )
        if about == "option":
            step, pick = (
                setup_picks(self.layout).get(event.name or ""),
                self.picks.get(event.name or ""),
            )
            if step and step.options:
                return _one_of(name, step.options, "option")
            if pick and pick.group:
                return _one_of(name, self._groups(), "group")
        return self._piece(name, about, scoring.targets if about == "target" else ())

    def _groups(self) -> list[str]:
        game = self.layout.game
        named = [each.group and game.group_id(each.group) for each in self.layout.fighters]
        if None in named or not named:
            named += ["all", *game.groups]
        aliases = [alias for alias, group in game.group_aliases if group in named]
        return [*filter(None, named), *aliases]

    def _pick_name(self, event: Event) -> str:
        names = list(dict.fromkeys([*setup_picks(self.layout), *self.picks]))
        unsaid = [name for name in names if name not in self.picks or not self.picks[name].verb]
        if event.name is None and len(unsaid or names) != 1:
            raise InputError(f"say which pick this is with 'as'.{_offer('', names)}")
        return _one_of(event.name or (unsaid or names)[0], names, "pick in this scenario")

    def _piece(self, name: str, about: str, others: Iterable[str] = ()) -> str:
        wanted = _FAMILIES[about]
        if self.families.get(name) in wanted:
            return name
        known = [*others, *(id_ for id_, family in self.families.items() if family in wanted)]
        chosen = self.layout.choices.get(key(name), ())
        for spelling in (
            name,
            key(name).removesuffix("-quarter").removesuffix("-edge"),
            *(() if chosen[1:] else chosen),
        ):
            if found := next((id_ for id_ in known if key(id_) == key(spelling)), None):
                return found
        taken = any(key(id_) == key(name) for id_ in self.families)
        if (
            not taken
            and (kind := self.initial.may_appear(name))
            and self._family_of(kind) in wanted
        ):
            return key(name)
        noun = {"target": "fighter", "place": "marker, feature or place", "option": "piece"}
        raise InputError(f"there is no {noun.get(about, about)} '{name}'.{_offer(name, known)}")

    def _doer(self, name: str, verb: str) -> str:
        """A fighter or, where none is listed or meant, a side."""
        if key(name) in _NOBODY and verb not in _BY_A_FIGHTER and not self._known_side(name):
            return NOBODY
        try:
            return self._known_side(name) or self._piece(name, "fighter")
        except InputError:
            if self.layout.fighters and (verb in _BY_A_FIGHTER or verb in ("take_down", "damage")):
                raise
        return self._side(name)

    def _known_side(self, name: str) -> str | None:
        layout, word = self.layout, key(name)
        if word in ROLES or (word in layout.colours and all(key(s) != word for s in self.sides)):
            word = key(layout.side_for(word) if word in ROLES else layout.colours[word])
        side = next((side for side in (*self.sides, THREATS) if key(side) == word), None)
        if side in self.spare_sides:
            self.spare_sides.remove(side)
        return side

    def _side(self, name: str) -> str:
        """One of the sides or, while the layout leaves one unnamed, that one's name."""
        side = self._known_side(name)
        if side and side != THREATS:
            return side
        anyone = self.layout.game.any_number_of_players and not self.layout.things
        vacant = self.spare_sides or (anyone and not self.layout.players)
        is_piece = any(key(id_) == key(name) for id_ in self.families)
        if vacant and not (side or is_piece or did_you_mean(name, self.sides)):
            if self.spare_sides:
                self.sides.remove(self.spare_sides.pop(0))
            self.sides.append(self.reader.side(name))
            return self.sides[-1]
        raise InputError(f"there is no side '{name}'.{_offer(name, self.sides)}")


def _one_of(name: str, known: Iterable[str], noun: str) -> str:
    options = list(dict.fromkeys(known))
    if key(name) not in options:
        raise InputError(f"'{name}' is no {noun}.{_offer(name, options)}")
    return key(name)


def _offer(name: str, known: list[str]) -> str:
    few = f" It can be {listing(known, 'or')}." if 0 < len(known) <= 12 else ""
    return did_you_mean(name, known) or few
