import math

import pytest

import inchwise

TOWER = {
    "id": "tower",
    "footprint": [[12, 8], [18, 8], [18, 14], [12, 14]],
    "platforms": [{"id": "top", "height": 3}],
    "walls": [{"outline": [[12, 8], [18, 8], [18, 9], [12, 9]], "height": 3}],
}


def table(scenario, kind, /, *points, **rest):
    markers = [{"kind": kind, "at": list(point)} for point in points]
    return {"scenario": scenario, "markers": markers, **rest}


def hunters(*points, **rest):
    return inchwise.check(table("treasure hunters", "treasure", *points, **rest))


def messages(report):
    return [finding.message for finding in report.broken]


LEGAL = [(15, 11), (19, 11), (11, 11), (15, 15), (15, 7)]


def test_the_three_verdicts():
    assert hunters(*LEGAL).verdict == "legal"
    assert hunters(*LEGAL[:3]).verdict == "unfinished"
    assert messages(hunters(*LEGAL, (25, 5))) == [
        "t6 is one too many: the setup has 5 treasure tokens"
    ]


def test_every_broken_rule_is_worded_for_a_player():
    report = hunters((15, 11), (15, 17), (17.75, 11))
    assert messages(report) == [
        't2 is 6" from the centre; it must be within 5" (1" too far)',
        't3 is 2.75" from t1; it must be more than 3" (0.25" short)',
    ]
    short = report.broken[1]
    assert (short.measured, short.limit, short.margin, short.close) == (2.75, 3, -0.25, False)
    assert short.subjects == ("t3", "t1")


@pytest.mark.parametrize(
    ("x", "ok", "shown"),
    [(18.001, True, '3.001"'), (17.9999, False, '2.9999"'), (18.000001, True, '3.000001"')],
)
def test_a_figure_never_contradicts_its_verdict(x, ok, shown):
    (finding,) = (f for f in hunters((15, 11), (x, 11)).findings if f.subjects == ("t2", "t1"))
    assert (finding.ok, finding.close) == (ok, True)
    assert f"is {shown} from" in finding.message
    assert '(0"' not in finding.message


def test_tolerance_widens_close_calls_and_changes_no_verdict():
    data = table("treasure hunters", "treasure", (15, 11), (18.2, 11))
    usual, wide = (inchwise.check(data, tolerance=t) for t in ("1/16", "1/4"))
    assert [f.subjects for f in wide.findings if f.close] == [("t2", "t1")]
    assert not any(f.close for f in usual.findings)
    assert usual.verdict == wide.verdict


def test_the_nearest_legal_spot_is_near_and_legal():
    at = hunters((15, 11), (17.75, 11)).nearest["t2"]
    assert 0.25 < math.dist(at[:2], (17.75, 11)) <= 0.35
    assert not hunters((15, 11), at).broken


def test_the_nearest_spot_also_suits_the_markers_placed_later():
    points = [(15, 11), (21, 11), (18.5, 13.25)]
    points[1] = hunters(*points).nearest["t2"]
    assert not hunters(*points).broken


def test_another_order_is_offered_when_it_would_be_legal():
    assert hunters((19, 11), (15, 11)).other_order == ["t2", "t1"]
    assert hunters((19, 11), (11, 11)).other_order is None


@pytest.mark.parametrize(
    ("at", "cause"),
    [
        ((15, 11), None),
        ((15, 11, 3), None),
        ((15, 8.5, 3), None),
        ((15, 9), None),
        ((15, 8.5), "inside a wall"),
        ((15, 11, 2), "mid-air"),
        ((19, 11, 3), "mid-air"),
        ((30.5, 11), '0.5" off the table'),
    ],
)
def test_where_a_marker_can_stand(at, cause):
    said = messages(inchwise.check(table(None, "objective", at, terrain=[TOWER])))
    assert [cause in message for message in said] == ([True] if cause else [])


