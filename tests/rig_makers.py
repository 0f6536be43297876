"""Rigs for tests, built the odd ways that real ones are."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from retarget import quaternions as quat
from retarget.formats.gltf.document import Document
from retarget.humanoid import ARMS, BONES, PARENTS, build_skeleton
from retarget.ik import reach
from retarget.motion import Motion


def pose_of(turns=None, skeleton=None):
    """One frame, from local rotation vectors by bone."""
    skeleton = skeleton or build_skeleton()
    rotations = quat.identity(1, len(BONES))
    for bone, rotvec in (turns or {}).items():
        rotations[0, BONES.index(bone)] = quat.from_rotvec(np.array(rotvec, float))
    return Motion(skeleton, 30, skeleton.offsets[:1].copy(), rotations, np.ones((1, 2, 2), bool))


def joint_table(pose):
    """Name -> (parent's name, world position), parents first. Tests edit it."""
    parents = [BONES[parent] if parent >= 0 else None for parent in PARENTS]
    return dict(zip(BONES, zip(parents, pose.positions[0], strict=True), strict=True))


def without(table, *names):
    for name in names:
        above = table[name][0]
        table = {n: (above if p == name else p, at) for n, (p, at) in table.items() if n != name}
    return table


def with_joint_before(table, child, name, share=0.5):
    parent, end = table[child]
    start = table[parent][1]
    return table | {name: (parent, start + (end - start) * share), child: (name, end)}


def write_rig(path, table, seed=0, rename=str, turn=quat.IDENTITY, scale=(1, 1, 1), skinned=()):
    """A GLB whose joints are rolled at random, under an armature that is turned and scaled."""
    names = list(table)
    rolls = Rotation.random(len(names), rng=seed).as_matrix()
    top = np.eye(4)
    top[:3, :3] = quat.to_matrix(np.array(turn)) * scale
    signed_size = np.cbrt(np.linalg.det(top))
    world = {None: top}
    for name, roll in zip(names, rolls, strict=True):
        world[name] = np.eye(4)
        world[name][:3] = np.column_stack([roll * signed_size, table[name][1]])
    document = Document()
    for name in (*names, None):
        local = np.linalg.inv(world[table[name][0]]) @ world[name] if name else top
        node = {"name": rename(name) if name else "Armature", "matrix": local.T.ravel().tolist()}
        children = [index for index, child in enumerate(names) if table[child][0] == name]
        document.add("nodes", node | ({"children": children} if children else {}))
    document.json["scenes"] = [{"nodes": [len(names)]}]
    document.add_view(bytes(4))
    if skinned:
        slots = np.outer([names.index(name) for name in skinned], [1, 0, 0, 0])
        attributes = {
            "POSITION": document.add_array(np.array([table[name][1] for name in skinned])),
            "JOINTS_0": document.add_array(slots, "<u2"),
            "WEIGHTS_0": document.add_array(np.tile([1, 0, 0, 0], (len(skinned), 1))),
        }
        mesh = document.add("meshes", {"primitives": [{"attributes": attributes}]})
        document.add(
            "nodes",
            {"mesh": mesh, "skin": document.add("skins", {"joints": list(range(len(names)))})},
        )
    path.write_bytes(document.to_glb())
    return path


def with_clasped_hands(motion):
    still = motion.at_frames(np.zeros(10))
    wrists = still.root[:, None] + [[0.04, 0.25, 0.3], [-0.04, 0.25, 0.3]]
    clasped = reach(still, ARMS, wrists)
    for arm in ARMS:
        clasped.rotations[:, arm.end] = quat.IDENTITY
    return replace(clasped)
