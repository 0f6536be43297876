"""Put a view's keypoints and camera on a take's timeline and in its world, or say why not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.camera import Camera, CameraPath
from lifting.model.track import FPS, Track
from retarget.math.arrays import Floats, sample
from vidmocap.take.model import Source, Take, View
from vidmocap.take.scaling import stature
from vidmocap.take.solve import lifting_network
from vidmocap.views.clock import Clock
from vidmocap.views.footage import ViewFootage
from vidmocap.views.matching import NOBODY, extended
from vidmocap.views.poses import estimate_poses
from vidmocap.views.registration import Reading, Registration, register
from vidmocap.views.tuning import REGISTRATION_TUNING as TUNING


def reference_readings(take: Take, view: int) -> list[Reading]:
    """A placed view in the main shot. Until another has checked it, its move is in doubt."""
    shot, is_alone = take.main_shot, len(take.sources) == 1
    placed, tracks = shot.views[view], [p.edited_tracks[view][shot.frames] for p in take.people]
    cameras = [(placed.camera, placed.move is not None)]
    if placed.move and is_alone:
        cameras.append((CameraPath.still(placed.camera[0], len(shot)), False))
    is_known = take.known_fov is not None or not is_alone
    statures = [stature(person) for person in take.people]
    return [_reading(camera, tracks, statures, moves, is_known) for camera, moves in cameras]


def _reading(
    camera: CameraPath, tracks: Sequence[Track], statures: Sequence[float], moves: bool, known: bool
) -> Reading:
    sized = zip(tracks, statures, strict=True)
    people = [estimate_poses(track, camera, lifting_network(), size) for track, size in sized]
    return Reading(camera, people, moves, known)


@dataclass(frozen=True, eq=False)
class Newcomer:
    """A view that is being added to a take. It knows how their timelines are counted."""

    take: Take
    footage: ViewFootage
    readings: Sequence[Reading]

    @classmethod
    def of(cls, take: Take, footage: ViewFootage) -> "Newcomer":
        """It may be still although its background moves, and it may be a selfie's mirror image."""
        shot = footage.observed.main_shot
        tracks = [track[shot.frames] for track in footage.observed.tracks]
        statures = [stature(take.people[0])] * len(tracks)
        cameras = [CameraPath.still(shot.camera[0], len(shot)), *filter(None, [shot.move])]
        plain = [_reading(c, tracks, statures, c is shot.move, False) for c in cameras]
        return cls(take, footage, plain + [reading.mirrored() for reading in plain])

    @property
    def name(self) -> str:
        return str(self.footage.observed.source.path)

    def registered(
        self, reference: Sequence[Reading], *, as_told: bool = True
    ) -> Registration | None:
        """Without `as_told`, an offset that the user gave is set aside."""
        heard, given = [self._in_frames(clock) for clock in self.footage.heard], self.footage.given
        told = self._in_frames(given) if given and as_told else None
        return register(reference, self.readings, heard, told)

    def offset(self, clock: Clock) -> float:
        """As `Take.offset_of` would give it, under a clock between the two main shots' frames."""
        return self.take.source.video_time(self._source(clock).take_time(0))

    def added_to(self, take: Take, fit: Registration) -> Take:
        """The take, which must be solved again, with this as its last view."""
        observed = self.footage.observed
        observed = observed.mirrored() if fit.theirs.is_mirrored else observed
        ours, theirs, clock = (
            take.main_shot,
            observed.main_shot,
            fit.calibration.clock,
        )
        at = clock(np.arange(len(ours), dtype=float))
        is_filmed = (at > -0.5) & (at < len(theirs) - 0.5)
        tracks = [_resampled(track[theirs.frames], at) for track in observed.tracks]
        partners = extended(
            fit.partners,
            np.array([poses.seen for poses in fit.ours.people]),
            np.array([track.seen & is_filmed for track in tracks]),
        )
        people = []
        for person, own in zip(take.people, partners, strict=True):
            track = Track.empty(len(ours))
            for partner in np.unique(own[own != NOBODY]):
                track = track.filled_from(tracks[partner], own == partner)
            before, after = Track.empty(ours.start), Track.empty(take.frames - ours.stop)
            whole = Track.joined([before, track, after])
            people.append(replace(person, tracks=(*person.tracks, whole)))

        camera = fit.calibration.camera.at_frames(at)
        placed = View(camera, camera.relative_to_start() if fit.theirs.moves else None)
        shots = (
            replace(s, views=(*s.views, placed if s is ours else _unused(camera[0], len(s))))
            for s in take.shots
        )
        source = replace(
            self._source(clock), mirrored=observed.source.mirrored, synced_by=fit.synced_by
        )
        return replace(
            take, sources=(*take.sources, source), shots=tuple(shots), people=tuple(people)
        )

    @property
    def _firsts(self) -> tuple[int, int]:
        """The frames at which the take's main shot and the view's begin."""
        return self.take.main_shot.start, self.footage.observed.main_shot.start

    def _in_frames(self, clock: Clock) -> Clock:
        first, own, (ours, theirs) = self.take.source, self.footage.observed.source, self._firsts
        start = own.take_time(clock(first.video_time(ours / FPS))) * FPS - theirs
        return Clock(start, clock.rate * first.speed / own.speed)

    def _source(self, clock: Clock) -> Source:
        own, (ours, theirs) = self.footage.observed.source, self._firsts
        return replace(
            own,
            start=float(own.video_time((theirs + clock(-ours)) / FPS)),
            duration=self.take.source.duration,
            speed=float(own.speed * clock.rate),
        )


