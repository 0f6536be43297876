"""Tables go to standard output; messages and the progress bar go to standard error."""

import logging
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from vidmocap.system.progress import Progress, TimeLeft, silent


def say(text: str) -> None:
    """Print one line on standard error."""
    print(printable(text), file=sys.stderr, flush=True)


def printable(text: str) -> str:
    """Spell out control characters: a name must not break the line or command the terminal."""
    return "".join(c if c.isprintable() or c == "\u3000" else ascii(c)[1:-1] for c in text)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """Print on standard output. Cells are shown as text, never as markup."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(heading, overflow="fold") for heading in headings), box=box.SIMPLE)
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, emoji=False, width=None if sys.stdout.isatty() else 200).print(table)


@contextmanager
def progress_bar(first: str = "Reading", overall: str = "") -> Iterator[Progress]:
    """A bar and the time left for the current stage, if standard error is a terminal.

    `first` is shown until a stage is reported. The stage named `overall` keeps a bar of its own.
    """
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress
    from rich.console import Console

    # Rich's own estimate forgets what is 30 s old, and stays at zero when a stage runs again.
    columns = ("{task.description}", progress.BarColumn(), progress.TaskProgressColumn())
    console = Console(stderr=True, soft_wrap=True)
    # Standard output may be a pipe, and what is printed there must stay there.
    with progress.Progress(
        *columns, "{task.fields[left]}", console=console, transient=True, redirect_stdout=False
    ) as bar:
        tasks: dict[str, tuple[progress.TaskID, TimeLeft]] = {}

        def show(stage: str, share: float) -> None:
            if stage not in tasks:
                for finished in tasks.keys() - {overall}:
                    bar.remove_task(tasks.pop(finished)[0])
                (left := TimeLeft()).update(share)
                # With no total, the bar pulses.
                tasks[stage] = bar.add_task(stage, total=None, left=left), left
            task, left = tasks[stage]
            left.update(share)
            bar.update(task, completed=share, total=1 if share else None)

        show(first, 0)
        yield show


class WarningPrinter(logging.Handler):
    """Says each warning, above any progress bar."""

    def emit(self, record: logging.LogRecord) -> None:
        text = f"Warning: {self.format(record)}"
        for line in text.splitlines() if record.exc_info else [text]:
            say(line)
