"""The last stage of a clip: a character's joints that follow its body, such as hair."""

from dataclasses import replace

import numpy as np

from retarget.export.target import Target
from retarget.math.arrays import Floats
from retarget.model.motion import Clip, Motion
from retarget.rigs.drive import drive
from retarget.rigs.node_constraints import constrain


def drive_whole(
    target: Target,
    motion: Motion,
    root_path: Floats | None = None,
    *,
    own_springs: bool,
    loops: bool = False,
    has_t_pose: bool = False,
) -> Clip:
    """`drive`, and then the node constraints and the chains that the user has marked.

    With `own_springs`, the file's own spring bones swing too. If it `loops`, its last frame is its
    first, and stays so. With `has_t_pose`, its first frame is one, and nothing swings in it.
    """
    rig = target.rig
    clip = constrain(drive(rig, motion, root_path), rig.armature.rest, target.constraints)
    springs = target.marked_springs + (target.own_springs if own_springs else [])
    if not springs:
        return clip
    from retarget.rigs.springs import swing

    first, hips, travel = int(has_t_pose), rig.mapping["hips"], None
    if loops:
        start, end = clip[:: max(len(clip) - 1, 1)].positions[[0, -1], hips]
        travel = end - start
    swung = swing(
        clip[first:], springs, [cut - first for cut in motion.cuts if cut > first], travel
    )
    rotations = np.concatenate([clip.rotations[:first], swung.rotations])
    if motion.held is not None:
        keys = np.maximum.accumulate(np.where(motion.held, 0, np.arange(len(clip))))
        joints = [spring.joint for spring in springs]
        keys[-1] = len(clip) - 1 if loops else keys[-1]
        rotations[:, joints] = rotations[keys][:, joints]
    return replace(clip, rotations=rotations)
