"""Whole games on a phone, from an empty browser to the result. Each sum is from the rules."""

from playwright.sync_api import expect
from shapely import Polygon

import inchwise
from tests.browser.player import ON_A_PHONE, WITH_BOTH_ENGINES

ANN_AND_BO = {"Attacker": "Ann", "Defender": "Bo"}
WATCH = """"The Long Watch"
Marsh Folk
335pts | 4 fighters | Valid

- Reeve (145pts, Hero)
- Eel-catcher (65pts)
- Punter (70pts)
- Lamp-boy (55pts)
"""
DIGGERS = """"Deep Diggers"
Hill Folk
430pts | 4 fighters | Valid

- Foreman (180pts, Hero)
- Hewer (120pts)
- Carter (70pts)
- Trapper (60pts)
"""


def lay_table(player, seed):
    player.press("Next: the terrain")
    player.unfold("Seed")
    player.fill({"Seed": str(seed)})
    player.press("New terrain, map and markers")


def place_by_turns(player):
    player.tab("Place")
    player.press("Place them yourselves")


def turn(player):
    return player.page.get_by_role("region", name="Next turn")


def put(player, words, point):
    expect(turn(player)).to_contain_text(words, ignore_case=True)
    player.tap(point)


def hold(player, **things_by_side):
    for side, things in things_by_side.items():
        for thing in things.split():
            player.say(thing, side)


def take_down(player, **fighters_by_side):
    for side, fighters in fighters_by_side.items():
        for fighter in fighters.split():
            player.press(fighter, player.group(f"Fighters of {side}"))


def type_in(player, figures):
    for label, figure in figures.items():
        player.fill({label: str(figure)})
        player.field(label).press("Enter")
        player.settle()


def expect_rounds(player, **cells_by_side):
    for side, cells in cells_by_side.items():
        row = player.page.get_by_role("row").filter(has=player.page.locator(f"[data-total={side}]"))
        expect(row.locator("td:not(.total)")).to_have_text([str(cell) for cell in cells])


def expect_result(player, winner, **totals):
    """On the screen, and from the engine for the layout that is saved."""
    assert player.totals == {side: str(points) for side, points in totals.items()}
    expect(player.status).to_contain_text(f"{winner or 'Nobody'} wins. The battle is over.")
    score = inchwise.score(player.layout)
    assert (score.finished, score.winner, score.points) == (True, winner, totals)
    assert not score.setup.broken and not score.forbidden


@WITH_BOTH_ENGINES
def test_warcry_with_rosters_and_a_casualty_corrected_after_the_battle(player):
    """Reaper: a round's point goes to whoever took down more points' worth in it.

    Round 1: Ann 60, Bo 65. Round 2: Ann 70, Bo 70, so neither. Round 3: Ann 120, Bo 0.
    Round 4: Ann 0, Bo 55. That is Ann 1, Bo 2.
    The Foreman (180) turns out to have fallen in round 1: Ann 240, Bo 65. So Ann 2, Bo 1.
    """
    player.visit().start("Reaper")
    player.name_players(ANN_AND_BO)
    for name, roster in {"Ann": WATCH, "Bo": DIGGERS}.items():
        player.unfold(f"{name}’s warband")
        player.fill({f"{name}’s roster": roster})
        player.press("Add this warband")
    expect(player.panel).to_contain_text("Bo: 4 fighters, 430 points")
    lay_table(player, 7)
    player.press("Next: build it on your table")
    expect(player.status).to_contain_text("Step 1 of")
    built = [player.status.inner_text()]
    while player.button("Next piece").count():
        player.press("Next piece")
        built.append(player.status.inner_text())
    for feature in player.layout["terrain"]:
        assert feature["id"] in " ".join(built).lower()
    player.press("Done: keep score")

    take_down(player, Ann="Eel-catcher", Bo="Trapper")
    player.end_round("End round 1")
    take_down(player, Ann="Punter", Bo="Carter")
    player.end_round("End round 2")
    take_down(player, Bo="Hewer")
    player.end_round("End round 3")
    take_down(player, Ann="Lamp-boy")
    player.end_round("End round 4, and the battle")
    expect_rounds(player, Ann=[0, 0, 1, 0], Bo=[1, 0, 0, 1])
    expect_result(player, "Bo", Ann=1, Bo=2)

    player.press("Round 1")
    expect(player.status).to_contain_text("Correcting round 1.")
    take_down(player, Bo="Foreman")
    player.press("Done correcting")
    expect_rounds(player, Ann=[1, 0, 1, 0], Bo=[0, 0, 0, 1])
    expect_result(player, "Ann", Ann=2, Bo=1)
    player.press("Games")
    expect(player.panel).to_contain_text("Ann v Bo · Over, 2–1: Ann won")


