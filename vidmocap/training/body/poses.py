"""Single poses for the body network to learn from, and the cameras that see them."""

from dataclasses import dataclass

import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.track import FPS
from lifting.training.augment import augmented_windows
from lifting.training.windows import WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, length, unit
from retarget.model.humanoid import ARMS, AVERAGE, BONE, LEGS
from retarget.model.motion import Motion


@dataclass(frozen=True)
class PoseMix:
    """How far poses stray from the corpus, and how they are seen. Each is a probability."""

    augmented: float
    """That an upright pose is augmented as the lifter's are."""
    gesture: float
    """That a given arm has a random pose."""
    kick: float
    """That a given leg has."""
    tumbling: float
    """That the body is tucked, piked, split or arched, and turned any way up."""
    frontal: float
    """That the camera is roughly in front."""
    raised: float
    """That it looks down, by up to 70°."""


PEOPLE = PoseMix(augmented=0.45, gesture=0.14, kick=0.05, tumbling=0.14, frontal=0.35, raised=0.3)
DRAWINGS = PoseMix(augmented=0.8, gesture=0.3, kick=0.14, tumbling=0.02, frontal=0.55, raised=0.1)
"""Drawn characters gesture, kick and face the viewer far more than people do."""


def random_poses(
    sampler: WindowSampler, mix: PoseMix, rng: np.random.Generator, count: int
) -> Motion:
    """Unrelated poses, one a frame: the middles of short windows, with some limbs at random."""
    windows, middle = augmented_windows(sampler, rng, count, 8, mix.augmented), 4
    rotations = windows.rotations[middle].astype(float)
    tumbles = rng.random(count) < mix.tumbling

    def aim(limb: int, rest: Floats, aims: Floats, twists: Floats, chosen: Bools) -> None:
        swings = quat.between(rest, unit(aims))
        rotations[chosen, limb] = quat.multiply(swings, quat.about(rest, twists))[chosen]

    def alike(draw: Floats) -> Floats:
        """(side, count, ...), with both sides nearly the same in half of the tumbling poses."""
        is_paired = tumbles & (rng.random(count) < 0.5)
        draw[1, is_paired] += 0.85 * (draw[0] - draw[1])[is_paired]
        return draw

    aims = alike(rng.normal((0.6, -0.2, 0.35), (0.3, 0.8, 0.45), (2, count, 3)))
    aims[:, tumbles, 1] += 0.7
    flexions = alike(2.5 * rng.random((2, count)) ** (1 + 2 * tumbles))
    for side, (arm, sign) in enumerate(zip(ARMS, (1, -1), strict=True)):
        chosen = rng.random(count) < np.where(tumbles, 0.85, mix.gesture)
        twists = sign * rng.uniform(-1.7, 0.5, count)
        aim(arm.upper, X * sign, aims[side] * (sign, 1, 1), twists, chosen)
        rotations[chosen, arm.lower] = quat.about(arm.hinge, flexions[side])[chosen]

    aims = rng.normal((0.55, -0.5, 0.3), (0.5, 0.35, 0.55), (2, count, 3))
    hip_flexions = rng.uniform(-0.9, 2.4, (2, count))
    outwards = 1.6 * rng.random((2, count)) ** 4
    aims[:, tumbles] = np.stack([outwards, -np.cos(hip_flexions), np.sin(hip_flexions)], -1)[
        :, tumbles
    ]
    aims, flexions = alike(aims), alike(2.3 * rng.random((2, count)) ** (1.5 + tumbles))
    for side, (leg, sign) in enumerate(zip(LEGS, (1, -1), strict=True)):
        chosen = tumbles | (rng.random(count) < mix.kick)
        twists = -sign * rng.uniform(-0.4, np.where(tumbles, 0.5, 1.2))
        aim(leg.upper, -Y, aims[side] * (sign, 1, 1), twists, chosen)
        rotations[chosen, leg.lower] = quat.about(leg.hinge, flexions[side])[chosen]
        rotations[tumbles, leg.end] = quat.about(X, rng.uniform(-0.2, 1.1, count))[tumbles]

    # The back rounds as the legs come up, and arches as they go behind.
    bends = 0.13 * (aims[..., 2].mean(axis=0) + rng.normal(0, 1, count))
    for bone in ("spine", "chest", "upperChest", "neck"):
        rotations[tumbles, BONE[bone]] = quat.about(X, bends)[tumbles]
    turns = quat.about(X, rng.uniform(-np.pi, np.pi, count))
    rotations[tumbles, 0] = quat.multiply(rotations[:, 0], turns)[tumbles]
    return Motion(AVERAGE, FPS, windows.root[middle], rotations, windows.contacts[middle])


def random_camera(
    hips_rotation: Floats, points: Floats, mix: PoseMix, size_px: int, rng: np.random.Generator
) -> Camera:
    """One whose square picture just holds these points (n, 3), and the flesh round them."""
    forward = quat.rotate(hips_rotation, Z)
    azimuth = np.arctan2(forward[0], forward[2])
    azimuth += rng.normal(0, 0.55 if rng.random() < mix.frontal else 9)
    is_raised = rng.random() < mix.raised
    elevation = np.radians(rng.triangular(3, 12, 70) if is_raised else rng.normal(2, 8))
    to_camera = unit(np.array([np.sin(azimuth), np.tan(elevation), np.cos(azimuth)]))
    centre, distance = (points.min(axis=0) + points.max(axis=0)) / 2, np.exp(rng.uniform(0.7, 2.5))
    position, rotation = centre + to_camera * distance, looking_along(-to_camera)
    reach = length(Camera(Intrinsics(0, 0, 1), position, rotation).project(points)).max()
    focal_px = size_px / 2 / (reach + 0.2 / distance)
    return Camera(Intrinsics(size_px, size_px, focal_px), position, rotation)
