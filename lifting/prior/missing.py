"""Find the frames that a clip has lost. A file cannot leave one out, so it holds some pose."""

from dataclasses import dataclass

import numpy as np

from retarget.math.arrays import Bools, length, runs
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class MissingTuning:
    """A step is how far an adult's joints move, on average, from one frame to the next."""

    frozen_m: float = 1e-5
    """A smaller step repeats the frame."""
    catch_up_ratio: float = 1.5
    """After a freeze, the step is this many times the next. A held key goes on at its own pace."""
    min_catch_up_m: float = 0.002
    """And it is at least this long."""
    noisy_m: float = 0.002
    """In a clip with this much jitter, no frame repeats by chance or on purpose."""
    jump_ratio: float = 3.0
    """A step this many times the one before it lands on a stand-in, such as the rest pose."""
    min_jump_m: float = 0.05
    """If it is also this long."""


TUNING = MissingTuning()


def missing_frames(motion: Motion) -> Bools:
    """(frames,): those of one shot that hold the last good pose, or a stand-in for it."""
    missing = np.zeros(len(motion), bool)
    if len(motion) < 5:
        return missing
    joints = motion.positions * limb_length(AVERAGE) / limb_length(motion.skeleton)
    # Step n leads into frame n - 1.
    steps = np.pad(length(np.diff(joints, axis=0)).mean(axis=1), 2, "edge")
    jitter = np.percentile(length(np.diff(joints, 4, axis=0)).mean(axis=1), 25) / np.sqrt(70)
    for first, last in runs(steps[2:-2] < TUNING.frozen_m):
        before, entering, leaving, after = steps[[first, first + 1, last + 2, last + 3]]
        catches_up = leaving > max(after * TUNING.catch_up_ratio, TUNING.min_catch_up_m)
        jumps_in = entering > max(before * TUNING.jump_ratio, TUNING.min_jump_m)
        is_at_an_end = first == 0 or last == len(motion) - 1
        # A held pose that is keyed with steps also jumps in, but the pose before it is held too.
        is_stand_in = jumps_in and before > TUNING.frozen_m and (catches_up or is_at_an_end)
        if is_stand_in:
            missing[first : last + 1] = True
        elif catches_up or (jitter > TUNING.noisy_m and not is_at_an_end):
            is_leading_stand_in = first == 0 and leaving > TUNING.min_jump_m and after > 0
            missing[first + (not is_leading_stand_in) : last + 1] = True
    return missing
