"""The 3D view. The character is drawn off screen by the same renderer as preview videos."""

from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QVBoxLayout, QWidget

from gui.app.actions import Actions
from gui.app.workers import Worker
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels import guides
from gui.widgets.factories import label, row, tool
from gui.widgets.theme import GHOST, MUTED
from lifting.model.camera import Camera, Intrinsics
from retarget.errors import MocapError
from retarget.model.character import Character
from vidmocap.render.guides import frame_at
from vidmocap.render.orbit import Orbit, follow_path
from vidmocap.render.playback import Playback
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import expressions_at


@dataclass(frozen=True)
class DraftTuning:
    """Without a graphics card, a moving picture is drawn as a draft, with fewer pixels."""

    frame_s: float = 0.013
    """A draft has as many pixels as can be drawn in this time."""
    area_px: tuple[int, int] = (100_000, 600_000)
    """The fewest and the most."""
    settle_ms: int = 300
    """How long the picture must be still before it is drawn in full."""


TUNING = DraftTuning()


class Viewport(QWidget):
    """Shows the document's playback at the transport's time. For the GUI thread only."""

    def __init__(
        self, document: Document, transport: Transport, actions: Actions, converter: Worker
    ) -> None:
        super().__init__()
        self._document, self._transport, self._toggles = document, transport, actions.view
        self._converter = converter
        self.orbit = Orbit()
        self.problem = ""
        """Why nothing can be drawn."""
        self.frames_drawn, self.time_drawn = 0, 0.0
        self._renderer: Renderer | None = None
        self._character: Character | None = None
        self._follow_path = np.zeros((1, 3))
        self._pixels = np.zeros((1, 1, 4), np.uint8)
        self._drawn: tuple[object, ...] = ()
        self._drawn_as_draft, self._draft_area_px = False, 250_000.0
        self._mouse = QPointF()
        self._settling = QTimer(self, singleShot=True, interval=TUNING.settle_ms)
        self._settling.timeout.connect(self.update)
        self.setMinimumSize(260, 180)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setToolTip("Drag to orbit, right-drag or Shift-drag to pan, and scroll to zoom.")

        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        tools = row(None, *map(tool, [*actions.view.values(), actions.reset_view]))
        tools.setSpacing(2)
        layout.addLayout(tools)
        layout.addStretch()
        hint = label("Drop your character here: GLB, VRM or FBX", "hint")
        layout.addLayout(row(None, hint, None))
        document.changed.connect(lambda: hint.setVisible(document.target is None))
        for toggle in actions.view.values():
            toggle.toggled.connect(self._moved)
        actions.reset_view.triggered.connect(self._reset)
        document.solved.connect(self._solved)
        converter.busy_changed.connect(self._moved)
        transport.moved.connect(self._moved)

    def release(self) -> None:
        """Free the renderer's OpenGL context."""
        if self._renderer:
            self._renderer.close()
        self._renderer = self._character = None

    def camera(self, playback: Playback) -> Camera:
        """The video's camera if that view is on, or else the orbit's, at the widget's size."""
        width, height = self.width(), self.height()
        if self._toggles["camera"].isChecked() and (
            video_camera := playback.camera(self._transport.time)
        ):
            intrinsics = video_camera.intrinsics
            focal = intrinsics.focal_px * min(width / intrinsics.width, height / intrinsics.height)
            return replace(video_camera, intrinsics=Intrinsics(width, height, focal))
        if self._toggles["follow"].isChecked():
            self.orbit.anchor = self._follow_path[self._frame(playback)]
        return self.orbit.camera(width, height)

    def paintEvent(self, event: QPaintEvent) -> None:
        playback, figure, time = (
            self._document.playback,
            self._document.figure,
            self._transport.time,
        )
        with QPainter(self) as painter:
            painter.setPen(QColor(MUTED))
            if not (playback and figure and self._renderer):
                painter.fillRect(self.rect(), QColor.fromRgbF(*Stage().sky))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(30, 0, -30, 0), flags, self.problem)
                return
            camera = self.camera(playback)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(self.rect(), self._render(self._renderer, playback, camera))
            if self._document.project.source:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                guides.draw_cameras(painter, camera, playback, time, self._document.view)
                if self._toggles["path"].isChecked():
                    guides.draw_path(painter, camera, figure.body, time)
                if self._toggles["contacts"].isChecked():
                    guides.draw_contacts(painter, camera, figure.body, time)
                if self._toggles["ghost"].isChecked():
                    guides.draw_bones(painter, camera, figure.ghost, time, GHOST)
            if self._toggles["skeleton"].isChecked():
                guides.draw_bones(painter, camera, figure.body, time)
        self.frames_drawn, self.time_drawn = self.frames_drawn + 1, time

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._moved()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved, self._mouse = (event.position() - self._mouse) / self.height(), event.position()
        orbits = event.buttons() == Qt.MouseButton.LeftButton and not event.modifiers()
        (self.orbit.rotate if orbits else self.orbit.pan)(moved.x(), moved.y())
        self._toggles["camera"].setChecked(False)
        self._moved()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.orbit.zoom(1.0012 ** event.angleDelta().y())
        self._toggles["camera"].setChecked(False)
        self._moved()

    def _frame(self, playback: Playback) -> int:
        return frame_at(playback.people[0].body, self._transport.time)

    def _moved(self) -> None:
        self._settling.start()
        self.update()

    def _reset(self) -> None:
        self.orbit = Orbit()
        self._toggles["camera"].setChecked(False)
        self._toggles["follow"].setChecked(True)
        self.update()

    def _solved(self) -> None:
        if not ((playback := self._document.playback) and (figure := self._document.figure)):
            return
        self._follow_path = follow_path(figure.body)
        if playback.character is not self._character:
            try:
                if self._renderer:
                    self._renderer.load(playback.character)
                else:
                    self._renderer = Renderer(playback.character)
                self._character, self.problem = playback.character, ""
            except MocapError as error:
                self.problem = f"{error}\n\nConverting and exporting still work."
        self._moved()

    def _render(self, renderer: Renderer, playback: Playback, camera: Camera) -> QImage:
        scale, intrinsics = self.devicePixelRatioF(), camera.intrinsics
        frame = self._frame(playback)
        scene = (playback, frame, scale, intrinsics, *camera.position, *camera.rotation)
        is_draft = renderer.is_software and (self._settling.isActive() or self._converter.busy)
        if scene != self._drawn or (self._drawn_as_draft and not is_draft):
            if is_draft:
                # In steps, so that the canvas is not made anew for every frame.
                wanted = (self._draft_area_px / (intrinsics.width * intrinsics.height)) ** 0.5
                scale = min(scale, max(round(wanted, 1), 0.1))
            intrinsics = Intrinsics(
                round(intrinsics.width * scale),
                round(intrinsics.height * scale),
                intrinsics.focal_px * scale,
            )
            started = perf_counter()
            bodies = [figure.body for figure in playback.people]
            renderer.set_morph_weights(expressions_at(bodies, frame, playback.face_rules))
            pose = playback.rotations[frame], playback.positions[frame]
            self._pixels = renderer.draw(
                *pose, replace(camera, intrinsics=intrinsics), Stage(), 0 if is_draft else 4
            )
            self._drawn, self._drawn_as_draft = scene, is_draft
            if is_draft:
                spare = (TUNING.frame_s / (perf_counter() - started)) ** 0.2
                self._draft_area_px = float(np.clip(self._draft_area_px * spare, *TUNING.area_px))
        height, width = self._pixels.shape[:2]
        return QImage(self._pixels.data, width, height, QImage.Format.Format_RGBX8888)
