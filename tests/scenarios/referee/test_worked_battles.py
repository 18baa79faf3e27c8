import random
import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import inchwise
from scenarios.board.rulings import all_rulings
from scenarios.catalogue import scenario_ids, sidequest_ids
from tests.scenarios.referee import worked_cards, worked_event_packs, worked_others, worked_warcry
from tests.scenarios.referee.battle_kit import DRAW, GOES_ON, ending

BATTLES = (
    worked_warcry.BATTLES
    + worked_event_packs.BATTLES
    + worked_cards.BATTLES
    + worked_others.BATTLES
)
every_battle = pytest.mark.parametrize("battle", BATTLES, ids=lambda battle: battle.name)


@every_battle
def test_it_ends_as_its_rules_say(battle):
    score = inchwise.score(battle.layout)
    assert (ending(score), tuple(score.points.values())) == (battle.ending, battle.points)
    assert score.missing == []


@every_battle
def test_the_ledger_accounts_for_every_point_and_survives_saving(battle, tmp_path):
    score = inchwise.score(battle.layout)
    assert {
        side: sum(e.points for e in score.ledger if e.side == side) for side in score.points
    } == score.points
    assert {entry.ruling for entry in score.ledger} <= {None, *all_rulings()}
    inchwise.save(score.layout, tmp_path / "saved.json")
    saved = inchwise.load(tmp_path / "saved.json")
    assert (saved.rounds, saved.armies) == (score.layout.rounds, score.layout.armies)


def lists_pieces(layout):
    return bool(layout["fighters"] or layout["markers"])


@pytest.mark.parametrize("scenario", scenario_ids())
def test_each_scenario_is_won_with_pieces_listed_and_with_none(scenario):
    won = [
        b.layout
        for b in BATTLES
        if b.layout["scenario"] == scenario and b.ending not in (DRAW, GOES_ON)
    ]
    assert set(map(lists_pieces, won)) == {True, False}
    assert set(inchwise.scenario(scenario).own_rulings) <= set(all_rulings())


@pytest.mark.parametrize("sidequest", sidequest_ids())
def test_each_sidequest_is_won_with_pieces_listed_and_with_none(sidequest):
    won = [
        b.layout
        for b in BATTLES
        if sidequest in b.layout.get("sidequests", ()) and b.ending not in (DRAW, GOES_ON)
    ]
    assert set(map(lists_pieces, won)) == {True, False}
    assert {inchwise.scenario(layout["scenario"]).pack for layout in won} == {"Rumble Pack"}


@given(st.sampled_from([b for b in BATTLES if b.layout["fighters"]]), st.integers(0, 10**6))
def test_renaming_and_reordering_fighters_changes_nothing(battle, seed):
    rng = random.Random(seed)
    ids = [fighter["id"] for fighter in battle.layout["fighters"]]
    names = dict(zip(ids, (f"Sir {n}" for n in rng.sample(range(100), len(ids))), strict=True))
    text = re.sub(
        rf"\b({'|'.join(ids)})\b", lambda found: names[found[0]], yaml.safe_dump(battle.layout)
    )
    renamed = yaml.safe_load(text)
    rng.shuffle(renamed["fighters"])
    before, after = inchwise.score(battle.layout), inchwise.score(renamed)
    assert (ending(after), after.points, after.control) == (
        ending(before),
        before.points,
        before.control,
    )
