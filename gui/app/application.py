"""Create and configure the Qt application."""

import gc
import os
import sys
from pathlib import Path

import cv2
from PySide6.QtWidgets import QApplication

from gui.app.workers import collect_garbage_on_this_thread
from gui.widgets.icons import app_icon
from gui.widgets.theme import apply_theme


def unset_opencv_qt_paths() -> None:
    """Importing OpenCV points Qt at the plugins of another Qt, which crash this one."""
    for name in ("QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_FONTDIR"):
        if Path(os.environ.get(name, "")).is_relative_to(Path(cv2.__file__).parent):
            del os.environ[name]


def create_application() -> QApplication:
    """Call it once, on the main thread, before making any widget."""
    unset_opencv_qt_paths()
    application = QApplication(sys.argv[:1])
    prepare(application)
    # Objects from start-up never die, and scanning them would make each collection a stall.
    gc.freeze()
    return application


def prepare(application: QApplication) -> None:
    """Give an application our name, theme, icon and garbage collection."""
    application.setApplicationName("vidmocap")
    collect_garbage_on_this_thread(application)
    apply_theme(application)
    application.setWindowIcon(app_icon())
