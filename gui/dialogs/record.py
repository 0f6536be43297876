"""Record mode: a live preview, a countdown, and a run of takes."""

import math
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QLineEdit,
    QVBoxLayout,
    QWidget,
)

from gui.app.preferences import Preferences
from gui.app.workers import Worker
from gui.document.recordings import Recordings
from gui.document.replay import ReplayPlayer
from gui.panels.live_view import LiveView
from gui.panels.microphone import MicrophoneSwitch
from gui.panels.take_list import TakeListPanel
from gui.panels.trim_bar import clock_text
from gui.widgets import theme
from gui.widgets.factories import button, combo, label, number, row, show_status
from gui.widgets.option_fields import check_box
from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.live.avatar import is_vrm, stand_in
from vidmocap.live.feed import CameraFeed
from vidmocap.live.recorder import Recorder
from vidmocap.live.session import LiveFrame, Session
from vidmocap.live.take_list import Recording
from vidmocap.live.takes import numbered_name
from vidmocap.live.vmc import VmcSender
from vidmocap.media.camera_options import COMMON_RATES, COMMON_SIZES, CameraOptions
from vidmocap.media.countdown import LEAD_IN_S, countdown_cue
from vidmocap.media.speaker import Speaker
from vidmocap.media.webcam import CameraSource, list_cameras, no_camera_message, prepare_listing
from vidmocap.options import CaptureOptions
from vidmocap.system.files import explained_os_errors
from vidmocap.system.progress import Progress

