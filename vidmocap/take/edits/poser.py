"""Turn what the user does to one frame into pose edits."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil, floor

import numpy as np

from lifting.model.track import FPS
from retarget.editing.manipulation import Change, Puppet
from retarget.editing.pose_layer import ENDS, firmness_of, offsets_towards
from retarget.math import quaternions as quat
from retarget.math.arrays import Floats, Ints, Y
from retarget.model.body_shape import average_shape, sunk_depths
from retarget.model.humanoid import BONE, BONES, limb_length
from retarget.model.motion import Motion
from vidmocap.options import frame_count
from vidmocap.take.edits.edit import Edit, Edits
from vidmocap.take.edits.pose_edits import DEFAULT_EASE, ZERO, HandPin, PoseKey, as_vector
from vidmocap.take.edits.pose_track import PoseTrack

_SETTLE_STEPS, _SETTLED_M = 3, 0.001


@dataclass(frozen=True, eq=False)
class Poser:
    """Each method gives the track after one change, from the same beginning."""

    track: PoseTrack
    frame: int
    """Of the track's motion."""
    selection: tuple[int, int] | None = None
    """A start and stop, as edits count frames. It counts only if the frame is within it."""
    ease: int = DEFAULT_EASE
    length: int | None = None
    """How many frames the edits may cover, if that is not as many as the motion's time holds."""

    @cached_property
    def range(self) -> tuple[int, int]:
        """The start and stop of what a change covers in full: the selection, or else the frame."""
        base, frame = self.track.base, self.frame
        # A held drawing shows the frame that began it.
        while base.held is not None and frame > 0 and base.held[frame]:
            frame -= 1
        first, last = (round(f * FPS / base.fps, 3) for f in (frame, self.frame))
        start, stop = floor(first), ceil(last) + 1
        if self.selection and self.is_ranged:
            start, stop = min(start, self.selection[0]), max(stop, self.selection[1])
        length = self.length or frame_count(len(base) / base.fps, FPS)
        return min(start, length - 1), min(stop, length)

    @property
    def is_ranged(self) -> bool:
        """Whether the selection counts."""
        now = self.frame * FPS / self.track.base.fps
        return bool(self.selection and self.selection[0] - 1 < now < self.selection[1])

    @cached_property
    def puppet(self) -> Puppet:
        """The frame as it is now."""
        track, frames = self.track, self._frames
        pose, base = track.pose(self.frame), track.unposed(frames)
        is_held = firmness_of(base, track.layer(frames))[0] > 0
        is_planted = track.grounded(frames)[0] > 0
        for key in track.edits:
            if isinstance(key, PoseKey) and key.frees and BONE[key.bone] in ENDS:
                begins, ends = track.reach_of(key)
                is_planted[ENDS.index(BONE[key.bone])] &= not begins < self.frame / base.fps < ends
        return Puppet(pose, is_held, is_planted, track.bones)

    def key(self, bone: int) -> PoseKey | None:
        """A bone's key on exactly this range."""
        return self._keys.get(bone)

    def pin(self, hand: int) -> HandPin | None:
        """The pin that holds a hand in this frame."""
        now = round(self.frame * FPS / self.track.base.fps)
        pins = (e for e in self.track.edits if isinstance(e, HandPin) and BONE[e.bone] == hand)
        return next((pin for pin in pins if pin.start <= now < pin.stop), None)

    def dragged(
        self, bone: int, point: Floats, goal: Floats, sight: Floats | None = None
    ) -> PoseTrack:
        """See `Puppet.dragged`. The hips stop where the legs or the ground would stop them."""
        change = self.puppet.dragged(bone, point, goal, sight)
        track = self.changed(change)
        for _ in range(_SETTLE_STEPS if bone == 0 else 0):
            pose = track.pose(self.frame)
            root = pose.root + Y * max(_sunk_m(pose) - self._sunk_m, 0)
            if np.abs(root - change.pose.root).max() < _SETTLED_M:
                break
            change = replace(change, pose=replace(change.pose, root=root))
            track = self.changed(change)
        return track

    def turned(self, bone: int, rotvec: Floats) -> PoseTrack:
        """See `Puppet.turned`."""
        return self.changed(self.puppet.turned(bone, rotvec))

    def pasted(self, pose: Motion, is_mirrored: bool = False) -> PoseTrack:
        """See `Puppet.pasted`."""
        return self.changed(self.puppet.pasted(pose, is_mirrored))

    def with_turn(self, bone: int, degrees: Floats) -> PoseTrack:
        """With a bone's key turning it by a rotation vector."""
        return self._with(
            *self._without_keys([bone]), replace(self._key(bone), turn=as_vector(degrees))
        )

    def reset(self, bones: Collection[int]) -> PoseTrack:
        """With no key on these bones over the range."""
        return self._with(*self._cleared(PoseKey, bones, *self.range))

    def pinned(self, hand: int) -> PoseTrack:
        """With a hand held over the range where it now is, in place of any pin that was there.

        With no selection, the range is a second long.
        """
        now = round(self.frame * FPS / self.track.base.fps)
        second = max(now - round(FPS / 2), 0), now + round(FPS / 2) + 1
        start, stop = (self if self.is_ranged else replace(self, selection=second)).range
        pin = HandPin(start, stop, self.ease, BONES[hand], anchor=now - start)
        others = self._cleared(HandPin, [hand], start, stop)
        # Keys on the hand itself are added to the pin's place.
        track = self._with(*others, pin)
        layer, pose = track.layer(self._frames), self.puppet.pose
        base = track.unposed(np.array([track.anchor_of(pin)]))
        shift = (pose.positions - base.positions)[0, hand] / limb_length(base.skeleton)
        rotation = quat.multiply(
            pose.world_rotations[0, hand], quat.from_rotvec(-layer.turns[0, hand])
        )
        turn = quat.to_rotvec(quat.multiply(quat.inverse(base.world_rotations[0, hand]), rotation))
        shift = shift - layer.shifts[0, hand]
        return self._with(
            *others, replace(pin, turn=as_vector(np.degrees(turn)), shift=as_vector(shift))
        )

    def changed(self, change: Change) -> PoseTrack:
        """With keys on this range that give the pose in this frame."""
        keys = [self._key(bone, bone in change.freed) for bone in change.keyed]
        others = self._without_keys(change.keyed)
        track = self._with(*others, *keys)
        turns, shifts = offsets_towards(
            self._unposed, track.layer(self._frames), change.pose, change.keyed, track.bones
        )
        moved = (
            replace(
                key,
                turn=as_vector(key.turn + np.degrees(turns[0, bone])),
                shift=as_vector(key.shift + shifts[0, bone]),
            )
            for bone, key in zip(change.keyed, keys, strict=True)
        )
        return self._with(*others, *moved)

    @property
    def _frames(self) -> Ints:
        return np.array([self.frame])

    @cached_property
    def _unposed(self) -> Motion:
        return self.track.unposed(self._frames)

    @cached_property
    def _sunk_m(self) -> float:
        return max(_sunk_m(self.puppet.pose), 0)

    def _with(self, *edits: Edit) -> PoseTrack:
        return replace(self.track, edits=edits)

    def _key(self, bone: int, frees: bool = False) -> PoseKey:
        """The one that is there, or a new one that changes nothing."""
        key = self.key(bone) or PoseKey(*self.range, self.ease, BONES[bone], ZERO, ZERO)
        return replace(key, frees=key.frees or frees)

    @cached_property
    def _keys(self) -> dict[int, PoseKey]:
        keys = (edit for edit in self.track.edits if isinstance(edit, PoseKey))
        return {BONE[key.bone]: key for key in keys if (key.start, key.stop) == self.range}

    def _cleared(
        self, kind: type[PoseKey | HandPin], bones: Collection[int], start: int, stop: int
    ) -> Edits:
        """The edits, with none of a kind on some bones over a range."""
        return tuple(
            part
            for e in self.track.edits
            for part in (
                e.outside(start, stop) if isinstance(e, kind) and BONE[e.bone] in bones else [e]
            )
        )

    def _without_keys(self, bones: Collection[int]) -> Edits:
        dropped = {id(self._keys[bone]) for bone in bones if bone in self._keys}
        return tuple(edit for edit in self.track.edits if id(edit) not in dropped)


def _sunk_m(pose: Motion) -> float:
    return float(sunk_depths(pose, average_shape(pose.skeleton))[0])
