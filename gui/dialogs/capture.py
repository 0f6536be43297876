"""Choose how new footage is read."""

from PySide6.QtWidgets import QDialog, QFormLayout, QVBoxLayout, QWidget

from gui.app.preferences import CAPTURE_CHOICES, Preferences
from gui.widgets.makers import button, label, row
from gui.widgets.option_fields import add_rows, choice_box, value_of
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
        add_rows(form, ((declared[name], field) for name, field in self.fields.items()))
        layout.addLayout(form)
        layout.addWidget(label("These apply to each video that you open or record.", "muted"))
        layout.addLayout(row(None, button("Cancel", self.reject), self.done_button))

    def accept(self) -> None:
        for name, field in self.fields.items():
            self._preferences.store(f"capture/{name}", value_of(field))
        super().accept()
