"""The command line. Each command imports what it needs when it runs."""

import gc
import io
import logging
import signal
import sys
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from retarget.errors import MocapError
from vidmocap.cli.autorig import autorig
from vidmocap.cli.clips import clips
from vidmocap.cli.convert import convert, retarget
from vidmocap.cli.fetch import fetch_heavy
from vidmocap.cli.inspect import check, info, rig
from vidmocap.cli.live import cameras, live, record
from vidmocap.cli.options import with_flags
from vidmocap.cli.terminal import WarningPrinter, say
from vidmocap.cli.train import train
from vidmocap.system.folders import ensure_home
from vidmocap.system.signals import on_stop_signals
from vidmocap.system.threads import keep_cores_for_networks


def gui(
    file: Annotated[Path | None, typer.Argument(help="A video, take or clip to open.")] = None,
) -> None:
    """Start the desktop app."""
    # By name, since the windows sit above this package and it may not import them.
    raise typer.Exit(import_module("gui.app.launch").launch(file))


app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
for command in (
    gui,
    convert,
    retarget,
    clips,
    record,
    live,
    cameras,
    info,
    rig,
    autorig,
    check,
    train,
    fetch_heavy,
):
    app.command()(with_flags(command))


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"vidmocap {version('vidmocap')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version)
    ] = False,
) -> None:
    """Markerless motion capture: a video in, an animation out."""


def main() -> None:
    """The `vidmocap` program. A MocapError ends it with one line and exit code 1."""
    keep_cores_for_networks()
    ensure_home()
    # Loading makes a great many objects, and hardly any garbage.
    gc.set_threshold(50_000)
    # So that a polite kill, like Ctrl-C, unwinds and clears up after itself.
    on_stop_signals(signal.default_int_handler)
    # A redirected stream on Windows cannot spell every name.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    logging.basicConfig(format="%(message)s", handlers=[WarningPrinter()])
    try:
        app(prog_name="vidmocap")
    except MocapError as error:
        say(f"Error: {error}")
        sys.exit(1)
    finally:
        # Collecting everything on the way out would add a twentieth to a short conversion.
        gc.freeze()
