"""Keep a crop turning with a body through a cartwheel, a flip or a roll."""

import math
from dataclasses import replace

import numpy as np

from retarget.math.arrays import wrap_angle
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.keypoint_network import KeypointNetwork
from vidmocap.pose.rotation_search import best_rotation, is_upright, overrules
from vidmocap.tracking.tuning import ROLL_TUNING as TUNING


class RollTracker:
    """One person's angular velocity in the picture, and searches for their roll. For one thread.

    A body network underestimates how far a body has turned in its crop. So a crop that only
    follows it falls ever further behind, until the legs are taken for the arms.
    """

    def __init__(self) -> None:
        self._velocity = 0.0
        """Anticlockwise, in radians a second."""
        self._failures, self._searched_at = 0.0, math.inf
        self._usual_score = 0.0

    def predict(self, crop: Crop, elapsed_s: float) -> Crop:
        """The latest detection's crop, rotated as the body should have since. Sway is ignored."""
        if abs(self._velocity) < math.radians(TUNING.min_speed_deg_per_s):
            return crop
        limit_s = TUNING.max_prediction_s
        rotated = crop.rotated(-self._velocity * float(np.clip(elapsed_s, -limit_s, limit_s)))
        return crop if is_upright(rotated) and is_upright(crop) else rotated

    def update(self, before: Crop, after: Crop, elapsed_s: float) -> None:
        """Take in the crops of two detections in a row. Time may run backwards."""
        angle = float(wrap_angle(after.roll - before.roll))
        if abs(angle) > math.radians(TUNING.max_step_deg):
            self._velocity = 0
            return
        limit = math.radians(TUNING.max_speed_deg_per_s)
        gain = -math.expm1(-abs(elapsed_s) / TUNING.smoothing_s)
        self._velocity += gain * (float(np.clip(angle / elapsed_s, -limit, limit)) - self._velocity)

    def corrected(
        self, network: KeypointNetwork, frame: Frame, crop: Crop, detection: PoseDetection
    ) -> PoseDetection:
        """The detection from a crop or, if that is doubtful, a better one from another rotation.

        Call it once for each frame.
        """
        if not self._is_search_due(frame.time, crop, detection.score):
            return detection
        self._searched_at, rotated = frame.time, best_rotation(network, frame.picture, crop)
        # A network that sees nobody gives a crop at random, which says nothing of the body's roll.
        usual = detection if detection.score else replace(detection, crop=crop)
        if overrules(rotated, usual) and rotated.is_mostly_within(crop):
            self._failures = 0
            return rotated
        self._failures += 1
        return detection

    def _is_search_due(self, time: float, crop: Crop, score: float) -> bool:
        """Failed searches back off exponentially, so whoever is only hard to see costs little."""
        usual = self._usual_score or score
        self._usual_score = usual + TUNING.usual_score_gain * (score - usual)
        if score >= TUNING.doubtful_score:
            self._failures = max(self._failures - TUNING.forgiven_failures_per_frame, 0)
            return False
        wait_s = TUNING.first_wait_s * 2 ** min(self._failures, 20)
        if not is_upright(crop):
            wait_s = min(wait_s, TUNING.max_tilted_wait_s)
        elif score > TUNING.dropped_score_share * usual or wait_s > TUNING.max_upright_wait_s:
            wait_s = TUNING.max_upright_wait_s
        return abs(time - self._searched_at) >= wait_s
