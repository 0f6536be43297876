"""Decide what a batch has left to do, and do it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from retarget.errors import MocapError
from vidmocap.batch.jobs import Job, Result, run_job, run_on_cluster
from vidmocap.batch.ledger import Entry, Ledger, digest
from vidmocap.conversion import checked_targets
from vidmocap.export.formats import output_formats
from vidmocap.export.selection import Selection
from vidmocap.media.footage import frame_files, is_clip
from vidmocap.options import ConvertOptions
from vidmocap.system.progress import Progress

STAGE = "All files"
"""Reported between the stages of each file."""


def run_batch(
    sources: Sequence[Path],
    folder: Path,
    formats: Sequence[str],
    options: ConvertOptions,
    scheduler: str | None,
    progress: Progress,
) -> Iterator[Result]:
    """Convert each clip in `sources` into `folder`. Results come as they are known.

    Raises MocapError, before any work, for what would fail every file.
    """
    folder, suffixes = folder.resolve(), _suffixes(formats)
    options = replace(options, rigs=options.rigs.resolved())
    checked_targets([folder / f"any{suffix}" for suffix in suffixes], options)
    ledger, selection = Ledger(folder), Selection.parse(options.output.people, options.output.shots)
    inputs, jobs, digests = _inputs(sources, ledger.made), [], {}
    for source in inputs:
        if not source.exists():
            yield Result(source, "failed", message=f"{source} does not exist.")
            continue
        entry, digests[source] = ledger.entry(source), digest(source, options)
        paths = [folder / (entry.stem + suffix) for suffix in suffixes]
        wanted = [path for path in paths if not _is_done(entry, path, digests[source])]
        clashes = [
            file
            for path in wanted
            if not _was_begun(entry, path)
            for file in selection.existing(path)
        ]
        if not wanted:
            yield Result(
                source,
                "skipped",
                [folder / name for s in suffixes for name in entry.files[s]],
                "Done before.",
            )
        elif taken := [file for file in clashes if file.resolve() in inputs]:
            yield Result(source, "failed", message=f"{taken[0]} is an input. Use another folder.")
        elif clashes and not options.output.overwrite:
            yield Result(
                source,
                "failed",
                message=f"{clashes[0]} exists, and is not from this input and these settings. "
                "Use --overwrite to replace it.",
            )
        else:
            jobs.append(Job(source, tuple(wanted), options))
    ledger.save()

    def begin(job: Job) -> Job:
        ledger.begin(job.source, job.outputs)
        return job

    results = (
        run_on_cluster(jobs, scheduler, begin)
        if scheduler and jobs
        else (run_job(begin(job), progress) for job in jobs)
    )
    if jobs:
        progress(STAGE, 0)
    outputs = {job.source: job.outputs for job in jobs}
    for count, result in enumerate(results, 1):
        entry = ledger.entry(result.source)
        for path in outputs[result.source]:
            if result.status == "converted":
                entry.files[path.suffix] = [
                    p.name for p in result.outputs if p.suffix == path.suffix
                ]
                entry.made_from[path.suffix] = digests[result.source]
            elif not selection.existing(path):
                del entry.files[path.suffix]
        ledger.save()
        yield result
        progress(STAGE, count / len(jobs))


def _suffixes(formats: Sequence[str]) -> list[str]:
    suffixes = ["." + name.strip(". ").lower() for text in formats for name in text.split(",")]
    known = output_formats()
    if unknown := [suffix for suffix in suffixes if suffix not in known]:
        raise MocapError(f"{unknown[0][1:]!r} is not one of {', '.join(s[1:] for s in known)}.")
    return list(dict.fromkeys(suffixes))


def _inputs(sources: Sequence[Path], made: set[Path]) -> list[Path]:
    """The videos and takes in or below each folder. One that holds only pictures is one clip."""
    found: list[Path] = []
    for source in map(Path.resolve, sources):
        if not source.is_dir():
            found.append(source)
            continue
        files = (p for p in sorted(source.rglob("*")) if is_clip(p) or p.suffix.lower() == ".take")
        visible = [
            p
            for p in files
            if p.is_file() and not any(part.startswith(".") for part in p.relative_to(source).parts)
        ]
        if not visible and not frame_files(source):
            raise MocapError(f"{source} holds no video.")
        found += [path for path in visible or [source] if path.resolve() not in made]
    return list(dict.fromkeys(found))


def _is_done(entry: Entry, path: Path, made_from: str) -> bool:
    files = entry.files.get(path.suffix, [])
    return (
        entry.made_from.get(path.suffix) == made_from
        and bool(files)
        and all(path.with_name(name).exists() for name in files)
    )


def _was_begun(entry: Entry, path: Path) -> bool:
    """An interrupted run may have written some of its files, so the names are the batch's.

    What stands there now is still replaced only if it can be made again.
    """
    return entry.files.get(path.suffix) == []
