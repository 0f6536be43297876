"""Frame a synthetic shot: a camera that keeps the body centred and the same size."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from lifting.model.camera import Camera, Intrinsics
from lifting.training.shots import Shots
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONE, both
from vidmocap.media.images import Image
from vidmocap.pose.crops import Crop


class RenderedFrame(NamedTuple):
    """One frame of a shot, as the detector is shown it."""

    image: Image
    intrinsics: Intrinsics
    true_crop: Crop


def following_cameras(shots: Shots, index: int, size_px: int, span_m: float) -> Iterator[Camera]:
    """For each valid frame of one shot, a camera whose square picture spans this at the hips."""
    position, valid = shots.camera_positions[index], shots.windows.valid[:, index]
    for hips, view in zip(shots.root[valid, index], shots.views()[valid, index], strict=True):
        focal_px = size_px * float(np.linalg.norm(hips - position)) / span_m
        yield Camera(Intrinsics(size_px, size_px, focal_px), position, view)


def crop_around_joints(joints: Floats, camera: Camera) -> Crop:
    """The crop that the detector should find for a humanoid's joints (bones, 3) in the world."""
    pixels = camera.project(joints)
    centre = pixels[both("UpperLeg")].mean(axis=0)
    trunk = pixels[BONE["neck"]] - centre
    return Crop(centre, trunk / np.hypot(*trunk) * np.hypot(*(pixels - centre).T).max() * 1.1)
