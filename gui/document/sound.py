"""Find a video's sound, and work out its waveform, off the UI thread."""

from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from gui.app.workers import Worker
from vidmocap.media.audio import Soundtrack
from vidmocap.media.sound_cache import SoundCache
from vidmocap.media.waveform import Waveform


class Stretch(NamedTuple):
    """A part of a video, in its own seconds, and how fast it is played."""

    path: Path
    start: float
    end: float
    speed: float = 1.0
    file_size: int | None = None
    """In bytes, if it must be this very file, and not another of its name."""


def _soundtrack(stretch: Stretch) -> Soundtrack | None:
    is_same = stretch.file_size in (None, stretch.path.stat().st_size)
    return Soundtrack.of(stretch.path) if is_same else None


class VideoSound(QObject):
    """For the UI thread. Both attributes are None until ready, and if there is no sound."""

    changed = Signal()
    """One of them is new, or more of the waveform is known."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.cache: SoundCache | None = None
        self.waveform: Waveform | None = None
        self.reader = Worker(self, "sound")
        self.reader.progressed.connect(self.changed)
        self._stretch: Stretch | None = None

    def follow(self, stretch: Stretch | None) -> None:
        """Whatever shows the video reports a file that cannot be read, so this keeps quiet."""
        if stretch == self._stretch:
            return
        self._stretch, self.cache, self.waveform = stretch, None, None
        self.reader.cancel()
        self.changed.emit()
        if stretch:
            self.reader.run(lambda _: _soundtrack(stretch), self._found, bool)

    def _found(self, soundtrack: Soundtrack | None) -> None:
        if soundtrack and (stretch := self._stretch):
            self.cache = SoundCache(soundtrack, stretch.speed)
            self.waveform = waveform = Waveform(soundtrack, stretch.start, stretch.end)
            self.reader.run(
                lambda progress: waveform.read(lambda share: progress("Listening", share)),
                lambda _: self.changed.emit(),
                bool,
            )
