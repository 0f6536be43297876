"""The inspector's tab for the clip set, and its menu."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QColor, QHideEvent, QKeySequence
from PySide6.QtWidgets import QHeaderView, QMenu, QSizePolicy, QTreeWidgetItem, QVBoxLayout, QWidget

from gui.app.workers import Worker
from gui.dialogs.set_settings import SetSettingsDialog
from gui.document.clip_set import SetDocument
from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.clip_form import ClipForm
from gui.panels.clip_player import ClipPlayer
from gui.widgets import theme
from gui.widgets.factories import button, label, row, table
from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.export.retargeting import Span
from vidmocap.clip_sets.builder import span_of
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.clip_sets.preview import ClipPreview, preview_clip
from vidmocap.export.sources import FileClip
from vidmocap.system.progress import Progress

_LIST_HEIGHT = 190
_HINT = (
    "A clip set puts ranges of several takes on one character, in one export. "
    "Set the in and out points, or select a range, and add it."
)


class ClipsPanel(QWidget):
    """Lists the set's clips, and plays the chosen one in the viewport. For the GUI thread only."""

    wanted = Signal()
    """It has something to show."""

    def __init__(
        self,
        sets: SetDocument,
        document: Document,
        transport: Transport,
        files: Files,
        player: ClipPlayer,
    ) -> None:
        super().__init__()
        self.sets, self.player = sets, player
        self._document, self._transport, self._files = document, transport, files
        self.previewer = Worker(self, "clip")
        self._chosen = ""
        self._opening: SetClip | None = None
        self._make_actions()
        self.title, self.hint = label(role="heading"), label(_HINT, "muted", wrap=True)
        self.destination = label(role="muted")
        for text in (self.title, self.destination):
            text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.add = button("Add clip", self._add, self._actions["add"].toolTip())
        self.export = button(
            "Export set", sets.export, self._actions["export"].toolTip(), "primary"
        )
        self.settings = button("Settings…", self._edit_settings, "The file, its format and preset")
        self.list = table("Clip", "Source")
        self.list.setHeaderHidden(True)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        # So that the controls below stay where they are as others come and go.
        self.list.setFixedHeight(_LIST_HEIGHT)
        self.list.setToolTip("Click to play a clip. Double-click to open its source.")
        self.form, self.problem = ClipForm(), label(wrap=True)
        self.problem.setStyleSheet(f"color: {theme.BAD};")
        self.problem.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.use_range = button("Use in and out", self._use_range, "Or the selected range")
        self.open_source = button("Open source", self._open_source, "To fix its motion")
        self.remove = button("Remove", self._remove, "Take the clip out of the set")
        self._lay_out()

        self.list.currentItemChanged.connect(self._item_chosen)
        self.list.itemClicked.connect(self._play_if_stopped)
        self.list.itemDoubleClicked.connect(self._open_source)
        self.form.edited.connect(self._edit)
        sets.opened.connect(self.wanted)
        sets.changed.connect(self._set_changed)
        document.changed.connect(self._refresh)
        document.solved.connect(self._replay)
        document.opened.connect(self._opened)
        self._refresh()

    @property
    def clip(self) -> SetClip | None:
        """The chosen one."""
        return next((c for c in self.sets.clip_set.clips if c.name == self._chosen), None)

    def hideEvent(self, event: QHideEvent) -> None:
        self._stop()

    def _make_actions(self) -> None:
        self.menu, self._actions = QMenu("&Clips", self), dict[str, QAction]()
        commands: dict[str, tuple[str, str, Callable[[], object]]] = {
            "add": ("Add the range as a clip", "Ctrl+Shift+A", self._add),
            "export": ("Export the set", "Ctrl+Shift+E", self.sets.export),
            "settings": ("Set's settings…", "", self._edit_settings),
            "open": ("Open a set…", "", self.sets.choose_and_open),
            "close": ("Close the set", "", self.sets.close),
        }
        for name, (text, keys, run) in commands.items():
            action = self._actions[name] = self.menu.addAction(text)
            action.setShortcut(QKeySequence(keys))
            shown = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{text} ({shown})" if keys else "")
            action.triggered.connect(lambda _=False, run=run: run())

    def _lay_out(self) -> None:
        column = QVBoxLayout(self)
        column.addWidget(self.title)
        column.addWidget(self.destination)
        column.addLayout(row(self.add, self.settings, self.export))
        for widget in (self.hint, self.list, self.form):
            column.addWidget(widget)
        column.addLayout(row(self.use_range, self.open_source, self.remove))
        column.addWidget(self.problem)
        column.addStretch(1)

    def _range(self) -> Span:
        if selection := self._transport.selection:
            return selection[0] / FPS, (selection[1] - 1) / FPS
        return self._transport.span

    def _add(self) -> None:
        if clip := self.sets.add(self._range()):
            self._chosen = clip.name
            self.wanted.emit()
            self._refresh()
            self._play()
            self.form.name.setFocus(Qt.FocusReason.OtherFocusReason)
            self.form.name.selectAll()

    def _edit(self, text: str, values: dict[str, Any]) -> None:
        if not (clip := self.clip):
            return

        def change(clip_set: ClipSet) -> ClipSet:
            try:
                new = replace(clip_set.named(clip.name), **values)
            except KeyError as error:
                raise MocapError(f"The set's file no longer has {clip.name!r}.") from error
            changed, self._chosen = clip_set.with_clip(clip.name, new), new.name
            return changed

        if self.sets.change(text, change) and self.clip != clip:
            self._play()

    def _use_range(self) -> None:
        start, end = (round(time, 4) for time in self._range())
        self._edit("Clip: range", {"start": start, "end": end, "cycle": None})

    def _remove(self) -> None:
        def change(clip_set: ClipSet) -> ClipSet:
            is_there = any(clip.name == self._chosen for clip in clip_set.clips)
            return clip_set.with_clip(self._chosen, None) if is_there else clip_set

        self.sets.change("Remove clip", change)

    def _open_source(self) -> None:
        if (clip := self.clip) and not self.sets.is_on_show(clip):
            self._opening = clip
            self._files.open(clip.source)

    def _opened(self) -> None:
        """A file opens at its last clip, which need not be the one that was asked for."""
        self._stop()
        wanted, self._opening, source = self._opening, None, self._document.project.source
        if wanted and isinstance(source, FileClip) and wanted.clip != source.name:
            names, is_its_file = (
                source.model.clip_names,
                source.model.path == wanted.source.resolve(),
            )
            if is_its_file and wanted.clip in names:
                self._files.open_other_clip(names.index(wanted.clip))

    def _edit_settings(self) -> None:
        if self.sets.path:
            dialog = SetSettingsDialog(self, self.sets.clip_set, self.sets.path)
            if dialog.exec():
                self.sets.change("Set's settings", dialog.applied_to)
            dialog.deleteLater()

    def _item_chosen(self, item: QTreeWidgetItem | None) -> None:
        self._chosen = item.text(0) if item else ""
        self.form.cycle.offer([], None, self.clip and self.clip.cycle)
        self._show_clip()
        self._play()

    def _set_changed(self) -> None:
        self._refresh()
        self._replay()

    def _refresh(self) -> None:
        clips, path = self.sets.clip_set.clips, self.sets.path
        self.title.setText(path.name if path else "No clip set")
        rig, outputs = self.sets.clip_set.rig, (file.name for file in self.sets.clip_set.outputs)
        self.destination.setText(f"{rig.name if rig else 'The mannequin'} → {', '.join(outputs)}")
        self.destination.setVisible(bool(path))
        can = {
            "add": self._document.project.source is not None,
            "export": bool(clips),
            "settings": bool(path),
            "close": bool(path),
        }
        for name, is_enabled in can.items():
            self._actions[name].setEnabled(is_enabled)
        for widget, name in (
            (self.add, "add"),
            (self.export, "export"),
            (self.settings, "settings"),
        ):
            widget.setEnabled(can[name])
        self.hint.setVisible(not clips)
        self.list.setVisible(bool(clips))
        row_before = self.list.currentIndex().row()
        if (
            clips
            and not self.clip
            and len(clips) == self.list.topLevelItemCount()
            and row_before >= 0
        ):
            # Undo has given it its old name back.
            self._chosen = clips[row_before].name
        with QSignalBlocker(self.list):
            # The rows are kept, since a click on one may be what has led here.
            while self.list.topLevelItemCount() > len(clips):
                self.list.takeTopLevelItem(len(clips))
            for number, clip in enumerate(clips):
                item = self.list.topLevelItem(number) or QTreeWidgetItem(self.list)
                item.setText(0, clip.name)
                item.setText(1, clip.source.name)
                item.setForeground(1, QColor(theme.MUTED))
            chosen = clips.index(self.clip) if self.clip else -1
            self.list.setCurrentIndex(self.list.model().index(chosen, 0))
        self._show_clip()

    def _show_clip(self) -> None:
        clip = self.clip
        is_on_show = bool(clip and self.sets.is_on_show(clip))
        for widget in (self.form, self.remove):
            widget.setVisible(bool(clip))
        self.use_range.setVisible(is_on_show)
        self.open_source.setVisible(bool(clip) and not is_on_show)
        if clip:
            self.form.show_clip(clip, self.sets.clip_set)

    def _replay(self) -> None:
        if self.isVisible() and (self.player.preview or self.previewer.busy):
            self._play()

    def _play_if_stopped(self) -> None:
        if not (self.player.preview or self.previewer.busy):
            self._play()

    def _play(self) -> None:
        if not (clip := self.clip):
            self._stop()
            return
        build = self.sets.builder()

        def prepare(progress: Progress) -> tuple[ClipPreview, Span]:
            builder = build(progress)
            shaped, person = builder.shaped(clip), builder.retargeted(clip)
            span = span_of(clip, person.motion)
            return preview_clip(person, shaped, span), span

        def done(prepared: tuple[ClipPreview, Span]) -> None:
            self.problem.clear()
            self.form.cycle.offer(prepared[0].cycles, prepared[1], clip.cycle)
            self.player.play(clip.name, prepared[0], self.sets.is_on_show(clip))

        self.previewer.run(prepare, done, self._failed)

    def _failed(self, why: str) -> None:
        self.player.stop()
        self.problem.setText(why)

    def _stop(self) -> None:
        self.previewer.cancel()
        self.problem.clear()
        self.player.stop()
