"""A preview's sound: the video's, cut and timed as the preview's frames are."""

from collections.abc import Generator
from contextlib import closing

import numpy as np

from retarget.math.arrays import Floats
from vidmocap.media.audio import Samples, Soundtrack
from vidmocap.media.sound_cache import SoundCache
from vidmocap.media.tuning import SOUND


def sound_of_frames(
    soundtrack: Soundtrack, video_times: Floats, fps: float
) -> Generator[Samples, None, None]:
    """Stereo samples for each frame of a preview at `fps`, given the video's time in each.

    Those rise evenly, but for rounding, and for frames held at either end, which are silent.
    """
    first = int(np.searchsorted(video_times, video_times[0], "right")) - 1
    last = int(np.searchsorted(video_times, video_times[-1]))
    played = np.arange(first, last + 1)
    step, origin = np.polyfit(played, video_times[played], 1) if len(played) > 1 else (0.0, 0.0)
    edges = np.round(np.arange(len(video_times) + 1) * SOUND.rate / fps)
    with closing(SoundCache(soundtrack, step * fps)) as cache:
        # On a sample, so that sound at its own speed is copied and not interpolated.
        origin = round(origin * cache.rate) / cache.rate
        for frame in range(len(video_times)):
            times = origin + step * fps / SOUND.rate * np.arange(edges[frame], edges[frame + 1])
            if step and first <= frame <= last:
                cache.load(times[0], times[-1] + 1 / cache.rate)
                yield cache.at(times)
            else:
                yield np.zeros((len(times), 2), np.float32)
