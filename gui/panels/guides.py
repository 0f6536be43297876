"""What the viewport draws over the character: bones, the ghost, the path and the contacts."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from gui.theme import ACCENT, SIDE_COLOURS, translucent
from lifting.camera import Camera
from retarget import quaternions as quat
from retarget.arrays import Floats
from retarget.feet import sole_points
from retarget.humanoid import BONES, PARENTS, SIDES
from retarget.motion import Motion

_PATH_SECONDS = 4.0
_RING = np.array([[np.cos(a), 0, np.sin(a)] for a in np.linspace(0, 2 * np.pi, 20)]) * 0.07


def frame_at(motion: Motion, time: float) -> int:
    return min(round(time * motion.fps), len(motion) - 1)


def draw_bones(
    painter: QPainter, camera: Camera, motion: Motion, time: float, tint: str = ""
) -> None:
    """In one translucent colour if there is a tint, or else by side."""
    frame = frame_at(motion, time)
    joints = motion.positions[frame]
    tips = joints + quat.rotate(motion.world_rotations[frame], motion.skeleton.tips)
    for bone, name in enumerate(BONES):
        colour = SIDE_COLOURS[next((side for side in SIDES if name.startswith(side)), "centre")]
        painter.setPen(QPen(translucent(tint, 0.75), 3) if tint else QPen(colour, 2))
        _draw_line(
            painter, camera, np.array([joints[max(PARENTS[bone], 0)], joints[bone], tips[bone]])
        )


def draw_path(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    first, last = (frame_at(motion, max(time + way * _PATH_SECONDS, 0)) for way in (-1, 1))
    painter.setPen(QPen(translucent(ACCENT, 0.7), 1.5))
    _draw_line(
        painter, camera, motion.root[first : last + 1 : max(1, round(motion.fps / 15))] * [1, 0, 1]
    )


def draw_contacts(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    frame = frame_at(motion, time)
    pose = Motion(
        motion.skeleton,
        motion.fps,
        *(v[frame, None] for v in (motion.root, motion.rotations, motion.contacts)),
    )
    for side, soles, planted in zip(SIDES, sole_points(pose)[0], pose.contacts[0], strict=True):
        painter.setPen(QPen(translucent(SIDE_COLOURS[side], 0.9), 1.5))
        for sole in soles[planted]:
            _draw_line(painter, camera, sole + _RING)


def _draw_line(painter: QPainter, camera: Camera, points: Floats) -> None:
    ahead = quat.rotate(quat.inverse(camera.rotation), points - camera.position)
    pixels = camera.lens.project(ahead[ahead[:, 2] < -0.2])
    painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in pixels.tolist()]))
