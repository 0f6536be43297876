"""Tell from the people in footage whether it lies on its side or its head.

A body that lies flat looks just like one that stands in a turned picture. But whoever lies, crawls
or stands on their hands has something other than their feet on the ground, and that part is at
rest. So footage is turned only for people who are seen to need nothing but their feet.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lifting.model.camera import CameraPath
from lifting.model.keypoints import Track, pairs
from lifting.network.features import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, length, unit

# Where heads point, in a picture that this clockwise turn would set right. Rows count downwards.
_UPS = {0: (0, -1), 90: (-1, 0), 180: (0, 1), 270: (1, 0)}
_PARTS = np.reshape(pairs("Shoulder", "Hip", "Wrist", "Knee", "Ankle"), (-1, 2))
_SHOULDERS, _HIPS, _WRISTS, _KNEES, _ANKLES = range(len(_PARTS))
_STANDING_COS = np.cos(np.radians(40))
# A move is timed over a step and over a slow sway. A median over a few frames takes out jitter.
_LAGS, _STEADYING = (15, 40), 5
# In trunk lengths, of about half a metre.
_SWAYED, _MOVED, _STEPPED, _PROPPED, _SQUATTED = 0.08, 0.12, 0.25, 0.4, 0.5
# A camera is seldom higher than this, in trunk lengths.
_HIGHEST_CAMERA = 6
_LEAST_PROOF_S, _AMPLE_PROOF_S, _PROOF_SHARE = 0.3, 3, 0.1


@dataclass(frozen=True)
class Verdict:
    degrees: int = 0
    """The clockwise turn that would stand the people up."""
    is_proven: bool = True
    """If not, they may as well be lying still."""


def needed_turn(
    tracks: Sequence[Track], shots: Sequence[tuple[slice, CameraPath | None]]
) -> Verdict:
    """One verdict for all the shots, each given as its frames and its camera's move."""
    bodies = [
        _Body(own.pixels[:, _PARTS], own.confidence[:, _PARTS] > 0, move)
        for track in tracks
        for frames, move in shots
        if (own := track[frames]).seen.any()
    ]
    ups = {degrees: np.array(up) for degrees, up in _UPS.items()}
    standing = {d: sum(body.stands(up).sum() for body in bodies) for d, up in ups.items()}
    seen, best = sum(body.seen.sum() for body in bodies), max(standing, key=standing.__getitem__)
    # In one picture, a body that is not upright is most likely an athlete's.
    if best == 0 or standing[best] < seen / 2 or len(tracks[0]) == 1:
        return Verdict()
    proof = sum(body.frames_on_feet_alone(ups[best]) for body in bodies)
    needed = np.clip(_PROOF_SHARE * seen, _LEAST_PROOF_S * FPS, _AMPLE_PROOF_S * FPS)
    # Anyone who stands in the picture as it is speaks for it, and with more weight.
    if proof >= max(needed, 3 * standing[0]):
        return Verdict(best)
    unpropped = sum((body.stands(ups[best]) & ~body.is_propped).sum() for body in bodies)
    return Verdict(best, is_proven=False) if unpropped > 0.75 * seen else Verdict()


