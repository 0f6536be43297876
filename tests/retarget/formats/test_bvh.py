from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from retarget.errors import MocapError
from retarget.formats.bvh import format_bvh, parse_bvh, read_bvh
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, Z, unit
from retarget.model.humanoid import BONES
from tests.support import scorer


def positions(bvh):
    return bvh.clip.positions[:, [bvh.clip.skeleton.index(bone) for bone in BONES]]


@given(st.integers(0, 10**6))
def test_any_pose_survives_a_round_trip(true_motion, seed):
    rotations = unit(np.random.default_rng(seed).normal(size=(4, len(true_motion.skeleton), 4)))
    motion = replace(true_motion.at_frames(np.arange(4)), rotations=rotations)
    assert positions(parse_bvh(format_bvh(motion.to_clip()).splitlines())) == pytest.approx(
        motion.positions, abs=3e-5
    )


def test_an_independent_reader_agrees(true_motion, tmp_path):
    (path := tmp_path / "a.bvh").write_text(format_bvh(true_motion.to_clip()))
    frame_time, joints = scorer().read_bvh(path)
    assert frame_time == pytest.approx(1 / 30)
    theirs = np.stack([joints[name] for name in true_motion.skeleton.names], axis=1)
    assert theirs == pytest.approx(true_motion.positions, abs=3e-5)


@pytest.mark.parametrize("axis", [Y, Z], ids=["pirouette", "cartwheel"])
def test_curves_do_not_jump_in_a_spin(true_motion, axis):
    motion = true_motion.at_frames(np.zeros(100))
    motion.rotations[:, 0] = quat.about(axis, np.linspace(0, 13, 100))
    rows = format_bvh(motion.to_clip()).split("Frame Time")[1].splitlines()[1:]
    assert np.abs(np.diff(np.loadtxt(rows), axis=0)).max() < 8


def test_windows_text_reads_like_clean_text(true_motion, tmp_path):
    text = format_bvh(true_motion.to_clip())
    messy = text.replace("OFFSET ", "offset\t").replace("\n", " \r\n\r\n")
    (path := tmp_path / "a.bvh").write_bytes(messy.encode("utf-8-sig"))
    assert np.array_equal(positions(read_bvh(path)), positions(parse_bvh(text.splitlines())))


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-5000], "ends after"),
        (lambda text: text[:-30], "values for 69 channels"),
        (lambda text: text[:400], "BVH file"),
        (lambda text: text.replace("Xrotation", "Wrotation"), "unknown channel"),
        (lambda text: text.replace("0.033333333", "0"), "frame time"),
    ],
)
def test_damage_is_named(true_motion, tmp_path, damage, cause):
    (path := tmp_path / "a.bvh").write_text(damage(format_bvh(true_motion.to_clip())))
    with pytest.raises(MocapError, match=cause):
        read_bvh(path)


def test_a_files_own_channels_are_kept(true_motion):
    channels = [["yrotation", "xrotation", "zrotation"] for _ in BONES]
    channels[0] = [*channels[0], "zposition", "xposition", "yposition"]
    again = parse_bvh(format_bvh(true_motion.to_clip(), channels).splitlines())
    assert again.channels == channels
    assert positions(again) == pytest.approx(true_motion.positions, abs=3e-5)


def test_a_name_cannot_break_the_hierarchy(true_motion):
    clip = true_motion.to_clip()
    names = ("left hip", "}\nMOTION", *BONES[2:])
    text = format_bvh(replace(clip, skeleton=replace(clip.skeleton, names=names)))
    assert parse_bvh(text.splitlines()).clip.skeleton.names[:2] == ("left_hip", "__MOTION")
