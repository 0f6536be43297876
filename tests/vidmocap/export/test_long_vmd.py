"""Motion with more keys than MikuMikuDance can hold."""

from collections import defaultdict
from dataclasses import replace

import numpy as np
import pytest
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation, Slerp

import vidmocap
from retarget.export.options import ExportOptions
from retarget.formats import vmd
from retarget.formats.model_file import load_model
from retarget.model.face import CHANNELS, mmd_weights
from retarget.model.fingers import RELAXED
from retarget.rigs.transfer import transfer
from tests.support import run_node
from vidmocap.export.sources import open_clip
from vidmocap.outputs import write_outputs
from vidmocap.system.progress import silent

BONE_KEY = np.dtype(
    [("name", "S15"), ("frame", "<u4"), ("at", "<f4", 3), ("turn", "<f4", 4), ("curve", "V64")]
)


def wandering(shape, blur):
    values = gaussian_filter1d(np.random.default_rng(0).normal(size=shape), blur, axis=0)
    return values / values.std()


def lasting(motion, frames):
    """Forwards and backwards, again and again."""
    last = len(motion) - 1
    return motion.at_frames(np.abs((np.arange(frames) + last) % (2 * last) - last))


def talking(true_motion, frames, blur):
    face = np.clip(0.4 + 0.2 * wandering((frames, len(CHANNELS)), blur), 0, 1)
    return replace(lasting(true_motion, frames), face=face)


def write(motion, clip_path, path, **more):
    source = replace(open_clip(load_model(clip_path), 0, {}), original=motion)
    return write_outputs(source, {}, ExportOptions(), [path], silent, **more)


def bone_keys(data):
    return np.frombuffer(data, BONE_KEY, int.from_bytes(data[50:54], "little"), 54)


def played_morphs(path):
    """Each morph's weight in every frame, after checking that they fit."""
    keys, tracks = run_node("read_vmd.js", path, "morphs")["morphs"], defaultdict(list)
    assert len(keys) <= 20_000
    for key in keys:
        tracks[key["morphName"]].append((key["frameNum"], key["weight"]))
    frames = np.arange(bone_keys(path.read_bytes())["frame"].max() + 1)
    return {name: np.interp(frames, *np.transpose(rows)) for name, rows in tracks.items()}


def test_a_long_face_loses_only_keys_that_it_can_do_without(true_motion, clip_path, tmp_path):
    motion = talking(true_motion, 2400, blur=8)
    write(motion, clip_path, tmp_path / "a.vmd")
    assert [path.name for path in tmp_path.iterdir()] == ["a.vmd"]
    played = played_morphs(tmp_path / "a.vmd")
    for name, weights in mmd_weights(motion.face).items():
        assert played[name] == pytest.approx(weights, abs=0.0051)


def test_a_face_that_cannot_be_reduced_goes_on_in_another_file(
    true_motion, clip_path, tmp_path, caplog
):
    motion, paths = talking(true_motion, 2700, blur=0.3), ["a.vmd", "a_part2.vmd"]
    for _ in range(2):
        written = write(motion, clip_path, tmp_path / "a.vmd")
    assert [output.path.name for output in written] == paths
    assert sorted(path.name for path in tmp_path.iterdir()) == paths
    first, second = (played_morphs(tmp_path / name) for name in paths)
    for name, weights in mmd_weights(motion.face).items():
        assert np.append(first[name], second[name]) == pytest.approx(weights, abs=0.0201)
    assert f"a.vmd from 0.00 s, a_part2.vmd from {len(first['あ']) / 30:.2f} s" in caplog.text

    (tmp_path / "a.vmd").unlink()
    (tmp_path / "a_part2.vmd").write_bytes(b"someone's work")
    with pytest.raises(vidmocap.MocapError, match=r"a_part2\.vmd already exists"):
        write(motion, clip_path, tmp_path / "a.vmd")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"someone's work"]


def test_a_long_body_with_fingers_fits_within_its_errors(true_motion, monkeypatch):
    frames = 6000
    fingers = RELAXED + 0.2 * wandering((frames, 2, 5, 5), 3)
    motion = replace(transfer(lasting(true_motion, frames), vmd.SKELETON), fingers=fingers)
    (few,) = map(bone_keys, vmd.format_vmd(motion).values())
    monkeypatch.setattr(vmd, "_MAX_BONE_KEYS", 10**9)
    (every,) = map(bone_keys, vmd.format_vmd(motion).values())
    assert len(few) <= 300_000 < len(every)
    for name in np.unique(every["name"]):
        ours, full = few[few["name"] == name], every[every["name"] == name]
        turns = Slerp(ours["frame"], Rotation.from_quat(ours["turn"]))(full["frame"])
        degrees = np.degrees((turns * Rotation.from_quat(full["turn"]).inv()).magnitude())
        assert degrees.max() < (0.501 if "指" in name.decode("cp932") else 0.101)
        at = [np.interp(full["frame"], ours["frame"], axis) for axis in ours["at"].T]
        assert np.linalg.norm(np.transpose(at) - full["at"], axis=1).max() * 0.08 < 0.00026


@pytest.mark.parametrize("frames", [1, 2, 3, 180])
def test_parts_hold_every_frame_once(true_motion, monkeypatch, frames):
    monkeypatch.setattr(vmd, "_MAX_BONE_KEYS", 200)
    parts = vmd.format_vmd(transfer(lasting(true_motion, frames), vmd.SKELETON))
    keys = [bone_keys(data) for data in parts.values()]
    assert max(map(len, keys)) <= 200
    assert np.cumsum([0, *(k["frame"].max() + 1 for k in keys)]).tolist() == [*parts, frames]
