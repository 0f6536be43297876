"""The user's fixes to one person in a take. They are kept apart from what was captured.

Frames count at the track's rate from the take's start, and a range leaves out its stop.
"""

import math
from collections import defaultdict
from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

import numpy as np

from lifting.keypoints import KEYPOINT, KEYPOINTS, OPPOSITE_KEYPOINT, PINNED, Track, pairs
from retarget.arrays import Floats, length, runs, smoothstep
from retarget.corrections import inbetween, layer_degrees, with_layer
from retarget.humanoid import BONE, SIDES, other_side
from retarget.motion import Motion, spliced

Part = Literal["body", "arms", "legs"]
_SWAPPED: dict[Part, list[int]] = {
    "body": list(range(len(KEYPOINTS))),
    "arms": pairs("Shoulder", "Elbow", "Wrist", "Pinky", "Index"),
    "legs": pairs("Hip", "Knee", "Ankle", "Heel", "Toe"),
}
_CARRIED = {"Wrist": ("Pinky", "Index"), "Ankle": ("Heel", "Toe")}
_SPREAD_FRAMES = 8
EASE_FRAMES = 4
"""A fix to the keypoints eases into the stored motion over this many at each end of its range."""


@dataclass(frozen=True)
class KeypointFix:
    frame: int
    keypoint: str
    x: float
    y: float


@dataclass(frozen=True)
class SideSwap:
    start: int
    stop: int
    part: Part


@dataclass(frozen=True)
class ContactPaint:
    start: int
    stop: int
    side: str
    planted: bool


@dataclass(frozen=True)
class BadRange:
    start: int
    stop: int


@dataclass(frozen=True)
class RotationKey:
    frame: int
    bone: str
    x: float
    y: float
    z: float


TrackEdit = KeypointFix | SideSwap
Edit = TrackEdit | ContactPaint | BadRange | RotationKey
Edits = tuple[Edit, ...]
"""In the order in which they were made."""
KINDS: dict[str, type[Edit]] = {kind.__name__: kind for kind in get_args(Edit)}


def is_valid(edit: Edit, frames: int) -> bool:
    """Whether an edit that was read from a file can be applied."""
    allowed: dict[str, Container[Any]] = {
        "keypoint": KEYPOINT,
        "part": _SWAPPED,
        "side": SIDES,
        "bone": BONE,
    }
    for name, value in vars(edit).items():
        if name in ("frame", "start", "stop") and not isinstance(value, int):
            return False
        if not (value in allowed[name] if name in allowed else abs(value) < 1e7):
            return False
    if isinstance(edit, KeypointFix):
        return 0 <= edit.frame < frames
    return isinstance(edit, RotationKey) or 0 <= edit.start < edit.stop <= frames


def track_edits(edits: Edits) -> tuple[TrackEdit, ...]:
    """Those that change the keypoints, after which the track must be lifted again."""
    return tuple(edit for edit in edits if isinstance(edit, TrackEdit))


def affected_frames(edit: TrackEdit) -> tuple[int, int]:
    """The (start, stop) of the motion that an edit may change, with its easing."""
    if isinstance(edit, SideSwap):
        return edit.start - EASE_FRAMES, edit.stop + EASE_FRAMES
    return edit.frame - _SPREAD_FRAMES, edit.frame + _SPREAD_FRAMES + 1


def edited_track(track: Track, edits: Edits) -> Track:
    track = track[np.arange(len(track))]
    for edit in track_edits(edits):
        if isinstance(edit, SideSwap):
            points = _SWAPPED[edit.part]
            for values in track.per_keypoint:
                frames = values[edit.start : edit.stop]
                frames[:, points] = frames[:, OPPOSITE_KEYPOINT[points]]
            if edit.part != "legs":
                # They were read as the other hand.
                track.hands[edit.start : edit.stop] = 0
        else:
            _fix_keypoint(track, edit)
    return track


def _fix_keypoint(track: Track, fix: KeypointFix) -> None:
    point = KEYPOINT[fix.keypoint]
    offset = (fix.x, fix.y) - track.pixels[fix.frame, point]
    share = _spread(track, point, fix.frame, offset) * track.seen
    side, part = next(
        ((s, fix.keypoint.removeprefix(s)) for s in SIDES if s in fix.keypoint), ("", "")
    )
    moved = [point, *(KEYPOINT[side + carried] for carried in _CARRIED.get(part, ()))]
    track.pixels[:, moved] += share[:, None, None] * offset
    pinned = np.where(share > 0, 1 + (PINNED - 1) * share, 0)
    track.confidence[:, point] = np.maximum(track.confidence[:, point], pinned)


