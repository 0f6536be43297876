"""Choose what to export, and see how it does in the checks before writing it."""

import itertools
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QMessageBox,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui import theme
from gui.document import Project
from gui.preferences import Preferences
from gui.widgets import ask, button, label, number, row, table
from gui.workers import Worker
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.fbx import find_blender
from retarget.formats.gltf.scene import Scene
from retarget.problems import forbids_modification
from vidmocap.inspection import CheckReport, check_export
from vidmocap.progress import Progress
from vidmocap.selection import Selection
from vidmocap.take import MAX_FPS

_FORMATS = {
    ".glb": "glTF binary: the character with its clip",
    ".fbx": "FBX, through Blender",
    ".bvh": "BVH: skeleton and motion",
    ".vrma": "VRM Animation: plays on any VRM",
    ".vmd": "MikuMikuDance motion",
    ".gltf": "glTF as text",
    ".mp4": "Preview video",
}
_PRESETS = {
    None: "None",
    "blender": "Blender",
    "unity": "Unity",
    "unreal": "Unreal",
    "godot": "Godot",
}
_ROOT_MOTIONS = {
    None: "As the preset has it",
    "hips": "On the hips",
    "root": "On a root bone",
    "in-place": "Removed (in place)",
}


def _combo(choices: dict[Any, str], current: object = None) -> QComboBox:
    combo = QComboBox()
    for value, text in choices.items():
        combo.addItem(text, value)
    combo.setCurrentIndex(max(combo.findData(current), 0))
    return combo


