"""Flip test-time augmentation: a network errs one way on a picture, and another on its mirror."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import scipy

from lifting.model.track import Track
from retarget.math.arrays import Floats, Ints, length
from vidmocap.media.images import Image, Picture
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import CropKeypoints, KeypointNetwork, Retouch
from vidmocap.pose.tuning import TUNING

MAX_ALTERNATING_STEP_S = 0.045
"""Frames up to this far apart may be read plain and mirrored by turns.

At a lower frame rate, real motion could be taken for the difference between the two.
"""


def start_flip_augmented(
    network: KeypointNetwork,
    frame: Picture,
    crop: Crop,
    retouch: Retouch | None = None,
    partner: KeypointNetwork | None = None,
) -> Callable[[], PoseDetection]:
    """As `KeypointNetwork.start`, but average the readings of the crop and of its mirror image.

    A `partner`, in the same layout, reads the mirror image, and errs still more differently.
    """
    pending = [
        reader.start_unaugmented(frame, replace(crop, is_mirrored=is_mirrored), retouch)
        for reader, is_mirrored in ((partner or network, True), (network, False))
    ]

    def finish() -> PoseDetection:
        best, other = sorted((wait() for wait in pending), key=lambda found: -found.score)
        # Where they take different limbs for one, the mean would lie on neither.
        agrees = length(best.pixels - other.pixels) < TUNING.flip_agreement_radii * best.crop.radius
        share = agrees / 2
        pixels = best.pixels + (other.pixels - best.pixels) * share[:, None]
        depth = best.depth + (other.depth - best.depth) * share
        return replace(best, pixels=pixels, depth=depth, mirroring=0)

    return finish


class FlipAugmentedNetwork(KeypointNetwork):
    """Wraps a network, so that every crop is read as `start_flip_augmented` does."""

    def __init__(self, network: KeypointNetwork, partner: KeypointNetwork | None = None) -> None:
        self._network, self.partner = network, partner
        self.crop_size, self.layout = network.crop_size, network.layout
        self.is_drawn = network.is_drawn

    def infer(self, image: Image) -> Callable[[], CropKeypoints]:
        return self._network.infer(image)

    def start(
        self, frame: Picture, crop: Crop, retouch: Retouch | None = None
    ) -> Callable[[], PoseDetection]:
        return start_flip_augmented(self._network, frame, crop, retouch, self.partner)


def cancel_flip_bias(track: Track, mirroring: Ints, times: Floats) -> None:
    """Where frames were read plain and mirrored by turns, move each to the middle, in place.

    `mirroring` is each frame's `PoseDetection.mirroring`, and `times` need not be even. This gains
    most of what reading each twice would, for nothing. Only what alternates is taken out, so motion
    is not smoothed.
    """
    alternates = np.zeros(len(track))
    alternates[1:-1] = (mirroring[:-2] * mirroring[1:-1] < 0) & (mirroring[2:] == mirroring[:-2])
    is_known, steps = track.confidence > 0, np.diff(times)
    later_share = np.zeros(len(track))
    later_share[1:-1] = steps[:-1] / (steps[:-1] + steps[1:])

    def low_pass(values: Floats) -> Floats:
        sigma = TUNING.flip_bias_sigma_frames
        return np.asarray(scipy.ndimage.gaussian_filter1d(values, sigma, axis=0, mode="nearest"))

    def high_pass(values: Floats) -> Floats:
        before, after = np.roll(values, 1, 0), np.roll(values, -1, 0)
        return np.asarray((values - before - ((after - before).T * later_share).T) / 2)

    # Where the two take different limbs for one, the middle would lie on neither.
    limit_px = TUNING.alternating_agreement_torsos / 2 * track.torso_px
    agrees = limit_px > length(high_pass(track.pixels)).T
    gains = mirroring / (low_pass(alternates) + 0.02)
    for values in (track.pixels, track.depth, track.confidence, track.visibility):
        bias = low_pass((high_pass(values).T * agrees * mirroring * alternates).T)
        values -= (bias.T * gains).T
    track.confidence[:] = track.confidence.clip(0.01, 1) * is_known
    track.visibility[:] = track.visibility.clip(0, 1)
