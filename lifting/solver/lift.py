"""Lift one shot: its tracks in; everyone's motion and the cameras, in one level world, out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lifting.model.camera import Camera, CameraPath, Intrinsics, yaw_to_minus_z
from lifting.model.presence import reject_truncated
from lifting.model.track import Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.motions import motion_of
from lifting.solver.problem import Problem
from lifting.solver.schedule import Solution, solve
from lifting.solver.terms.reprojection import project
from lifting.solver.unknowns import Shared
from retarget.math import quaternions as quat
from retarget.math.arrays import Y, length
from retarget.model.motion import Motion

# The network knows a pose that is held, and not a single frame.
_STILL_PICTURE_FRAMES = 32


@dataclass(frozen=True, eq=False)
class OtherView:
    """A further camera on the same shot."""

    tracks: Sequence[Track]
    """The same people in the same order, on the first view's frames. Some may never be seen."""
    camera: CameraPath
    """A first calibration, in the frame of the first camera at the start of the shot.

    It is in metres, taking the first person to have the standard stature.
    """


@dataclass(frozen=True, eq=False)
class Lifted:
    """A shot in a world with +Y up and its floor at zero, in metres."""

    motions: list[Motion]
    """One for each track, with all of the shot's frames."""
    camera: CameraPath
    other_cameras: list[CameraPath]
    reprojection_px: list[float]
    """For each view, the median distance of a keypoint from the solved body's, or zero."""
    slowdown: float
    """How many times slower than life the jumps show the footage to be. It is one without proof."""


def lift(
    tracks: Sequence[Track],
    intrinsics: Intrinsics,
    network: LiftingNetwork,
    *,
    intrinsics_are_known: bool,
    move: CameraPath | None = None,
    others: Sequence[OtherView] = (),
) -> Lifted:
    """Lift tracks of one length, at FPS, in any layout. Some view must see each person once.

    `move` is the path that the background shows, up to scale, of a camera that does not stand
    still. For a still camera, intrinsics that are not known are refined from the people.
    """
    if len(tracks[0]) == 1:
        return _lift_picture(tracks, intrinsics, network, others)
    if move:
        camera = move.with_intrinsics(intrinsics) if intrinsics_are_known else move
    else:
        camera = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), len(tracks[0]))
    views = [OtherView(tracks, camera), *others]
    people = [
        [_usable(view.tracks[person], view.camera, network) for view in views]
        for person in range(len(tracks))
    ]

    def is_free(unknown: Shared) -> bool:
        """The first camera and the first person's height fix the world's place and size."""
        if unknown.kind == "travel":
            return views[unknown.owner].camera.travels
        if unknown.kind in ("focal", "distortion") and unknown.owner == 0:
            is_told = unknown.kind == "focal" or bool(others)
            return is_told and not intrinsics_are_known and not move
        if unknown.kind == "drift":
            return unknown.knot > 0
        return unknown.owner > 0 or unknown.kind not in ("stature", "turn", "shift")

    return _in_world(solve(people, [view.camera for view in views], network, is_free), people)


def _usable(track: Track, camera: CameraPath, network: LiftingNetwork) -> Track:
    track = track.in_layout(network.layout)
    return reject_truncated(track, camera.intrinsics) if track.seen.any() else track


def _lift_picture(
    tracks: Sequence[Track],
    intrinsics: Intrinsics,
    network: LiftingNetwork,
    others: Sequence[OtherView],
) -> Lifted:
    held, middle = np.zeros(_STILL_PICTURE_FRAMES, int), np.array([_STILL_PICTURE_FRAMES // 2])
    others = [OtherView([t[held] for t in v.tracks], v.camera.at_frames(held)) for v in others]
    tracks = [track[held] for track in tracks]
    lifted = lift(tracks, intrinsics, network, intrinsics_are_known=True, others=others)
    return replace(
        lifted,
        motions=[motion.at_frames(middle) for motion in lifted.motions],
        camera=lifted.camera.at_frames(middle),
        other_cameras=[camera.at_frames(middle) for camera in lifted.other_cameras],
    )


def _in_world(solution: Solution, tracks: Sequence[Sequence[Track]]) -> Lifted:
    """Level the world. At the start the camera looks along -Z, and the first person is at 0."""
    problem, world = solution.problem, solution.problem.world
    level = quat.between(world.up, Y)
    to_world = quat.multiply(yaw_to_minus_z(level), level)
    floors = [float(world[Shared("floor", person)][0]) for person in range(len(tracks))]
    # Someone whose feet never show is put on the first person's floor, wherever their own was.
    standing = [n for n, own in enumerate(problem.people) if own.shows_feet] or [0]
    common = floors[standing[0]]
    raised = [
        common - floor if own.shows_feet and not own.shares_floor else 0.0
        for floor, own in zip(floors, problem.people, strict=True)
    ]
    motions = [
        motion_of(problem.pose(person), own, to_world, raised[person] - min(raised))
        for person, own in enumerate(tracks)
    ]
    start = motions[0].root[0] * [1, 0, 1]
    first, *others = (
        replace(
            camera,
            positions=quat.rotate(to_world, camera.positions) - start + (common - min(raised)) * Y,
            rotations=quat.multiply(to_world, camera.rotations),
        )
        for camera in world.cameras
    )
    errors = [_reprojection_px(problem, view) for view in range(len(world.cameras))]
    motions = [replace(motion, root=motion.root - start) for motion in motions]
    return Lifted(motions, first, others, errors, solution.slowdown)


def _reprojection_px(problem: Problem, view: int) -> float:
    errors = []
    for person, own in enumerate(problem.people):
        rows = np.arange(len(own.evidence))[:: 1 + len(own.evidence) // 50]
        pose = problem.pose(person, rows)
        is_seen = pose.span.evidence.precisions[:, view] > 0
        errors.append(length(project(pose, view).errors_px)[is_seen])
    return float(np.median(known)) if len(known := np.concatenate(errors)) else 0.0
