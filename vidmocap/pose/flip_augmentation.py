"""A network errs one way on a picture and another on its mirror image, so read both."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.keypoints import Track
from retarget.math.arrays import Floats, Ints, length
from vidmocap.media.images import Image
from vidmocap.pose.body import BodyNetwork, PoseDetection, Retouch
from vidmocap.pose.crops import Crop

LONGEST_STEP_S = 0.045
"""At a lower frame rate, real motion could be taken for the difference between the two."""
_SETTLING_FRAMES, _MOST_APART_TORSOS = 1.5, 0.3


def start_both_ways(
    network: BodyNetwork,
    frame: Image,
    crop: Crop,
    retouch: Retouch | None = None,
    partner: BodyNetwork | None = None,
) -> Callable[[], PoseDetection]:
    """As `start` does. A `partner` reads the mirror image, and errs still more differently."""
    looks = [
        BodyNetwork.start(reader, frame, replace(crop, is_mirrored=flips), retouch)
        for reader, flips in ((partner or network, True), (network, False))
    ]

    def finish() -> PoseDetection:
        best, other = sorted((look() for look in looks), key=lambda s: -s.score)
        # Where they take different limbs for one, the mean would lie on neither.
        share = (length(best.pixels - other.pixels) < 0.15 * best.crop.radius) / 2
        pixels = best.pixels + (other.pixels - best.pixels) * share[:, None]
        depth = best.depth + (other.depth - best.depth) * share
        return replace(best, pixels=pixels, depth=depth, mirroring=0)

    return finish


class FlipAugmentedNetwork(BodyNetwork):
    """Reads every crop both ways."""

    partner: BodyNetwork | None = None

    def start(
        self, frame: Image, crop: Crop, retouch: Retouch | None = None
    ) -> Callable[[], PoseDetection]:
        return start_both_ways(self, frame, crop, retouch, self.partner)


def even_out(track: Track, mirroring: Ints) -> None:
    """Where frames were read one way and the other by turns, move each to the middle.

    That gains most of what reading each twice would, for nothing. Only what flips with every
    frame is taken out, so motion is not smoothed.
    """
    takes_turns = np.zeros(len(track))
    takes_turns[1:-1] = (mirroring[:-2] * mirroring[1:-1] < 0) & (mirroring[2:] == mirroring[:-2])
    is_known = track.confidence > 0

    def lately(values: Floats) -> Floats:
        return np.asarray(gaussian_filter1d(values, _SETTLING_FRAMES, axis=0, mode="nearest"))

    def bends(values: Floats) -> Floats:
        return np.asarray((2 * values - np.roll(values, 1, 0) - np.roll(values, -1, 0)) / 4)

    # Where the two take different limbs for one, the middle would lie on neither.
    agrees = _MOST_APART_TORSOS / 2 * track.torso_px > length(bends(track.pixels)).T
    shares = mirroring / (lately(takes_turns) + 0.02)
    for values in track.per_keypoint:
        values -= (lately((bends(values).T * agrees * mirroring * takes_turns).T).T * shares).T
    track.confidence[:] = track.confidence.clip(0.01, 1) * is_known
    track.visibility[:] = track.visibility.clip(0, 1)
