"""What a technical artist checks before committing a clip."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Y, dot, length, runs, unit
from retarget.model.asset import Asset, ClipStorage
from retarget.model.body_shape import COLLIDERS, PART_OF, average_shape, on_both_sides
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, AVERAGE, BODY_PARTS, BONE, BONES, LEGS, limb_length
from retarget.model.motion import Motion


@dataclass(frozen=True)
class CheckTuning:
    """What passes. Lengths are for an adult, and grow and shrink with the legs."""

    max_slide_mm: float = 3.0
    """The mean slip of a foot, or another part, on the floor, in 1/30 s."""
    max_penetration_mm: float = 10.0
    """How far a sole, or the core of any other part, may sink below the floor."""
    core_share: float = 0.4
    """Of an average part's thickness. Flesh gives, and some characters are thinner."""
    min_rest_s: float = 0.3
    """A part that is on the floor for less than this only brushes it, or is still landing."""
    max_jitter_mm: float = 2.0
    """The median noise in any joint's position."""
    contact_height_mm: float = 10.0
    """A sole or another part this near the floor is on it."""
    max_hyperextension_deg: float = 15
    """How far a knee or an elbow may bend the wrong way."""
    max_flexion_deg: float = 170
    """How far it may bend the right way."""
    max_knee_sideways_deg: float = 30
    """How far a shin may leave the plane of its hinge."""
    max_twist_deg: float = 100
    """Between the hips and the chest, and between the chest and the head."""
    max_kb_per_s: float = 50.0
    """The size of a clip's tracks."""


TUNING = CheckTuning()


@dataclass(frozen=True)
class Finding:
    """One check's measurement, and the most that passes, both in `unit`."""

    check: str
    value: float
    limit: float
    unit: str
    detail: str = ""
    """Where it is worst."""
    clip: str | None = None
    """The clip that it is about, or None for the model as a whole."""

    @property
    def passed(self) -> bool:
        return self.value <= self.limit


def check_motion(motion: Motion) -> list[Finding]:
    """Sliding, floor penetration, jitter and impossible joint angles, within one shot."""
    size = limb_length(motion.skeleton) / limb_length(AVERAGE)
    soles_mm = sole_points(motion) * 1000
    lowest = soles_mm[..., 1].min(axis=(1, 2))

    # By height alone: judging contact by speed would excuse the worst sliding.
    floor = np.percentile(lowest, 30)
    touching = np.abs(soles_mm[..., 1] - floor) < TUNING.contact_height_mm * size
    steps = length(np.diff(soles_mm[..., ::2], axis=0)) * motion.fps / 30
    slips = np.where(touching[1:] & touching[:-1], steps, np.inf).min(axis=2, initial=np.inf)
    slips = np.where(np.isfinite(slips), slips, np.nan)
    slide = float(np.nanmean(slips)) if np.isfinite(slips).any() else 0.0
    worst_slip = f"frame {np.nanargmax(slips) // 2 + 1}" if slide > 0.05 else ""

    # A fourth difference ignores smooth motion, and multiplies white noise by the root of 70.
    noise = length(np.diff(motion.positions, 4, axis=0)) * 1000 / np.sqrt(70)
    jitter = np.median(noise, axis=0) if len(noise) else np.zeros(len(BONES))
    return [
        Finding("foot slide", slide, TUNING.max_slide_mm * size, "mm per 1/30 s", worst_slip),
        _penetration(motion, size),
        _body_slide(motion, size),
        Finding(
            "jitter", float(jitter.max()), TUNING.max_jitter_mm * size, "mm", BONES[jitter.argmax()]
        ),
        _joint_angles(motion),
    ]


def _penetration(motion: Motion, size: float) -> Finding:
    core = average_shape(motion.skeleton).thinned(TUNING.core_share)
    depths_mm = -(core.heights(motion) + motion.ground_heights[:, None]) * 1000
    # A foot is measured at its sole alone: not every rig can bend its toes.
    depths_mm[:, on_both_sides("Ankle") + on_both_sides("Toes")] = 0
    frame, collider = divmod(int(depths_mm.argmax()), len(COLLIDERS))
    depth = max(0.0, float(depths_mm[frame, collider]))
    detail = f"{COLLIDERS[collider].part}, frame {frame}" if depth > 0.05 else ""
    return Finding("floor penetration", depth, TUNING.max_penetration_mm * size, "mm", detail)


