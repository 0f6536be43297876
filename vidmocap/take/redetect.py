"""Track someone in a take's footage anew. The take must then be solved again."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from lifting.model.presence import spans_in_view
from lifting.model.track import FPS, Track
from retarget.errors import MocapError
from vidmocap.media.video import TIMESTAMP_SLACK_S, Frame
from vidmocap.options import CaptureOptions, Style
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.person_detector import tile_around
from vidmocap.pose.retouch import is_duplicate_of, masking_out, stretch_contrast
from vidmocap.pose.suite import Networks
from vidmocap.system.progress import Progress
from vidmocap.take.footage import open_source
from vidmocap.take.model import Take
from vidmocap.take.regroup import nobody
from vidmocap.tracking.tracker import MAX_PEOPLE, extend_tracklet, frames_in_reverse, start_tracklet

# The user vouches for there being someone, so little is asked of the network.
_MIN_SCORE = 0.25

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in the tracks' pixels."""


def with_person_at(
    take: Take, row: int, box: Box, progress: Progress, style: Style = "auto"
) -> Take:
    """Add whoever fills a box in one frame, followed both ways through the shot."""
    source, shot, width = take.source, take.shot_at(row), take.intrinsics.width
    if len(take.people_by_shot[take.shots.index(shot)]) >= MAX_PEOPLE:
        raise MocapError(f"A shot can hold {MAX_PEOPLE} people. Remove one first.")
    video, networks = open_source(source), Networks.load(CaptureOptions(style=style))
    tracks = [p.track.mirrored(width) if source.mirrored else p.track for p in take.people]
    left, top, right, bottom = box
    crop = (
        Crop.around(width - right, top, width - left, bottom)
        if source.mirrored
        else Crop.around(*box)
    )
    ticks = np.array([source.video_time(tick / FPS) for tick in range(shot.start, shot.stop + 1)])
    times: set[float] = set()

    def read(since: float, until: float) -> Iterable[Frame]:
        for frame in video.frames(since, until, FPS / source.speed):
            progress("Tracking", min(len(times) / len(ticks), 1))
            times.add(frame.time)
            yield frame

    def taken(time: float) -> list[PoseDetection]:
        return [
            PoseDetection.from_track(t, take.row_at(time))
            for t in tracks
            if t.seen[take.row_at(time)]
        ]

    frame = next(iter(read(ticks[row - shot.start] + TIMESTAMP_SLACK_S, ticks[-1])), None)
    detection = frame and _best_in(frame, crop, taken(frame.time), networks)
    if not (frame and detection):
        raise MocapError("Nobody new was found in that box. Try a frame where they are clearer.")
    tracklet = start_tracklet(frame, detection, networks)
    extend_tracklet(
        tracklet,
        read(frame.time + TIMESTAMP_SLACK_S, ticks[-1] - TIMESTAMP_SLACK_S),
        networks,
        taken,
    )
    extend_tracklet(
        tracklet, frames_in_reverse(read, ticks[0] - TIMESTAMP_SLACK_S, frame.time), networks, taken
    )
    found = tracklet.to_track(np.array(sorted(times)), ticks[:-1])
    track = Track.joined([Track.empty(shot.start), found, Track.empty(take.frames - shot.stop)])
    person = nobody(take).with_track(track.mirrored(width) if source.mirrored else track)
    return replace(take, people=(*take.people, person))


def restyled(take: Take, index: int, style: Style, progress: Progress) -> Take:
    """Follow someone again with the other network, from the clearest frame of each stay."""
    old, track = take.people[index], Track.empty(take.frames)
    others = replace(take, people=take.people[:index] + take.people[index + 1 :] + (nobody(take),))
    for shot in take.shots:
        for start, stop in spans_in_view(old.track.seen[shot.frames]):
            row = (
                shot.start
                + start
                + int(old.track.confidence[shot.frames][start:stop].sum(axis=1).argmax())
            )
            if not track.seen[row]:
                pixels = old.track.pixels[row]
                found = (
                    with_person_at(
                        others, row, (*pixels.min(axis=0), *pixels.max(axis=0)), progress, style
                    )
                    .people[-1]
                    .track
                )
                track = track.filled_from(found, found.seen)
    return take.with_person(index, old.with_track(track))


def _best_in(
    frame: Frame, crop: Crop, taken: list[PoseDetection], networks: Networks
) -> PoseDetection | None:
    crops = [crop, *networks.detector.find(frame.picture, [tile_around(crop)])]
    looks = [networks.bodies.detect_iteratively(frame.picture, c, tries_drawn=True) for c in crops]
    helps = (masking_out(taken), stretch_contrast)
    looks += [
        networks.bodies.network_of(looks[0]).detect_iteratively(frame.picture, c, retouch)
        for c in crops
        for retouch in helps
    ]
    fitting = (
        look
        for look in looks
        if look.score >= _MIN_SCORE
        and look.is_mostly_within(crop)
        and not any(look.crop.matches(other.crop) for other in taken)
        and not any(is_duplicate_of(look, other) for other in taken)
    )
    return max(fitting, key=lambda look: look.score, default=None)
