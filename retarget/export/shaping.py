"""Cut one clip out of retargeted motion: trimmed, looped, retimed, mirrored and turned to face."""

from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import islice

import numpy as np

from retarget.cleanup.foot_lock import lock_feet
from retarget.editing.facing import Placement, squared_to_travel, yaw_to_face
from retarget.editing.loops import close_loop, find_cycles
from retarget.editing.mirroring import mirrored
from retarget.editing.transitions import Inbetweener, joined, shift_to_follow, transition
from retarget.errors import MocapError
from retarget.export.options import ExportOptions, RootMotion
from retarget.export.presets import root_motion_of
from retarget.export.retargeting import Retargeted, Span, lock_body_on
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Y, length
from retarget.math.filters import smoothing_spline, stiffness_for
from retarget.model.humanoid import MIRROR, OPPOSITE, both, limb_length
from retarget.model.motion import Motion

_MAX_CYCLES = 8
_ON_FLOOR = np.array([1.0, 0.0, 1.0])


@dataclass(frozen=True)
class ShapingTuning:
    root_cutoff_hz: float = 0.5
    """Slower than a step, so that the hips keep their sway and only the travel is taken."""
    min_travel_legs: float = 0.5
    """A clip that ends nearer than this to where it began is meant to stay on the spot."""
    max_asymmetry_m: float = 0.001
    """A skeleton whose sides differ by more has its feet locked again once it is mirrored."""


TUNING = ShapingTuning()


@dataclass(frozen=True, eq=False)
class ShapedClip:
    """One person's clip, in its final place, with its travel still in it."""

    motion: Motion
    source_frames: Ints
    """(frames,): which frame of the source each shows."""
    path: Floats
    """(frames, 3): the part of the hips' path that is travel."""
    root_motion: RootMotion
    loops: bool
    placement: Placement
    """From the source's world to the clip's."""

    @property
    def ground_speed(self) -> float:
        """Its mean speed over the ground, in the character's metres a second."""
        seconds = max(len(self.path) - 1, 1) / self.motion.fps
        return float(length(np.diff(self.path, axis=0)).sum()) / seconds

    def held_at(self, frame: int) -> "ShapedClip":
        """One frame of it, standing still, where a game would show that."""
        motion = self.from_origin(frame).at_frames(np.array([frame % len(self.motion)]))
        return replace(self, motion=motion, path=np.zeros((1, 3)))

    def from_origin(self, frame: int) -> Motion:
        """The motion, less the travel that a game would have taken over by that frame."""
        travel = self.path[frame]
        if self.root_motion == "hips":
            travel = travel - self.path[0]
            travel *= length(travel) > TUNING.min_travel_legs * limb_length(self.motion.skeleton)
        return replace(self.motion, root=self.motion.root - travel)


def shape_clip(
    person: Retargeted,
    options: ExportOptions,
    span: Span | None = None,
    speed: float = 1.0,
    mirror: bool = False,
    placement: Placement | None = None,
) -> ShapedClip:
    """The part between the in and out points. Raises MocapError if it cannot loop.

    `placement` is someone else's, for people who must keep their places relative to each other.
    """
    frames, root_motion = _frames_in(person.motion, span), root_motion_of(options)
    facing = options.facing
    if facing is None:
        facing = "forward" if options.loop or root_motion == "in-place" else "camera"
    if options.loop:
        frames = _cycle_frames(person, options, span)
    motion = person.motion
    if len(frames) < len(motion):
        motion = motion.at_frames(frames)
    if mirror:
        motion = _mirrored(motion, person.foot_lock)
    if options.loop:
        lock = person.foot_lock
        motion = close_loop(motion, lock, partial(lock_body_on, person.target, strength=lock))
        motion = motion if facing == "camera" else squared_to_travel(motion)
    if speed != 1:
        steps = (len(motion) - 1) / speed
        # A loop must keep its last frame, so its speed gives a little.
        rows = np.arange(int(steps + 1e-6) + 1) * speed
        if options.loop:
            rows = np.linspace(0, len(motion) - 1, max(round(steps), 2) + 1)
        motion, frames = motion.at_frames(rows), frames[np.round(rows).astype(int)]
    # Locking the feet on the target has blurred the held frames.
    motion = replace(motion, skeleton=person.target.rig.skeleton).stepped()
    path = motion.root * _ON_FLOOR
    if root_motion != "hips":
        path = np.concatenate([_root_path(shot, options.loop) for shot in motion.shots()])
    elif options.loop:
        path = np.linspace(path[0], path[-1], len(path))
    if placement is None or root_motion == "in-place":
        placement = _placement(motion, path, facing, options.loop)
    if placement.yaws.any() or placement.shifts.any():
        motion, path = placement.motion(motion), placement.points(path)
    return ShapedClip(motion, frames, path, root_motion, options.loop, placement)


def cycles_in(person: Retargeted, span: Span | None) -> list[Span]:
    """The times of the best few cycles between the in and out points, best first.

    They are the source's, and so the same on every character. Raises MocapError if there is none.
    """
    first, last = _frames_in(person.motion, span)[[0, -1]].tolist()
    return list(_cycles(person.source, first, last))


