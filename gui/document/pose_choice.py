"""What the user has chosen to pose. None of it is saved, or is a step of undo."""

from PySide6.QtCore import QObject, Signal

from retarget.model.motion import Motion
from vidmocap.take.edits.keys import Key
from vidmocap.take.edits.pose_edits import DEFAULT_EASE


class PoseChoice(QObject):
    """For the UI thread."""

    changed = Signal()
    picked = Signal()
    """The user has clicked something to pose, and will want the tools for it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.bone: int | None = None
        self.key: Key | None = None
        """It may since have been undone."""
        self.ease = DEFAULT_EASE
        """For new keys."""
        self.copied: Motion | None = None
        """One frame. It stays when another take is opened."""

    def choose(self, bone: int | None, key: Key | None) -> None:
        self.bone, self.key = bone, key
        self.changed.emit()
