"""The app turns footage upright, and the user can overrule it."""

from dataclasses import replace

import numpy as np
from PySide6.QtWidgets import QMessageBox

from tests.support import sample_images, write_video


def test_a_sideways_video_is_turned_and_can_be_turned_back(start, tmp_path):
    user = start(write_video(tmp_path / "a.mp4", [np.rot90(i) for i in sample_images(30, 75)]))
    rotations, document = user.window.commands.rotations, user.document
    assert "turned 90 degrees" in user.error
    assert user.window.banner.property("role") == "notice"
    assert rotations[90].isChecked()
    document.change_source("Rework", lambda take: replace(take, fps=24, is_reworked=True))
    turned = document.project.take

    for answer in (QMessageBox.StandardButton.Cancel, QMessageBox.StandardButton.Ok):
        assert (document.project.take, rotations[90].isChecked()) == (turned, True)
        with user.answering(answer):
            rotations[0].trigger()
        user.wait()
    take = document.project.take
    assert (take.intrinsics.width, take.frames, take.fps) == (
        turned.intrinsics.height,
        turned.frames,
        24,
    )
    assert rotations[0].isChecked()

    user.press("Ctrl+Z")
    assert (document.project.take, rotations[90].isChecked()) == (turned, True)
