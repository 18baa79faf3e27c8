"""Past a limit, the refusal names it."""

import json
from pathlib import Path

import pytest

import inchwise
from scenarios.schema import limits
from tests.oversized import PAST_A_LIMIT


@pytest.mark.parametrize("name", PAST_A_LIMIT)
def test_past_a_limit(cli, name):
    Path(name).write_text(PAST_A_LIMIT[name](), encoding="utf-8")
    run = cli("check", name)
    assert run.status == 2
    assert name in run.err and "over the limit of" in run.err
    assert len(run.err) < 500


def test_a_layout_just_within_the_size_limit_is_read(cli):
    text = "name: Padded\n#"
    Path("big.yaml").write_text(text.ljust(limits.MOST_BYTES, "-"), newline="")
    assert cli("check", "big.yaml").status == 0


def test_the_size_limit_is_for_each_line(cli):
    lines = ['{"seed": 1}'.ljust(size) for size in (3_000_000, 11_000_000, 3_000_000)]
    Path("many.jsonl").write_text("\n".join(lines))
    found = cli("check", "many.jsonl", "--json").lines
    assert [(each["line"], "error" in each) for each in found] == [
        (1, False),
        (2, True),
        (3, False),
    ]


def test_a_flood_of_faults_is_cut_short(cli):
    run = cli("check", "-", stdin=json.dumps({"markers": [{}] * 900}))
    assert len(run.err.splitlines()) == limits.MOST_FAULTS + 1
    assert run.err.endswith("there are more faults; mend these first\n")


def test_a_mapping_that_holds_itself():
    data = {"name": "Loop"}
    data["setup"] = [{"for_each_player": data}]
    for read in (inchwise.load, inchwise.scenario):
        with pytest.raises(inchwise.InputError, match="nesting"):
            read(data)
