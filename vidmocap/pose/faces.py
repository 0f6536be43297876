"""MediaPipe's face mesh and iris networks: where to point them, and what to measure."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from lifting.model.hands_and_face import FaceMeasures, FaceObservations, axes_of
from lifting.network.activations import sigmoid
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Z, length, unit
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection

FACE_SIZE, EYE_SIZE = 192, 64
# The mesh's own numbers. Each pair is the person's left, then their right.
_OUTER_CORNERS, _INNER_CORNERS, _TEMPLES, _CHEEKS = [263, 33], [362, 133], [356, 127], [454, 234]
_BROWS, _MOUTH_CORNERS = [334, 105, 296, 66], [291, 61]
_FOREHEAD, _CHIN, _UPPER_LIP, _LOWER_LIP = 10, 152, 13, 14
# The line from the chin to the forehead leans this far from an upright head's vertical.
_CHIN_RECEDES = np.radians(6)
# In the iris network's outline of an eye.
_OUTER, _INNER, _LOWER_LID, _UPPER_LID = 0, 8, [3, 4, 5], [11, 12, 13]


class Eye(NamedTuple):
    """What the iris network shows of one eye, in that eye's widths."""

    openness: Floats
    iris_inwards: Floats
    iris_up: Floats

    @classmethod
    def decode(cls, outputs: list[Floats]) -> "Eye":
        """From the network's outputs: the eye's outline, and the iris's."""
        lids, iris = (values.reshape(-1, 3)[:, :2].astype(float) for values in outputs)
        width = length(lids[_INNER] - lids[_OUTER]) + 1e-6
        inwards, down = (iris.mean(axis=0) - (lids[_INNER] + lids[_OUTER]) / 2) / width
        return cls(length(lids[_UPPER_LID] - lids[_LOWER_LID]).mean() / width, inwards, -down)


@dataclass(frozen=True, eq=False)
class FaceLandmarks:
    presence: float
    """0 to 1: the network's belief that the crop holds a face."""
    pixels: Floats
    """(468, 2), in the frame."""
    points: Floats
    """(468, 3), in a camera that looks straight at the face, in no particular unit."""
    read_from: Crop

    @classmethod
    def decode(cls, outputs: list[Floats], crop: Crop) -> "FaceLandmarks":
        """From the face mesh network's outputs for a crop."""
        mesh, logit = outputs[0].reshape(-1, 3).astype(float), float(outputs[1].ravel()[0])
        points = quat.rotate(quat.about(Z, crop.roll), mesh * (1, -1, -1))
        return cls(float(sigmoid(logit)), crop.in_frame(mesh[:, :2], FACE_SIZE), points, crop)

    @cached_property
    def crop(self) -> Crop:
        """Where to look next."""
        low, high = self.pixels.min(axis=0), self.pixels.max(axis=0)
        left, right = self.pixels[_OUTER_CORNERS]
        return _level_crop((low + high) / 2, left, right, 1.5 * float((high - low).max()))

    def eye_crops(self) -> list[Crop]:
        """For the iris network: the left eye's, then the right's."""
        corners = zip(self.pixels[_OUTER_CORNERS], self.pixels[_INNER_CORNERS], strict=True)
        left, right = self.pixels[_OUTER_CORNERS]
        return [
            _level_crop((a + b) / 2, left, right, 2.3 * float(length(a - b)) + 1)
            for a, b in corners
        ]

    def measure(self, left: Eye, right: Eye) -> FaceObservations:
        """The head's rotation and the face's measures."""
        across = -np.diff(self.points[[_OUTER_CORNERS, _TEMPLES, _CHEEKS]], axis=1).sum(axis=(0, 1))
        up = self.points[_FOREHEAD] - self.points[_CHIN]
        rotation = quat.from_axes(across, up - unit(across) * (up @ unit(across)))
        frontal = quat.rotate(quat.inverse(rotation), self.points)
        frontal /= length(np.diff(frontal[_OUTER_CORNERS], axis=0)) + 1e-6
        x, y, _ = frontal.T
        lip_gap = y[_UPPER_LIP] - y[_LOWER_LIP]
        # Seen from the side an eye is narrower, and not more open.
        foreshortening = np.sqrt(1 - min(unit(across)[2] ** 2, 0.5))
        measures = FaceMeasures(
            left_eye=left.openness * foreshortening,
            right_eye=right.openness * foreshortening,
            gaze_left=(right.iris_inwards - left.iris_inwards) / 2,
            gaze_up=(left.iris_up + right.iris_up) / 2 * foreshortening,
            brow_height=y[_BROWS].mean() - y[_OUTER_CORNERS + _INNER_CORNERS].mean(),
            lip_gap=lip_gap,
            mouth_width=np.ptp(x[_MOUTH_CORNERS]),
            mouth_corner_height=y[_MOUTH_CORNERS].mean() - y[_UPPER_LIP] + 0.3 * lip_gap,
        )
        head = quat.multiply(rotation, quat.about(X, -_CHIN_RECEDES))
        return FaceObservations(np.array(self.presence), axes_of(head), measures.stacked())


def face_crop(body: PoseDetection, pixels_per_metre: float) -> Crop | None:
    """Where a body's face should be, or None if it is turned away or out of the picture."""
    nose, eyes, ears = body.layout.index("nose"), body.layout.pairs("Eye"), body.layout.pairs("Ear")
    if body.depth[nose] < body.depth[ears].mean() or not body.confidence[[nose, *eyes]].all():
        return None
    (left_eye, right_eye), (left_ear, right_ear) = body.pixels[eyes], body.pixels[ears]
    side = max(0.3 * pixels_per_metre, 2 * float(length(left_ear - right_ear)))
    centre = 0.7 * body.pixels[nose] + 0.15 * (left_ear + right_ear)
    return _level_crop(centre, left_eye, right_eye, side)


def _level_crop(centre: Floats, left: Floats, right: Floats, side: float) -> Crop:
    """A square of this side, upright for a face whose left and right are at these pixels."""
    x, y = unit(left - right + (1e-6, 0))
    return Crop(centre, np.array([y, -x]) * side / 2.5)
