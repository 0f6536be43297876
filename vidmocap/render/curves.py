"""Curves of a motion, for a timeline to plot."""

from dataclasses import dataclass

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, length
from retarget.model.humanoid import BONE, SIDES
from retarget.model.motion import Motion

_ANGLES = {"Knee": "LowerLeg", "Elbow": "LowerArm", "Hip": "UpperLeg", "Shoulder": "UpperArm"}
CURVES = {"Hips height (m)": None} | {
    f"{side.capitalize()} {joint.lower()} (°)": BONE[side + bone]
    for joint, bone in _ANGLES.items()
    for side in SIDES
}
"""A label -> the bone whose angle it is, or None for the hips' height."""


@dataclass(frozen=True, eq=False)
class Curve:
    values: Floats
    """(frames,)"""
    fps: float

    @classmethod
    def of(cls, motion: Motion, name: str) -> "Curve":
        """One of `CURVES`."""
        if (bone := CURVES[name]) is None:
            return cls(motion.root[:, 1], motion.fps)
        return cls(np.degrees(length(quat.to_rotvec(motion.rotations[:, bone]))), motion.fps)

    def outline(self, start: float, end: float, bins: int) -> tuple[Floats, Floats]:
        """Times and values that span these seconds. Past two frames a bin, only its extremes."""
        last = len(self.values) - 1
        first, last = np.clip([int(start * self.fps), int(end * self.fps) + 1], 0, last)
        frames, values = np.arange(first, last + 1), self.values[first : last + 1]
        if (step := len(frames) // bins) <= 2:
            return frames / self.fps, values
        edges = np.arange(0, len(frames), step)
        extremes = [pick.reduceat(values, edges) for pick in (np.minimum, np.maximum)]
        return np.repeat(frames[edges], 2) / self.fps, np.column_stack(extremes).ravel()


def round_values(low: float, high: float, most: int) -> Floats:
    """The ticks of an axis: up to so many multiples of 1, 2 or 5 times a power of ten."""
    rough = (high - low) / most
    steps = 10 ** np.floor(np.log10(rough)) * np.array([1, 2, 5, 10])
    step = steps[steps > rough][0]
    return np.asarray(np.arange(np.ceil(low / step), np.floor(high / step) + 1) * step + 0.0)
