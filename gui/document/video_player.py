"""Play and scrub a video that is not, or not yet, a take."""

from PySide6.QtCore import QObject, Signal

from gui.app.workers import Worker
from gui.document.playhead import Playhead
from gui.document.sound import Stretch, VideoSound
from lifting.model.track import FPS
from retarget.export.retargeting import Span
from vidmocap.media.footage import Footage, Survey, open_footage
from vidmocap.media.seeking import Scrubber
from vidmocap.media.sound_cache import SoundCache
from vidmocap.media.tuning import DECODE
from vidmocap.media.video import Frame


class VideoPlayer(Playhead):
    """For the UI thread. Times are the video's. Only `_decode` runs on the decoder's thread."""

    frame_changed = Signal()
    span_changed = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject, video: Survey) -> None:
        super().__init__(parent)
        self.video = video
        self.frame: Frame | None = None
        """The latest that was decoded, which may lag behind the playhead."""
        self.decoder, self.video_sound = Worker(self, "player"), VideoSound(self)
        self._span: Span = (0.0, self.last_time)
        self._is_dragged = False
        self._opened: tuple[Footage, Scrubber] | None = None
        self._fetched_for: tuple[float, bool] | None = None
        self.moved.connect(self._fetch)
        self._fetch()
        self.video_sound.follow(Stretch(video.path, 0, video.duration))

    @property
    def fps(self) -> float:
        return FPS

    @property
    def duration(self) -> float:
        return self.video.duration

    @property
    def span(self) -> Span:
        return self._span

    @property
    def sound(self) -> SoundCache | None:
        return self.video_sound.cache

    def set_span(self, span: Span | None) -> None:
        """To the nearest frames that there are. None is the whole video."""
        first, last = (
            min(max(round(time * FPS) / FPS, 0), self.last_time)
            for time in span or (0, self.last_time)
        )
        self._span = first, max(first, last)
        self.span_changed.emit()

    def set_dragged(self, is_dragged: bool) -> None:
        """While the playhead is dragged, a long jump shows the nearest frame that is quick."""
        self._is_dragged = is_dragged
        self._fetch()

    def release(self) -> None:
        """Stop every thread, and close the video."""
        super().release()
        self.decoder.close()
        self.video_sound.reader.close()
        if self._opened:
            self._opened[1].close()

    def _fetch(self) -> None:
        """Ask for one frame at a time, so that decoding skips what the playhead has passed."""
        time = self.time
        if self.decoder.busy or self._fetched_for == (time, True):
            return
        # A drag that has come to rest gets its exact frame.
        may_glimpse = self._is_dragged and self._fetched_for != (time, False)
        self.decoder.run(
            lambda _: self._decode(time, may_glimpse),
            lambda decoded: self._fetched(time, *decoded),
            self.failed.emit,
        )

    def _decode(self, time: float, may_glimpse: bool) -> tuple[Frame | None, bool]:
        """A frame, and whether it is the exact one."""
        if not self._opened:
            video = self.video
            footage = open_footage(video.path, video.fps, max_side_px=DECODE.scrub_max_side_px)
            self._opened = footage, Scrubber(footage)
        footage, scrubber = self._opened
        if may_glimpse and not scrubber.is_near(time):
            return footage.glimpse(time), False
        return scrubber.at(time), True

    def _fetched(self, time: float, frame: Frame | None, is_exact: bool) -> None:
        self.frame, self._fetched_for = frame or self.frame, (time, is_exact)
        self.frame_changed.emit()
        self._fetch()
