"""Every public name. Each is a promise: it keeps working in every later release."""

from geometry.bodies import Body, Gap
from geometry.shapes import Arc, Band, Disc, Hull, Line, Outline, Oval, Several
from geometry.table import Table
from geometry.terrain import Feature, Platform, Wall
from inchwise.api.authoring import new, read, schema
from inchwise.api.checking import check, fairness, score, where
from inchwise.api.disputes import ask, ask_tape, measure
from inchwise.api.editing import add, amend, clear, move, pick, place, record, remove, reshape
from inchwise.api.exchange import Exported, Imported, export_mission, import_mission, import_roster
from inchwise.api.files import load, save, scenario, sidequest
from inchwise.api.generating import analyse, generate
from inchwise.api.packing import Pack, PackEntry, pack
from inchwise.api.printing import draw, save_cards, save_sheets
from scenarios.board.bases import Base
from scenarios.board.cover_rules import CoverRules
from scenarios.board.findings import Finding
from scenarios.board.footing import Surface
from scenarios.board.games import DeploymentReach, Game
from scenarios.board.ground import Ground
from scenarios.board.house_rules import HouseRules
from scenarios.board.measuring import Axis
from scenarios.board.pieces import Family, Fighter, Marker, Piece
from scenarios.board.scene import Scene
from scenarios.board.terrain_rules import TerrainRules
from scenarios.board.warband_rules import WarbandRules
from scenarios.disputes.answers import Answer, Reason
from scenarios.disputes.measurement import Measurement
from scenarios.disputes.side_view import Cut, SideView
from scenarios.formats.scenario.finding import catalogue
from scenarios.generate.analysis import Analysis
from scenarios.model.deployment import Deployment, DeploymentPoint, DeploymentZone
from scenarios.model.events import Army, Event, Round, Spawn
from scenarios.model.layout import Layout
from scenarios.model.scenario import Guide, Scenario
from scenarios.model.scoring.section import ScoringSection
from scenarios.model.steps import (
    Baggage,
    EachPlayer,
    Needs,
    Pick,
    Place,
    PlacedFighter,
    PlaceTerrain,
    Roll,
)
from scenarios.referee.ledger import Entry, Lack, Prompt, PromptField, Source
from scenarios.referee.result import Forecast, Score
from scenarios.rules import Bounds, DistanceLimit, Rule
from scenarios.schema.unread import UnreadWarning
from scenarios.search.dead_ends import DeadEnds
from scenarios.search.finishing import Outlook
from scenarios.search.where import Where
from scenarios.setup.fairness import Fairness
from scenarios.setup.regions import Patch
from scenarios.setup.report import Report, Verdict
from scenarios.text import Fault, InchwiseError, InputError, NoSetupError

__all__ = [
    "Analysis", "Answer", "Arc", "Army", "Axis", "Baggage", "Band", "Base", "Body", "Bounds",
    "CoverRules", "Cut", "DeadEnds", "Deployment", "DeploymentPoint", "DeploymentReach",
    "DeploymentZone", "Disc", "DistanceLimit", "EachPlayer", "Entry", "Event", "Exported",
    "Fairness", "Family", "Fault", "Feature", "Fighter", "Finding", "Forecast", "Game", "Gap",
    "Ground", "Guide", "HouseRules", "Hull", "Imported", "InchwiseError", "InputError", "Lack",
    "Layout", "Line", "Marker", "Measurement", "Needs", "NoSetupError", "Outline", "Outlook",
    "Oval", "Pack", "PackEntry", "Patch", "Pick", "Piece", "Place", "PlaceTerrain", "PlacedFighter",
    "Platform", "Prompt", "PromptField", "Reason", "Report", "Roll", "Round", "Rule", "Scenario",
    "Scene", "Score", "ScoringSection", "Several", "SideView", "Source", "Spawn", "Surface",
    "Table", "TerrainRules", "UnreadWarning", "Verdict", "Wall", "WarbandRules", "Where", "add",
    "amend", "analyse", "ask", "ask_tape", "catalogue", "check", "clear", "draw", "export_mission",
    "fairness", "generate", "import_mission", "import_roster", "load", "measure", "move", "new",
    "pack", "pick", "place", "read", "record", "remove", "reshape", "save", "save_cards",
    "save_sheets", "scenario", "schema", "score", "sidequest", "where",
]  # fmt: skip
