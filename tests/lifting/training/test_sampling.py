from dataclasses import replace

import numpy as np

from lifting.training.augment import augmented_windows
from lifting.training.corpus import with_supports
from lifting.training.shots import random_shots
from lifting.training.windows import WindowSampler
from retarget.math import quaternions as quat
from retarget.math.arrays import X, Y, Z, unit
from retarget.model.humanoid import AVERAGE, BODY_PARTS, BONES, both
from retarget.model.motion import Motion


def held(pitch_deg, frames=40, arms_up=False):
    """A straight body, tipped forwards, with its lowest joint 5 cm above the floor."""
    rotations = quat.identity(frames, len(BONES))
    rotations[:, 0] = quat.about(X, np.radians(pitch_deg))
    if arms_up:
        rotations[:, both("UpperArm")] = quat.about(Z, np.radians([90, -90]))
    motion = Motion(AVERAGE, 30, np.zeros((frames, 3)), rotations, np.ones((frames, 2, 2), bool))
    return replace(motion, root=motion.root + (0.05 - motion.positions[..., 1].min()) * Y)


def resting(motion):
    motion = with_supports(motion)
    flags = zip(BODY_PARTS, motion.body_contacts.T, strict=True)
    return {name for name, rests in flags if rests.all()} | (
        {"feet"} if motion.contacts.any() else set()
    )


def test_what_bears_weight_is_labelled():
    assert resting(held(0)) == {"feet"}
    assert resting(held(180, arms_up=True)) == {"leftHand", "rightHand"}
    lying = held(-90)
    assert resting(lying) >= {"seat", "torso", "head", "feet"}


def test_windows_carry_the_labels_and_mirror_them():
    resting = np.tile(np.array(BODY_PARTS) == "leftKnee", (40, 1))
    motion = replace(held(0), body_contacts=resting)
    motion.rotations[:, both("LowerLeg")[0]] = quat.about(X, 1.5)
    windows = WindowSampler([motion]).draw(np.random.default_rng(0), 20, 8)
    is_bent = np.abs(windows.rotations[..., both("LowerLeg"), 0]) > 0.5
    knees = [BODY_PARTS.index(side + "Knee") for side in ("left", "right")]
    assert np.array_equal(windows.body_contacts[..., knees], is_bent)
    assert is_bent.any(axis=(0, 1)).all()


def test_a_rare_pose_is_drawn_far_more_often_than_its_share(true_motion):
    sampler = WindowSampler([*[true_motion] * 10, held(180, 20)])
    windows = sampler.draw(np.random.default_rng(0), 2000, 4)
    assert (~windows.is_upright).mean() > 2.5 * 20 / (10 * len(true_motion))


def test_only_upright_motion_is_augmented():
    legs = both("UpperLeg") + both("LowerLeg")
    for motion, changes in ((held(0), True), (held(-90), False)):
        windows = augmented_windows(WindowSampler([motion]), np.random.default_rng(0), 40, 16, 1)
        assert (np.abs(windows.rotations[:, :, legs, :3]).max() > 0.1) == changes


def test_cameras_go_from_the_floor_to_overhead_and_from_near_to_far(true_motion):
    shots = random_shots(WindowSampler([true_motion]), np.random.default_rng(0), 500, 8, 0)
    offsets = shots.camera_positions - shots.root[4]
    assert 0 < shots.camera_positions[:, 1].min() < 0.2
    assert 62 < np.degrees(np.arcsin(unit(offsets)[:, 1].max())) < 75
    distances = np.linalg.norm(offsets, axis=1)
    assert 1.2 < distances.min() < 2 < 20 < distances.max()
