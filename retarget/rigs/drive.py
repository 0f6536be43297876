"""Convert humanoid motion into a rig's own joints' motion, and back."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, length, unit
from retarget.math.blocks import blocks, blockwise
from retarget.model.contacts import detect_contacts, sole_points
from retarget.model.face import VRM_GAZE_SHARE
from retarget.model.fingers import FLAT
from retarget.model.humanoid import (
    ARMS,
    AVERAGE,
    BONE,
    BONES,
    HUMAN_BONES,
    PARENTS,
    both,
    limb_length,
)
from retarget.model.motion import Clip, Frames, Motion
from retarget.model.whole_body import whole_body_clip
from retarget.rigs.calibration import body_positions
from retarget.rigs.digits import read_angles
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import SPINE, mapped_parent
from retarget.rigs.rig import Rig


def drive(rig: Rig, motion: Motion, root_path: Floats | None = None) -> Clip:
    """Pose the rig's joints, in its file's space, from motion on `rig.skeleton`.

    `root_path` (frames, 3) is the part of the hips' path that goes to the root bone.
    """
    return _driven(rig, motion, root_path, _wrist_twists(rig, motion))


def drive_in_blocks(rig: Rig, motion: Motion, root_path: Floats | None = None) -> Iterator[Clip]:
    """`drive`'s frames, a block at a time."""
    twists = _wrist_twists(rig, motion)
    for rows in blocks(len(motion)):
        path = None if root_path is None else root_path[rows]
        yield _driven(rig, motion.block(rows), path, twists[rows])


def _driven(rig: Rig, motion: Motion, root_path: Floats | None, twists: Floats) -> Clip:
    # The joints that we leave alone stay at rest, unless that is a heap, as in some BVH files.
    rest = rig.armature.rest if rig.is_neutral else rig.reference
    skeleton = rest.skeleton
    world_rotations = _joint_rotations(rig, motion, twists)
    world_positions = {
        rig.mapping[bone]: motion.positions[:, BONE[bone]] for bone in _translated_bones(rig)
    }
    above_hips, followers = (
        skeleton.path_from_root(rig.mapping["hips"])[:-1],
        rig.other_skeletons.constraints,
    )
    following = [joint for joint, own in followers.items() if own.target not in above_hips]
    for joint, bone in _orphans(rig, {*world_rotations, *following}).items():
        into_file = quat.multiply(rig.to_file, motion.world_rotations[:, bone])
        world_rotations[joint] = quat.multiply(into_file, _calibration(rig, joint, bone))
        offset = _from_bone(rig, joint, bone) / rig.units_per_metre
        world_positions[joint] = motion.positions[:, bone] + quat.rotate(
            motion.world_rotations[:, bone], offset
        )
    world_positions = {
        joint: rig.other_skeletons.origin + _to_file(rig, position)
        for joint, position in world_positions.items()
    }
    if root_path is not None and (root := root_joint(rig)) is not None:
        world_positions[root] = rest.positions[0, root] + _to_file(rig, root_path)
        world_positions |= {joint: rest.positions[0, joint] for joint in _idle_branches(rig)}
    clip = _posed(rig, rest, motion, world_rotations, world_positions)
    if not followers:
        return clip

    for joint, follower in followers.items():
        leader = clip.world_rotations[:, follower.target]
        world_rotations[joint] = quat.multiply(leader, follower.rotation)
        world_positions[joint] = clip.positions[:, follower.target] + quat.rotate(
            leader, follower.translation
        )
    return _posed(rig, rest, motion, world_rotations, world_positions)


