"""What is open, its history, and the playback that is kept in step with it."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gui.workers import Worker
from retarget.export.target import Target
from vidmocap.edits import Edit, Edits
from vidmocap.pipeline import settled
from vidmocap.playback import Playback, build_playback
from vidmocap.progress import Progress
from vidmocap.sources import MotionSource
from vidmocap.take import Cast, Take

# Changes to one setting that follow each other this closely are one step of undo.
_MERGE_WITHIN_S = 1.0


@dataclass(frozen=True, eq=False)
class Project:
    source: MotionSource | None = None
    target: Target | None = None

    @property
    def take(self) -> Take | None:
        return self.source if isinstance(self.source, Take) else None

    def with_cast(self) -> "Project":
        """The project with its character noted in its take, ready to be saved."""
        if not (self.take and self.target and self.target.model):
            return self
        cast = Cast(self.target.model.path, self.target.chosen)
        return replace(self, source=replace(self.take, cast=cast))

    def finished_source(self, progress: Progress) -> MotionSource | None:
        """The source as it is exported. This may have to lift it again."""
        return settled(self.take, progress) if self.take else self.source


class _Change(QUndoCommand):
    def __init__(self, document: "Document", text: str, after: Project, merges: bool) -> None:
        super().__init__(text)
        self._document, self._before, self._after = document, document.project, after
        self._merges, self._time = merges, time.monotonic()

    def redo(self) -> None:
        self._document.show(self._after)

    def undo(self) -> None:
        self._document.show(self._before)

    def id(self) -> int:
        return 1 if self._merges else -1

    def mergeWith(self, other: QUndoCommand, /) -> bool:
        if not isinstance(other, _Change) or other.text() != self.text():
            return False
        if other._time - self._time > _MERGE_WITHIN_S:
            return False
        self._after, self._time = other._after, other._time
        return True


class Document(QObject):
    changed = Signal()
    opened = Signal()
    solved = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.project = Project()
        self.playback: Playback | None = None
        self.path: Path | None = None
        """Of the take's file."""
        self.history = QUndoStack(self)
        self.solver = Worker(self, "solve")
        self._saved: Project | None = None
        self._lifted: Take | None = None

    @property
    def has_unsaved_work(self) -> bool:
        return self.project.take is not None and self.project is not self._saved

    @property
    def edits(self) -> Edits:
        return self.project.take.people[0].edits if self.project.take else ()

    def open(self, project: Project, path: Path | None = None, is_saved: bool = False) -> None:
        self.history.clear()
        self.path, self._saved = path, project if is_saved else None
        self.show(project)
        self.opened.emit()

    def mark_saved(self, project: Project, path: Path) -> None:
        self.path, self._saved = path, project
        self.changed.emit()

    def change(self, text: str, project: Project, merges: bool = False) -> None:
        self.history.push(_Change(self, text, project, merges))

    def change_source(
        self, text: str, change: Callable[[MotionSource], MotionSource], merges: bool = False
    ) -> None:
        if self.project.source:
            self.change(text, replace(self.project, source=change(self.project.source)), merges)

    def set_edits(self, text: str, edits: Edits, merges: bool = False) -> None:
        if take := self.project.take:
            self.change(text, replace(self.project, source=take.with_edits(edits)), merges)

    def add_edit(self, text: str, edit: Edit) -> None:
        self.set_edits(text, (*self.edits, edit))

    def show(self, project: Project) -> None:
        self.project = project
        self.changed.emit()
        self.solver.run(
            lambda progress: self._solve(project, progress), self._solved, self.failed.emit
        )

    def _solve(self, project: Project, progress: Progress) -> Playback:
        source = project.source
        if isinstance(source, Take):
            source = self._lifted = settled(source.with_lift_of(self._lifted), progress)
        return build_playback(source, project.target)

    def _solved(self, playback: Playback) -> None:
        self.playback = playback
        self.solved.emit()
