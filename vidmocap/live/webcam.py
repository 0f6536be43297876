"""Cameras through OpenCV, and a video file that stands in for one."""

import os
import time
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Thread
from typing import Any

import cv2

from retarget.errors import MocapError
from vidmocap.files import check_input
from vidmocap.images import shrunk
from vidmocap.pictures import LONGEST_SIDE
from vidmocap.video import Frame, Video

_MOST_CAMERAS, _PROBE_S = 8, 3.0
_DEVICES, _DEVICE_NAMES = Path("/dev"), Path("/sys/class/video4linux")
_PRIVACY = "Is it plugged in, free of other programs, and allowed by your privacy settings?"


@dataclass(frozen=True)
class CameraChoice:
    source: int | Path = 0
    """A camera's number, or a video file."""
    size: tuple[int, int] = (1280, 720)
    fps: float = 30.0

    def __post_init__(self) -> None:
        if not 1 <= self.fps <= 240:
            raise MocapError(f"The camera's rate must be from 1 to 240, not {self.fps:g}.")
        if not 16 <= min(self.size) <= max(self.size) <= 8192:
            raise MocapError("The camera's width and height must be from 16 to 8192.")
        if isinstance(self.source, int) and not 0 <= self.source < 100:
            raise MocapError(f"There is no camera {self.source}.")

    @property
    def name(self) -> str:
        return f"Camera {self.source}" if isinstance(self.source, int) else str(self.source)

    def frames(self) -> Generator[Frame, None, None]:
        """Each as it arrives. A driver may block this for ever, so read it on a spare thread."""
        if isinstance(self.source, Path):
            return _paced(self.source, self.fps)
        return _filmed(self.source, self.size, self.fps)


def list_cameras() -> dict[int, str]:
    """By number. One that does not answer within a few seconds is left out."""
    if _DEVICE_NAMES.is_dir():
        # Linux names them without their being switched on. A camera's other nodes hold metadata.
        nodes = (
            node
            for node in _DEVICE_NAMES.glob("video*")
            if (node / "index").read_text().strip() == "0"
        )
        return dict(
            sorted(
                (
                    int(n.name.removeprefix("video")),
                    (n / "name").read_text(errors="replace").strip(),
                )
                for n in nodes
            )
        )
    found: dict[int, str] = {}

    def probe() -> None:
        for number in range(_MOST_CAMERAS):
            capture = _capture(number)
            found.update({number: f"Camera {number}"} if capture.isOpened() else {})
            capture.release()

    (thread := Thread(target=probe, daemon=True)).start()
    thread.join(_PROBE_S)
    return dict(found)


def _capture(number: int) -> Any:
    # OpenCV would print its own account of every driver that it tries.
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    return cv2.VideoCapture(number)


def _why_not(number: int) -> str:
    device = _DEVICES / f"video{number}"
    if device.exists() and not os.access(device, os.R_OK | os.W_OK):
        return f"Permission to use camera {number} was denied. Add yourself to the group 'video'."
    if device.exists():
        return f"Camera {number} is busy. Close the program that is using it."
    return f"Camera {number} was not found. {_PRIVACY}"


def _filmed(number: int, size: tuple[int, int], fps: float) -> Generator[Frame, None, None]:
    capture = _capture(number)
    try:
        if not capture.isOpened():
            raise MocapError(_why_not(number))
        # Uncompressed, most webcams manage only 10 frames a second at 720p.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        for setting, value in zip(
            (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FPS),
            (*size, fps),
            strict=True,
        ):
            capture.set(setting, value)
        first, failures = None, 0
        while failures < 10:
            is_read, image = capture.read()
            now, failures = time.monotonic(), 0 if is_read else failures + 1
            if is_read:
                first = first or now
                yield Frame(
                    now - first, cv2.cvtColor(shrunk(image, LONGEST_SIDE), cv2.COLOR_BGR2RGB)
                )
            else:
                time.sleep(0.03)
        if first is None:
            raise MocapError(f"Camera {number} is busy, and sends no picture. {_PRIVACY}")
        raise MocapError(f"Camera {number} was unplugged, or stopped sending pictures.")
    finally:
        capture.release()


def _paced(path: Path, fps: float) -> Generator[Frame, None, None]:
    check_input(path)
    began = None
    with closing(Video(path).frames(0, float("inf"), fps)) as frames:
        for frame in frames:
            began = began or time.monotonic() - frame.time
            time.sleep(max(began + frame.time - time.monotonic(), 0))
            yield frame
