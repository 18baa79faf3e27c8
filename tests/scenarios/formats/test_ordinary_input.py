"""A file as people really save or type it gives the clean file's layout."""

import json
from pathlib import Path

import numpy as np
import pytest
import yaml

import inchwise

CLEAN = """\
format: 1
scenario: warcry/seize-territory
name: Café “Zoë”
colours: {red: attacker, blue: defender}
terrain:
  - id: tower
    tags: [ruin, tall]
    footprint: [[8, 5], [14, 5], [14, 9], [8, 9]]
    platforms:
      - {id: tower-top, height: 2.5}
markers:
  - {id: trésor, kind: objective, at: [20.5, 10]}
  - {id: o2, kind: objective, at: [11.5, 8, 2.5]}
fighters:
  - {id: a1, side: attacker, base: 32mm, at: [5, 11], points: 1500}
  - {id: a2, side: attacker, base: 60x35mm, at: [5, 14]}
house_rules: {cylinder: true}
"""


@pytest.fixture
def load(tmp_path):
    def read(content, name="table.yaml", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return inchwise.load(tmp_path / name, **options)

    return read


def test_the_clean_file_says_what_it_seems_to(load):
    layout = load(CLEAN)
    assert layout.name == "Café “Zoë”"
    assert [(m.id, m.at) for m in layout.markers] == [
        ("trésor", (20.5, 10, 0)),
        ("o2", (11.5, 8, 2.5)),
    ]
    assert layout.terrain[0].tags == ("ruin", "tall")
    assert layout.fighters[1].base.length == pytest.approx(60 / 25.4)
    assert layout.house_rules.switches == {"cylinder"}


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\n \t\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["yaml", "json"])
def test_encodings_and_line_ends(load, ending, encoding, end):
    as_json = json.dumps(yaml.safe_load(CLEAN), indent="\t", ensure_ascii=False)
    text = CLEAN if ending == "yaml" else as_json
    assert load(text.replace("\n", end).encode(encoding), f"t.{ending}") == load(CLEAN)


WESTERN = ["20½", "¼ ¾", "ÉÈÀ ÄÖÜ", "5°", "€5 – naïve’s", "60×35mm", "a\xa0b", "Bjørn"]
ANY_SCRIPT = [*WESTERN, "塔", "😀", "Башня", "Łódź", "→★☠"]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", WESTERN),
        *((each, ANY_SCRIPT) for each in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32")),
    ],
)
def test_a_very_short_file_is_not_taken_for_another_encoding(load, encoding, names):
    for name in names:
        assert load(f"name: {name}\n".encode(encoding)).name == name.replace("\xa0", " ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("padding", range(2))
def test_a_file_of_many_megabytes_keeps_its_accents(cli, encoding, padding):
    marker = {"id": "é" * 200, "kind": "hoard", "at": [1, 2]}
    line = json.dumps({"notes": "été à la " * 2100, "markers": [marker]}, ensure_ascii=False)
    Path("many.jsonl").write_bytes((" " * padding + f"{line}\n" * 290).encode(encoding))
    found = cli("check", "many.jsonl", "--json").lines
    assert [each["line"] for each in found] == list(range(1, 291))
    assert {each["findings"][0]["subjects"][0] for each in found} == {"é" * 200}


def test_the_first_accent_may_come_after_many_megabytes(cli):
    plain = json.dumps({"notes": "long " * 4000}) + "\n"
    last = '{"markers": [{"id": "é", "kind": "hoard", "at": [1, 2]}]}'
    Path("many.jsonl").write_text(plain * 290 + last, "utf-8")
    assert cli("check", "many.jsonl", "--json").lines[-1]["findings"][0]["subjects"] == ["é"]


def test_an_anchor_may_be_given_again(load):
    entries = ["&spot [1, 2]", "*spot", "&spot [3, 4]", "*spot"]
    layout = load("markers:\n" + "".join(f"- {{kind: hoard, at: {at}}}\n" for at in entries))
    assert [marker.at[:2] for marker in layout.markers] == [(1, 2), (1, 2), (3, 4), (3, 4)]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        (" ", "\xa0"),
        ("markers", "\u200bmarkers"),
        ("format: 1", "---\n\t# mine\n$schema: layout.json\nformat: '1'"),
        ("true}\n", "true}\n...\n---\n\x1a"),
        ("  - {id: a", "  -\t{id: a"),
        (CLEAN, f"```yaml\n{CLEAN}```\n"),
        ("trésor", "tre\u0301sor"),
        ("kind: objective", "kind: ｏｂｊｅｃｔｉｖｅ"),
        ("markers:", "Markers:"),
        ("kind: objective", "KIND: Objectives"),
        ("kind: objective", "kind: “objective”"),
        ("side: attacker", "Side: ATTACKER"),
        ("side: attacker", "side: Red"),
        ("colours", "Colors"),
        ("house_rules", "House Rules"),
        ("house_rules", "houseRules"),
        ("{cylinder: true}", "{Cylinder: YES, chain: off}"),
        ("{cylinder: true}", "[Cylinder]"),
        ("{cylinder: true}", "cylinder"),
        *(("warcry/seize-territory", t) for t in ("SEIZE TERRITORY", "Warcry/Seize_Territory")),
        *(
            ("20.5", x)
            for x in ('20.5"', "20.5”", "20 1/2", "20½", "520.7mm", "52.07 cm", "'20,5'")
        ),
        ("10]", "010]"),
        ("[20.5, 10]", "'(20.5, 10)'"),
        ("[20.5, 10]", "{x: 20.5, y: 10}"),
        ("[20.5, 10]", "{From East: 9,5, from-south: 1ft}"),
        ("height: 2.5", "height: 2,5"),
        ("[ruin, tall]", "Ruin, Tall"),
        ("[8, 9]]", "[8, 9], [8, 9], [8, 5]]"),
        ("points: 1500", "points: 1,500"),
        ("32mm", "3.2 cm round"),
        ("60x35mm", "35 × 60 MM oval"),
        ("at: [5, 14]", "at: [5, 14, 0], tags: , name: ~"),
        (
            "{id: a1, side: attacker, base: 32mm, at: [5, 11], points: 1500}\n"
            "  - {id: a2, side: attacker,",
            "{<<: &all {side: attacker, Base: 32mm}, id: a1, at: [5, 11], points: 1500}\n"
            "  - {<<: *all, id: a2,",
        ),
    ],
)
def test_ways_of_typing(load, clean, typed):
    assert clean in CLEAN
    assert load(CLEAN.replace(clean, typed)) == load(CLEAN)


