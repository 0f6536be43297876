"""The list in which a character's parts are shown and hidden."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QMenu, QToolButton, QWidgetAction

from gui.document.state import Document

_MAX_NAME_PX = 300


class PartsButton(QToolButton):
    """It drops down the chosen person's character's parts, if that has more than one."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setText("Parts")
        self.setToolTip("Show or hide the character's parts. H hides the one under the pointer.")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setProperty("role", "overlay")
        self.popup = QMenu(self)
        self.boxes: dict[str, QCheckBox] = {}
        """By part. Unlike a menu's own items, they leave it open."""
        self.clicked.connect(lambda: self.popup.popup(self.mapToGlobal(self.rect().bottomLeft())))
        for signal in (document.changed, document.solved):
            signal.connect(self._refresh)
        self._refresh()

    def _ticked(self, name: str, *_: object) -> None:
        is_shown = self.boxes[name].isChecked()
        self._document.hide_part(self._document.person, name, not is_shown)

    def _list(self, names: list[str]) -> None:
        self.popup.clear()
        self.popup.addAction("Show all", self._document.show_all_parts)
        self.boxes = {}
        for name in names:
            text = self.fontMetrics().elidedText(name, Qt.TextElideMode.ElideMiddle, _MAX_NAME_PX)
            # A lone ampersand would mark a shortcut.
            box = self.boxes[name] = QCheckBox(text.replace("&", "&&"))
            box.setProperty("role", "item")
            box.clicked.connect(partial(self._ticked, name))
            holder = QWidgetAction(self.popup)
            holder.setDefaultWidget(box)
            self.popup.addAction(holder)

    def _refresh(self) -> None:
        document = self._document
        if (names := document.part_names) != list(self.boxes):
            self._list(names)
        hidden = document.project.hidden_parts(document.target)
        for name, box in self.boxes.items():
            box.setChecked(name not in hidden)
        self.setVisible(len(names) > 1)
