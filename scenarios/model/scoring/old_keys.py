"""Format 1's sections that each served one scenario, and the triggers that they stand for."""

import re
from collections.abc import Iterator
from typing import Any

from pydantic import model_validator

from scenarios.board import USUAL_BASE, BaseForm
from scenarios.model.scoring.fields import Few, RoundNumber
from scenarios.rules import Phrases, joined
from scenarios.schema.forms import Count, Form, Tags, Word
from scenarios.text import InputError

Keys = dict[str, Any]


def _written(phrases: Phrases, it: str = "it") -> list[str]:
    return [re.sub(r"(?i)\bit\b", it, rule.text) for rule in joined(phrases)]


class Glimmers(Form):
    place: Word
    rules: Phrases = ()

    def translated(self) -> Keys:
        place = {"place": self.place, "rules": _written(self.rules)}
        six = {**place, "count": "D3", "roll": "tokens", "ruling": "glimmer-six"}
        trigger = {"name": "glimmer", "when": "round start", "by": "player without the initiative"}
        return {"triggers": [{**trigger, "roll": {"6": six, "1-round": place}}]}


class Comet(Form):
    place: Word
    round: RoundNumber
    results: dict[Count, Phrases]

    @model_validator(mode="after")
    def _every_face(self) -> "Comet":
        if not self.results or set(self.results) != set(range(1, len(self.results) + 1)):
            raise InputError("'results' needs an entry for every face of the die, from 1 up")
        return self

    def translated(self) -> Keys:
        lines = {
            str(face): {"place": self.place, "rules": _written(rules)}
            for face, rules in self.results.items()
        }
        trigger = {"name": "comet", "when": "round start", "by": "player with the initiative"}
        return {"triggers": [{**trigger, "rounds": self.round, "die": len(lines), "roll": lines}]}


class Search(Form):
    place: Word
    of: Word
    fighters: Phrases = ()
    times: Few = 3
    needs_roll: Few = 6
    rules: Phrases = ()

    def translated(self) -> Keys:
        found = {"place": self.place, "rules": _written(self.rules, "the actor"), "stop": True}
        trigger = {
            "action": "search",
            "at": {"of": self.of},
            "fighter": {"rules": _written(self.fighters)},
            "times": self.times,
            "last_time": {"mark": "searched out"},
            "bonus": "features searched out",
            "roll": {f"{self.needs_roll}+": found},
        }
        count = {"of": "terrain", "is": "searched out"}
        return {"triggers": [trigger], "counts": {"features searched out": count}}


class Plunder(Form):
    of: Word
    gives: Word
    never: Tags = ()
    rouses: Word
    base: BaseForm = USUAL_BASE
    rules: Phrases = ()

    def translated(self) -> Keys:
        rules = _written(self.rules, "the actor")
        trigger = {
            "action": "plunder",
            "at": {"of": self.of},
            "needs_control": True,
            "fighter": {"not": list(self.never)},
            "then": {"give": self.gives},
            "test": {"failed": {"place": self.rouses, "base": self.base.as_data(), "rules": rules}},
        }
        return {"triggers": [trigger]}


class Trophies(Form):
    place: Word
    of: Word
    rules: Phrases = ()

    def translated(self) -> Keys:
        place = {"place": self.place, "rules": _written(self.rules)}
        return {"triggers": [{"when": "take down", "at": {"of": self.of}, "then": place}]}


class PlacesOfPower(Form):
    of: Word
    directions: Word
    siphon: Phrases = ()
    destroys_on: Few = 4

    def translated(self) -> Keys:
        trigger = {
            "action": "siphon",
            "at": {"of": self.of},
            "fighter": {"rules": _written(self.siphon)},
            "roll": {
                f"{self.destroys_on}+": {"add": {"bone tally": 2}, "remove": "it"},
                "1-6": {"add": {"bone tally": 1}},
            },
        }
        rotation = {"of": self.of, "directions": self.directions}
        return {"triggers": [trigger], "counts": {"bone tally": {}}, "rotation": rotation}


class Burrower(Form):
    name: Word
    of: Word
    harms: Phrases = ()

    def translated(self) -> Keys:
        then: list[Keys] = [{"mark": self.name, "only": True}]
        if self.harms:
            then.append({"say": "roll its damage for", "rules": _written(self.harms)})
        trigger = {"name": self.name, "at": {"of": self.of}, "at_random": True, "then": then}
        return {"triggers": [trigger]}


class OldSections(Form):
    glimmers: Glimmers | None = None
    comet: Comet | None = None
    search: Search | None = None
    plunder: Plunder | None = None
    trophies: Trophies | None = None
    places_of_power: PlacesOfPower | None = None
    burrower: Burrower | None = None

    def translations(self) -> Iterator[Keys]:
        """Each section that is given, as keys of today's scoring."""
        for name in OldSections.model_fields:
            if section := getattr(self, name):
                yield section.translated()
