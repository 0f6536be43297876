from dataclasses import replace

import pytest

from retarget.cleanup.options import Cleanup
from retarget.formats.model_file import load_model
from tests.support import shared
from vidmocap.export.sources import open_clip
from vidmocap.inputs import open_target
from vidmocap.render.playback import build_playback


def test_playbacks_share_a_character_that_none_can_change(clip_path):
    clip = open_clip(load_model(clip_path), 0, {})
    first, second = (build_playback(clip, {}).character for _ in range(2))
    assert first is second
    for array in (first.inverse_binds, first.meshes[0].positions):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0


def test_the_ghost_is_the_motion_before_clean_up_on_the_same_stage(take):
    take = replace(take, cleanup=Cleanup(0, 0, 0, joint_limits=False, body_shape=False))
    for rig in (None, open_target(shared("rigs/m2m_zombie.glb"))):
        figure = build_playback(take, {0: rig}).people[0]
        assert figure.ghost(4.6).positions[0] == pytest.approx(figure.body.positions[138], abs=1e-3)
