"""vidmocap train"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.errors import MocapError
from vidmocap.cli.terminal import say
from vidmocap.files import explained_os_errors


def train(
    corpus: Annotated[Path, Argument(help="A folder of BVH files.")],
    work: Annotated[Path, Option("--output", "-o", help="A folder for checkpoints and weights.")],
    steps: Annotated[int, Option(min=1, help="Batches of 64 windows to train on.")] = 9000,
    shots: Annotated[int, Option(min=1, help="Windows to render and run the detector on.")] = 1600,
    seed: Annotated[int, Option(min=0)] = 0,
    hold_out: Annotated[
        list[str] | None,
        Option(help="A pattern of paths to validate on, not train on. May repeat.", metavar="GLOB"),
    ] = None,
) -> None:
    """Train the lifting network. Run it again to resume."""
    if find_spec("torch") is None:
        raise MocapError("Training needs torch: install vidmocap with its 'train' extra.")
    from vidmocap.training.run import train_lifter

    with explained_os_errors():
        weights = train_lifter(
            corpus, work, steps=steps, shots=shots, seed=seed, hold_out=hold_out or (), report=say
        )
    say(f"Wrote {weights}")
