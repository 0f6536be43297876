"""Region proposals, for people whom the person detector misses: it needs a photograph of a face."""

import math

import cv2
import numpy as np

from vidmocap.media.images import Image, Picture
from vidmocap.pose.crops import Crop
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.person_detector import QUARTER_TURNS, PersonDetector, coarse_tiles
from vidmocap.tracking.tuning import DETECTION_TUNING as TUNING


def motion_proposals(difference: Image, scale: float) -> list[Crop]:
    """Crops around the moving regions that are shaped at all like a person, largest first.

    `difference` is a frame difference in grey levels, and `scale` the video's pixels to one of its.
    """
    threshold = max(TUNING.min_motion_levels, 4 * float(np.median(difference[::8, ::8])))
    mask: Image = (difference > threshold).astype(np.uint8)
    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, np.ones((2, 2)))
    if not cv2.countNonZero(mask):
        return []
    mask = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((13, 7)))
    left, top, across, down = cv2.boundingRect(mask)
    _, _, stats, _ = cv2.connectedComponentsWithStats(mask[top : top + down, left : left + across])
    # The first component is the background.
    regions = sorted(stats[1:].tolist(), key=lambda region: -region[cv2.CC_STAT_AREA])
    return [
        Crop.around(*np.array([left + x, top + y, left + x + width, top + y + height]) * scale)
        for x, y, width, height, area in regions
        if height * scale >= TUNING.min_motion_height_px
        and 0.15 < width / height < 1.6
        and area > 0.2 * width * height
    ][: TUNING.max_proposals]


def rotated_proposals(image: Picture, detector: PersonDetector) -> list[Crop]:
    """Crops for people who are upside down or lying, and large in the picture."""
    height, width = image.shape[:2]
    whole, *_ = coarse_tiles((width, height))
    # For someone whose face is hidden, and who fills the picture.
    central = Crop(np.array([width, height]) / 2, np.array([0, -0.42 * min(width, height)]))
    found = detector.find(image, [whole], QUARTER_TURNS)[: TUNING.max_proposals]
    return found + [central.rotated(angle) for angle in QUARTER_TURNS]


def sliding_window_proposals(image: Picture, network: KeypointNetwork) -> list[Crop]:
    """The crops that a body network finds for itself from windows across a frame, best first."""
    height, width = image.shape[:2]
    requests = []
    # For standing figures as tall as the picture, and half as tall.
    for centre_share, radius_share in ((0.6, 0.55), (0.55, 0.3)):
        # An odd count puts one window in the middle.
        count = min(math.ceil(width / (1.1 * radius_share * height)) | 1, 9)
        for x in np.linspace(0, width, count + 2)[1:-1]:
            centre, up = np.array([x, height * centre_share]), np.array([0, -height * radius_share])
            requests.append(network.start(image, Crop(centre, up)))
    detections = sorted((wait() for wait in requests), key=lambda detection: -detection.score)
    return [d.crop for d in detections if d.score > TUNING.min_window_score][: TUNING.max_proposals]
