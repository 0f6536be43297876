"""A rig's clip on its humanoid bones alone."""

from collections.abc import Mapping

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.humanoid import HUMAN_BONES
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton


def humanoid_subset(clip: Clip, bones: Mapping[str, int], root: int | None = None) -> Clip:
    """Only `bones`, humanoid name -> joint, and `root` above them, under the joints' own names.

    They hang from each other as the humanoid's do, even where the rig's feet hang from its root.
    Only the root and the hips translate. The clip must stand at zero rotations.
    """
    old, named = clip.skeleton, [bone for bone in HUMAN_BONES if bone in bones]
    joints = ([] if root is None else [root]) + [bones[bone] for bone in named]
    hips = len(joints) - len(named)

    def parent_of(bone: str) -> int:
        while (bone := HUMAN_BONES[bone].parent) and bone not in bones:
            pass
        return hips + named.index(bone) if bone else hips - 1

    parents = [-1] * hips + list(map(parent_of, named))
    rest = old.rest_positions()
    offsets = rest[joints] - rest[joints][parents] * (np.array(parents)[:, None] >= 0)
    # A bone whose children are gone ends where the farthest of them began.
    tips = [
        max(
            (old.offsets[child] for child in old.children(joint)),
            key=length,
            default=old.tips[joint],
        )
        for joint in joints
    ]
    skeleton = Skeleton(
        tuple(old.names[j] for j in joints), tuple(parents), offsets, np.array(tips)
    )
    world, positions = clip.world_rotations[:, joints], clip.positions[:, joints]
    translations = np.tile(offsets, (len(clip), 1, 1))
    translations[:, 0] = positions[:, 0]
    if hips:
        translations[:, 1] = quat.rotate(
            quat.inverse(world[:, 0]), positions[:, 1] - positions[:, 0]
        )
    return Clip(skeleton, clip.fps, translations, skeleton.to_local(world))
