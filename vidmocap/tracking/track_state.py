"""What is known of one person from frame to frame, in either direction of time."""

from dataclasses import replace

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.video import Frame
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.crops import Crop
from vidmocap.pose.flip_augmentation import LONGEST_STEP_S
from vidmocap.pose.hands_and_face import DetailMemory
from vidmocap.tracking.appearance import likeness
from vidmocap.tracking.decoys import Snapshot
from vidmocap.tracking.holds import Drawing
from vidmocap.tracking.tracklet import Tracklet

_PATIENCE_S, _PATIENCE_BEHIND_SOMEONE_S = 0.4, 1.2
_STIR_EVERY_S, _STIRS_THAT_PROVE = 0.3, 8
_STYLE_CHECKS_S, _STYLE_DOUBT = (0.2, 0.5, 1.0, 2.0, 3.5), 0.3


class TrackState:
    def __init__(self, tracklet: Tracklet, time: float) -> None:
        """Carry on from the trail's sighting at `time`."""
        self.drawing: Drawing | None = None
        self.is_holding = False
        """Whether the last frame only repeated the drawing."""
        self._looked_at, self._flips = time, False
        self._leans: list[float] = []
        self._style_checks = (
            [time + wait for wait in _STYLE_CHECKS_S] if len(tracklet.detections) == 1 else []
        )
        self.tracklet = tracklet
        self.latest, self.latest_time = tracklet.detections[time], time
        self.misses, self.lost = 0, False
        self.details = DetailMemory()
        self._velocity, self._steady_velocity = np.zeros(2), np.zeros(2)
        self._steady = self.latest.crop
        """Where they were when last clear of others, who pull the network's answer their way."""
        self._steady_time = time
        self._recent_colours = tracklet.colours / len(tracklet.detections)
        self._snapshot: Snapshot | None = None

    def expected(self, time: float) -> Crop:
        ahead = np.clip(time - self.latest_time, -0.7, 0.7)
        if self.misses > 1:
            return Crop(self.latest.crop.centre + self._steady_velocity * ahead, self._steady.reach)
        return Crop(
            self.latest.crop.centre + self._velocity * ahead.clip(-0.2, 0.2), self.latest.crop.reach
        )

    def next_crop(self, time: float) -> Crop:
        """Where to look, in a mirror for every other frame."""
        self._flips = not self._flips and abs(time - self._looked_at) < LONGEST_STEP_S
        self._looked_at = time
        return replace(self.expected(time), is_mirrored=self._flips)

    def likeness(self, colours: Floats) -> float:
        return max(
            likeness(colours, self._recent_colours), likeness(colours, self.tracklet.colours)
        )

    def claim(self, detection: PoseDetection, colours: Floats, time: float) -> float:
        """How well a sighting fits this person, in looks and in where they were heading."""
        ahead = np.clip(time - self._steady_time, -0.8, 0.8)
        heading = Crop(self._steady.centre + self._steady_velocity * ahead, self._steady.reach)
        astray = (
            detection.crop.distance(heading) + detection.crop.distance(self.expected(time))
        ) / 2
        return self.likeness(colours) - 0.3 * astray - 0.01 * min(self.misses, 5)

    def accept(
        self, frame: Frame, detection: PoseDetection, colours: Floats, is_clear: bool
    ) -> None:
        """`is_clear` says that nobody else overlaps the sighting."""
        elapsed = frame.time - self.latest_time
        velocity = (detection.crop.centre - self.latest.crop.centre) / elapsed
        self._velocity += -np.expm1(-abs(elapsed) / 0.065) * (velocity - self._velocity)
        memory_s = 0.2 if is_clear else 0.8
        self._steady_velocity += -np.expm1(-abs(elapsed) / memory_s) * (
            velocity - self._steady_velocity
        )
        self.latest, self.latest_time, self.misses = detection, frame.time, 0
        self.tracklet.detections[frame.time] = detection
        if is_clear or abs(frame.time - self._steady_time) > 1:
            self._steady, self._steady_time = detection.crop, frame.time
            self._recent_colours += 0.15 * (colours - self._recent_colours)
        self.tracklet.colours = self.tracklet.colours + colours * (1 if is_clear else 0.1)
        is_proven_alive = sum(self.tracklet.stirs) >= max(
            _STIRS_THAT_PROVE, len(self.tracklet.stirs) / 3
        )
        if is_proven_alive or not is_clear:
            self._snapshot = None
        elif not self._snapshot or abs(frame.time - self._snapshot.time) >= _STIR_EVERY_S:
            if self._snapshot:
                self.tracklet.stirs.append(self._snapshot.has_stirred(frame, detection))
            self._snapshot = Snapshot(frame, detection)

    def is_due_a_style_check(self, time: float) -> bool:
        return bool(self._style_checks) and time >= self._style_checks[0]

    def restyled(
        self, detection: PoseDetection, lean: float, other: PoseDetection
    ) -> PoseDetection:
        """Change networks if the checks so far say so. The frames before are then read again."""
        self._style_checks.pop(0)
        self._leans.append(lean)
        against = sum(self._leans) * (-1 if detection.is_drawn else 1)
        if against < _STYLE_DOUBT or not other.score or other is detection:
            return detection
        self.tracklet.detections.clear()
        return other

    def miss(self, time: float, is_covered: bool) -> None:
        self.misses += 1
        patience = _PATIENCE_BEHIND_SOMEONE_S if is_covered else _PATIENCE_S
        # A newcomer has earned little patience: it may be a second reading of someone else.
        is_new = len(self.tracklet.detections) < self.misses
        self.lost = is_new or (self.misses > 1 and abs(time - self.latest_time) > patience)
