"""The system's default microphone. Only making a `Microphone` opens it."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np

from vidmocap.media.audio import Samples
from vidmocap.media.sound_devices import DeviceClock, portaudio, reported_delay
from vidmocap.media.tuning import SOUND

_MISSING = "No microphone was found"


class Microphone:
    """It listens, in mono, from when it is made until `close`. Any thread may use it."""

    def __init__(self) -> None:
        """This may be slow. Raises MocapError if there is none to open."""
        self.level = 0.0
        """The peak of the latest moment, from 0 to 1."""
        self.on_sound: Callable[[Samples, float], object] | None = None
        """Called on the device's thread with each block, and its time by `time.perf_counter`."""
        with portaudio(_MISSING) as library:
            device = library.query_devices(kind="input")
            self.name: str = device["name"]
            self.rate = round(device["default_samplerate"])
            self._clock = DeviceClock(self.rate)
            self._stream = library.InputStream(
                self.rate, channels=1, dtype="float32", latency=SOUND.latency_s, callback=self._hear
            )
            self._latency_s = self._stream.latency
            try:
                self._stream.start()
            except library.PortAudioError:
                self.close()
                raise

    def close(self) -> None:
        self._stream.close()

    def _hear(self, samples: Samples, count: int, timing: Any, status: Any) -> None:
        delay_s = reported_delay(timing.currentTime - timing.inputBufferAdcTime, self._latency_s)
        first_s = self._clock.time_of(count, time.perf_counter() - delay_s, bool(status))
        self.level = max(float(np.abs(samples).max(initial=0)), self.level - 4 * count / self.rate)
        if listener := self.on_sound:
            # PortAudio reuses its buffer.
            listener(samples.copy(), first_s)
