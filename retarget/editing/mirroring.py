"""Swap a motion's left and right."""

from dataclasses import replace

import numpy as np

from retarget.model.face import CHANNELS
from retarget.model.humanoid import BODY_PARTS, MIRROR, mirror_rotations, other_side
from retarget.model.motion import Motion

_PARTS = [BODY_PARTS.index(other_side(part)) for part in BODY_PARTS]
_BLINKS = {"blinkLeft": "blinkRight", "blinkRight": "blinkLeft"}
_CHANNELS = [CHANNELS.index(_BLINKS.get(name, name)) for name in CHANNELS]
_CHANNEL_SIGNS = np.array([-1 if name == "gazeLeft" else 1 for name in CHANNELS])


def mirrored(motion: Motion) -> Motion:
    """Reflected in the plane x = 0, on the same skeleton, with its contacts, fingers and face.

    If the skeleton's two sides differ, the feet need locking again.
    """
    resting = motion.body_contacts
    return replace(
        motion,
        root=motion.root * MIRROR,
        rotations=mirror_rotations(motion.rotations),
        contacts=motion.contacts[:, ::-1],
        fingers=None if motion.fingers is None else motion.fingers[:, ::-1],
        face=None if motion.face is None else motion.face[:, _CHANNELS] * _CHANNEL_SIGNS,
        body_contacts=None if resting is None else resting[:, _PARTS],
    )
