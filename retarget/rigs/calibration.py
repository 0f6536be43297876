"""T-pose calibration: the fixed rotation between each of a rig's joints and its humanoid bone.

The joints' own axes say nothing, since every tool rolls them differently. Their positions do:
they give the humanoid's bone rotations in a pose, and the difference from the joints' rotations
in that pose is the calibration.
"""

from dataclasses import dataclass

import numpy as np

from retarget.cleanup.joint_limits import roll_to_hinge
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, dot, length, smoothstep, unit
from retarget.model.humanoid import ARMS, BONE, BONES, LEGS, OFFSETS, PARENTS, SIDES, Limb, both
from retarget.model.motion import Clip
from retarget.rigs.mapping.bone_names import split_name
from retarget.rigs.mapping.bones import SPINE, Mapping
from retarget.rigs.posture import left_axis, leg_length, midpoint


@dataclass(frozen=True)
class CalibrationTuning:
    """For reading the humanoid's bone rotations from joint positions."""

    guess_weight: float = 1e-3
    """Of a frame that does not show a bone's roll, against 1 for a frame that does."""
    foot_slope_deg: tuple[float, float] = (20, 35)
    """The least and greatest slope from ankle to toes, on a foot that stands flat."""
    min_leg_splay_deg: float = 15
    """A leg that rests further out than this was rotated foot and all."""
    min_hand_offset_deg: float = 35
    """A resting hand nearer than this to flat and palm down counts as exactly so."""
    max_spine_slant_deg: float = 40
    """A spine bone that mostly points further from the trunk's axis says nothing of up."""


TUNING = CalibrationTuning()


def body_positions(poses: Clip, mapping: Mapping) -> Floats:
    """The humanoid bones' positions (frames, bones, 3), in the space and unit of `poses`.

    An unmapped hand, foot or toe is at the end of the bone before, and any other on its parent.
    """
    body = np.zeros((len(poses), len(BONES), 3))
    for bone, name in enumerate(BONES):
        parent = PARENTS[bone]
        if name in mapping:
            body[:, bone] = poses.positions[:, mapping[name]]
            continue
        body[:, bone] = body[:, parent]
        if name.endswith(("Hand", "Foot", "Toes")) and BONES[parent] in mapping:
            body[:, bone] += bone_end(poses, mapping[BONES[parent]])
        if name.endswith(("Hand", "Foot")) and not (body[:, bone] - body[:, parent]).any():
            body[:, bone] += body[:, parent] - body[:, PARENTS[parent]]
    return body


def bone_end(poses: Clip, joint: int) -> Floats:
    """The vector (frames, 3) from a joint to its further children or its tip, or else zero."""
    if children := poses.skeleton.children(joint):
        spans = poses.positions[:, children] - poses.positions[:, joint, None]
        reach = length(spans[0])
        return np.asarray(spans[:, reach >= reach.max() / 2].mean(axis=1))
    return quat.rotate(poses.world_rotations[:, joint], poses.skeleton.tips[joint])


def bone_rotations(poses: Clip, mapping: Mapping, axes: Floats | None, up: Floats) -> Floats:
    """The humanoid bones' world rotations (frames, bones, 4), in the space of `poses`.

    `axes` is `posture.neutral_axes`, if the body stands neutrally; its trunk and feet then count
    as unrotated. `up` is the unit up axis of that space.
    """
    body = body_positions(poses, mapping)
    rotations, weights = quat.identity(len(poses), len(BONES)), np.ones((len(poses), len(BONES)))
    if axes is None:
        _orient_trunk(body, rotations)
    else:
        rotations[:] = axes
    for limb in (*ARMS, *LEGS):
        bend = _aim_limb(body, rotations, limb)
        weights[:, [limb.upper, limb.lower, limb.end]] = bend[:, None] + TUNING.guess_weight
    for side, arm, leg in zip(SIDES, ARMS, LEGS, strict=True):
        if (hand := _hand_rotation(poses, mapping, side, rotations[:, arm.end])) is not None:
            if side + "Hand" not in mapping:
                # With no joint at the wrist, the forearm's twist is what turns the palm.
                roll = quat.twist_angle(
                    quat.multiply(quat.inverse(rotations[:, arm.lower]), hand), X
                )
                rotations[:, arm.lower] = quat.multiply(
                    rotations[:, arm.lower], quat.about(X, roll)
                )
            rotations[:, arm.end] = hand
        if axes is None:
            rotations[:, leg.end], weights[:, leg.end] = _posed_foot(
                body, rotations[:, leg.end], leg, up
            )
        else:
            rotations[:, leg.end] = _resting_foot(body, axes, leg)
    rotations[:, both("Toes")] = rotations[:, both("Foot")]
    weights[:, both("Toes")] = weights[:, both("Foot")]

    # A joint and its bone are rigidly joined, so the frames only vote on one offset.
    for bone, name in enumerate(BONES):
        if name in mapping:
            joint = poses.world_rotations[:, mapping[name]]
            offset = quat.mean(
                quat.multiply(quat.inverse(joint), rotations[:, bone]), weights[:, bone]
            )
            rotations[:, bone] = quat.multiply(joint, offset)
        else:
            rotations[:, bone] = rotations[:, PARENTS[bone]]
    return rotations


