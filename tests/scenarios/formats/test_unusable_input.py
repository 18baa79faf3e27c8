"""What cannot be used exits 2 with the file, the line, the cause and the likely mend."""

import json
import re
from pathlib import Path

import pytest

from scenarios.formats.layout.file import read_layout
from scenarios.schema.document import Document
from scenarios.text.errors import InputError

START = "format: 1\nscenario: warcry/treasure-hunters\n"
MARKER = START + "markers:\n  - "
FIGHTER = START + "fighters:\n  - {id: a, side: attacker}\n  - {id: d, side: defender}\n  - "
OUTLINE = START + "terrain:\n  - id: hut\n    footprint: "
STEP = "format: 1\nscenario:\n  name: Mine\n  setup:\n    - place: treasure\n      "


def refusal(cli, content, name="bad.yaml"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    run = cli("check", name)
    assert (run.status, run.out) == (2, "")
    assert not re.search(r"Form\b|Input should|\b(dict|tuple|str|int|float|None)\b", run.err)
    return run.err.splitlines()


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (START + "marker: []", 3, "no key 'marker' here. Did you mean 'markers'?"),
        (START + "markres:", 3, "Did you mean 'markers'?"),
        (START + "table: {width: 30, height: 22}", 3, "Did you mean 'depth'?"),
        (START + "table: {width: 762, depth: 1220}", 3, "a bare number is inches"),
        (START + "table: 30x22", 3, "table: this takes keys with values"),
        (START + "seed: 1.5", 3, "not a whole number"),
        (START + "game: wyrdcry", 3, "the scenario is for Warcry, not Wyrdcry"),
        (START + "house_rules: {chain: maybe}", 3, "yes or no"),
        (START + "house_rules: [cylindre]", 3, "Did you mean 'cylinder'?"),
        (START + "house_rules: {chain}", 3, "'chain' is a key with no value"),
        (START + "Scenario: raze", 3, "given twice"),
        (START + "colours: {}\ncolors: {}", 1, "given twice, in different spellings"),
        (START + "players: [Ann, ANN]", 3, "listed twice"),
        ("format: 2\nhovercraft: yes", 1, "format 2 is newer"),
        ("format: 1\nscenario: Tresure Hunters", 2, "Did you mean 'warcry/treasure-hunters'?"),
        ("scenario: Defend the Find", 1, "warcry/defend-the-find or wyrdcry/defend-the-find"),
        ("\nscenario: mine.yaml", 2, "there is no file 'mine.yaml'"),
        ("scenario: [raze]", 1, "not a list"),
        ("scenario: bad.yaml", 1, "this is a layout, not a scenario"),
        ("name: Mine\nsetup: []", 1, "this is a scenario, not a layout"),
        ("", 1, "it is empty"),
        ("# nothing yet\n", 1, "it is empty"),
        ("{}", 1, "it is empty"),
        ("- 1\n- 2", 1, "it is a list"),
        ("Dear Bob, see you on Friday", 1, "only text"),
        (MARKER + "{knd: treasure, at: [1, 2]}", 4, "Did you mean 'kind'?"),
        (MARKER + "{kind: treasure, position: [1, 2]}", 4, "Did you mean 'at'?"),
        (MARKER + "{kind: treasure}", 4, "'at' is missing"),
        (MARKER + "{kind: tresure, at: [1, 2]}", 4, "Did you mean 'treasure'?"),
        (MARKER + "{kind: treasure, at: [.nan, 2]}", 4, "not a length"),
        (MARKER + "{kind: treasure, at: [20,5, 11,5]}", 4, "likely cause is a decimal comma"),
        (MARKER + "{kind: treasure, at: [20 11]}", 4, "a position is [x, y]"),
        (MARKER + "{kind: treasure, at: {from_west: 1, from_east: 2}}", 4, "give one of"),
        (MARKER + "{id: Floor, kind: treasure, at: [1, 2]}", 4, "the name of a place"),
        (MARKER + "{kind: treasure, at: [1, 2], tags: big, red}", 4, "put a list in [ ]"),
        (MARKER + "{kind:treasure, at: [1, 2], Kind: treasure}", 4, "the colon needs a space"),
        (MARKER + "kind: treasure\n    at: [1, 2]\n    at: [3, 4]", 6, "it needs a '-'"),
        (MARKER + "{kind: treasure, at: [1, 2}\nseed: 1", 4, "a [ is never closed"),
        (MARKER + "{kind: treasure, at: [1, 2]\nseed: 1", 4, "a { is never closed"),
        (MARKER + '{kind: treasure, at: ["20.5"", 2]}\nseed: 1', 4, "an inch mark ends"),
        (MARKER + "*first", 4, "needs a finished &first"),
        (START + "markers:\n\t- {kind: treasure, at: [1, 2]}", 4, "indented with a tab"),
        (START + "markers:\n  – {kind: treasure, at: [1, 2]}", 4, "a plain - and then a space"),
        (START + "markers:\n  kind: treasure\n  at: [1, 2]", 3, "start each entry with '- '"),
        ("fighters: [{id: a, side: Ann}, {id: b, side: Bo},\n  {id: c, side: Anne}]", 2, "'Ann'?"),
        (START + "markers: five", 3, "a list, or the name of a .csv or .xlsx file"),
        (START + "name: !!python/object/apply:os.getcwd []\n", 3, "starts with !"),
        (START + "name: ! Mine", 3, "starts with !"),
        (START + "name: a\x1b" + "b" * 60, 3, "control character U+001B"),
        (START + "seed:7\nname: Mine", 3, "needs a colon, then a space"),
        (START + "name: 'Mine\nseed: 1\n", 3, "never closes"),
        (START + "notes: &loop [*loop]", 3, "needs a finished &loop"),
        (OUTLINE + "[[0, 0], [2, 2], [2, 0], [0, 2]]", 5, "crosses itself"),
        (OUTLINE + "[[5, 0], [8, 9], [0, 3], [10, 3], [2, 9]]", 5, "crosses itself"),
        (OUTLINE + "[[0, 0], [1, 1], [3, 3]]", 5, "has no area"),
        (OUTLINE + "[[0, 0], [2,5, 0], [0, 2]]", 5, "decimal comma"),
        (OUTLINE + "[[0, 0], [true, 0], [0, 2]]", 5, "not a length"),
        (FIGHTER + "{id: A, side: attacker}", 6, "the id 'A' is used twice"),
        (FIGHTER + "{id: b, side: atacker}", 6, "Did you mean 'attacker'?"),
        (FIGHTER + "{id: b, side: attacker, base: 32}", 6, "write 32mm"),
        (FIGHTER + "{id: b, side: attacker, wounds: -1}", 6, "at least 0"),
        (FIGHTER + "{id: b, side: attacker, at: [5,5, 11]}", 6, "write [5.5, 11]"),
        (START + "players: [Ann, Bo]\nfighters: [{id: a, side: Cy}]", 4, "are Ann and Bo"),
        (
            START + "roles: {attacker: Zed}\nfighters: [{id: a, side: Ann}, {id: b, side: Bo}]",
            3,
            "there is no side 'Zed'",
        ),
        (FIGHTER[:-4] + "rounds:\n- events:\n  - {move: a, to: [13,5, 14]}", 8, "write [13.5, 14]"),
        (FIGHTER[:-4] + "rounds:\n- events:\n  - {take_down: x}", 8, "no fighter 'x'"),
        ("scenario: {name: M, setup: [{pick: terrain}]}\nchoices: {terrain: hut}", 2, "no terrain"),
        (STEP + 'rules:\n        - at the centre\n        - witin 3" of the edge', 8, "'within'?"),
        (STEP + 'rules: [within 2,5" of the centre]', 6, "a comma splits the rule"),
        (STEP + 'rules:\n        - "within 5" of the centre"', 7, "an inch mark ends"),
        (STEP + "each_player: revers", 6, "Did you mean 'reverse'?"),
        (STEP + "by: [attacker, defnder]", 6, "Did you mean 'defender'?"),
        (STEP + "count: 1\n  rulings: [tape-marks]", 7, "Did you mean 'tape-mark'?"),
        (STEP + "count: 1\n  guides: [{label: Pit}]", 7, "one of lines, area and spot"),
        (STEP + "count: 1\n  scoring:\n    wons: []", 8, "Did you mean 'wins'?"),
        (STEP + "count: 0", 6, "at least 1"),
        (STEP.replace("treasure", "objectve"), 5, "Did you mean 'objective'?"),
    ],
)
def test_one_fault_gives_one_message(cli, text, line, cause):
    said = refusal(cli, text)
    assert said[0].startswith(f"inchwise: bad.yaml, line {line}: ")
    assert cause in said[0]
    assert len(said) == 1 or "!!" in text or "Kind:" in text


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n" + bytes(50), "a picture"),
        (b"PK\x03\x04" + bytes(range(256)), "save it as CSV"),
        (b"{\\rtf1\\ansi format: 1}", "rich text"),
        (bytes(range(256)) * 4, "not a text file"),
        ("format: 1".encode("utf-16")[:-1], "not a text file"),
        (b'{"name": "\\ud83d"}', "half of a character"),
    ],
)
def test_what_is_not_text(cli, content, cause):
    assert cause in refusal(cli, content)[0]


