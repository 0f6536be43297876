"""MediaPipe's hand network: where to point it, and the joint angles that its landmarks give."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from lifting.model.hands_and_face import HandObservations, axes_of
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Z, length, smoothstep, unit
from retarget.model.fingers import angles_from_directions, clamp_angles, palm_rotation
from vidmocap.pose.blazepose import SHIPPED_WEIGHTS
from vidmocap.pose.compiled import Graph, whole_graph
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.quantisation import load_statistics, quantise
from vidmocap.pose.tuning import TUNING

HAND_SIZE = 224
HAND_NETWORK = "hand_landmark/hand_landmark_full.tflite"
"""Within MediaPipe's package."""
HAND_RANGES = SHIPPED_WEIGHTS / "hand_landmark_full_ranges.npz"
# The network's own numbers for its landmarks.
_PALM = [0, 1, 2, 3, 5, 6, 9, 10, 13, 14, 17, 18]
_KNUCKLES = [5, 9, 13, 17]


def quantised_hand_network(path: Path) -> Graph:
    """In 8-bit integers. That errs no more than bfloat16, and is quicker with or without it."""
    graph = whole_graph(path)
    quantise(graph.model, load_statistics(HAND_RANGES))
    return graph


@dataclass(frozen=True, eq=False)
class HandLandmarks:
    presence: float
    """0 to 1: the network's belief that the crop holds a hand."""
    handedness: float
    """0 to 1: its belief that it is a right hand."""
    pixels: Floats
    """(21, 2), in the frame: the wrist, then four points along each digit."""
    points: Floats
    """(21, 3), in metres, in a camera that looks straight at the hand."""
    read_from: Crop

    @classmethod
    def decode(cls, outputs: list[Floats], crop: Crop) -> "HandLandmarks":
        """From the network's outputs for a crop."""
        landmarks, presence, handedness, world = (values.astype(float) for values in outputs)
        in_crop, points = landmarks.reshape(21, 3)[:, :2], world.reshape(21, 3) * (1, -1, -1)
        # The picture places a point better than the 3D output does, which only gives its depth.
        centred = (in_crop - in_crop.mean(axis=0)) * (1, -1)
        size_m = length(points[:, :2] - points[:, :2].mean(axis=0)).mean()
        points[:, :2] = centred * size_m / (length(centred).mean() + 1e-6)
        return cls(
            float(presence[0]),
            float(handedness[0]),
            crop.in_frame(in_crop, HAND_SIZE),
            quat.rotate(quat.about(Z, crop.roll), points),
            crop,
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

    def change_since(self, earlier: "HandLandmarks") -> float:
        """How far any landmark has moved against the wrist, in metres."""
        moves = self.points - earlier.points
        return float(length(moves - moves[0]).max())


def measure_hands(hands: Mapping[int, HandLandmarks]) -> HandObservations:
    """(side,): the palms' rotations and the fingers' angles of the left (0) and right (1) hands."""
    observed = HandObservations.zeros(2)
    if not (sides := list(hands)):
        return observed
    points = np.stack([hands.get(side, hands[sides[0]]).points for side in range(2)])
    points -= points[:, :1]
    palms = palm_rotation(points[:, _KNUCKLES])
    bones = np.diff(points[:, 1:].reshape(2, 5, 4, 3), axis=2)
    angles = angles_from_directions(quat.rotate(quat.inverse(palms)[:, None, None], bones))
    # The network leaves a fist's knuckles too open, and its fingers splayed.
    spread, _, knuckle_flex, middle_flex, _ = angles[:, 1:].T
    knuckle_flex += TUNING.knuckle_flex_share * middle_flex
    spread *= smoothstep(middle_flex, 1.3, 0.5)
    presence = np.array([hand.presence for hand in hands.values()])
    observed[sides] = HandObservations(presence, axes_of(palms)[sides], clamp_angles(angles)[sides])
    return observed


def hand_crop(body: PoseDetection, side: int, pixels_per_metre: float) -> Crop:
    """Where a body's left (0) or right (1) hand should be."""
    elbow, wrist = body.pixels[body.layout.pairs("Elbow", "Wrist")[side::2]]
    fingers = body.pixels[body.layout.pairs("Index", "Pinky")[side::2]]
    if len(fingers) == 2:
        knuckles = (2 * fingers[0] + fingers[1]) / 3
    else:
        # A straight wrist puts them a third of a forearm further on.
        knuckles = wrist + (wrist - elbow) / 3
    up = unit(knuckles - wrist + 0.05 * (wrist - elbow) + (0, -1e-6))
    radius = max(0.125 * pixels_per_metre, 1.25 * float(length(knuckles - wrist)))
    return Crop(knuckles, up * radius)
