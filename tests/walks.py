"""A walk made of sines, which can go any way and crabwise, and ways to measure one."""

from dataclasses import replace

import numpy as np

from retarget.cleanup.foot_lock import place_feet
from retarget.editing.facing import Placement
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, length, smoothstep
from retarget.model.humanoid import BONE, both
from tests.rig_makers import pose_of

CYCLE = 30


def stance(frames=60, left=(0, 0), right=(0, 0)):
    """Standing with the arms down, and each foot moved by so many metres in x and z."""
    arms = {"leftUpperArm": -1.2 * Z, "rightUpperArm": 1.2 * Z}
    still = pose_of(arms).at_frames(np.zeros(frames))
    ankles = still.positions[:, both("Foot")] + [[x, 0, z] for x, z in (left, right)]
    return place_feet(replace(still, root=still.root - 0.08 * Y), ankles, quat.identity(frames, 2))


def walk(heading=0.0, travel=0.0, stride=0.8, laps=4):
    """The body faces `heading` degrees left of +Z, and goes `travel` degrees left of that."""
    motion, way = stance(laps * CYCLE), quat.rotate(quat.about(Y, np.radians(travel)), Z) * stride
    phase = np.arange(len(motion))[:, None] / CYCLE + [0, 0.5]
    swing = smoothstep(phase % 1, 0.6, 1)
    along = phase // 1 + swing - [0, 0.5] + 0.3
    ankles = motion.positions[:, both("Foot")] + along[..., None] * way
    ankles[..., 1] += 0.06 * np.sin(np.pi * swing)
    arm = quat.about(X, 0.4 * np.sin(2 * np.pi * phase[:, 0]))
    rotations = motion.rotations.copy()
    rotations[:, BONE["leftUpperArm"]] = quat.multiply(arm, rotations[:, BONE["leftUpperArm"]])
    motion = replace(
        motion,
        root=motion.root + phase[:, :1] * way,
        rotations=rotations,
        contacts=np.repeat((swing == 0)[..., None], 2, axis=2),
    )
    return turned(place_feet(motion, ankles, quat.identity(len(motion), 2)), heading)


def turned(motion, degrees, shift=(1, 0, -2)):
    frames = len(motion)
    return Placement(np.full(frames, np.radians(degrees)), np.tile(shift, (frames, 1))).motion(
        motion
    )


def degrees_of(vector):
    return float(np.degrees(np.arctan2(vector[0], vector[2])))


def facing_of(left_hips, right_hips):
    """In degrees, on average, from the two hip joints' positions (frames, 3)."""
    return degrees_of(np.cross(left_hips - right_hips, Y).mean(axis=0))


def seam_jolt(positions):
    """The acceleration at a loop's seam, over the greatest elsewhere: (frames, joints, 3)."""
    laps = np.concatenate([positions[:-1] - positions[-1, 0] + positions[0, 0], positions])
    jolts = length(np.diff(laps, 2, axis=0)).max(axis=1)
    return jolts[len(positions) - 2] / np.delete(jolts, len(positions) - 2).max()
