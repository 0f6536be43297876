"""Take jitter, pops and missing frames out of a clip from any source, and leave clean motion."""

from dataclasses import replace

import numpy as np

from lifting.prior.curves import (
    FEATURE_COUNT,
    PATH,
    TAPS,
    curves_of,
    features,
    offsets,
    roughness,
)
from lifting.prior.gaps import CONTEXT_S
from lifting.prior.inbetweening import inbetween
from lifting.prior.missing import missing_frames
from lifting.prior.networks import infer
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, fill_gaps, runs
from retarget.model.contacts import detect_contacts, sole_points
from retarget.model.humanoid import AVERAGE, limb_length
from retarget.model.motion import Motion

# The network runs on about this many frames of curves at once, which bounds its memory.
_BATCH = 16384
# A kernel bridges a gap that is no longer than this.
_LONGEST_BRIDGED_FRAMES = 2


def denoise(motion: Motion) -> Motion:
    """One shot, at its own frame rate, with its feet's contacts detected again."""
    if len(motion) < 5:
        return motion
    is_known = ~missing_frames(motion)
    motion = _filtered(motion, is_known)
    to_adult = limb_length(AVERAGE) / limb_length(motion.skeleton)
    motion = replace(motion, contacts=detect_contacts(sole_points(motion) * to_adult, motion.fps))
    reach = int(CONTEXT_S[-1] * motion.fps) + 2
    for start, stop in runs(~is_known):
        if stop - start > _LONGEST_BRIDGED_FRAMES or start == 0 or stop == len(motion):
            # Only the frames around it, so that many gaps in a long clip stay cheap.
            near = slice(max(start - reach, 0), stop + reach)
            root, rotations, contacts = motion.root, motion.rotations, motion.contacts
            part = Motion(motion.skeleton, motion.fps, root[near], rotations[near], contacts[near])
            part = _inbetweened_at_any_height(part, start - near.start, stop - near.start)
            root[near], rotations[near], contacts[near] = part.root, part.rotations, part.contacts
    return replace(motion)


def _inbetweened_at_any_height(motion: Motion, start: int, stop: int) -> Motion:
    """A file's floor may be anywhere, so this takes it to be under the frames around the gap."""
    lowest = np.delete(sole_points(motion)[..., 1].min(axis=(1, 2)), slice(start, stop))
    ground = np.full(len(motion), np.percentile(lowest, 20))
    return inbetween(replace(motion, ground=ground), start, stop)


def _filtered(motion: Motion, is_known: Bools) -> Motion:
    """With new arrays for the root and the rotations."""
    to_adult = limb_length(AVERAGE) / limb_length(motion.skeleton)
    # From its start, so that 32 bits are precise enough.
    origin = motion.root[is_known.argmax()]
    curves = curves_of(motion.rotations, (motion.root - origin) * to_adult)
    if motion.fingers is not None:
        digits = motion.fingers.reshape(len(motion), -1, motion.fingers.shape[-1])
        curves = np.hstack([curves, np.pad(digits, ((0, 0), (0, 0), (0, 1)))])
    curves = fill_gaps(curves, is_known).astype(np.float32)
    # A bone that never turns, or that the rig lacks, says nothing of the clip's noise.
    moving = np.flatnonzero(np.ptp(curves, axis=0).max(axis=1) > 1e-5)
    rough = roughness(curves[:, moving], is_known)
    if len(moving):
        body = rough[:, (moving < PATH) | (moving[0] >= PATH)].mean(axis=1)
        for part in np.array_split(np.arange(len(moving)), -(-rough[..., 0].size // _BATCH)):
            if len(some := moving[part]):
                inputs = features(
                    curves[:, some], rough[:, part], body, some == PATH, is_known, motion.fps
                )
                curves[:, some] += _correction(curves[:, some], inputs)

    values = curves.astype(float)
    fingers = motion.fingers
    return replace(
        motion,
        rotations=quat.from_axes(values[:, :PATH, :3], values[:, :PATH, 3:]),
        root=values[:, PATH, :3] / to_adult + origin,
        fingers=None if fingers is None else values[:, PATH + 1 :, :-1].reshape(fingers.shape),
    )


def _correction(curves: Floats, inputs: Floats) -> Floats:
    kernels = infer("denoiser", inputs.reshape(-1, FEATURE_COUNT))
    return np.asarray(offsets(curves) @ kernels.reshape(*curves.shape[:2], TAPS, 1))[..., 0]
