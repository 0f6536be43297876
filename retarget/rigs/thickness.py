"""Measure how thick a character's parts are, from its skin."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, cross, length, unit
from retarget.model.body_shape import CARRIERS, COLLIDER, BodyShape, average_shape, on_both_sides
from retarget.model.character import Character, scattered
from retarget.model.contacts import with_rigid_feet
from retarget.model.humanoid import ARMS, BONE, BONES, HEIGHT_M, SIDES, both, limb_length
from retarget.model.volumes import HULLS, PROBES, Hull, Part, Volumes, average_volumes, bone_span
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.rig import Rig

_TRUNK = [BONE[bone] for bone in ("hips", "spine", "chest", "upperChest")]
_TRUNK_BANDS = ("pelvis", "waist", "ribs")
# Each limb's collider that is measured: the bones whose skin it covers, and the axis along them.
_SECTIONS = {
    side + name: ([BONE[side + bone] for bone in bones], axis)
    for side in SIDES
    for name, bones, axis in (
        ("Shoulder", ("Shoulder", "UpperArm"), 0),
        ("Elbow", ("UpperArm", "LowerArm"), 0),
        ("Wrist", ("LowerArm", "Hand"), 0),
        ("Palm", ("Hand",), 0),
        ("Knee", ("UpperLeg", "LowerLeg"), 1),
    )
}
# Points are spread evenly over the skin, since a coarse mesh has too few vertices.
_SAMPLES, _MIN_SAMPLES = 20_000, 8
_STRAY_PERCENT, _POINTS_A_STRAY = 1, 500
_MAX_HAND_ARMS = 0.75
_MAX_LEG_RADII = 2.0
"""Against its skin that is nearest to the bone."""
_PROBE_REACH = 0.16
"""A probe covers so much of its bone, to either side."""
_PROBE_ROUNDNESS = 0.7
_PROBE_SWELL = 1.18
"""An ellipsoid cuts the corners of the slice that it stands for."""


@dataclass(frozen=True, eq=False)
class Skin:
    """Points of the skin that humanoid bones carry, on `rig.skeleton` in its T-pose.

    Hair, cloth and props on joints of their own are left out.
    """

    points: Floats
    """(n, 3)."""
    bones: Ints
    is_finger: Bools
    is_thumb: Bools


def measure_shape(rig: Rig, skin: Skin | None) -> BodyShape:
    """The build of `with_rigid_feet(rig.skeleton)`. A part with too little skin is average."""
    shape = average_shape(with_rigid_feet(rig.skeleton, rig.mapping))
    centres, radii = shape.centres.copy(), shape.radii.copy()
    for side, toes in zip(SIDES, on_both_sides("Toes"), strict=True):
        if side + "Toes" not in rig.mapping:
            # That joint stands at the tip already.
            centres[toes, ::2] = 0
    if skin is None:
        return BodyShape(centres, radii)
    points, bones = skin.points[~skin.is_finger], skin.bones[~skin.is_finger]
    joints = rig.skeleton.rest_positions()

    def fit(name: str, skin: Floats, axes: list[int]) -> None:
        """Along some axes, make a collider as wide as some points of the skin."""
        if len(skin) >= _MIN_SAMPLES:
            index, percents = COLLIDER[name], [_STRAY_PERCENT, 100 - _STRAY_PERCENT]
            low, high = np.percentile(skin - joints[CARRIERS[index]], percents, axis=0)[:, axes]
            centres[index, axes], radii[index, axes] = (high + low) / 2, (high - low) / 2

    fit("skull", points[bones == BONE["head"]], [0, 1, 2])
    for name, band in zip(_TRUNK_BANDS, _bands(points[np.isin(bones, _TRUNK)]), strict=True):
        fit(name, band, [0, 1, 2])
    for name, (covered, axis) in _SECTIONS.items():
        index, own = COLLIDER[name], points[np.isin(bones, covered)]
        along = own[:, axis] - joints[CARRIERS[index], axis] - centres[index, axis]
        fit(name, own[np.abs(along) < radii[index, axis]], [1 - axis, 2])
    # Fingers may be spread wider than the palm. How they curl is another matter.
    for name, hand in zip(("leftFingers", "rightFingers"), both("Hand"), strict=True):
        own = skin.points[(skin.bones == hand) & ~skin.is_thumb]
        out = np.abs(own[:, 0] - joints[hand, 0])
        fit(name, own[out > out.max(initial=0) / 2], [2])
    return BodyShape(centres, radii)


def measure_volumes(rig: Rig, skin: Skin | None, shape: BodyShape) -> Volumes:
    """Hulls and probes round the skin. A part with too little of it follows `shape`."""
    average, joints = average_volumes(rig.skeleton, shape), rig.skeleton.rest_positions()
    if skin is None:
        return average
    trunk = skin.points[np.isin(skin.bones, _TRUNK + both("Shoulder"))]
    bands = dict(zip(_TRUNK_BANDS, _bands(trunk), strict=True))
    head = skin.points[np.isin(skin.bones, [BONE["neck"], BONE["head"]])]

    def skin_of(part: Part) -> Floats:
        is_own = (skin.bones == part.bone) & (skin.is_thumb == (part.kind == "Thumb"))
        own = (bands | {"skull": head}).get(part.kind, skin.points[is_own])
        own = own - joints[part.bone]
        if "Leg" in part.kind and len(own):
            # A coat or a skirt that a leg carries gives way to the other leg.
            away = length(cross(own, unit(bone_span(rig.skeleton, part))))
            return np.asarray(own[away <= _MAX_LEG_RADII * np.percentile(away, 10)])
        return np.asarray(own)

    hulls = tuple(
        Hull.around(own, len(own) // _POINTS_A_STRAY) if len(own) >= _MIN_SAMPLES else hull
        for own, hull in zip(map(skin_of, HULLS), average.hulls, strict=True)
    )
    centres, radii, snug = average.centres.copy(), average.radii.copy(), average.radii.copy()
    for index, part in enumerate(PROBES):
        own, span = skin_of(part), bone_span(rig.skeleton, part)
        if part.kind == "Hand" and len(own):
            # Its bones say little of where a hand ends.
            span = unit(own.mean(axis=0))
            span *= (own @ span).max()
        along = own @ span / max(span @ span, 1e-12)
        near = own if part.kind == "Thumb" else own[np.abs(along - part.along) < _PROBE_REACH]
        if len(near) >= _MIN_SAMPLES:
            low, high = near.min(axis=0), near.max(axis=0)
            centres[index], radii[index] = (high + low) / 2, (high - low) / 2 * _PROBE_SWELL
            snug[index] = np.percentile(np.abs(near - centres[index]), 75, axis=0)
        if part.kind not in ("Hand", "Thumb"):
            # A slice of a thick limb is a thin disc, which would leave gaps beside it.
            radii[index] = np.maximum(radii[index], np.median(radii[index]) * _PROBE_ROUNDNESS)
    # A chibi's legs say little of its size.
    size = float(np.ptp(skin.points[:, 1])) / HEIGHT_M
    return Volumes(
        hulls, centres, radii, snug, size, rig.digits.rest if rig.digits.named() else None
    )


def _bands(trunk: Floats) -> Floats:
    """(3, n, 3), from the lowest. Each reaches into the next, which fills the hollow between."""
    bands = sliding_window_view(trunk[trunk[:, 1].argsort()], len(trunk) // 2, axis=0)
    return bands[[0, len(bands) // 2, -1]].swapaxes(1, 2)


def _carriers(rig: Rig) -> dict[int, int]:
    """Joint -> the humanoid bone that its skin moves with, near enough."""
    skeleton = rig.reference.skeleton
    played = {joint: BONE[bone] for bone, joint in rig.mapping.items()}
    within = {
        j for end in (*played, *rig.digits.named().values()) for j in skeleton.path_from_root(end)
    }
    found = dict(played)
    for joint, parent in enumerate(skeleton.parents):
        if joint in played or parent not in found:
            continue
        # A jaw, a helmet or a twist bone ends at once, and hair hangs in chains.
        is_skin = joint in rig.armature.skinned or found[parent] == BONE["head"]
        is_twist = split_name(skeleton.names[joint]).is_twist
        is_end = not skeleton.children(joint) or found[parent] in both("Hand")
        if joint in within or is_twist or (is_skin and is_end):
            found[joint] = found[parent]
    return found


def sample_skin(rig: Rig, character: Character | None) -> Skin | None:
    """None if there is no mesh that the body moves."""
    if character is None:
        return None
    pose, bone_of = rig.reference, _carriers(rig)
    bone_of_slot = np.array([bone_of.get(joint, -1) for joint in character.joints.tolist()])
    corners, owners = [], []
    for mesh in character.meshes:
        heaviest = np.take_along_axis(mesh.joints, mesh.weights.argmax(axis=1)[:, None], 1)[:, 0]
        triangles = mesh.triangles[bone_of_slot[heaviest[mesh.triangles[:, 0]]] >= 0]
        corners.append(mesh.positions[triangles])
        owners.append(heaviest[triangles[:, 0]])
    triangles, slots = np.concatenate(corners), np.concatenate(owners)
    binds = character.inverse_binds[slots]
    triangles = triangles @ binds[:, :3, :3].swapaxes(1, 2) + binds[:, None, :3, 3]
    areas = length(cross(triangles[:, 1] - triangles[:, 0], triangles[:, 2] - triangles[:, 0]))
    if not 0 < areas.sum() < np.inf:
        return None
    chosen, shares = scattered(areas, _SAMPLES)
    local = np.einsum("nc,ncj->nj", shares, triangles[chosen])

    joints, bones = character.joints[slots[chosen]], bone_of_slot[slots[chosen]]
    posed = pose.positions[0, joints] + quat.rotate(pose.world_rotations[0, joints], local)
    origins = pose.positions[0, [rig.mapping.get(bone, 0) for bone in BONES]]
    in_bone = quat.rotate(quat.inverse(rig.reference_rotations)[bones], posed - origins[bones])
    is_finger = np.isin(bones, both("Hand")) & ~np.isin(joints, list(rig.mapping.values()))
    # What reaches further from the wrist than an arm is long, or nearly, is a prop.
    is_far = length(in_bone) / rig.units_per_metre > _MAX_HAND_ARMS * limb_length(
        rig.skeleton, ARMS
    )
    is_prop = is_finger & ~np.isin(joints, list(rig.digits.named().values()))
    kept = ~np.isin(joints, joints[is_prop & is_far])
    points = rig.skeleton.rest_positions()[bones] + in_bone / rig.units_per_metre
    thumbs = [joint for bone, joint in rig.digits.named().items() if "Thumb" in bone]
    is_thumb = np.isin(joints, [j for t in thumbs for j in (t, *pose.skeleton.children(t))])
    return Skin(points[kept], bones[kept], is_finger[kept], is_thumb[kept])
