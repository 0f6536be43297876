"""Bring a clip on any humanoid skeleton onto ours."""

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, length, unit
from retarget.errors import MocapError
from retarget.feet import detect_contacts, sole_points
from retarget.humanoid import ARMS, BONE, BONES, LEGS, PARENTS, both, build_skeleton
from retarget.mapping import Mapping, map_bones
from retarget.motion import Clip, Motion


def to_humanoid(clip: Clip) -> Motion:
    """The clip on the average body, Y up, in metres, with contacts and its floor at y = 0."""
    mapping = map_bones(clip.skeleton)
    world = clip.skeleton.to_world(clip.rotations)
    positions = clip.skeleton.positions(world, clip.translations)
    rest = clip.skeleton.positions(
        quat.identity(len(clip.skeleton)), np.median(clip.translations, axis=0)
    )
    facing = _body_axes(rest, mapping)
    upright = quat.inverse(facing)
    t_pose = _t_pose(rest, mapping, facing)

    skeleton = build_skeleton()
    ours = quat.identity(len(world), len(BONES))
    for bone, name in enumerate(BONES):
        if name in mapping:
            posed = quat.multiply(world[:, mapping[name]], t_pose[bone])
            ours[:, bone] = quat.multiply(upright, posed)
        else:
            ours[:, bone] = ours[:, PARENTS[bone]]

    leg = [mapping[BONES[bone]] for bone in (LEGS[0].upper, LEGS[0].lower, LEGS[0].end)]
    our_leg = length(skeleton.offsets[[LEGS[0].lower, LEGS[0].end]]).sum()
    scale = our_leg / length(np.diff(rest[leg], axis=0)).sum()
    ankles = quat.rotate(upright, positions[:, [mapping["leftFoot"], mapping["rightFoot"]]]) * scale
    rotations = skeleton.to_local(ours)
    no_contacts = np.zeros((len(ours), 2, 2), bool)
    at_origin = Motion(skeleton, clip.fps, np.zeros((len(ours), 3)), rotations, no_contacts)
    # Placed by the ankles, so that other proportions do not make the feet slide.
    root = (ankles - at_origin.positions[:, both("Foot")]).mean(axis=1)
    soles = sole_points(at_origin) + root[:, None, None]
    root[:, 1] -= np.percentile(soles[..., 1].min(axis=(1, 2)), 20)
    return Motion(skeleton, clip.fps, root, rotations, detect_contacts(soles, clip.fps))


def _body_axes(rest: Floats, mapping: Mapping) -> Floats:
    """The quarter turns that take our left, up and front to the skeleton's."""

    def nearest_axis(start: str, end: str) -> Floats:
        vector = rest[mapping[end]] - rest[mapping[start]]
        return unit(vector * (np.arange(3) == np.abs(vector).argmax()))

    left, up = nearest_axis("rightUpperLeg", "leftUpperLeg"), nearest_axis("hips", "head")
    front = np.cross(left, up)
    if not front.any():
        raise MocapError("The skeleton's rest pose is not a standing body.")
    return quat.from_matrix(np.stack([left, up, front], axis=1))


def _t_pose(rest: Floats, mapping: Mapping, facing: Floats) -> Floats:
    """For each of our bones, the rotation from our T-pose to the skeleton's rest pose."""
    ours = build_skeleton()
    turns = np.tile(facing, (len(BONES), 1))
    for limb in (*ARMS, *LEGS):
        turn = facing
        for bone, child in ((limb.upper, limb.lower), (limb.lower, limb.end)):
            theirs = rest[mapping[BONES[child]]] - rest[mapping[BONES[bone]]]
            if not theirs.any():
                raise MocapError(f"The skeleton's {BONES[bone]} has no length.")
            turn = quat.multiply(quat.between(quat.rotate(turn, ours.offsets[child]), theirs), turn)
            turns[bone] = turn
        turns[limb.end] = turn
    turns[[BONE["leftToes"], BONE["rightToes"]]] = turns[both("Foot")]
    return turns
