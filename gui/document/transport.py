"""The playhead, which the video, the viewport and the timeline all follow."""

from dataclasses import replace

from PySide6.QtCore import Signal

from gui.document.playhead import Playhead
from gui.document.sound import Stretch, VideoSound
from gui.document.state import Document
from lifting.model.track import FPS
from retarget.export.retargeting import Span
from vidmocap.media.sound_cache import SoundCache
from vidmocap.take.model import Take


class Transport(Playhead):
    """For the UI thread. Times are in seconds from the start of the motion."""

    selected = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document = document
        self.selection: tuple[int, int] | None = None
        """The start and stop of the selected range, in the track's frames."""
        self.video_sound = VideoSound(self)
        self.moved.connect(lambda: document.solver.look_at(self.time))
        document.opened.connect(self._rewind)
        document.changed.connect(self._follow_sound)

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
    def span(self) -> Span:
        """The in and out points, or else the first and last frames."""
        source = self._document.project.source
        return (source and source.span) or (0.0, self.last_time)

    @property
    def track_frame(self) -> int:
        """The track's frame at the playhead."""
        return self.track_frame_at(self.time)

    @property
    def sound(self) -> SoundCache | None:
        return self.video_sound.cache

    def video_time(self, seconds: float) -> float:
        take = self._document.project.take
        return take.source.video_time(seconds) if take else seconds

    def track_frame_at(self, seconds: float) -> int:
        """The nearest frame that the keypoint track has. Its rate need not be the motion's."""
        return max(min(round(seconds * FPS), round(self.duration * FPS) - 1), 0)

    def select(self, frames: tuple[int, int] | None) -> None:
        self.selection = frames
        self.selected.emit()

    def set_span(self, span: Span | None) -> None:
        """As a step of undo. None clears the in and out points."""
        self._document.change_source("In and out points", lambda source: replace(source, span=span))

    def _follow_sound(self) -> None:
        source = take.source if (take := self._document.project.take) else None
        self.video_sound.follow(
            Stretch(source.path, source.start, source.end, source.speed, source.file_size)
            if source
            else None
        )

    def _rewind(self) -> None:
        self.play(False)
        self.select(None)
        self.seek(self.span[0])
