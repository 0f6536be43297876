"""Tiled HEIC and animated WebP."""

import math

import numpy as np
import pytest

import vidmocap
from retarget.math.arrays import length
from tests.end_to_end.test_mutations import survives
from tests.picture_files import write_picture
from tests.support import run_cli, sample_images, shared
from vidmocap.media.footage import open_footage


def write_animation(path, images, durations, **options):
    return write_picture(path, images[0], later=images[1:], duration=durations, **options)


def greys(count):
    return [np.full((16, 16, 3), 10 * number, np.uint8) for number in range(count)]


def test_a_tiled_heic_gives_the_pose_of_the_whole_picture(tmp_path):
    [image] = sample_images(95, 96)
    tiled = vidmocap.convert(write_picture(tmp_path / "a.HEIC", image, 6, tile=256))
    plain = vidmocap.convert(write_picture(tmp_path / "a.png", image))
    assert length(tiled.motion().positions - plain.motion().positions).mean() < 0.03


def test_a_heic_and_a_webp_from_other_writers():
    assert open_footage(shared("faults/tiled.heic"), 30).size == (1080, 1920)
    animation = open_footage(shared("faults/animated.webp"), 30)
    assert len(list(animation.frames(0, math.inf, 60))) == 45


def test_an_animated_webp_is_captured_and_is_a_clip_of_its_own_in_a_batch(tmp_path, take):
    (folder := tmp_path / "in").mkdir()
    write_animation(folder / "wave.webp", sample_images(60, 96)[::3], 100, quality=90)
    write_picture(folder / "cover.webp", greys(1)[0])
    assert run_cli("convert", folder, "-o", tmp_path / "out", "--format", "take").returncode == 0
    pixels = vidmocap.load_take(tmp_path / "out" / "wave.take").people[0].track.pixels
    assert np.median(length(pixels - take.people[0].track.pixels[60:96])) < 3


def test_each_frame_of_an_animation_is_shown_for_its_own_time(tmp_path):
    path = write_animation(tmp_path / "a.webp", greys(5), [40, 500, 0, 60, 300], lossless=True)
    animation = open_footage(path, 30)

    def read(start, end):
        return [(frame.time, frame.image.mean()) for frame in animation.frames(start, end, 30)]

    assert animation.stated_duration == 1
    assert read(0.65, 9) == [(0.64, 30), (0.7, 40)]
    assert read(0, 0.64) == [(0, 0), (0.04, 10), (0.54, 20)]


def test_what_is_transparent_in_an_animation_is_hidden(tmp_path):
    images = [np.dstack([image, np.eye(16, dtype=np.uint8) * 255]) for image in greys(2)]
    path = write_animation(tmp_path / "a.webp", images, 100, lossless=True)
    assert open_footage(path, 30).first_image()[0, :2, 0].tolist() == [0, 200]


@pytest.mark.parametrize("name", ["a.heic", "a.webp"])
def test_a_file_that_was_cut_short_says_so(tmp_path, name):
    images = [image[:128, :128] for image in sample_images(0, 1)]
    path = write_picture(tmp_path / name, images[0], later=[~images[0]])
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 3 // 4])
    with pytest.raises(vidmocap.MocapError, match="cut short"):
        vidmocap.convert(path)


@pytest.mark.parametrize("name", ["a.heic", "a.webp"])
def test_a_damaged_file_gives_a_picture_or_a_message(tmp_path, name):
    first, second = (image[::5, ::8] for image in sample_images(0, 9)[::8])
    path = write_picture(tmp_path / name, first, 5, [second])
    survives(path, path.read_bytes(), None, lambda p: list(open_footage(p, 30).frames(0, 9, 30)))
