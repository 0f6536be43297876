"""A pose as the local transforms that a VMC receiver writes into its avatar's bones.

Receivers write each position along with its rotation, and the protocol cannot leave it out. So the
positions must be the avatar's own, or it is stretched to fit them.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from retarget.export.target import Target, mannequin_target
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.asset import Asset
from retarget.model.fingers import FINGER_BONES
from retarget.model.humanoid import BONE, BONES, EYE_BONES, PROPORTIONS, build_skeleton
from retarget.model.motion import Motion
from retarget.model.whole_body import whole_body_clip
from retarget.rigs.drive import drive
from retarget.rigs.rig import Rig
from retarget.rigs.transfer import transfer

# Unity is left-handed. It mirrors a VRM 0.x, which faces -Z, in Z, and anything else in X.
_MIRROR_X, _MIRROR_Z = np.array([[-1, 1, 1], [1, 1, -1]])
# Against a real adult, a drawn one has a shorter trunk, narrow shoulders and short arms.
_ANIME_PROPORTIONS = {"torso": 0.85, "neck": 0.8, "head": 1.15, "shoulders": 0.65, "pelvis": 0.88}
_ANIME_PROPORTIONS |= {"upperArm": 0.8, "lowerArm": 0.86, "hand": 0.82}
_ANIME_PROPORTIONS |= {"upperLeg": 0.88, "lowerLeg": 1.0, "foot": 0.9}
_STAND_IN = build_skeleton(np.array([_ANIME_PROPORTIONS[part] for part in PROPORTIONS]))


class Bones(NamedTuple):
    """Local transforms, in metres."""

    names: list[str]
    """VRM 1.0's."""
    positions: Floats
    """(bones, 3), from the parent."""
    rotations: Floats
    """(bones, 4), against the parent."""

    def mirrored(self, mirror: Floats) -> "Bones":
        """Reflected in the axis whose sign is negative, which changes their handedness."""
        return Bones(self.names, self.positions * mirror, self.rotations * [*-mirror, 1])


def stand_in() -> Target:
    """What to solve on when the receiver's avatar is not known."""
    return mannequin_target(_STAND_IN, has_fingers=True, has_shapes=True)


def is_vrm(target: Target | None) -> bool:
    """Whether the stream can be exact for it."""
    return target is not None and target.asset.vrm_version is not None


def avatar_bones(target: Target | None, pose: Motion) -> Bones:
    """One frame, in Unity's axes, for a receiver that shows `target` or an unknown avatar.

    Fingers and eyes that were not captured are left out, and so left to the receiver.
    """
    if target is None or target.model is None:
        pose = pose if pose.skeleton is _STAND_IN else transfer(pose, _STAND_IN)
        # Many avatars have no upper chest, and would lose its bend. The chest takes it for all.
        rotations, chests = pose.rotations.copy(), [BONE["chest"], BONE["upperChest"]]
        rotations[0, chests] = quat.multiply(*rotations[0, chests]), quat.IDENTITY
        return _normalized_bones(replace(pose, rotations=rotations), list(BONES))
    rig = target.rig
    if pose.skeleton is not rig.skeleton:
        pose = transfer(pose, rig.skeleton, rig.mapping)
    if (version := target.asset.vrm_version) is not None:
        return _vrm_bones(rig, target.asset, pose).mirrored(_MIRROR_X if version else _MIRROR_Z)
    return _normalized_bones(pose, list(rig.mapping))


def _normalized_bones(pose: Motion, names: list[str]) -> Bones:
    """From a T-pose with no rest rotations, as a VRM 0.x has.

    The eyes are left out: put where another face has them, they would leave their sockets.
    """
    whole = whole_body_clip(replace(pose, face=None))
    joints = [*(BONE[name] for name in names), *range(len(BONES), len(whole.skeleton))]
    sent = [whole.skeleton.names[joint] for joint in joints]
    bones = Bones(sent, whole.translations[0, joints], whole.rotations[0, joints])
    return bones.mirrored(_MIRROR_X)


def _vrm_bones(rig: Rig, asset: Asset, pose: Motion) -> Bones:
    """The values of a VRM's own nodes. A receiver finds those from the file, whatever we map."""
    armature, posed = rig.armature, drive(rig, pose)
    captured = FINGER_BONES * (pose.fingers is not None) + EYE_BONES * (pose.face is not None)
    extras = armature.declared_fingers_and_eyes
    sent = armature.declared | {name: extras[name] for name in captured if name in extras}
    joints, rest = list(sent.values()), armature.rest
    # Nodes between two bones are not sent, so they ride at rest on the nearest bone above.
    parents = [rest.skeleton.parents[joint] for joint in joints]
    carriers = [
        max(set(rest.skeleton.path_from_root(parent)).intersection(joints), default=-1)
        for parent in parents
    ]
    now, at_rest = (np.vstack([clip.world_rotations[0], quat.IDENTITY]) for clip in (posed, rest))
    carried = quat.multiply(now[carriers], quat.inverse(at_rest[carriers]))
    into_parents = quat.inverse(quat.multiply(carried, at_rest[parents]))
    rotations = posed.rotations.copy()
    rotations[0, joints] = quat.multiply(into_parents, now[joints])
    translations, rotations = asset.local_transforms(replace(posed, rotations=rotations))
    return Bones(list(sent), translations[0, joints], rotations[0, joints])
