"""Shapes, the table, terrain and measuring. Knows no game."""

from geometry.bodies import Body, Gap, farthest_gap, gap
from geometry.grid import QUARTER_INCH, Spots, grid_over
from geometry.nearest import depth_in, distance, holds, inside_by, overlap
from geometry.regions import NOWHERE, around, centres_within, merged, middle_of, only_areas
from geometry.shapes import (
    Band,
    BaseShape,
    Disc,
    Hull,
    Line,
    Outline,
    Oval,
    Point,
    Point3,
    Segment,
    Several,
    Shape,
    bearing,
    box,
    radius_of,
    towards,
    turned,
)
from geometry.sight import outline_of, stretches_over
from geometry.table import EDGES, QUARTERS, Table
from geometry.terrain import Feature, Platform, Wall
from geometry.tolerance import TAPE, TOLERANCE, Floats, Mask, at_most, same
