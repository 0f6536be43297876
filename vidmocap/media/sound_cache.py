"""Random access to a video's sound, which is quickest in playback order."""

import math
from collections.abc import Generator

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.audio import Samples, Soundtrack
from vidmocap.media.tuning import SOUND


class SoundCache:
    """Stereo sound at any times, and so at any speed. Its pitch follows the speed, as a tape's.

    One thread at a time may call `load`, and any other may call `at` meanwhile.
    """

    def __init__(self, soundtrack: Soundtrack, speed: float = 1.0) -> None:
        """`speed` is that at which it will mostly be played. What would then alias is left out."""
        self._soundtrack = soundtrack
        self.rate = round(SOUND.rate / max(speed, 1))
        """Samples in each second of the video."""
        self._chunks: dict[int, Samples] = {}
        self._reader: Generator[Samples, None, None] | None = None
        self._next = 0

    def load(self, start: float, end: float) -> None:
        """Decode between two of the video's times. What was loaded longest ago is dropped.

        Raises MocapError or OSError if the file can no longer be read.
        """
        first, last = (math.floor(t * self.rate / SOUND.chunk_samples) for t in (start, end))
        for number in range(first, last + 1):
            if (chunk := self._chunks.get(number)) is None:
                if self._reader is None or number != self._next:
                    self.close()
                    self._reader = self._chunks_from(number)
                chunk, self._next = next(self._reader, _silence()), number + 1
            # A new dictionary, so that `at` never meets one that is half changed.
            others = [item for item in self._chunks.items() if item[0] != number]
            self._chunks = dict([*others[-SOUND.cached_chunks :], (number, chunk)])

    def at(self, times: Floats) -> Samples:
        """(times, 2), at seconds of the video. It never waits: what is not loaded is silent."""
        before, share = np.divmod(times * self.rate, 1)
        numbers, rows = np.divmod(np.stack([before, before + 1]).astype(int), SOUND.chunk_samples)
        pairs, chunks = np.zeros((*rows.shape, 2), np.float32), self._chunks
        for number in range(numbers.min(), numbers.max() + 1):
            if (chunk := chunks.get(number)) is not None:
                pairs[numbers == number] = chunk[rows[numbers == number]]
        return np.asarray(pairs[0] + (pairs[1] - pairs[0]) * share[:, None], np.float32)

    def close(self) -> None:
        """Let go of the file, until the next `load`."""
        if self._reader:
            self._reader.close()
        self._reader = None

    def _chunks_from(self, number: int) -> Generator[Samples, None, None]:
        size, chunk, filled = SOUND.chunk_samples, _silence(), 0
        for block in self._soundtrack.blocks(self.rate, number * size / self.rate, channels=2):
            while len(block):
                count = min(len(block), size - filled)
                chunk[filled : filled + count], block = block[:count], block[count:]
                if (filled := filled + count) == size:
                    yield chunk
                    chunk, filled = _silence(), 0
        yield chunk


def _silence() -> Samples:
    return np.zeros((SOUND.chunk_samples, 2), np.float32)
