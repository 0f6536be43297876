"""Opening, saving and exporting: everything that the window does with files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from gui.app.preferences import Preferences
from gui.app.workers import Worker
from gui.dialogs.capture import CaptureDialog
from gui.dialogs.export import ExportDialog
from gui.dialogs.mapping import MappingDialog
from gui.document.capturing import Capturing
from gui.document.recordings import Recordings
from gui.document.recovery import Recovery, RecoveryCopy
from gui.document.state import Document
from gui.panels.banner import Banner
from gui.widgets.factories import ask, ask_file_name, choose
from retarget.errors import MocapError
from retarget.export.target import Target
from retarget.formats.model_file import Model
from retarget.formats.registry import Format, input_format, input_formats, rig_formats
from vidmocap.clip_sets.model import SUFFIX as SET_SUFFIX
from vidmocap.export.overwrite import TakeFile
from vidmocap.export.sources import FileClip, open_clip
from vidmocap.inputs import is_take, open_character
from vidmocap.media.footage import PICTURE_SUFFIXES, VIDEO_SUFFIXES
from vidmocap.outputs import write_outputs
from vidmocap.project import Project
from vidmocap.project_file import OpenedTake, read_clip, read_project, save_work
from vidmocap.rigging.models import RiggedModel
from vidmocap.system.files import check_output
from vidmocap.system.progress import Progress
from vidmocap.take.footage import relinked
from vidmocap.take.model import Source, Take

SAMPLE = Path(__file__).parents[2] / "assets" / "sample.mp4"
_VIDEOS = " ".join(
    f"*{suffix} *{suffix.upper()}" for suffix in (*VIDEO_SUFFIXES, *PICTURE_SUFFIXES)
)
_Button = QMessageBox.StandardButton


class Files(QObject):
    """The window's file commands. For the UI thread; slow reading and writing go to its workers."""

    frame_tracked = Signal(object, object)
    """A frame that is being tracked, and who was seen in it."""
    sample_shown = Signal()
    clip_set_named = Signal(Path)
    """The user has opened a clip set, which leaves the take on show as it is."""

    def __init__(
        self, window: QWidget, document: Document, banner: Banner, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._document, self._banner = window, document, banner
        self._preferences = preferences
        self.opener, self.exporter = Worker(self, "open"), Worker(self, "export")
        self.loader = Worker(self, "character")
        self.recovery = Recovery(document)
        self.capturing = Capturing(window, document, banner, preferences, self.opener)
        self.capturing.frame_tracked.connect(self.frame_tracked)
        self.capturing.captured.connect(self._captured)
        self.recordings = Recordings(self, document, preferences)
        self.recordings.frame_tracked.connect(self.frame_tracked)
        self.recordings.ready.connect(self._open_take)
        self.recordings.failed.connect(banner.error)
        self._offered: Path | None = None
        self._agreed_to_drop: Project | None = None

    def start(self, file: Path | None) -> None:
        self._document.open(Project())
        if file:
            self.open(file)
        self.offer_recovery()

    def close(self) -> None:
        for part in (
            self.opener,
            self.exporter,
            self.loader,
            self.recordings.solver,
            self.recovery,
        ):
            part.close()

    def dropped(self, paths: Sequence[Path], on_viewport: bool = False) -> None:
        """A model is the character, unless nothing is open for it to play and it has clips."""
        formats = [input_format(path) for path in paths]
        has_motion = self._document.project.source or self.opener.busy or not all(formats)
        for path, kind in zip(paths, formats, strict=True):
            is_rig = kind is not None and kind.may_be_rig and (kind.holds_meshes or on_viewport)
            if is_rig and (has_motion or on_viewport):
                self.load_character(path)
            else:
                self.open(path, as_character=is_rig)

    def choose_and_open(self) -> None:
        clips = _patterns(input_formats())
        kinds = f"Videos, takes and clips ({_VIDEOS} *.take *{SET_SUFFIX} {clips});;All files (*)"
        if path := self._choose("Open", kinds):
            self.open(path)

    def choose_capture_settings(self) -> None:
        dialog = CaptureDialog(self._window, self._preferences)
        dialog.exec()
        dialog.deleteLater()

    def choose_character(self) -> None:
        if path := self._choose("Choose a character", f"Characters ({_patterns(rig_formats())})"):
            self.load_character(path)

    def open(self, path: Path, as_character: bool = False) -> None:
        """What is open stays so until the new file has been read."""
        if path.suffix.lower() == SET_SUFFIX:
            self.clip_set_named.emit(path)
            return
        if not self.may_drop_work():
            return
        self._banner.hide()
        self.recordings.stop_awaiting()
        if is_take(path):
            self._open_take(path, is_trusted=False)
        elif input_format(path):
            self.opener.run(
                lambda _: read_clip(path),
                lambda read: self._opened_model(*read, as_character),
                self._banner.error,
            )
        else:
            self.capturing.open(path)

    def try_sample(self) -> None:
        """Open the sample, play it, and say what to do next."""
        self._offered = SAMPLE
        self.open(SAMPLE)

    def record(self) -> None:
        # This and the dialog for rigging are slow to load, so the window opens without them.
        from gui.dialogs.record import RecordDialog

        recordings = self.recordings
        dialog = RecordDialog(
            self._window, self._document.project.target, self._preferences, recordings
        )
        is_opened, recording, folder = dialog.exec(), dialog.takes.current, recordings.takes.folder
        if is_opened and recording:
            self._banner.hide()
            recordings.await_take(folder, recording.number)
        elif recording and (count := sum(n in dialog.takes.items for n in dialog.recorded)):
            takes = f"{count} takes are" if count > 1 else "One take is"
            # A lone ampersand would mark a shortcut.
            choice = f"Open {recording.name}".replace("&", "&&")
            self._banner.notice(
                f"{takes} new in {folder}. {dialog.unseen_fault}".strip(),
                {choice: partial(recordings.await_take, folder, recording.number)},
            )
        elif dialog.unseen_fault:
            self._banner.error(dialog.unseen_fault)
        dialog.deleteLater()

    def open_other_clip(self, index: int) -> None:
        if isinstance(source := self._document.project.source, FileClip):
            model = source.model
            self.opener.run(
                lambda _: open_clip(model, index, {}),
                lambda clip: self._show(model.path, Project(clip)),
                self._banner.error,
            )

    def load_character(self, path: Path) -> None:
        def load(progress: Progress) -> tuple[Model, Target | str]:
            model = open_character(path.resolve(), progress=progress)
            try:
                target = Target(model.rig(), model)
            except MocapError as error:
                return model, str(error)
            model.asset.read_meshes()
            return model, target

        self._banner.hide()
        self.loader.run(load, lambda loaded: self._loaded_character(*loaded), self._banner.error)

    def use_character(self, target: Target | None, text: str = "Change character") -> None:
        project = self._document.project
        self._document.change(text, project.with_character(self._document.person, target))

    def edit_mapping(self, model: Model | None = None) -> None:
        target = self._document.target
        chosen = target.chosen if target and model is None else {}
        model = model or (target.model if target else None)
        if isinstance(model, RiggedModel):
            self._edit_joints(model)
        elif model:
            dialog = MappingDialog(self._window, model, chosen)
            if dialog.exec() and dialog.target:
                self._banner.hide()
                springy = target.springy if target and target.model is model else ()
                self.use_character(dialog.target.with_springy(springy), "Edit bone mapping")
            dialog.deleteLater()

    def _edit_joints(self, model: RiggedModel) -> None:
        from gui.dialogs.rigging import RiggingDialog

        try:
            dialog = RiggingDialog(self._window, model)
        except MocapError as error:
            self._banner.error(str(error))
            return
        if dialog.exec() and dialog.saved:
            self.load_character(dialog.saved)
        dialog.deleteLater()

    def save(self, choose_name: bool = False) -> bool:
        project, take, file = (
            self._document.project,
            self._document.take_to_save,
            self._document.file,
        )
        if take is None:
            return False
        try:
            if file and not choose_name and file.has_changed():
                answer = self._ask_about_changed(file.path)
                if answer == _Button.Cancel:
                    return False
                choose_name = answer == _Button.No
            usual = file.path if file else self._beside(take.source.path).with_suffix(".take")
            path: Path | None = usual
            if choose_name or not file:
                path = ask_file_name(self._window, "Save the take", usual, "Takes (*.take)")
            if not path:
                return False
            sources = take.sources if isinstance(take, Take) else [take.source]
            check_output(path, [source.path for source in sources])
            save_work(take, path)
            self._document.mark_saved(project, TakeFile.as_it_is(path))
        except (MocapError, OSError) as error:
            self._banner.error(str(error))
            return False
        self._preferences.add_recent(path)
        return True

    def _ask_about_changed(self, path: Path) -> int:
        question = f"{path} was changed by another window or program since you opened it."
        labels = {_Button.No: "Save as…", _Button.Yes: "Replace it", _Button.Cancel: "Cancel"}
        return choose(self._window, question, labels)

    def export(self) -> None:
        project = self._document.project
        if not (source := project.source):
            return
        origin = source.source.path if isinstance(source, Take) else source.model.path
        usual = self._beside(self._document.path or origin).with_name(f"{origin.stem}_mocap")
        dialog = ExportDialog(self._window, project, usual, self._preferences)
        if dialog.exec():
            if dialog.fps != source.fps:
                self._document.change_source("Frame rate", lambda old: replace(old, fps=dialog.fps))
            project, path, options = self._document.project, dialog.path, dialog.options
            selection, done = dialog.selection, f"Exported {dialog.file_names}"
            agreed = dialog.may_overwrite

            def write(progress: Progress) -> None:
                progress("Exporting", 0)
                if finished := project.finished_source(progress):
                    targets_by_person = project.targets_by_person
                    write_outputs(
                        finished, targets_by_person, options, [path], progress, selection, agreed
                    )

            self.exporter.enqueue(
                write, lambda _: self._banner.wrote(done, path), self._banner.error
            )
        dialog.deleteLater()

    def relink(self, path: Path | None = None) -> None:
        """Point the chosen view at its video."""
        take, view = self._document.project.take, self._document.view
        kinds = f"Videos ({_VIDEOS});;All files (*)"
        if not (take and (chosen := path or self._choose("Find the video", kinds))):
            return

        def done(source: Source) -> None:
            now = self._document.project.take
            if now and now.people[0].tracks is take.people[0].tracks:
                self._banner.hide()
                self._document.change_source(
                    "Relink video", lambda _: now.with_source(source, view)
                )

        self.loader.enqueue(lambda _: relinked(take, chosen, view), done, self._banner.error)

    def may_drop_work(self) -> bool:
        project = self._document.project
        if not self._document.has_unsaved_work or project is self._agreed_to_drop:
            return True
        question = "This take has changes that are not saved. Save them first?"
        answer = ask(self._window, question, _Button.Save | _Button.Discard | _Button.Cancel)
        self._agreed_to_drop = project if answer == _Button.Discard else None
        return answer == _Button.Discard or (answer == _Button.Save and self.save())

    def offer_recovery(self) -> None:
        if copy := self.recovery.claim_abandoned():
            actions = {"Recover": lambda: self._recover(copy), "Discard": self._discard}
            name = copy.origin.path.name if copy.origin else "a take"
            self._banner.notice(
                f"vidmocap closed with {name} unsaved. It can be recovered.", actions
            )

    def _recover(self, copy: RecoveryCopy) -> None:
        def done(read: OpenedTake) -> None:
            if self.may_drop_work():
                self._document.open(read.project, copy.origin)
                self.recovery.adopt_claimed()
                self.offer_recovery()

        self.opener.run(lambda _: read_project(copy.path, True), done, self._banner.error)

    def _discard(self) -> None:
        self.recovery.discard_claimed()
        self.offer_recovery()

    def _show(self, path: Path, project: Project, file: TakeFile | None = None) -> bool:
        # The user may have gone on working while the file was read.
        if not self.may_drop_work():
            return False
        project = replace(project, target=project.target or self._document.project.target)
        self._document.open(project, file, is_saved=file is not None)
        self._preferences.add_recent(path)
        return True

    def _captured(self, path: Path, take: Take) -> None:
        if self._show(path, Project(take)) and path == self._offered:
            self.sample_shown.emit()
            self._banner.notice(
                "This is the sample's motion. Export it as it is, or put it on your own character.",
                {"Choose a character…": self.choose_character, "Export…": self.export},
            )

    def _open_take(self, path: Path, is_trusted: bool) -> None:
        def done(read: OpenedTake) -> None:
            if not self._show(path, read.project, read.file):
                return
            if names := ", ".join(map(str, dict.fromkeys(read.unconfirmed))):
                self._banner.notice(
                    f"This take's character is outside its folder: {names}",
                    {"Load it": lambda: self._open_take(path, is_trusted=True)},
                )
            elif read.problem:
                self._banner.error(read.problem, {"Find it…": self.choose_character})

        self.opener.run(lambda _: read_project(path, is_trusted), done, self._banner.error)

    def _opened_model(self, target: Target, clip: FileClip | None, as_character: bool) -> None:
        model = target.model
        if clip is None:
            self._use_loaded(target)
        elif model:
            is_dressed = (kind := input_format(model.path)) and kind.holds_meshes
            plays_itself = as_character or (is_dressed and not self._document.project.target)
            self._show(model.path, Project(clip, target if plays_itself else None))

    def _loaded_character(self, model: Model, target: Target | str) -> None:
        if isinstance(target, str):
            self._banner.error(target, {"Map its bones…": lambda: self.edit_mapping(model)})
        else:
            self._use_loaded(target)

    def _use_loaded(self, target: Target) -> None:
        self.use_character(target)
        if isinstance(model := target.model, RiggedModel):
            choices = {"Check its joints…": lambda: self._edit_joints(model)}
            self._banner.notice("Your character is ready to animate.", choices)

    def _choose(self, title: str, kinds: str) -> Path | None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, title, str(self._preferences.open_folder or ""), kinds
        )
        if name:
            self._preferences.open_folder = Path(name).parent
        return Path(name) if name else None

    def _beside(self, path: Path) -> Path:
        """Nothing should be saved among the app's own files."""
        return Path.home() / path.name if path.resolve() == SAMPLE.resolve() else path


def _patterns(formats: Iterable[Format]) -> str:
    return " ".join(f"*{file_format.suffix}" for file_format in formats)
