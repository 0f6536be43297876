"""The playhead, which the video, the viewport and the timeline all follow."""

import time
from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from gui.document.state import Document
from lifting.model.track import FPS
from retarget.export.retargeting import Span
from vidmocap.take.model import Take


class Transport(QObject):
    """For the UI thread. Times are in seconds from the start of the motion."""

    moved = Signal()
    playing_changed = Signal(bool)
    selected = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.time = 0.0
        """Of the playhead, which is always on one of the motion's frames."""
        self.speed = 1.0
        self.loops = True
        self.selection: tuple[int, int] | None = None
        """The start and stop of the selected range, in the track's frames."""
        self._exact_time = self._last_tick = 0.0
        self._timer = QTimer(self, interval=8, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        document.opened.connect(self._rewind)

    @property
    def fps(self) -> float:
        source = self._document.project.source
        return source.fps if source else FPS

    @property
    def duration(self) -> float:
        source = self._document.project.source
        if isinstance(source, Take):
            return source.source.duration
        return len(source.original) / source.original.fps if source else 0.0

    @property
    def last_time(self) -> float:
        """Of the last frame."""
        return max(round(self.duration * self.fps) - 1, 0) / self.fps

    @property
    def span(self) -> Span:
        """The in and out points, or else the first and last frames."""
        source = self._document.project.source
        return (source and source.span) or (0.0, self.last_time)

    @property
    def track_frame(self) -> int:
        """The track's frame at the playhead."""
        return self.track_frame_at(self.time)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def track_frame_at(self, seconds: float) -> int:
        """The nearest frame that the keypoint track has. Its rate need not be the motion's."""
        return max(min(round(seconds * FPS), round(self.duration * FPS) - 1), 0)

    def seek(self, seconds: float) -> None:
        """Move the playhead to the nearest frame within the motion."""
        self._exact_time = min(max(seconds, 0), self.last_time)
        on_frame = round(self._exact_time * self.fps) / self.fps
        if on_frame != self.time:
            self.time = on_frame
            self.moved.emit()

    def step(self, frames: int) -> None:
        """Pause, and move by so many of the motion's frames."""
        self.play(False)
        self.seek(self.time + frames / self.fps)

    def play(self, playing: bool) -> None:
        """Start or pause. Outside the span, playback starts from the in point."""
        if playing == self.is_playing:
            return
        if playing:
            first, last = self.span
            self.seek(self.time if first <= self.time < last else first)
            self._last_tick = time.monotonic()
            self._timer.start()
        else:
            self._timer.stop()
        self.playing_changed.emit(playing)

    def select(self, frames: tuple[int, int] | None) -> None:
        self.selection = frames
        self.selected.emit()

    def mark_in(self) -> None:
        """Set the in point at the playhead. An out point before it is cleared."""
        last = self.span[1]
        self.set_span((self.time, last if last > self.time else self.last_time))

    def mark_out(self) -> None:
        """Set the out point at the playhead. An in point after it is cleared."""
        first = self.span[0]
        self.set_span((first if first < self.time else 0.0, self.time))

    def set_span(self, span: Span | None) -> None:
        """As a step of undo. None clears the in and out points."""
        self._document.change_source("In and out points", lambda source: replace(source, span=span))

    def _rewind(self) -> None:
        self.play(False)
        self.select(None)
        self.seek(self.span[0])

    def _tick(self) -> None:
        now, (first, last) = time.monotonic(), self.span
        # By the clock, so that a slow machine drops frames and does not slow the motion.
        wanted, self._last_tick = self._exact_time + (now - self._last_tick) * self.speed, now
        if wanted > last + 0.5 / self.fps:
            wanted = first if self.loops else last
            self.play(self.loops)
        self.seek(wanted)
        self._exact_time = wanted
