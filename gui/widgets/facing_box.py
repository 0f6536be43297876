"""The control for which way a clip faces."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QWidget

from gui.widgets.factories import combo, number, row
from retarget.export.options import ExportOptions

_ANGLE = "angle"


class FacingBox(QWidget):
    """A menu, with a box for degrees when that is chosen."""

    changed = Signal()

    def __init__(self, default_text: str) -> None:
        """`default_text` is the first choice, whose value is None."""
        super().__init__()
        choices = {"forward": "Forward", "camera": "As filmed", _ANGLE: "At an angle"}
        self.menu = combo({None: default_text} | choices)
        self.degrees = number(-360, 360, "°")
        self.degrees.setValue(90)
        self.degrees.setSingleStep(45)
        self.degrees.setAccessibleName("Degrees to the left")
        self.degrees.hide()
        self.setToolTip(ExportOptions.declared()["facing"].help)
        self.setLayout(layout := row(self.menu, self.degrees))
        layout.setContentsMargins(0, 0, 0, 0)
        self.menu.currentIndexChanged.connect(self._chosen)
        self.degrees.valueChanged.connect(self._chosen)

    @property
    def value(self) -> str | float | None:
        """As `ExportOptions.facing`."""
        choice: str | None = self.menu.currentData()
        return self.degrees.value() if choice == _ANGLE else choice

    def show_value(self, value: str | float | None) -> None:
        """Without emitting `changed`."""
        with QSignalBlocker(self):
            if is_angle := isinstance(value, float | int):
                self.degrees.setValue(float(value))
            self.menu.setCurrentIndex(max(self.menu.findData(_ANGLE if is_angle else value), 0))

    def _chosen(self) -> None:
        self.degrees.setVisible(self.menu.currentData() == _ANGLE)
        self.changed.emit()
