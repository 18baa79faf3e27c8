"""A script that runs the release's commands keeps working."""

import shlex

import pytest

from tests.release.kit import broken_promises, recorded

COMMANDS = recorded("commands.yaml")
STARTS = {".pdf": b"%PDF", ".png": b"\x89PNG", ".svg": b"<"}
# Where the release gave a wrong result, and what is right.
CORRECTED = {
    # Any roll wins it. The roll is still asked for, since the points turn on it.
    "score no-roll.yaml --json": {"values": {"finished": True, "winner": "attacker"}},
    # It turns on who leads Bo, and the release guessed that nobody did.
    "score beacon-battle.yaml --all --tolerance 1/8 -o a.json": {"status": 1},
}


@pytest.mark.parametrize("command", COMMANDS["flags"])
def test_every_flag_is_still_accepted(command, cli):
    """An unknown flag is refused before help is given, so this needs no run of the command."""
    assert cli(command, "--no-such-flag", "--help").status == 2
    for flag in COMMANDS["flags"][command]:
        assert cli(command, *flag.split(), "--help").status == 0, flag


def test_the_top_level_flags_are_still_offered(cli):
    for flag in ("-h", "--help"):
        run = cli(flag)
        assert run.status == 0
        assert "--install-completion" in run.out and "--show-completion" in run.out


def test_the_server_has_the_address_that_bookmarks_and_links_hold(cli):
    said = cli("serve", "--help").out
    assert "127.0.0.1" in said and "8630" in said


@pytest.mark.parametrize("case", COMMANDS["runs"], ids=lambda case: case["run"])
def test_a_run_ends_prints_and_writes_as_it_did(case, cli, folder):
    case = case | CORRECTED.get(case["run"], {})
    stdin = (folder / case["stdin"]).read_bytes() if "stdin" in case else b""
    run = cli(*shlex.split(case["run"]), stdin=stdin)
    assert run.status == case["status"], run.err
    if run.status == 2:
        assert run.err
    if "keys" in case:
        # Several lines of JSON are held as one list.
        assert broken_promises(case, run.lines if case.get("several") else run.json) == []
    for name in case.get("writes", []):
        written = (folder / name).read_bytes()
        assert written and written.startswith(STARTS.get((folder / name).suffix, b""))
