"""What a user has open: a take or a clip, and the characters that play it."""

from dataclasses import dataclass, replace

from retarget.export.target import Target
from vidmocap.export.sources import MotionSource
from vidmocap.options import CaptureOptions
from vidmocap.pipeline import capture
from vidmocap.system.progress import Progress
from vidmocap.take.footage import open_source
from vidmocap.take.model import RigAssignment, Take
from vidmocap.take.solve import resolve_if_stale


@dataclass(frozen=True, eq=False)
class Project:
    """One state of the app's undo history. It never changes, so any thread may read one."""

    source: MotionSource | None = None
    target: Target | None = None
    """The character of a clip, or of a take's first person. It stays when another is opened."""
    loaded: tuple[Target, ...] = ()
    """The characters that a take's people may name."""

    @property
    def take(self) -> Take | None:
        return self.source if isinstance(self.source, Take) else None

    @property
    def targets_by_person(self) -> dict[int, Target | None]:
        """Anyone who is left out, or is None, is played by the mannequin."""
        targets_by_person = {0: self.target}
        for index, person in enumerate(self.take.people if self.take else ()):
            if named := [
                target for target in self.loaded if RigAssignment.of(target) == person.assignment
            ]:
                targets_by_person[index] = named[-1]
        return targets_by_person

    def with_character(self, person: int, target: Target | None) -> "Project":
        """Give a person a character, or with None the mannequin."""
        take, loaded = self.take, self.loaded + ((target,) if target else ())
        if take:
            take = take.with_rig(person, target)
        named = [p.assignment for p in take.people] if take else []
        loaded = tuple(t for t in loaded if RigAssignment.of(t) in named)
        return Project(take or self.source, self.target if person else target, loaded)

    def with_assignment(self) -> "Project":
        """The project with its first character noted in its take, ready to be saved."""
        first = self.targets_by_person[0]
        return self.with_character(0, first) if first else self

    def finished_source(self, progress: Progress) -> MotionSource | None:
        """The source as it is exported. This may have to lift it again."""
        return resolve_if_stale(self.take, progress) if self.take else self.source


def recaptured(take: Take, rotation: int, progress: Progress) -> Take:
    """The same part of the video, turned so many degrees. Settings and characters stay; fixes go.

    Raises MocapError if the video is gone.
    """
    old = take.source
    open_source(old)
    options = CaptureOptions(old.start, old.end, old.mirrored, rotation, take.known_fov, old.speed)
    new = capture(old.path, options, progress, folder_fps=old.folder_fps)
    for number, (person, before) in enumerate(zip(new.people, take.people, strict=False)):
        new = new.with_person(number, replace(person, assignment=before.assignment))
    return replace(new, fps=take.fps, cleanup=take.cleanup, span=take.span)
