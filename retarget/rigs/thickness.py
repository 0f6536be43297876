"""Measure how thick a character's parts are, from its skin."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, cross, length
from retarget.model.body_shape import CARRIERS, COLLIDER, BodyShape, average_shape, on_both_sides
from retarget.model.character import Character
from retarget.model.contacts import with_rigid_feet
from retarget.model.humanoid import BONE, BONES, SIDES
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
_SAMPLES, _MIN_SAMPLES = 12_000, 8
_STRAY_PERCENT = 1


def measure_shape(rig: Rig, character: Character | None) -> BodyShape:
    """The build of `with_rigid_feet(rig.skeleton)`. A part with too little skin is an average one.

    Hair, cloth and props on joints of their own are left out.
    """
    shape = average_shape(with_rigid_feet(rig.skeleton, rig.mapping))
    centres, radii = shape.centres.copy(), shape.radii.copy()
    for side, toes in zip(SIDES, on_both_sides("Toes"), strict=True):
        if side + "Toes" not in rig.mapping:
            # That joint stands at the tip already.
            centres[toes, ::2] = 0
    if character is None:
        return BodyShape(centres, radii)
    (points, bones), joints = _skin_in_t_pose(rig, character), rig.skeleton.rest_positions()

    def fit(name: str, skin: Floats, axes: list[int]) -> None:
        """Along some axes, make a collider as wide as some points of the skin."""
        if len(skin) >= _MIN_SAMPLES:
            index, percents = COLLIDER[name], [_STRAY_PERCENT, 100 - _STRAY_PERCENT]
            low, high = np.percentile(skin - joints[CARRIERS[index]], percents, axis=0)[:, axes]
            centres[index, axes], radii[index, axes] = (high + low) / 2, (high - low) / 2

    fit("skull", points[bones == BONE["head"]], [0, 1, 2])
    trunk = points[np.isin(bones, _TRUNK)]
    # Each band reaches into its neighbours, which fills the hollows between the ellipsoids.
    bands = sliding_window_view(trunk[trunk[:, 1].argsort()], len(trunk) // 2, axis=0)
    for name, band in zip(_TRUNK_BANDS, bands[[0, len(bands) // 2, -1]], strict=True):
        fit(name, band.T, [0, 1, 2])
    for name, (covered, axis) in _SECTIONS.items():
        index, skin = COLLIDER[name], points[np.isin(bones, covered)]
        along = skin[:, axis] - joints[CARRIERS[index], axis] - centres[index, axis]
        fit(name, skin[np.abs(along) < radii[index, axis]], [1 - axis, 2])
    return BodyShape(centres, radii)


def _skin_in_t_pose(rig: Rig, character: Character) -> tuple[Floats, Ints]:
    """Points (n, 3) of the skin that humanoid bones carry, on `rig.skeleton`, and their bones."""
    skeleton, pose, head = rig.reference.skeleton, rig.reference, rig.mapping["head"]
    bone_of = {joint: BONE[bone] for bone, joint in rig.mapping.items()}
    # A jaw or a helmet moves with the head, and hair hangs from it in chains.
    bone_of |= {j: BONE["head"] for j in skeleton.children(head) if not skeleton.children(j)}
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
        return np.zeros((0, 3)), np.zeros(0, int)
    random = np.random.default_rng(0)
    chosen = random.choice(len(areas), _SAMPLES, p=areas / areas.sum())
    local = np.einsum("nc,ncj->nj", random.dirichlet(np.ones(3), _SAMPLES), triangles[chosen])

    joints, bones = character.joints[slots[chosen]], bone_of_slot[slots[chosen]]
    posed = pose.positions[0, joints] + quat.rotate(pose.world_rotations[0, joints], local)
    origins = pose.positions[0, [rig.mapping.get(bone, 0) for bone in BONES]]
    in_bone = quat.rotate(quat.inverse(rig.reference_rotations)[bones], posed - origins[bones])
    return rig.skeleton.rest_positions()[bones] + in_bone / rig.units_per_metre, bones