def _posed(
    rig: Rig,
    rest: Clip,
    motion: Motion,
    world_rotations: dict[int, Floats],
    world_positions: dict[int, Floats],
) -> Clip:
    """`rest`, for as long as the motion, with some joints' world rotations and positions set."""
    skeleton = rest.skeleton
    rotations = np.repeat(rest.rotations, len(motion), axis=0)
    translations = np.repeat(rest.translations, len(motion), axis=0)
    # The world's own transform stands at -1, as the parent of the roots.
    world, positions = {-1: quat.IDENTITY}, {-1: np.zeros(3)}
    for joint in sorted(
        {
            j
            for moved in (*world_rotations, *world_positions)
            for j in skeleton.path_from_root(moved)
        }
    ):
        parent = skeleton.parents[joint]
        into_parent = quat.inverse(world[parent])
        if joint in world_rotations:
            rotations[:, joint] = quat.multiply(into_parent, world_rotations[joint])
            translations[:, joint] = rig.reference.translations[0, joint]
        if joint in world_positions:
            translations[:, joint] = quat.rotate(
                into_parent, world_positions[joint] - positions[parent]
            )
        world[joint] = quat.multiply(world[parent], rotations[:, joint])
        positions[joint] = positions[parent] + quat.rotate(world[parent], translations[:, joint])
    return Clip(skeleton, motion.fps, translations, rotations)


def read_motion(rig: Rig, clip: Frames, first: int = 0) -> Motion:
    """A clip on the rig's joints, from frame `first`, as motion on `rig.skeleton` with contacts."""
    root, rotations, soles, fingers = blockwise(
        len(clip) - first, lambda rows: _read(rig, clip[first + rows.start : first + rows.stop])
    )
    # Fingers that the clip leaves alone should rest as the target's own do.
    extremes = np.stack([fingers.min(axis=0), fingers.max(axis=0)])
    is_posed = np.abs(extremes - rig.digits.rest).max() > np.radians(3)
    contacts = detect_contacts(soles, clip.fps)
    return Motion(
        rig.skeleton, clip.fps, root, rotations, contacts, fingers=fingers if is_posed else None
    )


def _read(rig: Rig, clip: Clip) -> tuple[Floats, Floats, Floats, Floats]:
    """The hips' path, the local rotations, the soles at an adult's size, and the finger angles."""
    from_file = quat.inverse(rig.to_file)
    world = quat.identity(len(clip), len(BONES))
    for bone, name in enumerate(BONES):
        if name in rig.mapping:
            offset = quat.inverse(_calibration(rig, rig.mapping[name], bone))
            posed = quat.multiply(clip.world_rotations[:, rig.mapping[name]], offset)
            world[:, bone] = quat.multiply(from_file, posed)
        else:
            world[:, bone] = world[:, PARENTS[bone]]
    body = body_positions(clip, rig.mapping) - rig.other_skeletons.origin
    body = quat.rotate(from_file, body) / rig.units_per_metre
    no_contacts = np.zeros((len(clip), 2, 2), bool)
    motion = Motion(rig.skeleton, clip.fps, body[:, 0], rig.skeleton.to_local(world), no_contacts)
    # Feet that are not joined to their legs are where the file puts them.
    slack = body[:, both("Foot")] - motion.positions[:, both("Foot")]
    adult = limb_length(AVERAGE) / limb_length(rig.skeleton)
    soles = (sole_points(motion) + slack[:, :, None]) * adult
    fingers = read_angles(
        rig.digits.chains, clip, quat.multiply(rig.to_file, world[:, both("Hand")])
    )
    return motion.root, motion.rotations, soles, fingers


def standing(rig: Rig) -> Motion:
    """One frame on the floor: the pose that the rig was modelled in, or else a T-pose."""
    world = quat.multiply(quat.inverse(rig.reference_rotations[0]), rig.reference_rotations)
    rotations = rig.skeleton.to_local(world) if rig.is_neutral else quat.identity(len(world))
    pose = Motion(rig.skeleton, 30, np.zeros((1, 3)), rotations[None], np.ones((1, 2, 2), bool))
    return replace(pose, root=-Y[None] * sole_points(pose)[..., 1].min())


