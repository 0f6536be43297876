"""How vidmocap convert reports on a batch."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from typer import Exit

from vidmocap.batch.jobs import Result
from vidmocap.cli.terminal import say


def announced(result: Result) -> Result:
    """Say how one file has ended, and pass that on."""
    details = filter(None, (", ".join(path.name for path in result.outputs), result.message))
    say(f"{result.status.capitalize()} {result.source.name}: {' '.join(details)}")
    for line in result.traceback.splitlines():
        say(line)
    return result


def summarize(results: Sequence[Result], as_json: bool) -> None:
    """Exits with 1 if any file failed."""
    counts = Counter(converted=0, skipped=0, failed=0)
    counts.update(result.status for result in results)
    if as_json:
        print(json.dumps({**counts, "results": list(map(asdict, results))}, indent=2, default=str))
    say(", ".join(f"{count} {status}" for status, count in counts.items()) + ".")
    if counts["failed"]:
        raise Exit(1)
