import pytest

from retarget.formats.model_file import load_model
from vidmocap.export.sources import open_clip
from vidmocap.render.playback import build_playback


def test_playbacks_share_a_character_that_none_can_change(clip_path):
    clip = open_clip(load_model(clip_path), 0, {})
    first, second = (build_playback(clip, {}).character for _ in range(2))
    assert first is second
    for array in (first.inverse_binds, first.meshes[0].positions):
        with pytest.raises(ValueError, match="read-only"):
            array[0] = 0
