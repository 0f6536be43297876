from dataclasses import replace

import pytest

import vidmocap
from retarget.formats.bvh import format_bvh
from retarget.formats.model_file import load_model
from tests.support import run_cli
from tests.walks import walk


def test_the_command_exports_a_saved_set_as_the_api_does(tmp_path):
    (tmp_path / "a.bvh").write_text(format_bvh(walk(96).to_clip()))
    loop = vidmocap.SetClip("Walk", tmp_path / "a.bvh", loop=True)
    clips = vidmocap.ClipSet([loop, replace(loop, name="Run", speed=2)], [tmp_path / "a.glb"])
    vidmocap.save_clip_set(clips, tmp_path / "a.clips")
    vidmocap.export_clips(tmp_path / "a.clips", tmp_path / "b.glb")
    said = run_cli("clips", tmp_path / "a.clips").stderr
    assert (tmp_path / "a.glb").read_bytes() == (tmp_path / "b.glb").read_bytes()
    assert "Wrote Run to" in said
    assert "at 1.60 m/s" in said
    run_cli("clips", tmp_path / "a.clips", "--preset", "godot", "--fps", "60")
    model = load_model(tmp_path / "a.glb")
    assert model.clip_names == ("Walk-loop", "Run-loop")
    assert model.clip(0).fps == pytest.approx(60)
    assert vidmocap.load_clip_set(tmp_path / "a.clips") == clips
