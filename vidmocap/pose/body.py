"""MediaPipe's body network: a crop in, keypoints and the next crop out."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from lifting.model.keypoints import KEYPOINTS, OPPOSITE_KEYPOINT, Track, prominence
from lifting.model.layout import BLAZEPOSE_25, KeypointLayout
from lifting.network.runtime import core
from retarget.math.arrays import Floats, length, unit
from vidmocap.media.images import Image
from vidmocap.pose.compiled import Graph, compiled, whole_graph
from vidmocap.pose.crops import Crop
from vidmocap.pose.networks import Engine, last_layer, mediapipe_file, sigmoid

CROP_SIZE, HEATMAP_SIZE = 256, 64
_HEATMAP_WINDOW = np.arange(-3, 4)
# Our keypoints among the network's landmarks, then the two that place the next crop.
LANDMARKS = np.array([0, 2, 5, 7, 8, *range(11, 21), *range(23, 33), 33, 34])
_KEYPOINTS = slice(len(KEYPOINTS))
_OPPOSITE = [*OPPOSITE_KEYPOINT, -2, -1]
_MIN_RADIUS_PX = 12
# Its peaks are lower for the same error, and this puts them on the other network's scale.
_DRAWN_PEAK_POWER = 0.6
DRAWN_WEIGHTS = Path(__file__).parent / "weights"
DRAWN_NETWORK_FILE, DRAWN_HEAD_FILE = "drawn.xml", "drawn_head.npz"

Retouch = Callable[[Image, Crop], Image]
"""Changes a cut-out before the network sees it."""


@dataclass(frozen=True, eq=False)
class PoseDetection:
    """One person in one frame. The arrays are a row of a Track."""

    presence: float
    """The network's belief that the crop holds a person."""
    pixels: Floats
    depth: Floats
    confidence: Floats
    visibility: Floats
    crop: Crop
    """Where the person is now."""
    is_drawn: bool = False
    """Whether it was read by the network for drawings."""
    mirroring: int = 0
    """1 if it was read in a mirror, -1 if as it is, and 0 if both ways."""
    hands: Floats | float = 0.0
    face: Floats | float = 0.0
    layout: KeypointLayout = BLAZEPOSE_25

    @classmethod
    def from_track(cls, track: Track, frame: int) -> "PoseDetection":
        pixels = track.pixels[frame]
        shoulders, hips = pixels[track.layout.torso].reshape(2, 2, 2).mean(axis=1)
        crop = Crop(hips, unit(shoulders - hips) * length(pixels - hips).max() * 1.1)
        return cls(
            1.0,
            pixels,
            track.depth[frame],
            track.confidence[frame],
            track.visibility[frame],
            crop,
            layout=track.layout,
        )

    def is_mostly_within(self, crop: Crop) -> bool:
        return bool(np.median(length(self.pixels - crop.centre)[self.confidence > 0]) < crop.radius)

    @cached_property
    def score(self) -> float:
        """0 to 1. The presence flag alone accepts trees and curtains, so the heatmaps count too."""
        inside = self.confidence > 0
        if (
            self.presence < 0.5
            or inside[self.layout.torso].sum() < 2
            or self.crop.radius < _MIN_RADIUS_PX
        ):
            return 0.0
        return float(self.confidence[inside].mean())

    @cached_property
    def prominence(self) -> float:
        """How much of the picture the person clearly takes up, in pixels."""
        return float(prominence(self.pixels, self.confidence))

    def is_same_body(self, other: "PoseDetection") -> bool:
        both = (self.confidence > 0) & (other.confidence > 0)
        apart = length(self.pixels - other.pixels)[both]
        return bool(
            both.any() and np.median(apart) < 0.17 * max(self.crop.radius, other.crop.radius)
        )


def photo_weights() -> Path:
    return mediapipe_file("pose_landmark/pose_landmark_full.tflite")


def photo_graph(path: Path) -> Graph:
    """One of MediaPipe's, giving features, presence and heatmaps, with its last layer apart.

    That layer's weights, (landmarks, 4, features), give x, y, visibility and depth. They cancel
    too finely for bfloat16: rounded, they move every joint by 5 cm. So it runs in NumPy.
    """
    model = core().read_model(path)
    features, weights, bias = last_layer(model.output("Identity"))
    _, world_weights, world_bias = last_layer(model.output("Identity_4"))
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