def test_no_marker_goes_on_a_rope_bridge_or_a_ledge():
    bridge = {**TOWER, "tags": ["rope bridge"]}
    ledge = {
        "footprint": [[12, 11], [18, 11], [18, 11.5], [12, 11.5]],
        "platforms": [{"height": 3}],
    }
    for feature in (bridge, ledge):
        assert hunters((15, 11.25, 3), terrain=[feature]).broken


def test_low_terrain_counts_as_the_floor():
    step = {"footprint": TOWER["footprint"], "platforms": [{"height": 0.5}]}
    assert not inchwise.check(table("gorewyrm", "objective", (15, 11, 0.5), terrain=[step])).broken


def test_a_blocked_fixed_marker_may_move_an_inch_and_the_ruling_is_named():
    pillar = {"footprint": [[14.5, 10.5], [15.5, 10.5], [15.5, 11.5], [14.5, 11.5]]}
    pillar["walls"] = [{"height": 2}]

    def check(x, *terrain):
        return inchwise.check(table("hunt for glory", "objective", (x, 11), terrain=list(terrain)))

    assert not check(16, pillar).broken
    assert "blocked-marker" in [finding.ruling for finding in check(16, pillar).findings]
    assert check(16.01, pillar).broken
    assert check(16).broken


def test_first_edition_rounds_a_height_up_to_the_half_inch():
    def tower(name, x, height):
        return {
            "id": name,
            "footprint": [[x, 5], [x + 2, 5], [x + 2, 7], [x, 7]],
            "platforms": [{"height": height}],
        }

    for height, must_be_there in ((5.6, True), (5.5, False)):
        terrain = [tower("tall", 8, height), tower("short", 14, 3)]
        report = inchwise.check(table("vantage point", "objective", (15, 6, 3), terrain=terrain))
        assert bool(report.broken) is must_be_there


def test_missing_terrain_is_named():
    assert 'platform at least 2" high' in messages(inchwise.check({"scenario": "higher ground"}))[0]
    assert "ruins" in messages(inchwise.check({"scenario": "wyrdcry/hidden-vault"}))[0]


def test_picks_of_edges_finish_a_setup_and_must_differ():
    def raze(**choices):
        return inchwise.check({"scenario": "raze", "choices": choices}).verdict

    assert raze(defender_territory="north") == "unfinished"
    assert raze(defender_territory="north", attacker_territory="east") == "legal"
    assert raze(defender_territory="north", attacker_territory="north") == "illegal"


def test_a_pick_among_markers_is_not_needed_to_finish():
    assert inchwise.check(table("the ritual", "objective", (10, 11), (18, 7), (18, 15))).is_legal


def test_a_split_must_run_through_the_centre():
    ring = [(7, 11), (11, 4), (19, 4), (23, 11), (19, 18), (11, 18)]
    data = table("ritual of bone", "objective", *ring)
    assert inchwise.where(data).options == (("o1", "o4"), ("o2", "o5"), ("o3", "o6"))
    assert inchwise.check({**data, "choices": {"split": ["o2", "o5"]}}).is_legal
    for split in (["o2", "o6"], ["o1", "o2"], ["o1"]):
        assert inchwise.check({**data, "choices": {"split": split}}).broken


def test_the_other_reading_is_mentioned_when_it_would_differ():
    ruin = {"id": "r", "tags": ["ruin"], "footprint": [[12, 17], [24, 17], [24, 19], [12, 19]]}
    chain = [(13 + 1.5 * n, 18) for n in range(5)]
    data = table(
        "wyrdcry/defend-the-find", "wyrdstone", *chain, terrain=[ruin], choices={"find": "r"}
    )
    report = inchwise.check(data)
    assert report.broken and any("chain" in note and "legal" in note for note in report.notes)
    assert inchwise.check({**data, "house_rules": ["chain"]}).is_legal


