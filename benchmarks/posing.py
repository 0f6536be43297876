"""How quickly the viewport follows a drag and shows an edit. It needs a screen: xvfb-run will do.

python -m benchmarks.posing
"""

import os
import time
from collections.abc import Callable, Sequence
from functools import partial
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import vidmocap
from benchmarks.app import run_until, wait_for_jobs
from benchmarks.shared import SHARED, print_heading, print_row
from benchmarks.takes import lengthened
from gui.app.application import create_application
from gui.app.window import MainWindow
from gui.document.files import SAMPLE
from gui.panels.lanes import paint_contact
from retarget.math.arrays import Floats
from retarget.model.humanoid import BONE
from vidmocap.inputs import open_target
from vidmocap.project import Project

_RIGS = (None, "kaykit_Knight.glb", "m2m_sintel.glb", "vrm0_Farmgurl.vrm")
_CASES = (*((rig, 6) for rig in _RIGS), (None, 600), (_RIGS[2], 600), (_RIGS[3], 600))
_MOVES, _LEFT = 40, Qt.MouseButton.LeftButton


def until_drawn(window: MainWindow, act: Callable[[], object]) -> tuple[float, float]:
    """The wall and CPU seconds from an action until the viewport has drawn its result."""
    wall, cpu = time.perf_counter(), time.process_time()
    act()
    run_until(lambda: window.document.can_pose)
    # The paint that has been asked for.
    QApplication.processEvents()
    return time.perf_counter() - wall, time.process_time() - cpu


def drag(window: MainWindow, bone: str) -> tuple[float, float]:
    """The median wall and CPU seconds from each move of the pointer to its picture."""
    viewport, playback, staged = window.viewport, window.document.playback, window.viewport.staged()
    assert playback and staged
    x, y = viewport.camera(playback).project(staged.body.positions[0, BONE[bone]])
    path = [
        QPoint(round(x) + step, round(y + step / 2 * (1 if bone == "hips" else -1)))
        for step in range(8, _MOVES + 8)
    ]
    QTest.mousePress(viewport, _LEFT, pos=QPoint(round(x), round(y)))
    times = [until_drawn(window, partial(QTest.mouseMove, viewport, place)) for place in path]
    QTest.mouseRelease(viewport, _LEFT, pos=path[-1])
    assert window.document.edits
    wait_for_jobs(window)
    wall, cpu = np.median(times, axis=0)
    return wall, cpu


def edit_time(window: MainWindow, edit: Callable[[int], object], gap_s: float = 0.5) -> Floats:
    """The median of `until_drawn`, for five edits with a pause after each."""
    times = []
    for number in range(5):
        times.append(until_drawn(window, partial(edit, number)))
        pause(gap_s)
    return np.asarray(np.median(times, axis=0))


def pause(seconds: float) -> None:
    end = time.perf_counter() + seconds
    run_until(lambda: time.perf_counter() > end)


def main(cases: Sequence[tuple[str | None, int]] = _CASES) -> None:
    with TemporaryDirectory() as folder:
        os.environ |= {"VIDMOCAP_CONFIG_DIR": folder, "VIDMOCAP_STATE_DIR": folder}
        take, application, window = vidmocap.convert(SAMPLE), create_application(), MainWindow()
        window.show()
        edits: dict[str, Callable[[int], object]] = {
            "Pose": lambda _: window.viewport.pose_menu.mirror.trigger(),
            "Contact": lambda n: paint_contact(window.document, (80, 100), "left", n % 2 > 0),
            "Clean-up": lambda n: window.inspector.sliders["smoothing"].setValue(22 + n),
        }
        print_heading(
            "Character",
            "Take",
            "Hand drag",
            "Hips drag",
            *edits,
            "Contact, while busy",
            "Whole take",
        )
        for rig, seconds in cases:
            target = open_target(SHARED / "rigs" / rig) if rig else None
            window.document.open(Project(lengthened(take, seconds), target), is_saved=True)
            whole_s = wait_for_jobs(window)[0]
            window.transport.seek(3)
            window.transport.select((75, 105))
            drags = [drag(window, bone) for bone in ("leftHand", "hips")]
            pictures = [edit_time(window, edit) for edit in edits.values()]
            # After a longer pause, a long take is being worked out behind the next edit.
            pictures.append(edit_time(window, edits["Contact"], 2 if seconds > 60 else 0.1))
            print_row(
                rig or "The mannequin",
                f"{seconds} s",
                *(f"{1 / wall:.0f} fps ({cpu * 1000:.0f} ms of CPU)" for wall, cpu in drags),
                *(f"{wall * 1000:.0f} ms ({cpu * 1000:.0f} of CPU)" for wall, cpu in pictures),
                f"{whole_s:.1f} s",
            )
        window.document.open(Project())
        window.close()
        application.quit()


if __name__ == "__main__":
    main()
