"""The main window: it lays the panels out and joins them to the document."""

import logging
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QSplitter, QVBoxLayout, QWidget

from gui.app.actions import Actions
from gui.app.preferences import Preferences
from gui.app.workers import Worker
from gui.document.clip_set import SetDocument
from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.document.views import ViewCommands
from gui.panels.banner import Banner, BannerHandler
from gui.panels.clip_player import ClipPlayer
from gui.panels.clips import ClipsPanel
from gui.panels.footage import FootagePanel
from gui.panels.inspector import Inspector
from gui.panels.jobs import JobBar
from gui.panels.timeline import Timeline
from gui.panels.viewport import Viewport
from gui.panels.views import ViewsPane
from gui.widgets.factories import ask


class _Pane(NamedTuple):
    widget: QWidget
    size_px: int
    grows: bool = True
    """Whether it takes a share of any extra room."""


def _splitter(orientation: Qt.Orientation, *panes: _Pane) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=3)
    for index, pane in enumerate(panes):
        splitter.addWidget(pane.widget)
        splitter.setStretchFactor(index, int(pane.grows))
    splitter.setSizes([pane.size_px for pane in panes])
    return splitter


class MainWindow(QMainWindow):
    """Like every widget, it is for the UI thread only. Call `files.start` once it is shown."""

    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.document = document = Document(self)
        self.transport = transport = Transport(document)
        self.banner = Banner()
        self.files = files = Files(self, document, self.banner, self.preferences)
        self.commands = Actions(self, document, transport, files, self.preferences)
        self.footage = FootagePanel(document, transport, files)
        self.view_commands = ViewCommands(self, document, files, self.banner, self.preferences)
        self.commands.file_menu.insertAction(self.commands.relink, self.view_commands.add)
        self.views = ViewsPane(document, transport, self.footage, self.view_commands)
        self.viewport = Viewport(document, transport, self.commands, files.opener)
        self.timeline = Timeline(document, transport, self.commands)
        self.inspector = Inspector(document, transport, files)
        self.sets = SetDocument(self, document, files, self.banner, self.preferences)
        player = ClipPlayer(self.viewport, transport)
        self.clips = ClipsPanel(self.sets, document, transport, files, player)
        self.inspector.add_page("Clips", self.clips)
        self.clips.wanted.connect(lambda: self.inspector.show_page(self.clips))
        # Before Help.
        for menu in (self.viewport.pose_menu, self.clips.menu):
            self.menuBar().insertMenu(self.menuBar().actions()[-1], menu)
        self.jobs = JobBar(
            [files.opener, files.loader, files.exporter, document.reworker, files.recordings.solver]
        )
        # In the toolbar, so that nothing moves when a job starts.
        self.commands.toolbar_centre.addWidget(self.jobs)
        self._lay_out()

        self.inspector.people.add.toggled.connect(self.footage.picture.draw_boxes)
        self.footage.picture.boxed.connect(self.inspector.people.add_at)
        files.sample_shown.connect(lambda: transport.play(True))
        document.failed.connect(self.banner.error)
        document.changed.connect(self._update_title)
        self._warnings = BannerHandler(self.banner)
        logging.getLogger("vidmocap").addHandler(self._warnings)
        self.setAcceptDrops(True)
        self._update_title()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        place = self.viewport.mapFrom(self, event.position().toPoint())
        self.files.dropped(self.view_commands.dropped(paths), self.viewport.rect().contains(place))
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        buttons = QMessageBox.StandardButton
        question = "A conversion or an export is still running. Stop it and quit?"
        files = self.files
        is_busy = files.opener.busy or files.exporter.busy or files.recordings.solver.busy
        if (
            is_busy and ask(self, question, buttons.Yes | buttons.No) != buttons.Yes
        ) or not self.files.may_drop_work():
            event.ignore()
            return
        self.files.close()
        self.release()
        event.accept()

    def release(self) -> None:
        """Save the layout, and stop every job and view. It asks nothing, and deletes nothing."""
        self.preferences.set_layout("window", self.saveGeometry())
        for name, splitter in self._splitters.items():
            self.preferences.set_layout(name, splitter.saveState())
        self.clips.player.stop()
        self.transport.release()
        for worker in self.findChildren(Worker):
            worker.close()
        self.document.history.blockSignals(True)
        self.footage.picture.release()
        self.views.release()
        self.viewport.release()
        logging.getLogger("vidmocap").removeHandler(self._warnings)

    def _lay_out(self) -> None:
        horizontal, vertical = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        views = _splitter(horizontal, _Pane(self.views, 500), _Pane(self.viewport, 500))
        stage = _splitter(vertical, _Pane(views, 410), _Pane(self.timeline, 220, grows=False))
        whole = _splitter(horizontal, _Pane(stage, 1000), _Pane(self.inspector, 280, grows=False))
        self._splitters = {"views": views, "stage": stage, "whole": whole}
        central = QWidget()
        layout = QVBoxLayout(central)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.banner)
        layout.addWidget(whole, 1)
        self.setCentralWidget(central)
        self.resize(1280, 720)
        self.restoreGeometry(self.preferences.layout("window"))
        for name, splitter in self._splitters.items():
            splitter.restoreState(self.preferences.layout(name))

    def _update_title(self) -> None:
        source, path = self.document.project.source, self.document.path
        name = path.name if path else source.name if source else ""
        # Qt shows the unsaved mark in place of [*], and takes two of them for the text itself.
        self.setWindowTitle(
            f"{name.replace('[*]', '[*][*]')}[*] - vidmocap" if name else "vidmocap[*]"
        )
        self.setWindowModified(self.document.has_unsaved_work)
