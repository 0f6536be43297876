"""However a clip is stored, it gives the same motion."""

import logging

import numpy as np
import pytest
from scipy.spatial import procrustes

import vidmocap
from retarget.math.arrays import length
from retarget.model.humanoid import both
from tests.support import sample_images, write_video
from tests.video_variants import SECONDS, VARIANTS, encode
from vidmocap.media.video import Video

JOINTS = [
    joint
    for part in ("UpperLeg", "LowerLeg", "Foot", "Toes", "UpperArm", "LowerArm", "Hand")
    for joint in both(part)
]


@pytest.fixture(scope="module")
def images():
    return sample_images(40, 40 + round(30 * SECONDS))


@pytest.fixture(scope="module")
def clean(images, tmp_path_factory):
    path = write_video(tmp_path_factory.mktemp("clean") / "clean.mp4", images)
    return vidmocap.convert(path, body_only=True).motion()


def aligned_error_mm(motion, true):
    errors = []
    for pose, true_pose in zip(motion.positions[:, JOINTS], true.positions[:, JOINTS], strict=True):
        size = np.linalg.norm(true_pose - true_pose.mean(axis=0))
        errors.append(length(np.subtract(*procrustes(true_pose, pose)[:2])).mean() * size)
    return 1000 * np.mean(errors)


@pytest.mark.parametrize("name", VARIANTS)
def test_a_variant_gives_the_clean_copys_motion(images, clean, tmp_path, name, caplog):
    VARIANTS[name](tmp_path / name, images)
    motion = vidmocap.convert(tmp_path / name, body_only=True).motion()
    assert len(motion) == len(clean)
    print(f"{name}: {(error := aligned_error_mm(motion, clean)):.1f} mm")
    assert error < 15
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


@pytest.mark.parametrize("name", ["HEVC PQ.mp4", "HEVC HLG.mov"])
def test_high_dynamic_range_is_shown_in_its_true_colours(images, tmp_path, name):
    VARIANTS[name](tmp_path / name, images[:10])
    assert np.abs(Video(tmp_path / name).first_image().astype(int) - images[0]).mean() < 7


@pytest.mark.parametrize("suffix", ["mkv", "webm", "avi"])
def test_a_truncated_video_gives_its_start_and_says_where_it_stops(
    images, tmp_path, suffix, caplog
):
    path = tmp_path / f"cut.{suffix}"
    encode(path, images * 2, "libvpx-vp9" if suffix == "webm" else "libx264")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    duration = vidmocap.convert(path, body_only=True).source.duration
    assert 0.5 < duration < 2
    assert f"{duration:.1f} s" in caplog.text


def test_a_damaged_stretch_is_bridged_and_reported(images, tmp_path, caplog):
    path = write_video(tmp_path / "a.mp4", images * 2)
    data = bytearray(path.read_bytes())
    data[len(data) // 2 : len(data) * 6 // 10] = bytes(len(data) * 6 // 10 - len(data) // 2)
    path.write_bytes(data)
    assert vidmocap.convert(path, body_only=True).source.duration == pytest.approx(3, abs=0.05)
    assert "is damaged at 1." in caplog.text


def test_an_mp4_that_was_never_finished_says_so(images, tmp_path):
    path = write_video(tmp_path / "a.mp4", images)
    path.write_bytes(path.read_bytes()[:-3000])
    with pytest.raises(vidmocap.MocapError, match="cut short"):
        vidmocap.convert(path)
