"""How evenly a table treats the two colours."""

import numpy as np

from geometry.tolerance import Floats
from scenarios.tables.deployments import COLOURS, Deployment


def walks(deployment: Deployment, x: Floats, y: Floats) -> Floats:
    """For red and for blue, each point's distance to the nearest first-round deployment."""
    return np.array(
        [
            np.min([point.shape.distances(x, y) for point in deployment.first_to_arrive(c)], axis=0)
            for c in COLOURS
        ]
    )
