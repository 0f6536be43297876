import numpy as np
from PySide6.QtCore import Qt

from retarget.model.secondary import SpringyChain
from tests.support import shared


def test_a_ticked_bone_swings_and_is_saved_with_the_take(user, start, saved_take):
    def tick(dialog):
        dialog.rows["Hair.L.001"].setCheckState(0, Qt.CheckState.Checked)
        dialog.stiffness["Hair.L.001"].setValue(6)
        dialog.use.click()

    user.drop(shared("rigs/vrm0_Churro.vrm"))
    before = user.document.playback.positions
    with user.answering(tick):
        user.click(user.window.inspector.springy)
    user.wait()
    assert np.abs(user.document.playback.positions - before).max() > 0.02
    user.press("Ctrl+S")
    user.wait()
    assert start(saved_take).document.target.springy == (SpringyChain("Hair.L.001", 6),)
