"""How vidmocap convert reports on a batch."""

import json
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict

from typer import Exit

from vidmocap.batch.jobs import Result
from vidmocap.cli.terminal import say


def report(results: Iterable[Result], as_json: bool) -> None:
    """A line for each file as it ends, then a summary. Exits with 1 if any failed."""
    ended = []
    for result in results:
        ended.append(result)
        names = ", ".join(path.name for path in result.outputs)
        say(
            f"{result.status.capitalize()} {result.source.name}: {names} {result.message}".replace(
                ":  ", ": "
            ).strip()
        )
        for line in result.traceback.splitlines():
            say(line)
    counts = dict.fromkeys(("converted", "skipped", "failed"), 0) | Counter(r.status for r in ended)
    if as_json:
        print(json.dumps(counts | {"results": list(map(asdict, ended))}, indent=2, default=str))
    say(", ".join(f"{count} {status}" for status, count in counts.items()) + ".")
    if counts["failed"]:
        raise Exit(1)
