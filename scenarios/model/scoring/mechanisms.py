"""The sections of a scenario's scoring that do something as the battle goes by."""

from typing import Literal

from scenarios.model.old_verbs import REMOVING_VERBS
from scenarios.model.scoring.fields import EACH_PLAYER, Few, Role, RoundNumber, RoundNumbers
from scenarios.model.scoring.selections import Selection
from scenarios.rules import Phrases
from scenarios.schema.forms import Count, Form, Tags, Word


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
    if_level: Literal["nobody", "either"] = "nobody"
    count: Few = 1
    per_group: Literal["half"] | None = None  # of each battle group, rounded down
    up_to: Few | None = None  # as many as bring the tokens that it gives to this number
    optional: bool = False
    needed: bool = True  # false for a removal that cannot change the result
    lapses: bool = False  # the name comes off at the round's end
    ends_with_fighter: bool = False  # it comes off when the fighter that did it leaves play
    already: Tags = ()  # things with these words have the name from the start
    wounds_under: Count | None = None
    verb: Literal["remove", "burn", "loot", "capture"] | None = None  # an event of its own
    gives: Word | None = None  # a token of this kind
    group: bool = False  # a whole battle group is picked
    sits_out: bool = False  # what is picked takes no part
    rest_sit_out: bool = True  # the other groups of that side
    place: Phrases = ()  # the fighter is set up again, by these rules

    @property
    def removes(self) -> bool:
        return self.verb in REMOVING_VERBS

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


class ConsecrationSpec(MechanismSpec):
    """A feature is taken by ending an activation, or felling a fighter, at its very top."""

    never: Tags = ()  # fighters whose activations do not count


class RotationSpec(MechanismSpec):
    """From round 2, each picked marker passes its name to the next one round the centre."""

    of: Word  # the setup's pick of markers
    directions: Word  # its pick of clockwise or anticlockwise, for each in turn


class WarbandSpec(MechanismSpec):
    """The price of each part."""

    champion: Count
    member: Count
    champion_reward: Count
    follower_reward: Count
    spawn: Count
    spawn_attribute: Count
    spawn_reward: Count
