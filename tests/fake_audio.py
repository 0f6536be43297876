"""A stand-in for `sounddevice`, with a speaker and a microphone that keep real time."""

import sys
import threading
import time
from types import SimpleNamespace

import numpy as np


class PortAudioError(Exception):
    pass


class _Stream:
    """It calls back once a block, by a crystal of its own, as a sound card does."""

    def __init__(self, audio, rate, channels, dtype, latency, callback):
        self.rate, self.channels, self.latency, self.active = rate, channels, latency, False
        self._audio, self._callback, self.is_closed = audio, callback, False
        self._thread = threading.Thread(target=self._run)

    def start(self):
        self.active = True
        self._thread.start()

    def close(self):
        self.active, self.is_closed = False, True
        if self._thread.is_alive():
            self._thread.join()

    def _run(self):
        count, due = round(self.rate / 50), time.perf_counter()
        while self.active:
            time.sleep(max(due - time.perf_counter(), 0))
            self._exchange(count, due)
            due += count / self.rate / self._audio.crystal


class _Output(_Stream):
    def _exchange(self, count, due):
        out, heard_at = np.full((count, self.channels), np.nan, "f4"), due + self.latency
        timing = SimpleNamespace(currentTime=time.perf_counter(), outputBufferDacTime=heard_at)
        self._callback(out, count, timing, 0)
        self._audio.played.append((heard_at + np.arange(count) / self.rate, out[:, 0]))


class _Input(_Stream):
    def _exchange(self, count, due):
        clocks = due - self.latency + np.arange(count) / self.rate
        timing = SimpleNamespace(currentTime=time.perf_counter(), inputBufferAdcTime=clocks[0])
        self._callback(self._audio.room(clocks)[:, None].astype("f4"), count, timing, 0)


class FakeAudio:
    PortAudioError = PortAudioError

    def __init__(self, monkeypatch, kinds=("input", "output"), rate=44_100, crystal=1.0):
        """`crystal` is how fast the devices really run, against the rate that they state."""
        self.kinds, self.rate, self.crystal = kinds, rate, crystal
        self.speakers, self.microphones, self.played = [], [], []
        self.room = lambda clocks: 0.3 * np.sin(2000 * clocks)
        """What the microphone hears at times of `time.perf_counter`."""
        monkeypatch.setitem(sys.modules, "sounddevice", self)

    def query_devices(self, kind):
        if kind not in self.kinds:
            raise PortAudioError("Error querying device -1")
        return {"name": "Fake", "default_samplerate": float(self.rate), f"max_{kind}_channels": 2}

    def OutputStream(self, rate, **settings):  # noqa: N802
        self.speakers.append(_Output(self, rate, **settings))
        return self.speakers[-1]

    def InputStream(self, rate, **settings):  # noqa: N802
        self.microphones.append(_Input(self, rate, **settings))
        return self.microphones[-1]

    def beeps(self):
        """When each sound so far began to be heard, by `time.perf_counter`."""
        if not self.played:
            return np.zeros(0)
        clocks, samples = map(np.concatenate, zip(*self.played[:], strict=True))
        assert np.abs(samples).max() <= 1
        loud = clocks[np.abs(samples) > 0.2]
        return loud[np.diff(loud, prepend=-np.inf) > 0.1]


def without_portaudio(monkeypatch):
    monkeypatch.setitem(sys.modules, "sounddevice", None)
