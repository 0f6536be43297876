"""Data augmentation for motion: swapped arms, perturbed joints, crouches, hops and kicks."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.physics import GRAVITY_M_PER_S2
from lifting.model.track import FPS
from lifting.training.windows import Windows, WindowSampler
from retarget.cleanup.joint_limits import MAX_FLEX
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, any_along, length, sample, smoothstep
from retarget.model.humanoid import ARMS, AVERAGE, BONE, LEGS, both


@dataclass(frozen=True)
class AugmentTuning:
    """How often each augmentation applies to a window, and how strongly."""

    augmented_probability: float = 0.45
    """That an upright window is augmented at all. The other probabilities are among those."""
    joint_sigmas_deg: tuple[tuple[str, tuple[float, float, float]], ...] = (
        ("spine", (6, 5, 4)),
        ("chest", (5, 6, 4)),
        ("upperChest", (4, 5, 3)),
        ("neck", (7, 9, 4)),
        ("head", (10, 13, 6)),
        ("Shoulder", (0, 7, 6)),
        ("UpperArm", (20, 18, 18)),
        ("Hand", (18, 10, 16)),
    )
    """The noise on a bone, or a pair of them, about X, Y and Z."""
    elbow_sigma_deg: float = 22
    """The noise on an elbow's flexion."""
    knee_sigma_deg: float = 12
    """The noise on the knee's, in a lifted leg."""
    leg_sigma_deg: float = 9
    """The noise on that leg's hip and ankle, about each axis."""
    noise_strengths: tuple[float, ...] = (0.3, 0.7, 1.0, 1.5)
    """Each window has one of these as a factor on all of that noise."""
    arm_swap_probability: float = 0.35
    """That the arms come from another window."""
    crouch_probability: float = 0.25
    """That the body crouches now and then."""
    max_crouch_rad: float = 2.4
    """The knees' flexion in the deepest crouch."""
    hop_probability: float = 0.25
    """That a body which stays in place hops."""
    kick_probability: float = 0.12
    """That a given leg kicks."""


TUNING = AugmentTuning()


def augmented_windows(
    sampler: WindowSampler,
    rng: np.random.Generator,
    count: int,
    frames: int,
    probability: float = TUNING.augmented_probability,
) -> Windows:
    """Sample windows, and augment those that are upright with this probability."""
    windows = sampler.draw(rng, count, frames)
    chosen = np.flatnonzero(windows.is_upright & (rng.random(count) < probability))
    if len(chosen):
        some = Windows(*(values[:, chosen] for values in vars(windows).values()))
        for name, values in vars(_augmented(some, sampler, rng)).items():
            getattr(windows, name)[:, chosen] = values
    return _raise_shoulders(windows, rng)


def _augmented(windows: Windows, sampler: WindowSampler, rng: np.random.Generator) -> Windows:
    frames, count = windows.valid.shape
    windows = _swap_arms(windows, sampler.draw(rng, count, frames), rng)
    windows, airborne = _hop(_crouch(windows, rng), rng)
    # The other foot still counts as standing here, so that a hop can carry a kick.
    windows = _kick(windows, rng)
    windows = replace(windows, contacts=windows.contacts & ~airborne[..., None, None])
    return perturb_joints(windows, rng, rng.choice(TUNING.noise_strengths, count))


def perturb_joints(windows: Windows, rng: np.random.Generator, strength: Floats) -> Windows:
    """Add smooth noise to the upper body and any lifted leg, times `strength` (batch,)."""
    frames, count = windows.valid.shape
    rotations = windows.rotations.copy()

    def noise(*shape: int) -> Floats:
        """With a sigma of about one degree, in radians."""
        constant = rng.standard_normal((count, *shape), np.float32)
        mixed = 0.7 * constant + 0.6 * smooth_noise(rng, frames, (count, *shape), 28)
        mixed += 0.3 * smooth_noise(rng, frames, (count, *shape), 9)
        return np.asarray(np.radians(mixed) * strength.reshape(-1, *[1] * len(shape)), np.float32)

    for name, sigmas in TUNING.joint_sigmas_deg:
        bones = [BONE[name]] if name in BONE else both(name)
        offsets = quat.from_rotvec(noise(len(bones), 3) * np.array(sigmas, np.float32))
        rotations[:, :, bones] = quat.multiply(rotations[:, :, bones], offsets)
    for arm in ARMS:
        _flex(rotations, arm.lower, arm.hinge, noise() * TUNING.elbow_sigma_deg)
    for side, leg in enumerate(LEGS):
        lifted = smoothstep(_blurred(~any_along(windows.contacts[:, :, side]), 2), 0.5, 1)
        for bone in (leg.upper, leg.end):
            offsets = quat.from_rotvec(noise(3) * TUNING.leg_sigma_deg * lifted[..., None])
            rotations[:, :, bone] = quat.multiply(rotations[:, :, bone], offsets)
        _flex(rotations, leg.lower, leg.hinge, noise() * TUNING.knee_sigma_deg * lifted)
    return replace(windows, rotations=rotations)


