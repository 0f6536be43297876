"""Vocaloid Motion Data, for MikuMikuDance's standard bones."""

import struct
from pathlib import Path

import numpy as np

from retarget import quaternions as quat
from retarget.arrays import Floats, Z, unit
from retarget.face import Weights, gaze_turn, mmd_weights
from retarget.fingers import local_turns
from retarget.humanoid import BONE, PROPORTIONS, SIDES, build_skeleton
from retarget.motion import Motion

FPS = 30.0
# A motion file names no model. These suit the usual one, about 1.58 m tall with its arms lowered.
SKELETON = build_skeleton(np.full(len(PROPORTIONS), 0.93))
_ARM_DROP = np.radians(35)
_METRES_PER_UNIT = 0.08
# Every model has one upper-body bone and only some have a second, so that one takes all the bend.
BONES = tuple(bone for bone in BONE if bone not in ("chest", "upperChest") and "Toes" not in bone)

_KEY = np.dtype(
    [("name", "S15"), ("frame", "<u4"), ("at", "<f4", 3), ("turn", "<f4", 4), ("curve", "S64")]
)
_MORPH_KEY = np.dtype([("name", "S15"), ("frame", "<u4"), ("weight", "<f4")])
# With full-width digits. The thumb's joints count from 0, and the fingers' from 1.
_FINGERS = [
    digit + chr(0xFF10 + joint + (digit != "親指"))
    for digit in ("親指", "人指", "中指", "薬指", "小指")
    for joint in range(3)
]
_GAZE_SHARE = 0.4
_STRAIGHT = bytes([20] * 8 + [107] * 8)
_LINEAR = b"".join(_STRAIGHT[shift:] + bytes(shift) for shift in range(4))


def format_vmd(motion: Motion) -> bytes:
    """From motion on `SKELETON` at `FPS`. The legs are keyed both by rotation and by their IK."""
    rest = motion.skeleton.rest_positions()
    world = {name: motion.world_rotations[:, bone] for name, bone in BONE.items()}
    keys = []

    def add(name: str, turn: Floats, parent: Floats = quat.IDENTITY, follows: str = "") -> None:
        rows = np.zeros(len(motion), _KEY)
        rows["name"], rows["frame"], rows["curve"] = (
            name.encode("cp932"),
            range(len(motion)),
            _LINEAR,
        )
        # Left-handed, with the model facing -Z.
        local = quat.continuous(unit(quat.multiply(quat.inverse(parent), turn)))
        rows["turn"] = local * [-1, -1, 1, 1]
        if follows:
            moved = motion.positions[:, BONE[follows]] - rest[BONE[follows]]
            rows["at"] = moved * [1, 1, -1] / _METRES_PER_UNIT
        keys.append(rows)

    # The upper and lower body both turn about the waist.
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
            for name, parent, turn in zip(names, chain, chain[1:], strict=False):
                add(mark + name, turn, parent)
        add(mark + "足\uff29\uff2b", leg[-1], follows=side + "Foot")
        if motion.fingers is not None:
            turns = local_turns(motion.fingers).reshape(len(motion), 2, -1, 4)[:, SIDES.index(side)]
            for name, turn in zip(_FINGERS, turns.swapaxes(0, 1), strict=True):
                add(mark + name, quat.multiply(turn, raised), raised)
    if motion.face is not None:
        add("両目", gaze_turn(motion.face, _GAZE_SHARE))

    header = struct.pack(
        "<30s20sI", b"Vocaloid Motion Data 0002", b"vidmocap", len(keys) * len(motion)
    )
    morphs = _morph_keys({} if motion.face is None else mmd_weights(motion.face), len(motion))
    # No camera, light, shadow or property keys follow.
    return header + np.concatenate(keys).tobytes() + morphs + bytes(16)


def _morph_keys(weights: Weights, frames: int) -> bytes:
    rows = np.zeros((len(weights), frames), _MORPH_KEY)
    for row, (name, values) in zip(rows, weights.items(), strict=True):
        row["name"], row["frame"], row["weight"] = name.encode("cp932"), range(frames), values
    return struct.pack("<I", rows.size) + rows.tobytes()


def is_own_export(path: Path) -> bool:
    """MikuMikuDance writes the model's name where we write ours."""
    with path.open("rb") as file:
        return file.read(50)[30:].rstrip(b"\0") == b"vidmocap"
