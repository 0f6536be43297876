"""Procedural cartoon characters: two to eight heads tall, with any hair and any clothes.

Parts are modelled in metres on the average body, in its T-pose, and then scaled bone by bone.
"""

from collections.abc import Iterator

import numpy as np

from lifting.training.proportions import HEAD_LENGTHS, cartoon_proportions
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
from vidmocap.training.drawn.materials import RandomMaterials

Rng = np.random.Generator
_HEAD_CENTRE = np.array([0, 1.595, 0.012])
_HEAD_SKIN = rigid("head")
_LONG_HAIR_SKIN = chain(1, "head", (1.56, 1.40, "upperChest"))
# Where a bag, a bow or a piece of armour may be, and the bone that carries it.
_ACCESSORY_SITES = (
    ("upperChest", (0, 1.35, 0.1)),
    ("hips", (0.16, 0.92, 0.08)),
    ("hips", (0, 1.0, -0.12)),
    ("chest", (0, 1.22, -0.16)),
    ("leftUpperArm", (0.21, 1.39, 0)),
    ("leftLowerArm", (0.67, 1.37, -0.015)),
)


def random_figure(rng: Rng, proportions: Floats | None = None) -> tuple[Character, Skeleton]:
    """A skinned, textured character and its humanoid skeleton, of these or random proportions."""
    proportions = cartoon_proportions(rng) if proportions is None else proportions
    skeleton = build_skeleton(proportions)
    scales = _random_bone_scales(skeleton, proportions, rng)
    by_material: dict[str, list[Surface]] = {}
    for material, surface in (*_clothed_body(rng), *_head(rng), *_accessories(rng)):
        by_material.setdefault(material, []).append(surface)
    materials, meshes = RandomMaterials(rng), []
    for material, surfaces in by_material.items():
        surface = join(surfaces)
        mesh = stretched_mesh(material, (1, 1, 1), surface, skeleton, scales)
        meshes.append(materials.apply(mesh, surface.positions))
    return Character.at_rest(skeleton, tuple(meshes)), skeleton


def _random_bone_scales(skeleton: Skeleton, proportions: Floats, rng: Rng) -> Floats:
    """(bones, 3): the skeleton's lengths, with a random thickness for the trunk, limbs and feet."""
    scales = bone_scales(skeleton)
    trunk = proportions[PROPORTIONS.index("shoulders")] * rng.uniform(0.85, 1.1)
    limbs = np.clip(trunk * rng.uniform(0.6, 1.25), 0.5, 1.5)
    for bone, name in enumerate(skeleton.names):
        if name.endswith(("Arm", "Leg", "Shoulder")):
            across = [0, 2] if name.endswith("Leg") else [1, 2]
            scales[bone, across] = limbs * rng.uniform(0.97, 1.03)
        elif bone <= skeleton.index("neck"):
            scales[bone, ::2] = trunk
    if rng.random() < 0.3:
        scales[both("Foot") + both("Toes"), :2] *= rng.uniform(1, 1.8)
    # Hair and hats grow with the head, and would bury a small body.
    heads_tall = HEAD_LENGTHS / proportions[PROPORTIONS.index("head")]
    scales[skeleton.index("head"), ::2] *= min(1, 0.62 + 0.07 * heads_tall)
    return scales


def _symmetric(*parts: Part) -> Iterator[Part]:
    """Each part of the left side, and its mirror image."""
    for material, left in parts:
        yield material, left
        yield material, left.mirrored()


