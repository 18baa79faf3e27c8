"""How long one reading takes: ``python -m benchmarks.measuring``."""

import time
from collections.abc import Callable
from functools import partial

import inchwise
from scenarios.board.measuring import take_reading
from scenarios.disputes.piece_names import scene_in_dispute
from scenarios.disputes.sight import visibility


def block(name: str, tag: str, x: float, y: float) -> dict[str, object]:
    corners = [[x, y], [x + 1, y], [x + 1, y + 6], [x, y + 6]]
    return {"id": name, "tags": [tag], "footprint": corners, "walls": [{"height": 3}]}


def table(tag: str, base: str = "32mm") -> inchwise.Layout:
    """Two fighters with three of six features between them."""
    spots = [(11, 12), (14, 10), (17, 13), (3, 2), (25, 3), (22, 22)]
    return inchwise.load(
        {
            "game": "godbreaker",
            "terrain": [block(f"f{n}", tag, x, y) for n, (x, y) in enumerate(spots)],
            "fighters": [
                {"id": "a", "side": "red", "base": base, "at": [8, 15], "facing": 20},
                {"id": "b", "side": "blue", "base": base, "at": [22, 15], "facing": 70},
            ],
        }
    )


def milliseconds(work: Callable[[], object], times: int = 200) -> float:
    work()
    start = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - start) / times * 1000


def main() -> None:
    for base in ("32mm", "60x35mm"):
        for tag in ("ruin", "area", "impassable"):
            scene = scene_in_dispute(table(tag, base))
            a, b = scene.pieces
            near, far = (
                milliseconds(partial(take_reading, a, b, scene.ground, wholly=wholly))
                for wholly in (False, True)
            )
            print(f"{base:8} {tag:10} nearest {near:.3f} ms, wholly {far:.3f} ms")
    layout = table("ruin")
    scene = scene_in_dispute(layout)
    a, b = scene.pieces
    print(
        f"visibility, blocked {milliseconds(partial(visibility, a, b, scene, layout), 20):.1f} ms"
    )


if __name__ == "__main__":
    main()
