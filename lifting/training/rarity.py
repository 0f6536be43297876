"""How rare each pose of a corpus is, so that sampling does not drown dance in walking."""

from collections.abc import Sequence

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, length
from retarget.model.humanoid import BONE, both
from retarget.model.motion import Motion

_JOINTS = [BONE["head"], *both("LowerArm"), *both("Hand"), *both("LowerLeg"), *both("Foot")]
_FRAME_STEP, _REFERENCE_POSES, _NEIGHBOUR = 10, 4000, 12
# These turn a tilt of the pelvis, and a joint's speed, into distances between poses.
_TILT_LEVER_M, _SPEED_HORIZON_S = 0.8, 0.08


def pose_rarity(clips: Sequence[Motion]) -> Floats:
    """For each frame of the clips in a row, the distance in metres to its k-th nearest pose.

    That is a k-nearest-neighbour estimate of sparsity. Heading and position do not count.
    """
    keys = [np.arange(0, len(clip), _FRAME_STEP) for clip in clips]
    poses = np.concatenate([_descriptors(c, at) for c, at in zip(clips, keys, strict=True)])
    reference = poses[:: -(-len(poses) // _REFERENCE_POSES)]
    rank = min(_NEIGHBOUR, len(reference) - 1)
    distances = []
    for part in np.array_split(poses, len(poses) // 1000 + 1):
        squares = (reference**2).sum(axis=1) - 2 * part @ reference.T
        distances.append(np.partition(squares, rank, axis=1)[:, rank] + (part**2).sum(axis=1))
    per_clip = np.split(np.concatenate(distances).clip(0) ** 0.5, np.cumsum([*map(len, keys)])[:-1])
    return np.concatenate(
        [
            np.interp(np.arange(len(c)), at, d)
            for c, at, d in zip(clips, keys, per_clip, strict=True)
        ]
    )


def _descriptors(clip: Motion, frames: Floats) -> Floats:
    """Joint positions and gravity in the pelvis's frame, and joint speeds: (frames, n), metres."""
    now, then = clip.at_frames(frames), clip.at_frames(frames + 1)
    to_pelvis = quat.inverse(now.rotations[:, :1])
    joints = quat.rotate(to_pelvis, now.positions[:, _JOINTS] - now.root[:, None])
    up = quat.rotate(to_pelvis[:, 0], Y) * _TILT_LEVER_M
    speeds = length(then.positions - now.positions)[:, _JOINTS] * clip.fps
    parts = [joints.reshape(len(frames), -1), up, speeds * _SPEED_HORIZON_S]
    return np.concatenate(parts, axis=1, dtype=np.float32)
