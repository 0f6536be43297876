"""What a technical artist checks before committing a clip."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Y, dot, length, unit
from retarget.model.asset import Asset, ClipStorage
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, AVERAGE, BONE, BONES, LEGS, limb_length
from retarget.model.motion import Motion

# For an adult; those in millimetres grow and shrink with the legs.
_MAX_SLIDE_MM, _MAX_SINK_MM, _MAX_JITTER_MM = 3.0, 10.0, 2.0
_TOUCHING_MM = 10.0
_MAX_OVEREXTENSION, _MAX_FLEX, _MAX_KNEE_SIDEWAYS, _MAX_TWIST = np.radians([15, 170, 30, 100])
_MAX_KB_PER_S = 50.0


@dataclass(frozen=True)
class Finding:
    check: str
    value: float
    limit: float
    unit: str
    detail: str = ""
    """Where it is worst."""
    clip: str | None = None
    """None for the model as a whole."""

    @property
    def passed(self) -> bool:
        return self.value <= self.limit


def check_motion(motion: Motion) -> list[Finding]:
    size = limb_length(motion.skeleton) / limb_length(AVERAGE)
    soles_mm = sole_points(motion) * 1000
    lowest = soles_mm[..., 1].min(axis=(1, 2))
    sunk = max(0.0, float(-lowest.min()))

    # By height alone: judging contact by speed would excuse the worst sliding.
    floor = np.percentile(lowest, 30)
    touching = np.abs(soles_mm[..., 1] - floor) < _TOUCHING_MM * size
    steps = length(np.diff(soles_mm[..., ::2], axis=0)) * motion.fps / 30
    slips = np.where(touching[1:] & touching[:-1], steps, np.inf).min(axis=2, initial=np.inf)
    slips = np.where(np.isfinite(slips), slips, np.nan)
    slide = float(np.nanmean(slips)) if np.isfinite(slips).any() else 0.0
    worst_slip = f"frame {np.nanargmax(slips) // 2 + 1}" if slide > 0.05 else ""

    # A fourth difference ignores smooth motion, and multiplies white noise by the root of 70.
    noise = length(np.diff(motion.positions, 4, axis=0)) * 1000 / np.sqrt(70)
    jitter = np.median(noise, axis=0) if len(noise) else np.zeros(len(BONES))
    return [
        Finding("foot slide", slide, _MAX_SLIDE_MM * size, "mm per 1/30 s", worst_slip),
        Finding(
            "floor penetration",
            sunk,
            _MAX_SINK_MM * size,
            "mm",
            f"frame {lowest.argmin()}" if sunk > 0.05 else "",
        ),
        Finding("jitter", float(jitter.max()), _MAX_JITTER_MM * size, "mm", BONES[jitter.argmax()]),
        _joint_angles(motion),
    ]


def _joint_angles(motion: Motion) -> Finding:
    wrong = np.zeros((len(motion), len(BONES)), bool)
    for limb in (*LEGS, *ARMS):
        along = unit(motion.skeleton.offsets[limb.end])
        pointing = quat.rotate(motion.rotations[:, limb.lower], along)
        forward, sideways = dot(pointing, np.cross(limb.hinge, along)), dot(pointing, limb.hinge)
        wrong[:, limb.lower] = (forward < -np.sin(_MAX_OVEREXTENSION)) | (
            pointing @ along < np.cos(_MAX_FLEX)
        )
        if limb in LEGS:
            wrong[:, limb.lower] |= np.abs(sideways) > np.sin(_MAX_KNEE_SIDEWAYS)
    for below, above in (("hips", "upperChest"), ("upperChest", "head")):
        base, top = (motion.world_rotations[:, BONE[name]] for name in (below, above))
        twist = quat.twist_angle(quat.multiply(quat.inverse(base), top), Y)
        wrong[:, BONE[above]] = np.abs(twist) > _MAX_TWIST
    first = np.argwhere(wrong)[:1]
    detail = "".join(f"{BONES[bone]}, from frame {frame}" for frame, bone in first)
    return Finding("impossible joint angles", int(wrong.any(axis=1).sum()), 0, "frames", detail)


def check_asset(asset: Asset) -> list[Finding]:
    """Scale and skin weights. A format that has neither gives no findings."""
    if (scales := asset.local_scales) is None:
        return []
    skeleton = asset.armature.rest.skeleton
    rigged = sorted({joint for bone in asset.armature.bones for joint in skeleton.lineage(bone)})
    scaled = [skeleton.names[j] for j in rigged if np.abs(np.abs(scales[j]) - 1).max() > 1e-3]
    mirrored = [skeleton.names[joint] for joint in np.flatnonzero(scales.min(axis=1) < 0)]
    return [
        Finding("non-unit scale", len(scaled), 0, "nodes", ", ".join(scaled[:3])),
        Finding("negative scale", len(mirrored), 0, "nodes", ", ".join(mirrored[:3])),
        Finding("more than four weights", asset.count_overweighted_vertices(), 0, "vertices"),
    ]


def check_storage(storage: ClipStorage, seconds: float) -> list[Finding]:
    """Keyed scale, where the format can key it, and the size of a clip of this length."""
    limit_kb = _MAX_KB_PER_S * max(seconds, 1)
    size = Finding("track size", storage.size_bytes / 1000, limit_kb, "kB", f"{storage.keys} keys")
    if storage.scale_tracks is None:
        return [size]
    return [Finding("keyed scale", storage.scale_tracks, 0, "tracks"), size]