_CAPTURE, _CAMERA = CaptureOptions.declared(), CameraOptions.declared()
_FILE_CHOICE = "A video file…"
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class RecordDialog(QDialog):
    """For the UI thread. The live solve runs on `worker`, and sets only `_latest`.

    It is accepted if the user wants the take that is selected in `takes` opened.
    """

    def __init__(
        self,
        parent: QWidget,
        target: Target | None,
        preferences: Preferences,
        recordings: Recordings,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Record")
        self.recorded: list[int] = []
        """The numbers of the takes that were recorded here."""
        self.unseen_fault = ""
        """What went wrong with a take that was ended by closing the window."""
        self._recordings = recordings
        recordings.resume()
        recordings.failed.connect(self._complain)
        is_muted = not preferences.view_toggle("sound", True)
        self.speaker, self.replay = Speaker(), ReplayPlayer(self, recordings, is_muted)
        self.replay.failed.connect(self._complain)
        self._preferences = preferences
        self._target = target or stand_in()
        self.worker = Worker(self, "live")
        self._feed: CameraFeed | None = None
        self._session: Session | None = None
        self._recorder: Recorder | None = None
        self._latest: LiveFrame | None = None
        self._starts_at: float | None = None
        self._number = 0
        """Of the take that is being recorded."""
        self._told_of: Recording | None = None
        self._make_controls()
        self._take_selected()
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        show_status(self.status, prepare_listing() or "Looking for cameras…")
        self.worker.run(
            lambda progress: list_cameras(lambda: progress("Looking", 0)),
            self._cameras_listed,
            self._failed,
        )

    @property
    def capture_options(self) -> CaptureOptions:
        return CaptureOptions(mirror=self.mirror.isChecked(), body_only=self.body_only.isChecked())

    @property
    def camera_options(self) -> CameraOptions:
        return CameraOptions(self.size_choice.currentData(), self.rate.currentData())

    def toggle(self) -> None:
        """Start the countdown, call it off, or end the take."""
        self.view.setFocus()
        if self._recorder:
            self._end_take()
        elif self._starts_at:
            self._set_countdown(None)
        elif self._latest:
            self._set_countdown(self.countdown.value())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In the address, Enter keeps what was typed and Esc drops it. Both give the keys back."""
        is_escape = event.key() == Qt.Key.Key_Escape
        if self.address.hasFocus() and (is_escape or event.key() in _ENTER):
            while is_escape and self.address.isUndoAvailable():
                self.address.undo()
            self.view.setFocus()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        """However the window is closed, a recording is kept."""
        self._timer.stop()
        self._stop_camera()
        self.worker.close()
        self._set_streaming(False)
        if self._recorder:
            self.unseen_fault = self._end_take()
        self.replay.release()
        self.microphone.release()
        self.speaker.close()
        self._recordings.failed.disconnect(self._complain)
        self.view.release()
        super().done(result)

    def _make_controls(self) -> None:
        self.view, self.status = LiveView(self._target), label(wrap=True)
        self.source, camera = QComboBox(), self._preferences.camera
        self.source.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.source.activated.connect(self._source_chosen)
        self.size_choice = combo(
            {size: size.replace("x", " \u00d7 ") for size in COMMON_SIZES},
            "{}x{}".format(*camera.size_px),
        )
        self.rate = combo({float(rate): f"{rate} fps" for rate in COMMON_RATES}, camera.fps)
        for name, choice in (("size", self.size_choice), ("fps", self.rate)):
            choice.setToolTip(_CAMERA[name].help)
            choice.activated.connect(self._mode_chosen)
        self.mirror, self.body_only = (check_box(_CAPTURE[n]) for n in ("mirror", "body_only"))
        for box in (self.mirror, self.body_only):
            box.clicked.connect(self._start_camera)
        self.microphone = MicrophoneSwitch()
        self.microphone.failed.connect(self._complain)
        self.takes = TakeListPanel(self._recordings, self.replay)
        self.takes.selected.connect(self._take_selected)
        self.open_take = button("Open take", self.accept, "Close this, and open the selected take.")
        self.streams = QCheckBox("Stream by VMC to")
        self.address = QLineEdit(self._preferences.vmc_address)
        # Setting the text forgets its history, so that Esc goes back no further than this.
        self.address.editingFinished.connect(lambda: self.address.setText(self.address.text()))
        self.streams.toggled.connect(self._set_streaming)
        self.countdown = number(0, 30, " s countdown")
        self.countdown.setValue(3)
        self.folder = button("Folder…", self._choose_folder)
        self.start = button("Record (Space)", self.toggle, role="primary")
        self.start.setEnabled(False)
        self._settings: list[QWidget] = [
            self.source,
            self.size_choice,
            self.rate,
            self.mirror,
            self.body_only,
        ]
        for widget in (*self._settings, self.streams, self.folder, self.open_take, self.start):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence("Space"), self, autoRepeat=False).activated.connect(self.toggle)
        layout = QVBoxLayout(self)
        layout.addLayout(row(*self._settings, self.microphone, None, self.streams, self.address))
        layout.addLayout(middle := row(self.view, self.takes), 1)
        middle.setStretch(0, 1)
        close = button("Close", self.reject, "Takes that are waiting go on being solved.")
        bottom = row(self.status, self.folder, self.countdown, close, self.open_take, self.start)
        bottom.setStretch(0, 1)
        layout.addLayout(bottom)
        # The view has the keys at first, and after a click on anything but a field.
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.view)
        self.view.setFocus()
        self.resize(1260, 600)

    def _cameras_listed(self, cameras: dict[int, str]) -> None:
        for index, name in cameras.items():
            self.source.addItem(name, index)
        self.source.addItem(_FILE_CHOICE)
        if cameras:
            self._start_camera()
        else:
            self._failed(
                f"{no_camera_message()} Open Record again when there is one, or choose a video."
            )

    def _source_chosen(self) -> None:
        if self.source.currentData() is None:
            if not (name := QFileDialog.getOpenFileName(self, "Play a video as the camera")[0]):
                return
            self.source.insertItem(0, Path(name).name, name)
            self.source.setCurrentIndex(0)
        self._start_camera()

    def _mode_chosen(self) -> None:
        self._preferences.camera = self.camera_options
        self._start_camera()

    def _start_camera(self) -> None:
        if (source := self.source.currentData()) is None:
            return
        self._stop_camera()
        self._feed = feed = CameraFeed(
            CameraSource(source if isinstance(source, int) else Path(source), self.camera_options)
        )
        old, session = self._session, Session(feed, self.capture_options, self._target)
        self._session, session.sender = session, old.sender if old else None
        show_status(self.status, feed.startup_message or "Starting the video…")

        def solve_live(progress: Progress) -> None:
            with closing(session.frames()) as frames:
                for shown in frames:
                    progress("Live", 0)
                    self._latest = shown

        self.worker.run(solve_live, lambda _: self._failed(""), self._failed)

    def _stop_camera(self) -> None:
        self.worker.cancel()
        if self._feed:
            self._feed.close()
        self._latest = None

    def _set_streaming(self, on: bool) -> None:
        if self._session and self._session.sender:
            sender, self._session.sender = self._session.sender, None
            sender.close()
        try:
            if on and not self._session:
                raise MocapError("There is nothing to stream without a camera.")
            if on and self._session:
                self._session.sender = VmcSender(self.address.text(), avatar=self._target)
                self._preferences.vmc_address = self.address.text()
                if not is_vrm(self._target):
                    show_status(
                        self.status, "The avatar may be stretched. Load its .vrm for an exact fit."
                    )
        except MocapError as error:
            self.streams.setChecked(False)
            self._complain(str(error))
        self.address.setEnabled(not self.streams.isChecked())

    def _choose_folder(self) -> None:
        current = str(self._preferences.record_folder)
        if name := QFileDialog.getExistingDirectory(self, "Keep takes in", current):
            self.takes.forget_folder()
            self.recorded = []
            self._preferences.record_folder = Path(name)
            self._recordings.resume()
            self._show_next_take()

    def _tick(self) -> None:
        """Poll the countdown, the recorder and the latest frame."""
        recorder, remaining_s = self._recorder, (self._starts_at or math.inf) - time.perf_counter()
        if remaining_s <= 0:
            # A microphone that the user has just turned on is waited for.
            if not self.microphone.worker.busy:
                self._start_take()
        elif recorder and recorder.fault:
            self._end_take()
        elif recorder:
            dropped = f", dropped frames: {recorder.dropped}" if recorder.dropped else ""
            self._complain(f"Recording {recorder.path.name}: {recorder.seconds:.0f} s{dropped}")
        if self._latest and not self.start.isEnabled():
            self._show_next_take()
        self.start.setEnabled(self._latest is not None)
        self.start.setText("Stop (Space)" if recorder or self._starts_at else "Record (Space)")
        count = min(remaining_s, self.countdown.value()) if self._starts_at else 0
        self._show_frame(str(math.ceil(count)) if count > 0 else "")

    def _show_frame(self, caption: str) -> None:
        view, played = self.view, self.replay.recording if self.replay.shown else None
        if (shown := self.replay.shown or self._latest) is not view.shown:
            view.shown, view.caption = shown, caption
            view.is_mirrored = played.mirror if played else self.mirror.isChecked()
            view.title = ""
            if played and shown:
                view.title = f"Playing {played.name}   {clock_text(shown.frame.time, 1)}"
            view.update()

    def _set_countdown(self, seconds: float | None) -> None:
        """None calls it off."""
        self._starts_at = None
        self.speaker.stop()
        if seconds is not None:
            self._starts_at = time.perf_counter() + seconds + LEAD_IN_S * bool(seconds)
            if seconds:
                self.speaker.play(countdown_cue(seconds, self._starts_at))
        self._update_controls()

    def _start_take(self) -> None:
        self._starts_at, takes = None, self._recordings.takes
        try:
            with explained_os_errors():
                takes.refresh()
                self._number = takes.next_number
                video = takes.folder / f"{numbered_name(self._number)}.mkv"
                recorder = Recorder(video, self.camera_options.fps, self.microphone.microphone)
        except MocapError as error:
            self._complain(str(error))
        else:
            self._recorder = self._recordings.recorder = recorder
            if self._feed:
                self._feed.on_frame = recorder.add
        self._update_controls()

    def _end_take(self, camera_fault: str = "") -> str:
        """Close the recording, and have it solved. Returns whatever went wrong, which it shows."""
        if not (recorder := self._recorder):
            return ""
        if self._feed:
            self._feed.on_frame = None
        recorder.close()
        self._recorder = self._recordings.recorder = None
        fault = f"{camera_fault} {recorder.fault or ''}".strip()
        self._update_controls()
        self._show_next_take()
        if recorder.seconds:
            video, mirror, body_only = recorder.path, self.mirror, self.body_only
            self.recorded.append(self._number)
            self._recordings.add(
                Recording(
                    self._number,
                    video.stem,
                    video.name,
                    round(recorder.seconds, 3),
                    mirror.isChecked(),
                    body_only.isChecked(),
                )
            )
            self.takes.select(self._number)
            fault = f"{fault and f'{fault} What came before that was kept.'} {recorder.warning}"
        if fault := fault.strip():
            self._complain(fault)
        return fault

    def _update_controls(self) -> None:
        self.view.is_recording = self._recorder is not None
        is_idle = not (self._recorder or self._starts_at)
        for widget in (*self._settings, self.microphone, self.folder, self.countdown):
            widget.setEnabled(is_idle)
        self.takes.allow_playing(is_idle)

    def _take_selected(self) -> None:
        recording = self.takes.current
        self.open_take.setEnabled(recording is not None and not self._recorder)
        if recording and recording.problem and recording != self._told_of:
            self._complain(recording.problem)
        self._told_of = recording

    def _failed(self, why: str) -> None:
        """With no reason, a file that stood in for a camera has ended."""
        self._latest = None
        self._set_countdown(None)
        if not self._end_take(why):
            self._complain(why or "The video has ended.")

    def _show_next_take(self) -> None:
        takes = self._recordings.takes
        show_status(self.status, f"Next: {takes.folder / numbered_name(takes.next_number)}.take")

    def _complain(self, text: str) -> None:
        show_status(self.status, text, theme.BAD)
