import numpy as np
from PySide6.QtWidgets import QMessageBox

from retarget.model.humanoid import MIRROR
from tests.bare_meshes import mannequin_meshes, write_obj


def test_a_dropped_mesh_is_rigged_corrected_tried_and_saved(user, tmp_path):
    user.drop(write_obj(tmp_path / "hero.obj", mannequin_meshes()), user.window.viewport)
    assert "hero.obj has no skeleton, so it was rigged automatically" in user.error
    guess = user.document.target.model.rigging
    left, right = map(guess.skeleton.index, ("leftLowerLeg", "rightLowerLeg"))

    def correct(dialog):
        def lower_knee(pixels):
            x, y = dialog.front.place("leftLowerLeg").toTuple()
            user.drag(dialog.front, (x, y), (x, y + pixels))
            return dialog.front.place("leftLowerLeg").y() - y

        lower_knee(60)
        user.click(dialog.undo)
        assert dialog.rigging is guess
        assert abs(lower_knee(15) - 15) < 1
        places = dialog.rigging.skeleton.rest_positions()
        assert np.allclose(places[left] * MIRROR, places[right])
        is_moved = np.abs(places - guess.skeleton.rest_positions()).max(axis=1) > 1e-3
        assert np.flatnonzero(is_moved).tolist() == [left, right]

        standing = user.picture(dialog.second)
        user.click(dialog.poses["Squat"])
        assert dialog.rigging.is_bound
        assert (user.picture(dialog.second) != standing).any(axis=2).mean() > 0.02
        dialog.reject()
        user.click(dialog.save)

    with user.answering(correct, QMessageBox.StandardButton.Cancel, tmp_path / "hero_rigged"):
        user.click(user.window.banner.buttons["Check its joints…"])
    model = user.document.target.model
    assert model.path == tmp_path / "hero_rigged.glb"
    saved = model.armature.rest.positions[0, user.document.target.rig.mapping["leftLowerLeg"]]
    assert 0.03 < guess.file_skeleton.rest_positions()[left, 1] - saved[1] < 0.08
