"""A VRM's own rules for its expressions, and its licence."""

from dataclasses import replace

import numpy as np
import pytest

from retarget.export.options import ExportOptions
from retarget.export.target import Target
from retarget.formats import vrma
from retarget.formats.gltf.accessors import read_accessor
from retarget.formats.gltf.writer import scene_document
from retarget.formats.model_file import load_model
from retarget.model.face import (
    CHANNELS,
    VOWELS,
    ExpressionRule,
    all_weights,
    apply_overrides,
    vrm_weights,
)
from retarget.rigs.problems import rig_problems
from tests.rig_makers import pose_of, scene_of, write_vrm
from tests.support import run_node, shared
from vidmocap.render.staging import StagedGroup, expressions_at

STILL, FAINT, BLINK, TALK, BROAD = range(5)
BLOCKS = {"overrideBlink": "block", "overrideMouth": "block"}
AVATARS = {
    "blocking": {"relaxed": BLOCKS, "happy": BLOCKS, "blink": {}, "aa": {}},
    "binary": {"happy": {"isBinary": True, "overrideBlink": "blend"}, "blink": {}, "aa": {}},
    "binary blink": {
        "relaxed": {"overrideBlink": "blend", "overrideMouth": "blend"},
        "blink": {"isBinary": True},
        "aa": {"isBinary": True},
    },
}


def face_of(**channels):
    face = np.zeros((max(map(np.size, channels.values())), len(CHANNELS)))
    for name, values in channels.items():
        face[:, CHANNELS.index(name)] = values
    return face


FACE = face_of(
    smile=[0.03, 0.3, 0.3, 0.3, 1],
    blinkLeft=[0, 0, 1, 0, 0],
    blinkRight=[0, 0, 1, 0, 0],
    aa=[0, 0, 0, 0.9, 0],
)
HELD = 5
MOTION = replace(pose_of().at_frames(np.zeros(len(FACE) * HELD)), face=FACE.repeat(HELD, axis=0))


def target_of(path):
    model = load_model(path)
    return Target(model.rig(), model)


def vrma_of(motion, target):
    return vrma.write(scene_of(motion, target), ExportOptions())[0].data


def shown_by_three_vrm(avatar, target, tmp_path):
    (tmp_path / "a.vrma").write_bytes(vrma_of(MOTION, target))
    played = run_node("play_vrma.js", avatar, tmp_path / "a.vrma")
    return {
        key[6:]: np.array(values[2::HELD]) for key, values in played.items() if key[:6] == "shown "
    }


def assert_smiles_blinks_and_talks(shown):
    smile = shown.get("happy", 0) + shown.get("relaxed", 0)
    assert smile[STILL] < 0.03
    assert 0.15 < smile[FAINT] <= smile[BROAD] <= 1
    assert shown["blink"][BLINK] == 1
    assert "aa" not in shown or shown["aa"][TALK] > 0.85


@pytest.mark.parametrize("avatar", AVATARS)
def test_a_faint_smile_shows_and_stops_neither_blinks_nor_words(avatar, tmp_path):
    target = target_of(write_vrm(tmp_path / "a.vrm", AVATARS[avatar]))
    shown = shown_by_three_vrm(tmp_path / "a.vrm", target, tmp_path)
    assert_smiles_blinks_and_talks(shown)

    document, names = scene_document(scene_of(MOTION, target), ExportOptions()), sorted(shown)
    keyed = read_accessor(document, document.json["animations"][-1]["samplers"][-1]["output"])
    expected = np.column_stack([shown[name] for name in names])
    assert keyed.reshape(len(MOTION), -1)[2::HELD] == pytest.approx(expected, abs=1e-4)
    rules = StagedGroup([target]).rules
    for pose, weights in enumerate(expected):
        drawn = expressions_at([MOTION], pose * HELD, rules)
        assert [drawn[f"0/{name}"] for name in names] == pytest.approx(weights, abs=1e-4)


def test_a_vrma_for_a_binary_avatar_shows_a_faint_smile_and_blinks(tmp_path):
    avatar = shared("rigs/vrm1_isBinary_Overrides.vrm")
    assert_smiles_blinks_and_talks(shown_by_three_vrm(avatar, target_of(avatar), tmp_path))


