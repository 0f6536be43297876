"""BlazePose: MediaPipe's body network, and our fine-tuned version of it for drawings."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from lifting.model.layout import BLAZEPOSE_25
from lifting.network.activations import sigmoid
from lifting.network.runtime import core
from retarget.math.arrays import Floats
from vidmocap.media.images import Image
from vidmocap.pose.compiled import Graph, compiled, whole_graph
from vidmocap.pose.keypoint_network import CropKeypoints, KeypointNetwork
from vidmocap.pose.runtime import InferenceSettings, mediapipe_file

CROP_SIZE, HEATMAP_SIZE = 256, 64
LANDMARKS = np.array([0, 2, 5, 7, 8, *range(11, 21), *range(23, 33), 33, 34])
"""Our keypoints among the network's landmarks, then the two that align the next crop."""
DRAWN_WEIGHTS = Path(__file__).parent / "weights"
DRAWN_NETWORK_FILE, DRAWN_HEAD_FILE = "drawn.xml", "drawn_head.npz"

_HEATMAP_WINDOW = np.arange(-3, 4)
# Its peaks are lower for the same error, and this puts them on the original's scale.
_DRAWN_PEAK_POWER = 0.6


class BlazePose(KeypointNetwork):
    """Regresses the landmarks, and refines them on its heatmaps."""

    crop_size, layout = CROP_SIZE, BLAZEPOSE_25

    def __init__(
        self,
        engine: InferenceSettings,
        drawn_weights: Path | None = None,
        *,
        model: Path | None = None,
    ) -> None:
        """Load a folder of weights for drawings, or else `model`, or else the full model."""
        self.is_drawn = drawn_weights is not None
        self._requests, head = (
            compiled(drawn_weights / DRAWN_NETWORK_FILE, engine, _drawn_graph)
            if drawn_weights
            else compiled(model or photo_weights(), engine, photo_graph)
        )
        self._weights, self._bias = np.concatenate(head["weights"]), head["bias"]

    def infer(self, image: Image) -> Callable[[], CropKeypoints]:
        return self._requests.start(image, self._decode)

    def _decode(self, outputs: list[Floats]) -> CropKeypoints:
        features, presence, heatmaps = outputs
        regressed = (self._weights @ features.ravel()).reshape(-1, 4) + self._bias
        points, (visibility, depth) = regressed[:, :2], regressed[: len(self.layout), 2:].T
        points, peaks = _refine(points, heatmaps, _DRAWN_PEAK_POWER if self.is_drawn else 1)
        return CropKeypoints(
            presence=float(presence[0]),
            points=points[: len(self.layout)],
            depth=depth,
            confidence=peaks[: len(self.layout)],
            visibility=sigmoid(visibility),
            alignment=points[len(self.layout) :],
        )


def photo_weights() -> Path:
    """MediaPipe's "full" model. Raises MocapError if its package is missing."""
    return mediapipe_file("pose_landmark/pose_landmark_full.tflite")


def photo_graph(path: Path) -> Graph:
    """One of MediaPipe's models, giving features, presence and heatmaps, with its head apart.

    The head's weights, (landmarks, 4, features), give x, y, the visibility's logit and depth. They
    cancel too finely for bfloat16: rounded, they move every joint by 5 cm. So it runs in NumPy.
    """
    model = core().read_model(path)
    features, weights, bias = _last_layer(model.output("Identity"))
    _, world_weights, world_bias = _last_layer(model.output("Identity_4"))
    rows, depth_rows = LANDMARKS[:, None] * 5 + [0, 1, 3], LANDMARKS * 3 + 2
    rest = (model.output(name).get_node().input_value(0) for name in ("Identity_1", "Identity_3"))
    head = {
        "weights": np.hstack([weights[rows], -world_weights[depth_rows, None]]),
        "bias": np.hstack([bias[rows], -world_bias[depth_rows, None]]),
    }
    return Graph(model, [features, *rest], head)


def _drawn_graph(path: Path) -> Graph:
    with np.load(path.with_name(DRAWN_HEAD_FILE)) as head:
        return replace(whole_graph(path), arrays=dict(head))


def _last_layer(output: Any) -> tuple[Any, Floats, Floats]:
    """The features that feed an output's final, fully connected layer, its weights and its bias."""
    node = output.get_node()
    while node.get_type_name() != "Add":
        node = node.input_value(0).get_node()
    layer = node.input_value(0).get_node()

    def constant(source: Any) -> Floats:
        while (source := source.get_node()).get_type_name() != "Constant":
            source = source.input_value(0)
        return np.array(source.data, np.float32)

    bias = constant(node.input_value(1)).ravel()
    return layer.input_value(0), constant(layer.input_value(1)).reshape(len(bias), -1), bias


def _refine(points: Floats, heatmaps: Floats, power: float) -> tuple[Floats, Floats]:
    """A local soft-argmax: each point moved to its heatmap's centroid nearby, and its peak."""
    cell_size = CROP_SIZE / HEATMAP_SIZE
    cells = np.floor(points / cell_size).astype(int)[:, :, None] + _HEATMAP_WINDOW
    on_map = (cells >= 0) & (cells < HEATMAP_SIZE)
    columns, rows = np.moveaxis(cells.clip(0, HEATMAP_SIZE - 1), 1, 0)
    heat = sigmoid(heatmaps[rows[:, :, None], columns[:, None, :], LANDMARKS[:, None, None]])
    heat *= on_map[:, 1, :, None] & on_map[:, 0, None, :]
    peaks = heat.max(axis=(1, 2)) ** power
    moments = np.stack([heat.sum(axis=1) * columns, heat.sum(axis=2) * rows], axis=1).sum(axis=2)
    centroids = moments / (heat.sum(axis=(1, 2))[:, None] + 1e-9) * cell_size
    # Blended, not switched, so that a point near the threshold does not flicker.
    weights = np.clip((peaks - 0.2) / 0.4, 0, 1)[:, None]
    return points + weights * (centroids - points), peaks
