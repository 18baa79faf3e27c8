import io
import math
import random

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

import inchwise
from scenarios.model import layout_as_data
from tests.browser.photograph import (
    CORNERS,
    FROM_THE_SOUTH,
    FROM_THE_WEST,
    SIZE,
    TOKENS,
    TOO_CLOSE,
    Camera,
)
from tests.browser.player import WITH_A_SERVER

HANDLES = [(x * SIZE[0], y * SIZE[1]) for x, y in [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)]]
LAY = "Use this photo"
RED, BLUE, _ = TOKENS


def seen_at(player, colour):
    player.page.locator("#table image").wait_for()
    player.settle()
    box = player.page.locator("#table").bounding_box()

    def pixels():
        """None until the browser has decoded the photo."""
        shot = np.array(
            Image.open(io.BytesIO(player.page.screenshot(clip=box))).convert("RGB"), int
        )
        return np.argwhere(np.abs(shot - colour).max(axis=2) < 30).tolist()

    row, column = np.mean(player.wait_until(pixels), axis=0)
    return box["x"] + column + 0.5, box["y"] + row + 0.5


def tap_on(player, colour):
    player.down(seen_at(player, colour))
    player.lift()


def fit(player, camera, tmp_path, corners=CORNERS):
    """``corners`` are the table's, from the picture's top left."""
    player.tab("Terrain")
    player.press("Photo")
    player.page.get_by_label("Pick a photo").set_input_files(camera.photograph(tmp_path / "t.png"))
    expect(player.status).to_contain_text("Drag the four handles")
    player.settle()
    for handle, corner in zip(HANDLES, corners, strict=True):
        player.drag(handle, camera.pixel_of(corner), "corners")


def test_floor_positions_are_recovered_to_a_quarter_inch(player, tmp_path):
    sent = []
    player.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    setup = [{"place": "objective", "count": 3, "rules": ['more than 4" from the west edge']}]
    player.visit({"scenario": {"name": "Three", "game": "warcry", "setup": setup}})
    fit(player, FROM_THE_SOUTH, tmp_path)
    player.press(LAY)
    player.press("Markers")
    expect(player.panel).to_contain_text("Only the floor is true to scale")

    player.reload()
    for number, (colour, truth) in enumerate(TOKENS.items(), 1):
        tap_on(player, colour)
        assert math.dist(player.at(f"o{number}"), truth) < 0.25

    # The first token has 0.3" to spare: plain to a tape, but too close for a photo.
    expect(player.status).to_contain_text("Close call")
    player.press("Take the photo away")
    player.tab("Place")
    expect(player.status).not_to_contain_text("Close call")
    assert max(sent) < 2000  # no request was large enough to hold the photo


@WITH_A_SERVER
def test_a_photo_starts_with_nothing_invented_and_real_terrain_is_traced(player, tmp_path):
    player.visit(layout_as_data(inchwise.generate("treasure hunters", seed=1)))
    fit(player, FROM_THE_SOUTH, tmp_path)
    player.press(LAY)
    assert (player.layout["terrain"], player.layout["markers"]) == ([], [])

    for corner in [(10, 8), (16, 8), (16, 13), (10, 13)]:
        player.tap(corner)
    player.choose("What it is", "open")
    player.fill({"Total height, inches": "4", "Floor 1 height": "3"})
    player.press("Add this piece")
    (traced,) = inchwise.load(player.layout).terrain
    assert traced.footprint.bounds == pytest.approx((10, 8, 16, 13), abs=0.1)
    assert (traced.height, traced.platforms[0].height, traced.walls) == (4, 3, ())

    player.press("Fighters")
    tap_on(player, RED)
    player.tap((12, 10))
    assert (len(player.at("a1")), player.at("a2")[2]) == (2, 3)


