"""Render shots as cartoons, so the lifter learns their bodies and the drawn network's errors."""

from collections.abc import Iterator
from contextlib import closing
from itertools import islice

import cv2
import numpy as np

from lifting.training.shots import Shots
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.training.drawn.backgrounds import random_background
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.drawn.shading import STYLES, styled
from vidmocap.training.framing import RenderedFrame, crop_around_joints, following_cameras

_SIZE_PX, _SPAN_M = 288, 2.6


def render_cartoon_shot(
    shots: Shots, index: int, step: int, rng: np.random.Generator
) -> Iterator[RenderedFrame]:
    """Every `step`th valid frame of one shot, with a random character, style and background."""
    motion = shots.windows.motion(index, shots.proportions[index])
    style, style_seed = str(rng.choice(list(STYLES))), rng.integers(2**32)
    paper = np.full(3, 245.0) if style == "line art" else None
    background = cv2.resize(random_background(rng, paper), (_SIZE_PX, _SIZE_PX))
    stage = Stage((rng.normal(), 1, rng.normal()), floor=None, light_in_alpha=True)
    character, _ = random_figure(rng, shots.proportions[index])
    cameras = following_cameras(shots, index, _SIZE_PX, _SPAN_M)
    with closing(Renderer(character)) as renderer:
        for frame, camera in islice(enumerate(cameras), 0, None, step):
            joints = motion.positions[frame]
            flat = renderer.draw(motion.world_rotations[frame], joints, camera, stage, samples=0)
            # Seeded alike in every frame, so that the style does not flicker.
            rgba = styled(flat, renderer.depth_map(), style, np.random.default_rng(style_seed))
            rgb = cv2.cvtColor(rgba, cv2.COLOR_RGBA2RGB)
            image = cv2.GaussianBlur(cv2.copyTo(rgb, rgba[..., 3], background.copy()), (3, 3), 0.6)
            yield RenderedFrame(image, camera.intrinsics, crop_around_joints(joints, camera))
