"""Footage on its side or its head is turned upright, and people who lie down are left lying."""

import json
import logging
import math
import shutil
from dataclasses import replace

import numpy as np
import pytest

import vidmocap
from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.track import Track
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.humanoid import BONE
from tests.picture_files import write_picture
from tests.support import run_cli, sample_images, shared, write_video
from vidmocap.camera.orientation import OrientationEstimate, estimate_orientation
from vidmocap.media.seeking import Scrubber
from vidmocap.media.video import Video
from vidmocap.system.progress import silent
from vidmocap.take.footage import open_source, relinked
from vidmocap.take.redetect import restyled


def write_turned(path, images, needed):
    """Footage that needs a clockwise turn, and does not say so."""
    return write_video(path, [np.rot90(image, needed // 90) for image in images])


def local_error_mm(take, upright):
    ours, theirs = (t.motion().positions - t.motion().positions[:, :1] for t in (take, upright))
    return 1000 * length(ours - theirs).mean()


def warnings(caplog):
    return [r.getMessage() for r in caplog.records if r.levelno >= logging.WARNING]


@pytest.fixture(scope="module")
def walk():
    return sample_images(30, 75)


@pytest.fixture(scope="module")
def sideways(walk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("sideways")
    vidmocap.convert(write_turned(folder / "a.mp4", walk, 90), folder / "a.take", body_only=True)
    return vidmocap.load_take(folder / "a.take")


@pytest.fixture(scope="module")
def real_walk(tmp_path_factory):
    images = [f.image for f in Video(shared("truth/walk/video.mp4")).frames(0, math.inf, 30)]
    path = write_video(tmp_path_factory.mktemp("walk") / "a.mp4", images)
    return images, vidmocap.convert(path, body_only=True)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_a_real_walk_turned_each_way_gives_the_upright_motion(real_walk, tmp_path, degrees, caplog):
    images, upright = real_walk
    take = vidmocap.convert(write_turned(tmp_path / "a.mp4", images, degrees), body_only=True)
    assert local_error_mm(take, upright) < 25
    assert (upright.source.rotation, take.source.rotation) == (0, degrees)
    assert f"turned {degrees} degrees clockwise" in warnings(caplog)[0]


@pytest.mark.parametrize(
    "name",
    [
        "footage/real/pushups_with_overlay.mp4",
        "footage/real/situps_with_overlay.mp4",
        "truth/suite/acro_1/video.mp4",
    ],
)
def test_push_ups_sit_ups_and_a_handstand_are_left_alone(name, caplog):
    take = vidmocap.convert(shared(name), end=4, body_only=True, quality="fast")
    assert take.source.rotation == 0
    assert not warnings(caplog)


def test_a_body_that_lies_still_is_left_lying_with_a_hint(walk, tmp_path, caplog):
    take = vidmocap.convert(write_turned(tmp_path / "a.mp4", walk[:1] * 24, 270), body_only=True)
    assert take.source.rotation == 0
    assert "--rotate 270" in warnings(caplog)[0]


def test_one_picture_is_taken_as_it_is(walk, tmp_path, caplog):
    take = vidmocap.convert(write_picture(tmp_path / "a.png", walk[0][::-1]), body_only=True)
    assert take.source.rotation == 0
    assert not warnings(caplog)


def test_the_turn_comes_before_the_mirror(sideways):
    take = vidmocap.convert(sideways.source.path, mirror=True, body_only=True)
    assert take.source.rotation == 90
    assert local_error_mm(take, vidmocap.convert(sideways, mirror=True)) < 5


def test_a_given_rotation_overrules_it_in_a_batch_too(sideways, tmp_path):
    arguments = ("convert", sideways.source.path, "-o", tmp_path, "--format", "take", "--json")
    done = run_cli(*arguments, "--body-only", "--rotate", "0")
    assert json.loads(done.stdout)["results"][0]["message"] == ""
    assert vidmocap.load_take(tmp_path / "a.take").intrinsics.width == sideways.intrinsics.height


def test_a_take_keeps_its_rotation_and_refuses_another(sideways):
    assert vidmocap.convert(sideways, rotate=90).people == sideways.people
    assert vidmocap.convert(sideways, start=0.2).source.rotation == 90
    with pytest.raises(vidmocap.MocapError, match="needs the video"):
        vidmocap.convert(sideways, rotate=0)
    with pytest.raises(vidmocap.MocapError, match="not one of 0, 90, 180, 270"):
        vidmocap.convert(sideways.source.path, rotate=45)


def test_whatever_reads_a_takes_video_sees_it_upright(sideways, walk, tmp_path):
    assert sideways.motion().positions[:, BONE["head"], 1].min() > 1.3
    moved = relinked(sideways, shutil.copy(sideways.source.path, tmp_path / "moved.mp4"))
    scrubber = Scrubber(open_source(moved))
    assert np.abs(scrubber.at(0.5).image.astype(int) - walk[15]).mean() < 4
    scrubber.close()
    again = restyled(sideways, 0, "real", silent).people[0].track
    assert np.median(length(again.pixels - sideways.people[0].track.pixels)) < 2


INTRINSICS, SECONDS = Intrinsics.from_fov(1000, 1000), np.arange(120) / 30
WAVE = np.sin(SECONDS * 4)


def orientation_of(shoulders, hips, wrists, ankles, shift=(0, 0), stride=(0, 0), move=None):
    """Of a figure given as (right, up) in metres, whose limbs alternate by `stride`."""

    def each_frame(point):
        return np.column_stack([SECONDS * 0 + value for value in point])

    track = Track.empty(len(SECONDS))
    parts = {"Shoulder": shoulders, "Hip": hips, "Wrist": wrists, "Knee": hips, "Ankle": ankles}
    for part, point in parts.items():
        swing = each_frame(stride) * (part in ("Wrist", "Ankle"))
        for keypoint, side in zip(track.layout.pairs(part), (1, -1), strict=True):
            place = each_frame(point) + each_frame(shift) + side * swing
            track.pixels[:, keypoint] = 500 + place * (100, -100)
    track.confidence[:] = 1
    camera = CameraPath.still(Camera(INTRINSICS, np.zeros(3), quat.IDENTITY), len(SECONDS))
    return estimate_orientation([track], [(slice(None), move and replace(camera, **move))])


FLAT = {"shoulders": (-1.4, 0), "hips": (-0.9, 0), "wrists": (-0.85, 0), "ankles": (0, 0)}


def test_a_flat_figure_is_turned_if_it_walks_up_the_picture_and_not_if_it_swims_along_it():
    assert orientation_of(
        **FLAT, shift=(0, SECONDS), stride=(0, 0.3 * WAVE)
    ) == OrientationEstimate(90)
    assert not orientation_of(**FLAT, shift=(-SECONDS, 0), stride=(0, 0.3 * WAVE)).is_proven
    assert not orientation_of(**FLAT, stride=(0, 0.3 * WAVE)).is_proven


def test_a_cameras_move_is_no_proof():
    assert not orientation_of(**FLAT, shift=(0, SECONDS)).is_proven
    tilt = {
        "rotations": quat.about(
            np.array([1.0, 0, 0]), -np.arctan(SECONDS * 100 / INTRINSICS.focal_px)
        )
    }
    assert not orientation_of(
        **FLAT, shift=(0, SECONDS), stride=(0, 0.3 * WAVE), move=tilt
    ).is_proven
    nearer = {part: (x * (1 + 0.2 * WAVE), y) for part, (x, y) in FLAT.items()}
    assert not orientation_of(**nearer, move={"positions": np.outer(WAVE, Y)}).is_proven


def test_arms_that_point_down_the_picture_bear_weight_unless_they_ride_on_a_squat():
    dip = 0.2 * WAVE
    squat = {"shoulders": (-1.2 + dip, 0), "hips": (-0.7 + dip, 0), "ankles": (0, 0)}
    assert orientation_of(**squat, wrists=(-1.1 + dip, -0.5)) == OrientationEstimate(90)
    assert orientation_of(**squat, wrists=(-1.1, -0.5)) == OrientationEstimate()


@pytest.mark.parametrize("turn", [1, 1j, -1j])
def test_walking_on_the_hands_is_never_turned_on_to_the_feet(turn):
    figure = {"shoulders": 0.5j, "hips": 1j, "wrists": 0j, "ankles": 1.9j}
    figure |= {"shift": SECONDS / 2, "stride": 0.2 * WAVE}
    found = orientation_of(
        **{name: ((z * turn).real, (z * turn).imag) for name, z in figure.items()}
    )
    assert not (found.degrees and found.is_proven)
