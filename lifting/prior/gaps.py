"""The in-betweener's input and output. Training and converting share this.

A pose is one vector, its *state*, on a body with an average adult's legs. The network sees a few
states on each side of a gap, in a frame that follows the body's heading, and gives a spline that
is added to plain interpolation. The numbers here are part of the trained network.
"""

from dataclasses import dataclass

import numpy as np
from scipy.interpolate import BSpline

from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, dot, wrap_angle
from retarget.model.humanoid import AVERAGE, BONES, MIRROR, both, limb_length, mirror_rotations
from retarget.model.motion import Motion

LONGEST_GAP_S = 2.1
"""From the last good frame to the next, in training."""
CONTEXT_S = np.array([0, 1, 3, 6, 10, 15]) / 30
"""How far from the gap each state that the network sees lies, on either side."""
SPLINE_COUNT = 14
"""The B-splines that the correction is a sum of."""

POINTS, CONTACTS, ROTATIONS = slice(0, 9), slice(9, 13), slice(13, 13 + 4 * len(BONES))
"""Parts of a state: the hips and ankles above the ground, the contacts, the local rotations."""
STATE_SIZE = ROTATIONS.stop
FEATURE_COUNT = 2 * (len(CONTEXT_S) * CONTACTS.stop + 3 * 4 * len(BONES)) + 2

# The speed at an edge of the gap dies away in this time, unless the network keeps it up.
_MOMENTUM_S = 0.12
# Two more at each end are left out, so the correction starts and ends flat, at zero.
_SPLINES = BSpline(
    np.pad(np.linspace(0, 1, SPLINE_COUNT + 2), 3, "edge"), np.eye(SPLINE_COUNT + 4)[:, 2:-2], 3
)


def states_of(motion: Motion) -> Floats:
    """(frames, STATE_SIZE), with the quaternions continuous."""
    points = motion.positions[:, [0, *both("Foot")]] - motion.ground_heights[:, None, None] * Y
    points = points * limb_length(AVERAGE) / limb_length(motion.skeleton)
    parts = (points, motion.contacts, quat.continuous(motion.rotations))
    return np.hstack([part.reshape(len(motion), -1) for part in parts], dtype=np.float32)


def points_of(states: Floats) -> Floats:
    """A view of the hips and the two ankles: (..., 3, 3)."""
    return states[..., POINTS].reshape(*states.shape[:-1], 3, 3)


def rotations_of(states: Floats) -> Floats:
    """A view of the rotations: (..., bones, 4)."""
    return states[..., ROTATIONS].reshape(*states.shape[:-1], len(BONES), 4)


def mirrored(states: Floats) -> Floats:
    """(..., STATE_SIZE), with left and right swapped."""
    parts = (
        points_of(states)[..., [0, 2, 1], :] * MIRROR.astype(states.dtype),
        np.roll(states[..., CONTACTS], 2, axis=-1),
        mirror_rotations(rotations_of(states)),
    )
    return np.concatenate([part.reshape(*states.shape[:-1], -1) for part in parts], axis=-1)


