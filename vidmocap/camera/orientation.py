"""Orientation: tell from the people in footage whether it lies on its side or its head.

A body that lies flat looks just like one that stands in a rotated picture. But whoever lies, crawls
or stands on their hands has something other than their feet on the ground, and that part is at
rest. So footage is rotated only for people who are seen to need nothing but their feet.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lifting.model.camera import CameraPath
from lifting.model.track import FPS, Track
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, length, unit
from vidmocap.camera.tuning import ORIENTATION_TUNING as TUNING

# Where heads point, in a picture that this clockwise rotation sets right. Rows count downwards.
_UP_BY_DEGREES = {0: (0, -1), 90: (-1, 0), 180: (0, 1), 270: (1, 0)}
_PARTS = ("Shoulder", "Hip", "Wrist", "Knee", "Ankle")
_SHOULDERS, _HIPS, _WRISTS, _KNEES, _ANKLES = range(len(_PARTS))


@dataclass(frozen=True)
class OrientationEstimate:
    """Which way up footage is. By default, upright as it is."""

    degrees: int = 0
    """The clockwise rotation that would stand the people up: 0, 90, 180 or 270."""
    is_proven: bool = True
    """If not, they may as well be lying still."""


def estimate_orientation(
    tracks: Sequence[Track], shots: Sequence[tuple[slice, CameraPath | None]]
) -> OrientationEstimate:
    """One orientation for the whole video, from everyone's track at the lifter's rate.

    Each shot is given as its frames, and its camera's move or None if that is static.
    """
    bodies = [
        _Body.of(in_shot, move)
        for track in tracks
        for frames, move in shots
        if (in_shot := track[frames]).seen.any()
    ]
    ups = {degrees: np.array(up) for degrees, up in _UP_BY_DEGREES.items()}
    standing = {d: sum(body.is_standing(up).sum() for body in bodies) for d, up in ups.items()}
    seen, best = sum(body.seen.sum() for body in bodies), max(standing, key=standing.__getitem__)
    # In one picture, a body that is not upright is most likely an athlete's.
    if best == 0 or standing[best] < seen / 2 or len(tracks[0]) == 1:
        return OrientationEstimate()
    evidence = sum(body.frames_on_feet_alone(ups[best]) for body in bodies)
    needed = np.clip(TUNING.evidence_share * seen, *np.multiply(TUNING.evidence_limits_s, FPS))
    # Anyone who stands in the picture as it is speaks for it, and with more weight.
    if evidence >= max(needed, 3 * standing[0]):
        return OrientationEstimate(best)
    unpropped = sum((body.is_standing(ups[best]) & ~body.is_propped).sum() for body in bodies)
    return (
        OrientationEstimate(best, is_proven=False)
        if unpropped > 0.75 * seen
        else OrientationEstimate()
    )


@dataclass(frozen=True, eq=False)
class _Body:
    """One person through one shot. Each `up` is a unit vector in the picture."""

    points: Floats
    """(frames, parts, sides, 2), in pixels."""
    in_picture: Bools
    """(frames, parts, sides)."""
    move: CameraPath | None

    @classmethod
    def of(cls, track: Track, move: CameraPath | None) -> "_Body":
        keypoints = track.layout.pairs(*_PARTS).reshape(-1, 2)
        return cls(track.pixels[:, keypoints], track.confidence[:, keypoints] > 0, move)

    @cached_property
    def seen(self) -> Bools:
        return np.asarray(self.in_picture.any(axis=(1, 2)))

    @cached_property
    def torso(self) -> Floats:
        """(frames, 2), in pixels, from the hips to the shoulders."""
        return np.asarray((self.points[:, _SHOULDERS] - self.points[:, _HIPS]).mean(axis=1))

    @cached_property
    def is_propped(self) -> Bools:
        """(frames,): whether the hands are where they bear weight, in the picture as it is."""
        return self._reach(np.array([0, 1])) > TUNING.propped_torsos

    def is_standing(self, up: Floats) -> Bools:
        """(frames,): whether the torso is over the hips, and they over a foot, if the feet show."""
        min_cosine = np.cos(np.radians(TUNING.max_lean_deg))
        legs = unit(self.points[:, _HIPS] - self.points[:, _ANKLES]) @ up > min_cosine
        has_feet = self.in_picture[:, _ANKLES].any(axis=1)
        return np.asarray(
            self.seen & (unit(self.torso) @ up > min_cosine) & (legs.any(axis=1) | ~has_feet)
        )

    def frames_on_feet_alone(self, up: Floats) -> int:
        """In how many frames they move as only someone on their feet can, at the best lag."""
        lags = (lag for lag in TUNING.lags_frames if lag + TUNING.median_frames <= len(self.points))
        return max((int(self._is_on_feet_alone(up, lag).sum()) for lag in lags), default=0)

    def _is_on_feet_alone(self, up: Floats, lag: int) -> Bools:
        """(windows,): for each sliding window of `lag` frames and those of the median filter."""
        few = TUNING.median_frames

        def windows(values: Floats | Bools) -> Floats:
            return sliding_window_view(values, lag + few, axis=0)

        torsos_px = windows(length(self.torso)) + 1e-6
        torso_px = np.median(torsos_px, axis=1)
        growth = np.median(torsos_px[:, -few:] - torsos_px[:, :few], axis=1) / torso_px
        shifts_px = np.median(sliding_window_view(self._shifts(lag), few, axis=0), axis=-1)
        motion = _BodyMotion(shifts_px / torso_px[:, None, None, None], np.abs(growth), up)
        stands = windows(self.is_standing(up) & self.in_picture[:, _KNEES].any(axis=1)).all(axis=1)
        # Raised hands may be those of a handstand or a crawl, however the picture is rotated.
        on_hands = np.median(windows(self._reach(up)), axis=1) > 0
        on_hands |= windows(self.is_propped).any(axis=1) & ~motion.is_squat()
        # To a camera that travels, any one point may seem to be the one at rest.
        can_see_pivots = not (self.move and self.move.travels)
        by_the_legs = motion.is_walk() | (motion.is_pivot() & can_see_pivots)
        is_unsupported = motion.rests_on_nothing_else() & motion.is_level() & ~on_hands
        return np.asarray(stands & by_the_legs & is_unsupported)

    def _reach(self, direction: Floats) -> Floats:
        """(frames,): how far both hands are beyond the shoulders, in torsos."""
        arms = self.points[:, _WRISTS] - self.points[:, _SHOULDERS]
        return np.asarray((arms @ direction).min(axis=1) / (length(self.torso) + 1e-6))

    def _shifts(self, lag: int) -> Floats:
        """How far each point goes in `lag` frames, in pixels, less the camera's pan and zoom."""
        before, after = self.points[:-lag], self.points[lag:]
        if move := self.move:
            rays, zooms = move.intrinsics.rays(after), move.zooms[:, None, None, None]
            rays[..., :2] /= zooms[lag:]
            rotations = quat.multiply(quat.inverse(move.rotations[:-lag]), move.rotations[lag:])
            rays = quat.rotate(rotations[:, None, None], rays)
            rays[..., :2] *= zooms[:-lag]
            after = move.intrinsics.project(rays)
        return np.asarray(after - before)


