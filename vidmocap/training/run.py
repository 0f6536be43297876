"""From a folder of BVH files to weights. Run it again with the same work folder to resume."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from lifting.training.corpus import load_corpus
from lifting.training.errors import fit_body
from lifting.training.examples import ExampleSource
from lifting.training.shots import load_shots
from lifting.training.trainer import export, train
from lifting.training.windows import WindowSampler
from retarget.errors import MocapError
from vidmocap.training.filming import film_shots

_HELD_OUT_SHOTS = 60
_HELD_OUT_EXAMPLES = 192


def samplers(
    corpus: Path, hold_out: Sequence[str], report: Callable[[str], None]
) -> tuple[WindowSampler, WindowSampler | None]:
    """Of the clips to train on, and of those that are held out."""
    clips = load_corpus(corpus, report)
    held = {name for name in clips if any(fnmatch(name, pattern) for pattern in hold_out)}
    if len(held) == len(clips):
        raise MocapError("Every clip is held out, so there is nothing to train on.")
    unseen = WindowSampler([clips[name] for name in sorted(held)]) if held else None
    return WindowSampler([clip for name, clip in clips.items() if name not in held]), unseen


def train_lifter(
    corpus: Path,
    work: Path,
    *,
    steps: int,
    shots: int,
    drawn_shots: int,
    seed: int,
    hold_out: Sequence[str],
    report: Callable[[str], None],
) -> Path:
    """Train, and return the folder that holds the weights."""
    sampler, unseen = samplers(corpus, hold_out, report)
    photos = film_shots(sampler, work / "shots", shots, seed, report)
    body = fit_body(*load_shots(photos))
    filmed = load_shots(
        photos
        + film_shots(sampler, work / "drawn-shots", drawn_shots, seed + 2, report, is_drawn=True)
    )

    check = None
    if unseen:
        paths = film_shots(unseen, work / "held-out", min(shots, _HELD_OUT_SHOTS), seed + 1, report)
        source = ExampleSource(unseen, *load_shots(paths), body)
        check = source.draw(np.random.default_rng(seed), _HELD_OUT_EXAMPLES)

    source = ExampleSource(sampler, *filmed, body)
    export(
        train(source, check, work / "checkpoint.pt", steps, seed, report), body, work / "weights"
    )
    return work / "weights"
