"""Hidden limbs, hands and face for live use: one frame at a time, knowing only the past."""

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
from lifting.model.hands_and_face import FaceObservations, HandObservations
from lifting.model.track import Track
from retarget.cleanup.causal import OneEuroFilter, smoothing_factor
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Z, smoothstep
from retarget.model.humanoid import BONE, both
from retarget.model.motion import Motion


@dataclass(frozen=True)
class CausalTuning:
    sitting_s: float = 0.15
    """The time constant with which legs that are out of view bend and straighten."""


TUNING = CausalTuning()


class LiveHiddenLimbs:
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


class LiveHandsAndFace:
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
