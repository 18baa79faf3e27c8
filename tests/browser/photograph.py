"""A picture of a table from a pinhole camera, which shares no arithmetic with the page."""

import numpy as np
from PIL import Image, ImageDraw

SIZE = 1600, 1200
CORNERS = [(0, 0), (30, 0), (30, 22), (0, 22)]
TOKENS = {(255, 0, 0): (4.3, 3.6), (0, 0, 255): (25.1, 5.45), (255, 0, 255): (13.7, 18.2)}


def pixel_of(point):
    """From 26 inches up, beyond the south-west corner, aimed at the middle."""
    eye = np.array([7.0, 40.0, -26.0])
    ahead = np.array([15.0, 11.0, 0.0]) - eye
    ahead /= np.linalg.norm(ahead)
    right = np.cross([0.0, 0.0, 1.0], ahead)
    right /= np.linalg.norm(right)
    ray = np.array([*point, 0.0]) - eye
    x, y = np.array([ray @ right, ray @ np.cross(ahead, right)]) * 1250 / (ray @ ahead)
    return float(SIZE[0] / 2 + x), float(SIZE[1] / 2 + y - 60)


def photograph(path):
    image = Image.new("RGB", SIZE, (70, 52, 40))
    draw = ImageDraw.Draw(image)
    draw.polygon([pixel_of(corner) for corner in CORNERS], (110, 130, 85))
    turns = np.linspace(0, 2 * np.pi, 40)
    for colour, (x, y) in TOKENS.items():
        draw.polygon([pixel_of((x + np.cos(t) / 2, y + np.sin(t) / 2)) for t in turns], colour)
    image.save(path)
    return path
