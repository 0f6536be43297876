"""Read a camera on a thread of its own, keeping only its newest frame."""

import time
from collections.abc import Callable
from contextlib import closing
from threading import Condition, Event, Thread

from retarget.errors import MocapError
from vidmocap.media import camera_access as access
from vidmocap.media.video import Frame
from vidmocap.media.webcam import CameraChoice
from vidmocap.system.files import explained_os_errors

_STALLED_S, _POLL_S = 3.0, 0.1


class Feed:
    def __init__(self, camera: CameraChoice, stop: Event | None = None) -> None:
        """Make it on the main thread. Setting `stop` ends a wait for the camera."""
        self.awaited = camera.prepare()
        """What to tell the user until the first frame comes, if anything."""
        self.skipped = 0
        """The frames since the first one taken that a newer one overtook."""
        self.tap: Callable[[Frame], object] | None = None
        """Given every frame, even those that the solve has no time for."""
        self._camera, self._changed, self._stop = camera, Condition(), stop or Event()
        self._newest: tuple[Frame, float] | None = None
        self._fault: MocapError | None = None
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
            starting = access.OPENING_S + (0 if access.ACCESS.is_allowed else access.ANSWER_S)
            deadline = time.perf_counter() + (_STALLED_S if self._has_begun else starting)
            while not self._changed.wait_for(lambda: self._newest or self._has_ended, _POLL_S):
                if self._stop.is_set():
                    return None
                if time.perf_counter() > deadline:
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
            frames = self._camera.frames(lambda: self._has_ended)
            with explained_os_errors(), closing(frames):
                for frame in frames:
                    with self._changed:
                        if self._has_ended:
                            return
                        self.skipped += self._has_begun and self._newest is not None
                        self._newest = frame, time.perf_counter()
                        self._changed.notify_all()
                    if tap := self.tap:
                        tap(frame)
        except MocapError as fault:  # It is raised again where the frames are taken.
            self._fault = fault
        except Exception as fault:  # Whatever a driver throws, the take so far must be kept.
            self._fault = MocapError(f"{self._camera.name} failed: {fault!r}.")
        finally:
            with self._changed:
                self._has_ended = True
                self._changed.notify_all()
