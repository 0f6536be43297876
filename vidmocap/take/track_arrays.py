"""A keypoint track as the arrays that a take's file holds."""

from dataclasses import replace

from lifting.model.hands_and_face import FACE_WIDTH, HAND_WIDTH
from lifting.model.keypoints import KEYPOINTS, Track
from retarget.math.arrays import Floats
from vidmocap.take.archive import Arrays

_OPTIONAL = {"hands": (2, HAND_WIDTH), "face": (FACE_WIDTH,), "is_drawn": (), "held": ()}


def track_arrays(track: Track) -> dict[str, Floats]:
    """By name. What holds nothing but zeros is left out where it may be."""
    arrays = {
        name: getattr(track, name) for name in ("pixels", "depth", "confidence", "visibility")
    }
    return arrays | {name: v for name in _OPTIONAL if (v := getattr(track, name)).any()}


def read_track(arrays: Arrays, frames: int) -> Track:
    """The inverse. Fails as `Arrays.read` does."""
    points = (frames, len(KEYPOINTS))
    found = {"pixels": arrays.read("pixels", *points, 2)}
    found |= {name: arrays.read(name, *points) for name in ("depth", "confidence", "visibility")}
    for name, shape in _OPTIONAL.items():
        if (values := arrays.optional(name, frames, *shape)) is not None:
            found[name] = values
    return replace(Track.empty(frames), **found)
