"""Small makers of widgets. Every label is plain text, since names come from users' files."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QMessageBox,
    QPushButton,
    QToolButton,
    QTreeWidget,
    QWidget,
)


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    made.setWordWrap(wrap)
    made.setIndent(0)
    return made


def button(text: str, pressed: Callable[[], object], tip: str = "", role: str = "") -> QPushButton:
    made = QPushButton(text)
    made.setToolTip(tip)
    made.setProperty("role", role)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: pressed())
    return made


def tool(action: QAction) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setIconSize(QSize(18, 18))
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return made


def number(
    low: float, high: float, suffix: str, decimals: int = 0, prefix: str = ""
) -> QDoubleSpinBox:
    """It reports a typed value when that is finished, not at each digit."""
    made = QDoubleSpinBox(
        prefix=prefix, suffix=suffix, decimals=decimals, minimum=low, maximum=high
    )
    made.setKeyboardTracking(False)
    return made


def combo(choices: Mapping[Any, str], current: object = None) -> QComboBox:
    """Each choice's text, by its value. The first is shown if `current` is not among them."""
    made = QComboBox()
    for value, text in choices.items():
        made.addItem(text, value)
    made.setCurrentIndex(max(made.findData(current), 0))
    return made


def table(*headings: str) -> QTreeWidget:
    made = QTreeWidget()
    made.setRootIsDecorated(False)
    made.setHeaderLabels(headings)
    made.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return made


def row(*items: QWidget | None) -> QHBoxLayout:
    """None is a stretch."""
    layout = QHBoxLayout()
    for item in items:
        if item is None:
            layout.addStretch()
        else:
            layout.addWidget(item)
    return layout


def ask(parent: QWidget, question: str, choices: QMessageBox.StandardButton) -> int:
    box = QMessageBox(QMessageBox.Icon.NoIcon, "vidmocap", question, choices, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box.exec()


def choose(parent: QWidget, question: str, labels: dict[QMessageBox.StandardButton, str]) -> int:
    """Ask with buttons of our own wording. Enter takes the first."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "vidmocap", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for choice, text in labels.items():
        box.addButton(choice).setText(text)
    box.setDefaultButton(next(iter(labels)))
    box.defaultButton().setProperty("role", "primary")
    return box.exec()


def spoken(name: str) -> str:
    """One of our own names as words: "leftUpperArm" is "Left upper arm"."""
    return re.sub(r"([A-Z])", r" \1", name).capitalize()
