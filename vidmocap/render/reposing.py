"""Bring a playback up to date with other pose edits, in only the frames that they change."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from retarget.export.retargeting import Retargeted
from retarget.math.arrays import Floats, Ints
from retarget.model.motion import Clip, Motion
from retarget.rigs.drive import drive
from retarget.rigs.node_constraints import constrain
from vidmocap.export.sources import MotionSource
from vidmocap.render.playback import Playback, edits_by_person, played
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.pose_edits import without_poses
from vidmocap.take.edits.pose_track import (
    PoseTrack,
    frames_of,
    has_hand_poses,
    posed,
    track_on,
    with_frames,
)


@dataclass(frozen=True, eq=False)
class StagedFrame:
    """One frame of a playback."""

    frame: int
    rotations: Floats
    positions: Floats
    """(everyone's joints, 4 and 3), as a renderer takes them."""
    body: Motion
    """One person's humanoid, on the stage."""


def differ_only_in_poses(one: MotionSource | None, other: MotionSource | None) -> bool:
    """Whether two sources have the very same motion before their pose edits."""
    if not (one and other and type(one) is type(other) and _share(one, other, "people", "span")):
        return False
    if list(map(without_poses, edits_by_person(one))) != list(
        map(without_poses, edits_by_person(other))
    ):
        return False
    people = zip(getattr(one, "people", ()), getattr(other, "people", ()), strict=True)
    return all(_share(a, b, "assignment") for a, b in people)


def reposed(playback: Playback, before: Sequence[Edits], after: Sequence[Edits]) -> Playback | None:
    """A playback of each person's edits `before`, with those `after` in their place.

    None if it must be built anew: a mannequin grows fingers only when it needs them.
    """
    for index, (old, new) in enumerate(zip(before, after, strict=True)):
        figure = playback.people[index]
        if old == new or not (person := figure.retargeted):
            continue
        fingers_come_or_go = has_hand_poses(old) != has_hand_poses(new)
        if fingers_come_or_go and person.target.model is None and person.source.fingers is None:
            return None
        track = track_on(person, new)
        is_changed = track.touched(since=track_on(person, old))
        if not len(changed := np.flatnonzero(is_changed)):
            continue
        rotations, positions = playback.rotations.copy(), playback.positions.copy()
        body, frames = figure.body, np.flatnonzero(is_changed[_shown_frames(track.base)])
        if fingers_come_or_go:
            person = posed(person, new)
        else:
            motion = with_frames(person.motion, changed, track.at(changed))
            person = replace(person, motion=motion, unposed=track.base)
        # Hair swings on long after a change, and a hand pose gives fingers to every frame.
        if fingers_come_or_go or _springy_joints(person):
            animation = played(person)
            _place(playback, index, animation.clip, rotations, positions)
            body = animation.motion.scaled(playback.group.scale)
        elif len(frames):
            staged = rotations[frames], positions[frames]
            body = with_frames(body, frames, _pose(playback, index, track, frames, *staged))
            rotations[frames], positions[frames] = staged
        people = list(playback.people)
        people[index] = replace(figure, body=body, retargeted=person)
        playback = replace(playback, rotations=rotations, positions=positions, people=people)
    return playback


def posed_frame(
    playback: Playback, index: int, tracks: Mapping[int, PoseTrack], frame: int
) -> StagedFrame:
    """One frame and one person's body, with the people who have a track posed by that.

    Its cost does not grow with the take's length.
    """
    frames = np.array([frame])
    staged = playback.rotations[frames], playback.positions[frames]
    bodies = {n: _pose(playback, n, track, frames, *staged) for n, track in tracks.items()}
    body = bodies.get(index) or frames_of(playback.people[index].body, frames)
    return StagedFrame(frame, staged[0][0], staged[1][0], body)


def joints_of(playback: Playback, index: int) -> slice:
    """A person's, among everyone's."""
    people = (figure.retargeted for figure in playback.people[: index + 1])
    sizes = [len(person.target.rig.reference.skeleton) for person in people if person]
    return slice(sum(sizes[:-1]), sum(sizes) or None)


def _pose(
    playback: Playback,
    index: int,
    track: PoseTrack,
    frames: Ints,
    rotations: Floats,
    positions: Floats,
) -> Motion:
    """Put a person into everyone's joints in some frames, in place. Returns their humanoid."""
    person, own = playback.people[index].retargeted, joints_of(playback, index)
    if person is None:
        raise ValueError("there is no motion to pose")
    rig = person.target.rig
    shown = frames if track.base.held is None else _shown_frames(track.base)[frames]
    poses = track.at(shown) if len(shown) > 1 else track.pose(int(shown[0]))
    poses = replace(poses, skeleton=rig.skeleton)
    clip = constrain(drive(rig, poses), rig.armature.rest, person.target.constraints)
    if springy := _springy_joints(person):
        # They keep the swing that they had.
        local = clip.rotations.copy()
        local[:, springy] = clip.skeleton.to_local(rotations[:, own])[:, springy]
        clip = replace(clip, rotations=local)
    _place(playback, index, clip, rotations, positions)
    return poses.scaled(playback.group.scale)


def _place(
    playback: Playback, index: int, clip: Clip, rotations: Floats, positions: Floats
) -> None:
    """Stage a person's clip among everyone's joints, in place. Off stage, they stay so."""
    own = joints_of(playback, index)
    rotations[:, own], placed = playback.group.rigs[index].poses(clip)
    positions[:, own] = np.where(np.isnan(positions[:, own]), np.nan, placed)


def _shown_frames(motion: Motion) -> Ints:
    """The frame whose pose each one shows: its own, unless it is held."""
    frames = np.arange(len(motion))
    return frames if motion.held is None else np.maximum.accumulate(frames * ~motion.held)


def _springy_joints(person: Retargeted) -> list[int]:
    return [spring.joint for spring in (*person.target.marked_springs, *person.target.own_springs)]


def _share(one: Any, other: Any, *but: str) -> bool:
    """Whether two dataclasses hold the same objects, but for their edits and some other fields."""
    names = {field.name for field in fields(one)} - {"edits", *but}
    return all(getattr(one, name) is getattr(other, name) for name in names)
