import json
from dataclasses import replace

import numpy as np
import pytest

from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.export.target import Target, prepare_target
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from retarget.model.fingers import FLAT
from retarget.model.humanoid import BONES, HUMAN_BONES
from retarget.rigs.drive import drive, standing
from retarget.rigs.mapping.mapping_file import format_mapping, read_mapping
from tests.rig_makers import joint_table, pose_of, write_rig

CLAW = {"leftIndexProximal": "a1", "leftIndexIntermediate": "a2", "leftIndexDistal": "a3"}


def odd_rig(path):
    """One finger and one eye whose names say nothing, and one of each that is guessed."""
    table = joint_table(pose_of())
    for hand, names, step in (
        ("leftHand", ["a1", "a2", "a3", "a4"], 0.04),
        ("rightHand", ["index1_r", "index2_r", "index3_r"], -0.04),
    ):
        for parent, name in zip([hand, *names], names, strict=False):
            table[name] = parent, table[parent][1] + (step, 0, 0)
    for name, x in (("orb", 0.03), ("eye_r", -0.03)):
        table[name] = "head", table["head"][1] + (x, 0.05, 0.08)
    write_rig(path, table)
    return load_model(path)


@pytest.fixture
def model(tmp_path):
    return odd_rig(tmp_path / "odd.glb")


def test_a_finger_that_is_mapped_by_hand_curls(model):
    def tip_travel(rig):
        fist = np.tile(FLAT + np.radians([0, 0, 80, 80, 40]), (1, 2, 1, 1))
        open_hand, closed = (drive(rig, replace(standing(rig), fingers=f)) for f in (None, fist))
        tip = open_hand.skeleton.index("a4")
        return length(closed.positions[0, tip] - open_hand.positions[0, tip])

    assert tip_travel(model.rig()) < 1e-6
    assert tip_travel(model.rig(CLAW)) > 0.1


def test_choices_are_laid_over_the_guesses(model):
    rig = model.rig({"leftEye": "ORB", "rightIndexDistal": None} | CLAW)
    named = {bone: name for bone, name in rig.named_mapping(HUMAN_BONES).items() if name}
    assert {bone: named[bone] for bone in named if bone not in BONES} == CLAW | {
        "rightIndexProximal": "index1_r",
        "rightIndexIntermediate": "index2_r",
        "leftEye": "orb",
        "rightEye": "eye_r",
    }
    names = rig.reference.skeleton.names
    assert {names[j]: eye for j, eye in rig.eyes.items()} == {"orb": "leftEye", "eye_r": "rightEye"}
    assert not model.rig({"rightEye": None}).eyes


@pytest.mark.parametrize(
    ("chosen", "why"),
    [
        ({"rightThumbProximal": "a1"}, "not below rightHand"),
        ({"leftIndexProximal": "a2", "leftIndexDistal": "a1"}, "not below leftIndexProximal"),
        ({"leftEye": "a1"}, "not below head"),
        ({"leftRingProximal": "a1", "leftIndexProximal": "a1"}, "more than one bone"),
        ({"leftIndexProximal": "leftLowerArm"}, "more than one bone"),
        ({"leftEye": "iris"}, "no such bones"),
    ],
)
def test_a_joint_that_cannot_play_its_bone_is_refused(model, chosen, why):
    with pytest.raises(MocapError, match=why):
        model.rig(chosen)


def test_choices_hold_when_a_root_bone_is_added(model, monkeypatch):
    monkeypatch.setattr("retarget.export.target.root_joint", lambda rig: None)
    target = Target(model.rig(CLAW), None)
    rig = prepare_target(target, ExportOptions(root_motion="root")).rig
    assert len(rig.reference.skeleton) == len(target.rig.reference.skeleton) + 1
    assert rig.named_mapping(CLAW) == CLAW


def test_a_saved_mapping_opens_the_same_and_one_of_version_1_still_guesses(model, tmp_path):
    path, whole = tmp_path / "a.json", model.rig(CLAW).named_mapping(HUMAN_BONES)
    path.write_text(format_mapping(whole))
    assert json.loads(path.read_text())["version"] == 2
    assert model.rig(read_mapping(path)).named_mapping(HUMAN_BONES) == whole

    path.write_text(json.dumps({"version": 1, "bones": {bone: bone for bone in BONES}}))
    assert model.rig(read_mapping(path)).fingers_and_eyes == model.rig().fingers_and_eyes != {}
