"""The ``deployment`` of a layout file."""

from scenarios.files.forms import Text
from scenarios.files.reader import Reader
from scenarios.games import Game
from scenarios.tables.deployments import Deployment

DeploymentEntry = Text


def read_deployment(entry: DeploymentEntry, game: Game, reader: Reader) -> Deployment | None:
    raise NotImplementedError


def deployment_as_data(deployment: Deployment) -> object:
    return deployment.id
