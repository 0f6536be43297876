"""Read a body that may be any way up. A network reads well only in a crop that turns with it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from retarget.math.arrays import length
from vidmocap.media.images import Picture
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.tuning import TUNING


def is_upright(crop: Crop) -> bool:
    """Whether a body's trunk leans no more than that of someone who stands, walks or squats."""
    return bool(abs(crop.roll) < np.radians(TUNING.max_upright_deg))


def best_rotation(network: KeypointNetwork, image: Picture, crop: Crop) -> PoseDetection:
    """The best detection from a crop's other rotations. Its score is zero if all hold nobody."""
    crops = (crop.rotated(angle) for angle in np.radians(TUNING.search_angles_deg))
    best = max(_detect_all(network, image, crops), key=lambda found: found.score)
    if not best.score:
        return best
    return max(best, network.detect(image, best.crop), key=lambda found: found.score)


def overrules(rotated: PoseDetection, detection: PoseDetection) -> bool:
    """Whether a detection from a rotated crop is to be believed over the usual one.

    The best of several tries often wins by luck. So it takes more to turn a body end over end or
    off its feet, and one upright reading never replaces another.
    """
    was_upright = is_upright(detection.crop)
    if was_upright and is_upright(rotated.crop):
        return False
    if was_upright or rotated.crop.up @ detection.crop.up < 0:
        needed = max(detection.score + TUNING.overturning_margin, TUNING.min_overturning_score)
    else:
        needed = max(detection.score, TUNING.min_rotated_score)
    return rotated.score > needed


def detect_perturbed(network: KeypointNetwork, image: Picture, crop: Crop) -> list[PoseDetection]:
    """Test-time augmentation: a detection from each of several crops near this one."""
    crops = (
        Crop(crop.centre, crop.up * scale, is_mirrored).rotated(np.radians(degrees))
        for degrees, scale, is_mirrored in TUNING.perturbations
    )
    return _detect_all(network, image, crops)


def consensus(detections: Sequence[PoseDetection]) -> PoseDetection:
    """Several detections of one body as one, with each keypoint where most of them put it.

    They share a layout, and one at least has a score, whose crop and confidences are kept if it is
    the best. This is a step of mean shift from the densest reading, so outliers have no pull.
    """
    best = max(detections, key=lambda found: found.score)
    pixels = np.array([found.pixels for found in detections])
    depth = np.array([found.depth for found in detections])
    votes = np.array([(found.confidence + 1e-6) * found.score**2 for found in detections])
    distances = length(pixels[:, None] - pixels) / (TUNING.consensus_radii * best.crop.radius)
    support = votes * np.exp(-(distances**2) / 2)
    modes = support.sum(axis=1).argmax(axis=0)
    weights = support[modes, :, np.arange(len(modes))].T
    weights /= weights.sum(axis=0)
    return replace(
        best,
        pixels=(pixels * weights[..., None]).sum(axis=0),
        depth=(depth * weights).sum(axis=0),
        mirroring=0,
    )


def _detect_all(
    network: KeypointNetwork, image: Picture, crops: Iterable[Crop]
) -> list[PoseDetection]:
    pending = [network.start_unaugmented(image, crop) for crop in crops]
    return [wait() for wait in pending]
