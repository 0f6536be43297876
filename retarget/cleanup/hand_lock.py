"""Keep a hand on what it holds, such as a wall or a bar, when motion moves to other proportions.

Nothing is known of what is held. A hand holds on if it stays still while its shoulder moves.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
import scipy

from retarget.cleanup.ik import reach_for
from retarget.math.arrays import Floats, any_along, length, runs, unit
from retarget.math.filters import fade_offsets, upper_envelope
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, AVERAGE, HAND_PARTS, both, limb_length
from retarget.model.motion import Motion, spliced

_JOINTS = both("UpperArm") + both("Hand")


@dataclass(frozen=True)
class HandLockTuning:
    """Lengths are an adult's, and scale with the legs."""

    max_speed_m_per_s: float = 0.12
    smoothing_s: float = 0.07
    """The sigma of the blur under which that speed is measured."""
    min_hold_s: float = 0.5
    min_shoulder_travel_m: float = 0.06
    """During the hold, against the hand. With less, the hand slips too little to be seen."""
    min_travel_ratio: float = 2.5
    """Of that to the hand's own. A hand that travels about as far is only hanging."""
    max_extension: float = 0.98
    """Of the arm's length. The held place is brought this near, where it would be further."""
    fade_hz: float = 1.5
    """How quickly a correction comes and goes."""


TUNING = HandLockTuning()


def lock_hands(motion: Motion, source: Motion, strength: float = 1.0) -> Motion:
    """While a hand of `source` holds on, that of the retargeted `motion` moves only as it does.

    The arm bends, or, with nothing on the ground, the body hangs from its hands. A hand on the
    floor is left to `lock_body`.
    """
    shots = zip(motion.shots(), source.shots(), strict=True)
    return spliced([_locked_shot(shot, its, strength) for shot, its in shots])


def _locked_shot(motion: Motion, source: Motion, strength: float) -> Motion:
    theirs = source.pose_of(_JOINTS)[1]
    if not (holds := list(_holds(source, theirs))):
        return motion
    shoulders, wrists = np.split(motion.pose_of(_JOINTS)[1], 2, axis=1)
    scale = limb_length(motion.skeleton) / limb_length(source.skeleton)
    is_standing = any_along(motion.contacts, (1, 2))
    if motion.body_contacts is not None:
        is_standing |= any_along(motion.body_contacts)
    offsets, is_held = np.zeros(wrists.shape), np.zeros(wrists.shape[:2], bool)
    reach = limb_length(motion.skeleton, ARMS) * TUNING.max_extension
    for rows, side in holds:
        own = theirs[rows, 2 + side] * scale - wrists[rows, side]
        own -= own.mean(axis=0)
        if (stands := is_standing[rows]).any():
            spans = wrists[rows, side] - shoulders[rows, side]
            own += _into_reach((spans + own)[stands], max(reach, length(spans).max()))
        offsets[rows, side], is_held[rows, side] = own * strength, True
    hangs = any_along(is_held) & ~is_standing
    shift = offsets.sum(axis=1) / np.maximum(is_held.sum(axis=1), 1)[:, None] * hangs[:, None]
    if hangs.any():
        # Next to a stance it has no time to fade, so it is smoothed, and the arms make up for that.
        shift = scipy.ndimage.gaussian_filter1d(shift, 0.1 * motion.fps, axis=0, mode="nearest")
        shift *= 1 - upper_envelope(is_standing * 1.0, motion.fps, 0.2)[:, None]
        clearance = sole_points(motion)[..., 1].min(axis=(1, 2)) - motion.ground_heights
        shift[:, 1] = np.maximum(shift[:, 1], -np.maximum(clearance, 0))
    goals = wrists + shift[:, None]
    for side in range(2):
        own = offsets[:, side] - shift
        goals[:, side] += fade_offsets(own, is_held[:, side], motion.fps, TUNING.fade_hz)
    moved = replace(motion, root=motion.root + shift)
    is_off = length(goals - wrists - shift[:, None]) > 1e-5
    return moved.reposed(lambda part, rows: reach_for(part, ARMS, goals[rows], is_off[rows]))


def _holds(source: Motion, joints: Floats) -> Iterator[tuple[slice, int]]:
    """The frames and the side of each, given the positions of `_JOINTS`."""
    if len(source) < max(TUNING.min_hold_s * source.fps, 2):
        return
    joints = joints * (limb_length(AVERAGE) / limb_length(source.skeleton))
    joints = scipy.ndimage.gaussian_filter1d(
        joints, TUNING.smoothing_s * source.fps, axis=0, mode="nearest"
    )
    is_still = length(np.gradient(joints[:, 2:], axis=0)) * source.fps < TUNING.max_speed_m_per_s
    if source.body_contacts is not None:
        is_still &= ~source.body_contacts[:, HAND_PARTS]
    for side in range(2):
        for start, stop in runs(is_still[:, side]):
            if stop - start >= TUNING.min_hold_s * source.fps:
                shoulder, wrist = joints[start:stop, side::2].swapaxes(0, 1)
                travel, own = (length(np.ptp(path, axis=0)) for path in (shoulder - wrist, wrist))
                if travel > max(TUNING.min_shoulder_travel_m, TUNING.min_travel_ratio * own):
                    yield slice(start, stop), side


def _into_reach(spans: Floats, reach: float) -> Floats:
    """(3,): a shift after which spans (n, 3) from shoulder to wrist are within reach, or nearer."""
    shift = np.zeros(3)
    for _ in range(4):
        longest = (spans + shift)[length(spans + shift).argmax()]
        shift -= unit(longest) * max(length(longest) - reach, 0)
    return shift
