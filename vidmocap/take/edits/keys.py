"""The keys that a timeline shows, each of which stands for the edits of one kind on one range."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from vidmocap.take.edits.edit import Edit, Edits
from vidmocap.take.edits.pose_edits import HandPin, HandPose, PoseEdit, PoseKey
from vidmocap.take.edits.rotation_key import RotationKey

POSES = "poses"
CHANNELS = (POSES, "leftPin", "rightPin", "leftFingers", "rightFingers")


class Key(NamedTuple):
    """A pose key stands for every bone that is keyed on its range."""

    channel: str
    """One of `CHANNELS`."""
    start: int
    stop: int


def key_of(edit: Edit) -> Key | None:
    """None for an edit that is no key."""
    match edit:
        case PoseKey():
            return Key(POSES, edit.start, edit.stop)
        case RotationKey():
            return Key(POSES, edit.frame, edit.frame + 1)
        case HandPin():
            return Key(edit.bone.replace("Hand", "Pin"), edit.start, edit.stop)
        case HandPose():
            return Key(edit.side + "Fingers", edit.start, edit.stop)
    return None


def keys_of(edits: Edits) -> dict[Key, list[Edit]]:
    """Each with its edits, the longest first."""
    keys = defaultdict(list)
    for edit in edits:
        if key := key_of(edit):
            keys[key].append(edit)
    return dict(sorted(keys.items(), key=lambda item: item[0].start - item[0].stop))


def without_key(edits: Edits, key: Key) -> Edits:
    """Without any of its edits."""
    return tuple(edit for edit in edits if key_of(edit) != key)


def with_key_moved(edits: Edits, key: Key, start: int, stop: int) -> Edits:
    """With a key on another range, where it replaces any that was on the same bones."""

    def subject(edit: Edit) -> tuple[type, str]:
        return type(edit), getattr(edit, "bone", "")

    def moved(edit: Edit) -> Edit:
        if isinstance(edit, RotationKey):
            return replace(edit, frame=start)
        return edit.over(start, stop) if isinstance(edit, PoseEdit) else edit

    there, subjects = Key(key.channel, start, stop), set(map(subject, keys_of(edits).get(key, ())))
    return tuple(
        moved(edit) if key_of(edit) == key else edit
        for edit in edits
        if there == key or key_of(edit) != there or subject(edit) not in subjects
    )


def with_key_eased(edits: Edits, key: Key, ease: int) -> Edits:
    """With a key easing over so many frames."""
    return tuple(
        replace(edit, ease=ease) if isinstance(edit, PoseEdit) and key_of(edit) == key else edit
        for edit in edits
    )
