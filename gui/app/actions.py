"""Every command, with its shortcut, and the menus and toolbar that hold them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QMenu, QMessageBox, QSizePolicy, QWidget

from gui.app.preferences import Preferences
from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.widgets.factories import ask, button
from gui.widgets.icons import icon
from gui.widgets.theme import DARKEST
from vidmocap.options import CaptureOptions
from vidmocap.recapture import capture_options_of, recaptured

_Key = QKeySequence.StandardKey
_Button = QMessageBox.StandardButton


class _Toggle(NamedTuple):
    text: str
    shortcut: str
    default: bool


_VIEW_TOGGLES = {
    "skeleton": _Toggle("Skeleton", "B", False),
    "path": _Toggle("Path of the hips", "P", True),
    "contacts": _Toggle("Contacts", "C", True),
    "ghost": _Toggle("Ghost before clean-up", "G", False),
    "follow": _Toggle("Follow the character", "F", True),
    "camera": _Toggle("Look through the video's camera", "0", False),
}


class Actions(QObject):
    """The window's `QAction`s, enabled and ticked in step with the document."""

    def __init__(
        self,
        window: QMainWindow,
        document: Document,
        transport: Transport,
        files: Files,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, document, files
        self._preferences = preferences
        make = self._make
        self.open = make(
            "Open…", files.choose_and_open, _Key.Open, "open", "Open a video, take or clip"
        )
        self.record = make(
            "Record…", files.record, "Ctrl+Shift+R", "record", "Record from a webcam"
        )
        self.character = make(
            "Character…", files.choose_character, "Ctrl+R", "character", "Choose a character"
        )
        self.save = make("Save", files.save, _Key.Save, "save", "Save the take, with its fixes")
        self.save_as = make("Save as…", partial(files.save, True), "Ctrl+Shift+S")
        self.export = make("Export…", files.export, "Ctrl+E", "export")
        self.relink = make("Relink video…", files.relink)
        self.trim = make("Trim and crop…", files.capturing.trim_take, "Ctrl+T")
        self.capture_settings = make("Capture settings…", files.choose_capture_settings)
        self.undo = make("Undo", document.history.undo, _Key.Undo, "undo")
        self.redo = make("Redo", document.history.redo, _Key.Redo, "redo")
        self.redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
        self.rotations = {
            degrees: make(text, partial(self._rotate, degrees))
            for degrees, text in CaptureOptions.declared()["rotate"].choices.items()
        }
        self._rotation_group = QActionGroup(self)
        for action in self.rotations.values():
            action.setCheckable(True)
            self._rotation_group.addAction(action)

        self.play = make(
            "Play or pause", lambda: transport.play(not transport.is_playing), "Space", "play"
        )
        self.to_start = make(
            "Go to the start", lambda: transport.seek(transport.span[0]), "Home", "start"
        )
        self.back = make("Previous frame", partial(transport.step, -1), "Left", "back")
        self.forward = make("Next frame", partial(transport.step, 1), "Right", "forward")
        self.mark_in = make("Set the in point", transport.mark_in, "I", "in")
        self.mark_out = make("Set the out point", transport.mark_out, "O", "out")
        self.clear_span = make("Clear in and out", partial(transport.set_span, None), "Alt+X")
        self.loop = self._toggle("loop", _Toggle("Loop", "L", True))
        self.loop.toggled.connect(partial(setattr, transport, "loops"))
        transport.loops = self.loop.isChecked()
        self.sound = self._toggle("sound", _Toggle("Sound", "M", True))
        self.sound.toggled.connect(lambda is_on: setattr(transport, "is_muted", not is_on))
        transport.is_muted = not self.sound.isChecked()
        transport.playing_changed.connect(
            lambda on: self.play.setIcon(icon("pause" if on else "play"))
        )
        to_end = make("Go to the end", lambda: transport.seek(transport.span[1]), "End")
        self._playback = [self.play, self.back, self.forward, self.to_start, to_end, self.loop]
        self._playback += [self.sound, self.mark_in, self.mark_out, self.clear_span]

        self.view = {name: self._toggle(name, toggle) for name, toggle in _VIEW_TOGGLES.items()}
        self.reset_view = make("Reset the view", lambda: None, "R", "reset")
        self._build_menus()
        self._build_toolbar()
        document.changed.connect(self._update)
        document.history.indexChanged.connect(self._update)
        self._update()

    def _make(
        self,
        text: str,
        run: Callable[[], object],
        keys: _Key | str = "",
        icon_name: str = "",
        tip: str = "",
    ) -> QAction:
        action = QAction(text, self._window)
        action.setShortcut(QKeySequence(keys))
        if icon_name:
            action.setIcon(icon(icon_name))
        shortcut = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{tip or text} ({shortcut})" if shortcut else tip)
        action.triggered.connect(lambda: run())
        return action

    def _toggle(self, name: str, toggle: _Toggle) -> QAction:
        """A checkable action whose state is remembered. `name` is also its icon's."""
        action = self._make(toggle.text, lambda: None, toggle.shortcut, name)
        action.setCheckable(True)
        action.setIconVisibleInMenu(False)
        action.setChecked(self._preferences.view_toggle(name, toggle.default))
        action.toggled.connect(partial(self._preferences.set_view_toggle, name))
        return action

    def _build_menus(self) -> None:
        bar = self._window.menuBar()
        file = self.file_menu = bar.addMenu("&File")
        file.addActions([self.open, self._make("Open the sample clip", self._files.try_sample)])
        self.recent = file.addMenu("Open recent")
        self.recent.aboutToShow.connect(partial(self._list_recent, self.recent))
        file.addActions([self.record, self.capture_settings, self.character, self.relink])
        file.addSeparator()
        file.addActions([self.save, self.save_as, self.export])
        file.addSeparator()
        file.addAction(self._make("Quit", self._window.close, "Ctrl+Q"))
        edit = bar.addMenu("&Edit")
        edit.addActions([self.undo, self.redo])
        edit.addSeparator()
        edit.addAction(self.trim)
        edit.addMenu("Rotate the video").addActions(self._rotation_group.actions())
        bar.addMenu("&Playback").addActions(self._playback)
        bar.addMenu("&View").addActions([*self.view.values(), self.reset_view])
        bar.addMenu("&Help").addAction(self._make("About vidmocap", self._about))

    def _build_toolbar(self) -> None:
        toolbar = self._window.addToolBar("Main")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setIconSize(QSize(18, 18))
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.undo.setIconText("Undo")
        self.redo.setIconText("Redo")
        toolbar.addActions([self.open, self.record, self.character, self.save])
        toolbar.addSeparator()
        toolbar.addActions([self.undo, self.redo])
        spacer = QWidget()
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.toolbar_centre = QHBoxLayout(spacer)
        self.toolbar_centre.setContentsMargins(0, 0, 0, 0)
        toolbar.addWidget(spacer)
        self.export_button = button("Export", self.export.trigger, self.export.toolTip(), "primary")
        self.export_button.setIcon(icon("export", DARKEST))
        self.export_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        toolbar.addWidget(self.export_button)

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._preferences.recent:
            # A lone ampersand would mark a shortcut.
            menu.addAction(str(path).replace("&", "&&"), partial(self._files.open, path))
        if menu.isEmpty():
            menu.addAction("Nothing yet").setEnabled(False)

    def _rotate(self, degrees: int) -> None:
        # The tick moves only once the take has.
        self._update()
        if not (take := self._document.project.take) or degrees == take.source.rotation:
            return
        question = "The video will be captured again, without the fixes made so far."
        has_fixes = take.is_reworked or any(person.edits for person in take.people)
        if not has_fixes or ask(self._window, question, _Button.Ok | _Button.Cancel) == _Button.Ok:
            self._document.rework(
                "Rotate the video",
                lambda now, progress: recaptured(
                    now, replace(capture_options_of(now), rotate=degrees), progress
                ),
            )

    def _about(self) -> None:
        text = (
            f"vidmocap {version('vidmocap')}, under the Apache License 2.0.\n\n"
            "Keypoints come from Google's MediaPipe networks. The lifter was trained on motion "
            "from the CMU Graphics Lab and from ACCAD at Ohio State University."
            " Built with Qt."
        )
        ask(self._window, text, _Button.Close)

    def _update(self) -> None:
        project, history = self._document.project, self._document.history
        self.export_button.setEnabled(project.source is not None)
        for action in (self.save, self.save_as, self.export, *self._playback):
            action.setEnabled(project.source is not None)
        for action in (self.relink, self.trim, self.view["camera"]):
            action.setEnabled(project.take is not None)
        self._rotation_group.setEnabled(project.take is not None)
        self.rotations[project.take.source.rotation if project.take else 0].setChecked(True)
        self.undo.setEnabled(history.canUndo())
        self.redo.setEnabled(history.canRedo())
        self.undo.setText(f"Undo {history.undoText().lower()}".strip())
        self.redo.setText(f"Redo {history.redoText().lower()}".strip())
