import numpy as np
import pytest
import shapely

from geometry.tracing import traced

SPIKE = shapely.Polygon([(5, 5), (9.5, 5.4), (5, 5.2)])
SHAPES = {
    "a ring": shapely.Point(5, 5).buffer(4, 64) - shapely.Point(5, 5).buffer(2, 64),
    "an island in a lake": shapely.box(1, 1, 9, 9) - shapely.box(2, 2, 8, 8)
    | shapely.box(4, 4, 6, 6),
    "a spike": shapely.box(1, 1, 5.1, 9) | SPIKE,
}


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
def test_a_traced_region_is_the_shape_but_for_its_sharpest_tips(shape):
    region = traced(lambda x, y: shapely.contains_xy(shape, x, y), (0, 0, 10, 10))
    blunted = shape.buffer(-1 / 32).buffer(1 / 64)
    assert region.is_valid and shape.buffer(1 / 32).covers(region) and region.covers(blunted)
    assert region.area == pytest.approx(shape.area, rel=1e-3)


def test_a_test_that_holds_everywhere_or_nowhere():
    assert traced(lambda x, y: np.ones(len(x), bool), (0, 0, 3, 2)).covers(shapely.box(0, 0, 3, 2))
    assert traced(lambda x, y: np.zeros(len(x), bool), (0, 0, 3, 2)).is_empty
