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
from retarget.math.arrays import cross, unit
from retarget.model.humanoid import BONE, HUMAN_BONES


@dataclass(frozen=True)
class PosePriorTuning:
    persistence_s: float = 0.45
    sigma_factor: float = 0.55
    """On the lifter's errors. It has seen the keypoints, which would otherwise count twice."""
    triangulated_sigma_factor: float = 1.0
    """The same where further cameras see what it could not."""
    tilt_share: float = 0.65
    """Of the lifter's error in gravity, the part by which the body is tilted."""
    outlier_sigmas: float = 4.0
    pinned_factor: float = 3.0
    """On the sigmas, where the user has moved a keypoint: the lifter may not have followed it."""


TUNING = PosePriorTuning()

# For each kind of bone: the share of its parent's error; and the sigma of the rest, in radians for
# each metre by which the lifter expects a joint further on to be off.
_ERRORS = {
    "hips": (0.0, 7.5, "chest"),
    "spine": (0.55, 3.0, "neck"),
    "neck": (0.6, 2.8, "head"),
    "Shoulder": (0.9, 2.6, "UpperArm"),
    "UpperArm": (0.5, 3.6, "LowerArm"),
    "LowerArm": (0.75, 2.1, "Hand"),
    "UpperLeg": (0.5, 3.0, "LowerLeg"),
    "LowerLeg": (0.7, 1.4, "Foot"),
    "Foot": (0.65, 2.1, "Toes"),
}
_SIDES = [HUMAN_BONES[name].side for name in GROUPS]
_ROWS = [_ERRORS[name.removeprefix(side)] for name, side in zip(GROUPS, _SIDES, strict=True)]
_INHERITED, _RAD_PER_M = np.array([row[:2] for row in _ROWS]).T
_JOINTS = [BONE[side + row[2]] for row, side in zip(_ROWS, _SIDES, strict=True)]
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

    errors_m = evidence.joint_errors_m[:, _JOINTS]
    # About the line of sight a bone errs across it, and about the other two axes, along it.
    errors_m = np.where(
        evidence.is_triangulated[:, None, None],
        errors_m[..., 1:] * TUNING.triangulated_sigma_factor,
        errors_m[..., [1, 1, 0]] * TUNING.sigma_factor,
    )
    widening = 1 + (TUNING.pinned_factor - 1) * evidence.pinning.max(axis=(1, 2))
    sigmas = errors_m * _RAD_PER_M[:, None] * widening[:, None, None]
    kept = cauchy(((values / sigmas) ** 2).sum(axis=2, keepdims=True), TUNING.outlier_sigmas)
    yield from persistent(
        values.reshape(count, -1),
        (kept / sigmas**2).reshape(count, -1),
        _BY_FRAME,
        np.exp(-span.step_s / TUNING.persistence_s),
        {UP: by_up.reshape(count, -1, 3)},
    )
