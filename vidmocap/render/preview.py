"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Generator, Iterator
from contextlib import closing

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.camera import Camera, Lens, looking_along
from lifting.features import FPS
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
from vidmocap.take import Source, Take
from vidmocap.video import Video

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
        footage = _footage(take, _open_source(take.source), times, size)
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
    with closing(Renderer(staged.character, (_STAGE_WIDTH, _HEIGHT))) as renderer:
        for frame, camera in enumerate(cameras):
            yield renderer.draw(rotations[frame], positions[frame], camera, Stage())[..., :3].copy()
            progress("Rendering", (frame + 1) / len(motion))


def _open_source(source: Source) -> Video:
    if not source.path.is_file() or source.path.stat().st_size != source.file_size:
        raise MocapError(f"An MP4 needs the take's video, and {source.path} is gone or changed.")
    return Video(source.path)


def _footage(take: Take, video: Video, times: Floats, size: tuple[int, int]) -> Iterator[Image]:
    source, lens = take.source, take.camera.lens
    span = (source.start, source.start + source.duration)
    with closing(prefetched(video.frames(*span, max(take.fps, FPS)))) as frames:
        shown, following = next(frames), next(frames, None)
        for time in times:
            while following and following.time + shown.time <= 2 * (source.start + time):
                shown, following = following, next(frames, None)
            image = cv2.resize(shown.image, size, interpolation=cv2.INTER_AREA)
            image = cv2.flip(image, 1) if source.mirrored else image
            for person in take.people:
                # The keypoints of the picture on show, which at low frame rates is not of now.
                row = np.clip(round((shown.time - source.start) * FPS), 0, len(person.track) - 1)
                pixels = person.track.pixels[row] * size / (lens.width, lens.height)
                draw_keypoints(image, pixels, person.track.confidence[row])
            yield image


def _following(hips: Floats, fps: float, eye: Floats | None) -> Iterator[Camera]:
    """Keep the character in frame, from the side that the video's camera sees, or the front."""
    targets = gaussian_filter1d(hips, fps / 5, axis=0, mode="nearest")
    targets[:, 1] = np.maximum(gaussian_filter1d(targets[:, 1], fps / 2, mode="nearest"), 0.95)
    towards = np.tile([0.4, 0, 1], (len(hips), 1)) if eye is None else (eye - targets) * [1, 0, 1]
    lens = Lens.from_fov(_STAGE_WIDTH, _HEIGHT, _FOV_DEGREES)
    for target, back in zip(targets, unit(towards) + 0.16 * Y, strict=True):
        yield Camera(lens, target + back * _DISTANCE_M, looking_along(-back))
