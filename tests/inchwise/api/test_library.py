"""What ``import inchwise`` offers is whole, frozen, and speaks Python."""

import functools
import inspect
import json
import subprocess
import sys
import typing
from pathlib import Path

import pytest

import inchwise

OURS = ("geometry", "scenarios", "plots", "inchwise")


def types_in(hint):
    for inner in hint if isinstance(hint, list) else typing.get_args(hint):
        yield from types_in(inner)
    if isinstance(hint, type) and hint.__module__.partition(".")[0] in OURS:
        yield hint


def hints_of(public):
    """A function's arguments and result; a class's fields, and what its members return."""
    if public is inchwise.draw:  # its hints are matplotlib's, which is loaded only to draw
        return
    yield from typing.get_type_hints(public).values()
    for name, member in inspect.getmembers_static(public) if isinstance(public, type) else ():
        function = member.func if isinstance(member, functools.cached_property) else member
        function = getattr(function, "fget", function)
        if inspect.isfunction(function) and not name.startswith("_"):
            yield typing.get_type_hints(function).get("return")


def test_every_type_that_a_user_can_reach_is_exported():
    exported = [getattr(inchwise, name) for name in inchwise.__all__]
    reached = {kind for public in exported for hint in hints_of(public) for kind in types_in(hint)}
    assert inchwise.Platform in reached
    # What `as_json` gives is a plain dict, whatever its annotation calls it.
    assert {kind for kind in reached if not typing.is_typeddict(kind)} - set(exported) == set()


def test_generate_spells_out_its_keywords():
    assert list(inspect.signature(inchwise.generate).parameters) == [
        *("scenario", "seed", "count", "bare", "table", "collection", "fair", "deployment"),
        *("players", "place", "rule", "kind", "game", "sidequests"),
    ]


@pytest.mark.parametrize("name", ["roles", "colours", "choices", "armies", "doubts"])
def test_a_layouts_mappings_are_frozen_too(name):
    mine, raze = {"attacker": "Ann"}, inchwise.scenario("raze")
    frozen = getattr(inchwise.Layout(raze, raze.game.table, **{name: mine}), name)
    mine.clear()
    for change in (lambda: frozen.update(a=1), lambda: frozen.__setitem__("a", 1), frozen.clear):
        with pytest.raises(TypeError, match="frozen"):
            change()
    assert json.dumps(frozen) == '{"attacker": "Ann"}'


def test_a_layout_shows_in_a_notebook_with_nothing_else_imported():
    program = (
        "from scenarios.formats.scenario.finding import find_scenario\n"
        "from scenarios.model.layout import empty_layout\n"
        "print(empty_layout(find_scenario('raze'))._repr_svg_())"
    )
    assert "<svg" in subprocess.check_output([sys.executable, "-c", program], encoding="utf-8")


@pytest.mark.parametrize(
    ("function", "options", "words", "flag"),
    [
        ("generate", {}, [], "--place"),
        ("generate", {"scenario": "raze", "kind": "x"}, ["raze", "--kind", "x"], "--kind"),
        ("generate", {"scenario": "raze", "players": 3}, ["raze", "--players", 3], "--players"),
        (
            "generate",
            {"scenario": "raze", "bare": True, "collection": "built-in"},
            ["raze", "--bare", "--collection", "built-in"],
            "--bare",
        ),
        ("check", {"layout": "map.yaml"}, ["map.yaml"], "--deployment"),
        ("pack", {"sources": [], "output": "a.pdf"}, ["-o", "a.pdf"], "--matched"),
    ],
)
def test_an_error_names_a_keyword_in_python_and_a_flag_in_a_shell(
    cli, function, options, words, flag
):
    Path("map.yaml").write_text("points: []")
    with pytest.raises(inchwise.InputError) as error:
        getattr(inchwise, function)(**options)
    assert f"`{flag[2:]}`" in str(error.value) and "--" not in str(error.value)
    assert flag in cli(function, *words).err


def test_the_game_settles_a_shared_title_everywhere(cli):
    title, game = "Defend the Find", ("--game", "wyrdcry")
    assert inchwise.scenario(title, game="wyrdcry").id == "wyrdcry/defend-the-find"
    made = cli("generate", title, *game, "--seed", 1, "--json").json
    assert made["scenario"] == "wyrdcry/defend-the-find"
    table = json.dumps({key: made[key] for key in ("terrain", "markers", "choices")})
    assert cli("check", "-", "--scenario", title, *game, stdin=table).status == 0
    assert cli("draw", title, *game, "-o", "a.svg").status == 0
    assert "Wyrdcry" in Path("a.svg").read_text(encoding="utf-8")
