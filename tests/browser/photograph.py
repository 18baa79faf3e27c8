"""A picture of a table from a pinhole camera, which shares no arithmetic with the page."""

from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

SIZE = 1600, 1200
CORNERS = [(0, 0), (30, 0), (30, 22), (0, 22)]
TOKENS = {(255, 0, 0): (4.3, 3.6), (0, 0, 255): (25.1, 5.45), (255, 0, 255): (13.7, 18.2)}


class Camera(NamedTuple):
    """Aimed at the table's middle from ``eye``, whose third figure is downwards."""

    eye: tuple[float, float, float]
    lens: float = 1250  # pixels

    def pixel_of(self, point):
        eye = np.array(self.eye, float)
        ahead = np.array([15.0, 11.0, 0.0]) - eye
        ahead /= np.linalg.norm(ahead)
        right = np.cross([0.0, 0.0, 1.0], ahead)
        right /= np.linalg.norm(right)
        ray = np.array([*point, 0.0]) - eye
        x, y = np.array([ray @ right, ray @ np.cross(ahead, right)]) * self.lens / (ray @ ahead)
        return float(SIZE[0] / 2 + x), float(SIZE[1] / 2 + y)

    def photograph(self, path):
        image = Image.new("RGB", SIZE, (70, 52, 40))
        draw = ImageDraw.Draw(image)
        draw.polygon([self.pixel_of(corner) for corner in CORNERS], (110, 130, 85))
        turns = np.linspace(0, 2 * np.pi, 40)
        for colour, (x, y) in TOKENS.items():
            rim = [(x + np.cos(turn) / 2, y + np.sin(turn) / 2) for turn in turns]
            draw.polygon([self.pixel_of(point) for point in rim], colour)
        image.save(path)
        return path


FROM_THE_SOUTH = Camera((7, 40, -26))
FROM_THE_WEST = Camera((-16, 11, -27))  # the short end
TOO_CLOSE = Camera((15, 28, -19), lens=1150)  # the two near corners are cut off
