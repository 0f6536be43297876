"""Write a scene as glTF. A character that came from glTF is its own file with the new clips."""

from collections.abc import Set
from contextlib import nullcontext
from functools import partial
from itertools import chain
from typing import Any

import numpy as np

from retarget.export.options import ExportOptions
from retarget.formats.bound import bind_character
from retarget.formats.gltf.animation import (
    add_animation,
    node_tracks,
    remove_animations,
)
from retarget.formats.gltf.asset import GltfAsset
from retarget.formats.gltf.build import build_bound_nodes, build_nodes
from retarget.formats.gltf.container import explained
from retarget.formats.gltf.document import Document
from retarget.formats.gltf.expressions import add_expressions
from retarget.formats.gltf.merge import merge
from retarget.formats.gltf.nodes import NodeTree
from retarget.formats.gltf.signature import signed
from retarget.formats.registry import FilePart
from retarget.formats.tracks import key_alike
from retarget.mannequin.sticks import build_sticks
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, unit
from retarget.model.face import all_weights
from retarget.model.motion import Clip
from retarget.model.scene import CameraAnimation, FileSpace, Scene, SceneCharacter

_POINTER = "KHR_animation_pointer"


def write_glb(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One binary file."""
    return [FilePart(signed(scene_document(scene, options)).to_glb())]


def write_gltf(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """One text file, with its buffer inside."""
    return [FilePart(signed(scene_document(scene, options)).to_gltf())]


def scene_document(scene: Scene, options: ExportOptions) -> Document:
    """A new document, whose last animations are the scene's clips.

    One character keeps its file's space. Several are brought into the scene's world.
    """
    people = range(len(scene.characters))
    documents, spaces = zip(*(_character_document(scene, n, options) for n in people), strict=True)
    document: Document = documents[0]
    space = spaces[0]
    if len(documents) > 1:
        parents = map(_parent_node, scene.characters, spaces)
        document = merge(list(zip(documents, parents, strict=True)), len(scene.clips))
        space = FileSpace(quat.IDENTITY, 1.0, np.zeros(3))
    # A clip set has no camera.
    for camera in scene.clips[-1].cameras:
        _add_camera(document, camera, space, scene.clips[-1].fps)
    return document


def animated_document(
    nodes: NodeTree, clip: Clip, always_keyed: list[int], name: str, options: ExportOptions
) -> Document:
    """A copy of the nodes' document with the clip added.

    Joints that stay at rest get no keys, except for the rotations of `always_keyed`.
    """
    document = nodes.document.copy()
    tracks = node_tracks(nodes, [clip], always_keyed, options.reduce_mm / 1000)
    add_animation(document, nodes, tracks, clip.fps, name)
    return document


def _character_document(
    scene: Scene, person: int, options: ExportOptions
) -> tuple[Document, FileSpace]:
    character, animations = scene.characters[person], [c.animations[person] for c in scene.clips]
    asset, mapped, space = character.asset, list(character.mapping.values()), character.space
    idle_nodes: Set[int] = frozenset()
    copied: dict[int, Clip] = {}
    clips = [animation.blocks() for animation in animations]
    if isinstance(asset, GltfAsset):
        nodes = asset.nodes
        idle_nodes = nodes.mesh_nodes(character.idle_bones)
    elif not asset.is_skeleton_only:
        bound = bind_character(scene, person, space := space.normalized())
        nodes = build_bound_nodes(bound)
        clips = [map(nodes.adopt, map(bound.clip, blocks)) for blocks in clips]
        mapped = [nodes.joints[node] for node in bound.mapped]
        for index, name in enumerate(asset.clip_names if len(scene.characters) == 1 else ()):
            if name not in scene.replaced_clips:
                copied[index] = nodes.adopt(bound.clip(asset.read_clip(index)))
    else:
        parts = [
            map(partial(character.normalized, animation), blocks)
            for animation, blocks in zip(animations, clips, strict=True)
        ]
        first, space = next(parts[0]), space.normalized()
        nodes, names = _new_nodes(character, first), character.armature.rest.skeleton.names
        clips = [map(nodes.adopt, blocks) for blocks in (chain([first], parts[0]), *parts[1:])]
        mapped = [nodes.rest.skeleton.index(names[joint]) for joint in mapped]
    document = nodes.document.copy()
    key_alike(tracks := [node_tracks(nodes, c, mapped, options.reduce_mm / 1000) for c in clips])
    with explained(asset.path) if isinstance(asset, GltfAsset) else nullcontext():
        remove_animations(document, scene.replaced_clips)
        for index, clip in copied.items():
            add_animation(
                document,
                nodes,
                node_tracks(nodes, [clip], mapped),
                clip.fps,
                asset.clip_names[index],
            )
            if not asset.is_our_clip(index):
                del document.json["animations"][-1]["extras"]
        for named, own in zip(scene.clips, tracks, strict=True):
            add_animation(document, nodes, own, named.fps, named.name)
            if (face := named.animations[person].motion.face) is not None:
                weights = all_weights(face, asset.shape_rules(character.idle_bones))
                add_expressions(document, weights, named.fps, idle_nodes)
    return document, space


def _new_nodes(character: SceneCharacter, clip: Clip) -> NodeTree:
    """For a character that came as joints alone, with the skeleton of its normalized clip."""
    # Meshes are bound to the asset's own joints, so they fit only if normalizing changed nothing.
    meshes = character.asset.read_meshes() if character.standing_pose is None else None
    hips = clip.skeleton.index(character.armature.rest.skeleton.names[character.mapping["hips"]])
    return build_nodes(clip.skeleton, meshes or build_sticks(Clip.at_rest(clip.skeleton), hips))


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
        "cameras", {"name": camera.name, "type": "perspective", "perspective": perspective}
    )
    first_frame = {path: values[0].tolist() for path, values in tracks.items()}
    node = document.add("nodes", {"name": camera.name, "camera": index} | first_frame)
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
