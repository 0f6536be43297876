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


def train_lifter(
    corpus: Path,
    work: Path,
    *,
    steps: int,
    shots: int,
    seed: int,
    hold_out: Sequence[str],
    report: Callable[[str], None],
) -> Path:
    """Train, and return the folder that holds the weights."""
    clips = load_corpus(corpus, report)
    held = {name for name in clips if any(fnmatch(name, pattern) for pattern in hold_out)}
    if len(held) == len(clips):
        raise MocapError("Every clip is held out, so there is nothing to train on.")
    sampler = WindowSampler([clip for name, clip in clips.items() if name not in held])
    filmed = load_shots(film_shots(sampler, work / "shots", shots, seed, report))
    body = fit_body(*filmed)

    check = None
    if held:
        unseen = WindowSampler([clips[name] for name in sorted(held)])
        paths = film_shots(unseen, work / "held-out", min(shots, _HELD_OUT_SHOTS), seed + 1, report)
        source = ExampleSource(unseen, *load_shots(paths), body)
        check = source.draw(np.random.default_rng(seed), _HELD_OUT_EXAMPLES)

    source = ExampleSource(sampler, *filmed, body)
    export(
        train(source, check, work / "checkpoint.pt", steps, seed, report), body, work / "weights"
    )
    return work / "weights"
