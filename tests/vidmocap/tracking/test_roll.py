"""Bodies that are not upright are found, and their crops turn with them."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

from benchmarks import photos
from retarget.math.arrays import length
from tests.support import sample_images, shared
from vidmocap.live.performer import PerformerTracker
from vidmocap.media.video import Frame
from vidmocap.options import CaptureOptions
from vidmocap.pose.detection import PoseDetection
from vidmocap.pose.rotation_search import consensus
from vidmocap.pose.suite import Networks
from vidmocap.tracking.reidentification import reidentify
from vidmocap.tracking.roll import RollTracker
from vidmocap.tracking.tracker import track_people

SIZE = 400


@pytest.fixture(scope="module")
def networks():
    return Networks.load(CaptureOptions(body_only=True, style="real"))


@pytest.fixture(scope="module")
def standing(take):
    return sample_images(90, 91)[0], PoseDetection.from_track(take.people[0].track, 90)


def spun(standing, angles, scale=1):
    """Frames of the figure rotated about its hips by these degrees, and its true keypoints."""
    image, upright = standing
    frames, keypoints = [], []
    for number, degrees in enumerate(angles):
        warp = cv2.getRotationMatrix2D(upright.crop.centre.tolist(), float(degrees), scale)
        warp[:, 2] += SIZE / 2 - upright.crop.centre
        rotated = cv2.warpAffine(image, warp, (SIZE, SIZE), borderMode=cv2.BORDER_REPLICATE)
        frames.append(Frame(number / 30, rotated))
        keypoints.append(upright.pixels @ warp[:, :2].T + warp[:, 2])
    return frames, keypoints


def tracked(frames, networks):
    def read(since, until):
        return [frame for frame in frames if since <= frame.time < until]

    shots = track_people(frames, networks, True, lambda frame, detections: None)
    people = reidentify(shots, read, networks, True)
    return [people[0].detections.get(frame.time) if people else None for frame in frames]


def tracked_live(frames, networks):
    tracker = PerformerTracker(networks)
    return [tracker.start_body(frame)() for frame in frames]


def share_right(detections, keypoints):
    """Of the frames: those whose keypoints are typically within a tenth of the body's radius."""
    return np.mean(
        [
            bool(found) and np.median(length(found.pixels - true)) < 0.1 * found.crop.radius
            for found, true in zip(detections, keypoints, strict=True)
        ]
    )


@pytest.mark.parametrize("track", [tracked, tracked_live])
def test_the_crop_keeps_up_with_a_fast_somersault(standing, networks, track):
    angles = np.cumsum(np.clip(np.arange(-4, 26) * 5, 0, 40))
    frames, keypoints = spun(standing, angles, 0.6)
    assert share_right(track(frames, networks), keypoints) > 0.9


def test_a_crop_that_is_the_wrong_way_up_is_corrected_at_once(standing, networks):
    [frame], keypoints = spun(standing, [180])
    crop = replace(standing[1].crop, centre=np.full(2, SIZE / 2))
    network = networks.bodies.photo
    misread = network.detect(frame.image, crop)
    assert not share_right([misread], keypoints)
    assert share_right([RollTracker().corrected(network, frame, crop, misread)], keypoints)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_the_detector_finds_a_body_in_a_rotated_tile(standing, networks, degrees):
    [frame], _ = spun(standing, [degrees])
    crop, *_ = networks.detector.find(frame.image, [(0, 0, SIZE)], [-np.radians(degrees)])
    expected = standing[1].crop.rotated(-np.radians(degrees))
    assert crop.matches(replace(expected, centre=np.full(2, SIZE / 2)))


def test_photographs_of_inverted_athletes_are_read():
    rows = (line.split(",") for line in shared("truth/photos/labels.csv").read_text().splitlines())
    labels = {name: values for name, *values in rows}
    shares = [
        photos.share_right(
            shared(f"truth/photos/{name}"), np.array(labels[name], float).reshape(-1, 2, 2)
        )
        for name in ("im07226.jpg", "im04527.jpg", "im05535.jpg")
    ]
    assert np.mean(shares) > 0.6


def test_searches_back_off_for_someone_upright_who_is_hard_to_see(standing, networks, monkeypatch):
    image, clear = standing
    faint, searches = replace(clear, confidence=clear.confidence * 0.4), []
    monkeypatch.setattr(
        "vidmocap.tracking.roll.best_rotation", lambda *_: searches.append(1) or clear
    )
    roll = RollTracker()
    for number, found in enumerate([clear] * 30 + [faint] * 300):
        frame = Frame(number / 30, image)
        assert roll.corrected(networks.bodies.photo, frame, clear.crop, found) is found
    assert 1 <= len(searches) <= 12


def test_a_consensus_ignores_the_odd_reading_out(standing):
    _, true = standing
    readings = [replace(true, pixels=true.pixels + shift) for shift in (90, -2, 2)]
    assert length(consensus(readings).pixels - true.pixels).max() < 0.5
