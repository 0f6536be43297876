"""Find where a person moves to ground of another height, as off a roof or onto a box."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.track import FPS
from lifting.network.features import per_second
from retarget.math.arrays import Bools, Floats, runs


@dataclass(frozen=True)
class GroundLevelTuning:
    """What counts as standing, and how far two stances must differ to be on different levels."""

    min_drop_m: float = 0.35
    """The least difference in height."""
    drop_per_m_travelled: float = 0.06
    """Adds to it, since an error in the floor's tilt grows with the distance between the two."""
    drop_per_m_from_camera: float = 0.1
    """Adds to it, since an error in depth grows with the height above or below the camera."""
    max_stance_m_per_s: float = 0.6
    """In a stance, the lowest sole rises or sinks more slowly than this."""
    min_stance_s: float = 0.1
    """A stance lasts at least this long."""
    compared_s: float = 0.4
    """How much of each stance, next to the gap, gives its height."""
    spare_flight_s: float = 0.8
    """A jump may take this much longer than a free fall. A longer gap is a climb."""


TUNING = GroundLevelTuning()


def find_ground_levels(
    soles: Floats, up: Floats, is_down: Bools, is_consecutive: Bools
) -> tuple[Floats, Bools]:
    """Each frame's ground height above the lowest, in metres, and whether it is in a jump between.

    `soles` (frames, 4, 3) are in metres from the first camera, as the image alone places them.
    `up` is the floor's unit normal, `is_down` (frames,) says that a foot is seen planted, and
    `is_consecutive` (frames - 1,) is false where the person left the picture.
    """
    frames, centres = len(soles), soles.mean(axis=1)
    heights = median_filter((soles @ up).min(axis=1), 5, mode="nearest")
    vertical_speeds = np.abs(per_second(gaussian_filter1d(heights, 1.5, mode="nearest")))
    stances = runs(is_down & (vertical_speeds < TUNING.max_stance_m_per_s))
    shortest, compared = round(TUNING.min_stance_s * FPS), round(TUNING.compared_s * FPS)
    stances = [(start, stop) for start, stop in stances if stop - start >= shortest]
    ground, flying = np.zeros(frames), np.zeros(frames, bool)
    for (start, take_off), (landing, stop) in pairwise(stances):
        before = slice(max(start, take_off - compared), take_off)
        after = slice(landing, min(stop, landing + compared))
        old, new = np.median(heights[before]), np.median(heights[after])
        travelled_m = np.linalg.norm(centres[after].mean(axis=0) - centres[before].mean(axis=0))
        threshold_m = (
            TUNING.min_drop_m
            + TUNING.drop_per_m_travelled * travelled_m
            + TUNING.drop_per_m_from_camera * min(abs(old), abs(new))
        )
        is_in_view = is_consecutive[take_off - 1 : landing].all()
        if abs(new - old) < threshold_m * (1 if is_in_view else 2):
            continue
        longest_flight_s = np.sqrt(2 * abs(new - old) / GRAVITY_M_PER_S2) + TUNING.spare_flight_s
        if is_in_view and landing - take_off < longest_flight_s * FPS:
            flying[take_off:landing] = True
            # During the jump the ground is the lower of the two.
            ground[take_off if new < old else landing :] += new - old
        else:
            progress = np.clip((np.arange(frames) - take_off) / (landing - take_off), 0, 1)
            ground += (new - old) * progress
    # Back at about the height of the floor is back on the floor.
    ground -= ground.min()
    return np.where(ground < TUNING.min_drop_m / 2, 0, ground), flying
