"""Load a folder of BVH files as clean motion on the humanoid, at the network's rate."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from lifting.network.features import FPS
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.errors import MocapError
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, length, unit
from retarget.model.contacts import detect_contacts, sole_points
from retarget.model.humanoid import AVERAGE, BONE, LEGS, both
from retarget.model.motion import Motion
from retarget.rigs.drive import read_motion
from retarget.rigs.transfer import on_floor, transfer

_MIN_FRAMES = 20


def load_corpus(folder: Path, report: Callable[[str], None]) -> dict[str, Motion]:
    """Every usable clip below a folder, by relative path. The others are reported and skipped."""
    clips = {}
    for path in sorted(p for p in folder.rglob("*") if p.suffix.lower() == ".bvh"):
        try:
            clips[path.relative_to(folder).as_posix()] = _prepare(_read(path))
        except MocapError as error:
            report(f"Skipped {path.name}: {error}")
    if not clips:
        raise MocapError(f"{folder} holds no BVH file of a humanoid.")
    return clips


def _read(path: Path) -> Motion:
    model = load_model(path)
    motion = replace(read_motion(model.rig(), model.clip(0)), fingers=None)
    return transfer(on_floor(motion), AVERAGE)


def _prepare(motion: Motion) -> Motion:
    frames = np.arange(0, len(motion) - 0.99, motion.fps / FPS)
    if len(frames) < _MIN_FRAMES:
        raise MocapError("It is too short.")
    motion = _without_pops(replace(motion.at_frames(frames), fps=FPS))
    ankles = motion.positions[:, both("Foot")]
    motion = _with_flat_feet(_with_neutral_posture(enforce_hinges(motion)))
    root = motion.root + (ankles - motion.positions[:, both("Foot")]).mean(axis=1)
    motion = replace(motion, root=root)
    return replace(motion, contacts=detect_contacts(sole_points(motion), FPS))


def _without_pops(motion: Motion) -> Motion:
    """Optical capture has one-frame glitches, most of all in the hands and feet."""

    def mended(values: Floats, tolerance: float) -> Floats:
        median = median_filter(values, size=5, axes=0, mode="nearest")
        return np.where(length(values - median)[..., None] > tolerance, median, values)

    rotations = mended(quat.continuous(motion.rotations), 0.2)
    for bones, frames in ((both("Hand"), 1.5), (both("Foot"), 0.7)):
        rotations[:, bones] = gaussian_filter1d(rotations[:, bones], frames, axis=0)
    return replace(motion, root=mended(motion.root, 0.12), rotations=unit(rotations))


def _with_neutral_posture(motion: Motion) -> Motion:
    """Take out what a capture skeleton's calibration adds: a bowed head, knees never straight."""
    rotations = motion.rotations.copy()
    for bone in (BONE["neck"], BONE["head"]):
        usual = np.median(quat.to_rotvec(rotations[:, bone]), axis=0)
        rotations[:, bone] = quat.multiply(quat.from_rotvec(-usual), rotations[:, bone])
    for leg in LEGS:
        flex = quat.twist_angle(rotations[:, leg.lower], X)
        slack = np.clip(np.percentile(flex, 2) - np.radians(4), 0, np.radians(16))
        straighten = slack * np.clip(1.2 - flex / np.radians(90), 0, 1)
        for bone, share in ((leg.upper, 0.5), (leg.lower, -1), (leg.end, 0.5)):
            turn = quat.about(X, straighten * share)
            rotations[:, bone] = quat.multiply(rotations[:, bone], turn)
    return replace(motion, rotations=rotations)


def _with_flat_feet(motion: Motion) -> Motion:
    """Turn each foot so that its sole is level when the ankle is at its lowest and still."""
    rotations = motion.rotations.copy()
    for leg in LEGS:
        ankle = motion.positions[:, leg.end]
        up = quat.rotate(quat.inverse(motion.world_rotations[:, leg.end]), Y)
        still = length(np.gradient(ankle, axis=0)) * FPS < 0.35
        standing = still & (ankle[:, 1] < np.percentile(ankle[:, 1], 3) + 0.025) & (up[:, 1] > 0.8)
        if standing.any():
            level = quat.between(Y, np.median(up[standing], axis=0))
            rotations[:, leg.end] = quat.multiply(rotations[:, leg.end], level)
    return replace(motion, rotations=rotations)
