"""The contents, the slips and the schedule, as laid out before they are drawn."""

from dataclasses import replace
from itertools import combinations

import pytest

import inchwise
from plots.canvas.look import Look
from plots.canvas.titles_and_columns import blank_page
from plots.print.handout_schedule import schedule_pages
from plots.print.pack import with_footers
from plots.print.pack_contents import PageNumbers, contents_pages
from plots.print.result_slips import slip_pages
from scenarios.model.tournament import Tournament, TournamentRound, TournamentTable
from scenarios.tournaments.battleplans import battleplans_of
from scenarios.tournaments.planning import Match, Schedule

LONG = 'Wüste $5 <b> & "Sons" ' * 10


def plan_of(layout, rounds, tables, name):
    event = Tournament(
        (TournamentRound(),) * rounds, (TournamentTable(name),) * tables, name=name, notes=name
    )
    matches = [Match(r + 1, t + 1, layout) for r in range(rounds) for t in range(tables)]
    return Schedule(event, 1, tuple(matches), ("Round 1: a note.",))


def own_words(page, look):
    """Without the notice that every printed page has."""
    notice = blank_page(look)[0].words
    return [words for words in page.words if words not in notice]


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.left, b.left)
        > 0.01
        < min(a.bottom, b.bottom) - max(a.top, b.top)
    )


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(
    ("scenario", "options", "rounds", "tables", "name"),
    [
        ("ley-lines", {}, 1, 1, None),
        ("ley-lines", {}, 3, 2, LONG),
        ("ley-lines", {}, 2, 130, "W" * 200),
        ("occupy", {}, 60, 1, "League"),
        ("the-clash", {"players": 4}, 1, 5, LONG),
        ("the-clash", {"players": 8}, 1, 1, None),
        ("the-clash", {"players": 20}, 1, 3, None),
    ],
)
def test_no_words_overlap_or_leave_the_page(scenario, options, rounds, tables, name, paper):
    players = tuple(f"player-{n}" for n in range(options.get("players", 0)))
    layout = replace(inchwise.generate(scenario, seed=1), name=name, players=players)
    plan, look = plan_of(layout, rounds, tables, name), Look(paper=paper)
    count = rounds * tables
    numbers = PageNumbers(list(range(1000, 1000 + count)), range(7, 9), [2000] * count)
    contents = contents_pages(plan, look, numbers)
    battleplans = [(each, 2) for each in battleplans_of(plan)]
    schedule = schedule_pages(plan, replace(look, site="https://club.example/"), battleplans)
    pages = [*contents, next(slip_pages(plan, look)), *schedule]
    for page in with_footers(pages, 2000, plan, look):
        assert "of 2000" in page.words[-1].text
        assert [w.text for w in own_words(page, look) if w.font.size < 7] == []
        for words in page.words:
            assert 30 < words.box.left < words.box.right < page.width - 30, words.text
            assert 30 < words.box.top < words.box.bottom < page.height - 30, words.text
        clashes = [
            (a.text, b.text) for a, b in combinations(page.words, 2) if overlap(a.box, b.box)
        ]
        assert clashes == []
    assert set(map(str, numbers.sheets)) <= {w.text for page in contents for w in page.words}


def test_every_battle_has_a_slip_with_a_row_for_each_player():
    plan = plan_of(inchwise.generate("the-clash", seed=1, players=3), 2, 3, "A")
    pages = [[words.text for words in page.words] for page in slip_pages(plan, Look())]
    assert [page.count("Victory points") for page in pages] == [4, 2]
    texts = [text for page in pages for text in page]
    places = [f"Round {r} · Table {t}" for r in (1, 2) for t in (1, 2, 3)]
    assert [text for text in texts if text.startswith("Round")] == places
    assert texts.count("Points taken down") == texts.count("Player's name") == 6
    assert texts.count("Win") == texts.count("Draw") == texts.count("Loss") == 6 * 3
