"""Scenarios, layouts, battles and tournaments as frozen data."""

from scenarios.model.collection import Collection, TerrainPiece, moved
from scenarios.model.deployment import (
    COLOURS,
    MAP_COLOURS,
    NO_MAP,
    Deployment,
    DeploymentPlace,
    DeploymentPoint,
    DeploymentZone,
)
from scenarios.model.deployment_data import deployment_as_data
from scenarios.model.events import FIELDS, NOBODY, VERBS, Army, Event, Round, Spawn
from scenarios.model.layout import ROLES, Layout, empty_layout, fresh_id
from scenarios.model.layout_data import event_as_data, layout_as_data, thing_as_data
from scenarios.model.scenario import Guide, Scenario, open_table
from scenarios.model.steps import (
    ANY_MARKER,
    FIXED,
    Baggage,
    EachPlayer,
    Needs,
    Pick,
    Place,
    Placement,
    PlaceTerrain,
    Roll,
    Step,
    every_step,
    step_lines,
)
from scenarios.model.tournament import Tournament, TournamentRound