@dataclass(frozen=True, eq=False)
class Gaps:
    """A batch of gaps, each in a frame of its own, whose origin lies under its middle."""

    context: Floats
    """(batch, before or after, CONTEXT_S, STATE_SIZE), in that frame."""
    seconds: Floats
    """(batch,): from the last good state to the next."""
    origin: Floats
    """(batch, 3), in the world."""
    heading: Floats
    """(batch, 4): from that frame to the world."""

    @classmethod
    def between(cls, context: Floats, seconds: Floats) -> "Gaps":
        """From the context in the world."""
        edges = context[:, :, 0]
        before, after = quat.twist_angle(rotations_of(edges)[:, :, 0], Y).T
        heading = quat.about(Y, before + wrap_angle(after - before) / 2).astype(np.float32)
        origin = points_of(edges)[:, :, 0].mean(axis=1) * np.array([1, 0, 1], np.float32)
        context = _moved(context, -origin, quat.inverse(heading))
        # Each side's signs are continuous. Choose them so that interpolation goes the short way.
        rotations = rotations_of(context)
        rotations[:, 0] *= np.where(rotations[:, 0, :1, :, 3:] < 0, np.float32(-1), 1)
        is_far = dot(rotations[:, 0, :1], rotations[:, 1, :1])[..., None] < 0
        rotations[:, 1] *= np.where(is_far, np.float32(-1), 1)
        return cls(context, seconds.astype(np.float32), origin, heading)

    def features(self) -> Floats:
        """(batch, FEATURE_COUNT): the state at each edge, and how it was changing."""
        edges, count = self.context[:, :, :1], len(self.seconds)
        changes = self.context[:, :, 1:] - edges
        velocities = changes[..., POINTS] / CONTEXT_S[1:, None].astype(np.float32)
        points = points_of(edges).copy()
        points[..., 1:, ::2] = (points[..., 1:, ::2] - points[..., :1, ::2]) * 5
        # The hips' mean velocity over the gap says more than their distance does.
        points[..., 0, ::2] *= 2 / np.maximum(self.seconds, 0.1)[:, None, None, None]
        points[..., 1] = (points[..., 1] - np.array([0.9, 0.1, 0.1], np.float32)) * 6
        parts = (
            points,
            velocities,
            self.context[..., CONTACTS] - 0.5,
            (rotations_of(edges) - quat.IDENTITY.astype(np.float32)) * 3,
            changes[:, :, 0, ROTATIONS] * 40,
            changes[:, :, 2, ROTATIONS] * 8,
            self.seconds * 4 - 4,
            np.log(self.seconds) * 2,
        )
        return np.hstack([part.reshape(count, -1) for part in parts]).clip(-8, 8)

    def interpolated(self, phases: Floats) -> Floats:
        """States (batch, n, STATE_SIZE) at phases (batch, n) from 0 to 1, tangent at both ends."""
        seconds = self.seconds[:, None]
        since, until = phases * seconds, (1 - phases) * seconds
        leaving = since * np.exp(-since / _MOMENTUM_S) * (1 - phases) ** 2
        arriving = until * np.exp(-until / _MOMENTUM_S) * phases**2
        # A straight line, plus each side's velocity less the line's, as weights on four states.
        along = phases + (arriving - leaving) / seconds
        leaving, arriving = leaving / CONTEXT_S[1], arriving / CONTEXT_S[1]
        weights = np.stack([1 - along + leaving, -leaving, along + arriving, -arriving], axis=-1)
        nearest = self.context[:, :, :2].reshape(len(phases), 4, STATE_SIZE)
        states = weights.astype(np.float32) @ nearest
        ends = self.context[:, :, 0, CONTACTS]
        states[..., CONTACTS] = np.stack([1 - phases, phases], axis=-1) @ ends
        return np.asarray(states)

    def splines(self, phases: Floats) -> Floats:
        """(batch, n, SPLINE_COUNT): these times the network's output give the correction."""
        # The shorter a gap is, the less there is to correct.
        sizes = np.tanh(self.seconds / 0.6)[:, None, None] ** 2
        return np.asarray(_SPLINES(phases) * sizes, np.float32)

    def from_world(self, states: Floats) -> Floats:
        """States (batch, n, STATE_SIZE), in each gap's frame."""
        return _moved(states, -self.origin, quat.inverse(self.heading))

    def to_world(self, states: Floats) -> Floats:
        """The inverse of `from_world`."""
        states = _moved(states, 0 * self.origin, self.heading)
        points_of(states)[:] += self.origin[:, None, None]
        return states


def _moved(states: Floats, shift: Floats, turn: Floats) -> Floats:
    """A copy of (batch, ..., STATE_SIZE), shifted by (batch, 3) and then turned by (batch, 4)."""
    states, axes = states.copy(), tuple(range(1, states.ndim - 1))
    shift, turn = np.expand_dims(shift, axes), np.expand_dims(turn, axes)
    points, hips = points_of(states), rotations_of(states)[..., 0, :]
    points[:] = quat.rotate(turn[..., None, :], points + shift[..., None, :])
    hips[:] = quat.multiply(turn, hips)
    return states
