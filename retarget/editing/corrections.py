"""An animator's corrections to captured motion: in-betweens and additive rotation layers."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, length, sample, smoothstep, unit
from retarget.model.body_shape import average_shape, lowest_of_parts
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BODY_PARTS, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class InbetweenTuning:
    """For replacing a range of bad frames."""

    max_planted_move_legs: float = 0.12
    """A part stays planted through a gap if it ends within this share of a leg of its start."""
    momentum_s: float = 0.5
    """The velocity at either side of a gap carries on only this long, or it would fling a limb."""


TUNING = InbetweenTuning()


def inbetween(motion: Motion, start: int, stop: int) -> Motion:
    """Replace frames `start` to `stop`, exclusive, with a curve tangent to their neighbours.

    The hips, rotations and contacts change. A range at either end holds the nearest good pose, and
    one that covers the whole motion changes nothing.
    """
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
    falloff = max(span / (TUNING.momentum_s * motion.fps), 1) * 2

    def interpolate(values: Floats, is_linear: bool) -> Floats:
        """The gap's rows, from four: two before it and two after it."""
        blend = t.reshape(-1, *[1] * (values.ndim - 1))
        drift = (values[2] - values[1]) / span * is_linear
        eased = values[1] + (values[2] - values[1]) * (
            blend if is_linear else smoothstep(blend, 0, 1)
        )
        out_tangent = (values[1] - values[0] - drift) * span * blend * (1 - blend) ** falloff
        in_tangent = (values[3] - values[2] - drift) * span * (1 - blend) * blend**falloff
        return np.asarray(eased + out_tangent - in_tangent)

    root, rotations, contacts = motion.root.copy(), motion.rotations.copy(), motion.contacts.copy()
    root[start:stop] = interpolate(root[edges], is_linear=True)
    rotations[start:stop] = unit(interpolate(quat.continuous(rotations[edges]), is_linear=False))
    soles = sole_points(motion.at_frames(np.array([before, after])))
    max_move = TUNING.max_planted_move_legs * limb_length(motion.skeleton)
    stayed = length(soles[1] - soles[0]) < max_move
    contacts[start:stop] = contacts[before] & contacts[after] & stayed
    if (resting := motion.body_contacts) is not None:
        shape, resting = average_shape(motion.skeleton), resting.copy()
        points = shape.lowest_points(motion.at_frames(np.array([before, after])))
        moves = length(points[1] - points[0])[lowest_of_parts(points[..., 1])[0, : len(BODY_PARTS)]]
        resting[start:stop] = resting[before] & resting[after] & (moves < max_move)
    return replace(motion, root=root, rotations=rotations, contacts=contacts, body_contacts=resting)


def layer_degrees(keys: Mapping[int, tuple[float, float, float]], frames: Floats) -> Floats:
    """An additive layer's angles (n, 3) at fractional `frames` (n,), from at least one key.

    `keys` are degrees about X, Y and Z, by frame. They are eased between, and held at either end.
    """
    times = sorted(keys)
    at = np.interp(frames, times, np.arange(len(times)))
    return sample(
        np.array([keys[time] for time in times], float), at // 1 + smoothstep(at % 1, 0, 1)
    )


def with_layer(motion: Motion, bone: int, degrees: Floats) -> Motion:
    """Add intrinsic XYZ Euler angles (frames, 3), in degrees, to one bone's local rotation."""
    rotations = motion.rotations.copy()
    for axis, angles in zip((X, Y, Z), np.radians(degrees).T, strict=True):
        rotations[:, bone] = quat.multiply(rotations[:, bone], quat.about(axis, angles))
    return replace(motion, rotations=rotations)
