"""One person's detections, at the video's own frame times, and the track that they make."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lifting.model.layout import union
from lifting.model.track import Track
from retarget.math.arrays import Floats
from retarget.model.motion import held_at
from vidmocap.media.video import TIMESTAMP_SLACK_S
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.flip_augmentation import cancel_flip_bias
from vidmocap.tracking.appearance import empty_histograms
from vidmocap.tracking.flips import correct_flips
from vidmocap.tracking.holds import inbetweened
from vidmocap.tracking.pace import with_skipped_interpolated


@dataclass(eq=False)
class Tracklet:
    """Detections that are believed to be of one person. It grows as they are tracked."""

    detections: dict[float, PoseDetection] = field(default_factory=dict)
    """By the frame's time in the video, in seconds."""
    histograms: Floats = field(default_factory=empty_histograms)
    """The sum of their appearance histograms."""
    liveness_tests: list[bool] = field(default_factory=list)
    """For each liveness test, whether the figure had changed more than a flat picture could."""

    @property
    def start(self) -> float:
        """The time of the first detection, of which there must be one."""
        return min(self.detections)

    @property
    def end(self) -> float:
        """The time of the last."""
        return max(self.detections)

    @property
    def screen_time(self) -> float:
        """The sum of the detections' prominence, in pixels, by which people are ranked."""
        return sum(detection.prominence for detection in self.detections.values())

    def joined(self, other: "Tracklet") -> "Tracklet":
        """Both as one. In a frame that they share, this one's detection is kept."""
        detections = other.detections | self.detections
        return Tracklet(
            detections,
            self.histograms + other.histograms,
            self.liveness_tests + other.liveness_tests,
        )

    def to_track(self, frame_times: Floats, ticks: Floats) -> Track:
        """The track at the times `ticks`, given the time of every frame that was looked at.

        Held drawings are inbetweened, left-right flips and the mirror's bias corrected, and a body
        interpolated where it was skipped.
        """
        detections = [self.detections.get(time) for time in frame_times.tolist()]
        mirroring = np.array([found.mirroring if found else 0 for found in detections])
        is_read = np.array([not (found and found.is_skipped) for found in detections])
        rows = inbetweened(track_of(detections), frame_times, is_read)
        correct_flips(rows, frame_times)
        read = rows[is_read]
        cancel_flip_bias(read, mirroring[is_read], frame_times[is_read])
        rows = with_skipped_interpolated(rows, read, is_read, frame_times)
        track = rows.resampled(np.interp(ticks, frame_times, np.arange(len(frame_times))))
        track.held[:] = held_at(
            rows.held > 0, np.searchsorted(frame_times, ticks + TIMESTAMP_SLACK_S) - 1
        )
        return track


def track_of(detections: Sequence[PoseDetection | None]) -> Track:
    """A track with a row for each, which is empty for None."""
    found = {row: detection for row, detection in enumerate(detections) if detection}
    if not found:
        return Track.empty(len(detections))
    track = Track.empty(len(detections), union(each.layout for each in found.values()))
    for row, own in found.items():
        detection = own.in_layout(track.layout)
        track.pixels[row], track.depth[row] = detection.pixels, detection.depth
        track.confidence[row], track.visibility[row] = detection.confidence, detection.visibility
        track.is_drawn[row] = detection.is_drawn
        if detection.hands:
            track.hands[row] = detection.hands
        if detection.face:
            track.face[row] = detection.face
    return track