def smooth_noise(
    rng: np.random.Generator, frames: int, shape: tuple[int, ...], period: float
) -> Floats:
    """(frames, *shape): noise with a sigma of about one, which changes over `period` frames."""
    knots = rng.standard_normal((int(frames / period) + 3, *shape), np.float32)
    basis = sample(np.eye(len(knots)), np.arange(frames) / period + rng.random())
    basis = gaussian_filter1d(basis, period / 4, axis=0, mode="nearest") * 1.3
    return np.tensordot(basis.astype(np.float32), knots, 1)


def _swap_arms(windows: Windows, donors: Windows, rng: np.random.Generator) -> Windows:
    rotations = windows.rotations.copy()
    count: int = rotations.shape[1]
    swaps = rng.random(count) < TUNING.arm_swap_probability
    for shoulder, arm in zip(both("Shoulder"), ARMS, strict=True):
        chosen = swaps & (rng.random(count) < 0.85)
        bones = slice(shoulder, arm.end + 1)
        rotations[:, chosen, bones] = donors.rotations[:, chosen, bones]
    return replace(windows, rotations=rotations)


def _raise_shoulders(windows: Windows, rng: np.random.Generator) -> Windows:
    """Real collarbones rise with the arm; most capture skeletons hold them still."""
    rotations = windows.rotations.copy()
    highest = rng.uniform(0.15, 0.5, rotations.shape[1])
    for shoulder, arm, sign in zip(both("Shoulder"), ARMS, (1, -1), strict=True):
        from_chest = quat.multiply(rotations[:, :, shoulder], rotations[:, :, arm.upper])
        target = smoothstep(quat.rotate(from_chest, X * sign)[..., 1], -0.7, 1.1) * highest - 0.05
        elevation = quat.twist_angle(rotations[:, :, shoulder], Z * sign)
        _rotate(rotations, shoulder, Z * sign * (0.8 * (target - elevation))[..., None])
        to_shoulder = quat.inverse(rotations[:, :, shoulder])
        rotations[:, :, arm.upper] = quat.multiply(to_shoulder, from_chest)
    return replace(windows, rotations=rotations)


def _crouch(windows: Windows, rng: np.random.Generator) -> Windows:
    frames, count = windows.valid.shape
    depth = rng.uniform(0.1, 1, count) * np.where(_is_in_place(windows), 1, 0.25)
    phase = smoothstep(smooth_noise(rng, frames, (count,), rng.uniform(12, 32)), -0.8, 1.2)
    crouches = rng.random(count) < TUNING.crouch_probability
    return _bend_knees(windows, phase * depth * crouches * TUNING.max_crouch_rad, rng)


def _hop(windows: Windows, rng: np.random.Generator) -> tuple[Windows, Bools]:
    """Make standing motion bounce, and say when (frames, batch) it is in the air."""
    frames, count = windows.valid.shape
    hops = _is_in_place(windows) & (rng.random(count) < TUNING.hop_probability)
    flight_s = rng.uniform(0.1, 0.55, count)
    stance_s = 0.15 + flight_s * rng.uniform(0.3, 2.5, count)
    phase_s = (np.arange(frames)[:, None] / FPS + rng.uniform(0, 9, count)) % (flight_s + stance_s)
    height = np.maximum(GRAVITY_M_PER_S2 / 2 * phase_s * (flight_s - phase_s), 0) * hops
    # The knees soak up the speed of landing and give it back.
    depth = GRAVITY_M_PER_S2 * flight_s * stance_s / (2 * np.pi)
    depth = np.minimum(depth, rng.uniform(0.1, 0.3, count))
    dip = depth * np.sin(np.pi * np.maximum(phase_s - flight_s, 0) / stance_s) * hops
    windows = _bend_knees(windows, 2 * np.arccos(1 - dip / AVERAGE.offsets[0, 1]), rng)
    rotations, airborne = windows.rotations.copy(), height > 0.005
    for foot in both("Foot"):
        pointed = smoothstep(height, 0, 0.12) * rng.uniform(0, 0.7, count)
        _rotate(rotations, foot, pointed[..., None] * X)
    drift = smooth_noise(rng, frames, (count, 3), 20) * [0.012, 0, 0.012] * airborne[..., None]
    root = windows.root + height[..., None] * Y + drift.cumsum(axis=0)
    return replace(windows, rotations=rotations, root=root), airborne


