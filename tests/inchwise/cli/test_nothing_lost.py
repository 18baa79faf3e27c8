"""Files are written whole or not at all, never over an input, and output survives its console."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import inchwise
from scenarios.schema.output_files import whole_file

LAYOUT = "name: 塔\nmarkers: [{id: 塔é, kind: hoard, at: [99, 1]}]\n"


def command(*words, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "inchwise", *words], stderr=subprocess.PIPE, **options
    )


@pytest.fixture
def layout(cli):
    Path("table.yaml").write_text(LAYOUT, encoding="utf-8")
    return "table.yaml"


def test_ctrl_c_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "old.yaml"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as file:
        file.write(b"half of the new")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("old.yaml", "old")]


@pytest.mark.parametrize(
    ("mishap", "status", "said"),
    [
        (
            OSError(errno.ENOSPC, "No space left"),
            2,
            "inchwise: b.json: cannot be written: No space left\n",
        ),
        (KeyboardInterrupt(), 130, ""),
    ],
)
def test_a_mishap_in_the_second_output_leaves_neither(
    cli, layout, monkeypatch, mishap, status, said
):
    outcomes = [mishap, None]

    def fsync(_):
        if outcome := outcomes.pop():
            raise outcome

    monkeypatch.setattr(os, "fsync", fsync)
    run = cli("check", layout, "-o", "a.yaml", "-o", "b.json")
    assert (run.status, run.err.lstrip("\n")) == (status, said)
    assert os.listdir() == [layout]


def test_draw_writes_all_of_its_pictures_or_none(cli, layout, monkeypatch):
    outcomes = [OSError(errno.ENOSPC, "No space left"), None]

    def fsync(_):
        if outcome := outcomes.pop():
            raise outcome

    monkeypatch.setattr(os, "fsync", fsync)
    assert cli("draw", layout, "-o", "a.svg", "-o", "b.svg").status == 2
    assert os.listdir() == [layout]


@pytest.mark.parametrize(
    "bad", ["absent/b.yaml", "b.docx", "folder.yaml", "table.yaml", "long" * 70 + ".yaml"]
)
def test_a_refusal_that_can_be_foreseen_comes_before_any_output(cli, layout, bad):
    Path("folder.yaml").mkdir()
    run = cli("check", layout, "-o", "a.yaml", "-o", bad)
    assert (run.status, run.out) == (2, "")
    assert sorted(os.listdir()) == ["folder.yaml", layout]


@pytest.mark.parametrize("output", ["mine.yaml", "box.yaml", "../here/box.yaml", "link.yaml"])
@pytest.mark.parametrize("words", [("check",), ("where",), ("generate", "--table")])
def test_an_output_never_replaces_a_file_that_the_layout_names(cli, monkeypatch, words, output):
    Path("here").mkdir()
    monkeypatch.chdir("here")
    files = {
        "table.yaml": "scenario: mine.yaml\ncollection: box.yaml",
        "mine.yaml": "name: Mine\nsetup: [{place: hoard}]",
        "box.yaml": "pieces: [{name: Hut, width: 2, depth: 2, height: 2}]",
    }
    for name, text in files.items():
        Path(name).write_text(text)
    os.link("mine.yaml", "link.yaml")
    run = cli(*words, "table.yaml", "-o", "new.yaml", "-o", output)
    assert run.status == 2 and "would replace an input" in run.err
    assert {name: Path(name).read_text() for name in files} == files
    assert len(os.listdir()) == 4


def test_an_output_never_replaces_what_standard_input_reads(layout):
    with open(layout, "rb") as file:
        process = command("check", "-", "-o", layout, stdin=file, stdout=subprocess.PIPE)
        assert b"would replace an input" in process.communicate()[1]
    assert Path(layout).read_text("utf-8") == LAYOUT


def test_the_library_saves_over_a_file_when_asked(layout):
    loaded = inchwise.load(layout)
    inchwise.save(loaded, layout)
    assert Path(layout).read_text("utf-8").startswith("format: 1")
    assert inchwise.load(layout) == loaded


def test_a_closed_pipe_ends_quietly_and_is_no_verdict(cli):
    Path("many.jsonl").write_text((json.dumps({"name": "x" * 100}) + "\n") * 20_000)
    process = command("check", "many.jsonl", "--json", stdout=subprocess.PIPE)
    assert json.loads(process.stdout.readline())["verdict"] == "legal"
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == (b"", 141)
    process.stderr.close()


def test_a_console_that_is_not_utf8(layout):
    windows = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    out, err = command("check", layout, stdout=subprocess.PIPE, env=windows).communicate()
    assert "\\u5854é is" in out.decode("cp1252")
    assert not err
