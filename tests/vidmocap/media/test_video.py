import math
from fractions import Fraction

import av
import numpy as np
import pytest

from tests.support import write_video
from vidmocap.media.frame_converter import FrameConverter, Framing
from vidmocap.media.images import LazyImage, halved, pyramid_level
from vidmocap.media.orientation import Orientation
from vidmocap.media.video import Video
from vidmocap.pose.crops import Crop
from vidmocap.region import Region


def numbered(count):
    """Frames whose brightness is twice their number."""
    return [np.full((48, 64, 3), 2 * number, np.uint8) for number in range(count)]


def read(path, start=0.0, end=math.inf):
    return list(Video(path).frames(start, end, 30))


def numbers(frames):
    return [frame.image.mean() / 2 for frame in frames]


def test_a_tag_that_is_not_utf_8_does_no_harm(tmp_path):
    path = write_video(tmp_path / "a.mp4", numbered(3))
    before, found, after = path.read_bytes().partition(b"VideoHandler")
    path.write_bytes(before + "踊ってみた。".encode("shift_jis") + after)
    assert found
    assert len(read(path)) == 3


def test_the_pixel_aspect_is_applied(tmp_path):
    path = write_video(tmp_path / "a.mp4", numbered(2), aspect=Fraction(3, 2))
    assert read(path)[0].image.shape == (48, 96, 3)


def test_times_come_from_timestamps_and_start_at_zero(tmp_path):
    times = np.array([0, 0.1, 0.15, 0.6, 0.7])
    frames = read(write_video(tmp_path / "a.mkv", numbered(5), times + 3))
    assert [frame.time for frame in frames] == pytest.approx(times, abs=1e-3)


def test_a_high_frame_rate_is_thinned(tmp_path):
    frames = read(write_video(tmp_path / "a.mp4", numbered(120), fps=120))
    assert numbers(frames) == pytest.approx(range(0, 120, 4), abs=1)


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "ts", "avi"])
def test_a_range_is_found_by_seeking(tmp_path, suffix):
    frames = read(write_video(tmp_path / f"a.{suffix}", numbered(120), preset="medium"), 2.0, 2.5)
    assert [frame.time for frame in frames] == pytest.approx(np.arange(60, 75) / 30, abs=1e-3)
    assert numbers(frames) == pytest.approx(range(60, 75), abs=1)


@pytest.mark.parametrize("suffix", ["mp4", "mkv", "avi"])
@pytest.mark.parametrize("fps", [24, 50, 60, 100])
def test_leaving_frames_undecoded_loses_no_tick(tmp_path, fps, suffix):
    path = write_video(tmp_path / f"a.{suffix}", numbered(100), fps=fps, preset="medium")
    video = Video(path)
    frames = list(video.frames(0, math.inf, 30))
    ticks = np.arange(len(frames)) / min(fps, 30)
    assert [frame.time for frame in frames] == pytest.approx(ticks, abs=0.5 / fps + 1e-3)
    assert numbers(frames) == pytest.approx([frame.time * fps for frame in frames], abs=1)
    assert video.decoded_until == pytest.approx(100 / fps, abs=2e-3)
    assert frames[-1].time > 100 / fps - 0.05


@pytest.mark.parametrize("framing", [Framing(), Framing(90, Region(0.25, 0, 0.75, 0.5))])
def test_a_frames_half_size_is_its_image_halved(tmp_path, framing):
    path = write_video(tmp_path / "a.mp4", [_gradients(128, 96)])
    [frame] = Video(path, framing).frames(0, math.inf, 30)
    half, factor = pyramid_level(frame.picture, 3)
    assert factor == 2
    assert frame.picture.shape == frame.image.shape
    assert np.abs(half.astype(int) - halved(frame.image)).mean() < 2


@pytest.mark.parametrize("side", [96, 64, 45, 30])
def test_a_large_frame_is_scaled_down_in_place_and_in_colour(tmp_path, side):
    video = Video(write_video(tmp_path / "a.mp4", [_gradients(128, 96)]), Framing(max_side_px=side))
    [frame] = video.frames(0, math.inf, 30)
    assert video.size[0] == side
    assert np.abs(frame.image.astype(int) - _gradients(*video.size)).mean() < 4


@pytest.mark.parametrize("degrees", [0, 90, 180, 270])
@pytest.mark.parametrize("is_flipped", [False, True])
@pytest.mark.parametrize(("colour_space", "colour_range"), [(2, 0), (1, 1), (1, 2), (6, 2)])
def test_a_crop_of_a_lazy_frame_is_that_of_its_image(
    degrees, is_flipped, colour_space, colour_range
):
    frame = av.VideoFrame.from_ndarray(_gradients(256, 192)).reformat(format="yuv420p")
    frame.colorspace, frame.color_range = colour_space, colour_range
    framing = Framing(crop=Region(0.25, 0, 1, 0.75))
    convert = FrameConverter(frame, 1, Orientation(is_flipped, degrees), framing)
    lazy, crop = convert.lazily(frame), Crop(np.array([40.0, 50]), np.array([20.0, -45]))
    assert isinstance(lazy, LazyImage)
    for size in (96, 32):
        expected = crop.cut(convert(frame), size)
        assert (expected == 0).all(axis=2).any()
        assert np.abs(crop.cut(lazy, size).astype(int) - expected).mean() < 2


def _gradients(width, height):
    x, y = np.meshgrid((np.arange(width) + 0.5) / width, (np.arange(height) + 0.5) / height)
    return (40 + 170 * np.dstack([x, y, 1 - x * y])).astype(np.uint8)