@WITH_BOTH_ENGINES
def test_wyrdcry_with_picks_on_the_board_and_a_fifth_round(player):
    """Occupy: only the buildings held at the end count, and a 3 after round 4 brings a fifth.

    Ann leads 2 to 1 after round 4. In round 5 she holds a tower, and Bo two ruins.
    Each ruin held gives a shard on a 3 or more. Bo rolls 3 and 2, which is one shard.
    """
    player.visit().start("Occupy")
    player.name_players(ANN_AND_BO)
    lay_table(player, 7)
    place_by_turns(player)
    footprints = {feature["id"]: feature["footprint"] for feature in player.layout["terrain"]}
    buildings = sorted(inchwise.generate("occupy", seed=7).choices["buildings"])
    b, c, d, _, a = buildings  # four ruins, and a tower
    for name, building in zip(["Bo", "Ann", "Bo", "Ann", "Bo"], buildings, strict=True):
        put(player, f"{name} picks", Polygon(footprints[building]).centroid.coords[0])
    assert player.layout["choices"]["buildings"] == buildings
    player.press("Next: keep score")

    player.end_round("End round 1")
    hold(player, Ann=a)
    player.end_round("End round 2")
    hold(player, Ann=f"{a} {d}", Bo=b)
    player.end_round("End round 3")
    player.press("Same as round 3")
    expect(player.status).to_contain_text("extra round")
    player.press("3", player.page.locator(".card.report"))
    player.end_round("End round 4")
    hold(player, Ann=a, Bo=f"{b} {c}")
    player.end_round("End round 5, and the battle")
    expect_rounds(player, Ann=[0, 1, 2, 2, 1], Bo=[0, 0, 1, 1, 2])
    expect_result(player, "Bo", Ann=1, Bo=2)

    for roll in "32":
        player.press(roll, player.page.locator(".card.report").first)
    expect(player.panel).to_contain_text("Bo gains: wyrdstone shards 1.")
    expect_result(player, "Bo", Ann=1, Bo=2)


@ON_A_PHONE
def test_a_round_can_be_ended_once_the_roll_that_it_asked_for_is_given(player):
    player.visit({"scenario": "wyrdcry/reckoning", "rounds": [{"events": []}] * 3}, "Score")
    footer = player.page.locator(".footer")
    player.end_round("End round 4")
    expect(footer).to_contain_text("Not said yet")
    player.press("3", player.page.locator(".card.report"))
    assert footer.inner_text() == "End round 4"


@ON_A_PHONE
def test_realm_of_chaos_until_the_players_stop(player):
    """Ann: Champion 60, 9 - 2 - 1 followers 60, a spawn with 2 attributes 30, a hill 50, a zone
    50, her baggage 100, Bo's Champion slain 50. That is 400. Her Champion's reward does not score.
    Bo: 12 - 3 followers 90, the bridge 100, a zone 50, his baggage 100, a unit standard 50: 390.
    400 is short of 390 and a tenth, so it is a draw.

    They play a third round after all. Bo loses 4 more followers and his zone: 400 to 300.
    """
    player.visit().start("Victory and Points")
    player.name_players(ANN_AND_BO)
    type_in(player, {"Followers in the retinue of Ann": 9, "Followers in the retinue of Bo": 12})
    player.press("Champion’s rewards of Ann: one more")
    player.press("Add a spawn", player.group("Ann’s warband"))
    type_in(player, {"Spawn 1: attributes of Ann": 2})
    lay_table(player, 7)
    player.press("Next: build it on your table")
    expect(player.status).to_contain_text("Step 1 of")
    player.unfold("The whole list")
    player.use(player.page.locator(".steps button").last)
    player.press("Done: keep score")

    def lose(side, models):
        box = player.group(f"Fighters of {side}").get_by_role("textbox")
        box.fill(str(models))
        box.press("Enter")
        player.settle()

    def keep_baggage():
        for side in ("Ann", "Bo"):
            player.say(f"Own baggage intact for {side}", "Yes")

    lose("Ann", 2)
    lose("Bo", 3)
    hold(player, Ann="hill-2", Bo="bridge-1")
    player.end_round("On to round 2")
    lose("Ann", 1)
    player.use(player.group("Fighters of Bo").get_by_role("button", name="champion"))
    hold(player, Ann="hill-1 zone-1", Bo="bridge-1 zone-6")
    keep_baggage()
    type_in(player, {"Unit standards captured for Bo": 1})
    player.end_round("End the battle")
    expect_result(player, None, Ann=400, Bo=390)

    player.press("Play another round after all")
    lose("Bo", 4)
    player.press("Same as round 2")
    hold(player, Nobody="zone-6")
    keep_baggage()
    player.end_round("End the battle")
    expect_result(player, "Ann", Ann=400, Bo=300)


