"""The steps that a scenario's setup is made of."""

from collections.abc import Iterator
from dataclasses import dataclass, fields

from geometry import Feature, Table
from scenarios.board import TOKEN_KINDS, Base
from scenarios.model.fixed_spots import fixed_spot_words
from scenarios.rules import Rules, anchored
from scenarios.text import counted, display_name, exact_inches, listing

# Rules that replace a step's own when the house rule of that name is on.
HouseRuleVariants = tuple[tuple[str, Rules], ...]

ANY_MARKER = "marker"
# The tag of a feature that stood on the table before the setup, so that no step placed it.
FIXED = "fixed"


@dataclass(frozen=True)
class PlacedFighter:
    """What a step places when that is a fighter and not a marker."""

    base: Base
    dice: tuple[int, ...] = ()  # the die of each in turn
    threat: bool = False  # no player controls it


@dataclass(frozen=True)
class Placement:
    """What the steps that put something on the table have in common."""

    kind: str
    count: int = 1
    by: tuple[str, ...] = ()
    rules: Rules = ()
    otherwise: Rules | None = None
    house_rules: HouseRuleVariants = ()
    at_least: int | None = None  # any number from this up is legal
    suggest: tuple[Rules, ...] = ()  # ours: further rules for each in turn, when generating
    model: PlacedFighter | None = None
    each_player: str | None = None  # "seniority" or "reverse": `count` each, one at a time
    at_most: int | None = None  # with `at_least`: no more than this is legal
    prefer: str | None = None  # a tag: on a table with such a feature, it goes on top of one

    readings = property(lambda self: self.house_rules)  # as it was first released

    @property
    def noun(self) -> str:
        return f"{self.kind} token" if self.kind in TOKEN_KINDS else display_name(self.kind)

    def __str__(self) -> str:
        return self.sentence(None)

    def sentence(self, table: Table | None) -> str:
        """With a ``table``, a fixed spot is measured from its nearest edges."""
        what = counted(self.count if self.at_least is None else self.at_least, self.noun)
        if self.at_most is not None:
            least = f"from {self.at_least}" if self.at_least else "up"
            what = f"{least} to {counted(self.at_most, self.noun)}"
        elif self.at_least is not None and not self.each_player:
            what = f"{self.at_least} or more {counted(2, self.noun)[2:]}"
        is_exact = self.at_least is None and not self.each_player
        fixed = fixed_spot_words(self.rules, self.count, table) if is_exact else None
        if fixed and self.count == 1:
            what = f"one {self.noun}"
        text = f"{_who(self.by, 'place')} {what}{fixed or _rules(self.rules)}."
        if self.each_player:
            order = "seniority" if self.each_player == "seniority" else "reverse seniority"
            text = f"One at a time in {order} order, each player places {what}{_rules(self.rules)}."
        if self.otherwise is not None:
            text += f" If there is no such spot{_rules(self.otherwise) or ', anywhere'}."
        if self.prefer:
            text += f" If the table has any {display_name(self.prefer)}, use one's top platform."
        return text


@dataclass(frozen=True)
class Place(Placement):
    """Markers or, with a ``model``, fighters."""

    @property
    def suggests_a_map(self) -> bool:
        """Whether its markers may go anywhere, so that ``suggest`` stands in for a printed map."""
        return bool(self.suggest) and not self.model and not anchored(self.rules)


@dataclass(frozen=True)
class PlaceTerrain(Placement):
    """Terrain features, which its rules measure by their footprints."""

    tag: str | None = None  # that each must have

    @property
    def noun(self) -> str:
        return display_name(self.tag) if self.tag else "terrain feature"

    @property
    def tags(self) -> tuple[str, ...]:
        return (self.tag,) if self.tag else ()

    @property
    def as_markers(self) -> Place:
        """The step as it was first released, for a layout that has markers of its kind."""
        return Place(*(getattr(self, each.name) for each in fields(Place)))

    def places(self, feature: Feature) -> bool:
        """Whether the feature is of the kind that it places."""
        if self.tag:
            return self.tag in feature.tags and FIXED not in feature.tags
        return {FIXED, "baggage"}.isdisjoint(feature.tags)


