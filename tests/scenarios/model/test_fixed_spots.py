"""How a step that fixes a marker is worded. Readings are worked out from a 30" x 22" table."""

from pathlib import Path

import pytest

import inchwise
from scenarios.model import step_lines
from scenarios.rules import read_phrase

MISSION = Path(__file__).parents[3] / "examples" / "mission.json"


def scenario_with(rules, count=1, **keys):
    step = {"place": "objective", "count": count, "rules": rules}
    return inchwise.scenario({"name": "Mine", "setup": [step], **keys})


def said(scenario):
    return " ".join(text for _, text in step_lines(scenario.setup, table=scenario.table))


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        (["at 15, 11", "on the floor"], "on the floor, at the centre"),
        (["at 4, 6"], '4" from the west edge and 6" from the north edge'),
        (["at 27.5, 22"], '2.5" from the east edge and on the south edge'),
        (["at 10cm, 20cm"], "10 cm from the west edge and 20 cm from the north edge"),
        (["as close as possible to the centre"], "as close as possible to the centre"),
        (
            ["at the centre", 'more than 2" from terrain'],
            'at the centre. It must also be more than 2" from terrain',
        ),
    ],
)
def test_one_fixed_marker(rules, words):
    scenario = scenario_with(rules)
    assert said(scenario) == f"Place one objective {words}."
    assert all(read_phrase(rule.text) == (rule,) for rule in scenario.setup_rules)


def test_several_spots_are_each_named_and_a_choice_stays_a_choice():
    spots = ["at a different one of (3, 3) or (15, 11) or (27, 19)"]
    first = '3" from the west edge and 3" from the north edge'
    last = '3" from the east edge and 3" from the south edge'
    assert said(scenario_with(spots, 3)) == (
        f"Place 3 objectives: one {first}; one at the centre; and one {last}."
    )
    assert said(scenario_with(spots, 2)) == (
        "Place 2 objectives, each at a different one of these spots: "
        f"{first}; at the centre; {last}."
    )


def test_a_round_table_is_measured_from_its_centre():
    scenario = scenario_with(["at 10, 17"], table={"diameter": 30})
    assert said(scenario) == 'Place one objective 5" west and 2" south of the centre.'


def test_show_words_an_imported_mission_and_a_published_map(cli):
    assert said(inchwise.import_mission(MISSION).layout.scenario) == (
        "Place one objective at the centre. "
        'Place one objective 10" from the west edge and 6" from the south edge. '
        'Place one objective 10" from the east edge and 6" from the north edge.'
    )
    assert 'one 3" from the east edge' in cli("show", "loot-and-pillage").out