@dataclass(frozen=True, eq=False)
class _Body:
    """One person through one shot. Each `up` is a unit vector in the picture."""

    points: Floats
    """(frames, parts, sides, 2), in pixels."""
    in_picture: Bools
    """(frames, parts, sides)."""
    move: CameraPath | None

    @cached_property
    def seen(self) -> Bools:
        return np.asarray(self.in_picture.any(axis=(1, 2)))

    @cached_property
    def trunk(self) -> Floats:
        """(frames, 2), from the hips to the shoulders."""
        return np.asarray((self.points[:, _SHOULDERS] - self.points[:, _HIPS]).mean(axis=1))

    @cached_property
    def is_propped(self) -> Bools:
        """Whether the hands are where they would bear weight, in the picture as it is."""
        return self._reach(np.array([0, 1])) > _PROPPED

    def stands(self, up: Floats) -> Bools:
        """Whether the trunk is over the hips, and the hips over a foot, if the feet show."""
        legs = unit(self.points[:, _HIPS] - self.points[:, _ANKLES]) @ up > _STANDING_COS
        has_feet = self.in_picture[:, _ANKLES].any(axis=1)
        return np.asarray(
            self.seen & (unit(self.trunk) @ up > _STANDING_COS) & (legs.any(axis=1) | ~has_feet)
        )

    def frames_on_feet_alone(self, up: Floats) -> int:
        lags = (lag for lag in _LAGS if lag + _STEADYING <= len(self.points))
        return max((int(self._is_on_feet_alone(up, lag).sum()) for lag in lags), default=0)

    def _is_on_feet_alone(self, up: Floats, lag: int) -> Bools:
        """For each stretch of `lag` frames and a few."""

        def stretches(values: Floats | Bools) -> Floats:
            return sliding_window_view(values, lag + _STEADYING, axis=0)

        trunks = stretches(length(self.trunk)) + 1e-6
        size = np.median(trunks, axis=1)
        growth = np.median(trunks[:, -_STEADYING:] - trunks[:, :_STEADYING], axis=1) / size
        shifts = sliding_window_view(self._shifts(lag), _STEADYING, axis=0)
        step = _Step(np.median(shifts, axis=-1) / size[:, None, None, None], np.abs(growth), up)
        stands = stretches(self.stands(up) & self.in_picture[:, _KNEES].any(axis=1)).all(axis=1)
        # Raised hands may be those of a handstand or a crawl, however the picture is turned.
        on_hands = np.median(stretches(self._reach(up)), axis=1) > 0
        on_hands |= stretches(self.is_propped).any(axis=1) & ~step.is_squat()
        # To a camera that travels, any one point may seem to be the one at rest.
        by_the_legs = step.walks() | (step.pivots() & (not (self.move and self.move.travels)))
        is_free = step.rests_on_nothing_else() & step.is_level() & ~on_hands
        return np.asarray(stands & by_the_legs & is_free)

    def _reach(self, direction: Floats) -> Floats:
        """How far both hands are beyond the shoulders, in trunk lengths."""
        arms = self.points[:, _WRISTS] - self.points[:, _SHOULDERS]
        return np.asarray((arms @ direction).min(axis=1) / (length(self.trunk) + 1e-6))

    def _shifts(self, lag: int) -> Floats:
        """How far each point goes in `lag` frames, in pixels, less the camera's turn and zoom."""
        before, after = self.points[:-lag], self.points[lag:]
        if move := self.move:
            rays, zooms = move.intrinsics.rays(after), move.zooms[:, None, None, None]
            rays[..., :2] /= zooms[lag:]
            turns = quat.multiply(quat.inverse(move.rotations[:-lag]), move.rotations[lag:])
            rays = quat.rotate(turns[:, None, None], rays)
            rays[..., :2] *= zooms[:-lag]
            after = move.intrinsics.project(rays)
        return np.asarray(after - before)


@dataclass(frozen=True, eq=False)
class _Step:
    """How a body moves in each of many stretches of time."""

    shifts: Floats
    """(stretches, parts, sides, 2), in trunk lengths."""
    resizing: Floats
    """(stretches,): the share by which it grows or shrinks in the picture."""
    up: Floats

    def rests_on_nothing_else(self) -> Bools:
        """Whether the shoulders, the hips and each hand all move."""
        trunk = length(self.shifts[:, [_SHOULDERS, _HIPS]].mean(axis=2)) > _SWAYED
        hands = length(self.shifts[:, _WRISTS]) > _MOVED
        return np.asarray(trunk.all(axis=1) & hands.all(axis=1))

    def pivots(self) -> Bools:
        """Whether the hips move over a planted foot."""
        hips = length(self.shifts[:, _HIPS].mean(axis=1))
        return np.asarray(length(self.shifts[:, _ANKLES]).min(axis=1) < hips / 2)

    def walks(self) -> Bools:
        """Whether it goes aside, nearer or further, with one foot passing the other."""
        aside = np.abs(self.shifts[:, _HIPS].mean(axis=1) @ self.up[::-1])
        strides = length(self.shifts[:, _ANKLES, 0] - self.shifts[:, _ANKLES, 1]) > _STEPPED
        return np.asarray(strides & ((aside > _STEPPED) | (self.resizing > _MOVED)))

    def is_level(self) -> Bools:
        """Whether the feet rise no more than going away explains. A swimmer's would."""
        feet = self.shifts[:, _ANKLES].mean(axis=1)
        explained = np.abs(feet @ self.up[::-1]) + _HIGHEST_CAMERA * self.resizing
        return np.asarray(np.abs(feet @ self.up) < _MOVED + explained)

    def is_squat(self) -> Bools:
        """Whether hands and shoulders go down or up together, over feet that stay."""
        rises = self.shifts[:, [_SHOULDERS, _WRISTS]] @ self.up
        together = (rises.min(axis=(1, 2)) > _MOVED) | (rises.max(axis=(1, 2)) < -_MOVED)
        is_deep = np.abs(rises[:, 0]).min(axis=1) > _SQUATTED
        return np.asarray(together & is_deep & (length(self.shifts[:, _ANKLES]) < _MOVED).all(1))
