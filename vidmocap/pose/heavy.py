"""BlazePose's heavy model, which MediaPipe's package lacks. It is fetched only on request."""

from pathlib import Path

from vidmocap.pose.blazepose import BlazePose
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.system.folders import own_file

NAME = "pose_landmark_heavy.tflite"


def heavy_path() -> Path:
    """Where it is, or would be, in the user's data folder."""
    return own_file("data", NAME)


def is_heavy_installed() -> bool:
    return heavy_path().is_file()


def load_heavy(engine: InferenceSettings) -> BlazePose:
    return BlazePose(engine, heavy_path())
