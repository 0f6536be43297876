"""Lift one shot: its tracks in; everyone's motion and the camera, in one level world, out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.completion.face import with_face
from lifting.completion.hand_collision import resolve_hand_collisions
from lifting.completion.hands import with_hands
from lifting.completion.hidden_limbs import with_hanging_arms, with_still_legs
from lifting.completion.infilling import infill_out_of_view
from lifting.model.camera import Camera, CameraPath, Intrinsics, yaw_to_minus_z
from lifting.model.presence import reject_truncated
from lifting.model.track import FPS, Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.floor import Floor, share_floor
from lifting.solver.metric_scale import metric_camera_path
from lifting.solver.person_estimate import PersonEstimate, estimate_person, hand_and_face_views
from lifting.solver.placement import Placement
from retarget.cleanup.body_lock import raised_out_of_floor
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, any_along, fill_gaps
from retarget.model.body_contacts import CAPTURED, comes_near_floor, detect_body_contacts
from retarget.model.body_shape import average_shape
from retarget.model.contacts import sole_points
from retarget.model.humanoid import BODY_PARTS
from retarget.model.motion import Motion


@dataclass(frozen=True)
class LiftTuning:
    focal_tolerance_share: float = 0.03
    """A focal length this near to the assumed one is not worth lifting again for."""
    focal_factor_range: tuple[float, float] = (0.6, 2)
    """How far the estimated focal length may be from the assumed one."""
    max_travel_iterations: int = 8
    """Of estimating the people and a moving camera's travel in turn."""
    travel_tolerance_share: float = 0.03
    """They have converged when the camera's path changes by less than this share of its extent."""
    still_picture_frames: int = 32
    """A single picture is lifted as a pose that is held for this long."""
    floor_drift_sigma_s: float = 0.25
    """The Gaussian on the feet's height above the floor. It is slow enough to spare every hop."""


TUNING = LiftTuning()


@dataclass(frozen=True, eq=False)
class Lifted:
    """A shot in a world with +Y up and its floor at zero, in metres."""

    motions: list[Motion]
    """One for each track, with all of the shot's frames."""
    camera: CameraPath


def lift(
    tracks: Sequence[Track],
    intrinsics: Intrinsics,
    network: LiftingNetwork,
    *,
    intrinsics_are_known: bool,
    move: CameraPath | None = None,
) -> Lifted:
    """Lift tracks of one length, at FPS, in any layout. Each must see its person at least once.

    `move` is the path that the background shows, up to scale, of a camera that does not stand
    still. For a still camera, intrinsics that are not known are refined from the people.
    """
    if len(tracks[0]) == 1:
        return _lift_picture(tracks, intrinsics, network)
    tracks = [reject_truncated(track.in_layout(network.layout), intrinsics) for track in tracks]
    if move:
        move = move.with_intrinsics(intrinsics) if intrinsics_are_known else move
        people, camera, statures = _estimate_with_moving_camera(tracks, move, network)
    else:
        people, camera = _estimate_with_still_camera(
            tracks, intrinsics, network, intrinsics_are_known
        )
        statures = np.ones(len(tracks))
    people = [person.fitted() for person in people]
    return _in_world(people, _floor(people, camera, statures), camera, statures)


def _lift_picture(
    tracks: Sequence[Track], intrinsics: Intrinsics, network: LiftingNetwork
) -> Lifted:
    """The network knows a pose that is held, and not a single frame."""
    held = [track[np.zeros(TUNING.still_picture_frames, int)] for track in tracks]
    lifted = lift(held, intrinsics, network, intrinsics_are_known=True)
    middle = np.array([TUNING.still_picture_frames // 2])
    return Lifted([m.at_frames(middle) for m in lifted.motions], lifted.camera.at_frames(middle))


def _estimate_with_still_camera(
    tracks: list[Track], intrinsics: Intrinsics, network: LiftingNetwork, intrinsics_are_known: bool
) -> tuple[list[PersonEstimate], CameraPath]:
    camera = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), len(tracks[0]))
    people = [estimate_person(track, camera, network) for track in tracks]
    if not intrinsics_are_known:
        factor = share_floor([person.evidence(camera) for person in people], "focal").focal_factor
        if abs(factor - 1) > TUNING.focal_tolerance_share:
            focal_px = intrinsics.focal_px * float(np.clip(factor, *TUNING.focal_factor_range))
            camera = replace(camera, intrinsics=replace(intrinsics, focal_px=focal_px))
            people = [estimate_person(track, camera, network) for track in tracks]
    return people, camera


