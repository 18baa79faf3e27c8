"""``read``: a scenario's setup from its printed text. The texts are our own."""

import json

import pytest
import yaml

import inchwise

TURNS, EDGE = ["attacker", "defender"], "the table edge"


def setup_of(text, **options):
    return json.loads(inchwise.read(text, **options).source)["setup"]


def objectives(count=1, **keys):
    return {"place": "objective", **({"count": count} if count > 1 else {}), **keys}


BEACONS = """\
Light the Beacons
This place has seen many fires. Keep yours burning!
Before the battle, 5 objectives are placed on the battlefield. The first is placed by the
defender within 2" horizontally of the centre. Then the players take turns placing 4 more
objectives, starting with the attacker. Each of these must be over 4" from all other
objectives, and cannot be within 3" of an edge.
At the start of each round, the loser places 1 objective. It must be on a platform.
The battle ends after 4 rounds. The player who controls the most objectives wins.
"""


def test_a_whole_scenario():
    notes = []
    scenario = inchwise.read(BEACONS, tell=notes.append)
    assert (scenario.name, scenario.game.id) == ("Light the Beacons", "warcry")
    assert json.loads(scenario.source)["setup"] == [
        objectives(by="defender", rules=['within 2" horizontally of the centre']),
        objectives(
            4,
            by=TURNS,
            rules=['more than 4" from every other objective', f'more than 3" from {EDGE}'],
        ),
    ]
    (layout,) = inchwise.generate(scenario, seed=1, count=1)
    assert inchwise.check(layout).is_legal and len(layout.markers) == 5
    said = notes[notes.index("Line 7: It must be on a platform.") + 1]
    assert "not read: it is about play" in said
    assert notes[-1].startswith("The scoring was not read.")


