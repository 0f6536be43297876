"""MediaPipe's person detector: where in a frame to point the body network."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import product

import numpy as np

from lifting.network.activations import sigmoid
from retarget.math.arrays import Floats
from vidmocap.media.images import Picture
from vidmocap.pose.compiled import compiled
from vidmocap.pose.crops import Crop, resample
from vidmocap.pose.runtime import InferenceSettings, mediapipe_file
from vidmocap.pose.tuning import TUNING

Tile = tuple[float, float, float]
"""The left, top and side of a square, in pixels."""
_Scored = list[tuple[float, Crop]]

QUARTER_TURNS = (np.pi, np.pi / 2, -np.pi / 2)
"""The rotations, in radians, that stand up someone who is upside down or lying."""

_SIZE = 224
# The centres of its SSD anchors, in the input's pixels.
_ANCHORS = np.concatenate(
    [
        np.repeat(np.mgrid[: _SIZE // stride, : _SIZE // stride].T.reshape(-1, 2) + 0.5, n, 0)
        * stride
        for stride, n in ((8, 2), (16, 2), (32, 6))
    ]
)


def coarse_tiles(size: tuple[int, int]) -> list[Tile]:
    """The whole frame, and squares as large as its shorter side."""
    longest, shortest = max(size), min(size)
    whole = ((size[0] - longest) / 2, (size[1] - longest) / 2, longest)
    return [whole, *(_covering(size, shortest) if longest > 1.2 * shortest else ())]


def fine_tiles(size: tuple[int, int]) -> list[Tile]:
    """Squares in which small people are large enough to be found."""
    return _covering(size, max(max(size) / 4, min(size) / 2))


def tile_around(crop: Crop) -> Tile:
    """A square in which to look again for someone who was in this crop."""
    left, top = crop.centre + crop.up / 3 - 1.5 * crop.radius
    return left, top, 3 * crop.radius


def _covering(size: tuple[int, int], side: float) -> list[Tile]:
    lefts, tops = (
        np.linspace(0, extent - side, 1 + max(0, int(np.ceil((extent - side) / (0.8 * side)))))
        for extent in size
    )
    return [(left, top, side) for left, top in product(lefts, tops)]


class PersonDetector:
    """Finds people in square tiles of a frame. Any thread may call it."""

    def __init__(self, device: str = "CPU") -> None:
        path = mediapipe_file("pose_detection/pose_detection.tflite")
        self._requests, _ = compiled(path, InferenceSettings(2, 0, device), black=-1)

    def find(
        self, image: Picture, tiles: Iterable[Tile], angles: Iterable[float] = (0,)
    ) -> list[Crop]:
        """One crop for each likely person, the likeliest first, after non-maximum suppression.

        Each tile is looked at rotated by each of `angles`, in radians.
        """
        pending = [self._start(image, tile, angle) for tile, angle in product(tiles, angles)]
        scored = [found for wait in pending for found in wait()]
        crops: list[Crop] = []
        for _, crop in sorted(scored, key=lambda found: -found[0]):
            if not any(crop.matches(other) for other in crops):
                crops.append(crop)
        return crops

    def _start(self, image: Picture, tile: Tile, angle: float) -> Callable[[], _Scored]:
        left, top, side = tile
        cos, sin = np.cos(angle), np.sin(angle)
        rotation = np.array([[cos, -sin], [sin, cos]])
        corner = (left, top) + (1 - rotation.sum(axis=1)) * side / 2
        to_frame = np.column_stack([rotation * side / _SIZE, corner])
        return self._requests.start(resample(image, to_frame, _SIZE), partial(_decode, to_frame))


def _decode(to_frame: Floats, outputs: list[Floats]) -> _Scored:
    boxes, logits = outputs
    scores = sigmoid(logits[:, 0])
    likely = scores > TUNING.min_detector_score
    # After each box come the two points that align its crop.
    points = boxes[likely, 4:8].reshape(-1, 2, 2) + _ANCHORS[likely, None]
    points = points @ to_frame[:, :2].T + to_frame[:, 2]
    return [
        (float(score), Crop(hips, edge - hips))
        for score, (hips, edge) in zip(scores[likely], points, strict=True)
    ]
