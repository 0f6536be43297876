"""How a process of our own shares its cores."""

import os


def keep_cores_for_networks() -> None:
    """Call this before NumPy and OpenCV load.

    Their jobs here are too small to share out, and their idle threads spin on the cores.
    """
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    # Once it has freed a block this large, glibc keeps frames' memory and does not map it anew.
    bytes(31 * 2**20)
