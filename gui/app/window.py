"""The main window: it lays the panels out and joins them to the document."""

import logging
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QMessageBox, QSplitter, QVBoxLayout, QWidget

from gui.app.actions import Actions
from gui.app.preferences import Preferences
from gui.app.workers import Worker
from gui.document.files import Files
from gui.document.state import Document
from gui.document.transport import Transport
from gui.panels.banner import Banner, BannerHandler
from gui.panels.footage import FootagePanel
from gui.panels.inspector import Inspector
from gui.panels.jobs import JobBar
from gui.panels.timeline import Timeline
from gui.panels.viewport import Viewport
from gui.widgets.makers import ask


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.document = document = Document(self)
        self.transport = transport = Transport(document)
        self.banner = Banner()
        self.files = files = Files(self, document, self.banner, self.preferences)
        self.commands = Actions(self, document, transport, files, self.preferences)
        self.footage = FootagePanel(document, transport, files)
        self.viewport = Viewport(document, transport, self.commands, files.opener)
        self.timeline = Timeline(document, transport, self.commands)
        self.inspector = Inspector(document, transport, files)
        self.jobs = JobBar([files.opener, files.exporter, document.reworker])
        # In the toolbar, so that nothing moves when a job starts.
        self.commands.middle.addWidget(self.jobs)
        self._lay_out()

        self.inspector.people.add.toggled.connect(self.footage.picture.draw_boxes)
        self.footage.picture.boxed.connect(self.inspector.people.add_at)
        document.failed.connect(self.banner.error)
        document.changed.connect(self._retitle)
        self._warnings = BannerHandler(self.banner)
        logging.getLogger("vidmocap").addHandler(self._warnings)
        self.setAcceptDrops(True)
        self._retitle()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        place = self.viewport.mapFrom(self, event.position().toPoint())
        self.files.dropped(paths, self.viewport.rect().contains(place))
        event.acceptProposedAction()

    def closeEvent(self, event: QCloseEvent) -> None:
        buttons = QMessageBox.StandardButton
        question = "A conversion or an export is still running. Stop it and quit?"
        is_busy = self.files.opener.busy or self.files.exporter.busy
        if (
            is_busy and ask(self, question, buttons.Yes | buttons.No) != buttons.Yes
        ) or not self.files.may_drop_work():
            event.ignore()
            return
        self.files.close()
        self.release()
        event.accept()

    def release(self) -> None:
        """Remember the layout, and end every job and view. It asks nothing, and drops no copy."""
        self.preferences.set_layout("window", self.saveGeometry())
        for name, splitter in self._splitters.items():
            self.preferences.set_layout(name, splitter.saveState())
        self.transport.play(False)
        for worker in self.findChildren(Worker):
            worker.close()
        self.document.history.blockSignals(True)
        self.footage.picture.release()
        self.viewport.release()
        logging.getLogger("vidmocap").removeHandler(self._warnings)

    def _lay_out(self) -> None:
        def split(way: Qt.Orientation, *parts: tuple[QWidget, int, int]) -> QSplitter:
            splitter = QSplitter(way, childrenCollapsible=False, handleWidth=3)
            for index, (widget, _, stretch) in enumerate(parts):
                splitter.addWidget(widget)
                splitter.setStretchFactor(index, stretch)
            splitter.setSizes([size for _, size, _ in parts])
            return splitter

        across, down = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
        views = split(across, (self.footage, 500, 1), (self.viewport, 500, 1))
        stage = split(down, (views, 410, 1), (self.timeline, 220, 0))
        whole = split(across, (stage, 1000, 1), (self.inspector, 280, 0))
        self._splitters = {"views": views, "stage": stage, "whole": whole}
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.banner)
        layout.addWidget(whole, 1)
        self.setCentralWidget(centre)
        self.resize(1280, 720)
        self.restoreGeometry(self.preferences.layout("window"))
        for name, splitter in self._splitters.items():
            splitter.restoreState(self.preferences.layout(name))

    def _retitle(self) -> None:
        source, path = self.document.project.source, self.document.path
        name = path.name if path else source.name if source else ""
        # Qt shows the unsaved mark in place of [*], and takes two of them for the text itself.
        self.setWindowTitle(
            f"{name.replace('[*]', '[*][*]')}[*] - vidmocap" if name else "vidmocap[*]"
        )
        self.setWindowModified(self.document.has_unsaved_work)
