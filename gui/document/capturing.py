"""From footage to a take: at once for a short video, and after a look at a long one."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from gui.app.preferences import Preferences
from gui.app.workers import Worker, throttled
from gui.dialogs.trim import TrimDialog
from gui.document.state import Document
from gui.panels.banner import Banner
from gui.widgets.factories import ask
from vidmocap.media.footage import Survey, survey
from vidmocap.options import DEFAULT_FPS, CaptureOptions
from vidmocap.pipeline import capture
from vidmocap.recapture import capture_options_of, changes_take, needs_video, with_capture_options
from vidmocap.system.files import check_input
from vidmocap.system.progress import Progress
from vidmocap.take.footage import open_source
from vidmocap.take.model import Take

LONG_VIDEO_S = 20.0
"""A shorter one is captured sooner than it could be trimmed."""
_Button = QMessageBox.StandardButton


class Capturing(QObject):
    """For the UI thread. New footage is read on `opener`."""

    frame_tracked = Signal(object, object)
    """A frame that is being tracked, and who was seen in it."""
    captured = Signal(object, object)
    """The path that was opened, and its take."""

    def __init__(
        self,
        window: QWidget,
        document: Document,
        banner: Banner,
        preferences: Preferences,
        opener: Worker,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._banner = window, document, banner
        self._preferences, self._opener = preferences, opener
        self._chosen: dict[Survey, CaptureOptions] = {}
        """What was last asked of each video, so that a cancelled capture does not lose it."""

    def open(self, path: Path) -> None:
        def look(_: Progress) -> Survey:
            check_input(path, may_be_folder=True)
            return survey(path.resolve(), DEFAULT_FPS)

        def looked(video: Survey) -> None:
            if video.duration > LONG_VIDEO_S:
                self._trim_and_capture(path, video)
            else:
                self._capture(path, video, self._preferences.capture)

        self._opener.run(look, looked, self._banner.error)

    def trim_take(self) -> None:
        """Trim or crop the open take, or change how it was captured, as a step of undo."""
        if not (take := self._document.project.take):
            return
        source = take.source

        def look(_: Progress) -> Survey:
            open_source(source)
            return survey(source.path, source.folder_fps)

        self._opener.enqueue(look, self._trim_take, self._banner.error)

    def _trim_take(self, video: Survey) -> None:
        if not (take := self._document.project.take) or take.source.path != video.path:
            return

        def may_go_on(options: CaptureOptions) -> bool:
            has_fixes = take.is_reworked or any(person.edits for person in take.people)
            if not (has_fixes and needs_video(take, options, video.duration)):
                return True
            question = "The video will be captured again, without the fixes made so far."
            return ask(self._window, question, _Button.Ok | _Button.Cancel) == _Button.Ok

        options = replace(capture_options_of(take), device=self._preferences.capture.device)
        while (chosen := self._ask(video, options)) and not may_go_on(chosen):
            options = chosen
        if chosen and changes_take(take, chosen, video.duration):
            self._document.rework(
                "Trim and crop",
                lambda now, progress: with_capture_options(now, chosen, video.duration, progress),
            )

    def _trim_and_capture(self, path: Path, video: Survey) -> None:
        if options := self._ask(video, self._chosen.get(video, self._preferences.capture)):
            self._chosen[video] = options
            self._capture(path, video, options)

    def _ask(self, video: Survey, options: CaptureOptions) -> CaptureOptions | None:
        is_muted = not self._preferences.view_toggle("sound", True)
        dialog = TrimDialog(self._window, video, options, is_muted)
        chosen = dialog.options if dialog.exec() else None
        dialog.deleteLater()
        return chosen

    def _capture(self, path: Path, video: Survey, options: CaptureOptions) -> None:
        def read(progress: Progress) -> Take:
            return capture(video.path, options, progress, throttled(self.frame_tracked.emit))

        retry = partial(self._trim_and_capture, path, video)
        self._opener.run(
            read,
            partial(self.captured.emit, path),
            lambda why: self._banner.error(why, {"Trim and crop…": retry}),
        )
