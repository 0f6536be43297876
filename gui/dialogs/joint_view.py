"""A view of a mesh with its joints on top, which can be dragged."""

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gui.widgets import theme
from gui.widgets.factories import display_name
from retarget.autorig.bone_sets import bone_lines
from retarget.autorig.rigging import Rigging
from retarget.math.arrays import Bools, Floats, length
from retarget.model.humanoid import BONES, HUMAN_BONES
from retarget.model.motion import Clip
from vidmocap.rigging.display import FlatView, RiggingDisplay

_GRAB_PX = 11
# Fingers get handles once a view is this close, in the figure's heights.
_FINGER_SPAN = 0.55
_NUDGES = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class JointView(QWidget):
    """For the GUI thread only. It changes no rigging itself."""

    picked = Signal(str)
    """A joint is about to be moved."""
    moved = Signal(object)
    """To where, in upright space."""

    def __init__(self, display: RiggingDisplay, rigging: Rigging, view: FlatView) -> None:
        super().__init__()
        self._display, self._rigging, self._view = display, rigging, view
        self._pose: Clip | None = None
        self._current = ""
        self._mouse, self._is_dragging_joint = QPointF(), False
        self._picture: tuple[tuple[object, ...], QImage] = (), QImage()
        self.setMinimumSize(300, 380)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def display(self, rigging: Rigging, pose: Clip | None, current: str) -> None:
        """In a pose, whose skin must be bound already, it shows no joints."""
        self._rigging, self._pose, self._current = rigging, pose, current
        self.update()

    def look(self, view: FlatView) -> None:
        self._view = view
        self.update()

    def place(self, bone: str) -> QPointF:
        """Where a joint is drawn."""
        return QPointF(*self._pixels(self._joint(bone)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()
        bone = self._joint_at(self._mouse) if event.button() == Qt.MouseButton.LeftButton else ""
        self._is_dragging_joint = bool(bone)
        if bone:
            self.picked.emit(bone)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        drag, self._mouse = self._shares(event.position() - self._mouse), event.position()
        if self._is_dragging_joint:
            self.moved.emit(self._joint(self._current) + self._view.step(*drag))
        else:
            self.look(self._view.panned(*drag))

    def wheelEvent(self, event: QWheelEvent) -> None:
        about = self._shares(event.position() - QPointF(self.rect().center()))
        self.look(self._view.zoomed(1.2 ** (event.angleDelta().y() / 120), *about))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        nudge = _NUDGES.get(Qt.Key(event.key()))
        if not nudge or not self._current or self._pose:
            super().keyPressEvent(event)
            return
        self.picked.emit(self._current)
        self.moved.emit(
            self._joint(self._current) + self._view.step(*self._shares(QPointF(*nudge)))
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.fillRect(self.rect(), QColor(theme.BORDER))
            painter.drawImage(self.rect(), self._mesh_picture())
            if not self._pose:
                self._paint_joints(painter)

    def _mesh_picture(self) -> QImage:
        """Dragging a joint does not draw the mesh again."""
        size = self.size() * self.devicePixelRatioF()
        scene = self._view, self._pose, self._rigging.stance, size
        if scene != self._picture[0]:
            camera = self._view.camera(size.width(), size.height())
            pixels = self._display.draw(self._rigging, self._pose, camera)
            kind = QImage.Format.Format_RGBA8888_Premultiplied
            self._picture = scene, QImage(pixels.data, size.width(), size.height(), kind).copy()
        return self._picture[1]

    def _paint_joints(self, painter: QPainter) -> None:
        skeleton, has_handle = self._rigging.skeleton, self._handles()
        lines = self._pixels(bone_lines(skeleton))
        colours = [theme.SIDE_COLOURS[HUMAN_BONES[b].side or "centre"] for b in skeleton.names]
        for joint, parent in enumerate(skeleton.parents):
            start, end = (QPointF(*point) for point in lines[joint])
            for pen in (QPen(QColor(theme.DARKEST), 3.5), QPen(colours[joint], 1.5)):
                painter.setPen(pen)
                painter.drawLine(start, QPointF(*lines[parent, 0]) if parent >= 0 else start)
                painter.drawLine(start, start if skeleton.children(joint) else end)
        for joint in np.argsort(self._nearness()).tolist():
            is_current = skeleton.names[joint] == self._current
            if has_handle[joint] or is_current:
                painter.setPen(QPen(QColor(theme.TEXT if is_current else theme.DARKEST), 2))
                painter.setBrush(QColor(theme.ACCENT) if is_current else colours[joint])
                painter.drawEllipse(QPointF(*lines[joint, 0]), *[7 if is_current else 5] * 2)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(self.rect().adjusted(10, 8, 0, 0), display_name(self._current))

    def _joint_at(self, point: QPointF) -> str:
        """Of joints that overlap, the selected one, or else the nearest to the viewer."""
        skeleton = self._rigging.skeleton
        distances = length(self._pixels(skeleton.rest_positions()) - point.toTuple())
        distances[~self._handles()] = np.inf
        if self._pose or distances.min() > _GRAB_PX:
            return ""
        best = np.where(distances < distances.min() + 4, self._nearness(), -np.inf).argmax()
        return skeleton.names[best]

    def _nearness(self) -> Floats:
        skeleton = self._rigging.skeleton
        is_current = np.array(skeleton.names) == self._current
        return np.asarray(skeleton.rest_positions() @ self._view.towards_camera + 10 * is_current)

    def _handles(self) -> Bools:
        joints = np.arange(len(self._rigging.skeleton))
        return (joints < len(BONES)) | (self._view.span < _FINGER_SPAN)

    def _joint(self, bone: str) -> Floats:
        skeleton = self._rigging.skeleton
        return np.asarray(skeleton.rest_positions()[skeleton.index(bone)])

    def _pixels(self, points: Floats) -> Floats:
        return self._view.camera(self.width(), self.height()).project(points)

    def _shares(self, pixels: QPointF) -> tuple[float, float]:
        return pixels.x() / self.height(), pixels.y() / self.height()
