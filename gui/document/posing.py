"""The commands that pose the chosen person, for the viewport, the timeline and the Pose tab."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from gui.document.pose_choice import PoseChoice
from gui.document.state import Document
from gui.document.transport import Transport
from gui.widgets.factories import display_name
from lifting.model.track import FPS
from retarget.editing.pose_layer import ENDS, HANDS, LIMBS
from retarget.model.humanoid import ARMS, BONES, HUMAN_BONES
from vidmocap.options import frame_count
from vidmocap.render.guides import frame_at
from vidmocap.take.edits.edit import Edits
from vidmocap.take.edits.keys import Key, key_of, with_key_eased, with_key_moved, without_key
from vidmocap.take.edits.pose_edits import HandPin, HandPose
from vidmocap.take.edits.poser import Poser


@dataclass(frozen=True)
class Posing:
    """For the UI thread. Each is one step of undo, or does nothing where it cannot apply."""

    document: Document
    transport: Transport

    @property
    def choice(self) -> PoseChoice:
        return self.document.pose_choice

    @property
    def frames(self) -> int:
        """How many there are to key."""
        take = self.document.project.take
        return take.frames if take else frame_count(self.transport.duration, FPS)

    @property
    def key(self) -> Key | None:
        """The chosen one, while it exists."""
        key = self.choice.key
        return key if key and key in map(key_of, self.document.edits) else None

    @property
    def hand(self) -> int | None:
        """That of the arm that the chosen bone is on."""
        arms = (arm for arm in ARMS if self.choice.bone in (arm.upper, arm.lower, arm.end))
        return next((arm.end for arm in arms), None)

    @property
    def has_fingers(self) -> bool:
        """Whether the character does. The mannequin grows them when they are needed."""
        target = self.document.target
        return target is None or bool(target.rig.digits.chains)

    def name_range(self, start: int, stop: int) -> str:
        """In the frames that the timeline's clock counts."""
        first, last = (round(frame * self.transport.fps / FPS) for frame in (start, stop - 1))
        return f"frames {first} to {last}"

    def poser(self) -> Poser | None:
        """At the playhead. None with nothing open, and while the motion is being worked out."""
        document, transport = self.document, self.transport
        if not (document.can_pose and (track := document.solver.pose_track(document.person))):
            return None
        frame = frame_at(track.base, transport.time)
        return Poser(track, frame, transport.selection, self.choice.ease, self.frames)

    def apply(self, text: str, edits: Edits, merges: bool = False) -> None:
        """Make these the person's edits, and choose the key that is new among them."""
        if edits == self.document.edits:
            return
        old = set(self.document.edits)
        new = next((key_of(edit) for edit in reversed(edits) if edit not in old), None)
        self.transport.play(False)
        self.choice.key = new
        self.document.set_edits(text, edits, merges)

    def set_turn(self, degrees: list[float]) -> None:
        """Key the chosen bone with a rotation vector."""
        if (poser := self.poser()) and (bone := self.choice.bone) is not None:
            text = f"Turn {display_name(BONES[bone])} at frame {poser.frame}"
            self.apply(text, poser.with_turn(bone, np.array(degrees)).edits, merges=True)

    def reset(self) -> None:
        """Take the keys on this range off the chosen bone's limb, or with none off the body."""
        if poser := self.poser():
            chosen = self.choice.bone
            limbs = ((limb.upper, limb.lower, limb.end) for limb in LIMBS)
            bones = next((own for own in limbs if chosen in own), (chosen or 0,))
            self.apply(
                "Reset pose", poser.reset(range(len(BONES)) if chosen is None else bones).edits
            )

    def pin_to_remove(self) -> HandPin | None:
        """The chosen hand's at the playhead, unless the selection asks for a longer one."""
        if (
            (hand := self.hand) is None
            or not (poser := self.poser())
            or not (pin := poser.pin(hand))
        ):
            return None
        start, stop = poser.range
        return pin if not poser.is_ranged or (pin.start <= start and stop <= pin.stop) else None

    def toggle_pin(self) -> None:
        """Pin the chosen hand over the range, or else take away `pin_to_remove`."""
        if pin := self.pin_to_remove():
            self.apply("Unpin hand", tuple(e for e in self.document.edits if e is not pin))
        elif (poser := self.poser()) and (hand := self.hand) is not None:
            self.apply("Pin hand", poser.pinned(hand).edits)

    def copy(self) -> None:
        if poser := self.poser():
            self.choice.copied = poser.puppet.pose
            self.choice.changed.emit()

    def paste(self, is_mirrored: bool = False) -> None:
        if (poser := self.poser()) and self.choice.copied:
            self.apply("Paste pose", poser.pasted(self.choice.copied, is_mirrored).edits)

    def mirror(self) -> None:
        if poser := self.poser():
            self.apply("Mirror pose", poser.pasted(poser.puppet.pose, is_mirrored=True).edits)

    def choose_key(self, key: Key) -> None:
        """Select its range too, with the playhead in it, so that a drag changes this key."""
        self.transport.select((key.start, key.stop) if key.stop - key.start > 1 else None)
        self.transport.seek(min(max(self.transport.time, key.start / FPS), (key.stop - 1) / FPS))
        hands = (end for end in ENDS[HANDS] if key.channel.startswith(HUMAN_BONES[BONES[end]].side))
        self.choice.choose(next(hands, self.choice.bone), key)

    def move_key(self, key: Key, start: int, stop: int) -> None:
        self.apply("Move key", with_key_moved(self.document.edits, key, start, stop))
        self.choose_key(Key(key.channel, start, stop))

    def delete_key(self) -> None:
        if key := self.key:
            self.apply("Delete key", without_key(self.document.edits, key))

    def set_ease(self, frames: int) -> None:
        """For the chosen key, and for new ones."""
        self.choice.ease = frames
        if key := self.key:
            self.apply("Ease", with_key_eased(self.document.edits, key, frames), merges=True)

    def hand_pose(self, side: str) -> HandPose | None:
        """The one on the selected range or, with none selected, the one at the playhead."""
        selection, now = self.transport.selection, self.transport.track_frame
        own = [e for e in self.document.edits[::-1] if isinstance(e, HandPose) and e.side == side]
        if selection:
            return next((pose for pose in own if (pose.start, pose.stop) == selection), None)
        return next((pose for pose in own if pose.start <= now < pose.stop), None)

    def set_hand_pose(self, side: str, **values: Any) -> None:
        """Change `hand_pose`, or make one: on the selected range, or else on the whole motion."""
        old, edits = self.hand_pose(side), self.document.edits
        if old:
            edits = tuple(replace(old, **values) if edit is old else edit for edit in edits)
        else:
            start, stop = self.transport.selection or (0, self.frames)
            blank = HandPose(
                start, stop, self.choice.ease, side, "relaxed", float("shape" in values)
            )
            # One on the whole motion goes under any others.
            new = replace(blank, **values)
            edits = (*edits, new) if self.transport.selection else (new, *edits)
        self.apply(f"Pose the {side} hand", edits, merges="shape" not in values)

    def remove_hand_pose(self, side: str) -> None:
        old = self.hand_pose(side)
        self.apply("Remove hand pose", tuple(e for e in self.document.edits if e is not old))
