"""Plays a clip in the viewport as it will be exported, over a bar that says what is on show."""

from time import monotonic
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.document.transport import Transport
from gui.widgets.factories import button, label, row
from vidmocap.clip_sets.preview import ClipPreview

if TYPE_CHECKING:
    # The viewport needs the window's actions, whose export dialog needs this.
    from gui.panels.viewport import Viewport


class ClipPlayer(QFrame):
    """For the UI thread. It gives the viewport back as soon as the user moves the playhead."""

    stepped = Signal()
    """The viewport has another frame to show."""

    def __init__(self, viewport: "Viewport", transport: Transport) -> None:
        super().__init__(viewport)
        self.viewport, self._transport = viewport, transport
        self.preview: ClipPreview | None = None
        self.frame = 0
        """Counted from where playing begins."""
        self._leads_playhead = self._is_seeking = False
        self._started = 0.0
        self._clock = QTimer(self, interval=8, timerType=Qt.TimerType.PreciseTimer)
        self._clock.timeout.connect(self._tick)
        # The transport may move as it starts to play, so what the user meant is known only after.
        self._settle = QTimer(self, singleShot=True, interval=0)
        self._settle.timeout.connect(self._follow_user)
        self.caption = label(wrap=True)
        self.caption.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.back = button("Close", self.stop, "Show the take again")
        self.back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(layout := row(self.caption, self.back))
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 4, 6, 4)
        self.setProperty("role", "notice")
        self.hide()
        viewport.installEventFilter(self)
        transport.moved.connect(self._transport_used)
        transport.playing_changed.connect(self._transport_used)

    @property
    def is_playing(self) -> bool:
        return self._clock.isActive()

    def play(self, name: str, preview: ClipPreview, leads_playhead: bool) -> None:
        """With `leads_playhead`, the video and the timeline follow: they show the clip's source."""
        self.preview = None
        self._transport.play(False)
        self.preview, self._leads_playhead = preview, leads_playhead
        cycle = preview.cycle
        kind = (
            f"loops {cycle[0]:.2f}\u2013{cycle[1]:.2f} s" if cycle else f"{preview.seconds:.2f} s"
        )
        self.caption.setText(f"{name}: {kind}, {preview.ground_speed:.2f} m/s over the ground")
        self.show()
        self._place()
        self._resume(0)

    def stop(self) -> None:
        if self.preview:
            self.preview = None
            self._clock.stop()
            self.hide()
            self.viewport.preview(None)

    def eventFilter(self, watched: QObject, event: QEvent, /) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._place()
        return False

    def _place(self) -> None:
        width = self.viewport.width()
        height = max(self.heightForWidth(width), self.back.sizeHint().height() + 8)
        self.setGeometry(0, self.viewport.height() - height, width, height)
        self.raise_()

    def _resume(self, frame: int) -> None:
        if self.preview:
            self._started = monotonic() - frame / self.preview.fps
            self._clock.start()
            self._show_frame(self.preview, frame)

    def _tick(self) -> None:
        if preview := self.preview:
            frame = int((monotonic() - self._started) * preview.fps) % len(preview.source_times)
            if frame != self.frame:
                self._show_frame(preview, frame)

    def _show_frame(self, preview: ClipPreview, frame: int) -> None:
        self.frame = frame
        self.viewport.preview(preview.playback, (preview.first + frame) / preview.fps)
        if self._leads_playhead:
            self._is_seeking = True
            self._transport.seek(float(preview.source_times[frame]))
            self._is_seeking = False
        self.stepped.emit()

    def _transport_used(self) -> None:
        if self.preview and not self._is_seeking:
            self._settle.start()

    def _follow_user(self) -> None:
        """Play pauses or resumes the clip. Any other move is about the take."""
        if not (self.preview and self._transport.is_playing):
            self.stop()
            return
        self._transport.play(False)
        self._settle.stop()
        if self.is_playing:
            self._clock.stop()
        else:
            self._resume(self.frame)
