"""Work the real window with a mouse, a keyboard and dropped files."""

from contextlib import contextmanager

import numpy as np
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from gui.app.workers import Worker

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class User:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window

    @property
    def document(self):
        return self.window.document

    @property
    def error(self):
        return self.window.banner.message.text() if self.window.banner.isVisible() else ""

    def wait(self):
        workers = self.window.findChildren(Worker)
        self.qtbot.waitUntil(lambda: not any(worker.busy for worker in workers), timeout=120_000)
        QApplication.processEvents()

    def drop(self, path, on=None, wait=True):
        on = on or self.window.footage
        place, data = on.mapTo(self.window, on.rect().center()), QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        details = (Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        try:
            entering = QDragEnterEvent(QPointF(place), *details)
        except TypeError:
            # The oldest Qt that we allow takes only what the newest deprecates.
            entering = QDragEnterEvent(place, *details)
        QApplication.sendEvent(self.window, entering)
        QApplication.sendEvent(self.window, QDropEvent(QPointF(place), *details))
        if wait:
            self.wait()

    def press(self, keys):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        QTest.keySequence(self.window, QKeySequence(keys))
        self.wait()

    def click(self, widget):
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        self.wait()

    def drag(self, widget, start, end, button=LEFT):
        start, end = (QPoint(round(x), round(y)) for x, y in (start, end))
        QTest.mousePress(widget, button, pos=start)
        QTest.mouseMove(widget, end)
        QTest.mouseRelease(widget, button, pos=end)
        self.wait()

    def drag_lane(self, lane, first, last):
        lanes = self.window.timeline.lanes
        self.drag(
            lanes, *((lanes.x_of(frame / 30), lanes.lanes[lane].top + 5) for frame in (first, last))
        )

    def picture(self, widget):
        image = widget.grab().toImage().convertToFormat(QImage.Format.Format_RGBX8888)
        return (
            np.array(image.constBits())
            .reshape(image.height(), image.width(), 4)[..., :3]
            .astype(int)
        )

    @contextmanager
    def answering(self, *answers):
        """Meet each dialog that opens: with a button, a file name, or a function of the dialog."""
        waiting, faults, met = list(answers), [], []

        def answer():
            dialog = QApplication.activeModalWidget()
            # A call that was still queued when its block ended must not take the next one's dialog.
            if not timer.isActive() or dialog is None or dialog in met:
                return
            met.append(dialog)
            try:
                reply = waiting.pop(0)
                if isinstance(dialog, QMessageBox):
                    dialog.button(reply).click()
                elif isinstance(dialog, QFileDialog):
                    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
                    dialog.accept()
                else:
                    reply(dialog)
            except Exception as fault:
                faults.append(fault)
                dialog.reject()

        timer = QTimer(interval=20)
        # Not from the timer's own slot, which would stay blocked while a dialog opens another.
        timer.timeout.connect(lambda: QTimer.singleShot(0, answer))
        timer.start()
        try:
            yield
        finally:
            timer.stop()
        if faults:
            raise faults[0]
        assert not waiting, "a dialog did not open"

    def close(self, if_unsaved):
        with self.answering(*[if_unsaved] * self.document.has_unsaved_work):
            self.window.close()

    def export(self, path, prepare=lambda dialog: None):
        def fill_in(dialog):
            dialog.file.setText(str(path))
            prepare(dialog)
            self.qtbot.waitUntil(lambda: not dialog.checker.busy, timeout=60_000)
            self.checks = [
                dialog.findings.topLevelItem(n).text(0)
                for n in range(dialog.findings.topLevelItemCount())
            ]
            assert not dialog.findings.horizontalScrollBar().maximum()
            dialog.export.click()

        with self.answering(fill_in):
            self.click(self.window.commands.export_button)
