"""Read a camera on a thread of its own, keeping only its newest frame."""

import time
from collections.abc import Callable
from contextlib import closing
from threading import Condition, Thread

from retarget.errors import MocapError
from vidmocap.files import explained_os_errors
from vidmocap.live.webcam import CameraChoice
from vidmocap.video import Frame

_STARTING_S, _STALLED_S = 10.0, 3.0


class Feed:
    def __init__(self, camera: CameraChoice) -> None:
        self.tap: Callable[[Frame], object] | None = None
        """Given every frame, even those that the solve has no time for."""
        self._camera, self._changed = camera, Condition()
        self._newest: tuple[Frame, float] | None = None
        self._fault: Exception | None = None
        self._has_ended = self._has_begun = False
        self._thread = Thread(target=self._read, name="vidmocap-camera", daemon=True)

    @property
    def has_frame(self) -> bool:
        """Whether `next` would give one at once."""
        return self._newest is not None

    def next(self) -> tuple[Frame, float] | None:
        """The newest frame not yet taken, and the clock's time of its arrival. None at the end."""
        with self._changed:
            if self._thread.ident is None and not self._has_ended:
                self._thread.start()
            patience = _STALLED_S if self._has_begun else _STARTING_S
            if not self._changed.wait_for(lambda: self._newest or self._has_ended, patience):
                problem = "stopped sending pictures" if self._has_begun else "does not answer"
                raise MocapError(f"{self._camera.name} {problem}.")
            newest, self._newest, self._has_begun = self._newest, None, True
        if newest is None and self._fault:
            raise self._fault
        return newest

    def close(self) -> None:
        with self._changed:
            self._has_ended = True
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join(1)

    def _read(self) -> None:
        try:
            with explained_os_errors(), closing(self._camera.frames()) as frames:
                for frame in frames:
                    with self._changed:
                        if self._has_ended:
                            return
                        self._newest = frame, time.monotonic()
                        self._changed.notify_all()
                    if tap := self.tap:
                        tap(frame)
        except Exception as fault:  # It is raised again where the frames are taken.
            self._fault = fault
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()
