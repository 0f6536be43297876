"""Several people in one video: who is found, where they stand, and how they are exported."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pytest

import vidmocap
from benchmarks.scenes import LOOKS, film, moved
from lifting.model.camera import Camera, Intrinsics, looking_along
from retarget.formats.bvh import read_bvh
from retarget.formats.model_file import load_model
from retarget.math.arrays import length
from retarget.model.humanoid import MIRROR, height, mirror_rotations
from tests.support import blender_joints, run_cli, run_node, sample_images, shared, write_video
from vidmocap.tracking import reidentification, tracker

CAMERA = Camera(
    Intrinsics.from_fov(800, 450), np.array([0, 1.5, 5.0]), looking_along(np.array([0, -0.12, -1]))
)


def filmed(path, motions, looks=LOOKS):
    return write_video(path, list(film(motions, [CAMERA] * len(motions[0]), looks)))


def distances(a, b):
    return length(a[:, ::2] - b[:, ::2])


@pytest.fixture(scope="module")
def walk(true_motion):
    return true_motion.at_frames(np.arange(80))


@pytest.fixture(scope="module")
def crossing(walk):
    return [moved(walk, -0.65, 0.5, 90), moved(walk, 0.65, -0.9, -90)]


@pytest.mark.parametrize("looks", [LOOKS, LOOKS[:1] * 2], ids=["unlike", "twins"])
def test_two_people_keep_their_identities_and_places_through_a_crossing(tmp_path, crossing, looks):
    take = vidmocap.convert(filmed(tmp_path / "a.mp4", crossing, looks))
    assert len(take.people) == 2
    near, far = take.motion(0).root, take.motion(1).root
    assert near[-1, 0] - near[0, 0] == pytest.approx(1.2, abs=0.3)
    assert far[-1, 0] - far[0, 0] == pytest.approx(-1.2, abs=0.3)
    true = distances(crossing[0].root, crossing[1].root)
    assert np.abs(distances(near, far) / true - 1).mean() < 0.15


def test_a_child_is_small_and_near_and_not_an_adult_far_away(tmp_path, walk):
    motions = [moved(walk, -1, 0), moved(walk.scaled(0.65), 1, 0)]
    take = vidmocap.convert(filmed(tmp_path / "a.mp4", motions))
    assert height(take.motion(1).skeleton) == pytest.approx(1.1, abs=0.17)
    assert take.motion(1).root[0, 2] == pytest.approx(take.motion(0).root[0, 2], abs=0.7)


def test_someone_small_who_faces_away_is_found(tmp_path, walk):
    take = vidmocap.convert(
        filmed(tmp_path / "a.mp4", [moved(walk, -1, 0), moved(walk, 2, -4.5, 180)])
    )
    assert [person.track.seen.mean() > 0.9 for person in take.people] == [True, True]
    assert np.ptp(take.people[1].track.pixels[-1, :, 1]) < 105


def test_a_poster_is_not_a_performer_even_if_it_is_larger(tmp_path):
    images = sample_images(60, 120)
    poster = cv2.resize(sample_images(0, 1)[0][60:440, 300:540], (270, 470))
    for image in images:
        image[:470, :270] = poster
    take = vidmocap.convert(write_video(tmp_path / "a.mp4", images))
    assert [person.track.pixels[..., 0].min() > 270 for person in take.people] == [True]


@pytest.mark.parametrize("is_mirror", [True, False])
def test_a_reflection_is_dropped_and_a_partner_in_unison_is_not(tmp_path, true_motion, is_mirror):
    real = true_motion.at_frames(np.arange(30, 120))
    other = replace(real, root=real.root * MIRROR, rotations=mirror_rotations(real.rotations))
    motions = [
        moved(real, -0.8, 0),
        moved(other, 1.8, -1.8, 70) if is_mirror else moved(real, 1.5, -2),
    ]
    take = vidmocap.convert(filmed(tmp_path / "a.mp4", motions, LOOKS[:1] * 2))
    assert len(take.people) == (1 if is_mirror else 2)


def test_past_the_limit_the_most_prominent_are_kept(tmp_path, walk, monkeypatch, caplog):
    for module in (tracker, reidentification):
        monkeypatch.setattr(module, "MAX_PEOPLE", 2)
    short = walk.at_frames(np.arange(20, 50))
    motions = [moved(short, -1.5, 0), moved(short, 0, -4), moved(short, 1.5, -0.5)]
    take = vidmocap.convert(filmed(tmp_path / "a.mp4", motions))
    assert [abs(p.track.pixels[..., 0].mean() - 400) > 100 for p in take.people] == [True, True]
    assert "more than 2 people" in caplog.text


def test_each_person_gets_a_file_and_numbered_files_are_not_replaced(pair, tmp_path):
    vidmocap.convert(pair, tmp_path / "a.take")
    command = ("convert", tmp_path / "a.take", "-o", tmp_path / "out.bvh", "--people")
    assert "out_2.bvh" in run_cli(*command, "all").stderr
    assert sorted(p.name for p in tmp_path.glob("*.bvh")) == ["out_1.bvh", "out_2.bvh"]
    (tmp_path / "out_1.bvh").write_text("mine")
    assert "already exists" in run_cli(*command, "1, 2").stderr
    assert (tmp_path / "out_1.bvh").read_text() == "mine"
    assert run_cli(*command, "1-2", "--overwrite").returncode == 0
    assert run_cli(*command, "2").returncode == 0
    assert (tmp_path / "out.bvh").read_bytes() == (tmp_path / "out_2.bvh").read_bytes()
    assert read_bvh(tmp_path / "out.bvh").clip.positions[:, 0] == pytest.approx(
        pair.motion(1).root, abs=1e-3
    )


@pytest.mark.parametrize(
    ("people", "why"), [(3, "no person 3"), (0, "from 1"), ("me", "from 1"), ([], "from 1")]
)
def test_a_wrong_choice_of_people_is_explained(pair, tmp_path, people, why):
    with pytest.raises(vidmocap.MocapError, match=why):
        vidmocap.convert(pair, tmp_path / "a.bvh", people=people)


def test_info_lists_people_and_shots(pair, tmp_path):
    vidmocap.convert(pair, tmp_path / "a.take")
    report = json.loads(run_cli("info", tmp_path / "a.take", "--json").stdout)
    assert [person["frames"] for person in report["people"]] == [[[0, 59]]] * 2
    assert [(shot["camera"], shot["people"]) for shot in report["shots"]] == [("still", [1, 2])]
    assert "still" in run_cli("info", tmp_path / "a.take").stdout


def joint_positions(path, *names):
    clip = load_model(path).clip(0)
    return [clip.positions[:, clip.skeleton.index(name)] for name in names]


def test_one_glb_holds_everyone_and_the_camera(pair, tmp_path):
    path, options = tmp_path / "a.glb", vidmocap.ExportOptions(camera=True)
    vidmocap.convert(pair, path, tmp_path / "a.mp4", people="all", options=options)
    names = [name for name in load_model(path).clip(0).skeleton.names if name.startswith("hips")]
    first, second, camera = joint_positions(path, *names, "Camera")
    assert first == pytest.approx(pair.motion(0).root, abs=1e-3)
    assert second == pytest.approx(pair.motion(1).root, abs=1e-3)
    assert camera[0] == pytest.approx(pair.camera_at(0).position, abs=1e-3)
    assert run_node("validate.js", path)["messages"] == []


@pytest.mark.parametrize("other", ["vrm0_Churro.vrm", "RobotExpressive.glb"])
def test_people_on_unlike_rigs_share_one_world(pair, tmp_path, other):
    rigs, path = [shared("rigs/m2m_male.glb"), shared(f"rigs/{other}")], tmp_path / "a.glb"
    take = vidmocap.convert(pair, path, people="all", rig=rigs)
    assert [person.assignment.path for person in take.people] == rigs
    first, second = joint_positions(
        path, *(vidmocap.inspect_rig(rig).bones["hips"] for rig in rigs)
    )
    apart = (pair.motion(1).root - pair.motion(0).root).mean(axis=0)
    assert (second - first).mean(axis=0)[::2] == pytest.approx(apart[::2], abs=0.3)
    own = {issue["code"] for rig in rigs for issue in run_node("validate.js", rig)["messages"]}
    assert {issue["code"] for issue in run_node("validate.js", path)["messages"]} <= own


def test_blender_opens_a_group(pair, tmp_path):
    vidmocap.convert(pair, tmp_path / "a.glb", people="all")
    hips = blender_joints(tmp_path / "a.glb", 60)["hips"]
    assert min(np.abs(hips - pair.motion(n).root).max() for n in (0, 1)) < 2e-3
