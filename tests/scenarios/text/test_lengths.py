import pytest

from scenarios.text.errors import InputError
from scenarios.text.lengths import read_length, read_whole


@pytest.mark.parametrize(
    "written",
    [
        *(20.5, '20.5"', "20.5”", "20.5″", "20.5''", "20.5 in.", "20.5 INCHES", "20.5\xa0in"),
        *("20 1/2", "20-1/2", '20 1/2"', "20½", "20 ½", "20\xa01⁄2", "２０．５", "+20.5", "020.50"),
        *("520.7mm", "520,7 mm", "52.07 cm", "52,07 Centimetres", "0.5207m", "20,5", "2.05e1"),
    ],
)
def test_every_spelling_of_a_length_is_the_same_number(written):
    assert read_length(written) == 20.5


@pytest.mark.parametrize(
    ("written", "inches"), [("010", 10), ("½", 0.5), (".5", 0.5), ("−3", -3), ("6 ft", 72)]
)
def test_other_lengths(written, inches):
    assert read_length(written) == inches


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        *((bad, "not a length") for bad in ("", "nan", ".inf", "1e999", "1/0", "20 5", "1.2.3")),
        *((bad, "not a length") for bad in (float("nan"), True, None, [1], 10**50)),
        ("20²", "unit"),
        ("3 parsecs", "unit"),
        ("1,200mm", "thousands or decimals"),
        ("11/2", "as in 1 1/2"),
        (1e9, "limit"),
    ],
)
def test_what_is_not_a_length_is_refused(written, cause):
    with pytest.raises(InputError, match=cause):
        read_length(written)


@pytest.mark.parametrize("written", [1500, 1500.0, "01500", "1,500", "1.500", "1\xa0500", "1500,0"])
def test_whole_numbers_may_group_their_thousands(written):
    assert read_whole(written) == 1500


@pytest.mark.parametrize("written", ["2.000", "1.5", 1.5, True, "1,50,0", "many"])
def test_a_whole_number_is_never_guessed(written):
    with pytest.raises(InputError):
        read_whole(written)


def test_a_long_seed_keeps_every_digit():
    assert read_whole("012345678901234567891") == 12345678901234567891
