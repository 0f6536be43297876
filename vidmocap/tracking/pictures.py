"""A single picture has no neighbouring frames to outvote a misreading, but time for many crops."""

from vidmocap.media.video import Frame
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.person_detector import QUARTER_TURNS, tile_around
from vidmocap.pose.retouch import is_duplicate_of
from vidmocap.pose.rotation_search import consensus, detect_perturbed, is_upright
from vidmocap.pose.suite import Networks
from vidmocap.tracking.tracker import start_tracklet
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import ROLL_TUNING as TUNING


def reread(frame: Frame, tracklets: list[Tracklet], networks: Networks) -> list[Tracklet]:
    """The people of a shot of one frame, each read at every rotation unless plainly upright.

    Two who turn out to be one body are given once.
    """
    people = sorted(tracklets, key=lambda tracklet: -tracklet.detections[frame.time].score)
    kept: list[Tracklet] = []
    for tracklet in people:
        detection = tracklet.detections[frame.time]
        if detection.score < TUNING.sure_score or not is_upright(detection.crop):
            others = [each.detections[frame.time] for each in kept]
            detection = _from_every_rotation(frame, detection, others, networks)
            if any(is_duplicate_of(detection, other) for other in others):
                continue
            kept.append(start_tracklet(frame, detection, networks))
        else:
            kept.append(tracklet)
    return kept


def _from_every_rotation(
    frame: Frame, detection: PoseDetection, others: list[PoseDetection], networks: Networks
) -> PoseDetection:
    image, crop, network = frame.picture, detection.crop, networks.bodies.network_of(detection)

    def of_this_person(found: list[PoseDetection]) -> list[PoseDetection]:
        return [
            each
            for each in found
            if each.score
            and each.is_mostly_within(crop)
            and detection.is_mostly_within(each.crop)
            and not any(each.is_same_body(other) for other in others)
        ]

    crops = networks.detector.find(image, [tile_around(crop)], QUARTER_TURNS)
    crops += [crop.rotated(angle) for angle in QUARTER_TURNS]
    rough = [detection, *of_this_person([network.detect_iteratively(image, c) for c in crops])]
    best = max(rough, key=lambda found: found.score)
    return consensus(rough + of_this_person(detect_perturbed(network, image, best.crop)))
