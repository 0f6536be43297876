"""The switch that opens the microphone, with a meter that shows it working."""

import math

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QProgressBar, QSizePolicy, QWidget

from gui.app.workers import Worker
from gui.widgets.factories import row
from vidmocap.media.microphone import Microphone

_TIP = "Records sound too, from the system's default microphone."
_METER_DB = 60


class MicrophoneSwitch(QWidget):
    """For the UI thread. It always starts off, and the microphone is open only while it is on."""

    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.microphone: Microphone | None = None
        """Only the worker's thread sets it, so that opening and closing keep their order."""
        self.worker = Worker(self, "microphone")
        self.box = QCheckBox("Microphone")
        self.box.setToolTip(_TIP)
        self.box.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.box.toggled.connect(self._switch)
        self.meter = QProgressBar(textVisible=False, maximum=_METER_DB)
        self.meter.setFixedWidth(44)
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._show_level)
        self._timer.start()
        self.setLayout(layout := row(self.box, self.meter))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def release(self) -> None:
        self._timer.stop()
        self.worker.close()
        self._set_open(False)

    def _switch(self, is_on: bool) -> None:
        self.worker.enqueue(lambda _: self._set_open(is_on), bool, self._refused)

    def _set_open(self, is_open: bool) -> None:
        if microphone := self.microphone:
            self.microphone = None
            microphone.close()
        if is_open:
            self.microphone = Microphone()

    def _refused(self, why: str) -> None:
        self.box.setChecked(False)
        self.failed.emit(why)

    def _show_level(self) -> None:
        microphone = self.microphone
        level = min(microphone.level, 1) if microphone else 0
        self.meter.setValue(max(round(_METER_DB + 20 * math.log10(level + 1e-9)), 0))
        self.meter.setToolTip(f"The level of {microphone.name}" if microphone else "")
