"""Vocaloid Motion Data, for MikuMikuDance's standard bones."""

import struct
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from retarget.editing.key_reduction import interpolate_keys, reduce_curves
from retarget.export.options import ExportOptions
from retarget.formats.registry import FilePart, FixedRig
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Z, unit
from retarget.model.face import mmd_weights
from retarget.model.fingers import FINGER_BONES
from retarget.model.humanoid import BONE, EYE_BONES, HUMAN_BONES, PROPORTIONS, SIDES, build_skeleton
from retarget.model.motion import Motion
from retarget.model.scene import Scene
from retarget.model.whole_body import whole_body_clip

FPS = 30.0
# A motion file names no model. These suit the usual one, about 1.58 m tall with its arms lowered.
SKELETON = build_skeleton(np.full(len(PROPORTIONS), 0.93))
_ARM_DROP = np.radians(35)
_METRES_PER_UNIT = 0.08
# Every model has one upper-body bone and only some have a second, so that one takes all the bend.
BONES = tuple(bone for bone in BONE if bone not in ("chest", "upperChest") and "Toes" not in bone)

# MikuMikuDance holds 300,000 and 20,000. The model's own bones and morphs each begin with one.
_MAX_BONE_KEYS, _MAX_MORPH_KEYS = 298_000, 19_500


@dataclass(frozen=True)
class VmdReductionTuning:
    """The most error that dropping keys may cost, when a clip has too many."""

    rotation_deg: float = 0.4
    """Of a bone of the body."""
    finger_rotation_deg: float = 2.0
    """Of a finger's."""
    position_m: float = 0.001
    """Of the centre and the feet's IK targets."""
    morph_weight: float = 0.02
    """Of a morph, from 0 to 1."""
    shares: tuple[float, ...] = (0.25, 1.0)
    """The shares of those errors that are tried in order, until the keys fit."""


TUNING = VmdReductionTuning()

_KEY = np.dtype(
    [
        ("name", "S15"),
        ("frame", "<u4"),
        ("position", "<f4", 3),
        ("rotation", "<f4", 4),
        ("interpolation", "S64"),
    ]
)
_MORPH_KEY = np.dtype([("name", "S15"), ("frame", "<u4"), ("weight", "<f4", (1,))])
# With full-width digits. The thumb's joints count from 0, and the fingers' from 1.
_FINGERS = [
    digit + chr(0xFF10 + joint + (digit != "親指"))
    for digit in ("親指", "人指", "中指", "薬指", "小指")
    for joint in range(3)
]
_GAZE_SHARE = 0.4
_STRAIGHT = bytes([20] * 8 + [107] * 8)
_LINEAR = b"".join(_STRAIGHT[shift:] + bytes(shift) for shift in range(4))


@dataclass(frozen=True, eq=False)
class _Track:
    name: str
    curves: dict[str, Floats]
    """(frames, n) for each field of its keys."""
    errors: tuple[float, ...]
    """The most that each curve may stray."""
    keyed: Bools
    """(frames,): which have a key."""

    def reduced(self, share: float) -> "_Track":
        keyed = reduce_curves(list(self.curves.values()), [share * error for error in self.errors])
        # So that a key where a part ends changes nothing.
        curves = {field: interpolate_keys(curve, keyed) for field, curve in self.curves.items()}
        return replace(self, curves=curves, keyed=keyed)


def fixed_rig() -> FixedRig:
    """The usual MikuMikuDance model, which every VMD is retargeted to."""
    return FixedRig(SKELETON, BONES, FPS)


def write(scene: Scene, options: ExportOptions) -> list[FilePart]:
    """The scene's one character, which must be on `fixed_rig`."""
    motion = scene.solo()[1].motion
    files = format_vmd(motion)
    return [
        FilePart(files[start], (start / FPS, (stop - 1) / FPS) if len(files) > 1 else None)
        for start, stop in pairwise((*files, len(motion)))
    ]


def format_vmd(motion: Motion) -> dict[int, bytes]:
    """The files for motion on `SKELETON` at `FPS`, by the frame at which each begins.

    Every frame is keyed, if MikuMikuDance can hold that. If not, keys are dropped, and if that is
    not enough there is more than one file.
    """
    bones = _reduced_to_fit(_bone_tracks(motion), _MAX_BONE_KEYS)
    morphs = _reduced_to_fit(_morph_tracks(motion), _MAX_MORPH_KEYS)
    files, start = {}, 0
    while start < len(motion):
        stop = min(
            _part_end(bones, _MAX_BONE_KEYS, start, len(motion)),
            _part_end(morphs, _MAX_MORPH_KEYS, start, len(motion)),
        )
        header = struct.pack("<30s20s", b"Vocaloid Motion Data 0002", b"vidmocap")
        keys = _section(bones, _KEY, start, stop) + _section(morphs, _MORPH_KEY, start, stop)
        # No camera, light, shadow or property keys follow.
        files[start], start = header + keys + bytes(16), stop
    return files


