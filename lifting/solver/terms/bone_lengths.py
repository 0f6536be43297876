"""Each person has one set of bone lengths, near the lifter's, and is about as tall as others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from lifting.model.body import HEIGHT_SHARES
from lifting.solver.residuals import Residuals, cauchy
from lifting.solver.unknowns import Shared, World
from retarget.math.arrays import Floats
from retarget.model.humanoid import HEIGHT_M


@dataclass(frozen=True)
class BoneLengthTuning:
    proportion_sigma: float = 0.06
    """Of the logarithm of a bone's length."""
    stature_sigma: float = 0.13
    """Of the logarithm of the ratio of two adults' heights."""
    stature_outlier: float = 0.3
    """Past this, one of them is likely to be a child."""


TUNING = BoneLengthTuning()
_EXACT_WEIGHT = 1e7


def bone_lengths(world: World, person: int, lifted: Floats) -> Iterator[Residuals]:
    """The logarithms of their ratios to `lifted`, and of their height's to the standard one."""
    unknown = Shared("proportions", person)
    shares = HEIGHT_SHARES * np.exp(world[unknown])
    weight = 1 / TUNING.proportion_sigma**2
    yield Residuals(
        np.append(world[unknown] - np.log(lifted), np.log(shares.sum() / HEIGHT_M))[None],
        np.append(np.full(len(lifted), weight), _EXACT_WEIGHT),
        {unknown: np.vstack([np.eye(len(lifted)), shares / shares.sum()])},
    )


def stature(world: World, person: int, tolerance: float) -> Iterator[Residuals]:
    """The logarithm of a person's height over the first's, who has the standard height."""
    unknown = Shared("stature", person)
    weight = 1 / TUNING.stature_sigma**2
    kept = cauchy(world[unknown] ** 2, TUNING.stature_outlier * tolerance)
    yield Residuals(world[unknown][None], kept * weight, {unknown: np.ones(1)})