def _clothed_body(rng: Rng) -> Iterator[Part]:
    has_skirt, has_gloves = rng.random() < 0.45, rng.random() < 0.2
    trouser_lengths = [0.1, 0.15, 0.96] if has_skirt else [0.12, 0.3, 0.5, 0.8, 0.96, 0.96]
    has_coat = rng.random() < 0.35
    look = Look(
        sleeve_length=0.97 if has_coat else rng.choice([0.02, 0.3, 0.55, 0.97]),
        trouser_length=rng.choice(trouser_lengths),
        girth=rng.uniform(0.85, 1.15) + (rng.random() < 0.08) * 0.4,
        curves=rng.uniform(0, 1.6),
        looseness_m=0.004 + 0.03 * rng.random() ** 3,
    )
    yield from trunk_parts(look)
    hands = (("gloves" if has_gloves else material, surface) for material, surface in hand_parts())
    yield from _symmetric(*arm_parts(look), *hands, *leg_parts(look), *shoe_parts())
    if rng.random() < 0.55:
        socks = Look(trouser_length=0, girth=look.girth * rng.uniform(1.12, 1.5))
        _, leg = next(leg_parts(socks, top=rng.choice([0.17, 0.3, 0.44, 0.62])))
        yield from _symmetric((rng.choice(["socks", "shoes"]), leg))
    if has_skirt:
        waist = rng.uniform(1.0, 1.14)
        hem = rng.choice([0.78, 0.7, 0.6, 0.45, 0.2], p=[0.3, 0.3, 0.2, 0.12, 0.08])
        yield "skirt", _flared_garment(waist, hem, rng)
    if has_coat:
        bulk = np.array([rng.uniform(1, 1.3), 1, rng.uniform(1, 1.3)])
        coat = _flared_garment(1.42, rng.uniform(0.3, 0.9), rng)
        yield "shirt", coat.moved(lambda positions: positions * bulk)
    if rng.random() < (0.8 if has_coat else 0.25):
        sleeve = _wide_sleeve(rng)
        yield from _symmetric((rng.choice(["shirt", "shirt", "trim"]), sleeve))


def _wide_sleeve(rng: Rng) -> Surface:
    """Puffed, flared, or hanging like a kimono's. It may hide the hand, or be detached."""
    top, cuff = rng.uniform(0.05, 0.09), rng.uniform(0.05, 0.14)
    start, end = rng.choice([0.15, 0.15, 0.3]), rng.uniform(0.66, 0.8)
    radii = [0.04, top, (top + cuff) / 2, cuff, cuff * rng.uniform(0.4, 1.25)]
    drapes = np.array([0, 0, 0.4, 1, 1]) * rng.choice([0.02, 0.04, 0.14]) * rng.random()
    along = zip([start, start + 0.07, 0.45, 0.6, end], radii, drapes, strict=True)
    sections = rounded([(x, 1.37 - d, -0.015 - d / 2, r + d, r + d / 2) for x, r, d in along])
    return loft(0, sections, chain(0, "leftUpperArm", (0.4, 0.5, "leftLowerArm")), 10)


def _flared_garment(top: float, hem: float, rng: Rng) -> Surface:
    """A skirt or a coat between two heights, which the legs carry with them."""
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
    leg_weight, wind = rng.uniform(0.5, 0.95), rng.normal(0, 0.12, 3) * (1, 0, 1)

    def skin(positions: Floats) -> Floats:
        low = smoothstep(positions[:, 1:2], 0.98, 0.72) * leg_weight
        left = smoothstep(positions[:, :1], -0.15, 0.15)
        left_leg, right_leg = rigid("leftUpperLeg")(positions), rigid("rightUpperLeg")(positions)
        legs = left_leg * left + right_leg * (1 - left)
        return np.asarray(spine(positions) * (1 - low) + legs * low)

    def pleated(positions: Floats) -> Floats:
        below_hips = np.maximum(0.95 - positions[:, 1:2], 0)
        pleats = (np.arange(len(positions))[:, None] % 2 - 0.5) * below_hips * rng.uniform(0, 0.7)
        return np.asarray(positions * (1 + pleats * (1, 0, 1)) + wind * below_hips)

    sections = np.column_stack([heights * 0, heights, heights * 0, widths, widths * 0.78])
    return loft(1, sections, skin, 22).moved(pleated)


