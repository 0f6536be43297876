"""Retarget humanoid motion onto other proportions."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y
from retarget.math.blocks import blockwise
from retarget.model.body_contacts import detect_body_contacts
from retarget.model.body_shape import BodyShape, sunk_depths
from retarget.model.contacts import sole_offsets, sole_points
from retarget.model.humanoid import BONE, BONES, PARENTS, both, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bones import SPINE

_LEVEL_COSINE = 0.9


@dataclass(frozen=True)
class TransferTuning:
    """A length in `_legs` is a share of hip to ankle."""

    max_floor_contact_legs: float = 0.12
    """A contact higher than this is on a step or a platform, and not on the floor."""


TUNING = TransferTuning()


def transfer(motion: Motion, skeleton: Skeleton, bones: Collection[str] = BONES) -> Motion:
    """Copy the bones' world rotations onto a humanoid `skeleton`, with travel scaled by the legs.

    `bones` are those that the target has; any other follows its parent. The feet are not locked.
    """
    scale = limb_length(skeleton) / limb_length(motion.skeleton)
    root, rotations = blockwise(
        len(motion), lambda rows: _transferred(motion.block(rows), skeleton, bones, scale)
    )
    ground = motion.scaled(scale).ground
    return replace(motion, skeleton=skeleton, root=root, rotations=rotations, ground=ground)


def _transferred(
    motion: Motion, skeleton: Skeleton, bones: Collection[str], scale: float
) -> tuple[Floats, Floats]:
    """The hips' path and the local rotations."""
    world = np.array(motion.world_rotations)
    if spine := [name for name in SPINE if name in bones]:
        # The top of a shorter spine carries the arms, so it takes the bend that is left.
        world[:, BONE[spine[-1]]] = world[:, BONE["upperChest" if len(spine) > 1 else "chest"]]
    for bone, name in enumerate(BONES):
        if name not in bones:
            world[:, bone] = world[:, PARENTS[bone]]
    moved = replace(
        motion, skeleton=skeleton, root=motion.root * 0, rotations=skeleton.to_local(world)
    )

    # Placed by the feet, not the hips, so that they stay where the performer's were.
    def ground_point(body: Motion) -> Floats:
        rotations, ankles = body.pose_of(both("Foot"))
        to_soles = quat.rotate(rotations[:, :, None], sole_offsets(body.skeleton))
        lowest = (ankles[..., 1, None] + to_soles[..., 1]).min(axis=(1, 2))
        return np.asarray(ankles.mean(axis=1) * [1, 0, 1] + np.outer(lowest, Y))

    return ground_point(motion) * scale - ground_point(moved), moved.rotations


def transfer_in_place(motion: Motion, skeleton: Skeleton) -> Motion:
    """`transfer`, and keep the body about where it stood among others."""
    return align_to_source(transfer(motion, skeleton), motion, 1.0)


def align_to_source(motion: Motion, source: Motion, scale: float) -> Motion:
    """Shift each shot of retargeted motion to where its `source` stands, in a world of this scale.

    Each body's steps keep their own length, so that its feet do not slide.
    """
    extra_scale = scale - limb_length(motion.skeleton) / limb_length(source.skeleton)
    centres = [np.tile(shot.root.mean(axis=0), (len(shot), 1)) for shot in source.shots()]
    return replace(
        motion, root=motion.root + np.concatenate(centres) * [extra_scale, 0, extra_scale]
    )


def place_on_floor(motion: Motion) -> Motion:
    """Move motion from a file up or down to stand on y = 0, and drop contacts well above that."""
    lowest = sole_points(motion)[..., 1].min(axis=(1, 2))
    grounded = motion.contacts.any(axis=(1, 2))
    floor = np.percentile(lowest[grounded] if grounded.any() else lowest, 15)
    return _with_floor_at(motion, float(floor))


def with_body_contacts(motion: Motion, shape: BodyShape) -> Motion:
    """Motion from `place_on_floor`, with the contacts of its other parts detected.

    Feet show where the floor is only if they stand on it. In a clip of nothing but kneeling or
    lying, the lowest part of the body does.
    """
    is_level = quat.rotate(motion.pose_of(both("Foot"))[0], Y)[..., 1] > _LEVEL_COSINE
    if not (motion.contacts.all(axis=2) & is_level).any():
        motion = _with_floor_at(motion, -max(float(np.median(sunk_depths(motion, shape))), 0))
    return replace(motion, body_contacts=detect_body_contacts(motion, shape))


def _with_floor_at(motion: Motion, floor: float) -> Motion:
    heights = sole_points(motion)[..., 1] - floor
    low = heights < TUNING.max_floor_contact_legs * limb_length(motion.skeleton)
    return replace(motion, root=motion.root - floor * Y, contacts=motion.contacts & low)