def _body_slide(motion: Motion, size: float) -> Finding:
    """The mean slip of the parts other than the feet, each at its stillest point on the floor."""
    shape = average_shape(motion.skeleton)
    touching = shape.heights(motion) * 1000 < TUNING.contact_height_mm * size
    # Fingertips may trail along the floor.
    touching[:, on_both_sides("Fingers")] = False
    steps_mm = length(shape.slips(motion)) * 1000 * motion.fps / 30
    steps_mm[~(touching[1:] & touching[:-1])] = np.inf
    slips = np.full((len(steps_mm), len(BODY_PARTS)), np.nan)
    for part in range(len(BODY_PARTS)):
        own = steps_mm[:, part == PART_OF].min(axis=1)
        for start, stop in runs(np.isfinite(own)):
            if stop - start >= TUNING.min_rest_s * motion.fps:
                slips[start:stop, part] = own[start:stop]
    slide, detail = float(np.nanmean(slips)) if np.isfinite(slips).any() else 0.0, ""
    if slide > 0.05:
        frame, part = divmod(int(np.nanargmax(slips)), len(BODY_PARTS))
        detail = f"{BODY_PARTS[part]}, frame {frame + 1}"
    return Finding("body slide", slide, TUNING.max_slide_mm * size, "mm per 1/30 s", detail)


def _joint_angles(motion: Motion) -> Finding:
    wrong = np.zeros((len(motion), len(BONES)), bool)
    for limb in (*LEGS, *ARMS):
        along = unit(motion.skeleton.offsets[limb.end])
        pointing = quat.rotate(motion.rotations[:, limb.lower], along)
        forward, sideways = dot(pointing, np.cross(limb.hinge, along)), dot(pointing, limb.hinge)
        wrong[:, limb.lower] = (forward < -np.sin(np.radians(TUNING.max_hyperextension_deg))) | (
            pointing @ along < np.cos(np.radians(TUNING.max_flexion_deg))
        )
        if limb in LEGS:
            wrong[:, limb.lower] |= np.abs(sideways) > np.sin(
                np.radians(TUNING.max_knee_sideways_deg)
            )
    for below, above in (("hips", "upperChest"), ("upperChest", "head")):
        base, top = (motion.world_rotations[:, BONE[name]] for name in (below, above))
        twist = quat.twist_angle(quat.multiply(quat.inverse(base), top), Y)
        wrong[:, BONE[above]] = np.abs(twist) > np.radians(TUNING.max_twist_deg)
    first = np.argwhere(wrong)[:1]
    detail = "".join(f"{BONES[bone]}, from frame {frame}" for frame, bone in first)
    return Finding("impossible joint angles", int(wrong.any(axis=1).sum()), 0, "frames", detail)


def check_asset(asset: Asset) -> list[Finding]:
    """Scale and skin weights. A format that has neither gives no findings."""
    if (scales := asset.local_scales) is None:
        return []
    skeleton = asset.armature.rest.skeleton
    rigged = sorted(
        {joint for bone in asset.armature.bones for joint in skeleton.path_from_root(bone)}
    )
    scaled = [skeleton.names[j] for j in rigged if np.abs(np.abs(scales[j]) - 1).max() > 1e-3]
    mirrored = [skeleton.names[joint] for joint in np.flatnonzero(scales.min(axis=1) < 0)]
    return [
        Finding("non-unit scale", len(scaled), 0, "nodes", ", ".join(scaled[:3])),
        Finding("negative scale", len(mirrored), 0, "nodes", ", ".join(mirrored[:3])),
        Finding("more than four weights", asset.count_overweighted_vertices(), 0, "vertices"),
    ]


def check_storage(storage: ClipStorage, seconds: float) -> list[Finding]:
    """Keyed scale, where the format can key it, and the size of a clip of this length."""
    limit_kb = TUNING.max_kb_per_s * max(seconds, 1)
    size = Finding("track size", storage.size_bytes / 1000, limit_kb, "kB", f"{storage.keys} keys")
    if storage.scale_tracks is None:
        return [size]
    return [Finding("keyed scale", storage.scale_tracks, 0, "tracks"), size]
