import shutil
from contextlib import closing
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest
import torch

from assets.make_sample import CAMERA
from lifting.model.camera import CameraPath
from lifting.network.inference import SHIPPED_WEIGHTS, LiftingNetwork, load_body
from lifting.network.runtime import core
from lifting.solver.evidence import gather_evidence
from lifting.training import trainer
from lifting.training.windows import WindowSampler
from retarget.errors import MocapError
from retarget.formats.bvh import format_bvh
from retarget.math.arrays import length
from tests.support import sample_images
from vidmocap.cli.train import train as train_command
from vidmocap.pose import blazepose
from vidmocap.pose.blazepose import DRAWN_FILE, PHOTO_FILE, BlazePose
from vidmocap.pose.crops import Crop
from vidmocap.pose.runtime import InferenceSettings
from vidmocap.training import run
from vidmocap.training.body import trainer as body_trainer
from vidmocap.training.body.crops import random_crop
from vidmocap.training.body.sprites import Cast, random_sprites
from vidmocap.training.body.teacher import Teacher
from vidmocap.training.drawn.shading import PHOTO, STYLES
from vidmocap.training.people_shots import Scenery
from vidmocap.training.run import Corpus, split_corpus, train_lifter
from vidmocap.training.shot_cache import ShotKind, cached_shots

STEPS = 8


@pytest.fixture(scope="module")
def corpus(true_motion, tmp_path_factory):
    folder = tmp_path_factory.mktemp("corpus")
    (folder / "sample.BVH").write_text(format_bvh(true_motion.to_clip()))
    (folder / "broken.bvh").write_text("nonsense")
    return folder


def train(corpus, work, report=print, start_from=None):
    schedule = replace(
        trainer.TUNING.from_scratch, warm_up_steps=1, steps_per_checkpoint=STEPS // 2
    )
    tuning = replace(trainer.TUNING, batch_frames=384, from_scratch=schedule)
    sizes = {"steps": STEPS, "shots": 2, "drawn_shots": 1}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(trainer, "TUNING", tuning)
        clips = split_corpus(Corpus(corpus), report)
        return train_lifter(
            clips, Scenery(), work, **sizes, seed=0, start_from=start_from, report=report
        )


def with_the_shots_of(weights, work):
    for folder in ("people", "cartoons"):
        shutil.copytree(weights.parent / folder, work / folder)
    return work


def joint_errors(lines):
    return [float(line.split("joints_m ")[1].split(",")[0]) for line in lines if "Step" in line]


@pytest.fixture(scope="module")
def trained(corpus, tmp_path_factory):
    lines = []
    return train(corpus, tmp_path_factory.mktemp("run"), lines.append), lines


def test_training_learns_and_its_weights_load(trained, take):
    weights, lines = trained
    assert "Skipped broken.bvh" in lines[0]
    errors = joint_errors(lines)
    assert errors[1] < errors[0]
    estimate, *_ = gather_evidence(
        [take.people[0].track], [CameraPath.still(CAMERA, 180)], LiftingNetwork(weights)
    )
    assert np.linalg.norm(estimate.rotations, axis=-1) == pytest.approx(np.ones((180, 22)))


def test_an_interrupted_run_resumes_to_the_same_weights(corpus, trained, tmp_path):
    def interrupt(line):
        if line.startswith("Step"):
            raise KeyboardInterrupt

    with_the_shots_of(trained[0], tmp_path)
    with pytest.raises(KeyboardInterrupt):
        train(corpus, tmp_path, interrupt)
    assert torch.load(tmp_path / "checkpoint.pt")[0] == STEPS // 2
    resumed = train(corpus, tmp_path)
    assert (resumed / "lifter.bin").read_bytes() == (trained[0] / "lifter.bin").read_bytes()


def test_fine_tuning_starts_from_good_weights_and_keeps_their_body(corpus, trained, tmp_path):
    lines = []
    weights = train(corpus, with_the_shots_of(trained[0], tmp_path), lines.append, SHIPPED_WEIGHTS)
    assert joint_errors(lines)[0] < joint_errors(trained[1])[-1] / 2
    assert np.array_equal(load_body(weights).keypoint_offsets, load_body().keypoint_offsets)
    with pytest.raises(MocapError, match=r"no lifter\.xml"):
        train_command(corpus, tmp_path, start_from=corpus)


