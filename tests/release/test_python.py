"""A Python program that was written against the release keeps working."""

import inspect
import json
import math
from pathlib import Path

import pytest

import inchwise
from tests.release.kit import RELEASE, differences, kind_of, recorded

PYTHON = recorded("python.yaml")
WRITTEN = RELEASE / "written"


def real_results():
    """One of each thing that a program can get hold of.

    A type that Inchwise does not export is named here by the way to it, so it is free to move.
    """
    layout = inchwise.load(WRITTEN / "legal.yaml")
    report = inchwise.check(WRITTEN / "illegal.yaml")
    where = inchwise.where(WRITTEN / "unfinished.yaml")
    answer = inchwise.ask(layout, 'a1 within 6" of o1')
    beacon = inchwise.load(WRITTEN / "beacon-battle.yaml")
    # Its score turns on who leads Bo, which the file does not say.
    score = inchwise.score(inchwise.amend(beacon, {"tags": ["leader"]}, id="d5"))
    prompt = next(each for each in inchwise.score(layout).prompts if each.fields)
    raid = inchwise.load(WRITTEN / "border-raid-battle.yaml")
    return {
        "Analysis": inchwise.analyse(WRITTEN / "pair.yaml"),
        "Answer": answer,
        "Entry": next(entry for entry in score.ledger if entry.points),
        "Exported": inchwise.export_mission(layout),
        "Fairness": inchwise.fairness(layout),
        "Fault": inchwise.Fault("a cause", "a.yaml", 3),
        "Feature": layout.terrain[0],
        "Fighter": layout.fighters[1],
        "Finding": report.broken[0],
        "Imported": inchwise.import_mission(RELEASE / "saved" / "mission.json"),
        "InputError": inchwise.InputError("a cause"),
        "Layout": layout,
        "Marker": layout.markers[0],
        "Measurement": inchwise.measure(layout, "a1", "o1"),
        "NoSetupError": inchwise.NoSetupError("a message", True),
        "Pack": inchwise.Pack((), 3, 1, ()),
        "PackEntry": inchwise.PackEntry(1, 1, layout, Path("a.yaml"), 2, 3),
        "Prompt": prompt,
        "Report": report,
        "Scenario": inchwise.scenario("warcry/treasure-hunters"),
        "Score": score,
        "SideView": answer.side_view,
        "Where": where,
        "analysis.outlook": inchwise.analyse(WRITTEN / "impossible.yaml").outlook,
        "answer.deciding": answer.deciding,
        "feature.footprint": layout.terrain[0].footprint,
        "feature.platforms[0]": layout.terrain[0].platforms[0],
        "feature.walls[0]": layout.terrain[0].walls[0],
        "fighter.base": layout.fighters[0].base,
        "finding.gap": report.broken[0].gap,
        "layout.armies[side]": raid.armies["red"],
        "layout.armies[side].spawn[0]": raid.armies["red"].spawn[0],
        "layout.deployment": layout.deployment,
        "layout.deployment.points[0]": layout.deployment.points[0],
        "layout.game": layout.game,
        "layout.house_rules": score.layout.house_rules,
        "layout.rounds[0]": raid.rounds[0],
        "layout.rounds[0].events[0]": raid.rounds[0].events[0],
        "layout.table": layout.table,
        "prompt.fields[0]": prompt.fields[0],
        "side_view.cuts[0]": answer.side_view.cuts[0],
        "where.dead_ends": where.dead_ends,
        "where.patches[0]": where.patches[0],
        "where.patches[0].surface": where.patches[0].surface,
    }


@pytest.fixture(scope="module")
def results():
    return real_results()


def broken_calls(written, function):
    """How calls that fitted the release's parameters would fail or differ now.

    `written` is as in `path, *, cm=false`. Defaults are JSON, or `...` if not plain data.
    """
    now = inspect.signature(function).parameters
    by_position = [name for name, p in now.items() if p.kind is p.POSITIONAL_OR_KEYWORD]
    faults, names, keyword_only = [], [], False
    for position, parameter in enumerate(written.split(", ") if written else []):
        name, _, default = parameter.partition("=")
        names.append(name)
        if name.startswith("*"):
            keyword_only = True
            if name != "*" and all(p.kind is not p.VAR_POSITIONAL for p in now.values()):
                faults.append(f"{name} is gone")
        elif name not in now or now[name].kind is inspect.Parameter.POSITIONAL_ONLY:
            faults.append(f"{name} is no longer a keyword")
        elif not keyword_only and by_position[position : position + 1] != [name]:
            faults.append(f"{name} has moved")
        elif default and now[name].default is inspect.Parameter.empty:
            faults.append(f"{name} has lost its default")
        elif default not in ("", "...") and as_default(now[name].default) != json.loads(default):
            faults.append(f"{name} has a new default")
    for name, p in now.items():
        is_needed = p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
        if is_needed and name not in names:
            faults.append(f"{name} is new, and not optional")
    return faults


