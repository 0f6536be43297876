"""Run slow work off the UI thread."""

import gc
import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from retarget.errors import MocapError
from vidmocap.system.files import explained_os_errors
from vidmocap.system.progress import Progress

_Result = TypeVar("_Result")
_REPORT_EVERY_S = 0.06
_log = logging.getLogger(__name__)


def collect_garbage_on_this_thread(owner: QObject) -> None:
    """Python collects in whichever thread is running, and Qt deadlocks if that deletes a widget."""

    def collect() -> None:
        due = [
            count > limit for count, limit in zip(gc.get_count(), gc.get_threshold(), strict=True)
        ]
        if any(due):
            gc.collect(max(generation for generation, is_due in enumerate(due) if is_due))

    gc.disable()
    timer = QTimer(owner, interval=200)
    timer.timeout.connect(collect)
    timer.start()


def throttled(emit: Callable[..., object]) -> Callable[..., None]:
    """Pass on no more calls than an eye can follow, so that they cannot flood the UI thread."""
    last = 0.0

    def call(*arguments: object) -> None:
        nonlocal last
        if time.monotonic() - last > _REPORT_EVERY_S:
            last = time.monotonic()
            emit(*arguments)

    return call


class Worker(QObject):
    """One thread and its queue. Results and errors arrive on the UI thread."""

    progressed = Signal(str, float)
    busy_changed = Signal(bool)
    _finished = Signal(object)

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, f"vidmocap-{name}")
        self._pending: list[Event] = []
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        return bool(self._pending)

    def run(
        self,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[str], object],
    ) -> None:
        """Cancel what came before, which a newer request makes pointless, and run this."""
        self.cancel()
        self.enqueue(work, done, failed)

    def enqueue(
        self,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[str], object],
    ) -> None:
        if self._closed:
            return
        cancelled, report = Event(), throttled(self.progressed.emit)

        def progress(stage: str, share: float) -> None:
            if cancelled.is_set():
                raise CancelledError
            report(stage, share)

        def job() -> None:
            outcome: tuple[Callable[[Any], object], Any] = (bool, None)
            try:
                with explained_os_errors():
                    outcome = outcome if cancelled.is_set() else (done, work(progress))
            except CancelledError:
                pass
            except MocapError as error:
                outcome = (failed, str(error))
            except Exception as error:  # A fault of ours must not take the user's work with it.
                _log.exception("A job failed")
                outcome = (failed, f"Something went wrong inside vidmocap: {error!r}")
            self._finished.emit((cancelled, *outcome))

        self._pending.append(cancelled)
        self._pool.submit(job)
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        for cancelled in self._pending:
            cancelled.set()

    def finish(self) -> None:
        """Wait for what is queued, pass on its results, and take no more."""
        self._closed = True
        self._pool.shutdown()
        QCoreApplication.sendPostedEvents(self)

    def close(self) -> None:
        """Cancel, and wait for the thread to end."""
        self._closed = True
        self.cancel()
        self._pool.shutdown()

    def _deliver(self, outcome: tuple[Event, Callable[[Any], object], Any]) -> None:
        cancelled, callback, value = outcome
        self._pending.remove(cancelled)
        self.busy_changed.emit(self.busy)
        if not cancelled.is_set():
            callback(value)
