"""The mannequin's body and clothes, modelled on the average skeleton, in metres."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np

from retarget.mannequin.surfaces import Surface, chain, cut, ellipsoid, loft, rigid, rounded
from retarget.math.arrays import Floats, smoothstep
from retarget.model.character import Colour

Part = tuple[str, Surface]
"""The name of a colour in `Look`, and a surface."""


@dataclass(frozen=True)
class Look:
    """The mannequin's colours, clothes and build."""

    skin: Colour = (0.91, 0.71, 0.57)
    hair: Colour = (0.27, 0.17, 0.12)
    shirt: Colour = (0.13, 0.60, 0.62)
    trousers: Colour = (0.22, 0.27, 0.40)
    shoes: Colour = (0.90, 0.42, 0.22)
    soles: Colour = (0.95, 0.94, 0.90)
    eyes: Colour = (0.97, 0.97, 0.97)
    pupils: Colour = (0.13, 0.10, 0.09)
    lips: Colour = (0.72, 0.38, 0.35)
    sleeve_length: float = 0.36
    """From the shoulder, 0, to the wrist, 1."""
    trouser_length: float = 0.96
    """From the hip, 0, to the ankle, 1."""
    hair_length_m: float = 0.0
    """How far it hangs behind the head. At 0 there is only a cap of hair."""
    girth: float = 1.0
    """Scales the thickness of the trunk and limbs."""
    curves: float = 0.2
    """From a broad chest, 0, to a narrow waist and broad hips, 1."""
    looseness_m: float = 0.007
    """How far the clothes stand off the skin."""

    @property
    def brows(self) -> Colour:
        return self.hair


def parts(look: Look, has_fingers: bool = False) -> Iterator[Part]:
    """Every surface of both sides. Where there are finger bones, the hand is only its palm."""
    hand = islice(hand_parts(), 1 if has_fingers else None)
    yield from trunk_parts(look)
    yield from _head(look)
    for material, left in (
        *arm_parts(look),
        *hand,
        *leg_parts(look),
        *shoe_parts(),
        *_face_half(),
    ):
        yield material, left
        yield material, left.mirrored()


def _padded(sections: Floats, by_m: float) -> Floats:
    return np.add(sections, [0, 0, 0, by_m, by_m])


def _thickened(sections: Floats, girth: float) -> Floats:
    return np.multiply(sections, [1, 1, 1, girth, girth])


def trunk_parts(look: Look) -> Iterator[Part]:
    """The top of the trousers, then the body of the shirt."""
    c = look.curves
    body = rounded(
        [
            (0, 0.795, -0.005, 0.04, 0.04),
            (0, 0.83, -0.012, 0.140 + 0.01 * c, 0.095),
            (0, 0.90, -0.014, 0.166 + 0.012 * c, 0.112),
            (0, 0.98, -0.002, 0.152 + 0.004 * c, 0.100),
            (0, 1.07, 0.006, 0.136 - 0.022 * c, 0.094 - 0.01 * c),
            (0, 1.17, 0.006, 0.148 - 0.022 * c, 0.102 - 0.005 * c),
            (0, 1.27, 0.006 + 0.012 * c, 0.166 - 0.022 * c, 0.114 + 0.008 * c),
            (0, 1.36, -0.008, 0.172 - 0.014 * c, 0.092),
            (0, 1.415, -0.020, 0.140, 0.064),
            (0, 1.452, -0.020, 0.052, 0.048),
        ]
    )
    body[:, 3:] *= 1 + (look.girth - 1) * smoothstep(body[:, 1:2], 1.46, 1.2)
    spine = chain(
        1, "hips", (0.95, 1.07, "spine"), (1.07, 1.19, "chest"), (1.19, 1.31, "upperChest")
    )

    def skin(positions: Floats) -> Floats:
        weights = spine(positions)
        x, y = positions[:, :1], positions[:, 1:2]
        for side, out in (("left", x), ("right", -x)):
            for bone, share in (
                ("Shoulder", smoothstep(out, 0.05, 0.17) * smoothstep(y, 1.26, 1.37)),
                ("UpperLeg", smoothstep(out, -0.02, 0.07) * smoothstep(y, 0.96, 0.80) * 0.8),
            ):
                weights = weights * (1 - share) + rigid(side + bone)(positions) * share
        return weights

    yield "trousers", loft(1, cut(body, 1, 0, 0.99), skin, 20, 2.3)
    yield "shirt", loft(1, _padded(cut(body, 1, 0.955, 2), look.looseness_m), skin, 20, 2.3)