@pytest.mark.parametrize(
    ("text", "setup"),
    [
        (
            "Starting with the defender, each player places two objectives in their own half.",
            [objectives(4, by=TURNS[::-1], rules=["in your half"])],
        ),
        (
            "The players alternate placing objectives until they have placed three each.",
            [objectives(6, by=TURNS)],
        ),
        (
            "The players alternate placing 1 objective until five have been set up. The defender "
            "goes first.",
            [objectives(5, by=TURNS[::-1])],
        ),
        (
            "The players roll off and the winner places a treasure token at the centre.",
            [{"place": "treasure", "by": "roll-off winner", "rules": ["at the centre"]}],
        ),
        (
            "The defender places 2 objectives. The attacker places 3 objectives. All objectives "
            'must be at least 6" apart.',
            [
                objectives(n, by=who, rules=['at least 6" from every other objective'])
                for n, who in ((2, "defender"), (3, "attacker"))
            ],
        ),
        (
            "The defender places one objective in a ruin and two on a platform.",
            [
                objectives(by="defender", rules=["in any ruin"]),
                objectives(2, by="defender", rules=["on a platform"]),
            ],
        ),
        (
            'Place 3 objectives. The first must be within 3" of the centre.',
            [objectives(rules=['within 3" of the centre']), objectives(2)],
        ),
        (
            'Place an objective on the floor. Neither player may place an objective within 2" of '
            'an edge. An objective must be within 9" of the centre.',
            [
                objectives(
                    rules=["on the floor", f'more than 2" from {EDGE}', 'within 9" of the centre']
                )
            ],
        ),
        (
            "Place one objective at the centre of each table quarter.",
            [objectives(4, rules=["at the centre of a different quarter"])],
        ),
        (
            "Set up D3+2 objectives. The players take turns to place one each, on the floor.",
            [objectives(at_least=3, at_most=5, by=TURNS, rules=["on the floor"])],
        ),
        (
            'Place an objective on a platform at least 5" high. If that is not possible, place it '
            'within 2" of the centre instead.',
            [
                objectives(
                    rules=['on a platform at least 5" high'], otherwise=['within 2" of the centre']
                )
            ],
        ),
        (
            'The attacker picks a ruin, and then places two hoards inside that ruin over 1" apart.',
            [
                {"pick": "terrain", "tag": "ruin", "name": "ruin", "by": "attacker"},
                {
                    "place": "hoard",
                    "count": 2,
                    "by": "attacker",
                    "rules": ["in the ruin", 'more than 1" from each other'],
                },
            ],
        ),
        (
            'The attacker sets up four pieces of terrain, no closer than 3" to one another.',
            [
                {
                    "place": "terrain",
                    "count": 4,
                    "by": "attacker",
                    "rules": ['at least 3" from one another'],
                }
            ],
        ),
        (
            'Place 2 objectives. Each must be:\n• over 6" from the edge\n• on the floor\nScore 1.',
            [objectives(2, rules=[f'more than 6" from {EDGE}', "on the floor"])],
        ),
        (
            'Place 2 objec-\ntives more than 6" from\n\nthe edge. (Neither may be on a platform.)',
            [objectives(2, rules=[f'more than 6" from {EDGE}', "not on a platform"])],
        ),
        (
            "Set up terrain as normal. Place 2 objectives. The players deploy their warbands. Each "
            'must be within 6" of an edge.\nSECOND ROUND\nThe attacker places 3 objectives.',
            [objectives(2)],
        ),
        (
            "If there are no platforms on the table, draw a new card. The highest fighter wins.",
            [{"needs": "platform"}],
        ),
        ("The last warband standing wins the battle.", []),
        ("Before any models are deployed, place a total of 3 objectives.", [objectives(3)]),
        ("The players roll off. They each bury 2 objectives.", [objectives(4, by=TURNS)]),
        (
            "Starting with the defender, they take turns to place 4 objectives.",
            [objectives(4, by=TURNS[::-1])],
        ),
        (
            "The defender deploys their warband and then places 2 objectives.",
            [objectives(2, by="defender")],
        ),
        ("Place 2 objectives. The defender places them.", [objectives(2, by="defender")]),
        (
            "The defender places 1 objective. Place 2 more objectives and then place another.",
            [objectives(by="defender"), objectives(2), objectives()],
        ),
        ("Players alternate placing objectives until there are 4.", [objectives(4, by=TURNS)]),
        (
            "The defender sets up three cottages in a ruin. The attacker places one gang relic.",
            [
                {"place": "cottage", "count": 3, "by": "defender", "rules": ["in any ruin"]},
                {"place": "relic", "by": "attacker"},
            ],
        ),
        (
            "Place 1 objective. The winner of a roll-off chooses a deployment zone and deploys.",
            [objectives()],
        ),
        (
            'Place 2 iron chests, each over 4" from any other chest.',
            [
                {
                    "place": "iron chest",
                    "count": 2,
                    "rules": ['more than 4" from every other iron chest'],
                }
            ],
        ),
        ("Place 2 objectives\nOn The Floor", [objectives(2, rules=["on the floor"])]),
        (
            "The players alternate placing 5 objectives, starting with the attacker. The first "
            "must be on a platform. The second must be on the floor. The third must be in a ruin.",
            [
                objectives(by=TURNS, rules=["on a platform"]),
                objectives(by=TURNS[::-1], rules=["on the floor"]),
                objectives(by=TURNS, rules=["in any ruin"]),
                objectives(2, by=TURNS[::-1]),
            ],
        ),
    ],
)
def test_what_how_many_by_whom_in_what_order_and_where(text, setup):
    assert setup_of(text) == setup


def test_fixed_spots_with_no_order_may_be_filled_in_any():
    scenario = inchwise.read(
        "Three objectives are set up. One is placed at the centre, and the other two are each "
        "placed halfway between the centre and a different long edge."
    )
    markers = [{"kind": "objective", "at": [15, y]} for y in (5.5, 16.5, 11)]
    assert inchwise.check(inchwise.load({"markers": markers}, scenario=scenario)).is_legal


