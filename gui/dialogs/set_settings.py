"""A clip set's export settings: where it goes, and how."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QDialog, QFileDialog, QFormLayout, QLineEdit, QVBoxLayout, QWidget

from gui.widgets.factories import button, combo, label, row
from gui.widgets.option_fields import add_rows, check_box, choice_box, number_box, value_of
from retarget.export.options import ExportOptions
from vidmocap.clip_sets.model import OWN_OPTIONS, ClipSet
from vidmocap.export.formats import TAKE, output_formats
from vidmocap.options import OutputOptions

_OPTIONS = {n: option for n, option in ExportOptions.declared().items() if n not in OWN_OPTIONS}
_RATE = OutputOptions.declared()["fps"]


class SetSettingsDialog(QDialog):
    """It changes nothing itself: see `applied_to`. For the GUI thread only."""

    def __init__(self, parent: QWidget, clip_set: ClipSet, path: Path) -> None:
        """`path` is the set's file, from which a relative name counts."""
        super().__init__(parent)
        self.setWindowTitle("Clip set")
        self._folder, self._fps = path.parent, clip_set.fps
        self._formats = {key: kind for key, kind in output_formats().items() if kind is not TAKE}
        output = clip_set.outputs[0] if clip_set.outputs else path.with_suffix(".glb")
        labels = {key: f"{kind.description} ({key})" for key, kind in self._formats.items()}
        self.format, self.file = combo(labels), QLineEdit(str(output))
        self.files = label(role="muted", wrap=True)
        self.rate = number_box(_RATE, decimals=2)
        self.rate.setValue(clip_set.fps)
        self.fields: dict[str, QWidget] = {}
        for name, option in _OPTIONS.items():
            value = getattr(clip_set.options, name)
            if option.type is bool:
                self.fields[name] = box = check_box(option)
                box.setChecked(value)
            elif option.choices:
                self.fields[name] = choice_box(option, value)
            else:
                self.fields[name] = spinner = number_box(option, decimals=1)
                spinner.setValue(value)
        self.ok = button("OK", self.accept, role="primary")
        self.ok.setDefault(True)

        form = QFormLayout()
        form.addRow("Export to", row(self.file, button("Browse…", self._browse)))
        form.addRow("Format", self.format)
        form.addRow("", self.files)
        form.addRow("Character", label(clip_set.rig.name if clip_set.rig else "The mannequin"))
        form.addRow(_RATE.label, self.rate)
        add_rows(form, ((_OPTIONS[name], field) for name, field in self.fields.items()))
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addLayout(row(None, button("Cancel", self.reject), self.ok))
        self.resize(560, 0)
        self.format.activated.connect(self._format_chosen)
        self.file.textChanged.connect(self._file_named)
        self._file_named()

    @property
    def output(self) -> Path:
        """As typed, with the chosen format's suffix if it has none that we write."""
        path = self._folder / Path(self.file.text().strip().strip('"')).expanduser()
        is_known = path.suffix.lower() in self._formats
        return path if is_known else Path(f"{path}{self.format.currentData()}")

    def applied_to(self, clip_set: ClipSet) -> ClipSet:
        """Any outputs after the first, which a set's file may list, stay."""
        options = ExportOptions(**{name: value_of(field) for name, field in self.fields.items()})
        fps = self._fps if abs(self.rate.value() - self._fps) < 0.006 else self.rate.value()
        outputs = (self.output, *clip_set.outputs[1:])
        return replace(clip_set, outputs=outputs, fps=fps, options=options)

    def _format_chosen(self) -> None:
        self.file.setText(str(self.output.with_suffix(self.format.currentData())))

    def _file_named(self) -> None:
        output = self.output
        self.format.setCurrentIndex(self.format.findData(output.suffix.lower()))
        self.ok.setEnabled(bool(self.file.text().strip()))
        self.files.setText(
            "All the clips go into this one file."
            if self._formats[output.suffix.lower()].holds_several_clips
            else f"Each clip gets a file, such as {output.stem}_Walk{output.suffix}."
        )

    def _browse(self) -> None:
        suffix = self.format.currentData()
        kinds = f"{self._formats[suffix].description} (*{suffix})"
        # The export itself asks, if what is there is not one of ours.
        unasked = QFileDialog.Option.DontConfirmOverwrite
        chosen = QFileDialog.getSaveFileName(
            self, "Export to", str(self.output), kinds, "", unasked
        )
        if chosen[0]:
            self.file.setText(chosen[0])
