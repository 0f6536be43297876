"""Tell apart the skeletons in one file, and find which of them are characters."""

from dataclasses import dataclass, replace

from retarget.math.arrays import length
from retarget.model.armature import Armature, SkinGroup
from retarget.model.humanoid import BONE
from retarget.model.motion import Clip
from retarget.rigs import posture
from retarget.rigs.calibration import body_positions
from retarget.rigs.duplicate_joints import MATCHING, match_duplicates
from retarget.rigs.mapping.bones import REQUIRED, Mapping, missing_bones
from retarget.rigs.mapping.by_name import map_by_name, named_like_legs
from retarget.rigs.mapping.by_shape import map_by_shape


@dataclass(frozen=True, eq=False)
class Figure:
    """One skeleton among those of a file."""

    armature: Armature
    """The file's, with only this skeleton's bones and its bind pose."""
    mapping: Mapping
    """The best guess, which may lack bones."""
    method: str
    """How that was found: "VRM", "name" or "shape"."""
    name: str = ""
    """Of the topmost node that holds no other skeleton."""
    meshes: tuple[str, ...] = ()

    @property
    def is_humanoid(self) -> bool:
        """Whether the mapping has every required bone."""
        return not missing_bones(self.mapping)

    @property
    def label(self) -> str:
        """For the user: its name and its first few meshes."""
        meshes = [*self.meshes[:3], *(["…"] if self.meshes[3:] else [])]
        return f"{self.name} ({', '.join(meshes)})" if meshes else self.name

    def holds(self, joint: int) -> bool:
        """Whether a joint of the file is one of this skeleton's."""
        return joint in self.armature.bones or joint in self.mapping.values()


def find_figures(armature: Armature) -> list[Figure]:
    """Every skeleton, with whatever only hangs from it, such as hair. There is at least one.

    A VRM's own comes first, and then they are in the file's order.
    """
    parts = [
        replace(part, bones=bones)
        for part in armature.parts or [SkinGroup(armature.bones, armature.bind)]
        for bones in _split_humanoids(armature, part.bones)
    ]
    declared = {*armature.declared.values(), *armature.declared_fingers_and_eyes.values()}
    if own := [part for part in parts if declared.intersection(part.bones)]:
        parts = [_merge_parts(own), *(part for part in parts if part not in own)]
    figures = [_figure(armature, part) for part in parts] if len(parts) > 1 else []
    bodies = [n for n, figure in enumerate(figures) if figure.is_humanoid]
    if not bodies or (declared and not own):
        return [Figure(armature, *_guess_mapping(armature))]

    groups = {n: [parts[n]] for n in bodies}
    for n, part in enumerate(parts):
        if n not in bodies:
            owner = next((b for b in bodies if _extends(figures[b], part)), n)
            groups.setdefault(owner, []).append(part)
    figures = [
        figures[n] if len(group) == 1 else _figure(armature, _merge_parts(group))
        for n, group in groups.items()
    ]
    return [_with_name(figure, figures) for figure in figures]


def characters_among(figures: list[Figure]) -> list[Figure]:
    """The humanoids, less quadrupeds and outfits that fit another. With none, the first figure."""
    found: list[Figure] = []
    for figure in figures:
        if (
            figure.is_humanoid
            and not posture.is_on_all_fours(body_positions(figure.armature.rest, figure.mapping)[0])
            and not any(matching_pose(body.armature, body.mapping, figure) for body in found)
        ):
            found.append(figure)
    return found or figures[:1]


def fitting_poses(armature: Armature, mapping: Mapping) -> list[Clip]:
    """The poses in which an outfit may have been fitted to a body: the rest and the bind pose."""
    rest, bind, hips = armature.rest, armature.bind, mapping["hips"]
    # A bind pose may be in a space of its own, where someone else stands.
    is_in_place = bind is not None and length(
        bind.positions[0, hips] - rest.positions[0, hips]
    ) < 0.5 * leg_length_in(rest, mapping)
    return [rest, bind] if bind and is_in_place else [rest]


