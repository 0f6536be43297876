"""A few poses that show up a misplaced joint or a bad weight."""

import numpy as np

from retarget.autorig.bone_sets import bone_lines
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, cross, unit
from retarget.model.humanoid import HUMAN_BONES, other_side
from retarget.model.motion import Clip
from retarget.model.skeleton import Skeleton

_Aims = dict[str, tuple[float, float, float]]


def _both(**left: tuple[float, float, float]) -> _Aims:
    aims = {"left" + part: aim for part, aim in left.items()}
    return aims | {other_side(bone): (-x, y, z) for bone, (x, y, z) in aims.items()}


# Where each bone points. One that is left out moves with its parent.
_AIMS: dict[str, _Aims] = {
    "Arms down": _both(UpperArm=(0.3, -1, 0), LowerArm=(0.2, -1, 0.25)),
    "Reach": _both(Shoulder=(1, 0.4, 0), UpperArm=(0.6, 1, 0.1), LowerArm=(0.2, 1, 0.1)),
    "Stride": {
        **{"leftUpperLeg": (0.1, -0.5, 1), "leftLowerLeg": (0, -1, -0.1)},
        **{"rightUpperLeg": (-0.1, -1, -0.45), "rightLowerLeg": (0, -0.6, -1)},
        **{"leftUpperArm": (0.4, -0.8, -0.7), "leftLowerArm": (0.1, -1, 0.6)},
        **{"rightUpperArm": (-0.4, -0.8, 0.6), "rightLowerArm": (0, 0.7, 1)},
    },
    "Squat": {"spine": (0, 1, 0.35), "chest": (0, 1, 0.55), "neck": (0, 1, 0.2)}
    | _both(UpperLeg=(0.45, -0.3, 1), LowerLeg=(-0.05, -1, -0.5))
    | _both(UpperArm=(0.5, -0.2, 1), LowerArm=(-0.2, 0.2, 1)),
    "Side kick": {"spine": (-0.3, 1, 0), "chest": (-0.5, 1, 0), "head": (0.1, 1, 0)}
    | {"leftUpperLeg": (1, -0.25, 0.2), "leftLowerLeg": (1, -0.4, 0)}
    | _both(UpperArm=(1, -0.3, 0.3), LowerArm=(0, 0.6, 1)),
}
TRIAL_POSES = tuple(_AIMS)
_FISTS = ("Stride", "Side kick")
_LEVEL_FEET = ("Squat",)
_CURL = np.radians(60)


def trial_pose(skeleton: Skeleton, name: str) -> Clip:
    """One of `TRIAL_POSES`, for a skeleton in upright space, with its lower foot on the floor."""
    spans = np.diff(bone_lines(skeleton), axis=1)[:, 0]
    world = quat.identity(len(skeleton) + 1)
    for joint, bone in enumerate(skeleton.names):
        world[joint] = above = world[skeleton.parents[joint]]
        if bone in _AIMS[name]:
            swing = quat.between(quat.rotate(above, spans[joint]), np.array(_AIMS[name][bone]))
            world[joint] = quat.multiply(swing, above)
        elif HUMAN_BONES[bone].part == "finger" and "Thumb" not in bone and name in _FISTS:
            world[joint] = quat.multiply(above, _curl(spans[joint]))
        elif bone.endswith("Foot") and name in _LEVEL_FEET:
            world[joint] = quat.IDENTITY
    rotations = skeleton.to_local(world[:-1])[None]
    pose = Clip.from_root(skeleton, 30, skeleton.offsets[:1], rotations)
    feet = [skeleton.index("leftFoot"), skeleton.index("rightFoot")]
    rise = (pose.positions[0] - skeleton.rest_positions())[feet, 1].min()
    return Clip.from_root(skeleton, 30, skeleton.offsets[:1] - rise * Y, rotations)


def _curl(finger: Floats) -> Floats:
    """Towards a palm that faces down in a T-pose, and so the thigh in an A-pose."""
    return quat.about(unit(cross(finger, -Y - X * np.sign(finger[0]))), _CURL)
