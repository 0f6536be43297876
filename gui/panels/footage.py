"""The left pane: the video, or what to do when there is none."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QStackedWidget, QVBoxLayout, QWidget

from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.picture import Picture
from gui.widgets.factories import button, label, row
from gui.widgets.icons import pixmap
from gui.widgets.theme import ACCENT, DARKEST
from vidmocap.media.video import Frame
from vidmocap.pose.detection import PoseDetection


class _Prompt(QWidget):
    """A centred icon, title and text, over rows of buttons."""

    def __init__(self, title: str, text: str, *buttons: QPushButton) -> None:
        super().__init__()
        self.setObjectName("prompt")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setStyleSheet(f"#prompt {{ background: {DARKEST}; }}")
        drawn, picture = pixmap("video", ACCENT, 168), QLabel()
        drawn.setDevicePixelRatio(3)
        picture.setPixmap(drawn)
        self.text = label(text, "muted", wrap=True)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        layout = self._column = QVBoxLayout(self)
        layout.setContentsMargins(16, 8, 16, 8)
        layout.setSpacing(10)
        layout.addStretch()
        for part in (picture, label(title, "title"), self.text):
            part.setAlignment(Qt.AlignmentFlag.AlignCenter)
            layout.addWidget(part)
        layout.addStretch()
        self.add_row(*buttons)

    def add_row(self, *buttons: QPushButton) -> None:
        self._column.insertLayout(self._column.count() - 1, row(None, *buttons, None))


class FootagePanel(QStackedWidget):
    """Shows the frame being tracked, the take's video, or one of three prompts."""

    def __init__(self, document: Document, transport: Transport, files: Files) -> None:
        super().__init__()
        self._document, self._files = document, files
        self.picture = Picture(document, transport)
        self.sample_button = button(
            "Try the sample clip", files.try_sample, "Six seconds of a walk and a jump"
        )
        self.welcome = _Prompt(
            "Drop a video here",
            "Then add your character, and press Export.\n"
            "People in full view, feet and all, work best.",
            button("Open a video…", files.choose_and_open, role="primary"),
            button("Record…", files.record),
        )
        self.settings_button = button(
            "Capture settings…",
            files.choose_capture_settings,
            "Real people or drawings, the quality and the device",
            "link",
        )
        self.welcome.add_row(self.sample_button, self.settings_button)
        self.no_video = _Prompt(
            "This clip has no video",
            "Drop a character on the right to retarget it, or a video here to capture a new one.",
        )
        self.lost = _Prompt(
            "The video has moved", "", button("Find the video…", files.relink, role="primary")
        )
        for page in (self.welcome, self.picture, self.no_video, self.lost):
            self.addWidget(page)
        files.frame_tracked.connect(self._show_tracking)
        for worker in (files.opener, files.recordings.solver):
            worker.busy_changed.connect(self._update)
        document.changed.connect(self._update)
        self.picture.lost_changed.connect(self._update)

    def _show_tracking(self, frame: Frame, detections: list[PoseDetection]) -> None:
        self.picture.show_tracked_frame(frame, detections)
        self.setCurrentWidget(self.picture)

    def _update(self) -> None:
        if not self._files.opener.busy:
            self.picture.end_tracking_preview()
        project = self._document.project
        if self.picture.is_previewing_tracking or (project.take and not self.picture.is_lost):
            self.setCurrentWidget(self.picture)
        elif project.take:
            name = project.take.sources[self._document.view].path.name
            self.lost.text.setText(
                f"{name} is not where it was. The motion still plays and exports."
            )
            self.setCurrentWidget(self.lost)
        else:
            self.setCurrentWidget(self.no_video if project.source else self.welcome)
