"""Rules that measure to a deployment zone need the map and the colours before any marker."""

import json
import math

import pytest

import inchwise
from scenarios.generate.one_layout import GenerateOptions
from scenarios.generate.reroll import reroll

RADIUS = 12.5 / 25.4
FAR = {"place": "objective", "count": 2, "rules": ['more than 7" from any deployment zone']}
AT_HOME = {
    "place": "objective",
    "count": 2,
    "by": ["attacker", "defender"],
    "rules": ["wholly within your deployment zone"],
}
STRIPS = [
    {"colour": "red", "edge": "west", "depth": 5},
    {"colour": "blue", "edge": "east", "depth": 5},
]


def scenario(step, **keys):
    return inchwise.scenario({"name": "Homesteads", "setup": [step], **keys})


@pytest.mark.parametrize("way", [{"bare": True}, {"fair": True}, {}])
def test_each_side_places_in_the_zone_of_the_colour_that_it_drew(way):
    plan = scenario(AT_HOME, deployment={"zones": STRIPS})
    layouts = inchwise.generate(plan, seed=0, count=6, **way)
    for layout in layouts:
        first, second = (marker.at[0] for marker in layout.markers)
        red, blue = (first, second) if layout.colours["red"] == "attacker" else (second, first)
        assert red <= 5 - RADIUS and blue >= 25 + RADIUS
    assert len({layout.colours["red"] for layout in layouts}) == 2


@pytest.mark.parametrize("way", [{"bare": True}, {"fair": True}])
def test_a_map_is_drawn_on_which_the_markers_fit(way):
    for layout in inchwise.generate(scenario(FAR), seed=0, count=3, **way):
        for marker in layout.markers:
            ends = [end for point in layout.deployment.points for end in point.corners]
            assert min(math.dist(marker.at[:2], end) for end in ends) > 7 + 3
        assert inchwise.check(layout).is_legal


def test_a_zone_may_be_named_by_its_sides_role():
    step = {"place": "objective", "rules": ["wholly within the defender's deployment zone"]}
    for layout in inchwise.generate(scenario(step, deployment={"zones": STRIPS}), seed=0, count=4):
        assert (layout.markers[0].at[0] < 5) == (layout.colours["red"] == "defender")


def test_a_marker_that_is_already_down_decides_the_colours():
    plan = {"name": "Homesteads", "setup": [AT_HOME], "deployment": {"zones": STRIPS}}
    begun = inchwise.load({"scenario": plan, "markers": [{"kind": "objective", "at": [28, 9]}]})
    for layout in inchwise.generate(table=begun, seed=0, count=4):
        assert layout.colours == {"red": "defender", "blue": "attacker"}


def test_markers_that_are_kept_keep_their_map():
    old = inchwise.generate(scenario(AT_HOME), seed=1, bare=True)
    new = reroll(old, ["markers"], GenerateOptions(old.scenario), seed=2)
    assert (new.deployment, new.colours, new.markers) == (old.deployment, old.colours, old.markers)


@pytest.mark.parametrize(
    ("game", "flags"), [("realm-of-chaos", []), ("warcry", ["--deployment=none"])]
)
def test_with_no_map_to_be_had_one_is_asked_for(cli, tmp_path, game, flags):
    (tmp_path / "far.json").write_text(json.dumps({"name": "Far", "game": game, "setup": [FAR]}))
    run = cli("generate", "far.json", *flags)
    assert run.status == 2 and "give one with --deployment" in run.err


def test_failing_on_some_maps_proves_nothing_of_the_others():
    nowhere = {**FAR, "rules": ['more than 30" from any deployment zone']}
    with pytest.raises(inchwise.NoSetupError, match="Another may do") as caught:
        inchwise.generate(scenario(nowhere), seed=0, bare=True)
    assert not caught.value.proved
