"""Lift one frame at a time, with no look-ahead: the shot's own problem, on its last few frames."""

from collections import deque
from dataclasses import dataclass, replace

import numpy as np

from lifting.completion.causal import LiveHandsAndFace, LiveHiddenLimbs
from lifting.model.camera import Camera, CameraPath, Intrinsics
from lifting.model.track import FPS, Track
from lifting.network.inference import LiftingNetwork
from lifting.solver.bearing import on_level_floor
from lifting.solver.evidence import Evidence, Lifting, evidence_from, locate_hips
from lifting.solver.kinematics import Pose, Span
from lifting.solver.motions import hand_and_face_views, posed
from lifting.solver.normal_equations import reduce, shared_step
from lifting.solver.problem import residuals_of
from lifting.solver.residuals import reweighted
from lifting.solver.terms.bone_lengths import bone_lengths
from lifting.solver.terms.gravity import level_cameras, lifted_gravity, read_gravity
from lifting.solver.unknowns import ROTATIONS, UP, Shared, Trajectory, World
from retarget.cleanup.causal import OneEuroFilter, smoothing_factor
from retarget.cleanup.joint_limits import enforce_hinges
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, X, Y, Z, fill_gaps, unit
from retarget.model.motion import Motion


@dataclass(frozen=True)
class LiveTuning:
    lifter_frames: int = 32
    """How much of the past the lifter sees, at FPS."""
    solver_frames: int = 6
    """How many frames are solved together. The oldest is held, and stands for all before it."""
    max_gap_s: float = 0.5
    """After longer without the person, the solve starts afresh."""
    world_s: float = 1.5
    """The time constant with which gravity and the floor follow the solve."""
    bones_s: float = 10.0
    """The same for the bone lengths."""
    bone_prior_share: float = 0.1
    """Of its weight in a shot: the window holds about this share of what a shot would say."""
    floor_s: float = 0.06
    """That with which the body settles on its lowest part, while a foot is planted."""
    contact_probabilities: tuple[float, float] = (0.28, 0.5)
    """A contact begins above the second, and lasts while it is above the first."""


TUNING = LiveTuning()
_FLOOR, _PROPORTIONS = Shared("floor"), Shared("proportions")


class LiveLifter:
    """The causal counterpart of `lift`, for one person and a still camera. For one thread."""

    def __init__(self, network: LiftingNetwork, intrinsics: Intrinsics) -> None:
        self._network, self._intrinsics = network, intrinsics
        self._times: deque[float] = deque(maxlen=2 * TUNING.lifter_frames)
        self._recent = Track.empty(0, network.layout)
        self._window = _Window(network, intrinsics)
        self._rotation_filter = OneEuroFilter(1.5, 9, is_rotation=True)
        self._contacts, self._origin = np.zeros((2, 2), bool), np.zeros(0)
        self._views, self._seconds = quat.identity(1, 3), 1 / FPS
        self._hidden_limbs, self._hands_and_face = LiveHiddenLimbs(), LiveHandsAndFace()

    def step(self, time: float, row: Track) -> Motion | None:
        """The body's pose for a track of one frame, or None if the person is not in it.

        `time` is in seconds, and rises from call to call. The pose is a motion of one frame.
        """
        seconds = max(time - self._times[-1], 1e-3) if self._times else 1 / FPS
        row = row.in_layout(self._network.layout)
        self._times.append(time)
        self._recent = Track.joined([self._recent, row])[-len(self._times) :]
        if not row.seen[0]:
            return None
        ticks = time - np.arange(TUNING.lifter_frames)[::-1] / FPS
        past = self._recent.resampled(np.interp(ticks, self._times, np.arange(len(self._times))))
        rays = self._intrinsics.rays(fill_gaps(past.pixels, past.seen))
        estimate = self._network.estimate_latest(past, rays)
        estimate = replace(estimate, rotations=self._rotation_filter(estimate.rotations, seconds))
        evidence = evidence_from(estimate, row, rays[-1:], np.zeros(1, int), quat.identity(1))
        gravity = read_gravity(0, evidence.frames, estimate, row, rays[-1:])
        lifting = Lifting(evidence, estimate.proportions, [gravity])
        latest = self._window.step(time, lifting, estimate.velocity)

        self._contacts = estimate.contacts[0] > np.where(
            self._contacts, *TUNING.contact_probabilities
        )
        level = quat.between(latest.world.up, Y)
        pose = enforce_hinges(posed(latest, level, self._contacts[None]))
        if not len(self._origin):
            self._origin = pose.root * (X + Z)
        self._views, self._seconds = hand_and_face_views(rays[-1:], level[None]), seconds
        return self._hidden_limbs.step(replace(pose, root=pose.root - self._origin), row, seconds)

    def with_hands_and_face(self, pose: Motion, row: Track) -> Motion:
        """The latest `step`'s pose with that frame's hands and face, read in the meantime."""
        hands, face = self._views[:, :2], self._views[:, 2]
        return self._hands_and_face.step(pose, row, hands, face, self._seconds)