@pytest.mark.parametrize("name", ["no", "On", "true", "1", "010", "1.10", "1e3", "0x1F", "12:30"])
def test_an_id_stays_as_it_was_typed(load, name):
    assert load(CLEAN.replace("id: o2", f"id: {name}")).markers[1].id == name


def test_a_side_keeps_its_first_spelling_and_answers_to_its_role(load):
    layout = load(
        "roles: {attacker: Ann, defender: Bo}\n"
        "fighters: [{id: a, side: ANN}, {id: b, side: Defender}, {id: c, side: bo}]"
    )
    assert [fighter.side for fighter in layout.fighters] == ["Ann", "Bo", "Bo"]


@pytest.mark.parametrize("edge", ["north", "NORTH", "The North Edge"])
def test_an_edge_in_any_case(load, edge):
    layout = load(f"scenario: {{name: Mine, setup: [{{pick: Edge}}]}}\nchoices: {{EDGE: {edge}}}")
    assert layout.choices == {"edge": ("north",)}


@pytest.mark.parametrize(
    "rules",
    ["[at 15, 11]", "at the CENTER", '[within 1” of the centre, more than 9" from the edge]'],
)
def test_rules_in_a_flow_list(load, rules):
    text = f"scenario:\n name: Mine\n setup:\n  - place: hoard\n    rules: {rules}\nmarkers:\n"
    assert inchwise.check(load(text + "- {kind: hoard, at: [15, 11]}")).verdict == "legal"
    assert inchwise.check(load(text + "- {kind: hoard, at: [15, 13]}")).verdict == "illegal"


def test_a_choice_may_go_by_what_is_picked(load):
    text = "scenario: {name: Mine, setup: [{pick: edge, name: shore}]}\nchoices: {edge: west}"
    assert load(text).choices == {"shore": ("west",)}


def test_a_choice_may_name_a_marker_in_a_battle_that_lists_none(load):
    setup = "[{place: objective, count: 2}, {pick: objective, name: site}]"
    layout = load(f"scenario: {{name: Mine, setup: {setup}}}\nchoices: {{site: O2}}")
    assert layout.choices == {"site": ("o2",)}
    assert inchwise.check(layout).verdict == "unfinished"


def test_a_piece_may_share_its_name_with_an_edge(load):
    layout = load(
        "scenario: {name: Mine, setup: [{place: hoard}, {pick: edge}, {pick: hoard}]}\n"
        "markers: [{id: North, kind: hoard, at: [15, 2]}]\nchoices: {edge: North, hoard: north}"
    )
    assert layout.choices == {"edge": ("north",), "hoard": ("North",)}
    assert inchwise.check(layout).verdict == "legal"


def test_fixed_words_in_any_case():
    guides = [{"Label": "Lines", "LINES": "Quarters"}]
    scenario = inchwise.scenario({"Name": "Mine", "Matched": "Yes", "guides": guides})
    assert (scenario.matched, scenario.guides[0].lines) == (True, "quarters")


