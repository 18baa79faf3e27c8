import math

import pytest
from playwright.sync_api import expect

import inchwise
from tests.browser.player import ON_A_PHONE, TOWER, WITH_A_SERVER, markers

OWN_SCENARIO = """\
name: <img src=x onerror=alert(1)> Night
game: warcry
setup:
  - place: objective
    count: 2
    rules: [more than 9" apart]
"""
TEXT_BOX = "The rulebook's text, or a scenario file"
MINE = {"scenario": "warcry/ley-lines", "table": {"width": 32, "depth": 24}, "terrain": [TOWER]}


def table_of(layout):
    return layout["table"], layout["terrain"]


def test_a_piece_is_entered_as_with_a_ruler_and_kept(player):
    player.visit().start("Treasure Hunters", "An empty table")
    assert (player.layout["terrain"], player.layout["markers"]) == ([], [])
    player.unfold("Add a piece that you measure")
    sizes = {"Width, inches": "6", "Depth, inches": "10,16 cm", "Total height, inches": "5"}
    player.fill({**sizes, "Floor 1 height": "2½", "Name": "Chapel"})
    player.press("Add it, and keep it in my collection")
    player.unfold("Put it down by tape")
    player.fill({"West–east reading": "5", "North–south reading": "3"})
    player.choose("North or south", "from_south")
    player.press("Move it there")
    (chapel,) = inchwise.load(player.layout).terrain
    assert chapel.footprint.bounds == (5, 15, 11, 19)
    assert (chapel.height, [top.height for top in chapel.platforms]) == (5, [2.5])

    player.unfold("Its size and floors")
    player.fill({"Total height": "7"})
    player.press("Apply")
    (chapel,) = inchwise.load(player.layout).terrain
    assert (chapel.height, [top.height for top in chapel.platforms]) == (7, [2.5])

    player.unfold("Saved tables")
    player.fill({"Name for this table": "Kitchen"})
    player.press("Save it")
    kitchen = table_of(player.layout)
    player.start("Raze", "An empty table")
    player.reload()
    player.unfold("Add a piece from a list")
    player.press("Add")
    assert [feature["name"] for feature in player.layout["terrain"]] == ["Chapel"]
    player.start("Ley Lines", "Kitchen")
    assert table_of(player.layout) == kitchen
    expect(player.status).to_contain_text("Legal.")


@ON_A_PHONE
def test_the_table_stays_when_the_scenario_map_players_or_seed_change(player):
    mine = table_of(player.visit(MINE).layout)
    player.start("Treasure Hunters")
    assert (table_of(player.layout), len(player.layout["markers"])) == (mine, 5)
    player.choose("Deployment map", "first-blood")
    assert table_of(player.layout) == mine

    player.tab("Terrain")
    player.unfold("Seed")
    player.fill({"Seed": "7"})
    player.press("New markers on this terrain")
    assert (table_of(player.layout), player.layout["deployment"]) == (mine, "first-blood")

    player.start("The Clash")
    player.choose("Number of players", "3")
    assert table_of(player.layout) == mine
    assert player.layout["players"] == ["player-1", "player-2", "player-3"]


@ON_A_PHONE
def test_a_scenario_that_does_not_fit_the_table_keeps_it_and_says_why(player):
    flat = {"terrain": [{"id": "wood", "footprint": TOWER["footprint"]}]}
    player.visit(flat).start("Vantage Point")
    player.expect_refusal("Nothing could be placed on this table")
    expect(player.alert).to_contain_text("platform")
    assert [feature["id"] for feature in player.layout["terrain"]] == ["wood"]


@ON_A_PHONE
def test_the_map_and_fairness_hold_together_and_a_seed_that_is_shown_gives_the_table(player):
    player.visit().start("Treasure Hunters")
    player.tab("Terrain")
    player.unfold("Seed")
    seed = int(player.field("Seed").input_value())
    assert inchwise.load(player.layout) == inchwise.generate("treasure hunters", seed=seed)

    player.tab("Battle")
    player.choose("Deployment map", "first-blood")
    player.tab("Place")
    player.use(player.field("Make it fair"))
    assert player.layout["deployment"] == "first-blood"
    assert inchwise.fairness(player.layout).is_fair
    player.tab("Battle")
    player.choose("Deployment map", "chasm")
    assert player.layout["deployment"] == "chasm"
    assert inchwise.fairness(player.layout).is_fair

    player.tab("Terrain")
    expect(player.panel).to_contain_text("no seed gives it")
    expect(player.field("Seed")).to_have_value("")
    player.fill({"Seed": "7"})
    player.press("New terrain, map and markers")
    expect(player.panel).to_contain_text("Seed 7, with fair markers, gives this table")
    assert inchwise.load(player.layout) == inchwise.generate("treasure hunters", seed=7, fair=True)


