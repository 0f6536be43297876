"""Lift one frame at a time, with no look-ahead."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from lifting.completion.face import blend_face, keep_blinks, neutral_face
from lifting.completion.hands import blend_hands
from lifting.completion.hidden_limbs import (
    arms_out_of_view,
    hanging_arms,
    on_still_legs,
    pair_visibility,
    seated_fraction,
)
from lifting.model.camera import Intrinsics
from lifting.model.hands_and_face import FaceObservations, HandObservations
from lifting.model.track import FPS, Track
from lifting.network.inference import Estimate, LiftingNetwork
from lifting.solver.person_estimate import hand_and_face_views
from lifting.solver.pose_fit import ObservedKeypoints, fit_proportions, fit_rotations, locate_hips
from retarget.cleanup.causal import OneEuroFilter, smoothing_factor
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, dot, fill_gaps, smoothstep, unit
from retarget.model.contacts import sole_points
from retarget.model.humanoid import AVERAGE, BONE, PROPORTIONS, both, build_skeleton
from retarget.model.motion import Motion


@dataclass(frozen=True)
class LiveTuning:
    """The times are the time constants of exponential moving averages."""

    window_frames: int = 32
    """How much of the past the lifter sees, at FPS."""
    proportions_every_frames: int = 6
    """How often the body's proportions are fitted."""
    sideways_s: float = 0.15
    """The hips follow the picture across the line of sight."""
    distance_s: float = 0.8
    """They follow it along the line of sight."""
    gravity_s: float = 8.0
    """The direction of gravity, and the proportions."""
    floor_s: float = 0.0625
    """The hips settle to the height at which a planted foot is on the floor."""
    sitting_s: float = 0.15
    """How far legs that are out of view are bent."""


TUNING = LiveTuning()


class LiveLifter:
    """The causal counterpart of `lift`, for one person and a still camera. For one thread."""

    def __init__(self, network: LiftingNetwork, intrinsics: Intrinsics) -> None:
        self._network, self._intrinsics = network, intrinsics
        self._times: deque[float] = deque(maxlen=2 * TUNING.window_frames)
        self._recent = Track.empty(0, network.layout)
        self._frames_lifted, self._up = 0, Y
        self._views, self._seconds = (quat.identity(1, 2), quat.identity(1)), 1 / FPS
        self._proportions, self._skeleton = np.ones(len(PROPORTIONS)), AVERAGE
        self._rotation_filter = OneEuroFilter(1.5, 9, is_rotation=True)
        self._contacts = np.zeros((2, 2), bool)
        self._root_path, self._hidden_limbs = _RootPath(), _HiddenLimbs()
        self._hands_and_face = _HandsAndFace()

    def step(self, time: float, row: Track) -> Motion | None:
        """The body's pose for a track of one frame, or None if the person is not in it.

        `time` is in seconds, and rises from call to call. The pose is a motion of one frame.
        """
        seconds = max(time - self._times[-1], 1e-3) if self._times else 1 / FPS
        row, body = row.in_layout(self._network.layout), self._network.body
        self._times.append(time)
        self._recent = Track.joined([self._recent, row])[-len(self._times) :]
        if not row.seen[0]:
            return None
        ticks = time - np.arange(TUNING.window_frames)[::-1] / FPS
        window = self._recent.resampled(np.interp(ticks, self._times, np.arange(len(self._times))))
        rays = self._intrinsics.rays(fill_gaps(window.pixels, window.seen))
        observed = ObservedKeypoints(rays[-1:], row.confidence > 0)
        estimate = self._averaged(self._network.estimate_latest(window, rays), observed, seconds)
        estimate = fit_rotations(estimate, observed, body)
        hips = locate_hips(estimate, observed, body)[0]

        level = quat.between(self._up, Y)
        world = self._rotation_filter(quat.multiply(level, estimate.rotations), seconds)
        rotations = self._skeleton.to_local(world)
        rotations[:, both("Toes")] = quat.IDENTITY
        self._contacts = estimate.contacts[0] > np.where(self._contacts, 0.35, 0.6)
        pose = enforce_hinges(
            Motion(self._skeleton, FPS, np.zeros((1, 3)), rotations, self._contacts[None])
        )
        pose = self._root_path.step(
            pose, quat.rotate(level, hips[0]), quat.rotate(level, estimate.velocity[0]), seconds
        )
        self._views, self._seconds = hand_and_face_views(rays[-1:], level[None]), seconds
        return self._hidden_limbs.step(pose, row, seconds)

    def with_hands_and_face(self, pose: Motion, row: Track) -> Motion:
        """The latest `step`'s pose with that frame's hands and face, read in the meantime."""
        return self._hands_and_face.step(pose, row, *self._views, self._seconds)

    def _averaged(
        self, estimate: Estimate, observed: ObservedKeypoints, seconds: float
    ) -> Estimate:
        """Update the running means of gravity and of the proportions, quickly at first."""
        self._frames_lifted += 1
        share = max(1 / self._frames_lifted, float(smoothing_factor(seconds, TUNING.gravity_s)))
        self._up = unit(self._up + share * (estimate.up[0] - self._up))
        every = TUNING.proportions_every_frames
        if self._frames_lifted % every == 1:
            fitted = fit_proportions(estimate, observed, self._network.body, 4).proportions
            self._proportions += min(share * every, 1) * (fitted - self._proportions)
            self._skeleton = build_skeleton(self._proportions)
        return replace(estimate, proportions=self._proportions)


