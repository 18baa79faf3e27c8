"""``python -m tests.browser.screenshot`` remakes the README's picture of the page."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

import inchwise
from scenarios.model.layout_data import layout_as_data
from tests.browser.player import Player, running_chromium, running_server

PICTURE = Path(__file__).parents[2] / "docs" / "gallery" / "page.png"
GAP = 36


def generated(scenario, seed):
    return layout_as_data(inchwise.generate(scenario, seed=seed))


def building(player):
    player.visit(generated("warcry/ley-lines", 3), "Build")
    player.page.locator(".plate.reading").first.wait_for()


def settling(player):
    layout = generated("warcry/treasure-hunters", 3)
    platform = next(top for f in layout["terrain"] for top in f.get("platforms", ()))
    x, y = (sum(axis) / len(axis) for axis in zip(*platform["outline"], strict=True))
    fighters = [
        {"id": "a1", "side": "attacker", "at": [x, y, platform["height"]]},
        {"id": "d1", "side": "defender", "at": [x, y + 3.5]},
    ]
    player.visit(layout | {"fighters": fighters}, "Settle")
    player.tap((x, y))
    player.tap((x, y + 3.5))
    player.status.get_by_text("No.").wait_for()
    player.page.locator(".side-view").wait_for()


def scoring(player):
    held = {"o1": "attacker", "o2": "defender", "o5": "defender"}
    claims = [{"control": name, "by": side} for name, side in held.items()]
    rounds = [
        {"events": [{"pick": "o2", "as": "awakened"}, *claims]},
        {"events": [{"pick": "o5", "as": "awakened"}]},
    ]
    player.visit(generated("warcry/ley-lines", 3) | {"rounds": rounds}, "Battle")
    player.name_players({"Attacker": "Ann", "Defender": "Bo"})
    player.tab("Score")


def main():
    shots = []
    with running_server() as address, running_chromium() as browser:
        for scene in (building, scoring, settling):
            player = Player(browser, address, "phone", device_scale_factor=1.5)
            scene(player)
            shots.append(Image.open(io.BytesIO(player.page.screenshot())))
    width, height = shots[0].size
    rounded = Image.new("L", (width, height))
    ImageDraw.Draw(rounded).rounded_rectangle((0, 0, width - 1, height - 1), 24, 255)
    picture = Image.new("RGBA", (3 * width + 2 * GAP, height))
    for number, shot in enumerate(shots):
        picture.paste(shot, (number * (width + GAP), 0), rounded)
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