def test_every_fault_comes_at_once_in_order_and_nothing_that_only_follows_from_one(cli):
    said = refusal(
        cli,
        "scenario: {name: Mine, setup: [{pick: treasure, name: prize}]}\n"
        "markers:\n"
        "  - {id: t1, kind: treasure, at: [.nan, 1]}\n"
        "  - {id: t2, kind: treasure, at: [1, 1], colour: red}\n"
        "  - {id: t2, kind: treasure, at: [2, 2]}\n"
        "  - {id: t3, kind: treasure, at: [3, 3], at: [4, 4]}\n"
        "choices:\n"
        "  prize: [t1, t9]\n"
        "deployment: frist-blood\n",
    )
    causes = {3: "nan", 4: "colour", 5: "used twice", 6: "given twice", 8: "t9", 9: "first-blood"}
    assert len(said) == len(causes)
    for message, (line, cause) in zip(said, causes.items(), strict=True):
        assert f"line {line}: " in message and cause in message


def test_json_has_lines_too(cli):
    data = {"name": "😀", "markers": [{"kind": "hoard", "at": [1, 2]}, {"kind": "hoard", "at": 3}]}
    lines = json.dumps(data, indent="\t").split("\n")
    (said,) = refusal(cli, "\n".join(lines), "bad.json")
    line = lines.index('\t\t\t"at": 3') + 1
    assert f"line {line}: at: " in said


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{\n"seed": 1,\n"seed": 2\n}', "line 3: the key 'seed' is given twice"),
        ('{"seed": 1, "seed": 2, "notes": "\\u003a"}', "the key 'seed' is given twice"),
        ('{\n"seed": 1\n"name": "x"\n}', "line 3: this is not valid YAML or JSON: a comma"),
        ('{\n"table":\n{"diameter": NaN}}', "line 3: diameter: 'nan' is not a length"),
        ('// mine\n{\n"seed": 1\n}', "line 1: this is not valid YAML or JSON: a comment starts"),
        ('{"choices": {"a": 1, "A": 2}}', "given twice"),
        ('{"markers": [{"kind": "hoard", "at": [1, 2]}, {}]}', "in markers #2: 'kind' is missing"),
    ],
)
def test_faults_in_json(cli, text, cause):
    assert cause in refusal(cli, text, "bad.json")[0]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (",,\n\nid,x,y\na,1,2\n\nb,one,2", "line 6: x: 'one' is not a length"),
        ("id,x,y\na,20,5,11", "line 2: this row has more cells than the header. A decimal comma"),
        ("id,x,y,heigth\na,1,2,3", "line 1: there is no column 'heigth'. Did you mean 'height'?"),
        ("id,x,y,X\na,1,2,3", "line 1: the columns 'x' and 'X' both give"),
        ('id,x,y\n"a,1,2\nb,3,4', "line 2: a cell that opens with"),
        ("a,1,2\nb,3,4", "line 1: no row names the columns"),
        ("id,x,y\na,1,2\nA,3,4", "line 3: the id 'A' is used twice"),
        ("id,x,y\na,1", "line 2: at: give one of y"),
    ],
)
def test_faults_in_a_spreadsheet_have_its_lines(cli, sheet, cause):
    (said,) = refusal(cli, sheet, "bad.csv")
    assert f"bad.csv, {cause}" in said
    assert refusal(cli, START + "markers: bad.csv") == [said]


