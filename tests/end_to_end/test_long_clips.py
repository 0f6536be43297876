"""A long clip is worked through in blocks of frames, which must not show in the result."""

import numpy as np
import pytest

import vidmocap
from retarget.formats.bvh import format_bvh, parse_bvh
from retarget.formats.model_file import load_model
from retarget.math import blocks
from retarget.math import quaternions as quat
from retarget.math.arrays import X, length, sample, unit
from retarget.model.humanoid import AVERAGE, BONE
from retarget.model.motion import Clip

FRAMES = 50


def late_mover():
    """It walks off, a wrist twists through two turns, and a knee bends only in the last frames."""
    times = np.linspace(0, 1, FRAMES)
    rotations = quat.identity(FRAMES, len(AVERAGE))
    rotations[:, BONE["leftHand"]] = quat.about(X, 4 * np.pi * times)
    rotations[:, BONE["rightLowerLeg"]] = quat.about(X, 4 * np.maximum(times - 0.8, 0))
    root = AVERAGE.offsets[0] + np.outer(times**2, [0, 0, 0.4])
    return Clip.from_root(AVERAGE, 30, root, rotations)


@pytest.mark.parametrize("rig", [None, "rig.bvh", "rig.glb", "rig.fbx"])
def test_the_size_of_the_blocks_does_not_change_an_export(tmp_path, monkeypatch, rig):
    source = tmp_path / "source.bvh"
    source.write_text(format_bvh(late_mover()))
    if rig:
        vidmocap.retarget(source, rig := tmp_path / rig)
    options, clips = vidmocap.ExportOptions(root_motion="root"), []
    for size in (FRAMES, 7):
        monkeypatch.setattr(blocks, "BLOCK_FRAMES", size)
        vidmocap.retarget(source, output := tmp_path / f"{size}.glb", rig=rig, options=options)
        model = load_model(output)
        clips.append(model.clip(len(model.clip_names) - 1))
    whole, in_blocks = clips
    assert len(whole) == FRAMES
    assert np.ptp(whole.positions, axis=0).max() > 0.2
    assert in_blocks.positions == pytest.approx(whole.positions, abs=1e-6)
    assert in_blocks.rotations == pytest.approx(whole.rotations, abs=1e-6)


@pytest.mark.parametrize("suffix", [".fbx", ".bvh", ".glb"])
@pytest.mark.parametrize("reduce_mm", [0, 2])
def test_curves_run_on_from_block_to_block(tmp_path, monkeypatch, suffix, reduce_mm):
    (source := tmp_path / "source.bvh").write_text(format_bvh(late_mover()))
    vidmocap.retarget(source, whole := tmp_path / f"whole{suffix}")
    monkeypatch.setattr(blocks, "BLOCK_FRAMES", 7)
    options = vidmocap.ExportOptions(reduce_mm=reduce_mm)
    vidmocap.retarget(source, parts := tmp_path / f"parts{suffix}", options=options)
    expected, found = (load_model(path).clip(0) for path in (whole, parts))
    assert length(found.positions - expected.positions).max() < reduce_mm / 1000 + 1e-5
    if suffix == ".bvh":
        assert np.abs(np.diff(load_model(parts).asset.frames.values, axis=0)).max() < 20


def test_a_part_of_a_bvh_places_its_joints_as_the_whole_does():
    clip, hand = late_mover(), BONE["leftHand"]
    # Zeros mean "at its offset" only if the whole file has nothing else.
    clip.translations[:10, hand] = 0
    assert not parse_bvh(format_bvh(clip).splitlines()).frames[:5].translations[:, hand].any()


@pytest.mark.parametrize("at", [[], [-3, -1], [2.5, 4.25], [8.5, 9, 30], [40], [6.5, 1.5]])
def test_resampling_a_window_gives_the_rotations_that_the_whole_would(at):
    rotations, at = unit(np.random.default_rng(0).normal(size=(10, 4))), np.array(at, float)
    expected = unit(sample(quat.continuous(rotations), at))
    assert np.abs((quat.resample(rotations, at) * expected).sum(axis=1)) == pytest.approx(1)
