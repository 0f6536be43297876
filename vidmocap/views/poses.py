"""What one view alone says of a person: the lifter's keypoints in 3D, placed along their rays."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.model.body import KEY_POINTS, LIFTER_LAYOUT
from lifting.model.camera import CameraPath, Intrinsics, nearest_to_rays
from lifting.model.presence import reject_truncated, spans_in_view
from lifting.model.records import ArrayRecord
from lifting.model.track import Track
from lifting.network.inference import LiftingNetwork
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, any_along, dot, fill_gaps, length, sample, unit
from retarget.model.humanoid import MIRROR
from vidmocap.views.tuning import POSE_TUNING as TUNING


@dataclass(frozen=True, eq=False)
class Poses(ArrayRecord):
    """One person in one view, with a row for each frame, in the lifter's layout."""

    pixels: Floats
    """(frames, keypoints, 2), a little smoothed, as they would be without any zoom."""
    precisions: Floats
    """(frames, keypoints): one over the variance across the ray, in 1/m². Zero where unseen."""
    shape: Floats
    """(frames, keypoints, 3): metres from the hips, in the axes that the camera's path is in."""
    heights: Floats
    """(frames, keypoints): metres along +Y of those axes, at the person's usual distance."""
    depths: Floats
    """(frames, keypoints): metres along the ray, beyond the keypoints' weighted mean."""
    spread_m: Floats
    """(frames,): the distance times `angular_spread`, which is the same through any lens."""

    def __len__(self) -> int:
        return len(self.pixels)

    @property
    def seen(self) -> Bools:
        return any_along(self.precisions)

    def seen_at(self, frames: Floats) -> Bools:
        """At fractional frames. Beside an unseen frame, or past either end, they are unseen."""
        is_within = (frames > -0.5) & (frames < len(self) - 0.5)
        return np.asarray(is_within & (sample(self.seen, frames) > 0.999))

    def at(self, frames: Floats) -> "Poses":
        """At fractional frames."""
        poses = self.map(lambda values: sample(values, frames))
        return replace(poses, precisions=poses.precisions * self.seen_at(frames)[:, None])

    def mirrored(self, width: int) -> "Poses":
        """As in a picture of this width, flipped left to right."""
        poses = self.map(lambda v: v[:, LIFTER_LAYOUT.opposite] if v.ndim > 1 else v)
        return replace(
            poses, pixels=(width, 0) + poses.pixels * MIRROR[:2], shape=poses.shape * MIRROR
        )

    def in_camera(self, intrinsics: Intrinsics) -> tuple[Floats, Floats]:
        """Unit rays (frames, keypoints, 3), and the metres along each (frames, keypoints)."""
        rays = unit(intrinsics.rays(self.pixels))
        distances = self.spread_m / angular_spread(rays, self.precisions)
        return rays, distances[:, None] + self.depths


def weighted_mean(values: Floats, weights: Floats) -> Floats:
    """Over the keypoints: (frames, keypoints, n), (frames, keypoints) -> (frames, 1, n)."""
    weights = weights + 1e-9
    return np.asarray((weights / weights.sum(axis=1, keepdims=True))[:, None] @ values)


def angular_spread(rays: Floats, weights: Floats) -> Floats:
    """(frames,): the root mean square angle of unit rays from their mean, in radians."""
    mean = weighted_mean(rays, weights)[:, 0]
    return np.asarray(np.sqrt(np.maximum(1 - dot(mean, mean), 1e-12)))


def estimate_poses(
    track: Track, camera: CameraPath, network: LiftingNetwork, stature: float = 1.0
) -> Poses:
    """`stature` is the person's size against the standard one. The track may never see them."""
    track, intrinsics = track.in_layout(network.layout), camera.intrinsics
    frames, points = track.confidence.shape
    pixels, shape = np.zeros((frames, points, 2)), np.zeros((frames, points, 3))
    errors_m, centre = (
        np.ones((frames, points)),
        np.array([intrinsics.width, intrinsics.height]) / 2,
    )
    if track.seen.any():
        track = reject_truncated(track, intrinsics)
    for span in (slice(*ends) for ends in spans_in_view(track.seen)):
        filled = fill_gaps(track.pixels[span], track.seen[span])
        pixels[span] = centre + (filled - centre) / camera.zooms[span, None, None]
        # The camera's speed tells only on the hips' velocity, which is not wanted here.
        no_move = np.zeros((len(filled), 2, 3))
        estimate = network.estimate(track[span], intrinsics.rays(pixels[span]), no_move)
        posed = network.body.points(quat.to_matrix(estimate.rotations), estimate.proportions)
        shape[span], errors_m[span] = posed[:, KEY_POINTS], estimate.keypoint_errors_m
        # Interpolation averages jitter away, which would draw an offset to half frames.
        pixels[span] = gaussian_filter1d(pixels[span], TUNING.smoothing_frames, 0, mode="nearest")
    shape *= stature
    precisions = (track.confidence > 0) / (errors_m**2 + TUNING.min_sigma_m**2) / stature**2
    precisions[(precisions > 0).sum(axis=1) < TUNING.min_keypoints] = 0
    rays = unit(intrinsics.rays(pixels))
    distances = length(nearest_to_rays(-shape, rays, precisions)[:, None] + shape)
    mean = weighted_mean(distances[..., None], precisions)[..., 0]
    usual = mean[any_along(precisions)] if precisions.any() else 0
    poses = Poses(
        pixels,
        precisions,
        quat.rotate(camera.rotations[:, None], shape),
        quat.rotate(camera.rotations[:, None], rays)[..., 1] * np.median(usual),
        distances - mean,
        mean[:, 0] * angular_spread(rays, precisions),
    )
    # A clock that shifts must find no cliff beside the last frame that is seen.
    seen = poses.seen
    poses = poses.map(lambda values: fill_gaps(values, seen)) if seen.any() else poses
    return replace(poses, precisions=precisions)
