"""Write a scene as glTF. A character that came from glTF is its own file with one more clip."""

from typing import Any

import numpy as np

from retarget.editing.key_reduction import all_keys, reduce_keys
from retarget.export.options import ExportOptions
from retarget.export.presets import clip_name
from retarget.formats.gltf.animation import animation_names, with_animation
from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.build import build_nodes
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import add_expressions
from retarget.formats.gltf.merge import merge
from retarget.formats.gltf.nodes import NodeTree
from retarget.formats.gltf.signature import signed
from retarget.formats.registry import FilePart
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, unit
from retarget.model.face import all_weights
from retarget.model.motion import Clip
from retarget.model.scene import Animation, CameraAnimation, FileSpace, Scene, SceneCharacter

_POINTER = "KHR_animation_pointer"


def write_glb(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One binary file."""
    return [FilePart(signed(scene_document(scene, options)).to_glb())]


def write_gltf(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One text file, with its buffer inside."""
    return [FilePart(signed(scene_document(scene, options)).to_gltf())]


def scene_document(scene: Scene, options: ExportOptions) -> Document:
    """A new document, whose last animation is the scene's clip.

    One character keeps its file's space. Several are brought into the scene's world.
    """
    (clip,) = scene.clips
    documents, spaces = zip(
        *(
            _character_document(character, animation, clip.name, options)
            for character, animation in zip(scene.characters, clip.animations, strict=True)
        ),
        strict=True,
    )
    document: Document = documents[0]
    space = spaces[0]
    if len(documents) > 1:
        parents = map(_parent_node, scene.characters, spaces)
        name = document.json["animations"][-1]["name"]
        document = merge(list(zip(documents, parents, strict=True)), name)
        space = FileSpace(quat.IDENTITY, 1.0, np.zeros(3))
    if clip.camera:
        _add_camera(document, clip.camera, space, clip.fps)
    return document


def animated_document(
    nodes: NodeTree, clip: Clip, always_keyed: list[int], name: str, options: ExportOptions
) -> Document:
    """A copy of the nodes' document with the clip added, under a name that is not taken.

    Joints that stay at rest get no keys, except for the rotations of `always_keyed`.
    """
    keys = all_keys(clip, nodes.rest, always_keyed)
    if options.reduce_mm:
        keys = reduce_keys(clip, keys, options.reduce_mm / 1000)
    name = clip_name(options, name, animation_names(nodes.document))
    return with_animation(nodes, clip, keys, name)


def _character_document(
    character: SceneCharacter, animation: Animation, name: str, options: ExportOptions
) -> tuple[Document, FileSpace]:
    asset, motion, mapped = character.asset, animation.motion, list(character.mapping.values())
    if isinstance(asset, GltfAsset):
        document = animated_document(asset.nodes, animation.clip, mapped, name, options)
        if motion.face is not None:
            weights = all_weights(motion.face, asset.shape_rules(character.idle_bones))
            with explained(asset.path):
                idle_nodes = asset.nodes.mesh_nodes(character.idle_bones)
                add_expressions(document, weights, motion.fps, idle_nodes)
        return document, character.space

    clip, names = character.normalized(animation), character.armature.rest.skeleton.names
    # Meshes are bound to the asset's own joints, so they fit only if normalizing changed nothing.
    meshes = asset.read_meshes() if character.standing_pose is None else None
    hips = clip.skeleton.index(names[character.mapping["hips"]])
    nodes = build_nodes(clip.skeleton, meshes or build_sticks(Clip.at_rest(clip.skeleton), hips))
    joints = [nodes.rest.skeleton.index(names[joint]) for joint in mapped]
    document = animated_document(nodes, nodes.adopt(clip), joints, name, options)
    if motion.face is not None:
        add_expressions(document, all_weights(motion.face, asset.shape_rules()), motion.fps)
    return document, character.space.normalized()


def _parent_node(character: SceneCharacter, space: FileSpace) -> dict[str, Any]:
    """A node that brings a file's own facing and units into the scene's world."""
    to_world, units = quat.inverse(space.rotation), space.units_per_metre
    node = {"name": character.name, "rotation": to_world.tolist(), "scale": [1 / units] * 3}
    shift = -quat.rotate(to_world, space.origin) / units
    return node | ({"translation": shift.tolist()} if space.origin.any() else {})


def _add_camera(document: Document, camera: CameraAnimation, space: FileSpace, fps: float) -> None:
    tracks = {
        "translation": space.points(camera.positions),
        "rotation": quat.continuous(unit(quat.multiply(space.rotation, camera.rotations))),
    }
    perspective = {
        "yfov": float(camera.vertical_fovs[0]),
        "aspectRatio": camera.aspect,
        "znear": camera.near_m * space.units_per_metre,
        "zfar": camera.far_m * space.units_per_metre,
    }
    index = document.add(
        "cameras", {"name": "Camera", "type": "perspective", "perspective": perspective}
    )
    first_frame = {path: values[0].tolist() for path, values in tracks.items()}
    node = document.add("nodes", {"name": "Camera", "camera": index} | first_frame)
    document.json["scenes"][document.json.get("scene", 0)]["nodes"].append(node)

    channels: list[tuple[dict[str, Any], Floats]] = [
        ({"node": node, "path": path}, values) for path, values in tracks.items()
    ]
    if np.ptp(camera.vertical_fovs) > 1e-4:
        pointer = {_POINTER: {"pointer": f"/cameras/{index}/perspective/yfov"}}
        channels.append(({"path": "pointer", "extensions": pointer}, camera.vertical_fovs))
        used = document.json.get("extensionsUsed", [])
        document.json["extensionsUsed"] = sorted({*used, _POINTER})
    for target, values in channels:
        document.add_channel(target, values, fps)