def root_joint(rig: Rig) -> int | None:
    """The joint to carry root motion, or None if nothing is above the hips.

    It is one called root, or else the topmost bone above the hips, or whatever they hang from.
    """
    above = rig.armature.rest.skeleton.path_from_root(rig.mapping["hips"])[:-1]
    names = rig.armature.rest.skeleton.names
    called_root = [joint for joint in above if split_name(names[joint]).ends_with("root")]
    choices = [*called_root[::-1], *(j for j in above if j in rig.armature.bones), *above[::-1]]
    # One that holds another character too is the last resort.
    shared = {rig.armature.rest.skeleton.parents[joint] for joint in _idle_branches(rig)}
    return min(choices, key=lambda joint: joint <= max(shared, default=-1), default=None)


def _idle_branches(rig: Rig) -> set[int]:
    """The joints where the way to a skeleton that stays put leaves the way to the hips."""
    skeleton, hips = rig.armature.rest.skeleton, rig.mapping["hips"]
    way, idle = set(skeleton.path_from_root(hips)), rig.other_skeletons.static_bones
    firsts = (j for j in idle if skeleton.parents[j] not in idle or skeleton.parents[j] in way)
    branches = ([j for j in skeleton.path_from_root(first) if j not in way] for first in firsts)
    return {branch[0] for branch in branches if branch and skeleton.parents[branch[0]] != hips}


def detached_bones(rig: Rig) -> list[str]:
    """The bones whose joints do not hang from the bone before, such as feet on the root."""
    lineage = rig.armature.rest.skeleton.path_from_root
    return [
        bone
        for bone, joint in rig.mapping.items()
        if bone != "hips" and rig.mapping[mapped_parent(rig.mapping, bone)] not in lineage(joint)
    ]


def _translated_bones(rig: Rig) -> list[str]:
    return ["hips", *detached_bones(rig)]


def _orphans(rig: Rig, driven: Collection[int]) -> dict[int, int]:
    """Skinned joints that hang from nothing we move, and the nearest bone, which must carry each.

    In a full Rigify export, those of the face, breasts and pelvis hang from controls.
    """
    skeleton, orphans = rig.reference.skeleton, {}
    above_hips = skeleton.path_from_root(rig.mapping["hips"])
    for joint in sorted(
        rig.armature.skinned.difference(above_hips, rig.other_skeletons.static_bones)
    ):
        if not any(j in driven or j in orphans for j in skeleton.path_from_root(joint)):
            bones = [BONE[name] for name in rig.mapping]
            orphans[joint] = min(bones, key=partial(_distance_to_bone, rig, joint))
    return orphans


def _from_bone(rig: Rig, joint: int, bone: int) -> Floats:
    """Where a joint is in the frame of a mapped bone, in the file's units."""
    positions = rig.reference.positions[0]
    offset = positions[joint] - positions[rig.mapping[BONES[bone]]]
    return quat.rotate(quat.inverse(rig.reference_rotations[bone]), offset)


def _distance_to_bone(rig: Rig, joint: int, bone: int) -> float:
    children = rig.skeleton.children(bone)
    span = rig.skeleton.offsets[children[0]] if children else rig.skeleton.tips[bone]
    offset = _from_bone(rig, joint, bone) / rig.units_per_metre
    return float(length(offset - span * np.clip(offset @ span / max(span @ span, 1e-12), 0, 1)))


def _to_file(rig: Rig, vectors: Floats) -> Floats:
    return quat.rotate(rig.to_file, vectors * rig.units_per_metre)


def _calibration(rig: Rig, joint: int | list[int], bone: int | list[int]) -> Floats:
    """A joint's rotation in the frame of the humanoid bone that carries it."""
    into_bone = quat.inverse(rig.reference_rotations[bone])
    return quat.multiply(into_bone, rig.reference.world_rotations[0, joint])


