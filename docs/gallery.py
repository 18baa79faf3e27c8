"""Remake the pictures in docs/gallery: ``python docs/gallery.py``."""

import io
from pathlib import Path

from PIL import Image

import inchwise
from inchwise.api.pictures import picture_bytes
from plots.canvas.look import Look
from scenarios.rules.targets import Kind

FOLDER = Path(__file__).parent / "gallery"
TOWER = {
    "id": "tower",
    "footprint": [[8, 5], [14, 5], [14, 9], [8, 9]],
    "platforms": [{"height": 3}],
}


def keep(name: str, thing: object, look: Look | None = None, kind: Kind | None = None) -> None:
    """Save a picture with a palette, which keeps the repository small."""
    picture = Image.open(io.BytesIO(picture_bytes(thing, "png", look, kind))).convert("RGB")
    picture.quantize(256, kmeans=1).save(FOLDER / f"{name}.png", optimize=True)


def placed(scenario: str, kind: str, *spots: tuple[float, ...]) -> inchwise.Layout:
    markers = [{"kind": kind, "at": list(at)} for at in spots]
    return inchwise.load(
        {"format": 1, "scenario": scenario, "terrain": [TOWER], "markers": markers}
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    vault = inchwise.generate("warcry/the-hidden-vault", seed=3)
    keep("setup", vault)
    keep("sheet", inchwise.generate("treasure-hunters", seed=3), kind="sheet")
    occupy = inchwise.generate("occupy", seed=1)
    keep("black-and-white", occupy, Look(black_and_white=True), "sheet")
    keep("cards", [vault, inchwise.generate("the-raid", seed=2)], kind="cards")
    keep("rules-only", inchwise.scenario("drawn-and-quartered"))
    treasures = (15, 11), (12, 8, 3), (17.75, 11), (15, 17.5)
    keep("check", inchwise.check(placed("treasure-hunters", "treasure", *treasures)))
    talaxis = placed("entrance-to-talaxis", "objective", (21, 11), (15, 8), (16, 15))
    keep("where", inchwise.where(talaxis, budget=20))


if __name__ == "__main__":
    main()
