"""Take the manual's pictures of the app with the sample clip open: app.png, and demo.webp.

Run from the repository's root, on a screen: python -m assets.make_pictures
"""

import os
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image, ImageQt

from benchmarks.app import run_until, wait_for_jobs
from gui.app.application import create_application
from gui.app.window import MainWindow
from gui.document.files import SAMPLE
from vidmocap.project import Project

_HERE = Path(__file__).parent
_DEMO_FPS, _DEMO_SIZE = 15, (800, 450)


def picture_at(window: MainWindow, seconds: float) -> Image.Image:
    window.transport.seek(seconds)
    wait_for_jobs(window)
    # The viewport draws at full quality only once the playhead has rested.
    rested = time.monotonic() + 0.5
    run_until(lambda: time.monotonic() > rested)
    return ImageQt.fromqpixmap(window.grab()).convert("RGB")


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ |= {"VIDMOCAP_CONFIG_DIR": folder, "VIDMOCAP_STATE_DIR": folder}
        application, window = create_application(), MainWindow()
        window.show()
        window.files.start(SAMPLE)
        wait_for_jobs(window)
        picture_at(window, 3).save(_HERE / "app.png", optimize=True)
        first, *others = (
            picture_at(window, seconds).resize(_DEMO_SIZE, Image.Resampling.LANCZOS)
            for seconds in np.arange(0, window.transport.duration, 1 / _DEMO_FPS)
        )
        frame_ms = round(1000 / _DEMO_FPS)
        # Key frames would repeat all of the window that stands still.
        first.save(
            _HERE / "demo.webp",
            append_images=others,
            duration=frame_ms,
            quality=60,
            kmax=0,
        )
        window.document.open(Project())
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
