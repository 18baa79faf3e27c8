"""``measure`` and ``ask`` on the command line, with the examples."""

import math
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[3] / "examples" / "disputes"
ABOVE = EXAMPLES / "above-an-objective.yaml"
MM = 1 / 25.4
# How far the rider's 75x42mm oval, turned 60 degrees, reaches south of its centre.
REACH = math.hypot(37.5 * MM * math.sin(math.pi / 3), 21 * MM * math.cos(math.pi / 3))


@pytest.mark.parametrize(
    ("name", "question", "margin"),
    [
        ("above-an-objective", 'archer within 3" of well', 3 - math.sqrt(10)),
        ("across-a-quarter-line", "rider wholly within a quarter", 1 - REACH),
        ("overhanging-a-platform", "troll on a platform", 1 - 40 * MM),
        ("overhanging-a-platform", "scout on a platform", 0.25),
    ],
)
def test_the_examples(cli, name, question, margin):
    run = cli("ask", EXAMPLES / f"{name}.yaml", question, "--json")
    assert (run.status, run.json["answer"]) == ((0, True) if margin > 0 else (1, False))
    assert run.json["findings"][0]["margin"] == pytest.approx(margin, abs=1e-8)
    assert (EXAMPLES / f"{name}.png").read_bytes().startswith(b"\x89PNG")


def test_measure(cli):
    data = cli("measure", "-", "archer", "well", "--json", stdin=ABOVE.read_bytes()).json
    assert [data[key] for key in ("distance", "horizontal", "vertical")] == pytest.approx(
        [math.sqrt(10), 1, 3]
    )
    assert '3.16"' in cli("measure", ABOVE, "archer", "well").out


def test_an_answer_shows_its_measurement_and_its_rule(cli):
    run = cli("ask", ABOVE, "is", "archer", "within", "3in", "of", "well")
    assert run.out.startswith("No")
    assert all(words in run.out for words in ('3.16"', "within 3in of well", "cylinder"))


def test_two_readings(cli):
    run = cli("ask", "--across", "2.5", "--up", "2", 'within 3"', "--json")
    assert (run.status, run.json["answer"]) == (1, False)
    assert run.json["side_view"]["across_limit"] == pytest.approx(math.sqrt(5))
    assert cli("ask", "--across", "6 7/8", "--game", "godbreaker", "within 6U").status == 0


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["measure", ABOVE, "archer", "wel"], "above-an-objective.yaml: nothing"),
        (["ask", ABOVE, 'archr within 3" of well'], "Did you mean 'archer'"),
        (["ask", 'within 3"'], "--across"),
        (["ask", "--up", "2", 'within 3"'], "--across"),
        (["ask", ABOVE, 'within 3"', "--across", "2"], "place of a file"),
        (["ask", "--across=-2", 'within 3"'], "negative"),
        (["ask", "--across", "nan", 'within 3"'], "not a length"),
        (["ask", "--across", "2", 'within 3"', "-o", "a.png", "-o", "a.yaml"], "takes a picture"),
    ],
)
def test_unusable_input(cli, arguments, complaint):
    run = cli(*arguments)
    assert (run.status, run.out) == (2, "")
    assert complaint in run.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    "arguments",
    [
        ["measure", ABOVE, "archer", "well"],
        ["ask", ABOVE, 'archer within 3" of well'],
        ["ask", "--across", "1", "--up", "3", 'within 3"'],
    ],
)
def test_pictures_are_written(cli, arguments):
    cli(*arguments, "-o", "a.svg", "-o", "a.pdf")
    assert "FROM THE SIDE" in Path("a.svg").read_text("utf-8")
    assert Path("a.pdf").read_bytes().startswith(b"%PDF")
