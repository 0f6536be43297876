"""Get hold of a camera, which is slow on Windows and needs the user's leave on macOS."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock, current_thread, main_thread
from typing import Any

import cv2

OPENING_S = 40.0
"""How long to wait for a camera. Windows may take 4 s to open it and 4 s for each setting."""
ANSWER_S = 30.0
"""How long to wait for the user to allow it."""
_RETRY_S = 1.0


def _capture(number: int) -> Any:
    # OpenCV would print its own account of every driver that it tries.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(number)


class Access:
    """What is known of this process's cameras. There is one, `ACCESS`."""

    def __init__(self) -> None:
        self.is_allowed = sys.platform != "darwin"
        """OpenCV cannot tell a refusal from a missing camera, so only an open one proves this."""
        self._has_asked = False
        self._turns: dict[int, Lock] = {}

    @contextmanager
    def opened(self, number: int) -> Iterator[Any]:
        """OpenCV's capture, which may have failed to open."""
        # A thread of ours that was given up on may still be opening it, and would make it busy.
        turn = self._turns.setdefault(number, Lock())
        has_turn = turn.acquire(timeout=OPENING_S / 2)
        try:
            capture = _capture(number)
            try:
                self.is_allowed |= bool(capture.isOpened())
                yield capture
            finally:
                capture.release()
        finally:
            if has_turn:
                turn.release()

    def opens(self, number: int) -> bool:
        with self.opened(number) as capture:
            return bool(capture.isOpened())

    def ask(self, number: int = 0) -> str:
        """Have macOS ask the user, which only the main thread can. Returns what to tell them."""
        if not (self.is_allowed or self._has_asked) and current_thread() is main_thread():
            self._has_asked = True
            self.opens(number)
        return "" if self.is_allowed else "Waiting for the camera. If macOS asks, allow it."

    def await_leave(self, number: int, is_over: Callable[[], object]) -> None:
        """The open that asks fails at once, so try again while the user makes up their mind."""
        deadline = time.perf_counter() + ANSWER_S
        while not (self.is_allowed or is_over()) and time.perf_counter() < deadline:
            time.sleep(_RETRY_S)
            self.opens(number)


ACCESS = Access()
