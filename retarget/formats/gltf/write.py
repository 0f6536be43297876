"""Add characters and animation to a glTF document."""

from typing import Any

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import unit
from retarget.character import Character, Mesh
from retarget.formats.gltf.document import INDICES, VERTICES, Document
from retarget.motion import Motion
from retarget.skeleton import Skeleton


def animated_glb(character: Character, motion: Motion, name: str) -> bytes:
    document = Document()
    joints = add_skeleton(document, character.skeleton)
    inverse_binds = np.tile(np.eye(4), (len(joints), 1, 1))
    # Column-major, so the translation is the last row.
    inverse_binds[:, 3, :3] = -character.skeleton.rest_positions()
    skin = {"joints": joints, "inverseBindMatrices": document.add_array(inverse_binds)}
    mesh = {"name": "Mannequin", "primitives": [_primitive(document, m) for m in character.meshes]}
    body = {
        "name": "Mannequin",
        "mesh": document.add("meshes", mesh),
        "skin": document.add("skins", skin),
    }
    roots: list[dict[str, Any]] = [{"name": "Armature", "children": joints[:1]}, body]
    scene = {"nodes": [document.add("nodes", root) for root in roots]}
    document.json["scene"] = document.add("scenes", scene)

    times = document.add_array(np.arange(len(motion)) / motion.fps, bounds=True)
    rotations = quat.continuous(unit(motion.rotations))
    tracks = [(joints[0], "translation", motion.root)]
    tracks += [(node, "rotation", rotations[:, joint]) for joint, node in enumerate(joints)]
    samplers = [{"input": times, "output": document.add_array(values)} for *_, values in tracks]
    channels = [
        {"sampler": index, "target": {"node": node, "path": path}}
        for index, (node, path, _) in enumerate(tracks)
    ]
    document.add("animations", {"name": name, "samplers": samplers, "channels": channels})
    return document.to_glb()


def add_skeleton(document: Document, skeleton: Skeleton) -> list[int]:
    first = len(document.json.get("nodes", []))
    for joint, name in enumerate(skeleton.names):
        node = {"name": name, "translation": skeleton.offsets[joint].tolist()}
        children = [first + child for child in skeleton.children(joint)]
        document.add("nodes", node | ({"children": children} if children else {}))
    return list(range(first, first + len(skeleton)))


def _primitive(document: Document, mesh: Mesh) -> dict[str, Any]:
    srgb = np.array(mesh.colour)
    linear = np.where(srgb <= 0.04045, srgb / 12.92, ((srgb + 0.055) / 1.055) ** 2.4)
    surface = {
        "baseColorFactor": [*linear.tolist(), 1],
        "metallicFactor": 0,
        "roughnessFactor": 0.8,
    }
    return {
        "attributes": {
            "POSITION": document.add_array(mesh.positions, target=VERTICES, bounds=True),
            "NORMAL": document.add_array(mesh.normals, target=VERTICES),
            "JOINTS_0": document.add_array(mesh.joints, "u1", VERTICES),
            "WEIGHTS_0": document.add_array(mesh.weights, target=VERTICES),
        },
        "indices": document.add_array(mesh.triangles.ravel(), "<u2", INDICES),
        "material": document.add("materials", {"name": mesh.name, "pbrMetallicRoughness": surface}),
    }
