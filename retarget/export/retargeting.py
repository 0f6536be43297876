"""The first stage of an export: humanoid motion -> motion on a target, with its contacts locked."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.body_lock import HAND_PARTS, lock_body
from retarget.cleanup.foot_lock import lock_feet
from retarget.export.target import Target
from retarget.model.body_contacts import comes_near_floor
from retarget.model.contacts import with_rigid_feet
from retarget.model.humanoid import BONES, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.transfer import align_to_source, keep_hands_together, transfer

Span = tuple[float, float]
"""The in and out points: the times, from the motion's start, of the first and last frame kept."""


@dataclass(frozen=True, eq=False)
class Retargeted:
    """The whole of one person's motion, on their character. Previews and writers both play this."""

    source: Motion
    target: Target
    motion: Motion
    """With the target's proportions, and a frame for each of the source's."""
    foot_lock: float
    """The strength that its contacts were locked with, from 0 to 1."""
    scale: float
    """From the source's metres to those of the world that it stands in."""
    unposed: Motion | None = None
    """`motion` before the user's pose keys, if it has any."""


def retarget_motion(
    source: Motion, target: Target, foot_lock: float, world_scale: float | None = None
) -> Retargeted:
    """Put humanoid motion on a target, and lock its contacts there.

    People who are given the same `world_scale` keep their places relative to each other.
    """
    rig = target.rig
    motion = transfer_and_lock(source, rig.skeleton, foot_lock, rig.mapping)
    if motion is not source:
        motion = lock_body_on(target, motion, foot_lock)
    if world_scale:
        motion = align_to_source(motion, source, world_scale)
    scale = world_scale or limb_length(rig.skeleton) / limb_length(source.skeleton)
    return Retargeted(source, target, motion, foot_lock, scale)


def lock_body_on(target: Target, motion: Motion, strength: float) -> Motion:
    """`lock_body` with the target's own build. Upright motion is spared measuring its meshes."""
    if motion.body_contacts is None or not (motion.body_contacts.any() or comes_near_floor(motion)):
        return motion
    hands, digits = motion.body_contacts[:, HAND_PARTS], target.rig.digits
    if strength and motion.fingers is None and hands.any() and digits.named():
        # Fingers that were left at rest must straighten too: a thumb often rests below the palm.
        motion = replace(
            motion, fingers=np.broadcast_to(digits.rest, (len(motion), 2, 5, 5)).copy()
        )
    return lock_body(motion, strength, target.body_shape)


def transfer_and_lock(
    source: Motion, skeleton: Skeleton, foot_lock: float, bones: Collection[str] = BONES
) -> Motion:
    """The motion with other proportions: planted feet stay planted, and hands that meet still do.

    `bones` are those that the body has. The result is on `with_rigid_feet(skeleton, bones)`.
    Motion that is on this very skeleton already comes back as it is.
    """
    if skeleton is source.skeleton:
        return source
    motion = keep_hands_together(source, transfer(source, with_rigid_feet(skeleton, bones), bones))
    return lock_feet(motion, foot_lock, source=source) if foot_lock else motion
