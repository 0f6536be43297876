"""Make springs of the chains that the user has marked, on a rig of any format."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, cross, length, unit
from retarget.model.body_shape import CARRIERS, COLLIDER, BodyShape, on_both_sides
from retarget.model.character import Character
from retarget.model.humanoid import ARMS, AVERAGE, BONES, LEGS, PARENTS, limb_length
from retarget.model.secondary import Spring, SpringCollider, SpringyChain
from retarget.rigs.rig import Rig

STIFFNESS_LIMITS = (0.1, 10.0)
_AGAINST_SHARE = 0.3
"""A bone whose middle is within this share of its length from the body lies against it."""


@dataclass(frozen=True)
class ChainTuning:
    """In a VRM's terms, for an adult. They lie among those that avatars give to hair and tails."""

    stiffness: float = 1.0
    drag: float = 0.4
    gravity: float = 0.3
    """On a bone that hangs straight down. One that stands out has none, and keeps its shape."""
    hit_radius_m: float = 0.02
    usual_length_m: float = 0.1
    """Of a bone that has just these."""
    max_swing_deg: float = 70.0
    """Of a chain's first bone."""


TUNING = ChainTuning()


def body_joints(rig: Rig) -> set[int]:
    """The joints that play the body's bones, and those above them. None of them may swing."""
    lineage = rig.reference.skeleton.path_from_root
    return {joint for bone in rig.mapping.values() for joint in lineage(bone)}


def free_joints(rig: Rig) -> list[int]:
    """The joints that the user may mark: those that hang from the body, but for its fingers."""
    skeleton = rig.reference.skeleton
    own = {j for joint in rig.mapping.values() for j in skeleton.descendants(joint)}
    fingers = {j for joint in rig.digits.named().values() for j in skeleton.path_from_root(joint)}
    tips = {j for joint in rig.digits.named().values() for j in skeleton.descendants(joint)}
    return sorted(own - body_joints(rig) - fingers - tips)


def parse_chains(text: str, rig: Rig) -> list[SpringyChain]:
    """From a list such as "tail, hair:2", with each stiffness after a colon and names in any case.

    Raises MocapError for a bone that the rig lacks or that cannot swing, or a bad stiffness.
    """
    skeleton, free, chains = rig.reference.skeleton, free_joints(rig), []
    (low, high), names = STIFFNESS_LIMITS, skeleton.names
    known = {name.casefold(): name for name in names} | {name: name for name in names}
    for part in [text] if text in names else filter(None, map(str.strip, text.split(","))):
        # A name may hold a colon itself, as Mixamo's do.
        given = None if part.casefold() in known else re.fullmatch(r"(.+?) *: *(-?\d*\.?\d+)", part)
        typed, stiffness = (given[1], float(given[2])) if given else (part, 1.0)
        name = known.get(typed) or known.get(typed.casefold())
        if name is None or skeleton.index(name) not in free:
            roots = ", ".join([names[j] for j in free if skeleton.parents[j] not in free][:30])
            cause = f"{name!r} cannot swing" if name else f"The rig has no bone {typed!r}"
            raise MocapError(f"{cause}. What can be springy: {roots or 'nothing'}.")
        if not low <= stiffness <= high:
            raise MocapError(f"The stiffness of {name!r} must be from {low:g} to {high:g}.")
        chains.append(SpringyChain(name, stiffness))
    return chains


def chain_springs(
    rig: Rig, chains: Sequence[SpringyChain], shape: BodyShape, character: Character | None
) -> list[Spring]:
    """A spring for each joint of the chains, which keeps out of the body and above the floor."""
    skeleton, pose = rig.reference.skeleton, rig.reference
    size = rig.units_per_metre * limb_length(rig.skeleton) / limb_length(AVERAGE)
    up, origin = quat.rotate(rig.to_file, Y), rig.other_skeletons.origin
    body, floor = _body_colliders(rig, shape), SpringCollider(-1, origin, origin + up, 0, "plane")
    marks = sorted(
        (skeleton.index(chain.name), np.clip(chain.stiffness, *STIFFNESS_LIMITS))
        for chain in chains
    )
    # A mark further down a chain overrides the one above it.
    stiffness = {j: value for root, value in marks for j in (root, *skeleton.descendants(root))}
    springs, margin, tails = [], TUNING.hit_radius_m * size, _tails(rig, stiffness, character)
    for joint, factor in stiffness.items():
        tail = tails[joint]
        span = quat.rotate(pose.world_rotations[0, joint], tail)
        # No collider may push a chain from where it was modelled.
        end = pose.positions[0, joint] + span
        gaps = [(c, float(length(_from_axis(rig, c, end))) - margin) for c in body]
        own = [replace(c, radius=min(c.radius, gap)) for c, gap in gaps if gap > 0]
        own += _backing(rig, body, end, span, margin)
        if (parent := skeleton.parents[joint]) not in stiffness:
            # Flung far enough, a chain would catch on the other side of the head.
            at = _in_joint(rig, parent, end)
            leash = 2 * np.sin(np.radians(TUNING.max_swing_deg) / 2) * length(span) + margin
            own.append(SpringCollider(parent, at, at, float(leash), "inside"))
        # A longer bone swings more slowly, but not in proportion, or a cape would be limp.
        force = float(np.sqrt(size * length(span) / TUNING.usual_length_m))
        weight = -up * TUNING.gravity * force * max(-float(unit(span) @ up), 0) ** 2
        pull = TUNING.stiffness * factor * force
        springs.append(Spring(joint, tail, pull, TUNING.drag, weight, margin, (*own, floor)))
    return springs


