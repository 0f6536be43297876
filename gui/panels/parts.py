"""The list in which a character's parts are shown and hidden."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu, QToolButton, QWidgetAction

from gui.document.state import Document

_MAX_ROWS = 20


class PartsButton(QToolButton):
    """It drops down the chosen person's character's parts, if that has more than one."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.setText("Parts")
        self.setToolTip("Show or hide the character's parts. H hides the one under the pointer.")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setProperty("role", "overlay")
        self.list = QListWidget()
        self.list.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.list.itemChanged.connect(self._ticked)
        self.popup = QMenu(self)
        holder = QWidgetAction(self.popup)
        holder.setDefaultWidget(self.list)
        self.popup.addAction(holder)
        self.popup.addAction("Show all", document.show_all_parts)
        self.clicked.connect(lambda: self.popup.popup(self.mapToGlobal(self.rect().bottomLeft())))
        for signal in (document.changed, document.solved):
            signal.connect(self._refresh)
        self._refresh()

    def _ticked(self, item: QListWidgetItem) -> None:
        is_hidden = item.checkState() == Qt.CheckState.Unchecked
        self._document.hide_part(self._document.person, item.text(), is_hidden)

    def _refresh(self) -> None:
        document = self._document
        names = document.part_names
        hidden = document.project.hidden_parts(document.target)
        with QSignalBlocker(self.list):
            if names != [self.list.item(row).text() for row in range(self.list.count())]:
                self.list.clear()
                self.list.addItems(names)
            for row, name in enumerate(names):
                state = Qt.CheckState.Unchecked if name in hidden else Qt.CheckState.Checked
                self.list.item(row).setCheckState(state)
        height = self.list.sizeHintForRow(0) * min(len(names), _MAX_ROWS) + 6
        self.list.setFixedSize(min(self.list.sizeHintForColumn(0) + 30, 400), max(height, 0))
        self.setVisible(len(names) > 1)
