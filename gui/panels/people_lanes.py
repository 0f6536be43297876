"""A lane for each person, where a take has several: when they are in view, and who is chosen."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.lanes import GUTTER, MARGIN, Lanes
from gui.widgets import theme
from lifting.model.track import FPS
from retarget.math.arrays import runs

_LANE_PX, _MAX_HEIGHT_PX = 15, 120


class PeopleLanes(QWidget):
    def __init__(self, document: Document, transport: Transport, lanes: Lanes) -> None:
        super().__init__()
        self._document, self._transport, self._lanes = document, transport, lanes
        self._visible_runs: list[list[tuple[int, int]]] = []
        self.setToolTip("When each person is in view. Click a lane to choose them.")
        document.changed.connect(self._refresh)
        for signal in (lanes.view_changed, transport.moved):
            signal.connect(lambda *_: self.update())
        self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        x_of, step = self._lanes.x_of, self.height() / max(len(self._visible_runs), 1)
        with QPainter(self) as painter:
            for index, visible_runs in enumerate(self._visible_runs):
                lane = QRectF(
                    GUTTER, index * step, self.width() - GUTTER - MARGIN, max(step - 2, 1)
                )
                colour, is_chosen = theme.person_colour(index), index == self._document.person
                if step >= 11 or is_chosen:
                    painter.setPen(colour if is_chosen else QColor(theme.MUTED))
                    flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip
                    painter.drawText(
                        QRectF(10, lane.top(), GUTTER, lane.height()), flags, f"Person {index + 1}"
                    )
                painter.fillRect(lane, QColor(theme.DARKEST))
                for start, stop in visible_runs:
                    left, right = x_of((start - 0.5) / FPS), x_of((stop - 0.5) / FPS)
                    bar = QRectF(left, lane.top(), right - left, lane.height()).intersected(lane)
                    painter.fillRect(bar, theme.translucent(colour, 1 if is_chosen else 0.4))
            painter.fillRect(
                QRectF(x_of(self._transport.time) - 1, 0, 2, self.height()), QColor(theme.TEXT)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._document.choose(int(event.position().y() / self.height() * len(self._visible_runs)))
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.position().x() >= GUTTER:
            self._lanes.scrub_to(event.position().x())

    def _refresh(self) -> None:
        take = self._document.project.take
        self._visible_runs = [runs(person.track.seen) for person in take.people] if take else []
        count = len(self._visible_runs)
        self.setFixedHeight(min(count * _LANE_PX, _MAX_HEIGHT_PX) if count > 1 else 0)
        self.update()
