"""End the app when a signal asks: no questions, and unsaved work kept for the next start."""

import logging
import os
import threading

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog

from gui.app.window import MainWindow
from vidmocap.system.signals import on_stop_signals

# For a job that cannot be interrupted. Docker kills after 10 s.
_GRACE_S = 8.0
_log = logging.getLogger(__name__)


def run_until_stopped(application: QApplication, window: MainWindow) -> int:
    """Run the event loop. After a signal, the status is 128 plus its number, as in a shell."""
    status = 0

    def on_signal(number: int, _: object) -> None:
        nonlocal status
        # A logout sends several. And this may have interrupted a change that is half made, so the
        # event loop does the rest. Python gets to run it because the garbage timer keeps ticking.
        if not status:
            status = 128 + number
            QTimer.singleShot(0, stop)

    def stop() -> None:
        if not window.isVisible():
            return
        _save_recovery_copy(window)
        deadline = threading.Timer(_GRACE_S, os._exit, [status])
        deadline.daemon = True
        deadline.start()
        # The innermost first. Each clears up as if cancelled, and a recording is kept.
        while isinstance(dialog := application.activeModalWidget(), QDialog):
            dialog.reject()
            dialog.hide()
        application.exit(status)

    on_stop_signals(on_signal)
    result = application.exec()
    # Only now has the code that waited on those dialogs returned, and it may have queued a job.
    if window.isVisible():
        window.release()
    return result


def _save_recovery_copy(window: MainWindow) -> None:
    # Nobody will see the banner.
    window.document.failed.connect(lambda why: _log.error("%s", why))
    window.files.recovery.flush()
    window.files.recovery.writer.finish()
