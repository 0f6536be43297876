"""One conversion of a batch, and running many of them here or on Dask."""

import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from retarget.errors import MocapError
from vidmocap.conversion import convert_capture
from vidmocap.options import ConvertOptions
from vidmocap.system.notices import collected_warnings, warn
from vidmocap.system.progress import Progress, silent


@dataclass(frozen=True)
class Job:
    """Its paths are absolute, since a worker may run in another folder."""

    source: Path
    outputs: tuple[Path, ...]
    options: ConvertOptions


@dataclass
class Result:
    """How one input of a batch ended."""

    source: Path
    status: Literal["converted", "skipped", "failed"]
    outputs: list[Path] = field(default_factory=list)
    message: str = ""
    """Why it failed or was skipped, or any warnings."""
    seconds: float = 0.0
    traceback: str = ""
    """Of a fault of our own."""


def run_job(job: Job, progress: Progress = silent) -> Result:
    """Never raises, so that one file cannot stop the rest. Several threads may run jobs at once."""
    started = time.monotonic()
    try:
        with collected_warnings() as warnings:
            written = convert_capture(job.source, job.outputs, job.options, progress)[1]
        result = Result(
            job.source, "converted", [file.path for file in written], " ".join(warnings)
        )
    except MocapError as error:
        result = Result(job.source, "failed", message=str(error))
    except Exception as error:
        message = f"Something went wrong inside vidmocap: {error!r}"
        result = Result(job.source, "failed", message=message, traceback=traceback.format_exc())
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
            warn("The scheduler has no workers yet. Waiting for one.")
        sources = {client.submit(run_job, begin(job), pure=False): job.source for job in jobs}
        for future in as_completed(sources, loop=client.loop):
            try:
                yield future.result()
            except Exception as error:
                yield Result(sources[future], "failed", message=f"The cluster lost it: {error!r}")
