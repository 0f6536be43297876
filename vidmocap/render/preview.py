"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import chain

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.math.arrays import Floats, Y, length, unit
from retarget.model.scene import SceneClip
from vidmocap.export.scenes import People
from vidmocap.media.audio import Soundtrack
from vidmocap.media.encoding import PREVIEW_COMMENT, encode_mp4
from vidmocap.media.images import Image
from vidmocap.media.prefetch import prefetched
from vidmocap.media.seeking import Scrubber
from vidmocap.render.overlay import draw_keypoints, draw_number
from vidmocap.render.preview_sound import sound_of_frames
from vidmocap.render.renderer import Renderer, Stage, open_context
from vidmocap.render.staging import StagedGroup, expressions_at
from vidmocap.system.progress import Progress
from vidmocap.take.footage import open_source
from vidmocap.take.model import Take

_HEIGHT, _STAGE_WIDTH = 720, 640


@dataclass(frozen=True)
class FollowCameraTuning:
    distance_m: float = 4.4
    """From one character. It backs away as several spread out."""
    fov_deg: float = 36
    """Its field of view."""


TUNING = FollowCameraTuning()


def check_available() -> None:
    """Raise MocapError if this machine cannot draw."""
    open_context().release()


def preview_mp4(
    people: People, clip: SceneClip, take: Take | None, progress: Progress
) -> memoryview:
    """The MP4 of a clip that was built from these people. Without a take it has no footage.

    The footage is cropped as it was captured, and brings its sound.

    Raises MocapError if the footage cannot be read.
    """
    times = clip.animations[0].source_frames / clip.fps
    images = _characters(people, clip, take, times, progress)
    width, sound = _STAGE_WIDTH, None
    if take:
        source = take.source
        video = open_source(source, is_cropped=True)
        aspect = video.size[0] / video.size[1]
        size = (2 * max(1, round(_HEIGHT * aspect / 2)), _HEIGHT)
        scrubber = Scrubber(video, max(clip.fps, FPS) / source.speed)
        footage = prefetched(_footage(take, scrubber, times, size))
        if soundtrack := Soundtrack.of(source.path):
            sound = sound_of_frames(soundtrack, source.start + times * source.speed, clip.fps)
        images, width = (
            (cv2.hconcat(pair) for pair in zip(footage, images, strict=True)),
            width + size[0],
        )
    with closing(images):
        return encode_mp4(images, (width, _HEIGHT), clip.fps, PREVIEW_COMMENT, sound, is_quick=True)


def _characters(
    people: People, clip: SceneClip, take: Take | None, times: Floats, progress: Progress
) -> Generator[Image, None, None]:
    group = StagedGroup([person.target for person in people.values()])
    motions = [animation.motion for animation in clip.animations]
    on_stage = take.on_stage(list(people), times) if take else np.ones((len(times), 1), bool)
    rotations, positions = group.poses([animation.clip for animation in clip.animations], on_stage)
    hips = np.stack([motion.root for motion in motions], axis=1) * group.scale
    hips[~on_stage] = np.nan
    filmed_from = None
    if take:
        scale = next(iter(people.values())).scale * group.scale
        filmed_from = np.array([take.camera_at(time).position for time in times]) * scale
    cameras = chain.from_iterable(
        _follow_cameras(hips[shot], clip.fps, None if filmed_from is None else filmed_from[shot])
        for shot in np.split(np.arange(len(times)), motions[0].cuts)
    )
    with closing(Renderer(group.character)) as renderer:
        for frame, camera in enumerate(cameras):
            renderer.set_morph_weights(expressions_at(motions, frame, group.rules))
            drawn = renderer.draw_for_video(rotations[frame], positions[frame], camera, Stage())
            yield cv2.cvtColor(drawn, cv2.COLOR_RGBA2RGB)
            progress("Rendering", (frame + 1) / len(times))


def _footage(
    take: Take, scrubber: Scrubber, times: Floats, size: tuple[int, int]
) -> Generator[Image, None, None]:
    source, whole = take.source, (take.intrinsics.width, take.intrinsics.height)
    region = source.tracked_region
    tracks = [person.edited_track.in_layout(LIFTER_LAYOUT) for person in take.people]
    with closing(scrubber):
        for time in times:
            shown = scrubber.at(source.video_time(time))
            if shown is None:
                raise MocapError(f"{source.path} has no frame at {source.video_time(time):.2f} s.")
            # A scrubber's frames are under twice this size, so linear filtering skips no pixel.
            image = cv2.resize(shown.image, size)
            image = cv2.flip(image, 1) if source.mirrored else image
            row = take.row_at(shown.time)
            for number, track in enumerate(tracks):
                pixels = (track.pixels[row] / whole - region[:2]) / region.extent * size
                draw_keypoints(image, pixels, track.confidence[row])
                if len(take.people) > 1:
                    draw_number(image, pixels, track.confidence[row], number)
            yield image


def _follow_cameras(hips: Floats, fps: float, filmed_from: Floats | None) -> Iterator[Camera]:
    """Keep everyone in frame, from the side that the video's camera sees, or the front."""
    low, high = np.nanmin(hips, axis=1), np.nanmax(hips, axis=1)
    targets = gaussian_filter1d((low + high) / 2, fps / 5, axis=0, mode="nearest")
    targets[:, 1] = np.maximum(gaussian_filter1d(targets[:, 1], fps / 4, mode="nearest"), 0.95)
    distances = TUNING.distance_m + 1.5 * gaussian_filter1d(
        length(high - low), fps / 3, mode="nearest"
    )
    towards = (
        np.tile([0.4, 0, 1], (len(hips), 1))
        if filmed_from is None
        else (filmed_from - targets) * [1, 0, 1]
    )
    intrinsics = Intrinsics.from_fov(_STAGE_WIDTH, _HEIGHT, TUNING.fov_deg)
    backs = unit(towards) + 0.16 * Y
    places = targets + backs * distances[:, None]
    for place, rotation in zip(places, looking_along(-backs), strict=True):
        yield Camera(intrinsics, place, rotation)
