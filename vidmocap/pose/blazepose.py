"""BlazePose: MediaPipe's body network, and our versions of it for people and for drawings."""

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
from vidmocap.pose.compiled import Graph, compiled, constant, whole_graph
from vidmocap.pose.keypoint_network import CropKeypoints, KeypointNetwork
from vidmocap.pose.runtime import InferenceSettings, mediapipe_file

CROP_SIZE, HEATMAP_SIZE = 256, 64
LANDMARKS = np.array([0, 2, 5, 7, 8, *range(11, 21), *range(23, 33), 33, 34])
"""Our keypoints among the network's landmarks, then the two that align the next crop."""
SHIPPED_WEIGHTS = Path(__file__).parent / "weights"
PHOTO_FILE, DRAWN_FILE = "photo.xml", "drawn.xml"

_HEATMAP_WINDOW = np.arange(-3, 4)


class BlazePose(KeypointNetwork):
    """Regresses the landmarks, and refines them on its heatmaps."""

    crop_size, layout = CROP_SIZE, BLAZEPOSE_25

    def __init__(
        self, engine: InferenceSettings, file: Path = SHIPPED_WEIGHTS / PHOTO_FILE
    ) -> None:
        """Load a network that we trained, or one of MediaPipe's .tflite files."""
        self.is_drawn = file.name == DRAWN_FILE
        self.requests, head = (
            compiled(file, engine, mediapipe_graph)
            if file.suffix == ".tflite"
            else compiled(file, engine, _own_graph, is_exact=True)
        )
        self._peak_power = float(head["peak_power"])
        self._weights, self._bias = np.concatenate(head["weights"]), head["bias"]

    def infer(self, image: Image) -> Callable[[], CropKeypoints]:
        return self.requests.start(image, self.decode)

    def decode(self, outputs: list[Floats]) -> CropKeypoints:
        """From the features, the presence, the heatmaps and, in ours, the log-odds of a drawing."""
        features, presence, heatmaps, *style = outputs
        regressed = (self._weights @ features.ravel()).reshape(-1, 4) + self._bias
        points, (visibility, depth) = regressed[:, :2], regressed[: len(self.layout), 2:].T
        points, peaks = _refine(points, heatmaps, self._peak_power)
        return CropKeypoints(
            presence=float(presence[0]),
            points=points[: len(self.layout)],
            depth=depth,
            confidence=peaks[: len(self.layout)],
            visibility=sigmoid(visibility),
            alignment=points[len(self.layout) :],
            drawing_logit=float(np.sum(style)),
        )


def mediapipe_weights() -> Path:
    """MediaPipe's "full" model. Raises MocapError if its package is missing."""
    return mediapipe_file("pose_landmark/pose_landmark_full.tflite")


def mediapipe_graph(path: Path) -> Graph:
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
        "peak_power": np.array(1.0),
    }
    return Graph(model, [features, *rest], head)


def head_file(network: Path) -> Path:
    """Where the head of one of our networks is kept."""
    return network.with_name(f"{network.stem}_head.npz")


def _own_graph(path: Path) -> Graph:
    with np.load(head_file(path)) as head:
        return replace(whole_graph(path), arrays=dict(head))


def _last_layer(output: Any) -> tuple[Any, Floats, Floats]:
    """The features that feed an output's final, fully connected layer, its weights and its bias."""
    node = output.get_node()
    while node.get_type_name() != "Add":
        node = node.input_value(0).get_node()
    layer = node.input_value(0).get_node()
    bias = constant(node.input_value(1).get_node()).ravel()
    return (
        layer.input_value(0),
        constant(layer.input_value(1).get_node()).reshape(len(bias), -1),
        bias,
    )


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
