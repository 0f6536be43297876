"""Posing in the viewport: what the pointer takes hold of, the drag, and the handles and rings."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from gui.document.posing import Posing
from gui.panels.guides import side_colour
from gui.widgets import theme
from gui.widgets.factories import display_name
from lifting.model.camera import Camera
from retarget.editing.pose_layer import ENDS, HANDS
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import BONES
from retarget.model.motion import Motion
from vidmocap.render.gizmo import Ring, bone_span, move_of, ring_at, rings, turn_of
from vidmocap.render.guides import project_lines
from vidmocap.render.picking import Grab, handle_at, handles, ray_through
from vidmocap.take.edits.pose_track import PoseTrack
from vidmocap.take.edits.poser import Poser

CLICK_SLOP_PX = 3
_AXIS_COLOURS = ("#ff5a6a", "#8bdc3c", "#4a9bff")


@dataclass
class _Drag:
    poser: Poser
    held: Grab | Ring
    bone: int
    camera: Camera
    scale: float
    """From the character's metres to the stage's."""
    start: Floats
    pixel: Floats | None = None
    """None until the pointer has really moved."""
    axis: int | None = None
    """The one axis of the world that it is kept to."""
    angle: float = 0.0
    track: PoseTrack | None = None
    """For `pixel`, once that has been worked out."""

    def to(self, pixel: Floats) -> PoseTrack:
        if isinstance(self.held, Ring):
            return self.poser.turned(self.bone, self.held.axis * self.angle)
        move = move_of(self.held.point, self.camera, self.start, pixel, self.axis)
        point = self.held.point / self.scale
        sight = ray_through(self.camera, pixel) if self.axis is None else None
        return self.poser.dragged(self.held.moves, point, point + move / self.scale, sight)


class PoseTool:
    """For the UI thread. A drag changes the document only when it ends."""

    def __init__(self, posing: Posing) -> None:
        self._posing = posing
        self._drag: _Drag | None = None
        self._hovered: tuple[type, int] | None = None

    @property
    def is_dragging(self) -> bool:
        return self._drag is not None

    @property
    def draft(self) -> PoseTrack | None:
        """What the drag would leave. It is worked out once for a picture, not for each move."""
        if not (drag := self._drag) or drag.pixel is None:
            return None
        drag.track = drag.track or drag.to(drag.pixel)
        return drag.track

    def control_at(self, body: Motion, camera: Camera, pixel: Floats) -> Grab | Ring | None:
        """The handle under a pixel, or else the ring."""
        handle = handle_at(body, camera, pixel, self._posing.choice.bone)
        return handle or ring_at(self.rings(body, camera), camera, pixel)

    def rings(self, body: Motion, camera: Camera) -> list[Ring]:
        """The chosen bone's, if the character has that bone."""
        bone, target = self._posing.choice.bone, self._posing.document.target
        if bone is None or (target and BONES[bone] not in target.rig.mapping):
            return []
        return rings(body, bone, camera)

    def hover(self, control: Grab | Ring | None) -> bool:
        """Light up a control. True if that changes the picture."""
        before, self._hovered = self._hovered, _identity(control) if control else None
        return before != self._hovered

    def begin(self, held: Grab | Ring, camera: Camera, scale: float, pixel: Floats) -> None:
        """Take hold of a control or a point of the skin, and choose its bone."""
        posing = self._posing
        posing.transport.play(False)
        bone = held.bone if isinstance(held, Grab) else posing.choice.bone
        if (poser := posing.poser()) and bone is not None:
            self._drag = _Drag(poser, held, bone, camera, scale, pixel)
            posing.choice.choose(bone, posing.choice.key)
            posing.choice.picked.emit()

    def move(self, pixel: Floats) -> None:
        drag = self._drag
        if drag and (drag.pixel is not None or length(pixel - drag.start) > CLICK_SLOP_PX):
            drag.pixel, drag.track = pixel, None
            if isinstance(drag.held, Ring):
                drag.angle = turn_of(drag.held, drag.camera, drag.start, pixel, drag.angle)

    def keep_to(self, axis: int) -> None:
        """Move along one axis of the world alone, or freely again if it is that one already."""
        if drag := self._drag:
            drag.axis, drag.track = None if drag.axis == axis else axis, None

    def end(self) -> None:
        """Key what was dragged, as one step of undo."""
        drag, track, self._drag = self._drag, self.draft, None
        if drag and track:
            verb = "Turn" if isinstance(drag.held, Ring) else "Move"
            self._posing.apply(f"{verb} {display_name(BONES[drag.bone])}", track.edits)

    def cancel(self) -> None:
        self._drag = None

    def paint(self, painter: QPainter, camera: Camera, body: Motion, shows_handles: bool) -> None:
        """Over a picture of a one-frame motion."""
        bone, drag = self._posing.choice.bone, self._drag
        lit = _identity(drag.held) if drag else self._hovered
        painter.setBrush(Qt.BrushStyle.NoBrush)
        if bone is not None:
            _draw_line(painter, camera, bone_span(body, bone), QColor(theme.WARNING), 3)
            is_moving = drag and drag.pixel is not None
            for ring in self.rings(body, camera):
                is_lit = _identity(ring) == lit
                if is_lit or not is_moving:
                    colour = QColor(_AXIS_COLOURS[ring.number]).lighter(135 if is_lit else 100)
                    _draw_line(painter, camera, ring.points, colour, 3.5 if is_lit else 2)
        if drag and drag.axis is not None and isinstance(drag.held, Grab):
            line = drag.held.point + np.outer(np.linspace(-3, 3, 13), np.eye(3)[drag.axis])
            _draw_line(painter, camera, line, QColor(_AXIS_COLOURS[drag.axis]), 1)
        if not (shows_handles or drag or bone is not None):
            return
        poser, grabs = drag.poser if drag else self._posing.poser(), handles(body)
        places = project_lines(camera, np.array([[grab.point] for grab in grabs]))
        painter.setPen(QPen(QColor(theme.DARKEST), 1.2))
        for grab, place in zip(grabs, places, strict=True):
            if not len(place):
                continue
            (x, y), radius = place[0].tolist(), 6.5 if _identity(grab) == lit else 4.5
            painter.setBrush(
                QColor(theme.WARNING) if grab.bone == bone else side_colour(BONES[grab.bone])
            )
            if poser and grab.bone in ENDS[HANDS] and poser.pin(grab.bone):
                painter.drawRect(
                    round(x - radius), round(y - radius), round(2 * radius), round(2 * radius)
                )
            else:
                painter.drawEllipse(QPointF(x, y), radius, radius)


def _identity(control: Grab | Ring) -> tuple[type, int]:
    return type(control), control.bone if isinstance(control, Grab) else control.number


def _draw_line(
    painter: QPainter, camera: Camera, points: Floats, colour: QColor, width: float
) -> None:
    (pixels,) = project_lines(camera, points[None])
    painter.setPen(QPen(colour, width, c=Qt.PenCapStyle.RoundCap))
    painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in pixels.tolist()]))
