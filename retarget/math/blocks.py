"""Work through a long clip a block of frames at a time, so that no step's temporaries are whole."""

from collections.abc import Callable, Sequence

import numpy as np

from retarget.math.arrays import Floats

BLOCK_FRAMES = 4096


def blocks(frames: int) -> list[slice]:
    """Consecutive spans that cover so many frames. There is always one."""
    return [slice(at, at + BLOCK_FRAMES) for at in range(0, max(frames, 1), BLOCK_FRAMES)]


def blockwise(frames: int, compute: Callable[[slice], Sequence[Floats]]) -> Sequence[Floats]:
    """What `compute` would give for all frames. It returns arrays with a row for each frame."""
    first, *others = blocks(frames)
    parts = compute(first)
    if not others:
        return parts
    wholes = [np.empty_like(part, shape=(frames, *part.shape[1:])) for part in parts]
    for rows in (first, *others):
        for whole, part in zip(wholes, parts if rows is first else compute(rows), strict=True):
            whole[rows] = part
    return wholes
