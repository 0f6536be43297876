"""The mannequin's blend shapes, by ARKit's names, for its eyes, brows and lips."""

import numpy as np

from retarget.math.arrays import Floats, X, Y, smoothstep

_EYE_HEIGHT_M, _LIP_HEIGHT_M = 1.591, 1.523


def face_shapes(material: str, positions: Floats) -> dict[str, Floats]:
    """Each blend shape's offsets (vertices, 3), in metres, for the mesh of one material.

    `positions` are on the average skeleton, as modelled. A material that no shape moves has none.
    """
    x, y = positions[:, :1], positions[:, 1:2]
    shapes: dict[str, Floats] = {}
    for side, out in (("Left", 1), ("Right", -1)):
        on_side, corner = x * out > 0, smoothstep(x * out, 0, 0.023)
        if material in ("eyes", "pupils"):
            # The pupil flattens into the line of the lashes.
            lashes = (x - 0.03 * out) * X * (material == "pupils")
            shapes["eyeBlink" + side] = on_side * (
                (_EYE_HEIGHT_M - 0.003 - y) * Y * (0.85 if material == "pupils" else 0.97) + lashes
            )
        if material == "pupils":
            looks = {
                "Out": X * out * 0.007,
                "In": X * out * -0.007,
                "Up": Y * 0.004,
                "Down": Y * -0.004,
            }
            shapes |= {
                f"eyeLook{direction}{side}": on_side * offset for direction, offset in looks.items()
            }
        if material == "brows":
            outer = smoothstep(x * out, 0.012, 0.05)
            shapes["browOuterUp" + side] = on_side * outer * Y * 0.009
            shapes["browDown" + side] = on_side * (1.3 - outer) * Y * -0.006
        if material == "lips":
            shapes["mouthSmile" + side] = corner * np.array([0.007 * out, 0.008, -0.005])
            shapes["mouthStretch" + side] = corner * np.array([0.008 * out, -0.002, -0.005])
    if material == "brows":
        shapes["browInnerUp"] = smoothstep(np.abs(x), 0.05, 0.012) * Y * 0.01
    if material == "lips":
        below = np.maximum(_LIP_HEIGHT_M + 9 * x**2 + 0.002 - y, 0)
        shapes["jawOpen"] = below * np.array([0, -3.2, -0.5])
        shapes["mouthPucker"] = x * X * -0.55 + x**2 * np.array([0, -9, 11])
        shapes["mouthFunnel"] = shapes["mouthPucker"] * 0.7 + (y - _LIP_HEIGHT_M) * Y * 0.5
    return shapes