def test_terrain_is_moved_turned_once_resized_and_cleared_in_one_tap(player):
    table = {"terrain": [TOWER], "markers": markers("objective", (19.5, 15.5, 3))}
    player.visit(table, "Terrain")
    player.drag((16.5, 12.5), (6.5, 4.5))
    assert player.layout["terrain"][0]["footprint"] == [[6, 4], [10, 4], [10, 8], [6, 8]]
    assert player.at("o1") == [9.5, 7.5, 3]

    player.unfold("Turn it by an angle")
    player.fill({"Degrees clockwise": "90"})
    player.press("Turn")
    expect(player.field("Degrees clockwise")).to_have_value("")
    player.unfold("Its size and floors")
    player.fill({"Width": "15,24 cm"})
    player.press("Apply")
    player.press("Apply")
    assert player.layout["terrain"][0]["footprint"] == [[10, 3], [10, 9], [6, 9], [6, 3]]

    player.press("Turn 15° clockwise")
    (ax, ay), (bx, by) = player.layout["terrain"][0]["footprint"][:2]
    assert math.degrees(math.atan2(by - ay, bx - ax)) == pytest.approx(105)

    player.press("Clear it")
    assert (player.layout["terrain"], len(player.at("o1"))) == ([], 2)


@ON_A_PHONE
def test_a_game_is_defined_and_its_rulebook_text_is_pasted_and_kept(player):
    text = 'Place 3 objectives. Each must be more than 12" from any other objective.'
    player.visit().press("Define a game system")
    player.fill({"Its name": "Frostfall", "Table width, inches": "36", "Table depth, inches": "36"})
    player.press("Save this game system")
    player.fill({TEXT_BOX: text, "Its name": "Thaw", "Rounds": "1"})
    player.reload()
    expect(player.field(TEXT_BOX)).to_have_value(text)
    player.choose("How it is won", "held-each-round")
    player.press("Read it")
    expect(player.panel).to_contain_text('more than 12" from every other objective')
    player.press("Use this scenario")
    player.press("Start this battle")
    layout = player.layout
    assert (layout["game"]["name"], layout["table"]) == ("Frostfall", {"width": 36, "depth": 36})
    first, second, _ = ([*marker["at"], 0][:3] for marker in layout["markers"])
    assert math.dist(first, second) > 12

    player.reload()
    player.unfold("The text that you pasted")
    expect(player.panel).to_contain_text(text)
    player.tab("Score")
    player.say("o2", "Defender")
    player.end_round()
    expect(player.status).to_contain_text("Defender wins")
    player.start("Thaw")
    assert len(player.games) == 2


@ON_A_PHONE
def test_a_pasted_scenario_file_is_played_and_its_words_stay_text(player):
    player.visit().press("Paste a scenario")
    player.fill({TEXT_BOX: OWN_SCENARIO.replace("count", "cuont")})
    player.press("Read it")
    player.expect_refusal("line 5")

    player.fill({TEXT_BOX: OWN_SCENARIO})
    player.press("Read it")
    player.press("Use this scenario")
    player.press("Start this battle")
    assert len(player.layout["markers"]) == 2
    expect(player.page.locator("h1")).to_contain_text("<img src=x onerror=alert(1)> Night")
    expect(player.page.locator("img")).to_have_count(0)


@ON_A_PHONE
def test_a_sidequest_is_added_and_the_page_says_which_positions_are_ours(player):
    ours = [{"kind": "objective", "at": [11, 6], "tags": ["suggested"]}]
    player.visit({"scenario": "power-struggle", "markers": ours}, "Battle")
    expect(player.panel).to_contain_text("not the published ones")
    player.choose("Add a sidequest", "warcry/an-early-grave")
    assert player.layout["sidequests"] == ["warcry/an-early-grave"]
    player.press("Remove An Early Grave")
    assert "sidequests" not in player.layout


@ON_A_PHONE
def test_new_terrain_is_on_the_battles_own_table_and_is_offered_first_if_none_was_built(player):
    player.visit(MINE).start("Ley Lines", "New terrain")
    assert player.layout["table"] == {"width": 30, "depth": 22}
    player.tab("Place")
    player.press("Place them again for us")
    player.start("Occupy")
    assert player.layout["table"] == {"width": 36, "depth": 36}


@WITH_A_SERVER
def test_a_piece_is_mended_in_the_units_that_it_is_shown_in(player):
    player.visit({"terrain": [TOWER]}, "Settle").press("Centimetres")
    player.tab("Terrain")
    player.tap((18, 14))
    player.unfold("Its size and floors")
    expect(player.field("Floor 1 height").first).to_have_value("7.62 cm")
    player.field("Floor 1 height").first.fill("5.08")
    player.press("Apply")
    (tower,) = inchwise.load(player.layout).terrain
    assert (tower.footprint.bounds, tower.height, tower.platforms[0].height) == (
        (16, 12, 20, 16),
        3,
        2,
    )
