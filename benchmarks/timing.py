"""What a command or a call costs, by the clock on the wall and by the processor's."""

import multiprocessing
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mb: float = 0
    """Known only for a whole process."""


Timed = Callable[[], Cost]


class Stopwatch:
    """Starts when it is made."""

    def __init__(self) -> None:
        self._wall, self._cpu = time.perf_counter(), time.process_time()

    def read(self) -> Cost:
        return Cost(time.perf_counter() - self._wall, time.process_time() - self._cpu)


def call(function: Callable[..., object], *arguments: object, **keywords: object) -> Timed:
    """A call in this process."""

    def timed() -> Cost:
        watch = Stopwatch()
        function(*arguments, **keywords)
        return watch.read()

    return timed


def process(*words: object) -> tuple[Cost, str]:
    """Run one, and return its cost and what it said. Raises RuntimeError if it fails."""
    return _launcher().submit(_run, list(map(str, words))).result()


def python(*arguments: object) -> Timed:
    """A whole process."""
    return lambda: process(sys.executable, *arguments)[0]


def command(*arguments: object) -> Timed:
    """A whole run of `vidmocap`."""
    return python("-m", "vidmocap", *arguments)


def live_delay(*arguments: object) -> Timed:
    """The mean delay that `vidmocap live` reports, in place of the time that it ran."""

    def timed() -> Cost:
        cost, messages = process(sys.executable, "-m", "vidmocap", "live", *arguments)
        [milliseconds] = re.findall(r"(\d+) ms behind", messages)
        return Cost(int(milliseconds) / 1000, int(milliseconds) / 1000, cost.peak_mb)

    return timed


@cache
def _launcher() -> ProcessPoolExecutor:
    """A small process, since a child's peak memory counts its parent's."""
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _run(words: list[str]) -> tuple[Cost, str]:
    started, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen(
        words, stdin=quiet, stdout=quiet, stderr=subprocess.PIPE, text=True
    ) as child:
        messages = child.stderr.read() if child.stderr else ""
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise RuntimeError(f"{' '.join(words)} failed: {messages}")
    wall_s, cpu_s = time.perf_counter() - started, usage.ru_utime + usage.ru_stime
    return Cost(wall_s, cpu_s, usage.ru_maxrss / 1024), messages
