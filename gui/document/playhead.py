"""A playhead that runs by the clock, with a video's sound in step."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from retarget.export.retargeting import Span
from vidmocap.media.sound_cache import SoundCache
from vidmocap.media.speaker import Cue, Speaker


class Playhead(QObject):
    """For the UI thread. A subclass says what is played. Call `release` when done with it."""

    moved = Signal()
    playing_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.time = 0.0
        """In seconds. It is always on a frame."""
        self.speed = 1.0
        self.loops = True
        self.is_muted = False
        self.speaker = Speaker()
        self._exact_time = self._last_tick = 0.0
        self._timer = QTimer(self, interval=8, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def fps(self) -> float:
        raise NotImplementedError

    @property
    def duration(self) -> float:
        raise NotImplementedError

    @property
    def span(self) -> Span:
        """The first and last frames that play."""
        raise NotImplementedError

    @property
    def sound(self) -> SoundCache | None:
        raise NotImplementedError

    @property
    def last_time(self) -> float:
        """Of the last frame."""
        return max(round(self.duration * self.fps) - 1, 0) / self.fps

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def video_time(self, seconds: float) -> float:
        """The playhead's seconds -> those of the video and its sound. It must be linear."""
        return seconds

    def seek(self, seconds: float) -> None:
        """Move to the nearest frame that there is."""
        self._exact_time = min(max(seconds, 0), self.last_time)
        on_frame = round(self._exact_time * self.fps) / self.fps
        if on_frame != self.time:
            self.time = on_frame
            self.moved.emit()

    def step(self, frames: int) -> None:
        """Pause, and move by so many frames."""
        self.play(False)
        self.seek(self.time + frames / self.fps)

    def play(self, playing: bool) -> None:
        """Start or pause. Outside the span, playback starts from its first frame."""
        if playing == self.is_playing:
            return
        if playing:
            first, last = self.span
            self.seek(self.time if first <= self.time < last else first)
            self._last_tick = time.perf_counter()
            self._timer.start()
        else:
            self._timer.stop()
        self._cue_sound()
        self.playing_changed.emit(playing)

    def mark_in(self) -> None:
        """Set the in point at the playhead. An out point before it is cleared."""
        last = self.span[1]
        self.set_span((self.time, last if last > self.time else self.last_time))

    def mark_out(self) -> None:
        """Set the out point at the playhead. An in point after it is cleared."""
        first = self.span[0]
        self.set_span((first if first < self.time else 0.0, self.time))

    def set_span(self, span: Span | None) -> None:
        """None clears the in and out points."""
        raise NotImplementedError

    def release(self) -> None:
        """Pause, and close the speaker."""
        self.play(False)
        self.speaker.close()

    def _lap(self) -> Span:
        """When the span's first frame comes on, and when its last goes off."""
        (first, last), half_frame = self.span, 0.5 / self.fps
        return first - half_frame, last + half_frame

    def _tick(self) -> None:
        now, (first, last), (start, end) = time.perf_counter(), self.span, self._lap()
        # By the clock, so that a slow machine drops frames and does not slow the motion.
        wanted, self._last_tick = self._exact_time + (now - self._last_tick) * self.speed, now
        if wanted >= end and not self.loops:
            wanted = last
            self.play(False)
        elif wanted >= end:
            # No time is lost in going round, since the speaker has that sound already.
            wanted = start + (wanted - start) % (end - start) if self._exact_time < end else first
        self.seek(wanted)
        self._exact_time = wanted
        self._cue_sound()

    def _cue_sound(self) -> None:
        if self.is_muted or not (self.is_playing and (sound := self.sound)):
            self.speaker.stop()
            return
        now, start, end = map(self.video_time, (self._exact_time, *self._lap()))
        speed = self.video_time(self.speed) - self.video_time(0)
        loop_start = start if self.loops else None
        self.speaker.play(Cue(sound, now, self._last_tick, speed, end, loop_start))
