"""The commands for posing, with their shortcuts, as a menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from gui.document.posing import Posing
from gui.widgets.factories import display_name
from retarget.editing.hand_shapes import HAND_SHAPES
from retarget.model.humanoid import SIDES


class PoseMenu(QMenu):
    """Its shortcuts work throughout the window that `owner` is in."""

    def __init__(self, owner: QWidget, posing: Posing) -> None:
        super().__init__("P&ose", owner)
        self._owner, self._posing = owner, posing
        self.copy = self.add("Copy pose", posing.copy, "Ctrl+C")
        self.paste = self.add("Paste pose", posing.paste, "Ctrl+V")
        self.paste_flipped = self.add("Paste flipped", partial(posing.paste, True), "Ctrl+Shift+V")
        self.mirror = self.add("Mirror pose", posing.mirror, "Ctrl+M")
        self.addSeparator()
        self.pin = self.add("Pin or unpin the hand", posing.toggle_pin, "K")
        self.hands = {side: self.addMenu(display_name(side + "Hand")) for side in SIDES}
        for side, menu in self.hands.items():
            for shape in HAND_SHAPES:
                menu.addAction(shape.capitalize(), partial(self._shape, side, shape))
        self.addSeparator()
        self.reset = self.add("Reset pose", posing.reset, "Alt+R")
        self.delete = self.add("Delete key", posing.delete_key, "Delete", "Backspace")
        self.addSeparator()
        for signal in (posing.document.changed, posing.choice.changed):
            signal.connect(self._refresh)
        self._refresh()

    def add(self, text: str, run: Callable[[], object], *keys: str) -> QAction:
        """One more command."""
        action = QAction(text, self._owner)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.triggered.connect(lambda: run())
        self._owner.addAction(action)
        self.addAction(action)
        return action

    def _shape(self, side: str, shape: str) -> None:
        self._posing.set_hand_pose(side, shape=shape, amount=1.0)

    def _refresh(self) -> None:
        posing = self._posing
        is_open = posing.document.project.source is not None
        for action in (self.copy, self.mirror, self.reset):
            action.setEnabled(is_open)
        for action in (self.paste, self.paste_flipped):
            action.setEnabled(is_open and posing.choice.copied is not None)
        for menu in self.hands.values():
            menu.setEnabled(is_open and posing.has_fingers)
        self.pin.setEnabled(is_open and posing.hand is not None)
        self.delete.setEnabled(posing.key is not None)
