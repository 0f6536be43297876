"""An average adult who stands, brings the hands to a touch, holds it and lets go."""

from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import X, cross, length, smoothstep, unit
from retarget.model.humanoid import ARMS, AVERAGE, BODY_PARTS, BONES, MIRROR
from retarget.model.motion import Motion

HELD = 45
"""A frame in the middle of the touch."""
# As for a left arm: the wrist, where the elbow points, where the fingers do, and the hand's back.
_DOWN = ((0.27, 0.92, 0.03), (0.3, 0, -1), (0, -1, 0), (1, 0, 0))
_ON_HIP = ((0.2, 1.0, -0.02), (1, 0, -0.4), (-0.1, -1, 0.5), (1, 0, 0))
_CLAP = ((0.03, 1.22, 0.3), (1, -1, 0), (-0.1, 0.4, 1), (1, 0, 0))
GESTURES = {
    "hips": (_ON_HIP, _ON_HIP),
    "face": (((0.075, 1.47, 0.125), (0.5, -1, 0.5), (0, 1, -0.1), (0.7, 0, 0.7)), _DOWN),
    "clap": (_CLAP, _CLAP),
    "crossed": (
        ((-0.1, 1.27, 0.14), (1, -1, 0.5), (-1, 0.1, -0.5), (-0.5, 0, 1)),
        ((-0.09, 1.2, 0.16), (1, -1, 0.5), (-1, 0.1, -0.4), (-0.5, 0, 1)),
    ),
    "left out": (((0.42, 1.0, 0.04), (0, 0, -1), (0.6, -1, 0), (0, 0, 1)), _DOWN),
    "right out": (_DOWN, ((0.42, 1.0, 0.0), (0, 0, -1), (0.6, -1, 0), (0, 0, -1))),
    "overhead": (((0.13, 1.9, 0.0), (1, 0, 0), (0, 1, 0), (0, 0, -1)),) * 2,
}


def gesture(name, x=0.0):
    """Three seconds, standing at `x`."""
    time = np.arange(90) / 30
    shares = (smoothstep(time, 0.3, 1.1) * smoothstep(time, 2.7, 1.9))[:, None]
    rotations = quat.slerp(_pose(_DOWN, _DOWN), _pose(*GESTURES[name]), shares)
    root = np.tile(AVERAGE.offsets[0] + X * x, (90, 1))
    contacts, resting = np.ones((90, 2, 2), bool), np.zeros((90, len(BODY_PARTS)), bool)
    return Motion(replace(AVERAGE), 30, root, rotations, contacts, body_contacts=resting)


def holding_hands():
    return gesture("left out", -0.45), gesture("right out", 0.45)


def _pose(*arms):
    world, joints = quat.identity(len(BONES)), AVERAGE.rest_positions()
    for arm, given, side in zip(ARMS, arms, (np.ones(3), MIRROR), strict=True):
        wrist, pole, fingers, back = np.array(given) * side
        upper, lower = length(AVERAGE.offsets[[arm.lower, arm.end]])
        reach = wrist - joints[arm.upper]
        far = min(length(reach), 0.995 * (upper + lower))
        along = (upper**2 - lower**2 + far**2) / (2 * far)
        aside = unit(cross(cross(reach, pole), reach))
        elbow = unit(reach) * along + aside * np.sqrt(upper**2 - along**2)
        hinge = unit(cross(elbow, reach)) * arm.hinge[1]
        spans = ((arm.upper, elbow, hinge), (arm.lower, unit(reach) * far - elbow, hinge))
        for bone, span, up in (*spans, (arm.end, fingers, back)):
            x, z = unit(span) * side[0], unit(cross(span * side[0], up))
            world[bone] = quat.from_matrix(np.column_stack([x, cross(z, x), z]))
    return AVERAGE.to_local(world)