class _RootPath:
    """A complementary filter: feet and velocity move the hips, and the picture corrects them."""

    def __init__(self) -> None:
        self._root: Floats | None = None
        self._camera, self._soles = np.zeros(3), np.zeros((2, 2, 3))
        self._contacts = np.zeros((2, 2), bool)

    def step(self, pose: Motion, from_camera: Floats, velocity: Floats, seconds: float) -> Motion:
        soles = sole_points(pose)[0]
        standing = -soles[..., 1].min()
        if self._root is None:
            self._root = Y * standing
            self._camera = self._root - from_camera
        planted = pose.contacts[0] & self._contacts
        root = self._root + (
            (self._soles - soles)[planted].mean(axis=0) if planted.any() else velocity * seconds
        )
        residual, ray = self._camera + from_camera - root, unit(from_camera)
        along = ray * dot(residual, ray)
        slowing = 4 if planted.any(axis=1).all() else 1
        root += (residual - along) * smoothing_factor(seconds, TUNING.sideways_s * slowing)
        root += along * smoothing_factor(seconds, TUNING.distance_s * slowing)
        # The floor is wherever a planted foot is, and nothing goes below it.
        rise = (
            (standing - root[1]) * smoothing_factor(seconds, TUNING.floor_s)
            if pose.contacts.any()
            else max(standing - root[1], 0)
        )
        root[1] += rise
        self._camera[1] += rise * 0.5
        self._root, self._soles, self._contacts = root, soles, pose.contacts[0]
        return replace(pose, root=root[None].copy())


class _HiddenLimbs:
    """Blends legs and arms that are out of view to their rest poses."""

    def __init__(self) -> None:
        self._weights: Floats | None = None
        self._left, self._stance, self._bend = X, np.zeros(3), np.zeros(1)

    def step(self, pose: Motion, row: Track, seconds: float) -> Motion:
        hidden = np.array(
            [pair_visibility(row, "Ankle")[0] < 0.4, *arms_out_of_view(pose, row)[0]], float
        )
        self._weights = (
            hidden
            if self._weights is None
            else self._weights + np.clip(hidden - self._weights, -seconds * 3, seconds * 1.5)
        )
        legs, *arms = smoothstep(self._weights, 0.4, 1)
        pose = hanging_arms(pose, np.array([arms])) if any(arms) else pose
        if pair_visibility(row, "Knee")[0] > 0.5:
            self._bend += smoothing_factor(seconds, TUNING.sitting_s) * (
                seated_fraction(pose) - self._bend
            )
        if not legs:
            self._left = quat.rotate(pose.world_rotations[0, BONE["hips"]], X)
            self._stance = pose.positions[0, both("Foot")].mean(axis=0) * (X + Z)
            return pose
        still = on_still_legs(pose, self._left, self._bend)
        world = quat.slerp(pose.world_rotations, still.world_rotations, legs)
        return replace(
            pose.with_world_rotations(world),
            root=pose.root + (self._stance + still.root - pose.root) * legs,
            contacts=np.full_like(pose.contacts, legs == 1),
        )


class _HandsAndFace:
    """Filters the hands and the face. A part that is lost holds for a moment, and then relaxes."""

    def __init__(self) -> None:
        self._hands, self._face = HandObservations.zeros(1, 2), FaceObservations.zeros(1)
        self._hand_weights, self._face_weight = np.zeros((1, 2)), np.zeros(1)
        self._hand_filter, self._face_filter = OneEuroFilter(2.5, 2), OneEuroFilter(3, 8)
        self._measures: deque[Floats] = deque(maxlen=900)
        self._neutral, self._faces_read = np.zeros(0), 0

    def step(
        self, pose: Motion, row: Track, hand_views: Floats, face_views: Floats, seconds: float
    ) -> Motion:
        pose = self._with_hands(pose, row.hands, hand_views, seconds)
        return self._with_face(pose, row.face, face_views, seconds)

    def _with_hands(
        self, pose: Motion, hands: HandObservations, views: Floats, seconds: float
    ) -> Motion:
        weights = _fade(self._hand_weights, hands.is_read, seconds)
        self._hands[hands.is_read] = hands[hands.is_read]
        if not self._hands.is_read.any():
            return pose
        # A hand is one vector to the filter, so any part's speed opens it for all.
        smooth = hands.from_vectors(self._hand_filter(self._hands.to_vectors(), seconds))
        return blend_hands(pose, smooth, weights, views)

    def _with_face(
        self, pose: Motion, face: FaceObservations, views: Floats, seconds: float
    ) -> Motion:
        weight = _fade(self._face_weight, face.is_read, seconds)
        if face.is_read[0]:
            self._face = face
            self._measures.append(face.measures[0])
            if self._faces_read < 15 or self._faces_read % 15 == 0:
                self._neutral = neutral_face(np.array(self._measures))
            self._faces_read += 1
        if not self._faces_read:
            return pose
        # A face's numbers are filtered one by one.
        filtered = self._face_filter(self._face.to_vectors()[..., None], seconds)[..., 0]
        smooth = face.from_vectors(filtered)
        smooth = replace(smooth, measures=keep_blinks(smooth.measures, self._face.measures))
        return blend_face(pose, smooth, self._neutral, weight, views)


def _fade(levels: Floats, is_read: Bools, seconds: float) -> Floats:
    """Raise or lower each part's level, in place, and return the blend weights that they give."""
    levels[:] = np.clip(levels + np.where(is_read, 8, -1.6) * seconds, 0, 1)
    return smoothstep(levels, 0, 0.6)
