"""What lies under the pointer: a handle, or a point on a character's skin."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from lifting.model.camera import Camera
from retarget.editing.pose_layer import ENDS, LOWERS, UPPERS
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, cross, dot, length, unit
from retarget.model.character import Mesh
from retarget.model.humanoid import BONE, PARENTS
from retarget.model.motion import Motion
from retarget.rigs.rig import Rig
from vidmocap.render.playback import Playback
from vidmocap.render.renderer import skinning_matrices
from vidmocap.render.reposing import StagedFrame, joints_of

HANDLE_REACH_PX = 9


@dataclass(frozen=True, eq=False)
class Grab:
    """A place by which a body is taken hold of."""

    bone: int
    """The one that a click chooses."""
    moves: int
    """The one that a drag moves, as `Puppet.dragged` takes it."""
    point: Floats
    """On the stage."""


@dataclass(frozen=True, eq=False)
class Hit:
    """Where a ray meets a character."""

    person: int
    mesh: int
    """Among the playback's character's."""
    bone: int | None
    """The humanoid's bone that carries it. None on a prop that stays put."""
    point: Floats


def handles(body: Motion) -> list[Grab]:
    """The hands, feet, elbows, knees, head and hips of a one-frame motion."""
    joints, head = body.positions[0], BONE["head"]
    skull = joints[head] + quat.rotate(body.world_rotations[0, head], body.skeleton.tips[head] / 2)
    return [
        *(Grab(end, end, joints[end]) for end in ENDS),
        *(Grab(lower, upper, joints[lower]) for lower, upper in zip(LOWERS, UPPERS, strict=True)),
        Grab(head, head, skull),
        Grab(0, 0, joints[0]),
    ]


def handle_at(body: Motion, camera: Camera, pixel: Floats, chosen: int | None) -> Grab | None:
    """The nearest within reach. Of two that overlap, the `chosen` bone's or the one in front."""
    grabs = handles(body)
    points = np.array([grab.point for grab in grabs])
    misses, depths = length(camera.project(points) - pixel), length(points - camera.position)
    is_chosen = np.array([grab.bone == chosen for grab in grabs])
    ranks = misses + 5 * (depths - depths.min()) - HANDLE_REACH_PX / 2 * is_chosen
    best = np.where(misses <= HANDLE_REACH_PX, ranks, np.inf).argmin()
    return grabs[best] if misses[best] <= HANDLE_REACH_PX else None


def grab_of(body: Motion, bone: int, point: Floats) -> Grab:
    """What dragging a point of a bone moves: the nearest handle along a limb, or else the bone."""
    moves = bone
    if bone in LOWERS:
        end = ENDS[LOWERS.index(bone)]
        to_middle, to_end = length(body.positions[0, [bone, end]] - point)
        moves = end if to_end < to_middle else PARENTS[bone]
    elif bone == BONE["spine"] or PARENTS[bone] in ENDS:
        moves = PARENTS[bone]
    return Grab(bone, moves, point)


def ray_through(camera: Camera, pixel: Floats) -> Floats:
    """The unit direction in the world."""
    return unit(quat.rotate(camera.rotation, camera.intrinsics.rays(pixel)))


def hit_at(
    playback: Playback, frame: StagedFrame, camera: Camera, pixel: Floats, hidden: Collection[int]
) -> Hit | None:
    """The nearest surface under a pixel, on any but the `hidden` meshes."""
    character, ray = playback.character, ray_through(camera, pixel)
    matrices = skinning_matrices(character, frame.rotations, frame.positions)
    meetings = [
        (*meeting, number)
        for number, mesh in enumerate(character.meshes)
        if number not in hidden and (meeting := _meeting(mesh, matrices, camera, pixel))
    ]
    if not meetings:
        return None
    distance, carrier, mesh = min(meetings)
    point, joint = camera.position + ray * distance, int(character.joints[carrier])
    for person, figure in enumerate(playback.people):
        own = joints_of(playback, person)
        if figure.retargeted and own.start <= joint < own.stop:
            to_joints = length(frame.positions[own] - point)
            bone = _bone_of(figure.retargeted.target.rig, joint - own.start, to_joints)
            return Hit(person, mesh, bone, point)
    return Hit(0, mesh, None, point)


def _meeting(
    mesh: Mesh, matrices: Floats, camera: Camera, pixel: Floats
) -> tuple[float, int] | None:
    """How far along the ray the skinned mesh is first met, and the heaviest skin joint there."""
    blended = np.einsum("vk,vkij->vij", mesh.weights, matrices[mesh.joints])
    points = np.einsum("vij,vj->vi", blended[..., :3], mesh.positions) + blended[..., 3]
    sides = (camera.project(points) > pixel) @ np.array([1, 4], np.int8)
    # Only a triangle with corners on both sides of the pixel, each way, can cover it.
    counts = sides[mesh.triangles].sum(axis=1)
    triangles = mesh.triangles[(counts % 4 % 3 > 0) & (counts // 4 % 3 > 0)]
    a, b, c = points[triangles.T] - camera.position
    ray = ray_through(camera, pixel)
    shares = np.stack([cross(b, c) @ ray, cross(c, a) @ ray, cross(a, b) @ ray], axis=1)
    volumes, total = dot(a, cross(b, c)), shares.sum(axis=1)
    is_met = (shares * total[:, None] >= 0).all(axis=1) & (volumes * total > 0)
    if not is_met.any():
        return None
    distances = volumes[is_met] / total[is_met]
    first = np.flatnonzero(is_met)[distances.argmin()]
    corners, share = triangles[first], np.abs(shares[first])
    weights = np.bincount(
        mesh.joints[corners].ravel(), (mesh.weights[corners] * share[:, None]).ravel()
    )
    return float(distances.min()), int(weights.argmax())


def _bone_of(rig: Rig, joint: int, distances: Floats) -> int | None:
    """The mapped bone that a joint hangs from, or else that whose joint is nearest."""
    by_joint = {mapped: BONE[bone] for bone, mapped in rig.mapping.items()}
    for above in reversed(rig.reference.skeleton.path_from_root(joint)):
        if above in by_joint:
            return by_joint[above]
    if joint in rig.other_skeletons.static_bones:
        return None
    return by_joint[min(by_joint, key=distances.__getitem__)]
