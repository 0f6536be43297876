"""The right-hand panel: the character, the clean-up and the footage, with more tabs for fixes."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFrame,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from gui.dialogs.springy import edit_springy
from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.fixes import Fixes
from gui.panels.people import People
from gui.panels.pose import PosePanel
from gui.widgets.factories import button, display_name, label, row
from gui.widgets.option_fields import OptionSlider, check_box, number_box
from lifting.model.camera import DEFAULT_FOV_DEGREES
from retarget.cleanup.options import Cleanup
from retarget.model.humanoid import HEIGHT_M
from vidmocap.export.sources import FileClip
from vidmocap.options import CaptureOptions
from vidmocap.take.reframing import reframed
from vidmocap.take.solve import solve_again

_CLEANUP, _CAPTURE = Cleanup.declared(), CaptureOptions.declared()


class Inspector(QTabWidget):
    """Its controls show the document, and change it only through undoable steps."""

    def __init__(self, document: Document, transport: Transport, files: Files) -> None:
        super().__init__()
        self._document = document
        self.people = People(document, transport)
        self.fixes = Fixes(document, transport)
        self.pose = PosePanel(document, transport)
        page = QWidget()
        self._column = QVBoxLayout(page)
        self._add_character(files)
        self._add_cleanup()
        self._add_footage()
        self._column.addStretch()
        self.tabBar().setStyleSheet("QTabBar::tab { padding: 7px 9px; }")
        self._pages: list[QWidget] = []
        for title, content in (
            ("Settings", page),
            ("Fixes", self.fixes),
            ("Pose", self.pose),
            ("People", self.people),
        ):
            self.add_page(title, content)
        self.pose.wanted.connect(self._show_pose)
        document.changed.connect(self._refresh)
        document.solved.connect(self._refresh)
        self._refresh()

    def add_page(self, title: str, content: QWidget) -> None:
        """One more tab, which scrolls up and down but never sideways."""
        scroll_area = QScrollArea(widgetResizable=True)
        scroll_area.setFrameShape(QFrame.Shape.NoFrame)
        scroll_area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll_area.setWidget(content)
        self.addTab(scroll_area, title)
        self._pages.append(content)
        self.setMinimumWidth(max(self.minimumWidth(), content.minimumSizeHint().width() + 16))

    def show_page(self, content: QWidget) -> None:
        self.setCurrentIndex(self._pages.index(content))

    def _show_pose(self, is_sure: bool) -> None:
        if is_sure or self.currentIndex() == 0:
            self.show_page(self.pose)

    def _add_character(self, files: Files) -> None:
        self.character_title, self.character = label(role="heading"), label()
        self.character.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.bones = button("Bones…", files.edit_mapping, "See and correct which bone is which")
        self.springy = button(
            "Springy…", partial(edit_springy, self, self._document), "Choose which bones swing"
        )
        self.remove = button(
            "Remove", partial(files.use_character, None), "Go back to the mannequin"
        )
        self.clip_title, self.clips = label("Clip", "heading"), QComboBox()
        self.clips.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.clips.activated.connect(files.open_other_clip)
        for widget in (self.clip_title, self.clips, self.character_title, self.character):
            self._column.addWidget(widget)
        self._column.addLayout(row(button("Choose…", files.choose_character), self.remove))
        self._column.addLayout(row(self.bones, self.springy))

    def _add_cleanup(self) -> None:
        self._column.addSpacing(8)
        self._column.addWidget(label("Clean-up", "heading"))
        self.sliders, self._readouts = {}, {}
        for name, option in _CLEANUP.items():
            if option.limits:
                slider = self.sliders[name] = OptionSlider(option)
                slider.changed.connect(partial(self._set_cleanup, name))
                self._readouts[name] = label(role="muted")
                self._column.addLayout(row(label(option.label), None, self._readouts[name]))
                self._column.addWidget(slider)
        boxes = {n: check_box(_CLEANUP[n]) for n in ("joint_limits", "body_shape", "stepped")}
        self.limits, self.body_shape, self.stepped = boxes.values()
        for name, box in boxes.items():
            box.clicked.connect(lambda on, name=name: self._set_cleanup(name, on))
            self._column.addWidget(box)

    def _add_footage(self) -> None:
        self.mirror = check_box(_CAPTURE["mirror"])
        self.mirror.clicked.connect(lambda on: self._reframe("Mirror", CaptureOptions(mirror=on)))
        self.estimate = QCheckBox("Estimate the field of view")
        self.fov = number_box(_CAPTURE["fov"])
        self.estimate.clicked.connect(self._set_fov)
        self.fov.valueChanged.connect(self._set_fov)
        self._column.addSpacing(8)
        for widget in (label("Footage", "heading"), self.mirror, self.estimate):
            self._column.addWidget(widget)
        self._column.addLayout(row(label(_CAPTURE["fov"].label), None, self.fov))
        self.speed = number_box(_CAPTURE["speed"], decimals=2)
        self.speed.valueChanged.connect(lambda to: self._reframe("Speed", CaptureOptions(speed=to)))
        self._column.addLayout(row(label(_CAPTURE["speed"].label), None, self.speed))
        self.stature = number_box(_CAPTURE["height"], decimals=2)
        self.stature.setSuffix(" m")
        self.stature.setSingleStep(0.01)
        self.stature.valueChanged.connect(
            lambda to: self._reframe("Height", CaptureOptions(height=to))
        )
        self._column.addLayout(row(label("Performer's height"), None, self.stature))
        again = _CAPTURE["solve_again"]
        self.again = button(again.label, self._solve_again, again.help)
        self._column.addWidget(self.again)

    def _reframe(self, text: str, options: CaptureOptions) -> None:
        self._document.rework(text, lambda take, progress: reframed(take, options, progress))

    def _solve_again(self) -> None:
        self._document.rework(
            "Solve again", lambda take, progress: solve_again(take, take.known_fov, progress)
        )

    def _set_cleanup(self, name: str, value: Any) -> None:
        title, setting = display_name(name.replace("_", " ")), {name: value}
        self._document.change_source(
            title, lambda old: replace(old, cleanup=replace(old.cleanup, **setting)), merges=True
        )

    def _set_fov(self) -> None:
        fov = None if self.estimate.isChecked() else self.fov.value()
        self._document.rework(
            "Field of view", lambda take, progress: solve_again(take, fov, progress)
        )

    def _refresh(self) -> None:
        project, playback = self._document.project, self._document.playback
        target = self._document.target
        source, take, model = project.source, project.take, target and target.model
        is_one_of_several = take and len(take.people) > 1
        self.character_title.setText(
            f"Character of person {self._document.person + 1}" if is_one_of_several else "Character"
        )
        self.character.setText(model.path.name if model else "The built-in mannequin")
        for command in (self.bones, self.springy, self.remove):
            command.setEnabled(bool(model))
        self.clips.clear()
        if isinstance(source, FileClip):
            self.clips.addItems(source.model.clip_names)
            self.clips.setCurrentIndex(source.index)
        for part in (self.clip_title, self.clips):
            part.setVisible(self.clips.count() > 1)

        cleanup = source.cleanup if source else Cleanup()
        for name, slider in self.sliders.items():
            value = getattr(cleanup, name)
            slider.show_value(value)
            slider.setEnabled(source is not None)
            self._readouts[name].setText(f"{value:g}" if value else "off")
        self.limits.setChecked(cleanup.joint_limits)
        self.limits.setEnabled(source is not None)
        self.body_shape.setChecked(cleanup.body_shape)
        self.body_shape.setEnabled(source is not None)
        self.stepped.setChecked(cleanup.stepped)
        self.stepped.setVisible(
            cleanup.stepped or bool(take and any(p.track.held.any() for p in take.people))
        )

        for widget in (self.mirror, self.estimate, self.again, self.speed, self.stature):
            widget.setEnabled(take is not None)
        self.fov.setEnabled(bool(take and take.known_fov))
        if not self._document.reworker.busy:
            self.mirror.setChecked(bool(take and take.source.mirrored))
            self.estimate.setChecked(not (take and take.known_fov))
            with QSignalBlocker(self.speed):
                self.speed.setValue(take.source.speed if take else 1)
            with QSignalBlocker(self.stature):
                self.stature.setValue((take and take.height_m) or HEIGHT_M)
            camera = playback and playback.camera(0)
            with QSignalBlocker(self.fov):
                self.fov.setValue(
                    (take and take.known_fov)
                    or (camera.intrinsics.fov_degrees if camera else DEFAULT_FOV_DEGREES)
                )
