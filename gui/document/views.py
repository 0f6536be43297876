"""Capture a take from several videos, and add, time and remove its views."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.app.preferences import Preferences
from gui.app.workers import throttled
from gui.dialogs.views import ViewsDialog
from gui.document.files import Files
from gui.document.state import Document
from gui.panels.banner import Banner
from retarget.errors import MocapError
from vidmocap.media.footage import VIDEO_SUFFIXES
from vidmocap.options import ViewOptions
from vidmocap.pipeline import capture
from vidmocap.system.notices import collected_warnings
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take


class ViewCommands(QObject):
    """For the UI thread. The jobs import the calibration, which the app starts without."""

    def __init__(
        self,
        window: QWidget,
        document: Document,
        files: Files,
        banner: Banner,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, document, files
        self._banner, self._preferences = banner, preferences
        self.add = QAction("Add a view…", window, enabled=False)
        self.add.setToolTip("Add another camera's video of this take")
        self.add.triggered.connect(self._choose_and_add)
        document.changed.connect(lambda: self.add.setEnabled(document.project.take is not None))

    def dropped(self, paths: Sequence[Path]) -> list[Path]:
        """Offer to capture several videos as one take. Returns the files that are left to open."""
        videos = [path for path in paths if path.suffix.lower() in VIDEO_SUFFIXES]
        if len(videos) < 2:
            return list(paths)
        if not ((chosen := self._ask(videos, None)) and self._files.may_drop_work()):
            return []
        (main, views), options = chosen, self._preferences.capture
        watch = throttled(self._files.frame_tracked.emit)

        def read(progress: Progress) -> Take:
            from vidmocap.views.adding import with_views
            from vidmocap.views.footage import check_views

            check_views([], [main, *views.views])
            take = capture(main, options, progress, watch)
            return with_views(take, views.views, views.offsets, options, progress, watch)

        self._banner.hide()
        self._files.recordings.stop_awaiting()
        captured = self._files.capturing.captured
        self._files.opener.run(read, lambda take: captured.emit(main, take), self._banner.error)
        return [path for path in paths if path not in videos]

    def set_offset(self, view: int, offset: float | None) -> None:
        """In seconds after the first video, or None to find it from the motion."""

        def change(take: Take, progress: Progress) -> Take:
            from vidmocap.views.adding import with_offset

            return with_offset(take, view, offset, progress)

        self._banner.hide()
        self._document.rework("Change the view's offset", change)

    def remove(self, view: int) -> None:
        def change(take: Take, progress: Progress) -> Take:
            from vidmocap.views.adding import without_view

            return without_view(take, view, progress)

        self._document.rework("Remove the view", change)

    def _choose_and_add(self) -> None:
        if not (take := self._document.project.take):
            return
        patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in VIDEO_SUFFIXES)
        names, _ = QFileDialog.getOpenFileNames(
            self._window,
            "Add a view",
            str(take.source.path.parent),
            f"Videos ({patterns});;All files (*)",
        )
        if not (names and (chosen := self._ask(list(map(Path, names)), take.source.path))):
            return
        views, options = chosen[1], self._preferences.capture

        def change(take: Take, progress: Progress) -> Take:
            from vidmocap.views.adding import with_views

            with collected_warnings() as reasons:
                changed = with_views(take, views.views, views.offsets, options, progress)
            if changed is take:
                raise MocapError("\n".join(reasons))
            return changed

        self._banner.hide()
        self._document.rework("Add a view", change)

    def _ask(self, paths: Sequence[Path], first: Path | None) -> tuple[Path, ViewOptions] | None:
        dialog = ViewsDialog(self._window, [path.resolve() for path in paths], first)
        chosen = (dialog.main, dialog.options) if dialog.exec() else None
        dialog.deleteLater()
        return chosen
