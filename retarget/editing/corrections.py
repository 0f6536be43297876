"""What an animator changes by hand in a captured motion."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, length, sample, smoothstep, unit
from retarget.model.contacts import sole_points
from retarget.model.humanoid import limb_length
from retarget.model.motion import Motion

_SAME_SPOT_LEGS = 0.12
# The speed at either side of a long gap carries on for only this long, or it would fling a limb.
_MOMENTUM_S = 0.5


def inbetween(motion: Motion, start: int, stop: int) -> Motion:
    """Replace frames with a curve that leaves and meets the good ones at their own speed."""
    before, after = start - 1, stop
    if before < 0 and after >= len(motion):
        return motion
    if before < 0 or after >= len(motion):
        frames = np.arange(len(motion))
        frames[start:stop] = after if before < 0 else before
        return motion.at_frames(frames)

    span = after - before
    t = np.arange(1, span) / span
    edges = [max(before - 1, 0), before, after, min(after + 1, len(motion) - 1)]
    fade = max(span / (_MOMENTUM_S * motion.fps), 1) * 2

    def bridged(values: Floats, steady: bool) -> Floats:
        """From four rows: two before the gap and two after it."""
        share = t.reshape(-1, *[1] * (values.ndim - 1))
        drift = (values[2] - values[1]) / span * steady
        eased = values[1] + (values[2] - values[1]) * (share if steady else smoothstep(share, 0, 1))
        leaving = (values[1] - values[0] - drift) * span * share * (1 - share) ** fade
        arriving = (values[3] - values[2] - drift) * span * (1 - share) * share**fade
        return np.asarray(eased + leaving - arriving)

    root, rotations, contacts = motion.root.copy(), motion.rotations.copy(), motion.contacts.copy()
    root[start:stop] = bridged(root[edges], steady=True)
    rotations[start:stop] = unit(bridged(quat.continuous(rotations[edges]), steady=False))
    soles = sole_points(motion)
    stayed = length(soles[after] - soles[before]) < _SAME_SPOT_LEGS * limb_length(motion.skeleton)
    contacts[start:stop] = contacts[before] & contacts[after] & stayed
    return replace(motion, root=root, rotations=rotations, contacts=contacts)


def layer_degrees(keys: Mapping[int, tuple[float, float, float]], frames: Floats) -> Floats:
    """A correction layer's angles: eased between its keys, and held before and after them."""
    times = sorted(keys)
    at = np.interp(frames, times, np.arange(len(times)))
    return sample(
        np.array([keys[time] for time in times], float), at // 1 + smoothstep(at % 1, 0, 1)
    )


def with_layer(motion: Motion, bone: int, degrees: Floats) -> Motion:
    """Add a turn, (frames, 3) about the bone's own X, Y and Z, to what was captured."""
    rotations = motion.rotations.copy()
    for axis, angles in zip((X, Y, Z), np.radians(degrees).T, strict=True):
        rotations[:, bone] = quat.multiply(rotations[:, bone], quat.about(axis, angles))
    return replace(motion, rotations=rotations)
