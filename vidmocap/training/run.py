"""Train the lifter from a folder of BVH files. Run it again on the same work folder to resume."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatch
from pathlib import Path

import numpy as np

from lifting.training.corpus import load_corpus
from lifting.training.detector_errors import fit_keypoint_offsets
from lifting.training.examples import ExampleSource
from lifting.training.shots import load_shots
from lifting.training.trainer import export, train
from lifting.training.windows import WindowSampler
from retarget.errors import MocapError
from vidmocap.training.shot_cache import cached_shots

_VALIDATION_SHOTS, _VALIDATION_EXAMPLES = 60, 192


def split_corpus(
    corpus: Path, hold_out: Sequence[str], report: Callable[[str], None]
) -> tuple[WindowSampler, WindowSampler | None]:
    """Split a folder of BVH files into a sampler for training and one for validation.

    Clips whose relative paths match a glob in `hold_out` are for validation; with none, that
    sampler is None. Raises MocapError if no clip is left to train on.
    """
    clips = load_corpus(corpus, report)
    held_out = {name for name in clips if any(fnmatch(name, pattern) for pattern in hold_out)}
    if len(held_out) == len(clips):
        raise MocapError("Every clip is held out, so there is nothing to train on.")
    training = WindowSampler([clip for name, clip in clips.items() if name not in held_out])
    return training, WindowSampler([clips[name] for name in sorted(held_out)]) if held_out else None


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
    """Render shots, train the lifter on them, and return the folder in `work` with its weights.

    `shots` are of mannequins and `drawn_shots` of cartoons. `report` is given lines of progress.
    """
    training, validation = split_corpus(corpus, hold_out, report)
    mannequins = cached_shots(training, work / "shots", shots, seed, report)
    body = fit_keypoint_offsets(*load_shots(mannequins))
    cartoons = cached_shots(
        training, work / "drawn-shots", drawn_shots, seed + 2, report, is_drawn=True
    )

    held_out = None
    if validation:
        count = min(shots, _VALIDATION_SHOTS)
        paths = cached_shots(validation, work / "held-out", count, seed + 1, report)
        source = ExampleSource(validation, *load_shots(paths), body)
        held_out = source.draw(np.random.default_rng(seed), _VALIDATION_EXAMPLES)

    source = ExampleSource(training, *load_shots(mannequins + cartoons), body)
    lifter = train(source, held_out, work / "checkpoint.pt", steps, seed, report)
    export(lifter, body, work / "weights")
    return work / "weights"
