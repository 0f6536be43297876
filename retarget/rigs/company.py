"""What the other skeletons in a file do while one is driven: follow it, or stay put."""

from dataclasses import dataclass, field, replace

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from retarget.model.motion import Clip
from retarget.rigs.armature import Armature
from retarget.rigs.figures import Figure, characters_among, leg_of, shared_pose, wearing_poses
from retarget.rigs.mapping.bones import Mapping
from retarget.rigs.mapping.words import split_name
from retarget.rigs.twins import find_twins

# How far from the body's joints hair or a cape may begin, in lengths from the feet to the head.
_WORN_HEIGHTS, _ON_HEAD_HEIGHTS = 0.2, 0.7


@dataclass(frozen=True, eq=False)
class TrackState:
    leader: int
    turn: Floats
    place: Floats
    """This and `turn` are in the leader's frame."""


@dataclass(frozen=True, eq=False)
class Company:
    followers: dict[int, TrackState] = field(default_factory=dict)
    """By joint: those that copy one of the body's."""
    idle: frozenset[int] = frozenset()
    """The bones of the skeletons that stay put."""
    worn: tuple[str, ...] = ()
    """The labels of the skeletons that move with the body."""
    apart: tuple[str, ...] = ()
    """Those of the ones that stay put, and are no characters."""
    characters: tuple[str, ...] = ()
    """Those of the file's characters, if it has several."""
    driven: int = 0
    """Which of them this is."""
    home: Floats = field(default_factory=lambda: np.zeros(3))
    """Where in the file it stands, if that keeps it clear of others. Its motion starts there."""

    def shifted(self) -> "Company":
        """For a skeleton with one more joint at its start."""
        followers = {j + 1: replace(f, leader=f.leader + 1) for j, f in self.followers.items()}
        return replace(self, followers=followers, idle=frozenset(j + 1 for j in self.idle))


def find_company(figures: list[Figure], body: Figure, mapping: Mapping, up: Floats) -> Company:
    """`body` is the one of the figures that is driven, by `mapping`."""
    armature, characters = body.armature, characters_among(figures)
    followers, idle, worn, apart = _own_followers(armature, mapping), set[int](), [], []
    driven = characters.index(body) if body in characters else 0
    others = [figure for figure in figures if figure is not body]
    strangers = [f for f in others if f in characters and not shared_pose(armature, mapping, f)]
    for figure in others:
        found = _followers(armature, mapping, figure)
        if found or (not figure.is_humanoid and _is_on(armature, mapping, figure, strangers, up)):
            followers |= found
            worn.append(figure.label)
            driven = characters.index(figure) if figure in characters else driven
        else:
            idle.update(figure.armature.bones)
            apart += [] if figure in characters else [figure.label]

    hips = armature.rest.positions[0, mapping["hips"]]
    home = hips - up * (hips @ up)
    is_aside = bool(strangers) and length(home) > 0.25 * leg_of(armature.rest, mapping)
    return Company(
        {joint: f for joint, f in followers.items() if joint not in mapping.values()},
        frozenset(idle.difference(mapping.values())),
        tuple(worn),
        tuple(apart),
        tuple(figure.label for figure in characters) if len(characters) > 1 else (),
        driven,
        home * is_aside,
    )


def _followers(armature: Armature, mapping: Mapping, other: Figure) -> dict[int, TrackState]:
    def twins_in(pose: Clip) -> dict[int, int]:
        leg = leg_of(pose, mapping)
        return find_twins(pose, armature.bones, mapping, other.armature.bones, leg)

    def quality(fit: tuple[Clip, dict[int, int]]) -> tuple[int, float]:
        places, twins = fit[0].positions[0], fit[1]
        return len(twins), -length(places[list(twins)] - places[list(twins.values())]).sum()

    if not other.is_humanoid:
        fits = ((pose, twins_in(pose)) for pose in wearing_poses(armature, mapping))
        return _following(*max(fits, key=quality))
    if pose := shared_pose(armature, mapping, other):
        alike = {joint: mapping[bone] for bone, joint in other.mapping.items() if bone in mapping}
        return _following(pose, alike | twins_in(pose))
    return {}


def _own_followers(armature: Armature, mapping: Mapping) -> dict[int, TrackState]:
    """Copies of the body's bones within its own skin, as when an outfit was joined to it."""
    rest, skeleton = armature.rest, armature.rest.skeleton
    ends = [joint for bone, joint in mapping.items() if bone.endswith(("Hand", "Foot", "head"))]
    body = {j for joint in mapping.values() for j in skeleton.lineage(joint)}
    body.update(*map(skeleton.descendants, ends))
    carrying = {j for joint in armature.skinned - body for j in skeleton.lineage(joint)} - body
    spare = [
        j for j in armature.bones if j in carrying and not split_name(skeleton.names[j]).is_helper
    ]
    leaders = [joint for joint in armature.bones if joint in body]
    twins = find_twins(rest, leaders, mapping, spare, leg_of(rest, mapping))
    # A copy repeats a chain: a lone bone beside another, such as a breast's, keeps its own parent.
    chained = {j for j in twins if twins.get(skeleton.parents[j], twins[j]) != twins[j]}
    chained |= {skeleton.parents[joint] for joint in chained}
    return _following(rest, {joint: twins[joint] for joint in chained})


def _following(pose: Clip, twins: dict[int, int]) -> dict[int, TrackState]:
    turns, places = pose.world_rotations[0], pose.positions[0]
    return {
        joint: TrackState(
            leader,
            quat.multiply(quat.inverse(turns[leader]), turns[joint]),
            quat.rotate(quat.inverse(turns[leader]), places[joint] - places[leader]),
        )
        for joint, leader in twins.items()
    }


def _is_on(
    armature: Armature, mapping: Mapping, other: Figure, strangers: list[Figure], up: Floats
) -> bool:
    """Whether a skeleton that is unlike the body, such as a wig's, begins on it."""
    rest, bones = armature.rest, other.armature.bones
    if mapping["hips"] in rest.skeleton.lineage(bones[0]):
        return True
    weighted = armature.skinned.intersection(bones) or set(bones)
    tops = [j for j in weighted if weighted.isdisjoint(rest.skeleton.lineage(j)[:-1])]
    start = rest.positions[0, tops].mean(axis=0)

    def distance(to: Mapping) -> float:
        return float(length(rest.positions[0, list(to.values())] - start).min())

    joints, head = rest.positions[0, list(mapping.values())], rest.positions[0, mapping["head"]]
    # A cartoon's head can be half its height.
    reach = _ON_HEAD_HEIGHTS if (start - head) @ up > 0.7 * length(start - head) else _WORN_HEIGHTS
    limit = min([reach * np.ptp(joints @ up), *(distance(f.mapping) for f in strangers)])
    return bool(distance(mapping) < limit)
