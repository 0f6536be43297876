"""Cameras through OpenCV, and a video file that stands in for one."""

import os
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import cv2

from retarget.errors import MocapError
from vidmocap.media import camera_access as access
from vidmocap.media.frame_converter import LONGEST_SIDE
from vidmocap.media.images import shrunk
from vidmocap.media.video import Frame, Video
from vidmocap.system.files import check_input

_MOST_CAMERAS, _POLL_S = 8, 0.05
_DEVICES, _DEVICE_NAMES = Path("/dev"), Path("/sys/class/video4linux")
_ON_MACOS = "Allow it in System Settings, under Privacy & Security, Camera, and try again."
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

    def prepare(self) -> str:
        """Call this on the main thread before `frames`. Returns what the user is to wait for."""
        if isinstance(self.source, Path):
            return ""
        return access.ACCESS.ask(self.source) or f"Starting camera {self.source}…"

    def frames(self, is_over: Callable[[], bool] = bool) -> Generator[Frame, None, None]:
        """Each as it arrives. A driver may block this for ever, so read it on a spare thread.

        A wait for permission ends early when `is_over` says so.
        """
        if isinstance(self.source, Path):
            return _paced(self.source, self.fps)
        return _filmed(self.source, self.size, self.fps, is_over)


def prepare_listing() -> str:
    """Call this on the main thread before `list_cameras` on another. Returns what to wait for."""
    return access.ACCESS.ask()


def list_cameras(check: Callable[[], None] = lambda: None) -> dict[int, str]:
    """By number. One that never answers is left out. `check` may raise, to end the wait."""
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
    prepare_listing()
    access.ACCESS.await_leave(0, check)
    return {n: f"Camera {n}" for n in range(_MOST_CAMERAS) if _answers(n, check)}


def no_camera() -> str:
    """What to say when the list is empty."""
    if access.ACCESS.is_allowed:
        return "No camera was found."
    return f"No camera was found, or its use is not allowed. {_ON_MACOS}"


def _answers(number: int, check: Callable[[], None]) -> bool:
    opened: list[bool] = []
    probe = Thread(target=lambda: opened.append(access.ACCESS.opens(number)), daemon=True)
    probe.start()
    deadline = time.perf_counter() + access.OPENING_S
    while probe.is_alive() and time.perf_counter() < deadline:
        check()
        probe.join(_POLL_S)
    return any(opened)


def _why_not(number: int) -> str:
    if not access.ACCESS.is_allowed:
        return f"Camera {number} was not found, or its use is not allowed. {_ON_MACOS}"
    device = _DEVICES / f"video{number}"
    if device.exists() and not os.access(device, os.R_OK | os.W_OK):
        return f"Permission to use camera {number} was denied. Add yourself to the group 'video'."
    if device.exists():
        return f"Camera {number} is busy. Close the program that is using it."
    return f"Camera {number} was not found. {_PRIVACY}"


def _filmed(
    number: int, size: tuple[int, int], fps: float, is_over: Callable[[], bool]
) -> Generator[Frame, None, None]:
    access.ACCESS.await_leave(number, is_over)
    with access.ACCESS.opened(number) as capture:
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
            # On Windows, the monotonic clock ticks only every 15.6 ms.
            now, failures = time.perf_counter(), 0 if is_read else failures + 1
            if is_read:
                first = now if first is None else first
                yield Frame(
                    now - first, cv2.cvtColor(shrunk(image, LONGEST_SIDE), cv2.COLOR_BGR2RGB)
                )
            else:
                time.sleep(0.03)
        if first is None:
            raise MocapError(f"Camera {number} is busy, and sends no picture. {_PRIVACY}")
        raise MocapError(f"Camera {number} was unplugged, or stopped sending pictures.")


def _paced(path: Path, fps: float) -> Generator[Frame, None, None]:
    check_input(path)
    began = None
    with closing(Video(path).frames(0, float("inf"), fps)) as frames:
        for frame in frames:
            began = began or time.perf_counter() - frame.time
            time.sleep(max(began + frame.time - time.perf_counter(), 0))
            yield frame
