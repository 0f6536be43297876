"""From a sketch of the limbs to a skeleton that is centred in the volume, in upright space."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from retarget.autorig.sketch import Sketch
from retarget.autorig.volume import Volume
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, length, sample, unit
from retarget.model.humanoid import HUMAN_BONES, MIRROR, SIDES, other_side
from retarget.model.skeleton import Skeleton

Places = dict[str, Floats]
"""Humanoid bone -> a point."""


@dataclass(frozen=True)
class JointTuning:
    """Lengths are shares of the figure's height."""

    ankle_height: float = 0.047
    ankle_keypoint_rise: float = 0.02
    """People label an ankle this much higher than riggers put its joint."""
    max_centring: float = 0.035
    max_limb_radius: float = 0.075
    """A thicker section is not of one limb alone."""
    max_bend: float = 0.025
    """How far a limb departs from straight, in depth. A skirt's middle, or hair's, is further."""
    depth_stiffness: float = 0.12
    """What a chain pays to change its depth by a voxel, in full rewards for being central."""
    spine_shares: tuple[float, ...] = (0.08, 0.28, 0.5, 0.74)
    """Hips to upper chest, of the way from the hip joints to the neck."""
    toe_share: float = 0.62
    """Of the way from the ankle to the foot's tip."""


TUNING = JointTuning()


def skeleton_through(places: Mapping[str, Floats], ends: Mapping[str, Floats]) -> Skeleton:
    """The humanoid's bones that have a place, and where those with nothing after them end."""
    names = tuple(bone for bone in HUMAN_BONES if bone in places)
    parents = tuple(names.index(HUMAN_BONES[b].parent) if b != "hips" else -1 for b in names)
    points = np.array([places[bone] for bone in names])
    tips = np.array([ends.get(bone, places[bone]) for bone in names]) - points
    return Skeleton(names, parents, points - np.vstack([points, np.zeros(3)])[list(parents)], tips)


def places_in(skeleton: Skeleton) -> tuple[Places, Places]:
    """The inverse of `skeleton_through`."""
    points = dict(zip(skeleton.names, skeleton.rest_positions(), strict=True))
    tips = zip(skeleton.names, skeleton.tips, strict=True)
    return points, {bone: points[bone] + tip for bone, tip in tips if tip.any()}


def symmetrised(places: Places) -> Places:
    """Each point halfway to its twin's mirror image."""
    return {bone: (p + places[other_side(bone)] * MIRROR) / 2 for bone, p in places.items()}


def toes_ahead(points: Floats, sketch: Sketch) -> float:
    """How far the feet stick out towards +Z from under the shins, by points of the surface."""
    leads = []
    for x, y in sketch.legs[:, 2]:
        near = points[np.abs(points[:, 0] - x) < 0.04]
        heights, depths = near[:, 1] - y, near[:, 2]
        foot, shin = depths[np.abs(heights + 0.04) < 0.025], depths[np.abs(heights - 0.03) < 0.02]
        if len(foot) and len(shin):
            leads.append(np.percentile(foot, [2, 98]).mean() - np.median(shin))
    return float(np.mean(leads or [0]))


def place_body(volume: Volume, sketch: Sketch) -> tuple[Places, Places]:
    """The body's 22 joints, and the ends of the head and the toes."""
    places: Places = {}
    ends: Places = {}
    for side, arm, leg in zip(SIDES, sketch.arms, sketch.legs, strict=True):
        shoulder, elbow, wrist = _arm(volume, arm)
        hip, knee, ankle = _leg(volume, leg, sketch.nose_height is not None)
        toes, ends[side + "Toes"] = _foot(volume, ankle)
        limbs = {"UpperArm": shoulder, "LowerArm": elbow, "Hand": wrist, "UpperLeg": hip}
        limbs |= {"LowerLeg": knee, "Foot": ankle, "Toes": toes}
        places |= {side + part: point for part, point in limbs.items()}

    hips, shoulders = (
        (places["left" + part] + places["right" + part]) / 2 for part in ("UpperLeg", "UpperArm")
    )
    neck, places["head"], ends["head"] = _neck_and_head(volume, shoulders, sketch.nose_height)
    places["neck"] = neck
    column = hips + np.outer(TUNING.spine_shares, neck - hips)
    # Halfway to the middle of the trunk, which a belly or a backpack draws off the spine.
    column[1:, 2] = (column[1:, 2] + _central_depths(volume, column[:, :2])[1:]) / 2
    places |= dict(zip(("hips", "spine", "chest", "upperChest"), column, strict=True))
    for side in SIDES:
        places[side + "Shoulder"] = shoulders + 0.25 * (places[side + "UpperArm"] - shoulders)
    return places, ends


