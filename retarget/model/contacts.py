"""Where the soles are, and when they are planted."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import scipy

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Z, any_along, length, runs
from retarget.model.humanoid import BONES, both
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton

HEEL, TOE = 0, 1
# The heel touches the floor behind the ankle, by this share of the way from ankle to toes.
_HEEL_BEHIND = 0.3
# The ground rises by less than this in a frame of a ramp, even at a low frame rate.
_MIN_STAIR_M = 0.03


@dataclass(frozen=True)
class ContactTuning:
    """When a heel or toe of an adult counts as planted."""

    max_speed_m_per_s: float = 0.25
    """It moves no faster than this."""
    max_height_m: float = 0.05
    """It is no higher than this above the lowest sole of the moment."""
    ground_window_s: float = 0.5
    """The length of that moment."""
    smoothing_s: float = 1 / 45
    """The sigma of the blur under which its speed is measured."""


TUNING = ContactTuning()


def sole_offsets(skeleton: Skeleton) -> Floats:
    """From each ankle to the floor under its heel and toe joint, at rest: (side, 2, 3)."""
    toe = skeleton.offsets[both("Toes")].copy()
    # Some skeletons put the toes' joint under the ankle, and the whole foot in the toes.
    toe[:, 2] = np.maximum(toe[:, 2], (toe + skeleton.tips[both("Toes")])[:, 2] / 2)
    toe[:, 1] = -skeleton.rest_positions()[both("Foot"), 1]
    return np.stack([toe * [-_HEEL_BEHIND, 1, -_HEEL_BEHIND], toe], axis=1)


def with_rigid_feet(skeleton: Skeleton, bones: Collection[str]) -> Skeleton:
    """The skeleton to plant, for a body with these bones. Without toes, it rolls on their tips."""
    toes = [bone for bone in both("Toes") if BONES[bone] not in bones]
    if not toes:
        return skeleton
    offsets = skeleton.offsets.copy()
    offsets[toes] += skeleton.tips[toes] * Z
    return replace(skeleton, offsets=offsets)


def sole_points(motion: Motion) -> Floats:
    """The heels and toes in the world: (frames, side, 2, 3)."""
    rotations, ankles = motion.pose_of(both("Foot"))
    offsets = quat.rotate(rotations[:, :, None], sole_offsets(motion.skeleton))
    return np.asarray(ankles[:, :, None] + offsets)


def foot_floors(motion: Motion) -> Floats:
    """(frames, side): the height of what each foot stands on, or else of the ground under it.

    On stairs the ground is the lower foot's. It steps up to the other's while that one bears the
    weight alone, so each stance is on the highest level that the ground jumps to or from within it.
    """
    ground, planted = motion.ground_heights, any_along(motion.contacts)
    floors, jumps = np.column_stack([ground, ground]), np.abs(np.diff(ground)) > _MIN_STAIR_M
    for side in range(2) if jumps.any() else ():
        for start, stop in runs(planted[:, side]):
            if jumps[start : stop - 1].any():
                floors[start:stop, side] = ground[start:stop].max()
        # A foot that leaves the lower stair is still over it, though the ground has stepped up.
        for start, stop in runs(~planted[:, side]):
            if start and jumps[start - 1] and planted[start, 1 - side]:
                floors[start:stop, side] = np.minimum(ground[start:stop], ground[start - 1])
    return floors


def detect_contacts(soles: Floats, fps: float) -> Bools:
    """Mark where clean motion's soles rest on something: (frames, 2, 2, 3) -> (frames, 2, 2)."""
    if len(soles) < 2:
        return np.asarray(soles[..., 1] < soles[..., 1].min() + TUNING.max_height_m)
    speed = (
        length(
            np.gradient(
                scipy.ndimage.gaussian_filter1d(soles, fps * TUNING.smoothing_s, axis=0), axis=0
            )
        )
        * fps
    )
    # Measured from the lowest sole of the moment, so that steps and platforms count.
    ground = scipy.ndimage.minimum_filter1d(
        soles[..., 1].min(axis=(1, 2)), max(1, round(fps * TUNING.ground_window_s))
    )
    low = soles[..., 1] < ground[:, None, None] + TUNING.max_height_m
    return np.asarray(
        scipy.ndimage.median_filter(low & (speed < TUNING.max_speed_m_per_s), size=(3, 1, 1))
    )
