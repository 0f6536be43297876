"""What OpenCV's camera does when things go wrong."""

import time

from tests.support import sample_images
from vidmocap.live import webcam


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


def plug_in(monkeypatch, folder, capture, has_device=True):
    monkeypatch.setattr(
        webcam, "_capture", lambda number: capture if number == 0 else FakeCapture(False)
    )
    monkeypatch.setattr(webcam, "_DEVICES", folder)
    monkeypatch.setattr(webcam, "_DEVICE_NAMES", folder / "none")
    if has_device:
        (folder / "video0").touch()
    return capture
