"""Render shots of lifelike people, to learn how the detector errs on real ones."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from lifting.model.camera import Camera
from lifting.training.shots import Shots
from retarget.mannequin import build_mannequin
from retarget.math.arrays import Floats, length
from retarget.model.character import Character
from retarget.model.humanoid import AVERAGE, build_skeleton
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from vidmocap.media.images import Image
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.training.framing import RenderedFrame, crop_around_joints, following_cameras
from vidmocap.training.people import Person, random_look
from vidmocap.training.places import cluttered_background, panorama_background, read_panorama


@dataclass(frozen=True)
class PeopleShotTuning:
    """How a shot is framed and degraded. A probability is for one shot."""

    size_px: int = 320
    span_m: float = 2.45
    """What the picture covers, at the hips."""
    mannequin_probability: float = 0.04
    """That the mannequin plays, although there are people."""
    clutter_probability: float = 0.2
    """That the background is made up, although there are panoramas."""
    occluder_probability: float = 0.12
    """That something drifts past in front."""
    shutters_frames: tuple[float, ...] = (0, 0.25, 0.5, 0.9)
    """How long the shutter may stay open."""
    motion_blur_step_px: float = 4
    """Motion blur takes another sample, up to three, each time that a joint moves this far."""
    compression_probability: float = 0.62
    jpeg_qualities: tuple[int, int] = (25, 90)


TUNING = PeopleShotTuning()


@dataclass(frozen=True)
class Scenery:
    """The files that shots of people are made from. Either list may be empty."""

    people: tuple[Path, ...] = ()
    """Rigged humanoids. Without any, the mannequin plays."""
    panoramas: tuple[Path, ...] = ()
    """Equirectangular pictures. Without any, backgrounds are made up."""

    def random_panorama(self, rng: np.random.Generator) -> Image:
        """One of them, which is read once."""
        return _panorama(self.panoramas[rng.integers(len(self.panoramas))])


_person, _panorama = cache(Person), cache(read_panorama)


def random_person(
    scenery: Scenery, proportions: Floats, rng: np.random.Generator
) -> tuple[Character, Skeleton]:
    """One of the people, or now and then the mannequin, on a humanoid of these proportions."""
    skeleton = build_skeleton(proportions)
    if scenery.people and rng.random() > TUNING.mannequin_probability:
        person = _person(scenery.people[rng.integers(len(scenery.people))])
        return person.varied(proportions, rng), skeleton
    return build_mannequin(skeleton, random_look(rng)), skeleton


def render_people_shot(
    scenery: Scenery, shots: Shots, index: int, step: int, rng: np.random.Generator
) -> Iterator[RenderedFrame]:
    """Every `step`th valid frame of one shot, with a random person, place, light and camera flaws.

    A process renders one shot at a time, on one thread.
    """
    size, proportions = TUNING.size_px, shots.proportions[index]
    motion = shots.windows.motion(index, proportions)
    cameras = list(following_cameras(shots, index, size, TUNING.span_m))
    _renderer().load(random_person(scenery, proportions, rng)[0])
    # Twice as wide as the picture, which pans across it.
    if scenery.panoramas and rng.random() > TUNING.clutter_probability:
        view = cameras[len(cameras) // 2].rotation
        backdrop = panorama_background(scenery.random_panorama(rng), view, rng, (2 * size, size))
    else:
        backdrop = cluttered_background(rng, (2 * size, size))
    pan = np.linspace(rng.integers(size), rng.integers(size), len(motion)).astype(int)

    light = (rng.normal(), rng.uniform(0.2, 1.8), rng.normal())
    stage = Stage(light, rng.uniform(0.15, 0.8), floor=None, mottling=rng.uniform(0, 0.06))
    tint = np.eye(3, 4) * rng.uniform(0.65, 1.15) * np.exp(rng.normal(0, 0.05, (3, 1)))
    shutter = rng.choice(TUNING.shutters_frames)
    blur_px = rng.uniform(0.6, 1) ** 2 * rng.choice([1.1, 1.1, 2])
    grain = rng.integers(0, rng.integers(2, 10), (2 * size, size, 3), np.uint8)
    quality = int(rng.integers(*TUNING.jpeg_qualities))
    is_compressed = rng.random() < TUNING.compression_probability
    is_occluded = rng.random() < TUNING.occluder_probability
    corners = rng.uniform(0.2, 0.8, 2) * size + rng.normal(0, 0.09 * size, (5, 2))
    drift_px = rng.normal(0, (1.2, 0.25))

    for frame in range(0, len(motion), step):
        camera, behind = cameras[frame], backdrop[:, pan[frame] : pan[frame] + size]
        rgba = _exposed(motion, frame, shutter, camera, stage)
        clear = cv2.cvtColor(255 - rgba[..., 3], cv2.COLOR_GRAY2RGB)
        image = cv2.add(cv2.transform(rgba, tint), cv2.multiply(behind, clear, scale=1 / 255))
        if is_occluded:
            moved = (corners + drift_px * (frame - len(motion) / 2)).astype(np.int32)
            mask = cv2.fillConvexPoly(np.zeros((size, size), np.uint8), cv2.convexHull(moved), [1])
            cv2.copyTo(cv2.flip(behind, -1), mask, image)
        row = rng.integers(size)
        image = cv2.add(cv2.GaussianBlur(image, (0, 0), blur_px), grain[row : row + size])
        if is_compressed:
            _, packed = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, quality])
            image = np.asarray(cv2.imdecode(packed, cv2.IMREAD_COLOR))
        crop = crop_around_joints(motion.positions[frame], camera)
        yield RenderedFrame(image, camera.intrinsics, crop)


def _exposed(motion: Motion, frame: int, shutter: float, camera: Camera, stage: Stage) -> Image:
    """The body over the time that the shutter is open, as premultiplied RGBA."""
    before, after = camera.project(
        motion.positions[np.clip([frame - 1, frame + 1], 0, len(motion) - 1)]
    )
    smear_px = length(after - before).max() / 2 * shutter
    count = min(int(smear_px / TUNING.motion_blur_step_px) + 1, 3)
    poses = motion.at_frames(frame + ((np.arange(count) + 0.5) / count - 0.5) * shutter)
    samples = [
        _renderer().draw(rotations, positions, camera, stage, samples=0)
        for rotations, positions in zip(poses.world_rotations, poses.positions, strict=True)
    ]
    return np.asarray(np.sum(samples, axis=0, dtype=np.uint16) // count, np.uint8)


@cache
def _renderer() -> Renderer:
    """Kept, since compiling its shaders takes longer than a shot."""
    return Renderer(build_mannequin(AVERAGE))
