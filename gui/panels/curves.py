"""One curve of the motion, before and after clean-up."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.lanes import GUTTER, MARGIN, Lanes
from gui.widgets import theme
from vidmocap.render.playback import CURVES, curve


class Curves(QWidget):
    """The plot is cached as a pixmap, so that moving the playhead over it costs little."""

    def __init__(self, document: Document, transport: Transport, lanes: Lanes) -> None:
        super().__init__()
        self._document, self._transport, self._lanes = document, transport, lanes
        self._name = next(iter(CURVES))
        self._cached: QPixmap | None = None
        self.plot: Any = None
        self.setMinimumHeight(50)
        document.solved.connect(self._plot)
        lanes.view_changed.connect(self._plot)
        transport.moved.connect(self.update)

    def show_curve(self, name: str) -> None:
        """`name` is a key of `CURVES`."""
        self._name = name
        self._plot()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.plot is None:
            return
        if not self._cached or self.plot.size() != self.size():
            self.plot.resize(self.size())
            self._cached = self.plot.grab()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._cached)
            if self._document.project.source:
                x = self._lanes.x_of(self._transport.time)
                painter.fillRect(QRectF(x - 1, 0, 2, self.height() - 6), QColor(theme.TEXT))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self._transport.play(False)
            self._transport.seek(self._lanes.time_at(event.position().x()))

    def _make_plot(self) -> None:
        # It is slow to load, so the window opens first.
        import pyqtgraph

        self.plot = pyqtgraph.PlotWidget(self, background=theme.WINDOW)
        self.plot.hide()
        self.plot.hideAxis("bottom")
        self.plot.hideButtons()
        self.plot.getPlotItem().layout.setContentsMargins(0, 2, MARGIN, 6)
        self.plot.getViewBox().setBackgroundColor(theme.DARKEST)
        axis = self.plot.getAxis("left")
        axis.setWidth(GUTTER)
        axis.setPen(theme.BORDER)
        axis.setTextPen(theme.MUTED)
        axis.setStyle(maxTickLevel=0, hideOverlappingLabels=True)
        self.before, self.after = (
            self.plot.plot(pen=colour, antialias=True, autoDownsample=True, clipToView=True)
            for colour in (theme.GHOST, theme.ACCENT)
        )

    def _plot(self) -> None:
        if self.plot is None:
            self._make_plot()
        figure = self._document.figure
        if figure and self._document.project.source:
            self.before.setData(*curve(figure.before, self._name))
            self.after.setData(*curve(figure.after, self._name))
        self.plot.getAxis("left").setStyle(showValues=self._document.project.source is not None)
        self.plot.setXRange(*self._lanes.view, padding=0)
        self._cached = None
        self.update()
