"""What a technical artist checks before committing a clip."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np

from retarget.formats.gltf.accessors import CompressedError, read_accessor
from retarget.formats.gltf.document import COMPONENTS, WIDTHS, Document
from retarget.formats.gltf.scene import Scene
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, dot, length, unit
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


def check_scene(scene: Scene, bones: Iterable[int]) -> list[Finding]:
    skeleton = scene.rest.skeleton
    rigged = sorted({j for bone in bones for j in skeleton.lineage(bone)})
    scaled = [skeleton.names[j] for j in rigged if np.abs(np.abs(scene.scales[j]) - 1).max() > 1e-3]
    mirrored = [skeleton.names[j] for j in np.flatnonzero(scene.scales.min(axis=1) < 0)]
    meshes = scene.document.json.get("meshes", [])
    crowded = sum(
        _crowded_vertices(scene.document, p["attributes"]) for m in meshes for p in m["primitives"]
    )
    return [
        Finding("non-unit scale", len(scaled), 0, "nodes", ", ".join(scaled[:3])),
        Finding("negative scale", len(mirrored), 0, "nodes", ", ".join(mirrored[:3])),
        Finding("more than four weights", crowded, 0, "vertices"),
    ]


def _crowded_vertices(document: Document, attributes: dict[str, Any]) -> int:
    sets = [index for name, index in attributes.items() if name.startswith("WEIGHTS_")]
    if len(sets) < 2:
        return 0
    try:
        used = sum((read_accessor(document, index) > 0).sum(axis=1) for index in sets)
    except CompressedError:
        return int(document.item("accessors", sets[0])["count"])
    return int(np.sum(used > 4))


def check_animation(document: Document, index: int, seconds: float) -> list[Finding]:
    animation = document.item("animations", index)
    samplers = animation["samplers"]
    accessors = {
        s[end]: document.item("accessors", s[end]) for s in samplers for end in ("input", "output")
    }
    size = sum(
        a["count"] * WIDTHS[a["type"]] * np.dtype(COMPONENTS[a["componentType"]]).itemsize
        for a in accessors.values()
    )
    keys = sum(accessors[sampler["input"]]["count"] for sampler in samplers)
    scales = [
        read_accessor(document, sampler["output"])[1::3]
        if sampler.get("interpolation") == "CUBICSPLINE"
        else read_accessor(document, sampler["output"])
        for sampler in (
            samplers[c["sampler"]] for c in animation["channels"] if c["target"]["path"] == "scale"
        )
    ]
    scaling = sum(bool(np.abs(values - 1).max() > 1e-3) for values in scales)
    return [Finding("keyed scale", scaling, 0, "tracks"), track_size(size, keys, seconds)]


def track_size(size_bytes: int, keys: int, seconds: float) -> Finding:
    limit = _MAX_KB_PER_S * max(seconds, 1)
    return Finding("track size", size_bytes / 1000, limit, "kB", f"{keys} keys")
