"""Fingers as joint angles, which mean the same on any hand, left or right.

Each digit has five, in radians: spread towards the thumb's side, roll about its length, and the
flex of its three joints. At zero it points along a flat hand, thumb too.
"""

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, cross, dot, length, smoothstep, unit, wrap_angle
from retarget.model.humanoid import DIGITS, MIRROR, bones_of

FINGER_BONES = bones_of("finger")
"""VRM 1.0's names, in the order (side, digit, joint)."""

_MIN_ANGLES = np.radians(
    [[-5, 25, -15, -15, -30], *[[low, 0, -25, -5, -10] for low in (-15, -15, -22, -40)]]
)
_MAX_ANGLES = np.radians(
    [[75, 110, 65, 70, 85], *[[high, 0, 95, 115, 85] for high in (25, 15, 12, 15)]]
)
_THUMB_ROLL = np.radians(65)
RELAXED = np.radians(
    [
        [30, 65, 22, 12, 15],
        [3, 0, 15, 20, 10],
        [0, 0, 18, 25, 12],
        [-3, 0, 21, 28, 13],
        [-7, 0, 24, 30, 14],
    ]
)
"""(digit, 5): a hand that hangs loose."""
FLAT = np.radians([[45, 65, 0, 0, 0], *[[0] * 5] * 4])
"""How VRM models, and our mannequin, rest."""
KNUCKLES = np.array(
    [
        [0.022, -0.008, 0.018],
        [0.088, 0, 0.028],
        [0.09, 0.002, 0.008],
        [0.086, 0, -0.011],
        [0.079, -0.003, -0.029],
    ]
)
"""(digit, 3): an adult's left hand's, from the wrist, in metres."""
LENGTHS = np.array([[40, 32, 27], [40, 24, 21], [44, 27, 22], [41, 26, 22], [32, 19, 19]]) / 1000
"""(digit, 3): an adult's bones, from the palm out, in metres."""
_SIDE_SIGNS = np.array([np.ones(3), MIRROR])


def clamp_angles(angles: Floats) -> Floats:
    """(..., digit, 5): the angles, clamped to the joints' limits."""
    return np.asarray(np.clip(angles, _MIN_ANGLES, _MAX_ANGLES))


def bone_rotations_in_hand(angles: Floats) -> Floats:
    """(..., side, digit, 5) -> each bone's rotation against its hand, (..., side, digit, 3, 4)."""
    spread, roll, *flexes = np.moveaxis(angles, -1, 0)
    base = quat.multiply(
        quat.multiply(quat.about(Y, -spread), quat.about(Z, -flexes[0])), quat.about(X, roll)
    )
    bends = np.stack([0 * spread, flexes[1], flexes[1] + flexes[2]], axis=-1)
    rotations = quat.multiply(base[..., None, :], quat.about(Z, -bends))
    return np.asarray(rotations * np.array([[1, 1, 1, 1], [1, -1, -1, 1]])[:, None, None])


def local_rotations(angles: Floats, rest: Floats = FLAT) -> Floats:
    """(..., side, digit, 5) -> `FINGER_BONES` against their parents, (..., 30, 4).

    Each is the identity at the angles `rest`.
    """
    at_rest = bone_rotations_in_hand(np.broadcast_to(rest, (2, 5, 5)))
    in_hand = quat.multiply(bone_rotations_in_hand(angles), quat.inverse(at_rest))
    in_hand[..., 1:, :] = quat.multiply(quat.inverse(in_hand[..., :-1, :]), in_hand[..., 1:, :])
    return in_hand.reshape(*angles.shape[:-3], -1, 4)


def joint_points(angles: Floats, digits: slice = slice(None)) -> Floats:
    """An adult's joints and fingertips from the wrist: (..., side, `digits`, 4, 3)."""
    along = quat.rotate(
        bone_rotations_in_hand(angles[..., digits, :]), _SIDE_SIGNS[:, None, None] * X
    )
    spans = along * LENGTHS[digits, :, None]
    knuckles = np.broadcast_to(
        (_SIDE_SIGNS[:, None] * KNUCKLES[digits])[:, :, None], spans[..., :1, :].shape
    )
    return np.cumsum(np.concatenate([knuckles, spans], axis=-2), axis=-2)


def middle_finger_moves(angles: Floats, rest: Floats = FLAT) -> Floats:
    """(..., side, 4, 3): how far an adult's `joint_points` are from where they are at `rest`."""
    middle = slice(DIGITS.index("Middle"), DIGITS.index("Ring"))
    now, before = (joint_points(a, middle) for a in (angles, np.broadcast_to(rest, (2, 5, 5))))
    return np.asarray((now - before)[..., 0, :, :])


def angles_from_directions(spans: Floats) -> Floats:
    """The nearest angles to bones that point so in their hand's frame: (..., side, digit, 3, 3)."""
    first, second, third = np.moveaxis(unit(spans * _SIDE_SIGNS[:, None, None]), -2, 0)
    is_thumb = np.arange(len(DIGITS)) == 0
    # A finger that points straight out of the palm shows no spread.
    spread = np.arctan2(first[..., 2], np.abs(first[..., 0]))
    spread *= np.where(is_thumb, 1, smoothstep(first[..., 0], 0.05, 0.6))
    ahead = quat.rotate(quat.about(Y, -spread), X)
    flex = np.arctan2(-first[..., 1], dot(first, ahead))
    into_base = quat.inverse(quat.multiply(quat.about(Y, -spread), quat.about(Z, -flex)))
    second, third = quat.rotate(into_base, second), quat.rotate(into_base, third)
    bend = -(second + third)[..., 1:]
    usual = np.array([np.cos(_THUMB_ROLL), np.sin(_THUMB_ROLL)])
    plane = bend * np.sign(dot(bend, usual))[..., None] * length(bend)[..., None] + 0.3 * usual
    roll = np.arctan2(plane[..., 1], plane[..., 0]) * is_thumb
    inwards = quat.rotate(quat.about(X, roll), -Y)
    middle, last = (np.arctan2(dot(span, inwards), span[..., 0]) for span in (second, third))
    tip = wrap_angle(last - middle)
    return np.stack([spread, roll, flex, middle, tip], axis=-1)


def palm_rotation(knuckles: Floats) -> Floats:
    """Each hand's rotation, from its four fingers' knuckles (..., side, 4, 3) less the wrist."""
    signs = np.array([[1], [-1]])
    out = (knuckles * [[0.25], [0.45], [0.2], [0.1]]).sum(axis=-2) * signs
    across = (knuckles * [[1], [0.3], [-0.3], [-1]]).sum(axis=-2)
    return quat.from_axes(out, cross(across, out))