def _arm(volume: Volume, sketched: Floats) -> Floats:
    shoulder, elbow, wrist = np.column_stack([sketched, _central_depths(volume, sketched)])
    # A straight arm shows little of where it bends.
    along = unit(wrist - shoulder)
    elbow = elbow + 0.5 * along * (((shoulder + wrist) / 2 - elbow) @ along)
    elbow, wrist = _centred(volume, elbow, along), _centred(volume, wrist, wrist - elbow)
    # The shoulder itself has no section of its own, so the arm's middle line is carried into it.
    biceps = _centred(volume, shoulder + 0.45 * (elbow - shoulder), elbow - shoulder)
    shoulder = (shoulder + elbow + (biceps - elbow) / 0.55) / 2
    shoulder[2] = np.clip(shoulder[2], *(elbow[2] + TUNING.max_bend * np.array([-1, 1])))
    return np.array([shoulder, elbow, wrist])


def _leg(volume: Volume, sketched: Floats, is_keypoints: bool) -> Floats:
    hip, knee, shin = np.column_stack([sketched, _central_depths(volume, sketched)])
    height = shin[1]
    if is_keypoints:
        height -= TUNING.ankle_keypoint_rise
        # Unless it stands on something.
        height = (height + TUNING.ankle_height) / 2 if height < 0.1 else height
    # Any lower, and the section would be of the foot.
    shin = _centred(volume, np.array([shin[0], height + 0.035, shin[2]]), Y)
    knee = _centred(volume, knee, Y)
    ankle = shin + (shin - knee) * 0.035 / max(knee[1] - shin[1], 0.1)
    ankle[1] = height
    straight = np.interp(knee[1], [ankle[1], hip[1]], [ankle[2], hip[2]])
    knee[2] = np.clip(knee[2], straight - TUNING.max_bend, straight + TUNING.max_bend)
    return np.array([hip, knee, ankle])


def _central_depths(volume: Volume, chain: Floats) -> Floats:
    """For a chain's (x, y), the z at which it runs deepest in the volume, by Viterbi's method."""
    between = 8
    line = sample(chain, np.arange((len(chain) - 1) * between + 1) / between)
    cells = volume.nearest_cells(np.column_stack([line, np.zeros(len(line))]))
    # A sketch may just miss a thin limb.
    reach = round(0.012 / volume.cell)
    columns = np.array(
        [
            volume.depth[max(x - reach, 0) : x + reach + 1, max(y - reach, 0) : y + reach + 1].mean(
                axis=(0, 1)
            )
            for x, y, _ in cells
        ]
    )
    rewards = columns / (columns.max(axis=1, keepdims=True) + 1e-9)
    levels = np.arange(rewards.shape[1])
    bends = TUNING.depth_stiffness * np.abs(levels[:, None] - levels) ** 1.5
    best, sources = rewards[0], []
    for reward in rewards[1:]:
        sources.append((best - bends).argmax(axis=1))
        best = (best - bends).max(axis=1) + reward
    path = [best.argmax()]
    for source in reversed(sources):
        path.append(source[path[-1]])
    smooth = ndimage.gaussian_filter1d(np.array(path[::-1], float), 1, mode="nearest")
    return np.asarray(volume.origin[2] + volume.cell * smooth[::between])


