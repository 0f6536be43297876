"""The video's frame with its keypoints, which can be dragged."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gui.document import Document
from gui.theme import ACCENT, DARKEST, SIDE_COLOURS, TEXT, translucent
from gui.transport import Transport
from gui.widgets import spoken
from gui.workers import Worker
from lifting.keypoints import KEYPOINT, KEYPOINTS, PINNED
from retarget.arrays import Floats, length
from vidmocap.detection.body import Sighting
from vidmocap.edits import KeypointFix
from vidmocap.render.overlay import LINES
from vidmocap.scrubber import Scrubber
from vidmocap.take import Source
from vidmocap.video import Frame

_GRAB_PX = 12
_MAX_ZOOM = 8.0


class Picture(QWidget):
    lost_changed = Signal()

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._document, self._transport = document, transport
        self.decoder = Worker(self, "video")
        self.frame: Frame | None = None
        self.is_lost = False
        self._source: Source | None = None
        self._scrubber: tuple[Source, Scrubber] | None = None
        self._fetched_for: tuple[Source, float] | None = None
        self._glimpse: tuple[Frame, list[Sighting]] | None = None
        self._zoom, self._pan = 1.0, np.zeros(2)
        self._hovered: int | None = None
        self._dragged_to: Floats | None = None
        self._mouse = np.zeros(2)
        self.setMouseTracking(True)
        self.setMinimumSize(240, 180)
        self.setToolTip("Drag a keypoint to fix it. Scroll to zoom, and drag the picture to pan.")
        document.changed.connect(self._fetch)
        transport.moved.connect(self._fetch)
        transport.playing_changed.connect(self._fetch)

    @property
    def is_glimpsing(self) -> bool:
        return self._glimpse is not None

    def show_glimpse(self, frame: Frame, sightings: list[Sighting]) -> None:
        self._glimpse, self._zoom, self._pan = (frame, sightings), 1.0, np.zeros(2)
        self.update()

    def end_glimpses(self) -> None:
        self._glimpse = None
        self.update()

    def release(self) -> None:
        self.decoder.close()
        if self._scrubber:
            self._scrubber[1].close()

    def keypoints(self) -> list[tuple[Floats, Floats]]:
        """Each person's keypoints in the widget, and their confidence."""
        take = self._document.project.take
        if self._glimpse:
            found = [(sighting.pixels, sighting.confidence) for sighting in self._glimpse[1]]
        elif take and self.frame:
            track, frame = take.people[0].edited_track, take.row_at(self.frame.time)
            found = [(track.pixels[frame], track.confidence[frame])] if track.seen[frame] else []
        else:
            return []
        corner, scale = self._placement()
        return [(corner + pixels * scale, confidence) for pixels, confidence in found]

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self._glimpse[0] if self._glimpse else self.frame
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(DARKEST))
            if frame is None:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            is_still = not self._transport.is_playing
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_still)
            pixels = np.ascontiguousarray(frame.image)
            height, width = pixels.shape[:2]
            image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
            if not self._glimpse and self._source and self._source.mirrored:
                image = image.transformed(QTransform.fromScale(-1, 1))
            corner, scale = self._placement()
            painter.drawImage(QRectF(*corner, *self._picture_size() * scale), image)
            for points, confidence in self.keypoints():
                self._draw_keypoints(painter, points, confidence)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._mouse = np.array(event.position().toTuple())
        self._hover()
        if self._hovered is not None:
            self._transport.play(False)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        last, self._mouse = self._mouse, np.array(event.position().toTuple())
        if not event.buttons():
            self._hover()
        elif self._hovered is not None and event.buttons() & Qt.MouseButton.LeftButton:
            self._dragged_to = self._mouse
        else:
            self._pan += self._mouse - last
        self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        take, dragged, self._dragged_to = self._document.project.take, self._dragged_to, None
        if take and self.frame and dragged is not None and self._hovered is not None:
            corner, scale = self._placement()
            x, y = ((dragged - corner) / scale).round(1).tolist()
            fix = KeypointFix(take.row_at(self.frame.time), KEYPOINTS[self._hovered], x, y)
            self._document.add_edit("Move keypoint", fix)

    def wheelEvent(self, event: QWheelEvent) -> None:
        zoom = float(np.clip(self._zoom * 1.0015 ** event.angleDelta().y(), 1, _MAX_ZOOM))
        from_centre = np.array(event.position().toTuple()) - (self.width() / 2, self.height() / 2)
        self._pan = from_centre + (self._pan - from_centre) * zoom / self._zoom
        self._zoom = zoom
        self.update()

    def _fetch(self) -> None:
        """Ask for one frame at a time, so that decoding skips what playback has already passed."""
        take = self._document.project.take
        source = take.source if take else None
        if source and (not self._source or source.path != self._source.path):
            self.frame, self._zoom = None, 1.0
        self._source = source
        if not self._transport.is_playing:
            self.update()
        if (
            source is None
            or self.decoder.busy
            or self._fetched_for == (source, self._transport.time)
        ):
            return
        self._fetched_for = (source, time := self._transport.time)
        self.decoder.run(
            lambda _: self._decode(source, time), self._fetched, lambda _: self._fetched(None)
        )

    def _decode(self, source: Source, time: float) -> Frame | None:
        if not self._scrubber or self._scrubber[0] != source:
            if self._scrubber:
                self._scrubber[1].close()
            self._scrubber = None
            self._scrubber = source, Scrubber(source)
        return self._scrubber[1].at(source.start + time)

    def _fetched(self, frame: Frame | None) -> None:
        self.frame = frame
        self.update()
        if self.is_lost != (frame is None):
            self.is_lost = frame is None
            self.lost_changed.emit()
        self._fetch()

    def _picture_size(self) -> Floats:
        """In the keypoints' pixels."""
        if self._glimpse:
            return np.array(self._glimpse[0].image.shape[1::-1])
        take = self._document.project.take
        return np.array([take.camera.lens.width, take.camera.lens.height] if take else [1, 1])

    def _placement(self) -> tuple[Floats, float]:
        """Where the picture's corner is in the widget, and its scale."""
        size, room = self._picture_size(), np.array([self.width(), self.height()])
        scale = float((room / size).min() * self._zoom)
        slack = np.maximum(size * scale - room, 0) / 2
        self._pan = self._pan.clip(-slack, slack)
        return (room - size * scale) / 2 + self._pan, scale

    def _hover(self) -> None:
        self._hovered = None
        for points, _ in [] if self._glimpse else self.keypoints():
            distances = length(points - self._mouse)
            self._hovered = int(distances.argmin()) if distances.min() < _GRAB_PX else None
        grabs = self._hovered is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if grabs else Qt.CursorShape.ArrowCursor)

    def _draw_keypoints(self, painter: QPainter, points: Floats, confidence: Floats) -> None:
        if self._hovered is not None and self._dragged_to is not None:
            points[self._hovered] = self._dragged_to
        spots = [QPointF(*point) for point in points.clip(-1e5, 1e5)]
        for start, end, side in LINES:
            a, b = KEYPOINT[start], KEYPOINT[end]
            if (least := min(confidence[a], confidence[b])) > 0:
                painter.setPen(QPen(translucent(SIDE_COLOURS[side], 1 if least > 0.3 else 0.45), 2))
                painter.drawLine(spots[a], spots[b])
        painter.setPen(QPen(QColor(DARKEST), 0.8))
        for point in np.flatnonzero(confidence):
            stands_out = point == self._hovered or confidence[point] == PINNED
            painter.setBrush(QColor(ACCENT if stands_out else TEXT))
            painter.drawEllipse(spots[point], *[4.5 if stands_out else 2.2] * 2)
        if self._hovered is not None:
            name = spoken(KEYPOINTS[self._hovered])
            box = QRectF(painter.fontMetrics().boundingRect(name)).adjusted(-6, -2, 6, 2)
            box.moveBottomLeft(spots[self._hovered] + QPointF(8, -8))
            painter.fillRect(box, translucent(DARKEST, 0.8))
            painter.setPen(QColor(TEXT))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, name)
