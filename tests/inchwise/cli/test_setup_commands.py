from pathlib import Path

import pytest
import shapely

RULE = "within 5 inches of centre and more than 3 inches apart"


def write(name, *points, scenario="warcry/seize-territory"):
    markers = "".join(f"  - {{kind: objective, at: {list(point)}}}\n" for point in points)
    Path(name).write_text(f"format: 1\nscenario: {scenario}\nmarkers:\n{markers}")
    return name


def test_list(cli):
    assert len(cli("list", "--json").lines) == 89
    assert len(cli("list", "--matched", "--json").lines) == 35
    assert {line["game"] for line in cli("list", "--game", "Wyrdcry", "--json").lines} == {
        "wyrdcry"
    }
    assert cli("list", "--game", "chess").status == 2


def test_show_gives_the_rules_and_says_which_rulings_are_ours(cli):
    shown = cli("show", "RITUAL OF BONE").out
    assert "6 objectives" in shown and "not official" in shown and "map is lost" in shown
    assert cli("show", "defend the find").status == 2  # two games have it


def test_a_one_off_rule_with_a_picture(cli):
    made = cli("generate", "--place", 5, "--rule", RULE, "-o", "a.png", "-o", "a.yaml")
    assert made.status == 0 and "seed" in made.out and "from" in made.out
    assert Path("a.png").read_bytes().startswith(b"\x89PNG")
    assert cli("check", "a.yaml").status == 0
    assert cli("check", "a.yaml", "--rule", 'more than 10" apart').status == 1


def test_many_layouts_go_to_one_jsonl_file_or_to_numbered_files(cli):
    cli("generate", "the raid", "--bare", "--count", 3, "-o", "a.jsonl", "-o", "a.yaml")
    assert sorted(path.name for path in Path().iterdir()) == [
        "a-1.yaml",
        "a-2.yaml",
        "a-3.yaml",
        "a.jsonl",
    ]
    lines = cli("check", "a.jsonl", "--json").lines
    assert [(line["line"], line["verdict"]) for line in lines] == [(n, "legal") for n in (1, 2, 3)]
    assert "can_finish" not in lines[0]
    assert cli("check", "a.jsonl", "--json", "--hints").lines[0]["can_finish"] is True


def test_exit_status_follows_the_worst_file(cli):
    legal = write("legal.yaml", (10, 11), (18, 7), (18, 15))
    unfinished, bad = write("part.yaml", (10, 11)), write("bad.yaml", (10, "x"))
    assert cli("check", legal).status == 0
    assert cli("check", legal, unfinished).status == 1
    run = cli("check", bad, legal, "--json")
    assert run.status == 2 and "bad.yaml, line 4" in run.err
    assert ["error" in run.lines[0], run.lines[1]["verdict"]] == [True, "legal"]


def test_check_reports_a_dead_end(cli):
    result = cli("check", write("a.yaml", (15, 11)), "--json").json
    assert (result["verdict"], result["can_finish"]) == ("unfinished", False)


def test_where_gives_geojson_and_a_suggestion_inside_it(cli):
    result = cli("where", write("a.yaml", (10, 11)), "--json").json
    region = shapely.geometry.shape(result["region"])
    assert region.area == pytest.approx(result["area"])
    assert region.contains(shapely.Point(result["suggestion"][:2])) and result["can_finish"]
    stuck = cli("where", write("b.yaml", (15, 11)), "--json")
    assert (stuck.status, stuck.json["area"], stuck.json["suggestion"]) == (1, 0, None)


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (["--place", 30, "--rule", RULE, "--bare"], 1, "step 1"),
        (["higher ground", "--bare"], 1, 'platform at least 2" high'),
        (["--place", 3, "--rule", "near the middle"], 2, "near the middle"),
        (["the raid", "--count", 0], 2, "count"),
        (["the raid", "--seed", -1], 2, "seed"),
        (["the raid", "--players", 3], 2, "two sides"),
        (["the raid", "-o", "a.doc"], 2, "a.doc"),
        ([], 2, "name a scenario"),
    ],
)
def test_generate_says_why_it_cannot_and_writes_nothing(cli, arguments, status, said):
    run = cli("generate", *arguments, "-o", "a.yaml")
    assert (run.status, said in run.err, run.out) == (status, True, "")
    assert not list(Path().iterdir())


def test_a_long_file_is_answered_in_order_with_its_one_fault(cli):
    lines = cli("generate", "the raid", "--bare", "--count", 500, "--json").out.splitlines()
    lines[400] = '{"scenario": "the raid", "markers": 3}'
    Path("long.jsonl").write_text("\n".join(lines))
    run = cli("check", "long.jsonl", "--json")
    assert [line["line"] for line in run.lines] == list(range(1, 501))
    assert [line["line"] for line in run.lines if line.get("verdict") != "legal"] == [401]
    assert run.status == 2 and "long.jsonl, line 401" in run.err


def test_a_kept_table_gets_a_map_and_a_collection_says_what_is_left_over(cli):
    assert "deployment" in cli("generate", "--table", write("a.yaml", (10, 11)), "--json").json
    Path("box.yaml").write_text(
        "pieces:\n  - {name: Crate, count: 100, shape: box, width: 2, depth: 2, height: 2}\n"
    )
    assert "x Crate" in cli("generate", "reaper", "--collection", "box.yaml").out


def test_a_marker_may_be_called_after_the_place_where_it_stands(cli):
    Path("a.yaml").write_text(
        "scenario: ley lines\nmarkers:\n"
        "  - {id: centre, kind: objective, at: [17, 11]}\n"
        "  - {id: north-west, kind: objective, at: [7.5, 5.5]}\n"
    )
    findings = cli("check", "a.yaml", "--json").json["findings"]
    assert [(f["measured"], f["limit"]) for f in findings if not f["ok"]] == [(2, 1)]
