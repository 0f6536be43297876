"""Time whole conversions of one to eight people at 720p: python -m benchmarks.people"""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from assets.make_sample import sample_motion
from benchmarks.scenes import LOOKS, film, moved
from benchmarks.shared import ours, print_heading, print_row, run
from lifting.model.camera import Camera, Intrinsics, looking_along
from vidmocap.media.encoding import encode_mp4

_SIZE, _REPEATS = (1280, 720), 4
_CAMERA = Camera(
    Intrinsics.from_fov(*_SIZE), np.array([0, 1.7, 9.0]), looking_along(np.array([0, -0.1, -1]))
)


def main() -> None:
    motion = sample_motion()
    print_heading("People", "Found", "Frames a second", "Time against one person")
    alone = None
    for count in (1, 2, 4, 8):
        frames = np.arange(len(motion))
        motions = [
            moved(
                motion.at_frames(frames * (1 - 0.04 * n)),
                1.15 * (n - (count - 1) / 2),
                n % 2,
                10 * n - 30,
            )
            for n in range(count)
        ]
        images = list(film(motions, [_CAMERA] * len(motion), LOOKS * 2))
        images = (images + images[::-1]) * (_REPEATS // 2)
        with TemporaryDirectory() as folder:
            (video := Path(folder, "clip.mp4")).write_bytes(encode_mp4(images, _SIZE, 30))
            started = time.perf_counter()
            run(ours(video, Path(folder, "out.bvh"), "--people", "all"))
            seconds, found = time.perf_counter() - started, len(list(Path(folder).glob("*.bvh")))
        alone = alone or seconds
        print_row(count, found, f"{len(images) / seconds:.0f}", f"{seconds / alone:.1f}")


if __name__ == "__main__":
    main()
