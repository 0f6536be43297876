"""Tracking and re-identification, from a video to keypoint tracks."""

import math
from functools import partial

import cv2
import numpy as np
import pytest

import vidmocap
from assets.make_sample import CAMERA
from retarget.math.arrays import length
from retarget.model.humanoid import both
from tests.support import SAMPLE, sample_images, write_video
from vidmocap.media.video import Video
from vidmocap.pose.suite import Networks
from vidmocap.tracking.reidentification import reidentify
from vidmocap.tracking.tracker import track_people


def test_keypoints_lie_on_the_joints(take, true_motion):
    joints = [
        j for part in ("UpperArm", "LowerArm", "Hand", "LowerLeg", "Foot") for j in both(part)
    ]
    track = take.people[0].track
    found = track.pixels[:, track.layout.pairs("Shoulder", "Elbow", "Wrist", "Knee", "Ankle")]
    assert length(found - CAMERA.project(true_motion.positions[:, joints])).mean() < 7


def test_a_person_found_late_is_tracked_back_to_the_start():
    read, networks = partial(Video(SAMPLE).frames, max_fps=30), Networks.load()
    shots = track_people(read(2.5, math.inf), networks, True, lambda frame, detections: None)
    shots[0].frame_times = [frame.time for frame in read(0, math.inf)]
    [performer] = reidentify(shots, read, networks, True)
    assert sorted(performer.detections) == shots[0].frame_times


def test_someone_who_leaves_and_returns_is_one_performer(tmp_path):
    images = sample_images(0, 140)
    empty = np.repeat(images[0][:, :1], images[0].shape[1], axis=1)
    images[:20], images[50:105] = [empty] * 20, [empty] * 55
    seen = vidmocap.convert(write_video(tmp_path / "a.mp4", images)).people[0].track.seen
    assert np.array_equal(seen, np.repeat([False, True, False, True], [20, 30, 55, 35]))


def test_the_larger_of_two_people_is_the_performer(tmp_path):
    images = sample_images(70, 110)
    for image in images:
        image[130:370, :170] = cv2.resize(image[:, 300:640], (170, 240))
    track = vidmocap.convert(write_video(tmp_path / "a.mp4", images)).people[0].track
    assert track.pixels[..., 0].min() > 250


@pytest.mark.parametrize("fps", [6, 15])
def test_a_low_frame_rate_gives_a_full_track(tmp_path, take, fps):
    path = write_video(tmp_path / "a.mp4", sample_images()[:: 30 // fps], fps=fps)
    track = vidmocap.convert(path).people[0].track
    assert len(track) == 180
    assert track.seen.all()
    assert np.median(length(track.pixels - take.people[0].track.pixels)) < 3
