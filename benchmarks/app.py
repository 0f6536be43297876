"""How quickly the app plays, and how long it stalls. It needs a screen: xvfb-run will do.

python -m benchmarks.app
"""

import os
import time
from collections.abc import Callable
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QEventLoop, QTimer

from benchmarks.shared import SHARED, print_heading, print_row
from gui.app.application import create_application
from gui.app.window import MainWindow
from gui.app.workers import Worker
from vidmocap.project import Project


def run_until(is_done: Callable[[], bool]) -> tuple[float, float]:
    """Run the event loop. Return the time taken and its longest stall, in seconds."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=2), [time.perf_counter()]

    def tick() -> None:
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    loop.exec()
    timer.stop()
    return ticks[-1] - ticks[0], float(np.diff(ticks).max())


def wait_for_jobs(window: MainWindow) -> tuple[float, float]:
    """`run_until` no worker is busy."""
    workers = window.findChildren(Worker)
    return run_until(lambda: not any(worker.busy for worker in workers))


def playback_fps(window: MainWindow) -> float:
    """While playing the video too, and counting only frames that show a new pose."""
    shown, viewport = set(), window.viewport
    window.transport.seek(0)
    window.transport.play(True)
    drawn = viewport.frames_drawn

    def note() -> bool:
        nonlocal drawn
        if viewport.frames_drawn > drawn:
            drawn = viewport.frames_drawn
            shown.add(viewport.time_drawn)
        return window.transport.time >= 8

    seconds, _ = run_until(note)
    window.transport.play(False)
    return len(shown) / seconds


def main() -> None:
    with TemporaryDirectory() as folder:
        os.environ |= {"XDG_CONFIG_HOME": folder, "XDG_STATE_HOME": folder}
        print_heading("Measure", "Result")
        application = create_application()
        window = MainWindow()
        window.show()
        window.files.start(None)
        started = time.perf_counter()
        run_until(lambda: time.perf_counter() > started + 1)
        window.files.open(SHARED / "truth" / "squat" / "video.mp4")
        print_row("Longest stall while converting", f"{wait_for_jobs(window)[1] * 1000:.0f} ms")
        window.files.load_character(SHARED / "rigs" / "m2m_sintel.glb")
        wait_for_jobs(window)
        assert window.document.playback
        vertices = sum(len(mesh.positions) for mesh in window.document.playback.character.meshes)
        for size in ((1280, 720), (1920, 1080)):
            window.resize(*size)
            print_row(
                f"Playing {vertices} vertices at {size[0]}x{size[1]}",
                f"{playback_fps(window):.1f} fps",
            )
        window.document.open(Project())
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