def test_a_vrma_for_no_rig_blinks_and_smiles_on_a_binary_avatar(tmp_path):
    shown = shown_by_three_vrm(shared("rigs/vrm1_isBinary_Overrides.vrm"), None, tmp_path)
    assert (list(shown["blink"]), list(shown["happy"])) == ([0, 0, 1, 0, 0], [0, 0, 0, 0, 1])


def test_a_vrma_for_no_rig_blinks_through_a_smile_that_blocks(tmp_path):
    shown = shown_by_three_vrm(write_vrm(tmp_path / "a.vrm", AVATARS["blocking"]), None, tmp_path)
    assert (shown["blink"][BLINK], shown["relaxed"][FAINT] > 0.15) == (1, True)


def test_a_blink_of_one_frame_is_not_blocked_between_keys(tmp_path):
    blink = np.arange(9) == 4
    face = face_of(smile=0.3, browsDown=1, blinkLeft=blink, blinkRight=blink)
    # At 25 fps, a player at 30 samples between the keys.
    motion = replace(MOTION.at_frames(np.zeros(9)), face=face, fps=25)
    (tmp_path / "a.vrma").write_bytes(vrma_of(motion, None))
    avatar = write_vrm(tmp_path / "a.vrm", AVATARS["blocking"] | {"angry": BLOCKS})
    assert max(run_node("play_vrma.js", avatar, tmp_path / "a.vrma")["shown blink"]) > 0.8


def test_overrides_are_obeyed():
    rules = {"blink": ExpressionRule(), "aa": ExpressionRule(), "lookLeft": ExpressionRule()}
    rules["happy"] = ExpressionRule(
        overrides={"Blink": "block", "Mouth": "blend", "LookAt": "block"}
    )
    face = face_of(smile=[1, 0.03], blinkLeft=1, blinkRight=1, aa=1, gazeLeft=1)
    shown = all_weights(face, rules)
    assert (list(shown["blink"]), list(shown["lookLeft"])) == ([0, 1], [0, 1])
    assert shown["aa"] == pytest.approx(1 - shown["happy"])


def test_a_mouth_between_two_binary_vowels_shows_one():
    rules = dict.fromkeys(VOWELS, ExpressionRule(is_binary=True))
    shown = apply_overrides(vrm_weights(face_of(aa=[0.45, 0.2], oh=[0.4, 0.1]), rules), rules)
    assert (list(shown["aa"]), list(shown["oh"])) == ([1, 0], [0, 0])


@pytest.mark.parametrize(
    "names", [["blinkLeft", "blinkRight"], ["blink", "blinkLeft", "blinkRight"]]
)
@pytest.mark.parametrize("winks", [ExpressionRule(), ExpressionRule(is_binary=True)])
def test_an_eye_closes_fully_and_no_further(names, winks):
    rules = {name: ExpressionRule() if name == "blink" else winks for name in names}
    shown = all_weights(face_of(blinkLeft=1, blinkRight=[0, 0.4, 1]), rules)
    assert shown["blink"] + shown["blinkLeft"] == pytest.approx(1)


def test_a_vrm_0_has_binary_expressions_too():
    rules = target_of(shared("rigs/vrm0_Godette.vrm")).shape_rules
    assert [name for name, rule in rules.items() if rule.is_binary] == ["blinkLeft", "blinkRight"]


@pytest.mark.parametrize(
    ("meta", "forbids"),
    [
        ({"licenseName": "CC_BY_ND"}, True),
        ({"licenseName": "CC_BY_NC_ND"}, True),
        ({"licenseName": "Other", "otherLicenseUrl": "l?a=b&modification=disallow"}, True),
        ({"licenseName": "Other", "otherLicenseUrl": "l?modification=allow&b=disallow"}, False),
        ({"licenseName": "CC_BY_NC"}, False),
    ],
)
def test_a_vrm_0_licence_that_forbids_derivatives_is_reported(meta, forbids, tmp_path):
    document = load_model(write_vrm(tmp_path / "a.vrm", {})).asset.document
    document.json["extensions"] = {"VRM": {"meta": meta}}
    (tmp_path / "a.vrm").write_bytes(document.to_glb())
    target = target_of(tmp_path / "a.vrm")
    assert any("licence" in text for text in rig_problems(target.asset, target.rig)) == forbids
