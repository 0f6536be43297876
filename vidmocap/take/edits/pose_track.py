"""Play a person's pose edits over their finished motion, in only the frames that they touch."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from lifting.model.track import FPS
from retarget.editing.envelopes import Envelope, bridged, nearness
from retarget.editing.hand_shapes import shaped
from retarget.editing.pose_layer import (
    ENDS,
    FEET,
    HANDS,
    LOWERS,
    UPPERS,
    Layer,
    layered,
    turns_between,
)
from retarget.export.retargeting import Retargeted
from retarget.math import quaternions as quat
from retarget.math.arrays import Bools, Floats, Ints, runs
from retarget.model.fingers import RELAXED
from retarget.model.humanoid import BODY_PARTS, BONE, BONES, HAND_PARTS, SIDES, limb_length
from retarget.model.motion import Motion
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.pose_edits import HandPin, HandPose, PoseEdit, PoseKey, pose_edits

_KNEE_PARTS = [BODY_PARTS.index(side + "Knee") for side in SIDES]
_PER_FRAME = ("root", "rotations", "contacts", "ground", "fingers", "face", "held", "body_contacts")


@dataclass(frozen=True)
class ContactEasing:
    """How a key meets a contact, in seconds."""

    margin_s: float = 0.08
    """A key that comes this near a contact lasts through it, since it has no room to ease out."""
    lift_s: float = 0.1
    """A raised foot takes this long to come down to a contact."""
    hold_s: float = 0.25
    """A planted foot, hand or knee is held for this long before and after."""


TUNING = ContactEasing()


@dataclass(frozen=True, eq=False)
class PoseTrack:
    """It never changes, so any thread may read one. Its frames are those of `base`."""

    base: Motion
    """Finished, but for the poses."""
    edits: Edits
    """Any that are no pose edits are passed over."""
    bones: Collection[str] = BONES
    """Those that the body has."""
    idle_fingers: Floats = field(default_factory=lambda: RELAXED)
    """How fingers that were not captured rest beyond a hand pose."""

    def motion(self) -> Motion:
        """All of it. Without pose edits, that is `base` itself."""
        frames = np.flatnonzero(self.touched())
        return with_frames(self._base, frames, self.at(frames)) if len(frames) else self.base

    def touched(self, since: "PoseTrack | None" = None) -> Bools:
        """(frames,): those that it may change, or that may differ from another's on this base."""
        mask, others = np.zeros(len(self.base), bool), since._envelopes if since else []
        differing = set(self._envelopes) ^ set(others)
        # The order of hand poses counts.
        ours, theirs = (
            [item for item in own if isinstance(item[0], HandPose) and item not in differing]
            for own in (self._envelopes, others)
        )
        differing |= set(ours) if ours != theirs else set()
        for _, envelope in differing:
            begins, ends = envelope.reach
            mask[max(int(np.floor(begins)) + 1, 0) : max(int(np.ceil(ends)), 0)] = True
        return mask

    def at(self, frames: Ints) -> Motion:
        """Some frames, in rising order, each exactly as in `motion`."""
        poses = self.unposed(frames)
        contacts, resting = poses.contacts, poses.body_contacts
        fingers, moves = poses.fingers, np.zeros(len(frames), bool)
        freed = np.zeros((len(frames), len(BONES)), bool)
        for edit, rows, weights in self._acting(frames):
            if isinstance(edit, HandPose) and fingers is not None:
                hand = fingers[rows, SIDES.index(edit.side)]
                hand += (shaped(hand, edit.shape, edit.amount, edit.curls) - hand) * weights[
                    :, None, None
                ]
            else:
                moves[rows] |= weights > 0
            if isinstance(edit, PoseKey) and edit.frees:
                freed[rows, BONE[edit.bone]] |= weights > 0
        if moves.any():
            moved = layered(poses, self.layer(frames), self.bones)
            root = np.where(moves[:, None], moved.root, poses.root)
            rotations = np.where(moves[:, None, None], moved.rotations, poses.rotations)
            poses = replace(poses, root=root, rotations=rotations)
        contacts[freed[:, ENDS[FEET]]] = False
        if resting is not None:
            resting[:, HAND_PARTS] &= ~freed[:, ENDS[HANDS]]
        return poses

    def pose(self, frame: int) -> Motion:
        """`at` one frame. It is kept, and must not be changed."""
        if frame not in self._poses:
            self._poses[frame] = self.at(np.array([frame]))
        return self._poses[frame]

    def unposed(self, frames: Ints) -> Motion:
        """A copy of some frames of `base`."""
        return frames_of(self._base, frames)

    def layer(self, frames: Ints) -> Layer:
        """What the keys and pins add in some frames, in rising order."""
        layer, fps = Layer.empty(len(frames)), self.base.fps
        pinned, grounded = np.zeros((len(frames), 2)), self.grounded(frames)
        for edit, rows, weights in self._acting(frames):
            if isinstance(edit, PoseKey):
                bone, shifts = BONE[edit.bone], np.outer(weights, edit.shift)
                if bone in ENDS and not edit.frees:
                    shifts[:, 1] *= 1 - grounded[rows, ENDS.index(bone)]
                layer.turns[rows, bone] += np.outer(weights, np.radians(edit.turn))
                layer.shifts[rows, bone] += shifts
            elif isinstance(edit, HandPin):
                pinned[rows, ENDS.index(BONE[edit.bone])] += weights
                self._add_pin(layer, edit, rows, frames[rows], weights)
        layer.holds[:] = nearness(self._planted, frames, TUNING.hold_s * fps)
        if (resting := self.base.body_contacts) is not None:
            held = nearness(resting, frames, TUNING.hold_s * fps)
            # A hand that is moved is no support there, nor is a knee whose foot is.
            is_left = np.exp(-100 * (layer.shifts[:, ENDS] ** 2).sum(axis=-1))
            layer.supports[:] = held[:, HAND_PARTS + _KNEE_PARTS] * is_left
        for offsets in (layer.pin_shifts, layer.pin_turns):
            offsets /= np.maximum(np.maximum(layer.holds[:, HANDS], pinned), 1e-9)[..., None]
        np.maximum(layer.holds[:, HANDS], np.minimum(pinned, 1), out=layer.holds[:, HANDS])
        return layer

    def grounded(self, frames: Ints) -> Floats:
        """(frames, limbs): 1 where a hand or a foot of `base` is planted, fading to 0 nearby."""
        return nearness(self._planted, frames, TUNING.lift_s * self.base.fps)

    def anchor_of(self, pin: HandPin) -> int:
        """The frame whose hand a pin starts from."""
        frame = round((pin.start + pin.anchor) * self.base.fps / FPS)
        return min(max(frame, 0), len(self.base) - 1)

    def reach_of(self, edit: PoseEdit) -> tuple[float, float]:
        """The seconds between which one of its edits acts, with its easing and its contacts."""
        begins, ends = self._by_edit[edit].reach
        return begins / self.base.fps, ends / self.base.fps

    @cached_property
    def _poses(self) -> dict[int, Motion]:
        return {}

    @cached_property
    def _by_edit(self) -> dict[PoseEdit, Envelope]:
        return dict(self._envelopes)

    @cached_property
    def _base(self) -> Motion:
        """With fingers, if a hand pose needs them."""
        if self.base.fingers is not None or not has_hand_poses(self.edits):
            return self.base
        shape = (len(self.base), len(SIDES), *RELAXED.shape)
        return replace(self.base, fingers=np.broadcast_to(self.idle_fingers, shape))

    @cached_property
    def _planted(self) -> Bools:
        """(frames, limbs)."""
        contacts, resting = self.base.contacts, self.base.body_contacts
        feet = contacts[..., 0] | contacts[..., 1]
        return np.hstack([np.zeros_like(feet) if resting is None else resting[:, HAND_PARTS], feet])

    @cached_property
    def _envelopes(self) -> list[tuple[PoseEdit, Envelope]]:
        rate, edits = self.base.fps / FPS, pose_edits(self.edits)
        envelopes, end = [], len(self.base) - 1
        for edit in edits:
            last, ease = (edit.stop - 1) * rate, edit.ease * rate
            # At a high rate, the motion has frames after the last that can be keyed.
            last = max(last, end) if edit.stop * rate > end else last
            envelopes.append(Envelope(edit.start * rate, last, ease, ease))
        held, channels = self._planted.copy(), defaultdict(list)
        for number, edit in enumerate(edits):
            if isinstance(edit, HandPin):
                first, last, _, _ = envelopes[number]
                held[round(first) : round(last) + 1, ENDS.index(BONE[edit.bone])] = True
            if isinstance(edit, HandPin | PoseKey):
                channels[type(edit), BONE[edit.bone]].append(number)
        for (kind, bone), numbers in channels.items():
            holds = runs(held[:, ENDS.index(bone)]) if kind is PoseKey and bone in ENDS else []
            own = [
                envelopes[n].through(
                    [] if getattr(edits[n], "frees", False) else holds,
                    TUNING.margin_s * self.base.fps,
                )
                for n in numbers
            ]
            for number, envelope in zip(numbers, bridged(own), strict=True):
                envelopes[number] = envelope
        return list(zip(edits, envelopes, strict=True))

    def _acting(self, frames: Ints) -> Iterator[tuple[PoseEdit, slice, Floats]]:
        """Each edit that reaches any of these frames, the rows that it does, and its weights."""
        first, last = int(frames[0]), int(frames[-1])
        for edit, envelope in self._envelopes:
            begins, ends = envelope.reach
            if begins < last and ends > first:
                rows = slice(*np.searchsorted(frames, (begins, ends)))
                if rows.start < rows.stop:
                    yield edit, rows, envelope.at(frames[rows], self.base.cuts)

    def _add_pin(
        self, layer: Layer, pin: HandPin, rows: slice, frames: Ints, weights: Floats
    ) -> None:
        side, weights = ENDS.index(hand := BONE[pin.bone]), weights[:, None]
        poses, anchor = self.unposed(frames), self.unposed(np.array([self.anchor_of(pin)]))
        shifts = (anchor.positions - poses.positions)[:, hand] / limb_length(poses.skeleton)
        layer.pin_shifts[rows, side] += (shifts + pin.shift) * weights
        held = quat.multiply(
            anchor.world_rotations[0, hand], quat.from_rotvec(np.radians(pin.turn))
        )
        turns = quat.multiply(quat.inverse(poses.world_rotations[:, hand]), held)
        layer.pin_turns[rows, side] += quat.to_rotvec(turns) * weights
        # The IK starts from the arm as it was pinned, or the elbow would go on with its old move.
        arm = [UPPERS[side], LOWERS[side]]
        turns = turns_between(poses.rotations, anchor.rotations)
        layer.turns[rows, arm] += turns[:, arm] * weights[..., None]


