"""Start the app as its launcher does, fix the take, and send it a signal in a chosen state.

python -m tests.gui.driven TAKE SIGNAL STATE
"""

import os
import signal
import sys
import time
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow

from gui.app.launch import launch


def drive(window, number, state):
    # These may load only once the launcher has prepared the process.
    from gui.document.files import SAMPLE
    from vidmocap.take.edits.bad_range import BadRange

    def when(is_ready, act):
        QTimer.singleShot(20, act if is_ready() else lambda: when(is_ready, act))

    def fix_and_signal():
        # Together, so that the copy that is made every second cannot have this fix.
        window.document.add_edit("Fix", BadRange(5, 9))
        for _ in range(2):
            os.kill(os.getpid(), number)

    modal = QApplication.activeModalWidget

    def ask_to_replace():
        dialog = modal()
        dialog.file.setText(str(window.document.path.with_suffix(".glb")))
        dialog.path.write_text("mine")
        when(lambda: modal() is not dialog, fix_and_signal)
        dialog.accept()

    def converting():
        window.files.open(SAMPLE)
        when(lambda: window.footage.picture.is_previewing_tracking, fix_and_signal)

    def exporting():
        when(modal, ask_to_replace)
        window.files.export()

    def closing():
        window.document.add_edit("Fix", BadRange(1, 3))
        when(modal, fix_and_signal)
        window.close()

    def stuck():
        sys.modules["gui.app.shutdown"]._GRACE_S = 0.5
        window.files.exporter.run(lambda _: time.sleep(600), bool, bool)
        when(lambda: True, fix_and_signal)

    def recording():
        from pytest import MonkeyPatch

        from tests.fake_camera import FakeCapture, plug_in

        def start():
            modal().countdown.setValue(0)
            modal().toggle()
            when(lambda: modal().status.text().endswith("1 s"), fix_and_signal)

        folder = window.document.path.parent
        plug_in(MonkeyPatch(), folder, FakeCapture())
        window.preferences.record_folder = folder
        when(lambda: modal() and modal().view.shown, start)
        window.files.record()

    states = {act.__name__: act for act in (converting, exporting, closing, stuck, recording)}
    when(lambda: window.document.project.take, states[state])


def main(take, name, state):
    # The tests themselves may run in the background, or under nohup.
    signal.signal(signal.Signals[name], signal.SIG_DFL)

    start = QMainWindow.show

    def show(window):
        start(window)
        drive(window, signal.Signals[name], state)

    QMainWindow.show = show
    return launch(Path(take))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
