"""Start the app, or say what the machine lacks. Qt itself would abort without a useful word."""

import ctypes
import os
import signal
import sys
from importlib.util import find_spec
from pathlib import Path

from vidmocap.system.folders import ensure_home
from vidmocap.system.signals import on_stop_signals
from vidmocap.system.threads import keep_cores_for_networks

_PLUGINS = {"xcb": "libqxcb.so", "offscreen": "libqoffscreen.so"}


def main() -> None:
    """The `vidmocap-gui` command, with an optional file to open."""
    sys.exit(launch(Path(sys.argv[1]) if len(sys.argv) > 1 else None))


def launch(file: Path | None) -> int:
    """Run the app until it is closed, and return the exit status."""
    keep_cores_for_networks()
    ensure_home()
    # Until there is a window, there is nothing to lose.
    on_stop_signals(signal.SIG_DFL)
    if problem := missing_from_system():
        print(f"Error: {problem}", file=sys.stderr)
        return 1
    from PySide6.QtCore import QTimer

    from gui.app.application import create_application
    from gui.app.shutdown import run_until_stopped
    from gui.app.window import MainWindow

    application = create_application()
    window = MainWindow()
    window.show()
    # The window is drawn before anything is loaded into it.
    QTimer.singleShot(100, lambda: window.files.start(file))
    return run_until_stopped(application, window)


def missing_from_system() -> str | None:
    """A message that names the screen or system library that Qt lacks, or None."""
    if sys.platform != "linux":
        return None
    on_wayland = "WAYLAND_DISPLAY" in os.environ
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if on_wayland else "xcb")
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return "The app needs a screen, and there is none here. `vidmocap convert` works without."
    package = find_spec("PySide6")
    qt = Path(package.origin or "").parent / "Qt" if package else Path()
    libraries = [
        qt / "lib" / "libQt6Gui.so.6",
        qt / "plugins" / "platforms" / _PLUGINS.get(platform, ""),
    ]
    for library in filter(Path.is_file, libraries):
        try:
            ctypes.CDLL(str(library))
        except OSError as error:
            return (
                f"The app needs the system library {str(error).partition(':')[0]}. Install it with "
                "your package manager; the README lists the packages for Debian and Ubuntu."
            )
    return None
