"""MediaPipe's face mesh and iris networks: where to point them, and what to measure."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from lifting.model.hands_and_face import packed
from lifting.model.keypoints import KEYPOINT
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Z, length, unit
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop

FACE_SIZE, EYE_SIZE = 192, 64
# The mesh's own numbers. Each pair is the person's left, then their right.
_OUTER_CORNERS, _INNER_CORNERS, _TEMPLES, _CHEEKS = [263, 33], [362, 133], [356, 127], [454, 234]
_BROWS, _MOUTH_CORNERS = [334, 105, 296, 66], [291, 61]
_FOREHEAD, _CHIN, _UPPER_LIP, _LOWER_LIP = 10, 152, 13, 14
_CHIN_RECEDES = np.radians(6)
# In the iris network's outline of an eye.
_OUTER, _INNER, _LOWER_LID, _UPPER_LID = 0, 8, [3, 4, 5], [11, 12, 13]


@dataclass(frozen=True, eq=False)
class Face:
    presence: float
    pixels: Floats
    points: Floats
    """In a view that looks straight at the face, in no particular unit."""

    @classmethod
    def read(cls, outputs: list[Floats], crop: Crop) -> "Face":
        mesh, logit = outputs[0].reshape(-1, 3), float(outputs[1].ravel()[0])
        points = quat.rotate(quat.about(Z, crop.roll), mesh * (1, -1, -1))
        return cls(
            0.5 + 0.5 * float(np.tanh(logit / 2)), crop.in_frame(mesh[:, :2], FACE_SIZE), points
        )

    @cached_property
    def crop(self) -> Crop:
        low, high = self.pixels.min(axis=0), self.pixels.max(axis=0)
        left, right = self.pixels[_OUTER_CORNERS]
        return _level((low + high) / 2, left, right, 1.5 * float((high - low).max()))

    def eye_crops(self) -> list[Crop]:
        corners = zip(self.pixels[_OUTER_CORNERS], self.pixels[_INNER_CORNERS], strict=True)
        left, right = self.pixels[_OUTER_CORNERS]
        return [
            _level((a + b) / 2, left, right, 2.3 * float(length(a - b)) + 1) for a, b in corners
        ]

    def row(self, eyes: list[list[Floats]]) -> Floats:
        """`eyes` are the iris network's outputs for the left eye, mirrored, and for the right."""
        across = -np.diff(self.points[[_OUTER_CORNERS, _TEMPLES, _CHEEKS]], axis=1).sum(axis=(0, 1))
        up = self.points[_FOREHEAD] - self.points[_CHIN]
        turn = quat.from_axes(across, up - unit(across) * (up @ unit(across)))
        own = quat.rotate(quat.inverse(turn), self.points)
        own /= length(np.diff(own[_OUTER_CORNERS], axis=0)) + 1e-6
        brows = own[_BROWS, 1].mean() - own[_OUTER_CORNERS + _INNER_CORNERS, 1].mean()
        gap, width = own[_UPPER_LIP, 1] - own[_LOWER_LIP, 1], np.ptp(own[_MOUTH_CORNERS, 0])
        corners = own[_MOUTH_CORNERS, 1].mean() - own[_UPPER_LIP, 1] + 0.3 * gap
        left, right = (_eye(*eye) for eye in eyes)
        # Seen from the side an eye is narrower, and not more open.
        facing = np.sqrt(1 - min(unit(across)[2] ** 2, 0.5))
        looks = [(right[1] - left[1]) / 2, (left[2] + right[2]) / 2 * facing]
        turn = quat.multiply(turn, quat.about(X, -_CHIN_RECEDES))
        return packed(
            self.presence,
            turn,
            np.array([left[0] * facing, right[0] * facing, *looks, brows, gap, width, corners]),
        )


def _eye(outline: Floats, iris: Floats) -> tuple[float, float, float]:
    """How open it is, and how far in and up its iris is, all against its width."""
    lids, centre = outline.reshape(-1, 3)[:, :2], iris.reshape(-1, 3)[:, :2].mean(axis=0)
    width = length(lids[_INNER] - lids[_OUTER]) + 1e-6
    inwards, down = (centre - (lids[_INNER] + lids[_OUTER]) / 2) / width
    return float(length(lids[_UPPER_LID] - lids[_LOWER_LID]).mean() / width), inwards, -down


def _level(centre: Floats, left: Floats, right: Floats, side: float) -> Crop:
    """Upright for a face whose left and right are at these pixels."""
    x, y = unit(left - right + (1e-6, 0))
    return Crop(centre, np.array([y, -x]) * side / 2.5)


def face_crop(detection: PoseDetection, pixels_per_metre: float) -> Crop | None:
    """None for someone who faces away."""
    nose, left, right, left_ear, right_ear = detection.pixels[:5]
    if (
        detection.depth[KEYPOINT["nose"]] < detection.depth[3:5].mean()
        or not detection.confidence[:3].all()
    ):
        return None
    side = max(0.3 * pixels_per_metre, 2 * float(length(left_ear - right_ear)))
    return _level(0.7 * nose + 0.15 * (left_ear + right_ear), left, right, side)
