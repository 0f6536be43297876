"""The progress of a conversion or an export, with the time left and a way to stop it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from gui.app.workers import Worker
from gui.widgets.factories import button, label
from vidmocap.system.progress import TimeLeft


class JobBar(QWidget):
    """Visible while any of the workers is busy. It follows one at a time; Cancel stops them all."""

    def __init__(self, workers: Sequence[Worker]) -> None:
        super().__init__()
        self._workers = workers
        self._shown: QObject | None = None
        self._stage, self._time_left = "", TimeLeft()
        self.text, self.bar = label(), QProgressBar(textVisible=False)
        self.text.setMinimumWidth(150)
        self.cancel = button("Cancel", self._cancel, "Stop. What was open before stays open.")
        layout = QHBoxLayout(self)
        layout.setContentsMargins(32, 0, 16, 0)
        for widget in (self.text, self.bar, self.cancel):
            layout.addWidget(widget)
        for worker in workers:
            worker.progressed.connect(self._progress)
            worker.busy_changed.connect(self._busy_changed)
        self.hide()

    def _cancel(self) -> None:
        for worker in self._workers:
            worker.cancel()

    def _busy_changed(self) -> None:
        if self._shown in (None, self.sender()):
            self._shown, self._stage = None, ""
            self.text.setText("Working…")
            self.bar.setRange(0, 0)
        self.setVisible(any(worker.busy for worker in self._workers))

    def _progress(self, stage: str, fraction: float) -> None:
        self._shown = self._shown or self.sender()
        if self._shown is not self.sender():
            return
        if stage != self._stage:
            self._stage, self._time_left = stage, TimeLeft()
        self.bar.setRange(0, 1000 if fraction else 0)
        self.bar.setValue(round(fraction * 1000))
        left = self._time_left.update(fraction)
        self.text.setText(f"{stage}, {left}" if left and fraction < 1 else f"{stage}…")
