"""One shot's tracks in; everyone's motion and the camera, in one level world, out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter1d

from lifting.completion.absence import with_absences
from lifting.completion.face import with_face
from lifting.completion.hand_collision import with_hands_clear
from lifting.completion.hands import with_hands
from lifting.completion.hidden_limbs import with_hanging_arms, with_still_legs
from lifting.model.camera import Camera, CameraPath, Intrinsics, looking_along
from lifting.model.keypoints import DETAIL_POINTS, Track
from lifting.model.presence import trusted
from lifting.network.features import FPS
from lifting.network.inference import LiftingNetwork
from lifting.solver.floor import Floor, share_floor
from lifting.solver.person_estimate import Reading, read
from lifting.solver.placement import Placement
from lifting.solver.travel import in_metres
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Y, Z, any_along, fill_gaps
from retarget.model.contacts import sole_points
from retarget.model.motion import Motion

# A focal length this near to the assumed one is not worth lifting again for.
_FOCAL_TOLERANCE = 0.03
_HELD_FRAMES = 32
_TRAVEL_ROUNDS, _TRAVEL_TOLERANCE = 8, 0.03


@dataclass(frozen=True, eq=False)
class Lifted:
    motions: list[Motion]
    camera: CameraPath


def lift(
    tracks: Sequence[Track],
    intrinsics: Intrinsics,
    network: LiftingNetwork,
    *,
    intrinsics_are_known: bool,
    move: CameraPath | None = None,
) -> Lifted:
    """Each track is sampled at the network's rate, and sees its person at least once.

    `move` is what the background shows of a camera that does not stand still.
    """
    if len(tracks[0]) == 1:
        # The network knows a pose that is held, and not a single frame.
        held = [track[np.zeros(_HELD_FRAMES, int)] for track in tracks]
        lifted, middle = (
            lift(held, intrinsics, network, intrinsics_are_known=True),
            np.array([_HELD_FRAMES // 2]),
        )
        return Lifted(
            [m.at_frames(middle) for m in lifted.motions], lifted.camera.at_frames(middle)
        )

    tracks = [trusted(track, intrinsics) for track in tracks]

    def read_all(camera: CameraPath) -> list[Reading]:
        return [read(track, camera, network) for track in tracks]

    if move:
        move = move.through(intrinsics) if intrinsics_are_known else move
        camera = replace(move, positions=move.positions * 0)
        readings, statures = read_all(camera), np.ones(len(tracks))
        # The network reads steps better once it knows the camera's speed, and so on in turn.
        for _ in range(_TRAVEL_ROUNDS):
            before, camera = camera.positions, in_metres(move, readings, statures)
            if np.abs(camera.positions - before).max() <= _TRAVEL_TOLERANCE * np.abs(before).max():
                break
            readings = read_all(camera)
            if len(tracks) > 1:
                statures = _floor(readings, camera, statures).statures
    else:
        camera = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), len(tracks[0]))
        readings, statures = read_all(camera), np.ones(len(tracks))
        if not intrinsics_are_known:
            factor = share_floor([r.evidence(camera) for r in readings], "focal").focal_factor
            if abs(factor - 1) > _FOCAL_TOLERANCE:
                intrinsics = replace(
                    intrinsics, focal_px=intrinsics.focal_px * float(np.clip(factor, 0.6, 2))
                )
                camera = replace(camera, intrinsics=intrinsics)
                readings = read_all(camera)
    readings = [reading.fitted() for reading in readings]
    return _in_world(readings, _floor(readings, camera, statures), camera, statures)


def _floor(readings: list[Reading], camera: CameraPath, statures: Floats) -> Floor:
    cameras = (replace(camera, positions=camera.positions / stature) for stature in statures)
    return share_floor([r.evidence(c) for r, c in zip(readings, cameras, strict=True)])


def _in_world(readings: list[Reading], floor: Floor, camera: CameraPath, assumed: Floats) -> Lifted:
    """Level the world. At the start the camera looks along -Z, and the first person is at 0."""
    level = quat.between(floor.placements[0].up, Y)
    back = quat.rotate(level, Z)
    turn = quat.multiply(quat.about(Y, -np.arctan2(back[0], back[2])), level)
    eyes, turns = quat.rotate(turn, camera.positions), quat.multiply(turn, camera.rotations)

    motions, origin = [], None
    for number, (reading, placement) in enumerate(zip(readings, floor.placements, strict=True)):
        stature, own_eyes = floor.statures[number], eyes[reading.in_view]
        from_eye = quat.rotate(turn, placement.hips) - own_eyes / assumed[number]
        motion = reading.posed(turns[reading.in_view], from_eye).scaled(stature)
        motion = replace(motion, root=motion.root + own_eyes)
        motion, sunk = _grounded(
            motion, placement, placement.ground * stature + floor.heights[number]
        )
        motion = with_hanging_arms(with_still_legs(motion, reading.track), reading.track)
        views = quat.multiply(
            turns[reading.in_view, None], looking_along(reading.observed.rays[:, DETAIL_POINTS])
        )
        motion = with_face(
            with_hands(motion, reading.track.hands, views[:, :2]), reading.track.face, views[:, 2]
        )
        motion = with_absences(with_hands_clear(motion), reading.in_view, len(camera))
        origin = motion.root[0] * [1, 0, 1] + sunk * Y if origin is None else origin
        motions.append(replace(motion, root=motion.root - origin * [1, 0, 1]))
    return Lifted(motions, replace(camera, positions=eyes - origin, rotations=turns))


def _grounded(motion: Motion, placement: Placement, ground: Floats) -> tuple[Motion, float]:
    """Stand the motion on the ground, and say how high the floor was."""
    contacts = motion.contacts & ~placement.flying[:, None, None]
    lowest = sole_points(motion)[..., 1].min(axis=(1, 2)) - ground
    grounded = any_along(contacts, (1, 2))
    if not grounded.any():
        grounded = lowest == lowest.min()
    # What the solve left of the floor's drift goes, slowly enough to spare every hop.
    drift = gaussian_filter1d(fill_gaps(lowest, grounded), FPS / 4, mode="nearest")
    motion = replace(motion, root=motion.root - np.outer(drift, Y), contacts=contacts)
    return replace(motion, ground=ground if ground.any() else None), float(
        np.median(lowest[grounded])
    )