@ON_A_PHONE
def test_the_clash_with_four_players(player):
    """A round pays 1 for one's own shard, 2 for an objective and 3 for another's shard.

    Round 1: each holds their own shard, and Ann o1 too: 3, 1, 1, 1.
    Round 2: the same, and Cy is closest when the Hunter falls (5): 3, 1, 6, 1.
    Round 3: Ann o2, Di her own shard and Ann's, and Bo loses his Follower (-10): 2, -10, 0, 4.
    Round 4: the same things are held: 2, 0, 0, 4.
    Round 5: Bo o1, and Cy ends with the Horror's trophy (10): 0, 2, 10, 0.
    In all, Ann 10, Bo -6, Cy 17, Di 10.
    """
    player.visit().start("The Clash", "An empty table")
    player.tab("Battle")
    player.choose("Number of players", "4")
    player.name_players(
        {"Player 1 (the oldest)": "Ann", "Player 2": "Bo", "Player 3": "Cy", "Player 4": "Di"}
    )
    place_by_turns(player)
    put(player, "objective", (15, 15))
    for name, shard, roll, found in [
        ("Ann", (4, 4), "5", {"objective": (15, 4)}),
        ("Bo", (26, 4), "6", {"follower": (26, 6.25), "hunter": None}),
        ("Cy", (26, 26), "2", {"horror": (15, 19)}),
        ("Di", (4, 26), "4", {"hoard": (4, 15)}),
    ]:
        put(player, name, shard)
        player.press(roll, turn(player))
        for kind, point in found.items():
            if point:
                put(player, kind, point)
            else:  # it must touch a marker, which is too fine for a finger
                player.press("Suggest a spot")
    put(player, "Di", (7, 26))
    put(player, "Cy", (23, 26))
    player.press("Finish for us")
    player.press("Next: keep score")

    hold(player, Ann="s1 o1", Bo="s2", Cy="s3", Di="s4")
    player.end_round("End round 1")
    player.press("Same as round 1")
    player.unfold("Casualties")
    player.use(player.page.locator(".casualty[data-names=hunter1]"))
    player.press("Cy", player.page.locator(".card.turn"))
    player.end_round("End round 2")
    hold(player, Ann="o2", Di="s4 s1")
    player.use(player.page.locator(".casualty[data-names=f1]"))
    player.end_round("End round 3")
    player.press("Same as round 3")
    player.use(player.page.locator(".casualty[data-names=horror1]"))
    player.end_round("End round 4")
    hold(player, Bo="o1")
    player.choose("Who has trophy1", "g2")
    player.end_round("End round 5, and the battle")
    expect_rounds(
        player, Ann=[3, 3, 2, 2, 0], Bo=[1, 1, -10, 0, 2], Cy=[1, 6, 0, 0, 10], Di=[1, 1, 4, 4, 0]
    )
    expect_result(player, "Cy", Ann=10, Bo=-6, Cy=17, Di=10)


@ON_A_PHONE
def test_an_event_pack_battleplan_with_a_sidequest(player):
    """Tides of Battle pays 2 for the round's primary and 1 for any other objective, which stays
    held. Stolen Wares adds 2 for each carrier at the end.

    Round 1, primary o1: Ann o1 o2 = 3, Bo o4 = 1.
    Round 2, primary o5: Ann 2, Bo o4 o5 = 3.
    Round 3, primary o2, which Bo takes: Ann 1, Bo 4.
    Round 4, primary o3, which nobody holds: Ann 1 + two carriers 4 = 5, Bo 3 + one carrier 2 = 5.
    That is Ann 11, Bo 13. But Ann had held o6 since round 2, for 1 in each of three rounds: 14.
    """
    player.visit().start("Tides of Battle", "An empty table")
    player.tab("Battle")
    player.name_players(ANN_AND_BO)
    player.field("Add a sidequest").select_option(label="Stolen Wares")
    player.tab("Place")
    for point in [(5, 5), (15, 3), (25, 5), (25, 17), (15, 19), (5, 17)]:
        put(player, "objective", point)
    for point in [(12.75, 11), (17.25, 11), (15, 13.75)]:
        put(player, "treasure", point)
    player.press("Next: keep score")

    def primary(objective):
        expect(player.status).to_contain_text("primary")
        player.tap(player.at(objective))
        expect(player.group(objective)).to_contain_text("primary")

    primary("o1")
    hold(player, Ann="o1 o2 t1", Bo="o4")
    player.end_round("End round 1")
    primary("o5")
    hold(player, Bo="o5 t2 t3")
    player.end_round("End round 2")
    primary("o2")
    hold(player, Bo="o2")
    player.end_round("End round 3")
    primary("o3")
    hold(player, Ann="t3")
    player.end_round("End round 4, and the battle")
    expect_rounds(player, Ann=[3, 2, 1, 5], Bo=[1, 3, 4, 5])
    expect_result(player, "Bo", Ann=11, Bo=13)

    player.press("Round 2")
    hold(player, Ann="o6")
    player.press("Done correcting")
    player.reload()
    expect_rounds(player, Ann=[3, 3, 2, 6], Bo=[1, 3, 4, 5])
    expect_result(player, "Ann", Ann=14, Bo=13)
