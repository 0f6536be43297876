"""Work out how each joint is turned when its owner stands in our T-pose.

The joints' own axes say nothing, since every tool rolls them differently. Their positions do:
from those alone we tell how the humanoid's bones are turned in a pose, and the difference from
the joints' rotations in that pose is the calibration.
"""

import numpy as np

from retarget.cleanup.joint_limits import rolled_to_hinge
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, dot, length, smoothstep, unit
from retarget.model.humanoid import ARMS, BONE, BONES, LEGS, OFFSETS, PARENTS, SIDES, Limb, both
from retarget.model.motion import Clip
from retarget.rigs.mapping.bones import SPINE, Mapping
from retarget.rigs.mapping.words import split_name
from retarget.rigs.posture import across, leg_length, middle

# A guess that only counts where no frame gives a better one.
_WEAK = 1e-3
_FOOT_SLOPES = np.radians([20, 35])


def body_positions(poses: Clip, mapping: Mapping) -> Floats:
    """Where the humanoid's bones are, (frames, bones, 3), with stand-ins for the unmapped."""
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
    """From a joint to its children or its tip, (frames, 3); zero if it has neither."""
    if children := poses.skeleton.children(joint):
        spans = poses.positions[:, children] - poses.positions[:, joint, None]
        reach = length(spans[0])
        return np.asarray(spans[:, reach >= reach.max() / 2].mean(axis=1))
    return quat.rotate(poses.world_rotations[:, joint], poses.skeleton.tips[joint])


def bone_rotations(poses: Clip, mapping: Mapping, axes: Floats | None, up: Floats) -> Floats:
    """How the humanoid's bones are turned in these poses, in their space: (frames, bones, 4).

    `axes` are the body's if it stands neutrally; its trunk and feet then count as unturned.
    """
    body = body_positions(poses, mapping)
    turns, weights = quat.identity(len(poses), len(BONES)), np.ones((len(poses), len(BONES)))
    if axes is None:
        _posed_trunk(body, turns)
    else:
        turns[:] = axes
    for limb in (*ARMS, *LEGS):
        bend = _aim_limb(body, turns, limb)
        weights[:, [limb.upper, limb.lower, limb.end]] = bend[:, None] + _WEAK
    for side, arm, leg in zip(SIDES, ARMS, LEGS, strict=True):
        if (hand := _hand(poses, mapping, side, turns[:, arm.end])) is not None:
            turns[:, arm.end] = hand
        if axes is None:
            turns[:, leg.end], weights[:, leg.end] = _posed_foot(body, turns[:, leg.end], leg, up)
        else:
            turns[:, leg.end] = _resting_foot(body, axes, leg)
    turns[:, both("Toes")], weights[:, both("Toes")] = (
        turns[:, both("Foot")],
        weights[:, both("Foot")],
    )

    # A joint and its bone are rigidly joined, so the frames only vote on one offset.
    for bone, name in enumerate(BONES):
        if name in mapping:
            joint = poses.world_rotations[:, mapping[name]]
            offset = quat.mean(quat.multiply(quat.inverse(joint), turns[:, bone]), weights[:, bone])
            turns[:, bone] = quat.multiply(joint, offset)
        else:
            turns[:, bone] = turns[:, PARENTS[bone]]
    return turns


def _posed_trunk(body: Floats, turns: Floats) -> None:
    column = [BONE[name] for name in ("hips", *SPINE, "neck", "head")]
    hips, shoulders = across(body, "UpperLeg"), across(body, "UpperArm")
    up = middle(body, "UpperArm") - middle(body, "UpperLeg")
    for step, bone in enumerate(column):
        spans = (body[:, above] - body[:, bone] for above in column[step + 1 :])
        up = next((span for span in spans if length(span).min() > 0.03 * leg_length(body)), up)
        share = min(step / len(SPINE), 1)
        turns[:, bone] = quat.from_axes(hips * (1 - share) + shoulders * share, up)
    turns[:, both("Shoulder")] = turns[:, [BONE["upperChest"]]]


def _aim_limb(body: Floats, turns: Floats, limb: Limb) -> Floats:
    """Point a limb's bones along it, and return how clearly its bend shows their roll, 0 to 1."""
    along = unit(OFFSETS[limb.end])
    upper_span, lower_span = np.diff(body[:, [limb.upper, limb.lower, limb.end]], axis=1).swapaxes(
        0, 1
    )

    def aimed(turn: Floats, span: Floats) -> Floats:
        return quat.multiply(quat.between(quat.rotate(turn, along), span), turn)

    upper = aimed(turns[:, PARENTS[limb.upper]], upper_span)
    bend = smoothstep(length(np.cross(unit(upper_span), unit(lower_span))), 0.2, 0.5)
    turns[:, limb.upper] = rolled_to_hinge(upper, unit(lower_span), limb.hinge, along, bend)
    turns[:, limb.lower] = turns[:, limb.end] = aimed(turns[:, limb.upper], lower_span)
    return bend


def _hand(poses: Clip, mapping: Mapping, side: str, straight: Floats) -> Floats | None:
    """The hand's rotation from its knuckles, where they show that it is not in line, palm down."""
    if side + "Hand" not in mapping:
        return None
    wrist, skeleton = mapping[side + "Hand"], poses.skeleton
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
    if index is None or little is None:
        return None
    out = (index + little) * (1 if side == "left" else -1)
    hand = quat.from_axes(out, np.cross(index - little, out))
    # Knuckles are only roughly level, so a small difference is the model's style.
    apart = length(quat.to_rotvec(quat.multiply(quat.inverse(straight), hand)))
    return hand if len(poses) > 1 or apart[0] > np.radians(35) else None


def _resting_foot(body: Floats, axes: Floats, leg: Limb) -> Floats:
    """Flat on the floor, unless the whole leg is splayed, foot and all."""
    x, y, _ = quat.rotate(quat.inverse(axes), body[0, leg.end] - body[0, leg.upper])
    splay = np.arctan2(x, -y)
    return quat.multiply(axes, quat.about(Z, splay * (abs(splay) > np.radians(15))))


def _posed_foot(body: Floats, shin: Floats, leg: Limb, up: Floats) -> tuple[Floats, Floats]:
    """Level where the foot is down; elsewhere, at a guess, square to the shin."""
    heights, toes = body[:, both("Foot")] @ up, body[:, leg.end + 1] - body[:, leg.end]
    down = body[:, leg.end] @ up < np.percentile(heights, 10) + 0.03 * leg_length(body)
    down &= dot(quat.rotate(shin, Y), up) > 0.8
    sole = np.where(down[:, None], up, quat.rotate(shin, Y))
    left = np.where(toes.any(), np.cross(sole, toes), quat.rotate(shin, X))
    foot = quat.from_axes(left, sole)
    # A runner's foot is seldom flat when it is lowest, but all feet slope alike to their toes.
    _, rise, ahead = quat.rotate(quat.inverse(foot), toes).T
    slope = np.arctan2(-rise, ahead)
    excess = (slope - slope.clip(*_FOOT_SLOPES)) * toes.any()
    return quat.multiply(foot, quat.about(X, excess)), down + _WEAK
