"""The list of recorded takes, in which to name, play, star and discard them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from gui.document.recordings import Recordings
from gui.document.replay import ReplayPlayer
from gui.panels.trim_bar import clock_text
from gui.widgets import theme
from gui.widgets.factories import label, row, table, tool
from gui.widgets.icons import icon
from vidmocap.live.take_list import DISCARDED, Recording

STAR, NAME, LENGTH, STATE = range(4)
"""The columns."""


class TakeListPanel(QWidget):
    """Its keys work anywhere in its window, on the selected take. The newest is at the top."""

    selected = Signal()

    def __init__(self, recordings: Recordings, replay: ReplayPlayer) -> None:
        super().__init__()
        self._recordings, self._replay = recordings, replay
        self.items: dict[int, QTreeWidgetItem] = {}
        """By each take's number."""
        self._discarded: list[int] = []
        self._names: dict[int, str] = {}
        self._may_play = True
        self._make_list()
        command = self._command
        self.play = command("Play or stop", "P", self._toggle_playing, "play")
        self.rename = command("Name", "F2", self._edit_name, "rename")
        self.star = command("Star", "S", self._toggle_star, "star")
        self.discard = command(
            f"Discard, into the folder '{DISCARDED}'", "Del", self._discard, "discard"
        )
        self.undo = command("Bring back the last discarded", "Ctrl+Z", self._bring_back, "undo")
        for keys, step in (("Up", -1), ("Down", 1)):
            command(keys, keys, partial(self._step, step))
        tools = map(tool, (self.play, self.rename, self.star, self.discard, self.undo))
        heading = row(label("Takes", "heading"), None, *tools)
        heading.setSpacing(0)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addLayout(heading)
        layout.addWidget(self.list)
        self.setFixedWidth(300)
        recordings.changed.connect(self._refresh)
        recordings.solver.progressed.connect(self._show_progress)
        replay.changed.connect(self._update_commands)
        self._refresh()

    @property
    def current(self) -> Recording | None:
        item = self.list.currentItem()
        return self._recordings.takes[self._number_of(item)] if item else None

    def select(self, number: int) -> None:
        if number in self.items:
            self.list.setCurrentItem(self.items[number])

    def allow_playing(self, is_allowed: bool) -> None:
        self._may_play = is_allowed
        if self._replay.recording and not is_allowed:
            self._replay.play(None)
        self._update_commands()

    def forget_folder(self) -> None:
        """Call this before the folder changes, since numbers mean nothing in another."""
        self._replay.play(None)
        with QSignalBlocker(self.list):
            self.list.clear()
        self.items, self._discarded, self._names = {}, [], {}

    def _make_list(self) -> None:
        self.list = table("", "Name", "Length", "State")
        self.list.setHeaderHidden(True)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self.list.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.list.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.list.itemClicked.connect(
            lambda _, column: self._toggle_star() if column == STAR else None
        )
        self.list.itemDoubleClicked.connect(
            lambda _, column: self._edit_name() if column != STAR else None
        )
        self.list.itemChanged.connect(self._named)
        self.list.itemDelegate().closeEditor.connect(lambda *_: self.window().setFocus())
        self.list.currentItemChanged.connect(self._current_changed)

    def _command(self, text: str, keys: str, run: Callable[[], object], name: str = "") -> QAction:
        action = QAction(icon(name), text, self) if name else QAction(text, self)
        action.setShortcut(keys)
        action.setAutoRepeat(not name)
        action.setToolTip(f"{text} ({keys})")
        action.triggered.connect(lambda: run())
        self.addAction(action)
        return action

    def _number_of(self, item: QTreeWidgetItem) -> int:
        return next(number for number, own in self.items.items() if own is item)

    def _refresh(self) -> None:
        """Rows are changed in place, so that a name that is being typed is not lost."""
        kept = {recording.number: recording for recording in self._recordings.takes.kept}
        with QSignalBlocker(self.list):
            for number in self.items.keys() - kept.keys():
                self.list.takeTopLevelItem(self.list.indexOfTopLevelItem(self.items.pop(number)))
                del self._names[number]
            for place, number in enumerate(sorted(kept, reverse=True)):
                if number not in self.items:
                    self.items[number] = item = QTreeWidgetItem()
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                    self.list.insertTopLevelItem(place, item)
                self._fill(self.items[number], kept[number])
            if kept and not self.list.currentItem():
                self.select(max(kept))
        self._update_commands()

    def _fill(self, item: QTreeWidgetItem, recording: Recording) -> None:
        recordings, colour = self._recordings, theme.MUTED
        if recordings.is_solved(recording):
            state, colour = "Ready", theme.GOOD
        elif recording.problem:
            state, colour = "Failed", theme.BAD
        elif recordings.takes.video_of(recording) == recordings.solving:
            state = item.text(STATE) if item.text(STATE).endswith("%") else "Solving"
        else:
            state = "Waiting"
        if self._names.get(recording.number) != recording.name:
            self._names[recording.number] = recording.name
            item.setText(NAME, recording.name)
        for column, text, shade in (
            (STAR, "★" if recording.is_starred else "☆", theme.WARNING),
            (LENGTH, clock_text(recording.seconds), theme.MUTED),
            (STATE, state, colour),
        ):
            item.setText(column, text)
            item.setForeground(column, QColor(theme.MUTED if text == "☆" else shade))

    def _show_progress(self, stage: str, fraction: float) -> None:
        takes = self._recordings.takes
        for number, item in self.items.items():
            if stage == "Tracking" and takes.video_of(takes[number]) == self._recordings.solving:
                with QSignalBlocker(self.list):
                    item.setText(STATE, f"Solving {min(fraction, 0.99):.0%}")

    def _update_commands(self) -> None:
        for action in (self.rename, self.star, self.discard):
            action.setEnabled(self.current is not None)
        self.play.setEnabled(self.current is not None and self._may_play)
        self.play.setIcon(icon("pause" if self._replay.recording else "play"))
        self.undo.setEnabled(bool(self._discarded))
        self.selected.emit()

    def _current_changed(self) -> None:
        if self._replay.recording:
            self._replay.play(self.current)
        self._update_commands()

    def _step(self, rows: int) -> None:
        if current := self.list.currentItem():
            item = self.list.topLevelItem(self.list.indexOfTopLevelItem(current) + rows)
            self.list.setCurrentItem(item or current)

    def _toggle_playing(self) -> None:
        self._replay.play(None if self._replay.recording else self.current)

    def _edit_name(self) -> None:
        if item := self.list.currentItem():
            self.list.editItem(item, NAME)

    def _named(self, item: QTreeWidgetItem, column: int) -> None:
        # Whatever was typed, the row is to show the name that came of it.
        self._names[number := self._number_of(item)] = ""
        self._recordings.rename(number, item.text(NAME))

    def _toggle_star(self) -> None:
        if recording := self.current:
            self._recordings.change(recording.number, is_starred=not recording.is_starred)

    def _discard(self) -> None:
        if recording := self.current:
            self._replay.play(None)
            self._discarded.append(recording.number)
            self._recordings.change(recording.number, is_discarded=True)

    def _bring_back(self) -> None:
        self._recordings.change(number := self._discarded.pop(), is_discarded=False)
        self.select(number)
