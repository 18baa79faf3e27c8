"""Remake the pictures in docs/gallery: ``python docs/gallery.py``."""

import io
from pathlib import Path

from PIL import Image

import inchwise
from inchwise.api.pictures import picture_bytes
from plots.canvas.look import Look, PictureKind
from plots.canvas.page import Page
from plots.canvas.render import write_image
from plots.print.handout import battleplan_pages
from scenarios.tournaments.battleplans import battleplans_of
from scenarios.tournaments.planning import plan
from scenarios.tournaments.sources import sized, sources_in

FOLDER = Path(__file__).parent / "gallery"
TOWER = {
    "id": "tower",
    "footprint": [[8, 5], [14, 5], [14, 9], [8, 9]],
    "platforms": [{"height": 3}],
}


def keep(
    name: str, thing: object, look: Look | None = None, kind: PictureKind | None = None
) -> None:
    keep_png(name, picture_bytes(thing, "png", look, kind))


def keep_page(name: str, page: Page) -> None:
    write_image(page, png := io.BytesIO(), "png")
    keep_png(name, png.getvalue())


def keep_png(name: str, png: bytes) -> None:
    """With a palette, which keeps the repository small."""
    picture = Image.open(io.BytesIO(png)).convert("RGB")
    picture.quantize(256, kmeans=1).save(FOLDER / f"{name}.png", optimize=True)


def handout_page(event: str) -> Page:
    (tournament,) = sources_in(event, "event.yaml")
    (battleplan,) = battleplans_of(plan(sized(tournament, None, None)), False)
    return battleplan_pages(battleplan, Look())[0]


def placed(scenario: str, kind: str, *spots: tuple[float, ...]) -> inchwise.Layout:
    markers = [{"kind": kind, "at": list(at)} for at in spots]
    return inchwise.load(
        {"format": 1, "scenario": scenario, "terrain": [TOWER], "markers": markers}
    )


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    vault = inchwise.generate("warcry/the-hidden-vault", seed=3)
    keep("setup", vault)
    keep("terrain", vault, Look(map="terrain"))
    hunters = inchwise.generate("treasure-hunters", seed=3)
    keep("sheet", hunters, Look(site="https://example.org/inchwise/"), "sheet")
    quest = inchwise.generate("power-struggle", seed=1, sidequests=["run-interference"])
    keep("black-and-white", quest, Look(black_and_white=True), "sheet")
    keep_page("handout", handout_page("{rounds: [{scenario: the-raid}], seed: 2}"))
    keep("cards", [vault, inchwise.generate("the-raid", seed=2)], kind="cards")
    keep("rules-only", inchwise.scenario("drawn-and-quartered"))
    treasures = (15, 11), (12, 8, 3), (17.75, 11), (15, 17.5)
    keep("check", inchwise.check(placed("treasure-hunters", "treasure", *treasures)))
    talaxis = placed("entrance-to-talaxis", "objective", (21, 11), (15, 8), (16, 15))
    keep("where", inchwise.where(talaxis, budget=20))


if __name__ == "__main__":
    main()
