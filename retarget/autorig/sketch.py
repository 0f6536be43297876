"""A figure's limbs as seen from the front, and how to find them in its silhouette alone."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.sparse.csgraph import dijkstra

from retarget.autorig.polyline import along, arc_lengths
from retarget.autorig.volume import ALL_STEPS, Volume, link_graph
from retarget.math.arrays import Bools, Floats, length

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
    min_head: float = 0.14
    min_crown: float = 0.72
    """The height of its midline. Only ears or horns may be higher."""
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
    # What is on one side only is a prop.
    both = np.pad(mask & mask[::-1], 1)
    middle = len(both) // 2
    if not both[middle].any():
        return None
    crotch = (both[middle].argmax() - 1) * pixel
    whole = ndimage.binary_closing(both) | both
    half = whole & (np.arange(len(both)) >= middle - 1)[:, None]
    pieces = ndimage.label(half, np.ones((3, 3)))[0]
    half = pieces == 1 + np.bincount(pieces.ravel())[1:].argmax()
    points = (np.argwhere(half) - (middle - 0.5, 0.5)) * pixel
    is_leg = np.abs(points[:, 1] - crotch / 2) < crotch / 4
    if crotch < TUNING.min_leg or not is_leg.any():
        return None
    # A hand may hang beside the leg.
    across = np.unique(points[is_leg, 0])
    is_leg &= points[:, 0] <= across[np.append(np.diff(across) > 1.5 * pixel, True).argmax()]

    line, radius = _arm_line(whole, half, points / pixel, is_leg)
    reach = arc_lengths(line := line * pixel)[-1]
    hip, ankle = crotch + TUNING.hip_above_crotch, TUNING.ankle_height
    top = np.flatnonzero(both[middle]).max() * pixel
    if (
        reach < max(TUNING.min_arm, TUNING.min_arm_slenderness * 2 * radius * pixel)
        or not hip + TUNING.min_trunk < line[0, 1] < top - TUNING.min_head
        or top < TUNING.min_crown
        or np.ptp(points[is_leg, 0]) > 1.5 * crotch
    ):
        return None
    arms = along(line, np.array([0, 0.5, 1]) * TUNING.wrist_share * reach)
    legs = np.column_stack([[np.median(points[is_leg, 0])] * 3, [hip, (hip + ankle) / 2, ankle]])
    return Sketch(arms * _MIRROR, legs * _MIRROR)


def _arm_line(whole: Bools, half: Bools, points: Floats, is_leg: Bools) -> tuple[Floats, float]:
    """The middle line from the shoulder to the fingertips, and the arm's radius, in pixels.

    `points` and `is_leg` are for each pixel of `half`.
    """
    depth = ndimage.distance_transform_edt(whole)
    radii, middle = depth[half], len(whole) // 2
    first, second, steps = Volume(np.pad(half[..., None], 1), np.zeros(3), 1).links(ALL_STEPS)
    costs = link_graph(len(points), first, second, steps / (radii[first] + radii[second]) ** 2)
    # A cartoon's head and hands can be thicker than its trunk, so that is measured low down.
    spine = depth[middle][whole[middle]]
    disc = TUNING.trunk_share * spine[: max(int(0.4 * len(spine)), 1)].max()
    cores = ndimage.label(depth >= disc)[0]
    is_core = np.isin(cores, cores[middle][cores[middle] > 0])
    is_trunk = (ndimage.distance_transform_edt(~is_core) < disc)[half]
    if not is_core[half].any():
        return points[:1], 0.0
    before = dijkstra(costs, False, np.flatnonzero(is_core[half]), True, min_only=True)[1]

    def path_from(tip: int) -> list[int]:
        path = [tip]
        while not is_trunk[path[-1]] and before[path[-1]] >= 0:
            path.append(before[path[-1]])
        return path

    # The arm reaches furthest out, but a hand that curls in ends beyond that place.
    is_high = points[:, 1] > points[is_leg, 1].max()
    shoulder = path_from(int(np.where(is_high, points[:, 0], 0).argmax()))[-1]
    is_free = ~(is_trunk | is_leg)
    is_free[length(points - points[shoulder]) < 2] = True
    kept = is_free[first] & is_free[second]
    far = dijkstra(link_graph(len(points), first[kept], second[kept], steps[kept]), False, shoulder)
    arm = path_from(int(np.where(np.isfinite(far), far, 0).argmax()))[::-1]
    return points[arm], float(np.median(radii[arm]))
