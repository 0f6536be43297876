from dataclasses import replace

import numpy as np
import pytest

from benchmarks.motion_prior import damaged, errors_mm
from lifting.prior.denoising import denoise
from lifting.prior.missing import missing_frames
from retarget.cleanup.smoothing import smooth_root_height, smooth_rotations
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, runs
from retarget.model.fingers import RELAXED
from retarget.model.humanoid import BONE


def test_a_clean_clip_is_left_alone(walk, true_motion):
    for clean in (walk, true_motion, true_motion.at_rate(60)):
        assert errors_mm(denoise(clean), clean).mean() < 2


@pytest.mark.parametrize("fps", [30, 120])
def test_it_beats_smoothing_at_any_strength(walk, fps):
    clean = walk.at_rate(fps)
    noisy = damaged(clean, 1, True, False, np.random.default_rng(0))
    smoothed = (smooth_root_height(smooth_rotations(noisy, s), s) for s in (0.25, 0.5, 1, 2, 4))
    best = min(errors_mm(motion, clean).mean() for motion in smoothed)
    assert errors_mm(denoise(noisy), clean).mean() < 0.95 * best


@pytest.mark.parametrize("frame", [0, 40, -1])
def test_a_flipped_frame_is_mended(walk, frame):
    rotations = walk.rotations.copy()
    for bone in (BONE["hips"], BONE["leftUpperArm"]):
        rotations[frame, bone] = quat.multiply(rotations[frame, bone], quat.about(Y, np.pi))
    assert errors_mm(denoise(replace(walk, rotations=rotations)), walk).max() < 15


def frozen(motion, start, stop):
    shown = np.arange(len(motion))
    shown[start:stop] = start - 1
    return motion.at_frames(shown)


def at_rest(motion, start, stop):
    root, rotations = motion.root.copy(), motion.rotations.copy()
    root[start:stop], rotations[start:stop] = 0, quat.IDENTITY
    return replace(motion, root=root, rotations=rotations)


@pytest.mark.parametrize("lose", [frozen, at_rest])
@pytest.mark.parametrize("frames", [2, 20])
def test_missing_frames_are_found_and_filled_wherever_the_floor_is(walk, lose, frames):
    clean = replace(walk, root=walk.root - 0.9 * Y)
    holed = lose(clean, 35, 35 + frames)
    assert runs(missing_frames(holed)) == [(35, 35 + frames)]
    assert errors_mm(denoise(holed), clean).max() < 50


@pytest.mark.parametrize("span", [(0, 5), (55, 60)])
def test_stand_ins_at_an_end_are_missing(walk, span):
    assert runs(missing_frames(at_rest(walk.at_frames(np.arange(60)), *span))) == [span]


def test_a_pause_is_not_missing(walk):
    paused = walk.at_frames(np.concatenate([np.arange(30), np.full(20, 30), np.arange(31, 60)]))
    assert not missing_frames(paused).any()


def test_fingers_are_steadied_too(true_motion):
    noise = np.random.default_rng(0).normal(0, 0.03, (len(true_motion), 2, 5, 5))
    fingers = denoise(replace(true_motion, fingers=RELAXED + noise)).fingers
    assert (fingers - RELAXED).std() < 0.6 * noise.std()


@pytest.mark.parametrize("frames", [1, 2, 5, 6, 30])
def test_a_pose_or_a_moment_survives(true_motion, frames):
    for at in (np.zeros(frames), np.arange(frames) + 40):
        motion = true_motion.at_frames(at)
        assert errors_mm(denoise(motion), motion).max() < 10
