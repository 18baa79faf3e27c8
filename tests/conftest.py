import contextlib
import io
import json
import random
import secrets
import sys
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from inchwise.cli.app import main

quiet = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **quiet)
settings.register_profile("long", max_examples=5000, **quiet)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def repeatable_seeds(monkeypatch):
    """Where a test gives no seed, Inchwise picks the same ones on every run."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.lines
        return only


@pytest.fixture
def cli(monkeypatch, tmp_path):
    """Runs the command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        out, err, status = io.StringIO(), io.StringIO(), 0
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "argv", ["inchwise", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
            try:
                main()
            except SystemExit as stop:
                status = stop.code or 0
        return Run(status, out.getvalue(), err.getvalue())

    return run
