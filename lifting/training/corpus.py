"""Load captured and keyframed clips as clean motion on the humanoid, at the network's rate."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy.ndimage import gaussian_filter1d, median_filter

from lifting.model.track import FPS
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.errors import MocapError
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, any_along, cross, dot, length, unit
from retarget.model.body_contacts import comes_near_floor
from retarget.model.body_shape import average_shape
from retarget.model.contacts import detect_contacts, sole_points
from retarget.model.humanoid import ARMS, AVERAGE, BODY_PARTS, BONE, LEGS, both
from retarget.model.motion import Clip, Motion
from retarget.rigs.drive import read_motion
from retarget.rigs.rig import Rig
from retarget.rigs.transfer import place_on_floor, transfer, with_body_contacts


@dataclass(frozen=True)
class CorpusTuning:
    """How captured motion is cleaned. Frames are at the network's rate."""

    min_frames: int = 20
    """A shorter clip is skipped."""
    root_spike_m: float = 0.12
    """Hips further than this from their running median are a glitch."""
    quaternion_spike: float = 0.2
    """The same for a bone's rotation, as a distance between unit quaternions."""
    hand_smoothing_frames: float = 1.5
    """The sigma of the Gaussian that smooths the hands' rotations."""
    foot_smoothing_frames: float = 0.7
    """The same for the feet."""
    straight_knee_deg: float = 4.0
    """The flexion that a clip's straightest knee should have."""
    max_straightening_deg: float = 16.0
    """The most that knees are straightened to reach it."""
    straight_elbow_deg: float = 8.0
    """The flexion that the straightest elbows of a whole source should have."""
    max_elbow_straightening_deg: float = 22.0
    min_source_s: float = 300.0
    """A source with less motion than this may well have no straight elbow in it."""
    max_planted_foot_height_m: float = 0.25
    """While another part bears weight, a foot above this is in the air, however still."""
    standing_m_per_s: float = 0.35
    """A standing ankle is slower than this."""
    standing_height_m: float = 0.025
    """It is also no higher than this above its lowest."""
    treadmill_m_per_s: float = 0.3
    """A keyframed clip whose lowest joint slides faster than this may be on a treadmill."""
    treadmill_travel_m: float = 0.3
    """It is, if its hips also end this near to where they began."""


TUNING = CorpusTuning()


def load_corpus(folder: Path, report: Callable[[str], None]) -> dict[str, Motion]:
    """Every usable clip below a folder, on the average body, by its relative path.

    The others are reported and skipped. Raises MocapError if none is usable.
    """
    sources = defaultdict[object, dict[str, Motion]](dict)
    for path in sorted(p for p in folder.rglob("*") if p.suffix.lower() == ".bvh"):
        try:
            rig = (model := load_model(path)).rig()
            clip, name = _clean(_read(rig, model.clip(0))), path.relative_to(folder).as_posix()
            sources[path.parent, rig.reference.skeleton.names][name] = clip
        except MocapError as error:
            report(f"Skipped {path.name}: {error}")
    if not sources:
        raise MocapError(f"{folder} holds no BVH file of a humanoid.")
    return {
        name: with_supports(clip)
        for source in sources.values()
        for name, clip in zip(source, with_straight_elbows([*source.values()]), strict=True)
    }


def load_keyframed_clips(path: Path, report: Callable[[str], None]) -> dict[str, Motion]:
    """Every usable clip of a rigged file, as `load_corpus` gives them, by "FILE/CLIP".

    Cycles that walk on the spot would teach feet to slide, so they too are reported and skipped.
    Raises MocapError if the file is no humanoid, or has no clip.
    """
    model, clips = load_model(path), {}
    rig = model.rig()
    if not model.clip_names:
        raise MocapError(f"{path} holds no animation.")
    for index, name in enumerate(model.clip_names):
        try:
            motion = _clean(_read(rig, model.clip(index)))
            if _is_on_treadmill(motion):
                raise MocapError("Its feet slide on the spot.")
            clips[f"{path.name}/{name}"] = with_supports(motion)
        except MocapError as error:
            report(f"Skipped {name} in {path.name}: {error}")
    return clips


def with_straight_elbows(source: Sequence[Motion]) -> list[Motion]:
    """The clips of one source and skeleton, less the bend that all of its elbows have.

    Motion that was retargeted to a figure whose arms rest bent has that bend added throughout. One
    clip cannot show it, since a boxer never straightens an arm.
    """
    if sum(map(len, source)) < TUNING.min_source_s * FPS:
        return list(source)
    forearms = both("LowerArm")
    directions, hinges = unit(AVERAGE.offsets[both("Hand")]), np.array([arm.hinge for arm in ARMS])
    posed = np.concatenate([quat.rotate(c.rotations[:, forearms], directions) for c in source])
    flexion = np.degrees(np.arctan2(dot(posed, cross(hinges, directions)), dot(posed, directions)))
    bias = np.percentile(flexion, 1) - TUNING.straight_elbow_deg
    correction = quat.identity(len(AVERAGE))
    correction[forearms] = quat.about(
        hinges, -np.radians(np.clip(bias, 0, TUNING.max_elbow_straightening_deg))
    )
    return [replace(c, rotations=quat.multiply(correction, c.rotations)) for c in source]


