"""Small pictures from all through a video, the quickest first."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing

from vidmocap.media.footage import Survey, open_footage
from vidmocap.media.images import Image


def filmstrip(video: Survey, times: Sequence[float], side_px: int) -> Iterator[tuple[float, Image]]:
    """Each of some evenly spaced times with a picture for it, no larger than `side_px`.

    First each gets the key frame before it. Those that are far from that come again, exactly.
    """
    footage = open_footage(video.path, video.fps, max_side_px=side_px)
    near_enough_s, inexact = (times[-1] - times[0]) / len(times) / 2, []
    for time in times:
        if frame := footage.glimpse(time):
            inexact += [time] * (time - frame.time > near_enough_s)
            yield time, frame.image
    for time in inexact:
        with closing(footage.frames(time, math.inf, video.fps)) as frames:
            if frame := next(frames, None):
                yield time, frame.image
