"""The open clip set. It outlives the take on show, and each change is saved at once."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand
from PySide6.QtWidgets import QFileDialog, QWidget

from gui.app.preferences import Preferences
from gui.document.files import SAMPLE, Files
from gui.document.state import Document
from gui.panels.banner import Banner
from gui.widgets.factories import ask_file_name, free_name
from retarget.errors import MocapError
from retarget.export.retargeting import Span
from retarget.export.target import Target
from vidmocap.clip_sets.builder import Cache, SetBuilder
from vidmocap.clip_sets.export import WrittenClip, as_file_name, export_set
from vidmocap.clip_sets.file import load_clip_set, save_clip_set
from vidmocap.clip_sets.model import SUFFIX, ClipSet, SetClip
from vidmocap.export.overwrite import TakeFile, WorkInTheWayError
from vidmocap.export.sources import FileClip, MotionSource, files_of
from vidmocap.project import Project, lifted
from vidmocap.project_file import save_work
from vidmocap.system.files import explained_os_errors
from vidmocap.system.progress import Progress
from vidmocap.take.model import Take

_KINDS = f"Clip sets (*{SUFFIX})"
_CACHED = 100


class _SetChange(QUndoCommand):
    """A step of undo, among those of the open take."""

    def __init__(self, owner: "SetDocument", text: str, before: ClipSet) -> None:
        super().__init__(text)
        self._owner, self._path, self._states = owner, owner.path, (before, owner.clip_set)

    def redo(self) -> None:
        self._owner.restore(self._path, *self._states)

    def undo(self) -> None:
        self._owner.restore(self._path, *self._states[::-1])


class SetDocument(QObject):
    """For the UI thread. With no file, it is an empty set, which the first clip gives one."""

    changed = Signal()
    opened = Signal()

    def __init__(
        self,
        window: QWidget,
        document: Document,
        files: Files,
        banner: Banner,
        preferences: Preferences,
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._files = window, document, files
        self._banner, self._preferences = banner, preferences
        self.clip_set = ClipSet()
        self._file: TakeFile | None = None
        self._cache = Cache()
        self._seen = document.project
        self._finished: tuple[Project, MotionSource | None] | None = None
        document.changed.connect(self._follow_character)
        document.changed.connect(self._follow_poses)
        files.clip_set_named.connect(self.open)

    @property
    def path(self) -> Path | None:
        return self._file.path if self._file else None

    def choose_and_open(self) -> None:
        folder = str(self._preferences.open_folder or "")
        if name := QFileDialog.getOpenFileName(self._window, "Open a clip set", folder, _KINDS)[0]:
            self.open(Path(name))

    def open(self, path: Path) -> None:
        """The take on show stays, and the set's character takes the stage."""
        try:
            self._read(path)
        except MocapError as error:
            self._banner.error(str(error))
            return
        self._banner.hide()
        self._preferences.add_recent(path)
        self.opened.emit()
        if self.clip_set.rig and not self._matching_rig():
            builder = self.builder()
            self._files.loader.run(
                lambda progress: builder(progress).rig(), self._show_rig, self._banner.error
            )

    def close(self) -> None:
        self.clip_set, self._file, self._cache = ClipSet(), None, Cache()
        self.changed.emit()

    def change(
        self, text: str, change: Callable[[ClipSet], ClipSet], undoable: bool = True
    ) -> bool:
        """Apply and save a change, over any that another program has saved. False if it fails."""
        try:
            self._read_if_changed()
            before = self.clip_set
            if (after := change(before)) != before:
                self._write(after)
                if undoable:
                    self._document.history.push(_SetChange(self, text, before))
        except MocapError as error:
            self._banner.error(str(error))
            self.changed.emit()
            return False
        return True

    def restore(self, path: Path | None, current: ClipSet, wanted: ClipSet) -> None:
        """For undo: go from one state to another, if no other program came between."""

        def restored(now: ClipSet) -> ClipSet:
            # The character has steps of its own in the history.
            before, after = (
                replace(state, rig=now.rig, bones=now.bones, springy=now.springy)
                for state in (current, wanted)
            )
            return after if path == self.path and before == now else now

        self.change("", restored, undoable=False)

    def add(self, span: Span) -> SetClip | None:
        """A new clip, of this range of what is on show. A new capture is saved beside the set."""
        document, source = self._document, self._document.project.source
        try:
            if not source or not (self._file or self._create(source)):
                return None
            with explained_os_errors():
                origin = self._origin() or self._save_take()
        except MocapError as error:
            self._banner.error(str(error))
            return None
        is_one_of_several = isinstance(source, Take) and len(source.people) > 1
        clip = SetClip(
            self.clip_set.free_name(source.name),
            origin.resolve(),
            round(span[0], 4),
            round(span[1], 4),
            person=document.person + 1 if is_one_of_several else None,
            clip=source.name
            if isinstance(source, FileClip) and source.model.clip_names[1:] and not document.path
            else None,
        )
        is_added = self.change("Add clip", lambda old: replace(old, clips=(*old.clips, clip)))
        return clip if is_added else None

    def is_on_show(self, clip: SetClip) -> bool:
        """Whether its source is what the window has open."""
        source, origin = self._document.project.source, self._origin()
        is_other_clip = isinstance(source, FileClip) and clip.clip not in (None, source.name)
        return (
            origin is not None and origin.resolve() == clip.source.resolve() and not is_other_clip
        )

    def builder(self) -> Callable[[Progress], SetBuilder]:
        """For a worker to call: the set as it is now, with the open source's unsaved changes."""
        clip_set, project, cache = self.clip_set, self._document.project, self._cache
        if not self._finished or self._finished[0] is not project:
            self._finished = project, project.source
            if isinstance(take := self._document.take_to_save, Take):
                self._finished = project, take
        source, rig = self._finished[1], self._matching_rig()
        paths = {clip.source for clip in clip_set.clips if self.is_on_show(clip)}
        cache.trim(_CACHED)

        def build(progress: Progress) -> SetBuilder:
            shown = source
            if paths and isinstance(source, Take):
                shown = cache.get(("solved", source), lambda: lifted(source, progress))
            opened = dict.fromkeys(paths, shown) if shown else {}
            return SetBuilder(clip_set, progress, cache, opened, rig)

        return build

    def export(self, overwrite: bool = False) -> None:
        """Write every clip, with the settings that the set has."""
        if not self.change("", lambda same: same):
            return
        self._banner.hide()
        builder = self.builder()

        def write(progress: Progress) -> list[WrittenClip] | WorkInTheWayError:
            try:
                return export_set(builder(progress), overwrite)
            except WorkInTheWayError as error:
                return error

        self._files.exporter.enqueue(write, self._exported, self._banner.error)

    def _exported(self, result: list[WrittenClip] | WorkInTheWayError) -> None:
        if isinstance(result, WorkInTheWayError):
            self._banner.error(result.problem, {"Replace it": lambda: self.export(overwrite=True)})
            return
        first, *others = dict.fromkeys(clip.path for clip in result)
        clips, more = len(self.clip_set.clips), f" and {len(others)} more" * bool(others)
        self._banner.wrote(f"Exported {clips} clip{'s' * (clips != 1)} to {first}{more}", first)

    def _create(self, source: MotionSource) -> bool:
        origin = self._origin() or files_of(source)[0]
        folder = Path.home() if origin.resolve() == SAMPLE.resolve() else origin.parent
        target = self._document.project.target
        stem = target.model.path.stem if target and target.model else origin.stem
        usual = free_name(folder / f"{stem}_set{SUFFIX}")
        if not (path := ask_file_name(self._window, "New clip set", usual, _KINDS)):
            return False
        suffix = ".vrma" if target and target.asset.forbids_modification else ".glb"
        new = ClipSet(outputs=(free_name(path.resolve().with_suffix(suffix)),), fps=source.fps)
        self._write(_with_rig(new, target), path)
        self._preferences.add_recent(path)
        return True

    def _origin(self) -> Path | None:
        """The file that holds what is on show. A posed clip needs a take, as a capture does."""
        source, path = self._document.project.source, self._document.path
        return (
            source.model.path
            if isinstance(source, FileClip) and not (path or source.edits)
            else path
        )

    def _save_take(self) -> Path:
        project = self._document.project
        work = project.clip_take() or self._document.take_to_save
        if not (work and project.source and self.path):
            raise MocapError("Open a take first.")
        path = free_name(self.path.with_name(f"{as_file_name(project.source.name)}.take"))
        save_work(work, path)
        self._document.mark_saved(project, TakeFile.as_it_is(path))
        return path

    def _read(self, path: Path) -> None:
        with explained_os_errors():
            # First, so that a save in between shows as a change.
            file = TakeFile.as_it_is(path)
        self.clip_set, self._file = load_clip_set(path), file
        self.changed.emit()

    def _read_if_changed(self) -> None:
        with explained_os_errors():
            if self._file and self._file.has_changed():
                self._read(self._file.path)

    def _write(self, clip_set: ClipSet, path: Path | None = None) -> None:
        if path := path or self.path:
            save_clip_set(clip_set, path)
            self._file = TakeFile.as_it_is(path)
        self.clip_set = clip_set
        self.changed.emit()

    def _matching_rig(self) -> Target | None:
        """The window's character, if it is the set's. The viewport then need not load another."""
        target = self._document.project.target
        return target if _with_rig(self.clip_set, target) == self.clip_set else None

    def _show_rig(self, target: Target | None) -> None:
        self._document.change("Change character", self._document.project.with_character(0, target))

    def _follow_character(self) -> None:
        """A character that the user chooses is the set's too. One that comes with a take is not."""
        before, now = self._seen, self._document.project
        self._seen = now
        if self._file and now.target is not before.target and _is_same_source(before, now):
            self.change("", lambda old: _with_rig(old, now.target), undoable=False)

    def _follow_poses(self) -> None:
        """Once a file's clip is posed, the set takes it from a take that has the poses."""
        source = self._document.project.source
        if self._document.path or not (isinstance(source, FileClip) and source.edits):
            return

        def is_of_it(clip: SetClip) -> bool:
            is_same_file = clip.source.resolve() == source.model.path.resolve()
            return is_same_file and clip.clip in (None, source.name)

        def relinked(old: ClipSet) -> ClipSet:
            with explained_os_errors():
                take = self._save_take().resolve()
            clips = (
                replace(c, source=take, clip=None, mapping=None) if is_of_it(c) else c
                for c in old.clips
            )
            return replace(old, clips=tuple(clips))

        if any(map(is_of_it, self.clip_set.clips)):
            self.change("", relinked, undoable=False)


def _is_same_source(a: Project, b: Project) -> bool:
    if a.take and b.take:
        return a.take.shots is b.take.shots
    return a.source is b.source


def _with_rig(clip_set: ClipSet, target: Target | None) -> ClipSet:
    if not (target and target.model):
        return replace(clip_set, rig=None, bones={}, springy={})
    springy = {chain.name: chain.stiffness for chain in target.springy}
    return replace(clip_set, rig=target.model.path.resolve(), bones=target.chosen, springy=springy)
