"""vidmocap train"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.errors import MocapError
from vidmocap.cli.terminal import say
from vidmocap.system.files import explained_os_errors


def train(
    corpus: Annotated[Path, Argument(help="A folder of BVH files.")],
    work: Annotated[Path, Option("--output", "-o", help="A folder for checkpoints and weights.")],
    steps: Annotated[int, Option(min=0, help="Batches for the lifter; 0 skips it.")] = 9000,
    prior_steps: Annotated[
        int, Option(min=0, help="Batches for the motion prior; 0 skips it.")
    ] = 2000,
    body_steps: Annotated[
        int, Option(min=0, help="Batches for the body networks; 0 keeps ours.")
    ] = 0,
    shots: Annotated[int, Option(min=1, help="Windows to render and run the detector on.")] = 1600,
    drawn_shots: Annotated[int, Option(min=0, help="More of them, drawn as cartoons.")] = 0,
    seed: Annotated[int, Option(min=0)] = 0,
    hold_out: Annotated[
        list[str] | None,
        Option(help="A pattern of paths to keep out of training. May repeat.", metavar="GLOB"),
    ] = None,
    clips: Annotated[
        list[Path] | None, Option(help="A rigged file whose keyframed clips to add. May repeat.")
    ] = None,
    people: Annotated[
        Path | None, Option(help="A folder of rigged people to render instead of the mannequin.")
    ] = None,
    places: Annotated[Path | None, Option(help="A folder of panoramas to put behind them.")] = None,
    rig: Annotated[
        list[Path] | None, Option(help="A character to draw for the body networks. May repeat.")
    ] = None,
    start_from: Annotated[Path | None, Option(help="A lifter's folder, to fine-tune.")] = None,
) -> None:
    """Train the body networks, the lifter and the motion prior. Run it again to resume."""
    _need_torch()
    from lifting.training.warm_start import check_exported
    from vidmocap.inputs import open_target
    from vidmocap.pose.blazepose import SHIPPED_WEIGHTS
    from vidmocap.training.body.sprites import Actor
    from vidmocap.training.run import (
        Corpus,
        scenery_in,
        split_corpus,
        train_body,
        train_lifter,
        train_prior,
    )

    with explained_os_errors():
        # Before the corpus, which takes minutes to load.
        scenery = scenery_in(people, places)
        rigs = [Actor.of(open_target(path)) for path in rig or ()]
        if start_from:
            check_exported(start_from)
        split = split_corpus(Corpus(corpus, hold_out or (), clips or ()), say)
        detector = SHIPPED_WEIGHTS
        if body_steps:
            detector = train_body(
                split, scenery, rigs, work / "body", steps=body_steps, seed=seed, report=say
            )
            say(f"Wrote {detector}")
        if steps:
            weights = train_lifter(
                split,
                scenery,
                work,
                steps=steps,
                shots=shots,
                drawn_shots=drawn_shots,
                seed=seed,
                detector=detector,
                start_from=start_from,
                report=say,
            )
            say(f"Wrote {weights}")
        if prior_steps:
            say(f"Wrote {train_prior(split, work, steps=prior_steps, seed=seed, report=say)}")


def _need_torch() -> None:
    if find_spec("torch") is None:
        raise MocapError("Training needs torch: install vidmocap with its 'train' extra.")
