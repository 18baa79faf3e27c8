import pytest

import inchwise
from scenarios.editing.players import name_players, set_attacker, set_roster


def test_a_name_reaches_the_map_the_roster_and_every_report():
    rounds = [
        {"events": [{"control": "o1", "by": "attacker"}, {"take_down": "d1", "by": "attacker"}]}
    ]
    layout = inchwise.load(
        {
            "scenario": "ley-lines",
            "deployment": "first-blood",
            "colours": {"red": "defender", "blue": "attacker"},
            "fighters": [{"id": "d1", "side": "defender"}],
            "rounds": rounds,
        }
    )
    named = name_players(layout, ["Ann", "Bo"])
    assert (named.side_with("red"), named.fighters[0].side) == ("Bo", "Bo")
    assert inchwise.score(named).points == {"Ann": 1, "Bo": 0}
    assert inchwise.where(named).next.startswith("Bo places")
    assert name_players(named, [None, None]) == layout


def test_an_armys_own_fighters_are_renamed_with_it():
    """A Champion is worth 60 and a follower 10."""
    layout = inchwise.load(
        {
            "scenario": "victory-and-points",
            "armies": {"attacker": {"retinue": 8}, "defender": {"retinue": 1}},
            "rounds": [{"events": [{"take_down": "attacker-retinue", "models": 3}]}],
        }
    )
    assert inchwise.score(name_players(layout, ["Ann", "Bo"])).points == {"Ann": 110, "Bo": 70}


@pytest.mark.parametrize("name", ["defender", "Blue", "nobody", "3", "t1", "BO", "x" * 31])
def test_a_name_that_could_be_taken_for_something_else_is_refused(name):
    layout = inchwise.generate("treasure hunters", seed=1)
    with pytest.raises(inchwise.InputError):
        name_players(layout, [name, "Bo"])


def test_swapping_who_attacks_keeps_each_warband_with_its_player():
    layout = name_players(inchwise.generate("occupy", seed=1), ["Ann", "Bo"])
    swapped = set_attacker(set_roster(layout, "Ann", "Reeve"), "Bo")
    assert (swapped.side_for("attacker"), swapped.fighters[0].side) == ("Bo", "Ann")
    assert swapped.side_with("red") == "Bo"  # in Wyrdcry the attacker is black, the map's red
    assert inchwise.check(swapped).verdict == "legal"


def test_two_rosters_with_the_same_fighters_get_their_own_ids():
    layout = set_roster(inchwise.load({"scenario": "reaper"}), "attacker", "- Skink (70pts)")
    layout = set_roster(layout, "defender", "Skink\r\n\r\n• Skink (75 pts, Hero)")
    found = [(f.id, f.side, f.points) for f in layout.fighters]
    assert found == [
        ("skink", "attacker", 70),
        ("skink-1", "defender", None),
        ("skink-2", "defender", 75),
    ]
    assert [f.id for f in set_roster(layout, "defender", "").fighters] == ["skink"]


def test_a_roster_is_not_guessed_at_or_taken_from_under_its_reports():
    layout = set_roster(inchwise.load({"scenario": "reaper"}), "attacker", "Skink")
    with pytest.raises(inchwise.InputError, match=r"line 2.*a line of its own"):
        set_roster(layout, "defender", "Chief\n3 x Skink")
    with pytest.raises(inchwise.InputError, match="reports of skink"):
        set_roster(inchwise.record(layout, {"take_down": "skink"}), "attacker", "")
