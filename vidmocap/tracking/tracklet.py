"""One person's sightings, at the video's own frame times."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lifting.model.keypoints import Track
from retarget.math.arrays import Floats
from retarget.model.motion import held_at
from vidmocap.pose.body import PoseDetection
from vidmocap.pose.flip_augmentation import even_out
from vidmocap.tracking.appearance import no_colours
from vidmocap.tracking.flips import mend_flips
from vidmocap.tracking.holds import inbetweened


@dataclass(eq=False)
class Tracklet:
    detections: dict[float, PoseDetection] = field(default_factory=dict)
    colours: Floats = field(default_factory=no_colours)
    stirs: list[bool] = field(default_factory=list)
    """Now and then, whether the figure had changed by more than a flat picture could."""

    @property
    def start(self) -> float:
        return min(self.detections)

    @property
    def end(self) -> float:
        return max(self.detections)

    @property
    def screen_time(self) -> float:
        return sum(detection.prominence for detection in self.detections.values())

    def joined(self, other: "Tracklet") -> "Tracklet":
        detections = other.detections | self.detections
        return Tracklet(detections, self.colours + other.colours, self.stirs + other.stirs)

    def to_track(self, frame_times: Floats, ticks: Floats) -> Track:
        """Resample at `ticks`, given the time of every frame that was looked at."""
        detections = [self.detections.get(time) for time in frame_times.tolist()]
        rows = inbetweened(track_of(detections), frame_times)
        mend_flips(rows, frame_times)
        even_out(rows, np.array([s.mirroring if s else 0 for s in detections]))
        track = rows.resampled(np.interp(ticks, frame_times, np.arange(len(frame_times))))
        track.held[:] = held_at(rows.held > 0, np.searchsorted(frame_times, ticks + 2e-3) - 1)
        return track


def track_of(detections: Sequence[PoseDetection | None]) -> Track:
    track = Track.empty(len(detections))
    for row, detection in enumerate(detections):
        for name in (
            ("pixels", "depth", "confidence", "visibility", "hands", "face", "is_drawn")
            if detection
            else ()
        ):
            getattr(track, name)[row] = getattr(detection, name)
    return track
