"""Where the 3D error lies: by joint, along and across the line of sight, constant and varying.

python -m benchmarks.joint_errors [CLIP ...]

Results are aligned as for `local_mm`: at the hips, with one scale and one turn for the clip.
"""

import sys
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import numpy as np

import vidmocap
from benchmarks.references import KINDS, clips_of, video_of
from benchmarks.shared import print_heading, print_row
from lifting.model.track import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, dot, length, sample, unit
from retarget.model.humanoid import both
from vidmocap.take.model import Take

JOINTS = {
    "Hip": "UpperLeg",
    "Knee": "LowerLeg",
    "Ankle": "Foot",
    "Shoulder": "UpperArm",
    "Elbow": "LowerArm",
    "Wrist": "Hand",
}
# A reference has the toes as its fourth pair.
_REFERENCE_JOINTS = [*range(6), *range(8, 14)]


@dataclass(frozen=True)
class ErrorParts:
    """Each is (joints,), in millimetres. All but the first are root mean squares."""

    nearer: Floats
    """The mean error towards the camera, with its sign."""
    along_constant: Floats
    along_varying: Floats
    across_constant: Floats
    across_varying: Floats


def split_errors(joints: Floats, reference: Floats, cameras: Floats) -> ErrorParts:
    """Joints (frames, joints, 3) with the hips first, and the camera (frames, 3) in their world.

    The reference may differ from that world by a scale, a turn about Y and any shift.
    """
    ours, theirs = (v - v[:, :2].mean(axis=1, keepdims=True) for v in (joints, reference))
    turn = np.arctan2(np.cross(theirs, ours)[..., 1].sum(), (theirs * ours)[..., ::2].sum())
    theirs = quat.rotate(quat.about(Y, turn), theirs)
    errors = (ours * (ours * theirs).sum() / (ours**2).sum() - theirs) * 1000
    to_camera = unit(cameras - joints[:, :2].mean(axis=1))[:, None]
    along = dot(errors, to_camera)
    across = errors - along[..., None] * to_camera
    return ErrorParts(
        along.mean(axis=0),
        np.abs(along.mean(axis=0)),
        along.std(axis=0),
        length(across.mean(axis=0)),
        length(across.std(axis=0)),
    )


def errors_of(take: Take, clip: Path) -> ErrorParts:
    """For a take of one of the reference clips, with the camera that the take found."""
    table = np.loadtxt(clip / "reference.csv", delimiter=",", skiprows=1)
    motion = take.people[0].raw_motion
    table = table[(table[:, 0] >= 0) & (table[:, 0] * FPS <= len(motion) - 1)]
    bones = [bone for part in JOINTS.values() for bone in both(part)]
    cameras = np.concatenate([shot.camera.positions for shot in take.shots])
    return split_errors(
        sample(motion.positions[:, bones], table[:, 0] * FPS),
        table[:, 1:].reshape(len(table), -1, 3)[:, _REFERENCE_JOINTS],
        sample(cameras, table[:, 0] * FPS),
    )


def print_errors(kind: str, clips: list[ErrorParts]) -> None:
    """One table over some clips, with the left and the right joint as one."""
    values = np.array([astuple(parts) for parts in clips]).reshape(len(clips), -1, len(JOINTS), 2)
    rows = np.sqrt((values**2).mean(axis=(0, 3)))
    rows[0] = values[:, 0].mean(axis=(0, 2))
    print_heading(f"{kind}, mm", *(field.name.replace("_", ", ") for field in fields(ErrorParts)))
    for joint, row in zip(JOINTS, rows.T, strict=True):
        print_row(joint, *(round(value) for value in row))


def main(names: list[str]) -> None:
    for kind, patterns in KINDS.items():
        if clips := [clip for clip in clips_of(*patterns) if not names or clip.name in names]:
            print_errors(kind, [errors_of(vidmocap.convert(video_of(c)), c) for c in clips])


if __name__ == "__main__":
    main(sys.argv[1:])
