"""Finger, palm and head angles on a character in known poses: python -m benchmarks.details"""

from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.ndimage import gaussian_filter1d

import vidmocap
from benchmarks.shared import SHARED, print_heading, print_row
from lifting.model.camera import Camera, Intrinsics
from retarget.export.target import Target, mannequin_target
from retarget.formats.model_file import load_model
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, length
from retarget.model.fingers import FLAT, RELAXED
from retarget.model.humanoid import ARMS, AVERAGE, BONE, both
from retarget.model.motion import Motion
from retarget.rigs.drive import drive
from retarget.rigs.transfer import transfer
from vidmocap.media.encoding import encode_mp4
from vidmocap.media.images import Image
from vidmocap.render.renderer import Renderer, Stage
from vidmocap.render.staging import StagedGroup, expressions_at

HOLD_FRAMES = 16
_CURLED = np.radians([[20, 80, 35, 35, 40], *[[0, 0, 75, 95, 50]] * 4])
# Which digits are straight; the palm's turn from facing the camera; the head's yaw, pitch and roll.
_POSES = (
    ("11111", 0, (0, 0, 0)),
    ("00000", 0, (30, 0, 0)),
    ("01000", 20, (-30, 0, 0)),
    ("01100", 0, (0, 20, 0)),
    ("11001", 30, (0, -20, 0)),
    ("11111", 140, (0, 0, 20)),
    ("11000", 120, (20, 10, -15)),
    ("01111", 50, (0, 0, 0)),
)


def signing() -> Motion:
    """Both hands are up beside the head, and hold each pose in turn."""

    def held(values: object) -> Floats:
        return np.asarray(
            gaussian_filter1d(
                np.repeat(np.array(values, float), HOLD_FRAMES, 0), 1.5, axis=0, mode="nearest"
            )
        )

    straight = held([list(digits) for digits, _, _ in _POSES])[..., None]
    fingers = np.stack(
        [(FLAT * 0.7 + RELAXED * 0.3) * straight + _CURLED * (1 - straight)] * 2, axis=1
    )
    frames, (yaw, pitch, roll) = len(fingers), np.radians(held([head for *_, head in _POSES])).T
    rotations = quat.identity(frames, len(AVERAGE))
    rotations[:, BONE["head"]] = quat.multiply(
        quat.about(Y, yaw), quat.multiply(quat.about(X, pitch), quat.about(Z, roll))
    )
    twist = np.radians(85 - held([turn for _, turn, _ in _POSES]))
    for arm, out in zip(ARMS, (1, -1), strict=True):
        rotations[:, arm.upper] = quat.multiply(
            quat.about(Y, 0.3 * out), quat.multiply(quat.about(X, -0.55), quat.about(Z, -1.4 * out))
        )
        rotations[:, arm.lower] = quat.multiply(quat.about(arm.hinge, 2.25), quat.about(X, twist))
    return Motion(
        AVERAGE,
        30,
        np.tile(AVERAGE.offsets[0], (frames, 1)),
        rotations,
        np.ones((frames, 2, 2), bool),
        fingers=fingers,
    )


def filmed(motion: Motion, target: Target, width: int) -> list[Image]:
    group, own = StagedGroup([target]), transfer(motion, target.rig.skeleton, target.rig.mapping)
    poses = group.poses([drive(target.rig, own)], np.ones((len(own), 1), bool))
    camera = Camera(
        Intrinsics.from_fov(width, width * 9 // 16), np.array([0, 1.35, 1.6]), quat.IDENTITY
    )
    stage, images = Stage((0.3, 0.5, 0.8), 0.5, (0.55, 0.6, 0.66), (0.5, 0.5, 0.5)), []
    with closing(Renderer(group.character)) as renderer:
        for frame, pose in enumerate(zip(*poses, strict=True)):
            renderer.set_morph_weights(expressions_at([own], frame))
            images.append(renderer.draw(*pose, camera, stage)[..., :3].copy())
    return images


def errors_degrees(true: Motion, take: vidmocap.Take) -> dict[str, float]:
    """Means over the middle of each held pose. Palms and head are as the camera sees them."""
    frames = np.arange(HOLD_FRAMES // 2, len(true), HOLD_FRAMES)
    found, true = take.motion().at_frames(frames), true.at_frames(frames)
    seen = quat.multiply(quat.inverse(take.camera_at(0).rotation), found.world_rotations)
    turns = np.degrees(
        length(quat.to_rotvec(quat.multiply(quat.inverse(true.world_rotations), seen)))
    )
    fingers = np.degrees(
        np.abs((RELAXED if found.fingers is None else found.fingers) - np.asarray(true.fingers))
    )
    return {
        "finger flex": fingers[..., 1:, 2:].mean(),
        "thumb": fingers[..., 0, [0, 2, 3, 4]].mean(),
        "palm": turns[:, both("Hand")].mean(),
        "head": turns[:, BONE["head"]].mean(),
    }


def main() -> None:
    sintel = load_model(SHARED / "rigs" / "m2m_sintel.glb")
    targets = {
        "mannequin": mannequin_target(AVERAGE, has_fingers=True),
        "m2m_sintel": Target(sintel.rig(), sintel),
    }
    print_heading("Character", "finger flex", "thumb", "palm", "head")
    true = signing()
    for name, target in targets.items():
        with TemporaryDirectory() as folder:
            (video := Path(folder, "clip.mp4")).write_bytes(
                encode_mp4(filmed(true, target, 1280), (1280, 720), 30)
            )
            take = vidmocap.convert(video)
        whole, plain = (
            errors_degrees(true, take),
            errors_degrees(true, vidmocap.convert(take, body_only=True)),
        )
        print_row(name, *(f"{whole[part]:.0f} ({plain[part]:.0f})" for part in whole))


if __name__ == "__main__":
    main()
