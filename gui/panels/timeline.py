"""The bottom panel: playback controls, the lanes and a curve."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QVBoxLayout, QWidget

from gui.app.actions import Actions
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.curves import Curves
from gui.panels.lanes import Lanes
from gui.panels.people_lanes import PeopleLanes
from gui.panels.sound_lane import SoundLane
from gui.widgets import theme
from gui.widgets.factories import label, row, tool
from vidmocap.render.curves import CURVES

_SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0)
_LEGEND_FROM_PX = 790


class Timeline(QWidget):
    def __init__(self, document: Document, transport: Transport, actions: Actions) -> None:
        super().__init__()
        self._transport = transport
        self.lanes = Lanes(document, transport)
        self.sound = SoundLane(transport, self.lanes)
        self.people = PeopleLanes(document, transport, self.lanes)
        self.curves = Curves(document, transport, self.lanes)
        self.clock = label(role="muted")
        # A fixed size spares a new layout at every frame.
        self.clock.setFixedSize(
            self.fontMetrics().horizontalAdvance("  000.00 s   frame 00000"), 24
        )
        self.speed, self.curve = QComboBox(), QComboBox()
        for combo, tip in ((self.speed, "Playback speed"), (self.curve, "The curve to plot")):
            combo.setToolTip(tip)
            combo.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.speed.addItems([f"{speed:g}\u00d7" for speed in _SPEEDS])
        self.speed.setCurrentIndex(_SPEEDS.index(1))
        self.speed.currentIndexChanged.connect(
            lambda index: setattr(transport, "speed", _SPEEDS[index])
        )
        self.curve.addItems(list(CURVES))
        self.curve.currentTextChanged.connect(self.curves.show_curve)
        before, after = label("before"), label("after clean-up")
        for legend, colour in ((before, theme.GHOST), (after, theme.ACCENT)):
            legend.setStyleSheet(f"color: {colour}; padding: 0 4px;")
            # It must not keep the window wide.
            legend.setMinimumWidth(1)
        self._legends = before, after

        buttons = [actions.to_start, actions.back, actions.play, actions.forward, actions.loop]
        buttons += [actions.mark_in, actions.mark_out, actions.sound]
        controls = row(*map(tool, buttons), self.speed, self.clock, None, before, after, self.curve)
        controls.setContentsMargins(6, 0, 12, 0)
        controls.setSpacing(2)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 2, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(controls)
        layout.addWidget(self.lanes)
        layout.addWidget(self.sound)
        layout.addWidget(self.people)
        layout.addWidget(self.curves, 1)
        transport.moved.connect(self._show_time)
        self._show_time()

    def event(self, event: QEvent) -> bool:
        # Behind a dialog it could not be stopped, and its sound would get into a recording.
        if event.type() == QEvent.Type.WindowBlocked:
            self._transport.play(False)
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for legend in self._legends:
            legend.setVisible(self.width() >= _LEGEND_FROM_PX)

    def _show_time(self) -> None:
        time = self._transport.time
        self.clock.setText(f"  {time:.2f} s   frame {round(time * self._transport.fps)}")
