"""MediaPipe's body network: a crop in, keypoints and the next crop out."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from lifting.keypoints import KEYPOINTS
from retarget.arrays import Floats
from vidmocap.detection.crops import Crop
from vidmocap.detection.networks import compile_network, last_layer, read_network, sigmoid
from vidmocap.images import Image

_SIZE, _HEATMAP_SIZE = 256, 64
_HEATMAP_WINDOW = np.arange(-3, 4)
# Our keypoints among the network's landmarks, then the two that place the next crop.
_LANDMARKS = np.array([0, 2, 5, 7, 8, *range(11, 21), *range(23, 33), 33, 34])
_KEYPOINTS = slice(len(KEYPOINTS))


@dataclass(frozen=True, eq=False)
class Sighting:
    """One person in one frame. The arrays are a row of a Track."""

    presence: float
    """The network's belief that the crop holds a person."""
    pixels: Floats
    depth: Floats
    confidence: Floats
    visibility: Floats
    crop: Crop
    """Where the person is now."""


class BodyNetwork:
    def __init__(self, streams: int, threads: int = 0) -> None:
        """Work on `streams` crops at once, on `threads` threads in all; 0 is every core."""
        model = read_network("pose_landmark/pose_landmark_full.tflite")
        # Where the CPU has bfloat16 the network runs in it, but the weights of these two layers
        # cancel too finely for that: rounded, they move every joint by 5 cm. They run here.
        features, weights, bias = last_layer(model.output("Identity"))
        _, world_weights, world_bias = last_layer(model.output("Identity_4"))
        rows = _LANDMARKS[:, None] * 5 + [0, 1, 3]
        depth_rows = _LANDMARKS * 3 + 2
        self._weights = np.hstack([weights[rows], -world_weights[depth_rows, None]])
        self._bias = np.hstack([bias[rows], -world_bias[depth_rows, None]])
        outputs = [features, model.output("Identity_1"), model.output("Identity_3")]
        settings = {"NUM_STREAMS": streams, "INFERENCE_NUM_THREADS": threads}
        self._network = compile_network(model, outputs, (0, 1), settings)
        self._spare: list[Any] = []

    def start(self, frame: Image, crop: Crop) -> Callable[[], Sighting]:
        """Set the network to work, and return a function, to call once, that waits for it."""
        request = self._spare.pop() if self._spare else self._network.create_infer_request()
        request.get_input_tensor().data[0] = crop.cut(frame, _SIZE)
        request.start_async()
        return partial(self._finish, request, crop, frame.shape[1::-1])

    def look(self, frame: Image, crop: Crop) -> Sighting:
        return self.start(frame, crop)()

    def _finish(self, request: Any, crop: Crop, frame_size: tuple[int, ...]) -> Sighting:
        request.wait()
        features, presence, heatmaps = (tensor.data[0] for tensor in request.output_tensors)
        # x, y, visibility and depth.
        landmarks = self._weights @ features.ravel() + self._bias
        in_crop, peaks = _refine(landmarks[:, :2], heatmaps)
        to_frame = crop.to_frame(_SIZE)
        pixels = in_crop @ to_frame[:, :2].T + to_frame[:, 2]
        inside = ((pixels >= 0) & (pixels <= frame_size)).all(axis=1)
        sighting = Sighting(
            float(presence[0]),
            pixels[_KEYPOINTS],
            landmarks[_KEYPOINTS, 3],
            (np.maximum(peaks, 0.01) * inside)[_KEYPOINTS],
            sigmoid(landmarks[_KEYPOINTS, 2]),
            Crop(pixels[-2], pixels[-1] - pixels[-2]),
        )
        self._spare.append(request)
        return sighting


def _refine(points: Floats, heatmaps: Floats) -> tuple[Floats, Floats]:
    """Move each point to the centre of the heat near it, and say how hot that is."""
    cell_size = _SIZE / _HEATMAP_SIZE
    cells = np.floor(points / cell_size).astype(int)[:, :, None] + _HEATMAP_WINDOW
    on_map = (cells >= 0) & (cells < _HEATMAP_SIZE)
    columns, rows = np.moveaxis(cells.clip(0, _HEATMAP_SIZE - 1), 1, 0)
    heat = sigmoid(heatmaps[rows[:, :, None], columns[:, None, :], _LANDMARKS[:, None, None]])
    heat *= on_map[:, 1, :, None] & on_map[:, 0, None, :]
    peaks = heat.max(axis=(1, 2))
    moments = np.stack([heat.sum(axis=1) * columns, heat.sum(axis=2) * rows], axis=1).sum(axis=2)
    centres = moments / (heat.sum(axis=(1, 2))[:, None] + 1e-9) * cell_size
    # Blended, not switched, so that a point near the threshold does not flicker.
    trust = np.clip((peaks - 0.2) / 0.4, 0, 1)[:, None]
    return points + trust * (centres - points), peaks
