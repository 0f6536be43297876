"""Gather the mannequin's parts by material, and stretch them onto a skeleton."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from retarget.mannequin.hands import finger_mesh
from retarget.mannequin.parts import Look, parts
from retarget.mannequin.shapes import face_shapes
from retarget.mannequin.surfaces import Surface, join
from retarget.math.arrays import Floats, length
from retarget.model.character import Character, Colour, Material, Mesh, vertex_normals
from retarget.model.humanoid import AVERAGE, BONE
from retarget.model.skeleton import Skeleton
from retarget.model.whole_body import with_fingers


def build_mannequin(
    skeleton: Skeleton,
    look: Look | None = None,
    has_fingers: bool = False,
    has_shapes: bool = False,
) -> Character:
    """The mannequin's meshes, one for each material, bound to a humanoid skeleton at rest.

    With `has_fingers` they are bound to `with_fingers(skeleton)`. `has_shapes` adds the face's
    blend shapes.
    """
    look = look or Look()
    by_material: dict[str, list[Surface]] = defaultdict(list)
    for material, surface in parts(look, has_fingers):
        by_material[material].append(surface)
    scales, meshes = bone_scales(skeleton), []
    for material, surfaces in by_material.items():
        surface = join(surfaces)
        mesh = stretched_mesh(material, getattr(look, material), surface, skeleton, scales)
        shapes = face_shapes(material, surface.positions) if has_shapes else {}
        meshes.append(
            replace(
                mesh, shapes={name: move * scales[BONE["head"]] for name, move in shapes.items()}
            )
        )
    if has_fingers:
        skeleton = with_fingers(skeleton)
        meshes.append(finger_mesh(skeleton, look.skin))
    return Character.at_rest(skeleton, tuple(meshes))


def stretched_mesh(
    name: str, colour: Colour, surface: Surface, skeleton: Skeleton, scales: Floats
) -> Mesh:
    """Move a surface from the average skeleton to another, with scales (bones, 3) at each bone."""
    origins = skeleton.rest_positions() - AVERAGE.rest_positions() * scales
    stretched = surface.positions * (surface.weights @ scales) + surface.weights @ origins
    joints = np.argsort(-surface.weights, axis=1)[:, :4]
    weights = np.take_along_axis(surface.weights, joints, axis=1)
    weights[weights < 1e-3] = 0
    joints[weights == 0] = 0
    weights /= weights.sum(axis=1, keepdims=True)
    normals = vertex_normals(stretched, surface.triangles)
    return Mesh(Material(name, colour), stretched, normals, surface.triangles, joints, weights)


def bone_scales(skeleton: Skeleton) -> Floats:
    """(bones, 3), against `AVERAGE`. Limbs and trunk stretch lengthwise, and the rest all round."""
    scales = np.ones((len(skeleton), 3))
    for bone, name in enumerate(skeleton.names):
        if children := skeleton.children(bone):
            was, now = AVERAGE.offsets[children[0]], skeleton.offsets[children[0]]
        else:
            was, now = AVERAGE.tips[bone], skeleton.tips[bone]
        axes = np.abs(was).argmax() if children and "Foot" not in name else slice(None)
        scales[bone, axes] = length(now) / length(was)
    return scales