class BodyNetwork:
    def __init__(self, engine: Engine, weights: Path | None = None) -> None:
        """`weights` is one of MediaPipe's files, or a folder of ours for drawings."""
        path = weights or photo_weights()
        self.engine, self._is_drawn = engine, path.is_dir()
        self._network, head = (
            compiled(path / DRAWN_NETWORK_FILE, engine, _drawn_graph)
            if self._is_drawn
            else compiled(path, engine, photo_graph)
        )
        self._weights, self._bias = np.concatenate(head["weights"]), head["bias"]
        self._spare: list[Any] = []

    def start(
        self, frame: Image, crop: Crop, retouch: Retouch | None = None
    ) -> Callable[[], PoseDetection]:
        """Set the network to work, and return a function, to call once, that waits for it."""
        request = self._spare.pop() if self._spare else self._network.create_infer_request()
        cut = crop.cut(frame, CROP_SIZE)
        request.get_input_tensor().data[0] = retouch(cut, crop) if retouch else cut
        request.start_async()
        return partial(self._finish, request, crop, frame.shape[1::-1])

    def look(self, frame: Image, crop: Crop, retouch: Retouch | None = None) -> PoseDetection:
        return self.start(frame, crop, retouch)()

    def settle(self, frame: Image, crop: Crop, retouch: Retouch | None = None) -> PoseDetection:
        """Look from a rough crop, then from the crop that each look suggests while that helps."""
        best = self.look(frame, crop, retouch)
        for _ in range(3):
            if best.presence < 0.1 or best.crop.radius < _MIN_RADIUS_PX:
                break
            crop, again = best.crop, self.look(frame, best.crop, retouch)
            if again.score <= best.score:
                break
            best = again
            if best.crop.distance(crop) < 0.1:
                break
        return best

    def _finish(self, request: Any, crop: Crop, frame_size: tuple[int, ...]) -> PoseDetection:
        request.wait()
        features, presence, heatmaps = (tensor.data[0] for tensor in request.output_tensors)
        # x, y, visibility and depth.
        landmarks = (self._weights @ features.ravel()).reshape(-1, 4) + self._bias
        in_crop, peaks = _refine(
            landmarks[:, :2], heatmaps, _DRAWN_PEAK_POWER if self._is_drawn else 1
        )
        if crop.is_mirrored:
            landmarks, in_crop, peaks = landmarks[_OPPOSITE], in_crop[_OPPOSITE], peaks[_OPPOSITE]
        pixels = crop.in_frame(in_crop, CROP_SIZE)
        inside = ((pixels >= 0) & (pixels <= frame_size)).all(axis=1)
        detection = PoseDetection(
            float(presence[0]),
            pixels[_KEYPOINTS],
            landmarks[_KEYPOINTS, 3],
            (np.maximum(peaks, 0.01) * inside)[_KEYPOINTS],
            sigmoid(landmarks[_KEYPOINTS, 2]),
            Crop(pixels[-2], pixels[-1] - pixels[-2]),
            self._is_drawn,
            1 if crop.is_mirrored else -1,
        )
        self._spare.append(request)
        return detection


def _refine(points: Floats, heatmaps: Floats, power: float = 1) -> tuple[Floats, Floats]:
    """Move each point to the centre of the heat near it, and say how hot that is."""
    cell_size = CROP_SIZE / HEATMAP_SIZE
    cells = np.floor(points / cell_size).astype(int)[:, :, None] + _HEATMAP_WINDOW
    on_map = (cells >= 0) & (cells < HEATMAP_SIZE)
    columns, rows = np.moveaxis(cells.clip(0, HEATMAP_SIZE - 1), 1, 0)
    heat = sigmoid(heatmaps[rows[:, :, None], columns[:, None, :], LANDMARKS[:, None, None]])
    heat *= on_map[:, 1, :, None] & on_map[:, 0, None, :]
    peaks = heat.max(axis=(1, 2)) ** power
    moments = np.stack([heat.sum(axis=1) * columns, heat.sum(axis=2) * rows], axis=1).sum(axis=2)
    centres = moments / (heat.sum(axis=(1, 2))[:, None] + 1e-9) * cell_size
    # Blended, not switched, so that a point near the threshold does not flicker.
    trust = np.clip((peaks - 0.2) / 0.4, 0, 1)[:, None]
    return points + trust * (centres - points), peaks
