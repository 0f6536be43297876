"""How long a user waits to look through a long video: python -m benchmarks.scrubbing"""

import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.shared import SHARED, print_heading, print_row, repeated
from vidmocap.media.audio import Soundtrack
from vidmocap.media.footage import open_footage, survey
from vidmocap.media.seeking import Scrubber
from vidmocap.media.tuning import DECODE
from vidmocap.media.waveform import Waveform

_VIDEO = SHARED / "footage" / "real" / "sprint_small_people_panning.mp4"


def _cpu_s(*calls: Callable[[], object]) -> str:
    """The median."""
    times = []
    for call in calls:
        started = time.process_time()
        call()
        times.append(time.process_time() - started)
    return f"{median(times):.2f}"


def _measure(path: Path) -> list[str]:
    def open_and_show() -> None:
        survey(path, 30)
        open_footage(path, 30, max_side_px=DECODE.scrub_max_side_px).glimpse(0)

    footage = open_footage(path, 30, max_side_px=DECODE.scrub_max_side_px)
    times = np.random.default_rng(0).uniform(0, footage.duration(), 9).tolist()
    soundtrack = Soundtrack.of(path)
    assert soundtrack
    with closing(Scrubber(footage)) as scrubber:
        return [
            _cpu_s(open_and_show),
            _cpu_s(*(partial(footage.glimpse, at) for at in times)),
            _cpu_s(*(partial(scrubber.at, at) for at in times)),
            _cpu_s(partial(Waveform(soundtrack, 0, footage.duration()).read, bool)),
        ]


if __name__ == "__main__":
    print_heading("Minutes", "First picture", "While dragging", "Exact frame", "Whole waveform")
    with TemporaryDirectory() as folder:
        for minutes in (1, 60):
            long = repeated(_VIDEO, Path(folder, "a.mp4"), 60 * minutes)
            print_row(minutes, *_measure(long))
