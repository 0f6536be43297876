"""A figure's limbs as seen from the front, and how to find them in its silhouette alone."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import dijkstra

from retarget.autorig.polyline import along, arc_lengths
from retarget.autorig.volume import ALL_STEPS, Volume, link_graph
from retarget.math.arrays import Bools, Floats

_MIRROR = np.array([[1, 1], [-1, 1]])[:, None]


@dataclass(frozen=True)
class SketchTuning:
    """Lengths are shares of the figure's height."""

    trunk_share: float = 0.6
    """The trunk is what a disc of this share of its largest one's radius can reach."""
    wrist_share: float = 0.73
    """Of the way from the shoulder to the fingertips."""
    hip_above_crotch: float = 0.06
    ankle_height: float = 0.045
    min_leg: float = 0.08
    min_arm: float = 0.15
    min_arm_slenderness: float = 2.5
    """Its length over its thickness."""
    min_head: float = 0.08
    min_trunk: float = 0.08


TUNING = SketchTuning()


@dataclass(frozen=True, eq=False)
class Sketch:
    """Points (x, y) in upright space. The side at +X comes first."""

    arms: Floats
    """(side, 3, 2): shoulder, elbow and wrist."""
    legs: Floats
    """(side, 3, 2): hip, knee and ankle."""
    nose_height: float | None = None

    def mirrored(self) -> "Sketch":
        """As seen from behind."""
        return Sketch(self.arms[::-1] * (-1, 1), self.legs[::-1] * (-1, 1), self.nose_height)


def sketch_from_silhouette(mask: Bools, pixel: float) -> Sketch | None:
    """For a figure that no network knows. None unless it has two legs, two arms and a head.

    `mask` is (x, y), with the midline in its middle, y = 0 at its first row and `pixel` a step.
    """
    both = np.pad(mask & mask[::-1], 1)
    middle = len(both) // 2
    half = both.copy()
    half[: middle - 1] = False
    pieces, count = ndimage.label(ndimage.binary_closing(half, iterations=1) | half)
    if not count or not both[middle].any():
        return None
    half = pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()
    flat = Volume(np.pad(half[..., None], 1), np.array([-middle - 0.5, -1.5, -1]) * pixel, pixel)
    points = flat.to_points(flat.cells)[:, :2]
    depth = ndimage.distance_transform_edt(both | half) * pixel
    crotch = (both[middle].argmax() - 1) * pixel
    is_leg = np.abs(points[:, 1] - crotch / 2) < crotch / 4
    is_high = points[:, 1] > crotch
    if crotch < TUNING.min_leg or not is_leg.any() or not is_high.any():
        return None
    leg_x = np.median(points[is_leg, 0])
    hip, ankle = crotch + TUNING.hip_above_crotch, TUNING.ankle_height

    # The medial path from the fingertips to a leg runs along the arm and into the trunk.
    first, second, distances = flat.links(ALL_STEPS)
    radii = depth[half]
    costs = link_graph(len(points), first, second, distances / (radii[first] + radii[second]) ** 2)
    foot = np.where(is_leg, radii, 0).argmax()
    before = dijkstra(costs, False, foot, return_predecessors=True)[1]
    path = [int(np.where(is_high, points[:, 0], 0).argmax())]
    while before[path[-1]] >= 0:
        path.append(before[path[-1]])
    # A cartoon's hand can be as thick as its trunk, but is not on the midline.
    inner = np.array(path[len(path) // 2 :])
    disc = TUNING.trunk_share * radii[inner].max()
    cores = ndimage.label(depth >= disc)[0]
    is_core = np.isin(cores, cores[middle][cores[middle] > 0])
    is_trunk = (ndimage.distance_transform_edt(~is_core) * pixel < disc)[half]
    arm = path[: is_trunk[path].argmax() + 1][::-1]
    line, reach = points[arm], arc_lengths(points[arm])[-1]
    if (
        reach < max(TUNING.min_arm, TUNING.min_arm_slenderness * 2 * np.median(radii[arm]))
        or not hip + TUNING.min_trunk < line[0, 1] < 1 - TUNING.min_head
        or np.ptp(points[is_leg, 0]) > 1.5 * crotch
    ):
        return None
    arms = along(line, np.array([0, 0.5, 1]) * TUNING.wrist_share * reach)
    legs = np.column_stack([[leg_x] * 3, [hip, (hip + ankle) / 2, ankle]])
    return Sketch(arms * _MIRROR, legs * _MIRROR)
