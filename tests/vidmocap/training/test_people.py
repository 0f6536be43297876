import tarfile

import cv2
import numpy as np
import pytest

from lifting.model.camera import Camera
from lifting.training.shots import random_shots
from lifting.training.windows import WindowSampler
from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import X, length
from retarget.model.humanoid import BONE, PROPORTIONS, both, build_skeleton
from tests.support import shared
from vidmocap.pose.blazepose import BlazePose
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.people import Person
from vidmocap.training.people_shots import render_people_shot
from vidmocap.training.places import panorama_background, read_panorama
from vidmocap.training.run import scenery_in


@pytest.fixture(scope="module")
def people(tmp_path_factory):
    folder = tmp_path_factory.mktemp("people")
    with tarfile.open(shared("people/people.tar.xz"), "r|xz") as archive:
        first = next(member for member in archive if member.name.endswith(".glb"))
        (folder / "person.glb").write_bytes(archive.extractfile(first).read())
    return folder


def test_a_person_takes_on_other_proportions(people):
    person = Person(people / "person.glb")
    offsets = []
    for factor in (0.8, 1.25):
        proportions = np.where(np.isin(PROPORTIONS, ["upperArm", "lowerArm"]), factor, 1.0)
        body = person.varied(proportions, np.random.default_rng(0)).meshes[0]
        forearm, hand = (
            (body.weights * (body.joints == BONE[bone])).sum(axis=1)
            for bone in ("leftLowerArm", "leftHand")
        )
        wrist = np.average(body.positions, axis=0, weights=forearm * hand)
        offsets.append(wrist - build_skeleton(proportions).rest_positions()[BONE["leftHand"]])
    assert length(np.array(offsets)).max() < 0.04


def test_the_detector_finds_rendered_people_where_their_labels_are(people, true_motion):
    rng, network = np.random.default_rng(0), BlazePose(InferenceSettings())
    shots, misses = random_shots(WindowSampler([true_motion]), rng, 4, 8, 0), []
    for index in range(4):
        image, intrinsics, crop = next(
            render_people_shot(scenery_in(people, None), shots, index, 5, rng)
        )
        camera = Camera(intrinsics, shots.camera_positions[index], shots.views()[0, index])
        joints = shots.windows.motion(index, shots.proportions[index]).positions[0]
        found = network.detect_iteratively(image, crop)
        true = camera.project(joints[both("Hand") + both("Foot")])
        misses.append(length(found.pixels[found.layout.pairs("Wrist", "Ankle")] - true))
    assert np.median(misses) < 6


def test_a_camera_that_looks_down_sees_the_ground(tmp_path):
    panorama = np.zeros((64, 128, 3), np.uint8)
    panorama[32:, :, 2] = 255
    cv2.imwrite(str(tmp_path / "red ground.png"), panorama)
    panorama, rng = read_panorama(tmp_path / "red ground.png"), np.random.default_rng(0)
    assert (panorama_background(panorama, quat.about(X, -1), rng, (40, 20)) == (255, 0, 0)).all()
    level = panorama_background(panorama, quat.IDENTITY, rng, (40, 20))
    assert (level[0, :, 0].max(), level[-1, :, 0].min()) == (0, 255)


def test_a_folder_without_people_is_refused(tmp_path):
    with pytest.raises(MocapError, match=r"\.glb"):
        scenery_in(tmp_path, None)
