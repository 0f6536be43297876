"""Play one recording at a time, in place of the camera's picture."""

from PySide6.QtCore import QObject, Signal

from gui.app.workers import Worker
from gui.document.recordings import Recordings
from gui.document.video_player import VideoPlayer
from vidmocap.live.replay import Replay
from vidmocap.live.session import LiveFrame
from vidmocap.live.take_list import Recording


class ReplayPlayer(QObject):
    """For the UI thread. It loops, with its sound, until stopped. Call `release` at the end."""

    changed = Signal()
    """It has started or stopped."""
    failed = Signal(str)

    def __init__(self, parent: QObject, recordings: Recordings, is_muted: bool) -> None:
        super().__init__(parent)
        self._recordings, self._is_muted = recordings, is_muted
        self.recording: Recording | None = None
        self.shown: LiveFrame | None = None
        """None until the first frame is decoded."""
        self.player: VideoPlayer | None = None
        self.loader = Worker(self, "replay")
        self._replay: Replay | None = None
        self._has_motion = False
        recordings.changed.connect(self._follow)

    def play(self, recording: Recording | None) -> None:
        """None stops."""
        self.loader.cancel()
        if player := self.player:
            player.release()
            player.deleteLater()
        self.recording, self.player, self.shown = recording, None, None
        self._recordings.playing = self._recordings.takes.video_of(recording) if recording else None
        if recording:
            self._load(recording)
        self._recordings.settle()
        self.changed.emit()

    def release(self) -> None:
        self.loader.close()
        self._recordings.changed.disconnect(self._follow)
        self.play(None)

    def _load(self, recording: Recording) -> None:
        takes = self._recordings.takes
        video, take = takes.video_of(recording), takes.take_of(recording)
        self._has_motion = self._recordings.is_solved(recording)
        self.loader.run(lambda _: Replay(video, take), self._loaded, self._fail)

    def _follow(self) -> None:
        """Its name may have changed, and its motion joins in once that is solved."""
        if self.recording:
            self.recording = self._recordings.takes[self.recording.number]
            if not self._has_motion and self._recordings.is_solved(self.recording):
                self._load(self.recording)

    def _loaded(self, replay: Replay) -> None:
        self._replay = replay
        if not self.player:
            self.player = player = VideoPlayer(self, replay.video)
            player.is_muted = self._is_muted
            player.frame_changed.connect(self._show)
            player.failed.connect(self._fail)
            player.play(True)

    def _show(self) -> None:
        if self._replay and self.player and (frame := self.player.frame):
            self.shown = self._replay.with_frame(frame)

    def _fail(self, why: str) -> None:
        self.play(None)
        self.failed.emit(why)
