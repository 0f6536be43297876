"""The same motion in other axes and units, or against another rest pose."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton


def change_basis(clip: Clip, rotation: Floats, scale: float) -> Clip:
    """The clip and its skeleton, rotated as a whole and then scaled."""

    def transformed(vectors: Floats) -> Floats:
        return quat.rotate(rotation, vectors * scale)

    skeleton = replace(
        clip.skeleton,
        offsets=transformed(clip.skeleton.offsets),
        tips=transformed(clip.skeleton.tips),
    )
    rotations = quat.multiply(rotation, quat.multiply(clip.rotations, quat.inverse(rotation)))
    return Clip(skeleton, clip.fps, transformed(clip.translations), rotations)


def change_rest_pose(clip: Clip, pose: Clip, joints: Iterable[int]) -> Clip:
    """The clip on some of its joints, with zero rotations meaning the first frame of `pose`."""
    old, kept = clip.skeleton, sorted(joints)
    number = {joint: index for index, joint in enumerate(kept)}
    above = ([number[j] for j in old.path_from_root(joint)[:-1] if j in number] for joint in kept)
    parents = np.array([chain[-1] if chain else -1 for chain in above])
    has_parent = parents[:, None] >= 0

    def from_parents(positions: Floats) -> Floats:
        return np.asarray(positions - positions[..., parents, :] * has_parent)

    base = pose.world_rotations[0, kept]
    offsets, tips = from_parents(pose.positions[0, kept]), quat.rotate(base, old.tips[kept])
    # A leaf that has no tip carries on the way it came.
    tips = np.where(tips.any(axis=1, keepdims=True), tips, offsets * 0.3)
    skeleton = Skeleton(tuple(old.names[j] for j in kept), tuple(parents.tolist()), offsets, tips)
    world = quat.multiply(clip.world_rotations[:, kept], quat.inverse(base))
    into_parents = np.where(has_parent, quat.inverse(world[:, parents]), quat.IDENTITY)
    translations = quat.rotate(into_parents, from_parents(clip.positions[:, kept]))
    return Clip(skeleton, clip.fps, translations, skeleton.to_local(world))