def objection(newcomer: Newcomer, fit: Registration | None, reference: Sequence[Reading]) -> str:
    """Why a view must be left out, as the end of a sentence, or nothing."""
    first = newcomer.take.source.path
    if fit and fit.is_accepted:
        if fit.parallax_degrees >= TUNING.min_parallax_degrees:
            return ""
        return (
            f"it stands too close to {first} to add depth, {fit.parallax_degrees:.0f} degrees "
            "around the performer. Film from 45 degrees or more."
        )
    if newcomer.footage.given:
        if fit:
            return f"it does not fit {first} at the offset that was given."
        return f"at the offset that was given, it and {first} never show anyone at the same time."
    if not fit:
        return f"it and {first} never show anyone for a second at the same time."
    if fit.agrees:
        return (
            f"there is too little movement, and no sound in common, to tell when it was filmed "
            f"against {first}. If it shows the same take, give its offset."
        )
    if fit.moves_alike and any(reading.moves for reading in (*reference, *newcomer.readings)):
        return (
            f"it seems to show the same moment as {first}, but a camera moves, and its path could "
            "not be followed well enough. Use a tripod, or a background with more detail."
        )
    if fit.moves_alike:
        return (
            f"someone in it moves much as in {first}, but no place for the camera lines them up. "
            "It may show another take, or the camera moved."
        )
    return (
        f"nobody in it moves as anyone in {first} does. "
        "It shows another scene, or was not filming at the same time."
    )


def _unused(camera: Camera, frames: int) -> View:
    return View(CameraPath.still(camera, frames))


def _resampled(track: Track, at: Floats) -> Track:
    """With a cubic through the keypoints, as straight lines cut the corners of a fast move."""
    resampled = track.resampled(at)
    bends = np.zeros_like(track.pixels)
    is_inner = track.seen[:-2] & track.seen[1:-1] & track.seen[2:]
    bends[1:-1] = np.diff(track.pixels, 2, axis=0) * is_inner[:, None, None]
    share = at % 1 * (sample(track.seen, at) > 0.999)
    resampled.pixels[:] -= (share * (1 - share) / 2)[:, None, None] * sample(bends, at)
    return resampled