def test_a_scanners_slip_is_mended_and_named_but_never_in_a_figure():
    notes = []
    scenario = inchwise.read("Place 2 objectives on a platfonm.", tell=notes.append)
    assert [rule.text for rule in scenario.setup[0].rules] == ["on a platform"]
    assert "taking 'platfonm' as 'platform'" in notes[1]
    with pytest.raises(inchwise.InputError):
        inchwise.read('Place 2 objectives within l" of the centre.')


@pytest.mark.parametrize(
    "sentence",
    [
        "The attacker then does the same.",
        "Repeat this until there are six.",
        "In a larger force's battle, use six instead.",
        'The attacker may then move one of them up to 3".',
        'The minimum distance between them is 6".',
        "One of them must be on a platform.",
        "At least one objective must be in a ruin.",
        "They must be on the floor so that fighters can reach them.",
        "A fourth objective goes in the centre and is worth 3 points.",
        "Before this, the defender places 3 hoards.",
        "Place the tokens as shown on the map.",
        "Roll a D3 and place that many hoards.",
        "Failing that, anywhere will do.",
        'Each is worth 2 victory points and must be more than 6" from the edge.',
        'No fighter may be within 3" of an objective when it is placed.',
        "The attacker then discards one.",
        "The players alternate placing objectives until there are five on the table.",
        "Mark a river across the middle of the table.",
        "The defender deploys five sentries.",
        "The defender sets up the bastion in their deployment zone.",
        "On a small table only two are used.",
        "Distances are measured horizontally.",
        "The defender deploys their warband and places 2 treasure tokens.",
        "The attacker places some treasure tokens near the well.",
    ],
)
def test_a_sentence_about_the_setup_is_never_passed_over(sentence):
    with pytest.raises(inchwise.InputError) as refused:
        inchwise.read(f'Title\nPlace 3 objectives over 6" apart.\n{sentence}')
    assert any(f.line == 3 and sentence in f.cause for f in refused.value.faults) or (
        "adds up to" in str(refused.value)
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no sentence"),
        ("The battlefield has one objective in the centre.", "cannot read"),
        ("The players roll off. They place 4 objectives.", "one player or each"),
        ("Each player places 1 objective and then places 1 hoard.", "one player or each"),
        (
            "The players alternate placing 4 objectives. The smaller army's player goes first.",
            "cannot read",
        ),
        ('Objectives must be over 6" apart.', "not how many"),
        ("Roll a D6 for the map.\n1. Place an objective at the centre.", "depend on the roll"),
        (f"{BEACONS}Second Story\nBefore the battle, place 1 hoard.", "another scenario"),
    ],
)
def test_a_text_that_leaves_the_setup_open_is_refused(text, cause):
    with pytest.raises(inchwise.InputError, match=cause):
        inchwise.read(text)


def test_the_command_writes_a_scenario_and_says_how_on_standard_error(cli, tmp_path):
    run = cli("read", "-", "--game", "wyrdcry", "--json", stdin=BEACONS)
    assert (run.status, run.json["game"], len(run.json["setup"])) == (0, "wyrdcry", 2)
    assert "read as: place 1" in run.err and "The scoring was not read." in run.err
    assert cli("read", "-", "-o", "lit.yaml", stdin=BEACONS).out == ""
    assert yaml.safe_load((tmp_path / "lit.yaml").read_text("utf-8"))["setup"] == run.json["setup"]
    assert cli("generate", "lit.yaml", "--seed", "1").status == 0


def test_the_command_quotes_what_it_cannot_read_and_writes_nothing(cli, tmp_path):
    (tmp_path / "in.txt").write_text("Title\n\nPlace 2 objectives near the river.\n", "utf-8")
    run = cli("read", "in.txt", "-o", "out.yaml")
    assert run.status == 2 and not (tmp_path / "out.yaml").exists()
    assert "in.txt, line 3: cannot read 'Place 2 objectives near the river.'" in run.err