def _wrist_twists(rig: Rig, motion: Motion) -> Floats:
    """(frames, side): each hand's angle about its forearm, which never jumps by a turn."""
    hands = [arm.end for arm in ARMS]
    angles = quat.twist_angle(motion.rotations[:, hands], unit(rig.skeleton.offsets[hands]))
    return np.unwrap(angles, axis=0)


def _joint_rotations(rig: Rig, motion: Motion, twists: Floats) -> dict[int, Floats]:
    """The world rotation (frames, 4) of each joint that the humanoid drives."""
    skeleton = rig.reference.skeleton
    bones = quat.multiply(rig.to_file, motion.world_rotations)

    def carried(joint: int, name: str) -> Floats:
        return quat.multiply(bones[:, BONE[name]], _calibration(rig, joint, BONE[name]))

    world = {joint: carried(joint, name) for name, joint in rig.mapping.items()}
    for name in rig.mapping.keys() - set(_translated_bones(rig)):
        above = mapped_parent(rig.mapping, name)
        extras = skeleton.between(rig.mapping[above], rig.mapping[name])
        for step, joint in enumerate(extras, 1):
            # Extra spine and neck joints share the bend. One that the legs hang from must not.
            if name in (*SPINE, "neck", "head") and above != "hips":
                share = step / (len(extras) + 1)
                world[joint] = quat.slerp(carried(joint, above), carried(joint, name), share)
            else:
                world.setdefault(joint, carried(joint, above))
    world |= _finger_and_eye_rotations(rig, motion)
    for arm, twist in zip(ARMS, twists.T, strict=True):
        along = unit(rig.skeleton.offsets[arm.end])
        for joint, share in _forearm_twists(rig, BONES[arm.lower], BONES[arm.end]).items():
            twisted = quat.multiply(bones[:, arm.lower], quat.about(along, twist * share))
            world[joint] = quat.multiply(twisted, _calibration(rig, joint, arm.lower))
    return world


def _finger_and_eye_rotations(rig: Rig, motion: Motion) -> dict[int, Floats]:
    """The world rotation (frames, 4) of each finger and eye joint, where those were captured."""
    bones: dict[int, str] = {}
    finger_rest = FLAT
    if motion.fingers is not None:
        bones |= {joint: bone for bone, joint in rig.digits.named().items()}
        finger_rest = rig.digits.rest
    if motion.face is not None:
        bones |= rig.eyes
    if not bones:
        return {}
    whole = whole_body_clip(motion, finger_rest, VRM_GAZE_SHARE if rig.armature.declared else 1)
    posed = whole.world_rotations[:, [whole.skeleton.index(bone) for bone in bones.values()]]
    # At rest, each has the axes of its hand or of the head.
    carriers = [
        BONE["head" if bone.part == "eye" else bone.side + "Hand"]
        for bone in map(HUMAN_BONES.__getitem__, bones.values())
    ]
    world = quat.multiply(
        quat.multiply(rig.to_file, posed), _calibration(rig, list(bones), carriers)
    )
    return dict(zip(bones, world.swapaxes(0, 1), strict=True))


def _forearm_twists(rig: Rig, forearm: str, hand: str) -> dict[int, float]:
    """The joints that spread the wrist's twist, and how far along the forearm each lies."""
    if hand not in rig.mapping:
        return {}
    skeleton, positions = rig.reference.skeleton, rig.reference.positions[0]
    elbow, wrist = rig.mapping[forearm], rig.mapping[hand]
    in_chain = skeleton.between(elbow, wrist) if elbow in skeleton.path_from_root(wrist) else []
    beside = [j for j in skeleton.descendants(elbow) if wrist not in skeleton.path_from_root(j)]
    joints = in_chain + [j for j in beside if split_name(skeleton.names[j]).is_twist]
    span = positions[wrist] - positions[elbow]
    shares = (positions[joints] - positions[elbow]) @ span / length(span) ** 2
    return dict(zip(joints, np.clip(shares, 0, 1).tolist(), strict=True))
