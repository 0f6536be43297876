"""Take assets/app.png: the app with the sample clip open.

Run from the repository's root, on a screen: python -m assets.make_screenshot
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.app import run_until, wait_for_jobs
from gui.app.application import create_application
from gui.app.window import MainWindow
from gui.document.files import SAMPLE
from vidmocap.project import Project


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
        application, window = create_application(), MainWindow()
        window.show()
        window.files.start(SAMPLE)
        wait_for_jobs(window)
        window.transport.seek(3)
        wait_for_jobs(window)
        # The viewport draws at full quality only once the playhead has rested.
        rested = time.monotonic() + 1
        run_until(lambda: time.monotonic() > rested)
        window.grab().save(str(Path(__file__).with_name("app.png")))
        window.document.open(Project())
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