def _head(look: Look) -> Iterator[Part]:
    head = rigid("head")
    neck = [(0, y, z, r, r) for y, z, r in ((1.42, -0.016, 0.056), (1.48, -0.008, 0.047))]
    neck_skin = chain(1, "upperChest", (1.42, 1.47, "neck"), (1.49, 1.55, "head"))
    yield "skin", loft(1, rounded([*neck, (0, 1.56, 0.004, 0.05, 0.05)]), neck_skin)
    skull = rounded(
        [
            (0, 1.474, 0.066, 0.014, 0.012),
            (0, 1.486, 0.052, 0.044, 0.046),
            (0, 1.525, 0.026, 0.066, 0.078),
            (0, 1.575, 0.012, 0.075, 0.092),
            (0, 1.630, 0.008, 0.077, 0.096),
            (0, 1.675, 0.004, 0.060, 0.076),
            (0, 1.694, 0.002, 0.018, 0.024),
        ]
    )
    yield "skin", loft(1, skull, head, 20, 2.2)
    nose = [
        (0, 1.546, 0.104, 0.008, 0.006),
        (0, 1.553, 0.106, 0.017, 0.019),
        (0, 1.575, 0.102, 0.009, 0.012),
        (0, 1.600, 0.098, 0.006, 0.005),
    ]
    yield "skin", loft(1, rounded(nose), head, 8)

    def smile(positions: Floats) -> Floats:
        return positions + np.outer(positions[:, 0] ** 2, [0, 9, -11])

    yield "lips", ellipsoid((0, 1.523, 0.1005), (0.023, 0.0052, 0.005), head).moved(smile)

    def hairline(positions: Floats) -> Floats:
        """Drop the back of a cap to the nape, and lift its front to the forehead."""
        rim = smoothstep(positions[:, 1], 1.70, 1.625)
        drop = 0.095 * smoothstep(positions[:, 2], 0.045, -0.05) - 0.016 + 0.1 * positions[:, 0]
        return positions - np.outer(rim * drop, [0, 1, 0])

    cap = rounded(
        [
            (0, 1.620, 0.008, 0.074, 0.090),
            (0, 1.630, 0.007, 0.085, 0.106),
            (0, 1.660, 0.006, 0.085, 0.109),
            (0, 1.692, 0.006, 0.068, 0.090),
            (0, 1.712, 0.004, 0.020, 0.030),
        ]
    )
    yield "hair", loft(1, cap, head, 20, 2.2).moved(hairline)
    if look.hair_length_m:
        reach = 0.06 + look.hair_length_m / 2
        yield "hair", ellipsoid((0, 1.68 - reach, -0.05), (0.09, reach, 0.062), head, 10)


def _face_half() -> Iterator[Part]:
    head = rigid("head")

    def wrap_on_face(positions: Floats) -> Floats:
        return positions - np.outer(positions[:, 0] - 0.031, [0, 0, 0.36])

    def arch(positions: Floats) -> Floats:
        return wrap_on_face(positions) - np.outer((positions[:, 0] - 0.034) ** 2, [0, 12, 0])

    yield "eyes", ellipsoid((0.031, 1.591, 0.095), (0.015, 0.009, 0.006), head).moved(wrap_on_face)
    yield "pupils", ellipsoid((0.030, 1.591, 0.0995), (0.0072, 0.0078, 0.003), head, 6)
    yield "brows", ellipsoid((0.032, 1.612, 0.0975), (0.019, 0.0034, 0.004), head, 6).moved(arch)
    yield "skin", ellipsoid((0.076, 1.575, 0.004), (0.009, 0.026, 0.016), head, 6)


def arm_parts(look: Look) -> Iterator[Part]:
    """The left arm's skin, then its sleeve."""
    profile = (
        *((0.115, 0.03, 0.03), (0.14, 0.052, 0.056), (0.19, 0.053, 0.055), (0.30, 0.045, 0.044)),
        *((0.41, 0.037, 0.038), (0.452, 0.035, 0.037), (0.52, 0.038, 0.042)),
        *((0.62, 0.026, 0.032), (0.70, 0.019, 0.026), (0.715, 0.017, 0.025)),
    )
    arm = _thickened(rounded([(x, 1.37, -0.015, y, z) for x, y, z in profile]), look.girth**0.7)
    skin = chain(
        0,
        "leftShoulder",
        (0.12, 0.21, "leftUpperArm"),
        (0.415, 0.49, "leftLowerArm"),
        (0.68, 0.725, "leftHand"),
    )
    cuff = 0.172 + 0.52 * look.sleeve_length
    yield "skin", loft(0, cut(arm, 0, cuff - 0.02, 1), skin, 12)
    yield "shirt", loft(0, _padded(cut(arm, 0, 0, cuff), look.looseness_m * 0.7), skin, 12)


