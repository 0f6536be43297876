"""Cameras through OpenCV, and a video file that stands in for one."""

import os
import time
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from threading import Thread

import cv2

from retarget.errors import MocapError
from vidmocap.media import camera_access as access
from vidmocap.media import tuning
from vidmocap.media.camera_options import CameraOptions
from vidmocap.media.images import downscaled
from vidmocap.media.video import Frame, Video
from vidmocap.system.files import check_input

_POLL_S = 0.05
_DEVICES, _DEVICE_NAMES = Path("/dev"), Path("/sys/class/video4linux")
_MACOS_HINT = "Allow it in System Settings, under Privacy & Security, Camera, and try again."
_PRIVACY_HINT = "Is it plugged in, free of other programs, and allowed by your privacy settings?"


@dataclass(frozen=True)
class CameraSource:
    """A source of live frames, and the mode to ask it for. A file is played in real time."""

    source: int | Path = 0
    """A camera's number, or a video file."""
    options: CameraOptions = field(default_factory=CameraOptions)

    def __post_init__(self) -> None:
        if isinstance(self.source, int) and not 0 <= self.source < 100:
            raise MocapError(f"There is no camera {self.source}.")

    @property
    def name(self) -> str:
        """As a message begins."""
        return f"Camera {self.source}" if isinstance(self.source, int) else str(self.source)

    def prepare(self) -> str:
        """Call this on the main thread before `frames`. Returns what the user is to wait for."""
        if isinstance(self.source, Path):
            return ""
        return access.ACCESS.request_permission(self.source) or f"Starting camera {self.source}…"

    def frames(self, is_cancelled: Callable[[], bool] = bool) -> Generator[Frame, None, None]:
        """Each frame as it arrives, timed from the first. Raises MocapError if the camera fails.

        A driver may block this for ever, so read it on a daemon thread. A wait for permission ends
        early once `is_cancelled` returns True.
        """
        if isinstance(self.source, Path):
            return _real_time_frames(self.source, self.options.fps)
        return _camera_frames(self.source, self.options.size_px, self.options.fps, is_cancelled)


def prepare_listing() -> str:
    """Call this on the main thread before `list_cameras` on another. Returns what to wait for."""
    return access.ACCESS.request_permission()


def list_cameras(check_cancelled: Callable[[], None] = lambda: None) -> dict[int, str]:
    """Each camera's name, by its number. One that does not open in time is left out.

    `check_cancelled` is called while waiting, and may raise to end the wait.
    """
    if _DEVICE_NAMES.is_dir():
        # Linux names them without their being switched on. A camera's other nodes hold metadata.
        nodes = (
            node
            for node in _DEVICE_NAMES.glob("video*")
            if (node / "index").read_text().strip() == "0"
        )
        names = {
            int(node.name.removeprefix("video")): (node / "name").read_text(errors="replace")
            for node in nodes
        }
        return {number: names[number].strip() for number in sorted(names)}
    prepare_listing()
    access.ACCESS.wait_for_permission(0, check_cancelled)
    return {
        n: f"Camera {n}"
        for n in range(tuning.WEBCAM.max_probed_cameras)
        if _opens_in_time(n, check_cancelled)
    }


def no_camera_message() -> str:
    """The message for an empty list of cameras."""
    if access.ACCESS.is_allowed:
        return "No camera was found."
    return f"No camera was found, or its use is not allowed. {_MACOS_HINT}"


def _opens_in_time(number: int, check_cancelled: Callable[[], None]) -> bool:
    opened: list[bool] = []
    probe = Thread(target=lambda: opened.append(access.ACCESS.opens(number)), daemon=True)
    probe.start()
    deadline = time.perf_counter() + tuning.WEBCAM.open_timeout_s
    while probe.is_alive() and time.perf_counter() < deadline:
        check_cancelled()
        probe.join(_POLL_S)
    return any(opened)


def _open_failure(number: int) -> str:
    if not access.ACCESS.is_allowed:
        return f"Camera {number} was not found, or its use is not allowed. {_MACOS_HINT}"
    device = _DEVICES / f"video{number}"
    if device.exists() and not os.access(device, os.R_OK | os.W_OK):
        return f"Permission to use camera {number} was denied. Add yourself to the group 'video'."
    if device.exists():
        return f"Camera {number} is busy. Close the program that is using it."
    return f"Camera {number} was not found. {_PRIVACY_HINT}"


def _camera_frames(
    number: int, size: tuple[int, int], fps: float, is_cancelled: Callable[[], bool]
) -> Generator[Frame, None, None]:
    access.ACCESS.wait_for_permission(number, is_cancelled)
    with access.ACCESS.opened(number) as capture:
        if not capture.isOpened():
            raise MocapError(_open_failure(number))
        # Uncompressed, most webcams manage only 10 frames a second at 720p.
        capture.set(cv2.CAP_PROP_FOURCC, cv2.VideoWriter.fourcc(*"MJPG"))
        for setting, value in zip(
            (cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT, cv2.CAP_PROP_FPS),
            (*size, fps),
            strict=True,
        ):
            capture.set(setting, value)
        first, failures = None, 0
        while failures < tuning.WEBCAM.max_failed_reads:
            is_read, image = capture.read()
            # On Windows, the monotonic clock ticks only every 15.6 ms.
            now, failures = time.perf_counter(), 0 if is_read else failures + 1
            if is_read:
                first = now if first is None else first
                yield Frame(
                    now - first,
                    cv2.cvtColor(downscaled(image, tuning.DECODE.max_side_px), cv2.COLOR_BGR2RGB),
                )
            else:
                time.sleep(tuning.WEBCAM.read_retry_s)
        if first is None:
            raise MocapError(f"Camera {number} is busy, and sends no picture. {_PRIVACY_HINT}")
        raise MocapError(f"Camera {number} was unplugged, or stopped sending pictures.")


def _real_time_frames(path: Path, fps: float) -> Generator[Frame, None, None]:
    check_input(path)
    started_at = None
    with closing(Video(path).frames(0, float("inf"), fps)) as frames:
        for frame in frames:
            started_at = started_at or time.perf_counter() - frame.time
            # Whole and in RGB, as a camera gives it, and made while there is time to spare.
            shown = Frame(frame.time, frame.image)
            time.sleep(max(started_at + frame.time - time.perf_counter(), 0))
            yield shown