@WITH_A_SERVER
def test_a_shot_from_the_short_end_is_turned_and_not_stretched(player, tmp_path):
    player.visit({"game": "warcry"})
    fit(player, FROM_THE_WEST, tmp_path, CORNERS[1:] + CORNERS[:1])
    sides = player.page.locator("#corners .plate")
    expect(sides).to_have_text(['22"', '30"', '22"', '30"'])  # from the far side round
    player.press("Turn north")
    expect(player.panel).to_contain_text("The long side seems to be the other one")
    player.press("Turn north")
    player.press(LAY)
    player.press("Fighters")
    tap_on(player, RED)
    tap_on(player, BLUE)
    apart = math.dist(player.at("a1"), player.at("a2"))
    assert apart == pytest.approx(math.dist(TOKENS[RED], TOKENS[BLUE]), abs=0.3)


@WITH_A_SERVER
def test_the_long_side_is_found_from_wherever_a_player_stands(player):
    rng, shots = random.Random(13), []
    for _ in range(200):
        bearing, away = rng.uniform(0, math.tau), rng.uniform(10, 40)
        eye = 15 + away * math.cos(bearing), 11 + away * math.sin(bearing), -rng.uniform(22, 40)
        camera, turns = Camera(eye, rng.uniform(1000, 1700)), rng.randrange(4)
        corners = [
            np.add(camera.pixel_of(at), (rng.gauss(0, 4), rng.gauss(0, 4))) for at in CORNERS
        ]
        shots.append(([at.tolist() for at in corners[turns:] + corners[:turns]], turns % 2 == 1))
    script = """async ([shots, [width, height]]) => {
        const { whichWayRound } = await import("./js/photo/long-side.js");
        return shots.map(([at]) => whichWayRound(at, { width: 30, depth: 22 }, { width, height }));
    }"""
    found = player.visit().page.evaluate(script, [shots, SIZE])
    sure = [
        (seen["turned"], truth)
        for seen, (_, truth) in zip(found, shots, strict=True)
        if seen["sure"]
    ]
    assert len(sure) > 180 and all(seen == truth for seen, truth in sure)


@WITH_A_SERVER
def test_handles_go_beyond_the_picture_and_cannot_be_lost(player, tmp_path):
    player.visit({"game": "warcry"})
    assert TOO_CLOSE.pixel_of(CORNERS[3])[0] < 0
    fit(player, TOO_CLOSE, tmp_path)
    player.press(LAY)
    corners = player.game["now"]["photo"]["corners"]
    assert math.dist(corners[3], TOO_CLOSE.pixel_of(CORNERS[3])) < 10

    player.press("Move the corners")
    player.down(player.on_screen(corners[0], "corners"))
    player.slide((1, 750))  # far outside the picture, over the tabs
    player.lift()
    board = player.page.locator("#corners").bounding_box()
    for handle in player.page.locator(".handle circle").all():
        x, y = player.centre_of(handle)
        assert 0 < x - board["x"] < board["width"] and 0 < y - board["y"] < board["height"]


@WITH_A_SERVER
def test_pieces_follow_a_corrected_fit_and_the_photo_keeps_its_table(player, tmp_path):
    player.visit({"game": "warcry"})
    fit(player, FROM_THE_SOUTH, tmp_path, [(0, 0), (27, 0), (30, 22), (0, 22)])
    player.press(LAY)
    player.press("Fighters")
    tap_on(player, BLUE)
    assert math.dist(player.at("a1"), TOKENS[BLUE]) > 1

    player.press("Move the corners")
    player.drag(FROM_THE_SOUTH.pixel_of((27, 0)), FROM_THE_SOUTH.pixel_of((30, 0)), "corners")
    player.press("Use these corners")
    assert math.dist(player.at("a1"), TOKENS[BLUE]) < 0.25

    player.start("The Clash")  # whose own table is 30 by 30
    expect(player.page.locator("#table image")).to_be_visible()
    assert player.layout["table"] == {"width": 30, "depth": 22}
    player.start("The Clash", "New terrain")
    expect(player.page.locator("#table image")).to_have_count(0)