def matching_pose(armature: Armature, mapping: Mapping, other: Figure) -> Clip | None:
    """The pose in which another humanoid's joints best fit this one's, if they fit in any."""
    bones = [BONE[bone] for bone in REQUIRED]

    def mean_distance_legs(pose: Clip) -> float:
        offsets = body_positions(pose, mapping) - body_positions(pose, other.mapping)
        return float(length(offsets[0, bones]).mean() / leg_length_in(pose, mapping))

    best = min(fitting_poses(armature, mapping), key=mean_distance_legs)
    return best if mean_distance_legs(best) < MATCHING.good_fit_legs else None


def leg_length_in(pose: Clip, mapping: Mapping) -> float:
    """The mean length of a mapped skeleton's legs, hip to ankle, in the pose's unit."""
    return posture.leg_length(body_positions(pose, mapping))


def _guess_mapping(armature: Armature) -> tuple[Mapping, str]:
    """The best mapping and its method: the file's own, else by name, else by shape."""
    if not missing_bones(armature.declared):
        return dict(armature.declared), "VRM"
    skeleton = armature.rest.skeleton
    poses = [
        pose[:1].positions[0] for pose in (armature.bind, armature.rest, armature.action) if pose
    ]
    by_name = map_by_name(skeleton, armature.bones, poses[-1])
    if missing_bones(by_name):
        for positions in poses:
            if by_shape := map_by_shape(skeleton, armature.bones, positions):
                return by_shape, "shape"
    return by_name, "name"


def _figure(armature: Armature, part: SkinGroup) -> Figure:
    own = replace(armature, bones=part.bones, bind=part.bind, parts=())
    if set(armature.declared.values()).isdisjoint(part.bones):
        own = replace(own, declared={}, declared_fingers_and_eyes={})
    guess = (
        _guess_mapping(own) if own.declared or len(part.bones) >= len(REQUIRED) else ({}, "name")
    )
    return Figure(own, *guess, meshes=part.meshes)


def _merge_parts(parts: list[SkinGroup]) -> SkinGroup:
    bones = tuple(sorted(bone for part in parts for bone in part.bones))
    largest = max(parts, key=lambda part: len(part.bones))
    return SkinGroup(bones, largest.bind, tuple(mesh for part in parts for mesh in part.meshes))


def _split_humanoids(armature: Armature, bones: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Split bones that share a skin, or have none, if their names make more than one humanoid."""
    skeleton, free = armature.rest.skeleton, set(bones)
    legs = named_like_legs(skeleton, bones)
    forks = {joint for leg in legs for joint in skeleton.path_from_root(leg)[:-1]}
    found: dict[int, set[int]] = {}
    # From the leaves up, so that an inner skeleton is taken out of the one that it hangs from.
    for top in sorted(forks, reverse=True) if len(legs) >= 4 else ():
        if len(skeleton.children(top)) > 1:
            below = sorted(free.intersection([top, *skeleton.descendants(top)]))
            if len(below) >= len(REQUIRED) and not missing_bones(
                map_by_name(skeleton, below, armature.rest.positions[0])
            ):
                found[top] = set(below)
                free -= found[top]
    if len(found) < 2:
        return [bones]
    tops = sorted(found)
    for bone in free:
        found[max(tops, key=lambda top: skeleton.common_ancestor(top, bone))].add(bone)
    return [tuple(sorted(found[top])) for top in tops]


def _extends(body: Figure, part: SkinGroup) -> bool:
    """Whether a part carries on from a body's bones, and does not repeat them."""
    rest = body.armature.rest
    return any(
        map(body.holds, rest.skeleton.path_from_root(part.bones[0]))
    ) and not match_duplicates(
        rest, body.armature.bones, body.mapping, part.bones, leg_length_in(rest, body.mapping)
    )


def _with_name(figure: Figure, figures: list[Figure]) -> Figure:
    skeleton = figure.armature.rest.skeleton
    anchors = [other.mapping.get("hips", other.armature.bones[0]) for other in figures]
    lineage = skeleton.path_from_root(anchor := anchors[figures.index(figure)])
    forks = [skeleton.common_ancestor(anchor, other) for other in anchors]
    # What hangs below the figure's own hips is no reason to name it after them.
    shared = max((fork for fork in forks if fork != anchor), default=-1)
    return replace(figure, name=skeleton.names[next(joint for joint in lineage if joint > shared)])
