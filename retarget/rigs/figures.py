"""Tell apart the skeletons in one file, and find which of them are characters."""

from dataclasses import dataclass, replace

from retarget.math.arrays import length
from retarget.model.humanoid import BONE
from retarget.model.motion import Clip
from retarget.rigs import posture
from retarget.rigs.armature import Armature, Part
from retarget.rigs.calibration import body_positions
from retarget.rigs.mapping.bones import REQUIRED, Mapping, missing
from retarget.rigs.mapping.by_name import map_by_name, named_like_legs
from retarget.rigs.mapping.by_shape import map_by_shape
from retarget.rigs.twins import SNUG_LEGS, find_twins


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
        return not missing(self.mapping)

    @property
    def label(self) -> str:
        meshes = [*self.meshes[:3], *(["…"] if self.meshes[3:] else [])]
        return f"{self.name} ({', '.join(meshes)})" if meshes else self.name

    def holds(self, joint: int) -> bool:
        return joint in self.armature.bones or joint in self.mapping.values()


def find_figures(armature: Armature) -> list[Figure]:
    """Every skeleton, with whatever only hangs from it, such as hair. There is at least one.

    A VRM's own comes first, and then they are in the file's order.
    """
    parts = [
        replace(part, bones=bones)
        for part in armature.parts or [Part(armature.bones, armature.bind)]
        for bones in _humanoids_among(armature, part.bones)
    ]
    declared = {*armature.declared.values(), *armature.declared_extras.values()}
    if own := [part for part in parts if declared.intersection(part.bones)]:
        parts = [_joined(own), *(part for part in parts if part not in own)]
    figures = [_figure(armature, part) for part in parts] if len(parts) > 1 else []
    bodies = [n for n, figure in enumerate(figures) if figure.is_humanoid]
    if not bodies or (declared and not own):
        return [Figure(armature, *_guess(armature))]

    groups = {n: [parts[n]] for n in bodies}
    for n, part in enumerate(parts):
        if n not in bodies:
            owner = next((b for b in bodies if _only_hangs_from(figures[b], part)), n)
            groups.setdefault(owner, []).append(part)
    figures = [
        figures[n] if len(group) == 1 else _figure(armature, _joined(group))
        for n, group in groups.items()
    ]
    return [_named(figure, figures) for figure in figures]


def characters_among(figures: list[Figure]) -> list[Figure]:
    """The humanoids, without those that another wears. If there is none, the first figure."""
    found: list[Figure] = []
    for figure in figures:
        if (
            figure.is_humanoid
            and not posture.is_on_all_fours(body_positions(figure.armature.rest, figure.mapping)[0])
            and not any(shared_pose(body.armature, body.mapping, figure) for body in found)
        ):
            found.append(figure)
    return found or figures[:1]


def wearing_poses(armature: Armature, mapping: Mapping) -> list[Clip]:
    """Those in which something may have been fitted to a body: at rest, and as it was bound."""
    rest, bind, hips = armature.rest, armature.bind, mapping["hips"]
    # A bind pose may be in a space of its own, where someone else stands.
    is_in_place = bind is not None and length(
        bind.positions[0, hips] - rest.positions[0, hips]
    ) < 0.5 * leg_of(rest, mapping)
    return [rest, bind] if bind and is_in_place else [rest]


def shared_pose(armature: Armature, mapping: Mapping, other: Figure) -> Clip | None:
    """The pose in which another humanoid's joints best fit this one's, if they fit in any."""
    bones = [BONE[bone] for bone in REQUIRED]

    def misfit(pose: Clip) -> float:
        apart = body_positions(pose, mapping) - body_positions(pose, other.mapping)
        return float(length(apart[0, bones]).mean() / leg_of(pose, mapping))

    best = min(wearing_poses(armature, mapping), key=misfit)
    return best if misfit(best) < SNUG_LEGS else None


def leg_of(pose: Clip, mapping: Mapping) -> float:
    return posture.leg_length(body_positions(pose, mapping))


def _guess(armature: Armature) -> tuple[Mapping, str]:
    if not missing(armature.declared):
        return dict(armature.declared), "VRM"
    skeleton = armature.rest.skeleton
    poses = [pose.positions[0] for pose in (armature.bind, armature.rest, armature.action) if pose]
    by_name = map_by_name(skeleton, armature.bones, poses[-1])
    if missing(by_name):
        for positions in poses:
            if by_shape := map_by_shape(skeleton, armature.bones, positions):
                return by_shape, "shape"
    return by_name, "name"


def _figure(armature: Armature, part: Part) -> Figure:
    own = replace(armature, bones=part.bones, bind=part.bind, parts=())
    if set(armature.declared.values()).isdisjoint(part.bones):
        own = replace(own, declared={}, declared_extras={})
    guess = _guess(own) if own.declared or len(part.bones) >= len(REQUIRED) else ({}, "name")
    return Figure(own, *guess, meshes=part.meshes)


def _joined(parts: list[Part]) -> Part:
    bones = tuple(sorted(bone for part in parts for bone in part.bones))
    largest = max(parts, key=lambda part: len(part.bones))
    return Part(bones, largest.bind, tuple(mesh for part in parts for mesh in part.meshes))


def _humanoids_among(armature: Armature, bones: tuple[int, ...]) -> list[tuple[int, ...]]:
    """Split bones that share a skin, or have none, if their names make more than one humanoid."""
    skeleton, free = armature.rest.skeleton, set(bones)
    legs = named_like_legs(skeleton, bones)
    forks = {joint for leg in legs for joint in skeleton.lineage(leg)[:-1]}
    found: dict[int, set[int]] = {}
    # From the leaves up, so that an inner skeleton is taken out of the one that it hangs from.
    for top in sorted(forks, reverse=True) if len(legs) >= 4 else ():
        if len(skeleton.children(top)) > 1:
            below = sorted(free.intersection([top, *skeleton.descendants(top)]))
            if len(below) >= len(REQUIRED) and not missing(
                map_by_name(skeleton, below, armature.rest.positions[0])
            ):
                found[top] = set(below)
                free -= found[top]
    if len(found) < 2:
        return [bones]
    tops = sorted(found)
    for bone in free:
        found[max(tops, key=lambda top: skeleton.fork(top, bone))].add(bone)
    return [tuple(sorted(found[top])) for top in tops]


def _only_hangs_from(body: Figure, part: Part) -> bool:
    """Whether a part carries on from a body's bones, and does not repeat them."""
    rest = body.armature.rest
    return any(map(body.holds, rest.skeleton.lineage(part.bones[0]))) and not find_twins(
        rest, body.armature.bones, body.mapping, part.bones, leg_of(rest, body.mapping)
    )


def _named(figure: Figure, figures: list[Figure]) -> Figure:
    skeleton = figure.armature.rest.skeleton
    anchors = [other.mapping.get("hips", other.armature.bones[0]) for other in figures]
    way = skeleton.lineage(anchor := anchors[figures.index(figure)])
    forks = [skeleton.fork(anchor, other) for other in anchors]
    # What hangs below the figure's own hips is no reason to name it after them.
    shared = max((fork for fork in forks if fork != anchor), default=-1)
    return replace(figure, name=skeleton.names[next(joint for joint in way if joint > shared)])
