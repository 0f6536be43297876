"""Time every feature: xvfb-run -s "-screen 0 1920x1080x24" python -m benchmarks.features [NAME...]

Each cell holds the seconds for the small input and for ten times as much, and their ratio.
"""

import argparse
import logging
import multiprocessing
import os
import shutil
import sys
import traceback
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.features.desk import Desk
from benchmarks.features.material import Material
from benchmarks.features.rows import FEATURES, Feature
from benchmarks.shared import print_heading, print_row
from benchmarks.timing import Cost
from gui.app.application import create_application

_INTERFACES = ("command", "api", "app")
# A quick one is repeated until it has had this long, and its median is taken.
_ENOUGH_S, _MOST_RUNS = 0.3, 3


def _arguments() -> argparse.Namespace:
    names = ", ".join(feature.name for feature in FEATURES)
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"The features: {names}.")
    parser.add_argument("names", nargs="*", help="only the features whose names begin so")
    parser.add_argument("--through", nargs="+", choices=_INTERFACES, default=_INTERFACES)
    parser.add_argument(
        "--scale", type=int, default=1, help="make every input so many times larger"
    )
    parser.add_argument("--cpu", action="store_true", help="processor time, for a busy machine")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the inputs between runs")
    arguments = parser.parse_args()
    for name in arguments.names:
        if not any(feature.name.startswith(name) for feature in FEATURES):
            parser.error(f"no feature is called {name}")
    return arguments


def _costs(feature: Feature, interface: str, files: Material, desks: list[Desk]) -> list[Cost]:
    """For each size, or none if the interface lacks the feature. The app has a desk for each."""

    def once(size: float) -> Cost:
        way: Callable[..., Cost] = getattr(feature.ways(files, size), interface)
        return way(desks[size > feature.size]) if desks else way()

    def typical(run: Callable[[], Cost]) -> Cost:
        runs = [run()]
        while len(runs) < _MOST_RUNS and sum(cost.cpu_s for cost in runs) < _ENOUGH_S:
            runs.append(run())
        return Cost(*map(median, zip(*runs, strict=True)))

    if getattr(feature.ways(files, feature.size), interface) is None:
        return []
    sizes = (feature.size, 10 * feature.size) if feature.size else (0,)
    if not feature.is_repeated:
        return list(map(once, sizes))
    if interface != "command" and feature.size:
        # What a first use loads would flatter the ratio.
        once(feature.size)
    return [typical(partial(once, size)) for size in sizes]


def _cell(costs: list[Cost], is_cpu: bool) -> str:
    times = [cost.cpu_s if is_cpu else cost.wall_s for cost in costs]
    text = ", ".join(f"{time:.{3 if time < 0.1 else 2 if time < 10 else 1}f}" for time in times)
    return f"{text} ({times[1] / times[0]:.1f}×)" if times[1:] else text  # noqa: RUF001


def _stop(*fault: Any) -> None:
    """Qt would carry on after a fault in one of its callbacks, and the wait would never end."""
    traceback.print_exception(*fault)
    for child in multiprocessing.active_children():
        child.kill()
    os._exit(1)


def main() -> None:
    sys.excepthook = _stop
    arguments = _arguments()
    names = tuple(arguments.names or [""])
    chosen = [
        replace(f, size=f.size * arguments.scale) for f in FEATURES if f.name.startswith(names)
    ]
    costs: dict[tuple[str, str], list[Cost]] = {}
    logging.getLogger("vidmocap").addHandler(logging.NullHandler())
    with TemporaryDirectory() as temporary:
        os.environ |= {"VIDMOCAP_CONFIG_DIR": temporary, "VIDMOCAP_STATE_DIR": temporary}
        files = Material((arguments.keep or Path(temporary)).resolve())
        # The app comes last, since it changes how this process collects garbage.
        for interface in (name for name in _INTERFACES if name in arguments.through):
            desks = []
            if interface == "app":
                create_application()
                desks = [Desk(), Desk()]
            for feature in chosen:
                (files.folder / "out").mkdir(parents=True, exist_ok=True)
                if own := _costs(feature, interface, files, desks):
                    costs[feature.name, interface] = own
                    print(feature.name, interface, _cell(own, arguments.cpu), file=sys.stderr)
                shutil.rmtree(files.folder / "out")
            for desk in desks:
                desk.close()
    print_heading("Feature", "Name", "Small input", "Command line", "API", "App", "Peak MB")
    for feature in chosen:
        row = [costs.get((feature.name, interface), []) for interface in _INTERFACES]
        print_row(
            feature.title,
            f"`{feature.name}`",
            f"{feature.size:,g} {feature.unit}" if feature.size else "",
            *(_cell(own, arguments.cpu) for own in row),
            f"{row[0][-1].peak_mb:.0f}" if row[0] else "",
        )


if __name__ == "__main__":
    main()
