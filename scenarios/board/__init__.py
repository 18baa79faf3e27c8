"""A game, its table and the pieces on it, and how distances between them are measured."""

from scenarios.board.bases import USUAL_BASE, Base, BaseForm, read_base
from scenarios.board.findings import Finding, FindingJson
from scenarios.board.footing import FLOOR, Surface
from scenarios.board.games import DATA, DEFAULT_GAME, GAMES, Game, at_edition, find_game
from scenarios.board.ground import (
    DEPLOYMENT_ZONE,
    PLACE_NAMES,
    Ground,
    spot,
    upright,
)
from scenarios.board.house_rules import SWITCHES, HouseRules
from scenarios.board.kinds import KINDS_WITH_LONG_IDS, MARKER_KINDS, OWNED_KINDS, TOKEN_KINDS
from scenarios.board.landmarks import compass
from scenarios.board.measuring import Axis, Reading, as_counted, take_reading, tape_runs_straight
from scenarios.board.pieces import SUGGESTED, THREATS, Family, Fighter, Marker, Piece
from scenarios.board.rulings import all_rulings, ruling_sentence, rulings_for
from scenarios.board.scene import Scene
from scenarios.board.terrain_rules import GAP, count_by_quarter
