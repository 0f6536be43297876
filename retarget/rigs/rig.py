"""A Rig: an armature that is known to be a humanoid, measured and ready to be driven."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from retarget.errors import MocapError
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, length
from retarget.model.armature import Armature
from retarget.model.humanoid import (
    ARMS,
    AVERAGE,
    BONE,
    BONES,
    EYE_BONES,
    LEGS,
    PARENTS,
    both,
    limb_length,
)
from retarget.model.motion import Clip, Frames
from retarget.model.skeleton import Skeleton
from retarget.rigs import posture
from retarget.rigs.calibration import body_positions, bone_end, bone_rotations
from retarget.rigs.digits import Digits, find_digits, find_eyes, read_angles
from retarget.rigs.figures import Figure, characters_among, find_figures
from retarget.rigs.mapping.bones import REQUIRED, Mapping, missing_bones
from retarget.rigs.mapping.fingers_and_eyes import FINGERS_AND_EYES, chains_of, check_choices
from retarget.rigs.mapping.mapping_file import NamedMapping
from retarget.rigs.other_skeletons import OtherSkeletons, find_other_skeletons

_MAX_CALIBRATION_FRAMES, _MAX_SURVEYED_FRAMES = 200, 2000


@dataclass(frozen=True, eq=False)
class Rig:
    """An armature with its mapping to the humanoid, and its calibration. Any thread may use it."""

    armature: Armature
    """Its bones are those of the driven character alone."""
    mapping: Mapping
    found_by: dict[str, str]
    """How each bone was mapped: "VRM", "name", "shape" or "user"."""
    skeleton: Skeleton
    """The humanoid with this rig's proportions, in metres. An unmapped bone has no length."""
    reference: Clip
    """The one frame that the rig was measured in."""
    reference_rotations: Floats
    """(bones, 4): the humanoid bones' world rotations in that frame."""
    is_neutral: bool
    """Whether that frame stands upright, or had to be straightened."""
    to_file: Floats
    """The rotation from our axes to the file's."""
    units_per_metre: float
    """How many of the file's units make a metre."""
    other_skeletons: OtherSkeletons = field(default_factory=OtherSkeletons)
    """What the file's other skeletons do meanwhile."""
    chosen_fingers_and_eyes: NamedMapping = field(default_factory=dict)
    """The user's, by name, so that they hold when a root bone is added."""

    @property
    def is_settled(self) -> bool:
        """Whether no action could have changed its pose, its axes, or which character it is."""
        is_alone = not self.other_skeletons.characters
        return self.is_neutral and self.armature.is_metric_y_up and is_alone

    @cached_property
    def guessed_fingers_and_eyes(self) -> Mapping:
        """Whatever the user chose."""
        eyes = reversed(find_eyes(self.armature, self.mapping).items())
        return self._guessed_digits.named() | {bone: joint for joint, bone in eyes}

    @cached_property
    def fingers_and_eyes(self) -> Mapping:
        """The guesses, overridden by the user's choices."""
        names, chosen = self.armature.rest.skeleton.names, self.chosen_fingers_and_eyes
        return merged_mapping(self.guessed_fingers_and_eyes, chosen, names, FINGERS_AND_EYES)

    @cached_property
    def digits(self) -> Digits:
        """Its fingers and thumbs, if it has any."""
        if not self.chosen_fingers_and_eyes:
            return self._guessed_digits
        chains = chains_of(self.fingers_and_eyes)
        hands = self.reference_rotations[None, both("Hand")]
        return Digits(chains, read_angles(chains, self.reference, hands)[0])

    @cached_property
    def eyes(self) -> dict[int, str]:
        """Joint -> the eye that it plays. One that was guessed may have several joints."""
        guessed = find_eyes(self.armature, self.mapping)
        if not self.chosen_fingers_and_eyes:
            return guessed
        own = {self.fingers_and_eyes[e]: e for e in EYE_BONES if e in self.fingers_and_eyes}
        confirmed = {eye for joint, eye in own.items() if guessed.get(joint) == eye}
        return {joint: eye for joint, eye in guessed.items() if eye in confirmed} | own

    @cached_property
    def _guessed_digits(self) -> Digits:
        return find_digits(self.armature, self.mapping, self.reference, self.reference_rotations)

    def named_mapping(self, bones: Iterable[str] = BONES) -> NamedMapping:
        """Each of these bones, which may be fingers and eyes, -> its joint's name, or None."""
        names, mapping = self.armature.rest.skeleton.names, self.mapping | self.fingers_and_eyes
        return {bone: names[mapping[bone]] if bone in mapping else None for bone in bones}


