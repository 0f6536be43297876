import json

import numpy as np
import pytest

from retarget.errors import MocapError
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y
from retarget.model.humanoid import BONES
from retarget.rigs.mapping.mapping_file import format_mapping, read_mapping
from tests.rig_makers import joint_table, pose_of, with_joint_before, write_rig

# Trunk from the hips up; shoulder to hand; thigh to toes; the left and the right mark.
CONVENTIONS = {
    "Mixamo": ("mixamorig1:{}", "Hips Spine Spine1 Spine2 Neck Head", "#Shoulder #Arm #ForeArm #Hand #UpLeg #Leg #Foot #ToeBase", "Left Right"),
    "Unreal": ("{}", "pelvis spine_01 spine_02 spine_03 neck_01 head", "clavicle_# upperarm_# lowerarm_# hand_# thigh_# calf_# foot_# ball_#", "l r"),
    "Rigify": ("DEF-{}", "spine spine.001 spine.002 spine.003 spine.004 spine.006", "shoulder.# upper_arm.# forearm.# hand.# thigh.# shin.# foot.# toe.#", "L R"),
    "Unity and Godot": ("{}", "Hips Spine Chest UpperChest Neck Head", "#Shoulder #UpperArm #LowerArm #Hand #UpperLeg #LowerLeg #Foot #Toes", "Left Right"),
    "VRoid": ("J_Bip_{}", "C_Hips C_Spine C_Chest C_UpperChest C_Neck C_Head", "#_Shoulder #_UpperArm #_LowerArm #_Hand #_UpperLeg #_LowerLeg #_Foot #_ToeBase", "L R"),
    "Daz 8": ("{}", "hip abdomenLower abdomenUpper chestUpper neckLower head", "#Collar #ShldrBend #ForearmBend #Hand #ThighBend #Shin #Foot #Toe", "l r"),
    "Daz 9": ("{}", "hip spine1 spine2 spine4 neck1 head", "#_shoulder #_upperarm #_forearm #_hand #_thigh #_shin #_foot #_toes", "l r"),
    "Character Creator": ("CC_Base_{}", "Hip Waist Spine01 Spine02 NeckTwist01 Head", "#_Clavicle #_Upperarm #_Forearm #_Hand #_Thigh #_Calf #_Foot #_ToeBase", "L R"),
    "Biped": ("Bip001 {}", "Pelvis Spine Spine1 Spine2 Neck Head", "#+Clavicle #+UpperArm #+Forearm #+Hand #+Thigh #+Calf #+Foot #+Toe0", "L R"),
    "MMD": ("{}", "腰 上半身 上半身2 上半身3 首 頭", "#肩 #腕 #ひじ #手首 #足 #ひざ #足首 #つま先", "左 右"),
    "MMD in Blender": ("{}", "センター 上半身 上半身２ 上半身3 首 頭", "肩.# 腕.# ひじ.# 手首.# 足.# ひざ.# 足首.# 足先EX.#", "L R"),
    "Xsens": ("{}", "Hips Chest Chest2 Chest3 Neck Head", "#Collar #Shoulder #Elbow #Wrist #Hip #Knee #Ankle #Toe", "Left Right"),
    "Sketchfab": ("{}_07", "Hips Spine Spine1 Spine2 Neck Head", "#Shoulder #Arm #ForeArm #Hand #UpLeg #Leg #Foot #ToeBase", "Left Right"),
    "one case": ("{}", "HIPS SPINE SPINE1 SPINE2 NECK HEAD", "#SHOULDER #ARM #FOREARM #HAND #UPLEG #LEG #FOOT #TOEBASE", "LEFT RIGHT"),
}  # fmt: skip
TABLE = joint_table(pose_of())


def rig_of(tmp_path, table=TABLE, chosen=None, **options):
    return load_model(write_rig(tmp_path / "rig.glb", table, **options)).rig(chosen)


