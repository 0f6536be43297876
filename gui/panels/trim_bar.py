"""A whole video as a strip of pictures and sound, with a playhead and two handles to trim it."""

import math
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QImage,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from gui.app.workers import Worker
from gui.document.video_player import VideoPlayer
from gui.widgets import theme
from gui.widgets.pictures import to_qimage
from gui.widgets.waveform import draw_waveform
from vidmocap.media.filmstrip import filmstrip
from vidmocap.system.progress import Progress

_RULER_PX, _STRIP_PX, _SOUND_PX, _HANDLE_PX = 20, 54, 28, 10
_TICKS_S = (0.1, 0.2, 0.5, 1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)
_TICK_SPACING_PX = 80
_NARROWEST_S = 2.0
_SETTLE_MS = 150


def clock_text(seconds: float, decimals: int = 0) -> str:
    """As a player shows a time: 1:05, or 1:02:03.50."""
    minutes, rest = divmod(round(seconds, decimals), 60)
    hours, minutes = divmod(int(minutes), 60)
    start = f"{hours}:{minutes:02}" if hours else str(minutes)
    return f"{start}:{rest:0{2 + decimals + bool(decimals)}.{decimals}f}"


class TrimBar(QWidget):
    """For the UI thread. Pictures are decoded on `decoder`, which its owner must close."""

    def __init__(self, player: VideoPlayer) -> None:
        super().__init__()
        self._player, self.decoder = player, Worker(self, "filmstrip")
        self.view = (0.0, player.duration)
        """The times at the left and right ends, in seconds."""
        self._pictures: dict[float, QImage] = {}
        """By the time that each stands for. The decoder adds to it."""
        self._backdrop: QPixmap | None = None
        self._dragged: str | None = None
        self._settled = QTimer(self, interval=_SETTLE_MS, singleShot=True)
        self._settled.timeout.connect(self._decode_pictures)
        self.setMouseTracking(True)
        self.setToolTip("Drag to scrub, and drag either end to trim. Scroll to zoom.")
        for signal in (player.video_sound.changed, self.decoder.progressed):
            signal.connect(self._redraw)
        player.moved.connect(self._keep_playhead_in_view)
        player.span_changed.connect(self.update)
        self._redraw()

    def x_of(self, time: float) -> float:
        """Seconds -> the widget's pixels."""
        start, end = self.view
        return _HANDLE_PX + (time - start) / (end - start) * (self.width() - 2 * _HANDLE_PX)

    def time_at(self, x: float) -> float:
        """The widget's pixels -> seconds, which may lie outside the video."""
        start, end = self.view
        return start + (x - _HANDLE_PX) / (self.width() - 2 * _HANDLE_PX) * (end - start)

    def handle(self, end: str) -> QRectF:
        """Where the "in" or the "out" handle is. Each lies outside what is kept."""
        first, last = self._player.span
        x = self.x_of(first) - _HANDLE_PX if end == "in" else self.x_of(last + 1 / self._player.fps)
        return QRectF(x, _RULER_PX, _HANDLE_PX, self.height() - _RULER_PX)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._drawn_backdrop()
        first, last = self.handle("in"), self.handle("out")
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            body = QRectF(self.rect()).adjusted(0, _RULER_PX, 0, 0)
            for left, right in ((0, first.right()), (last.left(), self.width())):
                cut = QRectF(left, body.top(), max(right - left, 0), body.height())
                painter.fillRect(cut.intersected(body), theme.translucent(theme.WINDOW, 0.75))
            kept = first.united(last).intersected(body)
            for part in (first, last, kept.adjusted(0, 0, 0, 2 - kept.height())):
                painter.fillRect(part, QColor(theme.ACCENT))
            for handle in (first, last):
                grip = QRectF(handle.center() - QPointF(1, 9), handle.center() + QPointF(1, 9))
                painter.fillRect(grip, QColor(theme.DARKEST))
            x = self.x_of(self._player.time)
            painter.fillRect(QRectF(x - 1, 0, 2, self.height()), QColor(theme.TEXT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = None
        if event.size().width() != event.oldSize().width():
            self._settled.start()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        self._dragged = self._handle_at(event.position()) or "playhead"
        self._player.play(False)
        self._player.set_dragged(True)
        if self._dragged == "playhead":
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        player, x = self._player, event.position().x()
        first, last = player.span
        if self._dragged == "playhead":
            player.seek(self.time_at(x))
        elif self._dragged == "in":
            player.set_span((min(self.time_at(x + _HANDLE_PX / 2), last), last))
            player.seek(player.span[0])
        elif self._dragged == "out":
            player.set_span((first, self.time_at(x - _HANDLE_PX / 2)))
            player.seek(player.span[1])
        elif self._handle_at(event.position()):
            self.setCursor(Qt.CursorShape.SizeHorCursor)
        else:
            self.unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._dragged = None
        self._player.set_dragged(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        (start, end), scroll = self.view, event.angleDelta()
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier or scroll.x():
            self._show(start - (scroll.x() or scroll.y()) / 1200 * (end - start), end - start)
        else:
            pivot = self.time_at(event.position().x())
            factor = max(0.997 ** scroll.y(), _NARROWEST_S / (end - start))
            self._show(pivot + (start - pivot) * factor, (end - start) * factor)

    def _show(self, start: float, width: float) -> None:
        width = min(width, self._player.duration)
        start = min(max(start, 0), self._player.duration - width)
        self.view = start, start + width
        self._settled.start()
        self._redraw()

    def _keep_playhead_in_view(self) -> None:
        (start, end), time = self.view, self._player.time
        if not self._dragged and not start <= time <= end:
            self._show(time - (end - start) / 10, end - start)
        self.update()

    def _handle_at(self, at: QPointF) -> str | None:
        return next((end for end in ("in", "out") if self.handle(end).contains(at)), None)

    def _slots(self) -> list[QRectF]:
        """The places of the pictures. The last may be cut short."""
        size = self._player.video.size
        width = _STRIP_PX * min(max(size[0] / size[1], 0.5), 3)
        lefts = np.arange(_HANDLE_PX, self.width() - _HANDLE_PX, width).tolist()
        return [QRectF(left, _RULER_PX, width, _STRIP_PX) for left in lefts]

    def _decode_pictures(self) -> None:
        last = self._player.last_time
        times = [min(self.time_at(slot.center().x()), last) for slot in self._slots()]
        # Those of the last view stand in meanwhile.
        kept = dict([*self._pictures.items()][-4 * len(times) :])
        self._pictures = kept
        side_px = round(3 * _STRIP_PX * self.devicePixelRatioF())
        work = partial(self._decode, times, side_px, kept)
        self.decoder.run(work, lambda _: self._redraw(), bool)

    def _decode(
        self, times: list[float], side_px: int, into: dict[float, QImage], progress: Progress
    ) -> None:
        for time, image in filmstrip(self._player.video, times, side_px):
            into[time] = to_qimage(image).copy()
            progress("Reading", 0)

    def _redraw(self) -> None:
        waveform = self._player.video_sound.waveform
        has_sound = waveform is not None and not waveform.is_silent
        self.setFixedHeight(_RULER_PX + _STRIP_PX + _SOUND_PX * has_sound)
        self._backdrop = None
        self.update()

    def _drawn_backdrop(self) -> QPixmap:
        backdrop = QPixmap(self.size() * self.devicePixelRatioF())
        backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        backdrop.fill(QColor(theme.WINDOW))
        body = QRectF(self.rect()).adjusted(_HANDLE_PX, _RULER_PX, -_HANDLE_PX, 0)
        with QPainter(backdrop) as painter:
            painter.setFont(self.font())
            self._draw_ruler(painter)
            painter.setClipRect(body)
            painter.fillRect(body, QColor(theme.DARKEST))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            pictures = self._pictures.copy()
            for slot in self._slots() if pictures else ():
                time = min(pictures, key=lambda time: abs(self.x_of(time) - slot.center().x()))
                if abs(self.x_of(time) - slot.center().x()) < slot.width():
                    painter.drawImage(slot.adjusted(0, 0, -1, 0), pictures[time])
            if waveform := self._player.video_sound.waveform:
                draw_waveform(painter, body.adjusted(0, _STRIP_PX, 0, 0), waveform, self.time_at)
        return backdrop

    def _draw_ruler(self, painter: QPainter) -> None:
        start, end = self.view
        closest_s = self.time_at(_TICK_SPACING_PX) - self.time_at(0)
        step = next((tick for tick in _TICKS_S if tick >= closest_s), closest_s)
        painter.setPen(QColor(theme.MUTED))
        for number in range(math.ceil(start / step), math.floor(end / step) + 1):
            x, text = self.x_of(number * step), clock_text(number * step, int(step < 1))
            painter.drawLine(QPointF(x, _RULER_PX - 6), QPointF(x, _RULER_PX))
            if x + 4 + self.fontMetrics().horizontalAdvance(text) <= self.width():
                painter.drawText(QPointF(x + 4, _RULER_PX - 6), text)
