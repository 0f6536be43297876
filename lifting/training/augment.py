"""Stretch a small corpus: borrowed arms, turned limbs, crouches, hops, kicks, other bodies."""

from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import at_standard_height
from lifting.network.features import FPS
from lifting.solver.levels import GRAVITY
from lifting.training.windows import SKELETON, Windows, WindowSampler
from retarget.cleanup.joint_limits import MAX_FLEX
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, X, Y, Z, any_along, length, sample, smoothstep
from retarget.model.humanoid import ARMS, BONE, LEGS, PROPORTIONS, both

# The spread of random turns about X, Y and Z, in degrees.
_LOOSENESS = {
    "spine": (6, 5, 4),
    "chest": (5, 6, 4),
    "upperChest": (4, 5, 3),
    "neck": (7, 9, 4),
    "head": (10, 13, 6),
    "Shoulder": (0, 7, 6),
    "UpperArm": (20, 18, 18),
    "Hand": (18, 10, 16),
}
# How far each proportion varies, as a logarithm.
_SPREAD = np.array([0.07, 0.18, 0.08, 0.15, 0.08, 0.08, 0.1, 0.14, 0.06, 0.06, 0.1])
HEAD_LENGTHS = 7.7
"""How many of its own heads tall the average body is."""
_MAX_CROUCH = 2.4


def wander(rng: np.random.Generator, frames: int, shape: tuple[int, ...], period: float) -> Floats:
    """Smooth noise of about unit spread that changes over `period` frames: (frames, *shape)."""
    knots = rng.standard_normal((int(frames / period) + 3, *shape), np.float32)
    basis = sample(np.eye(len(knots)), np.arange(frames) / period + rng.random())
    basis = gaussian_filter1d(basis, period / 4, axis=0, mode="nearest") * 1.3
    return np.tensordot(basis.astype(np.float32), knots, 1)


def random_proportions(rng: np.random.Generator, count: int, cartoon_share: float) -> Floats:
    people = at_standard_height(np.exp(rng.normal(0, _SPREAD, (count, len(PROPORTIONS)))))
    return np.array(
        [cartoon_proportions(rng) if rng.random() < cartoon_share else own for own in people]
    )


def cartoon_proportions(rng: np.random.Generator) -> Floats:
    """From two heads tall to eight."""
    heads = rng.choice(
        [rng.uniform(2, 4), rng.uniform(3.5, 6), rng.uniform(5, 8)], p=[0.2, 0.38, 0.42]
    )
    head = HEAD_LENGTHS / heads
    rest = (1.7 - 0.22 * head) / 1.48
    legs = np.exp(rng.normal(0.06 - 0.06 * (head - 1), 0.1))
    arms, wide = rest * np.exp(rng.normal(-0.02, 0.09)), rest**0.4 * rng.uniform(0.62, 1.05)
    factors = {
        "torso": rest / legs**1.5,
        "neck": 0.3 + 0.48 * head + rng.uniform(0, 0.25),
        "head": head,
    }
    factors |= {
        "shoulders": wide,
        "pelvis": wide * rng.uniform(0.7, 1.3),
        "hand": arms * rng.uniform(0.7, 1.5),
    }
    factors |= {
        "upperArm": arms,
        "lowerArm": arms * rng.uniform(0.88, 1.12),
        "foot": rest**0.5 * rng.uniform(0.65, 1.35),
    }
    factors |= {"upperLeg": rest * legs, "lowerLeg": rest * legs * rng.uniform(0.9, 1.2)}
    return at_standard_height(np.array([factors[name] for name in PROPORTIONS]))


def varied_windows(
    sampler: WindowSampler, rng: np.random.Generator, count: int, frames: int
) -> Windows:
    windows = _borrow_arms(sampler.draw(rng, count, frames), sampler.draw(rng, count, frames), rng)
    windows, airborne = _hop(_crouch(_lift_shoulders(windows, rng), rng), rng)
    # The other foot still counts as standing here, so that a hop can carry a kick.
    windows = _kick(windows, rng)
    windows = replace(windows, contacts=windows.contacts & ~airborne[..., None, None])
    return loosen(windows, rng, rng.choice([0.3, 0.7, 1.0, 1.8], count))


