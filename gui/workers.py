"""Run slow work off the UI thread."""

import logging
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from retarget.errors import MocapError
from vidmocap.files import explained_os_errors
from vidmocap.progress import Progress

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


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
        cancelled = Event()

        def progress(stage: str, share: float) -> None:
            if cancelled.is_set():
                raise CancelledError
            self.progressed.emit(stage, share)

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