@pytest.mark.parametrize(
    "title", ["Blood, Sweat & Blood", " blood sweat and blood", "warcry\\BloodSweatAndBlood"]
)
def test_titles(title):
    assert inchwise.scenario(title).id == "warcry/blood-sweat-and-blood"


def test_the_game_settles_a_shared_title(load):
    assert load("game: Wyrdcry\nscenario: Defend the Find").scenario.id == "wyrdcry/defend-the-find"


def test_a_tape_starts_at_the_edge_of_an_outline_that_is_off_the_origin(load):
    layout = load(
        "table: {outline: [[2, 3], [22, 3], [22, 13], [2, 13]]}\n"
        "markers: [{kind: hoard, at: {from_west: 4, from_north: 5}}, {kind: hoard, at: [4, 5]}]"
    )
    assert [marker.at for marker in layout.markers] == [(6, 8, 0), (4, 5, 0)]


def test_a_path_starts_from_the_layouts_folder(load, tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "Mine.yaml").write_text("name: Mine")
    assert load("scenario: ours\\Mine.yaml").scenario.name == "Mine"


def test_pythons_own_values(load):
    data = yaml.safe_load(CLEAN)
    data["markers"][0]["at"] = np.array([20.5, 10])
    data["markers"][1]["at"] = (np.float32(11.5), np.int64(8), 2.5)
    data["name"] = Path(data["name"])
    assert inchwise.load(data) == load(CLEAN)


MARKERS = "id,kind,x,y,z\ntrésor,objective,20.5,10,\no2,objective,11.5,8,2.5\n"


@pytest.mark.parametrize(
    "sheet",
    [
        MARKERS,
        MARKERS.replace(",", "\t").encode("utf-16"),
        MARKERS.replace(",", ";").replace(".", ",").replace("\n", "\r\n").encode("cp1252"),
        "sep=;\nFriday's game; table 2\n;;\n" + MARKERS.replace(",", ";").replace("\n", "\n;;;;\n"),
        'Name, Type, X, Y, Height, Notes\ntrésor, Objective, "20,5", 010,,"a\nb"\n'
        'o2, OBJECTIVE, 11½, 8", "2.5""", \n',
        "ID;X (mm);Y [cm];Z\ntrésor;520,7;25,4\no2;292,1;20,32;2 1/2\n",
        "id,x,y,z,Remarks\n-,in,(cm),-\ntrésor,20.5,25.4,-,mine\no2,11.5,20.32,2.5\nTotal,2\n",
        "id,from east,from south,elevation\n# west half\ntrésor,9.5,12,0\no2,18.5,14,2.5\n",
        "id,x,y,z,Notes; remarks\ntrésor,20.5,10,,a;b;c\no2,11.5,8,2.5,d;e\n",
        "id,\tx,\ty,\tz\ntrésor,\t20.5,\t10\no2,\t11.5,\t8,\t2.5\n",
        "Friday, table 2\nid;X, cm;Y, cm;Z, cm\ntrésor;52,07;25,4\no2;29,21;20,32;6,35\n",
        '"id"|"X\n(in)"|y|z\ntrésor|20,5|10\no2|11,5|8|2,5\n',
        'id,kind,position\ntrésor,objective,"20.5, 10"\no2,objective,"[11.5, 8, 2.5]"\n',
    ],
)
def test_markers_from_a_spreadsheet(load, tmp_path, sheet):
    bare = load(sheet, "markers.csv", scenario="seize territory")
    assert bare.markers == load(CLEAN).markers
    start, end = CLEAN.index("markers:"), CLEAN.index("fighters:")
    assert load(f"{CLEAN[:start]}Markers: markers.csv\n{CLEAN[end:]}") == load(CLEAN)


def test_fighters_from_a_spreadsheet(load, tmp_path):
    sheet = "Fighter;Team;Base (mm);X;Y;Pts\na1;Attacker;32;5;11;1.500\na2;attacker;60x35;5;14\n"
    assert load(sheet, "band.csv").fighters == load(CLEAN).fighters
    start, end = CLEAN.index("fighters:"), CLEAN.index("house_rules:")
    assert load(f"{CLEAN[:start]}fighters: band.csv\n{CLEAN[end:]}") == load(CLEAN)


def test_one_spreadsheet_may_hold_both(load):
    layout = load(
        'id,kind,side,x,y,z,model height,tags\ns1,shard,Ann,1,2\ng1,,Ann,3,4,1,2,"leader, hero"',
        "both.csv",
    )
    assert [(m.id, m.side, m.at) for m in layout.markers] == [("s1", "Ann", (1, 2, 0))]
    (fighter,) = layout.fighters
    assert (fighter.at, fighter.height, fighter.tags) == ((3, 4, 1), 2, ("leader", "hero"))
