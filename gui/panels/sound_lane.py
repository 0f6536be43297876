"""The lane that shows the video's sound, where it has any."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.document.transport import Transport
from gui.panels.lanes import GUTTER, MARGIN, Lanes
from gui.widgets import theme
from gui.widgets.waveform import draw_waveform

_HEIGHT_PX = 28


class SoundLane(QWidget):
    def __init__(self, transport: Transport, lanes: Lanes) -> None:
        super().__init__()
        self._transport, self._lanes = transport, lanes
        self._backdrop: QPixmap | None = None
        self._problem = ""
        self.setFixedHeight(_HEIGHT_PX)
        for signal in (transport.video_sound.changed, lanes.view_changed):
            signal.connect(self._redraw)
        transport.moved.connect(self._follow_playhead)
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._drawn_backdrop()
        x = self._lanes.x_of(self._transport.time)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            if x >= GUTTER - 1:
                painter.fillRect(QRectF(x - 1, 0, 2, self.height()), QColor(theme.TEXT))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._backdrop = None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.position().x() >= GUTTER:
            self._lanes.scrub_to(event.position().x())

    def _follow_playhead(self) -> None:
        if self._problem != self._transport.speaker.problem:
            self._redraw()
        self.update()

    def _redraw(self) -> None:
        waveform = self._transport.video_sound.waveform
        self._backdrop, self._problem = None, self._transport.speaker.problem
        self.setToolTip(self._problem or "The video's sound. Drag to scrub.")
        self.setHidden(waveform is None or waveform.is_silent)
        self.update()

    def _drawn_backdrop(self) -> QPixmap:
        backdrop = QPixmap(self.size() * self.devicePixelRatioF())
        backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        backdrop.fill(QColor(theme.WINDOW))
        lane = QRectF(GUTTER, 0, self.width() - GUTTER - MARGIN, self.height() - 2)
        with QPainter(backdrop) as painter:
            painter.setFont(self.font())
            painter.setPen(QColor(theme.WARNING if self._problem else theme.MUTED))
            painter.drawText(
                QRectF(10, 0, GUTTER, lane.height()),
                Qt.AlignmentFlag.AlignVCenter,
                "No speaker" if self._problem else "Sound",
            )
            if waveform := self._transport.video_sound.waveform:
                time_at, video_time = self._lanes.time_at, self._transport.video_time
                draw_waveform(painter, lane, waveform, lambda x: video_time(time_at(x)))
        return backdrop
