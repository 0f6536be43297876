"""The inspector's tab for posing: the chosen part's key, whole poses, and the hands."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QSlider, QToolButton, QVBoxLayout, QWidget

from gui.document.posing import Posing
from gui.document.state import Document
from gui.document.transport import Transport
from gui.widgets.factories import button, display_name, label, number, row
from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.model.humanoid import BONES, DIGITS, SIDES
from vidmocap.take.edits.keys import keys_of
from vidmocap.take.edits.pose_edits import MAX_EASE, ZERO, PoseEdit


class PosePanel(QWidget):
    """Everything here is for the chosen person, and each change is one step of undo."""

    wanted = Signal(bool)
    """It should come to the front: surely, or only if the user is not at work on another tab."""

    def __init__(self, document: Document, transport: Transport) -> None:
        super().__init__()
        self._posing = posing = Posing(document, transport)
        self.range_text = label(role="muted", wrap=True)
        self.bone = QComboBox(maxVisibleItems=len(BONES) + 1)
        self.bone.addItems(["No part", *map(display_name, BONES)])
        self.bone.currentIndexChanged.connect(
            lambda index: posing.choice.choose(index - 1 if index else None, posing.choice.key)
        )
        self.angles = [number(-180, 180, "°", prefix=f"{axis} ") for axis in "XYZ"]
        for axis, angle in enumerate(self.angles):
            angle.setSingleStep(2)
            angle.setToolTip("How far this range's key turns the part.")
            angle.valueChanged.connect(partial(self._set_angle, axis))
        self.ease = number(0, MAX_EASE, " frames", prefix="Ease ")
        self.ease.setToolTip("How long the chosen key, and any new one, takes to ease in and out.")
        self.ease.valueChanged.connect(lambda frames: posing.set_ease(round(frames)))
        self.pin = button("Pin hand", posing.toggle_pin, "Hold it still over the range (K)")
        self.reset = button("Reset", posing.reset, "Take this range's keys off the part (Alt+R)")
        self.delete = button(
            "Delete key", posing.delete_key, "The one chosen on the timeline (Del)"
        )
        self.copy = button("Copy", posing.copy, "Copy the pose at the playhead (Ctrl+C)")
        self.paste = button("Paste", posing.paste, "Ctrl+V, or Ctrl+Shift+V to paste it flipped")
        self.mirror = button("Mirror", posing.mirror, "Swap the pose's left and right (Ctrl+M)")
        self.hands = _Hands(posing)

        column = QVBoxLayout(self)
        column.addWidget(self.range_text)
        column.addLayout(row(self.bone, self.pin))
        column.addLayout(row(*self.angles))
        column.addLayout(row(self.ease, self.delete))
        column.addLayout(row(self.copy, self.paste, self.mirror, self.reset))
        column.addWidget(self.hands)
        column.addStretch()
        for signal in (document.changed, document.solved, document.drafted, posing.choice.changed):
            signal.connect(self._refresh)
        for signal in (transport.selected, transport.moved):
            signal.connect(self._refresh)
        posing.choice.picked.connect(lambda: self.wanted.emit(True))
        transport.selected.connect(lambda: self.wanted.emit(False) if transport.selection else None)
        self._refresh()

    def showEvent(self, event: object) -> None:
        self._refresh()

    def _set_angle(self, axis: int, degrees: float) -> None:
        turn = list(self._turn())
        turn[axis] = degrees
        self._posing.set_turn(turn)

    def _turn(self) -> tuple[float, float, float]:
        poser, bone = self._posing.poser(), self._posing.choice.bone
        key = poser.key(bone) if poser and bone is not None else None
        return key.turn if key else ZERO

    def _refresh(self) -> None:
        posing = self._posing
        self.setEnabled(posing.document.project.source is not None)
        if posing.transport.is_playing and not self.isVisible():
            return
        poser, bone, hand, key = posing.poser(), posing.choice.bone, posing.hand, posing.key
        self.range_text.setText(
            f"Changes cover {posing.name_range(*poser.range)}, and ease in and out."
            if poser and poser.is_ranged
            else "Changes cover a few frames each way. For more, drag along the Poses lane."
        )
        with QSignalBlocker(self.bone):
            self.bone.setCurrentIndex(0 if bone is None else bone + 1)
        own = keys_of(posing.document.edits)[key] if key else []
        ease = next((e.ease for e in own if isinstance(e, PoseEdit)), posing.choice.ease)
        for box, value in zip((*self.angles, self.ease), (*self._turn(), ease), strict=True):
            if box.value() != round(value):
                with QSignalBlocker(box):
                    box.setValue(value)
        for angle in self.angles:
            angle.setEnabled(bone is not None)
        self.pin.setEnabled(hand is not None)
        self.pin.setText("Unpin hand" if posing.pin_to_remove() else "Pin hand")
        self.delete.setEnabled(key is not None)
        self.paste.setEnabled(posing.choice.copied is not None)
        self.hands.refresh()


class _Hands(QWidget):
    """A column of shapes and sliders for each hand."""

    def __init__(self, posing: Posing) -> None:
        super().__init__()
        self._posing = posing
        self.note = label(role="muted", wrap=True)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 4, 0, 0)
        grid.setVerticalSpacing(3)
        self.shapes: dict[tuple[str, str], QToolButton] = {}
        self.sliders: dict[tuple[str, str], QSlider] = {}
        grid.addWidget(label("Hands", "heading"), 0, 0)
        grid.addWidget(self.note, 1, 0, 1, 3)
        for place, side in enumerate(SIDES):
            shapes = row(label(side.capitalize(), "muted"), None)
            shapes.setSpacing(1)
            for shape in HAND_SHAPES:
                choice = self.shapes[side, shape] = QToolButton()
                choice.setText(shape.capitalize())
                choice.setCheckable(True)
                choice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
                choice.setProperty("role", "choice")
                choice.setToolTip("Click it again to take it away.")
                choice.clicked.connect(partial(self._choose, side, shape))
                shapes.addWidget(choice)
            grid.addLayout(shapes, 2 + place, 0, 1, 3)
            grid.addWidget(label(side.capitalize(), "muted"), 4, 1 + place)
            for line, name in enumerate(("Amount", *DIGITS), 5):
                slider = self.sliders[side, name] = QSlider(Qt.Orientation.Horizontal)
                slider.setRange(-100 * (name in DIGITS), 100)
                slider.setSingleStep(5)
                slider.setToolTip(
                    "Left straightens it, and right curls it."
                    if name in DIGITS
                    else "Of the shape."
                )
                slider.valueChanged.connect(partial(self._slide, side, name))
                grid.addWidget(slider, line, 1 + place)
        for line, name in enumerate(("Amount", *DIGITS), 5):
            grid.addWidget(label(name), line, 0)

    def refresh(self) -> None:
        posing = self._posing
        selection, has_fingers = posing.transport.selection, posing.has_fingers
        self.note.setText(
            "This character has no finger bones."
            if not has_fingers
            else f"A hand pose covers {posing.name_range(*selection)}."
            if selection
            else "With no range, it covers the whole clip."
        )
        for side in SIDES:
            pose = posing.hand_pose(side)
            for shape in HAND_SHAPES:
                self.shapes[side, shape].setChecked(
                    bool(pose and pose.amount and pose.shape == shape)
                )
                self.shapes[side, shape].setEnabled(has_fingers)
            values = (pose.amount, *pose.curls) if pose else (0.0,) * (1 + len(DIGITS))
            for name, value in zip(("Amount", *DIGITS), values, strict=True):
                with QSignalBlocker(slider := self.sliders[side, name]):
                    slider.setValue(round(value * 100))
                slider.setEnabled(has_fingers)

    def _choose(self, side: str, shape: str, *_: object) -> None:
        if self.shapes[side, shape].isChecked():
            self._posing.set_hand_pose(side, shape=shape, amount=1.0)
        else:
            self._posing.remove_hand_pose(side)

    def _slide(self, side: str, name: str, percent: int) -> None:
        if name in DIGITS:
            curls = tuple(self.sliders[side, digit].value() / 100 for digit in DIGITS)
            self._posing.set_hand_pose(side, curls=curls)
        else:
            self._posing.set_hand_pose(side, amount=percent / 100)
