import pytest

import inchwise
from tests.inchwise.web.kit import call, changed, refusal

TOWER = {
    "id": "tower",
    "footprint": [[16, 12], [20, 12], [20, 16], [16, 16]],
    "platforms": [{"id": "top", "height": 3}],
}
MINE = {"scenario": "ley-lines", "table": {"width": 32, "depth": 24}, "terrain": [TOWER]}
SQUARE = [[0, 0], [100, 0], [100, 100], [0, 100]]


def test_another_scenario_is_laid_on_the_same_table_for_the_same_players():
    mine = changed(MINE, "name_players", names=["Ann", "Bo"])
    mine = changed(mine, "set_roster", side="Bo", text="Reeve")
    table = call("generate", layout=mine, scenario="treasure hunters", keep=["terrain", "players"])
    layout = table["layout"]
    assert (table["verdict"], layout["table"], layout["terrain"]) == (
        "legal",
        mine["table"],
        mine["terrain"],
    )
    assert (layout["roles"], layout["fighters"]) == (mine["roles"], mine["fighters"])


def test_baggage_stays_with_its_battle():
    realm = call("generate", scenario="victory-and-points", seed=1)["layout"]
    kept = call("generate", on=realm, scenario="the-clash", place=False)["layout"]["terrain"]
    assert kept == [feature for feature in realm["terrain"] if "baggage" not in feature["tags"]]
    assert len(kept) == len(realm["terrain"]) - 2


@pytest.mark.parametrize("players", [3, "3", ["3"]])
def test_a_number_of_players_is_no_name(players):
    layout = call("generate", scenario="the-clash", players=players, seed=1)["layout"]
    assert layout["players"] == ["player-1", "player-2", "player-3"]


def test_a_collection_is_laid_out_and_names_no_file():
    pieces = [{"name": "Crate", "width": 3, "depth": 2, "height": 2, "count": 8}]
    layout = call("generate", scenario="reaper", collection={"pieces": pieces}, seed=1)["layout"]
    assert {feature["name"] for feature in layout["terrain"]} == {"Crate"}
    assert "no file may be named" in refusal(
        None, "generate", scenario="reaper", collection="a.csv"
    )
    assert refusal(MINE, "add", terrain={"piece": "Crate"}, at=[5, 5], collection="a.csv")


def test_a_refit_moves_all_but_what_was_there_before():
    """The picture's table turns out to be twice as wide, so a spot in it is half as far east."""
    spots = [{"id": name, "kind": "objective", "at": [8, 6]} for name in ("old", "new")]
    wider = [[0, 0], [200, 0], [200, 100], [0, 100]]
    layout = changed(
        MINE | {"markers": spots}, "refit", before=SQUARE, after=wider, staying=["old"]
    )
    assert [marker["at"] for marker in layout["markers"]] == [[8, 6], [4, 6]]
    assert inchwise.load(layout).terrain[0].footprint.bounds == (8, 12, 10, 16)
    assert "in a line" in refusal(MINE, "refit", before=SQUARE, after=[[0, 0]] * 4)


@pytest.mark.parametrize(
    ("scoring", "event"),
    [
        ("own-points", {"count": "points scored", "by": "defender", "is": 4}),
        ("held-each-round", {"control": "o2", "by": "defender"}),
        ("held-at-the-end", {"control": "o2", "by": "defender"}),
    ],
)
@pytest.mark.parametrize("game", ["warcry", {"name": "Ours"}])
@pytest.mark.parametrize("rounds", [1, None])
def test_pasted_text_can_be_played_to_a_winner(scoring, event, game, rounds):
    read = call("read", text="Place 2 objectives.", game=game, scoring=scoring, rounds=rounds)
    layout = call("generate", scenario=read["scenario"], seed=1)["layout"]
    layout = changed(changed(layout, "report", event=event, round=1), "end_round", round=1)
    assert inchwise.score(layout).winner == "defender"


def test_named_players_keep_their_colours_from_one_battle_to_the_next():
    first = changed(
        call("generate", scenario="reaper", seed=1)["layout"], "name_players", names=["Ann", "Bo"]
    )
    for seed in range(6):
        after = changed(first, "generate", scenario="ley-lines", keep=["players"], seed=seed)
        assert after["colours"] == first["colours"]
