"""What OpenCV's camera does when things go wrong."""

import threading
import time
from dataclasses import replace

from tests.support import sample_images
from vidmocap.media import camera_access as access
from vidmocap.media import tuning, webcam


class FakeCapture:
    def __init__(self, opens=True, frames=10**6, hangs=False):
        self.opens, self.frames, self.hangs = opens, frames, hangs
        self.settings, self.is_released = {}, False
        self._images = sample_images(60, 120) if opens else []

    def isOpened(self):  # noqa: N802
        return self.opens

    def set(self, setting, value):
        self.settings[setting] = value

    def read(self):
        time.sleep(1.5 if self.hangs and self.frames <= 0 else 1 / 30)
        self.frames -= 1
        return (self.frames >= 0, self._images[self.frames % 60][..., ::-1].copy())

    def release(self):
        self.is_released = True


def tune_webcam(monkeypatch, **changes):
    monkeypatch.setattr(tuning, "WEBCAM", replace(tuning.WEBCAM, **changes))


def plug_in(monkeypatch, folder, capture, has_device=True):
    """`capture` is camera 0, or a function that opens a camera by its number."""

    def only(number):
        return capture if number == 0 else FakeCapture(False)

    monkeypatch.setattr(webcam.cv2, "VideoCapture", capture if callable(capture) else only)
    monkeypatch.setattr(access, "ACCESS", access.CameraAccess())
    monkeypatch.setattr(webcam, "_DEVICES", folder)
    monkeypatch.setattr(webcam, "_DEVICE_NAMES", folder / "none")
    if has_device:
        (folder / "video0").touch()
    return capture


class MacCameras:
    """As on macOS, the first open fails, and asks the user only if it is on the main thread.

    They allow it after so many further tries.
    """

    def __init__(self, monkeypatch, folder, tries=3):
        self.tries, self.was_asked, self._working = tries, False, FakeCapture()
        plug_in(monkeypatch, folder, self, has_device=False)
        with monkeypatch.context() as patch:
            patch.setattr("sys.platform", "darwin")
            monkeypatch.setattr(access, "ACCESS", access.CameraAccess())
        tune_webcam(monkeypatch, permission_retry_s=0.01)

    def __call__(self, number):
        self.tries -= self.was_asked
        self.was_asked |= threading.current_thread() is threading.main_thread()
        return self._working if self.tries < 0 and number == 0 else FakeCapture(False)
