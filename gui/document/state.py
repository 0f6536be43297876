"""What is open, its history, and the playback that is kept in step with it."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from gui.app.workers import Worker
from gui.document.pose_choice import PoseChoice
from gui.document.solving import Solver
from retarget.export.target import Target
from vidmocap.clip_take import ClipTake
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import MotionSource
from vidmocap.project import Project
from vidmocap.render.playback import PersonMotion, Playback, edits_by_person
from vidmocap.system.progress import Progress
from vidmocap.take.edits.edit import Edit, Edits
from vidmocap.take.model import Take

# Changes to one setting that follow each other this closely are one step of undo.
_MERGE_WITHIN_S = 1.0


class _ProjectChange(QUndoCommand):
    """A step of undo. Projects are immutable, so it holds the one before and the one after."""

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
        if not isinstance(other, _ProjectChange) or other.text() != self.text():
            return False
        if other._time - self._time > _MERGE_WITHIN_S:
            return False
        self._after, self._time = other._after, other._time
        return True


class Document(QObject):
    """For the UI thread. A change shows in `project` at once, and `solver` works it out."""

    changed = Signal()
    """The project, its file or the chosen person is different."""
    opened = Signal()
    """Another project has replaced the last, with an empty history."""
    solved = Signal()
    """`playback` or `figure` is different."""
    drafted = Signal()
    """`figure` is different, and the playback is still to follow."""
    failed = Signal(str)
    """A job failed, with this message for the user."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.project = Project()
        self.file: TakeFile | None = None
        self.history = QUndoStack(self)
        self.solver = Solver(self)
        self.solver.solved.connect(self.solved)
        self.solver.drafted.connect(self.drafted)
        self.solver.failed.connect(self.failed)
        self.reworker = Worker(self, "rework")
        self._person = self._view = 0
        self._saved: Project | None = None
        self.pose_choice = PoseChoice(self)

    @property
    def playback(self) -> Playback | None:
        return self.solver.playback

    @property
    def can_pose(self) -> bool:
        """Whether `figure` has the project's motion at the playhead, but for its latest poses."""
        return self.solver.is_current

    @property
    def path(self) -> Path | None:
        """Of the take's file."""
        return self.file.path if self.file else None

    @property
    def has_unsaved_work(self) -> bool:
        """A clip from a file is work only once it has been posed or saved."""
        return (
            bool(self.project.take or self.edits or self.file) and self.project is not self._saved
        )

    @property
    def person(self) -> int:
        """The index of the chosen person, whom fixes and a new character apply to."""
        return min(self._person, len(self.project.take.people) - 1) if self.project.take else 0

    @property
    def view(self) -> int:
        """The index of the chosen view, whose keypoints a swap of left and right applies to."""
        return min(self._view, len(self.project.take.sources) - 1) if self.project.take else 0

    @property
    def target(self) -> Target | None:
        """The chosen person's character. None is the mannequin."""
        return self.project.targets_by_person.get(self.person)

    @property
    def figure(self) -> PersonMotion | None:
        """The chosen person's motion, once there is a playback."""
        figures = self.solver.people
        return figures[min(self.person, len(figures) - 1)] if figures else None

    @property
    def take_to_save(self) -> Take | ClipTake | None:
        """With its character, and with the motion that is shown if its fixes have been solved."""
        take = self.project.with_assignment().take
        return take.with_solution_of(self.solver.last_lifted) if take else self.project.clip_take()

    @property
    def edits(self) -> Edits:
        """The chosen person's."""
        return edits_by_person(self.project.source)[self.person] if self.project.source else ()

    @property
    def part_names(self) -> list[str]:
        """Those of the chosen person's character, as it is shown."""
        rigs = self.playback.group.rigs if self.playback else []
        meshes = rigs[self.person].character.meshes if self.person < len(rigs) else ()
        return list(dict.fromkeys(mesh.name for mesh in meshes if mesh.name))

    def hidden_meshes(self, playback: Playback) -> frozenset[int]:
        """The numbers of those that the project hides, in any playback of its characters."""
        targets = [f.retargeted.target if f.retargeted else self.target for f in playback.people]
        hidden = (
            mesh.name in self.project.hidden_parts(target)
            for rig, target in zip(playback.group.rigs, targets, strict=True)
            for mesh in rig.character.meshes
        )
        return frozenset(number for number, is_hidden in enumerate(hidden) if is_hidden)

    def hide_part(self, person: int, name: str, is_hidden: bool = True) -> None:
        """Hide or show a part of someone's character, as a step of undo."""
        target = self.project.targets_by_person.get(person)
        parts = self.project.hidden_parts(target)
        if name and target and (name in parts) != is_hidden:
            text = "Hide part" if is_hidden else "Show part"
            self.change(text, self.project.with_hidden(target, parts ^ {name}))

    def show_all_parts(self) -> None:
        """Of the chosen person's character."""
        if self.project.hidden_parts(self.target):
            self.change("Show all parts", self.project.with_hidden(self.target, ()))

    def choose(self, person: int) -> None:
        """By index. It is no step of undo."""
        if person != self._person:
            self._person = person
            self.changed.emit()
            self.solved.emit()

    def choose_view(self, view: int) -> None:
        """By index. It is no step of undo."""
        if view != self._view:
            self._view = view
            self.changed.emit()
            self.solved.emit()

    def rework(
        self, text: str, change: Callable[[Take, Progress], Take], choose: int | None = None
    ) -> None:
        """Run a slow change to the take on `reworker`, as a step of undo named `text`.

        If the take is edited meanwhile, the change runs again on the result. `choose` is the index
        of the person to choose afterwards, and may be negative.
        """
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
        """Replace the project, and clear the history. `is_saved` says that `file` holds it."""
        self.history.clear()
        self.pose_choice.choose(None, None)
        if self.project.hidden.keys() - project.hidden.keys():
            project = replace(project, hidden={**self.project.hidden, **project.hidden})
        self._person = self._view = 0
        self.file, self._saved = file, project if is_saved else None
        self.show(project)
        self.opened.emit()

    def mark_saved(self, project: Project, file: TakeFile) -> None:
        """Note that `file` now holds `project`."""
        self.file, self._saved = file, project
        self.changed.emit()

    def change(self, text: str, project: Project, merges: bool = False) -> None:
        """A step of undo named `text`. With `merges`, it joins a recent step of that name."""
        self.history.push(_ProjectChange(self, text, project, merges))

    def change_source(
        self, text: str, change: Callable[[MotionSource], MotionSource], merges: bool = False
    ) -> None:
        """As `change`, for the take or clip alone. With nothing open, it does nothing."""
        if self.project.source:
            self.change(text, replace(self.project, source=change(self.project.source)), merges)

    def set_edits(self, text: str, edits: Edits, merges: bool = False) -> None:
        """As `change`, for the chosen person's edits."""
        self.change_source(
            text,
            lambda old: (
                old.with_edits(edits, self.person)
                if isinstance(old, Take)
                else replace(old, edits=edits)
            ),
            merges,
        )

    def add_edit(self, text: str, edit: Edit) -> None:
        self.set_edits(text, (*self.edits, edit))

    def show(self, project: Project) -> None:
        """Make a project current and solve it, without touching the history."""
        self.project = project
        self.solver.follow(project)
        self.changed.emit()
