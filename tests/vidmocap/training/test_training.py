import shutil
from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from assets.make_sample import CAMERA
from lifting.model.camera import CameraPath
from lifting.network.inference import LiftingNetwork, load_body
from lifting.solver.person_estimate import estimate_person
from lifting.training import trainer
from retarget.errors import MocapError
from retarget.formats.bvh import format_bvh
from retarget.math.arrays import length
from tests.support import sample_images
from vidmocap.pose.blazepose import BlazePose
from vidmocap.pose.crops import Crop
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training.drawn import trainer as drawn_trainer
from vidmocap.training.drawn.shading import STYLES
from vidmocap.training.drawn.sprites import random_sprites
from vidmocap.training.run import split_corpus, train_lifter

STEPS = 8


@pytest.fixture(scope="module")
def corpus(true_motion, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    (folder / "sample.BVH").write_text(format_bvh(true_motion.to_clip()))
    (folder / "broken.bvh").write_text("nonsense")
    return folder


def train(corpus, work, report=print, seed=0):
    with pytest.MonkeyPatch.context() as patch:
        schedule = replace(trainer.SCHEDULE, warm_up_steps=1, steps_per_checkpoint=STEPS // 2)
        patch.setattr(trainer, "SCHEDULE", schedule)
        patch.setattr(trainer, "_BATCH", 6)
        return train_lifter(
            corpus, work, steps=STEPS, shots=2, drawn_shots=1, seed=seed, hold_out=(), report=report
        )


@pytest.fixture(scope="module")
def trained(corpus, tmp_path_factory):
    lines = []
    return train(corpus, tmp_path_factory.mktemp("run"), lines.append), lines


def test_training_learns_and_its_weights_load(trained, take):
    weights, lines = trained
    assert "Skipped broken.bvh" in lines[0]
    errors = [float(line.split("joints_m ")[1].split(",")[0]) for line in lines if "Step" in line]
    assert errors[1] < errors[0]
    estimate = estimate_person(
        take.people[0].track, CameraPath.still(CAMERA, 180), LiftingNetwork(weights)
    ).estimate
    assert np.linalg.norm(estimate.rotations, axis=-1) == pytest.approx(np.ones((180, 22)))


def test_an_interrupted_run_resumes_to_the_same_weights(corpus, trained, tmp_path):
    def interrupt(line):
        if line.startswith("Step"):
            raise KeyboardInterrupt

    for folder in ("shots", "drawn-shots"):
        shutil.copytree(trained[0].parent / folder, tmp_path / folder)
    with pytest.raises(KeyboardInterrupt):
        train(corpus, tmp_path, interrupt)
    assert torch.load(tmp_path / "checkpoint.pt")[0] == STEPS // 2
    resumed = train(corpus, tmp_path)
    assert (resumed / "lifter.bin").read_bytes() == (trained[0] / "lifter.bin").read_bytes()


def test_a_folder_without_motion_is_refused(tmp_path):
    with pytest.raises(MocapError, match="no BVH file"):
        train(tmp_path, tmp_path / "run")


def drawings(corpus, seed, count):
    sampler, rng = split_corpus(corpus, (), print)[0], np.random.default_rng(seed)
    with closing(random_sprites(sampler, [], load_body(), rng)) as supply:
        return list(islice(supply, count))


def test_drawings_follow_their_seed_and_their_labels_lie_on_them(corpus):
    made = drawings(corpus, 1, 48)
    assert np.array_equal(made[0].image, drawings(corpus, 1, 1)[0].image)
    assert not np.array_equal(made[0].image, drawings(corpus, 2, 1)[0].image)
    assert {sprite.style for sprite in made} >= set(STYLES)
    covers = [s.image[..., 3][*s.pixels.astype(int).T[::-1]] > 0 for s in made]
    assert np.mean(covers) > 0.9


def test_the_drawn_network_trains_resumes_and_loads(corpus, take, tmp_path, monkeypatch):
    monkeypatch.setattr(drawn_trainer, "TUNING", replace(drawn_trainer.TUNING, batch_size=4))
    sampler, lines, saved = split_corpus(corpus, (), print)[0], [], []
    for steps in (1, 2):
        weights = drawn_trainer.train_drawn(sampler, [], tmp_path, steps, 0, lines.append)
        saved.append((weights / "drawn.bin").read_bytes())
    assert [line.split(":")[0] for line in lines] == ["Step 1 of 1", "Step 2 of 2"]
    assert saved[0] != saved[1]
    true = take.people[0].track.pixels[0]
    crop = Crop.around(*true.min(axis=0), *true.max(axis=0))
    found = BlazePose(InferenceSettings(), weights).detect_iteratively(sample_images(0, 1)[0], crop)
    assert length(found.pixels - true).mean() < 5