def _kick(windows: Windows, rng: np.random.Generator) -> Windows:
    """Swing one leg up, in any direction, while the other stands."""
    frames, count = windows.valid.shape
    rotations, contacts = windows.rotations.copy(), windows.contacts.copy()
    each = TUNING.kick_probability
    kicking_side = rng.choice([0, 1, -1], count, p=[each, each, 1 - 2 * each])
    for side, (leg, sign) in enumerate(zip(LEGS, (1, -1), strict=True)):
        supported = smoothstep(_blurred(any_along(windows.contacts[:, :, 1 - side]), 3), 0.3, 1)
        swing = smoothstep(smooth_noise(rng, frames, (count,), rng.uniform(7, 22)), -0.3, 1.3)
        hanging = smoothstep(length(quat.to_rotvec(rotations[:, :, leg.upper])), 1.4, 0.4)
        swing *= supported * hanging * (kicking_side == side)
        azimuth = rng.uniform(-0.5, np.pi, count) + 0.4 * smooth_noise(rng, frames, (count,), 25)
        axis = np.stack([-np.cos(azimuth), 0 * azimuth, np.sin(azimuth) * sign], axis=-1)
        angle = swing * (rng.uniform(0.4, 1.8, count) * (0.75 + 0.25 * np.cos(azimuth)))
        _rotate(rotations, leg.upper, axis * angle[..., None])
        _rotate(rotations, BONE["spine"], axis * (angle * rng.uniform(0, 0.3, count))[..., None])
        _flex(rotations, leg.lower, leg.hinge, swing * rng.uniform(-0.9, 1.9, count))
        _rotate(rotations, leg.end, X * (swing * rng.uniform(-0.2, 0.8, count))[..., None])
        contacts[:, :, side] &= swing[..., None] < 0.04
    return replace(windows, rotations=rotations, contacts=contacts)


def _bend_knees(windows: Windows, angles: Floats, rng: np.random.Generator) -> Windows:
    """Bend the knees over the feet, with the hips going back and the trunk leaning to balance."""
    count, rotations = angles.shape[1], windows.rotations.copy()
    flexion = quat.twist_angle(rotations[:, :, both("LowerLeg")], X).mean(axis=-1).max(axis=0)
    bend = (angles * np.maximum(1 - flexion / TUNING.max_crouch_rad, 0))[..., None] * X
    shin, lean = rng.uniform(0.22, 0.36, (count, 1)), rng.uniform(0.05, 0.38, (count, 1))
    rotations[:, :, 0] = quat.multiply(rotations[:, :, 0], quat.from_rotvec(bend * lean * 0.7))
    _rotate(rotations, BONE["spine"], bend * lean * 0.4)
    _rotate(rotations, BONE["neck"], bend * lean * -0.5)
    for leg in LEGS:
        _rotate(rotations, leg.upper, bend * (shin - 1 - lean * 0.7))
        _rotate(rotations, leg.lower, bend)
        _rotate(rotations, leg.end, bend * -shin)
    shift = _mid_ankle(windows.rotations) - _mid_ankle(rotations)
    return replace(windows, rotations=rotations, root=windows.root + shift)


def _is_in_place(windows: Windows) -> Bools:
    return np.asarray(length(np.diff(windows.root, axis=0)).mean(axis=0) < 0.012)


def _mid_ankle(rotations: Floats) -> Floats:
    positions = AVERAGE.positions(AVERAGE.to_world(rotations), AVERAGE.offsets)
    return np.asarray(positions[:, :, both("Foot")].mean(axis=2))


def _blurred(mask: Bools, frames: float) -> Floats:
    return np.asarray(gaussian_filter1d(mask.astype(np.float32), frames, axis=0, mode="nearest"))


def _flex(rotations: Floats, bone: int, hinge: Floats, radians: Floats) -> None:
    """Bend a knee or an elbow further, in place, within its limits."""
    flexion = quat.twist_angle(rotations[:, :, bone], hinge)
    target = np.clip(flexion + radians, 0, np.maximum(flexion, MAX_FLEX - 0.2))
    change = quat.about(hinge, target - flexion)
    rotations[:, :, bone] = quat.multiply(change, rotations[:, :, bone])


def _rotate(rotations: Floats, bone: int, rotvecs: Floats) -> None:
    """Rotate a bone in its parent's frame, in place."""
    rotations[:, :, bone] = quat.multiply(quat.from_rotvec(rotvecs), rotations[:, :, bone])
