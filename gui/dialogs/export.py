"""Choose what to export, and see how it does in the checks before writing it."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFileDialog,
    QFormLayout,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QMessageBox,
    QSizePolicy,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui.app.preferences import Preferences
from gui.app.workers import Worker
from gui.panels.clip_player import ClipPlayer
from gui.widgets import theme
from gui.widgets.cycle_box import CycleBox
from gui.widgets.facing_box import FacingBox
from gui.widgets.factories import ask, button, combo, free_name, label, row, show_status, table
from gui.widgets.option_fields import (
    add_rows,
    check_box,
    choice_box,
    number_box,
    text_box,
    value_of,
)
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.registry import suffix_list
from vidmocap.clip_sets.preview import ClipPreview, preview_export
from vidmocap.export.formats import TAKE, output_formats
from vidmocap.export.selection import Selection
from vidmocap.inspection import CheckReport, check_export
from vidmocap.options import DEFAULT_FPS, OutputOptions
from vidmocap.project import Project
from vidmocap.system.progress import Progress

_OPTIONS, _RATE = ExportOptions.declared(), OutputOptions.declared()["fps"]
_PICTURE_HEIGHT = 280


class ExportDialog(QDialog):
    """Gathers an export's file and options; it writes nothing. For the GUI thread only."""

    def __init__(
        self, parent: QWidget, project: Project, stem: Path, preferences: Preferences
    ) -> None:
        """`stem` is the path to offer, without its suffix."""
        super().__init__(parent)
        self.setWindowTitle("Export")
        self._window, self._project, self._preferences = parent, project, preferences
        self._confirmed: Path | None = None
        self.may_overwrite = False
        """Whether the user agreed to replace what is there."""
        self.checker = Worker(self, "check")
        # A take is saved, not exported.
        self._formats = {key: kind for key, kind in output_formats().items() if kind is not TAKE}
        targets = project.targets_by_person.values()
        forbids_copies = any(target.asset.forbids_modification for target in targets if target)
        suffix = ".vrma" if forbids_copies else preferences.export_format
        labels = {key: f"{kind.description} ({key})" for key, kind in self._formats.items()}
        self.format = combo(labels, suffix)
        self.file = QLineEdit(str(free_name(Path(f"{stem}{self.format.currentData()}"))))
        self.preset = choice_box(_OPTIONS["preset"], preferences.export_preset)
        self.root_motion = choice_box(_OPTIONS["root_motion"])
        self.name = text_box(_OPTIONS["name"], project.source.name if project.source else "")
        self.rate = number_box(_RATE, decimals=2)
        self._source_fps = project.source.fps if project.source else DEFAULT_FPS
        self.rate.setValue(self._source_fps)
        self.reduce_mm = number_box(_OPTIONS["reduce_mm"], decimals=1)
        self.switches = {n: check_box(o) for n, o in _OPTIONS.items() if o.type is bool}
        self.t_pose, self.loop, self.camera = (
            self.switches[n] for n in ("t_pose", "loop", "camera")
        )
        self.facing = FacingBox("Forward if it loops or is in place")
        self._fields: dict[str, QWidget] = {
            name: getattr(self, name) for name in ("preset", "root_motion", "name", "reduce_mm")
        }
        self._fields |= self.switches
        take = project.take
        count = len(take.people) if take else 1
        who = {"": "The main performer", "all": "Everyone"} | {
            str(n): f"Person {n}" for n in range(1, count + 1)
        }
        self.people = combo(who, "all" if count > 1 else "")
        self.shots = QCheckBox("A file for each shot")
        self._shown: dict[QWidget, bool] = {
            self.people: count > 1,
            self.shots: bool(take and len(take.shots) > 1),
            self.camera: bool(take),
        }
        self.cycle, self.picture = CycleBox(), label()
        self.picture.setFixedHeight(_PICTURE_HEIGHT)
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.picture.hide()
        self._player = parent.findChild(ClipPlayer)
        if self._player:
            self._player.stop()
            self._player.stepped.connect(self._show_frame)
        self.findings = table("Check", "Measured", "Limit")
        self.findings.setMinimumSize(self.fontMetrics().averageCharWidth() * 60, 190)
        self.findings.header().setStretchLastSection(False)
        self.findings.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.status = label(wrap=True)
        self.export = button("Export", self.accept, role="primary")
        self.export.setDefault(True)
        self._lay_out()

        self.format.activated.connect(self._format_chosen)
        self.file.textChanged.connect(self._file_named)
        self.loop.toggled.connect(self._loop_toggled)
        for changed in (
            *(box.currentIndexChanged for box in (self.preset, self.root_motion, self.people)),
            *(spinner.valueChanged for spinner in (self.rate, self.reduce_mm)),
            *(box.toggled for box in (self.t_pose, self.loop)),
            self.cycle.activated,
            self.facing.changed,
        ):
            changed.connect(self._check)
        self._file_named()
        self._loop_toggled(False)
        self._check()

    @property
    def path(self) -> Path:
        """As typed, with the chosen format's suffix if it has none that we write."""
        path = Path(self.file.text().strip().strip('"')).expanduser()
        return (
            path
            if path.suffix.lower() in self._formats
            else Path(f"{path}{self.format.currentData()}")
        )

    @property
    def fps(self) -> float:
        """The source's own, to the last digit, unless the user changed it."""
        is_same = abs(self.rate.value() - self._source_fps) < 0.006
        return self._source_fps if is_same else self.rate.value()

    @property
    def options(self) -> ExportOptions:
        values = {name: value_of(field) for name, field in self._fields.items()}
        values["facing"] = self.facing.value
        values["cycle"] = self.cycle.value if values["loop"] else None
        return ExportOptions.taken_from(
            values | {"t_pose": values["t_pose"] and not values["loop"]}
        )

    @property
    def selection(self) -> Selection:
        return Selection.parse(
            self.people.currentData() or None, "all" if self.shots.isChecked() else None
        )

    @property
    def file_names(self) -> str:
        """What will be written, in a few words."""
        paths = self._paths()
        return f"{paths[0]} and {len(paths) - 1} more" if len(paths) > 1 else str(paths[0])

    def accept(self) -> None:
        buttons = QMessageBox.StandardButton
        try:
            paths = self._paths()
        except MocapError as error:
            show_status(self.status, str(error), theme.BAD)
            return
        if there := [path for path in paths if path.exists() and path != self._confirmed]:
            more = f", as do {len(there) - 1} more. Replace them?" if there[1:] else ". Replace it?"
            question = f"{there[0]} already exists{more}"
            if ask(self, question, buttons.Yes | buttons.No) != buttons.Yes:
                return
        self.may_overwrite = any(path.exists() for path in paths)
        self._preferences.export_format = self.format.currentData()
        self._preferences.export_preset = self.preset.currentData()
        super().accept()

    def done(self, result: int) -> None:
        # A long take is slow to check, and the export must not wait for that.
        self.checker.abandon(self._window)
        if self._player:
            self._player.stop()
        super().done(result)

    def _paths(self) -> list[Path]:
        take = self._project.take
        return [o.path for o in self.selection.outputs(take, self.path)] if take else [self.path]

    def _lay_out(self) -> None:
        self._form = form = QFormLayout()
        form.setVerticalSpacing(8)
        shared = suffix_list((f for f in self._formats.values() if f.holds_several_people), "and")
        self.people.setToolTip(f"{shared} hold everyone; other formats get a file each")
        form.addRow("Format", self.format)
        form.addRow("Who", self.people)
        form.addRow(_RATE.label, self.rate)
        fields = {"loop": self.loop, "cycle": self.cycle, "facing": self.facing} | self._fields
        add_rows(form, ((_OPTIONS[name], field) for name, field in fields.items()))
        form.addRow("", self.shots)
        for field, is_shown in self._shown.items():
            form.setRowVisible(field, is_shown)
        checks, columns, layout = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        checks.addWidget(self.picture)
        checks.addWidget(self.findings)
        columns.addLayout(form, 1)
        columns.addSpacing(12)
        columns.addLayout(checks, 1)
        layout.addLayout(row(label("Save to"), self.file, button("Browse…", self._browse)))
        layout.addSpacing(6)
        layout.addLayout(columns, 1)
        layout.addWidget(self.status)
        layout.addLayout(row(None, button("Cancel", self.reject), self.export))
        self.resize(920, 390)

    def _loop_toggled(self, is_on: bool) -> None:
        self.t_pose.setEnabled(not is_on)
        self._form.setRowVisible(self.cycle, is_on)

    def _show_frame(self) -> None:
        """The viewport plays the loop, and this dialog would hide it."""
        if self._player and self.picture.isVisible():
            frame = self._player.viewport.grab()
            size = self.picture.size() * frame.devicePixelRatio()
            smooth = Qt.TransformationMode.SmoothTransformation
            self.picture.setPixmap(frame.scaled(size, Qt.AspectRatioMode.KeepAspectRatio, smooth))

    def _format_chosen(self) -> None:
        if self.path.name:
            self.file.setText(str(self.path.with_suffix(self.format.currentData())))

    def _file_named(self) -> None:
        self.format.setCurrentIndex(
            self.format.findData(self.path.suffix.lower()) if self.path.suffix else 0
        )
        problem = "" if self.file.text().strip() else "Choose a file to save to."
        kind = self._formats[self.format.currentData()]
        try:
            # The preview's own check starts OpenGL, which is too slow for each keystroke.
            if kind.write and kind.check_available:
                kind.check_available()
        except MocapError as error:
            problem = str(error)
        self.export.setEnabled(not problem)
        targets = self._project.targets_by_person.values()
        has_springs = any(target.own_springs for target in targets if target)
        for name, applies in (
            ("humanoid_only", kind.suffix == ".bvh" and any(targets)),
            ("animation_only", kind.suffix.startswith((".fbx", ".usd"))),
            ("bake_springs", has_springs and (kind.holds_meshes or kind.suffix == ".bvh")),
        ):
            self._form.setRowVisible(self.switches[name], applies)
        show_status(self.status, problem, theme.BAD)

    def _browse(self) -> None:
        kinds = (
            f"{self._formats[self.format.currentData()].description} (*{self.format.currentData()})"
        )
        if name := QFileDialog.getSaveFileName(self, "Export", str(self.path), kinds)[0]:
            self._confirmed = Path(name)
            self.file.setText(name)

    def _check(self) -> None:
        project, options, fps = self._project, self.options, self.fps
        person = self.selection.chosen_people(project.take)[0] if project.take else None

        def check(progress: Progress) -> tuple[CheckReport, ClipPreview | None]:
            if not (source := project.finished_source(progress)):
                return CheckReport([], []), None
            source, target = replace(source, fps=fps), project.targets_by_person.get(person or 0)
            loop = (
                preview_export(source, target, options, person, progress) if options.loop else None
            )
            return check_export(source, target, options, person, progress), loop

        self.findings.clear()
        QTreeWidgetItem(self.findings, ["Checking…"])
        self.checker.run(check, lambda result: self._checked(*result), self._check_failed)

    def _show_loop(self, loop: ClipPreview | None) -> None:
        self.picture.setVisible(bool(loop and self._player))
        source = self._project.source
        if loop and source:
            self.cycle.offer(loop.cycles, source.span, self.cycle.value)
        if self._player and loop and source:
            self._player.play(self.options.name or source.name, loop, leads_playhead=True)
        elif self._player:
            self._player.stop()

    def _check_failed(self, why: str) -> None:
        self._show_loop(None)
        self.findings.clear()
        show_status(self.status, why, theme.BAD)

    def _checked(self, report: CheckReport, loop: ClipPreview | None) -> None:
        self._show_loop(loop)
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
            show_status(self.status, text, theme.WARNING if failed else theme.GOOD)
