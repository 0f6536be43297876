"""Generated motion in which more than the feet bear weight."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.ik import solve_limbs
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z
from retarget.model.body_contacts import detect_body_contacts
from retarget.model.body_shape import average_shape
from retarget.model.contacts import TOE, sole_points
from retarget.model.humanoid import ARMS, AVERAGE, BONES, both
from retarget.model.motion import Motion


def with_detected(motion):
    contacts = detect_body_contacts(motion, average_shape(motion.skeleton))
    return replace(motion, body_contacts=contacts)


def posed(frames, **rotations):
    """At the origin, with these local rotations, each for a bone or for both of a kind."""
    local = quat.identity(frames, len(BONES))
    for name, rotation in rotations.items():
        for bone in [BONES.index(name)] if name in BONES else both(name):
            local[:, bone] = rotation
    return Motion(AVERAGE, 30, np.zeros((frames, 3)), local, np.zeros((frames, 2, 2), bool))


def push_ups(frames=45, wander_m=0.0):
    """On the toes and the wrists, with the hands pointing into the floor as captured ones do."""
    times = np.arange(frames) / 30
    body = posed(frames, hips=quat.about(X, np.radians(79 + 3 * np.sin(4 * times))))
    body.rotations[:, both("UpperArm")] = quat.about(Y, np.radians([-70, 70]))
    body.rotations[:, both("Toes")] = quat.about(X, np.radians(-80))
    body.contacts[..., TOE] = True
    body = replace(body, root=-sole_points(body)[:, :, TOE].mean(axis=1) - Z)
    wrists = np.array([[0.3, 0.03, 0.3], [-0.3, 0.03, 0.3]])
    return solve_limbs(body, ARMS, wrists + np.outer(np.sin(3 * times), Z)[:, None] * wander_m)


def seated(seat_height_m, frames=30):
    """Still and upright, with the feet flat on the floor well in front of the seat."""
    thigh = np.arccos((seat_height_m + 0.09 - 0.075 - 0.405 * np.cos(0.5)) / 0.41)
    body = posed(
        frames,
        UpperLeg=quat.about(X, -thigh),
        LowerLeg=quat.about(X, thigh - 0.5),
        Foot=quat.about(X, 0.5),
    )
    return replace(body, root=-sole_points(body).mean(axis=(1, 2)), contacts=~body.contacts)
