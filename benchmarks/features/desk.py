"""The real window, worked as a user would, and timed until it has drawn each result."""

from collections.abc import Callable
from pathlib import Path
from statistics import mean

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QDialog

from benchmarks.app import run_until
from benchmarks.features.material import RIG
from benchmarks.timing import Cost, Stopwatch
from gui.app.window import MainWindow
from gui.app.workers import Worker
from gui.dialogs.export import ExportDialog
from gui.dialogs.record import RecordDialog
from gui.dialogs.trim import TrimDialog
from vidmocap.export.overwrite import TakeFile
from vidmocap.inputs import open_target
from vidmocap.media.footage import survey
from vidmocap.options import DEFAULT_FPS, CaptureOptions
from vidmocap.project import Project
from vidmocap.project_file import read_project

RANGE = (45, 60)
"""The frames that edits apply to."""


class Desk:
    """One window for many features. Each begins by opening what it works on."""

    def __init__(self) -> None:
        self.window = MainWindow()
        self.window.show()
        self.document, self.files = self.window.document, self.window.files
        self._target = open_target(RIG)
        self._shown: tuple[Path | None, bool, Project] | None = None

    def close(self) -> None:
        self.document.open(Project())
        self.window.close()

    def show(self, path: Path | None, on_rig: bool = True) -> None:
        """Open a take, or nothing, unless it is on show. Half a second of it is selected."""
        if self._shown == (path, on_rig, self.document.project):
            return
        source = read_project(path, True).project.source if path else None
        project = Project(source, self._target if on_rig else None)
        self.timed(lambda: self.document.open(project, is_saved=True))
        if source:
            self.timed(lambda: self.window.transport.seek(1.7))
            self.window.transport.select(RANGE)
        self._shown = path, on_rig, self.document.project

    def timed(self, act: Callable[[], object]) -> Cost:
        """From an action until its jobs are done and the viewport has been drawn."""
        self.window.banner.hide()
        watch = Stopwatch()
        act()
        self._finish()
        return watch.read()

    def open(self, *paths: Path, on_rig: bool = False) -> Cost:
        """Drop files on an empty window, and accept any question about them."""
        self.show(None, on_rig)
        answering = QTimer(interval=5)
        answering.timeout.connect(_accept_any_dialog)
        answering.start()
        cost = self.timed(lambda: self.files.dropped(self.window.view_commands.dropped(paths)))
        answering.stop()
        assert self.document.project.source
        return cost

    def change(self, take: Path, act: Callable[[MainWindow], object]) -> Cost:
        """One step of undo, until its picture. The rest of the take may follow later."""
        self.show(take)
        document, watch = self.document, Stopwatch()
        act(self.window)
        run_until(
            lambda: (
                self._has_failed() or (not document.reworker.busy and document.solver.is_current)
            )
        )
        self.window.viewport.repaint()
        cost = watch.read()
        self._raise_any_error()
        assert document.history.canUndo()
        self.timed(document.history.undo)
        # It would answer the same edit again at no cost.
        document.solver.last_lifted = None
        return cost

    def save(self, take: Path, path: Path) -> Cost:
        self.show(take)
        path.write_bytes(take.read_bytes())
        self.document.mark_saved(self.document.project, TakeFile.as_it_is(path))
        return self.timed(self.files.save)

    def export(
        self, path: Path, prepare: Callable[[ExportDialog], object] = lambda _: None
    ) -> Cost:
        """What is open, from the moment that its dialog closes."""

        def fill_in() -> None:
            dialog = _dialog()
            assert isinstance(dialog, ExportDialog)
            dialog.file.setText(str(path))
            prepare(dialog)
            dialog.accept()

        QTimer.singleShot(0, fill_in)
        self.files.export()
        cost = self.timed(lambda: None)
        assert any(path.parent.iterdir())
        return cost

    def check(self, take: Path) -> Cost:
        """Until the export dialog shows its findings."""
        self.show(take)
        watch = Stopwatch()
        dialog = ExportDialog(self.window, self.document.project, take, self.window.preferences)
        dialog.show()
        run_until(lambda: not dialog.checker.busy)
        cost = watch.read()
        assert dialog.findings.topLevelItemCount() > 1
        dialog.reject()
        return cost

    def export_set(self, path: Path) -> Cost:
        self.show(None)
        self.timed(lambda: self.window.sets.open(path))
        cost = self.timed(self.window.sets.export)
        self.window.sets.close()
        return cost

    def scrub(self, video: Path) -> Cost:
        """Open a video for trimming, and see the exact frame at nine places."""
        watch = Stopwatch()
        dialog = TrimDialog(self.window, survey(video, DEFAULT_FPS), CaptureOptions(), True)
        dialog.show()
        for tenth in range(1, 10):
            dialog.player.seek(dialog.player.duration * tenth / 10)
            run_until(lambda: not dialog.player.decoder.busy)
        cost = watch.read()
        dialog.reject()
        return cost

    def live_delay(self, video: Path) -> Cost:
        """The mean, with the video as the camera of the Record window."""
        self.show(None)
        dialog = RecordDialog(self.window, None, self.window.preferences, self.files.recordings)
        dialog.show()
        run_until(lambda: not dialog.worker.busy)
        dialog.source.insertItem(0, video.name, str(video))
        dialog.source.setCurrentIndex(0)
        dialog.source.activated.emit(0)
        delays = {}

        def note() -> bool:
            if shown := dialog._latest:
                delays[shown.frame.time] = shown.latency_s
            return not dialog.worker.busy

        run_until(note)
        dialog.reject()
        return Cost(delay := mean(delays.values()), delay)

    def _finish(self) -> None:
        files, document = self.files, self.document
        workers = [files.opener, files.loader, files.exporter, document.reworker]
        workers += document.solver.findChildren(Worker)
        run_until(lambda: not any(worker.busy for worker in workers))
        self.window.viewport.repaint()
        self._raise_any_error()

    def _has_failed(self) -> bool:
        return self.window.banner.isVisible() and self.window.banner.property("role") == "error"

    def _raise_any_error(self) -> None:
        if self._has_failed():
            raise RuntimeError(self.window.banner.message.text())


def _accept_any_dialog() -> None:
    if dialog := _dialog():
        dialog.accept()


def _dialog() -> QDialog | None:
    widget = QApplication.activeModalWidget()
    return widget if isinstance(widget, QDialog) else None
