"""Drawn characters, on a generated one that no training run has seen."""

from contextlib import closing

import cv2
import numpy as np
import pytest

import vidmocap
from lifting.model.body import at_standard_height
from lifting.model.camera import Camera, Intrinsics
from retarget.formats.bvh import read_bvh
from retarget.math import quaternions as quat
from retarget.math.arrays import length
from retarget.model.humanoid import PROPORTIONS, both, limb_length
from retarget.rigs.transfer import transfer
from tests.support import SAMPLE, run_cli, shared, write_video
from vidmocap.pose.blazepose import SHIPPED_WEIGHTS
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.training.drawn.figures import random_figure
from vidmocap.training.drawn.shading import styled

CAMERA = Camera(Intrinsics.from_fov(640, 480, 45), np.array([0, 1, 4.8]), quat.IDENTITY)
CHIBI = {"head": 2.4, "neck": 1.5, "upperLeg": 0.7, "lowerLeg": 0.7, "torso": 0.85}
HOLD = 3


@pytest.fixture(scope="module")
def cartoon(true_motion, tmp_path_factory):
    """A chibi in line art, animated on threes, and its true motion."""
    proportions = at_standard_height(np.array([CHIBI.get(name, 0.8) for name in PROPORTIONS]))
    character, skeleton = random_figure(np.random.default_rng(2027), proportions)
    motion, images = transfer(true_motion.at_frames(np.arange(30, 120)), skeleton), []
    with closing(Renderer(character)) as renderer:
        for pose in zip(motion.world_rotations[::HOLD], motion.positions[::HOLD], strict=True):
            flat = renderer.draw(*pose, CAMERA, Stage(floor=None, light_in_alpha=True), samples=0)
            drawn = styled(flat, renderer.depth_map(), "line art", np.random.default_rng(1))
            image = np.where(drawn[..., 3:], drawn[..., :3], 255).astype(np.uint8)
            images += [cv2.GaussianBlur(image, (3, 3), 0.5)] * HOLD
    return write_video(tmp_path_factory.mktemp("cartoon") / "chibi.mp4", images), motion


@pytest.fixture(scope="module")
def drawn(cartoon):
    return vidmocap.convert(cartoon[0])


def test_the_weights_fit_their_budget():
    assert sum(path.stat().st_size for path in SHIPPED_WEIGHTS.glob("drawn*")) <= 10**7


def test_a_drawing_is_found_and_its_keypoints_lie_on_its_limbs(cartoon, drawn):
    [person], true = drawn.people, cartoon[1].positions[::HOLD]
    assert (person.track.style, person.track.seen.all()) == ("anime", True)
    joints = both("LowerLeg") + both("Foot") + both("LowerArm") + both("Hand")
    found = person.track.pixels[
        ::HOLD, person.track.layout.pairs("Knee", "Ankle", "Elbow", "Wrist")
    ]
    assert np.median(length(found - CAMERA.project(true[:, joints]))) < 10


def test_its_proportions_are_its_own(cartoon, drawn, take):
    own, true, human = (
        limb_length(m.skeleton) for m in (drawn.motion(), cartoon[1], take.motion())
    )
    assert abs(own - true) < 0.7 * abs(own - human)


def test_held_frames_are_inbetweened_unless_asked_for(drawn, tmp_path):
    assert vidmocap.info(drawn).people[0].held == pytest.approx(2 / 3, abs=0.08)
    vidmocap.convert(drawn, tmp_path / "a.take", tmp_path / "smooth.bvh")
    run_cli("convert", tmp_path / "a.take", "--stepped", "-o", tmp_path / "stepped.bvh")
    smooth, stepped = (
        length(np.diff(read_bvh(tmp_path / name).clip.positions, axis=0)).max(axis=1) < 1e-5
        for name in ("smooth.bvh", "stepped.bvh")
    )
    assert not smooth.any()
    assert stepped[np.arange(1, 90) % HOLD > 0].all()
    assert stepped.mean() < 0.75


def test_the_style_can_be_chosen_but_not_changed_without_the_video(take):
    assert take.people[0].track.style == "real"
    assert vidmocap.convert(SAMPLE, end=0.5, style="anime").people[0].track.style == "anime"
    with pytest.raises(vidmocap.MocapError, match="needs the video"):
        vidmocap.convert(take, style="anime")


@pytest.mark.parametrize("name", ["walk", "balance_1"])
def test_real_people_are_read_as_photographs(name):
    take = vidmocap.convert(shared(f"truth/{name}/video.mp4"), end=1.2)
    assert not any(person.track.is_drawn.any() for person in take.people)