def _orient_trunk(body: Floats, rotations: Floats) -> None:
    """Set the rotations from hips to head, and the shoulders', for a body in any pose."""
    column = [BONE[name] for name in ("hips", *SPINE, "neck", "head")]
    hips, shoulders = left_axis(body, "UpperLeg"), left_axis(body, "UpperArm")
    up = trunk = midpoint(body, "UpperArm") - midpoint(body, "UpperLeg")

    def follows_trunk(span: Floats) -> bool:
        cosine = np.median(dot(unit(span), unit(trunk)))
        return bool(cosine > np.cos(np.radians(TUNING.max_spine_slant_deg)))

    for step, bone in enumerate(column):
        spans = (body[:, above] - body[:, bone] for above in column[step + 1 :])
        up = next((span for span in spans if length(span).min() > 0.03 * leg_length(body)), up)
        up = up if step > len(SPINE) or follows_trunk(up) else trunk
        blend = min(step / len(SPINE), 1)
        rotations[:, bone] = quat.from_axes(hips * (1 - blend) + shoulders * blend, up)
    rotations[:, both("Shoulder")] = rotations[:, [BONE["upperChest"]]]


def _aim_limb(body: Floats, rotations: Floats, limb: Limb) -> Floats:
    """Point a limb's bones along it, and return how clearly its bend shows their roll, 0 to 1."""
    bone_axis = unit(OFFSETS[limb.end])
    start, mid, end = (body[:, joint] for joint in (limb.upper, limb.lower, limb.end))
    upper_span, lower_span = mid - start, end - mid

    def aimed(rotation: Floats, span: Floats) -> Floats:
        return quat.multiply(quat.between(quat.rotate(rotation, bone_axis), span), rotation)

    upper = aimed(rotations[:, PARENTS[limb.upper]], upper_span)
    bend = smoothstep(length(np.cross(unit(upper_span), unit(lower_span))), 0.2, 0.5)
    rotations[:, limb.upper] = roll_to_hinge(upper, unit(lower_span), limb.hinge, bone_axis, bend)
    rotations[:, limb.lower] = rotations[:, limb.end] = aimed(rotations[:, limb.upper], lower_span)
    return bend


def _hand_rotation(poses: Clip, mapping: Mapping, side: str, straight: Floats) -> Floats | None:
    """The hand's rotation from its knuckles, where they show that it is not in line, palm down."""
    wrist, skeleton = mapping.get(side + "Hand", mapping[side + "LowerArm"]), poses.skeleton
    words = {
        joint: set(split_name(skeleton.names[joint]).words) for joint in skeleton.descendants(wrist)
    }

    def knuckle(*names: str) -> Floats | None:
        chain = [joint for joint, found in words.items() if found.intersection(names)]
        spans = poses.positions[:, chain] - poses.positions[:, wrist, None]
        reach = length(spans[0])
        # A bone inside the palm may come first.
        return spans[:, np.argmax(reach > 0.45 * reach.max())] if chain else None

    index, little = knuckle("index"), knuckle("pinky", "little")
    if little is None and side + "Hand" not in mapping:
        little = knuckle("ring")
    if index is None or little is None:
        return None
    out = (index + little) * (1 if side == "left" else -1)
    hand = quat.from_axes(out, np.cross(index - little, out))
    # Knuckles are only roughly level, so a small difference is the model's style.
    angles = length(quat.to_rotvec(quat.multiply(quat.inverse(straight), hand)))
    return hand if len(poses) > 1 or angles[0] > np.radians(TUNING.min_hand_offset_deg) else None


def _resting_foot(body: Floats, axes: Floats, leg: Limb) -> Floats:
    """Flat on the floor, unless the whole leg is splayed, foot and all."""
    x, y, _ = quat.rotate(quat.inverse(axes), body[0, leg.end] - body[0, leg.upper])
    splay = np.arctan2(x, -y)
    return quat.multiply(
        axes, quat.about(Z, splay * (abs(splay) > np.radians(TUNING.min_leg_splay_deg)))
    )


def _posed_foot(body: Floats, shin: Floats, leg: Limb, up: Floats) -> tuple[Floats, Floats]:
    """A foot's rotation and its weight: level where it is down, and else square to the shin."""
    heights, toes = body[:, both("Foot")] @ up, body[:, leg.end + 1] - body[:, leg.end]
    is_down = body[:, leg.end] @ up < np.percentile(heights, 10) + 0.03 * leg_length(body)
    is_down &= dot(quat.rotate(shin, Y), up) > 0.8
    sole = np.where(is_down[:, None], up, quat.rotate(shin, Y))
    left = np.where(toes.any(), np.cross(sole, toes), quat.rotate(shin, X))
    foot = quat.from_axes(left, sole)
    # A runner's foot is seldom flat when it is lowest, but all feet slope alike to their toes.
    _, rise, ahead = quat.rotate(quat.inverse(foot), toes).T
    slope = np.arctan2(-rise, ahead)
    excess = (slope - slope.clip(*np.radians(TUNING.foot_slope_deg))) * toes.any()
    return quat.multiply(foot, quat.about(X, excess)), is_down + TUNING.guess_weight
