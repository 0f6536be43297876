"""Input past a stated limit is refused before any work is done on it."""

import zipfile

import numpy as np
import pytest

import vidmocap
from tests.picture_files import write_picture
from tests.support import SAMPLE, write_video
from tests.video_variants import encode


def refused_before_tracking(source, cause, **settings):
    stages = []
    with pytest.raises(vidmocap.MocapError, match=cause):
        vidmocap.convert(source, progress=lambda stage, _: stages.append(stage), **settings)
    assert not stages


def test_a_video_that_is_too_long_unless_trimmed(tmp_path):
    path = write_video(tmp_path / "a.mkv", [np.zeros((16, 16, 3), np.uint8)] * 3, [0, 1, 4000])
    refused_before_tracking(path, "limit")
    with pytest.raises(vidmocap.MocapError, match="No person"):
        vidmocap.convert(path, end=2)


def test_a_picture_that_is_too_wide(tmp_path):
    encode(tmp_path / "a.mkv", [np.zeros((16, 13_000, 3), np.uint8)], "ffv1")
    refused_before_tracking(tmp_path / "a.mkv", "limit of 12288 pixels")


def test_a_tiled_picture_or_an_animation_that_is_too_large(tmp_path):
    row = np.zeros((16, 13_000, 3), np.uint8)
    for path in (
        write_picture(tmp_path / "a.heic", row[:, :128], stated_size=(60_000, 60_000)),
        write_picture(tmp_path / "a.webp", row, later=[row + 99]),
    ):
        refused_before_tracking(path, "limit of 12288 pixels")


def test_an_animation_that_is_too_long(tmp_path):
    image = np.zeros((16, 16, 3), np.uint8)
    path = write_picture(tmp_path / "a.webp", image, later=[image + 99], duration=2_000_000)
    refused_before_tracking(path, "limit")


@pytest.mark.parametrize(
    ("setting", "name", "size"),
    [("rig", "a.bvh", 2**29), ("rig", "a.glb", 2**32), ("mapping", "a.json", 2**20)],
)
def test_a_file_that_is_too_large(clip_path, tmp_path, setting, name, size):
    with (tmp_path / name).open("wb") as file:
        file.truncate(size)
    refused_before_tracking(SAMPLE, "limit", **{"rig": clip_path} | {setting: tmp_path / name})


def test_a_take_that_unpacks_to_too_much(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.take", "w") as archive:
        archive.writestr("take.json", "{}")
        archive.getinfo("take.json").file_size = 3 * 2**30
    refused_before_tracking(tmp_path / "a.take", "unpacks to more")


def test_a_list_of_files_is_no_video(tmp_path):
    (tmp_path / "private.mp4").write_bytes(SAMPLE.read_bytes())
    (tmp_path / "a.mp4").write_text("ffconcat version 1.0\nfile private.mp4\n")
    refused_before_tracking(tmp_path / "a.mp4", "not a video")
