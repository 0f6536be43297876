"""Where a body's limbs are inside it, and which way is out."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, Y, any_along, times, unit
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.model.volumes import (
    CORE,
    HULL_BONES,
    HULLS,
    PROBE_BONES,
    PROBES,
    Hull,
    Part,
    bone_span,
)
from retarget.rigs.shape_fit.bodies import Body, Rows, numbered
from retarget.rigs.shape_fit.tuning import CLEARANCE


def _may_meet(probe: Part, hull: Part) -> bool:
    """Parts that are joined fold into each other, and two arms must be free to cross."""
    if probe.kind == "UpperArm":
        return hull.kind == "skull"
    if "Leg" not in probe.kind:
        return "Arm" not in hull.kind and hull.kind != "Hand"
    if hull.kind in CORE:
        return hull.kind in ("skull", "ribs") and probe.kind == "LowerLeg"
    return "Leg" in hull.kind and hull.side != probe.side


_PAIRS = np.array([[_may_meet(probe, hull) for probe in PROBES] for hull in HULLS])
IS_LEG = np.array(["Leg" in probe.kind for probe in PROBES])
"""(probes,)."""
_IS_FLESH = np.array(["Upper" in probe.kind for probe in PROBES])


class _Overlaps(NamedTuple):
    """Of probes with hulls, each (n,)."""

    frames: Ints
    hulls: Ints
    probes: Ints
    depths: Floats
    normals: Floats
    """(n, 3): the way out, in the world."""


def body_give(body: Body) -> Floats:
    """(hulls, probes): how deep each may go in any pose: as skin gives, or as it was modelled."""
    skeleton, still = body.motion.skeleton, np.zeros((1, 2, 2), bool)
    t_pose = Motion(skeleton, 30, np.zeros((1, 3)), quat.identity(1, len(skeleton)), still)
    modelled = _depths(Body(t_pose, body.volumes), np.ones_like(IS_LEG))[0]
    give = np.where(_IS_FLESH, CLEARANCE.flesh_give_m, CLEARANCE.give_m) * body.volumes.size
    most = np.median(body.volumes.radii, axis=1) * CLEARANCE.max_give_radii
    give = np.where(_IS_FLESH, give, np.minimum(give, most))
    return np.asarray(np.maximum(modelled + give * (_IS_FLESH | IS_LEG), give))


@dataclass(frozen=True, eq=False)
class Allowance:
    """How deep each probe may go into each hull."""

    give: Floats
    """(hulls, probes): the `body_give`."""
    meant: Floats
    """(frames, hulls, probes): how deep the source's go, where that is meant."""

    @classmethod
    def of(cls, body: Body, give: Floats, source: Body) -> "Allowance":
        """Legs are always taken as meant, since they press into each other in a crouch."""
        theirs = _depths(source, IS_LEG | source.is_as_meant)
        return cls(give, theirs * (body.volumes.size / source.volumes.size))

    def at(self, frames: Ints) -> "Allowance":
        return Allowance(self.give, self.meant[frames])


def clearance_rows(
    body: Body, number: int, chosen: Bools, allowed: Allowance, growth: float
) -> Rows:
    """Rows that push the `chosen` (probes,) out, with hulls of `growth` times their size."""
    found, size = _overlaps(body, chosen, growth, allowed.give), body.volumes.size
    excess = found.depths - np.maximum(allowed.give[found[1:3]], allowed.meant[found[:3]])
    frames, hulls, probes, _, normals, excess = (each[excess > 0] for each in (*found, excess))
    # The push is eased in, so that a limb does not jolt as it meets the skin.
    eased = np.sqrt(np.minimum(excess / (CLEARANCE.onset_m * size), 1))
    weights = eased / np.hypot(CLEARANCE.sigma_m * size, excess * CLEARANCE.deep_share)
    return Rows.along(
        frames,
        -excess * weights,
        normals * weights[:, None],
        body.probes[frames, probes],
        numbered(number, PROBE_BONES[probes]),
        numbered(number, HULL_BONES[hulls]),
    )


def _depths(body: Body, chosen: Bools) -> Floats:
    depths = np.zeros((len(body.motion), *_PAIRS.shape), np.float32)
    found = _overlaps(body, chosen, 1, np.zeros(_PAIRS.shape))
    depths[found[:3]] = found.depths
    return depths


def _overlaps(body: Body, chosen: Bools, growth: float, least: Floats) -> _Overlaps:
    """The chosen probes that may be deeper in a hull than `least` (hulls, probes)."""
    volumes, probes = body.volumes, np.flatnonzero(chosen)
    hulls = np.flatnonzero(any_along(_PAIRS & chosen))
    own, pairs = [volumes.hulls[index] for index in hulls], np.ix_(hulls, probes)
    centres, radii = np.array([(h.centre, h.radii) for h in own], "f4").swapaxes(0, 1)
    reaches = np.maximum(volumes.radii[probes].max(axis=1) - least[pairs], 0).astype("f4")
    boxes = (growth * radii[..., None] + reaches[:, None]) * _PAIRS[pairs][:, None]
    local = body.into_bones(HULL_BONES[hulls], body.probes[:, probes])
    local -= centres[..., None]
    is_within = np.abs(local) < boxes
    is_within = is_within[:, :, 0] & is_within[:, :, 1] & is_within[:, :, 2]
    rows, frames, columns = np.nonzero(is_within.swapaxes(0, 1))
    points = local[frames, rows, :, columns] / growth + centres[rows]
    reaches, is_near = reaches[rows, columns] / growth, np.zeros(len(rows), bool)
    distances, normals = np.zeros(len(rows)), np.zeros((len(rows), 3))
    edges = np.searchsorted(rows, np.arange(len(hulls) + 1)).tolist()
    for index, hull, (start, stop) in zip(hulls, own, pairwise(edges), strict=True):
        if start == stop:
            continue
        outside = hull.heights(points[start:stop]).max(axis=0)
        if len(near := start + np.flatnonzero(outside < reaches[start:stop])):
            heights, is_near[near] = hull.heights(points[near]), True
            costs = _seam_costs(body.motion.skeleton, HULLS[index], hull)
            distances[near], normals[near] = hull.way_out(np.minimum(heights, heights * costs))
    frames, hulls, probes = frames[is_near], hulls[rows[is_near]], probes[columns[is_near]]
    normals = times(body.matrices[frames, HULL_BONES[hulls]], normals[is_near])
    depths = body.thickness(frames, probes, normals, volumes.radii) - distances[is_near] * growth
    return _Overlaps(frames, hulls, probes, depths, normals)


@lru_cache(maxsize=256)
def _seam_costs(skeleton: Skeleton, part: Part, hull: Hull) -> Floats:
    """(faces, 1): more than 1 towards the ends of the trunk's bands and of a leg's bones."""
    axis = Y * (part.kind != "skull") if part.kind in CORE else unit(bone_span(skeleton, part))
    return np.asarray(1 + (CLEARANCE.seam_cost - 1) * (hull.normals @ axis[:, None]) ** 4, "f4")
