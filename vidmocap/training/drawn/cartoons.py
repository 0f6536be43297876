"""Film shots as cartoons, so that the lifter learns their bodies and the drawn network's errors."""

from collections.abc import Iterator
from contextlib import closing

import cv2
import numpy as np

from lifting.model.camera import Camera, Intrinsics
from lifting.training.shots import Shots
from vidmocap.media.images import Image
from vidmocap.pose.crops import Crop
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.training.drawn.crops import backdrop
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.drawn.sprites import STYLES, styled
from vidmocap.training.studio import true_crop_of

_SIZE, _FRAMED_M = 288, 2.6


def film_drawn(
    shots: Shots, index: int, rng: np.random.Generator
) -> Iterator[tuple[Image, Intrinsics, Crop]]:
    """As `studio.film` does for the mannequin."""
    motion = shots.windows.motion(index, shots.proportions[index])
    eye, views = shots.eyes[index], shots.views()[:, index]
    style, seed = str(rng.choice(list(STYLES))), rng.integers(2**32)
    behind = cv2.resize(
        backdrop(rng, np.full(3, 245.0) if style == "line art" else None), (_SIZE, _SIZE)
    )
    stage = Stage((rng.normal(), 1, rng.normal()), floor=None, light_in_alpha=True)
    with closing(Renderer(random_figure(rng, shots.proportions[index])[0])) as renderer:
        for frame in range(len(motion)):
            focal = _SIZE * float(np.linalg.norm(motion.root[frame] - eye)) / _FRAMED_M
            camera = Camera(Intrinsics(_SIZE, _SIZE, focal), eye, views[frame])
            flat = renderer.draw(
                motion.world_rotations[frame], motion.positions[frame], camera, stage, 0
            )
            drawn = styled(flat, renderer.distances(), style, np.random.default_rng(seed))
            image = cv2.copyTo(
                cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB), drawn[..., 3], behind.copy()
            )
            yield (
                cv2.GaussianBlur(image, (3, 3), 0.6),
                camera.intrinsics,
                true_crop_of(motion, frame, camera),
            )