class ExportDialog(QDialog):
    def __init__(
        self, parent: QWidget, project: Project, stem: Path, preferences: Preferences
    ) -> None:
        """`stem` is the path to offer, without its suffix."""
        super().__init__(parent)
        self.setWindowTitle("Export")
        self._project, self._preferences = project, preferences
        self._confirmed: Path | None = None
        self.may_overwrite = False
        """Whether the user agreed to replace what is there."""
        self.checker = Worker(self, "check")
        contents = (target.content for target in project.casting.values() if target)
        keeps_intact = any(isinstance(c, Scene) and forbids_modification(c) for c in contents)
        suffix = ".vrma" if keeps_intact else preferences.text("export/format", ".glb")
        self.format = _combo({key: f"{text} ({key})" for key, text in _FORMATS.items()}, suffix)
        names = (
            f"{stem.name}{f'_{n}' if n > 1 else ''}{self.format.currentData()}"
            for n in itertools.count(1)
        )
        self.file = QLineEdit(str(next(p for p in map(stem.with_name, names) if not p.exists())))
        self.preset = _combo(_PRESETS, preferences.text("export/preset"))
        self.root_motion = _combo(_ROOT_MOTIONS)
        self.name = QLineEdit(placeholderText=project.source.name if project.source else "")
        self.rate = number(1, MAX_FPS, " fps", decimals=2)
        self._source_fps = project.source.fps if project.source else 30.0
        self.rate.setValue(self._source_fps)
        self.reduce = number(0, 50, " mm of error", decimals=1)
        self.reduce.setSpecialValueText("Keep every key")
        self.t_pose, self.loop = (
            QCheckBox("Begin with a T-pose frame"),
            QCheckBox("Find a cycle and loop it"),
        )
        take = project.take
        count = len(take.people) if take else 1
        who = {"": "The main performer", "all": "Everyone"} | {
            str(n): f"Person {n}" for n in range(1, count + 1)
        }
        self.people = _combo(who, "all" if count > 1 else "")
        self.shots = QCheckBox("A file for each shot")
        self.camera = QCheckBox("Add the video's camera")
        self._shown: dict[QWidget, bool] = {
            self.people: count > 1,
            self.shots: bool(take and len(take.shots) > 1),
            self.camera: bool(take),
        }
        self.findings = table("Check", "Measured", "Limit")
        self.status = label(wrap=True)
        self.blender = button("Find Blender…", self._find_blender)
        self.export = button("Export", self.accept, role="primary")
        self.export.setDefault(True)
        self._lay_out()

        self.format.activated.connect(self._format_chosen)
        self.file.textChanged.connect(self._file_named)
        self.loop.toggled.connect(lambda on: self.t_pose.setEnabled(not on))
        for changed in (
            *(combo.currentIndexChanged for combo in (self.preset, self.root_motion, self.people)),
            *(spinner.valueChanged for spinner in (self.rate, self.reduce)),
            *(box.toggled for box in (self.t_pose, self.loop)),
        ):
            changed.connect(self._check)
        self._file_named()
        self._check()

    @property
    def path(self) -> Path:
        path = Path(self.file.text().strip().strip('"')).expanduser()
        return (
            path if path.suffix.lower() in _FORMATS else Path(f"{path}{self.format.currentData()}")
        )

    @property
    def fps(self) -> float:
        """The source's own, to the last digit, unless the user changed it."""
        is_same = abs(self.rate.value() - self._source_fps) < 0.006
        return self._source_fps if is_same else self.rate.value()

    @property
    def options(self) -> ExportOptions:
        return ExportOptions(
            self.preset.currentData(),
            self.root_motion.currentData(),
            self.name.text().strip() or None,
            self.t_pose.isChecked() and not self.loop.isChecked(),
            self.loop.isChecked(),
            self.reduce.value(),
            self.camera.isChecked(),
        )

    @property
    def selection(self) -> Selection:
        return Selection.parse(
            self.people.currentData() or None, "all" if self.shots.isChecked() else None
        )

    @property
    def file_names(self) -> str:
        take = self._project.take
        paths = (
            [output.path for output in self.selection.outputs(take, self.path)]
            if take
            else [self.path]
        )
        return f"{paths[0]} and {len(paths) - 1} more" if len(paths) > 1 else str(paths[0])

    def accept(self) -> None:
        buttons = QMessageBox.StandardButton
        take = self._project.take
        try:
            paths = (
                [o.path for o in self.selection.outputs(take, self.path)] if take else [self.path]
            )
        except MocapError as error:
            self._tell(str(error), theme.BAD)
            return
        if there := [path for path in paths if path.exists() and path != self._confirmed]:
            more = f", as do {len(there) - 1} more. Replace them?" if there[1:] else ". Replace it?"
            question = f"{there[0]} already exists{more}"
            if ask(self, question, buttons.Yes | buttons.No) != buttons.Yes:
                return
        self.may_overwrite = any(path.exists() for path in paths)
        self._preferences.store("export/format", self.format.currentData())
        self._preferences.store("export/preset", self.preset.currentData() or "")
        super().accept()

    def done(self, result: int) -> None:
        self.checker.close()
        super().done(result)

    def _lay_out(self) -> None:
        form = QFormLayout()
        form.setVerticalSpacing(8)
        for title, field, tip in (
            ("Format", self.format, ""),
            ("Who", self.people, "glTF and FBX hold everyone; other formats get a file each"),
            ("Made for", self.preset, "Sets units, axes and the mannequin's bone names"),
            ("Root motion", self.root_motion, "Where the character's travel is keyed"),
            ("Clip name", self.name, ""),
            ("Frame rate", self.rate, ""),
            ("Key reduction", self.reduce, "For glTF and VRMA: no joint strays further than this"),
            ("", self.t_pose, ""),
            ("", self.loop, "Looks between the in and out points"),
            ("", self.shots, ""),
            ("", self.camera, "For glTF and FBX"),
        ):
            field.setToolTip(tip)
            form.addRow(title, field)
            form.setRowVisible(field, self._shown.get(field, True))
        checks, columns, layout = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        checks.addWidget(self.findings)
        columns.addLayout(form, 1)
        columns.addSpacing(12)
        columns.addLayout(checks, 1)
        layout.addLayout(row(label("Save to"), self.file, button("Browse…", self._browse)))
        layout.addSpacing(6)
        layout.addLayout(columns, 1)
        layout.addWidget(self.status)
        layout.addLayout(row(self.blender, None, button("Cancel", self.reject), self.export))
        self.resize(880, 390)

    def _format_chosen(self) -> None:
        if self.path.name:
            self.file.setText(str(self.path.with_suffix(self.format.currentData())))

    def _file_named(self) -> None:
        self.format.setCurrentIndex(
            self.format.findData(self.path.suffix.lower()) if self.path.suffix else 0
        )
        problem = "" if self.file.text().strip() else "Choose a file to save to."
        try:
            if self.format.currentData() == ".fbx":
                find_blender()
        except MocapError:
            problem = (
                "FBX is written through Blender, which was not found. Install it, or find it here."
            )
        self.blender.setVisible("Blender" in problem)
        self.export.setEnabled(not problem)
        self._tell(problem, theme.BAD)

    def _browse(self) -> None:
        kinds = f"{self.format.currentText().partition(' (')[0]} (*{self.format.currentData()})"
        if name := QFileDialog.getSaveFileName(self, "Export", str(self.path), kinds)[0]:
            self._confirmed = Path(name)
            self.file.setText(name)

    def _find_blender(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Find the Blender program")[0]:
            program = Path(name)
            self._preferences.use_blender(
                program / "Contents/MacOS/Blender" if program.is_dir() else program
            )
            self._file_named()

    def _tell(self, text: str, colour: str) -> None:
        self.status.setText(text)
        self.status.setStyleSheet(f"color: {colour};")

    def _check(self) -> None:
        project, options, fps = self._project, self.options, self.fps
        person = self.selection.chosen_people(project.take)[0] if project.take else None

        def check(progress: Progress) -> CheckReport:
            source = project.finished_source(progress)
            return (
                check_export(
                    replace(source, fps=fps), project.casting.get(person or 0), options, person
                )
                if source
                else CheckReport([], [])
            )

        self.findings.clear()
        QTreeWidgetItem(self.findings, ["Checking…"])
        self.checker.run(check, self._checked, self._check_failed)

    def _check_failed(self, why: str) -> None:
        self.findings.clear()
        self._tell(why, theme.BAD)

    def _checked(self, report: CheckReport) -> None:
        self.findings.clear()
        for finding in report.findings:
            cells = [
                finding.check.capitalize(),
                f"{round(finding.value, 1):g} {finding.unit}",
                f"{round(finding.limit, 1):g}",
            ]
            item = QTreeWidgetItem(self.findings, cells)
            item.setForeground(1, QColor(theme.GOOD if finding.passed else theme.WARNING))
        failed = [
            f"{f.check} ({f.detail})" if f.detail else f.check
            for f in report.findings
            if not f.passed
        ]
        if self.export.isEnabled():
            text = (
                f"Worth a look, though it will export: {'; '.join(failed)}."
                if failed
                else "All checks pass."
            )
            self._tell(text, theme.WARNING if failed else theme.GOOD)
