"""A game's core rules, once its file has been read, and the built-in games."""

import json
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from geometry import Table
from scenarios.board.cover_rules import CoverRules
from scenarios.board.game_form import (
    GameForm,
    MarkerRuleForm,
)
from scenarios.board.terrain_rules import TerrainRules
from scenarios.board.warband_rules import WarbandRules
from scenarios.schema.document import Document
from scenarios.schema.named_file import shipped_document
from scenarios.schema.reader import Reader
from scenarios.schema.yaml_data import shipped_yaml
from scenarios.text import MM, InputError, did_you_mean, key, listing, slug

DATA = Path(__file__).parents[1] / "data"
ANY_KIND = "any"  # under `markers`, it stands for every kind that is not listed

# Ours, for a game that does not say.
_TABLE = Table.rectangle(48, 48)
_TOKEN_SIZE = 25 * MM
_DEPLOYMENT_RANGE = 3.0

_ENDINGS = ("", "s", "es", "-token", "-tokens", "-marker", "-markers")


class DeploymentReach(NamedTuple):
    """How near to its group's point or line a fighter sets up."""

    range: float
    wholly: bool = True  # otherwise any part of the base will do


@dataclass(frozen=True)
class Game:
    id: str  # a user's game never has a built-in one's, but two of theirs may share one
    name: str
    table: Table
    edition: int | None = None
    flat: bool = False  # height counts in no distance unless a rule says "vertically"
    unit: float = 1.0  # inches in 1U
    rounds_down: bool = False  # distances count in whole U
    rounds_heights_up: bool = False  # a vertical-only distance counts in half inches
    token_size: float = _TOKEN_SIZE  # of any kind that `marker_sizes` leaves out
    markers_have_bases: bool = False  # likewise for `marker_rims`
    places_whole_base: bool = False  # "place within" means every part of the base
    keeps_bases_clear: bool = False  # no base overlaps another or overhangs the table
    terrain_lengthens: bool = False  # area and impassable terrain add to a distance
    low_terrain: float = 0.0  # anything lower counts as the floor
    least_platform: float = 0.0  # a flat part must be larger than this square
    platform_fits: float = 0.0  # a flat part must have room for a round base this wide
    blocked_shift: float = 0.0  # how far a fixed marker may move when terrain blocks its spot
    limit_is_core: bool = False  # its own rules say that "within" includes the limit
    any_number_of_players: bool = False
    zone_size: float | None = None
    terrain_rules: TerrainRules = field(default_factory=TerrainRules)
    cover: CoverRules = field(default_factory=CoverRules)
    warband: WarbandRules | None = None
    marker_sizes: tuple[tuple[str, float], ...] = ()  # by kind
    states_token_size: bool = False  # otherwise that figure is ours
    marker_rims: tuple[tuple[str, bool], ...] = ()  # by kind: whether a range runs from the rim
    deployment_range: float = _DEPLOYMENT_RANGE  # from a group's point or line
    states_deployment_range: bool = False  # otherwise that figure is ours
    deployment_by_tag: tuple[tuple[str, DeploymentReach], ...] = ()
    groups: tuple[str, ...] = ()  # a warband's, in order
    group_names: tuple[tuple[str, str], ...] = ()  # by id
    group_aliases: tuple[tuple[str, str], ...] = ()  # another word for a group, and its id
    colour_names: tuple[tuple[str, str], ...] = ()  # what players call red and blue
    colour_roles: tuple[tuple[str, str], ...] = ()  # a colour that is always the attacker's, say
    edition_name: str | None = None  # shown after its name
    fixed_rounds: bool = False  # play never goes past a scenario's last round
    maps: str | None = None  # its folder of built-in deployment maps
    collection: str | None = None  # its built-in terrain
    core_scoring: str = "{}"  # as JSON
    is_built_in: bool = False
    source: str = field(default="{}", compare=False, repr=False)  # its file, as JSON

    @property
    def title(self) -> str:
        return f"{self.name}, {self.edition_name}" if self.edition_name else self.name

    @property
    def latest(self) -> "Game":
        """A built-in game at its last edition, or a user's game as it is."""
        return GAMES.get(self.id, self)

    def is_same_game(self, other: "Game") -> bool:
        """The editions of a built-in game are one game. A name alone makes no two the same."""
        return self.latest == other.latest

    def named_apart_from(self, other: "Game") -> str:
        return f"another game called {self.name}" if self.name == other.name else self.name

    @property
    def is_named_by_id(self) -> bool:
        return self.is_built_in and self.edition == self.latest.edition

    def as_data(self) -> object:
        """What a file says to name it: its id if that is enough, or else all its keys."""
        return self.id if self.is_named_by_id else json.loads(self.source)

    def marker_size(self, kind: str) -> float:
        sizes = (size for name, size in self.marker_sizes if _is_kind(kind, name))
        return next(sizes, self.token_size)

    def states_marker_size(self, kind: str) -> bool:
        return self.states_token_size or any(_is_kind(kind, name) for name, _ in self.marker_sizes)

    def is_measured_from_rim(self, kind: str) -> bool:
        rims = (rim for name, rim in self.marker_rims if _is_kind(kind, name))
        return next(rims, self.markers_have_bases)

    def deployment_reach(self, tags: Collection[str]) -> DeploymentReach:
        special = (reach for tag, reach in self.deployment_by_tag if tag in tags)
        return next(special, DeploymentReach(self.deployment_range))

    @property
    def group_words(self) -> tuple[str, ...]:
        """Every word for one of its groups."""
        return (*self.groups, *(alias for alias, _ in self.group_aliases))

    def group_id(self, word: str) -> str:
        """The group that a file's word stands for. One that the game lacks stands for itself."""
        return dict(self.group_aliases).get(key(word), word)

    def group_name(self, word: str) -> str:
        return dict(self.group_names).get(self.group_id(word), word.title())

    def colour_id(self, word: str) -> str:
        return {key(name): colour for colour, name in self.colour_names}.get(key(word), word)

    def colour_name(self, colour: str) -> str:
        return dict(self.colour_names).get(colour, colour)

    def __hash__(self) -> int:
        return hash(self.id)  # it is part of many cache keys, and hashing its table is slow


