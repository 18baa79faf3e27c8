import pytest

from plots.screen.wording import without_keys


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("where d1 stands, as its 'at' under fighters (round 2).", "where d1 stands (round 2)."),
        ("the D6 for the search, as its 'result'.", "the D6 for the search."),
        (
            "Ann picks an edge, under choices (before the battle).",
            "Ann picks an edge (before the battle).",
        ),
        (
            "With the house rule late_wavering it takes 5.",
            "With the house rule late wavering it takes 5.",
        ),
        ("my_tower counts, as a ruin does.", "my_tower counts, as a ruin does."),
    ],
)
def test_a_player_is_not_told_how_a_file_would_say_it(written, shown):
    assert without_keys(written) == shown
