"""Which people and shots to export, and the files that they go into."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lifting.model.track import FPS
from retarget.errors import MocapError
from retarget.export.retargeting import Span
from retarget.export.target import Target
from vidmocap.export.formats import TAKE, output_format
from vidmocap.options import Choice
from vidmocap.take.model import Take

_MAX_NUMBER = 10_000


@dataclass(frozen=True)
class Output:
    """One file, and the people and the stretch of time that are in it."""

    path: Path
    people: tuple[int | None, ...] = (None,)
    """Indices into the take's. None is the lead of each shot."""
    span: Span | None = None
    loop: str = ""
    """Once it is written: which cycle it loops, in a few words."""


@dataclass(frozen=True)
class Selection:
    """The people and shots that the user asked for, as indices. An empty tuple is every one."""

    people: tuple[int, ...] | None = None
    """None is the lead of each shot."""
    shots: tuple[int, ...] | None = None
    """None is all the shots in one file."""

    @classmethod
    def parse(cls, people: Choice, shots: Choice) -> "Selection":
        """From "all", or numbers from 1 such as "1,3-5". Raises MocapError for anything else."""
        return cls(_indices(people, "People"), _indices(shots, "Shots"))

    def chosen_people(self, take: Take) -> tuple[int | None, ...]:
        """As `Output.people`. Raises MocapError for someone whom the take does not have."""
        return (
            (None,)
            if self.people is None
            else _checked(self.people, len(take.people), "person", "people")
        )

    def targets_by_person(self, take: Take, targets: Sequence[Target]) -> dict[int, Target]:
        """Rigs go to the chosen people in the order of both, and the last to all who are left."""
        chosen = range(len(take.people)) if self.people == () else self.people or (0,)
        return {
            person: targets[min(place, len(targets) - 1)]
            for place, person in enumerate(chosen)
            if targets and person < len(take.people)
        }

    def outputs(self, take: Take, path: Path) -> list[Output]:
        """The files for one path: one for each chosen shot, and each person if the format needs.

        Raises MocapError if that leaves none.
        """
        if output_format(path) is TAKE:
            return [Output(path)]
        people, outputs = self.chosen_people(take), []
        for shot, span in self._spans(take):
            present = (
                people
                if shot is None
                else tuple(p for p in people if p is None or p in take.people_by_shot[shot])
            )
            stem = (
                f"{path.stem}_shot{shot + 1}"
                if shot is not None and _is_several(self.shots)
                else path.stem
            )
            if self._splits_people(path):
                outputs += [
                    Output(path.with_stem(f"{stem}_{(p or 0) + 1}"), (p,), span) for p in present
                ]
            elif present:
                outputs.append(Output(path.with_stem(stem), present, span))
        if not outputs:
            raise MocapError("Nobody chosen is in those shots, between the in and out points.")
        return outputs

    def existing(self, path: Path) -> list[Path]:
        """The files that are there already, of all that exporting to `path` might write."""
        pattern = r"_shot\d+" * _is_several(self.shots) + r"_\d+" * self._splits_people(path)
        if not pattern or output_format(path) is TAKE or not path.parent.is_dir():
            return [path] if path.exists() else []
        name = re.compile(re.escape(path.stem) + pattern + re.escape(path.suffix), re.IGNORECASE)
        return sorted(other for other in path.parent.iterdir() if name.fullmatch(other.name))

    def _splits_people(self, path: Path) -> bool:
        return _is_several(self.people) and not output_format(path).holds_several_people

    def _spans(self, take: Take) -> list[tuple[int | None, Span | None]]:
        if self.shots is None:
            return [(None, take.span)]
        first, last = take.span or (0, take.source.duration)
        spans: list[tuple[int | None, Span | None]] = []
        for number in _checked(self.shots, len(take.shots), "shot", "shots"):
            shot = take.shots[number]
            start, stop = (
                -(-(row / FPS * take.fps - 1e-6) // 1) for row in (shot.start, shot.stop)
            )
            span = max(start / take.fps, first), min((stop - 1) / take.fps, last)
            spans += [(number, span)] * (span[0] <= span[1] and bool(take.people_by_shot[number]))
        return spans


def _is_several(indices: tuple[int, ...] | None) -> bool:
    return indices is not None and len(indices) != 1


def _checked(indices: tuple[int, ...], count: int, one: str, several: str) -> tuple[int, ...]:
    if indices and max(indices) >= count:
        held = f"{count} {one if count == 1 else several}"
        raise MocapError(f"There is no {one} {max(indices) + 1}: the take has {held}.")
    return indices or tuple(range(count))


def _indices(choice: Choice, title: str) -> tuple[int, ...] | None:
    if choice is None:
        return None
    text = choice if isinstance(choice, str) else str(choice).strip("[](),")
    if text.strip().lower() == "all":
        return ()
    numbers: list[int] = []
    for item in re.split(r"[,\s]+", text.strip(", ")):
        bounds = (
            [int(part) for part in item.split("-")]
            if re.fullmatch(r"\d{1,9}(-\d{1,9})?", item)
            else [0]
        )
        if not 1 <= bounds[0] <= bounds[-1] <= _MAX_NUMBER:
            raise MocapError(
                f"{title} must be 'all', or numbers from 1 such as 2 or 1,3; not {text!r}."
            )
        numbers += range(bounds[0], bounds[-1] + 1)
    return tuple(dict.fromkeys(number - 1 for number in numbers))


def summary(take: Take, output: Output) -> str:
    """What a file holds, in a few words."""
    if output.loop:
        return output.loop
    first, last = output.span or (0, take.source.duration - 1 / take.fps)
    rows = slice(round(first * FPS), round(max(last, 0) * FPS) + 1)
    people = range(len(take.people)) if output_format(output.path) is TAKE else output.people
    if len(people) > 1:
        return f"{last - first + 1 / take.fps:.1f} s, {len(people)} people"
    seen = take.people[people[0] or 0].track.seen
    if people[0] is None:
        leads = (take.people[present[0] if present else 0] for present in take.people_by_shot)
        seen = np.concatenate(
            [p.track.seen[s.frames] for p, s in zip(leads, take.shots, strict=True)]
        )
    return f"{last - first + 1 / take.fps:.1f} s, performer in view for {seen[rows].mean():.0%}"
