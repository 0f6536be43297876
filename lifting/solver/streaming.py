"""Lift one frame at a time, with no look-ahead."""

from collections import deque
from dataclasses import replace

import numpy as np

from lifting.completion.face import following_face, neutral_face
from lifting.completion.hands import following_hands
from lifting.completion.hidden_limbs import (
    arms_out_of_view,
    hanging_arms,
    on_still_legs,
    shows,
    sitting,
)
from lifting.model.camera import Intrinsics, looking_along
from lifting.model.hands_and_face import CONFIDENCE, VALUES
from lifting.model.keypoints import DETAIL_POINTS, Track
from lifting.network.features import FPS
from lifting.network.inference import Estimate, LiftingNetwork
from lifting.solver.pose_fit import Observed, fit_proportions, fit_rotations, locate_hips
from retarget.cleanup.causal import OneEuroFilter, settling
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, dot, fill_gaps, smoothstep, unit
from retarget.model.contacts import sole_points
from retarget.model.humanoid import AVERAGE, BONE, PROPORTIONS, both, build_skeleton
from retarget.model.motion import Motion

_WINDOW_FRAMES = 32
_MEASURE_EVERY = 6
# How long each estimate takes to follow the picture, in seconds.
_SIDEWAYS_S, _DISTANCE_S, _LEVEL_S, _FLOOR_S, _EASE_S = 0.15, 0.8, 8.0, 0.25, 0.15


class LiveLifter:
    def __init__(self, network: LiftingNetwork, intrinsics: Intrinsics) -> None:
        self._network, self._intrinsics = network, intrinsics
        self._times: deque[float] = deque(maxlen=2 * _WINDOW_FRAMES)
        self._rows: deque[Track] = deque(maxlen=2 * _WINDOW_FRAMES)
        self._count, self._up = 0, Y
        self._views, self._seconds = quat.identity(1, len(DETAIL_POINTS)), 1 / FPS
        self._proportions, self._skeleton = np.ones(len(PROPORTIONS)), AVERAGE
        self._rotations, self._contacts = (
            OneEuroFilter(1.5, 9, is_rotation=True),
            np.zeros((2, 2), bool),
        )
        self._path, self._limbs, self._details = _Path(), _HiddenLimbs(), _Details()

    def step(self, time: float, row: Track) -> Motion | None:
        """The pose for a track of one frame, or None if the person is not in it."""
        seconds = max(time - self._times[-1], 1e-3) if self._times else 1 / FPS
        self._times.append(time)
        self._rows.append(row)
        if not row.seen[0]:
            return None
        ticks = time - np.arange(_WINDOW_FRAMES)[::-1] / FPS
        window = Track.joined(self._rows).resampled(
            np.interp(ticks, self._times, np.arange(len(self._times)))
        )
        rays = self._intrinsics.rays(fill_gaps(window.pixels, window.seen))
        observed = Observed(rays[-1:], row.confidence > 0)
        estimate = self._measured(self._network.estimate_latest(window, rays), observed, seconds)
        estimate = fit_rotations(estimate, observed, self._network.body)
        hips = locate_hips(estimate, observed, self._network.body)[0]

        level = quat.between(self._up, Y)
        world = self._rotations(quat.multiply(level, estimate.rotations), seconds)
        rotations = self._skeleton.to_local(world)
        rotations[:, both("Toes")] = quat.IDENTITY
        self._contacts = estimate.contacts[0] > np.where(self._contacts, 0.35, 0.6)
        pose = enforce_hinges(
            Motion(self._skeleton, FPS, np.zeros((1, 3)), rotations, self._contacts[None])
        )
        pose = self._path.placed(
            pose, quat.rotate(level, hips[0]), quat.rotate(level, estimate.velocity[0]), seconds
        )
        pose = self._limbs.stilled(pose, row, seconds)
        self._views, self._seconds = (
            quat.multiply(level, looking_along(rays[-1:, DETAIL_POINTS])),
            seconds,
        )
        return pose

    def with_details(self, pose: Motion, row: Track) -> Motion:
        """The latest pose with its hands and face, which can be read while it is being solved."""
        return self._details.added(pose, row, self._views, self._seconds)

    def _measured(self, estimate: Estimate, observed: Observed, seconds: float) -> Estimate:
        """Gravity and the body's proportions are averaged, quickly at first."""
        self._count += 1
        share = max(1 / self._count, float(settling(seconds, _LEVEL_S)))
        self._up = unit(self._up + share * (estimate.up[0] - self._up))
        if self._count % _MEASURE_EVERY == 1:
            fitted = fit_proportions(estimate, observed, self._network.body, views=4).proportions
            self._proportions += min(share * _MEASURE_EVERY, 1) * (fitted - self._proportions)
            self._skeleton = build_skeleton(self._proportions)
        return replace(estimate, proportions=self._proportions)


