"""How every number field, combo box and slider shares the keys and the wheel with its window."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QDoubleSpinBox,
    QProxyStyle,
    QSlider,
    QSpinBox,
    QWidget,
)

_Key, _Type = Qt.Key, QEvent.Type
_TYPING_KEYS = (
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Home, _Key.Key_End),
    *(_Key.Key_Backspace, _Key.Key_Delete),
)
_CLIPBOARD_KEYS = (QKeySequence.StandardKey.Copy, QKeySequence.StandardKey.Paste)
_Number = QSpinBox | QDoubleSpinBox


class FieldStyle(QProxyStyle):
    """Installs the event filter on each field. Qt polishes every widget, so none has to opt in.

    A filter on the whole application would make every event wait for the GIL while a job runs.
    """

    def __init__(self, base: str) -> None:
        super().__init__(base)
        self._filter = _FieldFilter(self)

    def polish(self, target: Any, /) -> Any:
        if isinstance(target, QAbstractSpinBox | QComboBox | QSlider):
            target.installEventFilter(self._filter)
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        return super().polish(target)


class _FieldFilter(QObject):
    def eventFilter(self, field: QObject, event: QEvent, /) -> bool:
        is_passed_on = event.type() == _Type.Wheel
        if isinstance(field, _Number):
            if event.type() == _Type.FocusIn:
                # A click goes to the nearest ancestor that takes focus, and views take none.
                field.window().setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            elif event.type() == _Type.MouseButtonRelease:
                # On a step arrow: the text has a widget of its own.
                _commit(field)
            elif event.type() == _Type.KeyPress and isinstance(event, QKeyEvent):
                return _handle_end_key(field, event)
            elif event.type() == _Type.ShortcutOverride and isinstance(event, QKeyEvent):
                if event.key() == _Key.Key_Escape:
                    event.accept()
                    return True
                is_passed_on = _is_command(field, event)
                if is_passed_on:
                    _commit(field)
        if is_passed_on:
            # So that it goes on, to the panel that scrolls or to the window's shortcuts.
            event.ignore()
        return is_passed_on


def _handle_end_key(field: _Number, event: QKeyEvent) -> bool:
    """Enter keeps what was typed, Esc and Undo drop it, and none goes on to close a dialog."""
    if event.key() == _Key.Key_Escape or event.matches(QKeySequence.StandardKey.Undo):
        field.setValue(field.value())  # type: ignore[arg-type]
    elif event.key() not in (_Key.Key_Return, _Key.Key_Enter):
        return False
    _commit(field)
    return True


def _is_command(field: _Number, event: QKeyEvent) -> bool:
    """Whether the window has a use for this key, and typing a number has none."""
    if (
        event.key() in _TYPING_KEYS
        or event.text().isdigit()
        or any(map(event.matches, _CLIPBOARD_KEYS))
    ):
        return False
    if event.matches(QKeySequence.StandardKey.Undo):
        return not field.lineEdit().isModified()
    return QKeySequence(event.keyCombination()) in _shortcuts(field.window())


def _shortcuts(window: QWidget) -> list[QKeySequence]:
    return [
        *(keys for action in window.findChildren(QAction) for keys in action.shortcuts()),
        *(shortcut.key() for shortcut in window.findChildren(QShortcut)),
    ]


def _commit(field: _Number) -> None:
    """Give the focus to the window, which enters what was typed."""
    field.window().setFocus()
    field.lineEdit().setModified(False)
