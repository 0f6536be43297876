"""What the cameras and the lifter say of one person, gathered over the views into one frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.ndimage import distance_transform_edt, gaussian_filter1d, median_filter

from lifting.completion.hidden_limbs import pair_visibility
from lifting.model.body import KEY_POINTS, LIFTER_LAYOUT, Body
from lifting.model.camera import CameraPath, looking_along, nearest_to_rays
from lifting.model.presence import spans_in_view
from lifting.model.records import ArrayRecord
from lifting.model.track import FPS, Track
from lifting.network.features import VIEW_SIGMA_FRAMES, per_second
from lifting.network.inference import Estimate, LiftingNetwork
from lifting.solver.residuals import cauchy
from lifting.solver.terms.gravity import GravityReadings, read_gravity
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, any_along, dot, fill_gaps, smoothstep, unit


@dataclass(frozen=True)
class EvidenceTuning:
    min_keypoint_sigma_m: float = 0.012
    """Added to the error that the lifter expects of each keypoint."""
    pinned_sigma_m: float = 0.002
    """The error of a keypoint that the user placed."""
    fade_s: float = 0.5
    """A view's pose counts in full once it has seen the person for this long."""
    disagreement_rad: float = 0.5
    """A view whose bone is this far from the consensus counts for half."""


TUNING = EvidenceTuning()


@dataclass(frozen=True, eq=False)
class Evidence(ArrayRecord):
    """It has a row for each frame in which a camera sees the person. Vectors are in the world."""

    frames: Ints
    """Those frames' numbers in the shot."""
    pixels: Floats
    """(frames, views, keypoints, 2), as in a track."""
    precisions: Floats
    """(frames, views, keypoints): inverse variances, in metres at the keypoint. Zero if unseen."""
    pinning: Floats
    """(frames, views, keypoints), as in a track."""
    views: Floats
    """(frames, 4): the rotation of a camera that looks straight at the person."""
    rotations: Floats
    """(frames, bones, 4): the lifter's."""
    up: Floats
    """(frames, 3): the lifter's direction against gravity. It is shorter where it is in doubt."""
    travel: Floats
    """(frames, 3): the lifter's velocity of the hips, summed to metres."""
    contacts: Floats
    """(frames, side, heel or toe), as probabilities."""
    body_contacts: Floats
    """(frames, `BODY_PARTS`), as probabilities."""
    joint_errors_m: Floats
    """(frames, bones, 2): what the lifter expects, across the line of sight and along it."""
    shows_feet: Bools
    """(frames,): whether an ankle is in plain view."""

    def __len__(self) -> int:
        return len(self.frames)

    @property
    def is_triangulated(self) -> Bools:
        """(frames,): whether more than one camera sees the person."""
        return np.asarray(self.precisions.any(axis=2).sum(axis=1) > 1)


class Lifting(NamedTuple):
    """All that the lifter says of one person."""

    evidence: Evidence
    proportions: Floats
    gravity: list[GravityReadings]
    """For each span in view of each camera. These are not averaged: each view errs its own way."""


def gather_evidence(
    tracks: Sequence[Track], cameras: Sequence[CameraPath], network: LiftingNetwork
) -> Lifting:
    """Run the lifter on each view of a person.

    The tracks are in the network's layout, and at least one sees the person.
    """
    readings, proportions, lengths, gravity = [], [], [], []
    for view, (track, camera) in enumerate(zip(tracks, cameras, strict=True)):
        velocity = _camera_velocity(camera) if track.seen.any() else np.zeros(0)
        for start, stop in spans_in_view(track.seen):
            part, frames = track[start:stop], np.arange(start, stop)
            rays = rays_of(fill_gaps(part.pixels, part.seen), camera, frames)
            estimate = network.estimate(part, rays, velocity[frames])
            reading = evidence_from(estimate, part, rays, frames, camera.rotations[frames])
            readings.append((view, reading))
            proportions.append(estimate.proportions)
            gravity.append(read_gravity(view, frames, estimate, part, rays))
            lengths.append(len(frames))
    return Lifting(_fused(readings, len(tracks)), np.average(proportions, 0, lengths), gravity)


def evidence_from(
    estimate: Estimate, track: Track, rays: Floats, frames: Ints, camera_rotations: Floats
) -> Evidence:
    """That of one view, over consecutive frames. `rays` are in the camera's frame."""
    least = TUNING.min_keypoint_sigma_m
    least = least + (TUNING.pinned_sigma_m - least) * track.pinning**2
    precisions = (track.confidence > 0) / (estimate.keypoint_errors_m**2 + least**2)
    sight = quat.rotate(camera_rotations, unit(rays[:, LIFTER_LAYOUT.torso]).mean(axis=1))
    velocity = quat.rotate(camera_rotations, estimate.velocity)
    return Evidence(
        frames,
        track.pixels[:, None],
        precisions[:, None],
        track.pinning[:, None],
        looking_along(gaussian_filter1d(sight, VIEW_SIGMA_FRAMES, axis=0, mode="nearest")),
        quat.multiply(camera_rotations[:, None], estimate.rotations),
        quat.rotate(camera_rotations, estimate.up),
        (np.cumsum(velocity, axis=0) - velocity / 2) / FPS,
        estimate.contacts,
        estimate.body_contacts,
        estimate.joint_errors_m,
        pair_visibility(track, "Ankle") > 0.5,
    )


def rays_of(pixels: Floats, camera: CameraPath, frames: Ints) -> Floats:
    """Pixels (frames, n, 2) -> points one metre ahead of a camera, in its frame."""
    rays = camera.intrinsics.rays(pixels)
    rays[..., :2] /= camera.zooms[frames, None, None]
    return rays


