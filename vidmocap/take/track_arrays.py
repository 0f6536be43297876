"""A keypoint track as the arrays that a take's file holds."""

from collections.abc import Sequence

import numpy as np

from lifting.model.hands_and_face import FaceObservations, HandObservations
from lifting.model.layout import BLAZEPOSE_25, KeypointLayout
from lifting.model.track import Track
from retarget.math.arrays import Floats
from vidmocap.take.archive import Arrays


def track_arrays(track: Track) -> dict[str, Floats]:
    """By name, less optional ones that are all zero. Pinning is not kept: edits give it."""
    required = {
        "pixels": track.pixels,
        "depth": track.depth,
        "confidence": track.confidence,
        "visibility": track.visibility,
    }
    optional = {
        "hands": track.hands.to_vectors(),
        "face": track.face.to_vectors(),
        "is_drawn": track.is_drawn,
        "held": track.held,
    }
    return required | {name: values for name, values in optional.items() if values.any()}


def read_track(arrays: Arrays, frames: int, names: Sequence[str] | None) -> Track:
    """The inverse, given the keypoints' names, which versions 1 and 2 lack.

    Fails as `Arrays.read` and `KeypointLayout` do.
    """

    def optional(name: str, *shape: int) -> Floats:
        values = arrays.optional(name, frames, *shape)
        return np.zeros((frames, *shape), np.float32) if values is None else values

    layout = BLAZEPOSE_25 if names is None else KeypointLayout(tuple(names))
    points = (frames, len(layout))
    return Track(
        layout,
        pixels=arrays.read("pixels", *points, 2),
        depth=arrays.read("depth", *points),
        confidence=arrays.read("confidence", *points).clip(0, 1),
        visibility=arrays.read("visibility", *points),
        pinning=np.zeros(points, np.float32),
        hands=HandObservations.from_vectors(optional("hands", 2, HandObservations.vector_size())),
        face=FaceObservations.from_vectors(optional("face", FaceObservations.vector_size())),
        is_drawn=optional("is_drawn"),
        held=optional("held"),
    )
