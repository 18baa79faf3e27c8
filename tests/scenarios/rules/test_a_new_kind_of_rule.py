"""A kind of rule that the engine has never met works everywhere, with only its class."""

from dataclasses import dataclass, replace

import pytest
import shapely

import inchwise
from geometry.tolerance import at_most
from scenarios.board.findings import Finding
from scenarios.rules import phrases, short_phrases
from scenarios.rules.rule import Anchored
from scenarios.rules.targets import Named

PHRASE = "in line to the west of the centre"


@dataclass(frozen=True)
class WestOf(Anchored):
    def finding_to(self, anchor, subject, scene):
        ok = at_most(subject.at[0], anchor.at[0])
        return Finding(self.text, (subject.id, anchor.id), ok, "west" if ok else "not west")

    def mask_to(self, anchor, subject, spots, scene, spare):
        return at_most(spots.x + spare, anchor.at[0])

    def region_to(self, anchor, subject, height, scene):
        return shapely.box(0, 0, anchor.at[0], scene.ground.table.depth)


@pytest.fixture
def scenario(monkeypatch):
    """The grammar's part is played by a stand-in."""
    read, west = short_phrases.read_clause, WestOf(PHRASE, Named(name="centre"))
    monkeypatch.setattr(
        short_phrases, "read_clause", lambda text: west if text == PHRASE else read(text)
    )
    step = {"place": "objective", "count": 3, "rules": [PHRASE, 'more than 4" apart']}
    yield inchwise.scenario({"name": "Westward", "setup": [step]})
    phrases.read_phrase.cache_clear()


@pytest.mark.parametrize("options", [{}, {"fair": True}, {"bare": True}])
def test_it_generates(scenario, options):
    for layout in inchwise.generate(scenario, seed=1, count=3, **options):
        assert [marker.at[0] <= 15 for marker in layout.markers] == [True] * 3


def test_it_checks_hints_and_answers(scenario):
    layout = inchwise.place(inchwise.Layout(scenario, scenario.game.table), (20, 5))
    report = inchwise.check(layout)
    assert ([each.rule for each in report.broken], report.nearest) == ([PHRASE], {"o1": (15, 5, 0)})
    assert not inchwise.ask(layout, f"o1 {PHRASE}")
    assert inchwise.ask(inchwise.move(layout, "o1", (3, 5)), f"o1 {PHRASE}")


def test_it_shades_proves_and_draws(scenario, tmp_path):
    empty = inchwise.Layout(scenario, scenario.game.table)
    ahead = inchwise.where(empty)
    assert (ahead.area, ahead.can_finish) == (pytest.approx(15 * 22), True)
    (step,) = scenario.setup
    east = replace(step, rules=(*step.rules, *phrases.read_phrase('within 3" of the east edge')))
    assert (
        inchwise.where(replace(empty, scenario=replace(scenario, setup=(east,)))).can_finish
        is False
    )
    for thing in (scenario, ahead, inchwise.ask(ahead.completion, f"o1 {PHRASE}")):
        inchwise.save(thing, tmp_path / "picture.svg")
        assert "<svg" in (tmp_path / "picture.svg").read_text(encoding="utf-8")