def _estimate_with_moving_camera(
    tracks: list[Track], move: CameraPath, network: LiftingNetwork
) -> tuple[list[PersonEstimate], CameraPath, Floats]:
    """The people, the camera's path in metres, and the people's statures that it assumes."""
    camera, statures = replace(move, positions=move.positions * 0), np.ones(len(tracks))
    people = [estimate_person(track, camera, network) for track in tracks]
    # The network reads steps better once it knows the camera's speed, and so on in turn.
    for _ in range(TUNING.max_travel_iterations):
        before, camera = camera.positions, metric_camera_path(move, people, statures)
        change = np.abs(camera.positions - before).max()
        if change <= TUNING.travel_tolerance_share * np.abs(before).max():
            break
        people = [estimate_person(track, camera, network) for track in tracks]
        if len(tracks) > 1:
            statures = _floor(people, camera, statures).statures
    return people, camera, statures


def _floor(people: list[PersonEstimate], camera: CameraPath, statures: Floats) -> Floor:
    cameras = (replace(camera, positions=camera.positions / stature) for stature in statures)
    return share_floor([p.evidence(c) for p, c in zip(people, cameras, strict=True)])


def _in_world(
    people: list[PersonEstimate], floor: Floor, camera: CameraPath, assumed_statures: Floats
) -> Lifted:
    """Level the world. At the start the camera looks along -Z, and the first person is at 0."""
    level = quat.between(floor.placements[0].up, Y)
    to_world = quat.multiply(yaw_to_minus_z(level), level)
    positions = quat.rotate(to_world, camera.positions)
    rotations = quat.multiply(to_world, camera.rotations)

    motions, origin = [], None
    for number, (person, placement) in enumerate(zip(people, floor.placements, strict=True)):
        stature, frames = floor.statures[number], person.in_view
        from_camera = (
            quat.rotate(to_world, placement.hips) - positions[frames] / assumed_statures[number]
        )
        motion = person.posed(rotations[frames], from_camera).scaled(stature)
        motion = replace(motion, root=motion.root + positions[frames])
        ground = placement.ground * stature + floor.heights[number]
        motion, floor_height = _grounded(motion, placement, ground)
        motion = infill_out_of_view(
            _completed(motion, person, rotations[frames]), frames, len(camera)
        )
        motion = with_captured_contacts(motion)
        origin = motion.root[0] * [1, 0, 1] + floor_height * Y if origin is None else origin
        motions.append(replace(motion, root=motion.root - origin * [1, 0, 1]))
    return Lifted(motions, replace(camera, positions=positions - origin, rotations=rotations))


def with_captured_contacts(motion: Motion) -> Motion:
    """One placed shot with its `body_contacts`. The network knows only when the feet are down."""
    if not comes_near_floor(motion):
        return replace(motion, body_contacts=np.zeros((len(motion), len(BODY_PARTS)), bool))
    shape = average_shape(motion.skeleton)
    contacts = detect_body_contacts(raised_out_of_floor(motion, shape), shape, CAPTURED)
    return replace(motion, body_contacts=contacts)


def _grounded(motion: Motion, placement: Placement, ground: Floats) -> tuple[Motion, float]:
    """The motion standing on ground heights (frames,), and how high its floor was before."""
    contacts = motion.contacts & ~placement.flying[:, None, None]
    lowest = sole_points(motion)[..., 1].min(axis=(1, 2)) - ground
    grounded = any_along(contacts, (1, 2))
    if not grounded.any():
        grounded = lowest == lowest.min()
    sigma = TUNING.floor_drift_sigma_s * FPS
    drift = gaussian_filter1d(fill_gaps(lowest, grounded), sigma, mode="nearest")
    motion = replace(
        motion,
        root=motion.root - np.outer(drift, Y),
        contacts=contacts,
        ground=ground if ground.any() else None,
    )
    return motion, float(np.median(lowest[grounded]))


def _completed(motion: Motion, person: PersonEstimate, camera_rotations: Floats) -> Motion:
    """The motion with its hidden limbs at rest, and with its hands and face."""
    track = person.track
    hand_views, face_views = hand_and_face_views(person.observed.rays, camera_rotations)
    motion = with_hanging_arms(with_still_legs(motion, track), track)
    motion = with_face(with_hands(motion, track.hands, hand_views), track.face, face_views)
    return resolve_hand_collisions(motion)