def hand_parts() -> Iterator[Part]:
    """The left palm, then four fingers and a thumb, all rigid on the hand bone."""
    hand = rigid("leftHand")
    profile = ((0.695, 0.016, 0.023), (0.735, 0.018, 0.038), (0.785, 0.013, 0.042))
    palm = [(x, 1.37, -0.015, y, z) for x, y, z in (*profile, (0.80, 0.008, 0.037))]
    yield "skin", loft(0, rounded(palm), hand, 10, 2.6)

    def digit(*points: tuple[float, float, float], radius: float) -> Part:
        radii = radius * np.array([1.1, 1.0, 0.9, 0.45])
        tip = np.array(points[-1]) + np.subtract(points[-1], points[-2]) * 0.2
        sections = np.column_stack([np.vstack([points, tip]), radii, radii])
        return "skin", loft(0, sections, hand, 6)

    for z, reach in ((0.015, 0.072), (-0.005, 0.08), (-0.025, 0.074), (-0.044, 0.058)):
        bends = ((0, 0), (0.6, -0.008), (1, -0.024))
        yield digit(*((0.785 + reach * x, 1.371 + y, z) for x, y in bends), radius=0.0095)
    yield digit((0.715, 1.364, 0.002), (0.75, 1.356, 0.036), (0.78, 1.35, 0.048), radius=0.0125)


def leg_parts(look: Look, top: float = 1.0) -> Iterator[Part]:
    """The left leg's skin, up to a height of at most `top` metres, then its trouser leg."""
    profile = (
        *((0.95, -0.005, 0.05, 0.06), (0.88, -0.006, 0.080, 0.094), (0.76, 0.004, 0.080, 0.086)),
        *((0.62, 0.006, 0.065, 0.069), (0.53, 0.004, 0.052, 0.055), (0.48, 0.004, 0.050, 0.054)),
        *((0.43, -0.004, 0.048, 0.051), (0.35, -0.014, 0.054, 0.059)),
        *((0.22, -0.006, 0.039, 0.042), (0.12, -0.002, 0.029, 0.033), (0.06, 0, 0.031, 0.036)),
    )
    leg = _thickened(rounded([(0.088, y, z, x, d) for y, z, x, d in profile]), look.girth**0.8)
    skin = chain(
        1,
        "hips",
        (0.97, 0.82, "leftUpperLeg"),
        (0.53, 0.43, "leftLowerLeg"),
        (0.11, 0.06, "leftFoot"),
    )
    hem = 0.89 - 0.815 * look.trouser_length
    trousers = cut(leg, 1, hem, 1)
    trousers[:, 3:] += look.looseness_m * 1.3 * smoothstep(trousers[:, 1:2], 0.9, 0.4) + 0.002
    yield "skin", loft(1, cut(leg, 1, 0, min(hem + 0.02, top)), skin)
    yield "trousers", loft(1, trousers, skin)


def shoe_parts() -> Iterator[Part]:
    """The left shoe's upper, then its sole."""
    profile = (
        *((-0.060, 0.016, 0.055), (-0.050, 0.036, 0.088), (0.0, 0.041, 0.098)),
        *((0.05, 0.043, 0.088), (0.10, 0.048, 0.060), (0.14, 0.049, 0.050)),
        *((0.185, 0.038, 0.042), (0.198, 0.016, 0.026)),
    )
    skin = chain(2, "leftFoot", (0.11, 0.155, "leftToes"))
    upper = [(0.088, top / 2 + 0.002, z, width, top / 2 - 0.002) for z, width, top in profile]
    sole = [(0.088, 0.01, z * 1.02, width + 0.002, 0.01) for z, width, _ in profile]
    yield "shoes", loft(2, rounded(upper), skin, 12, 2.8)
    yield "soles", loft(2, rounded(sole), skin, 12, 6)
