from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from retarget.errors import MocapError
from retarget.export.options import ExportOptions
from retarget.formats.bvh import format_bvh, read_bvh
from retarget.formats.gltf.container import read_document
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from retarget.model.humanoid import MIRROR
from tests.support import run_node, shared
from tests.walks import degrees_of, facing_of, seam_jolt, stance, turned, walk
from vidmocap.clip_sets.builder import Cache, SetBuilder
from vidmocap.clip_sets.export import export_clips
from vidmocap.clip_sets.model import ClipSet, SetClip
from vidmocap.system.notices import collected_warnings
from vidmocap.system.progress import silent


@pytest.fixture
def clips(clip_path, tmp_path):
    for name, motion in (("walk", walk(96)), ("idle", turned(stance(left=(0.1, 0.1)), -40))):
        (tmp_path / f"{name}.bvh").write_text(format_bvh(motion.to_clip()))
    return [
        SetClip("Walk", tmp_path / "walk.bvh", loop=True, root_motion="root"),
        SetClip("Idle", tmp_path / "idle.bvh", loop=True, cycle=(0, 1.5)),
        SetClip("Wave", clip_path, 4.5, 5.5, starts_in="idle", ends_in="Idle"),
    ]


def positions(model, name):
    return model.clip(model.choose_clip(name)).positions


def test_three_clips_go_into_one_knight(clips, tmp_path):
    knight = load_model(shared("rigs/kaykit_Knight.glb"))
    with collected_warnings() as warnings:
        written = export_clips(ClipSet(clips, rig=knight.path), tmp_path / "a.glb")
    model = load_model(tmp_path / "a.glb")
    assert [clip.name for clip in written] == ["Walk", "Idle_2", "Wave"]
    assert model.clip_names == (*knight.clip_names, "Walk", "Idle_2", "Wave")
    assert len(warnings) == 1
    assert "'Idle_2'" in warnings[0]
    bones = model.rig().mapping
    walked, idle, wave = (positions(model, c.name)[:, list(bones.values())] for c in written)
    hips = (walked[:, list(bones).index(side + "UpperLeg")] for side in ("left", "right"))
    assert facing_of(*hips) == pytest.approx(0, abs=1)
    assert degrees_of(walked[-1, 0] - walked[0, 0]) == pytest.approx(0, abs=0.1)
    assert seam_jolt(walked) < 1.2
    assert wave[0] == pytest.approx(idle[-1], abs=1e-4)
    assert wave[-1] == pytest.approx(idle[0], abs=1e-4)
    # The root bone, which only the walk moves, must be put back by the others.
    animations = read_document(model.path)[0].json["animations"][-3:]
    assert len({str([c["target"] for c in each["channels"]]) for each in animations}) == 1
    assert run_node("validate.js", model.path)["numErrors"] == 0


def test_a_format_for_one_clip_gets_a_file_for_each(clips, tmp_path):
    source = clips[0].source
    left = SetClip("a/../b?", source, loop=True, facing=30)
    right = SetClip("a_.._B_", source, loop=True, facing=-30, mirror=True)
    slow = SetClip("Slow", source, 1, 2, speed=0.5)
    written = export_clips(ClipSet([left, right, slow]), tmp_path / "out/x.bvh", fps=60)
    names = ["x_a_.._b_.bvh", "x_a_.._B__2.bvh", "x_Slow.bvh"]
    assert [clip.path for clip in written] == [tmp_path / "out" / name for name in names]
    a, b, c = (read_bvh(clip.path).clip for clip in written)
    hands = a.skeleton.index("leftHand"), a.skeleton.index("rightHand")
    assert b.positions[:, hands[1]] == pytest.approx(a.positions[:, hands[0]] * MIRROR, abs=2e-3)
    assert (len(c), round(c.fps), written[2].seconds) == (121, 60, 2)


