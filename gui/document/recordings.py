"""The recordings in the chosen folder, which are solved one by one in the background."""

import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from gui.app.preferences import Preferences
from gui.app.workers import Worker, throttled
from gui.document.state import Document
from retarget.errors import MocapError
from vidmocap.live.recorder import Recorder
from vidmocap.live.take_list import Recording, TakeList
from vidmocap.live.takes import solve_recording
from vidmocap.system.progress import Progress

_GIVE_WAY_S = 0.05


class Recordings(QObject):
    """For the UI thread. It outlives the Record window, so that solving goes on without it."""

    changed = Signal()
    failed = Signal(str)
    frame_tracked = Signal(object, object)
    """Of the recording that is awaited: a frame, and who was seen in it."""
    ready = Signal(object, bool)
    """The awaited recording's take, and whether this window made it."""

    def __init__(self, parent: QObject, document: Document, preferences: Preferences) -> None:
        super().__init__(parent)
        self._document, self._preferences = document, preferences
        self.takes = TakeList(preferences.record_folder)
        self.solver = Worker(self, "solve")
        self.solving: Path | None = None
        """The video that is being solved."""
        self.playing: Path | None = None
        """The video that is being played. Its files stay where they are meanwhile."""
        self.recorder: Recorder | None = None
        """While one films, solving gives way whenever it falls behind."""
        self._awaited: tuple[Path, int] | None = None
        self._made_here: set[tuple[Path, int]] = set()
        self._was_discarded = False
        self.solver.busy_changed.connect(self._solver_changed)
        document.opened.connect(self._file_away)

    def resume(self) -> None:
        """Read the folder that the preferences name, and solve what is waiting in it."""
        self.takes, self._awaited = TakeList(self._preferences.record_folder), None
        self.takes.refresh()
        self.settle()

    def add(self, recording: Recording) -> None:
        self._made_here.add((self.takes.folder, recording.number))
        self._apply(lambda: self.takes.put(recording))

    def change(self, number: int, **changes: Any) -> None:
        """Set fields of a `Recording`. Discarding one stops its solve."""
        recording = replace(self.takes[number], **changes)
        if recording.is_discarded and self.takes.video_of(recording) == self.solving:
            self._was_discarded = True
            self.solver.cancel()
        self._apply(lambda: self.takes.put(recording))

    def rename(self, number: int, text: str) -> None:
        self._apply(lambda: self.takes.rename(number, text))

    def await_take(self, folder: Path, number: int) -> None:
        """Solve this one next, even if that failed before, and then emit `ready`."""
        if folder == self.takes.folder:
            self._awaited = folder, number
            self.change(number, problem="")

    def stop_awaiting(self) -> None:
        self._awaited = None

    def is_solved(self, recording: Recording) -> bool:
        return self.takes.take_of(recording).exists()

    def settle(self) -> None:
        """Put away the files that are free to move, and go on to whatever is next."""
        self._file_away()
        kept, folder = self.takes.kept, self.takes.folder
        awaited = [r for r in kept if (folder, r.number) == self._awaited]
        if awaited and self.is_solved(awaited[0]):
            is_ours, self._awaited = self._awaited in self._made_here, None
            self.ready.emit(self.takes.take_of(awaited[0]), is_ours)
        waiting = (r for r in (*awaited, *kept) if not (r.problem or self.is_solved(r)))
        if not self.solving and (recording := next(waiting, None)):
            self._solve(recording)
        self.changed.emit()

    def _file_away(self) -> None:
        take = self._document.project.take
        in_use = (self.solving, self.playing, take.source.path if take else None)
        try:
            self.takes.file_away([path for path in in_use if path])
        except MocapError as error:
            self.failed.emit(str(error))

    def _apply(self, change: Callable[[], None]) -> None:
        try:
            change()
        except MocapError as error:
            self.failed.emit(str(error))
        self.settle()

    def _solve(self, recording: Recording) -> None:
        takes, target = self.takes, self._document.project.target
        video, key = takes.video_of(recording), (takes.folder, recording.number)
        options = replace(
            self._preferences.capture, mirror=recording.mirror, body_only=recording.body_only
        )

        @throttled
        def watch(*seen: object) -> None:
            if key == self._awaited:
                self.frame_tracked.emit(*seen)

        def solve(progress: Progress) -> None:
            def give_way(stage: str, fraction: float) -> None:
                progress(stage, fraction)
                while (recorder := self.recorder) and recorder.is_behind:
                    time.sleep(_GIVE_WAY_S)
                    progress(stage, fraction)

            solve_recording(video, takes.take_of(recording), options, target, give_way, watch)

        def finished(problem: str) -> None:
            self.solving = None
            if problem and key == self._awaited:
                self._awaited = None
                self.failed.emit(problem)
            own = self.takes if self.takes.folder == takes.folder else takes
            self._apply(lambda: own.put(replace(own[recording.number], problem=problem)))

        self.solving, self._was_discarded = video, False
        self.solver.enqueue(solve, lambda _: finished(""), finished)

    def _solver_changed(self, is_busy: bool) -> None:
        if not is_busy:
            # After the job's own callback, which a cancelled job does not get.
            QTimer.singleShot(0, self, self._after_cancel)

    def _after_cancel(self) -> None:
        if self.solving and not self.solver.busy:
            self.solving = None
            if self._was_discarded:
                self.settle()
            else:
                # The user said stop. The rest wait until the Record window is next opened.
                self._awaited = None
                self.changed.emit()
