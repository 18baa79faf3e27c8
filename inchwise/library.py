"""Every public name. Each is a promise: it keeps working in every later release."""

from geometry.terrain import Feature
from inchwise.api.authoring import new, schema
from inchwise.api.disputes import ask, ask_tape, measure
from inchwise.api.exchange import Exported, Imported, export_mission, import_mission
from inchwise.api.files import load, save, scenario
from inchwise.api.generating import analyse, generate
from inchwise.api.packing import Pack, PackEntry, pack
from inchwise.api.printing import draw, save_cards, save_sheets
from inchwise.api.scoring import score
from inchwise.api.setups import check, fairness, where
from scenarios.catalogue import catalogue
from scenarios.disputes.answers import Answer
from scenarios.disputes.measurement import Measurement
from scenarios.disputes.side_view import SideView
from scenarios.errors import Fault, InchwiseError, InputError, NoSetupError
from scenarios.findings import Finding
from scenarios.layout import Layout
from scenarios.lookahead.analysis import Analysis
from scenarios.lookahead.where import Where
from scenarios.pieces import Fighter, Marker
from scenarios.referee.ledger import Entry, Prompt
from scenarios.referee.score import Score
from scenarios.scenario import Scenario
from scenarios.setup.verdict import Report, Verdict
from scenarios.tables.fairness import Fairness

__all__ = [
    "Analysis",
    "Answer",
    "Entry",
    "Exported",
    "Fairness",
    "Fault",
    "Feature",
    "Fighter",
    "Finding",
    "Imported",
    "InchwiseError",
    "InputError",
    "Layout",
    "Marker",
    "Measurement",
    "NoSetupError",
    "Pack",
    "PackEntry",
    "Prompt",
    "Report",
    "Scenario",
    "Score",
    "SideView",
    "Verdict",
    "Where",
    "analyse",
    "ask",
    "ask_tape",
    "catalogue",
    "check",
    "draw",
    "export_mission",
    "fairness",
    "generate",
    "import_mission",
    "load",
    "measure",
    "new",
    "pack",
    "save",
    "save_cards",
    "save_sheets",
    "scenario",
    "schema",
    "score",
    "where",
]
