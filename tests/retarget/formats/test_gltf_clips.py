import numpy as np
import pytest

import vidmocap
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from tests.support import run_node, shared
from vidmocap.system.notices import collected_warnings


def export(source, path, rig=None, **options):
    with collected_warnings() as warnings:
        vidmocap.retarget(source, path, rig=rig, options=vidmocap.ExportOptions(**options))
    return load_model(path), warnings


def test_ours_is_replaced_and_the_characters_own_is_kept(clip_path, tmp_path):
    knight = load_model(shared("rigs/kaykit_Knight.glb"))
    first, warnings = export(clip_path, tmp_path / "1.glb", knight.path, name="Idle")
    assert first.clip_names == (*knight.clip_names, "Idle_2")
    assert warnings == [
        "The character has its own clip called 'Idle', so the new one in 1.glb is 'Idle_2'."
    ]
    second, warnings = export(clip_path, tmp_path / "2.glb", first.path, name="Jump", loop=True)
    assert not warnings
    third, _ = export(clip_path, tmp_path / "3.glb", second.path, name="Idle", facing=90)
    assert third.clip_names == (*knight.clip_names, "Jump", "Idle_2")
    for name, before in (("Idle", knight), ("Jump", second)):
        kept, was = (model.clip(model.choose_clip(name)) for model in (third, before))
        assert np.array_equal(kept.rotations, was.rotations)
    assert not np.allclose(third.clip(77).rotations, first.clip(76).rotations)
    assert third.file_size == pytest.approx(second.file_size, abs=1000)
    assert run_node("validate.js", third.path)["numErrors"] == 0


def test_godot_would_take_a_loop_for_the_characters_own_clip_of_that_name(clip_path, tmp_path):
    knight, options = shared("rigs/kaykit_Knight.glb"), {"preset": "godot", "loop": True}
    model, warnings = export(clip_path, tmp_path / "a.glb", knight, name="Idle", **options)
    assert model.clip_names[-1] == "Idle_2-loop"
    assert len(warnings) == 1


def test_keys_that_another_program_has_moved_are_left_where_they_are(clip_path, tmp_path):
    first, _ = export(clip_path, tmp_path / "1.glb")
    document = read_document(first.path)[0]
    document.json["extras"] = {"view": document.add_view(b"theirs!!")}
    first.path.write_bytes(document.to_glb())
    second, _ = export(clip_path, tmp_path / "2.glb", first.path, loop=True)
    assert second.clip_names == ("walk",)
    assert read_document(second.path)[0].binary.startswith(document.binary)
