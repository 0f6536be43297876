"""What the viewport draws over the character: bones, the ghost, the path and the contacts."""

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from gui.widgets.theme import ACCENT, SIDE_COLOURS, translucent
from lifting.model.camera import Camera
from lifting.model.keypoints import KEYPOINT
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BONES, PARENTS, SIDES
from retarget.model.motion import Motion
from vidmocap.render.overlay import LINES

_PATH_SECONDS = 4.0
_RING = np.array([[np.cos(a), 0, np.sin(a)] for a in np.linspace(0, 2 * np.pi, 20)]) * 0.07


def frame_at(motion: Motion, time: float) -> int:
    return min(round(time * motion.fps), len(motion) - 1)


def draw_bones(
    painter: QPainter, camera: Camera, motion: Motion, time: float, tint: str = ""
) -> None:
    """In one translucent colour if there is a tint, or else by side."""
    pose = _pose(motion, time)
    joints = pose.positions[0]
    tips = joints + quat.rotate(pose.world_rotations[0], pose.skeleton.tips)
    lines = _polylines(camera, np.stack([joints[np.maximum(PARENTS, 0)], joints, tips], axis=1))
    for name, line in zip(BONES, lines, strict=True):
        colour = SIDE_COLOURS[next((side for side in SIDES if name.startswith(side)), "centre")]
        painter.setPen(QPen(translucent(tint, 0.75), 3) if tint else QPen(colour, 2))
        painter.drawPolyline(line)


def draw_path(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    first, last = (frame_at(motion, max(time + way * _PATH_SECONDS, 0)) for way in (-1, 1))
    painter.setPen(QPen(translucent(ACCENT, 0.7), 1.5))
    path = motion.root[None, first : last + 1 : max(1, round(motion.fps / 15))] * [1, 0, 1]
    painter.drawPolyline(_polylines(camera, path)[0])


def draw_contacts(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    pose = _pose(motion, time)
    for side, soles, planted in zip(SIDES, sole_points(pose)[0], pose.contacts[0], strict=True):
        painter.setPen(QPen(translucent(SIDE_COLOURS[side], 0.9), 1.5))
        for ring in _polylines(camera, soles[planted, None] + _RING):
            painter.drawPolyline(ring)


def _pose(motion: Motion, time: float) -> Motion:
    now = [frame_at(motion, time)]
    return Motion(
        motion.skeleton, motion.fps, motion.root[now], motion.rotations[now], motion.contacts[now]
    )


def _polylines(camera: Camera, points: Floats) -> list[QPolygonF]:
    """From (lines, points, 3), without the points behind the camera."""
    ahead = quat.rotate(quat.inverse(camera.rotation), points - camera.position)
    lines = zip(camera.intrinsics.project(ahead), ahead[..., 2] < -0.2, strict=True)
    return [QPolygonF([QPointF(x, y) for x, y in line[shown].tolist()]) for line, shown in lines]


def draw_keypoint_lines(
    painter: QPainter, points: Floats, confidence: Floats, colour: QColor | None = None
) -> list[QPointF]:
    """In one colour, or in one for each side."""
    spots = [QPointF(*point) for point in points.clip(-1e5, 1e5)]
    for start, end, side in LINES:
        a, b = KEYPOINT[start], KEYPOINT[end]
        if (least := min(confidence[a], confidence[b])) > 0:
            painter.setPen(
                QPen(translucent(colour or SIDE_COLOURS[side], 1 if least > 0.3 else 0.45), 2)
            )
            painter.drawLine(spots[a], spots[b])
    return spots
