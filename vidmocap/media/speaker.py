"""Play sound in step with the wall clock, so that the picture never waits for a device."""

import math
import time
from contextlib import closing
from dataclasses import dataclass
from threading import Condition, Thread
from typing import Any, Protocol

import numpy as np

from retarget.errors import MocapError
from retarget.math.arrays import Floats
from vidmocap.media.audio import Samples
from vidmocap.media.sound_devices import DeviceClock, portaudio, reported_delay
from vidmocap.media.tuning import SOUND
from vidmocap.system.files import explained_os_errors


class Sound(Protocol):
    """What a speaker plays. `SoundCache` describes the methods."""

    def load(self, start: float, end: float) -> None: ...
    def at(self, times: Floats) -> Samples: ...
    def close(self) -> None: ...


@dataclass(frozen=True, eq=False)
class Cue:
    """What is to be heard at any moment. Times are the sound's own, in seconds."""

    sound: Sound
    time: float
    clock_s: float
    """When `time` is heard, by `time.perf_counter`."""
    speed: float = 1.0
    end: float = math.inf
    loop_start: float | None = None
    """Where it goes on from at the end. With None it falls silent."""

    def times_at(self, clocks_s: Floats) -> Floats:
        times = self.time + (clocks_s - self.clock_s) * self.speed
        if (start := self.loop_start) is None:
            return times
        return np.where(times < self.end, times, start + (times - start) % (self.end - start))


class Speaker:
    """The system's default output, which is open only while there is something to play.

    For one thread. No call waits for the device, and without one they do nothing.
    """

    def __init__(self) -> None:
        self.problem = ""
        """Why the latest sound could not be played, if so."""
        self._cue: Cue | None = None
        self._changed, self._is_running, self._is_closed = Condition(), False, False
        self._thread: Thread | None = None

    def play(self, cue: Cue) -> None:
        """In place of any other. It is cheap, so a playhead may give one at every tick."""
        with self._changed:
            is_start, self._cue = self._cue is None, cue
            if is_start:
                self._changed.notify()
            if is_start and not (self._is_running or self._is_closed):
                self._is_running, self.problem = True, ""
                self._thread = Thread(
                    target=self._run, args=[self._thread], name="vidmocap-speaker", daemon=True
                )
                self._thread.start()

    def stop(self) -> None:
        self._cue = None

    def close(self) -> None:
        """Stop for good. A driver that hangs is left to its daemon thread after a second."""
        with self._changed:
            self._cue, self._is_closed = None, True
            self._changed.notify()
        if self._thread:
            self._thread.join(1)

    def _run(self, previous: Thread | None) -> None:
        # It may still be letting go of the device and the sound.
        if previous:
            previous.join()
        try:
            with explained_os_errors(), portaudio("No speaker was found") as library:
                failed_at = -math.inf
                while self._play_through(library):
                    if time.perf_counter() - failed_at < SOUND.retry_after_s:
                        raise MocapError("The speaker stopped working.")
                    failed_at = time.perf_counter()
        except MocapError as error:
            self.problem, self._is_running = str(error), False

    def _play_through(self, library: Any) -> bool:
        """Open the device, and decode ahead of it. False once it has been idle for a while."""
        device = library.query_devices(kind="output")
        rate, channels = device["default_samplerate"], min(device["max_output_channels"], 2)
        clock = DeviceClock(rate)

        def fill(out: Samples, count: int, timing: Any, status: Any) -> None:
            delay_s = reported_delay(timing.outputBufferDacTime - timing.currentTime, latency_s)
            first_s = clock.time_of(count, time.perf_counter() + delay_s, bool(status))
            out[:] = 0
            if cue := self._cue:
                times = cue.times_at(first_s + np.arange(count) / rate)
                samples = cue.sound.at(times) * (times < cue.end)[:, None]
                out[:] = (samples if channels == 2 else samples.mean(1, keepdims=True)).clip(-1, 1)

        stream = library.OutputStream(
            rate, channels=channels, dtype="float32", latency=SOUND.latency_s, callback=fill
        )
        with closing(stream):
            latency_s = stream.latency
            stream.start()
            return self._decode_ahead(stream)

    def _decode_ahead(self, stream: Any) -> bool:
        """True if the device has gone, as headphones do, and another should be tried."""
        sound: Sound | None = None
        try:
            while True:
                with self._changed:
                    if not (self._cue or self._is_closed):
                        self._changed.wait(SOUND.idle_s)
                    if (cue := self._cue) is None:
                        self._is_running = False
                        return False
                if cue.times_at(np.array(time.perf_counter())) > cue.end + SOUND.idle_s:
                    with self._changed:
                        self._cue = None if self._cue is cue else self._cue
                if sound and sound is not cue.sound:
                    sound.close()
                sound, now = cue.sound, time.perf_counter()
                for ahead in cue.times_at(now + np.linspace(0, SOUND.decode_ahead_s, 11)):
                    sound.load(ahead, ahead)
                if cue.loop_start is not None:
                    sound.load(cue.loop_start, cue.loop_start)
                time.sleep(SOUND.poll_s)
                if not stream.active:
                    return True
        finally:
            if sound:
                sound.close()
