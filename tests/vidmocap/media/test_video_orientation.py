"""Each of the eight orientations, however the file states it, gives the same picture."""

import math
import subprocess
import sys

import av
import numpy as np
import pytest
from PIL import ImageCms

from tests.picture_files import STORED, write_picture
from vidmocap.media.footage import open_footage

# The top left of the display matrix, in the order of EXIF's orientations.
MATRICES = [(1, 0, 0, 1), (-1, 0, 0, 1), (-1, 0, 0, -1), (1, 0, 0, -1)]
MATRICES += [(0, 1, 1, 0), (0, 1, -1, 0), (0, -1, -1, 0), (0, -1, 1, 0)]
UPRIGHT = np.zeros((80, 112, 3), np.uint8)
UPRIGHT[:32, :48], UPRIGHT[48:, :48], UPRIGHT[:32, 80:] = (250, 0, 0), (0, 250, 0), (0, 0, 250)


def shows(path, picture, *rotation):
    footage = open_footage(path, 30, *rotation)
    images = [frame.image for frame in footage.frames(0, math.inf, 30)]
    assert {image.shape for image in images} == {picture.shape} == {(*footage.size[::-1], 3)}
    assert max(np.abs(image.astype(int) - picture).mean() for image in images) < 5
    return len(images)


def write_tagged_video(path, orientation):
    stored = np.ascontiguousarray(STORED[orientation](UPRIGHT))
    a, b, c, d = (value * 2**16 for value in MATRICES[orientation - 1])
    with av.open(path, "w") as video:
        stream = video.add_stream("h264", 30, width=stored.shape[1], height=stored.shape[0])
        stream.set_display_matrix([a, b, 0, c, d, 0, 0, 0, 2**30])
        for frame in (*(av.VideoFrame.from_ndarray(stored, "rgb24") for _ in range(2)), None):
            video.mux(stream.encode(frame))
    return path


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize("suffix", ["mp4", "mov", "mkv"])
def test_a_videos_display_matrix(tmp_path, suffix, orientation):
    assert shows(write_tagged_video(tmp_path / f"a.{suffix}", orientation), UPRIGHT) == 2


@pytest.mark.parametrize("orientation", STORED)
@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff", "heic"])
def test_a_pictures_orientation(tmp_path, suffix, orientation):
    assert shows(write_picture(tmp_path / f"a.{suffix}", UPRIGHT, orientation), UPRIGHT) == 1


@pytest.mark.parametrize("orientation", STORED)
def test_an_animations_orientation(tmp_path, orientation):
    path = write_picture(tmp_path / "a.webp", UPRIGHT, orientation, [UPRIGHT + 2], lossless=True)
    assert shows(path, UPRIGHT) == 2


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "tiff"])
def test_a_picture_with_a_colour_profile_does_not_crash(tmp_path, suffix):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    path = write_picture(tmp_path / f"a.{suffix}", UPRIGHT, 5, icc_profile=profile)
    script = (
        "import sys, pathlib, vidmocap.media.video as v\n"
        "print(v.Video(pathlib.Path(sys.argv[1])).size)"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path]).strip() == b"(112, 80)"


def test_a_heic_that_is_not_tiled_is_not_taken_for_its_thumbnail(tmp_path):
    shows(write_picture(tmp_path / "a.heic", UPRIGHT, 7, tile=0), UPRIGHT)


def test_each_frame_of_a_folder_has_an_orientation_of_its_own(tmp_path):
    for orientation, suffix in zip(STORED, ["HEIC", "jpg", "png", "tif"] * 2, strict=True):
        write_picture(tmp_path / f"{orientation}.{suffix}", UPRIGHT, orientation)
    assert shows(tmp_path, UPRIGHT) == 8


@pytest.mark.parametrize("rotation", [90, 180, 270])
def test_a_rotation_is_clockwise_and_comes_after_the_files_own(tmp_path, rotation):
    (folder := tmp_path / "frames").mkdir()
    write_picture(folder / "1.jpg", UPRIGHT, 5)
    for path in (
        folder,
        write_tagged_video(tmp_path / "a.mp4", 2),
        write_picture(tmp_path / "a.heic", UPRIGHT, 7),
        write_picture(tmp_path / "a.webp", UPRIGHT, 4, [UPRIGHT + 2], lossless=True),
    ):
        shows(path, np.rot90(UPRIGHT, -rotation // 90), rotation)
