"""The progress of a conversion or an export, with the time left and a way to stop it."""

import time
from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from gui.app.workers import Worker
from gui.widgets.factories import button, label


class JobBar(QWidget):
    """Visible while any of the workers is busy. Cancel stops them all."""

    def __init__(self, workers: Sequence[Worker]) -> None:
        super().__init__()
        self._workers = workers
        self._stage, self._started = "", 0.0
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
        self._stage = ""
        self.text.setText("Working…")
        self.bar.setRange(0, 0)
        self.setVisible(any(worker.busy for worker in self._workers))

    def _progress(self, stage: str, fraction: float) -> None:
        if stage != self._stage:
            self._stage, self._started = stage, time.monotonic()
        self.bar.setRange(0, 1000 if fraction else 0)
        self.bar.setValue(round(fraction * 1000))
        remaining_s = (time.monotonic() - self._started) * (1 - fraction) / max(fraction, 1e-6)
        minutes, seconds = divmod(round(remaining_s), 60)
        self.text.setText(
            f"{stage}, {minutes}:{seconds:02} left" if fraction > 0.05 else f"{stage}…"
        )