def _strand(
    root: Floats, extent: Floats, radius: float, skin: Skin, droop: float = 0.0, tip: float = 0.05
) -> Surface:
    """A tube from `root` along `extent`, whose end sags by `droop` and has `tip` of the radius."""
    along = np.linspace(0, 1, 6)[:, None]
    centres = root + extent * along - np.array([0, droop, 0]) * along**2
    radii = radius * np.array([0.6, 1, 1, 0.8 + tip / 5, 0.5 + tip / 2, tip])
    axis = int(np.abs(centres[-1] - centres[0]).argmax())
    return loft(axis, np.column_stack([centres, radii, radii]), skin, 6)


def _head(rng: Rng) -> Iterator[Part]:
    """The face and neck, and perhaps hair, long ears or horns, and a hat."""
    width, chin = rng.uniform(1.05, 1.4), rng.uniform(0.6, 1.4)
    profile = (
        (1.474, 0.06, 0.012),
        (1.49, 0.045, 0.042 * chin),
        (1.525, 0.025, 0.07),
        (1.58, 0.012, 0.08),
        (1.64, 0.008, 0.08),
        (1.68, 0.004, 0.06),
        (1.695, 0, 0.02),
    )
    sections = rounded([(0, y, z, r * width, r * 1.15) for y, z, r in profile])
    yield "face", loft(1, sections, _HEAD_SKIN, 16)
    neck_skin = chain(1, "upperChest", (1.42, 1.47, "neck"))
    neck = np.array([0, 1.40, -0.01]), np.array([0, 0.14, 0.01])
    yield "skin", _strand(*neck, 0.032, neck_skin, tip=0.8)
    radii = np.array([0.08 * width, 0.085, 0.094]) * rng.uniform(1.08, 1.3)
    if rng.random() < 0.95:
        yield from _hair(radii, rng)
    if rng.random() < 0.25:
        extent = unit(np.array([rng.uniform(0.2, 2), 1, 0])) * rng.uniform(0.06, 0.26)
        material, root = rng.choice(["hair", "trim"]), _HEAD_CENTRE + radii * (0.6, 0.75, 0)
        yield from _symmetric(
            (material, _strand(root, extent, rng.uniform(0.02, 0.065), _HEAD_SKIN))
        )
    if rng.random() < 0.17:
        brim, crown = rng.uniform(0.1, 0.22), rng.uniform(0.06, 0.25)
        top = radii[0] * rng.uniform(0.1, 1.3)
        hat = (0, brim), (0.012, brim), (0.02, radii[0] * 1.1), (crown, top)
        yield "trim", loft(1, np.array([(0, 1.65 + y, 0, r, r) for y, r in hat]), _HEAD_SKIN)


