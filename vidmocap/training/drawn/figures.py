"""Cartoon characters made by code: two to eight heads tall, with any hair and any clothes."""

from collections.abc import Iterator

import numpy as np

from lifting.training.augment import HEAD_LENGTHS, cartoon_proportions
from retarget.mannequin.assemble import bone_scales, stretched_mesh
from retarget.mannequin.parts import (
    Look,
    Part,
    arm_parts,
    hand_parts,
    leg_parts,
    shoe_parts,
    trunk_parts,
)
from retarget.mannequin.surfaces import Skin, Surface, chain, ellipsoid, join, loft, rigid, rounded
from retarget.math.arrays import Floats, smoothstep, unit
from retarget.model.character import Character
from retarget.model.humanoid import PROPORTIONS, both, build_skeleton
from retarget.model.skeleton import Skeleton
from vidmocap.training.drawn.paints import Paints

Rng = np.random.Generator
_HEAD = np.array([0, 1.595, 0.012])
_ON_HEAD = rigid("head")
_HANGING = chain(1, "head", (1.56, 1.40, "upperChest"))


def random_figure(rng: Rng, proportions: Floats | None = None) -> tuple[Character, Skeleton]:
    proportions = cartoon_proportions(rng) if proportions is None else proportions
    skeleton, heads = (
        build_skeleton(proportions),
        HEAD_LENGTHS / proportions[PROPORTIONS.index("head")],
    )
    scales = bone_scales(skeleton)
    width = proportions[PROPORTIONS.index("shoulders")] * rng.uniform(0.85, 1.1)
    limbs = np.clip(width * rng.uniform(0.6, 1.25), 0.5, 1.5)
    for bone, name in enumerate(skeleton.names):
        if name.endswith(("Arm", "Leg", "Shoulder")):
            scales[bone, [0, 2] if name.endswith("Leg") else [1, 2]] = limbs * rng.uniform(
                0.97, 1.03
            )
        elif bone <= skeleton.index("neck"):
            scales[bone, ::2] = width
    if rng.random() < 0.3:
        scales[both("Foot") + both("Toes"), :2] *= rng.uniform(1, 1.8)
    # Hair and hats grow with the head, and would bury a small body.
    scales[skeleton.index("head"), ::2] *= min(1, 0.62 + 0.07 * heads)
    by_material: dict[str, list[Surface]] = {}
    for material, surface in (*_clothed_body(rng), *_head(rng), *_extras(rng)):
        by_material.setdefault(material, []).append(surface)
    paints = Paints(rng)
    meshes = (
        paints.painted(
            stretched_mesh(name, (1, 1, 1), surface, skeleton, scales), surface.positions
        )
        for name, surface in ((name, join(surfaces)) for name, surfaces in by_material.items())
    )
    return Character.at_rest(skeleton, tuple(meshes)), skeleton


def _both(*parts: Part) -> Iterator[Part]:
    for material, left in parts:
        yield material, left
        yield material, left.mirrored()


def _clothed_body(rng: Rng) -> Iterator[Part]:
    has_skirt, is_gloved = rng.random() < 0.45, rng.random() < 0.2
    look = Look(
        sleeve_length=rng.choice([0.02, 0.3, 0.55, 0.97, 0.97]),
        trouser_length=rng.choice(
            [0.1, 0.15, 0.96] if has_skirt else [0.12, 0.3, 0.5, 0.8, 0.96, 0.96]
        ),
        girth=rng.uniform(0.85, 1.15) + (rng.random() < 0.08) * 0.4,
        curves=rng.uniform(0, 1.6),
        looseness_m=0.004 + 0.03 * rng.random() ** 3,
    )
    yield from trunk_parts(look)
    hands = (("gloves" if is_gloved else material, surface) for material, surface in hand_parts())
    yield from _both(*arm_parts(look), *hands, *leg_parts(look), *shoe_parts())
    if rng.random() < 0.55:
        socks = Look(trouser_length=0, girth=look.girth * rng.uniform(1.12, 1.5))
        _, leg = next(leg_parts(socks, top=rng.choice([0.17, 0.3, 0.44, 0.62])))
        yield from _both((rng.choice(["socks", "shoes"]), leg))
    if has_skirt:
        yield (
            "skirt",
            _flared(
                rng.uniform(1.0, 1.14),
                rng.choice([0.78, 0.7, 0.6, 0.45, 0.2], p=[0.3, 0.3, 0.2, 0.12, 0.08]),
                rng,
            ),
        )
    if rng.random() < 0.25:
        yield "shirt", _flared(1.4, rng.uniform(0.45, 0.9), rng)
    if look.sleeve_length > 0.5 and rng.random() < 0.55:
        top, cuff, sag = rng.uniform(0.055, 0.08), rng.uniform(0.05, 0.13), rng.uniform(0, 0.04)
        rows = [
            (0.15, 0.04),
            (0.22, top),
            (0.45, (top + cuff) / 2),
            (0.6, cuff),
            (rng.uniform(0.66, 0.77), cuff * rng.uniform(0.5, 1.1)),
        ]
        skin = chain(0, "leftUpperArm", (0.4, 0.5, "leftLowerArm"))
        sections = rounded([(x, 1.37, -0.015 - sag * (x > 0.4), r, r) for x, r in rows])
        yield from _both((rng.choice(["shirt", "shirt", "trim"]), loft(0, sections, skin, 10)))


