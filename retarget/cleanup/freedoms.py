"""The joint angles that inverse kinematics over time may change."""

from collections.abc import Mapping, Sequence

import numpy as np

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, cross, dot, unit
from retarget.model.humanoid import AVERAGE, BONES, PARENTS, Limb
from retarget.model.motion import Motion


class Freedoms:
    """One body's unknowns in a frame: angles in radians, each about an axis of its bone's parent.

    There are three for each of `balls`, and then one for the knee or elbow of each of `limbs`. A
    sigma, in degrees, is the change that costs as much as any other's.
    """

    def __init__(
        self, balls: Mapping[int, float], limbs: Sequence[Limb], hinge_sigma_deg: float
    ) -> None:
        rows = [(bone, axis, sigma) for bone, sigma in balls.items() for axis in (X, Y, Z)]
        rows += [(limb.lower, limb.hinge, hinge_sigma_deg) for limb in limbs]
        self.limbs = limbs
        self.bones, self.axes, degrees = (np.array(column) for column in zip(*rows, strict=True))
        self.sigmas = np.radians(degrees)
        lineages = map(AVERAGE.path_from_root, range(len(BONES)))
        self.moves = np.array([np.isin(self.bones, lineage) for lineage in lineages])
        """(bones, unknowns)."""
        self._turned, self._slots = np.unique(self.bones, return_inverse=True)
        self._to_rotvecs = np.eye(len(self._turned))[self._slots, :, None] * self.axes[:, None]

    def __len__(self) -> int:
        return len(self.bones)

    def turn(self, rotations: Floats, values: Floats) -> Floats:
        """Local rotations (frames, bones, 4), changed by (frames, unknowns)."""
        rotations, changes = np.array(rotations, order="F"), quat.from_rotvec(self._rotvecs(values))
        rotations[:, self._turned] = quat.multiply(changes, rotations[:, self._turned])
        return rotations

    def local_axes(self, values: Floats) -> Floats:
        """(frames, unknowns, 3): what each turns its bone about, once they are at `values`."""
        # The left Jacobian of the exponential map, to second order.
        rotvecs = self._rotvecs(values)[:, self._slots]
        turned = cross(rotvecs, self.axes)
        return np.asarray(self.axes + turned / 2 + cross(rotvecs, turned) / 6)

    def in_world(self, posed: Motion, local_axes: Floats) -> Floats:
        """The same in the world, for bones that have a parent."""
        return quat.rotate(posed.world_rotations[:, np.array(PARENTS)[self.bones]], local_axes)

    def flexes(self, motion: Motion) -> Floats:
        """(frames, limbs): how far each elbow or knee is bent, in radians."""
        lowers, ends = np.array([(limb.lower, limb.end) for limb in self.limbs]).T
        upper, hinges = unit(motion.skeleton.offsets[lowers]), self.axes[-len(lowers) :]
        lower = quat.rotate(motion.rotations[:, lowers], motion.skeleton.offsets[ends])
        angles = np.arctan2(dot(lower, cross(hinges, upper)), dot(lower, upper))
        return np.asarray((angles + np.pi / 2) % (2 * np.pi) - np.pi / 2)

    def _rotvecs(self, values: Floats) -> Floats:
        return np.tensordot(values, self._to_rotvecs, 1)
