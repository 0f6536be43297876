"""Record mode: a live preview, a countdown, and numbered takes."""

import logging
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
from gui.panels.live_view import LiveView
from gui.widgets import theme
from gui.widgets.factories import button, combo, label, number, row
from gui.widgets.option_fields import check_box
from retarget.errors import MocapError
from retarget.export.target import Target
from vidmocap.live.avatar import is_vrm, stand_in
from vidmocap.live.feed import CameraFeed
from vidmocap.live.recorder import Recorder
from vidmocap.live.session import LiveFrame, Session
from vidmocap.live.takes import next_take
from vidmocap.live.vmc import VmcSender
from vidmocap.media.camera_options import COMMON_RATES, COMMON_SIZES, CameraOptions
from vidmocap.media.webcam import CameraSource, list_cameras, no_camera_message, prepare_listing
from vidmocap.options import CaptureOptions
from vidmocap.system.files import explained_os_errors
from vidmocap.system.notices import warn
from vidmocap.system.progress import Progress

_CAPTURE, _CAMERA = CaptureOptions.declared(), CameraOptions.declared()
_FILE_CHOICE = "A video file…"
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_log = logging.getLogger("vidmocap.live")


class RecordDialog(QDialog):
    """For the UI thread. The live solve runs on `worker`, and sets only `_latest`.

    Once it has closed, `recorded` and `fault` hold the outcome.
    """

    def __init__(self, parent: QWidget, target: Target | None, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle("Record")
        self.recorded: tuple[Path, Path] | None = None
        """The video that was recorded, and the path for its take."""
        self.fault = ""
        """Why the recording ended early, or ""."""
        self._preferences = preferences
        self._target = target or stand_in()
        self.worker = Worker(self, "live")
        self._feed: CameraFeed | None = None
        self._session: Session | None = None
        self._recorder: Recorder | None = None
        self._latest: LiveFrame | None = None
        self._starts_at: float | None = None
        self._make_controls()
        self._timer = QTimer(self, interval=15)
        self._timer.timeout.connect(self._tick)
        self._timer.start()
        self._set_status(prepare_listing() or "Looking for cameras…")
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
            self.accept()
        elif self._latest:
            self._starts_at = (
                None if self._starts_at else time.perf_counter() + self.countdown.value()
            )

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
        if recorder := self._recorder:
            recorder.close()
            self.fault = f"{self.fault} {recorder.fault or ''}".strip()
            # The window's banner shows these, once this dialog is out of the way. A fault that
            # left a take is shown when that opens.
            if recorder.seconds and (warning := recorder.warning):
                self.destroyed.connect(lambda: warn(warning))
            elif not recorder.seconds and (fault := self.fault):
                self.destroyed.connect(lambda: _log.error("%s", fault))
            self.recorded = (
                (recorder.path, recorder.path.with_suffix(".take")) if recorder.seconds else None
            )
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
        self.streams = QCheckBox("Stream by VMC to")
        self.address = QLineEdit(self._preferences.vmc_address)
        # Setting the text forgets its history, so that Esc goes back no further than this.
        self.address.editingFinished.connect(lambda: self.address.setText(self.address.text()))
        self.streams.toggled.connect(self._set_streaming)
        self.countdown = number(0, 30, " s countdown")
        self.countdown.setValue(3)
        self.folder = button("Folder…", self._choose_folder)
        self.start = button("Record (Space)", self.toggle, role="primary")
        self._settings: list[QWidget] = [
            self.source,
            self.size_choice,
            self.rate,
            self.mirror,
            self.body_only,
        ]
        for widget in (*self._settings, self.streams, self.folder, self.start):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        QShortcut(QKeySequence("Space"), self, autoRepeat=False).activated.connect(self.toggle)
        layout = QVBoxLayout(self)
        layout.addLayout(row(*self._settings, None, self.streams, self.address))
        layout.addWidget(self.view, 1)
        bottom = row(
            self.status, self.folder, self.countdown, button("Close", self.reject), self.start
        )
        bottom.setStretch(0, 1)
        layout.addLayout(bottom)
        # The view has the keys at first, and after a click on anything but a field.
        self.view.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(self.view)
        self.view.setFocus()
        self.resize(1100, 600)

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
        self.view.is_mirrored, self._starts_at = self.mirror.isChecked(), None
        self._set_status(feed.startup_message or "Starting the video…")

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
                    self._set_status("The avatar may be stretched. Load its .vrm for an exact fit.")
        except MocapError as error:
            self.streams.setChecked(False)
            self._set_status(str(error), theme.BAD)
        self.address.setEnabled(not self.streams.isChecked())

    def _choose_folder(self) -> None:
        current = str(self._preferences.record_folder)
        if name := QFileDialog.getExistingDirectory(self, "Keep takes in", current):
            self._preferences.record_folder = Path(name)
            self._show_next_take()

    def _tick(self) -> None:
        """Poll the countdown, the recorder and the latest live frame."""
        recorder, remaining_s = self._recorder, (self._starts_at or math.inf) - time.perf_counter()
        if remaining_s <= 0:
            self._start_recording()
        elif recorder and recorder.fault:
            self.accept()
        elif recorder:
            dropped = f", dropped frames: {recorder.dropped}" if recorder.dropped else ""
            self._set_status(
                f"Recording {recorder.path.name}: {recorder.seconds:.0f} s{dropped}", theme.BAD
            )
        self.start.setEnabled(self._latest is not None)
        self.start.setText("Stop (Space)" if recorder or self._starts_at else "Record (Space)")
        if self._latest is not self.view.shown:
            if not self.view.shown:
                self._show_next_take()
            self.view.shown, self.view.caption = (
                self._latest,
                str(math.ceil(remaining_s)) if 0 < remaining_s < math.inf else "",
            )
            self.view.update()

    def _start_recording(self) -> None:
        self._starts_at = None
        try:
            with explained_os_errors():
                video = next_take(self._preferences.record_folder).with_suffix(".mkv")
                self._recorder = Recorder(video, self.camera_options.fps)
        except MocapError as error:
            self._set_status(str(error), theme.BAD)
            return
        if self._feed:
            self._feed.on_frame = self._recorder.add
        self.view.is_recording = True
        for widget in (*self._settings, self.folder, self.countdown):
            widget.setEnabled(False)

    def _failed(self, why: str) -> None:
        """With no reason, a file that stood in for a camera has ended."""
        self._latest = self._starts_at = None
        if self._recorder:
            self.fault = why
            self.accept()
        else:
            self._set_status(why or "The video has ended.", theme.BAD)

    def _show_next_take(self) -> None:
        self._set_status(f"Next: {next_take(self._preferences.record_folder)}")

    def _set_status(self, text: str, colour: str = theme.MUTED) -> None:
        if text != self.status.text():
            self.status.setText(text)
            self.status.setStyleSheet(f"color: {colour};")
