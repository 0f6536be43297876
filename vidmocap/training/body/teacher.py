"""Distil MediaPipe's network where it is right, so that fine-tuning forgets less of photographs."""

from dataclasses import replace

import numpy as np

from lifting.network.activations import sigmoid
from retarget.math.arrays import Floats, length
from vidmocap.pose.blazepose import LANDMARKS, BlazePose, mediapipe_weights
from vidmocap.pose.keypoint_network import CropKeypoints
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.body.crops import LabelledCrop
from vidmocap.training.drawn.shading import PHOTO

_MAX_SHARE = 0.75
# A landmark's share fades as a Gaussian of the teacher's error, in the crop's pixels.
_TOLERANCE_PX = 5.0


class Teacher:
    """It has seen real people. Where it agrees with a render's labels, nothing need be relearnt."""

    def __init__(self) -> None:
        self._network = BlazePose(InferenceSettings(1, 1), mediapipe_weights())

    def relabelled(self, crop: LabelledCrop) -> LabelledCrop:
        """A lifelike crop with its labels moved towards the teacher's, but for depth."""
        if crop.style != PHOTO or not crop.is_present:
            return crop
        found, heatmaps = self._network.requests.start(crop.image, self._outputs)()
        assert found.alignment is not None
        points = np.vstack([found.points, found.alignment])
        visibility = np.append(found.visibility, crop.visibility[len(found.points) :])
        shares = _MAX_SHARE * np.exp(-0.5 * (length(points - crop.points) / _TOLERANCE_PX) ** 2)
        return replace(
            crop,
            points=crop.points + shares[:, None] * (points - crop.points),
            visibility=crop.visibility + shares * (visibility - crop.visibility),
            heatmaps=crop.heatmaps
            + (shares * crop.inside).astype("f4") * (heatmaps - crop.heatmaps),
        )

    def _outputs(self, outputs: list[Floats]) -> tuple[CropKeypoints, Floats]:
        return self._network.decode(outputs), sigmoid(outputs[2][..., LANDMARKS])