def as_default(value):
    return list(value) if isinstance(value, tuple) else value


def test_every_name_is_still_exported():
    names = set(PYTHON["names"].split())
    assert names - set(inchwise.__all__) == set()
    assert names - set(dir(inchwise)) == set()
    assert [name for name in names if not hasattr(inchwise, name)] == []


@pytest.mark.parametrize("name", PYTHON["parameters"])
def test_a_function_or_class_takes_what_it_took(name):
    assert broken_calls(PYTHON["parameters"][name], getattr(inchwise, name)) == []


@pytest.mark.parametrize("name", PYTHON["members"])
def test_a_result_has_the_attributes_and_methods_that_it_had(name, results):
    result, members = results[name], PYTHON["members"][name]
    if name in PYTHON["names"].split():
        assert isinstance(result, getattr(inchwise, name))
    for attribute in members["attributes"].split():
        attribute, _, kind = attribute.partition("=")
        assert hasattr(result, attribute), attribute
        assert kind == "any" or kind_of(plain(getattr(result, attribute))) == kind, attribute
    for method, parameters in members.get("methods", {}).items():
        assert broken_calls(parameters, getattr(result, method)) == [], method
    if "unpacks_as" in members:
        assert list(result) == [getattr(result, each) for each in members["unpacks_as"].split()]
        assert result[0] == getattr(result, members["unpacks_as"].split()[0])


def plain(value):
    """Any mapping will do in place of a dict."""
    return dict(value) if hasattr(value, "keys") else value


def test_errors_are_caught_as_they_were():
    assert issubclass(inchwise.InchwiseError, Exception)
    assert issubclass(inchwise.InputError, inchwise.InchwiseError)
    assert issubclass(inchwise.InputError, ValueError)
    assert issubclass(inchwise.NoSetupError, inchwise.InchwiseError)
    assert not issubclass(inchwise.NoSetupError, inchwise.InputError)
    assert not issubclass(inchwise.InputError, inchwise.NoSetupError)


def test_errors_say_what_they_said(folder):
    with pytest.raises(inchwise.InputError) as unusable:
        inchwise.load("misspelt.yaml")
    fault = next(fault for fault in unusable.value.faults if "knid" in fault.cause)
    assert (fault.file, fault.line) == ("misspelt.yaml", 3)
    assert str(fault) in str(unusable.value)
    with pytest.raises(inchwise.NoSetupError) as impossible:
        inchwise.generate("impossible.yaml", bare=True)
    assert impossible.value.proved is True


@pytest.mark.parametrize("verdict", ["legal", "illegal", "unfinished"])
def test_a_verdict_is_a_word_and_a_report_is_true_when_legal(verdict):
    report = inchwise.check(WRITTEN / f"{verdict}.yaml")
    assert report.verdict is inchwise.Verdict[verdict.upper()] is inchwise.Verdict(verdict)
    assert report.verdict == report.verdict.value == str(report.verdict) == verdict
    assert bool(report) is report.is_legal is (verdict == "legal")


def test_results_hold_the_figures_that_they_held(results):
    finding, report, where = results["Finding"], results["Report"], results["Where"]
    assert (finding.measured, finding.limit, finding.margin) == pytest.approx((3, 4, -1))
    assert math.dist(report.nearest["o2"], (15, 11, 0)) > 4
    assert where.region.area == pytest.approx(9 * math.pi, abs=0.1)
    assert where.dead_ends[0].area == 0  # it is the last placement
    assert inchwise.check(where.completion)
    gap = results["Measurement"]
    assert (gap.distance, gap.horizontal, gap.vertical) == pytest.approx((5, 4, 3))
    assert results["Answer"] and not inchwise.ask(results["Layout"], 'a1 within 4" of o1')
    assert results["Fairness"].imbalance == pytest.approx(0)
    assert results["Analysis"].outlook.can_finish is True
    assert results["Entry"].source in ("measured", "declared", "reported")
    assert (results["layout.table"].width, results["layout.table"].depth) == (30, 22)
    assert results["Score"].by_round[0] == {"Ann": 7, "Bo": 15}
    carried = inchwise.score(WRITTEN / "omens-battle.yaml").carried
    assert tuple(carried["w1"]) == ("d1", "defender")


def test_a_layout_is_taken_in_each_form_and_is_frozen(folder):
    layout = inchwise.load("legal.yaml")
    for source in (layout, Path("legal.yaml"), recorded("written/legal.yaml")):
        assert inchwise.load(source) == layout
        assert inchwise.check(source)
    with pytest.raises(AttributeError):
        layout.name = "Another"
    assert "<svg" in layout._repr_svg_()


def test_a_scenario_is_taken_in_each_form(folder):
    pair = inchwise.scenario("pair.yaml")
    for source in (pair, Path("pair.yaml"), recorded("written/pair.yaml")):
        assert inchwise.scenario(source).name == "Pair"
    assert inchwise.load("illegal.yaml", scenario="raze").scenario.id == "warcry/raze"
    assert inchwise.load("no-scenario.yaml", game="godbreaker").game.id == "godbreaker"


