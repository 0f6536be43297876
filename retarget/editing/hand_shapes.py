"""The hand poses that an animator picks from, as `retarget.model.fingers` angles."""

from collections.abc import Sequence

import numpy as np

from retarget.math.arrays import Floats
from retarget.model.fingers import RELAXED

_FIST = [
    [14, 80, 32, 46, 55],
    [-2, 0, 85, 102, 62],
    [0, 0, 88, 102, 62],
    [1, 0, 90, 102, 62],
    [3, 0, 92, 100, 62],
]
HAND_SHAPES = {
    "fist": np.radians(_FIST),
    "grip": np.radians(
        [
            [25, 85, 52, 18, 32],
            [0, 0, 48, 66, 38],
            [0, 0, 55, 70, 40],
            [0, 0, 58, 70, 40],
            [0, 0, 60, 64, 38],
        ]
    ),
    "open": np.radians([[50, 65, 3, 0, 0], *[[spread, 0, 0, 0, 0] for spread in (10, 0, -9, -20)]]),
    "relaxed": RELAXED,
    "point": np.radians([[10, 80, 33, 48, 55], [2, 0, 0, 0, 0], *_FIST[2:]]),
}
"""(digit, 5) for each. A grip closes round a handle about 3 cm thick."""


def shaped(fingers: Floats, shape: str, amount: float, curls: Sequence[float]) -> Floats:
    """One hand's angles (frames, digit, 5), moved a share of the way to one of `HAND_SHAPES`.

    Each digit is then curled: by 1 all the way to the fist's, and by -1 to the open hand's.
    """
    angles = fingers + (HAND_SHAPES[shape] - fingers) * amount
    curl = np.array(curls)[:, None]
    curled = np.where(curl > 0, HAND_SHAPES["fist"], HAND_SHAPES["open"])
    return np.asarray(angles + (curled - angles) * np.abs(curl))
