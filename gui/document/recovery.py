"""Keep a copy of unsaved work, and find the copies that a crash left behind."""

import json
import uuid
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from gui.app.preferences import recovery_folder
from gui.app.workers import Worker
from gui.document.state import Document
from vidmocap.clip_take import ClipTake
from vidmocap.export.overwrite import TakeFile
from vidmocap.project_file import save_work
from vidmocap.system.files import written_whole
from vidmocap.take.model import Take

_AUTOSAVE_DELAY_MS = 1000


class RecoveryCopy:
    """A take, a sidecar that names its own file, and a lock that one window holds.

    For one thread at a time.
    """

    def __init__(self, path: Path) -> None:
        self.path, self._sidecar = path, path.with_suffix(".json")
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        # Only its owner's death frees a lock, never its age.
        self._lock.setStaleLockTime(0)

    @property
    def origin(self) -> TakeFile | None:
        """The file that the take was opened from, or None if that is not known."""
        with suppress(OSError, ValueError, TypeError):
            name, digest = json.loads(self._sidecar.read_bytes())
            return TakeFile(Path(name), digest)
        return None

    def claim(self) -> bool:
        """Take the lock. False if another window holds it."""
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, take: Take | ClipTake, origin: TakeFile | None) -> None:
        """Replace the copy atomically, and claim it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        # No moment may pair one take with another's file.
        if origin != self.origin:
            self._sidecar.unlink(missing_ok=True)
        save_work(take, self.path)
        if origin and not self._sidecar.exists():
            with written_whole(self._sidecar) as file:
                file.write(json.dumps([str(origin.path), origin.digest]).encode())

    def take_over(self, other: "RecoveryCopy") -> None:
        """Replace this copy by moving another here."""
        self.claim()
        self.delete()
        other.path.replace(self.path)
        with suppress(FileNotFoundError):
            other._sidecar.replace(self._sidecar)

    def delete(self) -> None:
        for path in (self.path, self._sidecar):
            path.unlink(missing_ok=True)


class Recovery(QObject):
    """For the UI thread. Copies are written on `writer`."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self._copy = RecoveryCopy(recovery_folder() / f"{uuid.uuid4().hex}.take")
        self._claimed: RecoveryCopy | None = None
        self.writer = Worker(self, "recovery")
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_DELAY_MS)
        self._timer.timeout.connect(self.flush)
        document.changed.connect(lambda: self._timer.isActive() or self._timer.start())

    def claim_abandoned(self) -> RecoveryCopy | None:
        """The newest copy that no running window holds. This one then holds it, to offer."""
        self._release_claimed()
        modified = {}
        for path in recovery_folder().glob("*.take"):
            # Another window may be taking it over just now.
            with suppress(OSError):
                modified[path] = path.stat().st_mtime
        copies = map(RecoveryCopy, sorted(modified, key=modified.__getitem__, reverse=True))
        self._claimed = next((c for c in copies if c.claim() and c.path.exists()), None)
        return self._claimed

    def adopt_claimed(self) -> None:
        """Make the claimed copy this window's own, until the work is saved or discarded."""
        if self._claimed:
            self._copy.take_over(self._claimed)
        self._release_claimed()

    def discard_claimed(self) -> None:
        if self._claimed:
            self._claimed.delete()
        self._release_claimed()

    def flush(self) -> None:
        """Queue a write of the copy, or its removal if there is no unsaved work."""
        document = self._document
        take, origin = document.take_to_save if document.has_unsaved_work else None, document.file
        self.writer.run(
            lambda _: self._copy.write(take, origin) if take else self._copy.delete(),
            bool,
            lambda why: document.failed.emit(f"No recovery copy: {why}"),
        )

    def close(self) -> None:
        """For an orderly exit: stop writing, and delete this window's copy."""
        self._timer.stop()
        self.writer.close()
        self._copy.delete()
        self._copy.release()
        self._release_claimed()

    def _release_claimed(self) -> None:
        if self._claimed:
            self._claimed.release()
        self._claimed = None
