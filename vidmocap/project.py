"""What a user has open: a take or a clip, and the characters that play it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from retarget.export.target import Target
from vidmocap.clip_take import ClipTake
from vidmocap.export.sources import FileClip, MotionSource
from vidmocap.system.progress import Progress
from vidmocap.take.model import RigAssignment, Take


@dataclass(frozen=True, eq=False)
class Project:
    """One state of the app's undo history. It never changes, so any thread may read one."""

    source: MotionSource | None = None
    target: Target | None = None
    """The character of a clip, or of a take's first person. It stays when another is opened."""
    loaded: tuple[Target, ...] = ()
    """The characters that a take's people may name."""
    hidden: Mapping[Path, frozenset[str]] = field(default_factory=dict)
    """By a character's file, the names of the parts that the viewport leaves out."""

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
        return Project(take or self.source, self.target if person else target, loaded, self.hidden)

    def with_assignment(self) -> "Project":
        """With its first character and the hidden parts noted in its take, ready to be saved."""
        first = self.targets_by_person[0]
        project = self.with_character(0, first) if first else self
        if not (take := project.take):
            return project
        for index, person in enumerate(take.people):
            if (assignment := person.assignment) and assignment.path in self.hidden:
                assignment = replace(assignment, hidden=tuple(sorted(self.hidden[assignment.path])))
                take = take.with_person(index, replace(person, assignment=assignment))
        return replace(project, source=take)

    def clip_take(self) -> ClipTake | None:
        """A clip from a file with its character, ready to be saved."""
        if not isinstance(self.source, FileClip):
            return None
        cast, hidden = RigAssignment.of(self.target), tuple(sorted(self.hidden_parts(self.target)))
        return ClipTake(self.source, cast and replace(cast, hidden=hidden))

    def hidden_parts(self, target: Target | None) -> frozenset[str]:
        """The names of a character's. The mannequin has none."""
        return (
            self.hidden.get(target.model.path, frozenset())
            if target and target.model
            else frozenset()
        )

    def with_hidden(self, target: Target | None, parts: Collection[str]) -> "Project":
        """With these of a character's parts hidden, and its others shown."""
        own = {target.model.path: frozenset(parts)} if target and target.model else {}
        return replace(self, hidden={**self.hidden, **own})

    def finished_source(self, progress: Progress) -> MotionSource | None:
        """The source as it is exported. This may have to lift it again."""
        return lifted(self.source, progress) if self.source else None


def lifted(source: MotionSource, progress: Progress) -> MotionSource:
    """The source with every fix to its keypoints shown in its motion."""
    if not (isinstance(source, Take) and source.is_stale):
        return source
    # The networks' runtime is slow to load, and most takes do without it.
    from vidmocap.take.solve import resolve_if_stale

    return resolve_if_stale(source, progress)
