"""Read a pose: whether it stands neutrally, and which way is up.

`body` is always the humanoid bones' positions (..., bones, 3), in any space and unit, as
`calibration.body_positions` gives them. Results are in that space.
"""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, length, unit
from retarget.model.humanoid import BONE, LEGS, OPPOSITE, both
from retarget.rigs.mapping.bones import SPINE

_PAIRED = [
    bone for part in ("UpperArm", "LowerArm", "Hand", "LowerLeg", "Foot") for bone in both(part)
]


def leg_length(body: Floats) -> float:
    """The mean length of thigh plus shin, over both legs and any frames."""
    joints = [[leg.upper, leg.lower, leg.end] for leg in LEGS]
    return float(length(np.diff(body[..., joints, :], axis=-2)).sum(axis=-1).mean())


def left_axis(body: Floats, part: str) -> Floats:
    """The unit vector (..., 3) from the right to the left bone of a pair, such as "UpperLeg"."""
    left, right = both(part)
    return unit(body[..., left, :] - body[..., right, :])


def midpoint(body: Floats, part: str) -> Floats:
    """The midpoint (..., 3) of a pair of bones, such as "Foot"."""
    return np.asarray(body[..., both(part), :].mean(axis=-2))


def nearest_axis(vector: Floats) -> Floats:
    """Whichever of the six signed coordinate axes is nearest to a vector (3,)."""
    return np.asarray(np.sign(vector) * (np.arange(3) == np.abs(vector).argmax()))


def snap_to_axis(direction: Floats, degrees: float) -> Floats:
    """The nearest axis to a direction (3,), if within `degrees`; otherwise itself, normalised."""
    axis = nearest_axis(direction)
    return axis if unit(direction) @ axis > np.cos(np.radians(degrees)) else unit(direction)


def neutral_axes(body: Floats) -> Floats | None:
    """The rotation from our axes to one pose's, if it is upright and symmetric; otherwise None."""
    hips, left = midpoint(body, "UpperLeg"), left_axis(body, "UpperLeg")
    up = snap_to_axis(body[BONE["head"]] - midpoint(body, "Foot"), 20)
    column = body[[BONE[name] for name in (*SPINE, "neck", "head")]]
    offsets = body - hips
    mirrored = offsets[OPPOSITE] - 2 * np.outer(offsets[OPPOSITE] @ left, left)
    leg = leg_length(body)
    is_neutral = (
        abs(up @ left) < 0.1
        and unit(body[BONE["head"]] - hips) @ up > 0.93
        and unit(hips - midpoint(body, "LowerLeg")) @ up > 0.7
        and (np.diff(column @ up) > -0.03 * leg).all()
        and length(mirrored - offsets)[_PAIRED].max() < 0.15 * leg
    )
    return quat.from_axes(snap_to_axis(left, 4), up) if is_neutral else None


def is_on_all_fours(body: Floats) -> bool:
    """Whether in one pose the hands stand beside the feet, under a level back."""
    up = unit(midpoint(body, "UpperLeg") - midpoint(body, "Foot"))
    back = unit(midpoint(body, "UpperArm") - midpoint(body, "UpperLeg"))
    hands = (midpoint(body, "Hand") - midpoint(body, "Foot")) @ up
    return bool(abs(back @ up) < 0.5 and abs(hands) < 0.4 * leg_length(body))


def up_in_action(bodies: Floats, up_at_rest: Floats | None) -> Floats:
    """The up axis of a clip (frames, bones, 3): some rest along one and move along another.

    `up_at_rest`, if known, is kept unless the clip clearly stands along another axis.
    """
    upright = unit(bodies[:, BONE["head"]] - midpoint(bodies, "Foot")).mean(axis=0)
    axis = nearest_axis(upright) if upright.any() else Y

    # Someone lying down points along an axis too, but does not stand on its zero.
    def legs_from_zero(up: Floats) -> float:
        return float(np.median(np.abs((bodies @ up).min(axis=1)))) / leg_length(bodies)

    if up_at_rest is None:
        # Hips that are pinned to the origin are near every axis's zero.
        is_above_y = np.median(bodies[:, BONE["hips"], 1]) > 0.05 * leg_length(bodies)
        return Y if is_above_y and legs_from_zero(Y) < min(legs_from_zero(axis), 0.2) else axis
    return axis if upright @ axis > 0.75 and legs_from_zero(axis) < 0.2 else up_at_rest
