"""The bones keep near the lifter's rotations, and their corrections change slowly.

The lifter errs mostly out of the picture's plane, and a bone shares part of its parent's error. If
it is wrong about gravity, it has tilted the whole body by a part of that too.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.solver.kinematics import Pose
from lifting.solver.residuals import Residuals, cauchy, persistent
from lifting.solver.unknowns import GROUPS, PARENT_GROUPS, ROTATIONS, UP
from retarget.math.arrays import cross, length, unit


@dataclass(frozen=True)
class PosePriorTuning:
    persistence_s: float = 0.45
    sigma_factor: float = 0.6
    in_plane_share: float = 0.55
    """Of a bone's sigma, for rotation about the line of sight."""
    doubt_gain: float = 10.0
    """Sigmas grow by this share for each unit by which the lifter's `up` is short."""
    max_doubt: float = 1.0
    tilt_share: float = 0.65
    """Of the lifter's error in gravity, the part by which the body is tilted."""
    outlier_sigmas: float = 4.0
    pinned_factor: float = 3.0
    """On the sigmas, where the user has moved a keypoint: the lifter may not have followed it."""


TUNING = PosePriorTuning()

# For each kind of bone: the share of its parent's error, and the sigma of the rest in radians.
_ERRORS = {
    "hips": (0, 0.17),
    "spine": (0.55, 0.12),
    "neck": (0.6, 0.17),
    "Shoulder": (0.9, 0.08),
    "UpperArm": (0.5, 0.25),
    "LowerArm": (0.75, 0.21),
    "UpperLeg": (0.5, 0.16),
    "LowerLeg": (0.7, 0.13),
    "Foot": (0.65, 0.16),
}
_INHERITED, _SIGMAS_RAD = np.array(
    [_ERRORS[name.removeprefix("left").removeprefix("right")] for name in GROUPS]
).T
# (groups, groups): from the bones' errors to the parts that are their own.
_OWN = np.eye(len(GROUPS)) - _INHERITED[:, None] * np.eye(len(GROUPS))[PARENT_GROUPS]
_BY_FRAME = np.pad(np.kron(_OWN, np.eye(3)), ((0, 0), (ROTATIONS.start, 0)))


def pose_prior(pose: Pose) -> Iterator[Residuals]:
    """Each bone's own correction, in radians about the view's axes."""
    if pose.is_rigid:
        return
    span, evidence, count = pose.span, pose.span.evidence, len(pose.span)
    # (frames, 3, 3): takes the true up to the rotation, in the view, from the lifter's to it.
    to_tilt = cross(pose.views.swapaxes(1, 2), unit(evidence.up)[:, None]) * TUNING.tilt_share
    shares = _OWN.sum(axis=1)[:, None]
    values = _OWN @ span.trajectory.corrections - shares * (to_tilt @ pose.world.up)[:, None]
    by_up = -shares[..., None] * (to_tilt @ pose.world.up_jacobian)[:, None]

    doubt = np.clip(TUNING.doubt_gain * (1 - length(evidence.up)), 0, TUNING.max_doubt)
    widening = 1 + doubt + (TUNING.pinned_factor - 1) * evidence.pinning.max(axis=(1, 2))
    axes = np.where(evidence.is_triangulated[:, None], 1, [1, 1, TUNING.in_plane_share])
    sigmas = TUNING.sigma_factor * _SIGMAS_RAD[:, None] * (widening[:, None] * axes)[:, None]
    kept = cauchy(((values / sigmas) ** 2).sum(axis=2, keepdims=True), TUNING.outlier_sigmas)
    yield from persistent(
        values.reshape(count, -1),
        (kept / sigmas**2).reshape(count, -1),
        _BY_FRAME,
        np.exp(-span.step_s / TUNING.persistence_s),
        {UP: by_up.reshape(count, -1, 3)},
    )
