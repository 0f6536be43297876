"""Look through a video before it is captured: trim it, crop it, and choose how it is read."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QDialog,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from gui.app.preferences import CAPTURE_CHOICES
from gui.document.video_player import VideoPlayer
from gui.panels.crop_view import CropView
from gui.panels.trim_bar import TrimBar, clock_text
from gui.widgets import theme
from gui.widgets.factories import button, label, row, show_status, tool
from gui.widgets.icons import icon
from gui.widgets.option_fields import (
    add_rows,
    check_box,
    choice_box,
    number_box,
    text_box,
    value_of,
)
from retarget.errors import MocapError
from vidmocap.media.footage import Survey
from vidmocap.options import MAX_SECONDS, CaptureOptions
from vidmocap.region import WHOLE, Region

_DECLARED = CaptureOptions.declared()
_HINT = "Drag a box on the picture to crop it. Double-click to keep all of it again."
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TrimDialog(QDialog):
    """For the UI thread. Once it is accepted, `options` holds the choices."""

    def __init__(
        self, parent: QWidget, video: Survey, options: CaptureOptions, is_muted: bool = False
    ) -> None:
        """It starts from `options`, and leaves those that it has no control for as they are."""
        super().__init__(parent)
        self.setWindowTitle(f"Trim and crop {video.path.name}".replace("[*]", "[*][*]"))
        self._given, self._problem = options, ""
        self.player = player = VideoPlayer(self, video)
        self.view, self.bar = CropView(player), TrimBar(player)
        self.status, self.clock = label(wrap=True), label(role="muted")
        self.capture = button("Capture", self.accept, role="primary")
        self._make_fields(options)
        self._lay_out(self._make_commands(is_muted))
        self.view.cropped.connect(self._crop_drawn)
        player.span_changed.connect(self._refresh)
        player.moved.connect(self._show_time)
        player.failed.connect(self._complain)
        player.set_span((options.start or 0, (options.end or video.duration) - 1 / player.fps))
        player.seek(player.span[0])
        self._crop_typed()
        self._show_time()

    @property
    def options(self) -> CaptureOptions:
        player, (first, last) = self.player, self.player.span
        return replace(
            self._given,
            start=first or None,
            end=last + 1 / player.fps if last < player.last_time else None,
            crop=None if self.view.crop == WHOLE else self.view.crop.text,
            fov=self.fov.value() if self.fov.value() >= 1 else None,
            **{name: value_of(field) for name, field in self.fields.items()},
        )

    def accept(self) -> None:
        # The button takes no focus, so what is being typed has yet to be entered.
        self.setFocus()
        if self.capture.isEnabled():
            super().accept()

    def done(self, result: int) -> None:
        self.player.release()
        self.bar.decoder.close()
        super().done(result)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In the crop's field, Enter keeps what was typed and Esc drops it. Neither closes."""
        if self.crop.hasFocus() and event.key() == Qt.Key.Key_Escape:
            self._crop_drawn(self.view.crop)
        elif not (self.crop.hasFocus() and event.key() in _ENTER):
            super().keyPressEvent(event)
            return
        self.setFocus()

    def _make_fields(self, options: CaptureOptions) -> None:
        self.start, self.end, self.fov, speed = (
            number_box(_DECLARED[name], decimals)
            for name, decimals in (("start", 2), ("end", 2), ("fov", 1), ("speed", 2))
        )
        for box in (self.start, self.end):
            box.setRange(0, self.player.duration)
            box.setSuffix(" s")
        self.start.valueChanged.connect(self._start_typed)
        self.end.valueChanged.connect(self._end_typed)
        self.fov.setMinimum(0)
        self.fov.setSpecialValueText(_DECLARED["fov"].default_text.capitalize())
        self.fov.setValue(options.fov or 0)
        speed.setValue(options.speed or 1)
        speed.valueChanged.connect(self._refresh)
        self.crop = text_box(_DECLARED["crop"], "Left, top, width, height")
        self.crop.setText(options.crop or "")
        self.crop.editingFinished.connect(self._crop_typed)
        choices = {n: choice_box(_DECLARED[n], getattr(options, n)) for n in CAPTURE_CHOICES}
        rotate = choice_box(_DECLARED["rotate"], options.rotate)
        rotate.currentIndexChanged.connect(self._refresh)
        mirror, body_only = (check_box(_DECLARED[name]) for name in ("mirror", "body_only"))
        mirror.setChecked(bool(options.mirror))
        mirror.toggled.connect(self._refresh)
        body_only.setChecked(options.body_only)
        self.fields: dict[str, QWidget] = {"rotate": rotate, "mirror": mirror, "speed": speed}
        self.fields |= {**choices, "body_only": body_only}

    def _make_commands(self, is_muted: bool) -> list[QAction]:
        """The same keys as the main window's. Returns those that get a button."""
        player = self.player

        def command(text: str, keys: str, run: Callable[[], object], picture: str = "") -> QAction:
            action = QAction(icon(picture), text, self) if picture else QAction(text, self)
            action.setShortcut(keys)
            action.setToolTip(f"{text} ({keys})")
            action.triggered.connect(lambda: run())
            self.addAction(action)
            return action

        play = command("Play or pause", "Space", lambda: player.play(not player.is_playing), "play")
        player.playing_changed.connect(lambda on: play.setIcon(icon("pause" if on else "play")))
        sound = command("Sound", "M", lambda: None, "sound")
        sound.setCheckable(True)
        sound.toggled.connect(lambda is_on: setattr(player, "is_muted", not is_on))
        sound.setChecked(not is_muted)
        player.is_muted = is_muted
        command("Back a second", "Shift+Left", partial(player.step, -round(player.fps)))
        command("On a second", "Shift+Right", partial(player.step, round(player.fps)))
        command("Go to the end", "End", lambda: player.seek(player.span[1]))
        command("Keep all of it", "Alt+X", partial(player.set_span, None))
        return [
            command("Go to the start", "Home", lambda: player.seek(player.span[0]), "start"),
            command("Previous frame", "Left", partial(player.step, -1), "back"),
            play,
            command("Next frame", "Right", partial(player.step, 1), "forward"),
            command("Start here", "I", player.mark_in, "in"),
            command("End here", "O", player.mark_out, "out"),
            sound,
        ]

    def _lay_out(self, commands: list[QAction]) -> None:
        fields = {"start": self.start, "end": self.end, "crop": self.crop, "fov": self.fov}
        fields |= self.fields
        form = QFormLayout()
        order = ("start", "end", "crop", "rotate", "mirror", "speed", "fov")
        names = (*order, *CAPTURE_CHOICES, "body_only")
        add_rows(form, ((_DECLARED[name], fields[name]) for name in names))
        for field in fields.values():
            # Only the keyboard gives a menu or a tick the focus, so that Space goes on playing.
            if not isinstance(field, QDoubleSpinBox) and field is not self.crop:
                field.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        top = QHBoxLayout()
        top.addWidget(self.view, 1)
        top.addSpacing(8)
        top.addLayout(form)
        controls = row(*map(tool, commands), self.clock, None)
        controls.setSpacing(2)
        cancel = button("Cancel", self.reject)
        for widget in (cancel, self.capture):
            widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.capture.setDefault(True)
        bottom = row(self.status, cancel, self.capture)
        bottom.setStretch(0, 1)
        layout = QVBoxLayout(self)
        layout.addLayout(top, 1)
        layout.addLayout(controls)
        layout.addWidget(self.bar)
        layout.addLayout(bottom)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocus()
        self.resize(1100, 660)

    def _start_typed(self, seconds: float) -> None:
        self.player.seek(seconds)
        self.player.mark_in()

    def _end_typed(self, seconds: float) -> None:
        self.player.seek(seconds - 1 / self.player.fps)
        self.player.mark_out()

    def _crop_drawn(self, region: Region) -> None:
        pixels = region.in_pixels(self.player.video.size)
        self.crop.setText(",".join(map(str, pixels)))
        self._crop_typed()

    def _crop_typed(self) -> None:
        text, size = self.crop.text().strip(), self.player.video.size
        try:
            crop = Region.parse(text, size) if text else WHOLE
        except MocapError as error:
            self._complain(str(error))
            return
        # A crop that was given in percentages stays as it is, although it shows in pixels.
        if crop.in_pixels(size) != self.view.crop.in_pixels(size):
            self.view.crop = crop
        self.crop.setText("" if crop == WHOLE else ",".join(map(str, crop.in_pixels(size))))
        self._complain("")

    def _complain(self, problem: str) -> None:
        self._problem = problem
        self._refresh()

    def _refresh(self) -> None:
        options, (first, last) = self.options, self.player.span
        end, speed = last + 1 / self.player.fps, options.speed or 1
        for box, seconds in ((self.start, first), (self.end, end)):
            with QSignalBlocker(box):
                box.setValue(seconds)
        self.player.speed = speed
        self.view.rotation, self.view.is_mirrored = options.rotate or 0, bool(options.mirror)
        self.view.update()
        length_s, problem = (end - first) / speed, self._problem
        if length_s > MAX_SECONDS:
            problem = f"A take's limit is {MAX_SECONDS // 60} minutes. Trim it to less."
        show_status(self.status, problem or _HINT, theme.BAD if problem else theme.MUTED)
        self.capture.setText(f"Capture {clock_text(length_s, int(length_s < 60))}")
        self.capture.setEnabled(not problem)

    def _show_time(self) -> None:
        player = self.player
        self.clock.setText(f"  {clock_text(player.time, 2)} of {clock_text(player.duration)}")
