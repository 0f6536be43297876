"""A crop changes where people are looked for, and nothing about the lens."""

from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import vidmocap
from benchmarks.scenes import film, moved
from lifting.model.camera import Camera, Intrinsics
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from tests.support import sample_images, write_video
from vidmocap.media.footage import open_footage, survey
from vidmocap.options import CaptureOptions
from vidmocap.region import Region

QUARTER = Region(0.25, 0, 0.75, 0.5)


@pytest.mark.parametrize(
    "written",
    ["200,0,400,200", " 25 %, 0 ,50%,200px", "200 0 400 200", "(200, 0, 400.0, 200)", QUARTER.text],
)
def test_a_crop_is_read_as_users_type_it(written):
    for given in (written, (200, 0, "50%", 200.0)):
        assert Region.parse(CaptureOptions(crop=given).crop, (800, 400)) == QUARTER


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("400:200:200:0", "LEFT,TOP,WIDTH,HEIGHT"),
        ("1,2,300", "LEFT,TOP,WIDTH,HEIGHT"),
        ("-5,0,300,300", "LEFT,TOP,WIDTH,HEIGHT"),
        ("0,0,nan,300", "LEFT,TOP,WIDTH,HEIGHT"),
        ("200,0,700,400", "outside the picture, which is 800 by 400"),
        ("0.25,0,0.5,1", "percentage"),
    ],
)
def test_a_bad_crop_is_refused_with_its_cause(text, words):
    with pytest.raises(vidmocap.MocapError, match=words):
        Region.parse(text, (800, 400))


@pytest.mark.parametrize("exif", range(1, 9))
def test_a_crop_is_of_the_picture_as_it_is_shown_before_any_rotation(tmp_path, exif):
    tags, pixels = Image.Exif(), np.random.default_rng(0).integers(0, 255, (40, 80, 3), "u1")
    tags[0x0112] = exif
    Image.fromarray(pixels).save(path := tmp_path / "a.png", exif=tags)
    shown, crop = open_footage(path, 30).first_image(), Region(0.1, 0.2, 0.5, 0.9)
    left, top, width, height = crop.in_pixels(survey(path, 30).size)
    expected = np.rot90(shown[top : top + height, left : left + width], -1)
    assert np.array_equal(open_footage(path, 30, 90, crop).first_image(), expected)


def test_a_crop_of_a_large_picture_keeps_its_detail(tmp_path):
    Image.new("RGB", (3840, 2160)).save(path := tmp_path / "a.jpg")
    assert open_footage(path, 30, crop=QUARTER).size == open_footage(path, 30).size == (1920, 1080)


def test_someone_cropped_from_the_pictures_edge_stands_and_faces_as_they_did(true_motion, tmp_path):
    camera = Camera(Intrinsics.from_fov(800, 450, 80), np.array([0, 1.2, 4.5]), quat.IDENTITY)
    motions = [moved(true_motion.at_frames(np.arange(60, 80)), x, 0) for x in (-1.5, 1.8)]
    path = write_video(tmp_path / "a.mp4", list(film(motions, [camera] * 20)))
    whole = vidmocap.convert(path, people="all", fov=80, body_only=True)
    vidmocap.convert(path, tmp_path / "a.take", crop="55%,10%,45%,90%", fov=80, body_only=True)
    cropped = vidmocap.load_take(tmp_path / "a.take")
    assert (len(whole.people), len(cropped.people)) == (2, 1)
    assert (cropped.source.crop, cropped.intrinsics) == ((0.55, 0.1, 1, 1), whole.intrinsics)

    def seen_by_camera(take, person):
        view = take.camera_at(0)
        joints = quat.rotate(quat.inverse(view.rotation), person.motion.positions - view.position)
        return joints - joints[:, :1]

    right = max(whole.people, key=lambda person: person.track.pixels[..., 0].mean())
    assert np.median(length(cropped.people[0].track.pixels - right.track.pixels)) < 1.5
    error = length(seen_by_camera(cropped, cropped.people[0]) - seen_by_camera(whole, right))
    assert error.mean() < 0.025
    with pytest.raises(vidmocap.MocapError, match="crop needs the video"):
        vidmocap.convert(cropped, crop="0,0,400,400")


def test_keypoints_of_a_rotated_and_mirrored_crop_lie_in_its_region(take, tmp_path):
    path = write_video(tmp_path / "a.mp4", [np.rot90(image) for image in sample_images(60, 66)])
    turned = vidmocap.convert(path, crop="0,5%,100%,60%", rotate=90, mirror=True, body_only=True)
    expected = take.people[0].track[60:66].mirrored(take.intrinsics.width)
    assert np.median(length(turned.people[0].track.pixels - expected.pixels)) < 3
    assert turned.source.tracked_region == pytest.approx((0.05, 0, 0.65, 1))
    assert replace(turned.source, mirrored=False).tracked_region.left == pytest.approx(0.35)
