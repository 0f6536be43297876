"""Run slow work off the UI thread."""

import gc
import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError, ThreadPoolExecutor
from functools import partial
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from retarget.errors import MocapError
from vidmocap.system.files import explained_os_errors
from vidmocap.system.progress import Progress

_Result = TypeVar("_Result")
_REPORT_INTERVAL_S = 0.06
_log = logging.getLogger(__name__)


def collect_garbage_on_this_thread(owner: QObject) -> None:
    """Replace automatic garbage collection with a timer on the calling thread.

    Python collects in whichever thread is running, and Qt deadlocks if that deletes a widget.
    """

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
    """`emit`, with calls dropped that come too soon, so that they cannot flood the UI thread."""
    last = 0.0

    def call(*arguments: object) -> None:
        nonlocal last
        if time.monotonic() - last > _REPORT_INTERVAL_S:
            last = time.monotonic()
            emit(*arguments)

    return call


class Worker(QObject):
    """One thread and its queue. Only the UI thread may call it, and its callbacks run there."""

    progressed = Signal(str, float)
    """The running job's stage, and the fraction of that which is done."""
    busy_changed = Signal(bool)
    _finished = Signal(object, object)

    def __init__(self, parent: QObject, name: str) -> None:
        super().__init__(parent)
        self._pool = ThreadPoolExecutor(1, f"vidmocap-{name}")
        self._pending: list[Event] = []
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def busy(self) -> bool:
        """Whether any job is queued, running or yet to deliver its result."""
        return bool(self._pending)

    def run(
        self,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[str], object],
    ) -> None:
        """As `enqueue`, after cancelling every earlier job."""
        self.cancel()
        self.enqueue(work, done, failed)

    def enqueue(
        self,
        work: Callable[[Progress], _Result],
        done: Callable[[_Result], object],
        failed: Callable[[str], object],
    ) -> None:
        """Run `work` on the thread, and then call `done` with its result.

        If it raises, `failed` gets a message for the user. If it is cancelled, neither is called.
        """
        if self._closed:
            return
        cancelled, report = Event(), throttled(self.progressed.emit)

        def progress(stage: str, fraction: float) -> None:
            if cancelled.is_set():
                raise CancelledError
            report(stage, fraction)

        def job() -> None:
            callback: Callable[[], object] | None = None
            try:
                with explained_os_errors():
                    if not cancelled.is_set():
                        callback = partial(done, work(progress))
            except CancelledError:
                pass
            except MocapError as error:
                callback = partial(failed, str(error))
            except Exception as error:  # A fault of ours must not take the user's work with it.
                _log.exception("A job failed")
                callback = partial(failed, f"Something went wrong inside vidmocap: {error!r}")
            self._finished.emit(cancelled, callback)

        self._pending.append(cancelled)
        self._pool.submit(job)
        self.busy_changed.emit(True)

    def cancel(self) -> None:
        """Skip the queued jobs. The running one stops when it next reports progress."""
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

    def abandon(self, heir: QObject) -> None:
        """As `close`, without waiting. Until the thread has ended, `heir` owns this."""
        if not self.busy:
            self.close()
            return
        self._closed = True
        self.cancel()
        self.setParent(heir)
        self.busy_changed.connect(self._end_if_idle)

    def _end_if_idle(self) -> None:
        if not self.busy:
            self.close()
            self.deleteLater()

    def _deliver(self, cancelled: Event, callback: Callable[[], object] | None) -> None:
        self._pending.remove(cancelled)
        self.busy_changed.emit(self.busy)
        if callback and not cancelled.is_set():
            callback()
