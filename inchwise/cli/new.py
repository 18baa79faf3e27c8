"""``new``."""

import os

from inchwise.api import authoring
from inchwise.cli.options import Output, ScenarioName, say_or_write
from scenarios.text import Fault, InputError


def new(scenario: ScenarioName, output: Output = None) -> None:
    """Write a commented layout to start from."""
    if output and output.suffix.casefold() not in (".yaml", ".yml"):
        raise InputError(Fault("only YAML has comments, so its ending must be .yaml", str(output)))
    if output and os.path.exists(output):
        raise InputError(Fault("it exists already, and `new` replaces nothing", str(output)))
    say_or_write(authoring.new(scenario, folder=output.parent if output else "."), output)
