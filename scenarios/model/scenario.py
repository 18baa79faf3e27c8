"""A scenario, once its file has been read."""

from collections.abc import Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from geometry import Table
from scenarios.board import DEPLOYMENT_ZONE, Game, rulings_for
from scenarios.model.deployment import Deployment
from scenarios.model.scoring.section import ScoringSection
from scenarios.model.steps import (
    ANY_MARKER,
    Baggage,
    EachPlayer,
    Pick,
    Place,
    Placement,
    Roll,
    Step,
    every_step,
)
from scenarios.rules import Rule, Rules
from scenarios.text import Fault, InputError, listing


@dataclass(frozen=True)
class Guide:
    """Something that matters in play and so belongs on the diagram. It has one of the three."""

    label: str
    lines: str | None = None  # "quarters" or "zones"
    area: Rules = ()
    spot: Rules = ()  # an area small enough to be marked and labelled in place


@dataclass(frozen=True)
class Scenario:
    name: str
    game: Game
    setup: tuple[Step, ...] = ()
    id: str | None = None  # only the catalogue's have one
    summary: str = ""
    matched: bool = False
    rounds: int | None = None  # None: no limit
    guides: tuple[Guide, ...] = ()
    own_rulings: tuple[str, ...] = ()
    scoring: ScoringSection | None = None
    # The file as JSON, so that a saved layout can carry a scenario of the user's own.
    source: str | None = field(default=None, compare=False, repr=False)
    # Names in its rules that only a layout can supply, with the fault if the layout does not.
    loose_names: tuple[tuple[str, Fault], ...] = field(default=(), compare=False, repr=False)
    pack: str | None = None  # the event pack or deck of cards that it comes from
    own_table: Table | None = None
    deployment: Deployment | None = None  # its own; a built-in one as drawn, not yet stretched
    draws_map: bool = True  # it leaves the map to chance
    map_unknown: bool = False  # it has a map that we lack, so a drawn one is only a stand-in
    # Their setup, guides and rulings are already in the fields above. Their scoring is not.
    sidequests: tuple["Scenario", ...] = ()
    without_sidequests: "Scenario | None" = field(default=None, compare=False, repr=False)
    # Keys of its file that can have no effect.
    warnings: tuple[Fault, ...] = field(default=(), compare=False, repr=False)
    # Warnings about its scoring, each after the words that would answer it if a layout had one.
    loose_words: tuple[tuple[tuple[str, ...], Fault], ...] = field(
        default=(), compare=False, repr=False
    )

    @property
    def battleplan(self) -> "Scenario":
        """The scenario as its own file has it."""
        return self.without_sidequests or self

    @property
    def title(self) -> str:
        """Its name, and those of its sidequests."""
        names = [each.name for each in self.sidequests]
        return f"{self.name} with {listing(names)}" if names else self.name

    def warnings_given(self, words: Set[str] = frozenset()) -> list[Fault]:
        """Its warnings and its sidequests', but for the loose words that are among those."""
        return [
            fault
            for each in (self, *self.sidequests)
            for fault in (*each.warnings, *(f for w, f in each.loose_words if words.isdisjoint(w)))
        ]

    @property
    def table(self) -> Table:
        return self.own_table or self.game.table

    def map_on(self, table: Table) -> Deployment | None:
        """Its own deployment map, on that table. Raises InputError if it does not fit."""
        if not self.deployment or self.deployment.id:
            return self.deployment and self.deployment.fitted(self.game.table, table)
        try:
            fitted = self.deployment.fitted(self.game.table, table)
            for place in fitted.places:
                place.require_on(table)
        except InputError as error:
            cause = f"the map of {self.name} does not suit this table: {error}"
            raise InputError(f"{cause}; name another deployment, or none") from None
        return fitted

    @property
    def rulings(self) -> list[str]:
        """Our rulings that bear on it."""
        return rulings_for(self.game.id, self.own_rulings)

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        """Every step, nested ones too."""
        return tuple(every_step(self.setup))

    @cached_property
    def model_kinds(self) -> frozenset[str]:
        """The kinds of fighter that its setup places. Each such fighter has its kind as a tag."""
        return frozenset(step.kind for step in self.steps if isinstance(step, Place) and step.model)

    @cached_property
    def choice_names(self) -> tuple[str, ...]:
        """The keys of a layout's ``choices`` that its setup asks for."""
        return tuple(step.name for step in self.steps if isinstance(step, Pick | Roll | Baggage))

    @cached_property
    def setup_house_rules(self) -> tuple[str, ...]:
        """The house rules that change its setup."""
        steps = [step for step in self.steps if isinstance(step, Placement | Pick)]
        return tuple(dict.fromkeys(name for step in steps for name, _ in step.house_rules))

    @cached_property
    def setup_rules(self) -> Rules:
        """Every rule that its setup has, under any house rule."""
        rules: list[Rule] = []
        for step in self.steps:
            if not isinstance(step, Roll | EachPlayer | Baggage):
                rules += step.rules
            if isinstance(step, Placement | Pick):
                rules += (rule for _, variant in step.house_rules for rule in variant)
            if isinstance(step, Placement):
                rules += (*(step.otherwise or ()), *chain(*step.suggest))
        return tuple(rules)

    @cached_property
    def places_by_deployment(self) -> bool:
        """Whether its setup measures to a deployment zone, and so needs a map and colours first."""
        return any(DEPLOYMENT_ZONE in rule.names for rule in self.setup_rules)

    setup_readings = property(lambda self: self.setup_house_rules)  # as it was first released


def open_table(game: Game) -> Scenario:
    """What a layout with no scenario is held to: any number of markers, anywhere."""
    return Scenario("Open table", game, (Place(ANY_MARKER, count=0, at_least=0),))