def build_rig(armature: Armature, chosen: NamedMapping | None = None) -> Rig:
    """Map and measure an armature. The user's choices override what is guessed.

    Raises MocapError, with a clause that says why, if it cannot be a humanoid.
    """
    figures = find_figures(armature)
    body = chosen_figure(figures, chosen or {})
    armature, (mapping, found_by) = body.armature, _map(body, chosen or {})
    poses, axes = _reference_poses(armature, mapping)
    bodies = body_positions(poses, mapping)
    for limb in (*ARMS, *LEGS):
        spans = length(np.diff(bodies[0, [limb.upper, limb.lower, limb.end]], axis=0))
        if not spans.min() > 1e-3 * posture.leg_length(bodies):
            raise MocapError(f"its {BONES[limb.upper + spans.argmin()]} has no length")
    if len(poses) == 1 and not chosen and posture.is_on_all_fours(bodies[0]):
        raise MocapError("it is not a humanoid: it stands on four legs")

    to_file = _file_axes(armature, mapping, axes)
    rotations = bone_rotations(poses, mapping, axes, quat.rotate(to_file, Y))
    units = 1.0 if armature.is_metric_y_up else _units_per_metre(posture.leg_length(bodies))
    skeleton = _measure(poses[:1], mapping, rotations[0], axes, units)
    other_skeletons = find_other_skeletons(figures, body, mapping, quat.rotate(to_file, Y))
    reference = poses[:1], rotations[0], axes is not None
    rig = Rig(armature, mapping, found_by, skeleton, *reference, to_file, units, other_skeletons)
    if extras := {bone: name for bone, name in (chosen or {}).items() if bone not in BONE}:
        rig = replace(rig, chosen_fingers_and_eyes=extras)
        check_choices(rig.fingers_and_eyes, rig.guessed_fingers_and_eyes, mapping, poses.skeleton)
    return rig


def chosen_figure(figures: list[Figure], chosen: NamedMapping) -> Figure:
    """The one whose hips a mapping names, or else another of its bones.

    Otherwise it is the first character that the armature's action moves, or the first.
    """
    armature = figures[0].armature
    for name in filter(None, map(chosen.get, BONES)):
        joint = _joint_named(armature.rest.skeleton.names, name)
        for figure in figures:
            if figure.holds(joint) and (figure.is_humanoid or all(map(chosen.get, REQUIRED))):
                return figure
    characters = characters_among(figures)
    if (action := armature.action) and len(characters) > 1:
        moves = np.ptp(_spread(action, _MAX_SURVEYED_FRAMES).rotations, axis=0).max(axis=1) > 1e-4
        characters.sort(key=lambda figure: not moves[list(figure.mapping.values())].any())
    return characters[0]


def merged_mapping(
    guessed: Mapping, chosen: NamedMapping, names: tuple[str, ...], bones: Iterable[str] = BONES
) -> Mapping:
    """The guesses, overridden by the user's choices. Raises MocapError for an unknown name."""
    picked = {bone: _joint_named(names, name) for bone, name in chosen.items() if name}
    kept = {b: j for b, j in guessed.items() if b not in chosen and j not in picked.values()}
    return {bone: (kept | picked)[bone] for bone in bones if bone in kept | picked}


def _map(figure: Figure, chosen: NamedMapping) -> tuple[Mapping, dict[str, str]]:
    armature, guessed, method = figure.armature, figure.mapping, figure.method
    names = armature.rest.skeleton.names
    # A joint of the body that is given to a finger is reported as such, and not as missing.
    mapping = merged_mapping(guessed, {b: chosen[b] for b in chosen if b in BONE}, names)
    if absent := missing_bones(mapping):
        raise MocapError(
            f"it is not a humanoid, or needs a mapping: no bone was found for {', '.join(absent)}"
        )
    for bone, joint in mapping.items():
        for other in (
            b for b in mapping if b != bone and BONE[b] in AVERAGE.descendants(BONE[bone])
        ):
            if mapping[other] in armature.rest.skeleton.path_from_root(joint):
                raise MocapError(f"{other} is mapped to {names[mapping[other]]!r}, above {bone}")
        if list(mapping.values()).count(joint) > 1:
            raise MocapError(f"{names[joint]!r} is mapped to more than one bone")
    return mapping, {
        b: method if guessed.get(b) == joint else "user" for b, joint in mapping.items()
    }


