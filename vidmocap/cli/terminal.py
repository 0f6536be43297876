"""Tables go to standard output; messages and the progress bar go to standard error."""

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
def progress_bar() -> Iterator[Progress]:
    """A bar and the time left for each stage, if standard error is a terminal."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress
    from rich.console import Console

    # Rich's own estimate forgets what is 30 s old, and stays at zero when a stage runs again.
    columns = ("{task.description}", progress.BarColumn(), progress.TaskProgressColumn())
    console = Console(stderr=True)
    with progress.Progress(*columns, "{task.fields[left]}", console=console, transient=True) as bar:
        tasks: dict[str, tuple[progress.TaskID, TimeLeft]] = {}

        def show(stage: str, share: float) -> None:
            if stage not in tasks:
                tasks[stage] = bar.add_task(stage, total=1, left=""), TimeLeft()
            task, time_left = tasks[stage]
            bar.update(task, completed=share, left=time_left.update(share))

        yield show
