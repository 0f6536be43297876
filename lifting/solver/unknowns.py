"""What the solver looks for: a trajectory for each person, and a world that all frames share.

Everything is in metres, in the frame of the first camera at the start of the shot.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from lifting.model.camera import CameraPath
from lifting.model.records import ArrayRecord
from lifting.model.track import FPS
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, length, sample, unit
from retarget.model.humanoid import BONE, BONES, PARENTS, PROPORTIONS, SIDES

GROUPS = (
    *("hips", "spine", "neck"),
    *(
        side + bone
        for bone in ("Shoulder", "UpperArm", "LowerArm", "UpperLeg", "LowerLeg", "Foot")
        for side in SIDES
    ),
)
"""The bones that are corrected. Any other turns with its parent: keypoints cannot part them."""


def _group_of(bone: int) -> int:
    return GROUPS.index(BONES[bone]) if BONES[bone] in GROUPS else _group_of(PARENTS[bone])


GROUP_OF = np.array([_group_of(bone) for bone in range(len(BONES))])
"""(bones,): each one's index in `GROUPS`."""
PARENT_GROUPS = np.array([-1, *(GROUP_OF[PARENTS[BONE[name]]] for name in GROUPS[1:])])

ROOT, SCALE, ROTATIONS = slice(0, 3), 3, slice(4, 4 + 3 * len(GROUPS))
"""The columns of one frame in a Jacobian or a step. A rigid body lacks the last."""

DRIFT_KNOT_FRAMES = round(FPS)


@dataclass(frozen=True, eq=False)
class Trajectory(ArrayRecord):
    """One person's unknowns, with a row for each frame."""

    root: Floats
    """(frames, 3): where the hips are."""
    log_scale: Floats
    """(frames,): how much too large the keypoint network sees the body."""
    corrections: Floats
    """(frames, groups, 3): rotation vectors, in each frame's view, on the lifter's rotations."""

    @classmethod
    def uncorrected(cls, root: Floats) -> "Trajectory":
        return cls(root, np.zeros(len(root)), np.zeros((len(root), len(GROUPS), 3)))

    def stepped(self, step: Floats) -> "Trajectory":
        """Moved by (frames, columns). Rotations are composed, not added."""
        corrections = self.corrections
        if step.shape[1] > ROTATIONS.start:
            turns = quat.from_rotvec(step[:, ROTATIONS].reshape(corrections.shape))
            corrections = quat.to_rotvec(quat.multiply(turns, quat.from_rotvec(corrections)))
        return Trajectory(self.root + step[:, ROOT], self.log_scale + step[:, SCALE], corrections)


Kind = Literal[
    "up", "floor", "stature", "proportions",
    "focal", "distortion", "turn", "shift", "travel", "drift"
]  # fmt: skip
_SIZES: Mapping[Kind, int] = {
    "up": 3,
    "proportions": len(PROPORTIONS),
    "turn": 3,
    "shift": 3,
    "drift": 3,
}
# Keypoints that are no body at all could take these anywhere.
_LIMITS: Mapping[Kind, float] = {"stature": 0.9, "focal": 1.0, "distortion": 0.5}
_OF_CAMERAS = ("focal", "distortion", "turn", "shift", "travel", "drift")


class Shared(NamedTuple):
    """Names an unknown that many frames share. Each is a short vector, and starts at zero.

    up            The direction against gravity, of any length.
    floor         A person's: how far the origin is above their floor.
    stature       A person's: the logarithm of a factor on the standard height.
    proportions   A person's: the logarithms of their bones' lengths, as `PROPORTIONS` lists them.
    focal         A camera's: the logarithm of a factor on its focal length.
    distortion    A camera's: added to its lens's.
    turn, shift   A camera's: a rotation vector about its first position, and a translation.
    travel        A camera's: added to the factor of one on its path.
    drift         A moving camera's: a translation at one knot, linear up to the next.
    """

    kind: Kind
    owner: int = 0
    knot: int = 0

    @property
    def size(self) -> int:
        return _SIZES.get(self.kind, 1)


UP = Shared("up")


@dataclass(frozen=True, eq=False)
class World:
    """The values of the shared unknowns."""

    guesses: Sequence[CameraPath]
    """The cameras, one for each view, that the unknowns correct."""
    values: Mapping[Shared, Floats] = field(default_factory=dict)

    def __getitem__(self, unknown: Shared) -> Floats:
        return self.values[unknown] if unknown in self.values else np.zeros(unknown.size)

    def stepped(self, steps: Mapping[Shared, Floats]) -> "World":
        moved = {unknown: self[unknown] + step for unknown, step in steps.items()}
        for unknown, values in moved.items():
            if limit := _LIMITS.get(unknown.kind):
                moved[unknown] = values.clip(-limit, limit)
        return replace(self, values={**self.values, **moved})

    @cached_property
    def up(self) -> Floats:
        """(3,): the unit vector against gravity."""
        return unit(self[UP])

    @cached_property
    def up_jacobian(self) -> Floats:
        """(3, 3): of `up`, by its unknown."""
        return np.asarray((np.eye(3) - np.outer(self.up, self.up)) / length(self[UP]))

    def stature(self, person: int) -> float:
        """A factor on the standard height."""
        return float(np.exp(self[Shared("stature", person)][0]))

    def heights(self, person: int, points: Floats) -> Floats:
        """Of points (..., 3) above a person's floor."""
        return np.asarray(points @ self.up + self[Shared("floor", person)][0])

    def drift_knots(self, view: int, frames: Ints | None = None) -> list[Shared]:
        """Those that bear on some frames, in order, or on any. A still camera has none."""
        first, last = (0, len(self.guesses[view]) - 1) if frames is None else frames[[0, -1]]
        knots = range(first // DRIFT_KNOT_FRAMES, last // DRIFT_KNOT_FRAMES + 2)
        return [Shared("drift", view, knot) for knot in knots] if self.guesses[view].moves else []

    @cached_property
    def cameras(self) -> list[CameraPath]:
        """The guesses, corrected."""
        return [self._camera(view) for view in range(len(self.guesses))]

    def _camera(self, view: int) -> CameraPath:
        guess = self.guesses[view]
        if not any(each.owner == view and each.kind in _OF_CAMERAS for each in self.values):
            return guess
        turn = quat.from_rotvec(self[Shared("turn", view)])
        path = (guess.positions - guess.positions[0]) * (1 + self[Shared("travel", view)])
        positions = guess.positions[0] + self[Shared("shift", view)] + quat.rotate(turn, path)
        if knots := self.drift_knots(view):
            at, drifts = np.arange(len(guess)) / DRIFT_KNOT_FRAMES, [self[knot] for knot in knots]
            positions = positions + sample(np.array(drifts), at)
        intrinsics = replace(
            guess.intrinsics,
            focal_px=guess.intrinsics.focal_px * float(np.exp(self[Shared("focal", view)][0])),
            distortion=guess.intrinsics.distortion + float(self[Shared("distortion", view)][0]),
        )
        return CameraPath(intrinsics, positions, quat.multiply(turn, guess.rotations), guess.zooms)
