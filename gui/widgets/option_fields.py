"""Controls for declared options, with their limits, choices and help."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from gui.widgets.makers import combo, number
from retarget.options import Option

_SUFFIXES = {"degrees": "°", "times": "\u00d7", "": ""}
_UNBOUNDED = 10_000


def check_box(option: Option) -> QCheckBox:
    box = QCheckBox(option.label)
    box.setChecked(bool(option.default))
    box.setToolTip(option.help)
    return box


def number_box(option: Option, decimals: int = 0) -> QDoubleSpinBox:
    low, high = option.limits or (-_UNBOUNDED, _UNBOUNDED)
    box = number(
        low, min(high, _UNBOUNDED), _SUFFIXES.get(option.unit, f" {option.unit}"), decimals
    )
    box.setToolTip(option.help)
    if option.default == low:
        box.setSpecialValueText(option.default_text.capitalize())
    return box


def choice_box(option: Option, current: object = None) -> QComboBox:
    """A `current` value that is no choice gives the default."""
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
    for option, field in rows:
        form.addRow("" if isinstance(field, QCheckBox) else option.label, field)