def with_supports(motion: Motion) -> Motion:
    """With its `body_contacts`, and without the contacts of feet in a handstand."""
    if not comes_near_floor(motion):
        return replace(motion, body_contacts=np.zeros((len(motion), len(BODY_PARTS)), bool))
    motion = with_body_contacts(motion, average_shape(AVERAGE))
    assert motion.body_contacts is not None
    is_raised = sole_points(motion)[..., 1] > TUNING.max_planted_foot_height_m
    is_supported = any_along(motion.body_contacts)[:, None, None]
    return replace(motion, contacts=motion.contacts & ~(is_raised & is_supported))


def _is_on_treadmill(motion: Motion) -> bool:
    heights, steps = motion.positions[:-1, :, 1], np.diff(motion.positions[..., ::2], axis=0)
    speeds = length(steps[np.arange(len(steps)), heights.argmin(axis=1)]) * FPS
    is_down = heights.min(axis=1) < heights.min() + 0.08
    travel = length(motion.root[-1, ::2] - motion.root[0, ::2])
    slides = np.median(speeds[is_down]) > TUNING.treadmill_m_per_s
    return bool(slides and travel < TUNING.treadmill_travel_m)


def _read(rig: Rig, clip: Clip) -> Motion:
    motion = replace(read_motion(rig, clip), fingers=None)
    return transfer(place_on_floor(motion), AVERAGE)


def _clean(motion: Motion) -> Motion:
    frames = np.arange(0, len(motion) - 0.99, motion.fps / FPS)
    if len(frames) < TUNING.min_frames:
        raise MocapError("It is too short.")
    motion = _without_spikes(replace(motion.at_frames(frames), fps=FPS))
    ankles = motion.positions[:, both("Foot")]
    motion = _with_flat_feet(_with_neutral_posture(enforce_hinges(motion)))
    # The legs have changed, so the hips move to keep the ankles where they were.
    root = motion.root + (ankles - motion.positions[:, both("Foot")]).mean(axis=1)
    motion = replace(motion, root=root)
    return replace(motion, contacts=detect_contacts(sole_points(motion), FPS))


def _without_spikes(motion: Motion) -> Motion:
    """Optical capture has one-frame glitches, most of all in the hands and feet."""

    def despiked(values: Floats, tolerance: float) -> Floats:
        median = median_filter(values, size=5, axes=0, mode="nearest")
        return np.where(length(values - median)[..., None] > tolerance, median, values)

    rotations = despiked(quat.continuous(motion.rotations), TUNING.quaternion_spike)
    for bones, sigma in (
        (both("Hand"), TUNING.hand_smoothing_frames),
        (both("Foot"), TUNING.foot_smoothing_frames),
    ):
        rotations[:, bones] = gaussian_filter1d(rotations[:, bones], sigma, axis=0)
    root = despiked(motion.root, TUNING.root_spike_m)
    return replace(motion, root=root, rotations=unit(rotations))


def _with_neutral_posture(motion: Motion) -> Motion:
    """Take out what a capture skeleton's calibration adds: a bowed head, knees never straight."""
    rotations = motion.rotations.copy()
    for bone in (BONE["neck"], BONE["head"]):
        median = np.median(quat.to_rotvec(rotations[:, bone]), axis=0)
        rotations[:, bone] = quat.multiply(quat.from_rotvec(-median), rotations[:, bone])
    for leg in LEGS:
        flexion = quat.twist_angle(rotations[:, leg.lower], X)
        bias = np.percentile(flexion, 2) - np.radians(TUNING.straight_knee_deg)
        bias = np.clip(bias, 0, np.radians(TUNING.max_straightening_deg))
        straightening = bias * np.clip(1.2 - flexion / np.radians(90), 0, 1)
        for bone, factor in ((leg.upper, 0.5), (leg.lower, -1), (leg.end, 0.5)):
            correction = quat.about(X, straightening * factor)
            rotations[:, bone] = quat.multiply(rotations[:, bone], correction)
    return replace(motion, rotations=rotations)


def _with_flat_feet(motion: Motion) -> Motion:
    """Rotate each foot so that its sole is level when the ankle is at its lowest and still."""
    rotations = motion.rotations.copy()
    for leg in LEGS:
        ankle = motion.positions[:, leg.end]
        up = quat.rotate(quat.inverse(motion.world_rotations[:, leg.end]), Y)
        is_still = length(np.gradient(ankle, axis=0)) * FPS < TUNING.standing_m_per_s
        is_low = ankle[:, 1] < np.percentile(ankle[:, 1], 3) + TUNING.standing_height_m
        is_standing = is_still & is_low & (up[:, 1] > 0.8)
        if is_standing.any():
            correction = quat.between(Y, np.median(up[is_standing], axis=0))
            rotations[:, leg.end] = quat.multiply(rotations[:, leg.end], correction)
    return replace(motion, rotations=rotations)
