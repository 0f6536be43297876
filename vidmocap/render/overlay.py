"""Draw keypoints on a frame."""

from itertools import pairwise

import cv2

from lifting.keypoints import KEYPOINT
from retarget.arrays import Floats
from retarget.humanoid import SIDES
from vidmocap.images import Image

COLOURS = {"left": (255, 159, 67), "right": (72, 200, 255), "centre": (240, 240, 240)}
_CHAINS = (
    ("Shoulder", "Elbow", "Wrist", "Index", "Pinky", "Wrist"),
    ("Shoulder", "Hip", "Knee", "Ankle", "Heel", "Toe", "Ankle"),
    ("Eye", "Ear"),
)
LINES = [
    *((f"left{part}", f"right{part}", "centre") for part in ("Shoulder", "Hip")),
    *(("nose", f"{side}Eye", side) for side in SIDES),
    *((side + a, side + b, side) for side in SIDES for c in _CHAINS for a, b in pairwise(c)),
]
# OpenCV draws between pixels when given this many fractional bits.
_SHIFT = 4


def draw_keypoints(image: Image, pixels: Floats, confidence: Floats) -> None:
    """The person's left is orange and their right is blue. Doubtful lines are thin."""
    points = (pixels.clip(-1e4, 1e4) * 2**_SHIFT).round().astype(int).tolist()
    for start, end, side in LINES:
        a, b = KEYPOINT[start], KEYPOINT[end]
        if (least := min(confidence[a], confidence[b])) > 0:
            width = 2 if least > 0.3 else 1
            cv2.line(image, points[a], points[b], COLOURS[side], width, cv2.LINE_AA, _SHIFT)
    for point, sure in zip(points, confidence, strict=True):
        if sure > 0:
            cv2.circle(image, point, 2 << _SHIFT, COLOURS["centre"], -1, cv2.LINE_AA, _SHIFT)
