"""Widget factories. Every label is plain text, since names come from users' files."""

import re
from collections.abc import Callable, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QComboBox,
    QDoubleSpinBox,
    QFileDialog,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QMessageBox,
    QPushButton,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from gui.widgets import theme


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` picks a rule of the theme: "muted", "heading", "title" or "hint"."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setProperty("role", role)
    widget.setWordWrap(wrap)
    widget.setIndent(0)
    return widget


def show_status(status: QLabel, text: str, colour: str = theme.MUTED) -> None:
    """Cheap enough to call for every frame."""
    status.setText(text)
    if (style := f"color: {colour};") != status.styleSheet():
        status.setStyleSheet(style)


def button(text: str, on_click: Callable[[], object], tip: str = "", role: str = "") -> QPushButton:
    """`role` is "primary", "link" or none. Enter presses it only once it is made the default."""
    widget = QPushButton(text)
    widget.setToolTip(tip)
    widget.setProperty("role", role)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: on_click())
    return widget


def tool(action: QAction) -> QToolButton:
    """An icon button for an action. It never takes the keyboard's focus."""
    widget = QToolButton()
    widget.setDefaultAction(action)
    widget.setIconSize(QSize(18, 18))
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


def number(
    low: float, high: float, suffix: str, decimals: int = 0, prefix: str = ""
) -> QDoubleSpinBox:
    """A spin box that reports a typed value when that is finished, not at each digit."""
    widget = QDoubleSpinBox(
        prefix=prefix, suffix=suffix, decimals=decimals, minimum=low, maximum=high
    )
    widget.setKeyboardTracking(False)
    return widget


def combo(choices: Mapping[Any, str], current: object = None) -> QComboBox:
    """Each choice's text, by its value. The first is shown if `current` is not among them."""
    widget = QComboBox()
    for value, text in choices.items():
        widget.addItem(text, value)
    widget.setCurrentIndex(max(widget.findData(current), 0))
    return widget


def table(*headings: str) -> QTreeWidget:
    """A flat list with columns, each as wide as its contents."""
    widget = QTreeWidget()
    widget.setRootIsDecorated(False)
    widget.setHeaderLabels(headings)
    widget.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    return widget


def row(*items: QWidget | None) -> QHBoxLayout:
    """Widgets side by side. None is a stretch."""
    layout = QHBoxLayout()
    for item in items:
        if item is None:
            layout.addStretch()
        else:
            layout.addWidget(item)
    return layout


def ask(parent: QWidget, question: str, choices: QMessageBox.StandardButton) -> int:
    """Show a modal question, and return the `StandardButton` that was pressed."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "vidmocap", question, choices, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    return box.exec()


def choose(parent: QWidget, question: str, labels: dict[QMessageBox.StandardButton, str]) -> int:
    """As `ask`, with our own text on each button. Enter presses the first."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "vidmocap", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    for choice, text in labels.items():
        box.addButton(choice).setText(text)
    box.setDefaultButton(next(iter(labels)))
    return box.exec()


def ask_file_name(parent: QWidget, title: str, usual: Path, kinds: str) -> Path | None:
    """A name with the usual one's suffix: one that is free, or that the user agrees to replace."""
    if not (name := QFileDialog.getSaveFileName(parent, title, str(usual), kinds)[0]):
        return None
    if name.lower().endswith(usual.suffix.lower()):
        return Path(name)
    # The dialog asked only about the name as it was typed.
    path, buttons = Path(name + usual.suffix), QMessageBox.StandardButton
    question = f"{path} already exists. Replace it?"
    is_free = not path.exists() or ask(parent, question, buttons.Yes | buttons.No) == buttons.Yes
    return path if is_free else None


def free_name(path: Path) -> Path:
    """It, or if that is taken the first of `name_2`, `name_3` and so on that is not."""
    names = (path.with_stem(f"{path.stem}_{number}") for number in count(2))
    return next(each for each in chain([path], names) if not each.exists())


def display_name(name: str) -> str:
    """One of our own names as words: "leftUpperArm" is "Left upper arm"."""
    return re.sub(r"([A-Z])", r" \1", name).capitalize()
