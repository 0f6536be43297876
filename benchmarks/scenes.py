"""Render scenes whose truth is known: mannequins in a patterned room, before any camera."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace

import cv2
import numpy as np

from lifting.model.camera import Camera
from retarget.mannequin import Look, build_mannequin
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y
from retarget.model.character import Character, Material, Mesh, Texture, side_by_side
from retarget.model.motion import Motion
from vidmocap.media.images import Image
from vidmocap.render.renderer import Renderer, Stage

LOOKS = (
    Look(shirt=(0.78, 0.25, 0.22), trousers=(0.2, 0.3, 0.45), shoes=(0.2, 0.2, 0.22)),
    Look(shirt=(0.9, 0.9, 0.85), trousers=(0.15, 0.15, 0.15), hair_length_m=0.2, curves=0.8),
    Look(shirt=(0.2, 0.45, 0.8), trousers=(0.7, 0.62, 0.45), skin=(0.45, 0.3, 0.22)),
    Look(shirt=(0.9, 0.75, 0.2), trousers=(0.25, 0.4, 0.25), trouser_length=0.45),
)
_ROOM_HALF_SIZE_M = np.array([11.0, 4.0, 11.0])


def moved(motion: Motion, x: float, z: float, degrees: float = 0.0) -> Motion:
    """The motion rotated about the vertical through the origin, then shifted by metres."""
    yaw, rotations = quat.about(Y, np.radians(degrees)), motion.rotations.copy()
    rotations[:, 0] = quat.multiply(yaw, rotations[:, 0])
    return replace(
        motion, root=quat.rotate(yaw, motion.root) + np.array([x, 0, z]), rotations=rotations
    )


def film(
    motions: Sequence[Motion],
    cameras: Sequence[Camera],
    looks: Sequence[Look] = LOOKS,
    seed: int = 0,
) -> Iterator[Image]:
    """An RGB frame for each camera, with each motion at that frame. `seed` picks the walls."""
    bodies = [build_mannequin(m.skeleton, look) for m, look in zip(motions, looks, strict=False)]
    sizes = [1, *(len(motion.skeleton) for motion in motions)]
    with closing(Renderer(side_by_side([_room(seed), *bodies], sizes))) as renderer:
        for frame, camera in enumerate(cameras):
            rotations = np.vstack([quat.IDENTITY, *(m.world_rotations[frame] for m in motions)])
            positions = np.vstack([np.zeros(3), *(m.positions[frame] for m in motions)])
            stage = Stage(ambient=0.8, floor=None, mottling=0.02)
            yield renderer.draw(rotations, positions, camera, stage)[..., :3].copy()


def _room(seed: int) -> Character:
    """The inside of a box, with a different part of one pattern on each face."""
    rng = np.random.default_rng(seed)
    pattern = np.full((2048, 2048, 3), 150, np.uint8)
    for left, top, width, height in rng.integers(0, (2048, 2048, 70, 70), (9000, 4)):
        pattern[top : top + height, left : left + width] = rng.uniform(95, 190) + rng.normal(
            0, 9, 3
        )
    square = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]])
    faces: list[Floats] = [
        np.insert(square, axis, side, 1) for axis in range(3) for side in (-1, 1)
    ]
    positions = (np.concatenate(faces) + Y) * _ROOM_HALF_SIZE_M
    uvs = np.concatenate(
        [square * np.delete(_ROOM_HALF_SIZE_M, n // 2) / 24 + rng.random(2) for n in range(6)]
    )
    triangles = (np.arange(6)[:, None, None] * 4 + [[0, 1, 2], [0, 2, 3]]).reshape(-1, 3)
    texture = Texture(cv2.imencode(".bmp", pattern)[1].tobytes(), False)
    skin = (np.zeros((24, 4), int), np.tile([1.0, 0, 0, 0], (24, 1)))
    mesh = Mesh(
        Material("Room", (1, 1, 1), texture, False),
        positions,
        np.tile(Y, (24, 1)),
        triangles,
        *skin,
        uvs,
    )
    return Character((mesh,), np.zeros(1, int), np.eye(4)[None])
