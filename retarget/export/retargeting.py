"""The first stage of an export: humanoid motion -> motion on a target, with its contacts locked."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np

from retarget.cleanup.body_lock import lock_body
from retarget.cleanup.foot_lock import lock_feet
from retarget.cleanup.hand_lock import lock_hands
from retarget.export.target import Target
from retarget.math.arrays import Bools
from retarget.model.body_contacts import comes_near_floor
from retarget.model.body_shape import average_shape
from retarget.model.contacts import with_rigid_feet
from retarget.model.humanoid import BONES, HAND_PARTS, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.model.volumes import average_volumes
from retarget.rigs.shape_fit.bodies import Body
from retarget.rigs.transfer import align_to_source, transfer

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
        motion = lock_hands(motion, source, foot_lock) if foot_lock else motion
    if world_scale:
        motion = align_to_source(motion, source, world_scale)
    scale = world_scale or limb_length(rig.skeleton) / limb_length(source.skeleton)
    return Retargeted(source, target, motion, foot_lock, scale)


def fit_people(
    people: Sequence[Retargeted],
    own_body: Target | None = None,
    present: Bools | None = None,
    report: Callable[[float], object] = lambda share: None,
) -> list[Retargeted]:
    """Keep each one's limbs out of their character, and hands on what they touched in the source.

    They share a world and their frames, and `present` (frames, people) says who can be touched.
    `own_body` is the character that a clip from a file was made for. Mannequins that have the
    sources' own proportions need nothing.
    """
    if all(map(_is_own_mannequin, people)):
        return list(people)
    # A plain capture does without it, and its start-up counts.
    from retarget.rigs.shape_fit.fit import fit_to_shapes

    sources = [source_body(person.source, person.target, own_body) for person in people]
    targets = [Body(person.motion, person.target.volumes) for person in people]
    motions = fit_to_shapes(sources, targets, present, report)
    return [replace(person, motion=motion) for person, motion in zip(people, motions, strict=True)]


def source_body(source: Motion, target: Target, own_body: Target | None = None) -> Body:
    """A source with its own mesh's volumes, or else with average ones."""
    if own_body and own_body.has_skin:
        return Body(source, own_body.volumes, is_as_meant=True)
    # Between two bodies that are only guessed, an overlap may be the guess's fault.
    volumes = average_volumes(source.skeleton, average_shape(source.skeleton))
    return Body(source, volumes, is_as_meant=not target.has_skin)


def _is_own_mannequin(person: Retargeted) -> bool:
    ours, theirs = person.target.rig.skeleton.offsets[1:], person.source.skeleton.offsets[1:]
    return person.target.model is None and np.allclose(ours, theirs, atol=1e-3)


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
    """The motion with other proportions, and its planted feet still planted.

    `bones` are those that the body has. The result is on `with_rigid_feet(skeleton, bones)`.
    Motion that is on this very skeleton already comes back as it is.
    """
    if skeleton is source.skeleton:
        return source
    motion = transfer(source, with_rigid_feet(skeleton, bones), bones)
    return lock_feet(motion, foot_lock, source=source) if foot_lock else motion