def test_a_fighters_height_in_a_spreadsheet_is_not_guessed(cli):
    assert "head it z or model height" in refusal(cli, "id,side,x,y,height\na,A,1,2,3", "f.csv")[0]


def test_a_fault_in_a_named_scenario_has_that_files_line(cli):
    Path("mine.yaml").write_text("name: Mine\nsetup:\n  - plase: hoard\n  - {needs: ruin, by: Al}")
    said = refusal(cli, "scenario: mine.yaml")
    assert [message.split(": ")[1] for message in said] == [
        "mine.yaml, line 3",
        "mine.yaml, line 4",
    ]


@pytest.mark.parametrize(
    ("at", "mend"), [("[15,5, 11]", "[15.5, 11]"), ("[15,11,5]", "[15, 11.5]")]
)
def test_a_decimal_comma_is_a_verdict_that_names_it(cli, at, mend):
    run = cli("check", "-", stdin=f"{MARKER}{{id: t1, kind: treasure, at: {at}}}")
    assert run.status == 1
    assert "in mid-air" in run.out and "likely cause is a decimal comma" in run.out
    assert mend in run.out
    measured = cli("measure", "-", "t1", "centre", stdin=f"{MARKER}{{kind: treasure, at: {at}}}")
    assert "decimal comma" in measured.err