def loosen(windows: Windows, rng: np.random.Generator, amount: Floats) -> Windows:
    """Turn the upper body and any lifted leg at random, by `amount` (batch,)."""
    frames, count = windows.valid.shape
    rotations = windows.rotations.copy()

    def noise(*shape: int) -> Floats:
        steady = rng.standard_normal((count, *shape), np.float32)
        mixed = 0.7 * steady + 0.6 * wander(rng, frames, (count, *shape), 28)
        mixed += 0.3 * wander(rng, frames, (count, *shape), 9)
        return np.asarray(np.radians(mixed) * amount.reshape(-1, *[1] * len(shape)), np.float32)

    for name, degrees in _LOOSENESS.items():
        bones = [BONE[name]] if name in BONE else both(name)
        turn = quat.from_rotvec(noise(len(bones), 3) * np.array(degrees, np.float32))
        rotations[:, :, bones] = quat.multiply(rotations[:, :, bones], turn)
    for arm in ARMS:
        _flex(rotations, arm.lower, arm.hinge, noise() * 22)
    for side, leg in enumerate(LEGS):
        lifted = smoothstep(_eased(~any_along(windows.contacts[:, :, side]), 2), 0.5, 1)
        for bone in (leg.upper, leg.end):
            turn = quat.from_rotvec(noise(3) * 9 * lifted[..., None])
            rotations[:, :, bone] = quat.multiply(rotations[:, :, bone], turn)
        _flex(rotations, leg.lower, leg.hinge, noise() * 12 * lifted)
    return replace(windows, rotations=rotations)


def _eased(mask: Bools, frames: float) -> Floats:
    return np.asarray(gaussian_filter1d(mask.astype(np.float32), frames, axis=0, mode="nearest"))


def _flex(rotations: Floats, bone: int, hinge: Floats, by: Floats) -> None:
    now = quat.twist_angle(rotations[:, :, bone], hinge)
    turn = quat.about(hinge, np.clip(now + by, 0, np.maximum(now, MAX_FLEX - 0.2)) - now)
    rotations[:, :, bone] = quat.multiply(turn, rotations[:, :, bone])


def _turn(rotations: Floats, bone: int, rotvecs: Floats) -> None:
    rotations[:, :, bone] = quat.multiply(quat.from_rotvec(rotvecs), rotations[:, :, bone])


def _borrow_arms(windows: Windows, donors: Windows, rng: np.random.Generator) -> Windows:
    rotations = windows.rotations.copy()
    count: int = rotations.shape[1]
    borrows = rng.random(count) < 0.35
    for shoulder, arm in zip(both("Shoulder"), ARMS, strict=True):
        chosen = borrows & (rng.random(count) < 0.85)
        bones = slice(shoulder, arm.end + 1)
        rotations[:, chosen, bones] = donors.rotations[:, chosen, bones]
    return replace(windows, rotations=rotations)


def _lift_shoulders(windows: Windows, rng: np.random.Generator) -> Windows:
    """Real collarbones rise with the arm; most capture skeletons hold them still."""
    rotations = windows.rotations.copy()
    reach = rng.uniform(0.15, 0.5, rotations.shape[1])
    for shoulder, arm, out in zip(both("Shoulder"), ARMS, (1, -1), strict=True):
        whole = quat.multiply(rotations[:, :, shoulder], rotations[:, :, arm.upper])
        wanted = smoothstep(quat.rotate(whole, X * out)[..., 1], -0.7, 1.1) * reach - 0.05
        now = quat.twist_angle(rotations[:, :, shoulder], Z * out)
        _turn(rotations, shoulder, Z * out * (0.8 * (wanted - now))[..., None])
        rotations[:, :, arm.upper] = quat.multiply(quat.inverse(rotations[:, :, shoulder]), whole)
    return replace(windows, rotations=rotations)


def _crouch(windows: Windows, rng: np.random.Generator) -> Windows:
    frames, count = windows.valid.shape
    depth = rng.uniform(0.1, 1, count) * np.where(_calm(windows), 1, 0.25)
    bend = smoothstep(wander(rng, frames, (count,), rng.uniform(12, 32)), -0.8, 1.2)
    return _sink(windows, bend * depth * (rng.random(count) < 0.25) * _MAX_CROUCH, rng)


