"""Sliding trial positions until the corner that the tape list measures is on a tape's mark."""

import numpy as np

from geometry import QUARTER_INCH, Disc, Feature, Floats, Mask, Table
from scenarios.generate.terrain.poses import Poses
from scenarios.search.tape_marks import HALF_INCH, is_on_marks
from scenarios.setup.terrain_readings import terrain_entry


def snapped(poses: Poses, table: Table, limits: tuple[Floats, Floats] | None = None) -> Poses:
    """Each slid to the nearest readings that are multiples of its step, between any limits."""
    readings, step = _readings(poses, table), poses.step[:, None]
    at = poses.at + np.round((readings / step).round(6)) * step - readings
    if limits:
        at = at + step * (at < limits[0] - 1e-9) - step * (at > limits[1] + 1e-9)
    return poses._replace(at=at.round(12))


def on_marks(poses: Poses, table: Table, step: float) -> Mask:
    """Which have readings that are multiples of the step. A slide can change which corner's."""
    return np.asarray(is_on_marks(_readings(poses, table), step).all(axis=1))


def _readings(poses: Poses, table: Table) -> Floats:
    """How far east and south of where its tapes start each position's measuring corner is."""
    points, centre = poses.measuring_points, np.array(table.centre)
    if isinstance(table.shape, Disc):
        readings = points - centre
    else:
        readings = points - np.where(points <= centre, table.bounds[:2], table.bounds[2:])
    handiest = abs(readings).sum(axis=2).round(6).argmin(axis=1)
    return np.asarray(readings[np.arange(len(points)), handiest])


def reads_plainly(feature: Feature, table: Table, step: float) -> bool:
    """The tape list's own word, for a table on which the edge that a tape starts from matters."""
    if table.is_rectangle and is_on_marks(np.array(table.bounds), HALF_INCH).all():
        return True
    readings = np.array([each.inches for each in terrain_entry(feature, table, False).tapes])
    steps = np.array([step, step, QUARTER_INCH])
    return bool(is_on_marks(readings, steps[: len(readings)]).all())
