"""Live accuracy, rate, delay and memory: python -m benchmarks.live [MINUTES]"""

import resource
import socket
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from benchmarks.references import Figures, clips_of, figures_of
from benchmarks.shared import SHARED, print_heading, print_row, repeated
from retarget.formats.bvh import format_bvh
from retarget.model.motion import spliced
from vidmocap.live.feed import CameraFeed
from vidmocap.live.session import Session
from vidmocap.live.vmc import VmcSender
from vidmocap.media.encoding import encode_mp4
from vidmocap.media.video import Frame, Video
from vidmocap.media.webcam import CameraSource
from vidmocap.options import CaptureOptions


class EveryFrame(CameraFeed):
    """A video as a camera that waits for the solver, so that the machine's speed plays no part."""

    def __init__(self, video: Path) -> None:
        self._frames = Video(video).frames(0, np.inf, 30)

    @property
    def has_frame(self) -> bool:
        return False

    def next(self) -> tuple[Frame, float] | None:
        frame = next(self._frames, None)
        return (Frame(frame.time, frame.image), time.perf_counter()) if frame else None

    def close(self) -> None:
        self._frames.close()


def accuracy(clip: Path, folder: Path) -> Figures:
    """The figures of a clip that is solved live."""
    session = Session(EveryFrame(clip / "video.mp4"), CaptureOptions())
    shown = [(solved.frame.time, solved.pose) for solved in session.frames()]
    # The file holds one skeleton, and each tick the pose that was showing then.
    times, poses = [at for at, pose in shown if pose], [pose for _, pose in shown if pose]
    latest = np.searchsorted(times, np.arange(round(times[-1] * 30) + 1) / 30 + 0.005, "right") - 1
    motion = replace(spliced([poses[n] for n in latest.clip(0)]), skeleton=poses[-1].skeleton)
    (folder / "live.bvh").write_text(format_bvh(motion.to_clip()))
    return figures_of(folder / "live.bvh", clip / "reference.csv")


def looped(folder: Path, minutes: float) -> Path:
    """Upper-body footage at 720p, forwards and backwards, with both hands and the face in view."""
    source = Video(SHARED / "footage" / "real" / "upper_body_desk_gestures.mp4")
    images = [cv2.resize(frame.image, (1280, 720)) for frame in source.frames(0, np.inf, 30)]
    (lap := folder / "lap.mp4").write_bytes(encode_mp4(images + images[::-1], (1280, 720), 30))
    return repeated(lap, folder / "long.mp4", 60 * minutes)


def resident_mb() -> float:
    """This process's resident memory. Linux only."""
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize() / 2**20


def endurance(video: Path) -> None:
    """Stream a video at its own pace, and print the rate, delay and memory of each quarter."""
    with socket.socket(type=socket.SOCK_DGRAM) as receiver:
        receiver.bind(("127.0.0.1", 0))
        session, rows = Session(CameraFeed(CameraSource(video)), CaptureOptions()), []
        with closing(VmcSender(str(receiver.getsockname()[1]))) as session.sender:
            for shown in session.frames():
                parts = np.append(shown.keypoints.hands.is_read, shown.keypoints.face.is_read)
                rows.append((shown.frame.time, shown.latency_s * 1000, parts.mean(), resident_mb()))
    print_heading(
        "Seconds", "Poses a second", "Median ms", "95th percentile ms", "Hands and face read", "MB"
    )
    for part in (*np.array_split(np.array(rows), 4), np.array(rows)):
        times, delays, read, memory = part.T
        rate, (median, worst) = (len(times) - 1) / np.ptp(times), np.percentile(delays, (50, 95))
        print_row(
            f"{times[0]:.0f} to {times[-1]:.0f}",
            f"{rate:.1f}",
            f"{median:.0f}",
            f"{worst:.0f}",
            f"{read.mean():.0%}",
            f"{memory[-1]:.0f}",
        )


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        for clip in clips_of("squat", "walk"):
            print(clip.name, accuracy(clip, Path(temporary)))
        endurance(looped(Path(temporary), float(sys.argv[1]) if sys.argv[1:] else 10))
