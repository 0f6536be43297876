"""Bodies in one world, posed, and the least-squares rows that say how their bones should move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from retarget.cleanup.freedoms import Freedoms
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, cross, length
from retarget.model.fingers import middle_finger_moves
from retarget.model.humanoid import BONES
from retarget.model.motion import Motion
from retarget.model.volumes import FINGERTIPS, PROBE_BONES, Volumes
from retarget.model.whole_body import hand_scale


@dataclass(frozen=True, eq=False)
class Body:
    """Motion, and the volumes that it moves."""

    motion: Motion
    volumes: Volumes
    is_as_meant: bool = False
    """For a source: whether what overlaps in it may overlap on the target, as when an animator
    made it for this very mesh. In a capture, a hand that is in the body is an error."""

    @cached_property
    def matrices(self) -> Floats:
        """(frames, bones, 3, 3): the world rotations."""
        return quat.to_matrix(self.motion.world_rotations)

    @cached_property
    def probes(self) -> Floats:
        """(frames, probes, 3): their centres, in the world."""
        turned = quat.rotate(self.motion.world_rotations[:, PROBE_BONES], self._in_bones)
        return np.ascontiguousarray(self.motion.positions[:, PROBE_BONES] + turned)

    @cached_property
    def bounds(self) -> tuple[Floats, Floats]:
        """Each (frames, 3): the corners of the box round its joints."""
        return self.motion.positions.min(axis=1), self.motion.positions.max(axis=1)

    @cached_property
    def _in_bones(self) -> Floats:
        if self.motion.fingers is None or self.volumes.finger_rest is None:
            return self.volumes.centres
        # The last two of a hand's probes curl with its middle finger.
        local = np.tile(self.volumes.centres, (len(self.motion), 1, 1))
        curl = middle_finger_moves(self.motion.fingers, self.volumes.finger_rest)
        curl = curl * hand_scale(self.motion.skeleton)
        local[:, FINGERTIPS] += curl[:, :, 2:].mean(axis=2)
        local[:, np.subtract(FINGERTIPS, 1)] += curl[:, :, :2].mean(axis=2)
        return local

    def changed(self, freedoms: Freedoms, values: Floats) -> "Body":
        """Turned by (frames, unknowns). Its fingers are the same, and are not worked out again."""
        if not values.any():
            return self
        rotations = freedoms.turn(self.motion.rotations, values)
        body = replace(self, motion=replace(self.motion, rotations=rotations))
        vars(body)["_in_bones"] = self._in_bones
        return body

    def at(self, frames: Ints, fps: float) -> "Body":
        """Some of its frames, as a clip of their own."""
        return replace(self, motion=replace(self.motion.at_frames(frames), fps=fps))

    def into_bones(self, bones: Ints, points: Floats) -> Floats:
        """World points (frames, n, 3) in the frames of some bones: (frames, bones, 3, n)."""
        # About the hips, so that single precision does for a body that has travelled far.
        hips, matrices = self.motion.root[:, None], self.matrices[:, bones]
        joints = np.einsum("fbi,fbij->fbj", self.motion.positions[:, bones] - hips, matrices)
        maps = np.empty((*joints.shape, 4), "f4")
        maps[..., :3], maps[..., 3] = matrices.swapaxes(2, 3), -joints
        columns = np.ones((len(points), 4, points.shape[1]), "f4")
        columns[:, :3] = (points - hips).swapaxes(1, 2)
        return np.asarray(maps.reshape(len(maps), -1, 4) @ columns).reshape(*joints.shape, -1)

    def thickness(self, frames: Ints, probes: Ints, directions: Floats, radii: Floats) -> Floats:
        """(n,): how far probes of `radii` (probes, 3) reach along world directions (n, 3)."""
        local = np.einsum("ni,nij->nj", directions, self.matrices[frames, PROBE_BONES[probes]])
        return length(local * radii[probes])


@dataclass(frozen=True, eq=False)
class Rows:
    """Weighted residuals. Each is how far one bone is past where it belongs against another.

    Bones are numbered through all the bodies, and -1 is the world.
    """

    frames: Ints
    residuals: Floats
    wrenches: Floats
    """(rows, 6): how each grows as its bone turns about the world's origin, and as it shifts."""
    bones: Ints
    others: Ints

    @classmethod
    def along(
        cls,
        frames: Ints,
        residuals: Floats,
        directions: Floats,
        points: Floats,
        bones: Ints,
        others: Ints | int = -1,
    ) -> "Rows":
        """Measured at points (rows, 3), along directions (rows, 3) that are times the weight."""
        wrenches = np.concatenate([cross(points, directions), directions], axis=1)
        return cls(frames, residuals, wrenches, bones, np.broadcast_to(others, len(bones)))

    @classmethod
    def joined(cls, parts: Sequence["Rows"]) -> "Rows":
        """One or more, as one."""
        return cls(*map(np.concatenate, zip(*(vars(part).values() for part in parts), strict=True)))


def numbered(body: Ints | int, bones: Ints | int) -> Ints:
    """One body's bones, as `Rows` number them."""
    return np.asarray(body * len(BONES) + bones)