def test_generate_takes_each_option(folder):
    """The release gave them no signature. A seed gives the same table only within a release."""
    first, second = inchwise.generate("pair.yaml", seed=3, count=2, bare=True)
    assert (first.seed, second.seed, first.terrain, len(first.markers)) == (3, 4, (), 2)
    assert inchwise.generate("pair.yaml", seed=4, bare=True) == second

    finished = inchwise.generate(table="unfinished.yaml", seed=1)
    assert finished.markers[0].at == (15, 11, 0) and inchwise.check(finished)

    own = inchwise.generate("pair.yaml", seed=1, collection="shelf.yaml", deployment="map.yaml")
    assert own.terrain and {each.name for each in own.terrain} <= {"Hut", "Well", "Rock", "Stage"}
    assert own.deployment.name == "Long Way Round"

    fair = inchwise.generate("pair.yaml", seed=1, bare=True, fair=True, deployment="map.yaml")
    assert inchwise.fairness(fair).is_fair

    assert len(inchwise.generate("salvage.yaml", seed=1, bare=True, players=3).sides) == 3
    assert inchwise.generate("salvage.yaml", seed=1, players=["Cy", "Di"]).sides == ("Cy", "Di")

    for rule in ('within 2" of the centre', ['within 2" of the centre', "on the floor"]):
        made = inchwise.generate(place=1, rule=rule, kind="wyrdstone", game="wyrdcry", seed=1)
        (marker,) = made.markers
        assert (marker.kind, made.game.id) == ("wyrdstone", "wyrdcry")
        assert math.dist(marker.at[:2], made.table.centre) <= 2


def test_the_other_options_do_what_they_did(folder):
    assert not inchwise.check("legal.yaml", rule='more than 7" apart')
    assert inchwise.check("illegal.yaml", tolerance='1 1/2"', budget=1).broken[0].close
    assert inchwise.check("illegal.yaml", hints=False).nearest == {}
    assert inchwise.ask("legal.yaml", 'a1 within 6" of o1', tolerance=2).findings[0].close
    assert inchwise.ask_tape("within 6U", across=6.9, game="godbreaker")
    assert inchwise.ask_tape('at least 3" vertically', across=4, up="2.6", edition=1)
    assert inchwise.fairness("illegal.yaml") is None
    assert {(s.game.id, s.matched) for s in inchwise.catalogue("warcry", True)} == {
        ("warcry", True)
    }
    Path("new.yaml").write_text(inchwise.new("pair.yaml", folder="."), encoding="utf-8")
    assert inchwise.check("new.yaml").verdict == "unfinished"


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("check", ["illegal.yaml"]),
        ("where", ["unfinished.yaml"]),
        ("measure", ["legal.yaml", "a1", "o1"]),
        ("ask", ["legal.yaml", 'a1 within 6" of o1']),
        ("score", ["beacon-battle.yaml"]),
    ],
)
def test_as_json_has_what_the_command_prints(function, arguments, folder, cli):
    """The command's keys are held in test_commands.py."""
    printed = cli(function, *arguments, "--json").json
    for key in ("file", "line"):
        printed.pop(key, None)
    result = getattr(inchwise, function)(*arguments)
    assert differences(printed, json.loads(json.dumps(result.as_json()))) == []


def test_as_json_of_an_analysis_and_of_fairness(results):
    for name, keys in PYTHON["as_json"].items():
        assert set(keys.split()) - set(results[name].as_json()) == set()


def test_pictures_are_drawn_and_saved(folder, results):
    figure = inchwise.draw("legal.yaml", cm=True, black_and_white=True, rules_only=True)
    assert inchwise.draw(results["Report"], figure.axes[0]) is figure
    inchwise.save(results["Answer"], "answer.svg")
    assert "<svg" in Path("answer.svg").read_text(encoding="utf-8")
    inchwise.save_sheets(["legal.yaml", inchwise.scenario("pair.yaml")], "a.pdf", paper="letter")
    inchwise.save_cards(results["Layout"], Path("b.pdf"))
    assert Path("a.pdf").read_bytes()[:4] == Path("b.pdf").read_bytes()[:4] == b"%PDF"


def test_a_pack_reports_its_entries_and_its_progress(folder):
    shares = []
    pack = inchwise.pack("league.yaml", "league.pdf", seed=7, progress=shares.append)
    (entry,) = pack.entries
    assert (pack.seed, entry.round, entry.table, entry.layout.scenario.name) == (7, 1, 1, "Pair")
    assert entry.file == Path("league-layouts/round-1-table-1.yaml")
    assert entry.page < entry.slip_page <= pack.pages
    assert inchwise.check(entry.file)
    assert shares[-1] == pytest.approx(1)