def _is_kind(kind: str, name: str) -> bool:
    """A scenario keeps a kind of its own as it is written, which may be in the plural."""
    return kind.startswith(name) and kind[len(name) :] in _ENDINGS


def game_from(form: GameForm, document: Document, built_in_id: str | None = None) -> Game:
    """The game that a document's form describes."""
    placing, terrain, deployment = form.placing, form.terrain, form.deployment
    kinds = dict(form.markers)
    usual = kinds.pop(ANY_KIND, MarkerRuleForm.model_construct())
    sides = dict(form.sides or ())
    return Game(
        id=built_in_id or f"own-{slug(form.name)}",
        name=form.name,
        table=form.table.table() if form.table else _TABLE,
        edition=form.edition,
        flat=form.measure == "horizontal",
        unit=form.unit,
        rounds_down=form.rounding == "down",
        rounds_heights_up=form.rounding == "heights up",
        token_size=usual.size or _TOKEN_SIZE,
        states_token_size=usual.size is not None,
        markers_have_bases=usual.measured_from == "rim",
        places_whole_base=placing.whole_base,
        keeps_bases_clear=placing.bases_clear,
        terrain_lengthens=terrain.lengthens_distance,
        low_terrain=terrain.floor_below,
        least_platform=terrain.platform_larger_than,
        platform_fits=terrain.platform_fits,
        blocked_shift=placing.blocked_marker_moves,
        limit_is_core=bool(form.within_includes_limit),
        any_number_of_players=form.any_number_of_players,
        zone_size=form.board_zones,
        terrain_rules=terrain.rules(),
        cover=form.cover.rules() if form.cover else CoverRules(),
        warband=form.warband.rules() if form.warband else None,
        marker_sizes=tuple((kind, each.size) for kind, each in kinds.items() if each.size),
        marker_rims=tuple(
            (kind, each.measured_from == "rim")
            for kind, each in kinds.items()
            if each.measured_from
        ),
        deployment_range=deployment.range or _DEPLOYMENT_RANGE,
        states_deployment_range=deployment.range is not None,
        deployment_by_tag=tuple(
            (tag, DeploymentReach(each.range, each.wholly))
            for tag, each in deployment.by_tag.items()
        ),
        groups=tuple(group.word for group in form.groups),
        group_names=tuple((group.word, group.name) for group in form.groups),
        group_aliases=tuple(
            (word, group.word) for group in form.groups for word in group.other_words
        ),
        colour_names=tuple((colour, side.name) for colour, side in sides.items()),
        colour_roles=tuple((colour, side.role) for colour, side in sides.items() if side.role),
        edition_name=form.edition_name,
        fixed_rounds=form.fixed_rounds,
        maps=deployment.maps,
        collection=terrain.collection,
        core_scoring=json.dumps(form.scoring or {}),
        is_built_in=built_in_id is not None,
        source=json.dumps(document.data),
    )


def _built_in(game_id: str, file: str) -> Game:
    document = shipped_document(DATA / "games" / f"{file}.yaml", file)
    return game_from(Reader(document).form(GameForm), document, game_id)


_INDEX = shipped_yaml(DATA / "games.yaml")
EDITIONS = [_built_in(name, file) for name, files in _INDEX["games"].items() for file in files]
GAMES = {game.id: game for game in EDITIONS}  # each at its last edition
DEFAULT_GAME = GAMES[_INDEX["default"]]


def find_game(name: str, edition: int | None = None) -> Game:
    """The built-in game with that id or name, in any letter case."""
    named = [game for game in EDITIONS if slug(name) in (game.id, slug(game.name))]
    if not named:
        hint = did_you_mean(name, GAMES) or " For any other, give its file or its keys."
        raise InputError(f"there is no game '{name}'; the games are {listing(GAMES)}.{hint}")
    return at_edition(named[-1], edition)


def at_edition(game: Game, edition: int | None) -> Game:
    """Raises InputError for an edition that the game never had."""
    if edition in (None, game.edition):
        return game
    for each in EDITIONS:
        if (each.id, each.edition) == (game.id, edition):
            return each
    raise InputError(f"Inchwise knows no edition {edition} of {game.name}")
