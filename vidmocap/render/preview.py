"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Generator, Iterator
from contextlib import closing

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.camera import Camera, Lens, looking_along
from retarget.arrays import Floats, Y, unit
from retarget.errors import MocapError
from retarget.export.exporter import Exporter
from vidmocap.images import Image
from vidmocap.prefetch import prefetched
from vidmocap.progress import Progress
from vidmocap.render.encoding import encode_mp4
from vidmocap.render.overlay import draw_keypoints
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedRig
from vidmocap.scrubber import Scrubber
from vidmocap.take import Take

_HEIGHT, _STAGE_WIDTH = 720, 640
_DISTANCE_M, _FOV_DEGREES = 4.4, 36


def preview_mp4(exporter: Exporter, take: Take | None, progress: Progress) -> memoryview:
    """Without a take there is no footage, and the character is shown alone."""
    performance = exporter.performance
    images = _character(exporter, take.camera.position if take else None, progress)
    width = _STAGE_WIDTH
    if take:
        lens = take.camera.lens
        size = (2 * max(1, round(_HEIGHT * lens.width / lens.height / 2)), _HEIGHT)
        times = performance.source_frames / performance.motion.fps
        footage = prefetched(_footage(take, times, size))
        images, width = (
            (np.hstack(pair) for pair in zip(footage, images, strict=True)),
            width + size[0],
        )
    with closing(images):
        return encode_mp4(images, (width, _HEIGHT), performance.motion.fps)


def _character(
    exporter: Exporter, eye: Floats | None, progress: Progress
) -> Generator[Image, None, None]:
    staged = StagedRig(exporter.target)
    rotations, positions = staged.poses(exporter.clip)
    motion = exporter.performance.motion
    cameras = _following(motion.root * staged.scale, motion.fps, eye)
    with closing(Renderer(staged.character)) as renderer:
        for frame, camera in enumerate(cameras):
            yield renderer.draw(rotations[frame], positions[frame], camera, Stage())[..., :3].copy()
            progress("Rendering", (frame + 1) / len(motion))


def _footage(take: Take, times: Floats, size: tuple[int, int]) -> Generator[Image, None, None]:
    source, lens = take.source, take.camera.lens
    with closing(Scrubber(source)) as scrubber:
        for time in times:
            shown = scrubber.at(source.start + time)
            if shown is None:
                raise MocapError(f"{source.path} has no frame at {source.start + time:.2f} s.")
            image = cv2.resize(shown.image, size, interpolation=cv2.INTER_AREA)
            image = cv2.flip(image, 1) if source.mirrored else image
            for person in take.people:
                track, row = person.edited_track, take.row_at(shown.time)
                pixels = track.pixels[row] * size / (lens.width, lens.height)
                draw_keypoints(image, pixels, track.confidence[row])
            yield image


def _following(hips: Floats, fps: float, eye: Floats | None) -> Iterator[Camera]:
    """Keep the character in frame, from the side that the video's camera sees, or the front."""
    targets = gaussian_filter1d(hips, fps / 5, axis=0, mode="nearest")
    targets[:, 1] = np.maximum(gaussian_filter1d(targets[:, 1], fps / 2, mode="nearest"), 0.95)
    towards = np.tile([0.4, 0, 1], (len(hips), 1)) if eye is None else (eye - targets) * [1, 0, 1]
    lens = Lens.from_fov(_STAGE_WIDTH, _HEIGHT, _FOV_DEGREES)
    for target, back in zip(targets, unit(towards) + 0.16 * Y, strict=True):
        yield Camera(lens, target + back * _DISTANCE_M, looking_along(-back))
