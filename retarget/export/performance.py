"""Motion made ready for one body. Previews and every writer play this same result."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.foot_lock import lock_feet
from retarget.editing.loops import closed, find_cycle
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.presets import root_motion_of
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints
from retarget.math.filters import spline, stiffness_for
from retarget.model.contacts import with_rigid_feet
from retarget.model.fingers import FLAT
from retarget.model.humanoid import BONES, both
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.transfer import keep_hands_together, standing_at, transfer

# Slower than a step, so that the hips keep their sway and only the travel is taken from them.
_TRAVEL_CUTOFF_HZ = 0.5


Span = tuple[float, float]
"""The in and out points: the times, from the motion's start, of the first and last frame kept."""


@dataclass(frozen=True, eq=False)
class Performance:
    motion: Motion
    travel: Floats | None
    """(frames, 3): the part of the hips' path that a root bone should carry."""
    source_frames: Ints
    """Which frame of the source each frame shows."""


def perform(
    source: Motion,
    skeleton: Skeleton,
    options: ExportOptions,
    foot_lock: float,
    bones: Collection[str] = BONES,
    span: Span | None = None,
    world_scale: float | None = None,
) -> Performance:
    """`bones` are those that the body has. Motion already on this skeleton is not moved again.

    Bodies that share a `world_scale` keep their places relative to each other.
    """
    motion, frames = source, np.arange(len(source))
    if skeleton is not source.skeleton:
        motion = keep_hands_together(
            source, transfer(source, with_rigid_feet(skeleton, bones), bones)
        )
        motion = lock_feet(motion, foot_lock, source=source) if foot_lock else motion
    if world_scale:
        motion = standing_at(motion, source, world_scale)
    if span:
        first, last = (min(round(time * motion.fps), len(motion) - 1) for time in span)
        frames = frames[first : last + 1]
        motion = motion.at_frames(frames)
    if options.loop:
        if motion.cuts:
            raise MocapError("A loop cannot span a cut. Export the shots apart, or only one.")
        first, last = find_cycle(motion)
        frames = frames[first : last + 1]
        motion = closed(motion.at_frames(np.arange(first, last + 1)), foot_lock)

    # Locking the feet again has blurred the holds.
    motion = replace(motion, skeleton=skeleton).stepped()
    root_motion = root_motion_of(options)
    travel = None
    if root_motion != "hips":
        travel = np.concatenate([_travel(shot, options.loop) for shot in motion.shots()])
    if travel is not None and root_motion == "in-place":
        motion, travel = replace(motion, root=motion.root - travel), None
    if options.t_pose:
        motion = motion.at_frames(np.arange(-1, len(motion)))
        motion.root[0], motion.rotations[0], motion.contacts[0] = (
            skeleton.offsets[0],
            quat.IDENTITY,
            False,
        )
        for values, rest in ((motion.fingers, FLAT), (motion.face, 0)):
            if values is not None:
                values[0] = rest
        travel = None if travel is None else np.pad(travel, ((1, 0), (0, 0)))
        frames = np.pad(frames, (1, 0), "edge")
    return Performance(motion, travel, frames)


def _travel(motion: Motion, loops: bool) -> Floats:
    """The path of the feet over the floor, which stands still for as long as they do."""
    path = motion.positions[:, both("Foot")].mean(axis=1) * [1, 0, 1]
    if loops:
        steady = np.linspace(0, 1, len(path))[:, None] * (path[-1] - path[0])
        return np.asarray(steady + (path - steady).mean(axis=0))
    return spline(path, 1.0, stiffness_for(_TRAVEL_CUTOFF_HZ, motion.fps))
