"""The rings that turn a bone, and how the pointer's moves become moves and turns on the stage."""

from dataclasses import dataclass

import numpy as np

from lifting.model.camera import Camera
from retarget.editing.pose_layer import LOWERS
from retarget.editing.range_of_motion import HIGHEST, LOWEST, TWIST_AXES
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Z, cross, dot, length, unit, wrap_angle
from retarget.model.humanoid import PARENTS
from retarget.model.motion import Motion
from vidmocap.render.picking import ray_through

RING_RADIUS_PX, RING_REACH_PX = 44, 5
_ANGLES = np.linspace(0, 2 * np.pi, 97)
# Nearer to edge-on than this cosine, a ring is dragged along its tangent, and not round its centre.
_EDGE_ON = 0.4


@dataclass(frozen=True, eq=False)
class Ring:
    """One axis of a bone."""

    number: int
    """0, 1 or 2, for X, Y or Z."""
    centre: Floats
    axis: Floats
    points: Floats
    """(n, 3), along the half that faces the camera, or all round if it is seen flat."""


def rings(body: Motion, bone: int, camera: Camera) -> list[Ring]:
    """One for each axis that a bone of a one-frame motion can turn about, at one size on screen."""
    centre, world, found = body.positions[0, bone], body.world_rotations[0], []
    view = unit(camera.position - centre)
    radius = RING_RADIUS_PX * length(camera.position - centre) / camera.intrinsics.focal_px
    for number in np.flatnonzero(LOWEST[bone] < HIGHEST[bone]).tolist():
        # A hinge lies in the upper bone, whatever the lower one's twist.
        is_hinge = bone in LOWERS and not TWIST_AXES[bone, number]
        axis = quat.rotate(world[PARENTS[bone] if is_hinge else bone], np.eye(3)[number])
        side = unit(cross(axis, view + 1e-6 * quat.rotate(camera.rotation, np.eye(3)[0])))
        spokes = np.outer(np.sin(_ANGLES), side) + np.outer(np.cos(_ANGLES), cross(axis, side))
        found.append(Ring(number, centre, axis, centre + radius * spokes[spokes @ view > -0.3]))
    return found


def ring_at(candidates: list[Ring], camera: Camera, pixel: Floats) -> Ring | None:
    """The nearest within reach of a pixel."""
    misses = [length(camera.project(ring.points) - pixel).min() for ring in candidates]
    return candidates[np.argmin(misses)] if min(misses, default=np.inf) <= RING_REACH_PX else None


def turn_of(ring: Ring, camera: Camera, start: Floats, pixel: Floats, so_far: float) -> float:
    """The radians about a ring's axis for a drag between two pixels, nearest to those `so_far`."""
    if abs(dot(ring.axis, unit(camera.position - ring.centre))) > _EDGE_ON:
        a, b = (_in_plane(camera, p, ring.centre, ring.axis) - ring.centre for p in (start, pixel))
        return so_far + wrap_angle(
            float(np.arctan2(dot(cross(a, b), ring.axis), dot(a, b))) - so_far
        )
    nearest = ring.points[length(ring.points - camera.position).argmin()]
    ends = camera.project(
        np.array([nearest, nearest + 0.01 * cross(ring.axis, nearest - ring.centre)])
    )
    return float(dot(pixel - start, unit(ends[1] - ends[0])) / RING_RADIUS_PX)


def move_of(
    point: Floats, camera: Camera, start: Floats, pixel: Floats, axis: int | None
) -> Floats:
    """How a drag between two pixels moves a point: parallel to the picture, or along X, Y or Z."""
    normal = quat.rotate(camera.rotation, Z)
    move = _in_plane(camera, pixel, point, normal) - _in_plane(camera, start, point, normal)
    if axis is None:
        return np.asarray(move)
    along = np.eye(3)[axis]
    seen = along - normal * normal[axis]
    # An axis that points at the camera would magnify a drag without end.
    return np.asarray(along * dot(move, seen) / max(dot(seen, seen), 0.05))


def bone_span(body: Motion, bone: int) -> Floats:
    """(2, 3): where a bone of a one-frame motion starts and ends."""
    skeleton, start = body.skeleton, body.positions[0, bone]
    children = skeleton.children(bone)
    span = skeleton.offsets[children[0]] if children else skeleton.tips[bone]
    return np.array([start, start + quat.rotate(body.world_rotations[0, bone], span)])


def _in_plane(camera: Camera, pixel: Floats, point: Floats, normal: Floats) -> Floats:
    ray = ray_through(camera, pixel)
    return np.asarray(
        camera.position + ray * dot(point - camera.position, normal) / (ray @ normal + 1e-12)
    )