def _spread(track: Track, point: int, frame: int, offset: Floats) -> Floats:
    """How much of a fix each frame takes. It stops at other fixes, and where the error does."""
    share = np.zeros(len(track))
    for step in (1, -1):
        frames = np.arange(frame, len(track) if step > 0 else -1, step)[: _SPREAD_FRAMES + 1]
        pinned = np.flatnonzero(track.confidence[frames[1:], point] == PINNED) + 1
        reach = min([_SPREAD_FRAMES, *pinned])
        # A keypoint that jumps most of the way to the fix by itself is right from there on.
        jumps = np.diff(track.pixels[frames, point], axis=0) @ offset > 0.6 * length(offset) ** 2
        still_wrong = np.concatenate([[True], ~np.logical_or.accumulate(jumps)])
        share[frames] = smoothstep(np.arange(len(frames)), reach, 0) * still_wrong
    return share


def mended_motion(motion: Motion, edits: Edits) -> Motion:
    """The edits that come before clean-up: bad ranges, then painted contacts."""
    bad = np.zeros(len(motion), bool)
    for edit in edits:
        if isinstance(edit, BadRange):
            bad[edit.start : edit.stop] = True
    shots = motion.shots()
    for number, bad_in_shot in enumerate(np.split(bad, motion.cuts)):
        for start, stop in runs(bad_in_shot):
            shots[number] = inbetween(shots[number], start, stop)
    motion = spliced(shots)
    contacts = motion.contacts.copy()
    for edit in edits:
        if isinstance(edit, ContactPaint):
            foot = contacts[edit.start : edit.stop, SIDES.index(edit.side)]
            # A foot that is already rolling on its heel or toe keeps doing so.
            foot[~foot.any(axis=1) | (not edit.planted)] = edit.planted
    return replace(motion, contacts=contacts)


def rotation_keys(edits: Edits) -> dict[str, dict[int, tuple[float, float, float]]]:
    keys: dict[str, dict[int, tuple[float, float, float]]] = defaultdict(dict)
    for edit in edits:
        if isinstance(edit, RotationKey):
            keys[edit.bone][edit.frame] = (edit.x, edit.y, edit.z)
    return dict(keys)


def corrected_motion(motion: Motion, edits: Edits, track_fps: float) -> Motion:
    for bone, keys in rotation_keys(edits).items():
        frames = np.arange(len(motion)) * track_fps / motion.fps
        motion = with_layer(motion, BONE[bone], layer_degrees(keys, frames))
    return motion


def retimed(edits: Edits, first: int, stride: float, frames: int) -> Edits:
    """The edits for every `stride`th frame from `first`. Keys outside stay, to shape the curve."""
    moved: list[Edit] = []
    for edit in edits:
        if isinstance(edit, KeypointFix | RotationKey):
            moved.append(replace(edit, frame=round((edit.frame - first) / stride)))
        else:
            start, stop = (math.ceil((frame - first) / stride) for frame in (edit.start, edit.stop))
            moved.append(replace(edit, start=max(start, 0), stop=min(stop, frames)))
    return tuple(edit for edit in moved if is_valid(edit, frames))


def without_range(edits: Edits, start: int, stop: int) -> Edits:
    """The edits with a range of frames left as it was captured."""
    kept: list[Edit] = []
    for edit in edits:
        if isinstance(edit, KeypointFix | RotationKey):
            kept += [] if start <= edit.frame < stop else [edit]
        else:
            parts = (
                replace(edit, stop=min(edit.stop, start)),
                replace(edit, start=max(edit.start, stop)),
            )
            kept += [part for part in parts if part.start < part.stop]
    return tuple(kept)


def mirror_edit(edit: Edit, width: int) -> Edit:
    match edit:
        case KeypointFix():
            return replace(edit, keypoint=other_side(edit.keypoint), x=width - edit.x)
        case ContactPaint():
            return replace(edit, side=other_side(edit.side))
        case RotationKey():
            return replace(edit, bone=other_side(edit.bone), y=-edit.y, z=-edit.z)
    return edit
