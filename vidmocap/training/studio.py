"""Film shots with the mannequin and run the real detector on them, to learn how it errs."""

import colorsys
from collections.abc import Callable, Iterator
from contextlib import closing

import cv2
import numpy as np

from lifting.model.camera import Camera, Intrinsics
from lifting.model.keypoints import KEYPOINTS
from lifting.training.shots import PoseDetections, Shots
from retarget.mannequin import Look, build_mannequin
from retarget.model.character import Colour
from retarget.model.humanoid import BONE, both
from retarget.model.motion import Motion
from vidmocap.media.images import Image
from vidmocap.pose.body import BodyNetwork
from vidmocap.pose.crops import Crop
from vidmocap.render.renderer import Renderer, Stage

Film = Callable[[Shots, int, np.random.Generator], Iterator[tuple[Image, Intrinsics, Crop]]]
_SIZE = 384
_FRAMED_M = 2.7


def observe(
    shots: Shots, network: BodyNetwork, rng: np.random.Generator, films: Film
) -> PoseDetections:
    shape = (*shots.windows.valid.shape, len(KEYPOINTS))
    seen = PoseDetections(*(np.zeros(s, np.float32) for s in ((*shape, 3), shape, shape)))
    for index in range(shape[1]):
        crop = None
        for frame, (image, intrinsics, true_crop) in enumerate(films(shots, index, rng)):
            if crop is None:
                crop = network.look(image, true_crop).crop
            if np.hypot(*(crop.centre - true_crop.centre)) > 0.4 * true_crop.radius:
                crop = true_crop
            detection = network.look(image, crop)
            crop = detection.crop if detection.presence > 0.5 else None
            seen.points[frame, index, :, :2] = intrinsics.rays(detection.pixels)[:, :2]
            seen.points[frame, index, :, 2] = detection.depth
            seen.confidence[frame, index] = detection.confidence * (crop is not None)
            seen.visibility[frame, index] = detection.visibility
    return seen


def film(
    shots: Shots, index: int, rng: np.random.Generator
) -> Iterator[tuple[Image, Intrinsics, Crop]]:
    """One shot's frames through its views, with the lens and the true crop of each."""
    motion = shots.windows.motion(index, shots.proportions[index])
    eye, views = shots.eyes[index], shots.views()[:, index]
    light = (rng.normal(), rng.uniform(0.3, 1.5), rng.normal())
    stage = Stage(light, rng.uniform(0.15, 0.7), floor=None, mottling=rng.uniform(0, 0.14))
    backdrop = _backdrop(rng)
    blur, smear = rng.uniform(0.5, 1.0) ** 2 * rng.choice([1.2, 2.2]), rng.choice([0, 0, 0.25])
    grain = rng.integers(0, rng.integers(2, 14), (2 * _SIZE, _SIZE, 3), np.uint8)
    character = build_mannequin(motion.skeleton, random_look(rng))
    with closing(Renderer(character)) as renderer:
        previous = None
        for frame in range(len(motion)):
            distance = float(np.linalg.norm(motion.root[frame] - eye))
            camera = Camera(
                Intrinsics(_SIZE, _SIZE, _SIZE * distance / _FRAMED_M), eye, views[frame]
            )
            pose = motion.world_rotations[frame], motion.positions[frame]
            drawn = renderer.draw(*pose, camera, stage, samples=0)
            sharp = cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB)
            cv2.copyTo(backdrop, 255 - drawn[..., 3], sharp)
            image = cv2.addWeighted(
                sharp, 1 - smear, sharp if previous is None else previous, smear, 0
            )
            previous, row = sharp, rng.integers(_SIZE)
            image = cv2.add(cv2.GaussianBlur(image, (0, 0), blur), grain[row : row + _SIZE])
            yield image, camera.intrinsics, true_crop_of(motion, frame, camera)


def true_crop_of(motion: Motion, frame: int, camera: Camera) -> Crop:
    pixels = camera.project(motion.positions[frame])
    centre = pixels[both("UpperLeg")].mean(axis=0)
    trunk = pixels[BONE["neck"]] - centre
    return Crop(centre, trunk / np.hypot(*trunk) * np.hypot(*(pixels - centre).T).max() * 1.1)


def random_look(rng: np.random.Generator) -> Look:
    def cloth() -> Colour:
        return colorsys.hsv_to_rgb(rng.random(), rng.random() ** 1.5 * 0.9, rng.uniform(0.08, 0.95))

    tone = rng.uniform(0.35, 0.97)
    skin = colorsys.hsv_to_rgb(rng.uniform(0.04, 0.08), rng.uniform(0.55, 0.7) - 0.3 * tone, tone)
    shirt = skin if rng.random() < 0.08 else cloth()
    shoes = skin if rng.random() < 0.15 else cloth()
    return Look(
        skin=skin,
        hair=colorsys.hsv_to_rgb(
            rng.uniform(0.03, 0.12), rng.uniform(0.2, 0.7), 0.05 + rng.random() ** 3 * 0.7
        ),
        shirt=shirt,
        trousers=shirt if shirt != skin and rng.random() < 0.15 else cloth(),
        shoes=shoes,
        soles=shoes if rng.random() < 0.5 else cloth(),
        eyes=(tone * 0.85, tone * 0.8, tone * 0.8),
        lips=(skin[0] * 0.8, skin[1] * 0.6, skin[2] * 0.65),
        sleeve_length=rng.choice([0.03, 0.3, 0.4, 0.97]),
        trouser_length=rng.choice([0.2, 0.45, 0.75, 0.96, 0.96]),
        hair_length_m=rng.choice([0, 0, 0.1, 0.25]),
        girth=rng.uniform(0.86, 1.25),
        curves=rng.random(),
        looseness_m=0.004 + 0.018 * rng.random() ** 2,
    )


def _backdrop(rng: np.random.Generator) -> Image:
    """Blotches, boxes and lines, as cluttered as a room."""
    cells = rng.integers(2, 12)
    blotches = rng.uniform(50, 210) + rng.normal(0, 28, (cells, cells, 1))
    blotches = (blotches + rng.normal(0, 12, (cells, cells, 3))).clip(0, 255).astype(np.uint8)
    image = cv2.resize(blotches, (_SIZE, _SIZE), interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.integers(0, 40)):
        colour = (rng.uniform(10, 240) + rng.normal(0, 25, 3)).tolist()
        start = rng.integers(0, _SIZE, 2)
        end = start + rng.normal(0, 60, 2).astype(int)
        if rng.random() < 0.6:
            cv2.rectangle(image, start.tolist(), end.tolist(), colour, -1)
        else:
            cv2.line(image, start.tolist(), end.tolist(), colour, int(rng.integers(1, 8)))
    return image
