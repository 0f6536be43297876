"""vidmocap train, and vidmocap train-drawn"""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from retarget.errors import MocapError
from vidmocap.cli.terminal import say
from vidmocap.system.files import explained_os_errors

_Corpus = Annotated[Path, Argument(help="A folder of BVH files.")]
_Work = Annotated[Path, Option("--output", "-o", help="A folder for checkpoints and weights.")]
_Seed = Annotated[int, Option(min=0)]
_HoldOut = Annotated[
    list[str] | None,
    Option(help="A pattern of paths to keep out of training. May repeat.", metavar="GLOB"),
]
_Clips = Annotated[
    list[Path] | None, Option(help="A rigged file whose keyframed clips to add. May repeat.")
]


def train(
    corpus: _Corpus,
    work: _Work,
    steps: Annotated[int, Option(min=0, help="Batches for the lifter; 0 skips it.")] = 9000,
    prior_steps: Annotated[
        int, Option(min=0, help="Batches for the motion prior; 0 skips it.")
    ] = 2000,
    shots: Annotated[int, Option(min=1, help="Windows to render and run the detector on.")] = 1600,
    drawn_shots: Annotated[int, Option(min=0, help="More of them, drawn as cartoons.")] = 0,
    seed: _Seed = 0,
    hold_out: _HoldOut = None,
    clips: _Clips = None,
    people: Annotated[
        Path | None, Option(help="A folder of rigged people to render instead of the mannequin.")
    ] = None,
    places: Annotated[Path | None, Option(help="A folder of panoramas to put behind them.")] = None,
    start_from: Annotated[Path | None, Option(help="A folder of weights to fine-tune.")] = None,
) -> None:
    """Train the lifter and the motion prior. Run it again to resume."""
    _need_torch()
    from lifting.training.warm_start import check_exported
    from vidmocap.training.run import Corpus, scenery_in, split_corpus, train_lifter, train_prior

    with explained_os_errors():
        # Before the corpus, which takes minutes to load.
        scenery = scenery_in(people, places)
        if start_from:
            check_exported(start_from)
        split = split_corpus(Corpus(corpus, hold_out or (), clips or ()), say)
        if steps:
            weights = train_lifter(
                split,
                scenery,
                work,
                steps=steps,
                shots=shots,
                drawn_shots=drawn_shots,
                seed=seed,
                start_from=start_from,
                report=say,
            )
            say(f"Wrote {weights}")
        if prior_steps:
            say(f"Wrote {train_prior(split, work, steps=prior_steps, seed=seed, report=say)}")


def train_drawn(
    corpus: _Corpus,
    work: _Work,
    rig: Annotated[
        list[Path] | None, Option(help="A character to draw as well. May repeat.")
    ] = None,
    steps: Annotated[int, Option(min=1, help="Batches of 24 drawings to train on.")] = 5500,
    seed: _Seed = 0,
    hold_out: _HoldOut = None,
    clips: _Clips = None,
) -> None:
    """Train the keypoint network for drawn characters. Run it again to resume."""
    _need_torch()
    from lifting.training.windows import WindowSampler
    from vidmocap.inputs import open_target
    from vidmocap.training.drawn import trainer
    from vidmocap.training.drawn.sprites import Actor
    from vidmocap.training.run import Corpus, split_corpus

    with explained_os_errors():
        rigs = [Actor.of(open_target(path)) for path in rig or ()]
        split = split_corpus(Corpus(corpus, hold_out or (), clips or ()), say)
        sampler = WindowSampler(split.training)
        weights = trainer.train_drawn(sampler, rigs, work, steps, seed, say)
    say(f"Wrote {weights}")


def _need_torch() -> None:
    if find_spec("torch") is None:
        raise MocapError("Training needs torch: install vidmocap with its 'train' extra.")
