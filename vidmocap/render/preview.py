"""The preview video: the footage with its keypoints, beside the character."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import chain

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.errors import MocapError
from retarget.export.ensemble import Ensemble
from retarget.math.arrays import Floats, Y, length, unit
from vidmocap.media.encoding import PREVIEW_COMMENT, encode_mp4
from vidmocap.media.images import Image
from vidmocap.media.prefetch import prefetched
from vidmocap.media.seeking import Scrubber
from vidmocap.render.overlay import draw_keypoints, draw_number
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import Troupe, expressions_at
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take

_HEIGHT, _STAGE_WIDTH = 720, 640
_DISTANCE_M, _FOV_DEGREES = 4.4, 36


def preview_mp4(ensemble: Ensemble, take: Take | None, progress: Progress) -> memoryview:
    """Without a take there is no footage, and the character is shown alone."""
    performance = ensemble.lead.performance
    times = performance.source_frames / performance.motion.fps
    images = _characters(ensemble, take, times, progress)
    width = _STAGE_WIDTH
    if take:
        intrinsics = take.intrinsics
        size = (2 * max(1, round(_HEIGHT * intrinsics.width / intrinsics.height / 2)), _HEIGHT)
        footage = prefetched(_footage(take, times, size))
        images, width = (
            (np.hstack(pair) for pair in zip(footage, images, strict=True)),
            width + size[0],
        )
    with closing(images):
        return encode_mp4(images, (width, _HEIGHT), performance.motion.fps, PREVIEW_COMMENT)


def _characters(
    ensemble: Ensemble, take: Take | None, times: Floats, progress: Progress
) -> Generator[Image, None, None]:
    members, lead = list(ensemble.members.values()), ensemble.lead
    troupe = Troupe([member.target for member in members])
    on_stage = (
        take.on_stage(list(ensemble.members), times) if take else np.ones((len(times), 1), bool)
    )
    rotations, positions = troupe.poses([member.clip for member in members], on_stage)
    hips = np.stack([member.performance.motion.root for member in members], axis=1) * troupe.scale
    hips[~on_stage] = np.nan
    eyes = (
        np.array([take.camera_at(t).position for t in times]) * lead.scale * troupe.scale
        if take
        else None
    )
    shots = np.split(np.arange(len(times)), lead.performance.motion.cuts)
    cameras = chain.from_iterable(
        _following(hips[s], lead.source.fps, None if eyes is None else eyes[s]) for s in shots
    )
    with closing(Renderer(troupe.character)) as renderer:
        for frame, camera in enumerate(cameras):
            renderer.express(
                expressions_at(
                    [member.performance.motion for member in members], frame, troupe.rules
                )
            )
            yield renderer.draw(rotations[frame], positions[frame], camera, Stage())[..., :3].copy()
            progress("Rendering", (frame + 1) / len(times))


def _footage(take: Take, times: Floats, size: tuple[int, int]) -> Generator[Image, None, None]:
    source, intrinsics = take.source, take.intrinsics
    with closing(Scrubber(source)) as scrubber:
        for time in times:
            shown = scrubber.at(source.video_time(time))
            if shown is None:
                raise MocapError(f"{source.path} has no frame at {source.video_time(time):.2f} s.")
            image = cv2.resize(shown.image, size, interpolation=cv2.INTER_AREA)
            image = cv2.flip(image, 1) if source.mirrored else image
            for number, person in enumerate(take.people):
                track, row = person.edited_track, take.row_at(shown.time)
                pixels = track.pixels[row] * size / (intrinsics.width, intrinsics.height)
                draw_keypoints(image, pixels, track.confidence[row])
                if len(take.people) > 1:
                    draw_number(image, pixels, track.confidence[row], number)
            yield image


def _following(hips: Floats, fps: float, eyes: Floats | None) -> Iterator[Camera]:
    """Keep everyone in frame, from the side that the video's camera sees, or the front."""
    low, high = np.nanmin(hips, axis=1), np.nanmax(hips, axis=1)
    targets = gaussian_filter1d((low + high) / 2, fps / 5, axis=0, mode="nearest")
    targets[:, 1] = np.maximum(gaussian_filter1d(targets[:, 1], fps / 4, mode="nearest"), 0.95)
    distances = _DISTANCE_M + 1.5 * gaussian_filter1d(length(high - low), fps / 3, mode="nearest")
    towards = np.tile([0.4, 0, 1], (len(hips), 1)) if eyes is None else (eyes - targets) * [1, 0, 1]
    intrinsics = Intrinsics.from_fov(_STAGE_WIDTH, _HEIGHT, _FOV_DEGREES)
    for target, back, distance in zip(targets, unit(towards) + 0.16 * Y, distances, strict=True):
        yield Camera(intrinsics, target + back * distance, looking_along(-back))
