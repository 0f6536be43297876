"""The state of one tracked person: a constant-velocity motion model, and recent appearance."""

from dataclasses import replace

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.video import Frame
from vidmocap.pose.crops import Crop
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.flip_augmentation import MAX_ALTERNATING_STEP_S
from vidmocap.pose.hands_and_face import HandsAndFaceState
from vidmocap.tracking.appearance import appearance_similarity
from vidmocap.tracking.false_positives import LivenessTemplate, is_proven_alive
from vidmocap.tracking.holds import HeldDrawing
from vidmocap.tracking.pace import Pace
from vidmocap.tracking.roll import RollTracker
from vidmocap.tracking.tracklet import Tracklet
from vidmocap.tracking.tuning import ASSOCIATION_TUNING as TUNING
from vidmocap.tracking.tuning import FALSE_POSITIVE_TUNING


class TrackState:
    """Extends a tracklet in place, forwards or backwards. Times are in seconds of the video."""

    def __init__(self, tracklet: Tracklet, time: float) -> None:
        """Carry on from the tracklet's detection at `time`. Raises KeyError if it has none."""
        self.tracklet = tracklet
        self.latest, self.latest_time = tracklet.detections[time], time
        self.misses = 0
        """The frames since `latest` in which the person was not found."""
        self.is_lost = False
        """Whether they have been missed for too long to be looked for again."""
        self.details = HandsAndFaceState()
        """What the hand and face networks carry from frame to frame."""
        self.drawing: HeldDrawing | None = None
        """For a drawn character, the drawing that was last read."""
        self.is_held = False
        """Whether the last frame only repeated that drawing."""
        self.roll, self.pace = RollTracker(), Pace()

        self._velocity, self._smooth_velocity = np.zeros(2), np.zeros(2)
        """Of the crop's centre, in pixels a second."""
        self._unoccluded_crop, self._unoccluded_time = self.latest.crop, time
        """Where they were when last clear of others, who pull the network's answer their way."""
        self._recent_histograms = tracklet.histograms / len(tracklet.detections)
        self._liveness_template: LivenessTemplate | None = None
        self._cropped_at, self._is_mirrored = time, False
        self._passed_at = time
        """The latest frame that was either cropped or skipped."""
        is_new = len(tracklet.detections) == 1
        self._style_check_times = [time + age for age in TUNING.style_checks_s] if is_new else []
        self._drawn_evidence = 0.0

    def predict(self, time: float) -> Crop:
        """Where the person is expected to be."""
        crop, elapsed = self.latest.crop, np.clip(time - self.latest_time, -0.7, 0.7)
        if self.misses > 1:
            crop = Crop(crop.centre + self._smooth_velocity * elapsed, self._unoccluded_crop.up)
        else:
            crop = Crop(crop.centre + self._velocity * elapsed.clip(-0.2, 0.2), crop.up)
        return self.roll.predict(crop, elapsed)

    def skips(self, time: float) -> bool:
        """Whether to pass over a frame. If not, `next_crop` is to be called for it."""
        next_time = 2 * time - self._passed_at
        if (
            self.misses
            or self.latest.is_drawn
            or not self.pace.allows(next_time - self._cropped_at)
        ):
            return False
        self._passed_at = time
        return True

    def next_crop(self, time: float) -> Crop:
        """The prediction, mirrored in every other reading for flip augmentation."""
        self._is_mirrored = (
            not self._is_mirrored and abs(time - self._passed_at) < MAX_ALTERNATING_STEP_S
        )
        self._cropped_at = self._passed_at = time
        return replace(self.predict(time), is_mirrored=self._is_mirrored)

    def similarity(self, histograms: Floats) -> float:
        """0 to 1: to the person's recent appearance or to their overall one, if that is closer."""
        return max(
            appearance_similarity(histograms, self._recent_histograms),
            appearance_similarity(histograms, self.tracklet.histograms),
        )

    def affinity(self, detection: PoseDetection, histograms: Floats, time: float) -> float:
        """How well a detection fits this person in appearance and in motion. 1 is the best."""
        crop, elapsed = self._unoccluded_crop, np.clip(time - self._unoccluded_time, -0.8, 0.8)
        coasted = Crop(crop.centre + self._smooth_velocity * elapsed, crop.up)
        error = (detection.crop.distance(coasted) + detection.crop.distance(self.predict(time))) / 2
        return self.similarity(histograms) - 0.3 * error - 0.01 * min(self.misses, 5)

    def update(
        self, frame: Frame, detection: PoseDetection, histograms: Floats, is_occluded: bool
    ) -> None:
        """Add a detection to the tracklet. One that overlaps someone else is trusted less."""
        elapsed = frame.time - self.latest_time
        velocity = (detection.crop.centre - self.latest.crop.centre) / elapsed
        for average, time_constant_s in (
            (self._velocity, 0.065),
            (self._smooth_velocity, 0.8 if is_occluded else 0.2),
        ):
            average += -np.expm1(-abs(elapsed) / time_constant_s) * (velocity - average)
        self.roll.update(self.latest.crop, detection.crop, elapsed)
        self.latest, self.latest_time, self.misses = detection, frame.time, 0
        self.tracklet.detections[frame.time] = detection
        if not is_occluded or abs(frame.time - self._unoccluded_time) > 1:
            self._unoccluded_crop, self._unoccluded_time = detection.crop, frame.time
            self._recent_histograms += 0.15 * (histograms - self._recent_histograms)
        # Not in place: the shot keeps earlier values, to go back to after a dissolve.
        self.tracklet.histograms = self.tracklet.histograms + histograms * (
            0.1 if is_occluded else 1
        )
        if is_occluded or is_proven_alive(self.tracklet):
            self._liveness_template = None
        else:
            self._check_liveness(frame, detection)

    def mark_missed(self, time: float, is_occluded: bool) -> None:
        """Count a frame with no detection, which may set `is_lost`."""
        self.misses += 1
        max_age_s = TUNING.max_occluded_age_s if is_occluded else TUNING.max_age_s
        is_stale = self.misses > 1 and abs(time - self.latest_time) > max_age_s
        # A tentative track is given up sooner: it may be a second detection of someone else.
        self.is_lost = is_stale or len(self.tracklet.detections) < self.misses

    def is_due_a_style_check(self, time: float) -> bool:
        """Whether to ask again if this is a drawing or a photograph."""
        return bool(self._style_check_times) and time >= self._style_check_times[0]

    def after_style_check(
        self, detection: PoseDetection, drawn_evidence: float, alternative: PoseDetection
    ) -> PoseDetection:
        """`detection`, or the other network's `alternative` if the checks so far favour that.

        The evidence is above zero for a drawing. A change of network empties the tracklet, so that
        tracking backwards reads its frames again.
        """
        self._style_check_times.pop(0)
        self._drawn_evidence += drawn_evidence
        against = self._drawn_evidence * (-1 if detection.is_drawn else 1)
        is_usable = alternative.score and alternative is not detection
        if against < TUNING.style_switch_evidence or not is_usable:
            return detection
        self.tracklet.detections.clear()
        return alternative

    def _check_liveness(self, frame: Frame, detection: PoseDetection) -> None:
        if template := self._liveness_template:
            if abs(frame.time - template.time) < FALSE_POSITIVE_TUNING.liveness_interval_s:
                return
            self.tracklet.liveness_tests.append(template.has_deformed(frame, detection))
        self._liveness_template = LivenessTemplate(frame, detection)
