from PySide6.QtCore import Qt

from gui.dialogs.mapping import MappingDialog
from retarget.rigs.mapping.mapping_file import read_mapping
from tests.retarget.rigs.test_fingers_and_eyes import CLAW, odd_rig


def test_a_finger_and_an_eye_are_mapped_by_clicking(qtbot, prepared, tmp_path):
    qtbot.addWidget(dialog := MappingDialog(None, odd_rig(tmp_path / "odd.glb"), {}))
    dialog.show()
    dialog.parts.setCurrentIndex(1)

    def assign(bone, joint):
        place = dialog.diagram.place(bone).toPoint()
        qtbot.mouseClick(dialog.diagram, Qt.MouseButton.LeftButton, pos=place)
        assert dialog.bone == bone
        dialog.joints.setCurrentItem(dialog.joints.findItems(joint, Qt.MatchFlag.MatchExactly)[0])

    assign("rightThumbMetacarpal", "a1")
    assert "not below rightHand" in dialog.status.text()
    assert not dialog.use.isEnabled()

    # The rest of the finger follows from its first joint, and leaves the thumb.
    assign("leftIndexProximal", "a1")
    assign("leftEye", "orb")
    expected = CLAW | {"leftEye": "orb", "rightEye": "eye_r", "rightThumbMetacarpal": None}
    assert dialog.target.rig.named_mapping(expected) == expected
    dialog.save_to(tmp_path / "odd.json")
    assert read_mapping(tmp_path / "odd.json").items() >= expected.items()
