"""Rigs for tests, built the odd ways that real ones are."""

from dataclasses import replace

import numpy as np
from scipy.spatial.transform import Rotation

from retarget.cleanup.ik import solve_limbs
from retarget.export.options import ExportOptions
from retarget.export.retargeting import retarget_motion
from retarget.export.scene_builder import build_scene
from retarget.export.target import mannequin_target
from retarget.formats.gltf.build import build_nodes
from retarget.formats.gltf.document import Document
from retarget.math import quaternions as quat
from retarget.model.humanoid import ARMS, AVERAGE, BONES, PARENTS, build_skeleton
from retarget.model.motion import Motion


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


def write_skeletons(path, tables, under=None, one_skin=False):
    """A GLB with an armature and a mesh for each table. Each joint carries a small triangle.

    `under` hangs an armature from another's node, given as (armature, joint or None), or from a
    "Scene" node. Every mesh has a `jawOpen` shape.
    """
    document, world, nodes = Document(), {None: np.eye(4)}, {}
    rng, roots = np.random.default_rng(0), []

    def add(key, name, parent, place):
        world[key] = np.eye(4)
        turn = Rotation.random(rng=rng).as_matrix() if key[1] else np.eye(3)
        world[key][:3] = np.column_stack([turn, place])
        local = np.linalg.inv(world[parent]) @ world[key]
        nodes[key] = document.add("nodes", {"name": name, "matrix": local.T.ravel().tolist()})
        above = document.json["nodes"][nodes[parent]] if parent else {"children": roots}
        above.setdefault("children", []).append(nodes[key])

    under = under or {}
    if ("Scene", None) in under.values():
        add(("Scene", None), "Scene", None, np.zeros(3))
    for armature, table in tables.items():
        add((armature, None), armature, under.get(armature), np.zeros(3))
        for name, (parent, place) in table.items():
            add((armature, name), name, (armature, parent), place)
    for armature, table in tables.items():
        skin = [k for k in nodes if k[1] and (one_skin or k[0] == armature)]
        binds = np.linalg.inv([world[key] for key in skin]).swapaxes(1, 2)
        joints = {"joints": [nodes[key] for key in skin]}
        corners = np.array([at + corner for _, at in table.values() for corner in np.eye(3) * 0.05])
        slots = np.repeat([skin.index((armature, name)) for name in table], 3)
        attributes = {
            "POSITION": document.add_array(corners, bounds=True),
            "JOINTS_0": document.add_array(np.outer(slots, [1, 0, 0, 0]), "<u2"),
            "WEIGHTS_0": document.add_array(np.tile([1, 0, 0, 0], (len(slots), 1))),
        }
        shape = {"POSITION": document.add_array(corners * 0 + 0.01, bounds=True)}
        mesh = {
            "primitives": [{"attributes": attributes, "targets": [shape]}],
            "extras": {"targetNames": ["jawOpen"]},
        }
        node = {
            "name": f"{armature} mesh",
            "mesh": document.add("meshes", mesh),
            "skin": document.add(
                "skins", joints | {"inverseBindMatrices": document.add_array(binds)}
            ),
        }
        roots.append(document.add("nodes", node))
    document.json["scenes"] = [{"nodes": roots}]
    path.write_bytes(document.to_glb())
    return path


def copied(table, rename=str, shift=(0, 0, 0), scale=1, only=None):
    """Another skeleton like this one, or like some of its joints."""
    table = without(table, *(name for name in table if only and name not in only))
    return {
        rename(name): (parent and rename(parent), place * scale + shift)
        for name, (parent, place) in table.items()
    }


def with_clasped_hands(motion):
    still = motion.at_frames(np.zeros(10))
    wrists = still.root[:, None] + [[0.04, 0.25, 0.3], [-0.04, 0.25, 0.3]]
    clasped = solve_limbs(still, ARMS, wrists)
    for arm in ARMS:
        clasped.rotations[:, arm.end] = quat.IDENTITY
    return replace(clasped)


def scene_of(motion, target=None):
    """The motion on a target, or on the mannequin, with its feet left unlocked."""
    target = target or mannequin_target(motion.skeleton)
    return build_scene({"Person 1": retarget_motion(motion, target, 0)}, "a", ExportOptions())


def write_vrm(path, expressions):
    """The mannequin as a VRM 1.0, with a morph target for each expression and its settings."""
    character = mannequin_target(AVERAGE).character()
    first = character.meshes[0]
    shapes = dict.fromkeys(expressions, first.normals * 0.01)
    character = replace(character, meshes=(replace(first, shapes=shapes), *character.meshes[1:]))
    document = build_nodes(AVERAGE, character).document
    face = next((n for n, node in enumerate(document.json["nodes"]) if node["name"] == "Face"), 0)
    presets = {
        name: expressions[name] | {"morphTargetBinds": [{"node": face, "index": n, "weight": 1}]}
        for n, name in enumerate(sorted(expressions))
    }
    meta = {"name": "a", "authors": ["a"], "licenseUrl": "https://vrm.dev/licenses/1.0/"}
    vrm = {
        "specVersion": "1.0",
        "meta": meta | {"modification": "allowModification"},
        "humanoid": {"humanBones": {bone: {"node": n} for n, bone in enumerate(BONES)}},
        "expressions": {"preset": presets},
    }
    document.json |= {"extensionsUsed": ["VRMC_vrm"], "extensions": {"VRMC_vrm": vrm}}
    path.write_bytes(document.to_glb())
    return path