def _flared(top: float, hem: float, rng: Rng) -> Surface:
    """A skirt or a coat, which the legs carry with them."""
    flare = rng.uniform(0.01, 0.2) * (1 if top < 1.2 else 0.5)
    heights = np.linspace(top, hem, 7)
    widths = np.interp(
        heights,
        [hem, max(0.9, hem + 0.01), 1.1, 1.35, 1.4],
        [0.2 + flare, 0.19 + flare / 4, 0.15, 0.185, 0.15],
    )
    spine = chain(
        1, "hips", (0.95, 1.07, "spine"), (1.07, 1.19, "chest"), (1.19, 1.31, "upperChest")
    )
    follows, blown = rng.uniform(0.5, 0.95), rng.normal(0, 0.12, 3) * (1, 0, 1)

    def skin(positions: Floats) -> Floats:
        low, left = (
            smoothstep(positions[:, 1:2], 0.98, 0.72) * follows,
            smoothstep(positions[:, :1], -0.15, 0.15),
        )
        legs = rigid("leftUpperLeg")(positions) * left + rigid("rightUpperLeg")(positions) * (
            1 - left
        )
        return np.asarray(spine(positions) * (1 - low) + legs * low)

    def pleated(positions: Floats) -> Floats:
        fall = np.maximum(0.95 - positions[:, 1:2], 0)
        ripple = (np.arange(len(positions))[:, None] % 2 - 0.5) * fall * rng.uniform(0, 0.7)
        return np.asarray(positions * (1 + ripple * (1, 0, 1)) + blown * fall)

    sections = np.column_stack([heights * 0, heights, heights * 0, widths, widths * 0.78])
    return loft(1, sections, skin, 22).moved(pleated)


def _strand(
    root: Floats, way: Floats, radius: float, skin: Skin, droop: float = 0.0, blunt: float = 0.05
) -> Surface:
    along = np.linspace(0, 1, 6)[:, None]
    centres = root + way * along - np.array([0, droop, 0]) * along**2
    radii = radius * np.array([0.6, 1, 1, 0.8 + blunt / 5, 0.5 + blunt / 2, blunt])
    axis = int(np.abs(centres[-1] - centres[0]).argmax())
    return loft(axis, np.column_stack([centres, radii, radii]), skin, 6)


def _head(rng: Rng) -> Iterator[Part]:
    wide, chin = rng.uniform(1.05, 1.4), rng.uniform(0.6, 1.4)
    rows = (
        (1.474, 0.06, 0.012),
        (1.49, 0.045, 0.042 * chin),
        (1.525, 0.025, 0.07),
        (1.58, 0.012, 0.08),
        (1.64, 0.008, 0.08),
        (1.68, 0.004, 0.06),
        (1.695, 0, 0.02),
    )
    yield (
        "face",
        loft(1, rounded([(0, y, z, r * wide, r * 1.15) for y, z, r in rows]), _ON_HEAD, 16),
    )
    yield (
        "skin",
        _strand(
            np.array([0, 1.40, -0.01]),
            np.array([0, 0.14, 0.01]),
            0.032,
            chain(1, "upperChest", (1.42, 1.47, "neck")),
            blunt=0.8,
        ),
    )
    size = np.array([0.08 * wide, 0.085, 0.094]) * rng.uniform(1.08, 1.3)
    if rng.random() < 0.95:
        yield from _hair(size, rng)
    if rng.random() < 0.25:
        way = unit(np.array([rng.uniform(0.2, 2), 1, 0])) * rng.uniform(0.06, 0.22)
        yield from _both(
            (
                rng.choice(["hair", "trim"]),
                _strand(_HEAD + size * (0.6, 0.75, 0), way, rng.uniform(0.02, 0.05), _ON_HEAD),
            )
        )
    if rng.random() < 0.17:
        brim, crown = rng.uniform(0.1, 0.22), rng.uniform(0.06, 0.25)
        hat = [
            (0, 1.65 + y, 0, r, r)
            for y, r in (
                (0, brim),
                (0.012, brim),
                (0.02, size[0] * 1.1),
                (crown, size[0] * rng.uniform(0.1, 1.3)),
            )
        ]
        yield "trim", loft(1, np.array(hat), _ON_HEAD)