def _hop(windows: Windows, rng: np.random.Generator) -> tuple[Windows, Bools]:
    """Make standing motion bounce, and say when it is in the air."""
    frames, count = windows.valid.shape
    hops = _calm(windows) & (rng.random(count) < 0.25)
    flight_s = rng.uniform(0.1, 0.55, count)
    stance_s = 0.15 + flight_s * rng.uniform(0.3, 2.5, count)
    since = (np.arange(frames)[:, None] / FPS + rng.uniform(0, 9, count)) % (flight_s + stance_s)
    height = np.maximum(GRAVITY / 2 * since * (flight_s - since), 0) * hops
    # The knees soak up the speed of landing and give it back.
    depth = np.minimum(GRAVITY * flight_s * stance_s / (2 * np.pi), rng.uniform(0.1, 0.3, count))
    dip = depth * np.sin(np.pi * np.maximum(since - flight_s, 0) / stance_s) * hops
    windows = _sink(windows, 2 * np.arccos(1 - dip / SKELETON.offsets[0, 1]), rng)
    rotations, airborne = windows.rotations.copy(), height > 0.005
    for foot in both("Foot"):
        pointed = smoothstep(height, 0, 0.12) * rng.uniform(0, 0.7, count)
        _turn(rotations, foot, pointed[..., None] * X)
    drift = wander(rng, frames, (count, 3), 20) * [0.012, 0, 0.012] * airborne[..., None]
    root = windows.root + height[..., None] * Y + drift.cumsum(axis=0)
    return replace(windows, rotations=rotations, root=root), airborne


def _calm(windows: Windows) -> Bools:
    return np.asarray(length(np.diff(windows.root, axis=0)).mean(axis=0) < 0.012)


def _sink(windows: Windows, angles: Floats, rng: np.random.Generator) -> Windows:
    """Bend the knees over the feet, with the hips going back and the trunk leaning to balance."""
    count, rotations = angles.shape[1], windows.rotations.copy()
    knees = quat.twist_angle(rotations[:, :, both("LowerLeg")], X).mean(axis=-1).max(axis=0)
    bend = (angles * np.maximum(1 - knees / _MAX_CROUCH, 0))[..., None] * X
    shin, lean = rng.uniform(0.22, 0.36, (count, 1)), rng.uniform(0.05, 0.38, (count, 1))
    rotations[:, :, 0] = quat.multiply(rotations[:, :, 0], quat.from_rotvec(bend * lean * 0.7))
    _turn(rotations, BONE["spine"], bend * lean * 0.4)
    _turn(rotations, BONE["neck"], bend * lean * -0.5)
    for leg in LEGS:
        _turn(rotations, leg.upper, bend * (shin - 1 - lean * 0.7))
        _turn(rotations, leg.lower, bend)
        _turn(rotations, leg.end, bend * -shin)
    shift = _ankles(windows.rotations) - _ankles(rotations)
    return replace(windows, rotations=rotations, root=windows.root + shift)


def _ankles(rotations: Floats) -> Floats:
    positions = SKELETON.positions(SKELETON.to_world(rotations), SKELETON.offsets)
    return np.asarray(positions[:, :, both("Foot")].mean(axis=2))


def _kick(windows: Windows, rng: np.random.Generator) -> Windows:
    """Swing one leg up, in any direction, while the other stands."""
    frames, count = windows.valid.shape
    rotations, contacts = windows.rotations.copy(), windows.contacts.copy()
    kicker = rng.choice([0, 1, -1], count, p=[0.12, 0.12, 0.76])
    for side, (leg, out) in enumerate(zip(LEGS, (1, -1), strict=True)):
        stands = smoothstep(_eased(any_along(windows.contacts[:, :, 1 - side]), 3), 0.3, 1)
        swing = smoothstep(wander(rng, frames, (count,), rng.uniform(7, 22)), -0.3, 1.3)
        hanging = smoothstep(length(quat.to_rotvec(rotations[:, :, leg.upper])), 1.4, 0.4)
        swing *= stands * hanging * (kicker == side)
        bearing = rng.uniform(-0.5, np.pi, count) + 0.4 * wander(rng, frames, (count,), 25)
        axis = np.stack([-np.cos(bearing), 0 * bearing, np.sin(bearing) * out], axis=-1)
        height = rng.uniform(0.4, 1.8, count) * (0.75 + 0.25 * np.cos(bearing))
        _turn(rotations, leg.upper, axis * (swing * height)[..., None])
        _turn(
            rotations,
            BONE["spine"],
            axis * (swing * height * rng.uniform(0, 0.3, count))[..., None],
        )
        _flex(rotations, leg.lower, leg.hinge, swing * rng.uniform(-0.9, 1.9, count))
        _turn(rotations, leg.end, X * (swing * rng.uniform(-0.2, 0.8, count))[..., None])
        contacts[:, :, side] &= swing[..., None] < 0.04
    return replace(windows, rotations=rotations, contacts=contacts)
