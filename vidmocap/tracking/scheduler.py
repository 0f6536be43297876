"""Look for people who are not being followed yet."""

import math

import cv2
import numpy as np

from vidmocap.camera.features import BackgroundFlow
from vidmocap.media.images import Image
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.person_detector import coarse_tiles, fine_tiles, tile_around
from vidmocap.pose.retouch import is_part_of
from vidmocap.pose.suite import Networks
from vidmocap.tracking.track_state import TrackState

_SWEEP_EMPTY_S, _SWEEP_BUSY_S, _COARSE_BUSY_S = 0.25, 0.4, (0.5, 2.0)
_FINE_EMPTY_S, _FINE_MOVING_S, _FINE_STILL_S = 2.0, 2.0, 20.0
_DRAWN_EMPTY_S = 4.0
_MIN_SCORE_TO_START = 0.5
_MOST_BLOBS, _SHORTEST_BLOB_PX = 4, 40
_CHANGE_GREY_LEVELS = 14


class DetectionScheduler:
    """The detector mostly needs a face, so whatever moves is shown to the body network too."""

    def __init__(self, networks: Networks, start: float, least_share: float) -> None:
        """Anyone less prominent than `least_share` of the largest person is passed over."""
        self._networks, self._start, self._least_share = networks, start, least_share
        self._swept = self._coarse = self._fine = self._scanned = -math.inf

    def glance(self, time: float, flow: BackgroundFlow, followers: list[TrackState]) -> bool:
        """Look round if it is time to, and say whether to sweep, which holds up the networks."""
        if time - self._swept < (_SWEEP_BUSY_S if followers else _SWEEP_EMPTY_S):
            return False
        self._swept = time
        if not followers or any(f.misses for f in followers) or self._is_due_a_coarse_look(time):
            return True
        return bool(_blobs(flow.change(), flow.scale))

    def _is_due_a_coarse_look(self, time: float) -> bool:
        # Someone missed by one sweep is followed back later, so a long clip needs few.
        return bool(time - self._coarse >= np.clip((time - self._start) / 2, *_COARSE_BUSY_S))

    def newcomers(
        self, frame: Frame, known: list[PoseDetection], flow: BackgroundFlow
    ) -> list[PoseDetection]:
        """The most prominent first."""
        bodies, image, time = self._networks.bodies, frame.image, frame.time
        size = (image.shape[1], image.shape[0])
        smallest = max((s.crop.radius for s in known), default=0) * self._least_share / 2
        moving = [c for c in _blobs(flow.change(known), flow.scale) if c.radius > smallest]
        squares = [tile_around(crop) for crop in moving]
        if not known or self._is_due_a_coarse_look(time):
            squares, self._coarse = squares + coarse_tiles(size), time
        crops = self._networks.detector.find(image, squares) + moving
        found: list[PoseDetection] = []

        def consider(crops: list[Crop]) -> None:
            for crop in crops:
                taken = known + found
                if crop.radius > smallest and not any(crop.matches(s.crop) for s in taken):
                    detection = bodies.settle(
                        image, crop, not taken or any(s.is_drawn for s in taken)
                    )
                    is_new = not any(
                        is_part_of(detection, s) or detection.crop.matches(s.crop) for s in taken
                    )
                    found.extend([detection] * (is_new and detection.score >= _MIN_SCORE_TO_START))

        consider(crops)
        is_empty = not known and not found
        wait = _FINE_MOVING_S if flow.moved_at > self._fine else _FINE_STILL_S
        if time - self._fine >= (_FINE_EMPTY_S if is_empty else wait) and (
            is_empty or not self._least_share
        ):
            self._fine = time
            consider(self._networks.detector.find(image, fine_tiles(size)))
        is_cartoon = bodies.style == "anime" or any(s.is_drawn for s in known + found)
        wait = _FINE_EMPTY_S if is_cartoon else _DRAWN_EMPTY_S
        if (
            is_cartoon or (bodies.style == "auto" and not known + found)
        ) and time - self._scanned >= wait:
            # The detector knows only photographs, but the drawings' network finds its own crop.
            self._scanned = time
            guesses = [
                look() for look in [bodies.drawn.start(image, crop) for crop in _windows(size)]
            ]
            consider(
                [
                    guess.crop
                    for guess in sorted(guesses, key=lambda s: -s.score)
                    if guess.score > 0.3
                ][:_MOST_BLOBS]
            )
        least = max((s.prominence for s in known + found), default=0) * self._least_share
        return sorted((s for s in found if s.prominence >= least), key=lambda s: -s.prominence)


def _windows(size: tuple[int, int]) -> list[Crop]:
    """For standing figures as tall as the picture, and half as tall."""
    width, height = size
    return [
        Crop(np.array([x, height * y]), np.array([0, -height * reach]))
        for y, reach in ((0.6, 0.55), (0.55, 0.3))
        for x in np.linspace(0, width, 2 + min(math.ceil(width / (1.1 * reach * height)) | 1, 9))[
            1:-1
        ]
    ]


def _blobs(change: Image, scale: float) -> list[Crop]:
    """Crops around the largest changes that are shaped at all like a person."""
    level = max(_CHANGE_GREY_LEVELS, 4 * float(np.median(change[::8, ::8])))
    mask = cv2.morphologyEx((change > level).astype(np.uint8), cv2.MORPH_OPEN, np.ones((2, 2)))
    if not cv2.countNonZero(mask):
        return []
    mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((13, 7)))
    left, top, across, down = cv2.boundingRect(mask)
    boxes = cv2.connectedComponentsWithStats(mask[top : top + down, left : left + across])[2][1:]
    boxes[:, :2] += (left, top)
    return [
        Crop.around(*np.array([x, y, x + width, y + height]) * scale)
        for x, y, width, height, area in sorted(boxes.tolist(), key=lambda box: -box[4])
        if height * scale >= _SHORTEST_BLOB_PX
        and 0.15 < width / height < 1.6
        and area > 0.2 * width * height
    ][:_MOST_BLOBS]