@pytest.mark.parametrize("tool", CONVENTIONS)
def test_each_tools_names(tmp_path, tool):
    pattern, trunk, limbs, marks = CONVENTIONS[tool]
    parts = trunk.split() + [p.replace("#", m) for m in marks.split() for p in limbs.split()]
    names = {b: pattern.format(p.replace("+", " ")) for b, p in zip(BONES, parts, strict=True)}
    rig = rig_of(tmp_path, rename=names.get)
    assert rig.named_mapping() == names
    assert set(rig.found_by.values()) == {"name"}


def test_twist_bones_and_controls_are_passed_over(tmp_path):
    table = with_joint_before(TABLE, "leftHand", "leftLowerArmTwist")
    table = with_joint_before(table, "leftLowerLeg", "leftUpperLeg.001")
    controls = {name: (None, np.zeros(3)) for name in ("leftFootIK", "IK-hand.L", "headTarget")}
    assert rig_of(tmp_path, controls | table).named_mapping() == {bone: bone for bone in BONES}


@pytest.mark.parametrize("arms", [0, -0.8, -1.5], ids=["T", "A", "down"])
@pytest.mark.parametrize("heading", [0, np.pi / 2, np.pi])
@pytest.mark.parametrize("tilt", [0, np.pi / 2], ids=["Y up", "Z up"])
def test_shape_alone_is_enough(tmp_path, arms, heading, tilt):
    table = joint_table(pose_of({"leftUpperArm": (0, 0, arms), "rightUpperArm": (0, 0, -arms)}))
    for side, out in (("left", 1), ("right", -1)):
        table[side + "Finger"] = (side + "Hand", table[side + "Hand"][1] + [0.08 * out, 0, 0])
        for step in range(4):
            above = f"{side}Tail{step - 1}" if step else "head"
            table[f"{side}Tail{step}"] = (above, np.array([0.12 * out, 1.7 - 0.3 * step, -0.1]))
    turn = quat.multiply(quat.about(X, tilt), quat.about(Y, heading))
    table = {name: (parent, quat.rotate(turn, at)) for name, (parent, at) in table.items()}
    numbers = {name: f"Bone.{number:03}" for number, name in enumerate(table)}
    rig = rig_of(tmp_path, table, rename=numbers.get)
    assert rig.named_mapping() == {bone: numbers[bone] for bone in BONES}
    assert set(rig.found_by.values()) == {"shape"}


def test_the_user_overrides_and_unmaps(tmp_path):
    rig = rig_of(tmp_path, chosen={"chest": " UPPERCHEST", "leftToes": None})
    names = rig.named_mapping()
    assert (names["chest"], names["upperChest"], names["leftToes"]) == ("upperChest", None, None)
    assert (rig.found_by["chest"], rig.found_by["head"]) == ("user", "name")


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        ({"head": "skull"}, "'skull', and it has no such"),
        ({"hips": None}, "no bone was found for hips"),
        ({"leftHand": "leftUpperArm", "leftUpperArm": "leftHand"}, "above"),
        ({"leftHand": "head", "head": "head"}, "more than one"),
    ],
)
def test_an_impossible_mapping_is_refused(tmp_path, chosen, cause):
    with pytest.raises(MocapError, match=cause):
        rig_of(tmp_path, chosen=chosen)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mapping_file_as_editors_save_it(tmp_path, encoding):
    mapping = dict.fromkeys(BONES) | {"hips": "腰", "leftUpperArm": 'a "b"'}
    text = format_mapping(mapping).replace("leftUpperArm", "LeftUpperARM").replace("\n", "\r\n\r\n")
    (tmp_path / "a.json").write_bytes(text.replace("  ", "\t").encode(encoding))
    assert read_mapping(tmp_path / "a.json") == mapping


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"hips": "a",}', "line 1"),
        ('{"hips": "a", "Hips": "b"}', "twice"),
        ('{"tail": "a"}', "not one of the bones"),
        ('{"hips": 3}', "in quotes"),
        ("[]", "pairs"),
        (json.dumps({"version": 3, "bones": {}}), "newer"),
    ],
)
def test_a_bad_mapping_file_is_explained(tmp_path, text, cause):
    (tmp_path / "a.json").write_text(text)
    with pytest.raises(MocapError, match=cause):
        read_mapping(tmp_path / "a.json")