def _bone_tracks(motion: Motion) -> list[_Track]:
    """The legs are keyed both by rotation and by their IK."""
    rest = motion.skeleton.rest_positions()
    world = {name: motion.world_rotations[:, bone] for name, bone in BONE.items()}
    whole = whole_body_clip(motion, gaze_share=_GAZE_SHARE)
    local = dict(zip(whole.skeleton.names, whole.rotations.swapaxes(0, 1), strict=True))
    tracks = []

    def add(name: str, rotation: Floats, parent: Floats = quat.IDENTITY, follows: str = "") -> None:
        # Left-handed, with the model facing -Z.
        relative = quat.continuous(unit(quat.multiply(quat.inverse(parent), rotation)))
        curves = {"rotation": relative * [-1, -1, 1, 1]}
        is_finger = name[1:] in _FINGERS
        errors = [np.radians(TUNING.finger_rotation_deg if is_finger else TUNING.rotation_deg)]
        if follows:
            moved = motion.positions[:, BONE[follows]] - rest[BONE[follows]]
            curves["position"] = moved * [1, 1, -1] / _METRES_PER_UNIT
            errors.append(TUNING.position_m / _METRES_PER_UNIT)
        tracks.append(_Track(name, curves, tuple(errors), np.ones(len(motion), bool)))

    # The upper and lower body both rotate about the waist.
    add("センター", quat.identity(len(motion)), follows="spine")
    add("下半身", world["hips"])
    add("上半身", world["spine"])
    add("首", world["neck"], world["spine"])
    add("頭", world["head"], world["neck"])
    for side, mark, out in zip(SIDES, "左右", (1, -1), strict=True):
        raised = quat.about(Z * out, _ARM_DROP)
        arm = [
            quat.multiply(world[side + part], raised) for part in ("UpperArm", "LowerArm", "Hand")
        ]
        leg = [world[side + part] for part in ("UpperLeg", "LowerLeg", "Foot")]
        for names, chain in (
            (("肩", "腕", "ひじ", "手首"), [world["spine"], world[side + "Shoulder"], *arm]),
            (("足", "ひざ", "足首"), [world["hips"], *leg]),
        ):
            for name, parent, rotation in zip(names, chain, chain[1:], strict=False):
                add(mark + name, rotation, parent)
        add(mark + "足\uff29\uff2b", leg[-1], follows=side + "Foot")
        if motion.fingers is not None:
            fingers = [bone for bone in FINGER_BONES if HUMAN_BONES[bone].side == side]
            for name, bone in zip(_FINGERS, fingers, strict=True):
                add(mark + name, quat.multiply(local[bone], raised), raised)
    if motion.face is not None:
        add("両目", local[EYE_BONES[0]])
    return tracks


def _morph_tracks(motion: Motion) -> list[_Track]:
    weights = {} if motion.face is None else mmd_weights(motion.face)
    return [
        _Track(
            name, {"weight": values[:, None]}, (TUNING.morph_weight,), np.ones(len(motion), bool)
        )
        for name, values in weights.items()
    ]


def _reduced_to_fit(tracks: list[_Track], max_keys: int) -> list[_Track]:
    """The tracks with the least error at which they fit, or else with the most that is allowed."""
    reduced = tracks
    for share in TUNING.shares:
        if sum(track.keyed.sum() for track in reduced) <= max_keys:
            break
        reduced = [track.reduced(share) for track in tracks]
    return reduced


def _part_end(tracks: list[_Track], max_keys: int, start: int, frames: int) -> int:
    """The frame after the last of the longest part that fits, from `start`."""
    if not tracks:
        return frames
    between = np.sum([track.keyed[start + 1 : -1] for track in tracks], axis=0)
    # Every track is keyed at both ends of a part.
    fitting = np.searchsorted(np.cumsum(between), max_keys - 2 * len(tracks), side="right")
    return min(start + int(fitting) + 2, frames)


def _section(tracks: list[_Track], layout: np.dtype[np.void], start: int, stop: int) -> bytes:
    """The count of keys, and then the keys of these frames, numbered from zero."""
    keys = [np.zeros(0, layout)]
    for track in tracks:
        frames = np.union1d(np.flatnonzero(track.keyed[start:stop]), [0, stop - start - 1])
        rows = np.zeros(len(frames), layout)
        rows["name"], rows["frame"] = track.name.encode("cp932"), frames
        for field, curve in track.curves.items():
            rows[field] = curve[start + frames]
        if layout is _KEY:
            rows["interpolation"] = _LINEAR
        keys.append(rows)
    return struct.pack("<I", sum(map(len, keys))) + np.concatenate(keys).tobytes()


def is_own_export(path: Path) -> bool:
    """MikuMikuDance writes the model's name where we write ours."""
    with path.open("rb") as file:
        return file.read(50)[30:].rstrip(b"\0") == b"vidmocap"
