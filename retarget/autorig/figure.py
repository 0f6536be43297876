"""Pick the figure out of a file's meshes."""

import numpy as np
from scipy import ndimage

from retarget.autorig.surface import Surface
from retarget.errors import MocapError

_PROBES, _CELLS = 20_000, 40
# In sizes of the bulk of the mesh.
_STRAY_DISTANCE = 0.3
# A piece that stands apart, with these shares of the largest one's area and size, is a figure too.
_SECOND_AREA, _SECOND_SIZE = 0.35, 0.7


def figure_of(surface: Surface) -> Surface:
    """Less the specks that lie far from the rest.

    Raises MocapError, with a clause that says why, if several large things stand apart.
    """
    probes = surface.scattered(_PROBES)
    low, high = np.percentile(probes, [1, 99], axis=0)
    size = (high - low).max()
    low, high = low - _STRAY_DISTANCE * size, high + _STRAY_DISTANCE * size

    probes = probes[((probes >= low) & (probes <= high)).all(axis=1)]
    cells = ((probes - low) / size * _CELLS).astype(int)
    grid = np.zeros(cells.max(axis=0) + 1, bool)
    grid[tuple(cells.T)] = True
    pieces = ndimage.label(ndimage.binary_dilation(grid))[0][tuple(cells.T)]
    areas = np.bincount(pieces)
    sizes = [
        np.ptp(probes[pieces == n], axis=0).max()
        for n in np.flatnonzero(areas > _SECOND_AREA * areas.max())
    ]
    if sum(own > _SECOND_SIZE * max(sizes) for own in sizes) > 1:
        raise MocapError("it holds several things that stand apart: keep one figure in the file")

    is_near = ((surface.points >= low) & (surface.points <= high)).all(axis=1)
    is_kept = (np.bincount(surface.parts, is_near) > 0)[surface.parts[surface.triangles[:, 0]]]
    return surface.only(is_kept)[0]