def track_on(person: Retargeted, edits: Edits) -> PoseTrack:
    """Edits over someone's motion on their character, in place of any that it shows now."""
    rig = person.target.rig
    fingers = rig.digits.rest if person.target.model else RELAXED
    return PoseTrack(person.unposed or person.motion, edits, rig.mapping, fingers)


def posed(person: Retargeted, edits: Edits) -> Retargeted:
    """Someone on their character, with these pose edits and no others."""
    track = track_on(person, edits)
    return replace(person, motion=track.motion(), unposed=track.base)


def has_hand_poses(edits: Edits) -> bool:
    """Whether motion with these edits has fingers, even if none were captured."""
    return any(isinstance(edit, HandPose) for edit in edits)


def frames_of(motion: Motion, frames: Ints) -> Motion:
    """A copy of some whole frames, at a cost that does not grow with the motion's length."""
    arrays = {n: values[frames] for n in _PER_FRAME if (values := getattr(motion, n)) is not None}
    return replace(motion, cuts=(), **arrays)


def with_frames(motion: Motion, frames: Ints, poses: Motion) -> Motion:
    """A copy of a motion, with some frames' poses and contacts replaced, where both have them."""
    arrays = {}
    for name in ("root", "rotations", "contacts", "fingers", "body_contacts"):
        values, new = getattr(motion, name), getattr(poses, name)
        if values is not None and new is not None:
            arrays[name] = values.copy()
            arrays[name][frames] = new
    return replace(motion, **arrays)
