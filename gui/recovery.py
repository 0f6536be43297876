"""Keep a copy of unsaved work, and find the copies that a crash left behind."""

import uuid
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from gui.document import Document
from gui.preferences import recovery_folder
from gui.workers import Worker
from vidmocap.export import save_take

_QUIET_MS = 1000


class Recovery(QObject):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._copy = recovery_folder() / f"{uuid.uuid4().hex}.take"
        self._lock = _lock_for(self._copy)
        self.writer = Worker(self, "recovery")
        self._timer = QTimer(self, singleShot=True, interval=_QUIET_MS)
        self._timer.timeout.connect(self.flush)
        document.changed.connect(lambda: self._timer.isActive() or self._timer.start())

    def abandoned(self) -> list[Path]:
        """Copies that no running window holds, the newest first."""
        copies = sorted(recovery_folder().glob("*.take"), key=lambda path: -path.stat().st_mtime)
        return [copy for copy in copies if _lock_for(copy).tryLock(0)]

    def adopt(self, copy: Path) -> None:
        """Carry on with a recovered copy, which then lasts until the work is saved or let go."""
        if not self._lock.isLocked():
            self._lock.tryLock(0)
        copy.replace(self._copy)

    def flush(self) -> None:
        project, is_needed = self._document.project, self._document.has_unsaved_work

        def write(_: object) -> None:
            take = project.with_cast().take
            if is_needed and take:
                self._copy.parent.mkdir(parents=True, exist_ok=True)
                if not self._lock.isLocked():
                    self._lock.tryLock(0)
                save_take(take, self._copy)
            else:
                self._copy.unlink(missing_ok=True)

        self.writer.run(
            write, bool, lambda why: self._document.failed.emit(f"No recovery copy: {why}")
        )

    def close(self) -> None:
        self._timer.stop()
        self.writer.close()
        self._copy.unlink(missing_ok=True)
        self._lock.unlock()


def _lock_for(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    # Only its owner's death frees a lock, never its age.
    lock.setStaleLockTime(0)
    return lock
