"""The part of the picture that a posed character and its shadow can cover."""

from itertools import product

import numpy as np

from retarget.math.arrays import Floats
from retarget.model.character import Character

Rectangle = tuple[int, int, int, int]
"""Left, bottom, width and height, in pixels, as OpenGL takes them."""
_CORNERS = np.array(list(product((False, True), repeat=3)))


def joint_boxes(character: Character) -> Floats:
    """(skin joints, 8, 4): the corners of a box round what each joint moves, in the bind pose.

    A skinned vertex is a blend of points in its joints' boxes. A joint that moves nothing has NaN.
    """
    low, high = np.full((2, len(character.joints), 3), np.nan)
    for mesh in character.meshes:
        slack = sum((np.abs(deltas) for deltas in mesh.shapes.values()), 0 * mesh.positions)
        vertices, slots = np.nonzero(mesh.weights)
        joints = mesh.joints[vertices, slots].astype(int)
        np.fmin.at(low, joints, (mesh.positions - slack)[vertices])
        np.fmax.at(high, joints, (mesh.positions + slack)[vertices])
    corners = np.where(_CORNERS, high[:, None], low[:, None])
    return np.pad(corners, ((0, 0), (0, 0), (0, 1)), constant_values=1)


def covered(
    boxes: Floats, skin: Floats, light: Floats, to_clip: Floats, size: tuple[int, int]
) -> Rectangle:
    """Where `joint_boxes` under skinning matrices, and their shadows on the floor, are seen.

    `to_clip` (4, 4) is for row vectors. With a box behind the camera, it is the whole picture.
    """
    is_drawn = skin.any(axis=(1, 2)) & ~np.isnan(boxes[:, 0, 0])
    points = (boxes[is_drawn] @ skin[is_drawn].swapaxes(1, 2)).reshape(-1, 3)
    points = np.vstack([points, points - light * points[:, 1:2] / light[1]])
    clip = points @ to_clip[:3] + to_clip[3]
    if not len(clip) or clip[:, 3].min() <= 0:
        return (0, 0, *size)
    pixels = (clip[:, :2] / clip[:, 3:] + 1) / 2 * size
    low, high = np.clip([pixels.min(axis=0) - 1, pixels.max(axis=0) + 2], 0, size).astype(int)
    return (*low.tolist(), *(high - low).tolist())