def test_shots_are_read_again_only_by_a_changed_network(corpus, tmp_path):
    shutil.copytree(blazepose.SHIPPED_WEIGHTS, tmp_path / "weights")
    kind, sampler = ShotKind(Scenery(), tmp_path / "weights" / PHOTO_FILE, 32), sampler_of(corpus)

    def batches_filmed():
        lines = []
        cached_shots(sampler, kind, tmp_path / "shots", 1, 0, lines.append)
        return len(lines)

    assert [batches_filmed(), batches_filmed()] == [1, 0]
    for suffix in (".xml", ".bin"):
        network = kind.network.with_suffix(suffix)
        shutil.copy(network.with_stem("drawn"), network)
    assert batches_filmed() == 1


def test_another_networks_checkpoint_is_refused(corpus, trained, tmp_path):
    torch.save([3, {"weight": torch.zeros(1)}, {}, {}], tmp_path / "checkpoint.pt")
    with pytest.raises(MocapError, match="Use a new folder"):
        train(corpus, with_the_shots_of(trained[0], tmp_path))


def test_a_folder_without_motion_is_refused(tmp_path):
    with pytest.raises(MocapError, match="no BVH file"):
        train(tmp_path, tmp_path / "run")


def test_the_prior_trains_by_its_seed_and_its_weights_load(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "INBETWEENER", replace(run.INBETWEENER, batch=16))
    monkeypatch.setattr(run, "DENOISER", replace(run.DENOISER, batch=2))
    folders = [tmp_path / "first", tmp_path / "second"]
    for folder in folders:
        train_command(corpus, folder, steps=0, prior_steps=2)
    assert not (folders[0] / "weights").exists()
    for recipe in (run.INBETWEENER, run.DENOISER):
        first, second = (folder / "prior" / f"{recipe.name}.bin" for folder in folders)
        assert first.read_bytes() == second.read_bytes()
        network = core().compile_model(first.with_suffix(".xml"), "CPU")
        assert np.abs(network(np.ones((3, recipe.feature_count), np.float32))[0]).max() > 0


def sampler_of(corpus):
    return WindowSampler(split_corpus(Corpus(corpus), print).training)


def sprites(corpus, seed, count):
    sampler, rng = sampler_of(corpus), np.random.default_rng(seed)
    with closing(random_sprites(sampler, Cast(Scenery(), load_body()), rng)) as supply:
        return list(islice(supply, count))


@pytest.fixture(scope="module")
def made(corpus):
    return sprites(corpus, 1, 96)


def test_sprites_follow_their_seed_and_their_labels_lie_on_them(corpus, made):
    assert np.array_equal(made[0].image, sprites(corpus, 1, 1)[0].image)
    assert not np.array_equal(made[0].image, sprites(corpus, 2, 1)[0].image)
    assert {sprite.style for sprite in made} == {*STYLES, PHOTO}
    covers = [s.image[..., 3][*s.pixels.astype(int).T[::-1]] > 0 for s in made]
    assert np.mean(covers) > 0.9


def test_the_teacher_moves_only_the_labels_of_people_and_only_a_little(made):
    rng, teacher, moves = np.random.default_rng(0), Teacher(), []
    for sprite in made[::4]:
        crop = random_crop(sprite, made[0], Scenery(), rng)
        taught = teacher.relabelled(crop)
        assert taught.depth is crop.depth
        assert (taught is crop) == (sprite.style != PHOTO or not crop.is_present)
        moves.append(length(taught.points - crop.points).max())
    assert 2 < max(moves) < 10


def test_the_body_network_trains_resumes_and_feeds_the_lifter(corpus, take, tmp_path, monkeypatch):
    tuning = replace(body_trainer.TUNING, batch_size=4, export_crops=16)
    monkeypatch.setattr(body_trainer, "TUNING", tuning)
    detectors = []
    monkeypatch.setattr(run, "train_lifter", lambda *_, detector, **__: detectors.append(detector))
    weights, saved = tmp_path / "body" / "weights", []
    for steps in (1, 2):
        train_command(corpus, tmp_path, body_steps=steps, prior_steps=0)
        assert torch.load(tmp_path / "body" / "checkpoint.pt")[0] == steps
        saved.append((weights / "drawn.bin").read_bytes())
    assert saved[0] != saved[1]
    assert detectors == [weights, weights]
    true = take.people[0].track.pixels[0]
    crop = Crop.around(*true.min(axis=0), *true.max(axis=0))
    for name in (PHOTO_FILE, DRAWN_FILE):
        network = BlazePose(InferenceSettings(), weights / name)
        found = network.detect_iteratively(sample_images(0, 1)[0], crop)
        assert length(found.pixels - true).mean() < 5
