"""The kinds of edit, and what is done to a person's edits as a whole."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np

from lifting.model.track import Track
from retarget.model.motion import Motion
from vidmocap.take.edits.bad_range import BadRange
from vidmocap.take.edits.contact_paint import BodyContactPaint, ContactPaint
from vidmocap.take.edits.edit import Edit, Edits, MotionEdit, TrackEdit
from vidmocap.take.edits.keypoint_fix import KeypointFix
from vidmocap.take.edits.pose_edits import HandPin, HandPose, PoseKey
from vidmocap.take.edits.rotation_key import RotationKey
from vidmocap.take.edits.side_swap import SideSwap

KINDS: list[type[Edit]] = [
    KeypointFix,
    SideSwap,
    BadRange,
    ContactPaint,
    BodyContactPaint,
    RotationKey,
    PoseKey,
    HandPin,
    HandPose,
]
"""Those that change the motion are applied in this order. Takes hold the classes' names."""


def track_edits(edits: Edits) -> tuple[TrackEdit, ...]:
    """Those that change the keypoints, in order."""
    return tuple(edit for edit in edits if isinstance(edit, TrackEdit))


def edited_track(track: Track, edits: Edits) -> Track:
    """The track with the edits to its keypoints. It may be shared, and must not be changed."""
    return _edited_copy(track, own) if (own := track_edits(edits)) else track


# An edit of any other kind makes a new person, who would copy a long track again.
@lru_cache(maxsize=4)
def _edited_copy(track: Track, edits: tuple[TrackEdit, ...]) -> Track:
    track = track[np.arange(len(track))]
    for edit in edits:
        edit.apply(track)
    return track


def edited_motion(motion: Motion, edits: Edits, *, is_smoothed: bool) -> Motion:
    """The motion with the edits that belong before smoothing, or with those that follow it."""
    for kind in KINDS:
        if issubclass(kind, MotionEdit) and kind.follows_smoothing == is_smoothed:
            own = [edit for edit in edits if isinstance(edit, kind)]
            motion = kind.apply_all(own, motion) if own else motion
    return motion


def retimed(edits: Edits, first: int, stride: float, frames: int) -> Edits:
    """The edits for `frames` that show every `stride`th from `first`, less those left outside."""
    moved = (edit.retimed(first, stride, frames) for edit in edits)
    return tuple(edit for edit in moved if edit.is_valid(frames))


def without_range(edits: Edits, start: int, stop: int) -> Edits:
    """The edits with a range of frames left as it was captured."""
    return tuple(part for edit in edits for part in edit.outside(start, stop))


def to_records(edits: Edits) -> list[dict[str, Any]]:
    """As a take's header holds them."""
    return [{"kind": type(edit).__name__} | vars(edit) for edit in edits]


def from_records(records: Iterable[dict[str, Any]], frames: int) -> Edits:
    """The inverse. Raises ValueError, KeyError or TypeError for a record that is no valid edit."""
    kinds = {kind.__name__: kind for kind in KINDS}
    edits = tuple(
        kinds[record.pop("kind")](
            **{name: tuple(v) if isinstance(v, list) else v for name, v in record.items()}
        )
        for record in records
    )
    if not all(edit.is_valid(frames) for edit in edits):
        raise ValueError("edits")
    return edits
