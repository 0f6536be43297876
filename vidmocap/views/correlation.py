"""Synchronise by motion: correlate what two views see of a person, at every lag."""

from dataclasses import dataclass

import numpy as np
from scipy import fft
from scipy.ndimage import gaussian_filter1d, maximum_filter1d

from lifting.model.body import LIFTER_LAYOUT
from lifting.model.track import FPS
from retarget.math.arrays import Floats, Ints, dot, length
from vidmocap.views.poses import Poses, weighted_mean
from vidmocap.views.tuning import SYNC_TUNING as TUNING

_JOINTS = LIFTER_LAYOUT.limb_joints


@dataclass(frozen=True, eq=False)
class Correlogram:
    """How alike two people move. Each array has a row for each lag."""

    lags: Ints
    """Consecutive: the view's frame that would show the reference's first."""
    correlation: Floats
    """From -1 to 1, of the movements alone: two people who stand still do not correlate."""
    shared_frames: Floats
    """How many see both."""

    @property
    def significance(self) -> Floats:
        """Fisher's z, less what a short overlap can reach by chance."""
        seconds = np.maximum(self.shared_frames, 1) / FPS
        return np.asarray(np.arctanh(self.correlation * 0.99) - TUNING.chance_z / seconds**0.5)

    def row(self, lag: float) -> int:
        """The nearest."""
        return int(np.clip(round(lag - self.lags[0]), 0, len(self.lags) - 1))

    def peaks(self) -> Ints:
        """The rows at which `significance` has a local maximum, with enough frames shared."""
        values = np.where(self.shared_frames >= TUNING.min_shared_s * FPS, self.significance, -9)
        highest = maximum_filter1d(values, 2 * TUNING.peak_spacing_frames + 1)
        return np.flatnonzero((values == highest) & (values > -9))


def nearest_rotations(covariances: Floats) -> Floats:
    """Kabsch's algorithm: for sums of a bᵀ (..., 3, 3), the matrices that best take b to a."""
    left, _, right = np.linalg.svd(covariances)
    left[..., 2] *= np.sign(np.linalg.det(left @ right))[..., None]
    return np.asarray(left @ right)


def correlate(reference: Poses, view: Poses) -> Correlogram:
    """Each must see its person at some time.

    It takes the best of two signals, each fast and slow. The 3D poses serve from any angle. The
    joints' heights need cameras that are roughly level, but hold up where the lifter is lost.
    """
    lags = np.arange(1 - len(reference), len(view))
    size = fft.next_fast_len(len(lags), real=True)

    def summed(ours: Floats, theirs: Floats) -> Floats:
        """(frames, points, n) each -> the sum of their outer products at each lag."""
        a, b = (fft.rfft(values.astype(np.float32), size, axis=0) for values in (ours, theirs))
        return np.asarray(fft.irfft(a.conj().swapaxes(1, 2) @ b, size, axis=0)[lags], float)

    def correlation(
        ours: Floats, theirs: Floats, rotations: Floats | float, sigma_s: float
    ) -> Floats:
        moves = _movement(reference, ours, sigma_s), _movement(view, theirs, sigma_s)
        energies = [dot(m, m).sum(axis=1)[:, None, None] for m in moves]
        totals = summed(energies[0], seen[1]), summed(seen[0], energies[1])
        floor = (shared + 1) * ours.shape[1] * TUNING.still_m**2
        norms = np.sqrt((totals[0].ravel().clip(0) + floor) * (totals[1].ravel().clip(0) + floor))
        return np.asarray((rotations * summed(*moves)).sum(axis=(1, 2)) / norms)

    seen = reference.seen[:, None, None], view.seen[:, None, None]
    shared = summed(*seen).ravel().round()
    shapes = _centred(reference), _centred(view)
    # The whole pose fixes the rotation, or any swing of an arm would match any other.
    in_space = (*shapes, nearest_rotations(summed(*shapes)))
    in_pictures = (reference.heights[:, _JOINTS, None], view.heights[:, _JOINTS, None], 1.0)
    every = [
        correlation(ours, theirs, rotations, sigma_s)
        for ours, theirs, rotations in (in_space, in_pictures)
        for sigma_s in TUNING.high_passes_s
    ]
    return Correlogram(lags, np.max(every, axis=0).clip(-1, 1), shared)


def _centred(poses: Poses) -> Floats:
    """The joints from the whole trunk, since the hips are a guess for someone at a desk."""
    centre = weighted_mean(*(v[:, LIFTER_LAYOUT.torso] for v in (poses.shape, poses.precisions)))
    return np.asarray((poses.shape[:, _JOINTS] - centre) * (poses.precisions[:, _JOINTS, None] > 0))


def _movement(poses: Poses, joints: Floats, sigma_s: float) -> Floats:
    """(frames, joints, n) in metres, less their slow part. Zero where unseen."""
    is_known = poses.precisions[:, _JOINTS, None] > 0
    total, count = (
        gaussian_filter1d(values, sigma_s * FPS, axis=0, mode="constant")
        for values in (joints * is_known, is_known.astype(float))
    )
    moves = (joints - total / (count + 1e-9)) * is_known
    # A stretch that is tracked wrongly moves wildly, and must not drown the rest.
    return np.asarray(moves / np.hypot(length(moves) / TUNING.saturation_m, 1)[..., None])
