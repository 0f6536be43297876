"""MediaPipe's hand network, on crops that the body places."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lifting.model.hands_and_face import packed
from lifting.model.keypoints import KEYPOINT
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Z, length, smoothstep, unit
from retarget.model.fingers import angles_of, limited, palm_turn
from retarget.model.humanoid import SIDES
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop

HAND_SIZE = 224
_PALM = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_KNUCKLES = [5, 9, 13, 17]
_KNUCKLE_PER_CURL = 0.2


@dataclass(frozen=True, eq=False)
class Hand:
    presence: float
    rightness: float
    """The network's belief that it is a right hand."""
    pixels: Floats
    """(21, 2): the wrist, then four points along each digit."""
    points: Floats
    """The same in metres, in a view that looks straight at the hand."""

    @classmethod
    def read(cls, outputs: list[Floats], crop: Crop) -> "Hand":
        landmarks, presence, rightness, world = outputs
        flat, points = landmarks.reshape(21, 3)[:, :2], world.reshape(21, 3) * (1, -1, -1)
        # The picture places a point better than the 3D output does, which only gives its depth.
        centred = (flat - flat.mean(axis=0)) * (1, -1)
        points[:, :2] = (
            centred
            * length(points[:, :2] - points[:, :2].mean(axis=0)).mean()
            / (length(centred).mean() + 1e-6)
        )
        return cls(
            float(presence[0]),
            float(rightness[0]),
            crop.in_frame(flat, HAND_SIZE),
            quat.rotate(quat.about(Z, crop.roll), points),
        )

    @cached_property
    def crop(self) -> Crop:
        """Where to look next: fingers up, with room for them to move."""
        up = unit(self.pixels[_KNUCKLES[:3]].mean(axis=0) - self.pixels[0] + (0, -1e-6))
        axes = np.array([[-up[1], up[0]], up])
        palm = self.pixels[_PALM] @ axes.T
        side = 2 * max(np.ptp(palm, axis=0).max(), 0.6 * np.ptp(self.pixels @ axes.T, axis=0).max())
        middle = (palm.min(axis=0) + palm.max(axis=0)) / 2 + (0, 0.05 * side)
        return Crop(middle @ axes, up * side / 2.5)

    def row(self, side: int) -> Floats:
        points = np.stack([self.points - self.points[0]] * 2)
        turn = palm_turn(points[:, _KNUCKLES])
        spans = np.diff(points[:, 1:].reshape(2, 5, 4, 3), axis=2)
        angles = angles_of(quat.rotate(quat.inverse(turn)[:, None, None], spans))
        fingers = angles[side, 1:]
        # The network leaves a fist's knuckles too open, and its fingers splayed.
        fingers[:, 2] += _KNUCKLE_PER_CURL * fingers[:, 3]
        fingers[:, 0] *= smoothstep(fingers[:, 3], 1.3, 0.5)
        return packed(self.presence, turn[side], limited(angles[side]))


def hand_crop(detection: PoseDetection, side: int, pixels_per_metre: float) -> Crop:
    elbow, wrist, index, pinky = (
        detection.pixels[KEYPOINT[SIDES[side] + part]]
        for part in ("Elbow", "Wrist", "Index", "Pinky")
    )
    knuckles = (2 * index + pinky) / 3
    up = unit(knuckles - wrist + 0.05 * (wrist - elbow) + (0, -1e-6))
    return Crop(
        knuckles, up * max(0.125 * pixels_per_metre, 1.25 * float(length(knuckles - wrist)))
    )
