import gc
import os
import sys
import threading

import pytest
from PySide6.QtWidgets import QMessageBox

import vidmocap
from gui.app.application import prepare, unset_opencv_qt_paths
from gui.app.window import MainWindow
from tests.gui.user import User

unset_opencv_qt_paths()
if sys.platform == "linux" and not os.environ.get("DISPLAY"):
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    for name in ("config", "state"):
        monkeypatch.setenv(f"VIDMOCAP_{name.upper()}_DIR", str(tmp_path / name))


@pytest.fixture(scope="session")
def prepared(qapp):
    prepare(qapp)


@pytest.fixture
def start(qtbot, prepared):
    """Start the app, as often as a test likes. No thread may outlive its window."""
    gc.disable()
    users, threads = [], set(threading.enumerate())

    def start_app(file=None):
        window = MainWindow()
        window.show()
        qtbot.waitExposed(window)
        window.activateWindow()
        window.files.start(file)
        users.append(User(qtbot, window))
        users[-1].wait()
        return users[-1]

    yield start_app
    for user in users:
        if user.window.isVisible():
            user.close(QMessageBox.StandardButton.Discard)
        user.window.deleteLater()
    assert set(threading.enumerate()) <= threads
    gc.collect()
    # The other tests have no event loop to collect their garbage.
    gc.enable()


@pytest.fixture
def saved_take(take, tmp_path):
    vidmocap.convert(take, tmp_path / "sample.take")
    return tmp_path / "sample.take"


@pytest.fixture
def user(start, saved_take):
    return start(saved_take)
