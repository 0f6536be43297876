"""One curve of the motion, before and after clean-up."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.lanes import GUTTER, MARGIN, Lanes
from gui.widgets import theme
from vidmocap.render.curves import CURVES, Curve, round_values

_TICK_PITCH_PX = 18


class Curves(QWidget):
    """The plot is cached as a pixmap, so that moving the playhead over it costs little."""

    def __init__(self, document: Document, transport: Transport, lanes: Lanes) -> None:
        super().__init__()
        self._document, self._transport, self._lanes = document, transport, lanes
        self._name = next(iter(CURVES))
        self._cached: QPixmap | None = None
        self.curves: list[Curve] = []
        """Before and after, or none with nothing open."""
        self.setMinimumHeight(50)
        document.solved.connect(lambda: self.show_curve(self._name))
        lanes.view_changed.connect(self._redraw)
        transport.moved.connect(self.update)

    def show_curve(self, name: str) -> None:
        """`name` is a key of `CURVES`."""
        self._name, figure = name, self._document.figure
        motions = (figure.before, figure.after) if figure and figure.retargeted else ()
        self.curves = [Curve.of(motion, name) for motion in motions]
        self._redraw()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._cached or self._cached.size() != self.size() * self.devicePixelRatioF():
            self._cached = self._plot()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cached)
            if self._document.project.source:
                x = self._lanes.x_of(self._transport.time)
                painter.fillRect(QRectF(x - 1, 0, 2, self.height() - 6), QColor(theme.TEXT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._lanes.scrub_to(event.position().x())

    def _redraw(self) -> None:
        self._cached = None
        self.update()

    def _plot(self) -> QPixmap:
        image = QPixmap(self.size() * self.devicePixelRatioF())
        image.setDevicePixelRatio(self.devicePixelRatioF())
        image.fill(QColor(theme.WINDOW))
        box = QRectF(self.rect()).adjusted(GUTTER, 2, -MARGIN, -6)
        with QPainter(image) as painter:
            painter.setFont(self.font())
            painter.fillRect(box, QColor(theme.DARKEST))
            if self.curves:
                self._draw_curves(painter, box)
        return image

    def _draw_curves(self, painter: QPainter, box: QRectF) -> None:
        values = np.concatenate([curve.values for curve in self.curves])
        ends = values.min() - 1e-3, values.max() + 1e-3
        edges = box.bottom() - 6, box.top() + 6
        painter.setPen(QColor(theme.MUTED))
        for tick in round_values(*ends, max(2, int(box.height() // _TICK_PITCH_PX))):
            y = float(np.interp(tick, ends, edges))
            painter.fillRect(QRectF(box.left(), y, box.width(), 1), QColor(theme.WINDOW))
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(QRectF(0, y - 10, GUTTER - 6, 20), flags, f"{tick:g}")
        painter.setClipRect(box)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        origin, second = self._lanes.x_of(0), self._lanes.x_of(1)
        for curve, colour in zip(self.curves, (theme.GHOST, theme.ACCENT), strict=True):
            times, values = curve.outline(*self._lanes.view, max(1, int(box.width())))
            xs, ys = origin + times * (second - origin), np.interp(values, ends, edges)
            lines = np.column_stack([xs[:-1], ys[:-1], xs[1:], ys[1:]]).tolist()
            painter.setPen(QColor(colour))
            painter.drawLines([QLineF(*line) for line in lines])