def locate_hips(
    evidence: Evidence, cameras: Sequence[CameraPath], body: Body, proportions: Floats
) -> Floats:
    """(frames, 3): a first guess, with each frame's body laid on its keypoints' rays by itself."""
    frames, count = evidence.frames, len(evidence)
    points = body.points(quat.to_matrix(evidence.rotations), proportions)[:, KEY_POINTS]
    rays = [
        quat.rotate(c.rotations[frames, None], unit(rays_of(evidence.pixels[:, v], c, frames)))
        for v, c in enumerate(cameras)
    ]
    origins = np.concatenate([c.positions[frames, None] - points for c in cameras], axis=1)
    directions, precisions = np.concatenate(rays, axis=1), evidence.precisions.reshape(count, -1)
    weights = precisions
    for _ in range(2):
        hips = nearest_to_rays(origins, directions, weights)
        offsets = hips[:, None] - origins
        depths = dot(offsets, directions)
        weights = precisions * cauchy(dot(offsets, offsets) - depths**2, 0.15)
    # Too few keypoints, or a pose that contradicts them, can put a body behind the camera.
    depth = (depths * weights).sum(axis=1) / (weights.sum(axis=1) + 1e-9)
    if not (is_sound := (depth > 0.2) & (depth < 200) & ((precisions > 0).sum(axis=1) > 3)).any():
        return np.asarray(origins.mean(axis=1) + 2 * unit(directions.mean(axis=1)))
    return np.asarray(median_filter(fill_gaps(hips, is_sound), 5, axes=0, mode="nearest"))


def _fused(readings: list[tuple[int, Evidence]], view_count: int) -> Evidence:
    """One record from each view's spans. Where they overlap, their readings are averaged."""
    first, *others = (reading for _, reading in readings)
    joined = first.joined_to(*others)
    if view_count == 1:
        return joined
    frames, rows = np.unique(joined.frames, return_inverse=True)
    views = np.concatenate([np.full(len(reading), view) for view, reading in readings])

    def spread(values: Floats) -> Floats:
        """(readings' rows, ...) -> (frames, views, ...), with zeros where there is none."""
        result = np.zeros((len(frames), view_count, *values.shape[1:]), values.dtype)
        result[rows, views] = values
        return result

    weights = spread(np.concatenate([_reliability(reading) for _, reading in readings]))
    weights /= weights.sum(axis=1, keepdims=True)
    velocity = spread(np.concatenate([per_second(reading.travel) for _, reading in readings]))
    velocity = np.einsum("tv,tvi->ti", weights, velocity)

    def mean(values: Floats) -> Floats:
        return np.asarray(np.einsum("tv,tv...->t...", weights, spread(values)))

    # The corrections' axes must not jump, so they follow one camera.
    leading = np.bincount(views).argmax()
    is_led = weights[:, leading] > 0
    return Evidence(
        frames,
        spread(joined.pixels[:, 0]),
        spread(joined.precisions[:, 0]),
        spread(joined.pinning[:, 0]),
        unit(fill_gaps(quat.continuous(spread(joined.views)[:, leading]), is_led)),
        _consensus(spread(joined.rotations), weights),
        mean(joined.up),
        (np.cumsum(velocity, axis=0) - velocity / 2) / FPS,
        mean(joined.contacts),
        mean(joined.body_contacts),
        mean(joined.joint_errors_m),
        any_along(spread(joined.shows_feet)),
    )


def _reliability(reading: Evidence) -> Floats:
    """(frames,): a view's weight, which fades in and out so that the mean does not jump."""
    inside = distance_transform_edt(np.pad(np.ones(len(reading)), 1))[1:-1]
    precision = np.sqrt(reading.precisions[:, 0]).mean(axis=1) ** 2
    fade = smoothstep(inside, 0, TUNING.fade_s * FPS)
    return np.asarray(gaussian_filter1d(precision, TUNING.fade_s * FPS / 3) * fade + 1e-9)


def _consensus(rotations: Floats, weights: Floats) -> Floats:
    """A robust mean over the views of (frames, views, bones, 4), by weights (frames, views)."""
    each = rotations.swapaxes(1, 2)
    # The squared angle between each two views' rotations of a bone, near enough.
    apart = 4 * (1 - (each @ each.swapaxes(2, 3)) ** 2)
    votes = (cauchy(apart, TUNING.disagreement_rad) @ weights[:, None, :, None])[..., 0] ** 2
    votes = gaussian_filter1d(votes, 2, axis=0) * weights[:, None]
    best = np.take_along_axis(each, votes.argmax(axis=2)[..., None, None], axis=2)
    return unit(((votes * np.sign(dot(each, best)))[..., None] * each).sum(axis=2))


def _camera_velocity(camera: CameraPath) -> Floats:
    """(frames, 2, 3): angular and linear, in the camera's own frame."""
    to_camera = quat.inverse(camera.rotations)
    steps = quat.to_rotvec(quat.multiply(to_camera[:-1], camera.rotations[1:]))
    angular = (np.pad(steps, ((1, 0), (0, 0))) + np.pad(steps, ((0, 1), (0, 0)))) * FPS / 2
    # Smoothed as the direction to the person is, so that a shake cancels.
    angular = gaussian_filter1d(angular, VIEW_SIGMA_FRAMES, axis=0, mode="nearest")
    return np.stack([angular, quat.rotate(to_camera, per_second(camera.positions))], axis=1)