# The search is the slowest step, and gives the same for every speed, facing and character.
@lru_cache(maxsize=4)
def _cycles(motion: Motion, first: int, last: int) -> tuple[Span, ...]:
    found = islice(find_cycles(_uncut(motion, np.arange(first, last + 1))), _MAX_CYCLES)
    return tuple(((first + a) / motion.fps, (first + b) / motion.fps) for a, b in found)


def starting_from(
    clip: ShapedClip, other: ShapedClip, seconds: float, fill: Inbetweener
) -> ShapedClip:
    """The clip, made longer so that it begins with the other's last frame."""
    before, gap = other.from_origin(-1).shots()[-1], _gap(clip, seconds)
    shift = shift_to_follow(before, clip.motion.shots()[0], gap)
    motion = replace(clip.motion, root=clip.motion.root + shift)
    bridge = transition(before, motion.shots()[0], gap, fill)
    path = clip.path + shift
    start = before.root[-1] * _ON_FLOOR * (clip.root_motion == "hips")
    return replace(
        clip,
        motion=joined(before.at_frames(np.array([len(before) - 1])), bridge, motion),
        source_frames=np.pad(clip.source_frames, (gap + 1, 0), "edge"),
        path=np.concatenate([_path_between(start, path[0], gap)[:-1], path]),
    )


def ending_in(clip: ShapedClip, other: ShapedClip, seconds: float, fill: Inbetweener) -> ShapedClip:
    """The clip, made longer so that it ends with the other's first frame.

    Unless it has travelled, it ends on the very spot where the other begins.
    """
    before, gap = clip.motion.shots()[-1], _gap(clip, seconds)
    after = other.from_origin(0).shots()[0]
    shift = shift_to_follow(before, after, gap)
    shift *= length(shift) > TUNING.min_travel_legs * limb_length(before.skeleton)
    after = replace(after, root=after.root + shift)
    bridge = transition(before, after, gap, fill)
    end = after.root[0] * _ON_FLOOR if clip.root_motion == "hips" else shift
    return replace(
        clip,
        motion=joined(clip.motion, bridge, after.at_frames(np.array([0]))),
        source_frames=np.pad(clip.source_frames, (0, gap + 1), "edge"),
        path=np.concatenate([clip.path, _path_between(clip.path[-1], end, gap)[1:]]),
    )


def _gap(clip: ShapedClip, seconds: float) -> int:
    return max(round(seconds * clip.motion.fps) - 1, 1)


def _path_between(start: Floats, end: Floats, gap: int) -> Floats:
    return np.linspace(start, end, gap + 2)


def _frames_in(motion: Motion, span: Span | None) -> Ints:
    first, last = (min(round(t * motion.fps), len(motion) - 1) for t in span or (0, len(motion)))
    return np.arange(first, last + 1) if span else np.arange(len(motion))


def _uncut(motion: Motion, frames: Ints) -> Motion:
    if (part := motion.at_frames(frames)).cuts:
        raise MocapError("A loop cannot span a cut. Export the shots apart, or only one.")
    return part


def _cycle_frames(person: Retargeted, options: ExportOptions, span: Span | None) -> Ints:
    motion = person.motion
    if not isinstance(cycle := options.cycle, tuple):
        return _frames_in(motion, cycles_in(person, span)[0])
    named, end = f"The cycle from {cycle[0]:g} to {cycle[1]:g} s", (len(motion) - 1) / motion.fps
    if cycle[1] > end + 1 / motion.fps:
        raise MocapError(f"{named} runs past the motion's end, at {end:.2f} s.")
    if len(frames := _frames_in(motion, cycle)) < 4:
        raise MocapError(f"{named} is too short: a loop needs four frames.")
    _uncut(motion, frames)
    return frames


def _mirrored(motion: Motion, foot_lock: float) -> Motion:
    offsets = motion.skeleton.offsets[1:], motion.skeleton.offsets[OPPOSITE][1:] * MIRROR
    is_symmetric = length(offsets[0] - offsets[1]).max() < TUNING.max_asymmetry_m
    motion = mirrored(motion)
    return motion if is_symmetric or not foot_lock else lock_feet(motion, foot_lock)


def _placement(motion: Motion, path: Floats, facing: str | float, loops: bool) -> Placement:
    """Each shot by itself, since each has a world of its own."""
    yaws, shifts = np.zeros(len(motion)), np.zeros((len(motion), 3))
    if facing == "camera" and not loops:
        return Placement(yaws, shifts)
    for start, shot in zip((0, *motion.cuts), motion.shots(), strict=True):
        rows = slice(start, start + len(shot))
        if facing != "camera":
            yaws[rows] = yaw_to_face(shot, None if isinstance(facing, str) else facing, loops)
        shifts[rows] = -quat.rotate(quat.about(Y, yaws[start]), path[start])
    return Placement(yaws, shifts)


def _root_path(motion: Motion, loops: bool) -> Floats:
    """(frames, 3): the feet's path over the floor, which stands still for as long as they do."""
    path = motion.pose_of(both("Foot"))[1].mean(axis=1) * _ON_FLOOR
    if loops:
        steady = np.linspace(0, 1, len(path))[:, None] * (path[-1] - path[0])
        return np.asarray(steady + (path - steady).mean(axis=0))
    return smoothing_spline(path, 1.0, stiffness_for(TUNING.root_cutoff_hz, motion.fps))
