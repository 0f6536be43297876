"""What is open, its history, and the playback that is kept in step with it."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gui.app.workers import Worker
from retarget.export.target import Target
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import MotionSource
from vidmocap.project import Project
from vidmocap.render.playback import Figure, Playback, build_playback
from vidmocap.system.progress import Progress
from vidmocap.take.edits.edit import Edit, Edits
from vidmocap.take.model import Take
from vidmocap.take.solve import resolve_if_stale

# Changes to one setting that follow each other this closely are one step of undo.
_MERGE_WITHIN_S = 1.0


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
        self.file: TakeFile | None = None
        self.history = QUndoStack(self)
        self.solver = Worker(self, "solve")
        self.reworker = Worker(self, "rework")
        self._person = 0
        self._saved: Project | None = None
        self._lifted: Take | None = None

    @property
    def path(self) -> Path | None:
        """Of the take's file."""
        return self.file.path if self.file else None

    @property
    def has_unsaved_work(self) -> bool:
        return self.project.take is not None and self.project is not self._saved

    @property
    def person(self) -> int:
        """The index of the chosen person, whom fixes and a new character apply to."""
        return min(self._person, len(self.project.take.people) - 1) if self.project.take else 0

    @property
    def target(self) -> Target | None:
        return self.project.targets_by_person.get(self.person)

    @property
    def figure(self) -> Figure | None:
        figures = self.playback.figures if self.playback else []
        return figures[min(self.person, len(figures) - 1)] if figures else None

    @property
    def take_to_save(self) -> Take | None:
        """With its character, and with the motion that is shown if its fixes have been solved."""
        take = self.project.with_assignment().take
        return take and take.with_solution_of(self._lifted)

    @property
    def edits(self) -> Edits:
        return self.project.take.people[self.person].edits if self.project.take else ()

    def choose(self, person: int) -> None:
        if person != self._person:
            self._person = person
            self.changed.emit()
            self.solved.emit()

    def rework(
        self, text: str, change: Callable[[Take, Progress], Take], choose: int | None = None
    ) -> None:
        """Make a slow change to the take off this thread, and then choose a person."""
        if not (take := self.project.take):
            return

        def done(changed: Take) -> None:
            now = self.project.take
            if now is take:
                self._person = self._person if choose is None else choose % len(changed.people)
                self.change_source(text, lambda _: replace(changed, is_reworked=True))
            elif (
                now and now.source.path == take.source.path and len(now.people) == len(take.people)
            ):
                # It was edited meanwhile, and that edit must not be lost.
                self.rework(text, change, choose)

        self.reworker.enqueue(partial(change, take), done, self.failed.emit)

    def open(self, project: Project, file: TakeFile | None = None, is_saved: bool = False) -> None:
        self.history.clear()
        self._person = 0
        self.file, self._saved = file, project if is_saved else None
        self.show(project)
        self.opened.emit()

    def mark_saved(self, project: Project, file: TakeFile) -> None:
        self.file, self._saved = file, project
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
            self.change(
                text, replace(self.project, source=take.with_edits(edits, self.person)), merges
            )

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
            source = self._lifted = resolve_if_stale(
                source.with_solution_of(self._lifted), progress
            )
        return build_playback(source, project.targets_by_person)

    def _solved(self, playback: Playback) -> None:
        self.playback = playback
        self.solved.emit()
