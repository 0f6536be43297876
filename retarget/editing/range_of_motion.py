"""How far each joint may be turned by hand, as limits on its swing and its twist."""

import numpy as np

from retarget.cleanup.joint_limits import MAX_FLEX
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y
from retarget.model.humanoid import BONES, HUMAN_BONES

_FOLD = float(np.degrees(MAX_FLEX))
_TRUNK = ((-30, 45), (-35, 35), (-30, 30))
# Degrees about X, Y and Z from the T-pose, on the left side. They allow for a supple performer.
_LIMITS: dict[str, tuple[tuple[float, float], ...]] = {
    "hips": ((-360, 360),) * 3,
    **dict.fromkeys(("spine", "chest", "upperChest"), _TRUNK),
    "neck": ((-40, 45), (-45, 45), (-30, 30)),
    "head": ((-50, 45), (-65, 65), (-35, 35)),
    "Shoulder": ((-15, 15), (-30, 30), (-15, 45)),
    "UpperArm": ((-140, 110), (-140, 75), (-115, 105)),
    "LowerArm": ((-100, 100), (-_FOLD, 0), (0, 0)),
    "Hand": ((-100, 100), (-45, 45), (-90, 90)),
    "UpperLeg": ((-140, 50), (-65, 65), (-40, 95)),
    "LowerLeg": ((0, _FOLD), (-15, 15), (0, 0)),
    "Foot": ((-45, 70), (-45, 45), (-35, 35)),
    "Toes": ((-65, 35), (0, 0), (0, 0)),
}
_KINDS = [name.removeprefix(HUMAN_BONES[name].side) for name in BONES]
_SIGNS = np.array([[1, -1, -1] if name.startswith("right") else [1, 1, 1] for name in BONES])
_BOUNDS = np.sort(np.radians([_LIMITS[kind] for kind in _KINDS]) * _SIGNS[..., None])
LOWEST, HIGHEST = _BOUNDS[..., 0], _BOUNDS[..., 1]
"""(bones, 3): the limits of `swing_twist`, in radians."""
TWIST_AXES = np.array(
    [X if kind in ("Shoulder", "UpperArm", "LowerArm", "Hand") else Y for kind in _KINDS]
)
"""(bones, 3): the axis that each lies along in the T-pose."""

Bones = int | list[int] | slice


def swing_twist(rotations: Floats, bones: Bones = slice(None)) -> Floats:
    """Some bones' local rotations (..., 4) -> the swing's rotation vector plus the twist's."""
    twist = TWIST_AXES[bones] * quat.twist_angle(rotations, TWIST_AXES[bones])[..., None]
    return np.asarray(quat.to_rotvec(quat.multiply(rotations, quat.from_rotvec(-twist))) + twist)


def excess(angles: Floats, allowed: Floats, bones: Bones = slice(None)) -> Floats:
    """How far `swing_twist` angles are past the limits, which are widened to take in `allowed`."""
    low, high = np.minimum(LOWEST[bones], allowed), np.maximum(HIGHEST[bones], allowed)
    return np.asarray(angles - np.clip(angles, low, high))


def within_limits(rotations: Floats, before: Floats, bones: Bones = slice(None)) -> Floats:
    """Local rotations (..., 4), turned no further past any limit than they were `before`."""
    angles = swing_twist(rotations, bones)
    over = excess(angles, swing_twist(before, bones), bones)
    if not over.any():
        return rotations
    twist = (angles - over) * TWIST_AXES[bones]
    limited = quat.multiply(quat.from_rotvec(angles - over - twist), quat.from_rotvec(twist))
    return np.where(over.any(axis=-1, keepdims=True), limited, rotations)