class _Path:
    """Planted feet and the network's velocity move the hips; the picture slowly corrects them."""

    def __init__(self) -> None:
        self._root: Floats | None = None
        self._camera, self._soles, self._contacts = (
            np.zeros(3),
            np.zeros((2, 2, 3)),
            np.zeros((2, 2), bool),
        )

    def placed(self, pose: Motion, from_camera: Floats, velocity: Floats, seconds: float) -> Motion:
        soles = sole_points(pose)[0]
        standing = -soles[..., 1].min()
        if self._root is None:
            self._root = Y * standing
            self._camera = self._root - from_camera
        held = pose.contacts[0] & self._contacts
        root = self._root + (
            (self._soles - soles)[held].mean(axis=0) if held.any() else velocity * seconds
        )
        miss, ray = self._camera + from_camera - root, unit(from_camera)
        along = ray * dot(miss, ray)
        slow = 4 if held.any(axis=1).all() else 1
        root += (miss - along) * settling(seconds, _SIDEWAYS_S * slow) + along * settling(
            seconds, _DISTANCE_S * slow
        )
        # The floor is wherever a planted foot is, and nothing goes below it.
        rise = (
            (standing - root[1]) * settling(seconds, _FLOOR_S / 4)
            if pose.contacts.any()
            else max(standing - root[1], 0)
        )
        root[1] += rise
        self._camera[1] += rise * 0.5
        self._root, self._soles, self._contacts = root, soles, pose.contacts[0]
        return replace(pose, root=root[None].copy())


class _HiddenLimbs:
    def __init__(self) -> None:
        self._shares: Floats | None = None
        self._left, self._spot, self._bend = X, np.zeros(3), np.zeros(1)

    def stilled(self, pose: Motion, row: Track, seconds: float) -> Motion:
        hidden = np.array([shows(row, "Ankle")[0] < 0.4, *arms_out_of_view(pose, row)[0]], float)
        self._shares = (
            hidden
            if self._shares is None
            else self._shares + np.clip(hidden - self._shares, -seconds * 3, seconds * 1.5)
        )
        legs, *arms = smoothstep(self._shares, 0.4, 1)
        pose = hanging_arms(pose, np.array([arms])) if any(arms) else pose
        if shows(row, "Knee")[0] > 0.5:
            self._bend += settling(seconds, _EASE_S) * (sitting(pose) - self._bend)
        if not legs:
            self._left = quat.rotate(pose.world_rotations[0, BONE["hips"]], X)
            self._spot = pose.positions[0, both("Foot")].mean(axis=0) * (X + Z)
            return pose
        still = on_still_legs(pose, self._left, self._bend)
        world = quat.slerp(pose.world_rotations, still.world_rotations, legs)
        root = pose.root + (self._spot + still.root - pose.root) * legs
        return replace(
            pose.with_world_rotations(world),
            root=root,
            contacts=pose.contacts * 0 + (legs == 1) > 0,
        )


class _Details:
    def __init__(self) -> None:
        self._latest = Track.empty(1)
        self._shares, self._has_been_read = np.zeros(3), np.zeros(3, bool)
        self._hands, self._face = OneEuroFilter(2.5, 2), OneEuroFilter(3, 8)
        self._measures: deque[Floats] = deque(maxlen=900)
        self._neutral, self._faces_read = np.zeros(0), 0

    def added(self, pose: Motion, row: Track, views: Floats, seconds: float) -> Motion:
        is_read = np.append(row.hands[0, :, CONFIDENCE], row.face[0, CONFIDENCE]) > 0
        self._has_been_read |= is_read
        # A part that is lost holds its last pose for a moment, and then relaxes.
        self._shares = np.clip(self._shares + np.where(is_read, 8, -1.6) * seconds, 0, 1)
        shares = smoothstep(self._shares, 0, 0.6)
        self._latest.hands[0, is_read[:2]] = row.hands[0, is_read[:2]]
        if self._has_been_read[:2].any():
            pose = following_hands(
                pose, self._hands(self._latest.hands, seconds), shares[None, :2], views[:, :2]
            )
        if is_read[2]:
            self._latest.face[:] = row.face
            self._measures.append(row.face[0, VALUES])
            if self._faces_read < 15 or self._faces_read % 15 == 0:
                self._neutral = neutral_face(np.array(self._measures))
            self._faces_read += 1
        if not self._has_been_read[2]:
            return pose
        face = self._face(self._latest.face[..., None], seconds)[..., 0].copy()
        face[:, VALUES][:, :2] = self._latest.face[:, VALUES][:, :2]
        return following_face(pose, face, self._neutral, shares[2:], views[:, 2])
