"""The guides that a viewer draws over a character, as polylines: bones, path, contacts, cameras.

Each is (lines, points, 3), in the world and in metres, at a time in seconds.
"""

import numpy as np

from lifting.model.camera import Camera
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.body_shape import average_shape, lowest_of_parts
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BODY_PARTS, PARENTS
from retarget.model.motion import Motion

_PATH_REACH_S, _PATH_POINTS_PER_S = 4.0, 15
_NEAR_M = 0.2
_FRUSTUM_M = 0.35
# In shares of the picture: its outline, a mark above it for up, and None for the camera's centre.
_FRUSTUM = (
    *(None, (0, 0), (1, 0), None, (1, 1), (0, 1), None, (1, 0), (1, 1), (0, 1), (0, 0)),
    *((0.3, 0), (0.5, -0.25), (0.7, 0)),
)
_RING_M = np.array([[np.cos(a), 0, np.sin(a)] for a in np.linspace(0, 2 * np.pi, 20)]) * 0.07


def frame_at(motion: Motion, time: float) -> int:
    """The nearest frame. Past the end, that is the last."""
    return min(round(time * motion.fps), len(motion) - 1)


def bone_lines(motion: Motion, time: float) -> Floats:
    """A line for each bone: from its parent's joint, through its own, to its tip."""
    pose = _pose(motion, time)
    joints = pose.positions[0]
    tips = joints + quat.rotate(pose.world_rotations[0], pose.skeleton.tips)
    return np.stack([joints[np.maximum(PARENTS, 0)], joints, tips], axis=1)


def root_path(motion: Motion, time: float) -> Floats:
    """One line: the hips' path on the floor, for a few seconds before and after."""
    first, last = (frame_at(motion, max(time + sign * _PATH_REACH_S, 0)) for sign in (-1, 1))
    stride = max(1, round(motion.fps / _PATH_POINTS_PER_S))
    return motion.root[None, first : last + 1 : stride] * [1, 0, 1]


def contact_rings(motion: Motion, time: float) -> list[Floats]:
    """For the left foot and then the right, a ring around each planted heel or toe."""
    pose = _pose(motion, time)
    feet = zip(sole_points(pose)[0], pose.contacts[0], strict=True)
    return [soles[planted, None] + _RING_M for soles, planted in feet]


def body_contact_rings(motion: Motion, time: float) -> dict[str, Floats]:
    """By the name of each other part that rests on the ground, one ring around it."""
    if (
        motion.body_contacts is None
        or not (resting := motion.body_contacts[frame_at(motion, time)]).any()
    ):
        return {}
    points = average_shape(motion.skeleton).lowest_points(_pose(motion, time))
    centres = points[0, lowest_of_parts(points[..., 1])[0]]
    centres[:, 1] = motion.ground_heights[frame_at(motion, time)]
    return {BODY_PARTS[part]: (centres[part] + _RING_M)[None] for part in np.flatnonzero(resting)}


def frustum(camera: Camera) -> Floats:
    """One line that draws a camera as a pyramid. It begins at the camera's centre."""
    intrinsics = camera.intrinsics
    corners = np.array([corner or (0, 0) for corner in _FRUSTUM])
    rays = intrinsics.rays(corners * (intrinsics.width, intrinsics.height))
    reach = np.array([_FRUSTUM_M if corner else 0 for corner in _FRUSTUM])
    return (camera.position + quat.rotate(camera.rotation, rays * reach[:, None]))[None]


def project_lines(camera: Camera, lines: Floats) -> list[Floats]:
    """Each line in pixels, (points, 2), without the points that are behind the near plane."""
    in_camera = quat.rotate(quat.inverse(camera.rotation), lines - camera.position)
    pixels, is_ahead = camera.intrinsics.project(in_camera), in_camera[..., 2] < -_NEAR_M
    return [line[kept] for line, kept in zip(pixels, is_ahead, strict=True)]


def _pose(motion: Motion, time: float) -> Motion:
    """One frame, so that forward kinematics runs on no more."""
    now = frame_at(motion, time)
    return motion.block(slice(now, now + 1))
