"""The whole humanoid, with fingers and eyes as bones. Whatever poses those gets them here."""

from functools import lru_cache

import numpy as np

from retarget.math.arrays import Floats, length
from retarget.model.face import gaze_rotation
from retarget.model.fingers import FINGER_BONES, FLAT, joint_points, local_rotations
from retarget.model.humanoid import AVERAGE, BONE, EYE_BONES, HUMAN_BONES
from retarget.model.motion import Clip, Motion
from retarget.model.skeleton import Skeleton

# An adult's, from the head's joint, in metres.
_EYE_OFFSETS = np.array([[0.032, 0.055, 0.075], [-0.032, 0.055, 0.075]])


def whole_body_clip(motion: Motion, finger_rest: Floats = FLAT, gaze_share: float = 1.0) -> Clip:
    """The motion on `BONES`, then `FINGER_BONES` if it has fingers, then `EYE_BONES` if a face.

    A finger's rotation is the identity at the angles `finger_rest`, (side, digit, 5). The eyes
    rotate by `gaze_share` of the gaze.
    """
    rotations = [motion.rotations]
    if motion.fingers is not None:
        rotations.append(local_rotations(motion.fingers, finger_rest))
    if motion.face is not None:
        rotations += [gaze_rotation(motion.face, gaze_share)[:, None]] * len(EYE_BONES)
    skeleton = _whole_skeleton(motion.skeleton, motion.fingers is not None, motion.face is not None)
    return Clip.from_root(skeleton, motion.fps, motion.root, np.concatenate(rotations, axis=1))


def with_fingers(skeleton: Skeleton, scale: float | None = None) -> Skeleton:
    """A skeleton that has both hands under their humanoid names, with `FINGER_BONES` added, flat.

    They are an adult's times `scale`, or else in proportion to its hands.
    """
    points = joint_points(np.stack([FLAT, FLAT])) * (scale or hand_scale(skeleton))
    spans = np.diff(points, axis=2, prepend=0)
    tips = np.zeros((2, 5, 3, 3))
    tips[:, :, 2] = spans[:, :, 3]
    return _extended(skeleton, FINGER_BONES, spans[:, :, :3].reshape(-1, 3), tips.reshape(-1, 3))


def hand_scale(skeleton: Skeleton) -> float:
    """The length of a humanoid's hand over an average adult's."""
    hand = BONE["leftHand"]
    return float(length(skeleton.tips[hand]) / length(AVERAGE.tips[hand]))


# A live stream asks for the same skeleton in every frame.
@lru_cache(maxsize=8)
def _whole_skeleton(body: Skeleton, has_fingers: bool, has_eyes: bool) -> Skeleton:
    skeleton = with_fingers(body) if has_fingers else body
    return _extended(skeleton, EYE_BONES, _EYE_OFFSETS, 0 * _EYE_OFFSETS) if has_eyes else skeleton


def _extended(
    skeleton: Skeleton, bones: tuple[str, ...], offsets: Floats, tips: Floats
) -> Skeleton:
    names = (*skeleton.names, *bones)
    parents = (*skeleton.parents, *(names.index(HUMAN_BONES[bone].parent) for bone in bones))
    return Skeleton(
        names, parents, np.vstack([skeleton.offsets, offsets]), np.vstack([skeleton.tips, tips])
    )
