"""Where a body's limbs are inside it, and which way is out."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, unit
from retarget.model.motion import Motion
from retarget.model.volumes import CORE, HULLS, PROBE_BONES, PROBES, Hull, Part, bone_span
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


@dataclass(frozen=True, eq=False)
class _Overlaps:
    """Of some probes with one hull."""

    hull: int
    frames: Ints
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


def allowed_depths(body: Body, source: Body) -> Floats:
    """(frames, hulls, probes): `body_give`, or as deep as the source's go, where that is meant.

    Legs are always taken as meant, since they press into each other in a crouch.
    """
    theirs = _depths(source, IS_LEG | source.is_as_meant)
    return np.asarray(np.maximum(theirs * body.volumes.size / source.volumes.size, body_give(body)))


def clearance_rows(
    body: Body, number: int, probes: Bools, allowed: Floats, growth: float
) -> Iterator[Rows]:
    """Rows that push the chosen `probes` (probes,) out, with hulls of `growth` times their size."""
    size = body.volumes.size
    onset = CLEARANCE.onset_m * size
    for found in _overlaps(body, probes, growth, allowed.min(axis=0)):
        excess = found.depths - allowed[found.frames, found.hull, found.probes]
        if not (is_deep := excess > 0).any():
            continue
        frames, deep, excess = found.frames[is_deep], found.probes[is_deep], excess[is_deep]
        # The push is eased in, so that a limb does not jolt as it meets the skin.
        eased = np.sqrt(np.minimum(excess / onset, 1))
        weights = eased / np.hypot(CLEARANCE.sigma_m * size, excess * CLEARANCE.deep_share)
        yield Rows(
            frames,
            -excess * weights,
            found.normals[is_deep] * weights[:, None],
            body.probes[frames, deep],
            numbered(number, PROBE_BONES[deep]),
            numbered(number, np.full(len(deep), HULLS[found.hull].bone)),
        )


def _depths(body: Body, probes: Bools) -> Floats:
    depths = np.zeros((len(body.motion), *_PAIRS.shape), np.float32)
    for found in _overlaps(body, probes, 1, np.zeros(_PAIRS.shape)):
        depths[found.frames, found.hull, found.probes] = found.depths
    return depths


def _overlaps(body: Body, chosen: Bools, growth: float, least: Floats) -> Iterator[_Overlaps]:
    """For each hull, the probes that may be deeper in it than `least` (hulls, probes)."""
    for index, (part, hull) in enumerate(zip(HULLS, body.volumes.hulls, strict=True)):
        if not len(probes := np.flatnonzero(_PAIRS[index] & chosen)):
            continue
        reaches = (body.volumes.radii[probes].max(axis=1) - least[index, probes]) / growth
        local = (body.into_bone(part.bone, body.probes[:, probes]) - hull.centre) / growth
        x, y, z = np.moveaxis(np.abs(local) < hull.radii + np.maximum(reaches, 0)[:, None], 2, 0)
        frames, columns = np.nonzero(x & y & z)
        if not len(frames):
            continue
        heights = hull.heights(local[frames, columns] + hull.centre)
        is_near = heights.max(axis=0) < np.maximum(reaches[columns], 0)
        frames, probes, heights = frames[is_near], probes[columns[is_near]], heights[:, is_near]
        if len(frames):
            costs = _seam_costs(body, part, hull).astype(np.float32)[:, None]
            distances, normals = hull.way_out(np.minimum(heights, heights * costs))
            normals = (body.matrices[frames, part.bone] @ normals[..., None])[..., 0]
            depths = (
                body.thickness(frames, probes, normals, body.volumes.radii) - distances * growth
            )
            yield _Overlaps(index, frames, probes, depths, normals)


def _seam_costs(body: Body, part: Part, hull: Hull) -> Floats:
    """(faces,): more than 1 towards the ends of the trunk's bands and of a leg's bones."""
    if part.kind == "skull":
        return np.ones(len(hull.normals))
    along = (
        hull.normals[:, 1]
        if part.kind in CORE
        else hull.normals @ unit(bone_span(body.motion.skeleton, part))
    )
    return np.asarray(1 + (CLEARANCE.seam_cost - 1) * along**4)
