"""Read a camera on a thread of its own, keeping only its newest frame."""

import time
from collections.abc import Callable
from contextlib import closing
from threading import Condition, Event, Thread
from typing import NamedTuple

from retarget.errors import MocapError
from vidmocap.media import camera_access as access
from vidmocap.media import tuning
from vidmocap.media.video import Frame
from vidmocap.media.webcam import CameraSource
from vidmocap.system.files import explained_os_errors

_POLL_S = 0.1


class Arrival(NamedTuple):
    frame: Frame
    clock_s: float
    """When it came, by `time.perf_counter`."""


class CameraFeed:
    """Make it on the main thread. One thread may then call `next`, and any may call `close`."""

    def __init__(self, camera: CameraSource, stop: Event | None = None) -> None:
        """The camera starts at the first `next`. Setting `stop` ends a wait for it."""
        self.startup_message = camera.prepare()
        """What to tell the user until the first frame comes, if anything."""
        self.skipped = 0
        """How many frames were replaced by a newer one before `next` took them."""
        self.on_frame: Callable[[Frame], object] | None = None
        """Called on the camera's thread with every frame, even those that are skipped."""
        self._camera, self._changed, self._stop = camera, Condition(), stop or Event()
        self._newest: Arrival | None = None
        self._error: MocapError | None = None
        self._has_ended = self._has_begun = False
        self._thread = Thread(target=self._read, name="vidmocap-camera", daemon=True)

    @property
    def has_frame(self) -> bool:
        """Whether `next` would give one at once."""
        return self._newest is not None

    def next(self) -> tuple[Frame, float] | None:
        """Wait for the newest frame not yet taken. None at the end, or once stopped.

        Raises MocapError if the camera fails or stalls.
        """
        with self._changed:
            if self._thread.ident is None and not self._has_ended:
                self._thread.start()
            startup_s = tuning.WEBCAM.open_timeout_s
            if not access.ACCESS.is_allowed:
                startup_s += tuning.WEBCAM.permission_timeout_s
            timeout_s = tuning.WEBCAM.stall_timeout_s if self._has_begun else startup_s
            deadline = time.perf_counter() + timeout_s
            while not self._changed.wait_for(lambda: self._newest or self._has_ended, _POLL_S):
                if self._stop.is_set():
                    return None
                if time.perf_counter() > deadline:
                    problem = "stopped sending pictures" if self._has_begun else "does not answer"
                    raise MocapError(f"{self._camera.name} {problem}.")
            newest, self._newest, self._has_begun = self._newest, None, True
        if newest is None and self._error:
            raise self._error
        return newest

    def close(self) -> None:
        """Stop reading. A driver that hangs is left to its daemon thread after a second."""
        with self._changed:
            self._has_ended = True
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join(1)

    def _read(self) -> None:
        try:
            frames = self._camera.frames(lambda: self._has_ended)
            with explained_os_errors(), closing(frames):
                for frame in frames:
                    with self._changed:
                        if self._has_ended:
                            return
                        self.skipped += self._has_begun and self._newest is not None
                        self._newest = Arrival(frame, time.perf_counter())
                        self._changed.notify_all()
                    if tap := self.on_frame:
                        tap(frame)
        except MocapError as error:  # It is raised again where the frames are taken.
            self._error = error
        except Exception as error:  # Whatever a driver throws, the take so far must be kept.
            self._error = MocapError(f"{self._camera.name} failed: {error!r}.")
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()