def _hair(radii: Floats, rng: Rng) -> Iterator[Part]:
    """A cap, a fringe and locks, and perhaps twin tails, a ponytail, buns or spikes."""

    def strand(root: Floats, extent: Floats, radius: float, droop: float = 0.0) -> Part:
        """`root` is from the head's centre, in its radii."""
        skin = _LONG_HAIR_SKIN if extent[1] - droop < -0.2 else _HEAD_SKIN
        return "hair", _strand(_HEAD_CENTRE + radii * root, extent, radius, skin, droop)

    centre = _HEAD_CENTRE + np.array([0, 0.028, -0.026])
    yield "hair", ellipsoid(tuple(centre), tuple(radii * (1, 1.05, 0.95)), _HEAD_SKIN, 10)
    fringe_m, sides_m = rng.uniform(0.03, 0.1), rng.choice([0.06, 0.14, 0.2])
    back_m, fullness = rng.choice([0.05, 0.1, 0.16, 0.3, 0.55]), rng.choice([1, 1, 1.7])
    for x in np.linspace(-0.75, 0.75, 7):
        root = np.array([x * 0.8, 1.05 - 0.3 * x * x, 0.62 - 0.2 * x * x])
        sideways, down = x * 0.03 + rng.normal(0, 0.008), fringe_m * rng.uniform(0.7, 1.2)
        yield strand(root, np.array([sideways, -down, 0.042]), 0.018)
    wind, flare = rng.normal(0, 0.15, 3) * (1, 0, 1), rng.uniform(0, 0.45)
    for angle in np.linspace(1.15, 2 * np.pi - 1.15, 11):
        outwards = np.array([np.sin(angle), 0, np.cos(angle)])
        length_m = (sides_m if outwards[2] > 0.1 else back_m) * rng.uniform(0.8, 1.2)
        extent = (outwards * flare + wind - (0, 1, 0)) * length_m
        yield strand(outwards * 0.85 + (0, 0.5, -0.1), extent, rng.uniform(0.02, 0.034) * fullness)

    kind, side = rng.random(), np.array([rng.uniform(0.7, 1.1), rng.uniform(0.2, 1.1), -0.3])
    if kind < 0.25:
        extent = np.array([rng.uniform(0.04, 0.2), 0.05, -0.03])
        tail = strand(side, extent, rng.uniform(0.025, 0.055), rng.uniform(0.12, 0.6))
        yield from _symmetric(tail)
    elif kind < 0.38:
        root = np.array([rng.normal(0, 0.4), 0.9, -0.9])
        extent = np.array([rng.normal(0, 0.1), 0.05, -0.12])
        yield strand(root, extent, 0.04, rng.uniform(0.2, 0.55))
    elif kind < 0.5:
        centre = _HEAD_CENTRE + radii * side * 1.2
        bun = ellipsoid(tuple(centre), [rng.uniform(0.03, 0.07)] * 3, _HEAD_SKIN)
        yield from _symmetric(("hair", bun))
    elif kind < 0.68:
        spike_m = rng.uniform(0.05, 0.16)
        for direction in unit(rng.normal((0, 0.8, -0.3), 0.7, (rng.integers(4, 14), 3))):
            yield strand(direction * 0.8 + (0, 0.3, -0.2), direction * spike_m, 0.03)


def _prop(rng: Rng) -> Surface:
    """Something in the left hand: a staff or a sword, or a ball, a book, a fan or a shield."""
    grip, skin = np.array([0.78, 1.35, 0]), rigid("leftHand")
    if rng.random() < 0.5:
        extent = unit(rng.normal((0, 0, 1), 0.5)) * rng.uniform(0.3, 1.2)
        root = grip - extent * rng.uniform(0.1, 0.5)
        return _strand(root, extent, rng.uniform(0.01, 0.04), skin, tip=0.6)
    radii = np.exp(rng.uniform(np.log(0.03), np.log(0.17), 3))
    return ellipsoid(tuple(grip + radii * rng.uniform(-0.7, 0.7, 3)), tuple(radii), skin, 6)


def _accessories(rng: Rng) -> Iterator[Part]:
    """Tails, capes, bags, bows and things in the hand, which a network may take for limbs."""
    if rng.random() < 0.15:
        root, extent = np.array([0, 0.92, -0.08]), rng.normal((0, -0.1, -0.25), 0.25)
        yield "hair", _strand(root, extent, rng.uniform(0.02, 0.09), rigid("hips"), 0.2)
    if rng.random() < 0.12:
        cape = [
            (0, 1.43, -0.07, 0.13, 0.03),
            (0, 1.3, -0.13, 0.22, 0.03),
            (rng.normal(0, 0.15), rng.uniform(0.3, 0.9), -0.3, rng.uniform(0.2, 0.42), 0.04),
        ]
        yield "trim", loft(1, np.array(cape), rigid("upperChest"), 10)
    for side in (0, 1):
        if rng.random() < 0.15:
            yield list(_symmetric((rng.choice(["gloves", "trim"]), _prop(rng))))[side]
    for bone, site in _ACCESSORY_SITES:
        if rng.random() < 0.2:
            radii = rng.uniform(0.035, 0.07 if "Arm" in bone else 0.11, 3)
            shape = ellipsoid(site, tuple(radii), rigid(bone), 6)
            pair = list(_symmetric((rng.choice(["trim", "socks", "shirt"]), shape)))
            yield from pair[rng.integers(2) :]
