"""Render shots with a lifelike mannequin, to learn how the detector errs on people."""

import colorsys
from collections.abc import Iterator
from contextlib import closing

import cv2
import numpy as np

from lifting.training.shots import Shots
from retarget.mannequin import Look, build_mannequin
from retarget.model.character import Colour
from vidmocap.media.images import Image
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.training.framing import RenderedFrame, crop_around_joints, following_cameras

_SIZE_PX, _SPAN_M = 384, 2.7


def render_mannequin_shot(
    shots: Shots, index: int, rng: np.random.Generator
) -> Iterator[RenderedFrame]:
    """One shot's valid frames, with random clothes, light, background, blur, ghosting and grain."""
    motion = shots.windows.motion(index, shots.proportions[index])
    light = (rng.normal(), rng.uniform(0.3, 1.5), rng.normal())
    stage = Stage(light, rng.uniform(0.15, 0.7), floor=None, mottling=rng.uniform(0, 0.14))
    background = _cluttered_background(rng)
    blur_px = rng.uniform(0.5, 1.0) ** 2 * rng.choice([1.2, 2.2])
    ghosting = rng.choice([0, 0, 0.25])
    grain = rng.integers(0, rng.integers(2, 14), (2 * _SIZE_PX, _SIZE_PX, 3), np.uint8)
    with closing(Renderer(build_mannequin(motion.skeleton, random_look(rng)))) as renderer:
        previous = None
        for frame, camera in enumerate(following_cameras(shots, index, _SIZE_PX, _SPAN_M)):
            joints = motion.positions[frame]
            rgba = renderer.draw(motion.world_rotations[frame], joints, camera, stage, samples=0)
            sharp = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
            cv2.copyTo(background, 255 - rgba[..., 3], sharp)
            ghost = sharp if previous is None else previous
            image = cv2.addWeighted(sharp, 1 - ghosting, ghost, ghosting, 0)
            previous, row = sharp, rng.integers(_SIZE_PX)
            image = cv2.add(cv2.GaussianBlur(image, (0, 0), blur_px), grain[row : row + _SIZE_PX])
            yield RenderedFrame(image, camera.intrinsics, crop_around_joints(joints, camera))


def random_look(rng: np.random.Generator) -> Look:
    """A plausible person's skin, hair, clothes and build."""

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


def _cluttered_background(rng: np.random.Generator) -> Image:
    """Blotches, boxes and lines, which stand in for a room."""
    cells = rng.integers(2, 12)
    blotches = rng.uniform(50, 210) + rng.normal(0, 28, (cells, cells, 1))
    blotches = (blotches + rng.normal(0, 12, (cells, cells, 3))).clip(0, 255).astype(np.uint8)
    image = cv2.resize(blotches, (_SIZE_PX, _SIZE_PX), interpolation=cv2.INTER_CUBIC)
    for _ in range(rng.integers(0, 40)):
        colour = (rng.uniform(10, 240) + rng.normal(0, 25, 3)).tolist()
        start = rng.integers(0, _SIZE_PX, 2)
        end = start + rng.normal(0, 60, 2).astype(int)
        if rng.random() < 0.6:
            cv2.rectangle(image, start.tolist(), end.tolist(), colour, -1)
        else:
            cv2.line(image, start.tolist(), end.tolist(), colour, int(rng.integers(1, 8)))
    return image
