"""The bone table, and the one place where fingers and eyes become bones."""

from dataclasses import replace

import numpy as np
import pytest

from retarget.math import quaternions as quat
from retarget.math.arrays import Z
from retarget.model.face import CHANNELS
from retarget.model.fingers import RELAXED, joint_points
from retarget.model.humanoid import BONES, HUMAN_BONES, both
from retarget.model.whole_body import whole_body_clip
from tests.rig_makers import pose_of


def test_the_table_has_vrms_bones_but_the_jaw_and_requires_fifteen():
    assert (len(HUMAN_BONES), sum(bone.is_required for bone in HUMAN_BONES.values())) == (54, 15)
    assert HUMAN_BONES["rightThumbProximal"].parent == "rightThumbMetacarpal"
    assert HUMAN_BONES["leftRingProximal"].parent == "leftHand"


def test_only_what_was_captured_becomes_bones():
    assert whole_body_clip(pose_of()).skeleton.names == BONES


def test_fingers_and_eyes_are_posed_as_the_motion_says():
    face = np.zeros((1, len(CHANNELS)))
    face[0, CHANNELS.index("gazeLeft")] = 0.5
    motion = replace(pose_of(), fingers=np.tile(RELAXED, (1, 2, 1, 1)), face=face)
    clip = whole_body_clip(motion, gaze_share=0.5)
    assert clip.skeleton.names == tuple(HUMAN_BONES)
    from_wrists = clip.positions[0, len(BONES) : -2].reshape(2, 5, 3, 3)
    from_wrists = from_wrists - clip.positions[0, both("Hand"), None, None]
    assert from_wrists == pytest.approx(joint_points(motion.fingers[0])[:, :, :3], abs=1e-6)
    looks = quat.rotate(clip.world_rotations[0, -2:], Z)
    assert looks == pytest.approx(np.tile([np.sin(0.25), 0, np.cos(0.25)], (2, 1)))
