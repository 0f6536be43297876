"""The strip that shows errors and notices, without stopping the user."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QAction, QDesktopServices
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from gui.widgets.factories import button, label, tool
from gui.widgets.icons import icon

Choices = Mapping[str, Callable[[], object]]
_MAX_WARNINGS = 4


class Banner(QFrame):
    """Shows one error or notice at a time. Only its signals may be used from other threads."""

    warned = Signal(str)
    """Work went on, and there is something to know about its result."""
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.buttons: dict[str, QPushButton] = {}
        self._warnings: list[str] = []
        close = QAction(icon("close"), "Dismiss", self)
        close.triggered.connect(self.hide)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 4, 6, 4)
        self._row.addWidget(self.message, 1)
        self._row.addWidget(tool(close))
        self.warned.connect(self._warn)
        self.failed.connect(self.error)
        self.hide()

    def error(self, text: str, choices: Choices | None = None) -> None:
        """Show that something failed, in red. `choices` are buttons, by their text."""
        self._warnings.clear()
        self._show(text, "error", choices or {})

    def notice(self, text: str, choices: Choices | None = None) -> None:
        """Show news. Warnings on show stay under it, since a job warns just before it ends."""
        self._show("\n".join([text, *self._warnings]), "notice", choices or {})
        self._warnings.clear()

    def wrote(self, text: str, file: Path) -> None:
        """A notice of a new file, with a way to it."""
        folder = QUrl.fromLocalFile(file.absolute().parent)
        self.notice(text, {"Show the folder": partial(QDesktopServices.openUrl, folder)})

    def hide(self) -> None:
        self._warnings.clear()
        super().hide()

    def _warn(self, text: str) -> None:
        self._warnings = [*dict.fromkeys([*self._warnings, text])][-_MAX_WARNINGS:]
        self._show("\n".join(self._warnings), "notice", {})

    def _show(self, text: str, role: str, choices: Choices) -> None:
        for old in self.buttons.values():
            old.hide()
            old.deleteLater()
        self.buttons = {
            name: button(name, partial(self._choose, run)) for name, run in choices.items()
        }
        for place, choice in enumerate(self.buttons.values(), 1):
            self._row.insertWidget(place, choice)
        self.message.setText(text)
        self.setProperty("role", role)
        self.style().unpolish(self)
        self.style().polish(self)
        self.show()

    def _choose(self, run: Callable[[], object]) -> None:
        self.hide()
        run()


class BannerHandler(logging.Handler):
    """Shows logged warnings as notices, and logged errors as errors. Any thread may log."""

    def __init__(self, banner: Banner) -> None:
        super().__init__(logging.WARNING)
        self._banner = banner

    def emit(self, record: logging.LogRecord) -> None:
        signal = self._banner.failed if record.levelno >= logging.ERROR else self._banner.warned
        signal.emit(record.getMessage())
