"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import accumulate, chain, starmap

import cv2
import numpy as np
import scipy

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.camera import Camera, Intrinsics, looking_along
from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.math.arrays import Floats, Y, length, unit
from retarget.model.scene import SceneClip
from vidmocap.export.scenes import People
from vidmocap.media.audio import Soundtrack
from vidmocap.media.encoding import PREVIEW_COMMENT, YuvImage, encode_mp4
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
    slack_m: float = 0.35
    """How far the hips may stray from the middle before it follows. A still floor shows sliding."""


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
    frames: Generator[YuvImage, None, None] = (YuvImage(_STAGE_WIDTH, _HEIGHT) for _ in times)
    left, sound = 0, None
    if take:
        source = take.source
        width, height = open_source(source, is_cropped=True).size
        left = 2 * max(1, round(_HEIGHT * width / height) // 2)
        video = open_source(source, is_cropped=True, max_side_px=max(left, _HEIGHT))
        scrubber = Scrubber(video, max(clip.fps, FPS) / source.speed)
        frames = prefetched(_footage(take, scrubber, times, (left, _HEIGHT)))
        if soundtrack := Soundtrack.of(source.path):
            sound = sound_of_frames(soundtrack, source.start + times * source.speed, clip.fps)
    stages = _characters(people, clip, take, times, progress)

    def with_stage(frame: YuvImage, stage: Image) -> YuvImage:
        frame.paste(stage, left)
        return frame

    with closing(frames), closing(stages):
        whole = starmap(with_stage, zip(frames, stages, strict=True))
        size = (left + _STAGE_WIDTH, _HEIGHT)
        return encode_mp4(whole, size, clip.fps, PREVIEW_COMMENT, sound, is_quick=True)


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
        follow_cameras(hips[shot], clip.fps, None if filmed_from is None else filmed_from[shot])
        for shot in np.split(np.arange(len(times)), motions[0].cuts)
    )
    with closing(Renderer(group.character)) as renderer:
        finish: Callable[[], Image] | None = None
        for frame, (camera, stage) in enumerate(cameras):
            # Each frame is begun before the last is handed on, and is drawn while that is encoded.
            last = [finish()] if finish else []
            renderer.set_morph_weights(expressions_at(motions, frame, group.rules))
            finish = renderer.begin_antialiased(
                rotations[frame], positions[frame], camera, stage, is_moving=True
            )
            yield from last
            progress("Rendering", (frame + 1) / len(times))
        if finish:
            yield finish()


def _footage(
    take: Take, scrubber: Scrubber, times: Floats, size: tuple[int, int]
) -> Generator[YuvImage, None, None]:
    """The preview's frames, with the footage at this size in place, and room for the stage."""
    source, whole = take.source, (take.intrinsics.width, take.intrinsics.height)
    region = source.tracked_region
    tracks = [person.edited_track.in_layout(LIFTER_LAYOUT) for person in take.people]
    with closing(scrubber):
        for time in times:
            shown = scrubber.at(source.video_time(time))
            if shown is None:
                raise MocapError(f"{source.path} has no frame at {source.video_time(time):.2f} s.")
            # Unless it is smaller, it has been decoded at this size, but for an odd column.
            image = shown.image[:, : size[0]] if len(shown.image) == _HEIGHT else shown.image
            image = cv2.resize(image, size)
            image = cv2.flip(image, 1) if source.mirrored else image
            row = take.row_at(shown.time)
            for number, track in enumerate(tracks):
                pixels = (track.pixels[row] / whole - region[:2]) / region.extent * size
                draw_keypoints(image, pixels, track.confidence[row])
                if len(take.people) > 1:
                    draw_number(image, pixels, track.confidence[row], number)
            frame = YuvImage(size[0] + _STAGE_WIDTH, _HEIGHT)
            frame.paste(image)
            yield frame


def follow_cameras(
    hips: Floats, fps: float, filmed_from: Floats | None
) -> Iterator[tuple[Camera, Stage]]:
    """Keep everyone in frame, from the side that the video's camera sees, or the front."""
    low, high = np.nanmin(hips, axis=1), np.nanmax(hips, axis=1)
    middles, slack = (low + high) / 2, TUNING.slack_m
    # A jump is let rise less far than a step strays, since there is less room above the head.
    heights = np.maximum(_with_slack(middles[:, 1:2], slack / 2, fps), 0.95)
    targets = np.insert(_with_slack(middles[:, ::2], slack, fps), 1, heights[:, 0], axis=1)
    spreads = _with_slack(length(high - low)[:, None], slack, fps)
    distances = TUNING.distance_m + 1.5 * spreads[:, 0]
    towards = (
        np.tile([0.4, 0, 1], (len(hips), 1))
        if filmed_from is None
        else (filmed_from - targets) * [1, 0, 1]
    )
    intrinsics = Intrinsics.from_fov(_STAGE_WIDTH, _HEIGHT, TUNING.fov_deg)
    backs = unit(towards) + 0.16 * Y
    places = targets + backs * distances[:, None]
    for target, place, rotation in zip(targets, places, looking_along(-backs), strict=True):
        yield Camera(intrinsics, place, rotation), Stage(floor_centre=(target[0], target[2]))


def _with_slack(path: Floats, slack: float, fps: float) -> Floats:
    """Follow a path (frames, n) smoothly, and stay exactly still while it keeps within `slack`."""
    middle = (path.min(axis=0) + path.max(axis=0)) / 2

    def dragged(points: Floats) -> Floats:
        places = accumulate(points, lambda at, to: at.clip(to - slack, to + slack), initial=middle)
        return np.array(list(places)[1:])

    # One way it lags and the other it leads, so their mean keeps a walker in the middle.
    both_ways = (dragged(path) + dragged(path[::-1])[::-1]) / 2
    return np.asarray(scipy.ndimage.gaussian_filter1d(both_ways, fps / 5, axis=0, mode="nearest"))