class _Window:
    """A fixed-lag smoother. Each frame takes one Gauss-Newton step, from the last solution."""

    def __init__(self, network: LiftingNetwork, intrinsics: Intrinsics) -> None:
        camera = CameraPath.still(Camera(intrinsics, np.zeros(3), quat.IDENTITY), 1)
        self._body, self._world = network.body, World([camera])
        self._times: deque[float] = deque(maxlen=TUNING.solver_frames)
        self._span: Span | None = None
        self._frames_solved = 0

    def step(self, time: float, lifting: Lifting, velocity: Floats) -> Pose:
        """Add a frame, with the lifter's velocity (1, 3), and return its pose."""
        row, proportions, gravity = lifting
        if self._span is None or time - self._times[-1] > TUNING.max_gap_s:
            self._times.clear()
            span, seconds = self._first(row, proportions), 1 / FPS
        else:
            seconds = max(time - self._times[-1], 1e-3)
            span = self._extended(self._span, row, velocity * seconds)
        self._times.append(time)
        if len(span) > 1:
            span = replace(span, step_s=max((time - self._times[0]) / (len(span) - 1), 1e-3))

        pose = Pose(span, self._world, self._body, is_rigid=False)
        is_free, held = {UP, _FLOOR, _PROPORTIONS}.__contains__, len(span) == TUNING.solver_frames
        part = reduce(residuals_of(pose), is_free, len(span), ROTATIONS.stop, held)
        priors = (
            *lifted_gravity(self._world, gravity),
            *level_cameras(self._world, 1),
            *reweighted(bone_lengths(self._world, 0, proportions), TUNING.bone_prior_share),
        )
        # A few frames say little about the world, so it moves as their running mean.
        self._frames_solved += 1
        steps = shared_step([part, reduce(priors, is_free)])
        for unknown in steps:
            constant_s = TUNING.bones_s if unknown == _PROPORTIONS else TUNING.world_s
            steps[unknown] *= max(
                1 / self._frames_solved, float(smoothing_factor(seconds, constant_s))
            )
        self._span = replace(span, trajectory=span.trajectory.stepped(part.frame_step(steps)))
        self._world = self._world.stepped(steps)
        latest = Pose(self._span.last(1), self._world, self._body)
        self._settle(latest, float(smoothing_factor(seconds, TUNING.floor_s)))
        return latest

    def _first(self, row: Evidence, proportions: Floats) -> Span:
        hips = locate_hips(row, self._world.cameras, self._body, proportions)
        span = Span(0, 1 / FPS, row, on_level_floor(row.contacts), Trajectory.uncorrected(hips))
        if not self._frames_solved:
            self._world = self._world.stepped(
                {UP: unit(row.up[0]), _PROPORTIONS: np.log(proportions)}
            )
            self._world = self._world.stepped(
                {_FLOOR: -self._clearance(Pose(span, self._world, self._body))}
            )
        return span

    def _extended(self, span: Span, row: Evidence, travelled: Floats) -> Span:
        span = span.last(TUNING.solver_frames - 1)
        row = replace(row, travel=span.evidence.travel[-1:] + travelled)
        guess = replace(span.trajectory[-1:], root=span.trajectory.root[-1:] + travelled)
        evidence, trajectory = span.evidence.joined_to(row), span.trajectory.joined_to(guess)
        return Span(0, span.step_s, evidence, on_level_floor(evidence.contacts), trajectory)

    def _settle(self, latest: Pose, share: float) -> None:
        """The floor is wherever a planted foot is: live use knows no other levels."""
        clearance = self._clearance(latest)
        if (
            clearance[0] < 0
            or latest.span.evidence.contacts.max() > TUNING.contact_probabilities[1]
        ):
            self._world = self._world.stepped({_FLOOR: -clearance * share})

    @staticmethod
    def _clearance(pose: Pose) -> Floats:
        return np.asarray((pose.world.heights(0, pose.centres) - pose.thickness).min(axis=1))
