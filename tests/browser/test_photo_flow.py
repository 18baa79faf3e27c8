import io
import math

import numpy as np
from PIL import Image
from playwright.sync_api import expect

from tests.browser.photograph import CORNERS, SIZE, TOKENS, photograph, pixel_of

HANDLES = [(x * SIZE[0], y * SIZE[1]) for x, y in [(0.2, 0.2), (0.8, 0.2), (0.8, 0.8), (0.2, 0.8)]]


def seen_at(screenshot, colour):
    rows, columns = np.nonzero(np.abs(screenshot - colour).max(axis=2) < 70)
    return columns.mean() + 0.5, rows.mean() + 0.5


def test_floor_positions_are_recovered_to_a_quarter_inch(player, tmp_path):
    sent = []
    player.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    setup = [{"place": "objective", "count": 3, "rules": ['more than 4" from the west edge']}]
    player.visit({"scenario": {"name": "Three", "game": "warcry", "setup": setup}}, "Photo")
    player.page.get_by_label("Pick a photo").set_input_files(photograph(tmp_path / "table.png"))
    expect(player.status).to_contain_text("Drag the four handles")
    player.settle()
    for handle, corner in zip(HANDLES, CORNERS, strict=True):
        player.drag(handle, pixel_of(corner), "corners")
    player.press("Straighten")
    expect(player.panel).to_contain_text("Only the floor is true to scale")

    player.page.reload()
    player.page.locator("#table image").wait_for()
    player.settle()
    screenshot = np.array(Image.open(io.BytesIO(player.page.screenshot())).convert("RGB"), int)
    for number, (colour, truth) in enumerate(TOKENS.items(), 1):
        player.down(seen_at(screenshot, colour))
        player.lift()
        assert math.dist(player.at(f"o{number}"), truth) < 0.25

    # The first token has 0.3" to spare: plain to a tape, but too close for a photo.
    expect(player.status).to_contain_text("Close call")
    player.press("Discard")
    expect(player.status).not_to_contain_text("Close call")
    assert max(sent) < 2000  # no request was large enough to hold the photo