@pytest.mark.parametrize("suffix", [".vrma", ".vmd", ".gltf"])
def test_other_formats_take_a_set(clips, tmp_path, suffix):
    written = export_clips(ClipSet(clips, options=ExportOptions("godot")), tmp_path / f"a{suffix}")
    assert [clip.name for clip in written] == ["Walk-loop", "Idle-loop", "Wave"]
    assert len({clip.path for clip in written if clip.path.stat().st_size > 1000}) == (
        1 if suffix == ".gltf" else 3
    )


def test_a_take_and_a_file_share_one_mannequin(clips, take, tmp_path):
    vidmocap.convert(take, tmp_path / "a.take")
    captured = SetClip(
        "Captured", tmp_path / "a.take", 1, 2, ends_in="Idle", root_motion="in-place"
    )
    export_clips(ClipSet([clips[1], captured]), tmp_path / "a.glb")
    model = load_model(tmp_path / "a.glb")
    assert len(positions(model, "Captured")) == 31 + 12
    assert positions(model, "Captured")[-1] == pytest.approx(positions(model, "Idle")[0], abs=1e-4)


def test_a_pose_is_handed_on_from_clip_to_clip(clips, clip_path):
    last = SetClip("Last", clip_path, 0, 1, starts_in="Wave", ends_in="Last")
    builder = SetBuilder(ClipSet([*clips, last]), silent)
    idle, played = (builder.shaped(clip).motion.rotations for clip in (clips[1], last))
    assert np.abs(np.sum(played[[0, -1]] * idle[0], axis=-1)) == pytest.approx(1)


def test_only_what_has_changed_is_made_again(clips):
    cache = Cache()
    before = [SetBuilder(ClipSet(clips), silent, cache).shaped(clip) for clip in clips[:2]]
    clips[0].source.write_text(format_bvh(walk(stride=0.4).to_clip()))
    after = [SetBuilder(ClipSet(clips), silent, cache).shaped(clip) for clip in clips[:2]]
    assert after[1] is before[1]
    assert after[0].ground_speed == pytest.approx(before[0].ground_speed / 2, rel=0.05)


def test_nothing_is_lost_or_half_written(clips, tmp_path):
    (theirs := tmp_path / "x_Wave.bvh").write_text("mine")
    late = SetClip("Late", clips[0].source, 60)
    source = SetClip("a", clips[0].source.with_name("y_a.bvh"))
    source.source.write_bytes(clips[0].source.read_bytes())
    there = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for these, name, cause in (
        (clips, "x.bvh", "x_Wave.bvh already exists"),
        ([*clips, late], "z.bvh", "Clip 'Late': It starts at 60 s"),
        ([*clips, SetClip("Gone", tmp_path / "b.take")], "z.glb", "Clip 'Gone'.*does not exist"),
        ([SetClip("Who", clips[0].source, person=2)], "z.glb", "no person 2"),
        ([source], "y.bvh", "is an input"),
        (clips, "z.take", "holds a capture"),
        ([], "z.glb", "no clips"),
    ):
        with pytest.raises(MocapError, match=cause):
            export_clips(ClipSet(these), tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == there
    export_clips(ClipSet(clips), tmp_path / "x.bvh", overwrite=True)
    assert length(read_bvh(theirs).clip.positions).max() > 1


def test_a_games_own_strafe_is_not_turned_unasked(tmp_path):
    def hips(path, name):
        model = load_model(path)
        joints = [model.rig().mapping[side + "UpperLeg"] for side in ("left", "right")]
        return facing_of(*positions(model, name)[:, joints].swapaxes(0, 1))

    knight, name = shared("rigs/kaykit_Knight.glb"), "Running_Strafe_Left"
    own = SetClip("own", knight, clip=name, loop=True)
    export_clips(ClipSet([own, replace(own, name="turned", facing="forward")]), tmp_path / "a.glb")
    vidmocap.retarget(knight, tmp_path / "b.glb", clip=name, options=ExportOptions(loop=True))
    assert abs(meant := hips(knight, name)) > 20
    assert hips(tmp_path / "a.glb", "own") == pytest.approx(meant, abs=3)
    assert hips(tmp_path / "b.glb", name) == pytest.approx(meant, abs=3)
    assert abs(hips(tmp_path / "a.glb", "turned")) < abs(meant) / 2
