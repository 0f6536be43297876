from gui.dialogs.mapping import MappingDialog
from retarget.formats.model_file import load_model
from tests.rig_makers import copied, joint_table, pose_of, write_skeletons


def test_the_bones_dialog_chooses_among_characters(qtbot, prepared, tmp_path):
    body = joint_table(pose_of())
    tables = {"Ann": body, "Bob": copied(body, "{}_2".format, shift=(1.5, 0, 0))}
    model = load_model(write_skeletons(tmp_path / "a.glb", tables))
    qtbot.addWidget(dialog := MappingDialog(None, model, {"chest": None}))
    dialog.show()
    assert (dialog.character.isVisible(), dialog.character.currentIndex()) == (True, 0)

    dialog.character.setCurrentIndex(1)
    assert dialog.target.rig.named_mapping() == {bone: f"{bone}_2" for bone in body}
    assert "Number 2 is driven" in dialog.status.text()

    def offered():
        items = map(dialog.joints.item, range(1, dialog.joints.count()))
        return [item.text() for item in items if not item.isHidden()]

    dialog.search.setText("hips")
    assert offered() == ["hips_2"]

    qtbot.addWidget(again := MappingDialog(None, model, dialog.target.chosen))
    assert again.character.currentText() == "2  Bob (Bob mesh)"

    alone = load_model(write_skeletons(tmp_path / "b.glb", {"Ann": body, "Coat": body}))
    qtbot.addWidget(dialog := MappingDialog(None, alone, {}))
    dialog.show()
    assert not dialog.character.isVisible()
