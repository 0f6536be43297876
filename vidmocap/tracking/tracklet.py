"""One person's sightings, at the video's own frame times."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from lifting.model.keypoints import Track
from retarget.math.arrays import Floats
from retarget.model.motion import held_at
from vidmocap.pose.body import Sighting
from vidmocap.pose.flip_augmentation import even_out
from vidmocap.tracking.appearance import no_colours
from vidmocap.tracking.flips import mend_flips
from vidmocap.tracking.holds import inbetweened


@dataclass(eq=False)
class Trail:
    sightings: dict[float, Sighting] = field(default_factory=dict)
    colours: Floats = field(default_factory=no_colours)
    stirs: list[bool] = field(default_factory=list)
    """Now and then, whether the figure had changed by more than a flat picture could."""

    @property
    def start(self) -> float:
        return min(self.sightings)

    @property
    def end(self) -> float:
        return max(self.sightings)

    @property
    def screen_time(self) -> float:
        return sum(sighting.prominence for sighting in self.sightings.values())

    def joined(self, other: "Trail") -> "Trail":
        sightings = other.sightings | self.sightings
        return Trail(sightings, self.colours + other.colours, self.stirs + other.stirs)

    def to_track(self, frame_times: Floats, ticks: Floats) -> Track:
        """Resample at `ticks`, given the time of every frame that was looked at."""
        sightings = [self.sightings.get(time) for time in frame_times.tolist()]
        rows = inbetweened(track_of(sightings), frame_times)
        mend_flips(rows, frame_times)
        even_out(rows, np.array([s.mirroring if s else 0 for s in sightings]))
        track = rows.resampled(np.interp(ticks, frame_times, np.arange(len(frame_times))))
        track.held[:] = held_at(rows.held > 0, np.searchsorted(frame_times, ticks + 2e-3) - 1)
        return track


def track_of(sightings: Sequence[Sighting | None]) -> Track:
    track = Track.empty(len(sightings))
    for row, sighting in enumerate(sightings):
        for name in (
            ("pixels", "depth", "confidence", "visibility", "hands", "face", "is_drawn")
            if sighting
            else ()
        ):
            getattr(track, name)[row] = getattr(sighting, name)
    return track
