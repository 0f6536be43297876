"""Paint guides over a picture: bones, the hips' path, contacts, cameras and keypoints."""

from dataclasses import replace

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from gui.widgets.theme import ACCENT, MUTED, SIDE_COLOURS, translucent
from lifting.model.body import LIFTER_LAYOUT
from lifting.model.camera import Camera
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONES, SIDES
from retarget.model.motion import Motion
from vidmocap.render.guides import (
    body_contact_rings,
    bone_lines,
    contact_rings,
    frustum,
    project_lines,
    root_path,
)
from vidmocap.render.playback import Playback


def side_colour(name: str) -> QColor:
    """The colour of the side that a bone or a part is on, by its name."""
    return SIDE_COLOURS[next((side for side in SIDES if name.startswith(side)), "centre")]


def draw_bones(
    painter: QPainter, camera: Camera, motion: Motion, time: float, tint: str = ""
) -> None:
    """In one translucent colour if there is a tint, or else by side."""
    for name, line in zip(BONES, _polygons(camera, bone_lines(motion, time)), strict=True):
        painter.setPen(QPen(translucent(tint, 0.75), 3) if tint else QPen(side_colour(name), 2))
        painter.drawPolyline(line)


def draw_path(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    painter.setPen(QPen(translucent(ACCENT, 0.7), 1.5))
    painter.drawPolyline(_polygons(camera, root_path(motion, time))[0])


def draw_contacts(painter: QPainter, camera: Camera, motion: Motion, time: float) -> None:
    feet = dict(zip(SIDES, contact_rings(motion, time), strict=True))
    for name, rings in (feet | body_contact_rings(motion, time)).items():
        painter.setPen(QPen(translucent(side_colour(name), 0.9), 1.5))
        for ring in _polygons(camera, rings):
            painter.drawPolyline(ring)


def draw_cameras(
    painter: QPainter, camera: Camera, playback: Playback, time: float, chosen: int
) -> None:
    """Those of a take with several views, numbered, with the chosen view's picked out."""
    if not (take := playback.take) or len(take.sources) == 1:
        return
    for view in range(len(take.sources)):
        shown = take.camera_at(time, view)
        lines = frustum(replace(shown, position=shown.position * playback.scale))
        # One that is cut by the near plane is being looked through, or nearly.
        if (line := _polygons(camera, lines)[0]).size() == lines.shape[1]:
            painter.setPen(QPen(QColor(ACCENT if view == chosen else MUTED), 1.5))
            painter.drawPolyline(line)
            painter.drawText(line.boundingRect().topRight() + QPointF(3, 0), str(view + 1))


def _polygons(camera: Camera, lines: Floats) -> list[QPolygonF]:
    projected = project_lines(camera, lines)
    return [QPolygonF([QPointF(x, y) for x, y in line.tolist()]) for line in projected]


def draw_keypoint_lines(
    painter: QPainter, points: Floats, confidence: Floats, colour: QColor | None = None
) -> list[QPointF]:
    """Join keypoints (keypoints, 2), in the widget's pixels, and return them as Qt's points.

    The lines are in `colour`, or else by side. They are faint where the confidence is low.
    """
    positions = [QPointF(*point) for point in points.clip(-1e5, 1e5)]
    for a, b, side in LIFTER_LAYOUT.edges:
        if (lowest := min(confidence[a], confidence[b])) > 0:
            painter.setPen(
                QPen(translucent(colour or SIDE_COLOURS[side], 1 if lowest > 0.3 else 0.45), 2)
            )
            painter.drawLine(positions[a], positions[b])
    return positions