def _section(volume: Volume, centre: Floats, normal: Floats, radius: float) -> Floats:
    """(points, 3): the piece of a cross-section that is nearest to its centre, a voxel apart."""
    steps = np.arange(-(count := int(radius / volume.cell)), count + 1) * volume.cell
    flat = np.stack(np.meshgrid(steps, steps, [0]), axis=-1)[:, :, 0]
    points = centre + quat.rotate(quat.between(Z, normal), flat)
    # The other leg may touch this one.
    is_own_side = points[..., 0] * centre[0] >= 0 if abs(centre[0]) > 0.015 else True
    pieces, count = ndimage.label(volume.contains(points) & is_own_side)
    nearest = np.where(pieces > 0, length(flat), np.inf).argmin()
    return np.asarray(points[(pieces == pieces.flat[nearest]) & (count > 0)])


def _centred(volume: Volume, point: Floats, direction: Floats) -> Floats:
    """The middle of a limb's section, or else the point as it is."""
    section = _section(volume, point, direction, 2 * TUNING.max_limb_radius)
    if not 0 < len(section) * volume.cell**2 < np.pi * TUNING.max_limb_radius**2:
        return point
    # By depth, so that a cuff or a flap counts for little.
    shift = np.average(section, 0, volume.depth_at(section) ** 2 + 1e-12) - point
    return point + shift if length(shift) < TUNING.max_centring else point


def _foot(volume: Volume, ankle: Floats) -> tuple[Floats, Floats]:
    """The ball of the foot, and its tip."""
    sole = _section(volume, ankle * (1, 0.4, 1), Y, 0.2)
    tip = ankle * (1, 0.3, 1) + 0.03 * Z
    if len(sole) and sole[:, 2].max() > tip[2]:
        tip = sole[sole[:, 2] > sole[:, 2].max() - 0.015].mean(axis=0) * (1, 0.75, 1) + 0.007 * Z
    ball = ankle + TUNING.toe_share * (tip - ankle)
    return np.array([ball[0], tip[1], ball[2]]), tip


def hand_end(volume: Volume, elbow: Floats, wrist: Floats) -> Floats:
    """Follow the hand's sections outwards until they stop."""
    point, direction = wrist, unit(wrist - elbow)
    for _ in range(int(max(1.5 * float(length(wrist - elbow)), 0.12) / volume.cell)):
        ahead = point + direction * volume.cell
        section = _section(volume, ahead, direction, 0.035)
        if not len(section):
            break
        point = (ahead + section.mean(axis=0)) / 2
    return point if length(point - wrist) > 0.03 else wrist + 0.03 * direction


def _neck_and_head(volume: Volume, shoulders: Floats, nose: float | None) -> Floats:
    """The neck's joint, the head's, and the top of the head."""
    midline = volume.solid[volume.nearest_cells(shoulders)[0]].any(axis=1)
    highest = float(volume.origin[1] + volume.cell * np.flatnonzero(midline).max(initial=0))
    top = max(highest, float(shoulders[1]) + 0.05)
    face = np.clip(nose or 0, shoulders[1] + 0.3 * (top - shoulders[1]), top)
    heights = np.linspace(shoulders[1], face, 17)
    line = np.column_stack([np.full(len(heights), shoulders[0]), heights])
    line = np.column_stack([line, _central_depths(volume, line)])
    # The neck is as thick as the largest disc in its section, whatever hair hangs beside it.
    cells = volume.nearest_cells(line)
    radii = np.array(
        [ndimage.distance_transform_edt(volume.solid[:, y]).max() for y in cells[:, 1]]
    )
    narrowest = 1 + radii[1:13].argmin()
    is_skull = radii[narrowest:] > radii[narrowest] + 0.4 * (
        radii[narrowest:].max() - radii[narrowest]
    )
    head = line[np.clip(narrowest + is_skull.argmax(), 9 if nose else 5, 13)].copy()
    # A chin and a nose draw the middle forwards.
    head[2] = (head[2] + line[narrowest, 2] + shoulders[2]) / 3
    neck = shoulders + 0.35 * (head - shoulders)
    crown = _central_depths(volume, np.array([head[:2], [head[0], (head[1] + 4 * top) / 5]]))[1]
    return np.array([neck, head, [head[0], top, crown]])
