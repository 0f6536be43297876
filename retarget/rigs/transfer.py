"""Move humanoid motion onto other proportions."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from retarget.cleanup.ik import reach
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, length, smoothstep, unit
from retarget.model.contacts import sole_points
from retarget.model.humanoid import ARMS, BONE, BONES, PARENTS, both, limb_length
from retarget.model.motion import Motion
from retarget.model.skeleton import Skeleton
from retarget.rigs.mapping.bones import SPINE

# Palms this far apart, in lengths of the arm, are touching, and are unrelated.
_TOUCHING_ARMS, _APART_ARMS = 0.15, 0.3
_PALM_ALONG_HAND = 0.4
_HIGHEST_FLOOR_CONTACT_LEGS = 0.12


def transfer(motion: Motion, skeleton: Skeleton, bones: Collection[str] = BONES) -> Motion:
    """Point each bone the same way, and scale the travel. `bones` are those the target has."""
    world = motion.world_rotations.copy()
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
    def footing(of: Motion) -> Floats:
        lowest = sole_points(of)[..., 1].min(axis=(1, 2))
        return np.asarray(
            of.positions[:, both("Foot")].mean(axis=1) * [1, 0, 1] + np.outer(lowest, Y)
        )

    scale = limb_length(skeleton) / limb_length(motion.skeleton)
    return replace(
        moved, root=footing(motion) * scale - footing(moved), ground=motion.scaled(scale).ground
    )


def transfer_in_place(motion: Motion, skeleton: Skeleton) -> Motion:
    """Transfer, and keep the body about where it stood among others."""
    return standing_at(transfer(motion, skeleton), motion, 1.0)


def standing_at(motion: Motion, source: Motion, scale: float) -> Motion:
    """Shift transferred motion to where its source stands in a world of this scale.

    Each body's steps keep their own length, so that its feet do not slide.
    """
    left = scale - limb_length(motion.skeleton) / limb_length(source.skeleton)
    middles = [np.tile(shot.root.mean(axis=0), (len(shot), 1)) for shot in source.shots()]
    return replace(motion, root=motion.root + np.concatenate(middles) * [left, 0, left])


def on_floor(motion: Motion) -> Motion:
    """Lower a clip from a file to y = 0. Feet on steps and platforms stay up there, unlocked."""
    heights = sole_points(motion)[..., 1]
    lowest = heights.min(axis=(1, 2))
    grounded = motion.contacts.any(axis=(1, 2))
    floor = np.percentile(lowest[grounded] if grounded.any() else lowest, 15)
    low = heights - floor < _HIGHEST_FLOOR_CONTACT_LEGS * limb_length(motion.skeleton)
    return replace(motion, root=motion.root - floor * Y, contacts=motion.contacts & low)


def keep_hands_together(source: Motion, target: Motion) -> Motion:
    """Where the source's hands meet, bend the target's arms until its hands do."""
    theirs, ours = _palms(source), _palms(target)
    gap = theirs[:, 0] - theirs[:, 1]
    arm, our_arm = limb_length(source.skeleton, ARMS), limb_length(target.skeleton, ARMS)
    closeness = smoothstep(length(gap) / arm, _APART_ARMS, _TOUCHING_ARMS)
    if not closeness.any():
        return target
    half_gap = np.stack([gap, -gap], axis=1) / 2 * our_arm / arm
    wrists = target.positions[:, both("Hand")]
    wanted = ours.mean(axis=1, keepdims=True) + half_gap - (ours - wrists)
    # Short arms on a wide body meet only nearer to it.
    shoulders = target.positions[:, both("UpperArm")]
    longest = np.maximum(length(wrists - shoulders), 0.97 * our_arm)
    for _ in range(12):
        beyond = np.maximum(length(wanted - shoulders) - longest, 0)
        wanted -= (unit(wanted - shoulders) * beyond[..., None]).sum(axis=1, keepdims=True) * 0.7
    bent = reach(target, ARMS, wrists + (wanted - wrists) * closeness[:, None, None])
    rotations = np.where(closeness[:, None, None] > 0, bent.rotations, target.rotations)
    return replace(target, rotations=rotations)


def _palms(motion: Motion) -> Floats:
    hands = both("Hand")
    along = motion.skeleton.tips[hands] * _PALM_ALONG_HAND
    return np.asarray(
        motion.positions[:, hands] + quat.rotate(motion.world_rotations[:, hands], along)
    )
