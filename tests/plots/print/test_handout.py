"""The players' handout, as laid out before it is drawn."""

from pathlib import Path

import pytest
import yaml

import plots.print.handout
from plots.canvas.look import Look
from plots.print.handout import handout_pages
from plots.print.page_spool import page_spool
from scenarios.tournaments.planning import plan
from scenarios.tournaments.sources import sized, sources_in


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def handout(look=None, **keys):
    (event,) = sources_in(yaml.safe_dump(keys), "event.yaml")
    with page_spool() as spool:
        pages, count = handout_pages(plan(sized(event, None, None)), look or Look(), spool)
        pages = list(pages)
    assert len(pages) == count
    return pages


def text_of(page):
    return " ".join(words.text for words in page.words)


def printed_map(file, x=9):
    markers = [{"kind": "objective", "at": at} for at in ([x, 7], [21, 7], [9, 15], [21, 15])]
    keys = {"scenario": "power-struggle", "deployment": "first-blood", "markers": markers}
    Path(file).write_text(yaml.safe_dump(keys), "utf-8")
    return file


def spots_drawn(monkeypatch, look=None, **keys):
    """Where the rules that the map is drawn from fix a marker, and how many they leave free."""
    drawn, real = [], plots.print.handout.mission_diagram
    monkeypatch.setattr(
        plots.print.handout, "mission_diagram", lambda *given: drawn.append(given) or real(*given)
    )
    handout(look, collection="built-in", **keys)
    ((layout, look),) = drawn
    assert look.rules_only and not (layout.terrain or layout.markers)
    fixed = [step for step in layout.scenario.setup if step.rules[0].fixes_the_spot]
    free = sum(step.count for step in layout.scenario.setup if step not in fixed)
    return {step.rules[0].target.point for step in fixed}, free


def test_nothing_of_any_one_table_shows():
    rounds = [{"scenario": "treasure-hunters", "deployment": "first-blood"}]
    assert handout(rounds=rounds, seed=1) == handout(rounds=rounds, seed=2, tables=2)


def test_a_printed_maps_markers_show_and_a_sidequests_do_not(monkeypatch):
    rounds = [{"layout": printed_map("a.yaml"), "sidequests": "stolen-wares"}]
    assert spots_drawn(monkeypatch, rounds=rounds) == ({(9, 7), (21, 7), (9, 15), (21, 15)}, 3)
    assert spots_drawn(monkeypatch, Look(rules_only=True), rounds=rounds) == (set(), 7)


def test_a_saved_marker_that_differs_between_tables_does_not_show(monkeypatch):
    rounds = [{"layout": [printed_map("a.yaml"), printed_map("b.yaml", x=10)]}]
    assert spots_drawn(monkeypatch, rounds=rounds) == ({(21, 7), (9, 15), (21, 15)}, 1)


def test_a_battleplan_played_twice_on_one_map_has_one_page():
    same = {"scenario": "ley-lines", "deployment": "first-blood"}
    rounds = [same, {**same, "sidequests": "an-early-grave"}, {**same, "deployment": "bloodbath"}]
    schedule, twice, once = map(text_of, handout(rounds=rounds))
    assert [schedule.count(f"page {number}") for number in (2, 3)] == [2, 1]
    assert "Rounds 1 and 2" in twice and "Round 3" in once
    assert "An Early Grave is played only in round 2." in twice and "Grave" not in once
    assert "Red is the attacker in round 1 and the defender in round 2." in twice


def test_our_stand_ins_are_never_taken_for_the_published_map():
    schedule, page = map(text_of, handout(rounds=["power-struggle"]))
    assert "Stand-in deployment" in schedule
    assert "is a stand-in" in page and "not the published ones" in page


def test_long_rules_run_on_and_never_shrink_below_seven_points():
    notes = " ".join(f"word{number}" for number in range(900))
    rounds = [{"scenario": "raze", "notes": notes}, "reaper"]
    pages = handout(Look(paper="letter"), rounds=rounds)
    raze = [page for page in pages if "Players' pack" not in text_of(page)][:-1]
    assert len(raze) > 1 and notes in " ".join(
        words.text for page in raze for words in page.words if words.text.startswith("word")
    )
    assert f"page {len(pages)}" in " ".join(map(text_of, pages))
    for words in (w for page in pages for w in page.words if w.text.startswith("word")):
        assert words.font.size >= 7 and words.box.bottom < 792 - 34
