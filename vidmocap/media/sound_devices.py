"""Reach the speaker and the microphone through PortAudio, which a machine may lack."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from retarget.errors import MocapError
from vidmocap.media.tuning import SOUND


@contextmanager
def portaudio(missing: str) -> Iterator[Any]:
    """The `sounddevice` module. Its errors become a MocapError that begins with `missing`."""
    try:
        # Loading it searches for devices, which is slow.
        import sounddevice  # type: ignore[import-untyped]
    except Exception as error:  # It raises OSError for no library, and its own for a broken one.
        raise MocapError(
            f"{missing}: PortAudio could not be loaded. On Debian or Ubuntu, install libportaudio2."
        ) from error
    try:
        yield sounddevice
    except sounddevice.PortAudioError as error:
        raise MocapError(f"{missing}, or it is busy.") from error


class DeviceClock:
    """When each of a device's samples sounds, by `time.perf_counter`.

    Counting samples gives a time without jitter, but it drifts, and loses whatever the device
    skips. So the count is put right when it is clearly off.
    """

    def __init__(self, rate: float) -> None:
        self._rate, self._next_s = rate, 0.0
        self._errors_s: deque[float] = deque(maxlen=SOUND.clock_blocks)

    def time_of(self, count: int, measured_s: float, has_skipped: bool = False) -> float:
        """The time of the first of the next `count` samples, given a measurement of that."""
        if has_skipped:
            self._errors_s.clear()
        self._errors_s.append(measured_s - self._next_s)
        # A callback that waits for Python is only ever late.
        if abs(error_s := min(self._errors_s)) > SOUND.clock_slip_s:
            self._next_s += error_s
            self._errors_s = deque([each - error_s for each in self._errors_s], SOUND.clock_blocks)
        first_s, self._next_s = self._next_s, self._next_s + count / self._rate
        return first_s


def reported_delay(delay_s: float, usual_s: float) -> float:
    """The delay that PortAudio gave a callback, or `usual_s` on systems where it gives nonsense."""
    return delay_s if 0 < delay_s < 1 else usual_s
