"""What NumPy and OpenCV must be told before they load."""

import os


def keep_cores_for_networks() -> None:
    """Call this before NumPy and OpenCV load.

    Their jobs here are too small to share out, and their idle threads spin on the cores.
    """
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    # Once it has freed a block this large, glibc keeps frames' memory and does not map it anew.
    bytes(31 * 2**20)


def open_cameras_quickly() -> None:
    """Call this before OpenCV loads. With hardware transforms, Windows takes 20 s to open one."""
    os.environ.setdefault("OPENCV_VIDEOIO_MSMF_ENABLE_HW_TRANSFORMS", "0")