def _joint_named(names: tuple[str, ...], name: str) -> int:
    if name in names:
        return names.index(name)
    alike = [j for j, other in enumerate(names) if other.casefold() == name.strip().casefold()]
    if len(alike) != 1:
        raise MocapError(f"the mapping names {name!r}, and it has {len(alike) or 'no'} such bones")
    return alike[0]


def _reference_poses(armature: Armature, mapping: Mapping) -> tuple[Clip, Floats | None]:
    for pose in (armature.bind, armature.rest):
        if pose and (axes := posture.neutral_axes(body_positions(pose, mapping)[0])) is not None:
            return pose, axes
    return _spread(armature.action or armature.rest, _MAX_CALIBRATION_FRAMES), None


def _spread(frames: Frames, most: int) -> Clip:
    return frames[:: -(-len(frames) // most)]


def _file_axes(armature: Armature, mapping: Mapping, axes: Floats | None) -> Floats:
    """New motion faces the way that the rig does, so that it matches the clips it has."""
    at_rest = body_positions(armature.rest, mapping)[0]
    up = Y
    if not armature.is_metric_y_up:
        action = armature.action or armature.rest
        bodies = body_positions(action[:: max(5, len(action) // _MAX_SURVEYED_FRAMES)], mapping)
        up = posture.up_in_action(bodies, None if axes is None else quat.rotate(axes, Y))
    left = posture.left_axis(at_rest, "UpperLeg")
    if axes is None or abs(left @ up) > 0.7:
        return quat.between(Y, up)
    left = left - up * (left @ up)
    stands = posture.neutral_axes(at_rest) is not None
    return quat.from_axes(posture.snap_to_axis(left, 4 if stands else 90), up)


def _units_per_metre(leg: float) -> float:
    """Metres or centimetres where the legs' length fits; otherwise an adult of average size."""
    return 1.0 if leg < 2 else 100.0 if 55 < leg < 125 else leg / limb_length(AVERAGE)


def _measure(
    pose: Clip, mapping: Mapping, rotations: Floats, axes: Floats | None, units: float
) -> Skeleton:
    body, parents = body_positions(pose, mapping)[0], np.array(PARENTS)
    offsets = quat.rotate(quat.inverse(rotations[parents]), body - body[parents]) / units
    leg = posture.leg_length(body) / units
    size = leg / limb_length(AVERAGE)
    tips = AVERAGE.tips * size
    for bone in (*both("Hand"), *both("Toes")):
        if BONES[bone] in mapping:
            end = quat.rotate(
                quat.inverse(rotations[bone]), bone_end(pose, mapping[BONES[bone]])[0]
            )
            if length(end) > 0.02 * leg * units:
                # A hand's children are its knuckles, half-way along it.
                is_palm = bone in both("Hand") and pose.skeleton.children(mapping[BONES[bone]])
                tips[bone] = end / units * (2 if is_palm else 1)
    for toes in both("Toes"):
        if BONES[toes] not in mapping:
            # The foot's end, if it has one, is the tip of the toes and not their joint.
            found = offsets[toes] @ Z > 0.05 * leg
            offsets[toes] = (
                offsets[toes] * [1, offsets[toes, 1] < 0, 0.75]
                if found
                else AVERAGE.offsets[toes] * size
            )

    toes_below = -np.minimum(offsets, offsets + tips)[both("Toes"), 1].min()
    ankle_height = toes_below if toes_below > 0.03 * leg else 0.09 * leg
    if axes is not None:
        # A character that was modelled standing on zero tells us how thick its soles are.
        above_zero = posture.midpoint(body, "Foot") @ quat.rotate(axes, Y) / units
        if (
            -0.03 * leg < above_zero < 0.6 * leg
            and offsets[both("Toes"), 1].min() + above_zero > -0.1 * leg
        ):
            ankle_height = above_zero
    offsets[0] = 0
    ankles = Skeleton(BONES, PARENTS, offsets, tips).rest_positions()[both("Foot")]
    offsets[0] = Y * (ankle_height - ankles[:, 1].mean())
    return Skeleton(BONES, PARENTS, offsets, tips)