@dataclass(frozen=True)
class Pick:
    """A choice of edge, quarter, terrain, platform, split, option, or marker of a kind."""

    what: str
    name: str
    count: int = 1
    by: tuple[str, ...] = ()
    rules: Rules = ()
    house_rules: HouseRuleVariants = ()
    tag: str | None = None  # terrain must have it
    options: tuple[str, ...] = ()
    different: bool = True  # from whatever was picked before
    best: str | None = None  # "highest" or "largest": only that one, or any of its equals
    prefer: str | None = None  # a tag: on a table with such a feature, any of them and no other

    readings = Place.readings

    @property
    def shapes_the_table(self) -> bool:
        """Whether the setup is unfinished without it. Other picks matter only to the score."""
        return self.is_of_terrain or self.what in ("edge", "quarter", "split")

    @property
    def is_of_terrain(self) -> bool:
        return self.what in ("terrain", "platform")

    @property
    def noun(self) -> str:
        return self.tag or ("terrain feature" if self.what == "terrain" else self.what)

    @property
    def title(self) -> str:
        return self.name.replace("-", " ")

    def __str__(self) -> str:
        what = f"{counted(self.count, self.noun)} as the {self.title}"
        if self.what == "split":
            what = "the split, a line through the centre and two opposite objectives"
        elif self.options:
            what = f"the {self.title}, {listing(self.options, 'or')}"
        elif self.best:
            what += f", the {self.best} (any among equals)"
        text = f"{_who(self.by, 'pick')} {what}{_rules(self.rules)}."
        if self.prefer:
            one = "one's top platform" if self.what == "platform" else "one"
            text += f" If the table has any {display_name(self.prefer)}, pick {one} instead."
        return text


@dataclass(frozen=True)
class Needs:
    """Terrain without which the scenario cannot be played."""

    what: str  # "platform", "terrain" or a tag
    count: int = 1
    rules: Rules = ()

    @property
    def noun(self) -> str:
        return "terrain feature" if self.what == "terrain" else self.what

    def __str__(self) -> str:
        return f"The table needs {counted(self.count, self.noun)} or more{_rules(self.rules)}."


@dataclass(frozen=True)
class Roll:
    """A die decides which steps follow. Face 1 is first in ``results``."""

    name: str
    results: tuple[tuple["Step", ...], ...]
    solo_rolls: int = 1
    solo_keeps: int = 1  # the lowest

    def __str__(self) -> str:
        text = f"Roll a D{len(self.results)} on the {self.name.title()} table"
        if self.solo_rolls > 1:
            text += f" (solo: roll {self.solo_rolls} and use the lowest {self.solo_keeps})"
        return text + ":"


@dataclass(frozen=True)
class EachPlayer:
    """Each player, in seniority order, takes all of these steps."""

    steps: tuple["Step", ...]

    def __str__(self) -> str:
        return "Each player, in seniority order:"


@dataclass(frozen=True)
class Baggage:
    """Each side's baggage stands against its own long edge, inside its deployment zone."""

    depth: float
    length: float
    per_thousand: float  # added to the length for each full thousand points
    zone_depth: float
    zone_inset: float  # from each short edge
    name: str = "own-edges"  # the choice that says which side has which edge

    def __str__(self) -> str:
        return (
            f"Each side places its baggage, if it has any: {exact_inches(self.depth)} by "
            f"{exact_inches(self.length)} plus {exact_inches(self.per_thousand)} for each full "
            "thousand points, its long side on the table edge, wholly within its own deployment "
            f"zone ({exact_inches(self.zone_depth)} deep, {exact_inches(self.zone_inset)} from "
            "each side edge)."
        )


Step = Place | PlaceTerrain | Pick | Needs | Roll | EachPlayer | Baggage


def every_step(steps: tuple[Step, ...]) -> Iterator[Step]:
    """The steps, and those inside them."""
    for step in steps:
        yield step
        if isinstance(step, EachPlayer):
            yield from every_step(step.steps)
        elif isinstance(step, Roll):
            for result in step.results:
                yield from every_step(result)


def step_lines(
    steps: tuple[Step, ...], depth: int = 0, *, table: Table | None = None
) -> Iterator[tuple[int, str]]:
    """The steps as sentences, each with how deeply it is indented."""
    for step in steps:
        yield depth, step.sentence(table) if isinstance(step, Placement) else str(step)
        if isinstance(step, EachPlayer):
            yield from step_lines(step.steps, depth + 1, table=table)
        elif isinstance(step, Roll):
            for face, result in enumerate(step.results, 1):
                said = " ".join(text for _, text in step_lines(result, table=table))
                yield depth + 1, f"{face}: {said or 'Nothing.'}"


def _who(by: tuple[str, ...], verb: str) -> str:
    if len(by) > 1:
        return f"Taking turns, the {by[0]} first, the players {verb}"
    return f"The {by[0]} {verb}s" if by else verb.capitalize()


def _rules(rules: Rules) -> str:
    return ": " + "; ".join(rule.text for rule in rules) if rules else ""
