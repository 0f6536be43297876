"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Iterator
from contextlib import closing

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.camera import Camera, Lens, looking_along
from lifting.features import FPS
from retarget.arrays import Floats, Y, unit
from retarget.errors import MocapError
from retarget.mannequin import build_mannequin
from retarget.motion import Motion
from vidmocap.images import Image
from vidmocap.prefetch import prefetched
from vidmocap.progress import Progress
from vidmocap.render.encoding import encode_mp4
from vidmocap.render.overlay import draw_keypoints
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.take import Source, Take
from vidmocap.video import Video

_HEIGHT, _STAGE_WIDTH = 720, 640
_DISTANCE_M, _FOV_DEGREES = 4.4, 36


def preview_mp4(take: Take, motion: Motion, progress: Progress) -> memoryview:
    lens = take.camera.lens
    size = (2 * max(1, round(_HEIGHT * lens.width / lens.height / 2)), _HEIGHT)
    footage = _footage(take, _open_source(take.source), np.arange(len(motion)) / motion.fps, size)
    character = build_mannequin(motion.skeleton)
    with closing(Renderer(character, (_STAGE_WIDTH, _HEIGHT))) as renderer:

        def images() -> Iterator[Image]:
            for frame, (left, camera) in enumerate(
                zip(footage, _following(take, motion), strict=True)
            ):
                pose = motion.world_rotations[frame], motion.positions[frame]
                yield np.hstack([left, renderer.draw(*pose, camera, Stage())[..., :3]])
                progress("Rendering", (frame + 1) / len(motion))

        return encode_mp4(images(), (size[0] + _STAGE_WIDTH, _HEIGHT), motion.fps)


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


def _following(take: Take, motion: Motion) -> Iterator[Camera]:
    """Keep the character in frame, from the side that the video's camera sees."""
    targets = gaussian_filter1d(motion.root, motion.fps / 5, axis=0, mode="nearest")
    targets[:, 1] = np.maximum(
        gaussian_filter1d(targets[:, 1], motion.fps / 2, mode="nearest"), 0.95
    )
    backs = unit((take.camera.position - targets) * [1, 0, 1]) + 0.16 * Y
    lens = Lens.from_fov(_STAGE_WIDTH, _HEIGHT, _FOV_DEGREES)
    for target, back in zip(targets, backs, strict=True):
        yield Camera(lens, target + back * _DISTANCE_M, looking_along(-back))