def _tails(rig: Rig, joints: Iterable[int], character: Character | None) -> dict[int, Floats]:
    """Where each joint ends, in its own frame: at its children, or else across its own skin."""
    skeleton, offsets = rig.reference.skeleton, rig.reference.translations[0]
    sums = np.zeros((len(skeleton), 4))
    if character:
        by_slot = np.zeros((len(character.joints), 4))
        for mesh in character.meshes:
            points = np.pad(mesh.positions, ((0, 0), (0, 1)), constant_values=1)
            np.add.at(by_slot, mesh.joints, points[:, None] * mesh.weights[..., None])
        np.add.at(sums, character.joints, (character.inverse_binds @ by_slot[..., None])[..., 0])

    def tail(joint: int) -> Floats:
        if (children := skeleton.children(joint)) and offsets[children].any():
            return np.asarray(offsets[children].mean(axis=0))
        weight = sums[joint, 3]
        return np.asarray(2 * sums[joint, :3] / weight if weight else skeleton.tips[joint])

    return {joint: tail(joint) for joint in joints}


def _body_colliders(rig: Rig, shape: BodyShape) -> list[SpringCollider]:
    """The widest capsule within each part of the head and trunk, and one round each long bone."""

    def capsule(bone: int, start: Floats, end: Floats, radius: float) -> SpringCollider:
        while BONES[bone] not in rig.mapping:
            bone = PARENTS[bone]
        joint, units = rig.mapping[BONES[bone]], rig.units_per_metre
        undo = quat.inverse(rig.reference.world_rotations[0, joint])
        into_joint = quat.multiply(undo, rig.reference_rotations[bone])
        first, last = quat.rotate(into_joint, np.stack([start, end]) * units)
        return SpringCollider(joint, first, last, radius * units)

    found = []
    for part in (COLLIDER[name] for name in ("skull", "ribs", "waist", "pelvis")):
        centre, radii = shape.centres[part], shape.radii[part]
        reach = np.eye(3)[radii.argmax()] * np.ptp(radii)
        found.append(capsule(CARRIERS[part], centre - reach, centre + reach, radii.min()))
    for limbs, name in ((ARMS, "Elbow"), (LEGS, "Knee")):
        for limb, middle in zip(limbs, on_both_sides(name), strict=True):
            for bone, below in pairwise((limb.upper, limb.lower, limb.end)):
                end = rig.skeleton.offsets[below]
                found.append(capsule(bone, 0 * end, end, shape.radii[middle].max()))
    return found


def _backing(
    rig: Rig, body: Sequence[SpringCollider], end: Floats, span: Floats, margin: float
) -> list[SpringCollider]:
    """A plane behind a long bone that lies against the body, as a cape's does, or nothing.

    Only a bone's end collides, and its middle would swing through.
    """
    aways = {collider: _from_axis(rig, collider, end - span / 2) for collider in body}
    near = min(aways, key=lambda collider: float(length(aways[collider])) - collider.radius)
    gap, normal = length(aways[near]) - near.radius, unit(cross(cross(span, aways[near]), span))
    if not (gap < _AGAINST_SHARE * length(span) and length(span) > near.radius and normal.any()):
        return []
    start, along = _in_joint(rig, near.joint, end - normal * margin + np.outer([0, 1], normal))
    return [SpringCollider(near.joint, start, along, 0, "plane")]


def _in_joint(rig: Rig, joint: int, points: Floats) -> Floats:
    """Points of the file in a joint's frame, in the reference pose."""
    undo = quat.inverse(rig.reference.world_rotations[0, joint])
    return quat.rotate(undo, points - rig.reference.positions[0, joint])


def _from_axis(rig: Rig, collider: SpringCollider, point: Floats) -> Floats:
    """(3,): from a capsule's axis to a point of the file, in the reference pose."""
    away, span = (
        _in_joint(rig, collider.joint, point) - collider.start,
        collider.end - collider.start,
    )
    away -= span * np.clip(away @ span / max(span @ span, 1e-18), 0, 1)
    return quat.rotate(rig.reference.world_rotations[0, collider.joint], away)
