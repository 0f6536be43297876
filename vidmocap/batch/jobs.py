"""One conversion of a batch, and running many of them here or on Dask."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from retarget.errors import MocapError
from vidmocap import api
from vidmocap.progress import Progress, silent
from vidmocap.selection import Selection

_log = logging.getLogger("vidmocap")


@dataclass(frozen=True)
class Job:
    source: Path
    outputs: tuple[Path, ...]
    settings: dict[str, Any]
    """For `convert`."""
    cleanup_changes: dict[str, Any]
    overwrite: bool


@dataclass
class Result:
    source: Path
    status: Literal["converted", "skipped", "failed"]
    outputs: list[Path] = field(default_factory=list)
    message: str = ""
    """Why it failed or was skipped, or any warnings."""
    seconds: float = 0.0


def run_job(job: Job, progress: Progress = silent) -> Result:
    """Whatever goes wrong with one file must not stop the rest."""
    started, warnings = time.monotonic(), list[str]()

    def note(record: logging.LogRecord) -> bool:
        warnings.append(record.getMessage())
        return False

    _log.addHandler(listener := logging.Handler(logging.WARNING))
    listener.addFilter(note)
    try:
        cleanup = api.changed_cleanup(job.source, job.cleanup_changes)
        take = api.convert(
            job.source,
            *job.outputs,
            **job.settings,
            cleanup=cleanup,
            overwrite=job.overwrite,
            progress=progress,
        )
        selection = Selection.parse(job.settings.get("people"), job.settings.get("shots"))
        files = [output.path for path in job.outputs for output in selection.outputs(take, path)]
        result = Result(job.source, "converted", files, " ".join(warnings))
    except MocapError as error:
        result = Result(job.source, "failed", message=str(error))
    except Exception as error:
        result = Result(
            job.source, "failed", message=f"Something went wrong inside vidmocap: {error!r}"
        )
    finally:
        _log.removeHandler(listener)
    result.seconds = round(time.monotonic() - started, 2)
    return result


def run_on_cluster(
    jobs: Sequence[Job], address: str, begin: Callable[[Job], Job]
) -> Iterator[Result]:
    """As they finish. `begin` sees each job as it is sent. A lost worker's goes to another."""
    try:
        from distributed import Client, as_completed
    except ImportError as error:
        raise MocapError(
            "--scheduler needs Dask: install vidmocap with its 'cluster' extra."
        ) from error
    try:
        client = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise MocapError(f"No Dask scheduler answers at {address!r}.") from error
    with client:
        if not client.scheduler_info()["workers"]:
            _log.warning("The scheduler has no workers yet. Waiting for one.")
        sources = {client.submit(run_job, begin(job), pure=False): job.source for job in jobs}
        for future in as_completed(sources, loop=client.loop):
            try:
                yield future.result()
            except Exception as error:
                yield Result(sources[future], "failed", message=f"The cluster lost it: {error!r}")
