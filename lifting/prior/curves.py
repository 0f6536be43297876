"""The denoiser's input and output. Training and converting share this.

Motion is a set of *curves*: each bone's local rotation, the hips' path, and each finger. The
network looks at how rough one curve is around one frame, and gives the weights with which to
average its neighbours there. It never sees the pose, so it cannot pull a clip towards the corpus.
The numbers here are part of the trained network.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.ndimage import median_filter, uniform_filter1d

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, dot, length, unit
from retarget.model.humanoid import BONES

REACH = 7
"""A kernel covers this many frames each way, at the clip's own rate."""
TAPS = 2 * REACH + 1
FEATURE_COUNT = 7 * TAPS + 7
"""The first `TAPS` say which neighbours are known."""
PATH = len(BONES)
"""The curve that is the hips' path. Those before it are the bones, and those after are fingers."""

# Changes smaller than this, in about radians or metres, are all alike.
_FLOOR = 2e-4


def curves_of(rotations: Floats, root: Floats) -> Floats:
    """Local rotations (..., bones, 4) and an adult's hips (..., 3) -> (..., bones + 1, 6).

    A rotation is its X and Y axes, since a flipped frame would upset a quaternion's sign.
    """
    axes = np.concatenate([quat.rotate(rotations, X), quat.rotate(rotations, Y)], axis=-1)
    path = np.concatenate([root, 0 * root], axis=-1)[..., None, :]
    return np.concatenate([axes, path], axis=-2)


def roughness(curves: Floats, is_known: Bools) -> Floats:
    """Curves (frames, curves, n) -> the log of each frame's jitter and pop: (frames, curves, 2)."""
    padded = np.pad(curves, ((2, 2), (0, 0), (0, 0)), "reflect", reflect_type="odd")
    jitter = length(np.diff(padded, 4, axis=0)) / 8
    pops = length(curves - median_filter(curves, 9, axes=0, mode="nearest"))
    sizes = np.stack([jitter, pops], axis=-1) * is_known[:, None, None]
    return np.asarray(np.log(sizes + _FLOOR))


def features(
    curves: Floats, own: Floats, body: Floats, is_path: Bools, is_known: Bools, fps: float
) -> Floats:
    """(frames, curves, FEATURE_COUNT), from some curves (frames, curves, n).

    `own` is their `roughness`, and `body` (frames, 2) the mean of that over the bones. `is_path`
    (curves,) marks the hips' path. Frames that are not known (frames,) are left out of kernels.
    """
    known = is_known[:, None].astype(np.float32)

    def level(values: Floats, frames: int) -> Floats:
        sums, counts = (uniform_filter1d(v, frames, axis=0) for v in (values * known, known))
        return np.asarray(sums / np.maximum(counts, 0.5 / frames))

    noise, body_noise = level(own[..., 0], 41), level(body[:, :1], 41)
    steps = np.diff(curves, axis=0, prepend=curves[:1], append=curves[-1:])
    bends = np.diff(steps, axis=0)
    directions = unit(bends)
    per_tap = (
        known + 0 * noise,
        (np.log(length(steps[1:]) + _FLOOR) - noise - 1) * 0.6,
        (np.log(length(bends) + _FLOOR) - noise - 1) * 0.8,
        (own[..., 0] - noise) * 0.8,
        np.maximum(own[..., 1] - noise, -1) * 0.6,
        dot(directions, np.roll(directions, -1, axis=0)),
        body[:, :1] - body_noise + 0 * noise,
    )
    taps = _neighbours(np.stack(per_tap, axis=-1, dtype=np.float32) * known[..., None])
    per_frame = np.broadcast_arrays(
        (noise + 5.5) * 0.7,
        (body_noise + 5.5) * 0.7,
        level(own[..., 0], 9) - noise,
        (level(np.log(length(bends) + _FLOOR), 41) - noise - 0.7) * 3,
        level(per_tap[5], 41) * 3,
        is_path,
        np.log2(np.clip(fps, 20, 120) / 30),
    )
    columns = [taps.reshape(*noise.shape, -1), np.stack(per_frame, axis=-1)]
    return np.concatenate(columns, axis=-1, dtype=np.float32)


def offsets(curves: Floats) -> Floats:
    """From each value to its neighbours, which a kernel weighs: (frames, curves, n, TAPS)."""
    return np.asarray(_neighbours(curves, "edge") - curves[..., None])


def _neighbours(values: Floats, mode: str = "constant") -> Floats:
    padded = np.pad(values, ((REACH, REACH), (0, 0), (0, 0)), mode)  # type: ignore[call-overload]
    return sliding_window_view(padded, TAPS, axis=0)
