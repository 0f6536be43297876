"""Choose how new footage is read."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QVBoxLayout, QWidget

from gui.app.preferences import CAPTURE_CHOICES, Preferences
from gui.widgets.factories import button, label, row
from gui.widgets.option_fields import choice_box, value_of
from vidmocap.options import CaptureOptions


class CaptureDialog(QDialog):
    """Accepting it stores the choices in the preferences."""

    def __init__(self, parent: QWidget, preferences: Preferences) -> None:
        super().__init__(parent)
        self.setWindowTitle("Capture settings")
        self._preferences, declared = preferences, CaptureOptions.declared()
        self.fields = {
            name: choice_box(declared[name], getattr(preferences.capture, name))
            for name in CAPTURE_CHOICES
        }
        self.done_button = button("Done", self.accept, role="primary")
        self.done_button.setDefault(True)
        form, layout = QFormLayout(), QVBoxLayout(self)
        form.setVerticalSpacing(4)
        for name, field in self.fields.items():
            form.addRow(declared[name].label, field)
            form.addRow("", hint := label(declared[name].help, "muted"))
            hint.setContentsMargins(0, 0, 0, 8)
        layout.addWidget(label("These apply to each video that you open or record from now on."))
        layout.addSpacing(8)
        layout.addLayout(form)
        layout.addLayout(row(None, button("Cancel", self.reject), self.done_button))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def accept(self) -> None:
        values = {name: value_of(field) for name, field in self.fields.items()}
        self._preferences.capture = CaptureOptions(**values)
        super().accept()
