"""Correct who is who in a take. Each function returns a take that must be lifted again."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from lifting.model.presence import spans_in_view
from lifting.model.track import FPS, Track
from retarget.errors import MocapError
from retarget.math.arrays import Bools, runs
from vidmocap.media.video import Frame
from vidmocap.options import CaptureOptions, Style
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.person_detector import tile_around
from vidmocap.pose.retouch import is_duplicate_of, masking_out, stretch_contrast
from vidmocap.pose.suite import Networks
from vidmocap.system.progress import Progress
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.registry import without_range
from vidmocap.take.footage import open_source
from vidmocap.take.model import Person, Take
from vidmocap.tracking.tracker import MAX_PEOPLE, extend_tracklet, frames_in_reverse, start_tracklet

_MOST_SHARED_FRAMES = 15
# The user vouches for there being someone, so little is asked of the network.
_MIN_SCORE = 0.25

Box = tuple[float, float, float, float]
"""Left, top, right and bottom, in the tracks' pixels."""


def merged(take: Take, kept: int, other: int) -> Take:
    ours, theirs = take.people[kept], take.people[other]
    if (ours.track.seen & theirs.track.seen).sum() > _MOST_SHARED_FRAMES:
        raise MocapError(
            f"People {kept + 1} and {other + 1} are in view together. Split or remove one first."
        )
    both = _with_frames_of(ours, theirs, theirs.track.seen & ~ours.track.seen)
    return removed(take.with_person(min(kept, other), both), max(kept, other))


def removed(take: Take, person: int) -> Take:
    if len(take.people) == 1:
        raise MocapError("A take needs at least one person.")
    return replace(take, people=take.people[:person] + take.people[person + 1 :])


def split(take: Take, person: int, frame: int) -> Take:
    """From this frame on, the track is a new person's."""
    old, later = take.people[person], np.arange(take.frames) >= frame
    if not (old.track.seen[:frame].any() and old.track.seen[frame:].any()):
        raise MocapError(f"Person {person + 1} must be seen both before and after the playhead.")
    nobody = _nobody(take)
    take = take.with_person(person, _with_frames_of(old, nobody, later))
    return replace(take, people=(*take.people, _with_frames_of(nobody, old, later)))


def swapped(take: Take, one: int, other: int, start: int, stop: int) -> Take:
    a, b, frames = take.people[one], take.people[other], np.zeros(take.frames, bool)
    frames[start:stop] = True
    return take.with_person(one, _with_frames_of(a, b, frames)).with_person(
        other, _with_frames_of(b, a, frames)
    )


def _with_frames_of(person: Person, other: Person, frames: Bools) -> Person:
    """The fixes go with the frames that they were made to."""

    def outside(edits: Edits, mask: Bools) -> Edits:
        for start, stop in runs(mask):
            edits = without_range(edits, start, stop)
        return edits

    edits = outside(person.edits, frames) + outside(other.edits, ~frames)
    pairs = zip(person.tracks, other.tracks, strict=True)
    return replace(person, tracks=tuple(a.filled_from(b, frames) for a, b in pairs), edits=edits)


def _nobody(take: Take) -> Person:
    """Someone who is never in view. Their motion is a placeholder until the take is solved."""
    return Person((Track.empty(take.frames),) * len(take.sources), take.people[0].motion)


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

    frame = next(iter(read(ticks[row - shot.start] + 2e-3, ticks[-1])), None)
    detection = frame and _best_in(frame, crop, taken(frame.time), networks)
    if not (frame and detection):
        raise MocapError("Nobody new was found in that box. Try a frame where they are clearer.")
    tracklet = start_tracklet(frame, detection, networks)
    extend_tracklet(tracklet, read(frame.time + 2e-3, ticks[-1] - 2e-3), networks, taken)
    extend_tracklet(tracklet, frames_in_reverse(read, ticks[0] - 2e-3, frame.time), networks, taken)
    found = tracklet.to_track(np.array(sorted(times)), ticks[:-1])
    track = Track.joined([Track.empty(shot.start), found, Track.empty(take.frames - shot.stop)])
    person = _nobody(take).with_track(track.mirrored(width) if source.mirrored else track)
    return replace(take, people=(*take.people, person))


def restyled(take: Take, index: int, style: Style, progress: Progress) -> Take:
    """Follow someone again with the other network, from the clearest frame of each stay."""
    old, track = take.people[index], Track.empty(take.frames)
    others = replace(take, people=take.people[:index] + take.people[index + 1 :] + (_nobody(take),))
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
    crops = [crop, *networks.detector.find(frame.image, [tile_around(crop)])]
    looks = [networks.bodies.detect_iteratively(frame.image, c, tries_drawn=True) for c in crops]
    helps = (masking_out(taken), stretch_contrast)
    looks += [
        networks.bodies.network_of(looks[0]).detect_iteratively(frame.image, c, retouch)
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
