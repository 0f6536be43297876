"""Limbs do not pass through the body or each other, and hands that meet, meet."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from lifting.solver.kinematics import CENTRES, JOINTS, Pose
from lifting.solver.residuals import Residuals, gather
from retarget.math.arrays import Floats, dot, length, smoothstep, unit
from retarget.model.body_shape import COLLIDER, on_both_sides
from retarget.model.humanoid import BONE, SIDES, other_side


@dataclass(frozen=True)
class CollisionTuning:
    persistence_s: float = 0.3
    sigma_m: float = 0.012
    """Of the depth to which two parts overlap."""
    meeting_across_m: tuple[float, float] = (0.1, 0.06)
    """Palms go from apart to meeting as they come this near, across the line of sight."""
    meeting_along_m: tuple[float, float] = (0.25, 0.15)
    """They must also be this near along it. Further, one only passes in front of the other."""
    palms_apart_m: float = 0.05
    """Between the middles of two that touch."""
    meeting_sigma_m: float = 0.018
    """Of the gap that is left between them."""


TUNING = CollisionTuning()


def _between(a: str, b: str, share: float = 0.0) -> Floats:
    """A point between two joints or colliders."""
    start, end = (JOINTS[BONE[n]] if n in BONE else CENTRES[COLLIDER[n]] for n in (a, b))
    return np.asarray(start + (end - start) * share)


def _capsules() -> dict[str, tuple[Floats, Floats, float]]:
    """Each one's ends and its radius in metres: a slim adult's, so that nobody's are held apart."""
    capsules = {"head": (_between("skull", "skull"), _between("skull", "head", 0.3), 0.085)}
    for side in SIDES:
        hip, knee, ankle, shoulder, elbow, wrist = (
            side + bone for bone in ("UpperLeg", "LowerLeg", "Foot", "UpperArm", "LowerArm", "Hand")
        )
        across = _between(shoulder, shoulder) - _between(other_side(shoulder), shoulder)
        breast = _between("ribs", "ribs") + across * 0.13
        knuckles = _between(side + "Palm", side + "Fingers", 0.3)
        capsules |= {
            side + "Trunk": (_between("pelvis", hip, 0.6), breast, 0.09),
            side + "Thigh": (_between(hip, knee, 0.3), _between(knee, knee), 0.055),
            side + "Shin": (_between(knee, knee), _between(ankle, ankle), 0.04),
            side + "Forearm": (_between(elbow, elbow), _between(wrist, wrist), 0.028),
            side + "Hand": (_between(wrist, wrist), knuckles, 0.02),
        }
    return capsules


_CAPSULES = _capsules()
_ARMS, _LEGS = (
    [[side + part for part in parts] for side in SIDES]
    for parts in (("Forearm", "Hand"), ("Thigh", "Shin"))
)
_BODY = ("head", *(side + part for side in SIDES for part in ("Trunk", "Thigh")))
_PAIRS = [*product(_ARMS[0] + _ARMS[1], _BODY), *product(*_ARMS), *product(*_LEGS)]
# (pairs, 3, segments): from the second's start to the first's, and then along each.
_VECTORS = np.array(
    [
        (a[0] - b[0], a[1] - a[0], b[1] - b[0])
        for a, b in (map(_CAPSULES.__getitem__, pair) for pair in _PAIRS)
    ]
)
_RADII_M = np.array([sum(_CAPSULES[name][2] for name in pair) for pair in _PAIRS])
_BETWEEN_PALMS = np.diff(CENTRES[on_both_sides("Palm")], axis=0)


def collision(pose: Pose) -> Iterator[Residuals]:
    """How deep each two capsules overlap, in metres."""
    if pose.is_rigid:
        return
    vectors = _VECTORS.reshape(-1, _VECTORS.shape[-1]) @ pose.segments
    vectors = vectors.reshape(len(pose.span), len(_PAIRS), 3, 3)
    shares = _closest_points(vectors)
    apart = (shares[:, :, None] @ vectors)[:, :, 0]
    gaps = length(apart) - _RADII_M * pose.stature
    rows, pairs, is_active = gather(gaps < 0)
    if len(rows):
        at = (rows[:, None], pairs)
        points = (shares[at][:, :, None] @ _VECTORS[pairs])[:, :, 0]
        by_frame, _ = pose.derivatives(rows, points, unit(apart[at])[:, :, None])
        weights = is_active * pose.span.step_s / TUNING.persistence_s / TUNING.sigma_m**2
        # The radii grow with the body, so its size is no way out, and nor are longer bones.
        yield Residuals(gaps[at], weights, rows=rows, by_frame=(by_frame,))


def meeting_hands(pose: Pose) -> Iterator[Residuals]:
    """The gap in metres between palms that seem to meet, when only their depths differ."""
    if pose.is_rigid:
        return
    apart = (_BETWEEN_PALMS @ pose.segments)[:, 0]
    in_view = (apart[:, None] @ pose.views)[:, 0] / pose.stature
    odds = smoothstep(length(in_view[:, :2]), *TUNING.meeting_across_m)
    odds *= smoothstep(np.abs(in_view[:, 2]), *TUNING.meeting_along_m)
    gaps = length(apart) - TUNING.palms_apart_m * pose.stature
    if len(rows := np.flatnonzero(odds * (gaps > 0) * ~pose.span.evidence.is_triangulated)):
        by_frame, _ = pose.derivatives(rows, _BETWEEN_PALMS, unit(apart[rows])[:, None, None])
        weights = odds[rows, None] * pose.span.step_s / TUNING.persistence_s
        yield Residuals(
            gaps[rows, None], weights / TUNING.meeting_sigma_m**2, {}, rows, (by_frame,)
        )


def _closest_points(vectors: Floats) -> Floats:
    """The weights (..., 3) on `_VECTORS` (..., 3, 3) that give the shortest way between the two."""
    offset, first, second = np.moveaxis(vectors, -2, 0)
    a, b, c = dot(first, first), dot(first, second), dot(second, second)
    d, e = dot(first, offset), dot(second, offset)
    s = np.clip((b * e - c * d) / (a * c - b * b + 1e-12), 0, 1)
    t = np.clip((b * s + e) / c, 0, 1)
    s = np.clip((b * t - d) / a, 0, 1)
    return np.stack([np.ones_like(s), s, -t], axis=-1)
