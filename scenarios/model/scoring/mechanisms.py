"""The sections of a scenario's scoring that do something as the battle goes by."""

from typing import Literal

from pydantic import model_validator

from scenarios.board import USUAL_BASE, BaseForm
from scenarios.model.scoring.core import Few, Role, RoundNumber, RoundNumbers, Selection
from scenarios.rules import Phrases
from scenarios.schema.forms import Count, Form, Tags, Word
from scenarios.text import InputError

EACH_PLAYER = "each"


class MechanismSpec(Form):
    """A section that does something as the battle goes by."""

    @property
    def rolls(self) -> tuple[str, ...]:
        """The names that its ``roll`` events have."""
        return ()

    @property
    def creates(self) -> tuple[str, ...]:
        """The kinds of marker or fighter that it brings into play."""
        return ()


class CarryingSpec(MechanismSpec):
    of: Tags = ()  # the kinds of marker that can be carried
    limit: Count | None = None  # for each fighter
    never: Tags = ()  # fighters that carry none
    barred: Role | None = None  # a side that carries none
    pick_up: Phrases = ()  # for the fighter; "it" is the token
    drop: Phrases = ()  # for the token; "it" is the fighter
    needs_control: bool = False
    drops_no_higher: bool = False
    no_touching: bool = False  # no move ends touching a token


class PickingSpec(Selection, MechanismSpec):
    """A pick gives its name, as a word, to whatever is picked."""

    name: Word
    when: Literal["setup", "round start", "round end", "any time"] = "setup"
    rounds: RoundNumbers = ()  # with none, every round
    by: Word = EACH_PLAYER
    count: Few = 1
    optional: bool = False
    needed: bool = True  # false for a removal that cannot change the result
    lapses: bool = False  # the name comes off at the round's end
    already: Tags = ()  # things with these words have the name from the start
    wounds_under: Count | None = None
    verb: Literal["remove", "burn", "loot", "capture"] | None = None  # an event of its own
    gives: Word | None = None  # a token of this kind
    group: bool = False  # a battle group is picked, and the rest of its side sits out
    place: Phrases = ()  # the fighter is set up again, by these rules

    @property
    def removes(self) -> bool:
        return self.verb in ("remove", "burn")

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.gives,) if self.gives else ()


class TakeDownSpec(Selection, MechanismSpec):
    """The selected fighters are taken down at a round's end, all at one moment."""

    of: Tags = ("fighter",)
    from_round: RoundNumber = 1


class EscapeSpec(Selection, MechanismSpec):
    """The selected fighters can leave the table, with what they carry."""

    of: Tags = ("fighter",)
    when: Literal["move", "round end"] = "move"
    optional: bool = True  # otherwise a move that keeps the rules is an escape
    from_round: RoundNumber = 1
    through: Word | None = None  # "it" is each marker of this kind on the `route`
    route: Word | None = None  # a picked edge
    arrivals: Phrases = ()  # the rules that reserves keep, to every "it"


class MarkerTriggerSpec(MechanismSpec):
    place: Word  # the kind of marker

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.place,)


class GlimmersSpec(MarkerTriggerSpec):
    """Each round a D6 no higher than the round's number brings one marker, and a 6 brings D3."""

    rules: Phrases = ()

    @property
    def rolls(self) -> tuple[str, ...]:
        return ("glimmer", "tokens")


class CometSpec(MarkerTriggerSpec):
    """In one round a die says by which rules a marker is placed."""

    round: RoundNumber
    results: dict[Count, Phrases]

    @model_validator(mode="after")
    def _every_face(self) -> "CometSpec":
        if not self.results or set(self.results) != set(range(1, len(self.results) + 1)):
            raise InputError("'results' needs an entry for every face of the die, from 1 up")
        return self

    @property
    def rolls(self) -> tuple[str, ...]:
        return ("comet",)


class FeatureSearchSpec(MarkerTriggerSpec):
    """Fighters search features; a D6, plus 1 for each that is searched out, finds the marker."""

    of: Word
    fighters: Phrases = ()  # for the searcher; "it" is the feature
    times: Few = 3
    needs_roll: Few = 6
    rules: Phrases = ()  # for the marker; "it" is the searcher


class PlunderSpec(MechanismSpec):
    """A fighter whose side controls the marker takes a new token, and may rouse a threat."""

    of: Word
    gives: Word
    never: Tags = ()  # fighters that cannot
    rouses: Word
    base: BaseForm = USUAL_BASE
    rules: Phrases = ()  # for the threat; "it" is the plunderer

    @property
    def creates(self) -> tuple[str, ...]:
        return (self.gives, self.rouses)


class TrophiesSpec(MarkerTriggerSpec):
    """A fighter of some kind leaves a token where it falls."""

    of: Word
    rules: Phrases = ()  # "it" is the fighter


class ConsecrationSpec(MechanismSpec):
    """A feature is taken by ending an activation, or felling a fighter, at its very top."""

    never: Tags = ()  # fighters whose activations do not count


class PlacesOfPowerSpec(MechanismSpec):
    """Picked objectives pass their power round the ring, and can be siphoned."""

    of: Word  # the setup's pick of objectives
    directions: Word  # its pick of clockwise or anticlockwise, for each in turn
    siphon: Phrases = ()  # for the fighter; "it" is the objective
    destroys_on: Few = 4


class BurrowerSpec(MechanismSpec):
    """A monster that surfaces at the marker that a die shows. Damage can be dealt to its name."""

    name: Word
    of: Word
    harms: Phrases = ()  # the fighters that it hurts as it surfaces; "it" is the marker

    @property
    def rolls(self) -> tuple[str, ...]:
        return (self.name,)


class WarbandSpec(MechanismSpec):
    """The price of each part."""

    champion: Count
    member: Count
    champion_reward: Count
    follower_reward: Count
    spawn: Count
    spawn_attribute: Count
    spawn_reward: Count
