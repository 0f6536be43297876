"""One person's sightings, at the video's own frame times."""

from dataclasses import dataclass, field

import cv2
import numpy as np

from lifting.keypoints import KEYPOINTS, Track, pairs
from retarget.arrays import Floats, sample
from vidmocap.detection.body import Sighting
from vidmocap.video import Frame

_COLOUR_LEVELS = 4
_PATCH_SIZE = 8
# Corners of the patches that tell people apart: the trunk and the thighs.
_PATCHES = (pairs("Shoulder", "Hip"), pairs("Hip", "Knee"))
_SIGHTINGS_PER_COLOUR_SAMPLE = 4


@dataclass(eq=False)
class Trail:
    sightings: dict[float, Sighting] = field(default_factory=dict)
    colours: Floats = field(default_factory=lambda: np.zeros((len(_PATCHES), _COLOUR_LEVELS**3)))

    @property
    def start(self) -> float:
        return min(self.sightings)

    @property
    def end(self) -> float:
        return max(self.sightings)

    def add(self, frame: Frame, sighting: Sighting) -> None:
        if len(self.sightings) % _SIGHTINGS_PER_COLOUR_SAMPLE == 0:
            self.colours += [_histogram(frame, sighting, corners) for corners in _PATCHES]
        self.sightings[frame.time] = sighting

    def absorb(self, other: "Trail") -> None:
        self.sightings = other.sightings | self.sightings
        self.colours = self.colours + other.colours

    def likeness(self, other: "Trail") -> float:
        """How alike two people's clothes are, 0 to 1, over the patches seen on both."""
        totals = np.sqrt(self.colours.sum(axis=1) * other.colours.sum(axis=1))
        shared = np.sqrt(self.colours * other.colours).sum(axis=1)[totals > 0] / totals[totals > 0]
        return float(shared.mean()) if len(shared) else 1.0

    def to_track(self, frame_times: Floats, ticks: Floats) -> Track:
        """Resample at `ticks`, given the time of every frame that was looked at."""
        rows = Track.empty(len(frame_times))
        for time, sighting in self.sightings.items():
            row = np.searchsorted(frame_times[:-1], time)
            for name, values in vars(rows).items():
                values[row] = getattr(sighting, name)
        at = np.interp(ticks, frame_times, np.arange(len(frame_times)))
        # Beside a frame without the person there is nothing to blend with.
        at = np.where(sample(rows.seen, at) > 0.999, at, at.round())
        track = Track(*(sample(values, at).astype(np.float32) for values in vars(rows).values()))
        track.confidence[sample(rows.confidence > 0, at) < 0.5] = 0
        return track


def prominence(sighting: Sighting) -> float:
    """How much of the picture a person clearly takes up, in pixels."""
    inside = sighting.pixels[sighting.confidence > 0]
    return float(np.hypot(*np.ptp(inside, axis=0)) * sighting.confidence.sum() / len(KEYPOINTS))


def _histogram(frame: Frame, sighting: Sighting, corners: list[int]) -> Floats:
    steps = np.linspace(0.15, 0.85, _PATCH_SIZE)
    quad = sighting.pixels[corners].reshape(2, 2, 2)
    grid = sample(sample(quad, steps).swapaxes(0, 1), steps).astype(np.float32)
    patch = cv2.remap(frame.image, grid[..., 0], grid[..., 1], cv2.INTER_NEAREST).reshape(-1, 3)
    # Each colour is shared between neighbouring bins, so that a change of light is no new person.
    nearness = 1 - np.abs(
        np.sqrt(patch / 255)[..., None] * (_COLOUR_LEVELS - 1) - range(_COLOUR_LEVELS)
    )
    counts = np.einsum("ni,nj,nk->ijk", *np.maximum(nearness, 0).swapaxes(0, 1))
    return np.asarray(counts.ravel() * (sighting.confidence[corners] > 0).all())
