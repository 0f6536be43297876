"""Open a camera, which is slow on Windows and needs the user's permission on macOS."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, current_thread, main_thread
from typing import Any

import cv2

from vidmocap.media import tuning


def _video_capture(number: int) -> Any:
    # OpenCV would print its own account of every driver that it tries.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(number)


class CameraAccess:
    """This process's permission to use cameras, and a lock on each. There is one, `ACCESS`.

    Any thread may call it, but only on the main thread does `request_permission` ask.
    """

    def __init__(self) -> None:
        self.is_allowed = sys.platform != "darwin"
        """OpenCV cannot tell a refusal from a missing camera, so only an open one proves this."""
        self._has_requested = False
        self._locks: dict[int, Lock] = {}

    @contextmanager
    def opened(self, number: int) -> Iterator[Any]:
        """OpenCV's `VideoCapture`, which may have failed to open. It is released afterwards."""
        # A thread of ours that was given up on may still be opening it, and would make it busy.
        lock = self._locks.setdefault(number, Lock())
        is_locked = lock.acquire(timeout=tuning.WEBCAM.open_timeout_s / 2)
        try:
            capture = _video_capture(number)
            try:
                self.is_allowed |= bool(capture.isOpened())
                yield capture
            finally:
                capture.release()
        finally:
            if is_locked:
                lock.release()

    def opens(self, number: int) -> bool:
        """Whether the camera can be opened now. A driver may block this for ever."""
        with self.opened(number) as capture:
            return bool(capture.isOpened())

    def request_permission(self, number: int = 0) -> str:
        """Have macOS ask the user, once. Returns what to tell them, or "" if use is allowed."""
        if not (self.is_allowed or self._has_requested) and current_thread() is main_thread():
            self._has_requested = True
            self.opens(number)
        return "" if self.is_allowed else "Waiting for the camera. If macOS asks, allow it."

    def wait_for_permission(self, number: int, is_cancelled: Callable[[], object]) -> None:
        """Retry until use is allowed, the wait is cancelled or the time is up.

        The attempt that makes macOS ask fails at once, before the user has answered.
        """
        deadline = time.perf_counter() + tuning.WEBCAM.permission_timeout_s
        while not (self.is_allowed or is_cancelled()) and time.perf_counter() < deadline:
            time.sleep(tuning.WEBCAM.permission_retry_s)
            self.opens(number)


ACCESS = CameraAccess()