def test_a_point_in_mid_air_is_not_always_blamed_on_a_comma(cli):
    run = cli("check", "-", stdin=MARKER + "{kind: treasure, at: [15, 11, 5]}  # not [1,5, 2]")
    assert "in mid-air" in run.out and "comma" not in run.out


def test_tight_commas_on_a_platform_are_no_slip(cli):
    tower = "[[0, 0], [9, 0], [9, 9], [0, 9]]\n    platforms: [{height: 3}]\n"
    text = OUTLINE + tower + "fighters: [{id: a, side: attacker, at: [5,5, 3]}]"
    assert cli("check", "-", "--json", stdin=text).json["verdict"] == "unfinished"


@pytest.mark.parametrize("name", ["many.jsonl", "-"])
def test_one_bad_line_or_file_does_not_stop_the_others(cli, name):
    good = json.dumps({"markers": [{"kind": "hoard", "at": [1, 2]}]})
    text = "\r\n".join([good[:-9], good, "", "\x00", '{"seed": "x"}', "[1]", good]).encode("utf-16")
    Path("many.jsonl").write_bytes(text)
    run = cli("check", "absent.yaml", ".", name, "--json", stdin=text)
    assert run.status == 2
    assert [(each["file"], each["line"], "error" in each) for each in run.lines] == [
        ("absent.yaml", 1, True),
        (".", 1, True),
        *((name, line, line not in (2, 7)) for line in (1, 2, 4, 5, 6, 7)),
    ]


def test_several_yaml_documents_are_each_checked_and_never_taken_for_one(cli):
    text = "# two\n---\nname: a\n---\nname: b\nseed: x\n"
    run = cli("check", "-", "--json", stdin=text)
    assert [(each["line"], "error" in each) for each in run.lines] == [(2, False), (6, True)]
    assert "line 4: a second layout starts here" in cli("where", "-", stdin=text).err
    Path("mine.yaml").write_text(text)
    assert "line 4: a second document" in cli("show", "mine.yaml").err


@pytest.mark.parametrize("name", ["scenario", "markers", "fighters", "collection", "deployment"])
@pytest.mark.parametrize("path", ["there.yaml", "there.csv", "there"])
def test_a_document_with_no_folder_touches_no_file(name, path, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(path).write_text("name: Secret")
    touched = []
    with monkeypatch.context() as watch, pytest.raises(InputError):
        watch.setattr(Path, "open", lambda self, *_: touched.append(self))
        watch.setattr("os.path.isfile", touched.append)
        read_layout(Document({name: path}), folder=None)
    assert not touched


@pytest.mark.parametrize("depth", [40, 300, 900, 980, 5000])
@pytest.mark.parametrize("key", ["scenario", "collection", "deployment", "choices", "rounds"])
def test_json_of_any_depth_is_refused_without_a_traceback(cli, key, depth):
    deep = '{"at": ' * depth + "1" + "}" * depth
    fighter = '{"id": "a", "side": "red", "at": [5,5, 11]}'
    assert refusal(cli, f'{{"fighters": [{fighter}], "{key}": {deep}}}', "bad.json")
