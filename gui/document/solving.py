"""Keep a playback in step with a project: a draft round the playhead, and then all of it."""

import time
from functools import partial
from threading import Event, Lock
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, Signal

from gui.app.workers import Worker
from vidmocap.export.sources import MotionSource
from vidmocap.project import Project, lifted
from vidmocap.render.drafts import Draft, can_draft, drafted
from vidmocap.render.playback import PersonMotion, Playback, build_playback, edits_by_person
from vidmocap.render.reposing import differ_only_in_poses, reposed
from vidmocap.system.progress import Progress
from vidmocap.take.edits.pose_track import PoseTrack, track_on
from vidmocap.take.model import Take

LONG_S = 30
"""A shorter take is worked out before a rough picture, or a note of the wait, is of any use."""
# The whole slows a picture that is drawn meanwhile. So it lets a draft or a pose be drawn first,
# and waits for the next edit for a share of the time that it last took.
_GIVE_WAY_S, _LONGEST_WAIT_S, _WAIT_SHARE = 0.05, 1.5, 0.25


class _Solved(NamedTuple):
    project: Project
    playback: Playback
    is_rough: bool = False

    def has_motion_of(self, project: Project) -> bool:
        return not self.is_rough and _same_motion(self.project, project)


class Solver(QObject):
    """For the UI thread, but for the methods that take a `progress`, which run on its workers."""

    solved = Signal()
    """`playback` is different."""
    drafted = Signal()
    """`people` is different."""
    failed = Signal(str)
    _roughed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker, self._drafter = Worker(self, "solve"), Worker(self, "draft")
        self.last_lifted: Take | None = None
        """The latest take whose fixes to its keypoints were lifted."""
        self._project, self._time = Project(), 0.0
        self._shown: _Solved | None = None
        self._built: _Solved | None = None
        """The worker's latest, which may not have been delivered."""
        self._built_in_s = 0.0
        self._draft: Draft | None = None
        self._is_draft_old = False
        """Whether the motion has changed again since. The draft stays on show until the next."""
        self._tracks: dict[int, PoseTrack] = {}
        self._is_behind = False
        """Whether the playback lacks more than the project's latest poses."""
        self._lifting, self._is_drafting = Lock(), Event()
        self._roughed.connect(self._show_rough, Qt.ConnectionType.QueuedConnection)
        self._drafter.busy_changed.connect(self._drafter_changed)

    @property
    def busy(self) -> bool:
        return self.worker.busy or self._drafter.busy

    @property
    def playback(self) -> Playback | None:
        return self._shown.playback if self._shown else None

    @property
    def people(self) -> list[PersonMotion]:
        """The draft's while there is one, or else the playback's."""
        if self._draft:
            return self._draft.people
        return self._shown.playback.people if self._shown else []

    @property
    def is_up_to_date(self) -> bool:
        """Whether `playback` has all of the project's motion, if not its latest poses."""
        return self._shown is not None and not self._is_behind

    @property
    def is_current(self) -> bool:
        """Whether `people` has the project's motion at the playhead, if not its latest poses."""
        if self.is_up_to_date:
            return True
        return bool(self._draft and not self._is_draft_old and self._draft.covers(self._time))

    @property
    def pending_poses(self) -> dict[int, PoseTrack]:
        """By person, the motion that is to be shown in place of the playback's."""
        if not self._shown or (self._is_behind and not self._draft):
            return {}
        shown, wanted = (edits_by_person(p.source) for p in (self._shown.project, self._project))
        return {
            index: track
            for index in range(len(self.people))
            if (self._draft or shown[index] is not wanted[index])
            and (track := self.pose_track(index))
        }

    def pose_track(self, index: int) -> PoseTrack | None:
        """The project's edits over a person of `people`. It is kept, and so are its poses."""
        edits, people = edits_by_person(self._project.source), self.people
        if index >= min(len(edits), len(people)) or not (person := people[index].retargeted):
            return None
        track = self._tracks.get(index)
        base = person.unposed or person.motion
        if not (track and track.base is base and track.edits is edits[index]):
            track = self._tracks[index] = track_on(person, edits[index])
        return track

    def follow(self, project: Project) -> None:
        """Work out this project from now on."""
        last, self._project = self._project, project
        is_same = _same_motion(last, project)
        if not is_same:
            self._drafter.cancel()
            self._is_draft_old = True
        self._review()
        # Work that is under way on this very motion goes on, and is then posed.
        if not (is_same and self._is_behind):
            self.worker.cancel()
        self._draft_if_needed(is_new=not is_same)
        wait_s = _GIVE_WAY_S * self.is_up_to_date
        if self._can_draft() and not is_same:
            wait_s = min(self._built_in_s * _WAIT_SHARE, _LONGEST_WAIT_S)
        job = partial(self._solve, project, self._shown, wait_s, self._can_draft())
        self.worker.enqueue(job, self._solved, self.failed.emit)

    def look_at(self, seconds: float) -> None:
        """Say where the playhead is."""
        self._time = seconds
        self._draft_if_needed()

    def _review(self) -> None:
        self._is_behind = not (self._shown and self._shown.has_motion_of(self._project))
        if not self._can_draft():
            self._drafter.cancel()
            self._draft = None

    def _can_draft(self) -> bool:
        shown, project = self._shown and self._shown.project, self._project
        return bool(
            self._is_behind
            and shown
            and shown.targets_by_person == project.targets_by_person
            and can_draft(shown.source, project.source)
        )

    def _draft_if_needed(self, is_new: bool = False) -> None:
        shown, project, now = self._shown, self._project, self._time
        if not (shown and (source := project.source) and self._can_draft()):
            return
        if self.is_current or (self._drafter.busy and not is_new):
            return

        def draft(progress: Progress) -> Draft:
            return drafted(shown.playback, self._lifted(source, progress), now)

        # What is wrong with a project is told once, by the whole.
        self._drafter.run(draft, self._show_draft, bool)

    def _show_draft(self, draft: Draft) -> None:
        self._draft, self._is_draft_old = draft, False
        self.drafted.emit()
        self._draft_if_needed()

    def _drafter_changed(self, is_busy: bool) -> None:
        (self._is_drafting.set if is_busy else self._is_drafting.clear)()

    def _lifted(self, source: MotionSource, progress: Progress) -> MotionSource:
        if not isinstance(source, Take):
            return source
        with self._lifting:
            take = lifted(source.with_solution_of(self.last_lifted), progress)
            self.last_lifted = take if isinstance(take, Take) else None
            return take

    def _solve(
        self,
        project: Project,
        shown: _Solved | None,
        wait_s: float,
        is_drafted: bool,
        progress: Progress,
    ) -> _Solved | None:
        def giving_way(stage: str, share: float, seconds: float = 0.0) -> None:
            progress(stage, share)
            until = time.monotonic() + seconds
            while self._is_drafting.is_set() or time.monotonic() < until:
                if self._is_drafting.is_set():
                    until = max(until, time.monotonic() + _GIVE_WAY_S)
                time.sleep(_GIVE_WAY_S / 5)
                progress(stage, share)

        def show_rough(playback: Playback) -> None:
            self._roughed.emit(_Solved(project, playback, is_rough=True))

        giving_way("Updating", 0, wait_s)
        started = time.monotonic()
        if project is not self._project:
            return None
        playback = None
        for known in filter(None, (self._built, shown)):
            if not playback and known.has_motion_of(project):
                before, after = (edits_by_person(p.source) for p in (known.project, project))
                playback = reposed(known.playback, before, after)
        if not playback:
            source = project.source and self._lifted(project.source, progress)
            is_long = (
                source is not None and len(motion := source.raw_motion()) > LONG_S * motion.fps
            )
            playback = build_playback(
                source,
                project.targets_by_person,
                giving_way,
                show_rough if is_long and not is_drafted else None,
            )
            self._built_in_s = time.monotonic() - started
        self._built = _Solved(project, playback)
        return self._built

    def _show_rough(self, rough: _Solved) -> None:
        if _same_motion(rough.project, self._project):
            self._solved(rough)
            self._draft_if_needed()

    def _solved(self, solved: _Solved | None) -> None:
        if solved:
            self._shown = solved
            self._review()
            self.solved.emit()


def _same_motion(one: Project, other: Project) -> bool:
    """Whether a playback of one is the other's too, but for pose edits."""
    if one.targets_by_person != other.targets_by_person:
        return False
    return differ_only_in_poses(one.source, other.source)