@pytest.mark.parametrize(
    ("box", "points", "ok"),
    [
        ((20, 0, 28, 6), 2999, True),
        ((20, 0, 28, 6), 3000, False),
        ((20, 0, 26, 8), 2000, False),
        ((20, 1, 28, 7), 2000, False),
        ((12, 42, 20, 48), 2000, True),
        ((11.9, 42, 19.9, 48), 2000, False),
        ((20, 0, 26, 4), 999, True),
    ],
)
def test_baggage_size_and_place(box, points, ok):
    west, north, east, south = box
    footprint = [[west, north], [east, north], [east, south], [west, south]]
    data = {
        "scenario": "victory and points",
        "armies": {"attacker": {"points": points}},
        "terrain": [{"tags": ["baggage"], "side": "attacker", "footprint": footprint}],
    }
    assert inchwise.check(data).is_legal is ok


def test_godbreaker_bases_neither_overlap_nor_overhang():
    def clash(*shards):
        markers = [{"kind": "objective", "at": [15, 15]}]
        markers += [{"kind": "shard", "at": list(at)} for at in shards]
        return inchwise.check({"scenario": "the clash", "markers": markers})

    assert clash((2, 2), (3, 2)).verdict == "unfinished"
    assert "overlaps" in messages(clash((2, 2), (2.9, 2)))[0]
    assert "overhangs" in messages(clash((0.4, 2)))[0]


def test_solo_play_uses_the_two_lowest_of_three_rolls():
    data = {"scenario": "the clash", "players": ["me"], "choices": {"hunt": [6, 2, 4]}}
    layout = inchwise.generate(table=data, seed=1)
    assert [marker.kind for marker in layout.markers] == ["objective", "shard", "hoard"]
    assert sorted(f.tags[0] for f in layout.fighters) == ["godbreaker"] * 5 + ["horror"]


def test_a_one_off_rule_holds_every_marker_whatever_its_order():
    data = table(None, "objective", (15.6, 15.7), (18.6, 15.7), (5, 5))
    for rule in ('more than 3" apart', 'more than 3" from o2', 'more than 3" from any objective'):
        assert len(inchwise.check(data, rule=rule).broken) == 1
    assert inchwise.check(data, rule='at least 3" apart').is_legal


def test_a_misspelt_name_in_a_rule_is_an_error_and_never_a_rule_kept(tmp_path):
    path = tmp_path / "mine.yaml"
    rule = 'more than 3" from all objetives'
    path.write_text(f"name: Mine\nsetup:\n  - place: objective\n    rules:\n      - {rule}\n")
    with pytest.raises(inchwise.InputError, match=r"mine.yaml, line 5: .*objetives.*objective"):
        inchwise.generate(path, bare=True)
    with pytest.raises(inchwise.InputError, match="centre"):
        inchwise.check(table(None, "objective", (1, 1)), rule='more than 3" from the centr')


def own(*steps):
    return {"name": "Mine", "setup": list(steps)}


def test_another_order_follows_the_steps_when_there_are_several_kinds():
    scenario = own(
        {"place": "objective"},
        {"place": "treasure", "rules": ['more than 3" from any objective']},
        {"place": "objective", "rules": ['within 2" of any treasure']},
    )
    spots = [("objective", [11, 10]), ("treasure", [10, 10]), ("objective", [5, 5])]
    data = {"scenario": scenario, "markers": [{"kind": kind, "at": at} for kind, at in spots]}
    assert inchwise.check(data).other_order == ["o2", "t1", "o1"]


def test_an_open_pick_among_markers_loosens_no_spacing():
    scenario = own(
        {"place": "objective", "count": 2},
        {"pick": "objective"},
        {"place": "objective", "rules": ['more than 3" from all other objectives']},
    )
    assert inchwise.check(table(scenario, "objective", (5, 5), (20, 5), (6, 5))).broken


def test_a_rule_about_an_edge_that_the_table_lacks_is_an_error():
    wedge = {"outline": [[10, 0], [20, 30], [0, 30]]}
    with pytest.raises(inchwise.InputError, match="faces north"):
        inchwise.check(
            table(None, "objective", (10, 2), table=wedge), rule='more than 3" from the north edge'
        )
