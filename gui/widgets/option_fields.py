"""Controls for declared options, with their limits, choices and help."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QLineEdit,
    QSlider,
    QWidget,
)

from gui.widgets.factories import combo, label, number
from retarget.options import Option

_SUFFIXES = {"degrees": "°", "times": "\u00d7", "": ""}
_UNBOUNDED = 10_000
# A slider moves in twentieths up to 3, where the values in use lie, and in halves beyond.
_FINE_STEPS_PER_UNIT, _FINE_UP_TO, _COARSE_STRIDE = 20, 3, 10


class OptionSlider(QSlider):
    """A slider over an option's limits. Qt's own `value` is only the handle's position."""

    changed = Signal(float)
    """The option's new value."""

    def __init__(self, option: Option) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        low, high = (round(limit * _FINE_STEPS_PER_UNIT) for limit in option.limits or (0, 1))
        self._values = [
            step / _FINE_STEPS_PER_UNIT
            for step in range(low, high + 1)
            if step <= _FINE_UP_TO * _FINE_STEPS_PER_UNIT or step % _COARSE_STRIDE == 0
        ]
        self.setRange(0, len(self._values) - 1)
        self.setToolTip(option.help)
        self.setAccessibleName(option.label)
        self.valueChanged.connect(lambda position: self.changed.emit(self._values[position]))

    def show_value(self, value: float) -> None:
        """Move the handle to the nearest step, without emitting `changed`."""
        with QSignalBlocker(self):
            self.setValue(self._values.index(min(self._values, key=lambda v: abs(v - value))))


def check_box(option: Option) -> QCheckBox:
    """Labelled, and set to the option's default."""
    box = QCheckBox(option.label)
    box.setChecked(bool(option.default))
    box.setToolTip(option.help)
    return box


def number_box(option: Option, decimals: int = 0) -> QDoubleSpinBox:
    """Within the option's limits. A default at the lower limit is shown by its wording."""
    low, high = option.limits or (-_UNBOUNDED, _UNBOUNDED)
    box = number(
        low, min(high, _UNBOUNDED), _SUFFIXES.get(option.unit, f" {option.unit}"), decimals
    )
    box.setToolTip(option.help)
    if option.default == low:
        box.setSpecialValueText(option.default_text.capitalize())
    return box


def choice_box(option: Option, current: object = None) -> QComboBox:
    """A menu of the option's choices. A `current` value that is no choice gives the default."""
    unset = {None: option.default_text.capitalize()} if option.default is None else {}
    box = combo(
        unset | dict(option.choices), current if current in option.choices else option.default
    )
    box.setToolTip(option.help)
    return box


def text_box(option: Option, placeholder: str) -> QLineEdit:
    box = QLineEdit(placeholderText=placeholder)
    box.setToolTip(option.help)
    return box


def value_of(field: QWidget) -> Any:
    """What one of these controls holds. Blank text is None."""
    readers: dict[type, Callable[[Any], Any]] = {
        QCheckBox: QCheckBox.isChecked,
        QDoubleSpinBox: QDoubleSpinBox.value,
        QComboBox: QComboBox.currentData,
        QLineEdit: lambda box: box.text().strip() or None,
    }
    return readers[type(field)](field)


def add_rows(form: QFormLayout, rows: Iterable[tuple[Option, QWidget]]) -> None:
    """Add each control under its option's label. A check box carries its own."""
    for option, field in rows:
        form.addRow("" if isinstance(field, QCheckBox) else label(option.label), field)