def _hair(size: Floats, rng: Rng) -> Iterator[Part]:
    def strand(root: Floats, way: Floats, radius: float, droop: float = 0.0) -> Part:
        return "hair", _strand(
            _HEAD + size * root, way, radius, _HANGING if way[1] - droop < -0.2 else _ON_HEAD, droop
        )

    yield (
        "hair",
        ellipsoid(
            tuple(_HEAD + np.array([0, 0.028, -0.026])), tuple(size * (1, 1.05, 0.95)), _ON_HEAD, 10
        ),
    )
    fringe, locks, back = (
        rng.uniform(0.03, 0.1),
        rng.choice([0.06, 0.14, 0.2]),
        rng.choice([0.05, 0.1, 0.16, 0.3, 0.55]),
    )
    for x in np.linspace(-0.75, 0.75, 7):
        yield strand(
            np.array([x * 0.8, 1.05 - 0.3 * x * x, 0.62 - 0.2 * x * x]),
            np.array([x * 0.03 + rng.normal(0, 0.008), -fringe * rng.uniform(0.7, 1.2), 0.042]),
            0.018,
        )
    wind, flare = rng.normal(0, 0.15, 3) * (1, 0, 1), rng.uniform(0, 0.45)
    for angle in np.linspace(1.15, 2 * np.pi - 1.15, 11):
        out = np.array([np.sin(angle), 0, np.cos(angle)])
        reach = (locks if out[2] > 0.1 else back) * rng.uniform(0.8, 1.2)
        yield strand(
            out * 0.85 + (0, 0.5, -0.1),
            (out * flare + wind - (0, 1, 0)) * reach,
            rng.uniform(0.02, 0.034),
        )
    kind, root = rng.random(), np.array([rng.uniform(0.7, 1.1), rng.uniform(0.2, 1.1), -0.3])
    if kind < 0.25:
        yield from _both(
            strand(
                root,
                np.array([rng.uniform(0.04, 0.2), 0.05, -0.03]),
                rng.uniform(0.025, 0.055),
                rng.uniform(0.12, 0.6),
            )
        )
    elif kind < 0.38:
        yield strand(
            np.array([rng.normal(0, 0.4), 0.9, -0.9]),
            np.array([rng.normal(0, 0.1), 0.05, -0.12]),
            0.04,
            rng.uniform(0.2, 0.55),
        )
    elif kind < 0.5:
        yield from _both(
            (
                "hair",
                ellipsoid(
                    tuple(_HEAD + size * root * 1.2), [rng.uniform(0.03, 0.07)] * 3, _ON_HEAD
                ),
            )
        )
    elif kind < 0.68:
        reach = rng.uniform(0.05, 0.16)
        for way in unit(rng.normal((0, 0.8, -0.3), 0.7, (rng.integers(4, 14), 3))):
            yield strand(way * 0.8 + (0, 0.3, -0.2), way * reach, 0.03)


def _extras(rng: Rng) -> Iterator[Part]:
    """Tails, capes, bags, bows and things in the hand, which a network may take for limbs."""
    if rng.random() < 0.15:
        way = rng.normal((0, -0.1, -0.25), 0.25)
        yield (
            "hair",
            _strand(np.array([0, 0.92, -0.08]), way, rng.uniform(0.02, 0.09), rigid("hips"), 0.2),
        )
    if rng.random() < 0.12:
        cape = [
            (0, 1.43, -0.07, 0.13, 0.03),
            (0, 1.3, -0.13, 0.22, 0.03),
            (rng.normal(0, 0.15), rng.uniform(0.3, 0.9), -0.3, rng.uniform(0.2, 0.42), 0.04),
        ]
        yield "trim", loft(1, np.array(cape), rigid("upperChest"), 10)
    if rng.random() < 0.15:
        side, way = (
            rng.choice(["left", "right"]),
            unit(rng.normal((0, 0, 1), 0.5)) * rng.uniform(0.3, 1.1),
        )
        grip = np.array([0.77 if side == "left" else -0.77, 1.35, 0])
        yield (
            "gloves",
            _strand(
                grip - way * 0.2, way, rng.uniform(0.01, 0.04), rigid(side + "Hand"), blunt=0.6
            ),
        )
    spots = (
        ("upperChest", (0, 1.35, 0.1)),
        ("hips", (0.16, 0.92, 0.08)),
        ("hips", (0, 1.0, -0.12)),
        ("chest", (0, 1.22, -0.16)),
        ("leftUpperArm", (0.21, 1.39, 0)),
        ("leftLowerArm", (0.67, 1.37, -0.015)),
    )
    for bone, spot in spots:
        if rng.random() < 0.2:
            lump = ellipsoid(
                spot, tuple(rng.uniform(0.035, 0.07 if "Arm" in bone else 0.11, 3)), rigid(bone), 6
            )
            yield from list(_both((rng.choice(["trim", "socks", "shirt"]), lump)))[
                rng.integers(2) :
            ]