@dataclass(frozen=True, eq=False)
class _BodyMotion:
    """How a body moves in each of many windows of time. Each test gives (windows,)."""

    shifts: Floats
    """(windows, parts, sides, 2), in torsos."""
    resizing: Floats
    """(windows,): the share by which it grows or shrinks in the picture."""
    up: Floats

    def rests_on_nothing_else(self) -> Bools:
        """Whether the shoulders, the hips and each hand all move."""
        torso = length(self.shifts[:, [_SHOULDERS, _HIPS]].mean(axis=2)) > TUNING.min_sway_torsos
        hands = length(self.shifts[:, _WRISTS]) > TUNING.min_move_torsos
        return np.asarray(torso.all(axis=1) & hands.all(axis=1))

    def is_pivot(self) -> Bools:
        """Whether the hips move over a planted foot."""
        hips = length(self.shifts[:, _HIPS].mean(axis=1))
        return np.asarray(length(self.shifts[:, _ANKLES]).min(axis=1) < hips / 2)

    def is_walk(self) -> Bools:
        """Whether it goes aside, nearer or further, with one foot passing the other."""
        aside = np.abs(self.shifts[:, _HIPS].mean(axis=1) @ self.up[::-1])
        stride = length(self.shifts[:, _ANKLES, 0] - self.shifts[:, _ANKLES, 1])
        travels = (aside > TUNING.min_step_torsos) | (self.resizing > TUNING.min_move_torsos)
        return np.asarray((stride > TUNING.min_step_torsos) & travels)

    def is_level(self) -> Bools:
        """Whether the feet rise no more than going away explains. A swimmer's would."""
        feet = self.shifts[:, _ANKLES].mean(axis=1)
        explained = np.abs(feet @ self.up[::-1]) + TUNING.max_camera_height_torsos * self.resizing
        return np.asarray(np.abs(feet @ self.up) < TUNING.min_move_torsos + explained)

    def is_squat(self) -> Bools:
        """Whether hands and shoulders go down or up together, over feet that stay."""
        rises, moved = self.shifts[:, [_SHOULDERS, _WRISTS]] @ self.up, TUNING.min_move_torsos
        together = (rises.min(axis=(1, 2)) > moved) | (rises.max(axis=(1, 2)) < -moved)
        is_deep = np.abs(self.shifts[:, _SHOULDERS] @ self.up).min(axis=1) > TUNING.min_squat_torsos
        feet_stay = (length(self.shifts[:, _ANKLES]) < moved).all(axis=1)
        return np.asarray(together & is_deep & feet_stay)
