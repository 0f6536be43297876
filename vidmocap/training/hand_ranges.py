"""Calibrate the hand network on the mannequin's hands: python -m vidmocap.training.hand_ranges

It writes the ranges with which it is quantised when it is first loaded.
"""

from collections.abc import Iterator
from contextlib import closing

import cv2
import numpy as np

from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.network.runtime import core
from retarget.export.target import mannequin_target
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, unit
from retarget.model.fingers import RELAXED, clamp_angles
from retarget.model.humanoid import AVERAGE, BONE
from retarget.model.motion import Motion
from retarget.rigs.drive import drive
from vidmocap.media.images import Image
from vidmocap.pose.hands import HAND_NETWORK, HAND_RANGES, HAND_SIZE
from vidmocap.pose.quantisation import save_statistics
from vidmocap.pose.runtime import mediapipe_file
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedRig
from vidmocap.training.calibration import observed
from vidmocap.training.drawn.backgrounds import random_background

_CROPS = 160


def hand_crops(count: int, rng: np.random.Generator) -> Iterator[Image]:
    """Hands in any shape, from any side and fingers up, in varied colours, light and sharpness."""
    target = mannequin_target(AVERAGE, has_fingers=True)
    rotations = quat.identity(count, len(AVERAGE))
    rotations[:, BONE["leftUpperArm"]] = quat.about(Z, np.pi / 2)
    rotations[:, BONE["leftHand"]] = quat.from_rotvec(rng.normal(0, 0.3, (count, 3)) * (X + Z))
    curls = rng.uniform(-1, 3, (count, 2, 5, 1)) + rng.normal(0, 0.3, (count, 2, 5, 5))
    root, planted = np.tile(AVERAGE.offsets[0], (count, 1)), np.ones((count, 2, 2), bool)
    motion = Motion(AVERAGE, 30, root, rotations, planted, fingers=clamp_angles(RELAXED * curls))
    staged, intrinsics = StagedRig(target, 1), Intrinsics.from_fov(HAND_SIZE, HAND_SIZE, 20)
    palms = motion.positions[:, BONE["leftHand"]] + 0.09 * Y
    with closing(Renderer(staged.character)) as renderer:
        for palm, *pose in zip(palms, *staged.poses(drive(target.rig, motion)), strict=True):
            back, light = unit(rng.normal(0, (1, 0.3, 1))), unit(rng.normal(0, 1, 3))
            camera = Camera(intrinsics, palm + back * rng.uniform(0.7, 1.1), looking_along(-back))
            stage = Stage(tuple(light + back), rng.uniform(0.2, 0.7), floor=None, mottling=0.1)
            yield _photographed(renderer.draw(pose[0], pose[1], camera, stage), rng)


def _photographed(rgba: Image, rng: np.random.Generator) -> Image:
    background = cv2.resize(random_background(rng), (HAND_SIZE, HAND_SIZE))
    skin = rgba[..., :3] * rng.uniform(0.4, 1.2) * rng.normal(1, 0.07, 3)
    sharp = skin + background * (1 - rgba[..., 3:] / 255)
    image: Image = cv2.GaussianBlur(sharp, (0, 0), rng.uniform(0.3, 2))
    image += rng.normal(0, rng.uniform(0, 6), image.shape)
    return np.asarray(image[:, :: rng.choice([1, -1])].clip(0, 255), np.uint8)


def main() -> None:
    model = core().read_model(mediapipe_file(HAND_NETWORK))
    observers = observed(model, hand_crops(_CROPS, np.random.default_rng(0)))
    save_statistics({number: own.statistics() for number, own in observers.items()}, HAND_RANGES)


if __name__ == "__main__":
    main()
